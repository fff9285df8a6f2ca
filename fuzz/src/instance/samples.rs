//! A busy world, and data of each format from it.

use std::sync::LazyLock;

use carom::Result;

use super::api::math::{DIMENSIONS, Vector, real};
use super::api::scene::Scene;
use super::api::{
    BodyDef, BodyType, Freedom, Handedness, JointDef, JointKind, Level, PacketWriter, Pose, Precision, Reports, Tolerances, World,
};
use super::exercise::{block, pill};

pub struct Samples {
    pub world: World,
    pub snapshot: Vec<u8>,
    pub first_packet: Vec<u8>,
}

pub static SAMPLES: LazyLock<Samples> = LazyLock::new(|| {
    let world = busy_world().unwrap();
    let first_packet = packets(&world, Precision::Quantised(Tolerances::FINE)).unwrap().remove(0);
    Samples { snapshot: world.save_portable(), first_packet, world }
});

fn place(x: f64, y: f64) -> Vector {
    Vector::X * real(x) + Vector::Y * real(y)
}

/// The scene of the tests, with a stack that sleeps, a body that has stuck, and one in a sensor.
fn busy_world() -> Result<World> {
    let mut world = Scene::parse(crate::scenes::text(DIMENSIONS == 2), None)?.world;
    let mut settings = *world.settings();
    settings.sleep = true;
    world.set_settings(&settings)?;
    for (key, at) in (200..).zip([place(-3.0, 0.25), place(-3.0, 0.75), place(4.0, 1.4), place(5.0, 2.0)]) {
        let mut def = BodyDef::new(BodyType::Dynamic, block(0.25));
        (def.key, def.position, def.reports) = (Some(key), at, Reports::ALL);
        world.add_body(&def)?;
    }
    let mut dart = BodyDef::projectile(pill(), place(-3.0, 1.4), place(0.0, -9.0));
    (dart.key, dart.sticky, dart.fuse) = (Some(204), true, Some(real(0.3)));
    world.add_body(&dart)?;
    (0..12).try_for_each(|_| world.step())?;
    world.put_to_sleep(world.find_body(200).unwrap())?;
    world.step()?;
    Ok(world)
}

/// One call of most kinds.
fn edit(world: &mut World) -> Result<()> {
    let [low, high, third, fourth] = [200, 201, 202, 203].map(|key| world.find_body(key).unwrap());
    let (pose, stone) = (Pose { position: place(-2.0, 0.3), ..Pose::IDENTITY }, world.find_material("stone").unwrap());
    let (surface, flight) = (*world.body(low)?.surface(), *world.body(low)?.flight());
    let mut thrown = BodyDef::projectile(pill(), place(-3.0, 0.7), place(9.0, 0.0));
    thrown.thrower = Some(high);
    world.add_body(&thrown)?;
    let joint = world.add_joint(&JointDef::new(JointKind::Distance(Freedom::FREE), high, Some(low), pose.position))?;
    world.set_joint_breaking(joint, Some(real(5.0)), None)?;
    world.add_material("mud", &surface)?;
    world.set_material_pair(stone, stone, Some(&surface))?;
    world.set_body_material(low, stone)?;
    world.set_flight(low, &flight)?;
    world.apply_impulse_at(low, Vector::X, pose.position)?;
    world.apply_force(high, Vector::X)?;
    world.set_state(high, &world.body(high)?.state())?;
    world.set_pair_ignored(low, third, true)?;
    world.set_body_type(third, BodyType::Kinematic)?;
    world.move_to(third, &pose)?;
    world.set_shape(fourth, &pill())?;
    world.set_mass(fourth, real(3.0))?;
    world.set_enabled(fourth, false)?;
    world.set_tick_rate(real(60.0))?;
    world.restore_bodies(&world.save_bodies(&[low])?)?;
    world.remove_body(fourth)
}

/// A whole packet of the tick before, and the changes from it.
fn packets(world: &World, precision: Precision) -> Result<Vec<Vec<u8>>> {
    let (mut writer, mut world) = (PacketWriter::new(precision)?, world.clone());
    let mut write = |tick: u64| {
        world.step()?;
        let states: Vec<_> = world.moving_bodies().map(|body| body.state()).collect();
        let packet = writer.write(tick, &states)?.to_vec();
        writer.acknowledge(tick);
        Ok(packet)
    };
    [write(12), write(13)].into_iter().collect()
}

pub fn seeds() -> Vec<(&'static str, Vec<u8>)> {
    let make = || -> Result<_> {
        let mut world = SAMPLES.world.clone();
        let mut seeds = vec![("snapshot", SAMPLES.snapshot.clone())];
        for body in world.moving_bodies() {
            seeds.push(("snapshot", world.save_bodies(&[body.id()])?));
        }
        seeds.push(("snapshot", world.save_bodies(&world.moving_bodies().map(|body| body.id()).collect::<Vec<_>>())?));
        let mut writer = PacketWriter::new(Precision::Exact)?;
        let states: Vec<_> = world.moving_bodies().map(|body| body.state()).collect();
        seeds.push(("packet", writer.write(world.tick() + 1, &states)?.to_vec()));
        let quantised = packets(&world, Precision::Quantised(Tolerances::FINE))?;
        seeds.extend(quantised.into_iter().map(|packet| ("packet", packet)));

        // A level for each shape, of any body, has few bytes that are not the shape's.
        seeds.push(("level", Level::from_world(&world, Handedness::Right)?.to_bytes()));
        for body in world.moving_bodies().chain(world.static_bodies()) {
            let mut alone = World::new(world.settings())?;
            world.materials().try_for_each(|(name, surface)| alone.add_material(name, surface).map(drop))?;
            alone.add_body(&BodyDef::new(BodyType::Static, body.shape().clone()))?;
            seeds.push(("level", Level::from_world(&alone, Handedness::Left)?.to_bytes()));
        }

        world.start_recording();
        world.capture_commands(true);
        let start = world.snapshot();
        edit(&mut world)?;
        seeds.extend([("snapshot", world.take_commands()?), ("snapshot", world.save_portable())]);
        world.step()?;
        world.restore(&start);
        world.step()?;
        seeds.push(("recording", world.recording()?));
        Ok(seeds)
    };
    make().unwrap()
}
