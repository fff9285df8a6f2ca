//! Self-checks and debug drawing.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use carom::Clock;

use super::support::*;
use EventKind::{EnergyOutOfBand, ForcedApart};

fn monitored(mut sim: Sim) -> Sim {
    sim.set_energy_monitor(Some(&EnergyMonitor::default())).unwrap();
    sim
}

fn depth(sim: &Sim) -> f64 {
    sim.deepest_overlap().map_or(0.0, |overlap| to_f64(overlap.depth))
}

fn lines(sim: &Sim, options: &DrawOptions, kind: LineKind) -> Vec<DebugLine> {
    let mut lines = Vec::new();
    sim.debug_lines(options, &mut lines);
    lines.retain(|line| line.kind == kind);
    lines
}

fn total_length(lines: &[DebugLine]) -> f64 {
    lines.iter().map(|line| (line.to - line.from).size()).sum()
}

#[test]
fn bodies_made_inside_each_other_part_by_their_masses_and_gain_nothing() {
    let mut sim = monitored(Sim::space());
    let [light, heavy] = [cube(), cube().at([0.6, 0.5, 0.0]).weighing(3.0)].map(|def| sim.add(def));
    sim.ticks(1);
    let overlap = sim.deepest_overlap().unwrap();
    assert!([(light, heavy), (heavy, light)].contains(&(overlap.body, overlap.other)));
    assert_near!(overlap.depth, 0.4 - to_f64(sim.settings().solver.max_push_speed) * TICK, 5e-3);
    sim.run(2.0);
    let slop = to_f64(sim.settings().solver.slop);
    assert_near!(sim.place(heavy)[0] - sim.place(light)[0], 1.0, slop + 1e-4);
    assert_near!(sim.place(light)[0], -3.0 * (sim.place(heavy)[0] - 0.6), 1e-4);
    assert_eq!([light, heavy].map(|body| [sim.velocity(body), sim.spin(body)]), [[[0.0; 3]; 2]; 2]);
    assert!(sim.log.is_empty() && depth(&sim) <= slop + 1e-4);
}

#[test]
fn deepest_overlap_sees_sleepers() {
    let mut sim = Sim::ground().set(|def| def.solver.slop = real(0.03));
    assert!(sim.deepest_overlap().is_none());
    let [_, deeper] = [[0.0, 0.49, 0.0], [3.0, 0.48, 0.0]].map(|place| sim.add(cube().at(place)));
    sim.run(1.0);
    assert!(sim.view(deeper).is_asleep() && sim.deepest_overlap().unwrap().body == deeper);
    assert_near!(depth(&sim), 0.02, 1e-3);
}

#[test]
fn pair_that_gets_no_shallower_is_reported_once_and_forced_apart() {
    let mut sim = Sim::ground().set(|def| def.solver.max_push_speed = real(0.0));
    let body = sim.add(cube().at([0.0, 0.3, 0.0]));
    // The first tick measures the depth, and the next three find it unchanged.
    sim.ticks(4);
    assert!(sim.log.is_empty() && depth(&sim) > 0.19);
    sim.ticks(1);
    assert_eq!((sim.report().forced_apart, sim.events()[0].body), (1, body));
    assert_near!(sim.events()[0].amount, 0.2, 2e-3);
    sim.run(1.0);
    assert!(depth(&sim) < 0.006 && sim.velocity(body).size() < 0.01);
    assert_eq!(sim.all(ForcedApart).len(), 1);

    // It has recovered, so the next overlap is met with the usual patience.
    sim.set_pose(body, &Pose { position: vector([0.0, 0.3, 0.0]), ..Pose::IDENTITY }).unwrap();
    sim.ticks(4);
    assert!(depth(&sim) > 0.19);
}

#[test]
fn body_that_cannot_be_freed_is_reported_once() {
    let mut sim = Sim::ground();
    let locks = AxisLocks { linear: [true; 3], angular: [true; 3] };
    sim.add(cube().at([0.0, 0.3, 0.0]).with(|def| def.locks = locks));
    sim.run(2.0);
    sim.assert_times(ForcedApart, &[4.0 * TICK]);
}

