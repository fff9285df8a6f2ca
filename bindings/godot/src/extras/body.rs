//! The node that gives a body Carom's own options and signals.

use godot::classes::notify::NodeNotification;
use godot::prelude::*;
use godot::signal::ConnectHandle;

use super::api::{PlacedNode, RigidNode};
use super::dimension::{BODY_CLASSES, FOREIGN_OPTIONS_WARNING, is_projectile};
use super::engine::Integrator;
use super::per_dimension;
use super::physics::extras::{Instance, Material, Options};
use super::{CaromEvent, given, instance_of, is_editor, key_to_godot, object_of, rid_of, run};
use crate::material::CaromMaterial;
use crate::report::{Error, Result, refusal, reported, warn_once};

/// In the order of the class's constants.
const INTEGRATORS: [Integrator; 4] =
    [Integrator::Exact, Integrator::SemiImplicitEuler, Integrator::Verlet, Integrator::RungeKutta4];

#[per_dimension]
/// Gives its parent body a key, drag, a material, a fuse, and signals with exact times.
///
/// Add it as a child of the body, such as a [RigidBody3D], or call `CaromBody.of(body)`.
///
/// Changing the key, `sticky`, `cosmetic_spin`, `release_fraction` or `thrower` of a body that is in a space puts it in
/// afresh, and lights its fuse again. So does unfreezing a body that has one of the last four.
#[derive(GodotClass)]
#[class(base = Node, tool, init, rename = CaromBody)]
pub struct CaromBody {
    base: Base<Node>,
    /// The number by which every machine knows the body. Results depend on keys, not on the order of creation. With -1,
    /// the space counts its bodies as they enter.
    #[export(range = (-1.0, 1e6, 1.0, or_greater, hide_slider))]
    #[var(set)]
    #[init(val = -1)]
    key: i64,
    /// Takes the place of the body's own bounce and friction.
    #[export]
    #[var(set)]
    material: Option<Gd<CaromMaterial>>,
    /// The rate at which its velocity through the air decays, for each second, up to 1,000.
    #[export_group(name = "Flight")]
    #[export(range = (0.0, 2.0, 0.001, or_greater))]
    #[var(set)]
    linear_drag: f32,
    /// It slows by this times the square of its speed through the air, up to 100. For air density ρ, drag coefficient
    /// C, area A and mass m it is ρ C A / 2m.
    #[export(range = (0.0, 0.1, 0.0001, or_greater))]
    #[var(set)]
    quadratic_drag: f32,
    /// The lift from spin, from 0 to 1. It accelerates by this times the cross product of its spin and its velocity.
    #[export(range = (0.0, 1.0, 0.0001))]
    #[var(set)]
    magnus: f32,
    /// How its free flight is advanced: one of the `INTEGRATOR_` constants.
    #[export(enum = (Exact, SemiImplicitEuler, Verlet, RungeKutta4))]
    #[var(set)]
    integrator: i32,
    /// The seconds from when it enters a space, or when this is changed, to `fuse_ended`. 0 is no fuse.
    #[export_group(name = "Throw")]
    #[export(range = (0.0, 10.0, 0.01, or_greater, suffix = "s"))]
    #[var(set)]
    fuse: f32,
    /// Makes it a projectile that sticks to the first thing that it hits, and moves with that.
    #[export]
    #[var(set)]
    sticky: bool,
    /// Makes its spin for the eye only. It then collides as the largest ball that fits in its one convex shape.
    #[export]
    #[var(set)]
    cosmetic_spin: bool,
    /// The share of the next tick that passes before it appears, from 0 to below 1.
    #[export(range = (0.0, 0.999, 0.001))]
    #[var(set)]
    release_fraction: f32,
    /// A body that it passes through until the two are apart.
    #[export]
    #[var(get, set)]
    thrower: PhantomVar<Option<Gd<PlacedNode>>>,
    thrower_id: Instance,
    /// The parent's.
    #[init(val = Rid::Invalid)]
    rid: Rid,
    material_link: Option<ConnectHandle>,
}

