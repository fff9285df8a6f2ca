//! The order and identity of events.

use std::collections::BTreeSet;

use super::support::*;

/// Balls that rattle between two walls and through a sensor, each in its own lane.
fn rattle(keys: &[u64]) -> Sim {
    let mut sim = Sim::space();
    for (key, def) in (100..).zip([wall(Build::Box, 0.3), wall(Build::Mesh, -0.3), wall(Build::Mesh, 0.1).sensing()]) {
        sim.add(def.with(|def| def.key = Some(key)));
    }
    for &key in keys {
        let ball = ball().at([0.0, key as f64, 0.0]).moving([40.0 + 17.0 * key as f64, 0.0, 0.0]).bouncing(1.0);
        sim.add(ball.with(|def| (def.key, def.fuse) = (Some(key), Some(real(0.011 * key as f64)))));
    }
    sim.ticks(6);
    sim
}

#[test]
fn events_of_all_kinds_come_in_order_of_time_with_distinct_identities() {
    let sim = rattle(&[1, 2, 3, 4]);
    assert!(sim.log.len() > 150 && sim.log.is_sorted_by_key(|timed| timed.at));
    assert!(sim.log.iter().all(|timed| timed.event.tick == (timed.at / TICK + 1e-5) as u64));
    assert_eq!(sim.log.iter().map(|timed| timed.event.id).collect::<BTreeSet<_>>().len(), sim.log.len());
}

#[test]
fn identity_does_not_depend_on_other_bodies_or_on_handles() {
    let [alone, crowded] = [&[2][..], &[4, 3, 2, 1]].map(|keys| {
        let log = rattle(keys).log.into_iter().filter(|timed| timed.event.key == 2);
        log.map(|timed| (timed.event.id, timed.event.time)).collect::<Vec<_>>()
    });
    assert_eq!(alone, crowded);
}

#[test]
fn impact_on_a_tick_boundary_is_reported_once_in_the_later_tick() {
    let mut sim = Sim::new(64.0, 0.0);
    sim.add(wall(Build::Box, 1.25));
    sim.add(thrown(sphere(0.25)).moving([32.0, 0.0, 0.0]).bouncing(1.0));
    sim.ticks(4);
    sim.assert_times(EventKind::Impact, &[1.0 / 32.0]);
    assert_eq!(sim.impacts()[0].event.tick, 2);
}

#[test]
fn body_that_would_leave_the_range_is_stopped_and_reported() {
    let mut sim = Sim::space();
    let edge = to_f64(math::range::MAX_POSITION);
    let ball = sim.add(ball().at([edge - 20.0, 0.0, 0.0]).moving([900.0, 0.0, 0.0]));
    sim.ticks(5);
    assert_eq!(sim.all(EventKind::OutOfRange).len(), 1);
    assert!(sim.place(ball)[0] <= edge && sim.velocity(ball) == [0.0; 3]);
}