/// A heap of every shape, with bounces, damping, drag, lift, forces, a conveyor and a paddle.
fn busy_scene(mut sim: Sim, seed: u64) -> Sim {
    let mut random = Random::new(seed);
    sim = sim.set(|def| def.wind = vector([8.0, 0.0, 0.0]));
    sim.add(floor(BUILDS[seed as usize % 2]).with(|def| def.surface_velocity.linear = vector([0.0, 0.0, seed as f64])));
    sim.add(scenery(cuboid([1.0, 0.2, 0.05])).at([0.0, 0.2, 0.0]).kinematic().spinning([0.0, 3.0, 0.0]));
    let bodies: Vec<BodyId> = (0..24)
        .map(|number| {
            let place = [f64::from(number % 3) * 0.6 - 0.6, 0.8 + f64::from(number / 3) * 0.6, 0.0];
            sim.add(random.projectile().at(place).moving(random.triple(2.0)).with(|def| {
                def.projectile = number % 4 == 0;
                def.sticky = number == 20;
                def.surface.restitution *= real(f64::from(number % 2));
                def.surface.rolling_resistance = real(if number % 5 == 0 { 0.3 } else { 0.0 });
                let flight = &mut def.flight;
                match number % 6 {
                    0 => (flight.linear_damping, flight.angular_damping) = (real(20.0), real(30.0)),
                    1 => (flight.quadratic_drag, flight.magnus) = (real(2.0), real(0.05)),
                    2 => flight.linear_drag = real(15.0),
                    _ => {}
                }
            }))
        })
        .collect();
    let mut judged = 0;
    for _ in 0..180 {
        sim.apply_force(bodies[random.below(20)], vector(random.triple(300.0))).unwrap();
        sim.apply_torque(bodies[random.below(20)], vector(random.triple(2.0))).unwrap();
        // Pushing a body out of another against a force makes energy, which the monitor is right to report.
        let (is_deep, logged) = (depth(&sim) > 0.01, sim.log.len());
        sim.ticks(1);
        if is_deep {
            sim.log.truncate(logged);
        } else {
            judged += 1;
        }
    }
    assert!(judged > 90, "only {judged} ticks began with no deep overlap");
    sim
}

#[test]
fn monitor_is_silent_on_ordinary_scenes_and_changes_nothing() {
    for seed in 0..3 {
        let watched = busy_scene(monitored(Sim::earth()), seed);
        let faults = watched.all(EnergyOutOfBand);
        assert!(faults.is_empty(), "seed {seed}: {} faults, from {:?}", faults.len(), faults[0]);
        if seed == 0 {
            assert_eq!(watched.state_hash(), busy_scene(Sim::earth(), seed).state_hash());
        }
    }
    let mut sim = monitored(Sim::ground());
    for level in 0..6 {
        sim.add(cube().at([0.0, 0.55 + 1.1 * f64::from(level), 0.0]));
    }
    sim.add(ball().at([-200.0, 9.0, 0.0]).moving([200.0, 0.0, 0.0]).bouncing(1.0));
    sim.run(3.0);
    assert!(!sim.impacts().is_empty() && sim.all(EnergyOutOfBand).is_empty());
}

#[test]
fn monitor_is_silent_on_chains_motors_springs_and_limits() {
    let turns = [
        Freedom::FREE,
        Freedom::between(real(-0.3), real(0.3)),
        Freedom::FREE.with_motor(real(4.0), real(200.0)),
        Freedom::FREE.with_spring(real(1.0), real(300.0), real(2.0)),
    ];
    for (number, turn) in turns.into_iter().enumerate() {
        let mut sim = monitored(Sim::earth());
        let mut base = (number % 2 == 0).then(|| sim.add(scenery(sphere(0.01)).kinematic().moving([3.0, 2.0, 0.0])));
        for x in [0.0, 1.0, 2.0] {
            let link = sim.add(BodyDef::new(BodyType::Dynamic, cuboid([0.4, 0.05, 0.05])).at([x + 0.5, 0.0, 0.0]));
            let mut hinge = JointDef::new(JointKind::Hinge(turn), link, base, vector([x, 0.0, 0.0]));
            hinge.axis = Vec3::Z;
            sim.add_joint(&hinge).unwrap();
            base = Some(link);
        }
        sim.add(ball().at([2.5, 3.0, 0.0]).moving([0.0, -60.0, 0.0]).weighing(0.1).bouncing(0.5));
        sim.run(2.0);
        assert!(sim.all(EnergyOutOfBand).is_empty(), "turn {number}: {:?}", sim.all(EnergyOutOfBand));
    }
}

#[test]
fn report_counts_the_passes_that_a_tick_took() {
    let mut sim = Sim::ground().set(|def| def.solver.passes = 12);
    sim.add(cube().at([0.0, 0.6, 0.0]));
    let passes = [0.05, 0.4, 1.0].map(|seconds| {
        sim.run(seconds);
        sim.report().passes
    });
    assert_eq!(passes, [0, 12, 0]);
}

#[test]
fn monitor_reports_the_energy_that_lifting_a_body_out_of_the_floor_makes() {
    let mut sim = monitored(Sim::ground());
    sim.add(cube().at([3.0, 0.5, 0.0]));
    let sunk = sim.add(cube().at([0.0, 0.2, 0.0]));
    sim.ticks(1);
    let (event, lift) = (sim.all(EnergyOutOfBand)[0].event, sim.place(sunk)[1] - 0.2);
    assert_eq!((event.body, sim.report().energy_faults), (sunk, 1));
    // m g h, over the base of 1 J.
    assert_near!(event.amount, 1.0 + 10.0 * lift, 0.01);
}

