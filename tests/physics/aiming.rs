//! Launch velocities reach their targets.

use super::support::*;

/// Where the live throw is at the launch's time.
fn arrival(sim: &Sim, throw: &BodyDef, launch: Launch) -> Vec3 {
    let throw = throw.clone().with(|def| (def.velocity, def.fuse) = (launch.velocity, Some(launch.time)));
    sim.preview(&throw, &PreviewOptions::new(launch.time + real(0.1))).unwrap().end_point
}

#[test]
fn level_arcs_in_a_vacuum_are_complementary() {
    // The range is v² sin 2θ / g.
    let arcs = Sim::earth().aim_at_speed(&ball(), vector([20.0, 0.0, 0.0]), real(20.0)).unwrap();
    for (launch, degrees) in [(arcs.low, 15.0), (arcs.high, 75.0)] {
        let (sine, cosine) = f64::to_radians(degrees).sin_cos();
        assert_near!(launch.unwrap().velocity, [20.0 * cosine, 20.0 * sine, 0.0]);
        assert_near!(launch.unwrap().time, 4.0 * sine);
    }
}

#[test]
fn straight_shots_have_their_closed_forms() {
    let up = Sim::earth().aim_at_speed(&ball(), vector([0.0, 15.0, 0.0]), real(20.0)).unwrap();
    assert_near!(up.low.unwrap().time, 1.0);
    assert_near!(up.high.unwrap().time, 3.0);

    let weightless = Sim::space().aim_at_speed(&ball(), vector([3.0, 4.0, 0.0]), real(10.0)).unwrap();
    assert_near!(weightless.low.unwrap().velocity, [6.0, 8.0, 0.0]);
    assert_eq!(weightless.high, None);

    let dragging = ball().with(|def| def.flight.quadratic_drag = real(0.1));
    let slowed = Sim::space().aim_at_speed(&dragging, vector([10.0, 0.0, 0.0]), real(10.0)).unwrap();
    assert_near!(slowed.low.unwrap().time, 1_f64.exp() - 1.0);
    assert_eq!(slowed.high, None);
}

#[test]
fn targets_out_of_reach_have_no_launch() {
    let (sim, speed) = (Sim::earth(), real(20.0));
    assert!(sim.aim_at_speed(&ball(), vector([39.9, 0.0, 0.0]), speed).unwrap().high.is_some());
    assert_eq!(sim.aim_at_speed(&ball(), vector([40.1, 0.0, 0.0]), speed).unwrap(), Arcs::default());
    let dragging = ball().with(|def| def.flight.quadratic_drag = real(0.05));
    assert_eq!(sim.aim_at_speed(&dragging, vector([30.0, 0.0, 0.0]), speed).unwrap(), Arcs::default());
    assert_eq!(sim.aim_in_time(&dragging, vector([900.0, 0.0, 0.0]), real(1.0)).unwrap(), None);
    let flat = ball().with(|def| def.locks.linear[2] = true);
    assert_eq!(sim.aim_in_time(&flat, vector([5.0, 0.0, 1.0]), real(1.0)).unwrap(), None);
    assert!(sim.aim_in_time(&flat, vector([5.0, 1.0, 0.0]), real(1.0)).unwrap().is_some());
}

#[test]
fn aim_finds_again_any_throw_through_the_air() {
    let integrators = [Integrator::Exact, Integrator::SemiImplicitEuler, Integrator::Verlet, Integrator::RungeKutta4];
    for seed in (0..20).chain([81]) {
        let mut random = Random::new(seed);
        let sim = Sim::earth().set(|def| def.wind = vector(random.triple(5.0)));
        let (elevation, speed) = (random.between(-0.3, 1.4), random.between(10.0, 40.0));
        let throw = random.projectile().at(random.triple(10.0)).with(|def| {
            let mut maybe = |most: f64| real(random.between(-most, most).max(0.0));
            (def.flight.linear_drag, def.flight.quadratic_drag, def.flight.magnus) =
                (maybe(0.5), maybe(0.04), maybe(0.003));
            (def.release_fraction, def.flight.gravity_scale) = (maybe(0.9), real(0.5) + maybe(1.0));
            def.flight.integrator = integrators[seed as usize % 4];
        });
        let velocity = [speed * elevation.cos(), speed * elevation.sin(), 0.0];
        let time = real(random.between(0.3, 4.0));
        let known = throw.clone().moving(velocity).with(|def| def.fuse = Some(time));
        let target = sim.preview(&known, &PreviewOptions::new(real(5.0))).unwrap().end_point;

        let timed = sim.aim_in_time(&throw, target, time).unwrap().unwrap_or_else(|| panic!("seed {seed}"));
        assert_near!(timed.velocity, velocity, 2e-3, "seed {seed}");
        let arcs = sim.aim_at_speed(&throw, target, real(speed)).unwrap();
        let [low, high] = [arcs.low, arcs.high].map(|launch| launch.unwrap_or_else(|| panic!("seed {seed}: {arcs:?}")));
        assert!(low.time < high.time);
        assert!([low, high].iter().any(|launch| distance(triple(launch.velocity), velocity) < 0.05), "seed {seed}");
        for launch in [low, high] {
            assert_near!(launch.velocity.size(), speed);
            assert_near!(arrival(&sim, &throw, launch), target, 5e-3, "seed {seed}");
        }
    }
}
