//! The tick's lasting contacts and joints, sorted into groups of islands that can be solved apart.
//!
//! The islands of a group need the same number of passes, and fill the solver's lanes together. A group is kept small
//! enough for its rows to stay in a core's cache. No result depends on the grouping.

use std::ops::Range;

use super::collide::{Holder, Lister, Stage};
use super::math::max;
use super::solver::{Effort, UnionFind};
use super::state::{Bodies, Body, Form, Manifold, NONE, Slot, State, Traits};
use crate::tasks::{Crew, Padded};

/// The ties of a full group. Its rows then take a few hundred kilobytes.
const FULL_GROUP: usize = 640;
/// With fewer, a group would leave lanes empty, and would not be worth a task.
const LEAST_GROUP: usize = 96;
/// An island with fewer is solved sooner by one thread.
const LEAST_SHARED: usize = 900;
const PAIRS_IN_A_TASK: usize = 256;

/// A body of a tie: the awake index of one that yields to it, or else the slot of an obstacle.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct End(u32);

impl End {
    const OBSTACLE: u32 = 1 << 31;

    #[inline]
    fn of(slot: Slot, body: &Body, traits: &Traits) -> Self {
        match body.awake_index() {
            Some(place) if traits.is_dynamic() => Self(place as u32),
            _ => Self::obstacle(slot),
        }
    }

    #[inline]
    fn obstacle(slot: Slot) -> Self {
        Self(slot.raw() | Self::OBSTACLE)
    }

    /// The awake index, if it yields.
    #[inline]
    pub fn place(self) -> Option<usize> {
        (self.0 < Self::OBSTACLE).then_some(self.0 as usize)
    }

    #[inline]
    pub fn slot(self, bodies: &Bodies) -> Slot {
        self.place().map_or(Slot::from_raw(self.0 & !Self::OBSTACLE), |place| bodies.awake()[place])
    }
}

/// A manifold or a joint, of which at least one end yields.
#[derive(Clone, Copy, Default)]
pub struct Tie {
    /// A and B, or the body and the base. A joint to the world has its body twice.
    pub ends: [End; 2],
    /// Of the manifold or the joint.
    pub index: u32,
    passes: u16,
    /// A joint's has no points.
    pub form: Form,
}

impl Tie {
    /// The awake index of a body that yields.
    #[inline]
    fn owner(&self) -> usize {
        self.ends[0].0.min(self.ends[1].0) as usize
    }
}

impl Lister for Effort {
    type Item = Tie;

    #[inline(always)]
    fn list(&self, bodies: &Bodies, [a, b]: [Holder; 2], manifolds: &[Manifold], first: u32, list: &mut Vec<Tie>) {
        if a.place.or(b.place).is_some() && !manifolds.is_empty() {
            let side = |slot: Slot| (bodies.traits(slot), &bodies.body(slot).now);
            let passes =
                self.of_contact(manifolds, max(a.inverse_mass, b.inverse_mass), || [side(a.slot), side(b.slot)]);
            let ends = [a.place.map_or(End::obstacle(a.slot), End), b.place.map_or(End::obstacle(b.slot), End)];
            for (manifold, index) in manifolds.iter().zip(first..) {
                list.push(Tie { ends, index, passes: passes as u16, form: manifold.form() });
            }
        }
    }

    #[inline]
    fn place_of(tie: &mut Tie) -> &mut u32 {
        &mut tie.index
    }
}

pub struct Group {
    pub passes: u32,
    /// In [`Ties::sorted`]: the contacts in key order, and then the joints.
    pub ties: Range<usize>,
    /// Whether it is one island that is too large to leave to one thread.
    pub is_shared: bool,
}

/// Of a body, and then of the island that it is the root of.
#[derive(Clone, Copy, Default)]
struct Tally {
    ties: u32,
    passes: u32,
}

#[derive(Default)]
pub struct Ties {
    pub sorted: Vec<Tie>,
    pub groups: Vec<Group>,
    pub contact_count: usize,
    /// The contacts in key order, in parts.
    pub lists: Vec<Padded<Vec<Tie>>>,
    joints: Vec<(u64, u32)>,
    sets: UnionFind,
    /// These two are by awake index.
    tallies: Vec<Tally>,
    group_of: Vec<u32>,
    /// The groups that still take islands.
    open: Vec<usize>,
}

impl Ties {
    /// `listed` is how many of the lists the narrow phase has filled, if it could.
    pub fn gather(&mut self, state: &Stage, listed: Option<usize>, crew: Crew<'_>) {
        let parts = listed.unwrap_or_else(|| self.list_contacts(state, crew));
        self.contact_count = self.lists[..parts].iter().map(|list| list.0.len()).sum();
        self.list_joints(state, parts - 1);
        let lists = &mut self.lists[..parts];
        let total: usize = lists.iter().map(|list| list.0.len()).sum();
        self.groups.clear();
        let Some(passes) = lists.iter().find_map(|list| list.0.first()).map(|tie| tie.passes) else { return };
        let full = match crew.threads() {
            1 => FULL_GROUP,
            threads => (total / (2 * threads)).clamp(LEAST_GROUP, FULL_GROUP),
        };
        if total < full + LEAST_GROUP && lists.iter().all(|list| list.0.iter().all(|tie| tie.passes == passes)) {
            self.keep_order(parts);
            return self.groups.push(Group { passes: passes.into(), ties: 0..total, is_shared: false });
        }
        self.tally_islands(parts, state.bodies.awake().len());
        let shared_from = if crew.threads() > 1 { LEAST_SHARED.max(total / (crew.threads() + 1)) } else { usize::MAX };
        self.form_groups(full, shared_from);
        self.sort(parts, total);
    }

