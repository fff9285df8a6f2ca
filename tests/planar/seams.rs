//! Chains and floors of flush tiles have no seams, but their corners, steps and walls are real.

use std::f64::consts::FRAC_PI_2;

use super::support::*;

const HALF: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
enum Floor {
    Chain,
    /// Of segments that are shorter than the bodies.
    FineChain,
    Segments,
    Boxes,
    Children,
    /// Polygons, closed chains and boxes in turn, with cracks of 0.1 mm.
    Mixed,
}

const FLOORS: [Floor; 6] =
    [Floor::Chain, Floor::FineChain, Floor::Segments, Floor::Boxes, Floor::Children, Floor::Mixed];

/// From x = -1 to 22, with its top at y = 0.
fn laid(floor: Floor) -> Sim {
    let mut sim = Sim::earth();
    let line =
        |step: f64| chain(&(0..=(23.0 / step) as i32).map(|i| [f64::from(i) * step - 1.0, 0.0]).collect::<Vec<_>>());
    let (x, y) = (0.25 - 5e-5, 0.1);
    let clockwise = vectors(&[[-x, y], [x, y], [x, -y], [-x, -y]]);
    let mut ring = ChainDef::new(&clockwise);
    ring.closed = true;
    let shapes = match floor {
        Floor::Mixed => vec![Shape::polygon(&clockwise).unwrap(), Shape::chain(&ring).unwrap(), cuboid([x, y])],
        Floor::Segments => vec![Shape::segment(vector([-0.25, y]), vector([0.25, y])).unwrap()],
        _ => vec![cuboid([0.25, y])],
    };
    let tiles = (0..46).map(|i: usize| (shapes[i % shapes.len()].clone(), [i as f64 * 0.5 - 0.75, -y]));
    match floor {
        Floor::Chain => _ = sim.add(scenery(line(0.5))),
        Floor::FineChain => _ = sim.add(scenery(line(0.0625))),
        Floor::Children => {
            _ = sim.add(scenery(compound(&tiles.map(|(shape, at)| child(shape, at)).collect::<Vec<_>>())))
        }
        _ => tiles.for_each(|(shape, at)| _ = sim.add(scenery(shape).at(at))),
    }
    sim
}

/// Bodies that stand on y = 0, and go along X at `speed` with no slip or no friction.
fn travellers(speed: f64) -> impl Iterator<Item = (&'static str, BodyDef)> {
    let rolling = || thrown(circle(HALF)).rubbing(0.5).spinning(-speed / HALF);
    let wedge = polygon(&[[-0.2, -HALF], [0.2, -HALF], [0.1, HALF], [-0.1, HALF]]);
    let needle = polygon(&[[0.0, -HALF], [0.03, HALF], [-0.03, HALF]]);
    let all = [
        ("box", thrown(cuboid([HALF; 2]))),
        ("bouncy box", thrown(cuboid([HALF; 2])).bouncing(0.8)),
        ("wedge", thrown(wedge)),
        ("needle", thrown(needle).with(|def| def.locks.angular = true)),
        ("sliding disc", thrown(circle(HALF))),
        ("rolling disc", rolling()),
        ("bouncy disc", rolling().bouncing(0.8)),
        ("capsule", thrown(capsule(HALF, 0.15)).turned(FRAC_PI_2)),
        ("sledge", thrown(compound(&[-0.2, 0.2].map(|x| child(cuboid([0.05, HALF]), [x, 0.0]))))),
    ];
    let placed = all.map(|(name, def)| (name, def.at([0.03, HALF]).moving([speed, 0.0])));
    placed.into_iter().flat_map(|(name, def)| [(name, def.clone()), (name, def.ordinary())])
}

