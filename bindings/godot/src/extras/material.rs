//! Reads a `CaromMaterial`, which serves both dimensions.

use super::engine::{Combine, Surface};
use super::physics::extras::Material;
use crate::material::CaromMaterial;
use crate::report::{Error, Result};

/// In the order of the class's constants.
const RULES: [Combine; 9] = [
    Combine::Default,
    Combine::GeometricMean,
    Combine::Mean,
    Combine::Min,
    Combine::Product,
    Combine::Max,
    Combine::Sum,
    Combine::Own,
    Combine::Subtract,
];

impl Material {
    pub fn of(resource: &CaromMaterial) -> Result<Self> {
        let rule = |field: &str, value: i32| {
            RULES.get(value as usize).copied().ok_or_else(|| Error::invalid(field, value, "a COMBINE_ constant"))
        };
        let mut surface = Surface::new(resource.restitution, resource.friction);
        surface.tangential_restitution = resource.tangential_restitution;
        surface.static_friction =
            Some(resource.static_friction).filter(|grip| !(0.0..=resource.friction).contains(grip));
        (surface.rolling_resistance, surface.twisting_resistance) =
            (resource.rolling_resistance, resource.twisting_resistance);
        surface.restitution_combine = rule("restitution_combine", resource.restitution_combine)?;
        surface.friction_combine = rule("friction_combine", resource.friction_combine)?;
        Ok(Self { name: resource.name.to_string(), surface })
    }
}
