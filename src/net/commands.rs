//! The calls of one tick, as bytes that another world can follow.

use super::math::INSTANCE;
use super::world::{Command, World};
use crate::wire::Writer;
use crate::{Error, Format, Origin, Result};

pub fn bytes_of(tick: u64, commands: &[Command]) -> Vec<u8> {
    let (mut to, mut bytes) = (Writer::default(), Vec::new());
    to.put(&tick);
    to.put_all(commands);
    Format::Commands.seal(INSTANCE, &to.bytes, &mut bytes);
    bytes
}

impl World {
    /// Starts or stops keeping each call that changes the world, for [`World::take_commands`].
    pub fn capture_commands(&mut self, is_on: bool) {
        self.journal.captured = is_on.then(|| self.journal.captured.take().unwrap_or_default());
    }

    /// The calls since this was last called, as bytes that carry the present tick. Call it just before each step. A
    /// world that starts the same, and applies them before each of its steps, has the same hash on every tick.
    pub fn take_commands(&mut self) -> Result<Vec<u8>> {
        let tick = self.tick();
        let captured = self.journal.captured.as_mut();
        let captured = captured.ok_or_else(|| Error::invalid("world", "not capturing commands", "told to first"))?;
        let bytes = bytes_of(tick, captured);
        captured.clear();
        Ok(bytes)
    }

    /// Makes the calls of a list of commands, whatever its tick. If one is refused, none is made.
    ///
    /// Commands can do anything to a world, so a server should not take them from a player that it does not trust.
    pub fn apply_commands(&mut self, bytes: &[u8]) -> Result<Origin> {
        let ((_tick, commands), origin): ((u64, Vec<Command>), _) = self.read(Format::Commands, bytes)?;
        self.obey_all(commands).map(|()| origin)
    }
}
