//! A space, for scripts.

use godot::prelude::*;

use super::api::{BodyNode, GodotSpin, GodotVector, JointNode, PackedVectors, PlacedNode, Transform};
use super::convert::{Vector, finite_spin, finite_vector, to_godot};
use super::dimension::{FOREIGN_SPACE_ADVICE, space_beside, space_of_viewport};
use super::engine::{PreviewOptions, World};
use super::per_dimension;
use super::physics::Physics;
use super::physics::extras::{Material, Throw, key_of_name};
use super::snapshot::CaromSnapshot;
use super::{CaromEvent, CaromPreview, given, hex, key_to_godot, object_of, rid_of, run, subject_of};
use super::{descendants, key_in};
use crate::material::CaromMaterial;
use crate::report::{Result, refusal, reported};
use crate::settings;

#[per_dimension]
/// Steps, saves, restores, hashes and previews a physics space.
///
/// `CaromSpace.of(node)` gives that of any node in the tree. It is the space of the node's [World3D] if Carom is the
/// physics engine. The object lasts as long as the space.
///
/// A restore moves the nodes at once, and areas and contact monitors signal the difference. A body that the restored
/// state lacks is taken out of the simulation (`body_vanished`). One whose node has been freed is simulated without a
/// node (`body_unclaimed`), until a body with its key enters the space and takes it over.
#[derive(GodotClass)]
#[class(no_init, rename = CaromSpace)]
pub struct CaromSpace {
    base: Base<RefCounted>,
    pub rid: Rid,
    /// While it is set, the space stands still but for calls of `step`.
    #[var(get, set)]
    manual_stepping: PhantomVar<bool>,
    /// The velocity of the air, for the drag and lift of a [CaromBody].
    #[var(get, set)]
    wind: PhantomVar<GodotVector>,
}

#[per_dimension]
#[godot_api]
impl CaromSpace {
    /// Emitted before each step that is not the physics server's own.
    #[signal]
    pub fn about_to_step();

    /// Emitted once nodes have heard of a step and its events. It is a good time to take a snapshot.
    #[signal]
    pub fn stepped(tick: i64);

    /// Emitted for every event, in order of time. Under a [CaromPredictor] it comes again when the event is confirmed
    /// or cancelled.
    #[signal]
    pub fn event_occurred(event: Gd<CaromEvent>);

    /// Emitted last after a restore, or a correction by a [CaromPredictor].
    #[signal]
    pub fn restored(tick: i64);

    /// Emitted for a body that the restored state lacks. Its node stays where it is, and touches nothing. Free it, hide
    /// it, or call `put_back`.
    #[signal]
    fn body_vanished(body: Gd<PlacedNode>);

    /// Emitted for a body that had vanished, if a later restore has it.
    #[signal]
    fn body_returned(body: Gd<PlacedNode>);

    /// Emitted for a restored body that has no node. Add a body whose [CaromBody] has this key, or call
    /// `remove_unclaimed`.
    #[signal]
    fn body_unclaimed(key: i64);

    /// Returns the space of a node that is in the tree.
    #[func]
    pub fn of(node: Option<Gd<Node>>) -> Option<Gd<CaromSpace>> {
        let node = reported("CaromSpace.of", given("node", node))?;
        Self::from_rid(reported("CaromSpace.of", Self::rid_around(&node))?)
    }

    /// Returns the space with this RID, such as one from [method PhysicsServer3D.space_create].
    #[func]
    pub fn from_rid(rid: Rid) -> Option<Gd<CaromSpace>> {
        let facade = run("CaromSpace", |physics| {
            let cause = || format!("the space is not Carom's; {FOREIGN_SPACE_ADVICE}");
            let extras = &mut physics.spaces.find_mut(rid.to_u64()).ok_or_else(|| refusal(cause()))?.extras;
            let (manual_stepping, wind) = Default::default();
            let make = || Gd::from_init_fn(|base| Self { base, rid, manual_stepping, wind }).upcast();
            extras.is_watched = true;
            Ok(extras.facade.get_or_insert_with(make).clone())
        });
        facade.map(Gd::cast)
    }

    /// Returns a key that is the same for this name on every machine, and above any that a game would count to.
    #[func]
    fn key_of_name(name: GString) -> i64 {
        key_of_name(&name.to_string()) as i64
    }

    /// Returns its RID.
    #[func]
    fn get_rid(&self) -> Rid {
        self.rid
    }

