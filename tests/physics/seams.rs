//! A floor of separate flush pieces has no seams, but its steps and walls are real.

use super::support::*;

const HALF: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
enum Floor {
    Boxes,
    Children,
    /// Hulls, closed meshes and boxes in turn, with cracks of 0.1 mm.
    Mixed,
}

/// Three rows of tiles, half a metre long, from x = -1 to `length`. A seam runs along z = 0.
fn tiled(floor: Floor, length: f64) -> Sim {
    let half = [0.25, 0.1, 0.5];
    let narrow = [half[0] - 5e-5, half[1], half[2] - 5e-5];
    let shapes = match floor {
        Floor::Mixed => vec![box_hull(narrow), room(narrow), cuboid(narrow)],
        _ => vec![cuboid(half)],
    };
    let place = |i: usize| [(i / 3) as f64 * 0.5 - 0.75, -0.1, (i % 3) as f64 - 0.5];
    let tiles = (0..(length as usize + 1) * 6).map(|i| (shapes[(i / 3 + i) % shapes.len()].clone(), place(i)));
    let mut sim = Sim::earth();
    if let Floor::Children = floor {
        sim.add(scenery(compound(&tiles.map(|(shape, at)| child(shape, at)).collect::<Vec<_>>())));
    } else {
        tiles.for_each(|(shape, at)| _ = sim.add(scenery(shape).at(at)));
    }
    sim
}

/// Bodies that stand on y = 0, and go along X at `speed` with no slip or no friction.
fn travellers(speed: f64) -> Vec<(&'static str, BodyDef)> {
    let lying = [std::f64::consts::FRAC_PI_2, 0.0, 0.0];
    let rolling = |def: BodyDef| def.rubbing(0.5).spinning([0.0, 0.0, -speed / HALF]);
    let capsule = Shape::capsule(real(HALF), real(0.15)).unwrap();
    let all = [
        ("box", thrown(cuboid([HALF; 3]))),
        ("turned box", thrown(cuboid([HALF; 3])).turned([0.0, 0.6, 0.0])),
        ("bouncy box", thrown(cuboid([HALF; 3])).bouncing(0.8)),
        ("hull", thrown(box_hull([0.2, HALF, 0.1])).turned([0.0, 0.3, 0.0])),
        ("sliding ball", thrown(sphere(HALF))),
        ("rolling ball", rolling(thrown(sphere(HALF)))),
        ("bouncy ball", rolling(thrown(sphere(HALF))).bouncing(0.8)),
        ("sliding capsule", thrown(capsule.clone()).turned([0.0, 0.0, lying[0]])),
        ("rolling capsule", rolling(thrown(capsule).turned(lying))),
        ("cylinder", thrown(Shape::cylinder(real(0.15), real(HALF)).unwrap())),
        ("sledge", thrown(compound(&[-0.2, 0.2].map(|x| child(cuboid([0.05, HALF, 0.1]), [x, 0.0, 0.0]))))),
    ];
    let both = |(name, def): (_, BodyDef)| [(name, def.clone()), (name, def.ordinary())];
    all.map(|(name, def)| (name, def.at([0.03, HALF, 0.02]).moving([speed, 0.0, 0.0])))
        .into_iter()
        .flat_map(both)
        .collect()
}

#[test]
fn bodies_keep_their_velocity_over_flush_pieces() {
    let mut faults = Vec::new();
    for floor in [Floor::Boxes, Floor::Children, Floor::Mixed] {
        let mut sim = tiled(floor, 22.0);
        for speed in [1.0, 4.0, 13.0, 30.0] {
            for (name, def) in travellers(speed) {
                let (projectile, body) = (def.projectile, sim.add(def));
                let mut worst: f64 = 0.0;
                for _ in 0..if speed < 2.0 { 90 } else { 40 } {
                    sim.ticks(1);
                    worst = worst.max(distance(sim.velocity(body), [speed, 0.0, 0.0]) / speed);
                }
                if worst > 0.01 {
                    faults.push(format!("{floor:?} {name} at {speed} m/s, projectile {projectile}: {worst:.3}"));
                }
                sim.remove_body(body).unwrap();
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_body_that_lands_by_a_seam_slides_on() {
    let mut random = Random::new(1);
    for floor in [Floor::Boxes, Floor::Children, Floor::Mixed] {
        let mut sim = tiled(floor, 12.0);
        for _ in 0..6 {
            let (speed, fall) = (random.between(2.0, 30.0), random.between(0.5, 8.0));
            for (name, def) in travellers(speed) {
                let def = def.rubbing(0.0).at([random.between(0.0, 0.5), 0.2, 0.02]).moving([speed, -fall, 0.0]);
                let (projectile, body) = (def.projectile, sim.add(def));
                sim.ticks(15);
                assert_near!(sim.velocity(body)[0], speed, speed * 0.01, "{floor:?} {name}, {projectile}, {fall}");
                sim.remove_body(body).unwrap();
            }
        }
    }
}

#[test]
fn a_body_slides_off_a_mesh_block_without_catching_on_its_side() {
    for (name, def) in travellers(6.0) {
        let mut sim = Sim::earth();
        sim.add(scenery(room([1.0; 3])).at([0.0, -1.0, 0.0]).kinematic());
        let body = sim.add(def);
        sim.ticks(20);
        assert_near!(sim.velocity(body)[0], 6.0, 0.06, "{name}");
    }
}

#[test]
fn steps_and_walls_on_a_flush_floor_are_real() {
    for (height, speed) in [(0.002, 1.0), (0.002, 20.0), (0.03, 5.0), (1.0, 1.0), (1.0, 30.0)] {
        for (name, def) in travellers(speed) {
            let mut sim = tiled(Floor::Boxes, 2.0);
            sim.add(scenery(cuboid([2.0, 1.0, 1.5])).at([2.75, height - 1.0, 0.5]));
            let (projectile, body) = (def.projectile, sim.add(def));
            let mut change: f64 = 0.0;
            for _ in 0..(0.9 / speed / TICK) as usize + 2 {
                sim.ticks(1);
                change = change.max(distance(sim.velocity(body), [speed, 0.0, 0.0]) / speed);
            }
            let context = format!("{name}, projectile {projectile}, a step of {height} at {speed} m/s");
            assert!(change > 0.05, "{context}: {change}");
            assert!(height < 0.5 || sim.place(body)[0] < 0.75, "{context}");
        }
    }
}

#[test]
fn a_ball_falls_when_its_own_tile_is_removed() {
    let mut sim = Sim::earth();
    let [own, _] = [-1.0, 1.0].map(|x| sim.add(scenery(cuboid([1.0; 3])).at([x, -1.0, 0.0])));
    let ball = sim.add(thrown(sphere(0.5)).ordinary().at([-0.05, 0.5, 0.0]));
    sim.ticks(10);
    sim.remove_body(own).unwrap();
    sim.run(2.0);
    assert!(sim.place(ball)[1] < -1.0);
}
