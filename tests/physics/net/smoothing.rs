//! What is drawn: fading corrections, remote bodies, and the real path within a tick.

use super::packets::angle_between;
use super::support::*;

fn state(center: Triple, velocity: Triple, turn: f64) -> BodyState {
    let mut state = BodyState::default();
    (state.center, state.velocity, state.rotation) =
        (vector(center), vector(velocity), Quat::from_rotation_y(real(turn)));
    state
}

fn smoother() -> Smoother {
    let mut def = SmootherDef::default();
    def.duration = real(0.2);
    Smoother::new(&def).unwrap()
}

#[test]
fn a_small_correction_fades_along_a_hermite_curve() {
    let (mut smoother, truth) = (smoother(), state([0.0; 3], [0.0; 3], 0.0));
    smoother.correct(&state([0.4, 0.0, 0.0], [0.0, 1.0, 0.0], 0.8), &truth).unwrap();
    for quarter in 0..=5 {
        let (s, shown) = ((quarter as f64 / 4.0).min(1.0), smoother.apply(&truth));
        let (left, lead) = (2.0 * s.powi(3) - 3.0 * s * s + 1.0, s.powi(3) - 2.0 * s * s + s);
        assert_near!(shown.center, [0.4 * left, 0.2 * lead, 0.0], 1e-5);
        assert!(angle_between(shown.rotation, Quat::from_rotation_y(real(0.8 * left))) < 1e-4);
        smoother.advance(real(0.05)).unwrap();
    }
    assert_eq!(smoother.apply(&truth), truth);
}

#[test]
fn a_second_correction_goes_on_from_what_is_shown_and_a_large_one_snaps() {
    let (mut smoother, at) = (smoother(), |x: f64| state([x, 0.0, 0.0], [0.0; 3], x));
    smoother.correct(&at(0.0), &at(0.4)).unwrap();
    smoother.advance(real(0.1)).unwrap();
    let shown = smoother.apply(&at(0.4));
    smoother.correct(&at(0.4), &at(1.0)).unwrap();
    assert_near!(smoother.apply(&at(1.0)).center, shown.center);
    assert_near!(smoother.apply(&at(1.0)).velocity, shown.velocity);
    smoother.correct(&at(1.0), &at(4.0)).unwrap();
    assert_eq!(smoother.apply(&at(4.0)), at(4.0));
}

#[test]
fn a_remote_body_follows_its_parabola_and_its_spin_between_sparse_states() {
    let at = |time: f64| {
        let mut state =
            state([5.0 * time, 10.0 * time - 5.0 * time * time, 0.0], [5.0, 10.0 - 10.0 * time, 0.0], 40.0 * time);
        state.angular_velocity = vector([0.0, 40.0, 0.0]);
        state
    };
    let mut buffer = Interpolator::new(&InterpolatorDef::new(real(60.0))).unwrap();
    for tick in [18, 6, 30, 6, 12] {
        buffer.push(tick, &[at(tick as f64 * TICK)]).unwrap();
    }
    let sample = |tick: u64| buffer.sample(0, Moment { tick, fraction: real(0.25) }).unwrap();
    for tick in 6..30 {
        let (shown, truth) = (sample(tick).unwrap(), at((tick as f64 + 0.25) * TICK));
        assert_near!(shown.center, truth.center);
        assert!(angle_between(shown.rotation, truth.rotation) < 1e-3);
    }
    assert_eq!(sample(5), None);
    // It goes straight on for a quarter of a second.
    assert_near!(sample(1000).unwrap().center, [3.75, 5.0, 0.0]);
}

#[test]
fn a_remote_teleport_is_shown_as_a_jump() {
    let mut buffer = Interpolator::new(&InterpolatorDef::new(real(60.0))).unwrap();
    let states = [0.0, 50.0].map(|x| state([x, 0.0, 0.0], [0.0; 3], 0.0));
    buffer.push(0, &states[..1]).unwrap();
    buffer.push(4, &states[1..]).unwrap();
    let all: Vec<_> = buffer.samples(Moment { tick: 3, fraction: real(0.0) }).unwrap().collect();
    assert_eq!(all, states[..1]);
}

#[test]
fn a_sampled_projectile_touches_the_wall_instead_of_cutting_the_corner() {
    let mut sim = Sim::space();
    sim.add(wall(Build::Mesh, 0.3));
    let body = sim.add(ball().moving([60.0, 6.0, 0.0]).bouncing(0.8));
    sim.ticks(1);
    // The impact is a quarter of the way through the tick.
    for (fraction, x) in [(0.0, 0.0), (0.125, 0.125), (0.25, 0.25), (0.5, 0.05), (1.0, -0.35)] {
        assert_near!(sim.sample(body, real(fraction)).unwrap().pose().position, [x, 0.1 * fraction, 0.0], 1e-4);
    }
    assert!(sim.sample(body, real(1.5)).is_err());
}

#[test]
fn a_sampled_projectile_that_sticks_moves_with_its_carrier_from_then() {
    let mut sim = Sim::space();
    sim.add(wall(Build::Box, 0.55).kinematic().moving([0.0, 6.0, 0.0]));
    let body = sim.add(ball().moving([60.0, 0.0, 0.0]).with(|def| def.sticky = true));
    sim.ticks(1);
    assert_near!(sim.sample(body, real(0.25)).unwrap().center, [0.25, 0.0, 0.0], 1e-4);
    assert_near!(sim.sample(body, real(0.75)).unwrap().center, [0.5, 0.025, 0.0], 1e-4);
    sim.ticks(1);
    assert_near!(sim.sample(body, real(0.5)).unwrap().center, [0.5, 0.1, 0.0], 1e-4);
}
