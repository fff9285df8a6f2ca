//! A tree that is edited in place.
//!
//! It is an R-tree (Guttman, 1984): a full node splits in two, and one that falls below three children hands them
//! back, so every leaf is at the same depth whatever the order of the edits. Boxes of very different sizes go under
//! different roots, because a floor would otherwise stretch every node above it over the whole level.

use std::array::from_fn;

use super::math::tolerance::SIZE_CLASSES;
use super::math::{Aabb, HUGE, Real, ZERO, max, real};
use super::octet::{Octet, WIDTH, confined};
use crate::mirror::mirror_struct;

const NONE: u32 = u32::MAX;
/// The fewest children of a node that is not a root.
const MIN_CHILDREN: usize = 3;

/// A box, and the leaf or node that it bounds.
type Child<const D: usize> = (Aabb<D>, u32);

#[derive(Clone, Copy)]
pub(super) struct Node<const D: usize> {
    pub(super) boxes: Octet<D>,
    /// Leaves at height 0, and nodes above that.
    pub(super) children: [u32; WIDTH],
    parent: u32,
    count: usize,
    pub(super) height: u8,
    class: u8,
}

impl<const D: usize> Node<D> {
    fn child(&self, lane: usize) -> Child<D> {
        (self.boxes.get(lane), self.children[lane])
    }

    fn lane_of(&self, child: u32) -> usize {
        self.children[..self.count].iter().position(|&c| c == child).expect("a node lists its children")
    }
}

#[derive(Clone, Copy)]
pub(super) struct Leaf {
    pub(super) item: u32,
    parent: u32,
}

/// The boxes of bodies that stay where they are.
#[derive(Clone)]
pub struct Tree<const D: usize> {
    /// The root of each size class, and its box.
    pub(super) roots: [u32; WIDTH],
    pub(super) root_boxes: Octet<D>,
    pub(super) nodes: Pool<Node<D>>,
    pub(super) leaves: Pool<Leaf>,
}

mirror_struct!([const D: usize] Tree<D> { cloned: roots, root_boxes; mirrored: nodes, leaves; });

impl<const D: usize> Default for Tree<D> {
    fn default() -> Self {
        Self { roots: [NONE; WIDTH], root_boxes: Octet::EMPTY, nodes: Pool::EMPTY, leaves: Pool::EMPTY }
    }
}

impl<const D: usize> Tree<D> {
    /// Adds an item, and gives the leaf by which to remove it.
    pub fn insert(&mut self, item: u32, bounds: Aabb<D>) -> u32 {
        let bounds = confined(&bounds);
        let class = SIZE_CLASSES.iter().filter(|&&limit| size(&bounds) > limit).count() as u8;
        if self.roots[usize::from(class)] == NONE {
            self.roots[usize::from(class)] = self.new_node(0, class);
        }
        let leaf = self.leaves.add(Leaf { item, parent: NONE });
        self.place((bounds, leaf), 0, class);
        leaf
    }

    /// Removes a leaf that is in the tree.
    pub fn remove(&mut self, leaf: u32) {
        self.detach(leaf, self.leaves[leaf].parent);
        self.leaves.free.push(leaf);
        // Every body passes through a tree as it is made, and snapshots should not go on copying the empty nodes.
        if self.is_empty() {
            (self.roots, self.root_boxes) = ([NONE; WIDTH], Octet::EMPTY);
            self.nodes.clear();
            self.leaves.clear();
        }
    }

    pub fn is_empty(&self) -> bool {
        self.leaves.free.len() == self.leaves.slots.len()
    }

    /// Each item whose box overlaps `bounds`.
    #[inline]
    pub fn visit(&self, bounds: &Aabb<D>, mut each: impl FnMut(u32)) {
        self.any(bounds, |item| {
            each(item);
            false
        });
    }

