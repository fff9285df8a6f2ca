//! A body's mode, transform, velocities and sleep.

use godot::prelude::*;

use super::Physics;
use super::api::{BodyMode, BodyState, GodotSpin, GodotVector, Transform};
use super::body::{Body, Motion};
use super::convert::{
    DIMENSIONS, Frame, NO_SPIN, Pair, Vector, finite_spin, finite_vector, largest_spin, read, spin_to_godot, to_carom,
    to_godot, to_matrix,
};
use super::engine::math::range::{MAX_SPEED, MAX_SPIN};
use super::engine::{BodyId, BodyType, BodyView, Pose, World};
use super::space::unknown;
use crate::report::{Error, Result};

impl Body {
    #[inline]
    pub(super) fn motion_in(&self, view: &BodyView) -> Motion {
        let (pose, velocity, spin) = (view.pose(), view.velocity(), view.angular_velocity());
        let center = view.center_of_mass() - pose.position;
        self.as_godot_sees(Motion { pose, center, velocity, spin, is_asleep: view.is_asleep() })
    }

    /// The velocities of a static or kinematic body take in those of its surface.
    #[inline]
    fn as_godot_sees(&self, mut motion: Motion) -> Motion {
        if !self.is_rigid() {
            Pair { linear: motion.velocity, angular: motion.spin } = self.travel + self.belt;
            motion.is_asleep = self.mode == BodyMode::STATIC;
        }
        motion
    }

    /// Moves it at once, with its planes.
    pub(super) fn teleport(&self, world: &mut World, pose: Pose) -> Result<()> {
        world.set_pose(self.handle, &pose)?;
        self.collider.piece_poses(pose).try_for_each(|(piece, pose)| world.set_pose(piece, &pose))?;
        if self.belt == Pair::ZERO { Ok(()) } else { self.apply_belt(world) }
    }

    pub(super) fn apply_belt(&self, world: &mut World) -> Result<()> {
        self.handles().try_for_each(|it| world.set_surface_velocity(it, self.surface_velocity(&world.body(it)?.pose())))
    }
}

impl Physics {
    /// Calls `edit` if the body is in a space.
    pub(super) fn edit_body(&mut self, rid: Rid, edit: impl FnOnce(&Body, &mut World) -> Result<()>) -> Result<()> {
        let body = self.bodies.get(rid)?;
        self.spaces.find_mut(body.collider.space).map_or(Ok(()), |space| edit(body, &mut space.world))
    }

    #[inline]
    pub fn motion(&self, rid: Rid) -> Result<Motion> {
        self.motion_of(self.bodies.get(rid)?)
    }

    #[inline]
    pub(super) fn motion_of(&self, body: &Body) -> Result<Motion> {
        match self.spaces.find(body.collider.space) {
            Some(space) => Ok(body.motion_in(&space.world.body(body.handle)?)),
            None => Ok(body.as_godot_sees(body.parked)),
        }
    }

    #[inline]
    pub fn transform(&self, rid: Rid) -> Result<Transform> {
        let body = self.bodies.get(rid)?;
        Ok(Frame { pose: self.motion_of(body)?.pose, stretch: body.collider.stretch }.transform())
    }

    pub fn body_set_mode(&mut self, rid: Rid, mode: BodyMode) -> Result<()> {
        if !BodyMode::values().contains(&mode) {
            return Err(unknown(mode));
        }
        let (motion, body) = (self.motion(rid)?, self.bodies.get_mut(rid)?);
        let old_type = body.body_type();
        if std::mem::replace(&mut body.mode, mode) == mode {
            return Ok(());
        }
        let target = body.target.take();
        (body.travel, body.belt, body.parked.is_asleep) = (Pair::ZERO, Pair::ZERO, false);
        if let Some(space) = self.spaces.find_mut(body.collider.space) {
            body.entered_at = space.steps;
            space.driven.remove(&rid.to_u64());
            if old_type == BodyType::Dynamic && !body.is_rigid() {
                space.world.set_velocity(body.handle, Vector::ZERO)?;
                space.world.set_angular_velocity(body.handle, NO_SPIN)?;
            }
            target.map_or(Ok(()), |pose| space.world.set_pose(body.handle, &pose))?;
        }
        let is_rigid = body.is_rigid();
        self.rebuild_body(rid)?;
        self.update_flight(rid)?;
        if is_rigid {
            self.renew_launch(rid)?;
            // What is let go keeps the motion that it was given.
            self.set_velocity(rid, to_godot(motion.velocity))?;
            self.set_spin(rid, spin_to_godot(motion.spin))?;
        }
        Ok(())
    }

    pub fn body_get_mode(&self, body: Rid) -> Result<BodyMode> {
        Ok(self.bodies.get(body)?.mode)
    }

    pub fn body_set_state(&mut self, rid: Rid, state: BodyState, value: Variant) -> Result<()> {
        match state {
            BodyState::TRANSFORM => self.set_transform(rid, read("transform", &value)?),
            BodyState::LINEAR_VELOCITY => self.set_velocity(rid, read("linear velocity", &value)?),
            BodyState::ANGULAR_VELOCITY => self.set_spin(rid, read("angular velocity", &value)?),
            BodyState::SLEEPING => self.set_sleeping(rid, value.booleanize()),
            BodyState::CAN_SLEEP => {
                self.bodies.get_mut(rid)?.params.can_sleep = value.booleanize();
                self.edit_body(rid, |body, world| world.set_can_sleep(body.handle, body.params.can_sleep))
            }
            _ => Err(unknown(state)),
        }
    }

