//! Characters among things that move: platforms, loose bodies, projectiles and each other.

use super::support::*;
use super::walker::*;

fn platform() -> BodyDef {
    block(Build::Box, [-4.0, -0.2, -4.0], [4.0, 0.0, 4.0]).kinematic()
}

fn crate_of(mass: f64) -> BodyDef {
    cube().at([1.0, 0.5, 0.0]).weighing(mass).rubbing(0.5)
}

#[test]
fn idle_character_on_a_lift_stays_grounded_at_a_constant_gap() {
    let mut sim = Sim::earth();
    let lift = sim.add(platform());
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    for tick in 1..=3600 {
        let height = libm::sin(2.0 * TICK * f64::from(tick));
        sim.move_to(lift, &Pose { position: vector([0.0, height - 0.1, 0.0]), ..Pose::IDENTITY }).unwrap();
        assert_near!(walker.stride(&mut sim, [0.0; 2], TICK), [0.0, height, 0.0], 1e-4, "at tick {tick}");
    }
}

#[test]
fn turntable_carries_a_character_round_a_circle() {
    for shape in figures() {
        let mut sim = Sim::earth();
        let mut walker = Walker::new(&mut sim, shape, [3.0, 0.0, 0.0]);
        let table = sim.add(platform());
        walker.stride(&mut sim, [0.0; 2], TICK);
        sim.set_angular_velocity(table, vector([0.0, 2.0, 0.0])).unwrap();
        sim.set_velocity(table, vector([0.0, -1.0, 5.0])).unwrap();
        let (sin, cos) = libm::sincos(10.0);
        assert_near!(walker.stride(&mut sim, [0.0; 2], 5.0), [3.0 * cos, -5.0, 25.0 - 3.0 * sin], 2e-3);
        assert_near!(walker.last.turn, 2.0 * TICK);
    }
}

#[test]
fn character_stays_on_a_rocking_deck() {
    let mut sim = Sim::earth();
    let deck = sim.add(platform());
    let mut walker = Walker::new(&mut sim, capsule(), [2.0, 0.0, 0.0]);
    for tick in 1..=600 {
        sim.set_angular_velocity(deck, vector([0.0, 0.0, libm::cos(3.0 * TICK * f64::from(tick))])).unwrap();
        walker.stride(&mut sim, [0.0; 2], TICK);
        assert_near!(walker.gap(&sim), SKIN, 3e-4);
        assert_near!(sim.view(deck).pose().localize(walker.state.ground_point).x, 2.0, 0.15);
    }
}

#[test]
fn conveyor_carries_a_character_up_to_a_wall() {
    let mut sim = Sim::earth();
    sim.add(floor(Build::Box).with(|def| def.surface_velocity.linear = vector([2.0, 0.0, 0.0])));
    sim.add(wall(Build::Mesh, 3.0));
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    assert_near!(walker.stride(&mut sim, [0.0; 2], 1.0)[0], 2.0, 2.5 * TICK);
    assert_near!(walker.stride(&mut sim, [0.0; 2], 1.0)[0], 3.0 - WIDTH - SKIN, 3e-4);
}

#[test]
fn jump_on_a_moving_platform_lands_where_it_began() {
    for inherit_velocity in [true, false] {
        let mut sim = Sim::earth();
        let train = sim.add(platform());
        let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
        walker.def.inherit_velocity = inherit_velocity;
        walker.stride(&mut sim, [0.0; 2], TICK);
        sim.set_velocity(train, vector([3.0, 1.0, 0.0])).unwrap();
        walker.state.velocity.y = real(4.0);
        let mut airborne = 0.0;
        for _ in 0..90 {
            walker.state.velocity.y -= real(10.0 * TICK);
            walker.go(&mut sim);
            sim.ticks(1);
            airborne += if walker.state.is_grounded() { 0.0 } else { TICK };
        }
        assert_near!(airborne, if inherit_velocity { 0.8 } else { 0.6 }, 3.0 * TICK);
        assert_near!(walker.feet(&sim), [if inherit_velocity { 4.5 } else { 4.5 - 3.0 * airborne }, 1.5, 0.0], 0.06);
    }
}

#[test]
fn moving_wall_pushes_a_character_but_not_through_the_level() {
    let mut sim = Sim::ground();
    sim.add(wall(Build::Mesh, 2.0));
    sim.add(block(Build::Box, [-9.0, 0.0, -9.0], [-1.0, 9.0, 9.0]).kinematic().moving([2.0, 0.0, 0.0]));
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    assert_near!(walker.stride(&mut sim, [0.0; 2], 1.0), [1.0 + WIDTH + SKIN, 0.0, 0.0], 3e-4);
    assert!(!walker.last.is_crushed);
    assert_near!(walker.stride(&mut sim, [0.0; 2], 0.4), [2.0 - WIDTH - SKIN, 0.0, 0.0], 3e-4);
    assert!(walker.last.is_crushed);
}

