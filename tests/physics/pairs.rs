//! Fast bodies against other bodies that move.

use std::f64::consts::FRAC_PI_2;

use super::support::*;

#[test]
fn two_fast_balls_swap_their_velocities() {
    let mut sim = Sim::space();
    let balls =
        [-1.0, 1.0].map(|x| (x, sim.add(ball().at([x, 0.0, 0.0]).moving([-100.0 * x, 0.0, 0.0]).bouncing(1.0))));
    sim.ticks(1);
    sim.assert_times(EventKind::Impact, &[0.0095]);
    for (side, ball) in balls {
        assert_near!(sim.place(ball), [side * 23.0 / 30.0, 0.0, 0.0]);
        assert_near!(sim.velocity(ball), [side * 100.0, 0.0, 0.0]);
    }
}

#[test]
fn fast_kinematic_ball_drives_a_resting_one() {
    for wait in [0.0, 1.0] {
        let mut sim = Sim::space();
        let target = sim.add(ball().bouncing(0.5));
        sim.run(wait);
        let driver = sim.add(ball().kinematic().at([-1.0, 0.0, 0.0]).moving([120.0, 0.0, 0.0]).bouncing(0.5));
        sim.ticks(1);
        sim.assert_times(EventKind::Impact, &[wait + 0.0075]);
        assert_near!(sim.velocity(target), [180.0, 0.0, 0.0]);
        assert_near!(sim.place(target), [1.65, 0.0, 0.0]);
        assert_near!(sim.velocity(driver), [120.0, 0.0, 0.0]);
    }
}

#[test]
fn slow_bounces_are_not_lost() {
    for (speed, projectile) in [0.1, 1.0, 1.01].into_iter().flat_map(|speed| [(speed, true), (speed, false)]) {
        let mut sim = Sim::space();
        let elastic = ball().bouncing(1.0).with(|def| def.projectile = projectile);
        let first = sim.add(elastic.clone().moving([speed, 0.0, 0.0]));
        let second = sim.add(elastic.at([0.1555, 0.0, 0.0]));
        sim.run(1.0);
        assert_near!(sim.velocity(first), [0.0; 3], 1e-4 * speed);
        assert_near!(sim.velocity(second), [speed, 0.0, 0.0]);
    }
}

#[test]
fn unequal_masses_share_momentum_by_newtons_rule() {
    for (mass, restitution) in [(0.01, 1.0), (3.0, 0.5), (1000.0, 0.8), (2.0, 0.0)] {
        let mut sim = Sim::space();
        let shot = sim.add(ball().at([-1.0, 0.0, 0.0]).moving([80.0, 0.0, 0.0]).bouncing(restitution));
        let target = sim.add(cube().at([0.0; 3]).weighing(mass).bouncing(1.0));
        sim.ticks(2);
        let common = 80.0 / (1.0 + mass);
        sim.assert_times(EventKind::Impact, &[0.45 / 80.0]);
        assert_near!(sim.velocity(shot), [common * (1.0 - restitution * mass), 0.0, 0.0], 8e-3);
        assert_near!(sim.velocity(target), [common * (1.0 + restitution), 0.0, 0.0], 8e-3);
    }
}

#[test]
fn cradle_passes_on_as_many_balls_as_came_in() {
    for incoming in [1, 2] {
        let mut sim = Sim::space();
        let balls = [0, 1, 2, 3, 4].map(|place| {
            let (back, speed) = if place < incoming { (0.21, 2.0) } else { (0.0, 0.0) };
            sim.add(ball().at([0.1 * f64::from(place) - back, 0.0, 0.0]).moving([speed, 0.0, 0.0]).bouncing(1.0))
        });
        sim.run(0.25);
        for (place, ball) in (0..).zip(balls) {
            let speed = if place >= 5 - incoming { 2.0 } else { 0.0 };
            assert_near!(sim.velocity(ball), [speed, 0.0, 0.0], 2e-4, "ball {place}, with {incoming} coming in");
        }
    }
}

