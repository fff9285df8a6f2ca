//! The parts of a body's definition that say how it turns.

use super::math::{Quat, Real, Vec3, check, largest, tolerance};
use super::shape::MassProperties;
use crate::wire::wire_struct;
use crate::{Error, Result};

/// World axes along which a dynamic body does not move, or about which it does not turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AxisLocks {
    /// X, Y and Z.
    pub linear: [bool; 3],
    /// X, Y and Z.
    pub angular: [bool; 3],
}

impl AxisLocks {
    #[inline]
    pub(crate) fn angular_parts(&self) -> [bool; 3] {
        self.angular
    }
}

/// Takes the place of what a dynamic body's shape says about its mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct MassOverride {
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    pub center: Option<Vec3>,
    /// The principal moments of inertia about the centre of mass, in kg m². As in any real body, none may be more than
    /// the sum of the other two. A later change of mass scales them.
    pub inertia: Option<Vec3>,
    /// The rotation from the frame of those moments to the shape's.
    pub inertia_axes: Quat,
}

impl Default for MassOverride {
    fn default() -> Self {
        Self { center: None, inertia: None, inertia_axes: Quat::IDENTITY }
    }
}

wire_struct!(MassOverride { center, inertia, inertia_axes });

impl MassOverride {
    pub(crate) fn check_inertia(&self, mass: Real) -> Result<()> {
        check::rotation("inertia_axes", self.inertia_axes)?;
        let Some(inertia) = self.inertia else { return Ok(()) };
        let (least, most) = Self::moment_range().into_inner();
        let moments = inertia / mass;
        if !moments.to_array().iter().all(|moment| (least..=most).contains(moment)) {
            let rule = format_args!("from {least} to {most} for each kilogram, on each axis");
            return Err(Error::invalid("inertia", check::shown(&inertia.to_array()), rule));
        }
        let greatest = largest(moments);
        if greatest - greatest * tolerance::EQUAL_MOMENTS > moments.x + moments.y + moments.z - greatest {
            let rule = "that of a real body, with no moment above the sum of the others; to stop a turn, lock its axis";
            return Err(Error::invalid("inertia", check::shown(&inertia.to_array()), rule));
        }
        Ok(())
    }

    pub(crate) fn apply_inertia(&self, properties: &mut MassProperties, mass: Real) -> Result<()> {
        if let Some(inertia) = self.inertia {
            properties.moments = inertia / mass;
            properties.axes = check::rotation("inertia_axes", self.inertia_axes)?;
        }
        Ok(())
    }
}
