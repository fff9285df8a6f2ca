//! The targets for one number type and dimension. Whatever is accepted is then used as a game would use it.

mod exercise;
mod samples;

use carom::{Format, Result};

use super::api;
use api::math::real;
use api::scene::Scene;
use api::{
    Interpolator, InterpolatorDef, Level, Moment, PacketReader, Player, Predictor, PredictorDef, Smoother, SmootherDef,
    World, WorldDef,
};
use exercise::{exercise, probe, question};
use samples::SAMPLES;
pub use samples::seeds;

/// A few bytes can ask for any number of steps.
const MOST_STEPS: usize = 12;

pub fn scene(text: &[u8]) -> Result<()> {
    let mut scene = Scene::parse(text, None)?;
    let _overflow = scene.step();
    exercise(&mut scene.world);
    level(&Level::from_scene(&scene)?.to_bytes()).expect("a level that was baked loads");
    Ok(())
}

/// Portable snapshots, body records and lists of commands: straight into a world, and through a predictor.
pub fn snapshot(bytes: &[u8]) -> Result<()> {
    let mut world = SAMPLES.world.clone();
    let outcome = match Format::of(bytes) {
        Some(Format::Records) => world.restore_bodies(bytes),
        Some(Format::Commands) => world.apply_commands(bytes),
        _ => world.restore_portable(bytes),
    };
    if outcome.is_err() {
        assert!(world.save_portable() == SAMPLES.snapshot, "a refusal changed the world");
    } else {
        exercise(&mut world);
    }
    let _ = api::diff(&SAMPLES.snapshot, bytes);
    predict(|predictor, world| predictor.receive(world, bytes).map(drop))
}

/// The reader has had the packet that the samples build on.
pub fn packet(bytes: &[u8]) -> Result<()> {
    let mut reader = PacketReader::default();
    reader.read(&SAMPLES.first_packet)?;
    let packet = reader.read(bytes)?;

    let mut interpolator = Interpolator::new(&InterpolatorDef::new(real(50.0)))?;
    let own: Vec<_> = SAMPLES.world.moving_bodies().map(|body| body.state()).collect();
    interpolator.push(SAMPLES.world.tick(), &own)?;
    interpolator.push(packet.tick, packet.states)?;
    for tick in [SAMPLES.world.tick(), packet.tick, u64::MAX] {
        interpolator.samples(Moment { tick, fraction: real(0.5) })?.for_each(drop);
    }
    predict(|predictor, _| predictor.receive_states(packet.tick, packet.states).map(drop))
}

/// Gives news to a client that is two ticks ahead.
fn predict(receive: impl FnOnce(&mut Predictor, &World) -> Result<()>) -> Result<()> {
    let mut world = SAMPLES.world.clone();
    let mut predictor = Predictor::new(&PredictorDef::default(), &mut world)?;
    receive(&mut predictor, &world)?;
    (0..2).try_for_each(|_| predictor.step(&mut world))?;
    let _overflow = predictor.reconcile(&mut world);
    let mut smoother = Smoother::new(&SmootherDef::default())?;
    for correction in predictor.corrections() {
        let _ = smoother.correct(&correction.before, &correction.after);
        smoother.apply(&correction.after);
    }
    question(&world);
    predictor.step(&mut world)
}

pub fn recording(bytes: &[u8]) -> Result<()> {
    let (mut player, mut world) = (Player::new(bytes)?, World::new(&WorldDef::default())?);
    // A replay that stops leaves a world too.
    let _ = (0..MOST_STEPS).try_for_each(|_| player.step(&mut world).map(drop));
    exercise(&mut world);
    Ok(())
}

pub fn level(bytes: &[u8]) -> Result<()> {
    let level = Level::from_bytes(bytes)?;
    assert_eq!(Level::from_bytes(&level.to_bytes()).expect("what was read can be written").hash(), level.hash());
    let _ = level.mirrored();
    let mut world = World::new(&WorldDef::default())?;
    // This makes the world number the level's materials in another way.
    world.add_material("fuzz", &api::Surface::new(real(0.5), real(0.5)))?;
    if level.add_to(&mut world).is_ok() {
        probe(&mut world);
        exercise(&mut world);
    }
    Ok(())
}
