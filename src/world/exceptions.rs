//! Pairs of bodies that pass through each other, whatever their filters say.

use super::World;
use super::command::Edit;
use super::state::{BodyId, Slot};
use crate::{Error, Result, float_mode};

impl World {
    /// Makes two bodies pass through each other, or undoes that. A sensor does not report a body that it ignores. The
    /// exception lasts until either is removed.
    pub fn set_pair_ignored(&mut self, a: BodyId, b: BodyId, ignored: bool) -> Result<()> {
        let other = self.key_of(b).unwrap_or(0);
        self.edit(a, Edit::Ignore(other, ignored), |world| {
            let bodies = &mut world.state.bodies;
            let (a, b) = (bodies.resolve("a", a)?, bodies.resolve("b", b)?);
            if a == b {
                return Err(Error::invalid("b", "the same body as a", "another"));
            }
            if bodies.traits(a).ignores(bodies.traits(b)) == ignored {
                return Ok(());
            }
            for (own, other) in [(a, b), (b, a)] {
                let key = bodies.traits(other).key;
                bodies.traits_mut(own).set_ignored(key, ignored);
            }
            float_mode::standard(|| [a, b].into_iter().for_each(|slot| world.disturb(slot)));
            Ok(())
        })
    }

    /// Whether [`World::set_pair_ignored`] has made two bodies pass through each other.
    pub fn is_pair_ignored(&self, a: BodyId, b: BodyId) -> Result<bool> {
        let bodies = &self.state.bodies;
        Ok(bodies.traits(bodies.resolve("a", a)?).ignores(bodies.traits(bodies.resolve("b", b)?)))
    }

    /// Ends the exceptions of a body that is about to be removed, so that its key can be used again.
    pub(super) fn forget_exceptions(&mut self, slot: Slot) {
        let bodies = &mut self.state.bodies;
        let traits = bodies.traits_mut(slot);
        let (key, Some(ignored)) = (traits.key, traits.ignored.take()) else { return };
        for &other in ignored.iter() {
            if let Some(other) = bodies.find(other) {
                bodies.traits_mut(other).set_ignored(key, false);
            }
        }
    }
}
