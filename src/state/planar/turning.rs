//! The parts of a body's definition that say how it turns.

use super::math::{Real, Vec2};
use super::shape::MassProperties;
use crate::wire::wire_struct;
use crate::{Error, Result};

/// World axes along which a dynamic body does not move, and whether it turns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AxisLocks {
    /// X and Y.
    pub linear: [bool; 2],
    /// True keeps its angle as it is.
    pub angular: bool,
}

impl AxisLocks {
    #[inline]
    pub(crate) fn angular_parts(&self) -> [bool; 1] {
        [self.angular]
    }
}

/// Takes the place of what a dynamic body's shape says about its mass.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MassOverride {
    /// The centre of mass, in the shape's frame and near the shape. Moving it does not change the inertia.
    pub center: Option<Vec2>,
    /// The moment of inertia about the centre of mass, in kg m². A later change of mass scales it.
    pub inertia: Option<Real>,
}

wire_struct!(MassOverride { center, inertia });

impl MassOverride {
    pub(crate) fn check_inertia(&self, mass: Real) -> Result<()> {
        let Some(inertia) = self.inertia.filter(|&inertia| !Self::moment_range().contains(&(inertia / mass))) else {
            return Ok(());
        };
        let (least, most) = Self::moment_range().into_inner();
        let rule = format_args!("from {least} to {most} for each kilogram; to stop a turn, lock it");
        Err(Error::invalid("inertia", inertia, rule))
    }

    pub(crate) fn apply_inertia(&self, properties: &mut MassProperties, mass: Real) -> Result<()> {
        properties.moment = self.inertia.map_or(properties.moment, |inertia| inertia / mass);
        Ok(())
    }
}