#[test]
fn monitor_reports_the_energy_that_eulers_method_loses() {
    // Semi-implicit Euler loses m g² dt² / 2 in each tick.
    let fall = |integrator, low| {
        let (mut sim, mut monitor) = (Sim::new(10.0, 10.0), EnergyMonitor::default());
        monitor.low = real(low);
        sim.set_energy_monitor(Some(&monitor)).unwrap();
        sim.add(ball().moving([2.0, 0.0, 0.0]).with(|def| def.flight.integrator = integrator));
        sim.ticks(1);
        sim.all(EnergyOutOfBand).pop()
    };
    assert_near!(fall(Integrator::SemiImplicitEuler, 0.9).unwrap().event.amount, 1.0 - 0.5 / 3.0);
    assert!(fall(Integrator::SemiImplicitEuler, 0.8).is_none() && fall(Integrator::Exact, 0.9999).is_none());
}

#[test]
fn clock_times_each_stage_and_changes_nothing() {
    static READINGS: AtomicU64 = AtomicU64::new(0);
    let [off, system, counting] =
        [Clock::Off, Clock::System, Clock::Custom(|| Duration::from_secs(READINGS.fetch_add(1, Ordering::Relaxed)))]
            .map(|clock| {
                let mut sim = Sim::ground();
                sim.set_clock(clock).unwrap();
                sim.add(cube().at([0.0, 0.7, 0.0]).turned([0.1, 0.2, 0.3]));
                sim.run(0.5);
                (sim.state_hash(), *sim.stage_times())
            });
    assert!(off.0 == system.0 && off.0 == counting.0);
    assert!(off.1.total().is_zero() && !system.1.total().is_zero());
    assert_eq!((counting.1.solver.as_secs(), counting.1.total().as_secs()), (1, 6));
}

#[test]
fn outlines_have_the_lengths_of_their_edges() {
    let (pi, half) = (std::f64::consts::PI, [1.0, 2.0, 3.0]);
    let pair = [0.0, 5.0].map(|x| Child::new(cuboid(half), Pose { position: vector([x, 0.0, 0.0]), ..Pose::IDENTITY }));
    let outlines = [
        (cuboid(half), 48.0),
        (Shape::hull(&corners(half).map(vector)).unwrap(), 48.0),
        (Shape::compound(&pair).unwrap(), 96.0),
        (sphere(1.0), 6.0 * pi),
        (Shape::cylinder(real(1.0), real(2.0)).unwrap(), 4.0 * pi + 16.0),
        (Shape::capsule(real(1.0), real(2.0)).unwrap(), 8.0 * pi + 16.0),
        (mesh(&[[0.0; 3], [3.0, 0.0, 0.0], [0.0, 4.0, 0.0]], &[[0, 1, 2]]), 12.0),
        (Shape::plane(), 42.0 * 20.0),
    ];
    for (shape, length) in outlines {
        let mut sim = Sim::space();
        sim.add(scenery(shape).at([1.0, 2.0, 3.0]).turned([0.3, 0.4, 0.5]));
        let mut options = DrawOptions::default();
        assert_near!(total_length(&lines(&sim, &options, LineKind::Static)), length, length * 0.004);
        options.static_shapes = false;
        assert!(lines(&sim, &options, LineKind::Static).is_empty());
    }
}

#[test]
fn drawing_shows_contacts_and_the_real_path_of_a_bounce() {
    let (mut sim, mut options) = (Sim::ground(), DrawOptions::default());
    sim.add(cube());
    sim.add(wall(Build::Mesh, 5.05));
    sim.run(1.0);
    sim.add(ball().at([4.0, 3.0, 0.0]).moving([90.0, 0.0, 0.0]).bouncing(1.0));
    sim.ticks(1);
    let path = lines(&sim, &options, LineKind::Sweep);
    assert_near!(total_length(&path), 1.5);
    assert_near!(path.iter().map(|line| to_f64(line.to.x)).fold(0.0, f64::max), 5.0);
    assert_near!(lines(&sim, &options, LineKind::Impact)[0].from.x, 5.05);
    assert_eq!([LineKind::Contact, LineKind::Resting].map(|kind| lines(&sim, &options, kind).len()), [4, 12]);

    options.within = Some(math::Aabb::around(vector([0.5, 0.0, 0.5]), vector([0.1; 3])));
    let kinds = [LineKind::Contact, LineKind::Resting, LineKind::Sweep];
    assert_eq!(kinds.map(|kind| lines(&sim, &options, kind).len()), [1, 3, 0]);
}

#[test]
fn drawing_joins_a_joints_anchors_to_each_other_and_to_their_bodies() {
    let mut sim = Sim::space();
    let [base, body] = [0.0, 6.0].map(|x| sim.add(cube().at([x, 0.0, 0.0])));
    let mut rod = JointDef::new(JointKind::Distance(Freedom::FREE), body, Some(base), vector([4.0, 0.0, 0.0]));
    rod.base_anchor = Some(vector([1.0, 0.0, 0.0]));
    sim.add_joint(&rod).unwrap();
    // Each frame's axes add 0.4 m.
    assert_near!(total_length(&lines(&sim, &DrawOptions::default(), LineKind::Joint)), 6.8);
}
