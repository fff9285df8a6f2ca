//! Each kind of joint, with its limits, motors, springs, reactions and breaking.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::support::*;

pub fn joint(kind: JointKind, body: BodyId, base: Option<BodyId>, anchor: Triple, axis: Triple) -> JointDef {
    let mut def = JointDef::new(kind, body, base, vector(anchor));
    def.axis = vector(axis);
    def
}

pub fn between(least: f64, greatest: f64) -> Freedom {
    Freedom::between(real(least), real(greatest))
}

pub const X: Triple = [1.0, 0.0, 0.0];
pub const Y: Triple = [0.0, 1.0, 0.0];
pub const Z: Triple = [0.0, 0.0, 1.0];
const ORIGIN: Triple = [0.0; 3];

fn position(sim: &Sim, joint: JointId, freedom: usize) -> f64 {
    to_f64(sim.joint(joint).unwrap().freedoms()[freedom].0)
}

fn speed(sim: &Sim, joint: JointId, freedom: usize) -> f64 {
    to_f64(sim.joint(joint).unwrap().freedoms()[freedom].1)
}

/// The mean time between upward crossings of zero.
fn period(sim: &mut Sim, seconds: f64, measure: impl Fn(&Sim) -> f64) -> f64 {
    let (mut crossings, mut last) = (Vec::new(), measure(sim));
    while sim.now() < seconds {
        sim.ticks(1);
        let next = measure(sim);
        if last < 0.0 && next >= 0.0 {
            crossings.push(sim.now() - TICK * next / (next - last));
        }
        last = next;
    }
    (crossings[crossings.len() - 1] - crossings[0]) / (crossings.len() - 1) as f64
}

/// A door of 12 kg and 1 m across, on a vertical hinge at the origin. Its inertia about that is 4.
fn door(sim: &mut Sim, turn: Freedom) -> (BodyId, JointId) {
    let leaf = sim.add(BodyDef::new(BodyType::Dynamic, cuboid([0.5, 1.0, 0.005])).at([0.5, 0.0, 0.0]).weighing(12.0));
    (leaf, sim.add_joint(&joint(JointKind::Hinge(turn), leaf, None, ORIGIN, Y)).unwrap())
}

#[test]
fn a_pendulum_keeps_its_period_and_its_swing() {
    let angle: f64 = 0.1;
    let start = [angle.sin(), -angle.cos(), 0.0];
    for kind in [JointKind::Ball, JointKind::Hinge(Freedom::FREE), JointKind::Distance(between(1.0, 1.0))] {
        let mut sim = Sim::earth();
        let bob = sim.add(ball().ordinary().at(start));
        let mut def = joint(kind, bob, None, ORIGIN, Z);
        if matches!(kind, JointKind::Distance(_)) {
            (def.anchor, def.base_anchor) = (vector(start), Some(Vec3::ZERO));
        }
        sim.add_joint(&def).unwrap();
        let length = if def.base_anchor.is_some() { 1.0 } else { 1.0 + 0.4 * RADIUS * RADIUS };
        let expected = TAU * (length / 10.0).sqrt() * (1.0 + angle * angle / 16.0);
        assert_near!(period(&mut sim, 20.0, |sim| sim.place(bob)[0]), expected, 0.001 * expected, "{kind:?}");
        assert_near!(sim.energy() + 10.0, 10.0 * (1.0 - angle.cos()), 0.001, "{kind:?}");
    }
}

#[test]
fn a_hanging_body_reports_its_weight_and_moment() {
    let mut sim = Sim::earth();
    let beam = sim.add(cube().at([2.0, 0.0, 0.0]).weighing(3.0));
    let weld = sim.add_joint(&joint(JointKind::Fixed, beam, None, ORIGIN, X)).unwrap();
    sim.run(2.0);
    assert_near!(sim.place(beam), [2.0, 0.0, 0.0], 1e-4);
    assert_near!(sim.joint(weld).unwrap().force(), [0.0, 30.0, 0.0], 0.03);
    assert_near!(sim.joint(weld).unwrap().torque(), [0.0, 0.0, 60.0], 0.06);
    assert!(sim.view(beam).is_asleep());
}

