//! A world in other units of length does what it does in metres.

use super::playground::Playground;
use super::support::*;

/// Scaling by a power of four is exact in floats, so any tolerance that did not follow would show.
#[test]
fn world_at_64_units_to_the_metre_has_the_same_bits_in_floats() {
    if crate::api::math::NUMBER_TYPE != "f32" {
        return;
    }
    for seed in 0..3 {
        let games = [1.0, 64.0].map(|unit| Playground::new(seed, unit));
        let [mut metres, mut pixels] = games.each_ref().map(Playground::level);
        for tick in 0..240 {
            games[0].step(&mut metres);
            games[1].step(&mut pixels);
            for (small, large) in metres.moving_bodies().zip(pixels.moving_bodies()) {
                let [small, large] = [(small.state(), 64.0), (large.state(), 1.0)]
                    .map(|(state, by)| (state.key, state.center * real(by), state.velocity * real(by), state.rotation));
                assert_eq!(small, large, "seed {seed}, tick {tick}");
            }
            let ids = |sim: &Sim| sim.events().iter().map(|event| event.id).collect::<Vec<_>>();
            assert_eq!(ids(&metres), ids(&pixels), "seed {seed}, tick {tick}");
        }
    }
}

#[test]
fn ball_in_pixels_bounces_on_time_and_then_sleeps() {
    let mut sim = Sim::new(60.0, 1000.0).set(|def| def.length_scale = real(100.0));
    sim.add(scenery(cuboid([500.0, 50.0])).at([0.0, -50.0]));
    let ball = sim.add(thrown(circle(8.0)).at([0.0, 508.0]).bouncing(0.5));
    sim.run(2.8);
    sim.assert_times(EventKind::Impact, &[1.0, 2.0, 2.5, 2.75]);
    sim.run(1.0);
    assert!(sim.view(ball).is_asleep());
    assert!(sim.impacts().iter().all(|impact| to_f64(impact.event.speed) > 5.0));
}

#[test]
fn length_scale_of_zero_is_refused() {
    let mut def = WorldDef::default();
    def.length_scale = real(0.0);
    assert!(World::new(&def).err().unwrap().to_string().starts_with("length_scale"));
}
