//! Measures a joint: the position of each freedom, and how the bodies' velocities change it.

use super::super::dimension::angles::{angles, precession};
use super::math::{
    DIMENSIONS, LengthScale, NO_SPIN, PI, Pose, Real, Rotation, Spin, TWO, Vector, ZERO, direction, max, moment,
    rotate_spin, spin_dot, spin_rate, swirl, tolerance,
};
use super::state::{Bodies, FREEDOMS, Joint, JointKind, Kinematics};

/// One freedom at one moment. Its speed is `linear · (v₁ - v₀) + torques[1] · w₁ - torques[0] · w₀`, where the base
/// is body 0.
#[derive(Clone, Copy, Default)]
pub struct Gauge {
    pub position: Real,
    pub linear: Vector,
    pub torques: [Spin; 2],
    /// Its acceleration if the velocities did not change.
    pub curve: Real,
}

impl Gauge {
    #[inline]
    pub fn speed(&self, [base, body]: &[Kinematics; 2]) -> Real {
        self.linear.dot(body.velocity - base.velocity) + spin_dot(self.torques[1], body.spin)
            - spin_dot(self.torques[0], base.spin)
    }
}

/// What measuring needs of a joint.
#[derive(Clone, Copy)]
pub struct Linkage {
    /// About each body's centre.
    frames: [Pose; 2],
    is_distance: bool,
    is_cone: bool,
    /// The twist is measured within half a turn of this, so that it does not wrap round near its limits.
    middle_twist: Real,
    unit: LengthScale,
}

impl Linkage {
    pub fn of(joint: &Joint, bodies: &Bodies, unit: LengthScale) -> Self {
        let about_center = |frame: Pose, center: Vector| Pose { position: frame.position - center, ..frame };
        let center = |body| bodies.traits(bodies.slot(body)).shape_center;
        Self {
            frames: [
                about_center(joint.frames[0], joint.base.map_or(joint.frames[0].position, center)),
                about_center(joint.frames[1], center(joint.body)),
            ],
            is_distance: matches!(joint.kind, JointKind::Distance(_)),
            is_cone: joint.kind.is_cone(),
            middle_twist: joint.kind.freedoms()[DIMENSIONS]
                .limits
                .map_or(ZERO, |[least, greatest]| (least + greatest) / TWO),
            unit,
        }
    }

    /// A tolerance in metres or radians, in the units of one freedom.
    #[inline]
    pub fn along(&self, freedom: usize, tolerance: Real) -> Real {
        if freedom < DIMENSIONS { tolerance * self.unit } else { tolerance }
    }

    /// The state that stands for the world, as the base of a joint that has no other.
    pub fn ground(joint: &Joint) -> Kinematics {
        Kinematics {
            center: joint.frames[0].position,
            rotation: Rotation::IDENTITY,
            velocity: Vector::ZERO,
            spin: NO_SPIN,
        }
    }

    /// From each body's centre to where the joint's force acts on it.
    pub fn arms(&self, [base, body]: &[Kinematics; 2]) -> [Vector; 2] {
        let arm = body.rotation * self.frames[1].position;
        [if self.is_distance { base.rotation * self.frames[0].position } else { body.center - base.center + arm }, arm]
    }

    /// The length of a distance joint.
    #[inline]
    pub fn rod_length(&self, gauges: &[Gauge; FREEDOMS]) -> Option<Real> {
        self.is_distance.then(|| max(gauges[0].position, tolerance::SHORTEST_ROD * self.unit))
    }

    /// The linear freedoms, and with `turns` the angular ones.
    pub fn measure(&self, ends: &[Kinematics; 2], turns: bool) -> [Gauge; FREEDOMS] {
        let [base, body] = ends;
        let mut gauges = [Gauge::default(); FREEDOMS];
        let (base_arm, arm) = (base.rotation * self.frames[0].position, body.rotation * self.frames[1].position);
        let reach = body.center - base.center + arm;
        let (apart, frame) = (reach - base_arm, base.rotation * self.frames[0].rotation);
        let (whirl, fling) = (swirl(body.spin, arm), swirl(body.spin, swirl(body.spin, arm)));
        if self.is_distance {
            let (along, length) = direction(apart).unwrap_or((frame * Vector::X, ZERO));
            let across = spin_rate(moment(body.velocity - base.velocity + whirl - swirl(base.spin, base_arm), along));
            let swing = across * (across / max(length, tolerance::SHORTEST_ROD * self.unit));
            let curve = along.dot(fling - swirl(base.spin, swirl(base.spin, base_arm))) + swing;
            gauges[0] = Gauge {
                position: length,
                linear: along,
                torques: [moment(base_arm, along), moment(arm, along)],
                curve,
            };
            return gauges;
        }
        let carried = swirl(base.spin, reach);
        let slip = body.velocity - base.velocity + whirl - carried;
        let bend = fling - swirl(base.spin, slip * TWO + carried);
        for (gauge, axis) in gauges.iter_mut().zip(Vector::AXES) {
            let linear = frame * axis;
            let torques = [moment(reach, linear), moment(arm, linear)];
            *gauge = Gauge { position: linear.dot(apart), linear, torques, curve: linear.dot(bend) };
        }
        if turns {
            let bend = precession(base.spin, body.spin);
            let turned = frame.conjugate() * (body.rotation * self.frames[1].rotation);
            let angles = angles(turned, self.middle_twist, self.is_cone);
            for (gauge, (position, gradient)) in gauges[DIMENSIONS..].iter_mut().zip(angles) {
                let torque = rotate_spin(frame, gradient);
                *gauge = Gauge { position, linear: Vector::ZERO, torques: [torque; 2], curve: spin_dot(torque, bend) };
            }
        }
        gauges
    }
}

/// The same angle, from -π to π. It must be within 3π of zero.
#[inline]
pub fn wrapped(angle: Real) -> Real {
    if angle.abs() <= PI { angle } else { angle - if angle > ZERO { TWO * PI } else { -TWO * PI } }
}