#[test]
fn bodies_keep_their_velocity_over_seams() {
    let mut faults = Vec::new();
    for floor in FLOORS {
        let mut sim = laid(floor);
        for speed in [1.0, 4.0, 13.0, 30.0] {
            for (name, def) in travellers(speed) {
                let (projectile, body) = (def.projectile, sim.add(def));
                let mut worst: f64 = 0.0;
                for _ in 0..if speed < 2.0 { 90 } else { 40 } {
                    sim.ticks(1);
                    worst = worst.max(distance(sim.velocity(body), [speed, 0.0]) / speed);
                }
                if worst > 0.01 {
                    faults.push(format!("{floor:?}, {name} at {speed}, projectile {projectile}: {worst:.3}"));
                }
                sim.remove_body(body).unwrap();
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn disc_bounces_true_beside_and_on_a_seam() {
    for floor in FLOORS {
        let mut sim = laid(floor);
        for aside in [-0.01, -1e-4, 0.0, 1e-4, 0.01] {
            let body = sim.add(
                disc()
                    .at([1.0 + aside - 0.3, RADIUS + 0.4])
                    .moving([30.0, -40.0])
                    .bouncing(1.0)
                    .with(|def| def.flight.gravity_scale = real(0.0)),
            );
            sim.ticks(2);
            assert_near!(sim.velocity(body), [30.0, 40.0], 0.1, "{floor:?} at {aside}");
            sim.remove_body(body).unwrap();
        }
    }
}

#[test]
fn step_of_a_centimetre_stops_a_box() {
    for floor in FLOORS {
        let mut sim = laid(floor);
        sim.add(scenery(cuboid([0.25, 0.1])).at([1.25, -0.09]));
        let body = sim.add(
            thrown(cuboid([HALF; 2]))
                .ordinary()
                .at([0.0, HALF])
                .moving([2.0, 0.0])
                .with(|def| def.locks.angular = true),
        );
        sim.run(1.0);
        assert_near!(sim.place(body), [1.0 - HALF, HALF], 0.002, "{floor:?}");
    }
}

#[test]
fn box_slides_down_a_wall_of_tiles() {
    let mut sim = Sim::space().set(|def| def.gravity = vector([-10.0, -10.0]));
    (0..14).for_each(|row| _ = sim.add(scenery(cuboid([0.25; 2])).at([-0.25, -0.5 * f64::from(row)])));
    let body = sim.add(thrown(cuboid([HALF; 2])).ordinary().at([HALF, 0.0]));
    sim.run(1.0);
    assert_near!(sim.velocity(body), [0.0, -10.0], 0.01);
}

#[test]
fn convex_corner_of_a_chain_is_round_to_a_disc() {
    for projectile in [true, false] {
        let mut sim = Sim::space();
        sim.add(scenery(chain(&[[-2.0, 0.0], [0.0, 0.0], [0.0, -2.0]])));
        let def = disc().at([0.6 * RADIUS, 1.0]).moving([0.0, -10.0]).bouncing(1.0);
        let body = sim.add(def.with(|def| def.projectile = projectile));
        sim.run(0.2);
        // It is mirrored in the normal (0.6, 0.8).
        assert_near!(sim.velocity(body), [9.6, 2.8], 0.01);
    }
}

#[test]
fn bodies_leave_the_edge_of_a_cliff_level() {
    for (two_sided, foot) in [(false, 2.0), (true, 2.0), (false, 0.0), (true, 0.0)] {
        let points = vectors(&[[-1.0, 0.0], [2.0, 0.0], [foot, -3.0]]);
        let mut cliff = ChainDef::new(&points);
        cliff.two_sided = two_sided;
        for (name, def) in travellers(20.0) {
            let mut sim = Sim::earth();
            sim.add(scenery(Shape::chain(&cliff).unwrap()));
            let body = sim.add(def.at([0.03, HALF - 2e-4]));
            sim.run(0.5);
            assert_near!(sim.velocity(body), [20.0, -4.0], 0.2, "{name} on {cliff:?}");
        }
    }
}

#[test]
fn concave_corner_of_a_chain_sends_a_disc_back() {
    for aside in [0.0, 1e-4, 0.02] {
        let mut sim = Sim::space();
        sim.add(scenery(chain(&[[0.0, 2.0], [0.0, 0.0], [2.0, 0.0]])));
        let body = sim.add(disc().at([1.0 + aside, 1.0]).moving([-30.0, -30.0]).bouncing(1.0));
        sim.run(0.1);
        assert_near!(sim.place(body), [2.1 - aside, 2.1], 0.001);
    }
}

#[test]
fn bodies_rest_in_a_notch_and_on_a_slight_ridge() {
    let notch = [[-1.0, 1.0], [0.0, 0.0], [1.0, 1.0]];
    let ridge = [[-2.0, -0.01], [0.0, 0.0], [2.0, -0.01]];
    for (points, def, height) in [
        (notch, thrown(circle(HALF)), HALF * 2_f64.sqrt()),
        (notch, thrown(cuboid([0.2, HALF])), 0.2 + HALF),
        (notch, thrown(polygon(&[[0.0, -0.2], [0.03, 0.1], [-0.03, 0.1]])), 0.2),
        (ridge, thrown(cuboid([0.5, HALF])), HALF),
        (ridge, thrown(capsule(HALF, 0.5)).turned(FRAC_PI_2), HALF),
    ] {
        let mut sim = Sim::earth();
        sim.add(scenery(chain(&points)));
        let body = sim.add(def.ordinary().rubbing(0.6).at([0.0, height + 0.05]).with(|def| def.locks.angular = true));
        sim.run(1.0);
        assert_near!(sim.place(body), [0.0, height], 0.002);
        assert!(sim.view(body).is_asleep());
    }
}

#[test]
fn disc_loses_only_the_speed_into_each_bend_of_a_bowl() {
    const BENDS: i32 = 18;
    let bend = FRAC_PI_2 / f64::from(BENDS);
    let mut points = vec![[-2.0, 0.0], [0.0, 0.0]];
    for index in 1..=BENDS {
        let ([x, y], (sin, cos)) = (points[points.len() - 1], (bend * f64::from(index)).sin_cos());
        points.push([x + 0.3 * cos, y + 0.3 * sin]);
    }
    for projectile in [true, false] {
        let mut sim = Sim::space();
        sim.add(scenery(chain(&points)));
        let body = sim.add(disc().at([-1.0, RADIUS]).moving([5.0, 0.0]).with(|def| def.projectile = projectile));
        sim.run(1.6);
        // The solver may spread a bend over two ticks, which loses less.
        let [x, y] = sim.velocity(body);
        assert!(x.abs() < 0.01 && y > 5.0 * bend.cos().powi(BENDS) - 0.01 && y < 5.0, "{x}, {y}");
    }
}

#[test]
fn nothing_falls_through_rough_ground() {
    let (mut random, mut sim) = (Random::new(1), Sim::earth());
    let mut points: Vec<Parts> = (-20..=20).map(|x| [f64::from(x) * 0.2, random.between(-0.15, 0.15)]).collect();
    (points[0][1], points[40][1]) = (9.0, 9.0);
    let ground = sim.add(scenery(chain(&points)));
    let place = |index: i32| [f64::from(index % 12) * 0.6 - 3.3, f64::from(index / 12) * 0.6 + 0.6];
    let bodies: Vec<_> = (0..48)
        .map(|index| {
            sim.add(thrown(random.shape()).rubbing(0.5).at(place(index)).with(|def| def.projectile = index % 3 == 0))
        })
        .collect();
    for tick in 0..180 {
        sim.ticks(1);
        for &body in &bodies {
            let view = sim.view(body);
            let sunk = sim.closest_on_body(&Probe::shape(view.shape(), view.pose()), ground).unwrap();
            assert!(sunk.is_none_or(|hit| to_f64(hit.distance) > -0.01), "{sunk:?} at tick {tick}");
            assert!(sim.place(body)[1] > -0.15);
        }
    }
}
