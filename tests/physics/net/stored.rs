//! Data that each format version wrote must open in every later release.
//!
//! `CAROM_WRITE_SAMPLES=1` writes those of the present version. Once that is released, they must never change.

use std::path::PathBuf;

use super::chaos::Chaos;
use super::support::*;

/// The recording goes on from here with no calls.
const SAVED_AT: u64 = 60;
const KINDS: [&str; 5] = ["recording", "snapshot", "records", "commands", "packet"];

fn path(version: u32, kind: &str) -> PathBuf {
    let name = format!("tests/formats/version-{version}-{}.{kind}", crate::api::math::NUMBER_TYPE);
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
}

fn write_samples() {
    let chaos = Chaos::new(3);
    let mut world = chaos.level();
    world.start_recording();
    world.capture_commands(true);
    (0..SAVED_AT).for_each(|_| drop(chaos.step(&mut world)));
    let (bodies, states): (Vec<_>, Vec<_>) = world.moving_bodies().map(|body| (body.id(), body.state())).unzip();
    let packet = PacketWriter::new(Precision::Exact).unwrap().write(SAVED_AT, &states).unwrap().to_vec();
    let (snapshot, records) = (world.save_portable(), world.save_bodies(&bodies).unwrap());
    let commands = world.take_commands().unwrap();
    (0..SAVED_AT).for_each(|_| world.step().unwrap());
    for (kind, bytes) in KINDS.into_iter().zip([world.recording().unwrap(), snapshot, records, commands, packet]) {
        std::fs::write(path(carom::FORMAT_VERSION, kind), bytes).unwrap();
    }
}

#[test]
fn the_samples_of_every_version_open() {
    if std::env::var_os("CAROM_WRITE_SAMPLES").is_some() {
        write_samples();
    }
    for version in 1..=carom::FORMAT_VERSION {
        let [recording, snapshot, records, commands, packet] =
            KINDS.map(|kind| std::fs::read(path(version, kind)).unwrap());
        let (mut player, mut world) = (Player::new(&recording).unwrap(), Sim::space());
        let is_same_simulation = player.origin().warning().is_none();
        let steps: Vec<Played> = std::iter::from_fn(|| player.step(&mut world).unwrap()).collect();
        assert_eq!(steps.len() as u64, 2 * SAVED_AT);
        assert!(!is_same_simulation || steps.iter().all(|step| step.hash == step.recorded_hash));

        let saved_hash = steps[SAVED_AT as usize - 1].recorded_hash;
        world.restore_bodies(&records).unwrap();
        assert_eq!(world.state_hash(), saved_hash);
        world.restore_portable(&snapshot).unwrap();
        assert_eq!((world.tick(), world.state_hash()), (SAVED_AT, saved_hash));
        let sent = PacketReader::default().read(&packet).unwrap().states.to_vec();
        assert!(sent.len() > 10 && world.moving_bodies().map(|body| body.state()).eq(sent));
        // These were made over many ticks, so they are only read.
        let mut predictor = Predictor::new(&PredictorDef::default(), &mut world).unwrap();
        let shapes = Chaos::new(3).level();
        assert_eq!(predictor.receive(&shapes, &commands), Ok(Receipt::Accepted));

        for step in &steps[SAVED_AT as usize..] {
            world.ticks(1);
            assert!(!is_same_simulation || world.state_hash() == step.recorded_hash);
        }
    }
}
