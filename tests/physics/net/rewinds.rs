//! Random calls, with rewinds at random: every replayed tick must be as it first was.

use super::chaos::{Chaos, Seen, seeds};
use super::support::*;

const TICKS: u64 = 200;

/// Plays a run once, and keeps what `save` gives before each tick.
fn first_run<T>(chaos: &Chaos, mut save: impl FnMut(&World) -> T) -> (World, Vec<(T, Seen)>) {
    let mut world = chaos.level();
    let ticks = (0..TICKS).map(|_| (save(&world), chaos.step(&mut world))).collect();
    (world, ticks)
}

fn assert_replays<T>(chaos: &Chaos, world: &mut World, ticks: &[(T, Seen)], count: usize, seed: u64) {
    let from = world.tick();
    for (_, seen) in ticks[from as usize..].iter().take(count) {
        assert_eq!(&chaos.step(world), seen, "seed {seed}, from tick {from}, at tick {}", world.tick());
    }
}

#[test]
fn rewinds_in_memory_repeat_every_hash_event_query_and_handle() {
    for seed in seeds(0..4) {
        let (chaos, mut random) = (Chaos::new(seed), Random::new(seed));
        let handles = |world: &World| {
            world.moving_bodies().chain(world.static_bodies()).map(|body| body.id()).collect::<Vec<_>>()
        };
        let (mut world, ticks) = first_run(&chaos, |world| (world.snapshot(), handles(world)));
        for _ in 0..20 {
            world.restore(&ticks[random.below(ticks.len())].0.0);
            assert!(world.events().is_empty());
            assert_replays(&chaos, &mut world, &ticks, 1 + random.below(20), seed);
            assert!(ticks.get(world.tick() as usize).is_none_or(|((_, then), _)| *then == handles(&world)));
        }
    }
}

#[test]
fn a_ring_repeats_them_too() {
    for seed in seeds(4..6) {
        let (chaos, mut random) = (Chaos::new(seed), Random::new(seed));
        let (_, ticks) = first_run(&chaos, |_| ());
        let (mut world, mut ring) = (chaos.level(), SnapshotRing::new(8).unwrap());
        while world.tick() < TICKS {
            ring.save(&world);
            assert_replays(&chaos, &mut world, &ticks, 1, seed);
            if random.below(8) == 0 {
                let (oldest, newest) = ring.span().unwrap();
                ring.restore(oldest + random.bits() % (newest - oldest + 1), &mut world).unwrap();
            }
        }
    }
}

#[test]
fn portable_snapshots_repeat_them_in_a_fresh_world_or_a_used_one() {
    for seed in seeds(6..10) {
        let (chaos, mut random) = (Chaos::new(seed), Random::new(seed));
        let (mut used, ticks) = first_run(&chaos, World::save_portable);
        for round in 0..20 {
            let (mut fresh, bytes) = (chaos.level(), &ticks[random.below(ticks.len())].0);
            let world = if round % 2 == 0 { &mut fresh } else { &mut used };
            world.restore_portable(bytes).unwrap();
            assert_eq!(diff(bytes, &world.save_portable()), Ok(None), "seed {seed}, round {round}");
            assert!(world.save_portable() == *bytes, "seed {seed}, round {round}");
            assert_replays(&chaos, world, &ticks, 1 + random.below(30), seed);
        }
    }
}

#[test]
fn a_portable_snapshot_between_calls_keeps_what_they_left_for_the_step() {
    for seed in seeds(10..13) {
        let chaos = Chaos::new(seed);
        let (mut world, mut copy) = (chaos.level(), chaos.level());
        for _ in 0..TICKS {
            chaos.play(&mut world);
            copy.restore_portable(&world.save_portable()).unwrap();
            world.step().unwrap();
            copy.step().unwrap();
            assert_eq!(Seen::of(&copy), Seen::of(&world), "seed {seed}, tick {}", world.tick());
        }
    }
}

#[test]
fn commands_and_clones_give_the_same_ticks() {
    for seed in seeds(13..16) {
        let chaos = Chaos::new(seed);
        let (mut leader, mut follower) = (chaos.level(), chaos.level());
        leader.capture_commands(true);
        for tick in 0..TICKS {
            chaos.play(&mut leader);
            follower.apply_commands(&leader.take_commands().unwrap()).unwrap();
            if tick % 7 == 0 {
                follower = follower.clone();
            }
            leader.step().unwrap();
            follower.step().unwrap();
            assert_eq!(Seen::of(&follower), Seen::of(&leader), "seed {seed}, tick {tick}");
        }
        assert!(follower.save_portable() == leader.save_portable());
    }
}

#[test]
fn the_random_calls_reach_every_kind_of_state() {
    let runs = (0..4).flat_map(|seed| first_run(&Chaos::new(seed), |_| ()).1);
    let kinds: Vec<EventKind> = runs.flat_map(|(_, seen)| seen.events).map(|event| event.kind).collect();
    use EventKind::*;
    for kind in [Impact, Stick, Fuse, SensorEnter, SensorExit, ContactBegin, ContactEnd, Sleep, Wake, JointBroken] {
        assert!(kinds.contains(&kind), "{kind:?}");
    }
}
