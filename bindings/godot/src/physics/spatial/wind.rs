//! An area's wind. It acts on soft bodies alone, so it is only kept.

use carom::Vec3;
use godot::classes::physics_server_3d::AreaParameter;
use godot::prelude::*;

use super::super::space::unknown;
use crate::report::{Result, unsupported};
use crate::spatial::convert::{read_number, read_vector, to_godot};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct OwnInfluence {
    magnitude: f32,
    attenuation: f32,
    source: Vec3,
    direction: Vec3,
}

impl OwnInfluence {
    pub fn set(&mut self, param: AreaParameter, value: &Variant) -> Result<()> {
        let name = param.as_str();
        match param {
            AreaParameter::WIND_FORCE_MAGNITUDE => {
                self.magnitude = read_number(name, value)?;
                if self.magnitude != 0.0 {
                    unsupported("Area3D wind, which acts only on soft bodies,");
                }
            }
            AreaParameter::WIND_ATTENUATION_FACTOR => self.attenuation = read_number(name, value)?,
            AreaParameter::WIND_SOURCE => self.source = read_vector(name, value)?,
            AreaParameter::WIND_DIRECTION => self.direction = read_vector(name, value)?,
            _ => return Err(unknown(param)),
        }
        Ok(())
    }

    pub fn get(&self, param: AreaParameter) -> Result<Variant> {
        Ok(match param {
            AreaParameter::WIND_FORCE_MAGNITUDE => self.magnitude.to_variant(),
            AreaParameter::WIND_ATTENUATION_FACTOR => self.attenuation.to_variant(),
            AreaParameter::WIND_SOURCE => to_godot(self.source).to_variant(),
            AreaParameter::WIND_DIRECTION => to_godot(self.direction).to_variant(),
            _ => return Err(unknown(param)),
        })
    }
}
