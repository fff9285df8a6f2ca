//! Reading contacts, and the events that bodies ask for.

use super::support::*;
use EventKind::{ContactBegin, ContactEnd, ContactPersist, SensorPersist, Sleep, Wake};

fn reporting(def: BodyDef, reports: Reports) -> BodyDef {
    def.with(|def| def.reports = reports)
}

fn contacts(sim: &Sim, body: BodyId) -> Vec<Contact> {
    let mut found = Vec::new();
    sim.contacts(body, &mut found).unwrap();
    found
}

fn counts<const N: usize>(sim: &Sim, kinds: [EventKind; N]) -> [usize; N] {
    kinds.map(|kind| sim.all(kind).len())
}

#[test]
fn contacts_of_a_stack_carry_its_weight_awake_or_asleep() {
    let mut sim = Sim::earth();
    let [level, lower, upper] =
        [floor(Build::Box), cube(), cube().at([0.0, 1.5, 0.0]).weighing(2.0)].map(|def| sim.add(def));
    for (seconds, is_asleep) in [(0.4, false), (1.0, true)] {
        sim.run(seconds);
        assert_eq!(sim.view(lower).is_asleep(), is_asleep);
        let [below, above] = contacts(&sim, lower)[..] else { panic!("it touches two bodies") };
        assert_eq!((below.other, above.other), (level, upper));
        assert_near!(below.impulse, [0.0, 30.0 * TICK, 0.0], 0.005);
        assert_near!(above.impulse, [0.0, -20.0 * TICK, 0.0], 0.005);
        assert_near!(above.normal, [0.0, -1.0, 0.0], 1e-3);
        assert_eq!(below.points().len(), 4);
        for point in below.points() {
            assert_near!(point.point.abs(), [0.5, 0.0, 0.5], 2e-3);
        }
        assert_near!(below.points().iter().map(|point| to_f64(point.impulse)).sum::<f64>(), 30.0 * TICK, 0.005);
        assert_eq!(contacts(&sim, level)[0].impulse, -below.impulse);
    }
    sim.remove_body(upper).unwrap();
    assert_eq!(contacts(&sim, lower).len(), 1);
    sim.set_enabled(lower, false).unwrap();
    assert!(contacts(&sim, lower).is_empty() && contacts(&sim, level).is_empty());
}

#[test]
fn bodies_that_ask_for_nothing_or_do_not_touch_hear_nothing() {
    let mut sim = Sim::ground();
    sim.add(cube());
    let hovering = cube().at([3.0, 0.503, 0.0]).with(|def| def.flight.gravity_scale = real(0.0));
    let hovering = sim.add(reporting(hovering, Reports::CONTACTS));
    sim.run(1.0);
    assert!(sim.log.is_empty() && contacts(&sim, hovering).is_empty());
}

#[test]
fn landing_begins_a_contact_that_sleep_does_not_end() {
    let mut sim = Sim::earth();
    let stone = sim.add_material("stone", &Surface::DYNAMIC).unwrap();
    let level = sim.add(floor(Build::Mesh).with(|def| def.material = stone));
    // It lands at 2.1 m/s, in the thirteenth tick.
    let body = sim.add(reporting(cube().at([9.0, 0.7205, 0.0]), Reports::ALL));
    sim.run(2.0);
    sim.assert_times(ContactBegin, &[13.0 * TICK]);
    let begin = sim.all(ContactBegin)[0].event;
    assert_eq!((begin.body, begin.other, begin.other_material, begin.triangle.is_some()), (body, level, stone, true));
    assert_near!(begin.normal, [0.0, 1.0, 0.0]);
    assert_near!(begin.point, [9.0, 0.0, 0.0], 0.05);
    assert_near!(begin.speed, 2.0, 0.01);
    assert_near!(begin.impulse.y, 130.0 * TICK, 0.1);

    let (slept, persists) = (sim.all(Sleep)[0].event.tick, sim.all(ContactPersist));
    assert!(persists.iter().map(|timed| timed.event.tick).eq(13..=slept));
    assert_near!(persists[20].event.impulse, [0.0, 10.0 * TICK, 0.0], 1e-3);
    sim.wake(body).unwrap();
    sim.ticks(1);
    assert_eq!(counts(&sim, [ContactBegin, ContactEnd, Sleep, Wake]), [1, 0, 1, 1]);
    sim.set_velocity(body, vector([0.0, 3.0, 0.0])).unwrap();
    sim.ticks(1);
    assert_eq!(counts(&sim, [ContactBegin, ContactEnd, Sleep, Wake]), [1, 1, 1, 1]);
}

