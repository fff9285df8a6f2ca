//! Changing bodies, and the settings that most bodies leave alone.

use super::support::*;

fn pose(position: Triple, turn: Triple) -> Pose {
    Pose { position: vector(position), rotation: Quat::from_scaled_axis(vector(turn)) }
}

fn balanced(center: Option<Triple>, inertia: Option<Triple>) -> MassOverride {
    let mut balance = MassOverride::default();
    (balance.center, balance.inertia) = (center.map(vector), inertia.map(vector));
    balance
}

fn belt(linear: Triple, angular: Triple) -> SurfaceVelocity {
    SurfaceVelocity { linear: vector(linear), angular: vector(angular) }
}

/// Two crates that sleep, one on the other, on a static shelf whose top is at y = 0.
fn shelf_and_crates() -> (Sim, [BodyId; 3]) {
    let mut sim = Sim::earth();
    let shelf = scenery(cuboid([2.0, 0.5, 2.0])).at([0.0, -0.5, 0.0]);
    let bodies = [shelf, cube(), cube().at([0.0, 1.5, 0.0])].map(|def| sim.add(def));
    sim.run(1.5);
    assert!(sim.view(bodies[1]).is_asleep());
    (sim, bodies)
}

#[test]
fn crate_falls_at_once_however_its_support_goes() {
    type Edit = fn(&mut World, BodyId, BodyId) -> carom::Result<()>;
    let edits: [Edit; 6] = [
        |world, shelf, _| world.remove_body(shelf),
        |world, shelf, _| world.set_enabled(shelf, false),
        |world, shelf, _| world.set_body_type(shelf, BodyType::Dynamic),
        |world, shelf, _| world.set_pose(shelf, &pose([50.0, 0.0, 0.0], [0.0; 3])),
        |world, shelf, _| {
            world.set_shape(shelf, &Shape::compound(&[Child::new(sphere(0.1), pose([9.0, 0.0, 0.0], [0.0; 3]))])?)
        },
        |world, shelf, lower| world.set_pair_ignored(shelf, lower, true),
    ];
    for (number, edit) in edits.into_iter().enumerate() {
        let (mut sim, [shelf, lower, upper]) = shelf_and_crates();
        edit(&mut sim, shelf, lower).unwrap();
        sim.ticks(1);
        for body in [lower, upper] {
            assert_near!(sim.velocity(body)[1], -10.0 * TICK, 0.01, "edit {number}");
        }
        // The upper crate still meets a shelf that the lower one ignores.
        sim.remove_body(upper).unwrap();
        sim.ticks(59);
        assert_near!(sim.place(lower)[1], 0.5 - 5.0, 0.02, "edit {number}");
    }
}

#[test]
fn body_spins_about_its_overridden_centre_with_its_overridden_inertia() {
    let mut sim = Sim::space();
    let balance = balanced(Some([0.25, 0.0, 0.0]), Some([3.0, 4.0, 5.0]));
    let body = sim.add(cube().at([0.0; 3]).weighing(2.0).with(|def| def.mass_override = balance));
    sim.apply_angular_impulse(body, vector([0.0, 0.0, 5.0 * std::f64::consts::PI])).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(body), [0.25, 0.0, 0.0]);
    assert_near!(sim.view(body).position(), [0.5, 0.0, 0.0]);

    sim.set_mass(body, real(4.0)).unwrap();
    sim.set_shape(body, &sphere(1.0)).unwrap();
    assert_near!(sim.view(body).mass_override().inertia.unwrap(), [6.0, 8.0, 10.0]);
    sim.apply_angular_impulse(body, vector([0.0, 0.0, 10.0])).unwrap();
    assert_near!(sim.spin(body), [0.0, 0.0, std::f64::consts::PI + 1.0]);
}

#[test]
fn moving_the_centre_keeps_the_pose_and_every_points_velocity() {
    let mut sim = Sim::space();
    let body = sim.add(cube().spinning([0.0, 0.0, 2.0]));
    sim.set_mass_override(body, &balanced(Some([0.5, 0.0, 0.0]), None)).unwrap();
    assert_near!(sim.view(body).position(), [0.0, 0.5, 0.0]);
    assert_near!(sim.velocity(body), [0.0, 1.0, 0.0]);
}

