//! A tick that is over, kept so that the world can be shown as it was at any time within it.

use super::impact::Timeline;
use super::math::{Real, ZERO};
use super::state::{NONE, Status};
use super::{BodyState, Snapshot, World};
use crate::mirror::Mirror;

impl World {
    /// Whether it has been stepped since it was made or restored.
    pub(crate) fn has_paths(&self) -> bool {
        self.work.timeline.tick_length > ZERO
    }
}

/// A world just after a step, with the paths that its bodies took through that tick.
pub struct TickPaths {
    after: Snapshot,
    paths: Timeline,
}

impl TickPaths {
    pub fn of(world: &World, spare: Option<Self>) -> Self {
        let (after, mut paths) = spare.map_or((None, Timeline::default()), |old| (Some(old.after), old.paths));
        paths.mirror(&world.work.timeline);
        Self { after: world.snapshot_in(after), paths }
    }

    /// Makes `past` the world as it was at a share of that tick, or else at its end.
    pub fn show(&self, fraction: Option<Real>, past: &mut World) {
        past.restore(&self.after);
        let Some(fraction) = fraction else { return };
        let (state, paths) = (self.after.stage(), &self.paths);
        let time = fraction * paths.tick_length;
        let tracked = paths.tracks.iter().map(|track| track.body.slot());
        let tracked = tracked.filter(|&slot| paths.kept_track(&state.bodies, slot).is_some());
        for slot in tracked.chain(state.riders.iter().map(|rider| rider.body)) {
            if paths.stuck.iter().any(|rider| rider.body == slot) && paths.recall(&state.bodies, slot, time).is_some() {
                past.come_loose(slot);
            }
            past.state.bodies.body_mut(slot).now = BodyState::during_tick(state, paths, slot, time);
            let body = past.state.bodies.body(slot);
            if !paths.had_appeared(&state.bodies, slot, time) {
                past.take_out(slot);
            } else if body.leaf != NONE && body.status != Status::Stuck {
                // The others are in the swarm, whose boxes hold their whole paths.
                past.locate(slot);
            }
        }
        past.state.tick -= 1;
        past.note_restore(None);
    }
}
