//! Measures a joint: the position of each freedom, and how the bodies' velocities change it.

use super::math::{ONE, PI, Pose, Quat, Real, TWO, Vec3, ZERO, atan2, direction, max, tolerance};
use super::state::{Bodies, Joint, JointKind, Kinematics};

/// One freedom at one moment. Its speed is `linear · (v₁ - v₀) + torques[1] · w₁ - torques[0] · w₀`, where the base
/// is body 0.
#[derive(Clone, Copy, Default)]
pub struct Gauge {
    pub position: Real,
    pub linear: Vec3,
    pub torques: [Vec3; 2],
    /// Its acceleration if the velocities did not change.
    pub curve: Real,
}

impl Gauge {
    #[inline]
    pub fn speed(&self, [base, body]: &[Kinematics; 2]) -> Real {
        self.linear.dot(body.velocity - base.velocity) + self.torques[1].dot(body.spin) - self.torques[0].dot(base.spin)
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
}

impl Linkage {
    pub fn of(joint: &Joint, bodies: &Bodies) -> Self {
        let about_center = |frame: Pose, center: Vec3| Pose { position: frame.position - center, ..frame };
        let center = |body| bodies.traits(bodies.slot(body)).shape_center;
        Self {
            frames: [
                about_center(joint.frames[0], joint.base.map_or(joint.frames[0].position, center)),
                about_center(joint.frames[1], center(joint.body)),
            ],
            is_distance: matches!(joint.kind, JointKind::Distance(_)),
            is_cone: matches!(joint.kind, JointKind::ConeTwist { cone, .. } if cone > ZERO),
            middle_twist: joint.kind.freedoms()[3].limits.map_or(ZERO, |[least, greatest]| (least + greatest) / TWO),
        }
    }

    /// The state that stands for the world, as the base of a joint that has no other.
    pub fn ground(joint: &Joint) -> Kinematics {
        Kinematics {
            center: joint.frames[0].position,
            rotation: Quat::IDENTITY,
            velocity: Vec3::ZERO,
            spin: Vec3::ZERO,
        }
    }

    /// The three linear freedoms, and with `turns` the three angular ones.
    pub fn measure(&self, ends: &[Kinematics; 2], turns: bool) -> [Gauge; 6] {
        let [base, body] = ends;
        let mut gauges = [Gauge::default(); 6];
        let (base_arm, arm) = (base.rotation * self.frames[0].position, body.rotation * self.frames[1].position);
        let reach = body.center - base.center + arm;
        let (apart, frame) = (reach - base_arm, base.rotation * self.frames[0].rotation);
        let (whirl, fling) = (body.spin.cross(arm), body.spin.cross(body.spin.cross(arm)));
        if self.is_distance {
            let (along, length) = direction(apart).unwrap_or((frame * Vec3::X, ZERO));
            let across = (body.velocity - base.velocity + whirl - base.spin.cross(base_arm)).cross(along).length();
            let swing = across * (across / max(length, tolerance::SHORTEST_ROD));
            let curve = along.dot(fling - base.spin.cross(base.spin.cross(base_arm))) + swing;
            gauges[0] =
                Gauge { position: length, linear: along, torques: [base_arm.cross(along), arm.cross(along)], curve };
            return gauges;
        }
        let carried = base.spin.cross(reach);
        let slip = body.velocity - base.velocity + whirl - carried;
        let bend = fling - base.spin.cross(slip * TWO + carried);
        for (gauge, axis) in gauges.iter_mut().zip([Vec3::X, Vec3::Y, Vec3::Z]) {
            let linear = frame * axis;
            let torques = [reach.cross(linear), arm.cross(linear)];
            *gauge = Gauge { position: linear.dot(apart), linear, torques, curve: linear.dot(bend) };
        }
        if turns {
            let bend = body.spin.cross(base.spin);
            let angles = self.angles(frame.conjugate() * (body.rotation * self.frames[1].rotation));
            for (gauge, (position, gradient)) in gauges[3..].iter_mut().zip(angles) {
                let torque = frame * gradient;
                *gauge = Gauge { position, linear: Vec3::ZERO, torques: [torque; 2], curve: torque.dot(bend) };
            }
        }
        gauges
    }

    /// Splits a rotation into a twist about X and a swing. Each angle comes with its gradient in the base's frame.
    fn angles(&self, q: Quat) -> [(Real, Vec3); 3] {
        let mut twist = TWO * atan2(q.x, q.w);
        twist = self.middle_twist + wrapped(twist - self.middle_twist);
        // With θ the swing, the first and last parts of the quaternion make cos θ/2, and the others sin θ/2.
        let cos = Vec3::new(q.x, q.w, ZERO).length();
        let safe_cos = max(cos, tolerance::FOLDED_JOINT);
        let swing = Vec3::new(ZERO, q.w * q.y - q.x * q.z, q.w * q.z + q.x * q.y) / safe_cos;
        let (about, sin) = direction(swing).unwrap_or((Vec3::Y, ZERO));
        let (angle, across) = (TWO * atan2(sin, cos), Vec3::X.cross(about));
        let twist = (twist, Vec3::X - across * (sin / safe_cos));
        if self.is_cone {
            return [twist, (angle, about), (ZERO, across)];
        }
        // θ cot θ, which is 1 at zero.
        let lean =
            if sin > tolerance::FOLDED_JOINT { angle * (cos * cos - sin * sin) / (TWO * sin * safe_cos) } else { ONE };
        let sideways = Vec3::X * angle + across * lean;
        [
            twist,
            (angle * about.y, about * about.y + sideways * across.y),
            (angle * about.z, about * about.z + sideways * across.z),
        ]
    }
}

/// The same angle, from -π to π. It must be within 3π of zero.
#[inline]
pub fn wrapped(angle: Real) -> Real {
    if angle.abs() <= PI { angle } else { angle - if angle > ZERO { TWO * PI } else { -TWO * PI } }
}
