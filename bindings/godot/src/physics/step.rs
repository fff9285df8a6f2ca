//! One step of a space.

use std::collections::{BTreeMap, BTreeSet};

use godot::prelude::*;

use super::api::ProcessInfo;
use super::body::Body;
use super::convert::{Matrix, Pair, meter};
use super::dimension::RIGID_BODIES_LOSE_SCALE;
use super::engine::{BodyType, EventKind, Pose, World};
use super::space::unknown;
use super::{Id, Physics};
use crate::report::{Error, Result, reported, warn_once};

/// In seconds: the range of Carom's ticks.
const SHORTEST_TICK: f32 = 1e-4;
const LONGEST_TICK: f32 = 1.0;
/// In m/s. A kinematic body that is moved faster has been teleported, and must not sweep aside all that lies between.
const TELEPORT_SPEED: f32 = 250.0;

impl Physics {
    pub fn active_spaces(&self) -> Vec<Rid> {
        let is_active =
            |&id: &Id| self.is_active && self.spaces.find(id).is_some_and(|it| it.is_active && !it.extras.is_manual);
        self.spaces.ids().into_iter().filter(is_active).map(Rid::new).collect()
    }

    pub(super) fn step_active_spaces(&mut self, seconds: f32) {
        for space in self.active_spaces() {
            reported("step", self.step_space(space, seconds));
        }
    }

    /// Nodes hear of the outcome when the space's queries are next flushed.
    pub fn step_space(&mut self, rid: Rid, seconds: f32) -> Result<()> {
        if !(seconds.is_finite() && seconds >= 0.0) {
            return Err(Error::invalid("step", seconds, "zero or more seconds"));
        }
        self.settle();
        if self.spaces.get(rid)?.watch.has_new_influence {
            self.update_areas(rid)?;
        }
        let space = self.spaces.get_mut(rid)?;
        space.owed += seconds;
        let is_due = space.owed >= SHORTEST_TICK;
        if is_due {
            space.world.set_tick_rate(tick_rate(std::mem::take(&mut space.owed)))?;
            space.steps += 1;
        }
        self.drive_kinematic_bodies(rid, is_due)?;
        if is_due {
            self.apply_constant_forces(rid)?;
            self.prepare_listeners(rid)?;
            let space = self.spaces.get_mut(rid)?;
            space.extras.step(&mut space.world)?;
            self.note_step(rid)?;
            self.list_moved_bodies(rid)?;
            self.gather_contacts(rid)?;
        }
        self.update_areas(rid)
    }

    fn drive_kinematic_bodies(&mut self, rid: Rid, has_time: bool) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        for id in std::mem::take(&mut space.driven) {
            let body = self.bodies.get_mut(Rid::new(id))?;
            body.travel = Pair::ZERO;
            body.announce(&mut space.moved);
            if let Some(target) = body.target.take() {
                reported("moving a kinematic body", body.drive(&mut space.world, target, has_time));
                // Its node must hear that it has stopped, if it does.
                space.driven.insert(id);
            }
        }
        Ok(())
    }

    fn apply_constant_forces(&mut self, rid: Rid) -> Result<()> {
        for id in self.spaces.get(rid)?.pushed.clone().into_iter().map(Rid::new) {
            if self.motion(id).is_ok_and(|motion| !motion.is_asleep) {
                reported("constant force", self.push(id, self.bodies.get(id)?.constant));
            }
        }
        Ok(())
    }

    fn list_moved_bodies(&mut self, rid: Rid) -> Result<()> {
        let space = self.spaces.get_mut(rid)?;
        let world = &space.world;
        let awake = world.moving_bodies().filter(|body| !body.is_asleep());
        let drowsy = world.events().iter().filter(|event| event.kind == EventKind::Sleep);
        let (mut restless, mut unscaled) = (Vec::new(), Vec::new());
        for view in awake.chain(drowsy.filter_map(|event| world.body(event.body).ok())) {
            if let Some(body) = self.bodies.find_mut(view.user_data()) {
                body.announce(&mut space.moved);
                if RIGID_BODIES_LOSE_SCALE && body.is_rigid() && body.collider.set_stretch(Matrix::IDENTITY) {
                    unscaled.push(body.collider.id);
                }
                if !body.params.can_sleep && view.can_sleep() && !view.is_asleep() {
                    restless.push(view.id());
                }
            }
        }
        if world.report().out_of_range > 0 {
            warn_once("a body reached the edge of the world, or the greatest speed, and was stopped.");
        }
        restless.into_iter().try_for_each(|body| space.world.set_can_sleep(body, false))?;
        unscaled.into_iter().for_each(|body| self.mark_stale(body));
        self.settle();
        Ok(())
    }

    pub fn get_process_info(&self, info: ProcessInfo) -> Result<i32> {
        let count = |world: &World| match info {
            ProcessInfo::ACTIVE_OBJECTS => Ok(world.report().awake_bodies),
            ProcessInfo::COLLISION_PAIRS => Ok(world.report().contacts + world.report().impacts),
            ProcessInfo::ISLAND_COUNT => count_islands(world),
            _ => Err(unknown(info)),
        };
        self.active_spaces().into_iter().map(|space| Ok(count(&self.spaces.get(space)?.world)? as i32)).sum()
    }
}

