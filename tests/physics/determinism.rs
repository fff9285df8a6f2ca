//! What must not change a single bit, and what happens at the ends of the number type's range.

use carom::{ErrorKind, Simd};

use super::float_mode;
use super::support::*;
use crate::api::math::{NUMBER_TYPE, range};

/// A joint, with its bodies given by their keys.
#[derive(Clone)]
struct Link {
    kind: JointKind,
    body: u64,
    base: Option<u64>,
    anchor: Vec3,
}

/// Bodies and joints that can be made in any order. A joint has the key of its body.
#[derive(Clone, Default)]
struct Plan {
    bodies: Vec<BodyDef>,
    links: Vec<Link>,
}

impl Plan {
    /// The keys are spread out, so that those of another plan can fall between them.
    fn add(&mut self, def: BodyDef) -> u64 {
        let key = 1000 * (self.bodies.len() as u64 + 1);
        self.bodies.push(def.with(|def| (def.key, def.reports) = (Some(key), Reports::ALL)));
        key
    }

    fn build(&self, world: &mut World) {
        for def in &self.bodies {
            world.add_body(def).unwrap();
        }
        for link in &self.links {
            let find = |key| world.find_body(key).unwrap();
            let mut def = JointDef::new(link.kind, find(link.body), link.base.map(find), link.anchor);
            def.key = Some(link.body);
            def.break_force = Some(real(400.0));
            world.add_joint(&def).unwrap();
        }
    }

    fn shuffled(&self, random: &mut Random) -> Self {
        let mut plan = self.clone();
        shuffle(&mut plan.bodies, random);
        shuffle(&mut plan.links, random);
        plan
    }

    /// The same, `x` metres along, with `offset` added to every key.
    fn moved(mut self, x: f64, offset: u64) -> Self {
        for def in &mut self.bodies {
            (def.key, def.position) = (def.key.map(|key| key + offset), def.position + vector([x, 0.0, 0.0]));
        }
        for link in &mut self.links {
            (link.body, link.base) = (link.body + offset, link.base.map(|key| key + offset));
            link.anchor += vector([x, 0.0, 0.0]);
        }
        self
    }
}

fn shuffle<T>(items: &mut [T], random: &mut Random) {
    for last in (1..items.len()).rev() {
        items.swap(last, random.below(last + 1));
    }
}

/// A busy yard. Much of it is symmetric, so that events tie and only keys can order them.
fn yard(seed: u64) -> Plan {
    let (mut plan, mut random) = (Plan::default(), Random::new(seed));
    plan.add(scenery(room([8.0, 4.0, 8.0])).at([0.0, 4.0, 0.0]));
    for x in [-1.0, 1.0] {
        plan.add(scenery(cuboid([1.0, 0.1, 2.0])).at([x, 0.1, 0.0]));
        plan.add(scenery(cuboid([1.5, 1.0, 1.0])).at([x, 1.0, 1.5]).sensing());
        plan.add(ball().at([3.0 * x, 3.0, -5.0]).moving([-9.0 * x, 0.0, 0.0]).bouncing(0.8));
        plan.add(ball().at([5.0 * x, 0.9, 0.0]).moving([-30.0 * x, 0.0, 0.0]).with(|def| def.sticky = true));
        plan.add(ball().at([x, 2.0, 4.0]).with(|def| def.fuse = Some(real(0.4))));
        plan.add(cube().at([6.0 * x, 0.5, 6.0]));
        plan.add(cube().at([6.0 * x, 1.5, 6.0]));
        plan.add(ball().at([6.0 * x, 7.5, 6.0]).bouncing(0.5));
    }
    plan.add(ball().at([0.0, 3.0, -5.0]).bouncing(0.8));
    plan.add(cube().at([0.0, 0.7, -1.6]).moving([0.0, 0.0, 0.5]).kinematic());
    for (level, count) in [(0.0, 3), (1.0, 2), (2.0, 1)] {
        for i in 0..count {
            plan.add(cube().at([f64::from(i) - 1.0 + level / 2.0, 0.7 + level, 0.0]));
        }
    }
    for i in 0..24 {
        let position = [f64::from(i % 4) * 0.6 - 1.0, 3.6 + f64::from(i / 12) * 0.6, f64::from(i / 4 % 3) * 0.6 - 0.6];
        let mut def = random.projectile().at(position).moving(random.triple(3.0));
        def.projectile = i % 2 == 0;
        if i % 8 == 1 {
            def.shape = compound(&[child(sphere(0.1), [0.1, 0.0, 0.0]), child(cuboid([0.1; 3]), [-0.1, 0.0, 0.0])]);
        }
        plan.add(def);
    }
    let mut base = None;
    let limited = Freedom::between(real(-0.2), real(0.2));
    let kinds = [JointKind::Ball, JointKind::Hinge(limited), JointKind::Slider(limited), JointKind::Fixed];
    for (i, kind) in (0..8).map(f64::from).zip(kinds.into_iter().cycle()) {
        let body = plan.add(thrown(cuboid([0.2, 0.1, 0.1])).ordinary().at([i / 2.0 - 3.75, 3.0, 1.6]));
        plan.links.push(Link { kind, body, base, anchor: vector([i / 2.0 - 4.0, 3.0, 1.6]) });
        base = Some(body);
    }
    plan
}

