//! One body.

use super::super::BodyState;
use super::math::{Aabb, NO_SPIN, ONE, Pose, Real, Spin, TWO, Vector, ZERO, check, range};
use super::state::{Bodies, Body, BodyDef, BodyType, Kinematics, Reports, Slot, Status, Traits};
use crate::Result;
use crate::wire::{require, wire_enum, wire_struct};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Or static.
    Awake,
    /// With the others that name this key.
    Asleep(u64),
    Stuck,
    Disabled,
}

#[derive(Clone)]
pub struct SavedBody {
    pub key: u64,
    pub now: Kinematics,
    pub standing: Standing,
    pub mass: Real,
    pub def: BodyDef,
    /// What is to act on the next tick, if anything is.
    pub orders: Option<Orders>,
    pub rest_time: Real,
    pub is_said_to_sleep: bool,
    pub is_edited: bool,
    pub roomy_bounds: Aabb,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Orders {
    pub force: Vector,
    pub torque: Spin,
    pub release_fraction: Real,
    pub target: Option<Pose>,
    /// Set while it is leaving its thrower: to the key of that, unless it is gone.
    pub thrower: Option<Option<u64>>,
    /// Set if the character mover drove it for the last tick (false) or for the next (true).
    pub driven: Option<bool>,
}

impl Standing {
    /// The same, with sleep taken for being awake.
    pub fn apart_from_sleep(self) -> Self {
        if let Self::Asleep(_) = self { Self::Awake } else { self }
    }
}

wire_enum!(Standing { 0 => Awake, 1 => Asleep(island), 2 => Stuck, 3 => Disabled });
wire_struct!(Orders { force, torque, release_fraction, target, thrower, driven });
wire_struct!(SavedBody { key, now, standing, mass, def, orders, rest_time, is_said_to_sleep, is_edited, roomy_bounds });

impl SavedBody {
    /// A body with no orders. Its island, if it sleeps, is its own.
    pub fn of(bodies: &Bodies, slot: Slot) -> Self {
        let (body, traits) = (bodies.body(slot), bodies.traits(slot));
        let Body { now, status, roomy_bounds, rest_time, is_edited, is_said_to_sleep, .. } = *body;
        let standing = match status {
            Status::Awake { .. } | Status::Inert => Standing::Awake,
            Status::Asleep { .. } => Standing::Asleep(traits.key),
            Status::Stuck => Standing::Stuck,
            Status::Disabled => Standing::Disabled,
        };
        let (key, mass, def) = (traits.key, traits.mass, BodyDef { key: None, ..traits.definition() });
        // A static body's box follows from its pose.
        let roomy_bounds = if slot.is_static() { Aabb::EMPTY } else { roomy_bounds };
        Self { key, now, standing, mass, def, orders: None, rest_time, is_said_to_sleep, is_edited, roomy_bounds }
    }

    pub fn check(&self) -> Result<()> {
        let (Self { now, def, .. }, orders) = (self, self.orders.unwrap_or_default());
        def.check()?;
        check::within("mass", self.mass, range::MIN_MASS, range::MAX_MASS)?;
        check_pose(&now.frame())?;
        if self.standing != Standing::Stuck {
            check::vector("velocity", now.velocity, range::MAX_SPEED * TWO)?;
            check::spin("spin", now.spin, range::MAX_SPIN * TWO)?;
        }
        orders.target.as_ref().map(check_pose).transpose()?;
        require((ZERO..ONE).contains(&orders.release_fraction) && self.rest_time >= ZERO, "a time is out of range")?;
        let is_pushed = (orders.force, orders.torque, orders.release_fraction) != (Vector::ZERO, NO_SPIN, ZERO);
        let is_placed = matches!(self.standing, Standing::Awake | Standing::Disabled);
        let fits = match def.body_type {
            BodyType::Static => is_placed && now.is_still() && !is_pushed && orders.target.is_none(),
            BodyType::Kinematic => self.standing != Standing::Stuck && !is_pushed,
            BodyType::Dynamic => orders.target.is_none(),
        };
        require(fits, "a body's state does not suit its type")
    }

    /// The traits of a body that has been checked, without a handle.
    pub fn traits(&self) -> Result<Traits> {
        let mut traits = Traits::new(&self.def, self.key, None)?;
        traits.set_mass(self.mass);
        Ok(traits)
    }

    /// Its key, pose and velocities, for comparing.
    pub fn motion(&self) -> BodyState {
        let Kinematics { center, rotation, velocity, spin } = self.now;
        BodyState { key: self.key, center, rotation, velocity, angular_velocity: spin, ..BodyState::default() }
    }

    /// Its definition, without what each machine may choose for itself.
    pub fn physical_def(&self) -> BodyDef {
        BodyDef { user_data: 0, reports: Reports::NONE, ..self.def.clone() }
    }
}

/// Allows for what a world can make of poses that were in range when it was given them.
pub fn check_pose(pose: &Pose) -> Result<()> {
    check::vector("position", pose.position, range::MAX_POSITION * TWO * TWO)?;
    require(check::is_near_unit(pose.rotation.to_array()), "a rotation is not of unit length")
}
