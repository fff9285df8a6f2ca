//! One ball against the level: each bounce is at its true time, and the rest of the tick is used.

use super::support::*;

#[test]
fn five_bounces_in_one_tick_come_in_order() {
    for build in BUILDS {
        let mut sim = Sim::space();
        let walls = [0.24, -0.24].map(|x| sim.add(wall(build, x)));
        let ball = sim.add(ball().moving([114.0, 0.0, 0.0]).bouncing(1.0));
        sim.ticks(1);
        sim.assert_times(EventKind::Impact, &[1.0, 3.0, 5.0, 7.0, 9.0].map(|count| count / 600.0));
        for (count, Timed { event, .. }) in sim.impacts().into_iter().enumerate() {
            let side = [1.0, -1.0][count % 2];
            assert_eq!((event.body, event.other), (ball, walls[count % 2]));
            assert_near!(event.impulse, [-228.0 * side, 0.0, 0.0]);
            assert_near!(event.normal, [-side, 0.0, 0.0]);
            assert_near!(event.point, [0.24 * side, 0.0, 0.0]);
            assert_near!(event.speed, 114.0);
        }
        assert_near!(sim.place(ball), [0.0; 3], 1e-4);
    }
}

#[test]
fn rebound_does_not_depend_on_the_phase_of_the_tick() {
    for step in 0..100 {
        let gap = 1.0 + 0.02 * f64::from(step);
        let mut sim = Sim::space();
        sim.add(wall(Build::Mesh, gap + RADIUS));
        let ball = sim.add(ball().moving([100.0, 0.0, 0.0]).bouncing(1.0));
        sim.ticks(3);
        assert_near!(sim.velocity(ball), [-100.0, 0.0, 0.0]);
        sim.assert_times(EventKind::Impact, &[gap / 100.0]);
    }
}

#[test]
fn oblique_bounce_keeps_its_speed_along_the_wall() {
    for build in BUILDS {
        let mut sim = Sim::space();
        sim.add(wall(build, 1.0));
        let ball = sim.add(ball().moving([40.0, -3.0, 0.0]).bouncing(0.5));
        sim.ticks(3);
        assert_near!(sim.velocity(ball), [-20.0, -3.0, 0.0]);
    }
}

#[test]
fn ball_uses_the_rest_of_the_tick() {
    for build in BUILDS {
        let mut sim = Sim::space();
        sim.add(wall(build, 0.3));
        let ball = sim.add(ball().moving([60.0, 0.0, 0.0]).bouncing(0.8));
        sim.ticks(1);
        sim.assert_times(EventKind::Impact, &[1.0 / 240.0]);
        assert_near!(sim.place(ball), [-0.35, 0.0, 0.0]);
    }
}

#[test]
fn elastic_ball_returns_to_its_height_a_thousand_times() {
    let mut sim = Sim::ground();
    sim.add(ball().at([0.0, 5.0 + RADIUS, 0.0]).bouncing(1.0));
    for _ in 0..1000 {
        sim.run(2.0);
        assert_near!(sim.energy() / 10.0 - RADIUS, 5.0, 5e-3, "at {}", sim.now());
    }
    assert_eq!(sim.impacts().len(), 1000);
    for (count, impact) in sim.impacts().iter().enumerate() {
        let expected = 1.0 + 2.0 * count as f64;
        assert_near!(impact.at, expected, 1e-3 * expected);
    }
}

#[test]
fn ever_smaller_bounces_end_in_finite_time() {
    for (build, gravity, first) in [(Build::Box, 10.0, 1.0), (Build::Mesh, 10.0, 1.0), (Build::Box, 1000.0, 0.1)] {
        let mut sim = Sim::new(60.0, gravity);
        sim.add(floor(build));
        let ball = sim.add(ball().at([0.0, 5.0 + RADIUS, 0.0]).bouncing(0.5));
        sim.run(3.0 * first + 2.0 * TICK);
        for (impact, expected) in sim.impacts().iter().zip([1.0, 2.0, 2.5, 2.75]) {
            assert_near!(impact.at, expected * first);
        }
        assert_near!(sim.impacts().last().unwrap().at, 3.0 * first, 2.0 * TICK);
        for _ in 0..60 {
            assert_near!(sim.velocity(ball), [0.0; 3], 1e-3, "with a gravity of {gravity}");
            assert_near!(sim.place(ball)[1], RADIUS, 1e-3);
            sim.ticks(1);
        }
    }
}

