//! Sensors report entries and exits at their true times.

use EventKind::{SensorEnter, SensorExit};

use super::support::*;

#[test]
fn every_shape_of_sensor_is_an_area() {
    let corners = vectors(&[[-0.5, 0.5], [0.5, 0.5], [0.5, -0.5], [-0.5, -0.5]]);
    let mut ring = ChainDef::new(&corners);
    ring.closed = true;
    let shapes = [
        circle(0.5),
        cuboid([0.5; 2]),
        capsule(0.5, 0.5),
        Shape::polygon(&corners).unwrap(),
        Shape::chain(&ring).unwrap(),
        compound(&[-0.25, 0.25].map(|x| child(cuboid([0.25, 0.5]), [x, 0.0]))),
    ];
    for shape in shapes {
        for (speed, body) in [(2.3, disc()), (170.0, disc()), (31.0, thrown(cuboid([RADIUS; 2])).ordinary())] {
            let mut sim = Sim::space();
            sim.add(scenery(shape.clone()).sensing());
            let body = sim.add(body.at([-1.0, 0.0]).moving([speed, 0.0]));
            sim.run(1.0);
            sim.assert_times(SensorEnter, &[0.45 / speed]);
            sim.assert_times(SensorExit, &[1.55 / speed]);
            assert_near!(sim.velocity(body), [speed, 0.0]);
        }
    }
}

#[test]
fn one_sided_tripwire_feels_both_ways_of_a_bounce() {
    let mut sim = Sim::space();
    sim.add(floor(Build::Box));
    sim.add(floor(Build::Chain).at([0.0, 0.5]).sensing());
    sim.add(disc().at([0.0, 1.0]).moving([0.0, -120.0]).bouncing(1.0));
    sim.ticks(1);
    sim.assert_times(SensorEnter, &[0.45 / 120.0, 1.35 / 120.0]);
    sim.assert_times(SensorExit, &[0.55 / 120.0, 1.45 / 120.0]);
}

#[test]
fn spinning_capsule_dips_into_a_plane_twice_a_turn() {
    use std::f64::consts::PI;
    let mut sim = Sim::space();
    sim.add(floor(Build::Plane).sensing());
    sim.add(thrown(capsule(0.1, 0.5)).at([0.0, 0.35]).turned(PI / 2.0).spinning(10.0));
    sim.run(0.6);
    sim.assert_times(SensorEnter, &[PI / 60.0, 7.0 * PI / 60.0]);
    sim.assert_times(SensorExit, &[5.0 * PI / 60.0, 11.0 * PI / 60.0]);
}
