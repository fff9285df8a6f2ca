//! Materials, as resources.

use godot::prelude::*;

use crate::report::reported;
use crate::spatial::physics::extras::{Material, Options};

/// How a surface bounces, slides and rolls, with more than a [PhysicsMaterial] has.
///
/// Give it to a [CaromBody] or a [CaromBody2D]. If two surfaces have different rules for combining their values, the
/// later rule is used. A body that has no [CaromMaterial] keeps to Godot's: the sum of the bounces, and the smaller
/// friction.
#[derive(GodotClass)]
#[class(base = Resource, tool, init)]
pub struct CaromMaterial {
    base: Base<Resource>,
    /// Events report this name, and pairs can be given values by it. All materials of one name in a space are the same
    /// material. It may be empty.
    #[export]
    #[var(set)]
    pub name: GString,
    /// The speed away from an impact over the speed into it, from 0 to 1.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    pub restitution: f32,
    /// The share of the slip that a gripping bounce reverses, from 0 to 1. A superball has 1.
    #[export(range = (0.0, 1.0, 0.01))]
    #[var(set)]
    pub tangential_restitution: f32,
    /// The coefficient of sliding friction, from 0 to 100. Impacts use it too.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[var(set)]
    #[init(val = 0.5)]
    pub friction: f32,
    /// The coefficient for a contact that is not sliding, up to 100. If it is below the friction, that is used.
    #[export(range = (0.0, 2.0, 0.01, or_greater))]
    #[var(set)]
    pub static_friction: f32,
    /// The torque against rolling, over the normal force times the radius, from 0 to 10. A pair uses the larger.
    #[export(range = (0.0, 1.0, 0.001, or_greater))]
    #[var(set)]
    pub rolling_resistance: f32,
    /// The same for spin about the normal. It has no effect in 2D.
    #[export(range = (0.0, 1.0, 0.001, or_greater))]
    #[var(set)]
    pub twisting_resistance: f32,
    /// The rule for both restitutions: one of the `COMBINE_` constants.
    #[export(enum = (Default, GeometricMean, Mean, Min, Product, Max, Sum, Own, Subtract))]
    #[var(set)]
    pub restitution_combine: i32,
    /// The rule for both frictions.
    #[export(enum = (Default, GeometricMean, Mean, Min, Product, Max, Sum, Own, Subtract))]
    #[var(set)]
    pub friction_combine: i32,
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
    /// A value that is refused leaves the old one.
    fn assign<T>(&mut self, field: fn(&mut Self) -> &mut T, value: T) {
        let old = std::mem::replace(field(self), value);
        let checked = Material::of(self).and_then(|it| Options { material: Some(it), ..Options::default() }.check());
        match reported("CaromMaterial", checked) {
            Some(()) => self.base_mut().emit_changed(),
            None => *field(self) = old,
        }
    }
}
