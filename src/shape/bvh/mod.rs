//! A wide bounding-volume hierarchy over a mesh's triangles, a chain's segments or a compound's children.
//!
//! A node holds the boxes of its children axis by axis, so that one pass without branches tests them all. A child is
//! another node or a single triangle, so a query needs no test of its own at the leaves. Splits follow the binned
//! surface-area heuristic (Wald, 2007).

mod wire;

use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};

use super::content::Digest;
use super::math::widths::overlapping_lanes;
use super::math::{Aabb, DIMENSIONS, Guide, HUGE, ONE, Real, Vector, from_int, largest, to_int};
use super::{least_binned_spread, surface_of};

const WIDTH: usize = 8;
const BINS: usize = 16;
/// Deeper nodes are split evenly, so that a skewed mesh cannot make a deep tree.
const MAX_HEURISTIC_DEPTH: usize = 10;
/// Even splits share out the largest mesh, with all its cut pieces, in 8 more levels.
const MAX_DEPTH: usize = MAX_HEURISTIC_DEPTH + 8;
/// Marks a child that is a triangle.
const LEAF: u32 = 1 << 31;

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Node {
    min: [[Real; WIDTH]; DIMENSIONS],
    max: [[Real; WIDTH]; DIMENSIONS],
    children: [u32; WIDTH],
}

impl Node {
    /// An unused child is marked as a leaf with no triangle, and has a box that overlaps nothing.
    const EMPTY: Self = Self {
        min: [[<Aabb>::EMPTY.min[0]; WIDTH]; DIMENSIONS],
        max: [[<Aabb>::EMPTY.max[0]; WIDTH]; DIMENSIONS],
        children: [u32::MAX; WIDTH],
    };

    fn set(&mut self, slot: usize, bounds: &Aabb, child: u32) {
        for axis in 0..DIMENSIONS {
            (self.min[axis][slot], self.max[axis][slot]) = (bounds.min[axis], bounds.max[axis]);
        }
        self.children[slot] = child;
    }

    /// A bit for each child whose box overlaps `bounds`.
    #[inline(always)]
    fn overlapping(&self, bounds: &Aabb) -> u32 {
        overlapping_lanes(&self.min, &self.max, &bounds.min, &bounds.max)
    }
}

pub struct Bvh {
    /// The root is first.
    nodes: Vec<Node>,
}

#[derive(Clone, Copy)]
struct Item {
    bounds: Aabb,
    triangle: u32,
}

impl Item {
    /// Twice the coordinate of the middle.
    #[inline]
    fn middle(&self, axis: usize) -> Real {
        self.bounds.min[axis] + self.bounds.max[axis]
    }
}

impl Bvh {
    /// From the box of each triangle.
    pub fn new(boxes: impl Iterator<Item = Aabb>) -> Self {
        let mut items: Vec<Item> = boxes.zip(0..).map(|(bounds, triangle)| Item { bounds, triangle }).collect();
        let mut bvh = Self { nodes: Vec::new() };
        bvh.build(&mut items, 0);
        bvh.nodes.shrink_to_fit();
        bvh
    }

    /// Calls `each` for the triangles whose boxes overlap `bounds`, until it breaks.
    #[inline]
    pub fn search(&self, bounds: &Aabb, mut each: impl FnMut(u32) -> ControlFlow<()>) -> ControlFlow<()> {
        // For each level above, the node and its children that are still to be seen, packed in one word.
        let (mut above, mut depth) = ([0u32; MAX_DEPTH], 0);
        let mut index = 0;
        let mut left = self.nodes[0].overlapping(bounds);
        loop {
            if left == 0 {
                if depth == 0 {
                    return ControlFlow::Continue(());
                }
                depth -= 1;
                (index, left) = (above[depth] >> WIDTH, above[depth] & ((1 << WIDTH) - 1));
            }
            let child = self.nodes[index as usize].children[left.trailing_zeros() as usize % WIDTH];
            left &= left - 1;
            if child < LEAF {
                above[depth] = index << WIDTH | left;
                depth += usize::from(left != 0);
                (index, left) = (child, self.nodes[child as usize].overlapping(bounds));
            } else if child != u32::MAX {
                each(child - LEAF)?;
            }
        }
    }

    /// Calls `each` for the items whose boxes are within `limit`, which it may lower, roughly nearest first.
    #[inline]
    pub fn search_nearest(&self, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(u32, &mut Real)) {
        self.search_below(0, guide, limit, each);
    }