    /// Takes one tick, then moves the nodes and emits the signals. With a `delta` of 0 the tick has the project's
    /// length.
    #[func]
    pub fn step(&self, #[opt(default = 0.0)] delta: f32) {
        let seconds = if delta == 0.0 { 1.0 / settings::ticks_per_second() } else { delta };
        if run("step", |physics| physics.check_not_flushing()).is_some() {
            self.to_gd().emit_signal("about_to_step", &[]);
            self.change("step", |physics| physics.step_space(self.rid, seconds));
        }
    }

    /// Returns the number of ticks that have been stepped. A restore sets it back.
    #[func]
    fn get_tick(&self) -> i64 {
        self.world("get_tick", |world| Ok(world.tick() as i64)).unwrap_or(0)
    }

    /// Returns a hash of the key, pose and velocities of each body that is not static, as `carom run` prints it.
    #[func]
    fn get_hash(&self) -> GString {
        self.catch_up();
        self.world("get_hash", |world| Ok(hex(world.state_hash()))).unwrap_or_default()
    }

    /// Returns the events of the last step, in order of time.
    #[func]
    fn get_events(&self) -> Array<Gd<CaromEvent>> {
        run("get_events", |physics| physics.events(self.rid)).iter().flatten().map(CaromEvent::of).collect()
    }

    /// Returns where a body was at a share of the last tick, from 0 to 1, on its real path.
    #[func]
    fn sample(&self, body: Option<Gd<Node>>, fraction: f32) -> Transform {
        let subject = given("body", body.as_ref().map(subject_of));
        run("sample", |it| it.sample(it.body_in(self.rid, subject?)?, fraction)).unwrap_or_default()
    }

    /// Saves the whole state in memory.
    #[func]
    fn snapshot(&self) -> Option<Gd<CaromSnapshot>> {
        self.catch_up();
        run("snapshot", |physics| physics.save(self.rid)).map(|saved| Gd::from_object(CaromSnapshot { saved }))
    }

    /// Goes back, or forward, to a snapshot. The same steps and calls then give the same bits again.
    #[func]
    fn restore(&self, snapshot: Option<Gd<CaromSnapshot>>) -> bool {
        self.change("restore", |it| it.restore(self.rid, &given("snapshot", snapshot.as_ref())?.bind().saved)).is_some()
    }

    /// Saves the whole state as bytes that restore on any machine that has the same level, keys and shapes.
    #[func]
    fn save_portable(&self) -> PackedByteArray {
        self.catch_up();
        run("save_portable", |physics| physics.save_portable(self.rid)).unwrap_or_default().into()
    }

    /// Replaces the state with that of `save_portable`. If the bytes are refused, nothing changes.
    #[func]
    fn restore_portable(&self, bytes: PackedByteArray) -> bool {
        let read = |world: &mut World| world.restore_portable(bytes.as_slice());
        self.change("restore_portable", |physics| physics.restore_bytes(self.rid, read)).is_some()
    }

    /// Saves the exact records of some bodies, for `restore_bodies` or a [CaromPredictor] on another machine.
    #[func]
    fn save_bodies(&self, bodies: AnyArray) -> PackedByteArray {
        self.catch_up();
        let subjects = super::packets::subjects(&bodies);
        let save = |physics: &mut Physics| {
            let handles = super::packets::handles(physics, self.rid, subjects?)?;
            physics.world(self.rid)?.save_bodies(&handles)
        };
        run("save_bodies", save).unwrap_or_default().into()
    }

    /// Makes or replaces the bodies of `save_bodies`, and leaves the rest.
    #[func]
    fn restore_bodies(&self, bytes: PackedByteArray) -> bool {
        let read = |world: &mut World| world.restore_bodies(bytes.as_slice());
        self.change("restore_bodies", |physics| physics.restore_bytes(self.rid, read)).is_some()
    }

    /// Lets bytes from elsewhere hold a body like this one, which need not be in the tree. It is needed unless the body
    /// has one centered shape that is not made of points, or one with its shapes is in the space.
    #[func]
    fn offer_shapes(&self, body: Option<Gd<PlacedNode>>) {
        let body = given("body", body).map(|body| (body.get_transform(), rid_of(&body.upcast())));
        run("offer_shapes", |physics| body.and_then(|(from, body)| physics.offer_shape(self.rid, body, from)));
    }

