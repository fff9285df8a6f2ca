//! Free flight that skips the level for many ticks.

use super::math::{Aabb, HALF, TWO, from_int, tolerance};
use super::scene::View;
use super::timeline::Track;

/// A box ahead of a body that holds nothing static. While the body stays in it, the level is not searched.
#[derive(Clone, Copy)]
pub struct Clearing {
    bounds: Aabb,
    level_edition: u64,
    /// How many ticks of flight the next box will try to hold.
    ticks: i32,
}

impl Clearing {
    pub const NONE: Self = Self { bounds: Aabb::EMPTY, level_edition: 0, ticks: 4 };

    /// Whether it holds the track, once it has been moved on if need be.
    #[inline]
    pub fn holds(&mut self, View { state, index, .. }: View<'_>, track: &Track) -> bool {
        const MOST_TICKS: i32 = 16;
        if self.level_edition == index.level_edition() && self.bounds.contains(&track.bounds) {
            return true;
        }
        if track.motion.is_supported || track.edition > 0 {
            return false;
        }
        // After a failure, waiting a few ticks saves a second search on each of them.
        if self.ticks < 2 {
            self.ticks += 1;
            return false;
        }
        let (ticks, motion) = (from_int(self.ticks), &track.motion);
        let ahead = (motion.offset_at(motion.end) * ticks).to_array();
        let bend = (motion.curvature(motion.start, motion.duration()) * (ticks * (ticks + TWO) * HALF)).to_array();
        let bounds =
            track.bounds.swept(ahead).swept(bend).grown(tolerance::CONTACT_MARGIN * state.settings.length_scale);
        let is_clear = index.is_clear_of_level(&state.bodies, &bounds);
        if is_clear {
            (self.bounds, self.level_edition) = (bounds, index.level_edition());
        }
        self.ticks = match self.ticks {
            ticks if is_clear => (ticks * 2).min(MOST_TICKS),
            2 => -1,
            ticks => ticks / 2,
        };
        is_clear
    }
}
