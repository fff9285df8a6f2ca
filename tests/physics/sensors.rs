//! Sensors report entries and exits at their true times.

use EventKind::{SensorEnter, SensorExit};

use super::support::*;

fn zone(half: f64) -> BodyDef {
    scenery(cuboid([half; 3])).sensing()
}

#[track_caller]
fn assert_crossings(sim: &Sim, entries: &[f64], exits: &[f64]) {
    sim.assert_times(SensorEnter, entries);
    sim.assert_times(SensorExit, exits);
    assert_eq!(sim.sensor_overlaps().len(), entries.len() - exits.len());
}

#[test]
fn sensors_follow_the_path_of_a_bounce() {
    for projectile in [true, false] {
        let mut sim = Sim::space();
        sim.add(wall(Build::Mesh, 1.0));
        let [near, _] = [0.5, 1.2].map(|x| sim.add(wall(Build::Mesh, x).sensing()));
        let ball = sim.add(ball().moving([120.0, 0.0, 0.0]).bouncing(1.0).with(|def| def.projectile = projectile));
        sim.ticks(1);
        sim.assert_times(EventKind::Impact, &[0.95 / 120.0]);
        assert_crossings(&sim, &[0.00375, 0.01125], &[0.55 / 120.0, 1.45 / 120.0]);
        let entry = sim.events()[0];
        assert_eq!((entry.body, entry.other), (ball, near));
        assert_near!(entry.point, [0.45, 0.0, 0.0]);
    }
}

#[test]
fn every_shape_of_sensor_is_a_volume() {
    let half = real(0.5);
    let slice = |x| Child::new(cuboid([0.25, 0.5, 0.5]), Pose { position: vector([x, 0.0, 0.0]), ..Pose::IDENTITY });
    let shapes = [
        sphere(0.5),
        cuboid([0.5; 3]),
        Shape::capsule(half, half).unwrap(),
        Shape::cylinder(half, half).unwrap(),
        Shape::hull(&corners([0.5; 3]).map(vector)).unwrap(),
        room([0.5; 3]),
        Shape::compound(&[-0.25, 0.25].map(slice)).unwrap(),
    ];
    for shape in shapes {
        for body_type in [BodyType::Static, BodyType::Kinematic, BodyType::Dynamic] {
            for (speed, body) in [(2.3, ball()), (170.0, ball()), (31.0, thrown(cuboid([RADIUS; 3])).kinematic())] {
                let mut sim = Sim::space();
                sim.add(scenery(shape.clone()).sensing().with(|def| def.body_type = body_type));
                let body = sim.add(body.at([-1.0, 0.0, 0.0]).moving([speed, 0.0, 0.0]));
                sim.run(1.0);
                assert_crossings(&sim, &[0.45 / speed], &[1.55 / speed]);
                assert_near!(sim.velocity(body), [speed, 0.0, 0.0]);
            }
        }
    }
}

#[test]
fn body_stays_in_a_plane_however_deep_it_falls() {
    let mut sim = Sim::earth();
    sim.add(scenery(Shape::plane()).sensing());
    sim.add(ball().at([0.0, 5.0 + RADIUS, 0.0]).moving([0.0, -0.1, 0.0]));
    sim.run(20.0);
    assert_crossings(&sim, &[1.0001_f64.sqrt() - 0.01], &[]);
}

#[test]
fn arc_that_peeks_in_or_out_within_one_tick_is_seen() {
    // The ball is above a height of 1 from t = 0.4 to 0.6.
    for (center, entries, exits) in [(2.0 + RADIUS, &[0.4][..], &[0.6][..]), (-RADIUS, &[0.0, 0.6], &[0.4])] {
        let mut sim = Sim::new(1.0, 10.0);
        sim.add(zone(1.0).at([0.0, center, 0.0]));
        sim.add(ball().at([0.0, -0.2, 0.0]).moving([0.0, 5.0, 0.0]));
        sim.ticks(1);
        assert_crossings(&sim, entries, exits);
    }
}

#[test]
fn turning_beam_sweeps_a_sleeper_without_waking_it() {
    let mut sim = Sim::ground();
    let ball = sim.add(ball().at([0.0, RADIUS, -1.0]));
    sim.run(1.0);
    sim.add(scenery(cuboid([2.0, 1.0, 0.01])).sensing().kinematic().spinning([0.0, 400.0, 0.0]));
    sim.ticks(1);
    let times = |shift: f64| [0.5, 1.5].map(|halves| (halves * std::f64::consts::PI + shift) / 400.0);
    for (kind, shift) in [(SensorEnter, -0.06_f64.asin()), (SensorExit, 0.06_f64.asin())] {
        assert_eq!(sim.all(kind).len(), 2);
        for (timed, expected) in sim.all(kind).iter().zip(times(shift)) {
            assert_near!(timed.event.time, expected);
        }
    }
    assert!(sim.view(ball).is_asleep());
}

