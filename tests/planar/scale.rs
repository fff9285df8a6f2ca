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

#[test]
fn netcode_takes_its_distances_in_pixels() {
    let errors = Tolerances { position: real(50.0), velocity: real(100.0), ..Tolerances::FINE };
    let mut sim = Sim::space().set(|def| def.length_scale = real(1000.0));
    let ball = sim.add(thrown(circle(80.0)).at([5030.0, 0.0]));
    let [before, after] = [5030.0, 8030.0].map(|x| {
        let mut state = sim.view(ball).state();
        state.center = vector([x, 0.0]);
        state
    });
    let packet = PacketWriter::new(Precision::Quantised(errors)).unwrap().write(0, &[before]).unwrap().to_vec();
    assert_near!(PacketReader::default().read(&packet).unwrap().states[0].center, before.center, 50.0);

    let (mut smoothing, mut blending) = (SmootherDef::default(), InterpolatorDef::new(real(60.0)));
    (smoothing.snap_distance, blending.snap_distance) = (real(4000.0), real(4000.0));
    let (mut smoother, mut interpolator) = (Smoother::new(&smoothing).unwrap(), Interpolator::new(&blending).unwrap());
    smoother.correct(&before, &after).unwrap();
    assert_near!(smoother.apply(&after).center, before.center);
    interpolator.push(0, &[before]).and_then(|()| interpolator.push(2, &[after])).unwrap();
    let halfway = interpolator.sample(before.key, Moment { tick: 1, fraction: real(0.0) }).unwrap().unwrap();
    assert_near!(halfway.center, [6530.0, 0.0]);
}
