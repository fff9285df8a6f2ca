//! Characters on ground that stands still: slopes, steps, walls, ceilings, and the game's own responses.

use super::support::*;
use super::walker::*;

/// Runs a test for each figure, on a floor of each build.
fn for_each_figure(test: impl Fn(&mut Sim, &mut Walker, Build)) {
    for (build, shape) in BUILDS.into_iter().flat_map(|build| figures().map(|shape| (build, shape))) {
        let mut sim = Sim::earth();
        sim.add(floor(build));
        let mut walker = Walker::new(&mut sim, shape, [0.0; 3]);
        test(&mut sim, &mut walker, build);
    }
}

/// Adds slopes, each of a length and an angle in degrees, that follow each other along X from `x`. Gives their ends.
fn add_slopes(sim: &mut Sim, build: Build, x: f64, slopes: &[(f64, f64)]) -> Vec<[f64; 2]> {
    let mut ends = vec![[x, 0.0]];
    for &(length, degrees) in slopes {
        let ([x, y], (sin, cos)) = (ends[ends.len() - 1], libm::sincos(degrees.to_radians()));
        ends.push([x + length * cos, y + length * sin]);
    }
    let across = |ends: &[[f64; 2]], drop: f64| -> Vec<Triple> {
        ends.iter().flat_map(|&[x, y]| [[x, y - drop, -20.0], [x, y - drop, 20.0]]).collect()
    };
    if let Build::Mesh = build {
        let strip =
            (0..slopes.len() as u32).flat_map(|i| [[0, 1, 2], [2, 1, 3]].map(|t| t.map(|corner| 2 * i + corner)));
        sim.add(scenery(mesh(&across(&ends, 0.0), &strip.collect::<Vec<_>>())));
    } else {
        for pair in ends.windows(2) {
            let points: Vec<Vec3> = [across(pair, 0.0), across(pair, 1.0)].concat().into_iter().map(vector).collect();
            sim.add(scenery(Shape::hull(&points).unwrap()));
        }
    }
    ends
}

#[test]
fn falling_character_lands_a_skin_above_the_floor_and_stays_still() {
    for_each_figure(|sim, walker, _| {
        sim.set_pose(walker.body, &Pose { position: vector([0.0, 30.0, 0.0]), ..Pose::IDENTITY }).unwrap();
        walker.walk(sim, [0.0; 2], 1.0);
        assert_eq!(walker.state.footing, Footing::Air);
        assert_near!(walker.state.velocity, [0.0, -10.0, 0.0]);
        assert_near!(walker.walk(sim, [0.0; 2], 2.0), [0.0; 3], 1e-4);
        walker.assert_held(sim, [0.0; 2]);
        assert_eq!((walker.state.footing, walker.last.hits.len()), (Footing::Ground, 1));
        assert_near!(walker.state.ground_normal, [0.0, 1.0, 0.0]);
    });
}

#[test]
fn character_keeps_its_speed_and_heading_over_seams() {
    for_each_figure(|sim, walker, build| {
        for tile in 0..36 {
            let [x, z] = [tile / 6, tile % 6].map(|index| f64::from(index) - 1.0);
            sim.add(block(build, [x, -1.0, z], [x + 1.0, 0.0, z + 1.0]));
        }
        walker.def.step_height = real(0.0);
        for tick in 1..=60 {
            assert_near!(
                walker.stride(sim, [4.0, 3.0], TICK),
                [4.0, 0.0, 3.0].map(|v| v * TICK * f64::from(tick)),
                1e-4
            );
        }
    });
}

#[test]
fn character_climbs_slopes_up_to_its_limit_and_stops_at_a_steeper_one() {
    for_each_figure(|sim, walker, build| {
        let slopes = [0, 5, 10, 15, 20, 25, 30, 35, 40, 50].map(|degrees| (1.0, f64::from(degrees)));
        let foot = add_slopes(sim, build, 0.0, &slopes)[9][0];
        let mut x = 0.0;
        while x + 5.0 * TICK < foot - WIDTH - SKIN {
            x += 5.0 * TICK;
            assert_near!(walker.stride(sim, [5.0, 0.0], TICK)[0], x, 1e-3);
        }
        let stop = walker.stride(sim, [5.0, 0.0], 0.5);
        assert!(
            (foot - WIDTH - SKIN..foot).contains(&stop[0]),
            "it stopped at {stop:?}, and the slope starts at {foot}"
        );
        walker.assert_held(sim, [5.0, 0.0]);
        assert_near!(walker.stride(sim, [5.0, 2.0], 1.0), [stop[0], stop[1], 2.0], 2e-3);
        walker.stride(sim, [-5.0, 0.0], 0.2);
        walker.assert_held(sim, [0.0; 2]);
        assert_near!(walker.stride(sim, [-5.0, 0.0], 2.0)[1], 0.0, 1e-3);
    });
}