#[test]
fn joined_bodies_keep_their_momentum_as_they_whirl() {
    for kind in
        [JointKind::Fixed, JointKind::Ball, JointKind::Hinge(Freedom::FREE), JointKind::Slider(between(-0.2, 0.2))]
    {
        let mut sim = Sim::space();
        let first = sim.add(cube().at([-1.0, 0.0, 0.0]).moving([0.0, 2.0, 1.0]).spinning([1.0, 0.0, 2.0]));
        let second = sim.add(cube().at(X).weighing(3.0).spinning([0.0, 1.0, 0.0]));
        let (momentum, turning) = (sim.momentum(), sim.angular_momentum());
        let link = sim.add_joint(&joint(kind, second, Some(first), ORIGIN, [1.0, 1.0, 0.0])).unwrap();
        sim.ticks(1);
        let energy = sim.energy();
        sim.run(5.0);
        assert_near!(sim.momentum(), triple(momentum), 1e-3, "{kind:?}");
        assert_near!(sim.angular_momentum(), triple(turning), 0.01 * turning.size(), "{kind:?}");
        assert!(sim.energy() < energy * 1.01, "{kind:?}: {} from {energy}", sim.energy());
        assert_near!(position(&sim, link, 1), 0.0, 1e-4, "{kind:?}");
    }
}

#[test]
fn a_motor_accelerates_by_its_torque_and_then_holds_its_speed() {
    let mut sim = Sim::earth();
    let (_, hinge) = door(&mut sim, Freedom::FREE.with_motor(real(3.0), real(8.0)));
    sim.run(1.0);
    assert_near!(speed(&sim, hinge, 3), 2.0, 0.01);
    sim.run(3.0);
    assert_near!(speed(&sim, hinge, 3), 3.0, 0.01);
    sim.set_joint_kind(hinge, &JointKind::Hinge(Freedom::FREE.with_motor(real(0.0), real(4.0)))).unwrap();
    sim.run(2.0);
    assert_near!(speed(&sim, hinge, 3), 1.0, 0.01);
}

#[test]
fn limits_stop_a_hinge_and_a_slider() {
    let mut sim = Sim::earth();
    for (drive, limit) in [(50.0, 3.0), (-50.0, -0.5)] {
        let (leaf, hinge) = door(&mut sim, between(-0.5, 3.0).with_motor(real(drive), real(1000.0)));
        for _ in 0..60 {
            sim.ticks(1);
            assert!((-0.501..3.001).contains(&position(&sim, hinge, 3)));
        }
        assert_near!(position(&sim, hinge, 3), limit, 1e-3);
        sim.remove_body(leaf).unwrap();
    }
    let carriage = sim.add(cube().at(ORIGIN));
    let slider =
        sim.add_joint(&joint(JointKind::Slider(between(-2.0, 0.0)), carriage, None, ORIGIN, [3.0, 4.0, 0.0])).unwrap();
    sim.run(0.5);
    assert_near!(speed(&sim, slider, 0), -4.0, 0.004);
    sim.run(1.0);
    assert_near!(sim.place(carriage), [-1.2, -1.6, 0.0], 1e-3);
}

#[test]
fn a_spring_has_its_period_its_sag_and_its_damping() {
    let hang = |stiffness: f64, damping: f64| {
        let mut sim = Sim::earth().set(|def| def.sleep = false);
        let weight = sim.add(cube().at([0.0, -1.0, 0.0]).weighing(2.0));
        let spring = Freedom::FREE.with_spring(real(1.0), real(stiffness), real(damping));
        let mut def = joint(JointKind::Distance(spring), weight, None, [0.0, -1.0, 0.0], X);
        def.base_anchor = Some(Vec3::ZERO);
        sim.add_joint(&def).unwrap();
        (sim, weight)
    };
    let (mut sim, weight) = hang(50.0, 0.0);
    assert_near!(period(&mut sim, 10.0, |sim| sim.place(weight)[1] + 1.4), TAU / 5.0, 0.002);
    let amplitude = |sim: &Sim| (sim.place(weight)[1] + 1.4).hypot(sim.velocity(weight)[1] / 5.0);
    assert_near!(amplitude(&sim), 0.4, 0.008);

    // Critically damped.
    let (mut sim, weight) = hang(50.0, 20.0);
    sim.run(0.5);
    assert_near!(sim.place(weight)[1], -1.4 + 0.4 * 3.5 * (-2.5_f64).exp(), 0.003);

    let (mut sim, weight) = hang(1e8, 0.0);
    sim.run(2.0);
    assert_near!(sim.place(weight)[1], -1.0, 1e-4);
}

