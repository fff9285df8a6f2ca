//! Materials, as resources.

use carom::{Combine, Surface};
use godot::prelude::*;

use crate::physics::extras::{Material, Options};
use crate::report::{Error, Result, reported};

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

/// How a surface bounces, slides and rolls, with more than a [PhysicsMaterial] has.
///
/// Give it to a [CaromBody]. If two surfaces have different rules for combining their values, the later rule is used. A
/// body that has no [CaromMaterial] keeps to Godot's: the sum of the bounces, and the smaller friction.
#[derive(GodotClass)]
#[class(base = Resource, tool, init)]
pub struct CaromMaterial {
    base: Base<Resource>,
    /// Events report this name, and pairs can be given values by it. All materials of one name in a space are the same
    /// material. It may be empty.
    #[export]
    #[var(set)]
    name: GString,
    /// The speed away from an impact over the speed into it, from 0 to 1.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    restitution: f32,
    /// The share of the slip that a gripping bounce reverses, from 0 to 1. A superball has 1.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    tangential_restitution: f32,
    /// The coefficient of sliding friction, from 0 to 100. Impacts use it too.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[var(set)]
    #[init(val = 0.5)]
    friction: f32,
    /// The coefficient for a contact that is not sliding, up to 100. If it is below the friction, that is used.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[var(set)]
    static_friction: f32,
    /// The torque against rolling, over the normal force times the radius, from 0 to 10. A pair uses the larger.
    #[export(range = (0.0, 1.0, 0.001, or_greater))]
    #[var(set)]
    rolling_resistance: f32,
    /// The same for spin about the normal.
    #[export(range = (0.0, 1.0, 0.001, or_greater))]
    #[var(set)]
    twisting_resistance: f32,
    /// The rule for both restitutions: one of the `COMBINE_` constants.
    #[export(enum = (Default, GeometricMean, Mean, Min, Product, Max, Sum, Own, Subtract))]
    #[var(set)]
    restitution_combine: i32,
    /// The rule for both frictions.
    #[export(enum = (Default, GeometricMean, Mean, Min, Product, Max, Sum, Own, Subtract))]
    #[var(set)]
    friction_combine: i32,
}

#[godot_api]
impl CaromMaterial {
    /// The smaller restitution, and the geometric mean of friction.
    #[constant]
    const COMBINE_DEFAULT: i32 = 0;
    /// The square root of the product.
    #[constant]
    const COMBINE_GEOMETRIC_MEAN: i32 = 1;
    /// Half the sum.
    #[constant]
    const COMBINE_MEAN: i32 = 2;
    /// The smaller.
    #[constant]
    const COMBINE_MIN: i32 = 3;
    /// The product.
    #[constant]
    const COMBINE_PRODUCT: i32 = 4;
    /// The larger.
    #[constant]
    const COMBINE_MAX: i32 = 5;
    /// The sum. Restitution stops at 1.
    #[constant]
    const COMBINE_SUM: i32 = 6;
    /// This surface's value. If both ask for this, the larger.
    #[constant]
    const COMBINE_OWN: i32 = 7;
    /// The other surface's value less this one's, but not below zero.
    #[constant]
    const COMBINE_SUBTRACT: i32 = 8;

    #[func]
    fn set_name(&mut self, value: GString) {
        self.assign(|it| &mut it.name, value);
    }

    #[func]
    fn set_restitution(&mut self, value: f32) {
        self.assign(|it| &mut it.restitution, value);
    }

    #[func]
    fn set_tangential_restitution(&mut self, value: f32) {
        self.assign(|it| &mut it.tangential_restitution, value);
    }

    #[func]
    fn set_friction(&mut self, value: f32) {
        self.assign(|it| &mut it.friction, value);
    }

    #[func]
    fn set_static_friction(&mut self, value: f32) {
        self.assign(|it| &mut it.static_friction, value);
    }

    #[func]
    fn set_rolling_resistance(&mut self, value: f32) {
        self.assign(|it| &mut it.rolling_resistance, value);
    }

    #[func]
    fn set_twisting_resistance(&mut self, value: f32) {
        self.assign(|it| &mut it.twisting_resistance, value);
    }

    #[func]
    fn set_restitution_combine(&mut self, value: i32) {
        self.assign(|it| &mut it.restitution_combine, value);
    }

    #[func]
    fn set_friction_combine(&mut self, value: i32) {
        self.assign(|it| &mut it.friction_combine, value);
    }
}

impl CaromMaterial {
    pub fn material(&self) -> Result<Material> {
        let rule = |field: &str, value: i32| {
            RULES.get(value as usize).copied().ok_or_else(|| Error::invalid(field, value, "a COMBINE_ constant"))
        };
        let mut surface = Surface::new(self.restitution, self.friction);
        surface.tangential_restitution = self.tangential_restitution;
        surface.static_friction = Some(self.static_friction).filter(|grip| !(0.0..=self.friction).contains(grip));
        (surface.rolling_resistance, surface.twisting_resistance) = (self.rolling_resistance, self.twisting_resistance);
        surface.restitution_combine = rule("restitution_combine", self.restitution_combine)?;
        surface.friction_combine = rule("friction_combine", self.friction_combine)?;
        Ok(Material { name: self.name.to_string(), surface })
    }

    /// A value that is refused leaves the old one.
    fn assign<T>(&mut self, field: fn(&mut Self) -> &mut T, value: T) {
        let old = std::mem::replace(field(self), value);
        let checked = self.material().and_then(|it| Options { material: Some(it), ..Options::default() }.check());
        match reported("CaromMaterial", checked) {
            Some(()) => self.base_mut().emit_changed(),
            None => *field(self) = old,
        }
    }
}
