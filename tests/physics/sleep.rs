//! What sleeps, and what wakes it.

use super::support::*;

/// Two cubes that have fallen asleep, one on the other, and the floor.
fn sleeping_stack() -> (Sim, [BodyId; 3]) {
    let mut sim = Sim::earth();
    let bodies = [cube(), cube().at([0.0, 1.5, 0.0]), floor(Build::Box)].map(|def| sim.add(def));
    sim.run(1.5);
    assert!(sim.view(bodies[0]).is_asleep() && sim.view(bodies[1]).is_asleep());
    (sim, bodies)
}

#[test]
fn sleepers_keep_their_bits_and_are_not_simulated() {
    let (mut sim, _) = sleeping_stack();
    let before = sim.state_hash();
    sim.run(1.0);
    assert_eq!((sim.state_hash(), sim.report().awake_bodies), (before, 0));
}

#[test]
fn nothing_sleeps_in_flight_or_with_sleep_switched_off() {
    let mut sim = Sim::new(60.0, 0.01);
    let drifter = sim.add(ball().moving([0.0, 0.01, 0.0]));
    sim.run(2.0);
    assert_near!(sim.velocity(drifter), [0.0, -0.01, 0.0]);

    let mut sim = Sim::ground().set(|def| def.sleep = false);
    let resting = sim.add(cube());
    sim.run(2.0);
    assert!(!sim.view(resting).is_asleep());
}

#[test]
fn shot_wakes_the_whole_island_in_its_own_tick() {
    let (mut sim, [lower, upper, _]) = sleeping_stack();
    sim.add(ball().at([-1.0, 1.5, 0.0]).moving([100.0, 0.0, 0.0]).weighing(0.1));
    sim.ticks(1);
    assert!(!sim.view(lower).is_asleep());
    assert!(sim.place(upper)[0] > 0.05, "it is at {:?}", sim.place(upper));
}

#[test]
fn stack_falls_when_its_support_is_removed() {
    let (mut sim, [_, upper, floor]) = sleeping_stack();
    sim.remove_body(floor).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(upper), [0.0, 1.5 - 5.0, 0.0], 0.025);
}

#[test]
fn edits_wake_an_island() {
    let edits: [fn(&mut World, BodyId) -> carom::Result<()>; 5] = [
        |world, body| world.wake(body),
        |world, body| world.apply_force(body, Vec3::X),
        |world, body| world.apply_impulse(body, Vec3::X),
        |world, body| world.set_velocity(body, Vec3::X),
        |world, body| world.set_mass(body, real(2.0)),
    ];
    for edit in edits {
        let (mut sim, [lower, upper, _]) = sleeping_stack();
        edit(&mut sim, upper).unwrap();
        assert!(!sim.view(lower).is_asleep());
    }
}

#[test]
fn platform_that_starts_to_rise_wakes_and_lifts_its_load() {
    let mut sim = Sim::earth();
    let (platform, load) = (sim.add(floor(Build::Box).kinematic()), sim.add(cube()));
    sim.run(1.5);
    assert!(sim.view(load).is_asleep());
    sim.set_velocity(platform, vector([0.0, 0.5, 0.0])).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(load), [0.0, 1.0, 0.0], 5e-3);
}

#[test]
fn a_weightless_body_sleeps_once_damping_has_all_but_stopped_it() {
    let mut sim = Sim::space();
    let puck = sim.add(ball().moving([1.0, 0.0, 0.0]).with(|def| def.flight.linear_damping = real(2.0)));
    // It is down to 3 cm/s after ln(1 / 0.03) / 2 = 1.75 s, and must stay so for half a second.
    sim.run(2.2);
    assert!(!sim.view(puck).is_asleep());
    sim.run(0.15);
    assert!(sim.view(puck).is_asleep());
}