#[test]
fn loaded_ball_rolls_until_its_weight_is_lowest() {
    let mut sim = Sim::ground();
    let loaded = BodyDef::new(BodyType::Dynamic, sphere(0.5)).at([0.0, 0.5, 0.0]).rubbing(1.0).with(|def| {
        (def.mass_override, def.flight.angular_damping) = (balanced(Some([0.2, 0.0, 0.0]), None), real(4.0));
    });
    let body = sim.add(loaded);
    sim.run(15.0);
    // It has rolled a quarter of a turn.
    assert_near!(sim.place(body), [std::f64::consts::FRAC_PI_4, 0.3, 0.0], 0.02);
}

#[test]
fn loaded_ball_bounces_at_its_surface_and_off_its_centre() {
    // One frictionless impulse at an arm r across the normal: J = (1 + e) v / (1/m + r²/I).
    let mut sim = Sim::space();
    sim.add(wall(Build::Box, 1.0));
    let balance = balanced(Some([0.0, 0.03, 0.0]), Some([0.001; 3]));
    let body = sim.add(ball().moving([10.0, 0.0, 0.0]).bouncing(1.0).with(|def| def.mass_override = balance));
    sim.ticks(6);
    sim.assert_times(EventKind::Impact, &[0.095]);
    let impulse = 20.0 / 1.9;
    assert_near!(sim.velocity(body), [10.0 - impulse, 0.0, 0.0], 2e-3);
    assert_near!(sim.spin(body), [0.0, 0.0, -impulse * 30.0], 0.1);

    // With its centre of mass at rest, its spin alone swings it into the wall, after a twelfth of a turn.
    let mut sim = Sim::space();
    sim.add(wall(Build::Box, RADIUS + 0.015));
    sim.add(ball().spinning([0.0, 0.0, 100.0]).bouncing(1.0).with(|def| def.mass_override = balance));
    sim.ticks(1);
    assert_near!(sim.impacts()[0].at, std::f64::consts::FRAC_PI_6 / 100.0, 2e-5);
}

#[test]
fn new_locks_stop_their_axes_and_old_ones_let_go() {
    let mut sim = Sim::earth();
    let body = sim.add(cube().moving([1.0, 2.0, 0.0]).spinning([1.0, 0.0, 0.0]));
    sim.set_locks(body, AxisLocks { linear: [false, true, false], angular: [true; 3] }).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(body), [1.0, 0.5, 0.0]);
    assert_eq!(sim.spin(body), [0.0; 3]);
    sim.set_locks(body, AxisLocks::default()).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(body), [2.0, -4.5, 0.0]);
}

#[test]
fn body_that_becomes_a_projectile_hits_at_the_true_time() {
    let mut sim = Sim::space();
    sim.add(ball().ordinary().at([1.0, 0.0, 0.0]));
    let shot = sim.add(ball().ordinary());
    sim.ticks(2);
    sim.set_projectile(shot, true).unwrap();
    sim.set_velocity(shot, vector([100.0, 0.0, 0.0])).unwrap();
    sim.ticks(1);
    sim.assert_times(EventKind::Impact, &[2.0 * TICK + 0.009]);

    let mut sim = Sim::ground();
    let resting = sim.add(cube());
    for projectile in [true, false, true] {
        sim.set_projectile(resting, projectile).unwrap();
        sim.run(0.2);
        assert_near!(sim.place(resting), [0.0, 0.5, 0.0], 1e-3);
    }
}

#[test]
fn conveyor_brings_a_crate_to_its_speed_by_friction_and_keeps_it_awake() {
    let mut sim = Sim::earth();
    // The belt runs along the floor's own Z, which is turned onto X. Its part along the normal must do nothing.
    let turned = floor(Build::Box).turned([0.0, std::f64::consts::FRAC_PI_2, 0.0]);
    let conveyor = sim.add(turned.with(|def| def.surface_velocity = belt([0.0, 3.0, 2.0], [0.0; 3])));
    let body = sim.add(cube().rubbing(0.4));
    sim.run(0.25);
    assert_near!(sim.velocity(body), [1.0, 0.0, 0.0], 0.02);
    sim.run(1.75);
    assert_near!(sim.place(body), [3.5, 0.5, 0.0], 0.02);

    sim.set_surface_velocity(conveyor, belt([0.0, 0.0, 0.005], [0.0; 3])).unwrap();
    sim.run(3.0);
    assert_near!(sim.velocity(body), [0.005, 0.0, 0.0], 5e-4);
    sim.set_surface_velocity(conveyor, SurfaceVelocity::default()).unwrap();
    sim.run(1.0);
    assert!(sim.view(body).is_asleep());
}

