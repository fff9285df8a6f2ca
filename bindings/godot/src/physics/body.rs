//! A body's record, and what Carom is told of it.

use std::collections::BTreeSet;
use std::sync::Arc;

use godot::prelude::*;

use super::api::{BodyDampMode, BodyMode};
use super::collider::Collider;
use super::contacts::Touch;
use super::convert::{NO_SPIN, Pair, Spin, Vector, rotate_spin, swirl};
use super::dimension::OwnParams;
use super::engine::{
    BodyDef, BodyId, BodyType, Combine, Filter, FilterRule, Flight, Pose, Reports, Shape, Surface, SurfaceVelocity,
};
use super::extras::BodyExtras;
use super::field::Field;
use super::{Id, Owned};
use crate::report::warn_once;

pub struct Body {
    pub collider: Collider,
    /// Its body in its space's world, which has all its shapes but planes. [`BodyId::NONE`] outside a space.
    pub handle: BodyId,
    /// The key that it takes when it enters a space, or `None` for the world's next.
    pub key: Option<u64>,
    /// The slot of each child of that body's shape. It is empty if the shape is only a stand-in.
    pub parts: Vec<usize>,
    pub mode: BodyMode,
    /// Its motion while it is in no space.
    pub parked: Motion,
    /// The force and torque that were applied while it was in no space.
    pub parked_push: Pair,
    /// The space's count of steps when it entered, or became kinematic.
    pub entered_at: u64,
    /// Where a kinematic body is to be after the next step.
    pub target: Option<Pose>,
    /// The linear and angular velocities with which a kinematic body moved over the last step.
    pub travel: Pair,
    /// Those that a static or kinematic body was given, which make it a conveyor.
    pub belt: Pair,
    /// The constant force and torque.
    pub constant: Pair,
    pub params: Params,
    /// Its drag, lift and integrator. Godot's parameters decide the rest of its flight.
    pub air: Flight,
    /// What it feels, with its own damping but not its gravity scale.
    pub field: Field,
    /// The areas that change that, from the highest priority down.
    pub areas: Vec<Id>,
    /// In the order in which they were added.
    pub exceptions: Vec<Id>,
    /// The bodies that have this one among their exceptions.
    pub excepted_by: BTreeSet<Id>,
    pub joints: BTreeSet<Id>,
    pub max_contacts: usize,
    pub touches: Vec<Touch>,
    /// Its motion as the last step began, if it reports contacts.
    pub before: Motion,
    /// Whether it is in its space's list of those that have moved.
    pub has_news: bool,
    pub hooks: Arc<Hooks>,
    pub direct_state: Option<Owned>,
    pub extras: BodyExtras,
}

#[derive(Clone, Copy)]
pub struct Motion {
    pub pose: Pose,
    /// The point that it turns about, from its origin, in world axes.
    pub center: Vector,
    pub velocity: Vector,
    pub spin: Spin,
    pub is_asleep: bool,
}

impl Motion {
    const STILL: Self =
        Self { pose: Pose::IDENTITY, center: Vector::ZERO, velocity: Vector::ZERO, spin: NO_SPIN, is_asleep: false };

    pub fn velocity_at(&self, point: Vector) -> Vector {
        self.velocity + swirl(self.spin, point - self.pose.position - self.center)
    }
}

#[derive(Clone, Copy)]
pub struct Params {
    /// Negative for an absorbent material.
    pub bounce: f32,
    /// Negative for a rough one.
    pub friction: f32,
    pub mass: f32,
    /// Zero on an axis that the shapes decide.
    pub inertia: Spin,
    pub center: Option<Vector>,
    pub gravity_scale: f32,
    /// Linear and angular.
    pub damp: [f32; 2],
    pub damp_modes: [BodyDampMode; 2],
    pub can_sleep: bool,
    pub is_continuous: bool,
    pub omits_forces: bool,
    pub priority: f32,
    pub depth_threshold: f32,
    pub own: OwnParams,
}

/// What is called when a body has moved.
#[derive(Clone, Default)]
pub struct Hooks {
    /// With the argument that follows the state, or nil for none.
    pub integrate: Option<(Callable, Variant)>,
    /// A callable, as the variant through which it is called.
    pub sync: Option<Variant>,
    /// The body's direct state, which is the first argument of both. It is nil until it is needed.
    pub state: Variant,
}

impl Body {
    pub fn new(id: Id) -> Self {
        Self {
            collider: Collider::new(id, true),
            handle: BodyId::NONE,
            key: None,
            parts: Vec::new(),
            mode: BodyMode::RIGID,
            parked: Motion::STILL,
            parked_push: Pair::ZERO,
            entered_at: 0,
            target: None,
            travel: Pair::ZERO,
            belt: Pair::ZERO,
            constant: Pair::ZERO,
            params: Params {
                bounce: 0.0,
                friction: 1.0,
                mass: 1.0,
                inertia: NO_SPIN,
                center: None,
                gravity_scale: 1.0,
                damp: [0.0; 2],
                damp_modes: [BodyDampMode::COMBINE; 2],
                can_sleep: true,
                is_continuous: false,
                omits_forces: false,
                priority: 1.0,
                depth_threshold: 0.0,
                own: OwnParams::default(),
            },
            air: Flight::default(),
            field: Field::default(),
            areas: Vec::new(),
            exceptions: Vec::new(),
            excepted_by: BTreeSet::new(),
            joints: BTreeSet::new(),
            max_contacts: 0,
            touches: Vec::new(),
            before: Motion::STILL,
            has_news: false,
            hooks: Arc::default(),
            direct_state: None,
            extras: BodyExtras::default(),
        }
    }