#[test]
fn character_slides_down_a_steep_slope_even_while_it_presses_uphill() {
    for build in BUILDS {
        let mut sim = Sim::ground();
        add_slopes(&mut sim, build, 0.0, &[(12.0, 60.0)]);
        let mut walker = Walker::new(&mut sim, capsule(), [4.0, 4.0 * 3f64.sqrt() + WIDTH + SKIN, 0.0]);
        let start = walker.feet(&sim)[1];
        for _ in 0..30 {
            walker.state.velocity.y -= real(10.0 * TICK);
            walker.go(&mut sim);
            sim.ticks(1);
        }
        assert_eq!(walker.state.footing, Footing::Steep);
        assert_near!(walker.state.velocity.length(), 5.0 * 0.75f64.sqrt(), 0.01);
        assert!(walker.feet(&sim)[1] < start);
        assert_near!(walker.walk(&mut sim, [5.0, 0.0], 3.0)[1], 0.0, 1e-3);
    }
}

#[test]
fn snapping_holds_a_character_to_a_crest() {
    for snap_distance in [0.0, 0.4] {
        let mut sim = Sim::ground();
        add_slopes(&mut sim, Build::Mesh, 1.0, &[(3.0, 30.0), (3.0, -30.0)]);
        let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
        walker.def.snap_distance = real(snap_distance);
        let flies = (0..60).any(|_| (walker.tick(&mut sim, [8.0, 0.0]), !walker.state.is_grounded()).1);
        assert_eq!(flies, snap_distance == 0.0);
    }
}

#[test]
fn character_takes_stairs_both_ways_at_any_speed() {
    for speed in [0.5, 3.0, 10.0] {
        for_each_figure(|sim, walker, build| {
            for stair in (0..5).map(f64::from) {
                sim.add(block(build, [1.0 + 0.3 * stair, 0.0, -9.0], [9.0, 0.2 * (stair + 1.0), 9.0]));
            }
            let velocity = [speed, speed / 3.0];
            assert_near!(walker.stride(sim, velocity, 3.0 / speed), [3.0, 1.0, 1.0], 2e-3, "at {speed}");
            assert_near!(walker.stride(sim, velocity.map(|v| -v), 3.0 / speed), [0.0; 3], 2e-3, "at {speed}");
        });
    }
}

#[test]
fn step_is_climbed_only_if_it_is_low_enough_and_there_is_headroom() {
    for (height, ceiling, climbs) in [(0.3, 9.0, true), (0.31, 9.0, false), (0.2, 2.05, true), (0.2, 1.95, false)] {
        for_each_figure(|sim, walker, build| {
            sim.add(block(build, [1.0, 0.0, -9.0], [9.0, height, 9.0]));
            sim.add(plane(build, 1, ceiling, -1.0));
            let [x, y, _] = walker.stride(sim, [2.0, 0.0], 1.0);
            if climbs {
                assert_near!([x, y, 0.0], [2.0, height, 0.0], 1e-3);
            } else {
                assert!(x < 1.0, "it got to {x} on a step of {height}");
                walker.assert_held(sim, [2.0, 0.0]);
            }
        });
    }
}

#[test]
fn character_falls_off_a_cliff_and_does_not_hang_on_its_edge() {
    for_each_figure(|sim, walker, build| {
        sim.add(block(build, [-5.0, 0.0, -5.0], [0.0, 3.0, 5.0]));
        sim.set_pose(walker.body, &Pose { position: vector([-1.0, 3.91, 0.0]), ..Pose::IDENTITY }).unwrap();
        while (walker.tick(sim, [0.5, 0.0]), walker.state.is_grounded()).1 {
            assert!(walker.feet(sim)[1] > 3.0 - 0.31 * WIDTH);
        }
        assert_near!(walker.walk(sim, [0.5, 0.0], 2.0)[1], 0.0, 1e-3);
    });
}

