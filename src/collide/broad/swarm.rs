//! A tree that is packed anew for each set of boxes.
//!
//! The boxes are sorted along a Hilbert curve and packed eight to a leaf, and each level is packed in the same way
//! (Kamel and Faloutsos, 1993). A node's children follow from its index, so there are no links.

use std::ops::Range;

use super::curve::{self, Ranked};
use super::math::{Aabb, to_f64};
use super::octet::{Bits, Octet, WIDTH, confined};
use crate::mirror::mirror_struct;

/// Enough levels for any count of entries that a `u32` can hold.
const MAX_LEVELS: usize = 11;

/// A query for each marked entry is quicker than joining the tree with itself, if at most one in this many is marked.
const FEW_MARKED: usize = 8;

/// Whether a node is over any of some leaves.
#[inline(always)]
fn holds_any(level: usize, index: usize, leaves: &Range<usize>) -> bool {
    let bits = level as u32 * WIDTH.ilog2();
    index << bits < leaves.end && (index + 1) << bits > leaves.start
}

/// The boxes of bodies that move. An entry is an index into the boxes that it was built from.
#[derive(Clone, Default)]
pub struct Swarm<const D: usize> {
    /// Each level in turn, from the leaves to the root.
    nodes: Vec<Octet<D>>,
    level_starts: [usize; MAX_LEVELS],
    root_level: usize,
    /// The entry in each slot. Slot `s` is lane `s % 8` of leaf `s / 8`.
    entries: Vec<Ranked>,
    /// The slot of each entry.
    slots: Vec<u32>,
    /// The sum of the leaves' sizes when the entries were last sorted, and how often they have been packed since.
    sorted_size: f64,
    age: u32,
    boxes: Vec<Aabb<D>>,
    spare: Vec<Ranked>,
}

mirror_struct!([const D: usize] Swarm<D> {
    cloned: level_starts, root_level, sorted_size, age;
    mirrored: nodes, entries, slots;
    scratch: boxes, spare;
});

impl<const D: usize> Swarm<D> {
    /// Replaces all the entries. An empty box matches nothing until it grows.
    pub fn rebuild(&mut self, boxes: &[Aabb<D>]) {
        /// The old order is kept until its leaves have grown by this factor, or for this many packings.
        const LOOSE: f64 = 1.12;
        const MOST_AGE: u32 = 32;

        let count = self.entries.len();
        if boxes.len() < count {
            self.entries.retain(|&entry| (entry as u32 as usize) < boxes.len());
        }
        self.entries.extend(count as Ranked..boxes.len() as Ranked);
        self.age += 1;
        if boxes.len() <= WIDTH {
            self.pack(boxes);
        } else if self.age > MOST_AGE || self.pack(boxes) > self.sorted_size * LOOSE {
            self.boxes.clear();
            self.boxes.extend(boxes.iter().map(confined));
            self.sort();
            (self.sorted_size, self.age) = (self.pack(boxes), 0);
        }
    }

    /// Returns the sum of the leaves' sizes.
    fn pack(&mut self, boxes: &[Aabb<D>]) -> f64 {
        self.pack_leaves(boxes);
        self.pack_branches();
        let size = |node: &Octet<D>, lane: usize| {
            let Aabb { min, max } = node.get(lane);
            (0..D).map(|axis| to_f64(max[axis]) - to_f64(min[axis])).filter(|&width| width > 0.0).sum::<f64>()
        };
        let above =
            self.nodes[self.entries.len().div_ceil(WIDTH)..].iter().take(self.entries.len().div_ceil(WIDTH * WIDTH));
        above.map(|node| (0..WIDTH).map(|lane| size(node, lane)).sum::<f64>()).sum()
    }

    fn sort(&mut self) {
        self.entries.clear();
        self.entries.extend(0..self.boxes.len() as Ranked);
        let mut filled = 0;
        for (entry, bounds) in self.boxes.iter().enumerate() {
            if bounds.min[0] <= bounds.max[0] {
                self.entries[entry] = self.entries[filled];
                self.entries[filled] = entry as Ranked;
                filled += 1;
            }
        }
        self.spare.resize(self.boxes.len(), 0);
        if filled > WIDTH {
            curve::sort(&self.boxes, &mut self.entries[..filled], &mut self.spare[..filled]);
        }
    }

    fn pack_leaves(&mut self, boxes: &[Aabb<D>]) {
        self.slots.resize(self.entries.len(), 0);
        self.nodes.clear();
        self.nodes.resize(self.entries.len().div_ceil(WIDTH), Octet::EMPTY);
        for (leaf, (node, entries)) in self.nodes.iter_mut().zip(self.entries.chunks(WIDTH)).enumerate() {
            for (lane, &entry) in entries.iter().enumerate() {
                let entry = entry as u32 as usize;
                node.set(lane % WIDTH, &confined(&boxes[entry]));
                self.slots[entry] = (leaf * WIDTH + lane) as u32;
            }
        }
    }

    fn pack_branches(&mut self) {
        self.root_level = 0;
        while self.nodes.len() - self.level_starts[self.root_level] > 1 {
            let (start, end) = (self.level_starts[self.root_level], self.nodes.len());
            self.nodes.resize(end + (end - start).div_ceil(WIDTH), Octet::EMPTY);
            for child in 0..end - start {
                let bounds = self.nodes[start + child].bounds();
                self.nodes[end + child / WIDTH].set(child % WIDTH, &bounds);
            }
            self.root_level += 1;
            self.level_starts[self.root_level] = end;
        }
    }

