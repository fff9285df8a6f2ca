//! Recordings: every call that changed a world, and the hash after each step.

use super::math::INSTANCE;
use super::world::{Tape, World};
use crate::{Error, Format, Result};

impl World {
    /// Starts a recording from the world as it is, in the place of any other. It holds its own shapes, and every call
    /// that changes the world, restores included.
    pub fn start_recording(&mut self) {
        let captured = self.journal.captured.take();
        self.journal.tape = Some(Box::new(Tape::new()));
        self.note_restore(None);
        self.journal.captured = captured;
    }

    /// Whether it is being recorded. A recording stops by itself at 1 GiB, and what came before can still be taken.
    pub fn is_recording(&self) -> bool {
        self.journal.tape.as_ref().is_some_and(|tape| !tape.is_full)
    }

    /// The recording so far, as bytes. It goes on.
    pub fn recording(&self) -> Result<Vec<u8>> {
        let tape = self.journal.tape.as_ref();
        let tape = tape.ok_or_else(|| Error::invalid("world", "not being recorded", "given a recording first"))?;
        let mut bytes = Vec::new();
        Format::Recording.seal(INSTANCE, &[&[u8::from(tape.is_full)], &tape.writer.bytes[..]].concat(), &mut bytes);
        Ok(bytes)
    }

    /// Ends the recording, and frees it.
    pub fn stop_recording(&mut self) {
        self.journal.tape = None;
    }
}