    pub fn body_get_state(&self, rid: Rid, state: BodyState) -> Result<Variant> {
        Ok(match state {
            BodyState::TRANSFORM => self.transform(rid)?.to_variant(),
            BodyState::LINEAR_VELOCITY => to_godot(self.motion(rid)?.velocity).to_variant(),
            BodyState::ANGULAR_VELOCITY => spin_to_godot(self.motion(rid)?.spin).to_variant(),
            BodyState::SLEEPING => self.motion(rid)?.is_asleep.to_variant(),
            BodyState::CAN_SLEEP => self.bodies.get(rid)?.params.can_sleep.to_variant(),
            _ => return Err(unknown(state)),
        })
    }

    /// A kinematic body goes there over the next step, unless it has yet to take its first.
    pub fn set_transform(&mut self, rid: Rid, transform: Transform) -> Result<()> {
        let Frame { pose, stretch } = Frame::of(transform)?;
        if self.bodies.get(rid)?.extras.is_muted {
            return Ok(());
        }
        let held = self.transform(rid)?;
        // A node hands back a rigid body's own transform, rounded, and that must not wake it.
        let is_there = held == transform || (self.bodies.get(rid)?.is_rigid() && is_rounding_of(held, transform));
        if self.bodies.get_mut(rid)?.collider.set_stretch(stretch) {
            self.mark_stale(rid.to_u64());
        }
        let body = self.bodies.get_mut(rid)?;
        let Some(space) = self.spaces.find_mut(body.collider.space) else {
            body.parked.pose = pose;
            return Ok(());
        };
        let is_kinematic = body.body_type() == BodyType::Kinematic;
        let now = space.world.body(body.handle)?.pose();
        if is_kinematic {
            body.target = Some(if is_there { now } else { pose });
            space.driven.insert(rid.to_u64());
        }
        if is_there || now == pose || (is_kinematic && body.entered_at != space.steps) {
            return Ok(());
        }
        space.note_change(body);
        body.teleport(&mut space.world, pose)
    }

    /// On a body that is not rigid, it moves the surface.
    pub fn set_velocity(&mut self, rid: Rid, given: GodotVector) -> Result<()> {
        let value = finite_vector("linear velocity", given)?;
        if value.abs().max_element() > MAX_SPEED {
            return Err(Error::invalid("linear velocity", given, format_args!("at most {MAX_SPEED} on each axis")));
        }
        self.set_motion(rid, value, |body| [&mut body.belt.linear, &mut body.parked.velocity], World::set_velocity)
    }

    pub fn set_spin(&mut self, rid: Rid, given: GodotSpin) -> Result<()> {
        let value = finite_spin("angular velocity", given)?;
        if largest_spin(value) > MAX_SPIN {
            return Err(Error::invalid("angular velocity", given, format_args!("at most {MAX_SPIN} on each axis")));
        }
        self.set_motion(rid, value, |body| [&mut body.belt.angular, &mut body.parked.spin], World::set_angular_velocity)
    }

    /// `places` gives where a conveyor keeps the value, and where a rigid body does.
    fn set_motion<T: Copy + Default + PartialEq>(
        &mut self,
        rid: Rid,
        value: T,
        places: fn(&mut Body) -> [&mut T; 2],
        set: fn(&mut World, BodyId, T) -> Result<()>,
    ) -> Result<()> {
        let body = self.bodies.get_mut(rid)?;
        if body.extras.is_muted {
            return Ok(());
        }
        if !body.is_rigid() {
            *places(body)[0] = value;
            return self.edit_body(rid, Body::apply_belt);
        }
        *places(body)[1] = value;
        body.parked.is_asleep &= value == T::default();
        self.edit_body(rid, |body, world| set(world, body.handle, value))
    }

    pub fn body_set_axis_velocity(&mut self, rid: Rid, axis_velocity: GodotVector) -> Result<()> {
        let along = finite_vector("axis_velocity", axis_velocity)?;
        let across = self.motion(rid)?.velocity.reject_from_normalized(along.normalize_or_zero());
        self.set_velocity(rid, to_godot(across + along))
    }

    pub fn set_sleeping(&mut self, rid: Rid, is_asleep: bool) -> Result<()> {
        self.settle();
        let body = self.bodies.get_mut(rid)?;
        if !body.is_rigid() {
            return Ok(());
        }
        body.parked.is_asleep = is_asleep;
        if is_asleep {
            (body.parked.velocity, body.parked.spin) = (Vector::ZERO, NO_SPIN);
        }
        self.edit_body(rid, |body, world| {
            if !is_asleep {
                return world.wake(body.handle);
            }
            // Godot lets a script put to sleep a body that never would by itself. The step that wakes it undoes this.
            world.set_can_sleep(body.handle, true)?;
            world.put_to_sleep(body.handle)
        })
    }
}

fn is_rounding_of(held: Transform, given: Transform) -> bool {
    let is_near = |a: Vector, b: Vector| a.distance(b) <= a.length() * (4.0 * f32::EPSILON);
    is_near(to_carom(held.origin), to_carom(given.origin))
        && (0..DIMENSIONS).all(|axis| is_near(to_matrix(held).col(axis), to_matrix(given).col(axis)))
}
