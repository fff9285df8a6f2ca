//! Flight that skips the search of the level for many ticks.

use super::collide::Index;
use super::math::{Aabb, HALF, TWO, from_int};
use super::scene::View;
use super::state::{Bodies, FETCH_AHEAD, Slot};
use super::timeline::Track;
use crate::simd::prefetch_whole;

/// A box ahead of a body, with the few static bodies that come into it.
#[derive(Clone, Copy)]
pub struct Clearing {
    bounds: Aabb,
    level_edition: u64,
    obstacles: [Slot; Self::MOST_OBSTACLES],
    count: u8,
    /// How many ticks of flight the next box will try to hold. Below 2, it counts up the ticks before the next try.
    ticks: i8,
}

impl Clearing {
    const MOST_OBSTACLES: usize = 3;
    const MOST_TICKS: i8 = 16;

    pub const NONE: Self = Self {
        bounds: Aabb::EMPTY,
        level_edition: 0,
        obstacles: [Slot::from_raw(0); Self::MOST_OBSTACLES],
        count: 0,
        ticks: 4,
    };

    /// The static bodies that a track may meet, if the box holds it once it has been moved on if need be.
    #[inline(always)]
    pub fn obstacles(&mut self, view: View<'_>, track: &Track) -> Option<&[Slot]> {
        let holds = self.level_edition == view.index.level_edition() && self.bounds.contains(&track.bounds);
        (holds || self.move_on(view, track)).then(|| &self.obstacles[..usize::from(self.count)])
    }

    /// Starts to fetch the boxes of its obstacles.
    #[inline(always)]
    pub fn prefetch(&self, bodies: &Bodies) {
        prefetch_whole(std::ptr::from_ref(self).wrapping_add(FETCH_AHEAD));
        self.obstacles.iter().take(self.count.into()).for_each(|&slot| bodies.prefetch_static_box(slot));
    }

    fn move_on(&mut self, view: View<'_>, track: &Track) -> bool {
        if self.ticks < 2 {
            self.ticks += 1;
            return false;
        }
        // After a bounce it looks less far, for another may well follow.
        let ticks = if track.edition > 0 { self.ticks.min(4) } else { self.ticks };
        let (motion, far) = (&track.motion, from_int(ticks.into()));
        let ahead = (motion.offset_at(motion.end) * far).to_array();
        let bend = (motion.curvature(motion.start, motion.duration()) * (far * (far + TWO) * HALF)).to_array();
        let margin = view.culling_margin(motion);
        let bounds = track.bounds.swept(ahead).swept(bend).grown(margin);
        let (mut count, near) = (0, bounds.grown(margin));
        view.index.visit_level(&bounds, |slot| {
            if count <= Self::MOST_OBSTACLES && Index::may_reach(&view.state.bodies, slot, &near) {
                self.obstacles[count % Self::MOST_OBSTACLES] = slot;
                count += 1;
            }
        });
        let is_kept = count <= Self::MOST_OBSTACLES;
        self.bounds = if is_kept { bounds } else { Aabb::EMPTY };
        (self.level_edition, self.count) = (view.index.level_edition(), count as u8);
        self.ticks = match (count, ticks) {
            (0, _) => (ticks * 2).min(Self::MOST_TICKS),
            (_, 2) if !is_kept => -8,
            (1, ..=8) => ticks,
            _ => (ticks / 2).max(2),
        };
        is_kept
    }
}