#[test]
fn sliding_contact_reports_its_friction_and_ends_at_the_edge() {
    let mut sim = Sim::earth();
    sim.add(reporting(scenery(cuboid([3.0, 0.5, 3.0])).at([0.0, -0.5, 0.0]), Reports::ALL));
    sim.add(cube().moving([10.0, 0.0, 0.0]).rubbing(0.2));
    sim.run(1.0);
    assert_near!(sim.all(ContactPersist)[5].event.impulse, [-2.0 * TICK, 10.0 * TICK, 0.0], 2e-3);
    assert_eq!(counts(&sim, [ContactBegin, ContactEnd]), [1, 1]);
    // Its back edge leaves when 10 t - t² = 3.5.
    assert_near!(sim.all(ContactEnd)[0].at, 0.363, 3.0 * TICK);
}

#[test]
fn bounces_are_impacts_and_only_the_rest_is_a_contact() {
    let mut sim = Sim::ground();
    sim.add(reporting(ball().at([0.0, 1.0, 0.0]).bouncing(0.5), Reports::CONTACTS));
    sim.run(3.0);
    assert_eq!(counts(&sim, [ContactBegin, ContactPersist, ContactEnd, Sleep]), [1, 0, 0, 0]);
    assert!(sim.all(ContactBegin)[0].at >= sim.impacts().last().unwrap().at);
}

#[test]
fn removal_ends_a_sleeping_contact_at_the_start_of_the_next_tick() {
    let mut sim = Sim::ground();
    let def = reporting(cube(), Reports::CONTACTS).with(|def| def.key = Some(3));
    let first = sim.add(def.clone());
    sim.run(1.0);
    sim.remove_body(first).unwrap();
    let second = sim.add(def);
    sim.ticks(1);
    let told: Vec<_> = sim.events().iter().map(|event| (event.kind, event.body, event.key)).collect();
    assert_eq!(told, [(ContactEnd, first, 3), (ContactBegin, second, 3)]);
    sim.run(1.0);
    sim.remove_body(second).unwrap();
    sim.ticks(1);
    sim.assert_times(ContactEnd, &[1.0, 2.0 + TICK]);
}

#[test]
fn contact_outlasts_an_edit_that_leaves_the_bodies_touching() {
    let mut sim = Sim::earth();
    let [level, body] = [floor(Build::Box), cube()].map(|def| sim.add(def));
    sim.run(1.0);
    sim.set_reports(body, Reports::CONTACTS).unwrap();
    sim.run(1.0);
    sim.set_body_type(level, BodyType::Kinematic).unwrap();
    sim.set_shape(body, &sphere(0.5)).unwrap();
    sim.run(1.0);
    assert_eq!(counts(&sim, [ContactBegin, ContactEnd]), [1, 0]);
    sim.set_body_type(body, BodyType::Static).unwrap();
    sim.ticks(1);
    assert_eq!(counts(&sim, [ContactBegin, ContactEnd]), [1, 1]);
}

#[test]
fn shot_wakes_each_body_of_an_island_with_an_event_in_key_order() {
    let mut sim = Sim::ground();
    for (key, y) in [(2, 0.5), (1, 1.5)] {
        sim.add(reporting(cube().at([0.0, y, 0.0]), Reports::SLEEP).with(|def| def.key = Some(key)));
    }
    sim.run(1.5);
    sim.add(ball().at([-1.0, 1.5, 0.0]).moving([100.0, 0.0, 0.0]).weighing(0.001));
    sim.ticks(1);
    for kind in [Sleep, Wake] {
        assert!(sim.all(kind).iter().map(|timed| timed.event.key).eq([1, 2]));
    }
    sim.assert_times(Wake, &[1.5, 1.5]);
}

#[test]
fn body_persists_in_a_sensor_for_each_whole_tick_inside_it() {
    let mut sim = Sim::space();
    sim.add(reporting(scenery(cuboid([0.5; 3])).sensing(), Reports::ALL));
    // It is inside from 4.5 ticks to 15.5.
    sim.add(ball().at([-1.0, 0.0, 0.0]).moving([6.0, 0.0, 0.0]));
    sim.run(0.5);
    assert!(sim.all(SensorPersist).iter().map(|timed| timed.event.tick).eq(5..15));
}
