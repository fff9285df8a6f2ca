//! The calls that 2D lacks, apart from those of joints.

use carom::{AxisLocks, Probe, Ray, Vec3};
use godot::classes::physics_server_3d::{BodyAxis, BodyMode, ShapeType};
use godot::prelude::*;

use super::super::{Body, Physics};
use crate::report::{Result, refusal, unsupported};
use crate::spatial::convert::finite_vector;
use crate::spatial::shapes::Kind;

const USUAL_MARGIN: f32 = 0.04;

#[derive(Clone, Copy, Default)]
pub struct OwnParams {
    /// Bits of `BodyAxis`.
    locked_axes: i32,
    user_flags: u32,
}

pub fn refuse_soft_bodies() {
    unsupported("SoftBody3D");
}

impl Body {
    pub fn locks(&self) -> AxisLocks {
        let is_locked = |bit: usize| self.params.own.locked_axes >> bit & 1 == 1;
        let is_upright = self.mode == BodyMode::RIGID_LINEAR;
        AxisLocks { linear: [0, 1, 2].map(is_locked), angular: [3, 4, 5].map(|bit| is_upright || is_locked(bit)) }
    }
}

impl Physics {
    pub fn body_set_user_flags(&mut self, body: Rid, flags: u32) -> Result<()> {
        self.bodies.get_mut(body)?.params.own.user_flags = flags;
        Ok(())
    }

    pub fn body_get_user_flags(&self, body: Rid) -> Result<u32> {
        Ok(self.bodies.get(body)?.params.own.user_flags)
    }

    pub fn body_is_continuous(&self, body: Rid) -> Result<bool> {
        Ok(self.bodies.get(body)?.params.is_continuous)
    }

    pub fn body_set_axis_lock(&mut self, body: Rid, axis: BodyAxis, lock: bool) -> Result<()> {
        let axes = &mut self.bodies.get_mut(body)?.params.own.locked_axes;
        *axes = if lock { *axes | axis.ord() } else { *axes & !axis.ord() };
        self.edit_body(body, |body, world| world.set_locks(body.handle, body.locks()))
    }

    pub fn body_is_axis_locked(&self, body: Rid, axis: BodyAxis) -> Result<bool> {
        Ok(self.bodies.get(body)?.params.own.locked_axes & axis.ord() != 0)
    }

    pub fn custom_shape_create(&mut self) -> Result<Rid> {
        unsupported("a custom shape");
        self.shape_create(ShapeType::CUSTOM)
    }

    pub fn shape_set_margin(&mut self, shape: Rid, margin: f32) -> Result<()> {
        self.shapes.get_mut(shape)?.margin = Some(margin);
        // Carom's shapes have no margin, so to ask for none is to ask for what it does.
        if margin != USUAL_MARGIN && margin != 0.0 {
            unsupported("Shape3D.margin");
        }
        Ok(())
    }

    pub fn shape_get_margin(&self, shape: Rid) -> Result<f32> {
        Ok(self.shapes.get(shape)?.margin.unwrap_or(USUAL_MARGIN))
    }

    pub fn soft_body_create(&mut self) -> Result<Rid> {
        refuse_soft_bodies();
        Ok(self.soft_bodies.add(|_| ()))
    }

    pub fn closest_point(&mut self, space: Rid, object: Rid, point: Vector3) -> Result<Vec3> {
        self.settle();
        let (collider, point) = (self.collider(object)?, finite_vector("point", point)?);
        if collider.space != space.to_u64() {
            return Err(refusal("the object is not in this space"));
        }
        let space = self.spaces.get(space)?;
        let (world, handles, origin): (_, Vec<_>, _) = match self.areas.find(object.to_u64()) {
            Some(area) => (&space.regions, collider.pieces.iter().map(|piece| piece.0).collect(), area.pose.position),
            None => (&space.world, self.bodies.get(object)?.handles().collect(), self.motion(object)?.pose.position),
        };
        let (probe, mut all) = (Probe::point(point).within(Ray::MAX_DISTANCE), Vec::new());
        for handle in handles {
            all.extend(world.closest_on_body(&probe, handle)?.and_then(|hit| self.identify(world, &hit)));
        }
        Ok(match all.into_iter().min_by(|a, b| a.hit.distance.total_cmp(&b.hit.distance)) {
            Some(found) if found.hit.distance < 0.0 && matches!(found.kind, Kind::Convex | Kind::Plane) => point,
            Some(found) => found.hit.point,
            None => origin,
        })
    }

    /// Sends a kinematic body to a transform over the next step, or `at_once`, whatever a restore has given it.
    pub fn steer(&mut self, rid: Rid, transform: Transform3D, at_once: bool) -> Result<()> {
        let steps = self.spaces.get(self.space_of(rid)?)?.steps;
        let body = self.bodies.get_mut(rid)?;
        let entered_at = body.entered_at;
        (body.extras.is_muted, body.entered_at) = (false, if at_once { steps } else { entered_at });
        let outcome = self.set_transform(rid, transform);
        self.bodies.get_mut(rid)?.entered_at = entered_at;
        outcome
    }
}
