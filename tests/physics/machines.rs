//! Many joints at once: a chain, a ragdoll and a car.

use std::f64::consts::FRAC_PI_2;

use super::joints::{X, Y, Z, between, joint};
use super::support::*;

fn capsule(radius: f64, half_height: f64) -> BodyDef {
    BodyDef::new(BodyType::Dynamic, Shape::capsule(real(radius), real(half_height)).unwrap())
}

/// The sum of the gaps that have opened at the joints.
fn stretch(sim: &Sim) -> f64 {
    sim.joints().map(|joint| joint.frames()).map(|[base, body]| (body.position - base.position).size()).sum()
}

#[test]
fn a_chain_with_a_hundred_times_heavier_end_stretches_under_two_percent() {
    const LINK: f64 = 0.25;
    // Hanging at rest, and dropped from the horizontal, which triples the load and cracks it like a whip.
    for along in [[0.0, -1.0, 0.0], X] {
        let mut sim = Sim::earth();
        let at = |links: f64| along.map(|part| part * links * LINK);
        let mut last = None;
        for link in 0..20 {
            let def = capsule(0.04, 0.08).at(at(f64::from(link) + 0.5)).turned([0.0, 0.0, FRAC_PI_2 * along[0]]);
            let body = sim.add(def.weighing(if link == 19 { 100.0 } else { 1.0 }));
            sim.add_joint(&joint(JointKind::Ball, body, last.replace(body), at(f64::from(link)), X)).unwrap();
        }
        let energy = sim.energy();
        for _ in 0..300 {
            sim.ticks(1);
            assert!(stretch(&sim) < 0.02 * 20.0 * LINK, "{} m at {} s", stretch(&sim), sim.now());
            assert!(sim.energy() < energy + 50.0, "{} J from {energy} at {} s", sim.energy(), sim.now());
        }
    }
}

/// Eleven parts and 70 kg, standing at `x` on a floor of height `y`.
fn ragdoll(sim: &mut Sim, [x, y]: [f64; 2], velocity: Triple) -> Vec<BodyId> {
    let mut parts = Vec::new();
    let mut limb =
        |def: BodyDef, [height, side]: [f64; 2], mass: f64, held: Option<(usize, f64, JointKind, Triple)>| {
            // Joints have no friction of their own, so without this a hanging head would nod for ever.
            let def = def.with(|def| def.flight.angular_damping = real(1.0));
            let body = sim.add(def.at([x, y + height, side]).weighing(mass).moving(velocity).rubbing(0.4));
            if let Some((base, height, kind, axis)) = held {
                sim.add_joint(&joint(kind, body, Some(parts[base]), [x, y + height, side], axis)).unwrap();
            }
            parts.push(body);
            parts.len() - 1
        };
    let cone = |cone: f64| JointKind::ConeTwist { cone: real(cone), twist: between(-0.4, 0.4) };
    let block = |half: Triple| BodyDef::new(BodyType::Dynamic, cuboid(half));
    let pelvis = limb(block([0.1, 0.1, 0.16]), [1.0, 0.0], 12.0, None);
    let chest = limb(block([0.1, 0.2, 0.17]), [1.32, 0.0], 21.0, Some((pelvis, 1.11, cone(0.5), Y)));
    limb(capsule(0.1, 0.02), [1.67, 0.0], 5.0, Some((chest, 1.54, cone(0.6), Y)));
    for side in [-1.0, 1.0] {
        let thigh = limb(capsule(0.07, 0.15), [0.68, 0.09 * side], 8.0, Some((pelvis, 0.9, cone(1.2), Y)));
        limb(
            capsule(0.055, 0.17),
            [0.23, 0.09 * side],
            4.0,
            Some((thigh, 0.46, JointKind::Hinge(between(-2.2, 0.0)), Z)),
        );
        let arm = limb(capsule(0.045, 0.11), [1.34, 0.23 * side], 2.5, Some((chest, 1.5, cone(1.6), Y)));
        limb(capsule(0.04, 0.12), [1.02, 0.23 * side], 1.5, Some((arm, 1.18, JointKind::Hinge(between(0.0, 2.3)), Z)));
    }
    parts
}

