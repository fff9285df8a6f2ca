//! What games do to physics, in either dimension. Each case ends finite, with bounded work and memory, or with a report.
//!
//! The ignored cases are the slow ones: `cargo test --release abuse -- --ignored`.

use super::counting::peak_and_kept_bytes;
use super::support::*;
use crate::api::math::{NUMBER_TYPE, range};

const MEBIBYTE: usize = 1 << 20;

/// A place or a size in the XY plane. In 3D, Z is `depth`.
fn parts(x: f64, y: f64, depth: f64) -> Parts {
    std::array::from_fn(|axis| [x, y, depth][axis])
}

fn at(x: f64, y: f64) -> Parts {
    parts(x, y, 0.0)
}

fn block(half: f64) -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([half; DIMENSIONS]))
}

fn pill(radius: f64) -> BodyDef {
    BodyDef::new(BodyType::Dynamic, Shape::capsule(real(radius), real(radius)).unwrap())
}

/// The sums of a world's reports.
#[derive(Debug, Default)]
struct Work {
    /// Events that tell of trouble: bodies forced apart, held back or stopped at the edge of the range.
    alarms: u64,
    overflows: u64,
}

/// Steps, and checks after each tick that all is finite and that the work kept within its stated bounds.
#[track_caller]
fn endure(world: &mut World, ticks: usize) -> Work {
    let mut work = Work::default();
    for _ in 0..ticks {
        if let Err(error) = world.step() {
            assert_eq!((error.kind(), NUMBER_TYPE), (carom::ErrorKind::Overflow, "fixed"));
            work.overflows += 1;
        }
        let (report, settings) = (world.report(), world.settings());
        assert!(report.impacts as usize <= settings.impact_budget as usize * world.moving_bodies().len());
        assert!(report.passes <= settings.solver.max_passes.max(settings.solver.max_joint_passes));
        work.alarms += u64::from(report.forced_apart + report.budgets_exhausted + report.out_of_range);
        for body in world.moving_bodies() {
            let size = body.position().size() + body.velocity().size() + body.angular_velocity().size();
            assert!(size.is_finite(), "tick {}: {:?}", world.tick(), body.state());
        }
    }
    work
}

fn top_speed(world: &World) -> f64 {
    world.moving_bodies().map(|body| body.velocity().size()).fold(0.0, f64::max)
}

fn overlap(world: &World) -> f64 {
    world.deepest_overlap().map_or(0.0, |deepest| to_f64(deepest.depth))
}

/// Every pair overlaps at first, so the memory goes with the square of the count.
fn crowd_one_point(count: usize, def: &BodyDef, numbers_for_a_pair: usize) {
    let mut sim = Sim::ground();
    let (peak, _) = peak_and_kept_bytes(|| {
        for _ in 0..count {
            sim.add(def.clone().at(at(0.0, 1.0)));
        }
        assert_eq!(endure(&mut sim, 120).overflows, 0);
        let (speed, contacts) = (top_speed(&sim), sim.report().contacts);
        assert!((contacts as usize) < 10 * count, "{contacts} contacts are left");
        assert!(speed < 20.0, "a body was flung at {speed} m/s");
        assert!(sim.moving_bodies().all(|body| to_f64(body.position().y) > 0.0), "a body went through the floor");
    });
    assert!(peak < MEBIBYTE + count * count / 2 * numbers_for_a_pair * size_of::<Real>(), "{peak} bytes");
}

/// In floats, a pair may take 2 kB, or 4 kB if they are projectiles.
fn crowd_one_point_with(bodies: usize, projectiles: usize) {
    crowd_one_point(bodies, &block(0.1), 500);
    crowd_one_point(projectiles, &pill(0.05).bouncing(0.5).with(|def| def.projectile = true), 1000);
}

#[test]
fn crowd_at_one_point_comes_apart_and_stays_above_the_floor() {
    crowd_one_point_with(60, 60);
    // Only a heap that is far too large for one impact presses hard on the floor, and only in 2D is that quick.
    if DIMENSIONS == 2 {
        crowd_one_point_with(60, 240);
    }
}

#[test]
#[ignore = "slow"]
fn thousand_bodies_at_one_point_come_apart() {
    crowd_one_point_with(1000, 240);
}