    /// Puts a body that has vanished back in the simulation, where its node is.
    #[func]
    fn put_back(&self, body: Option<Gd<Node>>) {
        let body = given("body", body.as_ref().map(rid_of));
        run("put_back", |physics| match body? {
            body if physics.spaces.get(self.rid)?.extras.absent.contains(&body.to_u64()) => {
                physics.body_set_space(body, self.rid)
            }
            _ => Err(refusal("the body has not vanished from this space")),
        });
    }

    /// Returns the keys of the restored bodies that have no node.
    #[func]
    fn get_unclaimed_keys(&self) -> PackedInt64Array {
        let keys = run("get_unclaimed_keys", |physics| Ok(physics.spaces.get(self.rid)?.extras.unclaimed.clone()));
        keys.into_iter().flatten().map(|key| key as i64).collect()
    }

    /// Removes a restored body that has no node.
    #[func]
    fn remove_unclaimed(&self, key: i64) {
        run("remove_unclaimed", |physics| physics.remove_unclaimed(self.rid, key as u64));
    }

    /// Gives each body and joint below `root` the key of its path from there, unless its [CaromBody] has one. Those are
    /// the keys of a level that is baked from `root`. Then it calls `mark_level`.
    #[func]
    fn assign_keys(&self, root: Option<Gd<Node>>) {
        let Some(root) = reported("assign_keys", given("root", root)) else { return };
        self.catch_up();
        for node in descendants(&root) {
            let key = key_in(&root, &node);
            if let Ok(joint) = node.clone().try_cast::<JointNode>().map(|joint| joint.get_rid()) {
                run("assign_keys", |physics| physics.set_joint_key(joint, key));
            } else if let Ok(body) = node.try_cast::<BodyNode>().map(|body| body.get_rid()) {
                run("assign_keys", |physics| physics.set_key(body, Some(key)));
            }
        }
        self.mark_level();
    }

    /// Returns the key of a body in this space, or -1 if it is not in it.
    #[func]
    fn get_key(&self, body: Option<Gd<Node>>) -> i64 {
        let subject = given("body", body.as_ref().map(subject_of));
        let key = run("get_key", |it| Ok(it.body_in(self.rid, subject?).ok().and_then(|body| it.key_of(body))));
        key_to_godot(key.flatten())
    }

    /// Returns the node of the body with this key, or `null`.
    #[func]
    fn find_body(&self, key: i64) -> Option<Gd<PlacedNode>> {
        object_of(run("find_body", |physics| Ok(physics.nodes_of_key(self.rid, key as u64)[0]))?)
    }

    /// Takes the static bodies as they now stand for the level, which portable snapshots leave out. The first step does
    /// this too. Call it on every machine after loading a map.
    #[func]
    fn mark_level(&self) {
        self.catch_up();
        self.world("mark_level", |world| {
            world.mark_level();
            Ok(())
        });
    }

    /// Returns a hash of the marked level. Machines that exchange portable snapshots must have the same one.
    #[func]
    fn get_level_hash(&self) -> GString {
        self.world("get_level_hash", |world| Ok(hex(world.level_hash()))).unwrap_or_default()
    }

    /// Adds a named material, or replaces the values of the one with its name. Machines that exchange bytes must add
    /// their materials in one order, and a body adds its own as it enters.
    #[func]
    fn define_material(&self, material: Option<Gd<CaromMaterial>>) {
        self.world("define_material", |world| {
            Material::of(&given("material", material.as_ref())?.bind())?.define(world)
        });
    }

    /// Makes two named materials use these values when they meet, instead of combining their own. `null` undoes that.
    #[func]
    fn set_material_pair(&self, first: GString, second: GString, values: Option<Gd<CaromMaterial>>) {
        self.world("set_material_pair", |world| {
            let [first, second] = [first, second].map(|name| {
                let found = world.find_material(&name.to_string());
                found.ok_or_else(|| refusal(format!("the space has no material named \"{name}\"")))
            });
            let values = values.as_ref().map(|values| Material::of(&values.bind())).transpose()?;
            world.set_material_pair(first?, second?, values.as_ref().map(|values| &values.surface))
        });
    }