#[test]
fn grenade_lands_alike_at_every_tick_rate() {
    for tick_rate in [20.0, 64.0, 128.0] {
        let mut sim = Sim::new(tick_rate, 10.0);
        sim.add(floor(Build::Mesh));
        sim.add(ball().at([0.0, RADIUS, 0.0]).moving([15.0, 10.0, 0.0]).bouncing(0.5));
        sim.run(3.6);
        sim.assert_times(EventKind::Impact, &[2.0, 3.0, 3.5]);
        for (impact, x) in sim.impacts().iter().zip([30.0, 45.0, 52.5]) {
            assert_near!(impact.event.point, [x, 0.0, 0.0]);
        }
    }
}

#[test]
fn friction_turns_speed_into_spin_until_the_ball_grips() {
    for (friction, speed, spin) in [(0.0, 10.0, 0.0), (0.1, 8.5, 75.0), (0.5, 50.0 / 7.0, 1000.0 / 7.0)] {
        let mut sim = Sim::space();
        sim.add(floor(Build::Mesh));
        let throw = ball().at([0.0, 0.3, 0.0]).moving([10.0, -10.0, 0.0]).bouncing(0.5).rubbing(friction);
        let preview = sim.preview(&throw, &PreviewOptions::new(real(0.1))).unwrap();
        let ball = sim.add(throw);
        sim.run(0.1);
        assert_near!(sim.velocity(ball), [speed, 5.0, 0.0]);
        assert_near!(sim.spin(ball), [0.0, 0.0, -spin]);
        assert_eq!(preview.path.last(), Some(&sim.view(ball).pose()));
    }
}

#[test]
fn rolling_ball_hits_a_wall_at_the_true_time() {
    for build in BUILDS {
        let mut sim = Sim::earth();
        sim.add(floor(build).bouncing(0.0));
        sim.add(wall(build, 0.56).rubbing(0.0));
        let ball = sim.add(ball().rolling(0.0, 2.0).bouncing(1.0));
        sim.run(0.3);
        sim.assert_times(EventKind::Impact, &[0.255]);
        assert_near!(sim.velocity(ball), [-2.0, 0.0, 0.0]);
    }
}

#[test]
fn sliding_body_that_meets_a_wall_at_a_slight_angle_stays_outside_it() {
    for (solver, deepest) in [(SolverSettings::DESKTOP, 0.004), (SolverSettings::MOBILE, 0.02)] {
        for (speed, def) in
            [0.055, 0.07, 0.1, 0.2, 0.4].into_iter().flat_map(|it| [(it, ball()), (it, ball().ordinary())])
        {
            let mut sim = Sim::ground().set(|def| def.solver = solver);
            sim.add(wall(Build::Box, RADIUS + 0.01));
            let body = sim.add(def.bouncing(0.5).at([0.0, RADIUS, 0.0]).moving([speed, 0.0, 3.0]));
            for _ in 0..120 {
                sim.ticks(1);
                assert!(sim.place(body)[0] < 0.01 + deepest, "at {speed} m/s it reached {:?}", sim.place(body));
            }
            assert_near!(sim.velocity(body)[2], 3.0);
        }
    }
}

/// A square of 24 m, cut at random.
fn uneven_grid(random: &mut Random, cells: u32) -> Shape {
    let mut vertices = Vec::new();
    for (row, column) in (0..=cells).flat_map(|row| (0..=cells).map(move |column| (row, column))) {
        let [x, z] = [row, column].map(|line| (f64::from(line) + random.between(-0.2, 0.2)) / f64::from(cells));
        vertices.push([24.0 * x - 12.0, 0.0, 24.0 * z - 12.0]);
    }
    let mut triangles = Vec::new();
    for a in (0..cells).flat_map(|row| (0..cells).map(move |column| row * (cells + 1) + column)) {
        let (b, c, d) = (a + 1, a + cells + 2, a + cells + 1);
        triangles.extend([[[a, b, c], [a, c, d]], [[a, b, d], [b, c, d]]][random.below(2)]);
    }
    mesh(&vertices, &triangles)
}

#[test]
fn ball_rolls_down_a_mesh_as_down_a_plane() {
    let slope = 30_f64.to_radians();
    for (seed, cells) in [(1, 4), (2, 24), (3, 90)] {
        let mut sim = Sim::earth();
        sim.add(scenery(uneven_grid(&mut Random::new(seed), cells)).turned([0.0, 0.0, -slope]));
        let start = [RADIUS * slope.sin(), RADIUS * slope.cos(), 0.0];
        let ball = sim.add(ball().at(start).rubbing(0.5).bouncing(0.5));
        sim.run(2.0);
        assert_near!(distance(sim.place(ball), start), 50.0 / 7.0, 0.005 * 50.0 / 7.0, "with {cells} cells");
        assert_near!(sim.place(ball)[2], 0.0, 1e-3);
    }
}
