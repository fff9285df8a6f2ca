//! Shapes.

use std::collections::BTreeSet;

use godot::prelude::*;

use super::api::{DIMENSION, ShapeType};
use super::shapes::ShapeSource;
use super::{Id, Physics};
use crate::report::{Result, unsupported};

pub struct ShapeRecord {
    shape_type: ShapeType,
    data: Variant,
    /// `None` until it is set.
    #[allow(dead_code, reason = "only 3D has it")]
    pub(super) margin: Option<f32>,
    solver_bias: f32,
    pub source: ShapeSource,
    /// The bodies and areas that use it.
    pub owners: BTreeSet<Id>,
}

impl Physics {
    pub fn shape_create(&mut self, shape_type: ShapeType) -> Result<Rid> {
        Ok(self.shapes.add(|_| ShapeRecord {
            shape_type,
            data: Variant::nil(),
            margin: None,
            solver_bias: 0.0,
            source: ShapeSource::default(),
            owners: BTreeSet::new(),
        }))
    }

    pub fn shape_set_data(&mut self, shape: Rid, data: Variant) -> Result<()> {
        let shape = self.shapes.get_mut(shape)?;
        shape.source = ShapeSource::read(shape.shape_type, &data)?;
        shape.data = data;
        for owner in shape.owners.clone() {
            self.mark_stale(owner);
        }
        Ok(())
    }

    pub fn shape_get_data(&self, shape: Rid) -> Result<Variant> {
        Ok(self.shapes.get(shape)?.data.clone())
    }

    pub fn shape_get_type(&self, shape: Rid) -> Result<ShapeType> {
        Ok(self.shapes.get(shape)?.shape_type)
    }

    pub fn shape_set_custom_solver_bias(&mut self, shape: Rid, bias: f32) -> Result<()> {
        self.shapes.get_mut(shape)?.solver_bias = bias;
        if bias != 0.0 {
            unsupported(format_args!("Shape{DIMENSION}.custom_solver_bias"));
        }
        Ok(())
    }

    pub fn shape_get_custom_solver_bias(&self, shape: Rid) -> Result<f32> {
        Ok(self.shapes.get(shape)?.solver_bias)
    }

    pub(super) fn free_shape(&mut self, shape: Rid) -> Result<()> {
        for owner in self.shapes.remove(shape).map(|shape| shape.owners).unwrap_or_default() {
            self.edit_slots(Rid::new(owner), |slots| {
                slots.retain(|slot| slot.shape != shape);
                Ok(())
            })?;
        }
        Ok(())
    }
}
