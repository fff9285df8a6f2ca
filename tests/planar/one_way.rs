//! A one-way platform holds what comes from its solid side, and lets all else through.

use std::f64::consts::PI;

use super::queries::{at, cast, ray, with_back_faces};
use super::support::*;
use super::walking::{TALL, Walker};

fn upward(shape: Shape) -> Shape {
    shape.one_way(&OneWay::new(Vec2::Y)).unwrap()
}

/// Platforms from x = -2 to 2, with their tops at this height.
fn platforms(height: f64) -> [BodyDef; 5] {
    let tiles = [-1.5, -0.5, 0.5, 1.5].map(|x| child(cuboid([0.5, 0.1]), [x, 0.0]));
    let downward = cuboid([2.0, 0.1]).one_way(&OneWay::new(-Vec2::Y)).unwrap();
    [
        scenery(upward(cuboid([2.0, 0.1]))).at([0.0, height - 0.1]),
        scenery(downward).turned(PI).at([0.0, height - 0.1]).kinematic(),
        scenery(upward(Shape::segment(vector([2.0, 0.0]), vector([-2.0, 0.0])).unwrap())).at([0.0, height]),
        scenery(upward(compound(&tiles))).at([0.0, height - 0.1]),
        scenery(upward(polygon(&[[-2.0, 0.0], [2.0, 0.0], [1.9, -0.3], [-1.9, -0.3]]))).at([0.0, height]),
    ]
}

/// Each reaches 0.1 below its centre.
fn jumpers() -> impl Iterator<Item = BodyDef> {
    let shapes = [circle(0.1), cuboid([0.15, 0.1]), capsule(0.05, 0.05)];
    shapes.map(thrown).into_iter().flat_map(|def| [def.clone(), def.ordinary()])
}

#[test]
fn body_jumps_through_and_lands_on_top() {
    for (kind, platform) in platforms(1.0).into_iter().enumerate() {
        for (number, jumper) in jumpers().enumerate() {
            for x in [0.0, 0.37] {
                let mut sim = Sim::earth();
                sim.add(platform.clone());
                let body = sim.add(jumper.clone().at([x, 0.0]).moving([0.0, 6.0]).with(|def| def.locks.angular = true));
                sim.run(0.6);
                assert_near!(sim.place(body), [x, 1.8], 0.02, "platform {kind}, body {number}");
                assert_near!(sim.velocity(body), [0.0, 0.0], 1e-3, "platform {kind}, body {number}");
                sim.run(1.0);
                assert_near!(sim.place(body), [x, 1.1], 0.002, "platform {kind}, body {number}");
            }
        }
    }
}

#[test]
fn jump_that_falls_short_comes_back_down() {
    for (kind, platform) in platforms(1.0).into_iter().enumerate() {
        for (number, jumper) in jumpers().enumerate() {
            let mut sim = Sim::earth();
            sim.add(platform.clone());
            // At the top, its lowest point is 5 cm under the surface.
            let body = sim.add(jumper.at([0.3, 0.25]).moving([0.0, 4.0]));
            sim.run(1.0);
            assert_near!(sim.velocity(body), [0.0, -6.0], 1e-3, "platform {kind}, body {number}");
        }
    }
}

#[test]
fn fast_body_bounces_off_the_top_alone() {
    for (kind, platform) in platforms(0.0).into_iter().enumerate() {
        for (number, jumper) in jumpers().enumerate() {
            for (start, velocity, after) in [
                ([0.3, 1.1], [0.0, -200.0], [0.0, 200.0]),
                ([0.3, -1.0], [0.0, 200.0], [0.0, 200.0]),
                ([-3.0, -0.05], [90.0, 0.0], [90.0, 0.0]),
                ([-1.0, -1.0], [7.0, 9.0], [7.0, 9.0]),
            ] {
                let mut sim = Sim::space();
                sim.add(platform.clone());
                let body = sim.add(jumper.clone().at(start).moving(velocity).bouncing(1.0));
                sim.run(0.25);
                assert_near!(sim.velocity(body), after, 0.02, "platform {kind}, body {number}, from {start:?}");
                sim.assert_times(EventKind::Impact, if velocity == after { &[] } else { &[0.005] });
            }
        }
    }
}

#[test]
fn body_slides_along_a_row_of_one_way_tiles() {
    for (number, jumper) in jumpers().enumerate() {
        let mut sim = Sim::earth();
        (0..12).for_each(|x| _ = sim.add(scenery(upward(cuboid([0.25, 0.1]))).at([f64::from(x) * 0.5, -0.1])));
        let body = sim.add(jumper.at([0.0, 0.1]).moving([5.0, 0.0]).with(|def| def.locks.angular = true));
        sim.run(1.0);
        assert_near!(sim.place(body), [5.0, 0.1], 0.003, "body {number}");
    }
}