#[test]
fn body_that_sleeps_in_a_sensor_enters_once() {
    let mut sim = Sim::ground();
    let (sensor, body) = (sim.add(zone(2.0)), sim.add(cube()));
    // This one is flush with the cube's side.
    sim.add(zone(1.0).at([1.5, 0.0, 0.0]));
    sim.run(3.0);
    assert!(sim.view(body).is_asleep());
    assert_crossings(&sim, &[0.0], &[]);
    assert_eq!(sim.sensor_overlaps().next(), Some((body, sensor)));
}

#[test]
fn edits_enter_and_leave_at_the_start_of_the_next_tick() {
    type Edit = fn(&mut World, BodyId, bool);
    let edits: [Edit; 2] = [
        |world, body, is_in| {
            let position = vector([if is_in { 0.0 } else { 40.0 }, 0.5, 0.0]);
            world.set_pose(body, &Pose { position, ..Pose::IDENTITY }).unwrap();
        },
        |world, body, is_in| world.set_filter(body, Filter { layers: 1, mask: if is_in { 3 } else { 2 } }).unwrap(),
    ];
    for (edit, side) in edits.into_iter().flat_map(|edit| [(edit, 0), (edit, 1)]) {
        for sensor in [zone(2.0), zone(2.0).kinematic(), scenery(room([2.0; 3])).sensing()] {
            let mut sim = Sim::earth();
            sim.add(floor(Build::Box).with(|def| def.filter.layers = 2));
            let body = sim.add(cube());
            sim.run(1.0);
            let bodies = [body, sim.add(sensor)];
            for is_in in [false, true] {
                sim.run(1.0);
                edit(&mut sim, bodies[side], is_in);
            }
            sim.ticks(1);
            assert_crossings(&sim, &[1.0, 3.0], &[2.0]);
            assert_eq!(sim.view(body).is_asleep(), side == 1);
        }
    }
}

#[test]
fn removal_of_either_is_an_exit_in_the_next_tick() {
    for side in 0..2 {
        let mut sim = Sim::space();
        let bodies = [ball(), zone(1.0)].map(|def| sim.add(def));
        sim.ticks(6);
        sim.remove_body(bodies[side]).unwrap();
        sim.add(ball().at([9.0; 3]));
        sim.ticks(2);
        assert_crossings(&sim, &[0.0], &[0.1]);
        let exit = sim.all(SensorExit)[0].event;
        assert_eq!([exit.body, exit.other], bodies);
    }
}

#[test]
fn sensors_ignore_the_level_and_each_other() {
    let mut sim = Sim::ground();
    sim.add(zone(1.0));
    sim.add(ball().sensing().at([0.0, 2.0, 0.0]));
    sim.run(1.0);
    assert!(sim.log.is_empty());
}

#[test]
fn late_release_enters_when_it_appears() {
    let mut sim = Sim::space();
    sim.add(zone(1.0));
    sim.add(ball().with(|def| def.release_fraction = real(0.5)));
    sim.ticks(2);
    assert_crossings(&sim, &[TICK / 2.0], &[]);
}

#[test]
fn stuck_body_is_carried_through_a_sensor() {
    let mut sim = Sim::space();
    sim.add(zone(0.5).at([0.0, 2.0, 0.0]).with(|def| def.filter.mask = 2));
    sim.add(wall(Build::Box, 0.1).kinematic().moving([0.0, 2.0, 0.0]));
    sim.add(ball().moving([10.0, 2.0, 0.0]).with(|def| (def.sticky, def.filter.layers) = (true, 2)));
    sim.run(2.0);
    assert_crossings(&sim, &[0.725], &[1.275]);
}

#[test]
fn overlaps_agree_with_geometry_and_sensors_change_no_path() {
    for seed in 0..20 {
        let [mut sim, mut plain] = [(); 2].map(|()| {
            let (mut sim, mut random) = (Sim::earth(), Random::new(seed));
            sim.add(scenery(room([1.5; 3])));
            for at in corners([0.7; 3]) {
                sim.add(ball().at(at).moving(random.triple(60.0)).bouncing(0.9).rubbing(0.2));
            }
            sim
        });
        let shape = if seed % 2 == 0 { cuboid([0.9, 0.3, 0.6]) } else { room([0.9, 0.3, 0.6]) };
        let sensor = sim.add(scenery(shape).sensing().kinematic().moving([0.0, -1.0, 0.0]).spinning([3.0, 9.0, -5.0]));
        for _ in 0..60 {
            sim.ticks(1);
            plain.ticks(1);
            for twin in plain.moving_bodies() {
                let body = sim.view(sim.find_body(twin.key()).unwrap());
                assert_eq!(body.pose(), twin.pose());
                let beyond = sim.view(sensor).pose().localize(body.position()).abs() - vector([0.9, 0.3, 0.6]);
                let gap = beyond.max(Vec3::ZERO).size() - RADIUS;
                let is_listed = sim.sensor_overlaps().any(|overlap| overlap == (body.id(), sensor));
                assert!(
                    gap.abs() < 1e-4 || is_listed == (gap < 0.0),
                    "seed {seed} has a gap of {gap} at {}",
                    sim.now()
                );
            }
            assert_eq!(sim.all(SensorEnter).len() - sim.all(SensorExit).len(), sim.sensor_overlaps().len());
        }
    }
}
