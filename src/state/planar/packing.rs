//! Manifolds as a snapshot keeps them. They have too few spare cells to be worth packing.

use super::Manifold;
use crate::mirror::Mirror;

/// Those of the awake bodies, and then those of the sleeping islands.
#[derive(Clone, Default)]
pub struct PackedManifolds([Vec<Manifold>; 2]);

impl PackedManifolds {
    pub fn pack(&mut self, lists: [&Vec<Manifold>; 2]) {
        self.0.iter_mut().zip(lists).for_each(|(own, list)| own.mirror(list));
    }

    pub fn unpack(&self, lists: [&mut Vec<Manifold>; 2]) {
        lists.into_iter().zip(&self.0).for_each(|(list, own)| list.mirror(own));
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(Mirror::owned_bytes).sum()
    }
}
