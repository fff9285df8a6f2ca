//! Casts and overlaps against the past.

use super::support::*;

fn recorded(sim: &mut Sim, history: &mut History, ticks: usize) {
    for _ in 0..ticks {
        sim.ticks(1);
        history.record(sim).unwrap();
    }
}

/// The key and distance of what a ray along X hits.
fn along_x(history: &History, time: f64) -> Option<(u64, f64)> {
    let mut past = Sim::space();
    history.rewind(Moment { tick: time as u64, fraction: real(time.fract()) }, &mut past).unwrap();
    let hit = past.cast_ray(&Ray::new(vector([-10.0, 0.0, 0.0]), Vec3::X, real(50.0)), &QueryFilter::default());
    hit.unwrap().map(|hit| (hit.key, to_f64(hit.distance) - 10.0))
}

#[test]
fn a_ray_finds_a_body_where_it_was_even_once_it_is_gone() {
    let (mut sim, mut history) = (Sim::space(), History::new(16).unwrap());
    let runner = sim.add(scenery(cuboid([0.5; 3])).kinematic().moving([6.0, 0.0, 0.0]).with(|def| def.key = Some(7)));
    recorded(&mut sim, &mut history, 20);
    sim.remove_body(runner).unwrap();
    recorded(&mut sim, &mut history, 5);
    let hash = sim.state_hash();
    for time in [9.0, 12.25, 19.75] {
        let (key, x) = along_x(&history, time).unwrap();
        assert_near!([key as f64, x, 0.0], [7.0, 0.1 * time - 0.5, 0.0], 1e-4);
    }
    assert_eq!([20.5, 25.0].map(|time| along_x(&history, time)), [None; 2]);
    assert_eq!((history.span(), sim.state_hash()), (Some((9, 25)), hash));
    let error = history.rewind(Moment { tick: 8, fraction: real(0.5) }, &mut Sim::space()).unwrap_err();
    assert!(error.to_string().contains("not held"), "{error}");
}

#[test]
fn the_past_follows_bounces_releases_and_sticking_within_a_tick() {
    for sticky in [false, true] {
        let (mut sim, mut history) = (Sim::space(), History::new(4).unwrap());
        sim.add(wall(Build::Box, 0.3));
        let throw = ball().moving([60.0, 0.0, 0.0]).bouncing(1.0);
        let body = sim.add(throw.with(|def| (def.release_fraction, def.sticky) = (real(0.25), sticky)));
        recorded(&mut sim, &mut history, 2);
        assert_near!(along_x(&history, 0.125).unwrap().1, 0.3);
        assert_near!(along_x(&history, 0.375).unwrap().1, 0.125 - RADIUS, 1e-4);

        let (mut past, mut filter) = (Sim::space(), QueryFilter::default());
        history.rewind(Moment { tick: 0, fraction: real(0.625) }, &mut past).unwrap();
        filter.stuck_bodies = true;
        let probe = Probe::point(vector([if sticky { 0.25 } else { 0.125 }, 0.0, 0.0]));
        assert_eq!(past.closest(&probe, &filter).unwrap().map(|hit| hit.body), Some(body));
    }
}
