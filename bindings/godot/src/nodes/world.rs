//! The node that owns a world beside another engine's.

use std::collections::BTreeSet;

use carom::{EventKind, Level};
use godot::classes::physics_server_3d::AreaParameter;
use godot::classes::{CollisionObject3D, PhysicsServer3D, RigidBody3D};
use godot::prelude::*;

use super::proxies::Proxies;
use super::{PROXY_GROUP, Scenery};
use crate::report::{Result, reported, warn_once};
use crate::spatial::convert::to_godot;
use crate::spatial::extras::{CaromLevel, CaromSpace, given, instance_of, object_of, run};
use crate::spatial::physics::extras::Instance;
use crate::spatial::physics::{self, Physics};

/// A Carom world that runs beside the project's physics engine, and simulates each [CaromProjectile3D] below it.
///
/// It takes its level from the scene's collision shapes or from a baked file. It follows each [CollisionObject3D] in
/// the group `carom_proxies` with a kinematic copy, off which projectiles bounce. Its gravity is that of its [World3D],
/// and its coordinates are global. It steps at the end of each physics frame.
///
/// For snapshots, hashes, prediction, previews and wind, see `get_space`. [method CaromSpace.of] gives the same for any
/// node below it. A body that it copies takes its key and its material from its [CaromBody].
#[derive(GodotClass)]
#[class(base = Node3D)]
pub struct CaromWorld3D {
    base: Base<Node3D>,
    /// The node below which the static collision is found, as by [method CaromLevel.bake]. If it is not set, that is
    /// the parent. Keys come from paths that start here.
    #[export]
    #[var(get, set)]
    level_root: PhantomVar<Option<Gd<Node>>>,
    /// A baked level to load instead of the scene's collision shapes. Events still name the nodes that it was baked
    /// from.
    #[export(file = "*.level")]
    level_file: GString,
    /// The layers whose static collision is taken from the scene.
    #[export(flags_3d_physics)]
    level_mask: u32,
    /// Passes the impulse of each impact on to a followed [RigidBody3D].
    #[export]
    push_rigid_bodies: bool,
    root: Instance,
    rid: Rid,
    level: Option<Level>,
    followed: BTreeSet<Instance>,
    proxies: Proxies,
}

#[godot_api]
impl INode3D for CaromWorld3D {
    fn init(base: Base<Node3D>) -> Self {
        let create = |physics: &mut Physics| {
            let rid = physics.space_create()?;
            physics.spaces.get_mut(rid)?.extras.is_beside = true;
            Ok(rid)
        };
        let rid = run("CaromWorld3D", create).unwrap_or(Rid::Invalid);
        let (level_root, level_file, root, level, followed, proxies) = Default::default();
        let (level_mask, push_rigid_bodies) = (u32::MAX, true);
        Self { base, level_root, level_file, level_mask, push_rigid_bodies, root, rid, level, followed, proxies }
    }

    fn enter_tree(&mut self) {
        self.copy_gravity();
    }

    fn ready(&mut self) {
        self.reload_level();
        self.move_proxies(true);
        if let Some(space) = self.get_space() {
            let signals = || space.signals();
            signals().about_to_step().connect_other(&*self, |this: &mut Self| {
                this.copy_gravity();
                this.move_proxies(false);
            });
            signals().restored().connect_other(&*self, |this: &mut Self, _| this.move_proxies(true));
            signals().stepped().connect_other(&*self, |this: &mut Self, _| this.push_bodies());
        }
    }

    /// The step is deferred, so that every script has moved its character, and a signal may free this node.
    fn physics_process(&mut self, delta: f64) {
        let rid = self.rid;
        let step = Callable::from_fn("CaromWorld3D.step", move |_| {
            let is_due = run("CaromWorld3D", |it| Ok(it.spaces.get(rid).is_ok_and(|space| !space.extras.is_manual)));
            if let Some(space) = (is_due == Some(true) && delta > 0.0).then(|| CaromSpace::from_rid(rid)).flatten() {
                space.bind().step(delta as f32);
            }
            physics::take_out_garbage();
        });
        step.call_deferred(&[]);
    }
}

#[godot_api]
impl CaromWorld3D {
    /// Returns its space.
    #[func]
    fn get_space(&self) -> Option<Gd<CaromSpace>> {
        CaromSpace::from_rid(self.rid)
    }

    /// Returns the level that it has loaded, or `null`.
    #[func]
    fn get_level(&self) -> Option<Gd<CaromLevel>> {
        self.level.clone().map(|level| Gd::from_object(CaromLevel { level }))
    }