#[test]
fn character_slides_along_a_wall_and_rests_in_any_corner() {
    for degrees in [20.0, 60.0, 90.0, 140.0_f64] {
        for_each_figure(|sim, walker, build| {
            for side in [-1.0, 1.0] {
                let turn = side * (90.0 - degrees / 2.0).to_radians();
                let wall = plane(build, 0, 0.0, -1.0).turned([0.0, turn, 0.0]);
                sim.add(wall.with(|def| def.position = vector([4.0, 0.0, 0.1]) + def.rotation * def.position));
            }
            assert_near!(walker.stride(sim, [5.0, 0.2], 2.0)[2], 0.1, 2e-3, "in a corner of {degrees}");
            walker.assert_held(sim, [5.0, 0.2]);
            assert_near!(walker.gap(sim), SKIN, 3e-4);
        });
    }
    for_each_figure(|sim, walker, build| {
        sim.add(wall(build, 1.0));
        assert_near!(walker.stride(sim, [5.0, 2.0], 1.0), [1.0 - WIDTH - SKIN, 0.0, 2.0], 3e-4);
        assert_near!(walker.state.velocity, [0.0, 0.0, 2.0], 1e-3);
    });
}

#[test]
fn character_goes_along_a_crease_without_jitter() {
    for degrees in [30.0, 65.0_f64] {
        let mut sim = Sim::earth();
        for side in [-1.0, 1.0] {
            sim.add(scenery(Shape::plane()).turned([0.0, 0.0, side * degrees.to_radians()]));
        }
        let mut walker = Walker::new(&mut sim, capsule(), [0.0, 1.0, 0.0]);
        let [_, y, _] = walker.walk(&mut sim, [0.0; 2], 1.0);
        assert_near!(y, (WIDTH + SKIN) * (1.0 / libm::cos(degrees.to_radians()) - 1.0), 1e-3);
        for tick in 1..=30 {
            assert_near!(walker.tick(&mut sim, [0.0, 3.0]), [0.0, y, 3.0 * TICK * f64::from(tick)], 5e-4);
        }
    }
}

#[test]
fn ceiling_ends_a_jump_and_a_sloping_one_stops_a_walk() {
    for_each_figure(|sim, walker, build| {
        let ceiling = sim.add(plane(build, 1, 2.3, -1.0));
        walker.stride(sim, [0.0; 2], TICK);
        walker.state.velocity.y = real(6.0);
        let highest = (0..20).find_map(|_| Some(walker.tick(sim, [0.0; 2])).filter(|_| walker.last.hit_ceiling));
        assert_near!(highest.unwrap()[1], 2.3 - 2.0 * (TALL + SKIN), 3e-4);
        assert_near!(walker.state.velocity, [0.0; 3], 1e-4);
        let tilted = Pose { rotation: Quat::from_scaled_axis(vector([0.0, 0.0, -0.2])), ..sim.view(ceiling).pose() };
        walker.walk(sim, [0.0; 2], 1.0);
        sim.set_pose(ceiling, &tilted).unwrap();
        assert_near!(walker.stride(sim, [4.0, 0.0], 2.0)[1], 0.0, 3e-4);
        walker.assert_held(sim, [4.0, 0.0]);
    });
}

#[test]
fn character_that_starts_in_a_wall_and_the_floor_gets_out() {
    for_each_figure(|sim, walker, build| {
        sim.add(wall(build, 0.1));
        sim.set_pose(walker.body, &Pose { position: vector([0.0, TALL - 0.1, 0.0]), ..Pose::IDENTITY }).unwrap();
        assert_near!(walker.tick(sim, [0.0; 2]), [0.1 - WIDTH - SKIN, 0.0, 0.0], 3e-4);
        assert!(walker.state.is_grounded() && !walker.last.is_crushed);
    });
}

#[test]
fn character_passes_a_corridor_that_is_narrower_than_its_skin() {
    for_each_figure(|sim, walker, build| {
        for side in [-1.0, 1.0] {
            sim.add(wall(build, side * (WIDTH + SKIN / 2.0)));
        }
        for tick in 1..=30 {
            assert_near!(walker.stride(sim, [0.5, 3.0], TICK), [0.0, 0.0, 3.0 * TICK * f64::from(tick)], 3e-4);
        }
    });
}