#[test]
fn a_ragdoll_falls_downstairs_and_sleeps() {
    for shove in [2.5, 3.5, 4.5] {
        let mut sim = Sim::ground();
        for step in 0..10 {
            let height = 0.25 * f64::from(10 - step);
            sim.add(scenery(cuboid([0.14, height / 2.0, 3.0])).at([0.28 * f64::from(step), height / 2.0, 0.0]));
        }
        let parts = ragdoll(&mut sim, [0.0, 2.5], [shove, 0.0, 0.1]);
        let energy = sim.energy();
        while !parts.iter().all(|&part| sim.view(part).is_asleep()) {
            sim.ticks(1);
            assert!(sim.now() < 15.0, "it is still awake");
            assert!(
                stretch(&sim) < 0.15 && sim.energy() < energy + 1.0,
                "{} m, {} J at {} s",
                stretch(&sim),
                sim.energy(),
                sim.now()
            );
        }
        assert!(stretch(&sim) < 0.005);
        assert!(parts.iter().all(|&part| (0.0..1.5).contains(&sim.place(part)[1])), "it is on the upper stairs");
    }
}

const WHEEL: f64 = 0.35;

/// A compound body of 1,200 kg on four driven wheels, heading along X at `speed`.
fn car(sim: &mut Sim, speed: f64, motor: Freedom) -> Vec<BodyId> {
    let piece =
        |half: Triple, at: Triple| Child::new(cuboid(half), Pose { position: vector(at), rotation: Quat::IDENTITY });
    let shape =
        Shape::compound(&[piece([2.0, 0.2, 0.8], [0.0; 3]), piece([1.0, 0.25, 0.7], [-0.2, 0.45, 0.0])]).unwrap();
    let body =
        sim.add(BodyDef::new(BodyType::Dynamic, shape).at([0.0, 0.55, 0.0]).weighing(1200.0).moving([speed, 0.0, 0.0]));
    let mut parts = vec![body];
    for at in [[1.3, WHEEL, 0.95], [1.3, WHEEL, -0.95], [-1.3, WHEEL, 0.95], [-1.3, WHEEL, -0.95]] {
        let tyre = BodyDef::new(BodyType::Dynamic, Shape::cylinder(real(WHEEL), real(0.12)).unwrap()).rubbing(1.0);
        let tyre = tyre.at(at).turned([FRAC_PI_2, 0.0, 0.0]).weighing(25.0);
        parts.push(sim.add(tyre.moving([speed, 0.0, 0.0]).spinning([0.0, 0.0, -speed / WHEEL])));
        sim.add_joint(&joint(JointKind::Hinge(motor), parts[parts.len() - 1], Some(body), at, [0.0, 0.0, -1.0]))
            .unwrap();
    }
    parts
}

#[test]
fn a_car_accelerates_by_its_motors_torque() {
    let mut sim = Sim::ground();
    let body = car(&mut sim, 0.0, Freedom::FREE.with_motor(real(200.0), real(300.0)))[0];
    sim.run(3.0);
    // Each wheel counts one and a half times, for it also spins.
    let expected = 3.0 * (4.0 * 300.0 / WHEEL) / (1200.0 + 4.0 * 1.5 * 25.0);
    assert_near!(sim.velocity(body), [expected, 0.0, 0.0], 0.01 * expected);
}

#[test]
fn a_car_at_eighty_metres_a_second_stays_on_its_side_of_a_thin_wall() {
    let walls = [scenery(cuboid([0.005, 100.0, 100.0])), wall(Build::Mesh, 0.0)];
    for (wall, distance) in walls.iter().flat_map(|wall| [20.0, 20.45, 20.9].map(|distance| (wall, distance))) {
        let mut sim = Sim::ground();
        sim.add(wall.clone().at([distance, 0.0, 0.0]));
        let parts = car(&mut sim, 80.0, Freedom::FREE.with_motor(real(80.0 / WHEEL), real(300.0)));
        sim.run(0.2);
        assert_near!(sim.velocity(parts[0]), [80.0, 0.0, 0.0], 0.2);
        for _ in 0..120 {
            sim.ticks(1);
            assert!(parts.iter().all(|&part| sim.place(part)[0] < distance), "through at {} s", sim.now());
        }
        assert!(stretch(&sim) < 0.02, "{}", stretch(&sim));
    }
}