#[test]
fn character_pushes_what_its_force_and_mass_limit_allow() {
    // Friction holds a crate with 5 N for each kilogram, and the default force is 500 N.
    for (mass, max_push_mass, moves) in [(20.0, 1000.0, true), (120.0, 1000.0, false), (20.0, 10.0, false)] {
        for shape in figures() {
            let mut sim = Sim::ground();
            let load = sim.add(crate_of(mass));
            let mut walker = Walker::new(&mut sim, shape, [0.0; 3]);
            walker.def.max_push_mass = real(max_push_mass);
            walker.stride(&mut sim, [1.0, 0.0], 2.0);
            assert_near!(sim.place(load), [if moves { 2.7 } else { 1.0 }, 0.5, 0.0], if moves { 0.15 } else { 2e-3 });
            assert!(walker.gap(&sim) > 0.0);
        }
    }
}

#[test]
fn limited_push_accelerates_a_body_by_force_over_mass() {
    let mut sim = Sim::ground();
    let load = sim.add(crate_of(250.0).at([0.5 + WIDTH + SKIN, 0.5, 0.0]).rubbing(0.0));
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    walker.stride(&mut sim, [5.0, 0.0], 1.0);
    assert_near!(sim.velocity(load), [2.0, 0.0, 0.0], 0.01);
    let push = walker.last.hits.iter().find(|touch| touch.hit.body == load).unwrap();
    assert_near!(push.force, [500.0, 0.0, 0.0], 0.5);
}

#[test]
fn character_does_not_crush_a_body_through_a_wall() {
    for load in [crate_of(5.0), thrown(sphere(0.4)).at([1.0, 0.4, 0.0]).rubbing(0.5)] {
        let mut sim = Sim::ground();
        sim.add(wall(Build::Mesh, 3.0));
        let half = to_f64(load.position.y);
        let load = sim.add(load);
        let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
        for _ in 0..180 {
            walker.tick(&mut sim, [5.0, 0.0]);
            assert!(sim.place(load)[0] < 3.0 - half + 5e-3 && walker.gap(&sim) > -2e-3);
        }
        assert_near!(sim.place(load)[0], 3.0 - half, 5e-3);
    }
}

#[test]
fn character_stands_on_a_loose_body_and_presses_it_with_its_weight() {
    for weight in [0.0, 800.0] {
        let mut sim = Sim::ground();
        sim.add(block(Build::Box, [-0.2, 0.0, -1.0], [0.2, 0.3, 1.0]));
        let plank =
            sim.add(BodyDef::new(BodyType::Dynamic, cuboid([2.0, 0.05, 0.5])).at([0.0, 0.35, 0.0]).weighing(40.0));
        let mut walker = Walker::new(&mut sim, capsule(), [1.5, 0.4, 0.0]);
        walker.def.weight = real(weight);
        let [_, height, _] = walker.stride(&mut sim, [0.0; 2], 3.0);
        assert_eq!(walker.state.ground_key, sim.view(plank).key());
        // Tipped, the plank's underside runs from the edge of the block to the floor at its end.
        assert_near!(height, if weight == 0.0 { 0.4 } else { 0.19 }, 0.03);
    }
}

#[test]
fn body_that_leans_on_a_character_does_not_move_it() {
    let mut sim = Sim::ground();
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    let load = sim.add(crate_of(5.0));
    for _ in 0..120 {
        sim.apply_force(load, vector([-60.0, 0.0, 0.0])).unwrap();
        assert_near!(walker.tick(&mut sim, [0.0; 2]), [0.0; 3], 1e-4);
    }
}

#[test]
fn projectile_hits_a_running_character_at_the_true_time() {
    let mut sim = Sim::ground();
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    let shot = ball().at([20.0, TALL, 0.0]).moving([-100.0, 0.0, 0.0]).bouncing(1.0);
    let shot = sim.add(shot.with(|def| def.flight.gravity_scale = real(0.0)));
    assert_near!(walker.stride(&mut sim, [6.0, 0.0], 0.5)[0], 3.0);
    sim.assert_times(EventKind::Impact, &[(20.0 - WIDTH - RADIUS) / 106.0]);
    assert_near!(sim.velocity(shot), [112.0, 0.0, 0.0], 0.02);
}

#[test]
fn characters_block_each_other_whichever_moves_first() {
    for (speeds, first) in [([4.0, 0.0], 0), ([4.0, 0.0], 1), ([4.0, -4.0], 0)] {
        let mut sim = Sim::ground();
        let mut walkers = [-2.0, 2.0].map(|x| Walker::new(&mut sim, capsule(), [x, 0.0, 0.0]));
        for _ in 0..120 {
            for index in [first, 1 - first] {
                walkers[index].steer([speeds[index], 0.0]);
                walkers[index].go(&mut sim);
            }
            sim.ticks(1);
            assert!(walkers[0].gap(&sim) > SKIN - 3e-4);
        }
        let [left, right] = walkers.map(|walker| walker.feet(&sim)[0]);
        assert_near!(right - left, 2.0 * WIDTH + SKIN, 3e-4);
        if speeds[1] == 0.0 { assert_near!(right, 2.0) } else { assert_near!(right, WIDTH, 0.1) }
    }
}