#[per_dimension]
#[godot_api]
impl INode for CaromBody {
    fn on_notification(&mut self, what: NodeNotification) {
        match what {
            // This comes before the parent enters its space.
            NodeNotification::PARENTED => {
                self.rid = self.base().get_parent().map_or(Rid::Invalid, |parent| rid_of(&parent));
                self.apply();
            }
            NodeNotification::UNPARENTED => {
                let rid = std::mem::replace(&mut self.rid, Rid::Invalid);
                run(
                    "CaromBody",
                    |it| if it.bodies.has(rid) { it.set_options(rid, Options::default(), 0) } else { Ok(()) },
                );
            }
            _ => {}
        }
    }

    fn get_configuration_warnings(&self) -> PackedStringArray {
        let is_body = |parent: Gd<Node>| parent.is_class("PhysicsBody3D") || is_projectile(&parent);
        let warning = GString::from(&format!("The parent must be {BODY_CLASSES}."));
        (!self.base().get_parent().is_some_and(is_body)).then_some(warning).into_iter().collect()
    }
}

#[per_dimension]
#[godot_api]
impl CaromBody {
    /// The true path, whatever the tick rate.
    #[constant]
    const INTEGRATOR_EXACT: i32 = 0;
    /// One step of semi-implicit Euler a tick, which gives the arcs of Godot's own engines.
    #[constant]
    const INTEGRATOR_SEMI_IMPLICIT_EULER: i32 = 1;
    /// One step of velocity Verlet a tick.
    #[constant]
    const INTEGRATOR_VERLET: i32 = 2;
    /// One step of classic Runge-Kutta a tick.
    #[constant]
    const INTEGRATOR_RUNGE_KUTTA_4: i32 = 3;

    /// Emitted for each impact of the body, in order of time. The event is from its point of view.
    #[signal]
    fn bounced(event: Gd<CaromEvent>);

    /// Emitted when a sticky body sticks.
    #[signal]
    fn stuck(event: Gd<CaromEvent>);

    /// Emitted when the fuse runs out, with the exact time and place. The body stays.
    #[signal]
    fn fuse_ended(event: Gd<CaromEvent>);

    /// Returns the [CaromBody] among a body's children, and adds one if there is none.
    #[func]
    fn of(body: Option<Gd<PlacedNode>>) -> Option<Gd<CaromBody>> {
        let mut body = reported("CaromBody.of", given("body", body))?.upcast::<Node>();
        if !body.is_class("CollisionObject3D") && !is_projectile(&body) {
            return reported("CaromBody.of", Err(refusal(format!("the node is not {BODY_CLASSES}"))));
        }
        Self::under(&body).or_else(|| {
            let new = Self::new_alloc();
            body.add_child(&new);
            Some(new)
        })
    }

    /// Returns the key that the body has in its space, chosen or not, or -1 if it is in none.
    #[func]
    fn get_current_key(&self) -> i64 {
        key_to_godot(run("get_current_key", |it| Ok(it.key_of(self.rid))).flatten())
    }

    /// Makes the fuse run out this many seconds after the start of the next tick.
    #[func]
    fn light_fuse(&self, seconds: f32) {
        run("light_fuse", |it| it.with_live_body(self.rid, |world, body| world.set_fuse(body, Some(seconds))));
    }

    /// Stops the fuse, if it is burning.
    #[func]
    fn put_out_fuse(&self) {
        run("put_out_fuse", |it| it.with_live_body(self.rid, |world, body| world.set_fuse(body, None)));
    }

    /// Returns whether the body has stuck to another.
    #[func]
    fn is_stuck(&self) -> bool {
        run("is_stuck", |it| it.with_live_body(self.rid, |world, body| Ok(world.body(body)?.stuck_to().is_some())))
            .unwrap_or(false)
    }

    /// Frees a body that has stuck.
    #[func]
    fn unstick(&self) {
        run("unstick", |it| it.with_live_body(self.rid, |world, body| world.unstick(body)));
    }

    #[func]
    fn set_key(&mut self, value: i64) {
        self.assign(|it| &mut it.key, value);
    }

    #[func]
    fn set_linear_drag(&mut self, value: f32) {
        self.assign(|it| &mut it.linear_drag, value);
    }

    #[func]
    fn set_quadratic_drag(&mut self, value: f32) {
        self.assign(|it| &mut it.quadratic_drag, value);
    }