#[test]
fn body_crushed_by_a_kinematic_wall_is_reported_and_costs_little() {
    let bouncy = pill(0.25).bouncing(1.0).with(|def| def.projectile = true);
    for (victim, speed) in [(block(0.5), 1.0), (block(0.5), 30.0), (bouncy.clone(), 1.0), (bouncy, 30.0)] {
        let mut sim = Sim::ground();
        sim.add(scenery(cuboid(parts(1.0, 5.0, 5.0))).at(at(2.0, 0.0)));
        sim.add(scenery(cuboid(parts(1.0, 5.0, 5.0))).kinematic().at(at(-2.0, 0.0)).moving(at(speed, 0.0)));
        sim.add(victim.at(at(0.0, 0.5)));
        let mut alarms = 0;
        // The wall goes right through the other.
        while sim.now() * speed < 6.5 {
            let work = endure(&mut sim, 1);
            alarms += work.alarms + work.overflows;
            // These are the impacts that take every turn, and so thousands of times the usual work.
            assert!(sim.report().crowded_impacts <= 4, "tick {}: {:?}", sim.tick(), sim.report());
        }
        assert!(alarms > 0, "nothing was reported");
    }
}

#[test]
fn million_to_one_stack_holds_or_is_reported_and_gains_no_energy() {
    let mut sim = Sim::ground();
    sim.add(block(0.5).weighing(0.01).at(at(0.0, 0.5)));
    let heavy = sim.add(block(0.5).weighing(1e4).at(at(0.0, 1.5)));
    let (energy, mut alarms) = (sim.energy(), 0);
    for _ in 0..300 {
        let work = endure(&mut sim, 1);
        alarms += work.alarms;
        assert!(sim.energy() < 1.01 * energy && sim.place(heavy)[1] > 0.4 && work.overflows == 0);
    }
    assert!(sim.place(heavy)[1] > 1.45 || alarms > 0, "it sank with no report");
}

#[test]
fn million_to_one_blow_sends_the_light_body_off_at_twice_the_speed() {
    let mut sim = Sim::space();
    let ball = |mass: f64| pill(0.1).weighing(mass).bouncing(1.0).rubbing(0.0).with(|def| def.projectile = true);
    sim.add(ball(1e4).at(at(-1.0, 0.0)).moving(at(5.0, 0.0)));
    let light = sim.add(ball(0.01));
    endure(&mut sim, 30);
    assert_near!(sim.velocity(light), at(10.0, 0.0), 0.01);
}

#[test]
fn million_to_one_pendulum_gains_no_energy() {
    let mut sim = Sim::earth();
    let link = sim.add(pill(0.1).weighing(0.01).at(at(1.0, 0.0)));
    let bob = sim.add(pill(0.1).weighing(1e4).at(at(2.0, 0.0)));
    for (body, base, x) in [(link, None, 0.5), (bob, Some(link), 1.5)] {
        let mut def = JointDef::new(
            JointKind::Distance(Freedom::between(real(1.0), real(1.0))),
            body,
            base,
            vector(at(x + 0.5, 0.0)),
        );
        def.base_anchor = Some(vector(at(x - 0.5, 0.0)));
        sim.add_joint(&def).unwrap();
    }
    for _ in 0..30 {
        let work = endure(&mut sim, 10);
        assert!(work.overflows > 0 || sim.energy() < 0.01 * 1e4 * 10.0 * 2.0, "{} J", sim.energy());
    }
}

#[test]
fn joint_that_jerks_a_very_long_lever_holds_and_gains_no_energy() {
    let mut sim = Sim::space();
    let base = sim.add(block(0.1));
    let body = sim.add(block(0.1).at(at(1.0, -20.0)).moving(at(1.0, -22.0)));
    let rod = JointKind::Distance(Freedom::between(real(1.0), real(1.0)));
    let mut def = JointDef::new(rod, body, Some(base), vector(at(1.0, -20.0)));
    def.base_anchor = Some(vector(at(1.0, -19.0)));
    let rod = sim.add_joint(&def).unwrap();
    assert_gains_no_energy(&mut sim, 120, "the rod");
    assert_near!(sim.momentum(), at(1.0, -22.0), 0.01);
    assert_near!(sim.joint(rod).unwrap().freedoms()[0].0, 1.0, 0.01);
}

/// Nothing drives the world, so its energy may never pass what it has now.
#[track_caller]
fn assert_gains_no_energy(sim: &mut Sim, ticks: usize, case: &str) {
    let energy = sim.energy();
    for _ in 0..ticks {
        let work = endure(sim, 1);
        assert_eq!((work.alarms, work.overflows), (0, 0), "{case}");
        assert!(sim.energy() < 1.02 * energy, "{case}: {energy} J became {} in tick {}", sim.energy(), sim.tick());
    }
}