impl Body {
    /// Puts it in its space's list of those whose nodes are to be told of their state.
    #[inline]
    pub fn announce(&mut self, moved: &mut Vec<Id>) {
        if !std::mem::replace(&mut self.has_news, true) {
            moved.push(self.collider.id);
        }
    }

    fn drive(&mut self, world: &mut World, target: Pose, has_time: bool) -> Result<()> {
        let now = world.body(self.handle)?.pose();
        if now == target {
            return Ok(());
        }
        if !has_time || now.position.distance(target.position) * world.settings().tick_rate > TELEPORT_SPEED * meter() {
            return self.teleport(world, target);
        }
        if self.belt != Pair::ZERO {
            self.apply_belt(world)?;
        }
        world.move_to(self.handle, &target)?;
        self.collider.piece_poses(target).try_for_each(|(piece, pose)| world.move_to(piece, &pose))?;
        let view = world.body(self.handle)?;
        self.travel = Pair { linear: view.velocity(), angular: view.angular_velocity() };
        Ok(())
    }
}

/// Godot gives the step rounded to a float. A rate within that rounding of a whole number is that number.
fn tick_rate(seconds: f32) -> f32 {
    if seconds > LONGEST_TICK {
        warn_once("a physics step of over a second is not supported; a second is simulated.");
        return 1.0 / LONGEST_TICK;
    }
    let rate = 1.0 / seconds;
    if (rate - rate.round()).abs() <= rate * 4.0 * f32::EPSILON { rate.round() } else { rate }
}

/// The groups of awake rigid bodies that touch or are joined.
fn count_islands(world: &World) -> Result<u32> {
    let awake = world.moving_bodies().filter(|body| body.body_type() == BodyType::Dynamic && !body.is_asleep());
    let (mut links, mut contacts) = (BTreeMap::<u64, BTreeSet<u64>>::new(), Vec::new());
    for body in awake {
        world.contacts(body.id(), &mut contacts)?;
        links.insert(body.id().to_bits(), contacts.iter().map(|contact| contact.other.to_bits()).collect());
    }
    for def in world.joints().map(|joint| joint.def()) {
        let [a, b] = [Some(def.body), def.base].map(|body| body.unwrap_or_default().to_bits());
        links.entry(a).and_modify(|others| _ = others.insert(b));
        links.entry(b).and_modify(|others| _ = others.insert(a));
    }
    let mut count = 0;
    while let Some((_, mut reached)) = links.pop_first() {
        while let Some(next) = reached.pop_first() {
            reached.extend(links.remove(&next).unwrap_or_default());
        }
        count += 1;
    }
    Ok(count)
}
