//! The state of bodies, contacts and joints in space.

use super::{Freedom, JointDef, Manifold, math, shape};

pub mod inertia;
mod joint_kind;
pub mod layout;
mod packing;
mod turning;

pub use joint_kind::{JointKind, frame_rotation};
pub use packing::PackedManifolds;
pub use turning::{AxisLocks, MassOverride};

/// Any scale that there is, is good.
pub fn check_length_scale(_scale: math::Metre) -> crate::Result<()> {
    Ok(())
}
