//! Finds the bodies near a box. It only culls, so no result depends on its trees or on the order of its answers.

use std::sync::Arc;

use super::broad::{Swarm, Tree};
use super::math::{Aabb, DIMENSIONS, Guide, Pose, Real, Rotation};
use super::state::{Bodies, Body, NONE, Slot};
use crate::mirror::mirror_struct;

#[derive(Clone, Default)]
pub struct Index {
    level: Arc<Tree<DIMENSIONS>>,
    /// Changes whenever a static body is added, moved or removed.
    level_edition: u64,
    /// Sleeping bodies, and awake ones that were made, moved or woken since the swarm was built.
    resting: Tree<DIMENSIONS>,
    swarm: Swarm<DIMENSIONS>,
    /// The body of each of the swarm's entries.
    members: Vec<Slot>,
}

mirror_struct!([] Index { cloned: level_edition; mirrored: level, resting, swarm, members; });

impl Index {
    /// Makes a scratch index, which has forgotten its resting bodies, hold the static bodies of `other` alone.
    pub fn share_level(&mut self, other: &Self) {
        (self.level, self.level_edition) = (Arc::clone(&other.level), other.level_edition);
        self.empty_swarm();
    }

    /// For when every awake body has been put in a tree.
    pub fn empty_swarm(&mut self) {
        self.members.clear();
        self.swarm.rebuild(&[]);
    }

    /// Whether the two are known to hold the same static bodies.
    pub fn shares_level_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.level, &other.level) && self.level_edition == other.level_edition
    }

    pub fn level_edition(&self) -> u64 {
        self.level_edition
    }

    /// Puts a body in a tree, or moves it there.
    pub fn place(&mut self, bodies: &mut Bodies, slot: Slot, bounds: Aabb) {
        self.forget(bodies, slot);
        self.level_edition += u64::from(slot.is_static());
        bodies.body_mut(slot).leaf = self.tree_mut(slot).insert(slot.raw(), bounds);
    }

    /// Takes a body out of its tree, if it is in one.
    #[inline]
    pub fn forget(&mut self, bodies: &mut Bodies, slot: Slot) {
        let leaf = std::mem::replace(&mut bodies.body_mut(slot).leaf, NONE);
        if leaf != NONE {
            self.level_edition += u64::from(slot.is_static());
            self.tree_mut(slot).remove(leaf);
        }
    }

    fn tree_mut(&mut self, slot: Slot) -> &mut Tree<DIMENSIONS> {
        if slot.is_static() { Arc::make_mut(&mut self.level) } else { &mut self.resting }
    }

    /// Makes the swarm hold the awake bodies, each with its box from `boxes`, under its awake index.
    pub fn gather_awake(&mut self, bodies: &Bodies, boxes: &[Aabb], boxes_changed: bool) {
        if boxes_changed || self.members != bodies.awake() {
            self.members.clear();
            self.members.extend_from_slice(bodies.awake());
            self.swarm.rebuild(boxes);
        }
    }

    /// The bodies with a lower awake index than this are in the swarm.
    pub fn swarm_len(&self) -> usize {
        self.members.len()
    }

    /// The pairs of swarm entries whose boxes overlap, and of which one is marked. Each is in one `share`: the first of
    /// two numbers, out of the second.
    #[inline]
    pub fn awake_pairs(&self, marked: &[bool], share: [usize; 2], mut each: impl FnMut(usize, usize)) {
        self.swarm.pairs(&marked[..self.members.len()], share, |a, b| each(a as usize, b as usize));
    }

    /// Whether an awake body is known to be found throughout `bounds`.
    #[inline]
    pub fn covers(body: &Body, bounds: &Aabb) -> bool {
        body.leaf == NONE && body.roomy_bounds.contains(bounds)
    }

    /// Makes sure that an awake body is found throughout `bounds`.
    #[inline]
    pub fn cover(&mut self, bodies: &mut Bodies, slot: Slot, bounds: &Aabb) {
        let body = bodies.body(slot);
        match body.awake_index() {
            Some(_) if Self::covers(body, bounds) => {}
            Some(entry) if body.leaf == NONE => self.swarm.grow(entry as u32, bounds),
            _ => self.place(bodies, slot, *bounds),
        }
    }

    #[inline]
    pub fn visit_level(&self, bounds: &Aabb, mut each: impl FnMut(Slot)) {
        self.level.visit(bounds, |item| each(Slot::from_raw(item)));
    }

    /// The kinematic and dynamic bodies that are not in the swarm.
    #[inline]
    pub fn visit_resting(&self, bounds: &Aabb, mut each: impl FnMut(Slot)) {
        if !self.resting.is_empty() {
            self.resting.visit(bounds, |item| each(Slot::from_raw(item)));
        }
    }

    /// The kinematic and dynamic bodies.
    #[inline]
    pub fn visit_moving(&self, bodies: &Bodies, bounds: &Aabb, mut each: impl FnMut(Slot)) {
        self.visit_resting(bounds, &mut each);
        self.swarm.visit(bounds, |entry| {
            if let Some(slot) = self.member(bodies, entry) {
                each(slot);
            }
        });
    }

    #[inline]
    pub fn visit(&self, bodies: &Bodies, bounds: &Aabb, mut each: impl FnMut(Slot)) {
        self.visit_level(bounds, &mut each);
        self.visit_moving(bodies, bounds, each);
    }

    /// The static bodies within `limit`, which `each` may lower.
    #[inline]
    pub fn search_level(&self, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(Slot, &mut Real)) {
        self.level.search(guide, limit, &mut |item, limit| each(Slot::from_raw(item), limit));
    }

    /// The same for the kinematic and dynamic bodies.
    #[inline]
    pub fn search_moving(
        &self,
        bodies: &Bodies,
        guide: &impl Guide,
        limit: &mut Real,
        each: &mut impl FnMut(Slot, &mut Real),
    ) {
        if !self.resting.is_empty() {
            self.resting.search(guide, limit, &mut |item, limit| each(Slot::from_raw(item), limit));
        }
        self.swarm.search(guide, limit, &mut |entry, limit| {
            if let Some(slot) = self.member(bodies, entry) {
                each(slot, limit);
            }
        });
    }

    /// The body of an entry of the swarm, unless it has since been removed or put in a tree.
    #[inline]
    fn member(&self, bodies: &Bodies, entry: u32) -> Option<Slot> {
        let slot = self.members[entry as usize];
        let body = bodies.body(slot);
        (body.leaf == NONE && body.awake_index().is_some()).then_some(slot)
    }

    /// Whether a piece of a static body may come into `bounds`, which overlap its own.
    #[inline(always)]
    pub fn may_reach(bodies: &Bodies, slot: Slot, bounds: &Aabb) -> bool {
        let (shape, at) = (&bodies.traits(slot).collider, &bodies.body(slot).now);
        let seen = || match at.rotation == Rotation::IDENTITY {
            true => Aabb::around(bounds.center() - at.center, bounds.half_extents()),
            false => bounds.transformed(&Pose::IDENTITY.relative_to(&at.frame())),
        };
        shape.is_convex() || shape.may_overlap(&seen())
    }
}
