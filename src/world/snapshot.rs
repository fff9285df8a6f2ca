//! Snapshots in memory: a few copies of flat arrays, with all else shared.

use std::fmt;
use std::sync::Arc;

use super::collide::{Index, PairCache, Stage};
use super::journal::Bookmark;
use super::math::ZERO;
use super::state::{Bodies, PackedContacts};
use super::{BodyView, Command, World};
use crate::mirror::Mirror;
use crate::{Error, Result, float_mode};

/// All of a world at one moment, for rolling back. It keeps its shapes alive, and is never stored or sent: for that
/// there is [`World::save_portable`].
#[derive(Clone)]
pub struct Snapshot {
    /// Without the pairs and manifolds, which are in `contacts`.
    state: Stage,
    contacts: PackedContacts<PairCache>,
    index: Index,
    bookmark: Option<Bookmark>,
}

impl fmt::Debug for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Snapshot of tick {}", self.tick())
    }
}

impl Snapshot {
    /// The world's tick when it was saved.
    pub fn tick(&self) -> u64 {
        self.state.tick
    }

    /// The bytes that saving or restoring it copies. Shapes, static bodies, and the properties of bodies are not among
    /// them: those are shared until they are edited.
    pub fn byte_size(&self) -> usize {
        size_of::<Self>() + self.state.owned_bytes() + self.contacts.bytes() + self.index.owned_bytes()
    }

    /// The body that had this key.
    pub fn body(&self, key: u64) -> Option<BodyView<'_>> {
        self.state.bodies.find(key).map(|slot| BodyView::new(&self.state, slot))
    }

    /// The kinematic and dynamic bodies, in key order.
    pub fn moving_bodies(&self) -> impl ExactSizeIterator<Item = BodyView<'_>> {
        self.state.bodies.moving_by_key().map(|slot| BodyView::new(&self.state, slot))
    }

    /// Its state, but for the contacts.
    pub(crate) fn stage(&self) -> &Stage {
        &self.state
    }
}

/// A copy shares the shapes, the level and the workers, and takes the same handles. It is not recorded, and captures no commands.
impl Clone for World {
    fn clone(&self) -> Self {
        let mut copy = Self::from_parts(self.state.clone(), self.index.clone(), self.simd);
        (copy.log, copy.offered, copy.workers) = (self.log.clone(), self.offered.clone(), self.workers.clone());
        (copy.work.audit.monitor, copy.work.stopwatch.clock) = (self.work.audit.monitor, self.work.stopwatch.clock);
        copy.work.timeline.mirror(&self.work.timeline);
        copy
    }
}

impl World {
    /// Saves everything. To allocate nothing, use [`World::save`] or a [`SnapshotRing`](super::super::SnapshotRing).
    pub fn snapshot(&self) -> Snapshot {
        self.snapshot_in(None)
    }

    /// The same, in the memory of an earlier snapshot. It allocates only if the world has grown.
    pub fn save(&self, into: &mut Snapshot) {
        into.state.mirror(&self.state);
        float_mode::standard(|| into.contacts.pack(&self.state));
        into.index.mirror(&self.index);
        into.bookmark = self.bookmark();
    }

    pub(crate) fn snapshot_in(&self, spare: Option<Snapshot>) -> Snapshot {
        let mut snapshot = spare.unwrap_or_else(|| {
            let state = Stage::new(self.state.settings, Arc::clone(&self.state.materials), Bodies::default());
            Snapshot { state, contacts: PackedContacts::default(), index: Index::default(), bookmark: None }
        });
        self.save(&mut snapshot);
        snapshot
    }

    /// Makes all of some calls, or none.
    pub(crate) fn obey_all(&mut self, commands: Vec<Command>) -> Result<()> {
        let (journal, before) = (std::mem::take(&mut self.journal), (commands.len() > 1).then(|| self.snapshot()));
        let within = |index: usize| move |error: Error| error.within(&format!("commands[{index}]"));
        let outcome =
            commands.iter().enumerate().try_for_each(|(index, command)| self.obey(command).map_err(within(index)));
        self.journal = journal;
        match (&outcome, before) {
            (Ok(()), _) => commands.into_iter().for_each(|command| self.journal.note(|| command)),
            (Err(_), Some(before)) => self.take_state_of(&before),
            (Err(_), None) => {}
        }
        outcome
    }

    /// Goes back to a snapshot of this world or of any other. It raises no events, and forgets those of the last tick.
    ///
    /// The handles that were good then are good again, and no others. A handle that was made later is stale until it
    /// is given out again: the same calls give the same handles, but other calls may give it to another body.
    pub fn restore(&mut self, snapshot: &Snapshot) {
        self.take_state_of(snapshot);
        self.forget_last_tick();
        self.note_restore(snapshot.bookmark.as_ref());
    }

    fn take_state_of(&mut self, snapshot: &Snapshot) {
        if !self.index.shares_level_with(&snapshot.index) {
            self.work.impacts.forget_level();
        }
        self.state.mirror(&snapshot.state);
        snapshot.contacts.unpack(&mut self.state);
        self.index.mirror(&snapshot.index);
    }

    pub(super) fn forget_last_tick(&mut self) {
        self.log.clear();
        self.work.timeline.clear(ZERO);
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.journal.tape.as_ref().map(|tape| tape.bookmark())
    }
}
