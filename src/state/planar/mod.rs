//! The state of bodies, contacts and joints in a plane.

use super::{Freedom, JointDef, Manifold, math, shape};

pub mod inertia;
mod joint_kind;
pub mod layout;
mod packing;
mod turning;

pub use joint_kind::{JointKind, frame_rotation};
pub use packing::PackedManifolds;
pub use turning::{AxisLocks, MassOverride};

pub fn check_length_scale(scale: math::Real) -> crate::Result<()> {
    math::check::within("length_scale", scale, math::real(0.001), math::real(1e4))
}
