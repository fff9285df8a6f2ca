//! Free flight, forces, previews and aiming.

use super::support::*;

#[test]
fn forces_and_torques_follow_newton_and_euler() {
    let mut sim = Sim::space();
    let block = sim.add(square().weighing(3.0));
    sim.apply_impulse_at(block, vector([0.0, 6.0]), vector([0.25, 0.5])).unwrap();
    assert_near!(sim.velocity(block), [0.0, 2.0]);
    assert_near!(sim.spin(block), 1.5 / 0.5);
    sim.apply_angular_impulse(block, real(-1.5)).unwrap();
    for _ in 0..60 {
        sim.apply_torque(block, real(1.0)).unwrap();
        sim.ticks(1);
    }
    assert_near!(sim.spin(block), 2.0);
    assert_near!(sim.angle(block), 1.0);
}

#[test]
fn mass_override_sets_the_inertia_and_is_checked() {
    let mut sim = Sim::space();
    let block = sim.add(square().with(|def| def.mass_override.inertia = Some(real(4.0))));
    sim.apply_angular_impulse(block, real(2.0)).unwrap();
    assert_near!(sim.spin(block), 0.5);
    let error = sim.add_body(&square().with(|def| def.mass_override.inertia = Some(real(-1.0)))).unwrap_err();
    assert!(error.to_string().starts_with("inertia"), "{error}");
}

#[test]
fn quadratic_drag_gives_the_known_fall() {
    let mut sim = Sim::earth();
    let disc = sim.add(disc().with(|def| def.flight.quadratic_drag = real(0.1)));
    sim.run(1.5);
    assert_near!(sim.velocity(disc), [0.0, -10.0 * 1.5_f64.tanh()]);
    assert_near!(sim.place(disc), [0.0, -10.0 * 1.5_f64.cosh().ln()]);
}

#[test]
fn lift_bends_a_spinning_disc_round_a_circle() {
    let mut sim = Sim::space();
    let disc = sim.add(disc().moving([10.0, 0.0]).spinning(100.0).with(|def| def.flight.magnus = real(0.01)));
    sim.run(1.0);
    assert_near!(sim.place(disc), [10.0 * 1.0_f64.sin(), 10.0 * (1.0 - 1.0_f64.cos())]);
}

#[test]
fn preview_has_the_bits_of_the_live_throw() {
    for seed in 0..12 {
        let (mut random, mut sim) = (Random::new(seed), Sim::earth());
        sim.add(scenery(chain(&[[-6.0, 9.0], [-5.0, 0.0], [0.0, -1.0], [5.0, 0.5], [6.0, 9.0]])));
        sim.add(scenery(cuboid([1.0, 0.1])).kinematic().at([2.0, 3.0]).spinning(2.0));
        let throw = random.projectile().at([-2.0, 2.0]).moving(random.pair(15.0));
        let preview = sim.preview(&throw, &PreviewOptions::new(real(2.0))).unwrap();
        let body = sim.add(throw);
        for pose in &preview.path {
            assert_eq!(*pose, sim.view(body).pose(), "seed {seed}");
            sim.ticks(1);
        }
    }
}

#[test]
fn aimed_throw_with_drag_reaches_its_target() {
    let mut sim = Sim::earth();
    let (throw, target) = (disc().with(|def| def.flight.quadratic_drag = real(0.01)), [20.0, 3.0]);
    let arcs = sim.aim_at_speed(&throw, vector(target), real(25.0)).unwrap();
    for launch in [arcs.low.unwrap(), arcs.high.unwrap()] {
        sim.add(throw.clone().with(|def| (def.velocity, def.fuse) = (launch.velocity, Some(launch.time))));
        sim.run(6.0);
        assert_near!(sim.all(EventKind::Fuse).last().unwrap().event.point, target, 0.005);
    }
}

#[test]
fn kinematic_body_turns_the_shorter_way_to_its_target() {
    let mut sim = Sim::space();
    let door = sim.add(square().kinematic().turned(3.0));
    sim.move_to(door, &Pose { position: vector([1.0, 0.5]), rotation: Rot2::from_angle(real(-3.0)) }).unwrap();
    assert_near!(sim.spin(door), (std::f64::consts::TAU - 6.0) / TICK, 0.01);
    sim.ticks(1);
    assert_near!(sim.angle(door), -3.0);
}