#[test]
fn turntable_carries_a_crate_round_and_a_tracked_body_drives_itself() {
    let mut sim = Sim::earth();
    sim.add(floor(Build::Box).with(|def| def.surface_velocity = belt([0.0; 3], [0.0, 0.5, 0.0])));
    let body = sim.add(cube().at([2.0, 0.5, 0.0]).moving([0.0, 0.0, -1.0]).spinning([0.0, 0.5, 0.0]));
    sim.run(2.0);
    assert_near!(sim.place(body), [2.0 * 1_f64.cos(), 0.5, -2.0 * 1_f64.sin()], 0.02);
    assert_near!(sim.spin(body), [0.0, 0.5, 0.0], 0.01);

    let mut sim = Sim::ground();
    let tank = sim.add(cube().with(|def| def.surface_velocity = belt([-1.0, 0.0, 0.0], [0.0; 3])));
    sim.run(1.0);
    assert_near!(sim.velocity(tank), [1.0, 0.0, 0.0], 0.01);
}

#[test]
fn bounce_on_a_conveyor_is_the_bounce_in_the_belts_frame() {
    // A gripping ball leaves with 2/7 of the surface's speed.
    let mut sim = Sim::space();
    sim.add(floor(Build::Mesh).with(|def| def.surface_velocity = belt([7.0, 5.0, 0.0], [0.0; 3])));
    let body = sim.add(ball().at([0.0, 0.5, 0.0]).moving([0.0, -10.0, 0.0]).bouncing(0.5).rubbing(1.0));
    sim.ticks(6);
    assert_near!(sim.velocity(body), [2.0, 5.0, 0.0]);
}

#[test]
fn disabled_body_meets_nothing_and_goes_on_when_it_is_enabled() {
    let mut sim = Sim::space();
    let target = sim.add(cube().at([2.0, 0.0, 0.0]).moving([0.0, 0.0, 0.25]));
    sim.add(scenery(sphere(0.2)).at([2.0, 0.0, 0.0]).sensing());
    sim.ticks(1);
    sim.set_enabled(target, false).unwrap();
    sim.set_pose(target, &pose([2.0, 0.1, 0.0], [0.0; 3])).unwrap();
    sim.set_shape(target, &sphere(0.5)).unwrap();
    sim.add(ball().at([0.0, 0.3, 0.0]).moving([10.0, 0.0, 0.0]));
    sim.run(1.0);
    assert!(sim.impacts().is_empty() && !sim.view(target).is_enabled());
    assert_near!(sim.place(target), [2.0, 0.1, 0.0]);

    sim.set_enabled(target, true).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(target), [2.0, 0.1, 0.25]);
    sim.assert_times(EventKind::SensorEnter, &[0.0, 1.0 + TICK]);
    sim.assert_times(EventKind::SensorExit, &[TICK]);
}

#[test]
fn handle_and_key_outlive_every_change_of_type() {
    use BodyType::*;
    let mut sim = Sim::ground();
    let locks = AxisLocks { angular: [true; 3], ..AxisLocks::default() };
    let body = sim.add(cube().at([0.0, 9.0, 0.0]).with(|def| {
        (def.body_type, def.key, def.locks, def.fuse) = (Static, Some(7), locks, Some(real(0.55)));
    }));
    let (mut height, mut speed) = (9.0, 0.0);
    for (number, body_type) in [Dynamic, Kinematic, Static, Kinematic, Dynamic, Static].into_iter().enumerate() {
        sim.set_body_type(body, body_type).unwrap();
        // These take the slots that it leaves.
        sim.add(cube().at([3.0 + 2.0 * number as f64, 0.5, 0.0]));
        sim.add(scenery(sphere(0.1)).at([-3.0, 0.0, 0.0]));
        sim.run(0.1);
        speed = if body_type == Static { 0.0 } else { speed };
        let gained = if body_type == Dynamic { 1.0 } else { 0.0 };
        (height, speed) = (height - (speed + gained / 2.0) * 0.1, speed + gained);
        assert_near!(sim.place(body), [0.0, height, 0.0]);
        assert_eq!((sim.view(body).id(), sim.find_body(7), sim.view(body).locks()), (body, Some(body), locks));
    }
    assert_eq!(sim.all(EventKind::Fuse)[0].event.body, body);
    sim.add(ball().at([-1.0, height, 0.0]).moving([100.0, 0.0, 0.0]));
    sim.ticks(1);
    assert_eq!(sim.impacts()[0].event.other, body);
    sim.remove_body(body).unwrap();
    assert_eq!(sim.body(body).err().unwrap().kind(), carom::ErrorKind::InvalidHandle);
}

