//! Data that is damaged, foreign or hostile is refused by name, and changes nothing.

use carom::{ErrorKind, Format, Origin};
use xxhash_rust::xxh3::xxh3_64;

use super::chaos::{Chaos, FIRST_LEVEL_KEY, seeds};
use super::support::*;

/// A busy world, and data of each format from it.
fn samples(seed: u64) -> (Chaos, World, [Vec<u8>; 5]) {
    let chaos = Chaos::new(seed);
    let mut world = chaos.level();
    (0..30).for_each(|_| drop(chaos.step(&mut world)));
    world.start_recording();
    (0..5).for_each(|_| drop(chaos.step(&mut world)));
    let (bodies, states): (Vec<_>, Vec<_>) = world.moving_bodies().map(|body| (body.id(), body.state())).unzip();
    let packet = PacketWriter::new(Precision::Quantised(Tolerances::FINE)).unwrap().write(9, &states).unwrap().to_vec();
    let mut ahead = world.clone();
    ahead.capture_commands(true);
    ahead.add_body(&ball().at([0.0, 2.0, 0.0])).unwrap();
    ahead.wake(bodies[0]).unwrap();
    chaos.play(&mut ahead);
    let commands = ahead.take_commands().unwrap();
    let all =
        [world.save_portable(), world.save_bodies(&bodies).unwrap(), commands, packet, world.recording().unwrap()];
    world.stop_recording();
    (chaos, world, all)
}

/// Gives data to what reads the sample with this number.
fn feed(world: &mut World, sample: usize, bytes: &[u8]) -> carom::Result<()> {
    match sample {
        0 => world.restore_portable(bytes).map(drop),
        1 => world.restore_bodies(bytes).map(drop),
        2 => world.apply_commands(bytes).map(drop),
        3 => PacketReader::default().read(bytes).map(drop),
        _ => Player::new(bytes)?.verify().map(drop),
    }
}

/// Edits data, and mends its checksum.
fn forged(bytes: &[u8], edit: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut forged = bytes[..bytes.len() - 8].to_vec();
    edit(&mut forged);
    forged.extend(xxh3_64(&forged).to_le_bytes());
    forged
}

/// Where the number type is. The dimensions and the simulation version follow.
fn number_type_at(bytes: &[u8]) -> usize {
    6 + bytes[5..].iter().take_while(|&&byte| byte >= 0x80).count()
}

#[test]
fn each_fault_is_named_and_the_world_is_untouched() {
    let (_, mut world, samples) = samples(1);
    let before = world.save_portable();
    for (sample, bytes) in samples.iter().enumerate() {
        let mut flipped = bytes.clone();
        flipped[bytes.len() / 2] ^= 4;
        let faults = [
            (Vec::new(), ErrorKind::Corrupt, "truncated"),
            (bytes[..5].to_vec(), ErrorKind::Corrupt, "truncated"),
            (bytes[..bytes.len() - 1].to_vec(), ErrorKind::Corrupt, "truncated"),
            ([bytes, &[0][..]].concat(), ErrorKind::Corrupt, "follow its end"),
            (flipped, ErrorKind::Corrupt, "checksum"),
            (b"{ \"bodies\": [] }".to_vec(), ErrorKind::Corrupt, "not a Carom"),
            (forged(bytes, |bytes| bytes[4] = 100), ErrorKind::NewerFormat, "newer format"),
            (forged(bytes, |bytes| bytes[number_type_at(bytes)] ^= 1), ErrorKind::Mismatch, "wrong number type"),
            (samples[(sample + 1) % 5].clone(), ErrorKind::Mismatch, "not a"),
        ];
        for (bytes, kind, words) in faults {
            let error = feed(&mut world, sample, &bytes).unwrap_err();
            assert!(error.kind() == kind && error.to_string().contains(words), "sample {sample}: {error}");
        }
    }
    assert!(world.save_portable() == before);
}

#[test]
fn another_level_and_a_lacking_shape_are_named() {
    let (chaos, _, [snapshot, ..]) = samples(1);
    let mut moved = chaos.level();
    moved.set_pose(moved.find_body(FIRST_LEVEL_KEY).unwrap(), &Pose::IDENTITY).unwrap();
    moved.mark_level();
    let before = moved.save_portable();
    let error = moved.restore_portable(&snapshot).unwrap_err();
    assert!(error.kind() == ErrorKind::Mismatch && error.to_string().contains("another level"), "{error}");
    assert!(moved.save_portable() == before);

    let (mut server, mut client, hull) = (Sim::ground(), Sim::ground(), box_hull([0.1; 3]));
    server.add(thrown(hull.clone()));
    let error = client.restore_portable(&server.save_portable()).unwrap_err();
    assert!(error.to_string().contains(&format!("{:016x}", hull.content_hash())), "{error}");
    client.offer_shape(&box_hull([0.1; 3]));
    client.restore_portable(&server.save_portable()).unwrap();
    assert_eq!(client.state_hash(), server.state_hash());
}

