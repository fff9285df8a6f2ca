//! Each call that changes a world, as data that names bodies and joints by key.

use super::math::{Pose, Real, Spin, Vector};
use super::saved::{Cast, SavedJoint};
use super::shape::Shape;
use super::state::{
    AxisLocks, BodyDef, BodyId, BodyType, Filter, Flight, JointId, JointKind, MassOverride, MaterialId, Reports,
    Surface, SurfaceVelocity, WorldDef, shape_ref,
};
use super::{BodyState, World};
use crate::wire::{require, wire_enum};
use crate::{Error, ErrorKind, Result, float_mode};

#[derive(Clone)]
pub enum Command {
    Settings(WorldDef),
    AddMaterial { name: String, surface: Surface },
    SetMaterial { material: MaterialId, surface: Surface },
    SetMaterialPair { a: MaterialId, b: MaterialId, surface: Option<Surface> },
    AddBody { def: Box<BodyDef>, key_is_own: bool, thrower: Option<u64> },
    EditBody { key: u64, edit: Edit },
    AddJoint { joint: Box<SavedJoint>, key_is_own: bool },
    EditJoint { key: u64, edit: Box<JointEdit> },
    MarkLevel,
    Correct(Box<Cast>),
    TickRate(Real),
}

/// A call on one body.
#[derive(Clone)]
pub enum Edit {
    Remove,
    Pose(Pose),
    Velocity(Vector),
    Spin(Spin),
    State(BodyState),
    MoveTo(Pose),
    Driven,
    Force(Vector),
    ForceAt(Vector, Vector),
    Torque(Spin),
    Impulse(Vector),
    ImpulseAt(Vector, Vector),
    AngularImpulse(Spin),
    Wake,
    Sleep,
    CanSleep(bool),
    Unstick,
    Fuse(Option<Real>),
    Mass(Real),
    MassOverride(MassOverride),
    Surface(Surface),
    SurfaceVelocity(SurfaceVelocity),
    Material(MaterialId),
    Flight(Flight),
    Filter(Filter),
    Ignore(u64, bool),
    Reports(Reports),
    UserData(u64),
    Type(BodyType),
    Shape { shape: Shape },
    Locks(AxisLocks),
    Projectile(bool),
    Enabled(bool),
}

/// A call on one joint.
#[derive(Clone)]
#[allow(clippy::large_enum_variant, reason = "a command holds it in a box")]
pub enum JointEdit {
    Remove,
    Kind(JointKind),
    Breaking(Option<Real>, Option<Real>),
}

wire_enum!(Command {
    0 => Settings(settings),
    1 => AddMaterial { name, surface },
    2 => SetMaterial { material, surface },
    3 => SetMaterialPair { a, b, surface },
    4 => AddBody { def, key_is_own, thrower },
    5 => EditBody { key, edit },
    6 => AddJoint { joint, key_is_own },
    7 => EditJoint { key, edit },
    8 => MarkLevel,
    9 => Correct(records),
    10 => TickRate(tick_rate),
});
wire_enum!(Edit {
    0 => Remove,
    1 => Pose(pose),
    2 => Velocity(velocity),
    3 => Spin(angular_velocity),
    4 => State(state),
    5 => MoveTo(target),
    6 => Driven,
    7 => Force(force),
    8 => ForceAt(force, point),
    9 => Torque(torque),
    10 => Impulse(impulse),
    11 => ImpulseAt(impulse, point),
    12 => AngularImpulse(impulse),
    13 => Wake,
    14 => Sleep,
    15 => CanSleep(can_sleep),
    16 => Unstick,
    17 => Fuse(seconds),
    18 => Mass(mass),
    19 => MassOverride(mass_override),
    20 => Surface(surface),
    21 => SurfaceVelocity(velocity),
    22 => Material(material),
    23 => Flight(flight),
    24 => Filter(filter),
    25 => Ignore(other, ignored),
    26 => Reports(reports),
    27 => UserData(user_data),
    28 => Type(body_type),
    29 => Shape { shape via shape_ref },
    30 => Locks(locks),
    31 => Projectile(projectile),
    32 => Enabled(enabled),
});
wire_enum!(JointEdit { 0 => Remove, 1 => Kind(kind), 2 => Breaking(force, torque) });

fn lacking(what: &str, key: u64) -> Error {
    Error::new(ErrorKind::InvalidHandle, "key", format!("is {key}, which no {what} has"))
}

impl World {
    /// Makes a call on a body, and notes it unless it is refused.
    #[inline]
    pub(super) fn edit(&mut self, body: BodyId, edit: Edit, call: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let key = if self.journal.is_kept() { self.key_of(body) } else { None };
        call(self)?;
        if let Some(key) = key {
            self.journal.add(Command::EditBody { key, edit });
        }
        Ok(())
    }

    /// The same for a joint.
    pub(super) fn edit_joint(
        &mut self,
        joint: JointId,
        edit: JointEdit,
        call: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let key = self.state.joints[self.state.joints.resolve(joint)?].key;
        call(self)?;
        self.journal.note(|| Command::EditJoint { key, edit: Box::new(edit) });
        Ok(())
    }

