//! Impacts happen at their true times, with the impulses that mechanics gives.

use super::support::*;

/// "Tunnelling, 2D".
#[test]
fn fast_disc_bounces_off_a_segment_within_the_tick() {
    let mut sim = Sim::space();
    sim.add(scenery(Shape::segment(vector([2.0, -1.0]), vector([2.0, 1.0])).unwrap()));
    let disc = sim.add(disc().moving([300.0, 0.0]).bouncing(1.0));
    sim.ticks(1);
    sim.assert_times(EventKind::Impact, &[0.0065]);
    assert_near!(sim.place(disc), [-1.1, 0.0]);
    assert_near!(sim.velocity(disc), [-300.0, 0.0]);
    assert_eq!(sim.impacts()[0].event.segment(), Some(0));
}

#[test]
fn bounce_times_follow_the_restitution_at_any_tick_rate() {
    for (build, rate) in BUILDS.into_iter().zip([30.0, 60.0, 144.0]) {
        let mut sim = Sim::new(rate, 10.0);
        sim.add(floor(build));
        sim.add(disc().at([0.3, 5.0 + RADIUS]).moving([2.0, 0.0]).bouncing(0.5));
        sim.run(2.8);
        sim.assert_times(EventKind::Impact, &[1.0, 2.0, 2.5, 2.75]);
    }
}

#[test]
fn disc_grips_or_slips_as_coulomb_says() {
    for (friction, impulse) in [(0.05, 0.05 * 1.5 * 10.0), (1.0, (6.0 + 20.0 * RADIUS) / 3.0)] {
        let mut sim = Sim::space();
        sim.add(floor(Build::Chain));
        let disc = sim.add(disc().at([0.0, 0.5]).moving([6.0, -10.0]).spinning(20.0).bouncing(0.5).rubbing(friction));
        sim.run(0.2);
        assert_near!(sim.velocity(disc), [6.0 - impulse, 5.0]);
        assert_near!(sim.spin(disc), 20.0 - 2.0 * impulse / RADIUS, 0.01);
    }
}

#[test]
fn square_that_lands_flat_rebounds_without_spin() {
    for build in BUILDS {
        let mut sim = Sim::space();
        sim.add(floor(build));
        let square = sim.add(thrown(cuboid([0.1; 2])).at([0.5, 1.0]).moving([0.0, -20.0]).bouncing(0.8));
        sim.run(0.1);
        assert_near!(sim.velocity(square), [0.0, 16.0]);
        assert_near!(sim.spin(square), 0.0, 0.01);
    }
}

#[test]
fn bar_hit_off_its_centre_takes_the_impulse_of_the_formula() {
    let mut sim = Sim::space();
    let bar = sim.add(thrown(cuboid([0.02, 0.5])).ordinary().weighing(2.0).bouncing(0.6));
    let disc = sim.add(disc().at([-1.0, 0.3]).moving([40.0, 0.0]).weighing(0.1).bouncing(0.6));
    sim.run(0.05);
    let inertia = 2.0 * (0.02 * 0.02 + 0.5 * 0.5) / 3.0;
    let impulse = 1.6 * 40.0 / (10.0 + 0.5 + 0.3 * 0.3 / inertia);
    assert_near!(sim.velocity(disc), [40.0 - impulse * 10.0, 0.0], 0.01);
    assert_near!(sim.velocity(bar), [impulse / 2.0, 0.0], 0.001);
    assert_near!(sim.spin(bar), -impulse * 0.3 / inertia, 0.005);
}

#[test]
fn impact_passes_along_a_row_of_discs() {
    let mut sim = Sim::space();
    let row = [0, 1, 2, 3].map(|place| sim.add(disc().at([f64::from(place) * 2.0 * RADIUS, 0.0]).bouncing(1.0)));
    let first = sim.add(disc().at([-0.5, 0.0]).moving([4.0, 0.0]).bouncing(1.0));
    sim.run(0.5);
    for (body, speed) in [first].into_iter().chain(row).zip([0.0, 0.0, 0.0, 0.0, 4.0]) {
        assert_near!(sim.velocity(body), [speed, 0.0], 0.01);
    }
}

#[test]
fn random_pairs_keep_their_momentum_and_gain_no_energy() {
    for seed in 0..150 {
        let (mut random, mut sim) = (Random::new(seed), Sim::space());
        for side in [-1.0, 1.0] {
            let def = random.projectile().at([side, random.between(-0.05, 0.05)]);
            sim.add(def.moving([-side * random.between(5.0, 60.0), 0.0]).bouncing(random.between(0.6, 1.0)));
        }
        let (momentum, turning, energy) = (sim.momentum(), sim.angular_momentum(), sim.energy());
        sim.run(0.3);
        assert_near!(sim.momentum(), momentum, 0.002, "seed {seed}");
        assert_near!(sim.angular_momentum(), turning, 0.02, "seed {seed}");
        assert!(sim.energy() <= energy * 1.0001, "seed {seed}: {energy} became {}", sim.energy());
    }
}

#[test]
fn no_spinning_shape_passes_a_chain() {
    let (mut random, mut sim) = (Random::new(1), Sim::space());
    sim.add(floor(Build::Chain));
    let shots: Vec<_> = (0..100)
        .map(|place| {
            let def = random.projectile().at([f64::from(place) * 1.5 - 75.0, random.between(0.5, 3.0)]);
            sim.add(def.moving([0.0, -random.between(30.0, 600.0)]))
        })
        .collect();
    sim.ticks(10);
    assert!(shots.iter().all(|&shot| sim.place(shot)[1] > 0.0));
}