#[test]
fn a_rope_is_slack_until_it_is_taut() {
    let mut sim = Sim::earth();
    let weight = sim.add(cube().at([0.0, -1.0, 0.0]));
    let mut def = joint(JointKind::Distance(between(0.0, 3.0)), weight, None, [0.0, -1.0, 0.0], X);
    def.base_anchor = Some(Vec3::ZERO);
    let rope = sim.add_joint(&def).unwrap();
    sim.run(0.5);
    assert_near!(sim.velocity(weight)[1], -5.0, 1e-3);
    assert_near!(sim.joint(rope).unwrap().force(), ORIGIN, 1e-6);
    sim.run(1.0);
    assert_near!(sim.place(weight)[1], -3.0, 1e-3);
    assert_near!(sim.joint(rope).unwrap().force(), [0.0, 10.0, 0.0], 0.05);
}

#[test]
fn a_cone_and_its_twist_hold_a_limb() {
    let mut sim = Sim::earth();
    let limb = sim
        .add(BodyDef::new(BodyType::Dynamic, cuboid([0.4, 0.05, 0.05])).at([0.5, 0.0, 0.0]).spinning([9.0, 0.0, 0.0]));
    let kind = JointKind::ConeTwist { cone: real(0.6), twist: between(-0.3, 0.2) };
    let shoulder = sim.add_joint(&joint(kind, limb, None, ORIGIN, X)).unwrap();
    for _ in 0..120 {
        sim.ticks(1);
        assert!(sim.place(limb)[0] > 0.5 * 0.605_f64.cos());
        assert!((-0.305..0.205).contains(&position(&sim, shoulder, 3)));
    }
    assert_near!(sim.place(limb)[0], 0.5 * 0.6_f64.cos(), 1e-3);
}

#[test]
fn six_axes_each_follow_their_own_rule() {
    let mut sim = Sim::earth();
    let wheel = sim.add(cube().at(ORIGIN));
    let steer = Freedom::FREE.with_spring(real(0.5), real(400.0), real(20.0));
    let kind = JointKind::SixAxis {
        linear: [Freedom::LOCKED, Freedom::FREE.with_spring(real(0.0), real(100.0), real(20.0)), between(0.25, 0.25)],
        angular: [Freedom::FREE.with_motor(real(6.0), real(100.0)), steer, Freedom::LOCKED],
    };
    let strut = sim.add_joint(&joint(kind, wheel, None, ORIGIN, X)).unwrap();
    sim.run(3.0);
    assert_near!(sim.place(wheel), [0.0, -0.1, 0.25], 1e-3);
    assert_near!(sim.view(wheel).rotation() * Vec3::X, [0.5_f64.cos(), 0.0, -(0.5_f64.sin())], 5e-3);
    assert_near!(speed(&sim, strut, 3), 6.0, 0.02);
}

#[test]
fn a_ball_that_hits_a_door_feels_its_inertia_about_the_hinge() {
    let mut sim = Sim::space();
    let (leaf, hinge) = door(&mut sim, Freedom::FREE);
    sim.set_surface(leaf, &Surface::new(real(1.0), real(0.0))).unwrap();
    let shot = sim.add(ball().at([0.8, 0.0, 1.0]).moving([0.0, 0.0, -80.0]).bouncing(0.5).weighing(0.1));
    sim.ticks(1);
    let impulse = 1.5 * 80.0 / (1.0 / 0.1 + 0.8 * 0.8 / 4.0);
    sim.assert_times(EventKind::Impact, &[0.945 / 80.0]);
    assert_near!(sim.velocity(shot)[2], -80.0 + impulse / 0.1, 0.04);
    assert_near!(speed(&sim, hinge, 3), impulse * 0.8 / 4.0, 0.005);
}

#[test]
fn a_door_against_its_stop_is_a_wall() {
    let mut sim = Sim::space();
    let (leaf, _) = door(&mut sim, between(-FRAC_PI_2, 0.0));
    sim.set_surface(leaf, &Surface::new(real(1.0), real(0.0))).unwrap();
    let shot = sim.add(ball().at([0.8, 0.0, 1.0]).moving([0.0, 0.0, -80.0]).bouncing(0.5));
    sim.ticks(1);
    assert_near!(sim.velocity(shot)[2], 40.0, 0.04);
}

#[test]
fn a_joint_breaks_at_its_force_or_its_torque_and_not_below() {
    for (force, torque, breaks) in [(31.0, 61.0, false), (29.0, 61.0, true), (31.0, 59.0, true)] {
        let mut sim = Sim::earth();
        let beam = sim.add(cube().at([2.0, 0.0, 0.0]).weighing(3.0));
        let mut def = joint(JointKind::Fixed, beam, None, ORIGIN, X);
        (def.key, def.break_force, def.break_torque) = (Some(7), Some(real(force)), Some(real(torque)));
        let weld = sim.add_joint(&def).unwrap();
        sim.run(1.0);
        assert_eq!((sim.joint(weld).is_err(), sim.place(beam)[1] < -4.0), (breaks, breaks));
        let broken = sim.all(EventKind::JointBroken);
        assert_eq!(
            broken.iter().map(|timed| (timed.event.joint, timed.event.joint_key)).next(),
            breaks.then_some((weld, 7))
        );
    }
}

