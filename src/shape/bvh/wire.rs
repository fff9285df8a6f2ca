//! A tree as bytes: each node's children in turn, depth first. So what is read is a tree, whatever the bytes are.

use super::{Aabb, Bvh, LEAF, Links, MAX_DEPTH, NO_CHILD, WIDTH};
use crate::Result;
use crate::transient::Transient;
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
                NO_CHILD => to.put(&UNUSED),
                leaf => to.put(&(leaf - LEAF + FIRST_ITEM)),
            }
        }
    }

    /// Reads a tree that must hold each of `count` items once. `count` is below 2²⁴, as the search needs of nodes.
    pub fn get(from: &mut Reader<'_>, count: usize, bounds_of: impl Fn(usize) -> Aabb) -> Result<Self> {
        let (mut links, mut is_missing) = (Transient(Vec::new()), Transient(vec![true; count]));
        get_node(from, &mut links, 0, &mut is_missing)?;
        require(!is_missing.contains(&true), "a tree lacks an item")?;
        Ok(Self::boxed(&links, bounds_of))
    }
}

/// Reads a node with all below it, and gives its number.
fn get_node(from: &mut Reader<'_>, links: &mut Vec<Links>, depth: usize, is_missing: &mut [bool]) -> Result<u32> {
    let index = links.len();
    require(depth <= MAX_DEPTH && index < is_missing.len(), "a tree is too deep, or has too many nodes")?;
    links.push([NO_CHILD; WIDTH]);
    for slot in 0..WIDTH {
        links[index][slot] = match from.get()? {
            UNUSED => NO_CHILD,
            NODE => get_node(from, links, depth + 1, is_missing)?,
            number => {
                let item = number - FIRST_ITEM;
                let is_new = is_missing.get_mut(item as usize).is_some_and(std::mem::take);
                require(is_new, "a tree has an item twice, or one that is not there")?;
                LEAF | item
            }
        };
    }
    require(links[index] != [NO_CHILD; WIDTH], "a tree has an empty node")?;
    Ok(index as u32)
}
