//! The contacts that a body reports: those that last, and the bounces of the last step.

use godot::prelude::*;

use super::body::Body;
use super::convert::{Vector, meter};
use super::engine::{BodyId, BodyType, Contact, Event, EventKind, Probe, QueryFilter, World};
use super::shapes::Kind;
use super::{Id, Physics};
use crate::report::{Error, Result};

/// In metres: how near a kinematic body must be to another that is not rigid, for the two to be in contact.
const TOUCHING: f32 = 0.001;

/// One point of contact, in the world.
#[derive(Clone, Copy, Default)]
pub struct Touch {
    pub position: Vector,
    /// Towards the body that reports it.
    pub normal: Vector,
    /// On that body.
    pub impulse: Vector,
    /// Before the step, as in Godot, so that a script can tell how hard the blow was.
    pub velocity: Vector,
    pub shape: usize,
    /// 0 for a body that the server did not make.
    pub other: Id,
    pub other_instance: u64,
    pub other_shape: usize,
    pub other_position: Vector,
    pub other_velocity: Vector,
}

/// A point as Carom gives it.
struct Meeting {
    other: BodyId,
    shape: Option<usize>,
    other_child: Option<u32>,
    point: Vector,
    gap: f32,
    normal: Vector,
    impulse: Vector,
}

impl Physics {
    pub(super) fn prepare_listeners(&mut self, space: Rid) -> Result<()> {
        for &id in &self.spaces.get(space)?.listeners {
            let Ok(motion) = self.motion(Rid::new(id)) else { continue };
            let body = self.bodies.get_mut(Rid::new(id))?;
            body.before = motion;
            if body.is_rigid() && !motion.is_asleep {
                body.touches.clear();
            }
        }
        Ok(())
    }

    pub(super) fn gather_contacts(&mut self, rid: Rid) -> Result<()> {
        let space = self.spaces.get(rid)?;
        if space.listeners.is_empty() {
            return Ok(());
        }
        let (mut impacts, mut contacts, mut meetings) = (impacts_by_body(&space.world), Vec::new(), Vec::new());
        impacts.sort_by_key(|event| event.body.to_bits());
        for id in space.listeners.clone().into_iter().map(Rid::new) {
            let (body, world) = (self.bodies.get(id)?, &self.spaces.get(rid)?.world);
            // A sleeping body keeps the contacts that it had.
            if (body.is_rigid() && !body.has_news) || world.body(body.handle).is_err() {
                continue;
            }
            for handle in body.handles() {
                let first = impacts.partition_point(|event| event.body.to_bits() < handle.to_bits());
                let own = impacts[first..].iter().take_while(|event| event.body == handle);
                meetings.extend(own.map(|event| bounce(body, event)));
                world.contacts(handle, &mut contacts)?;
                meetings.extend(contacts.iter().flat_map(|contact| lasting(body, handle, contact)));
            }
            if body.body_type() == BodyType::Kinematic {
                self.find_grazes(body, world, &mut meetings)?;
            }
            let touches = meetings.drain(..).filter_map(|meeting| self.touch(body, world, &meeting)).collect();
            let body = self.bodies.get_mut(id)?;
            let had_any = !std::mem::replace(&mut body.touches, most_telling(touches, body.max_contacts)).is_empty();
            if had_any || !body.touches.is_empty() {
                body.announce(&mut self.spaces.get_mut(rid)?.moved);
            }
        }
        Ok(())
    }