    /// Tells what a body, such as a [RigidBody3D], would do if it entered the space now, at this global
    /// transform and with these velocities. It need not be in the tree. A `max_impacts` of 0 is no limit. Areas and
    /// collision exceptions are not taken into account.
    #[func]
    fn preview(
        &self,
        body: Option<Gd<Node>>,
        from: Transform,
        velocity: GodotVector,
        #[opt(default = GodotSpin::default())] angular_velocity: GodotSpin,
        #[opt(default = 3.0)] duration: f32,
        #[opt(default = 0)] max_impacts: u32,
    ) -> Option<Gd<CaromPreview>> {
        let throw = reported("preview", throw_of(body.as_ref(), from, velocity, angular_velocity))?;
        let mut options = PreviewOptions::new(duration);
        options.max_impacts = Some(max_impacts).filter(|&count| count > 0);
        CaromPreview::of(self.rid, &throw, &options)
    }

    /// Returns the velocities of this speed that take a body's center of mass through `target`: the flat throw, then
    /// the lob. There are none if it is out of range. Drag and wind count, but obstacles do not: check with `preview`.
    #[func]
    fn aim(&self, body: Option<Gd<Node>>, from: Transform, target: GodotVector, speed: f32) -> PackedVectors {
        let throw = throw_of(body.as_ref(), from, GodotVector::ZERO, GodotSpin::default());
        let arcs = run("aim", |physics| {
            let mut def = physics.throw_def(self.rid, &throw?)?;
            def.key = None;
            physics.world(self.rid)?.aim_at_speed(&def, finite_vector("target", target)?, speed)
        });
        arcs.into_iter().flat_map(|arcs| [arcs.low, arcs.high]).flatten().map(|it| to_godot(it.velocity)).collect()
    }

    /// Starts to record every call and step, in the place of any earlier recording.
    #[func]
    fn start_recording(&self) {
        self.catch_up();
        self.world("start_recording", |world| {
            world.start_recording();
            Ok(())
        });
    }

    /// Ends the recording, and returns it as the bytes of a file that the `carom` command can replay.
    #[func]
    fn stop_recording(&self) -> PackedByteArray {
        let stop = |world: &mut World| world.recording().inspect(|_| world.stop_recording());
        self.world("stop_recording", stop).unwrap_or_default().into()
    }

    #[func]
    fn get_manual_stepping(&self) -> bool {
        run("manual_stepping", |physics| Ok(physics.spaces.get(self.rid)?.extras.is_manual)).unwrap_or(false)
    }

    #[func]
    fn set_manual_stepping(&self, value: bool) {
        run("manual_stepping", |physics| physics.spaces.get_mut(self.rid).map(|space| space.extras.is_manual = value));
    }

    #[func]
    fn get_wind(&self) -> GodotVector {
        to_godot(self.world("wind", |world| Ok(world.settings().wind)).unwrap_or(Vector::ZERO))
    }

    #[func]
    fn set_wind(&self, value: GodotVector) {
        self.world("wind", |world| {
            let mut def = *world.settings();
            def.wind = finite_vector("wind", value)?;
            world.set_settings(&def)
        });
    }
}

impl CaromSpace {
    /// The space of the nearest `CaromWorld3D` at or above a node, or else that of its viewport.
    pub fn rid_around(node: &Gd<Node>) -> Result<Rid> {
        let subject = subject_of(node);
        let own = run("CaromSpace", |it| Ok(it.bodies.get(subject.rid).map(|body| body.collider.space).unwrap_or(0)));
        if let Some(space) = own.filter(|&space| space != 0) {
            return Ok(Rid::new(space));
        }
        if let Some(space) = space_beside(node) {
            return Ok(space);
        }
        let viewport = node.is_inside_tree().then(|| node.get_viewport()).flatten();
        viewport.as_ref().and_then(space_of_viewport).ok_or_else(|| refusal("the node is not in the tree"))
    }

    fn world<T>(&self, call: &str, work: impl FnOnce(&mut World) -> Result<T>) -> Option<T> {
        run(call, |physics| work(physics.world(self.rid)?))
    }

    fn catch_up(&self) {
        super::signals::catch_up(self.rid);
    }

    /// Runs what moves bodies, with the nodes in step before and after.
    fn change<T>(&self, call: &str, work: impl FnOnce(&mut Physics) -> Result<T>) -> Option<T> {
        super::signals::change(self.rid, call, work)
    }
}

pub fn throw_of(body: Option<&Gd<Node>>, from: Transform, velocity: GodotVector, spin: GodotSpin) -> Result<Throw> {
    let (velocity, spin) = (finite_vector("velocity", velocity)?, finite_spin("angular_velocity", spin)?);
    Ok(Throw { body: rid_of(given("body", body)?), from, velocity, spin, thrower: 0 })
}
