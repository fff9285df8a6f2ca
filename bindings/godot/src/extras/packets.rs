//! What a server sends every tick.

use godot::prelude::*;

use super::convert::{meter, read};
use super::engine::{BodyId, PacketWriter, Precision, Tolerances};
use super::per_dimension;
use super::physics::Physics;
use super::physics::extras::Subject;
use super::{CaromSpace, given, run, signals, subject_of};
use crate::report::{Result, reported};

#[per_dimension]
/// Writes small packets of positions and velocities for one client's [CaromPredictor].
///
/// Each holds only the changes since the last that the client has acknowledged, so packets may be lost or come late.
/// Make a new writer for each connection.
#[derive(GodotClass)]
#[class(init, rename = CaromPacketWriter)]
pub struct CaromPacketWriter {
    /// Sends every bit. Otherwise positions are within 1 mm, and velocities within 1 cm/s. It is read by the first
    /// `write`.
    #[var]
    exact: bool,
    writer: Option<PacketWriter>,
}

#[per_dimension]
#[godot_api]
impl CaromPacketWriter {
    /// Returns the packet for every body that is not static. The space must have been stepped since the last one.
    #[func]
    fn write(&mut self, space: Option<Gd<CaromSpace>>) -> PackedByteArray {
        self.write_packet(space, None)
    }

    /// The same for some bodies, such as those near the player.
    #[func]
    fn write_bodies(&mut self, space: Option<Gd<CaromSpace>>, bodies: AnyArray) -> PackedByteArray {
        reported("write_bodies", subjects(&bodies)).map(|it| self.write_packet(space, Some(it))).unwrap_or_default()
    }

    /// Takes the client's [method CaromPredictor.get_acknowledgement]. One that is late or repeated does nothing.
    #[func]
    fn acknowledge(&mut self, tick: i64) {
        if let Some((writer, tick)) = self.writer.as_mut().zip(u64::try_from(tick).ok()) {
            writer.acknowledge(tick);
        }
    }
}

impl CaromPacketWriter {
    fn write_packet(&mut self, space: Option<Gd<CaromSpace>>, chosen: Option<Vec<Subject>>) -> PackedByteArray {
        let Some(space) = reported("write", given("space", space)).map(|space| space.bind().rid) else {
            return PackedByteArray::new();
        };
        signals::flush_transforms(space);
        let write = |physics: &mut Physics| {
            let chosen = chosen.map(|subjects| handles(physics, space, subjects)).transpose()?;
            let world = physics.world(space)?;
            let states: Vec<_> = match chosen {
                Some(handles) => handles.into_iter().map(|it| Ok(world.body(it)?.state())).collect::<Result<_>>()?,
                None => world.moving_bodies().map(|body| body.state()).collect(),
            };
            let precision =
                if self.exact { Precision::Exact } else { Precision::Quantised(in_lengths(Tolerances::FINE)) };
            let writer = self.writer.take().map_or_else(|| PacketWriter::new(precision), Ok)?;
            self.writer.insert(writer).write(world.tick(), &states).map(PackedByteArray::from)
        };
        run("write", write).unwrap_or_default()
    }
}

/// From metres to Godot's lengths.
pub fn in_lengths(given: Tolerances) -> Tolerances {
    Tolerances { position: given.position * meter(), velocity: given.velocity * meter(), ..given }
}

pub fn subjects(bodies: &AnyArray) -> Result<Vec<Subject>> {
    let subject = |(index, body)| Ok(subject_of(&read::<Gd<Node>>(&format!("bodies[{index}]"), &body)?));
    bodies.iter_shared().enumerate().map(subject).collect()
}

pub fn handles(physics: &Physics, space: Rid, subjects: Vec<Subject>) -> Result<Vec<BodyId>> {
    subjects.into_iter().map(|subject| Ok(physics.bodies.get(physics.body_in(space, subject)?)?.handle)).collect()
}
