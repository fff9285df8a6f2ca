//! A tree as bytes: each node's children in turn, depth first. So what is read is a tree, whatever the bytes are.

use super::{Aabb, Bvh, LEAF, MAX_DEPTH, Node, WIDTH};
use crate::Result;
use crate::wire::{Reader, Writer, require};

const UNUSED: u32 = 0;
const NODE: u32 = 1;
const FIRST_ITEM: u32 = 2;

impl Bvh {
    pub fn put(&self, to: &mut Writer) {
        self.put_below(0, to);
    }

    fn put_below(&self, index: u32, to: &mut Writer) {
        for child in self.nodes[index as usize].children {
            match child {
                ..LEAF => {
                    to.put(&NODE);
                    self.put_below(child, to);
                }
                u32::MAX => to.put(&UNUSED),
                leaf => to.put(&(leaf - LEAF + FIRST_ITEM)),
            }
        }
    }

    /// Reads a tree that must hold each of `count` items once. `count` is below 2²⁴, as the search needs of nodes.
    pub fn get(from: &mut Reader<'_>, count: usize, bounds_of: impl Fn(usize) -> Aabb) -> Result<Self> {
        let (mut bvh, mut is_missing) = (Self { nodes: Vec::new() }, vec![true; count]);
        bvh.get_below(from, 0, &mut is_missing, &bounds_of)?;
        require(!is_missing.contains(&true), "a tree lacks an item")?;
        bvh.nodes.shrink_to_fit();
        Ok(bvh)
    }

    fn get_below(
        &mut self,
        from: &mut Reader<'_>,
        depth: usize,
        is_missing: &mut [bool],
        bounds_of: &impl Fn(usize) -> Aabb,
    ) -> Result<Aabb> {
        let (index, mut all) = (self.nodes.len(), Aabb::EMPTY);
        require(depth <= MAX_DEPTH && index < is_missing.len(), "a tree is too deep, or has too many nodes")?;
        self.nodes.push(Node::EMPTY);
        for slot in 0..WIDTH {
            let (child, bounds) = match from.get()? {
                UNUSED => continue,
                NODE => (self.nodes.len() as u32, self.get_below(from, depth + 1, is_missing, bounds_of)?),
                number => {
                    let item = number - FIRST_ITEM;
                    let is_new = is_missing.get_mut(item as usize).is_some_and(std::mem::take);
                    require(is_new, "a tree has an item twice, or one that is not there")?;
                    (LEAF | item, bounds_of(item as usize))
                }
            };
            self.nodes[index].set(slot, &bounds, child);
            all = all.union(&bounds);
        }
        require(all != Aabb::EMPTY, "a tree has an empty node")?;
        Ok(all)
    }
}