#[test]
fn a_refused_command_undoes_those_before_it() {
    let (mut server, mut client) = (Sim::ground(), Sim::ground());
    let unknown = server.add(cube().with(|def| def.key = Some(5)));
    server.capture_commands(true);
    server.add(ball());
    server.wake(unknown).unwrap();
    let before = client.save_portable();
    let error = client.apply_commands(&server.take_commands().unwrap()).unwrap_err();
    assert_eq!(error.to_string(), "commands[1].key is 5, which no body has");
    assert!(client.save_portable() == before);
}

#[test]
fn data_from_another_simulation_version_opens_and_says_so() {
    let mut sim = Sim::ground();
    let top = [0.5, 1.5].map(|height| sim.add(cube().at([0.0, height, 0.0])))[1];
    sim.ticks(10);
    let (current, hash) = (sim.save_portable(), sim.state_hash());
    assert_eq!(
        Origin::of(&current).map(|origin| (origin.format, origin.tick, origin.warning())),
        Ok((Format::Snapshot, Some(10), None))
    );
    let older = forged(&current, |bytes| bytes[number_type_at(bytes) + 2] -= 1);
    assert!(sim.restore_portable(&older).unwrap().warning().unwrap().contains("replay may differ"));
    assert_eq!(sim.state_hash(), hash);
    sim.run(1.0);
    assert_near!(sim.place(top), [0.0, 1.5, 0.0], 5e-3);
}

#[test]
fn forged_data_is_refused_or_harmless() {
    for seed in seeds(2..3) {
        let ((chaos, world, samples), mut random) = (samples(seed), Random::new(seed));
        let (before, mut opened) = (world.save_portable(), 0);
        for round in 0..500 {
            let (sample, mut world) = (round % 5, world.clone());
            let bytes = forged(&samples[sample], |bytes| {
                for _ in 0..=random.below(3) {
                    let (at, bits) = (10 + random.below(bytes.len() - 10), random.bits() as u8);
                    bytes[at] = [0, 1, 2, bits, bytes[at] ^ 1 << (bits % 8)][random.below(5)];
                }
            });
            if feed(&mut world, sample, &bytes).is_err() {
                assert!(world.save_portable() == before, "seed {seed}, round {round}");
            } else if sample < 3 {
                opened += 1;
                chaos.play(&mut world);
                // In fixed point, absurd numbers may overflow, which is reported.
                (0..2).for_each(|_| drop(world.step()));
                assert!(world.moving_bodies().all(|body| body.position().size().is_finite()));
            }
        }
        assert!(opened > 50);
    }
}

#[test]
fn a_level_is_the_same_whatever_its_user_data_and_the_signs_of_its_zeros() {
    let hashes = [(0.0, 1), (-0.0, 2), (1e-3, 1)].map(|(x, user_data)| {
        let mut sim = Sim::earth();
        sim.add(scenery(sphere(1.0)).at([x, 0.0, 0.0]).with(|def| def.user_data = user_data));
        sim.level_hash()
    });
    assert!(hashes[0] == hashes[1] && hashes[0] != hashes[2]);
}

/// Puts `new` in the place of the first `old`, and mends the checksum.
fn forged_with(bytes: &[u8], old: &[u8], new: &[u8]) -> Vec<u8> {
    let at = bytes.windows(old.len()).position(|window| window == old).unwrap();
    forged(bytes, |bytes| bytes[at..at + new.len()].copy_from_slice(new))
}

#[test]
fn materials_that_no_call_could_make_are_refused() {
    let (mut sim, surface) = (Sim::ground(), Surface::new(real(0.5), real(0.5)));
    let [ice, mud] = ["ice", "mud"].map(|name| sim.add_material(name, &surface).unwrap());
    sim.set_material_pair(ice, mud, Some(&surface)).unwrap();
    let snapshot = sim.save_portable();
    let faults: [(&[u8], &[u8], _); 2] =
        [(b"mud", b"ice", "one name"), (&[1, 1, 0, 2, 0], &[1, 1, 0, 3, 0], "a material that is not there")];
    for (old, new, words) in faults {
        let error = sim.restore_portable(&forged_with(&snapshot, old, new)).unwrap_err();
        assert!(error.to_string().contains(words), "{error}");
    }
}
