//! The calls that 3D lacks, apart from those of joints and of pairs of shapes.

use carom::planar::AxisLocks;
use godot::classes::physics_server_2d::{BodyMode, CcdMode};
use godot::prelude::*;

use super::super::space::unknown;
use super::super::{Body, Found, Physics, Scope};
use crate::planar::convert::finite;
use crate::report::Result;

#[derive(Clone, Copy, Default)]
pub struct OwnParams {
    /// Both ways of asking for continuous detection make a projectile, so it is only kept.
    casts_shape: bool,
}

impl Body {
    pub fn locks(&self) -> AxisLocks {
        AxisLocks { linear: [false; 2], angular: self.mode == BodyMode::RIGID_LINEAR }
    }
}

impl Physics {
    pub fn body_set_continuous_collision_detection_mode(&mut self, body: Rid, mode: CcdMode) -> Result<()> {
        if !CcdMode::values().contains(&mode) {
            return Err(unknown(mode));
        }
        self.bodies.get_mut(body)?.params.own.casts_shape = mode == CcdMode::CAST_SHAPE;
        self.body_set_continuous(body, mode != CcdMode::DISABLED)
    }

    pub fn body_get_continuous_collision_detection_mode(&self, body: Rid) -> Result<CcdMode> {
        Ok(match self.bodies.get(body)?.params {
            params if !params.is_continuous => CcdMode::DISABLED,
            params if params.own.casts_shape => CcdMode::CAST_SHAPE,
            _ => CcdMode::CAST_RAY,
        })
    }

    pub fn body_set_shape_as_one_way_collision(
        &mut self,
        body: Rid,
        index: i32,
        enable: bool,
        margin: f32,
    ) -> Result<()> {
        self.bodies.get(body)?;
        let margin = enable.then(|| finite("margin", margin)).transpose()?;
        self.edit_slot(body, index, |slot| slot.one_way_margin = margin)
    }

    pub fn attach_canvas(&mut self, owner: Rid, canvas: u64) -> Result<()> {
        self.collider_mut(owner)?.canvas = canvas;
        Ok(())
    }

    pub fn canvas_of(&self, owner: Rid) -> Result<u64> {
        Ok(self.collider(owner)?.canvas)
    }

    /// What is at a point of one canvas layer.
    pub fn intersect_canvas(
        &mut self,
        scope: &Scope,
        point: Vector2,
        canvas: u64,
        is_pick: bool,
    ) -> Result<Vec<Found>> {
        let mut all = self.intersect_point(scope, point)?;
        all.retain(|it| self.canvas_of(Rid::new(it.id)).unwrap_or(0) == canvas && (it.is_pickable || !is_pick));
        Ok(all)
    }
}
