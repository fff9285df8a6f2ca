//! Records, found by their RIDs.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use godot::prelude::*;

use super::api::DIMENSION;
use crate::report::{Error, Result};

/// An RID as a number, which unlike Godot's type has an order. RIDs count up, so it is the order of creation.
pub type Id = u64;

pub fn new_rid() -> Rid {
    Rid::new(godot::global::rid_allocate_id() as u64)
}

pub struct Table<T> {
    noun: &'static str,
    records: HashMap<Id, T, BuildHasherDefault<Scatter>>,
}

impl<T> Table<T> {
    pub fn new(noun: &'static str) -> Self {
        Self { noun, records: HashMap::default() }
    }

    pub fn add(&mut self, make: impl FnOnce(Id) -> T) -> Rid {
        let rid = new_rid();
        self.records.insert(rid.to_u64(), make(rid.to_u64()));
        rid
    }

    #[inline]
    pub fn find(&self, id: Id) -> Option<&T> {
        self.records.get(&id)
    }

    #[inline]
    pub fn find_mut(&mut self, id: Id) -> Option<&mut T> {
        self.records.get_mut(&id)
    }

    #[inline]
    pub fn get(&self, rid: Rid) -> Result<&T> {
        self.find(rid.to_u64()).ok_or_else(|| unknown(self.noun, rid))
    }

    #[inline]
    pub fn get_mut(&mut self, rid: Rid) -> Result<&mut T> {
        self.records.get_mut(&rid.to_u64()).ok_or_else(|| unknown(self.noun, rid))
    }

    pub fn has(&self, rid: Rid) -> bool {
        self.records.contains_key(&rid.to_u64())
    }

    pub fn remove(&mut self, rid: Rid) -> Option<T> {
        self.records.remove(&rid.to_u64())
    }

    /// In order of creation.
    pub fn ids(&self) -> Vec<Id> {
        let mut ids: Vec<Id> = self.records.keys().copied().collect();
        ids.sort_unstable();
        ids
    }
}

#[cold]
fn unknown(noun: &str, rid: Rid) -> Error {
    let cause = format!("RID({}) names no {DIMENSION} {noun}; it may have been freed", rid.to_u64());
    Error::new(carom::ErrorKind::InvalidHandle, "", cause)
}

/// Fibonacci hashing. RIDs are not chosen by anyone, and every call looks one up.
#[derive(Default)]
struct Scatter(u64);

impl Hasher for Scatter {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(self.0.rotate_left(8) ^ u64::from(byte)));
    }

    #[inline]
    fn write_u64(&mut self, id: u64) {
        self.0 = id.wrapping_mul(0x9E37_79B9_7F4A_7C15);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}