    fn search_below(&self, index: u32, guide: &impl Guide, limit: &mut Real, each: &mut impl FnMut(u32, &mut Real)) {
        let node = &self.nodes[index as usize];
        let mut slots = guide.queue(&node.min, &node.max, *limit);
        while let Some(slot) = slots.take(*limit) {
            match node.children[slot] {
                child @ ..LEAF => self.search_below(child, guide, limit, each),
                u32::MAX => {}
                leaf => each(leaf - LEAF, limit),
            }
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.list(&self.nodes, |digest, node| node.children.iter().for_each(|&child| digest.word(child)));
    }

    /// Adds a node over `items`, and gives its box.
    fn build(&mut self, items: &mut [Item], depth: usize) -> Aabb {
        let index = self.nodes.len();
        self.nodes.push(Node::EMPTY);
        let mut all = Aabb::EMPTY;
        for (slot, group) in divide(items, depth).into_iter().filter(|group| !group.is_empty()).enumerate() {
            let (child, bounds) = match &mut items[group] {
                [item] => (LEAF | item.triangle, item.bounds),
                group => (self.nodes.len() as u32, self.build(group, depth + 1)),
            };
            self.nodes[index].set(slot, &bounds, child);
            all = all.union(&bounds);
        }
        all
    }
}

/// Shares `items` out among a node's children, by splitting the most numerous group again and again.
fn divide(items: &mut [Item], depth: usize) -> [Range<usize>; WIDTH] {
    let count = items.len();
    if count <= WIDTH {
        return std::array::from_fn(|slot| slot..count.min(slot + 1));
    }
    let mut groups: [Range<usize>; WIDTH] = std::array::from_fn(|slot| 0..if slot == 0 { count } else { 0 });
    for used in 1..WIDTH {
        let fullest = (0..used).max_by_key(|&slot| groups[slot].len()).unwrap_or(0);
        let group = groups[fullest].clone();
        if group.len() <= WIDTH {
            break;
        }
        let middle = group.start + split(&mut items[group.clone()], depth < MAX_HEURISTIC_DEPTH);
        (groups[fullest], groups[used]) = (group.start..middle, middle..group.end);
    }
    groups
}

/// Reorders `items` into two groups across their longest axis, and gives the size of the first.
fn split(items: &mut [Item], by_area: bool) -> usize {
    let (mut all, mut middles) = (Aabb::EMPTY, Aabb::EMPTY);
    for item in items.iter() {
        let middle = std::array::from_fn(|axis| item.middle(axis));
        (all, middles) = (all.union(&item.bounds), middles.union(&Aabb { min: middle, max: middle }));
    }
    let spread = Vector::from_array(middles.max) - Vector::from_array(middles.min);
    let axis = (0..DIMENSIONS).find(|&axis| spread[axis] == largest(spread)).unwrap_or(0);
    if !by_area || spread[axis] < least_binned_spread(&all) {
        // A stable sort gives the same order on every target.
        items.sort_by(|a, b| a.middle(axis).partial_cmp(&b.middle(axis)).unwrap_or(Ordering::Equal));
        return items.len() / 2;
    }
    let bins_per_metre = from_int(BINS as i32) / spread[axis];
    let bin_of =
        |item: &Item| (to_int((item.middle(axis) - middles.min[axis]) * bins_per_metre) as usize).min(BINS - 1);
    let mut bins = [(Aabb::EMPTY, 0); BINS];
    for item in items.iter() {
        let (bounds, count) = &mut bins[bin_of(item)];
        (*bounds, *count) = (bounds.union(&item.bounds), *count + 1);
    }
    let boundary = cheapest_boundary(&bins, ONE / largest(all.half_extents()));
    let mut first = 0;
    for index in 0..items.len() {
        let is_first = bin_of(&items[index]) < boundary;
        items.swap(first, index);
        first += usize::from(is_first);
    }
    first
}

/// How many bins go in the first group, for the least sum of area times count. The first and last bins are not
/// empty. `scale` brings lengths to at most 1, so that the costs stay in range.
fn cheapest_boundary(bins: &[(Aabb, usize); BINS], scale: Real) -> usize {
    let take_in = |group: &mut (Aabb, usize), bin: usize| {
        *group = (group.0.union(&bins[bin].0), group.1 + bins[bin].1);
        let half = group.0.half_extents() * scale;
        // Counting whole nodes favours groups that fill theirs.
        surface_of(half) * from_int(group.1.div_ceil(WIDTH) as i32)
    };
    let (mut first, mut second) = ((Aabb::EMPTY, 0), (Aabb::EMPTY, 0));
    let first_costs: [Real; BINS - 1] = std::array::from_fn(|bin| take_in(&mut first, bin));
    let (mut best, mut least) = (1, HUGE);
    for boundary in (1..BINS).rev() {
        let cost = first_costs[boundary - 1] + take_in(&mut second, boundary);
        if cost < least {
            (best, least) = (boundary, cost);
        }
    }
    best
}
