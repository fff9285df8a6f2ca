//! Lag compensation: the world as it was at a past time.

use super::Moment;
use super::math::ZERO;
use super::ring::Ring;
use super::world::{TickPaths, World};
use crate::{Error, Result, float_mode};

/// The last few ticks of a world, with the real path of every body through each.
pub struct History(Ring<TickPaths>);

impl History {
    /// A history of this many ticks, from 1 to 65,536.
    pub fn new(ticks: usize) -> Result<Self> {
        Ring::new("ticks", ticks).map(Self)
    }

    /// Keeps the tick that has just been stepped. Call it after each step, before any edit. Once the history is full
    /// and the world has stopped growing, it allocates nothing.
    pub fn record(&mut self, world: &World) -> Result<()> {
        if !world.has_paths() {
            return Err(Error::invalid("world", "new or restored", "one that has just been stepped"));
        }
        self.0.push(world.tick() - 1, |spare| TickPaths::of(world, spare));
        Ok(())
    }

    /// The tick at which it starts, and the one at which it ends.
    pub fn span(&self) -> Option<(u64, u64)> {
        self.0.span().map(|(oldest, newest)| (oldest, newest + 1))
    }

    /// Makes `past`, a spare world, what the recorded one was at a past time. Any number of casts and overlaps can then
    /// be put to it. It has the bodies that were there then, with their handles and keys.
    pub fn rewind(&self, to: Moment, past: &mut World) -> Result<()> {
        to.check()?;
        let within = self.0.get(to.tick).map(|paths| (paths, Some(to.fraction)));
        let at_end = || Some((self.0.get(to.tick.checked_sub(1).filter(|_| to.fraction == ZERO)?)?, None));
        let (paths, fraction) = within.or_else(at_end).ok_or_else(|| self.0.lacks(to.tick))?;
        float_mode::standard(|| paths.show(fraction, past));
        Ok(())
    }
}
