//! Determinism, rollback, replication and stored data.
//!
//! `CAROM_WRITE_SAMPLES=1` writes the samples of the present format version. Once that is released, they must never change.

use std::path::PathBuf;

use super::playground::Playground;
use super::support::*;

fn hashes(game: &Playground, sim: &mut Sim, ticks: usize) -> Vec<u64> {
    let step = |_| {
        game.step(sim);
        sim.state_hash()
    };
    (0..ticks).map(step).collect()
}

#[test]
fn every_simd_width_gives_the_same_bits() {
    let run = |simd: carom::Simd| {
        let (mut random, mut sim) = (Random::new(5), Sim::ground());
        sim.set_simd(simd).ok()?;
        for place in 0..90 {
            let at = [f64::from(place % 30) * 0.3, 0.2 + f64::from(place / 30) * 0.3];
            let resistance = real(if place % 7 == 0 { 0.1 } else { 0.0 });
            let def = thrown(random.shape()).ordinary().rubbing(0.5).at(at);
            sim.add(def.with(|def| def.surface.rolling_resistance = resistance));
        }
        sim.run(1.0);
        Some(sim.save_portable())
    };
    let saved: Vec<_> = carom::Simd::ALL.into_iter().filter_map(run).collect();
    assert!(saved.iter().all(|bytes| *bytes == saved[0]));
}

#[test]
fn both_kinds_of_snapshot_replay_the_same_hashes() {
    for seed in 0..3 {
        let game = Playground::new(seed, 1.0);
        let mut sim = game.level();
        hashes(&game, &mut sim, 70 + 20 * seed as usize);
        let (snapshot, portable) = (sim.snapshot(), sim.save_portable());
        let first = hashes(&game, &mut sim, 50);
        sim.restore(&snapshot);
        assert_eq!(hashes(&game, &mut sim, 50), first, "seed {seed}");
        let mut other = game.level();
        assert_eq!(other.restore_portable(&portable).unwrap().dimensions, 2);
        assert_eq!(hashes(&game, &mut other, 50), first, "seed {seed}");
    }
}

#[test]
fn data_of_the_other_dimension_is_refused_by_name() {
    let solid = carom::World::new(&carom::WorldDef::default()).unwrap().save_portable();
    let error = Sim::space().restore_portable(&solid).unwrap_err();
    assert!(error.to_string().contains("of a 3D world, not a 2D one"), "{error}");
}

#[test]
fn quantised_packets_keep_their_stated_errors() {
    let (mut random, mut sim) = (Random::new(3), Sim::space());
    for _ in 0..200 {
        sim.add(random.projectile().at(random.pair(50.0)).moving(random.pair(80.0)));
    }
    let states: Vec<_> = sim.moving_bodies().map(|body| body.state()).collect();
    let (mut writer, mut reader) =
        (PacketWriter::new(Precision::Quantised(Tolerances::FINE)).unwrap(), PacketReader::default());
    for (sent, got) in states.iter().zip(reader.read(writer.write(1, &states).unwrap()).unwrap().states) {
        assert_near!(got.center, sent.center, 0.001);
        assert_near!(got.velocity, sent.velocity, 0.01);
        assert_near!(got.angular_velocity, sent.angular_velocity, 0.02);
        assert_near!((got.rotation * sent.rotation.conjugate()).angle(), 0.0, 0.002);
    }
}

#[test]
fn predictor_takes_a_late_correction_and_ends_on_the_servers_hash() {
    let (mut server, mut client) = (Sim::ground(), Sim::ground());
    let throw = thrown(capsule(0.05, 0.1)).at([0.0, 1.0]).bouncing(0.5).rubbing(0.4).with(|def| def.key = Some(1));
    let body = server.add(throw.clone().moving([5.0, 0.0]));
    client.add(throw.moving([4.0, 1.0]));
    let mut predictor = Predictor::new(&PredictorDef::default(), &mut client).unwrap();
    server.ticks(20);
    let truth = server.save_bodies(&[body]).unwrap();
    server.ticks(20);
    (0..40).for_each(|_| predictor.step(&mut client).unwrap());
    assert_ne!(client.state_hash(), server.state_hash());
    predictor.receive(&client, &truth).unwrap();
    predictor.reconcile(&mut client).unwrap();
    assert_eq!(client.state_hash(), server.state_hash());
}

#[test]
fn mirrored_level_gives_the_mirrored_bounce() {
    let mut sim = Sim::earth();
    sim.add(scenery(chain(&[[-5.0, 0.0], [5.0, 2.0]])).turned(0.1).at([1.0, 0.0]));
    let level = Level::from_bytes(&Level::from_world(&sim, Handedness::Right).unwrap().to_bytes()).unwrap();
    let [[x, y], mirrored] = [level.clone(), level.mirrored().unwrap()].map(|level| {
        let mut sim = Sim::earth();
        level.add_to(&mut sim).unwrap();
        let disc = sim.add(disc().at([0.0, 4.0]).bouncing(0.7));
        sim.run(1.2);
        sim.place(disc)
    });
    assert!(x < -0.5);
    assert_near!(mirrored, [-x, y]);
}

#[test]
fn the_samples_of_every_version_open() {
    const SAVED_AT: usize = 40;
    let path = |version: u32, kind: &str| {
        let name = format!("tests/formats/version-{version}-2d-{}.{kind}", crate::api::math::NUMBER_TYPE);
        PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(name)
    };
    let (game, kinds) = (Playground::new(0, 1.0), ["recording", "snapshot", "packet"]);
    if std::env::var_os("CAROM_WRITE_SAMPLES").is_some() {
        let mut sim = game.level();
        sim.start_recording();
        hashes(&game, &mut sim, SAVED_AT);
        let states: Vec<_> = sim.moving_bodies().map(|body| body.state()).collect();
        let packet = PacketWriter::new(Precision::Exact).unwrap().write(sim.tick(), &states).unwrap().to_vec();
        for (kind, bytes) in kinds.into_iter().zip([sim.recording().unwrap(), sim.save_portable(), packet]) {
            std::fs::write(path(carom::FORMAT_VERSION, kind), bytes).unwrap();
        }
    }
    for version in 1..=carom::FORMAT_VERSION {
        let [recording, snapshot, packet] = kinds.map(|kind| std::fs::read(path(version, kind)).unwrap());
        let (mut player, mut played, mut sim) = (Player::new(&recording).unwrap(), Sim::space(), game.level());
        let steps: Vec<Played> = std::iter::from_fn(|| player.step(&mut played).unwrap()).collect();
        assert_eq!(steps.len(), SAVED_AT);
        assert!(player.origin().warning().is_some() || steps.iter().all(|step| step.hash == step.recorded_hash));
        sim.restore_portable(&snapshot).unwrap();
        assert_eq!(sim.state_hash(), steps[SAVED_AT - 1].recorded_hash);
        let sent = PacketReader::default().read(&packet).unwrap().states.to_vec();
        assert!(sent.len() > 10 && sim.moving_bodies().map(|body| body.state()).eq(sent));
    }
}