    #[func]
    fn set_magnus(&mut self, value: f32) {
        self.assign(|it| &mut it.magnus, value);
    }

    #[func]
    fn set_integrator(&mut self, value: i32) {
        self.assign(|it| &mut it.integrator, value);
    }

    #[func]
    fn set_fuse(&mut self, value: f32) {
        self.assign(|it| &mut it.fuse, value);
    }

    #[func]
    fn set_sticky(&mut self, value: bool) {
        self.assign(|it| &mut it.sticky, value);
    }

    #[func]
    fn set_cosmetic_spin(&mut self, value: bool) {
        self.assign(|it| &mut it.cosmetic_spin, value);
    }

    #[func]
    fn set_release_fraction(&mut self, value: f32) {
        self.assign(|it| &mut it.release_fraction, value);
    }

    #[func]
    fn set_material(&mut self, value: Option<Gd<CaromMaterial>>) {
        if let Some(link) = self.material_link.take().filter(ConnectHandle::is_connected) {
            link.disconnect();
        }
        let follow = |material: &Gd<CaromMaterial>| {
            material.signals().changed().connect_other(&*self, |this: &mut Self| _ = this.apply())
        };
        self.material_link = value.as_ref().filter(|_| !is_editor()).map(follow);
        self.assign(|it| &mut it.material, value);
    }

    #[func]
    fn get_thrower(&self) -> Option<Gd<PlacedNode>> {
        object_of(self.thrower_id)
    }

    #[func]
    fn set_thrower(&mut self, value: Option<Gd<PlacedNode>>) {
        self.assign(|it| &mut it.thrower_id, value.as_ref().map_or(0, instance_of));
    }
}

impl CaromBody {
    pub fn under(body: &Gd<Node>) -> Option<Gd<Self>> {
        body.get_children().iter_shared().find_map(|child| child.try_cast().ok())
    }

    pub fn chosen_key(&self) -> Option<u64> {
        u64::try_from(self.key).ok()
    }

    pub fn material(&self) -> Option<Material> {
        Material::of(&self.material.as_ref()?.bind()).ok()
    }

    fn options(&self) -> Result<Options> {
        if self.key < -1 {
            return Err(Error::invalid("key", self.key, "zero or more, or -1 for none"));
        }
        let mut options = Options { key: self.chosen_key(), material: self.material(), ..Options::default() };
        options.fuse = Some(self.fuse).filter(|&seconds| seconds != 0.0);
        let (air, launch) = (&mut options.air, &mut options.launch);
        (air.linear_drag, air.quadratic_drag, air.magnus) = (self.linear_drag, self.quadratic_drag, self.magnus);
        let integrator = INTEGRATORS.get(self.integrator as usize).copied();
        air.integrator =
            integrator.ok_or_else(|| Error::invalid("integrator", self.integrator, "an INTEGRATOR_ constant"))?;
        (launch.is_sticky, launch.has_cosmetic_spin) = (self.sticky, self.cosmetic_spin);
        (launch.release_fraction, launch.thrower) = (self.release_fraction, self.thrower_id);
        options.check().map(|()| options)
    }

    /// Returns whether the options were taken.
    fn apply(&mut self) -> bool {
        let Some(options) = reported("CaromBody", self.options()) else { return false };
        let (rid, watcher) = (self.rid, instance_of(&self.to_gd()));
        let is_rigid = self.base().get_parent().is_some_and(|parent| parent.try_cast::<RigidNode>().is_ok());
        let outcome = run("CaromBody", |physics| {
            if physics.bodies.has(rid) {
                return physics.set_options(rid, options, watcher);
            }
            if is_rigid && !is_editor() && (Options { key: None, material: None, ..options }) != Options::default() {
                warn_once(FOREIGN_OPTIONS_WARNING);
            }
            Ok(())
        });
        outcome.is_some()
    }

    /// A value that is refused leaves the old one.
    fn assign<T>(&mut self, field: fn(&mut Self) -> &mut T, value: T) {
        let old = std::mem::replace(field(self), value);
        if !self.apply() {
            *field(self) = old;
        }
    }
}
