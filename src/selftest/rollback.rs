//! The scene for snapshots, packets and the past.

use super::kit::{CONVEX_KINDS, cm, xyz};
use super::math::Vector;
use super::net::{History, Moment, PacketReader, PacketWriter, Precision, Tolerances};
use super::run::Run;
use super::world::{QueryFilter, Ray, World};
use crate::Result;

/// Bodies over rough ground, in a world that goes through each kind of snapshot in turn.
pub fn rollback(run: &mut Run) -> Result<()> {
    let ground = run.rough_ground(&[], false)?;
    run.add_ground(ground, xyz(0, 0, 0))?;
    let mut bodies = Vec::new();
    for i in 0..10 {
        let shape = run.solid(i % CONVEX_KINDS)?;
        let def = run.tossed(shape, xyz(i % 4 * 90 - 130, 70, i / 4 * 90 - 90), i % 2 == 0);
        bodies.push(run.add(def)?);
    }
    let (mut writer, mut reader) =
        (PacketWriter::new(Precision::Quantised(Tolerances::FINE))?, PacketReader::default());
    let (mut history, mut past) = (History::new(4)?, World::new(run.world.settings())?);
    let (record, mut hits) = (run.world.save_bodies(&bodies[..2])?, Vec::new());
    run.play(&mut |run, tick| {
        if tick > 0 {
            history.record(&run.world)?;
            history.rewind(Moment { tick: u64::from(tick - 1), fraction: run.draw_real(0, 99) }, &mut past)?;
            let above = past.body(bodies[tick as usize % 10])?.position() + Vector::Y;
            past.cast_ray_all(&Ray::new(above, -Vector::Y, cm(500)), &QueryFilter::default(), &mut hits)?;
            run.note_hits(&hits);
        }
        let states: Vec<_> = run.world.samples(cm(50))?.collect();
        let packet = reader.read(writer.write(tick.into(), &states)?)?;
        writer.acknowledge(packet.tick);
        match tick % 16 {
            3 => {
                let saved = run.world.snapshot();
                run.world.step()?;
                run.world.restore(&saved);
                Ok(())
            }
            7 => run.world.restore_portable(&run.world.save_portable()).map(drop),
            11 => run.world.set_state(bodies[tick as usize % 10], &packet.states[tick as usize % 10]),
            _ if tick == 40 => run.world.restore_bodies(&record).map(drop),
            _ => Ok(()),
        }
    })
}