#[test]
fn wandering_character_never_enters_rough_ground_or_clutter() {
    for (seed, shape) in (1..).zip(figures()) {
        let (mut sim, random) = (Sim::earth(), &mut Random::new(seed));
        let heights: Vec<Real> = (0..15 * 15).map(|_| real(random.between(-0.45, 0.45))).collect();
        sim.add(scenery(Shape::height_field(&HeightFieldDef::new(&heights, 15, real(0.8))).unwrap()));
        sim.add(scenery(room([5.0; 3])));
        for _ in 0..30 {
            let ([x, y, z], shape) = (random.triple(5.0), random.shape().scaled(vector([5.0; 3])).unwrap());
            sim.add(scenery(shape).at([x, y / 5.0, z]).turned(random.triple(3.0)));
        }
        let mut walker = Walker::new(&mut sim, shape, [0.0, 2.5, 0.0]);
        for _ in 0..40 {
            let [x, jump, z] = random.triple(9.0);
            walker.state.velocity.y += real(if jump > 5.0 { jump } else { 0.0 });
            for _ in 0..20 {
                let feet = walker.tick(&mut sim, [x, z]);
                assert!(walker.gap(&sim) > SKIN - 1e-3 && feet[1] > -0.5, "{seed}: {} at {feet:?}", walker.gap(&sim));
            }
        }
    }
}

#[test]
fn character_takes_steps_and_walls_a_kilometre_from_the_origin() {
    for (build, shape) in BUILDS.into_iter().flat_map(|build| figures().map(|shape| (build, shape))) {
        let mut sim = Sim::earth();
        for (x, top) in [(990.0, 500.0), (1001.0, 500.25), (1003.0, 503.0)] {
            sim.add(block(build, [x, 499.0, 990.0], [1010.0, top, 1010.0]));
        }
        let mut walker = Walker::new(&mut sim, shape, [1000.0, 500.0, 1000.0]);
        assert_near!(walker.stride(&mut sim, [4.0, 1.0], 2.0), [1003.0 - WIDTH - SKIN, 500.25, 1002.0], 5e-3);
        walker.assert_held(&mut sim, [4.0, 0.0]);
    }
}

#[test]
fn up_may_be_any_direction() {
    let mut sim = Sim::space();
    sim.add(wall(Build::Box, 1.0));
    let mut walker = Walker::new(&mut sim, sphere(0.3), [0.0; 3]);
    walker.def.up = vector([-2.0, 0.0, 0.0]);
    for _ in 0..60 {
        walker.state.velocity = vector([3.0, 0.0, 1.0]);
        walker.go(&mut sim);
        sim.ticks(1);
    }
    assert!(walker.state.is_grounded());
    assert_near!(walker.feet(&sim), [0.69, 0.0, 1.0]);
}

#[test]
fn closure_and_rule_override_the_response_alike() {
    let launch = Response::Launch(vector([-3.0, 5.0, 0.0]));
    for (response, end) in
        [(Response::Slide, 2.0), (Response::Wall, 0.71), (Response::Ignore, 2.0), (Response::Stop, 0.71)]
            .map(|(response, x)| (response, Some(x)))
            .into_iter()
            .chain([(launch, None)])
    {
        let [by_rule, by_closure] = [true, false].map(|uses_rule| {
            let mut sim = Sim::ground();
            sim.add(block(Build::Box, [1.0, 0.0, -9.0], [1.2, 0.2, 9.0]).with(|def| def.key = Some(5)));
            let mut rules = [CharacterRule::new(response)];
            (rules[0].key, rules[0].max_upward) = (Some(5), real(if response == Response::Slide { 0.7 } else { 1.0 }));
            let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
            walker.def.rules = if uses_rule { &rules } else { &[] };
            let is_own = |touch: &CharacterHit| touch.hit.key == 5 && touch.hit.normal.y <= rules[0].max_upward;
            let respond = |touch: &CharacterHit| if !uses_rule && is_own(touch) { response } else { touch.response };
            let mut highest = 0.0;
            for _ in 0..60 {
                walker.steer([2.0, 0.0]);
                sim.move_character_with(walker.body, &walker.def, &mut walker.state, &mut walker.last, respond)
                    .unwrap();
                sim.ticks(1);
                highest = if walker.feet(&sim)[1] > highest { walker.feet(&sim)[1] } else { highest };
            }
            (walker.feet(&sim)[0], highest)
        });
        assert_eq!(by_rule, by_closure);
        match end {
            Some(x) => assert_near!(
                [by_rule.0, by_rule.1, 0.0],
                [x, if response == Response::Slide { 0.2 } else { 0.0 }, 0.0],
                5e-3
            ),
            None => assert_near!(by_rule.1, 1.25, 0.1),
        }
    }
}

