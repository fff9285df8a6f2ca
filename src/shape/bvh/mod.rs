//! A wide bounding-volume hierarchy over a mesh's triangles, a chain's segments or a compound's children.
//!
//! A node holds the boxes of its children axis by axis, so that one pass without branches tests them all. A child is
//! another node or a single triangle, so a query needs no test of its own at the leaves.

mod build;
mod wire;

use std::array::from_fn;
use std::ops::ControlFlow;

use super::content::Digest;
use super::math::widths::overlapping_lanes;
use super::math::{Aabb, DIMENSIONS, Guide, Real};

const WIDTH: usize = 8;
/// Deeper nodes are split evenly, so that a skewed mesh cannot make a deep tree.
const MAX_HEURISTIC_DEPTH: usize = 10;
/// Even splits share out the largest mesh, with all its cut pieces, in 8 more levels.
const MAX_DEPTH: usize = MAX_HEURISTIC_DEPTH + 8;
/// Marks a child that is a triangle.
const LEAF: u32 = 1 << 31;
/// An unused child is marked as a leaf with no triangle.
const NO_CHILD: u32 = u32::MAX;

/// The children of a node.
type Links = [u32; WIDTH];

#[derive(Clone, Copy)]
#[repr(C, align(32))]
struct Node {
    min: [[Real; WIDTH]; DIMENSIONS],
    max: [[Real; WIDTH]; DIMENSIONS],
    children: Links,
}

impl Node {
    /// An unused child has a box that overlaps nothing.
    const EMPTY: Self = Self {
        min: [[<Aabb>::EMPTY.min[0]; WIDTH]; DIMENSIONS],
        max: [[<Aabb>::EMPTY.max[0]; WIDTH]; DIMENSIONS],
        children: [NO_CHILD; WIDTH],
    };

    fn set(&mut self, slot: usize, bounds: &Aabb, child: u32) {
        for axis in 0..DIMENSIONS {
            (self.min[axis][slot], self.max[axis][slot]) = (bounds.min[axis], bounds.max[axis]);
        }
        self.children[slot] = child;
    }

    /// The box around all its children.
    fn bounds(&self) -> Aabb {
        let of =
            |slot: usize| Aabb { min: from_fn(|axis| self.min[axis][slot]), max: from_fn(|axis| self.max[axis][slot]) };
        (0..WIDTH).fold(Aabb::EMPTY, |all, slot| all.union(&of(slot)))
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

impl Bvh {
    /// Over `count` triangles, from the box of each.
    pub fn new(count: usize, bounds_of: impl Fn(usize) -> Aabb) -> Self {
        Self::boxed(&build::links_over((0..count).map(&bounds_of)), bounds_of)
    }

    /// Gives boxes to a tree in which each node comes before its children. They come last because they are most of
    /// its size, and an array that is aligned like a node is copied whenever it grows.
    fn boxed(links: &[Links], bounds_of: impl Fn(usize) -> Aabb) -> Self {
        let mut nodes = vec![Node::EMPTY; links.len()];
        for (index, children) in links.iter().enumerate().rev() {
            for (slot, &child) in children.iter().enumerate().filter(|(_, child)| **child != NO_CHILD) {
                let bounds = match child {
                    ..LEAF => nodes[child as usize].bounds(),
                    leaf => bounds_of((leaf - LEAF) as usize),
                };
                nodes[index].set(slot, &bounds, child);
            }
        }
        Self { nodes }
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
            } else if child != NO_CHILD {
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
                NO_CHILD => {}
                leaf => each(leaf - LEAF, limit),
            }
        }
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.list(&self.nodes, |digest, node| node.children.iter().for_each(|&child| digest.word(child)));
    }
}
