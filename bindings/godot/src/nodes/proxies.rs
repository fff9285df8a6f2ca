//! Kinematic bodies that follow another engine's.

use std::collections::{BTreeMap, BTreeSet};

use godot::classes::CollisionObject3D;
use godot::classes::physics_server_3d::BodyMode;
use godot::prelude::*;

use super::copies::{Part, Shapes, Traits, new_body};
use crate::report::Result;
use crate::spatial::extras::{instance_of, key_in, run};
use crate::spatial::physics::Physics;
use crate::spatial::physics::extras::Instance;

struct Proxy {
    body: Rid,
    shapes: Shapes,
    copied: Option<(Traits, Vec<Part>)>,
}

#[derive(Default)]
pub struct Proxies {
    by_node: BTreeMap<Instance, Proxy>,
    /// Of those that have been removed, and that a restore may bring back.
    former_keys: BTreeSet<u64>,
}

impl Proxies {
    /// Makes one for each node and no other, and sends it to its node over the next step, or `at_once`.
    pub fn follow(&mut self, space: Rid, root: &Gd<Node>, nodes: &[Gd<CollisionObject3D>], at_once: bool) {
        let wanted: BTreeSet<Instance> = nodes.iter().map(instance_of).collect();
        self.retain(|node| wanted.contains(&node));
        for node in nodes {
            let (instance, transform) = (instance_of(node), node.get_global_transform());
            let copy = (Traits::of(&node.clone().upcast()), Part::all_of(node));
            let key = (!self.by_node.contains_key(&instance)).then(|| key_in(root, &node.clone().upcast()));
            let replaced = run("following a node", |physics| {
                if let Some(key) = key {
                    let body = new_body(physics, BodyMode::KINEMATIC, key, instance)?;
                    self.by_node.insert(instance, Proxy { body, shapes: Shapes::default(), copied: None });
                }
                let proxy = self.by_node.get_mut(&instance);
                proxy.map(|proxy| proxy.update(physics, space, &copy, transform, at_once)).transpose()
            });
            // The old copy may hold the last reference to a shape, which must not be freed under the lock.
            if let Some(proxy) = self.by_node.get_mut(&instance).filter(|_| replaced.is_some()) {
                proxy.copied = Some(copy);
            }
        }
        run("following a node", |physics| {
            let unclaimed = &physics.spaces.get(space)?.extras.unclaimed;
            let stale: Vec<u64> = unclaimed.intersection(&self.former_keys).copied().collect();
            stale.into_iter().try_for_each(|key| physics.remove_unclaimed(space, key))
        });
    }

    pub fn retain(&mut self, keeps: impl Fn(Instance) -> bool) {
        for (_, mut proxy) in self.by_node.extract_if(.., |&node, _| !keeps(node)) {
            run("following a node", |physics| {
                self.former_keys.extend(physics.bodies.get(proxy.body)?.key);
                physics.free_rid(proxy.body)?;
                proxy.shapes.free(physics)
            });
        }
    }
}

impl Proxy {
    fn update(
        &mut self,
        physics: &mut Physics,
        space: Rid,
        (traits, parts): &(Traits, Vec<Part>),
        transform: Transform3D,
        at_once: bool,
    ) -> Result<()> {
        if self.copied.as_ref().is_none_or(|(old, _)| old != traits) {
            traits.give(physics, self.body)?;
        }
        if self.copied.as_ref().is_none_or(|(_, old)| old != parts) {
            self.shapes.free(physics)?;
            self.shapes.give(physics, self.body, parts)?;
        }
        if physics.space_of(self.body)? != space {
            physics.set_transform(self.body, transform)?;
            physics.body_set_space(self.body, space)?;
        }
        physics.steer(self.body, transform, at_once)
    }
}