    pub(crate) fn body_with(&self, key: u64) -> Result<BodyId> {
        self.find_body(key).ok_or_else(|| lacking("body", key))
    }

    /// Makes the call that a command stands for.
    pub(crate) fn obey(&mut self, command: &Command) -> Result<()> {
        /// Far beyond any count of a world's own keys, and far from wrapping round.
        const LAST_OWN_KEY: u64 = 1 << 63;
        let check_own = |key_is_own: bool, key: u64| require(!key_is_own || key < LAST_OWN_KEY, "a key is too large");
        match *command {
            Command::Settings(ref settings) => self.set_settings(settings),
            Command::TickRate(tick_rate) => self.set_tick_rate(tick_rate),
            Command::AddMaterial { ref name, ref surface } => self.add_material(name, surface).map(drop),
            Command::SetMaterial { material, ref surface } => self.set_material(material, surface),
            Command::SetMaterialPair { a, b, ref surface } => self.set_material_pair(a, b, surface.as_ref()),
            Command::AddBody { ref def, key_is_own, thrower } => {
                check_own(key_is_own, def.key.unwrap_or(0))?;
                // A client may not have the thrower, and then has nothing to pass through.
                let thrower = thrower.and_then(|key| self.find_body(key));
                self.add_keyed_body(&BodyDef { thrower, ..BodyDef::clone(def) }, key_is_own).map(drop)
            }
            Command::EditBody { key, ref edit } => self.obey_edit(self.body_with(key)?, edit),
            Command::AddJoint { ref joint, key_is_own } => float_mode::standard(|| {
                check_own(key_is_own, self.state.joints.key_for(Some(joint.key))?)?;
                joint.check()?;
                let joint = joint.in_world(&self.state.bodies).map_err(|key| lacking("body", key))?;
                self.attach(joint, key_is_own);
                Ok(())
            }),
            Command::EditJoint { key, ref edit } => {
                let joint = self.find_joint(key).ok_or_else(|| lacking("joint", key))?;
                match **edit {
                    JointEdit::Remove => self.remove_joint(joint),
                    JointEdit::Kind(ref kind) => self.set_joint_kind(joint, kind),
                    JointEdit::Breaking(force, torque) => self.set_joint_breaking(joint, force, torque),
                }
            }
            Command::MarkLevel => {
                self.mark_level();
                Ok(())
            }
            Command::Correct(ref cast) => self.correct(cast),
        }
    }

    fn obey_edit(&mut self, body: BodyId, edit: &Edit) -> Result<()> {
        match *edit {
            Edit::Remove => self.remove_body(body),
            Edit::Pose(ref pose) => self.set_pose(body, pose),
            Edit::Velocity(velocity) => self.set_velocity(body, velocity),
            Edit::Spin(spin) => self.set_angular_velocity(body, spin),
            Edit::State(ref state) => self.set_state(body, state),
            Edit::MoveTo(ref target) => self.move_to(body, target),
            Edit::Driven => self.mark_driven(body),
            Edit::Force(force) => self.apply_force(body, force),
            Edit::ForceAt(force, point) => self.apply_force_at(body, force, point),
            Edit::Torque(torque) => self.apply_torque(body, torque),
            Edit::Impulse(impulse) => self.apply_impulse(body, impulse),
            Edit::ImpulseAt(impulse, point) => self.apply_impulse_at(body, impulse, point),
            Edit::AngularImpulse(impulse) => self.apply_angular_impulse(body, impulse),
            Edit::Wake => self.wake(body),
            Edit::Sleep => self.put_to_sleep(body),
            Edit::CanSleep(can_sleep) => self.set_can_sleep(body, can_sleep),
            Edit::Unstick => self.unstick(body),
            Edit::Fuse(seconds) => self.set_fuse(body, seconds),
            Edit::Mass(mass) => self.set_mass(body, mass),
            Edit::MassOverride(ref mass_override) => self.set_mass_override(body, mass_override),
            Edit::Surface(ref surface) => self.set_surface(body, surface),
            Edit::SurfaceVelocity(velocity) => self.set_surface_velocity(body, velocity),
            Edit::Material(material) => self.set_body_material(body, material),
            Edit::Flight(ref flight) => self.set_flight(body, flight),
            Edit::Filter(filter) => self.set_filter(body, filter),
            Edit::Ignore(other, ignored) => self.set_pair_ignored(body, self.body_with(other)?, ignored),
            Edit::Reports(reports) => self.set_reports(body, reports),
            Edit::UserData(user_data) => self.set_user_data(body, user_data),
            Edit::Type(body_type) => self.set_body_type(body, body_type),
            Edit::Shape { ref shape } => self.set_shape(body, shape),
            Edit::Locks(locks) => self.set_locks(body, locks),
            Edit::Projectile(projectile) => self.set_projectile(body, projectile),
            Edit::Enabled(enabled) => self.set_enabled(body, enabled),
        }
    }
}