/// An event without its handles, which belong to one world.
fn portable(mut event: Event) -> Event {
    (event.body, event.other, event.joint) = (BodyId::NONE, BodyId::NONE, JointId::NONE);
    event
}

/// The hash and the events of each tick.
type Trace = Vec<(u64, Vec<Event>)>;

fn trace(world: &mut World, ticks: usize) -> Trace {
    let tick = |_| {
        world.step().unwrap();
        (world.state_hash(), world.events().iter().copied().map(portable).collect())
    };
    (0..ticks).map(tick).collect()
}

#[track_caller]
fn assert_same(found: &Trace, expected: &Trace, context: &str) {
    for (tick, (found, expected)) in found.iter().zip(expected).enumerate() {
        for (found, expected) in found.1.iter().zip(&expected.1) {
            assert_eq!(found, expected, "{context}: an event of tick {tick}");
        }
        assert_eq!((found.0, found.1.len()), (expected.0, expected.1.len()), "{context}: tick {tick}");
    }
}

/// Leaves free slots for bodies and joints, in a random order.
fn scramble_slots(world: &mut World, random: &mut Random) {
    let mut bodies: Vec<BodyId> = (0..90).map(|_| world.add_body(&cube().at([0.0, 500.0, 0.0])).unwrap()).collect();
    let pin = |&body| world.add_joint(&JointDef::new(JointKind::Ball, body, None, Vec3::ZERO)).unwrap();
    let mut joints: Vec<JointId> = bodies[..12].iter().map(pin).collect();
    shuffle(&mut joints, random);
    shuffle(&mut bodies, random);
    joints.into_iter().for_each(|joint| world.remove_joint(joint).unwrap());
    bodies.into_iter().for_each(|body| world.remove_body(body).unwrap());
}

#[test]
fn the_order_of_creation_changes_nothing() {
    for seed in 0..3 {
        // Latecomers land in a world that is already busy.
        let mut late = yard(seed + 100).moved(0.0, 1);
        late.bodies.retain(|def| def.position.y > real(3.5) && def.body_type == BodyType::Dynamic);
        late.links.clear();
        let play = |order: u64| {
            let (mut sim, mut random) = (Sim::earth(), Random::new(order));
            let mut stage = |plan: &Plan| {
                if order == 0 {
                    plan.build(&mut sim);
                } else {
                    scramble_slots(&mut sim, &mut random);
                    plan.shuffled(&mut random).build(&mut sim);
                }
                trace(&mut sim, 75)
            };
            [stage(&yard(seed)), stage(&late)].concat()
        };
        let expected = play(0);
        for order in 1..3 {
            assert_same(&play(order + 10 * seed), &expected, &format!("seed {seed}, order {order}"));
        }
    }
}

#[test]
fn every_simd_width_gives_the_same_bits() {
    let play = |simd| {
        let mut sim = Sim::earth();
        sim.set_simd(simd).unwrap();
        yard(7).build(&mut sim);
        trace(&mut sim, 90)
    };
    let expected = play(Simd::Scalar);
    for simd in Simd::ALL.into_iter().filter(|&simd| simd != Simd::Scalar && simd.is_available()) {
        assert_same(&play(simd), &expected, simd.name());
    }
}

