//! Joints hold what they should, and move as mechanics says.

use std::f64::consts::TAU;

use super::support::*;

fn join(sim: &mut Sim, kind: JointKind, body: BodyId, base: Option<BodyId>, anchor: Parts, axis: Parts) -> JointId {
    let mut def = JointDef::new(kind, body, base, vector(anchor));
    def.axis = vector(axis);
    sim.add_joint(&def).unwrap()
}

fn position(sim: &Sim, joint: JointId, freedom: usize) -> f64 {
    to_f64(sim.joint(joint).unwrap().freedoms()[freedom].0)
}

#[test]
fn pinned_square_swings_with_the_period_of_a_compound_pendulum() {
    let (mut sim, start) = (Sim::earth().set(|def| def.sleep = false), 0.05_f64);
    let bob = sim.add(square().at([2.0 * start.sin(), -2.0 * start.cos()]).turned(start));
    join(&mut sim, JointKind::Pin(Freedom::FREE), bob, None, [0.0; 2], [1.0, 0.0]);
    sim.run(4.0);
    let rate = (10.0 * 2.0 / (4.0 + 1.0 / 6.0_f64)).sqrt() * (1.0 - start * start / 16.0);
    assert_near!(sim.angle(bob), start * (rate * 4.0).cos(), 3e-4);
    assert_near!(sim.place(bob).size(), 2.0);
}

#[test]
fn pin_motor_accelerates_by_its_torque_and_stops_at_its_limit() {
    let mut sim = Sim::space();
    let wheel = sim.add(square().weighing(6.0));
    let turn = Freedom::between(real(-1.0), real(1.0)).with_motor(real(10.0), real(2.0));
    let joint = join(&mut sim, JointKind::Pin(turn), wheel, None, [0.0, 0.5], [1.0, 0.0]);
    sim.run(0.5);
    assert_near!(sim.spin(wheel), 1.0, 0.001);
    assert_near!(sim.joint(joint).unwrap().torque(), 2.0, 0.001);
    sim.run(2.0);
    assert_near!(position(&sim, joint, 2), 1.0, 0.001);
}

#[test]
fn slider_lets_a_body_fall_along_its_axis_alone() {
    let mut sim = Sim::earth();
    let block = sim.add(square().at([0.0; 2]));
    join(&mut sim, JointKind::Slider(Freedom::FREE), block, None, [0.3, 0.1], [0.6, -0.8]);
    sim.run(1.0);
    assert_near!(sim.velocity(block), [4.8, -6.4], 0.005);
    assert_near!(sim.angle(block), 0.0, 1e-4);
}

#[test]
fn spring_oscillates_at_its_natural_frequency() {
    let mut sim = Sim::space().set(|def| def.sleep = false);
    let block = sim.add(square().at([2.3, 0.0]));
    let spring = Freedom::FREE.with_spring(real(2.0), real(TAU * TAU), real(0.0));
    let mut def = JointDef::new(JointKind::Distance(spring), block, None, vector([2.3, 0.0]));
    def.base_anchor = Some(Vec2::ZERO);
    sim.add_joint(&def).unwrap();
    sim.run(1.5);
    assert_near!(sim.place(block), [1.7, 0.0], 0.005);
}

#[test]
fn weld_bears_a_load_until_it_breaks() {
    let mut sim = Sim::earth();
    let beam = sim.add(square().at([2.0, 0.0]).weighing(3.0));
    let joint = join(&mut sim, JointKind::Weld, beam, None, [0.0; 2], [1.0, 0.0]);
    sim.run(1.0);
    assert_near!(sim.place(beam), [2.0, 0.0], 0.001);
    assert_near!(sim.joint(joint).unwrap().force(), [0.0, 30.0], 0.1);
    assert_near!(sim.joint(joint).unwrap().torque(), 60.0, 0.2);
    sim.set_joint_breaking(joint, None, Some(real(50.0))).unwrap();
    sim.run(0.1);
    assert_eq!(sim.all(EventKind::JointBroken).len(), 1);
}

#[test]
fn car_sags_on_its_springs_and_drives_at_its_wheels_speed() {
    let mut sim = Sim::earth();
    sim.add(floor(Build::Chain));
    let car = sim.add(square().with(|def| def.shape = cuboid([1.0, 0.2])).at([0.0, 0.8]).weighing(100.0));
    let joints = [-0.8, 0.8].map(|x| {
        let wheel = sim.add(thrown(circle(0.3)).ordinary().at([x, 0.3]).weighing(10.0).rubbing(1.0));
        let travel = Freedom::FREE.with_spring(real(0.0), real(5000.0), real(500.0));
        let kind = JointKind::Wheel { travel, turn: Freedom::FREE.with_motor(real(-10.0), real(50.0)) };
        join(&mut sim, kind, wheel, Some(car), [x, 0.3], [0.0, 1.0])
    });
    sim.run(5.0);
    assert_near!(sim.velocity(car), [3.0, 0.0], 0.02);
    joints.into_iter().for_each(|joint| assert_near!(position(&sim, joint, 0), 0.1, 0.003));
}

#[test]
fn hit_on_a_pinned_bar_keeps_angular_momentum_about_the_pin() {
    let mut sim = Sim::space();
    let bar = sim.add(thrown(cuboid([0.05, 1.0])).ordinary().at([0.0, -1.0]).weighing(4.0).bouncing(1.0));
    join(&mut sim, JointKind::Pin(Freedom::FREE), bar, None, [0.0; 2], [1.0, 0.0]);
    sim.add(disc().at([-1.0, -1.8]).moving([30.0, 0.0]).weighing(0.2).bouncing(1.0));
    let (turning, energy) = (sim.angular_momentum(), sim.energy());
    sim.run(0.1);
    assert_eq!(sim.impacts().len(), 1);
    assert_near!(sim.angular_momentum(), turning, 0.02);
    assert_near!(sim.energy(), energy, 0.2);
}

#[test]
fn normal_is_refused() {
    let mut sim = Sim::space();
    let mut def = JointDef::new(JointKind::Weld, sim.add(square()), None, Vec2::ZERO);
    def.normal = Some(Vec2::Y);
    assert!(sim.add_joint(&def).unwrap_err().to_string().contains("2D"));
}