#[test]
fn rule_makes_a_platform_solid_only_from_above() {
    let mut sim = Sim::ground();
    sim.add(block(Build::Box, [-2.0, 1.9, -2.0], [2.0, 2.0, 2.0]).with(|def| def.filter.layers = 4));
    let mut rules = [CharacterRule::new(Response::Ignore)];
    (rules[0].layers, rules[0].max_upward) = (4, real(0.7));
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    (walker.def.rules, walker.state.velocity.y) = (&rules, real(8.0));
    assert_near!(walker.walk(&mut sim, [0.0; 2], 2.0), [0.0, 2.0, 0.0], 1e-3);
}

#[test]
fn state_carried_to_another_world_gives_the_same_moves() {
    let level = |reverse: bool| {
        let (mut sim, mut steps) = (Sim::earth(), [0.0, 1.0, 2.0, 3.0]);
        steps[..if reverse { 4 } else { 0 }].reverse();
        for step in steps {
            sim.add(
                block(Build::Box, [step - 0.5, -1.0, -9.0], [9.0, step / 4.0, 9.0])
                    .with(|def| def.key = Some(step as u64)),
            );
        }
        let walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
        (sim, walker)
    };
    let ((mut sim, mut walker), (mut other, mut copy)) = (level(false), level(true));
    walker.walk(&mut sim, [2.0, 1.0], 0.7);
    other.set_pose(copy.body, &sim.view(walker.body).pose()).unwrap();
    copy.state = walker.state;
    for _ in 0..60 {
        assert_eq!(walker.tick(&mut sim, [2.0, 1.0]), copy.tick(&mut other, [2.0, 1.0]));
        assert_eq!(walker.state, copy.state);
    }
}

#[test]
fn bad_move_is_refused_by_name_and_changes_nothing() {
    let mut sim = Sim::ground();
    let good = Walker::new(&mut sim, capsule(), [0.0; 3]);
    let (loose, plane) = (sim.add(cube().at([9.0; 3])), sim.add(scenery(Shape::plane()).kinematic().at([-9.0; 3])));
    let mut refused = |field: &str, response: Response, edit: &dyn Fn(&mut Walker)| {
        let mut walker = good.clone();
        walker.steer([1.0, 0.0]);
        edit(&mut walker);
        let before = format!("{:?}", walker.state);
        let result =
            sim.move_character_with(walker.body, &walker.def, &mut walker.state, &mut walker.last, |_| response);
        assert_eq!(result.unwrap_err().field(), field);
        assert_eq!((format!("{:?}", walker.state), sim.velocity(good.body)), (before, [0.0; 3]));
    };
    let stand = Response::Stand;
    refused("body_type", stand, &|walker| walker.body = loose);
    refused("shape", stand, &|walker| walker.body = plane);
    refused("up", stand, &|walker| walker.def.up = Vec3::ZERO);
    for bad in [Real::NAN, Real::MAX, Real::MIN] {
        refused("skin", stand, &|walker| walker.def.skin = bad);
        refused("max_slope", stand, &|walker| walker.def.max_slope = bad);
        refused("step_height", stand, &|walker| walker.def.step_height = bad);
        refused("snap_distance", stand, &|walker| walker.def.snap_distance = bad);
        refused("push_force", stand, &|walker| walker.def.push_force = bad);
        refused("velocity", stand, &|walker| walker.state.velocity.x = bad);
        refused("ground_normal", stand, &|walker| walker.state.ground_normal.x = bad);
        refused("response", Response::Launch(Vec3::splat(bad)), &|_| ());
    }
    let mut walker = good;
    walker.tick(&mut sim, [1.0, 0.0]);
    assert_eq!(sim.drive_character(&walker.last).unwrap_err().field(), "tick");
}
