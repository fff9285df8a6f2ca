//! Self-checks that cost a tick nothing until they are asked for.

use super::World;
use super::collide::{Encounter, Outlook, SeparationCache, Side};
use super::math::{Real, ZERO};
use super::state::{BodyId, Status};
use crate::{Clock, Error, Result, StageTimes, float_mode};

/// Two bodies that are partly inside each other.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct DeepestOverlap {
    /// A dynamic body.
    pub body: BodyId,
    /// What it is inside.
    pub other: BodyId,
    /// In metres.
    pub depth: Real,
}

impl World {
    /// The deepest overlap of the pairs that the last tick kept, awake or asleep, measured afresh from their poses. It
    /// takes about as long as a tick's narrow phase with every body awake. A tie goes to the lesser keys.
    pub fn deepest_overlap(&self) -> Option<DeepestOverlap> {
        let (bodies, contacts) = (&self.state.bodies, &self.state.contacts);
        let sleepers = bodies.moving_by_key().filter(|&slot| bodies.body(slot).is_asleep());
        let sleeping = sleepers.flat_map(|slot| self.state.islands.pairs_of(slot));
        let (mut patches, mut deepest) = (Vec::new(), None);
        float_mode::standard(|| {
            for pair in contacts.pairs.iter().chain(&contacts.arrivals).chain(sleeping) {
                let slots = [pair.a.slot(), pair.b.slot()];
                let [a, b] = slots.map(|slot| Side { traits: bodies.traits(slot), at: &bodies.body(slot).now });
                let is_stuck = slots.iter().any(|&slot| bodies.body(slot).status == Status::Stuck);
                if (a.traits.address, b.traits.address) != (pair.a, pair.b)
                    || !a.traits.collides_with(b.traits)
                    || is_stuck
                {
                    continue;
                }
                let outlook = Outlook::within(ZERO);
                Encounter::new(a, b, self.state.settings.length_scale).find_patches(
                    outlook,
                    &mut SeparationCache::default(),
                    &mut patches,
                );
                for depth in patches.iter().map(|(patch, _)| -patch.deepest()).filter(|&depth| depth > ZERO) {
                    let rank = (-depth, pair.key);
                    if deepest.is_none_or(|(best, _)| rank < best) {
                        deepest = Some((rank, DeepestOverlap { body: a.traits.id, other: b.traits.id, depth }));
                    }
                }
            }
        });
        deepest.map(|(_, overlap)| overlap)
    }

    /// Chooses the clock for [`World::stage_times`]. It changes no result.
    pub fn set_clock(&mut self, clock: Clock) -> Result<()> {
        if !clock.is_available() {
            return Err(Error::invalid("clock", "the system's, which this target lacks", "a custom one"));
        }
        self.work.stopwatch.clock = clock;
        Ok(())
    }

    /// How long each stage of the last tick took, if a clock is set.
    pub fn stage_times(&self) -> &StageTimes {
        &self.work.stopwatch.times
    }
}