    /// Returns how many lists it filled.
    fn list_contacts(&mut self, state: &Stage, crew: Crew<'_>) -> usize {
        let State { bodies, contacts, settings, .. } = state;
        let (effort, cuts) = (Effort::new(settings), crew.cut(contacts.pairs.len(), PAIRS_IN_A_TASK));
        crew.each(&mut self.lists, cuts.parts, |part, list| {
            list.clear();
            for pair in contacts.pairs[cuts.range(part)].iter().filter(|pair| pair.manifold_count > 0) {
                let ends = [pair.a.slot(), pair.b.slot()].map(|slot| (slot, bodies.body(slot), bodies.traits(slot)));
                effort.list(
                    bodies,
                    Holder::both(ends),
                    &contacts.manifolds[pair.manifolds()],
                    pair.first_manifold,
                    list,
                );
            }
        });
        cuts.parts
    }

    fn list_joints(&mut self, State { bodies, joints, settings, .. }: &Stage, list: usize) {
        let (effort, side) = (Effort::new(settings), |slot: Slot| (bodies.traits(slot), &bodies.body(slot).now));
        joints.list_active(bodies, &mut self.joints);
        self.lists[list].0.extend(self.joints.iter().map(|&(_, index)| {
            let (base, body) = joints[index].slots(bodies);
            let ends = [body, base.unwrap_or(body)].map(|slot| End::of(slot, bodies.body(slot), bodies.traits(slot)));
            Tie {
                ends,
                index,
                passes: effort.of_joint(&joints[index], base.map(side), side(body)) as u16,
                form: Form::default(),
            }
        }));
    }

    /// For when all are in one group.
    fn keep_order(&mut self, parts: usize) {
        if parts == 1 {
            return std::mem::swap(&mut self.sorted, &mut self.lists[0].0);
        }
        self.sorted.clear();
        self.lists[..parts].iter().for_each(|list| self.sorted.extend_from_slice(&list.0));
    }

    /// Leaves each island's tally at its root, and that root in `group_of` for each body.
    fn tally_islands(&mut self, parts: usize, count: usize) {
        self.sets.reset(count);
        self.tallies.clear();
        self.tallies.resize(count, Tally::default());
        for Padded(list) in &self.lists[..parts] {
            for tie in list {
                let tally = &mut self.tallies[tie.owner()];
                (tally.ties, tally.passes) = (tally.ties + 1, tally.passes.max(tie.passes.into()));
                if let (Some(a), Some(b)) = (tie.ends[0].place(), tie.ends[1].place()) {
                    self.sets.join(a, b);
                }
            }
        }
        self.group_of.clear();
        self.group_of.extend_from_slice(self.sets.roots());
        for (place, &root) in self.group_of.iter().enumerate() {
            let (own, island) = (std::mem::take(&mut self.tallies[place]), &mut self.tallies[root as usize]);
            (island.ties, island.passes) = (island.ties + own.ties, island.passes.max(own.passes));
        }
    }

    /// Each group's range is left as long as it will be.
    fn form_groups(&mut self, full: usize, shared_from: usize) {
        self.open.clear();
        // A root comes before the rest of its island.
        for (place, &Tally { ties, passes }) in self.tallies.iter().enumerate() {
            let (root, ties) = (self.group_of[place] as usize, ties as usize);
            if root < place || ties == 0 {
                self.group_of[place] = if root < place { self.group_of[root] } else { NONE };
                continue;
            }
            let open = self.open.iter().copied().find(|&group| ties < full && self.groups[group].passes == passes);
            let group = open.unwrap_or_else(|| {
                self.groups.push(Group { passes, ties: 0..0, is_shared: ties >= shared_from });
                self.open.push(self.groups.len() - 1);
                self.groups.len() - 1
            });
            self.groups[group].ties.end += ties;
            if self.groups[group].ties.end >= full {
                self.open.retain(|&other| other != group);
            }
            self.group_of[place] = group as u32;
        }
    }

    fn sort(&mut self, parts: usize, total: usize) {
        if self.groups.len() == 1 {
            return self.keep_order(parts);
        }
        let mut start = 0;
        for Group { ties, .. } in &mut self.groups {
            (*ties, start) = (start..start, start + ties.end);
        }
        self.sorted.resize(total, Tie::default());
        for Padded(list) in &self.lists[..parts] {
            for tie in list {
                let ties = &mut self.groups[self.group_of[tie.owner()] as usize].ties;
                self.sorted[ties.end] = *tie;
                ties.end += 1;
            }
        }
    }
}
