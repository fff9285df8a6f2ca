//! The last few ticks of something, in memory that is used again.

use std::collections::VecDeque;

use super::world::{Snapshot, World};
use crate::{Error, ErrorKind, Result};

/// In order of tick.
#[derive(Debug)]
pub struct Ring<T> {
    held: VecDeque<(u64, T)>,
    spare: Vec<T>,
    capacity: usize,
}

impl<T> Ring<T> {
    const MOST: usize = 65_536;

    pub fn new(field: &str, capacity: usize) -> Result<Self> {
        if !(1..=Self::MOST).contains(&capacity) {
            return Err(Error::invalid(field, capacity, format_args!("from 1 to {}", Self::MOST)));
        }
        Ok(Self { held: VecDeque::with_capacity(capacity), spare: Vec::with_capacity(capacity), capacity })
    }

    /// Adds the newest, in the place of any for this tick or later, or else of the oldest if the ring is full. `make`
    /// is given the memory of an old one.
    pub fn push(&mut self, tick: u64, make: impl FnOnce(Option<T>) -> T) {
        while let Some((_, undone)) = self.held.pop_back_if(|last| last.0 >= tick) {
            self.spare.push(undone);
        }
        let oldest = if self.held.len() == self.capacity { self.held.pop_front() } else { None };
        let item = make(oldest.map(|(_, item)| item).or_else(|| self.spare.pop()));
        self.held.push_back((tick, item));
    }

    /// Lets go of those before this tick.
    pub fn forget_before(&mut self, tick: u64) {
        while let Some((_, old)) = self.held.pop_front_if(|first| first.0 < tick) {
            self.spare.push(old);
        }
    }

    /// Drops everything, with the shapes that it keeps alive.
    pub fn clear(&mut self) {
        self.held.clear();
        self.spare.clear();
    }

    fn place(&self, tick: u64) -> Option<usize> {
        self.held.binary_search_by_key(&tick, |held| held.0).ok()
    }

    pub fn get(&self, tick: u64) -> Option<&T> {
        self.place(tick).map(|place| &self.held[place].1)
    }

    pub fn get_mut(&mut self, tick: u64) -> Option<&mut T> {
        self.place(tick).map(|place| &mut self.held[place].1)
    }

    /// The oldest tick and the newest.
    pub fn span(&self) -> Option<(u64, u64)> {
        Some((self.held.front()?.0, self.held.back()?.0))
    }

    /// The error for a tick that is not held.
    pub fn lacks(&self, tick: u64) -> Error {
        let held = self.span().map_or("none".to_owned(), |(oldest, newest)| format!("those from {oldest} to {newest}"));
        Error::new(ErrorKind::InvalidArgument, "tick", format!("is {tick}, which is not held: there are {held}"))
    }
}

/// The last few snapshots of a world. Once it is full and the world has stopped growing, it allocates nothing.
#[derive(Debug)]
pub struct SnapshotRing(Ring<Snapshot>);

impl SnapshotRing {
    /// A ring for this many snapshots, from 1 to 65,536.
    pub fn new(capacity: usize) -> Result<Self> {
        Ring::new("capacity", capacity).map(Self)
    }

    /// Saves the world under its tick. Any snapshot of that tick or a later one is of a future that was undone, and
    /// goes.
    pub fn save(&mut self, world: &World) {
        self.0.push(world.tick(), |spare| world.snapshot_in(spare));
    }

    /// Restores the snapshot of a tick, as [`World::restore`] does.
    pub fn restore(&self, tick: u64, world: &mut World) -> Result<()> {
        world.restore(self.get(tick).ok_or_else(|| self.0.lacks(tick))?);
        Ok(())
    }

    /// The snapshot of a tick.
    pub fn get(&self, tick: u64) -> Option<&Snapshot> {
        self.0.get(tick)
    }

    /// The oldest tick and the newest, unless it is empty.
    pub fn span(&self) -> Option<(u64, u64)> {
        self.0.span()
    }

    /// Drops every snapshot.
    pub fn clear(&mut self) {
        self.0.clear();
    }
}
