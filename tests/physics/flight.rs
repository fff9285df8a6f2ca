//! Free flight: drag, wind and lift, and what each integrator makes of them.

use std::array::from_fn;

use super::support::*;

const INTEGRATORS: [Integrator; 4] =
    [Integrator::Exact, Integrator::SemiImplicitEuler, Integrator::Verlet, Integrator::RungeKutta4];

/// The position after `time`, by the midpoint rule in very small steps.
fn reference(def: &BodyDef, settings: &WorldDef, time: f64) -> Triple {
    const STEPS: u32 = 30_000;
    let (flight, gravity, wind) = (def.flight, triple(settings.gravity), triple(settings.wind));
    let acceleration = |velocity: Triple, time: f64| -> Triple {
        let air: Triple = from_fn(|i| velocity[i] - wind[i]);
        let spin = triple(def.angular_velocity).map(|part| part * (-to_f64(flight.angular_damping) * time).exp());
        let drag = to_f64(flight.linear_drag) + to_f64(flight.quadratic_drag) * air.size();
        from_fn(|i| {
            let lift = spin[(i + 1) % 3] * air[(i + 2) % 3] - spin[(i + 2) % 3] * air[(i + 1) % 3];
            gravity[i] * to_f64(flight.gravity_scale) - to_f64(flight.linear_damping) * velocity[i] - drag * air[i]
                + to_f64(flight.magnus) * lift
        })
    };
    let (mut position, mut velocity, step) = (triple(def.position), triple(def.velocity), time / f64::from(STEPS));
    for count in 0..STEPS {
        let first = acceleration(velocity, step * f64::from(count));
        let middle: Triple = from_fn(|i| velocity[i] + first[i] * step / 2.0);
        let second = acceleration(middle, step * (f64::from(count) + 0.5));
        (position, velocity) =
            (from_fn(|i| position[i] + middle[i] * step), from_fn(|i| velocity[i] + second[i] * step));
    }
    position
}

#[test]
fn only_euler_falls_below_the_parabola() {
    for integrator in INTEGRATORS {
        let mut sim = Sim::new(50.0, 10.0);
        let throw = ball().moving([20.0, 10.0, 0.0]).with(|def| def.flight.integrator = integrator);
        let preview = sim.preview(&throw, &PreviewOptions::new(real(2.0))).unwrap();
        let ball = sim.add(throw);
        let before = sim.energy();
        sim.run(2.0);
        // Euler's method ends g t dt / 2 low, with the true velocity.
        let drop = if integrator == Integrator::SemiImplicitEuler { 0.2 } else { 0.0 };
        assert_near!(sim.place(ball), [40.0, -drop, 0.0], 2e-4);
        assert_near!(sim.energy(), before - 10.0 * drop, 5e-3);
        assert_eq!(preview.end_point, sim.view(ball).position());
    }
}

#[test]
fn each_integrator_converges_at_its_order() {
    let orders = [(INTEGRATORS[1], 1.0, 32.0), (INTEGRATORS[2], 2.0, 32.0), (INTEGRATORS[3], 4.0, 4.0)];
    for (integrator, order, tick_rate) in orders {
        let throw = ball().moving([30.0, 10.0, 0.0]).spinning([0.0, 100.0, 0.0]).with(|def| {
            (def.flight.quadratic_drag, def.flight.magnus) = (real(0.01), real(0.02));
            def.flight.integrator = integrator;
        });
        let [coarse, fine] = [tick_rate, 2.0 * tick_rate].map(|tick_rate| {
            let mut sim = Sim::new(tick_rate, 10.0);
            let ball = sim.add(throw.clone());
            sim.run(2.0);
            distance(sim.place(ball), reference(&throw, sim.settings(), 2.0))
        });
        assert_near!((coarse / fine).log2(), order, 0.3, "{integrator:?} is off by {coarse} and {fine}");
    }
}

#[test]
fn drag_only_takes_energy_with_every_integrator() {
    for (integrator, drag) in INTEGRATORS.into_iter().flat_map(|each| [(each, 0.02), (each, 50.0)]) {
        let mut sim = Sim::space();
        let throw = ball().moving([80.0, 0.0, 0.0]);
        sim.add(throw.with(|def| (def.flight.integrator, def.flight.quadratic_drag) = (integrator, real(drag))));
        for _ in 0..60 {
            let before = sim.energy();
            sim.ticks(1);
            assert!(sim.energy() <= before, "{integrator:?} with a drag of {drag}");
        }
    }
}