    /// Takes the level again, as it does when it is ready. Call it after building or changing the map. If that fails,
    /// it returns `false` and keeps the level that it has.
    #[func]
    fn reload_level(&mut self) -> bool {
        let scenery = Scenery::below(&self.root(), self.level_mask);
        let level = match self.level_file.is_empty() {
            true => scenery.bake(),
            false => reported("level_file", CaromLevel::read(&self.level_file)),
        };
        let (Some(level), nodes) = (level, scenery.nodes()) else { return false };
        let replace = |physics: &mut Physics| -> Result<()> {
            let space = physics.spaces.get(self.rid)?;
            let old_nodes = space.extras.level.clone();
            self.level.iter().try_for_each(|old| physics.remove_level(self.rid, old))?;
            physics.add_level(self.rid, &level, &nodes).or_else(|error| {
                self.level.iter().try_for_each(|old| physics.add_level(self.rid, old, &old_nodes)).and(Err(error))
            })
        };
        run("reload_level", replace).map(|()| self.level = Some(level)).is_some()
    }

    /// Follows a node that is not in the group `carom_proxies`. Its copy has its shapes, layers and material.
    #[func]
    fn follow(&mut self, node: Option<Gd<CollisionObject3D>>) {
        self.followed.extend(reported("follow", given("node", node)).as_ref().map(instance_of));
        self.move_proxies(false);
    }

    /// Undoes `follow`. Freeing the node does so too.
    #[func]
    fn unfollow(&mut self, node: Option<Gd<CollisionObject3D>>) {
        if let Some(node) = reported("unfollow", given("node", node)) {
            self.followed.remove(&instance_of(&node));
            self.move_proxies(false);
        }
    }

    #[func]
    fn get_level_root(&self) -> Option<Gd<Node>> {
        object_of(self.root)
    }

    #[func]
    fn set_level_root(&mut self, value: Option<Gd<Node>>) {
        self.root = value.as_ref().map_or(0, instance_of);
    }
}

impl CaromWorld3D {
    /// The nearest at or above a node.
    pub fn around(node: &Gd<Node>) -> Option<Gd<Self>> {
        std::iter::successors(Some(node.clone()), |node| node.get_parent()).find_map(|node| node.try_cast().ok())
    }

    pub fn rid(&self) -> Rid {
        self.rid
    }

    fn root(&self) -> Gd<Node> {
        self.get_level_root().or_else(|| self.base().get_parent()).unwrap_or_else(|| self.to_gd().upcast())
    }

    fn copy_gravity(&self) {
        let Some(world) = self.base().is_inside_tree().then(|| self.base().get_world_3d()).flatten() else { return };
        for param in [AreaParameter::GRAVITY, AreaParameter::GRAVITY_VECTOR] {
            let value = PhysicsServer3D::singleton().area_get_param(world.get_space(), param);
            run("CaromWorld3D", |physics| match physics.area_get_param(self.rid, param)? == value {
                true => Ok(()),
                false => physics.area_set_param(self.rid, param, value),
            });
        }
    }

    pub fn move_proxies(&mut self, at_once: bool) {
        if !self.base().is_inside_tree() {
            return;
        }
        self.followed.retain(|&node| object_of::<Node>(node).is_some());
        let (grouped, world) = (self.base().get_tree().get_nodes_in_group(PROXY_GROUP), self.base().get_world_3d());
        let all = grouped.iter_shared().chain(self.followed.iter().filter_map(|&node| object_of(node)));
        let as_body = |node: Gd<Node>| {
            let warn = |node: &Gd<Node>| {
                warn_once(format_args!("{} is in {PROXY_GROUP}, but has no shapes.", node.get_name()))
            };
            node.try_cast::<CollisionObject3D>().inspect_err(warn).ok()
        };
        let nodes: Vec<_> =
            all.filter_map(as_body).filter(|it| it.is_inside_tree() && it.get_world_3d() == world).collect();
        self.proxies.follow(self.rid, &self.root(), &nodes, at_once);
    }

    /// A copy has no end of mass, so its impulse is scaled to that between the two real masses.
    fn push_bodies(&self) {
        let impacts = run("CaromWorld3D", |physics| {
            let mut impacts = physics.events(self.rid)?;
            impacts.retain(|it| it.event.kind == EventKind::Impact && it.status == carom::EventStatus::New);
            let world = physics.world(self.rid)?;
            let mass = |key| Some(world.body(world.find_body(key)?).ok()?.mass());
            Ok(impacts.into_iter().filter_map(|told| Some((mass(told.event.key)?, told))).collect::<Vec<_>>())
        });
        for (mass, told) in impacts.into_iter().flatten().filter(|_| self.push_rigid_bodies) {
            let Some(mut body) = object_of::<RigidBody3D>(told.nodes[1]).filter(|it| it.is_inside_tree()) else {
                continue;
            };
            let impulse = to_godot(-told.event.impulse) * (body.get_mass() / (body.get_mass() + mass));
            let arm = to_godot(told.event.point) - body.get_global_position();
            body.apply_impulse_ex(impulse).position(arm).done();
        }
    }
}

impl Drop for CaromWorld3D {
    fn drop(&mut self) {
        self.proxies.retain(|_| false);
        run("CaromWorld3D", |physics| physics.free_rid(self.rid));
    }
}
