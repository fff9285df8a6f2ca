//! The arrays that hold either the static bodies or all the others.

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use super::{Body, Reports, Slot, Traits};
use crate::mirror::{Sharing, mirror_struct};
use crate::{Error, ErrorKind, Result};

/// What only making and removing a body change. Snapshots share it.
#[derive(Clone, Default)]
pub struct Directory {
    pub generations: Vec<u32>,
    pub free: Vec<u32>,
    pub by_key: BTreeMap<u64, Slot>,
    /// The bodies that a change of type has moved from the slot that their handle names.
    pub guests: BTreeMap<u64, Slot>,
}

#[derive(Clone, Default)]
pub struct Store {
    pub bodies: Vec<Body>,
    pub traits: Sharing<Traits>,
    pub directory: Arc<Directory>,
    pub sensors: usize,
    pub reporters: usize,
    /// Of the static bodies, once it has been asked for.
    pub hash: OnceLock<u64>,
}

mirror_struct!([] Store { cloned: sensors, reporters; mirrored: bodies, traits, directory; scratch: hash; });

impl Store {
    /// Refuses to go on unless this many more bodies fit.
    pub fn check_room(&self, more: usize) -> Result<()> {
        if self.directory.by_key.len() + more > Slot::LIMIT {
            let cause = format!("a world holds {} static bodies, and as many others", Slot::LIMIT);
            return Err(Error::new(ErrorKind::LimitExceeded, "", cause));
        }
        Ok(())
    }

    #[inline]
    pub fn traits_mut(&mut self, slot: Slot) -> &mut Traits {
        Arc::make_mut(&mut self.traits.0[slot.index()])
    }

    pub fn directory_mut(&mut self) -> &mut Directory {
        Arc::make_mut(&mut self.directory)
    }

    /// Counts a body that is entering.
    pub fn count(&mut self, traits: &Traits) {
        self.sensors += usize::from(traits.sensor);
        self.reporters += usize::from(traits.reports != Reports::NONE);
    }

    /// Starts a slot's next generation, and gives it.
    pub fn age(&mut self, slot: Slot) -> u32 {
        let generation = &mut self.directory_mut().generations[slot.index()];
        *generation = generation.wrapping_add(1);
        *generation
    }
}
