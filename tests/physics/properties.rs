//! Conservation and containment, over random shapes, poses, spins and surfaces.

use super::support::*;

#[test]
fn no_bounce_off_the_level_adds_energy() {
    for seed in 0..300 {
        let mut random = Random::new(seed);
        let mut sim = Sim::space();
        sim.add(floor(BUILDS[random.below(2)]));
        let [x, _, z] = random.triple(20.0);
        sim.add(random.projectile().at([0.0, 0.35, 0.0]).moving([x, -random.between(3.0, 40.0), z]));
        for _ in 0..10 {
            let before = sim.energy();
            sim.ticks(1);
            assert!(sim.energy() <= before * 1.0001, "seed {seed} went from {before} J to {}", sim.energy());
        }
        assert!(!sim.impacts().is_empty(), "seed {seed} missed the floor");
    }
}

#[test]
fn elastic_frictionless_bounces_keep_their_energy() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let mut sim = Sim::space();
        sim.add(scenery(room([1.0; 3])));
        sim.add(random.projectile().bouncing(1.0).rubbing(0.0).moving(random.triple(30.0)));
        let before = sim.energy();
        sim.run(0.3);
        assert_near!(sim.energy(), before, 1e-3 * before, "seed {seed}");
    }
}

/// Two random projectiles that are about to meet, and the size of their momenta.
fn closing_pair(seed: u64, edit: impl Fn(&mut BodyDef)) -> (Sim, f64) {
    let (mut sim, mut random) = (Sim::space(), Random::new(seed));
    for side in [-1.0, 1.0] {
        let [_, y, z] = random.triple(0.04);
        let speed = random.between(2.0, 50.0);
        sim.add(random.projectile().at([0.35 * side, y, z]).moving([-speed * side, 0.0, 0.0]).with(&edit));
    }
    let scale = sim.moving_bodies().map(|body| (body.velocity() * body.mass()).size()).sum();
    (sim, scale)
}

#[test]
fn pairs_keep_their_momentum_and_gain_no_energy() {
    let mut hits = 0;
    for seed in 0..300 {
        let (mut sim, scale) = closing_pair(seed, |_| ());
        let (energy, momentum) = (sim.energy(), sim.momentum());
        sim.ticks(10);
        hits += usize::from(!sim.impacts().is_empty());
        assert!(sim.energy() <= energy * 1.0001, "seed {seed} went from {energy} J to {}", sim.energy());
        assert_near!(sim.momentum(), momentum, 1e-5 * scale, "seed {seed}");
    }
    assert!(hits > 270, "only {hits} pairs met");
}

#[test]
fn pairs_that_bounce_apart_keep_their_angular_momentum() {
    for seed in 0..300 {
        let (mut sim, scale) = closing_pair(seed, |def| def.surface.restitution = real(0.6 + 0.1 * (seed % 5) as f64));
        let before = sim.angular_momentum();
        sim.ticks(10);
        assert_near!(sim.angular_momentum(), before, 1e-4 * scale, "seed {seed}");
    }
}

fn nothing_escapes(projectile: bool) {
    for seed in 0..60 {
        let mut random = Random::new(seed);
        let mut sim = Sim::earth();
        let (half, turn) = ([1.0, 0.6, 1.5], random.triple(2.0));
        let walls = sim.add(scenery(room(half)).turned(turn));
        let speed = [10.0, 80.0, 400.0][random.below(3)];
        let body = sim.add(random.projectile().moving(random.triple(speed)).with(|def| def.projectile = projectile));
        for tick in 0..45 {
            sim.ticks(1);
            let inside = triple(sim.view(walls).pose().localize(sim.view(body).center_of_mass()));
            assert!((0..3).all(|axis| inside[axis].abs() < half[axis]), "seed {seed} is at {inside:?} in tick {tick}");
        }
    }
}

#[test]
fn no_projectile_escapes_a_closed_mesh() {
    nothing_escapes(true);
}

#[test]
fn no_ordinary_body_escapes_a_closed_mesh() {
    nothing_escapes(false);
}

#[test]
fn order_of_creation_changes_no_bit() {
    let mut random = Random::new(5);
    let mut defs = vec![scenery(room([1.5; 3])), scenery(sphere(0.5)).sensing()];
    defs.extend(corners([0.6; 3]).map(|at| random.projectile().at(at).moving(random.triple(15.0))));
    for (key, def) in (1..).zip(&mut defs) {
        (def.key, def.projectile) = (Some(key), key % 3 != 0);
    }
    let [first, second] = [defs.clone(), defs.into_iter().rev().collect()].map(|defs| {
        let mut sim = Sim::earth();
        for def in defs {
            sim.add(def);
        }
        sim.run(2.0);
        (sim.state_hash(), sim.log.iter().map(|timed| (timed.event.id, timed.event.time)).collect::<Vec<_>>())
    });
    assert!(first == second);
}