#[test]
fn one_way_plank_rests_on_pegs_only_with_its_solid_side() {
    for (direction, height) in [(Vec2::Y, 1.0 - 5.0), (-Vec2::Y, 0.2)] {
        for projectile in [false, true] {
            let mut sim = Sim::earth();
            [-0.5, 0.5].into_iter().for_each(|x| _ = sim.add(scenery(circle(0.1)).at([x, 0.0])));
            let plank = thrown(cuboid([1.0, 0.1]).one_way(&OneWay::new(direction)).unwrap());
            let plank = sim.add(plank.at([0.0, 1.0]).with(|def| def.projectile = projectile));
            sim.run(1.0);
            assert_near!(sim.place(plank), [0.0, height], 0.03);
        }
    }
}

#[test]
fn character_jumps_through_and_stands_on_top() {
    for (kind, platform) in platforms(2.5).into_iter().enumerate() {
        for shape in [capsule(0.3, 0.6), cuboid([0.3, 0.9])] {
            let mut sim = Sim::ground();
            sim.add(platform.clone());
            let mut walker = Walker::shaped(&mut sim, shape, -1.0);
            walker.tick(&mut sim, 0.0);
            walker.state.velocity.y = real(8.0);
            let top = (0..90).map(|_| walker.tick(&mut sim, 0.0)[1]).fold(0.0, f64::max);
            assert_near!(top, TALL + 3.2, 0.08, "platform {kind}");
            assert_near!(sim.place(walker.body), [-1.0, 2.5 + TALL], 0.001, "platform {kind}");
            for _ in 0..30 {
                walker.tick(&mut sim, 4.0);
                assert!(walker.state.is_grounded(), "platform {kind}");
            }
            assert_near!(sim.place(walker.body), [1.0, 2.5 + TALL], 0.001, "platform {kind}");
        }
    }
}

#[test]
fn character_walks_through_a_platform_at_its_waist() {
    for (kind, platform) in platforms(0.9).into_iter().enumerate() {
        for shape in [capsule(0.3, 0.6), cuboid([0.3, 0.9])] {
            let mut sim = Sim::ground();
            sim.add(platform.clone());
            let mut walker = Walker::shaped(&mut sim, shape, -3.0);
            for tick in 1..=90 {
                assert_near!(
                    walker.tick(&mut sim, 4.0),
                    [-3.0 + f64::from(tick) / 15.0, TALL],
                    0.001,
                    "platform {kind}"
                );
            }
        }
    }
}

#[test]
fn queries_see_all_but_the_top_as_a_back_face() {
    let (ball, all) = (circle(0.1), QueryFilter::default());
    for platform in platforms(0.0) {
        let mut sim = Sim::space();
        sim.add(platform);
        let (down, up) = ([0.0, -1.0], [0.0, 1.0]);
        assert_near!(sim.cast_ray(&ray([0.3, 2.0], down), &all).unwrap().unwrap().distance, 2.0);
        assert_near!(sim.cast_shape(&cast(&ball, [0.3, 2.0], down), &all).unwrap().unwrap().distance, 1.9);
        assert_eq!(sim.cast_ray(&ray([0.3, -2.0], up), &all).unwrap(), None);
        assert!(sim.cast_ray(&ray([0.3, -2.0], up), &with_back_faces()).unwrap().unwrap().is_back_face);
        for (start, direction) in [([0.3, -2.0], up), ([-3.0, -0.05], [1.0, 0.0]), ([0.3, 0.05], down)] {
            assert_eq!(sim.cast_shape(&cast(&ball, start, direction), &all).unwrap(), None, "from {start:?}");
            assert!(sim.cast_shape(&cast(&ball, start, direction), &with_back_faces()).unwrap().unwrap().is_back_face);
        }
        // What rests on the platform is a little sunk in it, and still feels it.
        assert_near!(sim.cast_shape(&cast(&ball, [0.3, 0.099], down), &all).unwrap().unwrap().distance, 0.0);
        assert!(sim.overlap_any(&Probe::shape(&ball, at([0.3, -0.05])), &all).unwrap());
    }
}

#[test]
fn sensor_ignores_the_rule() {
    let mut sim = Sim::space();
    sim.add(scenery(upward(cuboid([2.0, 0.1]))).sensing());
    sim.add(disc().at([0.0, -1.0]).moving([0.0, 4.0]));
    sim.run(0.5);
    sim.assert_times(EventKind::SensorEnter, &[0.85 / 4.0]);
    sim.assert_times(EventKind::SensorExit, &[1.15 / 4.0]);
}