#[test]
fn the_hosts_float_mode_changes_nothing() {
    // The input is made first, since this test's own arithmetic would feel the mode.
    let (plan, def, mut random) = (yard(8), *Sim::earth().settings(), Random::new(8));
    let (points, push) = ([0; 12].map(|_| vector(random.triple(0.3))), vector([0.7, 0.3, 1e-39]));
    let scale = vector([1.1, 0.7, 1.3]);
    let (throw, options) = (ball().at([0.1, 6.0, 0.3]).bouncing(0.7), PreviewOptions::new(real(1.5)));
    let play = || {
        let mut world = World::new(&def).unwrap();
        plan.build(&mut world);
        let hull = Shape::hull(&points).unwrap().scaled(scale).unwrap();
        let body = world.add_body(&throw.clone().with(|def| def.shape = hull)).unwrap();
        world.apply_impulse_at(body, push, throw.position).unwrap();
        let trace = trace(&mut world, 60);
        let hit =
            world.cast_ray(&Ray::new(throw.position, push, options.duration * real(16.0)), &QueryFilter::default());
        let end = world.preview(&throw, &options).unwrap().end_point;
        (trace, (hit.unwrap().unwrap().point, end, world.body(body).unwrap().position()))
    };
    let (expected, found) = (play(), float_mode::unusual(play));
    assert_same(&found.0, &expected.0, "flush-to-zero");
    assert_eq!(found.1, expected.1);
}

/// Checks that the bodies of `plan` have the same bits and events on every tick, with `others` and without.
fn assert_unrelated(plan: &Plan, others: &Plan, solver: SolverSettings, ticks: usize) -> Sim {
    let [mut alone, mut crowded] = [(); 2].map(|()| Sim::earth().set(|def| def.solver = solver));
    plan.build(&mut alone);
    others.build(&mut crowded);
    plan.build(&mut crowded);
    for tick in 0..ticks {
        alone.ticks(1);
        crowded.ticks(1);
        for body in alone.moving_bodies() {
            let state = |body: BodyView<'_>| (body.pose(), body.velocity(), body.angular_velocity(), body.is_asleep());
            let twin = crowded.view(crowded.find_body(body.key()).unwrap());
            assert_eq!(state(twin), state(body), "body {} in tick {tick}", twin.key());
        }
        let [found, expected] = [&crowded, &alone].map(|sim| {
            let own = sim.events().iter().filter(|event| alone.find_body(event.key).is_some());
            own.copied().map(portable).collect::<Vec<_>>()
        });
        assert_eq!(found, expected, "tick {tick}");
    }
    crowded
}

#[test]
fn a_distant_pile_does_not_change_a_box_that_tumbles_onto_two_others() {
    let mut plan = Plan::default();
    plan.add(scenery(cuboid([200.0, 0.5, 200.0])).at([0.0, -0.5, 0.0]));
    plan.add(scenery(cuboid([3.0, 0.1, 2.0])).at([-3.0, 2.8, 0.0]).turned([0.0, 0.0, -0.7]));
    let tumbler = plan.add(cube().at([-2.5, 3.5, 0.1]).turned([0.2, 0.1, 0.3]).moving([3.0, -2.0, 0.0]).rubbing(1.0));
    let targets = [0.3, 1.3].map(|x| plan.add(cube().at([x, 0.5, 0.0])));

    // They share the floor. The first hundred stand apart, and fall asleep.
    let (mut others, mut random) = (Plan::default(), Random::new(1));
    for i in 0..500 {
        let (x, z, level) = (100.0 + f64::from(i % 10) * 0.6, f64::from(i / 10 % 10) * 0.6, f64::from(i / 100));
        let small = BodyDef::new(BodyType::Dynamic, cuboid([0.2; 3]));
        let def = match i {
            0..100 => small.at([x, 0.2, z - 20.0]),
            _ if i % 10 == 0 => random.projectile().at([x, level * 0.7, z]),
            _ => small.at([x, level * 0.7, z]).turned(random.triple(0.2)),
        };
        others.bodies.push(def.with(|def| def.key = Some(11 * i as u64 + 1).filter(|key| key % 1000 != 0)));
    }
    let crowded = assert_unrelated(&plan, &others, SolverSettings::DESKTOP, 90);
    let is_hit =
        |event: &Event| [(event.key, event.other_key), (event.other_key, event.key)].contains(&(tumbler, targets[0]));
    assert!(crowded.log.iter().any(|timed| is_hit(&timed.event)));
    assert!(crowded.moving_bodies().any(|body| body.is_asleep()));
}

