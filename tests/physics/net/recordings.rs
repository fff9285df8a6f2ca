//! Recordings replay to their own hashes, and a diff names what differs first.

use super::chaos::{Chaos, Seen, seeds};
use super::support::*;

#[test]
fn a_recording_of_random_calls_and_rollbacks_replays_in_an_empty_world() {
    for seed in seeds(20..22) {
        let (chaos, mut random) = (Chaos::new(seed), Random::new(seed));
        let mut world = chaos.level();
        (0..15).for_each(|_| drop(chaos.step(&mut world)));
        let (mut saved, mut steps) = (vec![(world.snapshot(), world.save_portable())], Vec::new());
        world.start_recording();
        for _ in 0..150 {
            steps.push(chaos.step(&mut world));
            saved.push((world.snapshot(), world.save_portable()));
            let (snapshot, bytes) = &saved[saved.len().saturating_sub(1 + random.below(12))];
            match random.below(30) {
                0 | 1 => world.restore(snapshot),
                2 => drop(world.restore_portable(bytes).unwrap()),
                _ => {}
            }
        }
        let (mut player, mut replay) = (Player::new(&world.recording().unwrap()).unwrap(), Sim::space());
        let mut standing = Vec::new();
        for seen in &steps {
            let played = player.step(&mut replay).unwrap().unwrap();
            assert_eq!((&Seen::of(&replay), played.recorded_hash), (seen, seen.hash), "seed {seed}");
            standing.extend((!played.is_undone).then_some(played.tick));
        }
        assert!(player.step(&mut replay).unwrap().is_none() && standing.is_sorted_by(|a, b| a < b));
        assert!(standing.len() < steps.len() && player.verify().unwrap().matches());
    }
}

type Call = fn(&mut Sim, BodyId);

/// Two cubes and a ball for 40 ticks, with a call before tick 20.
fn recorded(call: Call) -> (Vec<u8>, Vec<u8>) {
    let mut sim = Sim::ground();
    sim.start_recording();
    let bodies = [cube(), cube().at([0.0, 1.5, 0.0]), ball().at([3.0, 9.0, 0.0])];
    let last = bodies.into_iter().zip(1..).map(|(def, key)| sim.add(def.with(|def| def.key = Some(key)))).last();
    sim.ticks(20);
    call(&mut sim, last.unwrap());
    sim.ticks(20);
    (sim.recording().unwrap(), sim.save_portable())
}

#[test]
fn a_diff_names_the_first_tick_body_and_field() {
    let (recording, snapshot) = recorded(|_, _| ());
    let found =
        |first: &[u8], second: &[u8]| diff(first, second).unwrap().map(|found| (found.tick, found.body, found.field));
    let calls: [(Call, &str); 5] = [
        (|sim, body| sim.apply_impulse(body, vector([0.0, 0.0, 0.01])).unwrap(), "center.z"),
        (|sim, body| sim.set_surface(body, &Surface::new(real(0.0), real(0.3))).unwrap(), "surface.friction"),
        (|sim, body| sim.set_shape(body, &box_hull([0.05; 3])).unwrap(), "shape"),
        (|sim, body| sim.set_fuse(body, Some(real(5.0))).unwrap(), "fuse"),
        (|sim, body| sim.remove_body(body).unwrap(), "the body"),
    ];
    for (call, field) in calls {
        let (other_recording, other_snapshot) = recorded(call);
        assert_eq!(found(&recording, &other_recording), Some((21, Some(3), field.to_owned())));
        assert_eq!(found(&snapshot, &other_snapshot), Some((40, Some(3), field.to_owned())));
        assert_eq!(found(&snapshot, &other_recording), Some((40, Some(3), field.to_owned())));
        assert_eq!(found(&other_recording, &other_snapshot), None);
    }
    let (undone, _) = recorded(|sim, body| {
        let saved = sim.snapshot();
        sim.remove_body(body).unwrap();
        sim.ticks(5);
        sim.restore(&saved);
        sim.set_user_data(body, 99).unwrap();
    });
    assert_eq!(found(&recording, &undone), None);
}

#[test]
fn a_hash_that_does_not_replay_is_found() {
    let (sound, _) = recorded(|_, _| ());
    // The last step's hash ends the content.
    let mut bytes = sound[..sound.len() - 8].to_vec();
    *bytes.last_mut().unwrap() ^= 1;
    bytes.extend(xxhash_rust::xxh3::xxh3_64(&bytes).to_le_bytes());
    let replayed = Player::new(&bytes).unwrap().verify().unwrap();
    assert_eq!((replayed.matches(), replayed.last.unwrap().tick), (false, 40));
    assert_eq!(
        diff(&sound, &bytes).unwrap().map(|found| (found.tick, found.field)),
        Some((40, "recorded hash".to_owned()))
    );
}