#[test]
fn world_that_was_edited_agrees_with_one_that_was_built_so() {
    let thrown = cube().at([0.1, 3.0, 0.0]).turned([0.3, 0.2, 0.1]).with(|def| def.key = Some(1));
    let level = floor(Build::Box).with(|def| def.key = Some(2));
    let (mut built, mut edited) = (Sim::earth(), Sim::earth());
    built.add(thrown.clone());
    built.add(level.clone());
    let first = edited.add(level.kinematic());
    let second = edited.add(thrown.with(|def| (def.body_type, def.shape) = (BodyType::Static, sphere(1.0))));
    edited.set_body_type(first, BodyType::Static).unwrap();
    edited.set_shape(second, &cuboid([0.5; 3])).unwrap();
    edited.set_body_type(second, BodyType::Dynamic).unwrap();
    built.run(2.0);
    edited.run(2.0);
    assert_eq!(built.state_hash(), edited.state_hash());
}

#[test]
fn what_has_stuck_to_a_body_stays_on_it_through_a_change_of_type() {
    let mut sim = Sim::space();
    let board = sim.add(scenery(cuboid([0.5; 3])).with(|def| def.mass_override.center = Some(vector([0.0, 0.3, 0.0]))));
    let dart = sim.add(ball().at([-1.0, 0.0, 0.0]).moving([60.0, 0.0, 0.0]).with(|def| def.sticky = true));
    sim.ticks(2);
    sim.set_body_type(board, BodyType::Dynamic).unwrap();
    sim.set_velocity(board, vector([0.0, 0.0, 1.0])).unwrap();
    sim.run(1.0);
    assert_eq!(sim.view(dart).stuck_to(), Some(board));
    assert_near!(sim.place(dart), [-0.55, 0.0, 1.0]);
}

#[test]
fn kinematic_body_arrives_exactly_and_stops() {
    let mut sim = Sim::space();
    let body = sim.add(cube().kinematic());
    let mut random = Random::new(1);
    for _ in 0..20 {
        let target = pose(random.triple(5.0), random.triple(3.0));
        sim.move_to(body, &pose([9.0; 3], [0.0; 3])).unwrap();
        sim.move_to(body, &target).unwrap();
        let turned = Quat::from_scaled_axis(sim.view(body).angular_velocity() * real(TICK)) * sim.view(body).rotation();
        assert_near!(turned.dot(target.rotation).abs(), 1.0);
        assert!(sim.spin(body).size() * TICK < 3.15);
        sim.ticks(1 + random.below(3));
        assert_eq!((sim.view(body).pose(), sim.velocity(body), sim.spin(body)), (target, [0.0; 3], [0.0; 3]));
    }
    sim.set_pose(body, &Pose::IDENTITY).unwrap();
    sim.move_to(body, &pose([1.0, 0.0, 0.0], [0.0; 3])).unwrap();
    sim.set_velocity(body, vector([0.0, 6.0, 0.0])).unwrap();
    sim.ticks(2);
    assert_near!(sim.place(body), [0.0, 0.2, 0.0]);
}

#[test]
fn platform_that_follows_targets_carries_its_load_however_slowly() {
    for speed in [1.0, 0.01] {
        let mut sim = Sim::earth();
        let platform = sim.add(scenery(cuboid([3.0, 0.5, 3.0])).at([0.0, -0.5, 0.0]).kinematic());
        let load = sim.add(cube().moving([speed, 0.0, 0.0]));
        for tick in 1..=120 {
            sim.move_to(platform, &pose([speed * TICK * f64::from(tick), -0.5, 0.0], [0.0; 3])).unwrap();
            sim.ticks(1);
            assert!(!sim.view(load).is_asleep());
        }
        assert_near!(sim.place(load), [2.0 * speed, 0.5, 0.0], 2e-3);
    }
}

