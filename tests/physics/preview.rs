//! A preview has the bits of the live throw, and says when it may not.

use super::support::*;

fn for_seconds(seconds: f64) -> PreviewOptions {
    PreviewOptions::new(real(seconds))
}

/// Makes the throw, and checks it against its preview for as long as that is certain.
#[track_caller]
fn assert_comes_true(sim: &mut Sim, throw: BodyDef, preview: &Preview, case: u64) {
    let body = sim.add(throw);
    sim.log.clear();
    let certain = preview.uncertain_from.map_or(usize::MAX, |time| (to_f64(time) / TICK + 1e-3) as usize);
    assert_eq!(preview.path[0], sim.view(body).pose());
    for (tick, pose) in preview.path.iter().enumerate().skip(1).take(certain) {
        sim.ticks(1);
        assert_eq!(*pose, sim.view(body).pose(), "case {case}, tick {tick}");
    }
    let own = sim.log.iter().map(|timed| timed.event).filter(|event| event.body == body);
    let mut live: Vec<Event> = own.filter(|event| preview.time_of(event) <= preview.end_time).collect();
    live.iter_mut().for_each(|event| event.body = BodyId::NONE);
    let foreseen: Vec<Event> = preview.events.iter().filter(|event| event.tick < sim.tick()).copied().collect();
    assert_eq!(foreseen, live, "case {case}");
}

/// A room with a turning paddle, a moving platform, a closed door, a sensor, and bodies that tumble outside it.
fn arena(random: &mut Random) -> (Sim, BodyId) {
    let mut sim = Sim::earth().set(|def| def.wind = vector([2.0, 0.0, -1.0]));
    sim.add(scenery(room([4.0, 2.0, 4.0])));
    sim.add(scenery(cuboid([1.5, 1.0, 0.05])).kinematic().at([2.0, -1.0, 2.0]).spinning([0.0, 4.0, 0.0]));
    sim.add(scenery(cuboid([1.5, 0.1, 1.5])).kinematic().at([-2.0, -1.5, -2.0]).moving([0.2, 0.1, 0.0]));
    sim.add(scenery(cuboid([0.05, 2.0, 1.5])).kinematic().at([-2.0, 0.0, 2.0]));
    sim.add(scenery(sphere(1.5)).sensing().at([1.0, -1.0, -1.0]));
    for x in [-2.0, 0.0, 2.0] {
        sim.add(random.projectile().ordinary().at([x, 3.0, 0.0]));
    }
    let player = sim.add(scenery(Shape::capsule(real(0.3), real(0.6)).unwrap()).kinematic().moving([0.0, 0.0, -0.3]));
    sim.ticks(random.below(20));
    (sim, player)
}

fn any_throw(random: &mut Random, thrower: BodyId) -> BodyDef {
    random.projectile().moving(random.triple(20.0)).with(|def| {
        (def.thrower, def.release_fraction) = (Some(thrower), real(random.between(-1.0, 0.99).max(0.0)));
        (def.projectile, def.cosmetic_spin) = (random.below(4) > 0, random.below(6) == 0);
        def.sticky = def.projectile && random.below(8) == 0;
        def.fuse = (random.below(3) == 0).then(|| real(random.between(0.5, 3.0)));
        if random.below(2) == 0 {
            (def.flight.quadratic_drag, def.flight.magnus) = (real(0.03), real(0.002));
        }
    })
}

#[test]
fn preview_equals_the_live_throw_bit_for_bit() {
    let (mut scratch, mut preview) = (PreviewScratch::default(), Preview::default());
    for seed in 0..80 {
        let mut random = Random::new(seed);
        let (mut sim, player) = arena(&mut random);
        let throw = any_throw(&mut random, player);
        sim.preview_into(&throw, &for_seconds(3.0), &mut scratch, &mut preview).unwrap();
        assert_eq!(preview.uncertain_from, None);
        assert_comes_true(&mut sim, throw, &preview, seed);
    }
}

#[test]
fn batches_and_threads_agree_with_single_previews() {
    let mut random = Random::new(1);
    let (sim, player) = arena(&mut random);
    let (world, options): (&World, _) = (&sim, for_seconds(1.0));
    let throws: Vec<BodyDef> = (0..12).map(|_| any_throw(&mut random, player)).collect();
    let singles: Vec<Preview> = throws.iter().map(|throw| world.preview(throw, &options).unwrap()).collect();
    let check = |share: usize| {
        let (mut previews, range) = (vec![Preview::default(); 9], 4 * share..4 * share + 4);
        world.preview_batch(&throws[range.clone()], &options, &mut PreviewScratch::default(), &mut previews).unwrap();
        assert_eq!(previews, singles[range]);
    };
    check(0);
    if cfg!(not(target_family = "wasm")) {
        std::thread::scope(|scope| {
            [1, 2].map(|share| scope.spawn(move || check(share))).map(|thread| thread.join().unwrap())
        });
    }
}