#[test]
fn thrashing_chains_gain_no_energy_with_levers_of_any_length() {
    let between = |least: f64, greatest: f64| Freedom::between(real(least), real(greatest));
    let kinds = [
        WELD,
        hinge(Freedom::FREE),
        hinge(between(-0.5, 0.5)),
        JointKind::Slider(between(-1.0, 1.0)),
        JointKind::Distance(between(0.0, 1.0)),
    ];
    let mut random = Random::new(5);
    for (kind, lever, links) in kinds.into_iter().flat_map(|kind| [(kind, 0.2, 4), (kind, 2.0, 4), (kind, 20.0, 2)]) {
        let (mut sim, mut base) = (Sim::space(), None);
        for link in 0..=links {
            let shape = cuboid(std::array::from_fn(|_| random.between(0.05, 0.15)));
            let def = BodyDef::new(BodyType::Dynamic, shape).weighing(random.between(0.2, 5.0));
            let def = def.moving(std::array::from_fn(|_| random.between(-20.0, 20.0))).with(|def| def.filter.mask = 0);
            let body = sim.add(def.at(at(0.0, lever * f64::from(link))));
            if base.is_some() {
                let anchor = at(0.0, lever * (f64::from(link) - random.between(0.0, 1.0)));
                sim.add_joint(&JointDef::new(kind, body, base, vector(anchor))).unwrap();
            }
            base = Some(body);
        }
        let (momentum, case) = (sim.momentum(), format!("{kind:?} on {lever} m"));
        assert_gains_no_energy(&mut sim, 120, &case);
        assert_near!(sim.momentum(), momentum, 0.5, "{case}");
    }
}

#[test]
fn bodies_that_spin_fast_on_the_floor_gain_no_energy() {
    for seed in 0..150 {
        let (mut sim, mut random) = (Sim::ground(), Random::new(seed));
        let def = random.projectile().ordinary().at(at(0.0, 0.3)).bouncing(random.between(0.0, 0.6));
        sim.add(def.with(|def| def.angular_velocity *= real(4.0)));
        let first = sim.energy();
        let mut least = first;
        for _ in 0..300 {
            sim.ticks(1);
            least = least.min(sim.energy());
            assert!(sim.energy() < least + 0.1 * first, "seed {seed}: {least} J became {}", sim.energy());
        }
    }
}

#[test]
fn rough_stick_that_skids_as_it_lands_takes_the_impulse_of_the_formula() {
    let (radius, half, friction, restitution) = (0.01, 0.5, 2.0, 0.5);
    let mut sim = Sim::space();
    sim.add(floor(Build::Box));
    // It leans forwards by 45°, so friction at its trailing end lifts that end more than the floor itself does.
    let reach = half * std::f64::consts::FRAC_1_SQRT_2;
    let stick = thrown(Shape::capsule(real(radius), real(half)).unwrap()).bouncing(restitution).rubbing(friction);
    let stick =
        sim.add(stick.leaning(std::f64::consts::FRAC_PI_4).at(at(0.0, reach + radius + 0.01)).moving(at(30.0, -1.0)));
    sim.ticks(1);

    // A thin rod, with the mass of its round ends at its tips.
    let (tube, ends) = (2.0 * half, 1.5 * radius);
    let inertia = (tube * half * half / 3.0 + ends * half * half) / (tube + ends);
    let push = (1.0 + restitution) / (1.0 + reach * (reach + friction * (reach + radius)) / inertia);
    assert_eq!((sim.impacts().len(), sim.report().crowded_impacts), (1, 0));
    assert_near!(sim.velocity(stick), at(30.0 - friction * push, push - 1.0), 0.01 * push);
}

#[test]
fn millimetre_and_kilometre_shapes_rest_on_each_other() {
    for (small, large) in [(block(0.001), 1000.0), (pill(0.001), 1000.0), (block(500.0), 1000.0)] {
        let mut sim = Sim::earth();
        sim.add(scenery(cuboid([large; DIMENSIONS])).at(at(0.0, -large)));
        let size = to_f64(small.shape.bounds(&Pose::IDENTITY).max[0]);
        let body = sim.add(small.at(at(3.0, 2.0 * size + 1.0)).with(|def| def.mass = real(0.01)));
        let work = endure(&mut sim, if size > 1.0 { 900 } else { 180 });
        assert_eq!(work.overflows, 0);
        assert!((0.0..2.0 * size + 0.001).contains(&sim.place(body)[1]), "{size}: {:?}", sim.place(body));
        assert!(overlap(&sim) < 0.006 && top_speed(&sim) < 0.05);
    }
}