#[test]
fn an_impact_can_break_a_sleeping_joint() {
    let mut sim = Sim::earth();
    let sign = sim.add(cube().at(ORIGIN));
    let mut def = joint(JointKind::Fixed, sign, None, ORIGIN, X);
    def.break_force = Some(real(1000.0));
    sim.add_joint(&def).unwrap();
    sim.run(1.0);
    assert!(sim.view(sign).is_asleep());
    sim.add(ball().at([-1.0, 0.0, 0.0]).moving([80.0, 0.0, 0.0]));
    sim.ticks(1);
    assert_eq!(sim.all(EventKind::JointBroken).len(), 1);
}

#[test]
fn a_kinematic_base_wakes_and_carries_its_body() {
    let mut sim = Sim::earth();
    let crane = sim.add(cube().kinematic().at([0.0, 3.0, 0.0]));
    let load = sim.add(cube().at(ORIGIN));
    sim.add_joint(&joint(JointKind::Fixed, load, Some(crane), Y, X)).unwrap();
    sim.run(1.0);
    assert!(sim.view(load).is_asleep());
    sim.set_velocity(crane, vector([2.0, 0.0, 0.0])).unwrap();
    sim.run(2.0);
    assert_near!(sim.place(load), [4.0, 0.0, 0.0], 1e-3);
}

#[test]
fn joined_bodies_overlap_unless_told_to_collide() {
    for collide in [false, true] {
        let mut sim = Sim::space();
        let [first, second] = [0.0, 0.6].map(|x| sim.add(cube().at([x, 0.0, 0.0])));
        let mut def = joint(JointKind::Slider(Freedom::FREE), second, Some(first), ORIGIN, X);
        def.collide = collide;
        sim.add_joint(&def).unwrap();
        sim.run(1.0);
        assert_near!(sim.place(second)[0] - sim.place(first)[0], if collide { 1.0 } else { 0.6 }, 1e-3);
    }
}

#[test]
fn removing_a_body_removes_its_joints_and_says_so() {
    let mut sim = Sim::earth();
    let hook = sim.add(scenery(sphere(0.1)).at([0.0, 3.0, 0.0]));
    let load = sim.add(cube().at(ORIGIN));
    let chain = sim.add_joint(&joint(JointKind::Ball, load, Some(hook), [0.0, 3.0, 0.0], X)).unwrap();
    sim.run(1.0);
    sim.remove_body(hook).unwrap();
    assert_eq!(sim.joint(chain).err().map(|error| error.kind()), Some(carom::ErrorKind::InvalidHandle));
    sim.run(1.0);
    assert_eq!(sim.all(EventKind::JointRemoved).iter().map(|timed| timed.event.joint).collect::<Vec<_>>(), [chain]);
    assert_near!(sim.place(load)[1], -5.0, 1e-3);
}

#[test]
fn bad_joints_are_refused_by_name() {
    let mut sim = Sim::earth();
    let [body, gone] = [0.0, 5.0].map(|x| sim.add(cube().at([x, 0.0, 0.0])));
    sim.remove_body(gone).unwrap();
    let cases = [
        ("base", joint(JointKind::Ball, body, Some(gone), ORIGIN, X)),
        ("body", joint(JointKind::Ball, gone, None, ORIGIN, X)),
        ("base", joint(JointKind::Ball, body, Some(body), ORIGIN, X)),
        ("axis", joint(JointKind::Hinge(Freedom::FREE), body, None, ORIGIN, ORIGIN)),
        ("limits", joint(JointKind::Slider(between(1.0, -1.0)), body, None, ORIGIN, X)),
        ("limits[1]", joint(JointKind::Hinge(between(0.0, 4.0)), body, None, ORIGIN, X)),
        ("anchor", joint(JointKind::Ball, body, None, [f64::NAN, 0.0, 0.0], X)),
        ("cone", joint(JointKind::ConeTwist { cone: real(-0.1), twist: Freedom::FREE }, body, None, ORIGIN, X)),
    ];
    for (field, def) in cases {
        assert_eq!(sim.add_joint(&def).unwrap_err().field(), field);
    }
    assert_eq!(sim.joints().len(), 0);
}