#[test]
fn path_through_the_air_does_not_depend_on_the_tick_rate() {
    let airs: [fn(&mut Flight); 6] = [
        |flight| flight.linear_drag = real(0.7),
        |flight| flight.quadratic_drag = real(0.02),
        |flight| flight.quadratic_drag = real(1.5),
        |flight| flight.magnus = real(0.004),
        |flight| (flight.gravity_scale, flight.linear_damping) = (real(-0.4), real(0.3)),
        |flight| (flight.quadratic_drag, flight.magnus, flight.angular_damping) = (real(0.01), real(0.006), real(0.8)),
    ];
    for (case, air) in airs.into_iter().enumerate() {
        let throw = ball().moving([30.0, 18.0, -4.0]).spinning([20.0, 90.0, -60.0]).with(|def| air(&mut def.flight));
        for tick_rate in [10.0, 20.0, 64.0, 240.0] {
            let mut sim = Sim::new(tick_rate, 10.0).set(|def| def.wind = vector([-6.0, 0.5, 9.0]));
            let ball = sim.add(throw.clone());
            sim.run(3.0);
            assert_near!(
                sim.place(ball),
                reference(&throw, sim.settings(), 3.0),
                1e-3,
                "case {case} at {tick_rate} Hz"
            );
        }
    }
}

#[test]
fn falling_body_nears_its_terminal_speed_along_a_tanh() {
    let mut sim = Sim::earth();
    let ball = sim.add(ball().with(|def| def.flight.quadratic_drag = real(0.1)));
    sim.run(2.0);
    assert_near!(sim.velocity(ball), [0.0, -10.0 * 2_f64.tanh(), 0.0]);
    assert_near!(sim.place(ball), [0.0, -10.0 * 2_f64.cosh().ln(), 0.0]);
}

#[test]
fn lift_alone_bends_the_path_into_a_circle() {
    let mut sim = Sim::space();
    let ball =
        sim.add(ball().moving([10.0, 0.0, 0.0]).spinning([0.0, 0.0, 100.0]).with(|def| def.flight.magnus = real(0.01)));
    sim.run(2.0);
    assert_near!(sim.place(ball), [10.0 * 2_f64.sin(), 10.0 * (1.0 - 2_f64.cos()), 0.0]);
}

#[test]
fn tumbling_keeps_angular_momentum_and_energy() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut sim = Sim::space();
        sim.add(random.projectile().with(|def| def.position = -(def.rotation * def.shape.mass_properties().center)));
        let (energy, momentum) = (sim.energy(), sim.angular_momentum());
        sim.run(5.0);
        assert_near!(sim.energy(), energy, 1e-3 * energy, "seed {seed}");
        assert_near!(sim.angular_momentum(), momentum, 1e-3 * momentum.size(), "seed {seed}");
    }
}

#[test]
fn only_a_spin_about_the_middle_axis_flips() {
    for axis in 0..3 {
        let mut sim = Sim::space();
        let book = sim.add(thrown(cuboid([0.1, 0.2, 0.3])).spinning(from_fn(|i| if i == axis { 10.0 } else { 0.05 })));
        let flips = (0..240).any(|_| {
            sim.ticks(1);
            triple(sim.view(book).rotation() * Vec3::AXES[axis])[axis] < -0.9
        });
        assert_eq!(flips, axis == 1);
    }
}

#[test]
fn angular_momentum_decays_alike_at_every_tick_rate() {
    for tick_rate in [20.0, 128.0] {
        let mut sim = Sim::new(tick_rate, 0.0);
        sim.add(
            thrown(cuboid([0.1, 0.2, 0.3]))
                .spinning([5.0, 9.0, -3.0])
                .with(|def| def.flight.angular_damping = real(0.8)),
        );
        let before = triple(sim.angular_momentum());
        sim.run(2.0);
        assert_near!(sim.angular_momentum(), before.map(|part| part * (-1.6_f64).exp()));
    }
}

#[test]
fn a_body_with_its_own_gravity_falls_that_way_and_sleeps_there() {
    let mut sim = Sim::earth();
    sim.add(wall(Build::Box, 3.0));
    let body = sim.add(ball().with(|def| {
        (def.flight.gravity, def.flight.gravity_scale) = (Some(vector([2.0, 0.0, 0.0])), real(2.0));
        def.surface.restitution = real(0.0);
    }));
    sim.run(1.0);
    assert_near!(sim.place(body), [2.0, 0.0, 0.0]);
    sim.run(2.0);
    assert!(sim.view(body).is_asleep() && sim.place(body)[0] < 3.0);
}