    /// Godot reports what a kinematic body touches even where nothing pushes.
    fn find_grazes(&self, body: &Body, world: &World, meetings: &mut Vec<Meeting>) -> Result<()> {
        let (ignored, pose, mut hits) = (self.ignored_by(body), world.body(body.handle)?.pose(), Vec::new());
        let mut filter = QueryFilter::excluding(&ignored);
        (filter.mask, filter.dynamic_bodies) = (body.collider.mask, false);
        for (slot, placed) in body.collider.placed().filter(|(_, placed)| placed.kind == Kind::Convex) {
            let probe = Probe::shape(&placed.shape, pose.compose(&placed.pose)).within(TOUCHING * meter());
            world.overlap_all(&probe, &filter, &mut hits)?;
            meetings.extend(hits.iter().map(|hit| Meeting {
                other: hit.body,
                shape: Some(slot),
                other_child: hit.child,
                point: hit.point + hit.normal * hit.distance,
                gap: hit.distance,
                normal: hit.normal,
                impulse: Vector::ZERO,
            }));
        }
        Ok(())
    }

    fn touch(&self, body: &Body, world: &World, meeting: &Meeting) -> Option<Touch> {
        let &Meeting { point, gap, normal, impulse, .. } = meeting;
        let mut touch =
            Touch { position: point, normal, impulse, other_position: point - normal * gap, ..Touch::default() };
        (touch.shape, touch.velocity) = (meeting.shape?, body.before.velocity_at(point));
        if let Some(other) = self.bodies.find(world.body(meeting.other).ok()?.user_data()) {
            (touch.other, touch.other_instance) = (other.collider.id, other.collider.instance);
            touch.other_shape = other.slot_at(meeting.other, meeting.other_child)?;
            touch.other_velocity = match self.motion_of(other).ok()?.velocity_at(point) {
                _ if other.max_contacts > 0 => other.before.velocity_at(point),
                after if other.is_rigid() => after + impulse / other.params.mass,
                steady => steady,
            };
        }
        Some(touch)
    }

    pub fn contact(&self, body: Rid, index: i32) -> Result<Touch> {
        let touches = &self.bodies.get(body)?.touches;
        let refuse = || Error::invalid("contact_idx", index, format_args!("below {}", touches.len()));
        usize::try_from(index).ok().and_then(|index| touches.get(index)).copied().ok_or_else(refuse)
    }
}

/// Each impact twice, once as each of its bodies sees it.
fn impacts_by_body(world: &World) -> Vec<Event> {
    let both = |&event: &Event| {
        let mut mirror = event;
        (mirror.body, mirror.other, mirror.child, mirror.other_child) =
            (event.other, event.body, event.other_child, event.child);
        (mirror.normal, mirror.impulse) = (-event.normal, -event.impulse);
        [event, mirror]
    };
    world.events().iter().filter(|event| event.kind == EventKind::Impact).flat_map(both).collect()
}

fn bounce(body: &Body, event: &Event) -> Meeting {
    let &Event { other, other_child, point, normal, impulse, .. } = event;
    Meeting { other, shape: body.slot_at(event.body, event.child), other_child, point, gap: 0.0, normal, impulse }
}

fn lasting(body: &Body, handle: BodyId, contact: &Contact) -> impl Iterator<Item = Meeting> {
    let &Contact { other, other_child, normal, impulse, .. } = contact;
    let (shape, load) = (body.slot_at(handle, contact.child), impulse.dot(normal));
    contact.points().iter().map(move |at| {
        let impulse = if load > 0.0 { impulse * (at.impulse / load) } else { Vector::ZERO };
        Meeting { other, shape, other_child, point: at.point, gap: at.gap, normal, impulse }
    })
}

/// If there is no room for all, each other body gets a place before any gets a second, and the hardest come first.
fn most_telling(mut touches: Vec<Touch>, room: usize) -> Vec<Touch> {
    if touches.len() <= room {
        return touches;
    }
    touches.sort_by(|a, b| b.impulse.length_squared().total_cmp(&a.impulse.length_squared()));
    let earlier = |index: usize| touches[..index].iter().filter(|it| it.other == touches[index].other).count();
    let mut order: Vec<(usize, usize)> = (0..touches.len()).map(|index| (earlier(index), index)).collect();
    order.sort_unstable();
    order.into_iter().take(room).map(|(_, index)| touches[index]).collect()
}
