//! Forces, torques, impulses and locks.

use super::support::*;

/// The moment of inertia of a ball.
const MOMENT: f64 = 0.4 * RADIUS * RADIUS;

#[test]
fn force_against_damping_acts_alike_at_every_tick_rate() {
    for tick_rate in [30, 60, 200] {
        let mut sim = Sim::new(f64::from(tick_rate), 0.0);
        let ball = sim.add(ball().with(|def| def.flight.linear_damping = real(30.0)));
        for _ in 0..tick_rate {
            sim.apply_force(ball, vector([800.0, 0.0, 0.0])).unwrap();
            sim.ticks(1);
        }
        assert_near!(sim.velocity(ball), [80.0 / 3.0, 0.0, 0.0]);
        assert_near!(sim.place(ball), [232.0 / 9.0, 0.0, 0.0]);
    }
}

#[test]
fn forces_add_up_and_last_one_tick() {
    let mut sim = Sim::space();
    let ball = sim.add(ball().weighing(2.0));
    sim.apply_force(ball, vector([120.0, 0.0, 0.0])).unwrap();
    sim.apply_force_at(ball, vector([0.0, 60.0, 0.0]), vector([0.01, 0.0, 0.0])).unwrap();
    sim.ticks(5);
    assert_near!(sim.velocity(ball), [1.0, 0.5, 0.0]);
    assert_near!(sim.spin(ball), [0.0, 0.0, 0.01 / (2.0 * MOMENT)]);
}

#[test]
fn steady_torque_turns_a_ball_through_half_a_t_squared() {
    let mut sim = Sim::space();
    let ball = sim.add(ball());
    for _ in 0..60 {
        sim.apply_torque(ball, vector([0.0, 0.0, 2.0 * MOMENT])).unwrap();
        sim.ticks(1);
    }
    assert_near!(sim.spin(ball), [0.0, 0.0, 2.0]);
    assert_near!(sim.view(ball).rotation() * Vec3::X, [1_f64.cos(), 1_f64.sin(), 0.0]);
}

#[test]
fn impulses_add_just_their_momenta_to_any_body() {
    for seed in 0..20 {
        let mut random = Random::new(seed);
        let mut sim = Sim::space();
        let body = sim.add(random.projectile().spinning([0.0; 3]));
        let [central, offset, point, twist] = [3.0, 3.0, 0.2, 0.3].map(|limit| vector(random.triple(limit)));
        sim.apply_impulse(body, central).unwrap();
        sim.apply_impulse_at(body, offset, point).unwrap();
        sim.apply_angular_impulse(body, twist).unwrap();
        let center = sim.view(body).center_of_mass();
        assert_near!(sim.momentum(), central + offset);
        assert_near!(sim.angular_momentum(), center.cross(central) + point.cross(offset) + twist);
    }
}

#[test]
fn locked_axes_hold_through_gravity_and_impacts() {
    let mut sim = Sim::earth();
    sim.add(scenery(cuboid([0.5; 3])).at([2.0, 0.0, 0.2]).turned([0.4, 0.5, 0.3]));
    let locks = AxisLocks { linear: [false, true, false], angular: [true, false, true] };
    let puck = thrown(cuboid([0.1, 0.05, 0.2])).bouncing(0.8).rubbing(0.5).with(|def| def.locks = locks);
    let puck = sim.add(puck.moving([20.0, 3.0, 0.0]).spinning([1.0, 2.0, 3.0]));
    let before = sim.energy();
    sim.run(0.5);
    assert!(!sim.impacts().is_empty() && sim.energy() < before);
    assert_eq!([sim.place(puck)[1], sim.velocity(puck)[1], sim.spin(puck)[0], sim.spin(puck)[2]], [0.0; 4]);
    assert_near!(sim.view(puck).rotation() * Vec3::Y, [0.0, 1.0, 0.0]);
}