#[test]
fn exception_is_for_one_pair_and_ends_with_either_body() {
    let mut sim = Sim::space();
    let near = scenery(cuboid([0.1, 1.0, 1.0])).at([1.0, 0.0, 0.0]).with(|def| def.key = Some(5));
    let [first, _] = [near.clone(), wall(Build::Box, 2.05)].map(|def| sim.add(def));
    let shot = sim.add(ball().moving([10.0, 0.0, 0.0]).bouncing(1.0));
    sim.set_pair_ignored(first, shot, true).unwrap();
    assert!(sim.is_pair_ignored(shot, first).unwrap());
    sim.run(0.25);
    sim.remove_body(first).unwrap();
    let second = sim.add(near);
    assert!(!sim.is_pair_ignored(shot, second).unwrap());
    sim.run(0.05);
    sim.assert_times(EventKind::Impact, &[0.2, 0.285]);

    let (mut sim, [shelf, lower, _]) = shelf_and_crates();
    sim.set_pair_ignored(shelf, lower, true).unwrap();
    sim.ticks(1);
    sim.set_pair_ignored(lower, shelf, false).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(lower)[1], 0.5, 2e-3);
}

#[test]
fn body_that_cannot_sleep_keeps_its_island_awake() {
    let (mut sim, [_, lower, upper]) = shelf_and_crates();
    sim.set_can_sleep(upper, false).unwrap();
    sim.run(2.0);
    assert!(!sim.view(lower).is_asleep() && sim.put_to_sleep(upper).is_err());
    sim.set_can_sleep(upper, true).unwrap();
    sim.run(1.0);
    assert!(sim.view(lower).is_asleep());
}

#[test]
fn bodies_that_are_put_to_sleep_stay_still_and_wake_as_one_island() {
    let mut sim = Sim::earth();
    let level = sim.add(floor(Build::Box));
    let bodies = [0.5, 1.5, 2.5, 9.0].map(|y| sim.add(cube().at([0.0, y, 0.0]).moving([1.0, 0.0, 0.0])));
    bodies.iter().for_each(|&body| sim.put_to_sleep(body).unwrap());
    let before = sim.state_hash();
    for _ in 0..3 {
        assert!(bodies.iter().all(|&body| sim.view(body).is_asleep()));
        sim.ticks(1);
    }
    assert_eq!((sim.state_hash(), sim.report().awake_bodies), (before, 0));
    sim.remove_body(level).unwrap();
    assert_eq!(bodies.map(|body| sim.view(body).is_asleep()), [false, false, false, true]);
}

#[test]
fn body_that_is_put_to_sleep_still_yields_to_a_blow() {
    for striker in [cube(), cube().with(|def| def.projectile = true)] {
        let mut sim = Sim::space();
        let sleeper = sim.add(cube());
        sim.add(striker.at([-1.01, 0.5, 0.0]).moving([2.0, 0.0, 0.0]));
        sim.put_to_sleep(sleeper).unwrap();
        sim.ticks(2);
        assert_near!(sim.velocity(sleeper), [1.0, 0.0, 0.0], 0.05);
        assert_near!(sim.momentum(), [2.0, 0.0, 0.0]);
    }
}

