//! The bodies that one impact involves: the two that met, and those that touch them.

use super::math::Aabb;
use super::scene::{Scene, View};
use super::state::{Kinematics, Slot};

#[derive(Clone, Copy)]
pub struct Member {
    pub slot: Slot,
    /// Its state at the time of the impact.
    pub at: Kinematics,
    /// Whether the impact may change its motion.
    pub yields: bool,
}

impl Member {
    /// A body that has met another, as it is now.
    pub fn at(View { state, timeline, now, .. }: View<'_>, slot: Slot) -> Self {
        let (bodies, traits) = (&state.bodies, state.bodies.traits(slot));
        let at = timeline.track(bodies, slot).map_or(bodies.body(slot).now, |track| track.motion.at(now, traits));
        Self { slot, at, yields: traits.is_dynamic() }
    }
}

#[derive(Default)]
pub struct Group {
    pub members: Vec<Member>,
    /// The joints between members: each one's key and index, and the places of its base and its body.
    pub joints: Vec<(u64, u32, Option<usize>, usize)>,
    /// A bit for the slot of each member, modulo 128.
    sieve: u128,
    yielding: usize,
    /// False if a motion has merely ended.
    is_impact: bool,
    /// Whether a dynamic body was left out.
    pub is_crowded: bool,
    neighbours: Vec<(u64, Slot)>,
}

impl Group {
    /// These two bound the work of a tick in a heap, where every impact would otherwise involve every body.
    const MOST_YIELDING: usize = 24;
    const MOST_INVOLVEMENTS: u32 = 4;
    /// Bodies without the projectile flag come in far larger heaps, so their impacts reach less far at once.
    const MOST_ORDINARY: usize = 6;
    /// A joint to a body that is left out would drag on the rest, so joints get more room.
    const MOST_JOINED: usize = 96;

    pub fn start(&mut self, is_impact: bool) {
        self.members.clear();
        self.joints.clear();
        (self.sieve, self.yielding, self.is_crowded, self.is_impact) = (0, 0, false, is_impact);
    }

    #[inline]
    pub fn find(&self, slot: Slot) -> Option<usize> {
        if self.sieve >> (slot.index() % 128) & 1 == 0 {
            return None;
        }
        self.members.iter().position(|member| member.slot == slot)
    }

    /// Whether a dynamic body that only touches the impact can still be taken into it.
    pub fn has_room_for(&mut self, scene: &Scene<'_>, slot: Slot) -> bool {
        let track = scene.timeline.track(&scene.state.bodies, slot);
        let is_free = track
            .is_none_or(|track| !track.is_waiting && (track.involvements < Self::MOST_INVOLVEMENTS || !self.is_impact));
        let has_projectile =
            self.members.iter().take(2).any(|member| scene.state.bodies.traits(member.slot).projectile);
        let most = if has_projectile { Self::MOST_YIELDING } else { Self::MOST_ORDINARY };
        let has_room = is_free && self.yielding < most;
        self.is_crowded |= !has_room;
        has_room
    }

    /// Adds a body, and wakes it if it yields. Returns its place.
    pub fn add(&mut self, scene: &mut Scene<'_>, member: Member) -> usize {
        if member.yields {
            scene.timeline.wake(scene.state, scene.index, member.slot);
            if let Some(track) = scene.timeline.track_mut(&scene.state.bodies, member.slot) {
                track.involvements += u32::from(self.is_impact);
            }
            self.yielding += 1;
        }
        self.note(member)
    }

    /// Adds a body, and changes nothing outside the group. Returns its place.
    pub fn note(&mut self, member: Member) -> usize {
        self.sieve |= 1 << (member.slot.index() % 128);
        self.members.push(member);
        self.members.len() - 1
    }

    /// Adds the joints of the member at `place`, and the bodies at their other ends.
    pub fn follow_joints(&mut self, scene: &mut Scene<'_>, place: usize) {
        let own = self.members[place].slot;
        for number in 0..scene.state.bodies.traits(own).joints.len() {
            let (bodies, attachment) = (&scene.state.bodies, scene.state.bodies.traits(own).joints[number]);
            if !attachment.is_live(bodies) || self.joints.iter().any(|joint| joint.0 == attachment.key) {
                continue;
            }
            let mut other_place = None;
            if let Some(slot) = attachment.other.map(|other| bodies.slot(other)) {
                let Some(at) = scene.timeline.state_at(bodies, slot, scene.now) else { continue };
                let is_dynamic = bodies.traits(slot).is_dynamic();
                let yields = is_dynamic && self.yielding < Self::MOST_JOINED;
                other_place = Some(self.find(slot).unwrap_or_else(|| {
                    self.is_crowded |= is_dynamic && !yields;
                    self.add(scene, Member { slot, at, yields })
                }));
            }
            let is_body = scene.state.bodies.traits(own).id == scene.state.joints[attachment.joint].body;
            let (base, body) = if is_body { (other_place, place) } else { (Some(place), other_place.unwrap_or(place)) };
            self.joints.push((attachment.key, attachment.joint, base, body));
        }
    }

    /// Finds the bodies in `bounds` that the member at `place` can touch, in key order. A member whose own neighbours
    /// were found before is left out, so that each pair comes up once.
    #[inline]
    pub fn look_around(&mut self, view: View<'_>, place: usize, bounds: &Aabb) -> usize {
        self.neighbours.clear();
        view.index.visit(&view.state.bodies, bounds, |slot| self.consider(view, place, bounds, slot));
        self.sort_neighbours()
    }

    /// The same, with no moving bodies but the first two members.
    pub fn look_at_level(&mut self, view: View<'_>, place: usize, bounds: &Aabb) -> usize {
        self.neighbours.clear();
        view.index.visit_level(bounds, |slot| self.consider(view, place, bounds, slot));
        if !self.members[1].slot.is_static() {
            self.consider(view, place, bounds, self.members[1].slot);
        }
        self.sort_neighbours()
    }

    fn consider(&mut self, View { state, timeline, .. }: View<'_>, place: usize, bounds: &Aabb, slot: Slot) {
        let bodies = &state.bodies;
        // The index also gives bodies that merely were near, and which those are depends on its history.
        let is_wanted = match self.find(slot) {
            Some(known) => known > place || !self.members[known].yields,
            None => timeline.track(bodies, slot).is_none_or(|track| track.bounds.overlaps(bounds)),
        };
        if is_wanted && bodies.traits(self.members[place].slot).collides_with(bodies.traits(slot)) {
            self.neighbours.push((bodies.traits(slot).key, slot));
        }
    }

    fn sort_neighbours(&mut self) -> usize {
        self.neighbours.sort_unstable_by_key(|&(key, _)| key);
        self.neighbours.len()
    }

    /// One of those bodies, unless it is not there at this time. It yields only if it is a member that does.
    pub fn neighbour(
        &self,
        View { state, timeline, now, .. }: View<'_>,
        number: usize,
    ) -> Option<(Member, Option<usize>)> {
        let slot = self.neighbours[number].1;
        if let Some(place) = self.find(slot) {
            let has_left = timeline.track(&state.bodies, slot).is_some_and(|track| track.motion.start > now);
            return (!has_left).then_some((self.members[place], Some(place)));
        }
        let at = timeline.state_at(&state.bodies, slot, now)?;
        Some((Member { slot, at, yields: false }, None))
    }
}