    #[inline]
    pub fn body_type(&self) -> BodyType {
        match self.mode {
            BodyMode::STATIC => BodyType::Static,
            BodyMode::KINEMATIC => BodyType::Kinematic,
            _ => BodyType::Dynamic,
        }
    }

    #[inline]
    pub fn is_rigid(&self) -> bool {
        self.body_type() == BodyType::Dynamic
    }

    /// All its bodies in its space's world.
    pub fn handles(&self) -> impl Iterator<Item = BodyId> {
        let own = Some(self.handle).filter(|&handle| handle != BodyId::NONE);
        own.into_iter().chain(self.collider.pieces.iter().map(|&(piece, _)| piece))
    }

    /// The slot of the shape at a child of one of those.
    pub fn slot_at(&self, handle: BodyId, child: Option<u32>) -> Option<usize> {
        if handle == self.handle {
            self.parts.get(child.unwrap_or(0) as usize).copied()
        } else {
            self.collider.slot_of_piece(handle)
        }
    }

    /// Godot adds two bounces, and takes the smaller friction. An absorbent or rough material changes that.
    pub fn surface(&self) -> Surface {
        if let Some(surface) = self.extras.options.material.as_ref().map(|it| it.surface).or(self.extras.surface) {
            return surface;
        }
        let Params { bounce, friction, .. } = self.params;
        let mut surface =
            Surface::new(limited("bounce", bounce.abs(), 1.0), limited("friction", friction.abs(), 100.0));
        surface.restitution_combine = if bounce < 0.0 { Combine::Subtract } else { Combine::Sum };
        surface.friction_combine = if friction < 0.0 { Combine::Own } else { Combine::Min };
        surface
    }

    pub fn filter(&self, handle: BodyId) -> Filter {
        if handle == self.handle && self.parts.is_empty() {
            return Filter { layers: 0, mask: 0 };
        }
        // In Godot, only a rigid body's mask says what stops it.
        Filter { layers: self.collider.layer, mask: if self.is_rigid() { self.collider.mask } else { u32::MAX } }
    }

    pub fn surface_velocity(&self, pose: &Pose) -> SurfaceVelocity {
        if self.is_rigid() || self.belt == Pair::ZERO {
            return SurfaceVelocity::default();
        }
        let back = pose.rotation.conjugate();
        SurfaceVelocity { linear: back * self.belt.linear, angular: rotate_spin(back, self.belt.angular) }
    }

    pub fn flight(&self, world_gravity: Vector) -> Flight {
        const MOST_SCALE: f32 = 100.0;
        const MOST_DAMPING: f32 = 1000.0;

        let (mut flight, Field { gravity, linear_damp, angular_damp }) = (self.air, self.field);
        let scale = self.params.gravity_scale;
        if self.params.omits_forces {
            flight.gravity_scale = 0.0;
            return flight;
        }
        if scale.abs() > MOST_SCALE {
            flight.gravity = Some(gravity * scale);
        } else {
            (flight.gravity, flight.gravity_scale) = ((gravity != world_gravity).then_some(gravity), scale);
        }
        flight.linear_damping = limited("linear damping", linear_damp, MOST_DAMPING);
        flight.angular_damping = limited("angular damping", angular_damp, MOST_DAMPING);
        flight
    }

    /// The definition of its main body or of a piece, at rest, and with no mass override or flight.
    pub fn definition(&self, shape: Shape, pose: Pose, filter: Filter) -> BodyDef {
        let mut def = BodyDef::new(self.body_type(), shape);
        (def.position, def.rotation, def.user_data) = (pose.position, pose.rotation, self.collider.id);
        (def.surface, def.surface_velocity) = (self.surface(), self.surface_velocity(&pose));
        (def.filter, def.filter_rule) = (filter, FilterRule::OwnMask);
        (def.mass, def.locks, def.can_sleep) = (self.params.mass, self.locks(), self.params.can_sleep);
        // A body that has just fallen asleep must still be reported to its node.
        (def.projectile, def.reports) = (self.params.is_continuous, Reports::SLEEP);
        def
    }
}

fn limited(name: &str, value: f32, most: f32) -> f32 {
    if (0.0..=most).contains(&value) {
        return value;
    }
    warn_once(format_args!("a {name} outside 0 to {most} is not supported; the nearer of those is used."));
    if value < 0.0 { 0.0 } else { most }
}
