//! Portable snapshots, and the exact records of single bodies.

use super::math::INSTANCE;
use super::shape::Shape;
use super::state::shape_ref::{KnownShapes, is_named};
use super::state::{Bodies, BodyId};
use super::world::{Cast, Image, World};
use crate::wire::Wire;
use crate::{Format, Origin, Result, float_mode};

impl World {
    /// Saves everything as bytes that restore on any platform. They name the level, and each shape that is not a
    /// primitive, by its hash, so they do not grow with either.
    pub fn save_portable(&self) -> Vec<u8> {
        Format::Snapshot.sealed(INSTANCE, &self.image())
    }

    /// Replaces all the state with a portable snapshot, and raises no events. The world must have the same level, and
    /// each named shape, on a body or from [`World::offer_shape`].
    ///
    /// A body or joint whose key is already in the world keeps its handle and user data. The rest get new handles: find
    /// them by key. See [`Origin::warning`] for data from another simulation version.
    pub fn restore_portable(&mut self, bytes: &[u8]) -> Result<Origin> {
        let (image, origin): (Image, _) = self.read(Format::Snapshot, bytes)?;
        self.restore_image(&image).map(|()| origin)
    }

    /// The exact records of some bodies: their definitions, motion, contacts, timers and joints. Another world that
    /// takes them gets the same path for as long as they touch only each other, static bodies and steadily moving
    /// kinematic ones.
    pub fn save_bodies(&self, bodies: &[BodyId]) -> Result<Vec<u8>> {
        let own = &self.state.bodies;
        let resolve = |(index, &body): (usize, &BodyId)| own.resolve(&format!("bodies[{index}]"), body);
        let mut slots = bodies.iter().enumerate().map(resolve).collect::<Result<Vec<_>>>()?;
        slots.sort_by_key(|&slot| own.traits(slot).key);
        slots.dedup();
        let cast = float_mode::standard(|| Cast::of(&self.state, &slots, false).with_contacts(&self.state));
        Ok(Format::Records.sealed(INSTANCE, &(self.tick(), cast)))
    }

    /// Makes or replaces the bodies of some records, whatever the tick. One that is replaced keeps its handle, user
    /// data and reports, and what rested on it wakes. Contacts and joints with bodies that this world lacks are left
    /// out.
    pub fn restore_bodies(&mut self, bytes: &[u8]) -> Result<Origin> {
        let ((_tick, cast), origin): ((u64, Cast), _) = self.read(Format::Records, bytes)?;
        self.correct(&cast).map(|()| origin)
    }

    /// Keeps a hull, mesh, height field or compound that no body may have yet, so that snapshots, records and commands
    /// from elsewhere can name it.
    pub fn offer_shape(&mut self, shape: &Shape) {
        if is_named(shape) {
            self.offered.insert(shape.content_hash(), shape.clone());
        }
    }

    /// Undoes that.
    pub fn withdraw_shape(&mut self, shape: &Shape) {
        self.offered.remove(&shape.content_hash());
    }

    /// Reads data whose shapes this world has.
    pub(super) fn read<T: Wire>(&self, format: Format, bytes: &[u8]) -> Result<(T, Origin)> {
        // Most data names no shape, or only offered ones, and then the bodies need not be searched.
        let mut known = KnownShapes { by_hash: self.offered.clone(), ..KnownShapes::default() };
        let first = read_with(format, bytes, &mut known);
        if !known.was_lacking {
            return first;
        }
        let mut learn = |bodies: &Bodies| {
            let shapes = bodies.moving_by_key().chain(bodies.static_by_key()).map(|slot| &bodies.traits(slot).shape);
            known
                .by_hash
                .extend(shapes.filter(|shape| is_named(shape)).map(|shape| (shape.content_hash(), shape.clone())));
        };
        learn(&self.state.bodies);
        learn(&self.state.bodies.marked_level());
        read_with(format, bytes, &mut known)
    }
}

pub fn read_with<T: Wire>(format: Format, bytes: &[u8], known: &mut KnownShapes) -> Result<(T, Origin)> {
    let mut from = format.open(INSTANCE, bytes)?;
    std::mem::swap(from.shared.get(), known);
    let value = float_mode::standard(|| from.get_last());
    std::mem::swap(from.shared.get(), known);
    Ok((value?, from.origin))
}