#[test]
fn bad_edits_are_refused_and_change_nothing() {
    let (mut sim, [shelf, lower, _]) = shelf_and_crates();
    let (before, lift) = (sim.state_hash(), pose([0.0, 1.0, 0.0], [0.0; 3]));
    let refusals = [
        ("center_of_mass", sim.set_mass_override(lower, &balanced(Some([6.0, 0.0, 0.0]), None))),
        ("inertia", sim.set_mass_override(lower, &balanced(None, Some([1.0, 1.0, 2.1])))),
        ("inertia", sim.set_mass_override(lower, &balanced(None, Some([1.0, 1.0, 0.0])))),
        ("shape", sim.set_shape(lower, &Shape::plane())),
        ("surface_velocity", sim.set_surface_velocity(shelf, belt([1e6, 0.0, 0.0], [0.0; 3]))),
        ("body", sim.move_to(lower, &lift)),
        ("body", sim.put_to_sleep(shelf)),
        ("b", sim.set_pair_ignored(lower, lower, true)),
        ("a", sim.set_pair_ignored(BodyId::NONE, lower, true)),
    ];
    for (field, result) in refusals {
        assert_eq!(result.unwrap_err().field(), field);
    }
    assert!(sim.state_hash() == before && sim.view(lower).is_asleep());
    let platform = sim.add(cube().kinematic());
    assert_eq!(sim.move_to(platform, &pose([1e4, 0.0, 0.0], [0.0; 3])).unwrap_err().field(), "target");
}

#[test]
fn random_edits_leave_every_body_above_the_floor_and_every_contact_ended() {
    for seed in 0..6 {
        let (mut sim, mut random) = (Sim::ground(), Random::new(seed));
        let spawn = |random: &mut Random| {
            let [x, y, z] = random.triple(0.4);
            BodyDef::new(BodyType::Dynamic, random.shape()).at([x, y + 0.8, z]).with(|def| def.reports = Reports::ALL)
        };
        let mut bodies = [0; 12].map(|_| sim.add(spawn(&mut random)));
        for _ in 0..300 {
            let (place, other, yes) = (random.below(12), bodies[random.below(12)], random.below(3) > 0);
            let types = [BodyType::Dynamic, BodyType::Dynamic, BodyType::Static];
            // Some of these are refused, which is no fault.
            let _ = match random.below(8) {
                0 => sim.set_body_type(bodies[place], types[random.below(3)]),
                1 => sim.set_enabled(bodies[place], yes),
                2 => sim.set_projectile(bodies[place], !yes),
                3 => sim.set_pair_ignored(bodies[place], other, yes),
                4 => sim.put_to_sleep(bodies[place]),
                5 => sim.set_mass_override(bodies[place], &balanced(Some(random.triple(0.015)), None)),
                6 => sim.remove_body(bodies[place]).map(|()| bodies[place] = sim.add(spawn(&mut random))),
                _ => sim.contacts(bodies[place], &mut Vec::new()),
            };
            sim.ticks(random.below(3));
            assert!(bodies.iter().all(|&body| sim.place(body)[1] > -0.02), "seed {seed}, tick {}", sim.tick());
        }
        bodies.iter().for_each(|&body| sim.remove_body(body).unwrap());
        sim.ticks(1);
        let mut open = std::collections::HashSet::new();
        for Timed { event, .. } in &sim.log {
            let pair = (event.key.min(event.other_key), event.key.max(event.other_key));
            assert!(match event.kind {
                EventKind::ContactBegin => open.insert(pair),
                EventKind::ContactPersist => open.contains(&pair),
                EventKind::ContactEnd => open.remove(&pair),
                _ => true,
            });
        }
        assert!(open.is_empty() && !sim.all(EventKind::ContactEnd).is_empty());
    }
}

#[test]
fn fuse_that_is_set_again_burns_once_at_its_last_time() {
    let mut sim = Sim::space();
    let [kept, doused, removed] = [0.0, 1.0, 2.0].map(|x| sim.add(ball().at([x, 0.0, 0.0])));
    for seconds in (1..20).chain([7, 3, 7]).map(|tenths| real(f64::from(tenths) / 10.0 + 0.005)) {
        [kept, doused, removed].into_iter().for_each(|body| sim.set_fuse(body, Some(seconds)).unwrap());
    }
    sim.set_fuse(doused, None).unwrap();
    sim.remove_body(removed).unwrap();
    sim.add(ball().at([2.0, 0.0, 0.0]));
    sim.run(2.5);
    sim.assert_times(EventKind::Fuse, &[0.705]);
}

