//! Definitions and events as bytes. Reading checks no ranges: each type's own `check` does.

use super::shape_ref;
use super::{
    AxisLocks, Blend, BodyDef, BodyType, Combine, Event, EventKind, Filter, FilterRule, Flight, Freedom, Hold,
    Integrator, Kinematics, MaterialId, Motor, Reports, SolverSettings, Spring, Surface, SurfaceVelocity, WorldDef,
};
use crate::Result;
use crate::wire::{Reader, Wire, Writer, wire_enum, wire_struct};

/// A handle means nothing to another world, so it is left out, and read as none.
pub mod unwritten {
    use super::{Reader, Result, Writer};

    pub fn put<T>(_handle: &T, _to: &mut Writer) {}

    pub fn get<T: Default>(_from: &mut Reader<'_>) -> Result<T> {
        Ok(T::default())
    }
}

impl Wire for MaterialId {
    fn put(&self, to: &mut Writer) {
        to.put(&self.0);
    }

    fn get(from: &mut Reader<'_>) -> Result<Self> {
        from.get().map(Self)
    }
}

wire_enum!(BodyType { 0 => Static, 1 => Kinematic, 2 => Dynamic });
wire_enum!(Integrator { 0 => Exact, 1 => SemiImplicitEuler, 2 => Verlet, 3 => RungeKutta4 });
wire_enum!(Combine {
    0 => Default,
    1 => GeometricMean,
    2 => Mean,
    3 => Min,
    4 => Product,
    5 => Max,
    6 => Sum,
    7 => Own,
    8 => Subtract,
});
wire_enum!(FilterRule { 0 => Mutual, 1 => OwnMask });
wire_struct!(Filter { layers, mask });
wire_struct!(AxisLocks { linear, angular });
wire_struct!(SurfaceVelocity { linear, angular });
wire_struct!(Reports { contacts, persistence, sleep });
wire_struct!(Kinematics { center, rotation, velocity, spin });
wire_struct!(Flight {
    gravity,
    gravity_scale,
    linear_damping,
    angular_damping,
    linear_drag,
    quadratic_drag,
    magnus,
    integrator
});
wire_struct!(Surface {
    restitution,
    tangential_restitution,
    friction,
    static_friction,
    rolling_resistance,
    twisting_resistance,
    restitution_combine,
    friction_combine,
});
wire_struct!(Blend {
    restitution,
    tangential_restitution,
    friction,
    static_friction,
    rolling_resistance,
    twisting_resistance,
});
wire_struct!(BodyDef {
    key,
    body_type,
    shape via shape_ref,
    position,
    rotation,
    velocity,
    angular_velocity,
    mass,
    mass_override,
    surface,
    material,
    surface_velocity,
    flight,
    filter,
    filter_rule,
    locks,
    projectile,
    sensor,
    sticky,
    cosmetic_spin,
    release_fraction,
    fuse,
    thrower via unwritten,
    can_sleep,
    reports,
    user_data,
});

wire_struct!(SolverSettings {
    passes,
    max_passes,
    max_joint_passes,
    adaptive,
    tolerance,
    warm_start,
    slop,
    correction,
    max_push_speed,
    kinematic_scale,
    stack_pass,
});
wire_struct!(WorldDef { tick_rate, gravity, wind, sleep, bounce_threshold, impact_budget, solver, length_scale });

wire_struct!(Motor { speed, max_force });
wire_struct!(Spring { target, stiffness, damping });
wire_struct!(Freedom { limits, motor, spring });
wire_struct!(Hold { spring, motor, stop });

wire_enum!(EventKind {
    0 => Impact,
    1 => Stick,
    2 => Fuse,
    3 => SensorEnter,
    4 => SensorExit,
    5 => BudgetExhausted,
    6 => OutOfRange,
    7 => ContactBegin,
    8 => ContactPersist,
    9 => ContactEnd,
    10 => SensorPersist,
    11 => Sleep,
    12 => Wake,
    13 => ForcedApart,
    14 => EnergyOutOfBand,
    15 => JointBroken,
    16 => JointRemoved,
});
wire_struct!(Event {
    kind,
    id via unwritten,
    tick via unwritten,
    time,
    body via unwritten,
    key,
    other via unwritten,
    other_key,
    point,
    normal,
    impulse,
    speed,
    joint via unwritten,
    joint_key,
    amount,
    material,
    other_material,
    triangle,
    child,
    other_child,
});