    /// Whether any item whose box overlaps `bounds` passes `test`. It stops at the first.
    #[inline]
    pub fn any(&self, bounds: &Aabb<D>, mut test: impl FnMut(u32) -> bool) -> bool {
        let bounds = confined(bounds);
        self.root_boxes.overlapping(&bounds).any(|class| self.any_below(self.roots[class % WIDTH], &bounds, &mut test))
    }

    fn any_below(&self, node: u32, bounds: &Aabb<D>, test: &mut impl FnMut(u32) -> bool) -> bool {
        let node = &self.nodes[node];
        let mut children = node.boxes.overlapping(bounds).map(|lane| node.children[lane % WIDTH]);
        match node.height {
            0 => children.any(|leaf| test(self.leaves[leaf].item)),
            _ => children.any(|child| self.any_below(child, bounds, test)),
        }
    }

    fn new_node(&mut self, height: u8, class: u8) -> u32 {
        self.nodes.add(Node { boxes: Octet::EMPTY, children: [NONE; WIDTH], parent: NONE, count: 0, height, class })
    }

    /// Puts `child` in the node at `height` that suits it best.
    fn place(&mut self, child: Child<D>, height: u8, class: u8) {
        let mut at = self.roots[usize::from(class)];
        while self.nodes[at].height > height {
            at = self.nodes[at].children[best_lane(&self.nodes[at], &child.0)];
        }
        self.attach(child, at);
    }

    /// Adds `child` to a node, which splits if it is full.
    fn attach(&mut self, child: Child<D>, at: u32) {
        let Node { count, height, class, parent, .. } = self.nodes[at];
        if count < WIDTH {
            self.append(child, at);
            return self.refit(at);
        }
        let mut children = from_fn(|lane| if lane < WIDTH { self.nodes[at].child(lane) } else { child });
        let (kept, sibling) = (best_split(&mut children), self.new_node(height, class));
        (self.nodes[at].boxes, self.nodes[at].count) = (Octet::EMPTY, 0);
        for (rank, child) in children.into_iter().enumerate() {
            self.append(child, if rank < kept { at } else { sibling });
        }
        if parent == NONE {
            let root = self.new_node(height + 1, class);
            self.roots[usize::from(class)] = root;
            self.append((Aabb::EMPTY, at), root);
        }
        self.refit(at);
        self.attach((self.nodes[sibling].boxes.bounds(), sibling), self.nodes[at].parent);
    }

    fn append(&mut self, (bounds, child): Child<D>, at: u32) {
        let node = &mut self.nodes[at];
        node.boxes.set(node.count, &bounds);
        node.children[node.count] = child;
        node.count += 1;
        match node.height {
            0 => self.leaves[child].parent = at,
            _ => self.nodes[child].parent = at,
        }
    }

    /// Takes `child` out of a node, which is dissolved if too few are left.
    fn detach(&mut self, child: u32, at: u32) {
        let node = &mut self.nodes[at];
        let (lane, last) = (node.lane_of(child), node.count - 1);
        node.boxes.set(lane, &node.boxes.get(last));
        node.boxes.set(last, &Aabb::EMPTY);
        (node.children[lane], node.count) = (node.children[last], last);

        let node = *node;
        if node.parent != NONE && node.count < MIN_CHILDREN {
            self.detach(at, node.parent);
            self.nodes.free.push(at);
            (0..node.count).for_each(|lane| self.place(node.child(lane), node.height, node.class));
        } else if node.parent == NONE && node.height > 0 && node.count == 1 {
            self.nodes.free.push(at);
            self.roots[usize::from(node.class)] = node.children[0];
            self.nodes[node.children[0]].parent = NONE;
            self.refit(node.children[0]);
        } else {
            self.refit(at);
        }
    }

    /// Makes the boxes above a node tight again.
    fn refit(&mut self, mut at: u32) {
        loop {
            let node = &self.nodes[at];
            let (bounds, above) = (node.boxes.bounds(), node.parent);
            if above == NONE {
                return self.root_boxes.set(node.class.into(), &bounds);
            }
            let parent = &mut self.nodes[above];
            let lane = parent.lane_of(at);
            if parent.boxes.get(lane) == bounds {
                return;
            }
            parent.boxes.set(lane, &bounds);
            at = above;
        }
    }
}