#[test]
fn a_distant_yard_does_not_change_another() {
    let mut thrifty = SolverSettings::MOBILE;
    (thrifty.adaptive, thrifty.stack_pass) = (true, true);
    for (seed, solver) in (0..).zip([SolverSettings::DESKTOP, thrifty]) {
        let mut others = yard(seed + 50).moved(100.0, 1);
        // A heavy load raises the passes of its own island alone.
        others.bodies.push(cube().at([94.0, 2.5, 6.0]).weighing(500.0));
        assert_unrelated(&yard(seed), &others, solver, 120);
    }
}

#[test]
fn input_is_accepted_up_to_the_range_and_refused_beyond() {
    type Maker = fn(&mut World, Real) -> carom::Result<()>;
    fn add(world: &mut World, edit: impl FnOnce(&mut BodyDef)) -> carom::Result<()> {
        world.add_body(&ball().with(edit)).map(drop)
    }
    let limits: [(&str, Real, f64, Maker); 8] = [
        ("radius", range::MIN_SIZE, 0.99, |_, value| Shape::sphere(value).map(drop)),
        ("radius", range::MAX_SIZE, 1.01, |_, value| Shape::sphere(value).map(drop)),
        ("position", range::MAX_POSITION, 1.01, |world, value| add(world, |def| def.position.x = -value)),
        ("mass", range::MIN_MASS, 0.99, |world, value| add(world, |def| def.mass = value)),
        ("mass", range::MAX_MASS, 1.01, |world, value| add(world, |def| def.mass = value)),
        ("velocity", range::MAX_SPEED, 1.01, |world, value| add(world, |def| def.velocity.y = value)),
        ("angular_velocity", range::MAX_SPIN, 1.01, |world, value| add(world, |def| def.angular_velocity.z = value)),
        ("gravity", range::MAX_ACCELERATION, 1.01, |world, value| {
            let mut def = *world.settings();
            def.gravity.y = -value;
            world.set_settings(&def)
        }),
    ];
    for (field, limit, beyond, make) in limits {
        let mut sim = Sim::space();
        make(&mut sim, limit).unwrap();
        sim.ticks(1);
        let error = make(&mut sim, limit * real(beyond)).unwrap_err();
        assert_eq!((error.kind(), error.field()), (ErrorKind::InvalidArgument, field));
    }
}

#[test]
fn overflow_is_reported_by_the_step_that_had_it() {
    // The tip of the blade moves at 100 km/s, so it gives the ball some 10¹⁰ N s, which is more than Q32.32 holds.
    let mut sim = Sim::space();
    sim.add(cube().at([0.0, 500.0, 0.0]).moving([1.0, 0.0, 0.0]));
    sim.ticks(1);
    let blade = sim.add(scenery(cuboid([110.0, 1.0, 1.0])).kinematic().spinning([0.0, 0.0, 1000.0]));
    let ball = sim.add(thrown(sphere(1.0)).at([100.0, 3.0, 0.0]).weighing(1e5));
    let outcome = sim.step();
    if NUMBER_TYPE == "fixed" {
        let error = outcome.unwrap_err();
        assert!(error.kind() == ErrorKind::Overflow && error.to_string().contains("tick 1"), "{error}");
    } else {
        outcome.unwrap();
    }
    [blade, ball].into_iter().for_each(|body| sim.remove_body(body).unwrap());
    sim.ticks(1);
    assert_eq!(sim.tick(), 3);
}

#[test]
fn bodies_that_leave_the_range_together_are_reported_in_key_order() {
    let edge = to_f64(crate::api::math::range::MAX_POSITION) - 1.0;
    let mut sim = Sim::space();
    for key in [2, 3, 1] {
        sim.add(ball().at([edge, key as f64, 0.0]).moving([600.0, 0.0, 0.0]).with(|def| def.key = Some(key)));
    }
    sim.ticks(1);
    assert_eq!(sim.all(EventKind::OutOfRange).iter().map(|timed| timed.event.key).collect::<Vec<_>>(), [1, 2, 3]);
}