#[test]
fn stack_and_bounce_hold_ten_kilometres_from_the_origin() {
    const FAR: f64 = 1e4;
    let mut sim = Sim::earth();
    sim.add(scenery(cuboid(parts(9.0, 0.5, 9.0))).at(parts(FAR, FAR - 0.5, FAR)));
    let stack = [0.5, 1.5, 2.5, 3.5, 4.5].map(|y| sim.add(block(0.5).at(parts(FAR, FAR + y, FAR))));
    sim.add(thrown(pill(0.1).shape).bouncing(0.5).at(parts(FAR + 3.0, FAR + 5.2, FAR)));
    sim.run(5.0);
    // A float has steps of 1 mm here.
    assert_near!(sim.impacts()[0].at, 1.0, 0.005);
    assert_near!(sim.place(stack[4]), parts(FAR, FAR + 4.5, FAR), 0.03);
    assert!(sim.view(stack[4]).is_asleep());
}

#[test]
fn endless_fall_is_stopped_at_the_edge_of_the_range_and_reported_once() {
    for def in [block(0.5), pill(0.1).with(|def| def.projectile = true)] {
        let mut sim = Sim::earth();
        let body = sim.add(def);
        let seconds = (2.0 * to_f64(range::MAX_POSITION) / 10.0).sqrt();
        let (peak, _) = peak_and_kept_bytes(|| sim.run(seconds + 5.0));
        let [stop] = sim.all(EventKind::OutOfRange)[..] else { panic!("{:?}", sim.log) };
        assert_near!(stop.at, seconds, 0.5);
        assert!(sim.view(body).is_asleep() && sim.report().awake_bodies == 0 && peak < MEBIBYTE);
    }
}

/// Bodies are thrown into a pit and taken out again. None may get out, and once the pit has filled, the world must stop
/// growing.
fn churn(minutes: usize) {
    const MOST_BODIES: usize = 30;
    let (mut sim, mut random) = (Sim::ground(), Random::new(11));
    for x in [-2.0, 2.0] {
        sim.add(scenery(cuboid(parts(0.5, 9.0, 9.0))).at(at(x, 0.0)));
    }
    // A body that has stuck is flung when its spinning carrier is removed, so the pit needs a lid too.
    sim.add(scenery(cuboid(parts(2.5, 0.5, 10.0))).at(at(0.0, 9.5)));
    for z in [-9.5, 9.5].into_iter().filter(|_| DIMENSIONS == 3) {
        sim.add(scenery(cuboid(parts(2.5, 9.0, 0.5))).at(parts(0.0, 0.0, z)));
    }
    let mut bodies = Vec::new();
    let mut play = |world: &mut World, seconds: usize| {
        for _ in 0..seconds * 4 {
            if bodies.len() == MOST_BODIES {
                world.remove_body(bodies.swap_remove(random.below(MOST_BODIES))).unwrap();
            }
            let def =
                random.projectile().at(at(random.between(-1.0, 1.0), 3.0)).moving(at(random.between(-9.0, 9.0), -5.0));
            let def = def.bouncing(random.between(0.0, 0.6)).with(|def| {
                (def.projectile, def.reports) = (random.below(2) == 0, Reports::ALL);
                (def.sticky, def.fuse) = (def.projectile && random.below(8) == 0, Some(real(2.0)));
            });
            let body = world.add_body(&def).unwrap();
            if let Some(&other) = bodies.last().filter(|_| random.below(8) == 0) {
                let rope = JointKind::Distance(Freedom::between(real(0.0), real(200.0)));
                world.add_joint(&JointDef::new(rope, body, Some(other), def.position)).unwrap();
            }
            bodies.push(body);
            assert_eq!(endure(world, 15).overflows, 0, "tick {}", world.tick());
            assert!(top_speed(world) < 100.0, "tick {}: {} m/s", world.tick(), top_speed(world));
            for body in world.moving_bodies().filter(|body| body.stuck_to().is_none()) {
                let (place, room) = (body.center_of_mass().parts(), parts(2.0, 9.5, 9.5));
                let is_inside = place[1] > -0.5 && place.iter().zip(room).all(|(part, room)| part.abs() < room);
                assert!(is_inside, "tick {}: a body is at {place:?}", world.tick());
            }
        }
    };
    let (_, filled) = peak_and_kept_bytes(|| play(&mut sim, 20));
    let (_, grown) = peak_and_kept_bytes(|| play(&mut sim, 60 * minutes - 20));
    assert!(grown < 2 * filled, "{filled} bytes grew by {grown}");
}

#[test]
fn minute_of_churn_keeps_its_memory() {
    churn(1);
}

#[test]
#[ignore = "slow"]
fn hour_of_churn_keeps_its_memory() {
    churn(60);
}