    /// `None` if there are no entries.
    #[inline]
    pub(super) fn root_level(&self) -> Option<usize> {
        (!self.nodes.is_empty()).then_some(self.root_level)
    }

    #[inline(always)]
    pub(super) fn node(&self, level: usize, index: usize) -> &Octet<D> {
        &self.nodes[self.level_starts[level] + index]
    }

    #[inline(always)]
    pub(super) fn entry(&self, slot: usize) -> u32 {
        self.entries[slot] as u32
    }

    /// Makes the entry's box its union with `bounds`.
    pub fn grow(&mut self, entry: u32, bounds: &Aabb<D>) {
        let (bounds, mut slot) = (confined(bounds), self.slots[entry as usize] as usize);
        for start in &self.level_starts[..=self.root_level] {
            let node = &mut self.nodes[start + slot / WIDTH];
            node.set(slot % WIDTH, &node.get(slot % WIDTH).union(&bounds));
            slot /= WIDTH;
        }
    }

    /// Each entry whose box overlaps `bounds`.
    #[inline]
    pub fn visit(&self, bounds: &Aabb<D>, mut each: impl FnMut(u32)) {
        if !self.nodes.is_empty() {
            self.visit_below(self.root_level, 0, &confined(bounds), &mut each);
        }
    }

    fn visit_below(&self, level: usize, index: usize, bounds: &Aabb<D>, each: &mut impl FnMut(u32)) {
        for lane in self.node(level, index).overlapping(bounds) {
            match level {
                0 => each(self.entry(index * WIDTH + lane)),
                _ => self.visit_below(level - 1, index * WIDTH + lane, bounds, each),
            }
        }
    }

    /// Each overlapping pair of which at least one is marked, once, with the lower entry first. `marked` has a flag
    /// for each entry. Each pair is in one `share`: the first of two numbers, out of the second.
    pub fn pairs(&self, marked: &[bool], share: [usize; 2], mut each: impl FnMut(u32, u32)) {
        let marked = &marked[..self.entries.len()];
        let part = |count: usize| count * share[0] / share[1]..count * (share[0] + 1) / share[1];
        let count = marked.iter().filter(|&&marked| marked).count();
        if count * FEW_MARKED > marked.len() {
            self.pairs_within(self.root_level, 0, &part(self.entries.len().div_ceil(WIDTH)), &mut |a, b| {
                if marked[a as usize] | marked[b as usize] {
                    each(a.min(b), a.max(b));
                }
            });
            return;
        }
        for entry in part(marked.len()).map(|entry| entry as u32).filter(|&entry| marked[entry as usize]) {
            let slot = self.slots[entry as usize] as usize;
            self.visit_below(self.root_level, 0, &self.nodes[slot / WIDTH].get(slot % WIDTH), &mut |other| {
                if entry < other || !marked[other as usize] {
                    each(entry.min(other), entry.max(other));
                }
            });
        }
    }

    /// The pairs with both entries under one node, and the first in one of `leaves`.
    fn pairs_within(&self, level: usize, index: usize, leaves: &Range<usize>, each: &mut impl FnMut(u32, u32)) {
        /// Of an 8 × 8 table of bits, those above the diagonal.
        const UPPER_TRIANGLE: u64 = 0x0080_C0E0_F0F8_FCFE;

        if !holds_any(level, index, leaves) {
            return;
        }
        let node = self.node(level, index);
        let table = (0..WIDTH - 1).fold(0, |table, lane| table | node.overlapping(&node.get(lane)).0 << (lane * WIDTH));
        self.follow(level, [index, index], table & UPPER_TRIANGLE, leaves, each);
        if level > 0 {
            let below = self.level_starts[level] - self.level_starts[level - 1];
            for child in index * WIDTH..below.min((index + 1) * WIDTH) {
                self.pairs_within(level - 1, child, leaves, each);
            }
        }
    }

    /// The pairs under each two lanes that `table` joins: its row is a lane of node `a`, and its column one of `b`.
    fn follow(
        &self,
        level: usize,
        [a, b]: [usize; 2],
        table: u64,
        leaves: &Range<usize>,
        each: &mut impl FnMut(u32, u32),
    ) {
        for bit in Bits(table) {
            let (left, right) = (a * WIDTH + bit / WIDTH, b * WIDTH + bit % WIDTH);
            if level == 0 {
                each(self.entry(left), self.entry(right));
                continue;
            }
            if !holds_any(level - 1, left, leaves) {
                continue;
            }
            let (rows, columns) = (self.node(level - 1, left), self.node(level - 1, right));
            let near = rows.overlapping(&self.node(level, b).get(bit % WIDTH));
            let table =
                near.fold(0, |table, row| table | columns.overlapping(&rows.get(row % WIDTH)).0 << (row * WIDTH));
            if table != 0 {
                self.follow(level - 1, [left, right], table, leaves, each);
            }
        }
    }
}

#[cfg(test)]
impl<const D: usize> Swarm<D> {
    /// The number of nodes below the root that `bounds` reaches.
    pub fn nodes_reached(&self, bounds: &Aabb<D>) -> usize {
        self.nodes[self.level_starts[1]..].iter().map(|node| node.overlapping(bounds).count()).sum()
    }
}