#[test]
fn bat_that_only_turns_hits_at_the_true_time() {
    for rate in [5.0, 60.0, 400.0] {
        let mut sim = Sim::space();
        sim.add(scenery(cuboid([1.0, 0.02, 0.1])).kinematic().spinning([0.0, 0.0, rate]));
        let ball = sim.add(ball().at([0.0, 0.8, 0.0]).bouncing(0.5));
        let angle = FRAC_PI_2 - (0.07_f64 / 0.8).asin();
        sim.ticks((angle / rate / TICK) as usize + 1);
        let speed = 1.5 * rate * 0.8 * angle.sin();
        sim.assert_times(EventKind::Impact, &[angle / rate]);
        assert_near!(sim.velocity(ball), [-speed * angle.sin(), speed * angle.cos(), 0.0]);
    }
}

#[test]
fn swinging_door_adds_its_speed_to_a_bounce() {
    // The door is square to the ball's path just as they meet, 1 m from the hinge.
    let (time, rate) = (0.04, 3.0);
    for shape in [cuboid([0.01, 1.0, 1.5]), room([0.01, 1.0, 1.5])] {
        let mut sim = Sim::space();
        sim.add(scenery(shape).kinematic().turned([0.0, rate * time, 0.0]).spinning([0.0, -rate, 0.0]));
        let ball = sim.add(ball().at([-0.06 - 50.0 * time, 0.0, 1.0]).moving([50.0, 0.0, 0.0]).bouncing(1.0));
        sim.ticks(4);
        sim.assert_times(EventKind::Impact, &[time]);
        assert_near!(sim.velocity(ball), [-56.0, 0.0, 0.0]);
    }
}

#[test]
fn cut_shot_on_a_table_sends_the_balls_at_right_angles() {
    for wait in [0.0, 1.0] {
        let mut sim = Sim::earth();
        sim.add(floor(Build::Mesh).bouncing(0.0));
        let target = sim.add(ball().at([1.0, RADIUS, RADIUS]).bouncing(1.0));
        sim.run(wait);
        let cue = sim.add(ball().rolling(0.0, 8.0).bouncing(1.0));
        sim.run(0.25);
        let cosine = 0.75_f64.sqrt();
        sim.assert_times(EventKind::Impact, &[wait + (1.0 - 0.1 * cosine) / 8.0]);
        assert_near!(sim.velocity(target), [6.0, 0.0, 4.0 * cosine], 2e-3);
        assert_near!(sim.velocity(cue), [2.0, 0.0, -4.0 * cosine], 2e-3);
    }
}

#[test]
fn rolling_cue_ball_follows_through_at_two_sevenths() {
    let mut sim = Sim::earth();
    let ivory = sim.add_material("ivory", &Surface::new(real(1.0), real(0.2))).unwrap();
    sim.set_material_pair(ivory, ivory, Some(&Surface::new(real(1.0), real(0.0)))).unwrap();
    sim.add(floor(Build::Box).bouncing(0.0));
    let balls =
        [(0.0, 2.0), (0.51, 0.0)].map(|(x, speed)| sim.add(ball().rolling(x, speed).with(|def| def.material = ivory)));
    sim.run(1.0);
    assert_near!(sim.velocity(balls[0]), [4.0 / 7.0, 0.0, 0.0], 3e-3);
    assert_near!(sim.velocity(balls[1]), [10.0 / 7.0, 0.0, 0.0], 7e-3);
}

#[test]
fn shot_from_above_bounces_off_a_crate_as_off_the_floor() {
    let mut sim = Sim::ground();
    let target = sim.add(cube().with(|def| def.surface.restitution = real(0.0)));
    sim.run(1.0);
    let bouncy = ball().bouncing(0.5).with(|def| def.surface.restitution_combine = Combine::Max);
    let shot =
        sim.add(bouncy.at([0.0, 1.5, 0.0]).moving([0.0, -60.0, 0.0]).with(|def| def.flight.gravity_scale = real(0.0)));
    sim.ticks(2);
    assert_near!(sim.velocity(shot), [0.0, 30.0, 0.0], 0.15);
    assert_near!(sim.place(target), [0.0, 0.5, 0.0], 1e-3);
}