#[test]
fn one_dynamic_mask_is_enough_under_that_rule() {
    // The layers and mask of the ball, those of the floor, and whether the floor stops the ball.
    for (own, other, stops) in [([0, 1], [1, 0], true), ([1, 2], [1, 1], false), ([2, 1], [1, 1], true)] {
        let filter = |[layers, mask]: [u32; 2]| Filter { layers, mask };
        let mut sim = Sim::earth();
        sim.add(floor(Build::Box).with(|def| def.filter = filter(other)));
        let body = sim.add(ball().at([0.0, 0.5, 0.0]).with(|def| {
            (def.filter, def.filter_rule) = (filter(own), FilterRule::OwnMask);
        }));
        sim.run(1.0);
        assert_eq!(sim.place(body)[1] > 0.0, stops);
    }
}

#[test]
fn a_centre_of_mass_may_lie_outside_the_shape() {
    let mut sim = Sim::ground();
    let body = sim.add(BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).at([0.0, 0.9, 0.0]).with(|def| {
        def.mass_override = balanced(Some([0.0, -1.0, 0.0]), None);
    }));
    sim.run(2.0);
    assert!(distance(triple(sim.view(body).position()), [0.0, 0.5, 0.0]) < 1e-3);
}

#[test]
fn inertia_about_another_point_follows_the_parallel_axis_theorem() {
    let moved = sphere(1.0).mass_properties().about(vector([0.0, 3.0, 4.0]));
    let mut moments = triple(moved.moments);
    moments.sort_by(f64::total_cmp);
    assert!(distance(moments, [0.4, 25.4, 25.4]) < 1e-3);
}

/// On layer 2, and stopped by layer 1 alone.
fn debris(def: BodyDef) -> BodyDef {
    def.with(|def| (def.filter, def.filter_rule) = (Filter { layers: 2, mask: 1 }, FilterRule::OwnMask))
}

fn heedless_crate() -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).with(|def| def.filter.mask = 1)
}

#[test]
fn a_body_is_not_moved_by_what_its_mask_leaves_out() {
    for (shape, keys) in [(sphere(0.1), [1, 2]), (cuboid([0.1; 3]), [1, 2]), (cuboid([0.1; 3]), [2, 1])] {
        let mut sim = Sim::space();
        let target = sim.add(heedless_crate().at([2.0, 0.0, 0.0]).moving([1.0, 0.0, 0.0]).with(|def| {
            (def.key, def.surface.restitution) = (Some(keys[0]), real(1.0));
        }));
        let shot = sim.add(debris(thrown(shape)).at([0.0, 0.2, 0.0]).moving([11.0, 0.0, 0.0]).with(|def| {
            (def.key, def.mass, def.surface.restitution) = (Some(keys[1]), real(50.0), real(0.5));
        }));
        sim.run(0.5);
        assert_near!(sim.velocity(shot), [-4.0, 0.0, 0.0]);
        assert_near!(sim.velocity(target), [1.0, 0.0, 0.0]);
        assert_near!(sim.spin(target), [0.0; 3]);
    }
}

#[test]
fn a_load_that_is_not_felt_is_still_carried() {
    let mut sim = Sim::earth();
    let raft = sim.add(heedless_crate().moving([0.2, 0.0, 0.0]).with(|def| def.flight.gravity_scale = real(0.0)));
    let load = sim.add(debris(BodyDef::new(BodyType::Dynamic, cuboid([0.2; 3]))).at([0.1, 0.9, 0.0]));
    sim.run(1.0);
    assert_near!(sim.place(raft), [0.2, 0.0, 0.0]);
    assert!((sim.place(load)[1] - 0.7).abs() < 1e-3 && distance(sim.velocity(load), [0.2, 0.0, 0.0]) < 1e-3);
}

#[test]
fn a_one_sided_road_stops_a_body_whose_centre_of_mass_is_below_it() {
    let corners = [[-9.0, 0.0, -9.0], [0.0, 0.0, 9.0], [9.0, 0.0, -9.0]].map(vector);
    let mut road = MeshDef::new(&corners, &[[0, 1, 2]]);
    road.one_sided = true;
    for speed in [0.0, 90.0] {
        let mut sim = Sim::earth();
        sim.add(scenery(Shape::mesh(&road).unwrap()));
        let def = BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).at([0.0, 0.9, 0.0]).moving([0.0, -speed, 0.0]);
        let body = sim.add(def.with(|def| def.mass_override = balanced(Some([0.0, -1.2, 0.0]), None)));
        for _ in 0..60 {
            sim.ticks(1);
            assert!(triple(sim.view(body).position())[1] > 0.49);
        }
    }
}
