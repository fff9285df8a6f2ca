//! The gravity and damping that areas and spaces give to bodies.

use godot::prelude::*;

use super::api::{AreaParameter, AreaSpaceOverrideMode as Mode};
use super::convert::{Frame, Vector, read, read_number, read_vector, to_godot};
use super::dimension::OwnInfluence;
use super::engine::math::range::MAX_ACCELERATION;
use super::{Id, Physics};
use crate::report::{Error, Result};

/// What an area or a space asks for. The numbers and the modes are for gravity, linear damping and angular damping.
#[derive(Clone, Copy, PartialEq)]
pub struct Influence {
    modes: [Mode; 3],
    amounts: [f32; 3],
    /// A direction, or a point in the area's frame.
    gravity_vector: Vector,
    pub is_point: bool,
    /// Where a point's gravity has its stated strength. At 0 it has that everywhere.
    unit_distance: f32,
    pub priority: i32,
    own: OwnInfluence,
}

impl Default for Influence {
    fn default() -> Self {
        Self {
            modes: [Mode::DISABLED; 3],
            amounts: [9.80665, 0.1, 0.1],
            gravity_vector: Vector::NEG_Y,
            is_point: false,
            unit_distance: 0.0,
            priority: 0,
            own: Default::default(),
        }
    }
}

/// What a body feels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Field {
    pub gravity: Vector,
    pub linear_damp: f32,
    pub angular_damp: f32,
}

impl Influence {
    pub fn overrides(&self) -> bool {
        self.modes != [Mode::DISABLED; 3]
    }

    /// The gravity that is the same everywhere, which a point's is not.
    pub fn uniform_gravity(&self) -> Vector {
        // Adding zero turns the negative zeros of the product into those that a scene file gives.
        if self.is_point { Vector::ZERO } else { self.gravity_vector * self.amounts[0] + Vector::ZERO }
    }

    fn gravity_at(&self, position: Vector, frame: &Frame) -> Vector {
        if !self.is_point {
            return self.uniform_gravity();
        }
        let inward = frame.pose.transform(frame.stretch * self.gravity_vector) - position;
        let Some(direction) = inward.try_normalize() else { return Vector::ZERO };
        let unit = self.unit_distance;
        direction * (self.amounts[0] * if unit > 0.0 { unit * unit / inward.length_squared() } else { 1.0 })
    }

    pub fn set(&mut self, param: AreaParameter, value: &Variant) -> Result<()> {
        let name = param.as_str();
        let mode = || {
            let ord: i32 = read(name, value)?;
            let known = Mode::values().iter().copied().find(|mode| mode.ord() == ord);
            known.ok_or_else(|| Error::invalid(name, ord, "an AreaSpaceOverrideMode"))
        };
        match param {
            AreaParameter::GRAVITY_OVERRIDE_MODE => self.modes[0] = mode()?,
            AreaParameter::LINEAR_DAMP_OVERRIDE_MODE => self.modes[1] = mode()?,
            AreaParameter::ANGULAR_DAMP_OVERRIDE_MODE => self.modes[2] = mode()?,
            AreaParameter::GRAVITY => self.amounts[0] = read_number(name, value)?,
            AreaParameter::LINEAR_DAMP => self.amounts[1] = read_number(name, value)?,
            AreaParameter::ANGULAR_DAMP => self.amounts[2] = read_number(name, value)?,
            AreaParameter::GRAVITY_VECTOR => self.gravity_vector = read_vector(name, value)?,
            AreaParameter::GRAVITY_IS_POINT => self.is_point = value.booleanize(),
            AreaParameter::GRAVITY_POINT_UNIT_DISTANCE => self.unit_distance = read_number(name, value)?,
            AreaParameter::PRIORITY => self.priority = read(name, value)?,
            _ => self.own.set(param, value)?,
        }
        Ok(())
    }

    pub fn get(&self, param: AreaParameter) -> Result<Variant> {
        Ok(match param {
            AreaParameter::GRAVITY_OVERRIDE_MODE => self.modes[0].to_variant(),
            AreaParameter::LINEAR_DAMP_OVERRIDE_MODE => self.modes[1].to_variant(),
            AreaParameter::ANGULAR_DAMP_OVERRIDE_MODE => self.modes[2].to_variant(),
            AreaParameter::GRAVITY => self.amounts[0].to_variant(),
            AreaParameter::LINEAR_DAMP => self.amounts[1].to_variant(),
            AreaParameter::ANGULAR_DAMP => self.amounts[2].to_variant(),
            AreaParameter::GRAVITY_VECTOR => to_godot(self.gravity_vector).to_variant(),
            AreaParameter::GRAVITY_IS_POINT => self.is_point.to_variant(),
            AreaParameter::GRAVITY_POINT_UNIT_DISTANCE => self.unit_distance.to_variant(),
            AreaParameter::PRIORITY => self.priority.to_variant(),
            _ => self.own.get(param)?,
        })
    }
}

/// One quantity, as the areas build it up from the highest priority down.
#[derive(Default)]
struct Total<T> {
    value: T,
    is_final: bool,
}

impl<T: std::ops::AddAssign> Total<T> {
    fn take_in(&mut self, mode: Mode, value: T) {
        match mode {
            _ if self.is_final => return,
            Mode::COMBINE | Mode::COMBINE_REPLACE => self.value += value,
            Mode::REPLACE | Mode::REPLACE_COMBINE => self.value = value,
            _ => {}
        }
        self.is_final = matches!(mode, Mode::COMBINE_REPLACE | Mode::REPLACE);
    }
}

impl Physics {
    /// The field at a place in these areas, which are in order of falling priority, and in a space with `base`.
    pub(super) fn field_at(&self, position: Vector, areas: &[Id], base: &Influence) -> Field {
        let (mut gravity, mut linear, mut angular) = (Total::default(), Total::default(), Total::default());
        let areas = areas.iter().filter_map(|&area| self.areas.find(area));
        let layers = areas.map(|area| (&area.influence, area.influence.modes, area.frame()));
        for (influence, modes, frame) in layers.chain([(base, [Mode::COMBINE; 3], Frame::IDENTITY)]) {
            gravity.take_in(modes[0], influence.gravity_at(position, &frame));
            linear.take_in(modes[1], influence.amounts[1]);
            angular.take_in(modes[2], influence.amounts[2]);
        }
        // A point's gravity grows without bound towards it.
        let gravity = gravity.value.clamp_length_max(MAX_ACCELERATION / 2.0);
        Field { gravity, linear_damp: linear.value, angular_damp: angular.value }
    }
}
