//! Wedges, corners and heaps: the work stays bounded, nothing gets out, and a spent budget is reported.

use super::support::*;

/// Two planes that meet along the Z axis, and open towards +Y by `half_angle` each.
fn groove(half_angle: f64) -> BodyDef {
    let (x, y) = (20.0 * half_angle.sin(), 20.0 * half_angle.cos());
    let vertices = [[0.0, 0.0, -9.0], [0.0, 0.0, 9.0], [x, y, -9.0], [x, y, 9.0], [-x, y, -9.0], [-x, y, 9.0]];
    scenery(mesh(&vertices, &[[0, 1, 3], [0, 3, 2], [0, 5, 1], [0, 4, 5]]))
}

#[test]
fn acute_corners_let_nothing_through() {
    let mut random = Random::new(1);
    for case in 0..40 {
        let half_angle = f64::to_radians([1.0, 3.0, 10.0, 25.0][case % 4]);
        let mut sim = Sim::earth();
        sim.add(groove(half_angle));
        let body = random.projectile().at([0.0, (0.3 / half_angle.sin()).min(18.0), 0.0]);
        let body = sim.add(body.moving([0.0, -random.between(5.0, 200.0), 0.0]).with(|def| def.projectile = case < 28));
        let before = sim.energy();
        for _ in 0..40 {
            sim.ticks(1);
            let [x, y, z] = sim.place(body);
            if y > 19.0 || z.abs() > 8.5 {
                break;
            }
            assert!(x.abs() < y * half_angle.tan(), "case {case} is out at {:?}", [x, y, z]);
            assert!(sim.energy() < before * 1.001, "case {case} has gone from {before} J to {}", sim.energy());
        }
    }
}

#[test]
fn elastic_ball_comes_back_out_of_a_wedge() {
    let mut sim = Sim::space();
    sim.add(groove(5_f64.to_radians()));
    let ball = sim.add(ball().at([0.1, 3.0, 0.0]).moving([0.0, -50.0, 0.0]).bouncing(1.0));
    sim.run(0.25);
    // Unfolded, the path is a straight line past 180° of wedges.
    assert_eq!(sim.impacts().len(), 18);
    assert_near!(sim.velocity(ball), [0.0, 50.0, 0.0], 0.01);
}

#[test]
fn spent_budget_is_reported_and_the_ball_stays_inside() {
    let mut sim = Sim::space().set(|def| def.impact_budget = 8);
    for x in [0.06, -0.06] {
        sim.add(wall(Build::Mesh, x));
    }
    let ball = sim.add(ball().moving([100.0, 0.0, 0.0]).bouncing(1.0));
    for _ in 0..10 {
        sim.ticks(1);
        assert_eq!((sim.report().impacts, sim.report().budgets_exhausted), (8, 1));
        assert_eq!(sim.events().last().map(|event| (event.kind, event.body)), Some((EventKind::BudgetExhausted, ball)));
        assert_near!(sim.place(ball), [0.0; 3], 0.0101);
        assert_near!(sim.velocity(ball).size(), 100.0);
    }
}

#[test]
fn ball_between_closing_plates_takes_bounded_work() {
    let mut sim = Sim::space();
    sim.add(wall(Build::Mesh, -0.3));
    sim.add(wall(Build::Box, 0.3).kinematic().moving([-1.0, 0.0, 0.0]));
    let ball = sim.add(ball().moving([3.0, 0.0, 0.0]).bouncing(0.9));
    for _ in 0..31 {
        sim.ticks(1);
        assert!(sim.report().impacts <= 2 * sim.settings().impact_budget);
        assert!(sim.place(ball)[0] > -0.3);
    }
}

#[test]
fn heap_of_projectiles_stays_in_its_room_and_calms_down() {
    let mut random = Random::new(2);
    let mut sim = Sim::earth();
    sim.add(scenery(room([0.6, 2.5, 0.6])).at([0.0, 2.5, 0.0]));
    for place in 0..32 {
        let at = [place % 2, place / 2 % 2, place / 4].map(|count| 0.6 * f64::from(count) - 0.3);
        let body = random.projectile().bouncing(0.4).rubbing(0.5).moving(random.triple(15.0));
        sim.add(body.at([at[0], at[2] + 0.7, at[1]]));
    }
    let before = sim.energy();
    for _ in 0..240 {
        sim.ticks(1);
        assert!(sim.energy() < before * 1.001);
        for [x, y, z] in sim.moving_bodies().map(|body| triple(body.center_of_mass())) {
            assert!(x.abs() < 0.6 && z.abs() < 0.6 && y > 0.0 && y < 5.0, "{:?} at {}", [x, y, z], sim.now());
        }
    }
    let moving = sim.moving_bodies().filter(|body| body.velocity().size() > 0.5).count();
    assert!(moving <= 2, "{moving} are still moving");
}

#[test]
fn a_capsule_that_spins_and_wobbles_on_the_floor_stays_within_its_budget_and_gains_no_energy() {
    for seed in 0..20 {
        let (mut random, mut sim) = (Random::new(seed), Sim::ground());
        let [x, _, z] = random.triple(12.0);
        let grenade = thrown(Shape::capsule(real(0.03), real(0.04)).unwrap()).bouncing(0.5).rubbing(0.4);
        sim.add(grenade.at([0.0, 0.08, 0.0]).turned([1.2, 0.0, 0.0]).spinning([x, 60.0, 150.0 + z]));
        let energy = sim.energy();
        for _ in 0..120 {
            sim.ticks(1);
            assert!(sim.energy() < energy * 1.001, "seed {seed}: {} J from {energy} at {} s", sim.energy(), sim.now());
        }
        assert!(sim.all(EventKind::BudgetExhausted).is_empty(), "seed {seed}");
    }
}
