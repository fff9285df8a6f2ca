//! Where a world notes its calls: in a list for prediction or for sending, and on the tape of a recording.

use std::sync::Arc;

use super::saved::{Image, SavedBody};
use super::state::shape_ref::WholeShapes;
use super::{Command, World};
use crate::wire::{Word, Writer, wire_enum};

#[derive(Default)]
pub struct Journal {
    /// The calls since they were last taken, if they are being captured.
    pub captured: Option<Vec<Command>>,
    pub tape: Option<Box<Tape>>,
}

/// One thing that a recording tells of.
pub enum Entry {
    Call(Command),
    /// With the state hash after it.
    Step(Word),
    /// Back to how the world was before the entry with this number.
    Rewind(u64),
    /// The level that the next image is of.
    Level(Vec<SavedBody>),
    Image(Box<Image>),
}

wire_enum!(Entry { 0 => Call(call), 1 => Step(hash), 2 => Rewind(entry), 3 => Level(bodies), 4 => Image(image) });

impl Entry {
    /// The tag of a step, and those of the entries that give a whole world.
    pub const STEP: u8 = 1;
    pub const WORLD: [u8; 2] = [3, 4];
}

pub struct Tape {
    pub writer: Writer,
    /// Whether it reached its limit, and holds only what came before.
    pub is_full: bool,
    entries: u64,
    /// The hash of the last level that it holds.
    level: Option<u64>,
    /// Its address tells this tape from every other.
    identity: Arc<()>,
}

/// A place on a tape.
#[derive(Clone)]
pub struct Bookmark(Arc<()>, u64);

impl Tape {
    /// A recording stops once it has this many bytes.
    pub const LIMIT: usize = 1 << 30;

    pub fn new() -> Self {
        let mut writer = Writer::default();
        writer.shared.get::<WholeShapes>().0 = true;
        Self { writer, is_full: false, entries: 0, level: None, identity: Arc::new(()) }
    }

    fn add(&mut self, entry: &Entry) {
        self.is_full |= self.writer.bytes.len() >= Self::LIMIT;
        if !self.is_full {
            self.writer.put(entry);
            self.entries += 1;
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark(Arc::clone(&self.identity), self.entries)
    }
}

impl Journal {
    #[inline]
    pub fn is_kept(&self) -> bool {
        self.captured.is_some() || self.tape.is_some()
    }

    #[inline]
    pub fn note(&mut self, command: impl FnOnce() -> Command) {
        if self.is_kept() {
            self.add(command());
        }
    }

    pub fn add(&mut self, command: Command) {
        let entry = Entry::Call(command);
        if let Some(tape) = &mut self.tape {
            tape.add(&entry);
        }
        if let (Some(captured), Entry::Call(command)) = (&mut self.captured, entry) {
            captured.push(command);
        }
    }
}

impl World {
    #[inline]
    pub(super) fn note_step(&mut self) {
        if let Some(mut tape) = self.journal.tape.take() {
            tape.add(&Entry::Step(Word(self.state_hash())));
            self.journal.tape = Some(tape);
        }
    }

    /// Notes that the whole state has been replaced, by what it was at `bookmark` if there is one.
    pub(crate) fn note_restore(&mut self, bookmark: Option<&Bookmark>) {
        if let Some(captured) = &mut self.journal.captured {
            captured.clear();
        }
        let Some(mut tape) = self.journal.tape.take() else { return };
        match bookmark {
            Some(Bookmark(identity, entry)) if Arc::ptr_eq(identity, &tape.identity) => {
                tape.add(&Entry::Rewind(*entry));
            }
            _ => {
                let image = self.image();
                if tape.level.replace(image.level.0) != Some(image.level.0) {
                    tape.add(&Entry::Level(self.marked_bodies()));
                }
                tape.add(&Entry::Image(Box::new(image)));
            }
        }
        self.journal.tape = Some(tape);
    }
}