/// The sum of the sides. Unlike a volume, it tells flat boxes apart and stays in range in fixed point.
#[inline]
fn size<const D: usize>(bounds: &Aabb<D>) -> Real {
    (0..D).fold(ZERO, |sum, i| sum + max(bounds.max[i], bounds.min[i]) - bounds.min[i])
}

/// The child that grows least by taking in `bounds`, with a lean towards small ones.
fn best_lane<const D: usize>(node: &Node<D>, bounds: &Aabb<D>) -> usize {
    const SIZE_FORGIVEN: Real = real(0.875);
    let costs =
        (0..node.count).map(|lane| node.boxes.get(lane)).map(|b| size(&b.union(bounds)) - size(&b) * SIZE_FORGIVEN);
    costs.enumerate().fold((0, HUGE), |best, next| if next.1 < best.1 { next } else { best }).0
}

/// Orders `children` along the axis on which they make the two smallest groups, and gives the size of the first.
fn best_split<const D: usize>(children: &mut [Child<D>; WIDTH + 1]) -> usize {
    const SHARE: Real = real(0.5);
    let half_size = |group: &[Child<D>]| size(&group.iter().fold(Aabb::EMPTY, |all, c| all.union(&c.0))) * SHARE;
    let (mut sorted, mut best, mut least) = (*children, MIN_CHILDREN, HUGE);
    for axis in 0..D {
        let twice_center = |child: &Child<D>| child.0.min[axis] + child.0.max[axis];
        sorted.sort_unstable_by(|a, b| twice_center(a).total_cmp(&twice_center(b)));
        // The even cuts come first, to win ties.
        for cut in [5, 4, 6, MIN_CHILDREN] {
            let cost = half_size(&sorted[..cut]) + half_size(&sorted[cut..]);
            if cost < least {
                (*children, best, least) = (sorted, cut, cost);
            }
        }
    }
    best
}

/// Values that keep their indices, and whose slots are used again.
#[derive(Clone)]
pub(super) struct Pool<T> {
    slots: Vec<T>,
    free: Vec<u32>,
}

mirror_struct!([T: Copy] Pool<T> { mirrored: slots, free; });

impl<T> Pool<T> {
    const EMPTY: Self = Self { slots: Vec::new(), free: Vec::new() };

    fn clear(&mut self) {
        self.slots.clear();
        self.free.clear();
    }

    fn add(&mut self, value: T) -> u32 {
        if let Some(index) = self.free.pop() {
            self[index] = value;
            return index;
        }
        self.slots.push(value);
        self.slots.len() as u32 - 1
    }
}

impl<T> std::ops::Index<u32> for Pool<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        &self.slots[index as usize]
    }
}

impl<T> std::ops::IndexMut<u32> for Pool<T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        &mut self.slots[index as usize]
    }
}

#[cfg(test)]
impl<const D: usize> Tree<D> {
    /// Checks the links, the counts and that each box is tight, and gives the number of nodes that `bounds` reaches.
    pub fn audit(&self, bounds: &Aabb<D>) -> usize {
        let roots = (0..WIDTH).map(|class| (self.root_boxes.get(class), self.roots[class]));
        roots.filter(|root| root.1 != NONE).map(|root| self.audit_below(root, NONE, bounds)).sum()
    }

    fn audit_below(&self, (own, at): Child<D>, parent: u32, bounds: &Aabb<D>) -> usize {
        let node = &self.nodes[at];
        assert_eq!((node.parent, node.boxes.bounds()), (parent, own));
        assert!(parent == NONE || node.count >= MIN_CHILDREN && self.nodes[parent].height == node.height + 1);
        let below = (0..node.count).filter(|_| node.height > 0).map(|i| self.audit_below(node.child(i), at, bounds));
        usize::from(own.overlaps(bounds)) + below.sum::<usize>()
    }
}