#[test]
fn preview_says_how_when_and_where_it_ended() {
    let sim = Sim::ground();
    let drop = ball().at([0.0, 5.0 + RADIUS, 0.0]).bouncing(0.5);
    let fused = |def: &BodyDef, seconds: f64| def.clone().with(|def| def.fuse = Some(real(seconds)));
    let sticky = drop.clone().with(|def| def.sticky = true);
    let mut two_bounces = for_seconds(9.0);
    (two_bounces.max_impacts, two_bounces.record_path) = (Some(2), false);
    let cases = [
        (drop.clone(), for_seconds(0.0), PreviewEnd::TimeUp, 0.0, 5.0),
        (drop.clone(), for_seconds(0.5), PreviewEnd::TimeUp, 0.5, 3.75),
        (drop.clone(), for_seconds(9.0), PreviewEnd::Rest, 3.5, 0.0),
        (drop.clone(), two_bounces, PreviewEnd::ImpactLimit, 2.0, 0.0),
        (fused(&drop, 1.5), for_seconds(9.0), PreviewEnd::Fuse, 1.5, 1.25),
        (fused(&drop, 7.0), for_seconds(9.0), PreviewEnd::Fuse, 7.0, 0.0),
        (fused(&drop, 10.0), for_seconds(9.0), PreviewEnd::Rest, 3.5, 0.0),
        (sticky.clone(), for_seconds(9.0), PreviewEnd::Stuck, 1.0, 0.0),
        (fused(&sticky, 4.0), for_seconds(9.0), PreviewEnd::Fuse, 4.0, 0.0),
    ];
    for (throw, options, end, time, height) in cases {
        let preview = sim.preview(&throw, &options).unwrap();
        assert_eq!((preview.end, preview.path.is_empty()), (end, !options.record_path));
        assert_near!(preview.end_time, time, if end == PreviewEnd::Rest { 3.0 * TICK } else { 1e-4 });
        assert_near!(preview.end_point, [0.0, height + RADIUS, 0.0], 1e-3);
    }
    let runaway = ball().at([to_f64(math::range::MAX_POSITION) - 50.0, 9.0, 0.0]).moving([900.0, 0.0, 0.0]);
    assert_eq!(sim.preview(&runaway, &for_seconds(1.0)).unwrap().end, PreviewEnd::OutOfRange);
}

#[test]
fn first_touch_of_a_dynamic_body_ends_the_certainty() {
    for wait in [0.0, 1.0] {
        let mut sim = Sim::ground();
        let target = sim.add(cube().at([4.0, 0.5, 0.0]).bouncing(1.0));
        sim.run(wait);
        let before = sim.state_hash();
        let throw = ball().at([0.0, 0.6, 0.0]).moving([20.0, 0.0, 0.0]).bouncing(0.5);
        let preview = sim.preview(&throw, &for_seconds(0.25)).unwrap();
        assert_eq!((sim.state_hash(), preview.events[0].other), (before, target));
        assert_near!(preview.uncertain_from.unwrap(), 3.45 / 20.0);
        assert_near!(preview.end_point.x, 3.45 - 10.0 * (0.25 - 3.45 / 20.0));
        assert_comes_true(&mut sim, throw, &preview, 0);

        let resting = sim.preview(&ball().at([4.0, 1.0 + RADIUS, 0.0]), &for_seconds(0.25)).unwrap();
        assert_near!(resting.uncertain_from.unwrap(), 0.0, 2.0 * TICK);
    }
}

#[test]
fn throw_passes_through_a_dynamic_thrower_and_stays_certain() {
    let mut sim = Sim::ground();
    let player = sim.add(cube());
    let throw = ball().at([0.0, 0.7, 0.0]).moving([6.0, 3.0, 0.0]).bouncing(0.5).with(|def| def.thrower = Some(player));
    let preview = sim.preview(&throw, &for_seconds(2.0)).unwrap();
    assert_eq!(preview.uncertain_from, None);
    assert_comes_true(&mut sim, throw, &preview, 0);
}

#[test]
fn batted_ball_meets_a_distant_sleeping_door_in_the_same_tick() {
    let mut sim = Sim::space();
    let door = sim.add(scenery(cuboid([0.05, 1.0, 1.0])).kinematic().at([1.5, 0.0, 0.0]));
    sim.ticks(3);
    sim.add(scenery(sphere(0.1)).kinematic().at([-0.3, 0.01, 0.0]).moving([60.0, 0.0, 0.0]));
    let throw = ball().bouncing(1.0);
    let preview = sim.preview(&throw, &for_seconds(0.1)).unwrap();
    assert_eq!((preview.events[1].other, preview.events[1].tick), (door, 3));
    assert_comes_true(&mut sim, throw, &preview, 0);
}

#[test]
fn scratch_remembers_nothing_of_another_level() {
    let (mut scratch, mut preview) = (PreviewScratch::default(), Preview::default());
    for (x, impacts) in [(50.0, 0), (0.3, 1)] {
        let mut sim = Sim::space();
        sim.add(wall(Build::Box, x));
        sim.preview_into(&ball().moving([3.0, 0.0, 0.0]).bouncing(1.0), &for_seconds(0.1), &mut scratch, &mut preview)
            .unwrap();
        assert_eq!(preview.events.len(), impacts);
    }
}
