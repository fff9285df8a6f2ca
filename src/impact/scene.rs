//! The world at a moment within a tick.

use super::collide::{Index, Stage};
use super::math::{Real, TWO, tolerance};
use super::motion::Motion;
use super::state::Slot;
use super::timeline::Timeline;

/// What an impact may change.
pub struct Scene<'a> {
    pub state: &'a mut Stage,
    pub index: &'a mut Index,
    pub timeline: &'a mut Timeline,
    pub now: Real,
}

/// What a sweep reads.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub state: &'a Stage,
    pub index: &'a Index,
    pub timeline: &'a Timeline,
    pub now: Real,
}

impl View<'_> {
    /// Enough that rounding cannot make a cull drop a hit.
    #[inline]
    pub fn culling_margin(&self, motion: &Motion) -> Real {
        tolerance::CONTACT_MARGIN * self.state.settings.length_scale + motion.from.rounding() * TWO
    }
}

impl Scene<'_> {
    #[inline]
    pub(super) fn view(&self) -> View<'_> {
        View { state: self.state, index: self.index, timeline: self.timeline, now: self.now }
    }

    pub(super) fn replace(&mut self, slot: Slot, motion: Motion) {
        self.timeline.replace(&mut self.state.bodies, self.index, slot, self.now, motion);
    }
}
