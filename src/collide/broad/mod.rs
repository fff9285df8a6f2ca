//! The broad phase: which boxes overlap, in two dimensions or three.
//!
//! Both structures are trees with eight children to a node, whose boxes are tested at once. A [`Tree`] is edited in
//! place, and suits bodies that stay where they are. A [`Swarm`] is built anew from bodies that move.

mod curve;
mod nearest;
mod octet;
mod swarm;
#[cfg(test)]
mod tests;
mod tree;

use super::math;

pub use swarm::Swarm;
pub use tree::Tree;
