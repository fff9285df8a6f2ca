//! Keys from the scene tree.

use godot::prelude::*;

use super::CaromBody;
use super::dimension::is_apart;
use super::physics::extras::key_of_name;

/// A node and all below it, in tree order. A viewport with a world of its own is left out.
pub fn descendants(root: &Gd<Node>) -> Vec<Gd<Node>> {
    let (mut found, mut waiting) = (Vec::new(), vec![root.clone()]);
    while let Some(node) = waiting.pop() {
        let children: Vec<_> = node.get_children().iter_shared().filter(|child| !is_apart(child)).collect();
        waiting.extend(children.into_iter().rev());
        found.push(node);
    }
    found
}

/// The key of a node's `CaromBody`, or else that of its path from `root`.
pub fn key_in(root: &Gd<Node>, node: &Gd<Node>) -> u64 {
    let chosen = CaromBody::under(node).and_then(|own| own.bind().chosen_key());
    chosen.unwrap_or_else(|| key_of_name(&root.get_path_to(node).to_string()))
}
