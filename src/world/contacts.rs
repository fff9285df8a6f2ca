//! Reading a body's lasting contacts.

use super::World;
use super::collide::{Side, pair_of};
use super::math::{LengthScale, Real, TWO, Vector, ZERO, from_int, tolerance};
use super::state::{BodyId, MOST_POINTS, Manifold, MaterialId, Slot, Status};
use crate::{Result, float_mode};

/// A patch where a body rests, slides or rolls on another.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The other body.
    pub other: BodyId,
    /// Its key.
    pub other_key: u64,
    /// A unit vector from the other body towards this one.
    pub normal: Vector,
    /// The impulse on this body over the last tick in which it was awake, in N s. The part along the normal is the
    /// whole tick's; the friction is in the proportion that the tick ended with.
    pub impulse: Vector,
    /// This body's material at the patch.
    pub material: MaterialId,
    /// The other body's.
    pub other_material: MaterialId,
    /// If the other body is a mesh, the index of a triangle under the patch, in the list that it was made from. In
    /// 2D, that of a chain's segment.
    pub triangle: Option<u32>,
    /// If this body is a compound, the index of a child at the patch, in the list that it was made from.
    pub child: Option<u32>,
    /// The same for the other body.
    pub other_child: Option<u32>,
    points: [ContactPoint; MOST_POINTS],
    count: usize,
}

/// One point of a [`Contact`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct ContactPoint {
    /// In the world.
    pub point: Vector,
    /// The distance between the surfaces, which is negative where they overlap.
    pub gap: Real,
    /// Its share of the impulse along the normal, in N s, as the load lay when the tick ended.
    pub impulse: Real,
}

impl Contact {
    /// From one to four points, or to two in 2D.
    pub fn points(&self) -> &[ContactPoint] {
        &self.points[..self.count]
    }

    /// A manifold as its A sees it, with the points that bear a load or all but touch. `None` if it has none.
    pub(super) fn of(manifold: &Manifold, [a, b]: [Side<'_>; 2], unit: LengthScale) -> Option<Self> {
        let (other_material, triangle) = manifold.part();
        let (normal, total) = (b.at.rotation * manifold.normal(), manifold.impulse());
        let load = (0..manifold.count()).fold(ZERO, |load, index| load + manifold.load(index));
        let friction = if load > ZERO { manifold.friction_load() / load } else { Vector::ZERO };
        let mut contact = Self {
            other: b.traits.id,
            other_key: b.traits.key,
            normal,
            impulse: (normal + friction) * total,
            material: a.traits.material,
            other_material,
            triangle,
            child: None,
            other_child: None,
            points: [ContactPoint { point: Vector::ZERO, gap: ZERO, impulse: ZERO }; MOST_POINTS],
            count: 0,
        };
        for index in 0..manifold.count() {
            let (arm, gap) = manifold.locate(index, a.at, b.at);
            let allowed =
                if manifold.load(index) > ZERO { tolerance::CONTACT_MARGIN } else { tolerance::STILL_TOUCHING };
            if gap <= allowed * unit + a.at.rounding() * TWO {
                let impulse = if load > ZERO { manifold.load(index) / load * total } else { ZERO };
                contact.points[contact.count] = ContactPoint { point: a.at.center + arm, gap, impulse };
                contact.count += 1;
            }
        }
        if load == ZERO {
            let count = from_int(contact.count as i32);
            contact.points[..contact.count].iter_mut().for_each(|point| point.impulse = total / count);
        }
        let &ContactPoint { point, gap, .. } = contact.points().first()?;
        let reach = tolerance::CONTACT_MARGIN * unit + a.at.rounding() * TWO;
        if let Some((child, material)) = a.child_at(point, reach) {
            (contact.child, contact.material) = (Some(child), material);
        }
        contact.other_child = b.child_at(point - normal * gap, reach).map(|(child, _)| child);
        Some(contact)
    }

    /// Whether it is firm enough to begin. One that has begun lasts to a wider gap, so that it does not flicker.
    pub(super) fn is_firm(&self, unit: LengthScale) -> bool {
        self.impulse != Vector::ZERO || self.points().iter().any(|point| point.gap <= tolerance::TOUCHING * unit)
    }

    /// The mean of its points.
    pub(super) fn center(&self) -> Vector {
        let first = self.points[0].point;
        first
            + self.points().iter().fold(Vector::ZERO, |sum, at| sum + (at.point - first)) / from_int(self.count as i32)
    }

    /// The same contact as B sees it.
    fn reversed(self, a: Side<'_>) -> Self {
        Self {
            other: a.traits.id,
            other_key: a.traits.key,
            normal: -self.normal,
            impulse: -self.impulse,
            material: self.other_material,
            other_material: self.material,
            triangle: None,
            child: self.other_child,
            other_child: self.child,
            ..self
        }
    }
}

impl World {
    /// Replaces `found` with a body's lasting contacts, awake or asleep, in order of the other bodies' keys. They are
    /// those that the last tick found, less any that an edit has since ended.
    pub fn contacts(&self, body: BodyId, found: &mut Vec<Contact>) -> Result<()> {
        let bodies = &self.state.bodies;
        let slot = bodies.resolve("body", body)?;
        found.clear();
        float_mode::standard(|| {
            let bounds = |slot: Slot| bodies.traits(slot).bounds(&bodies.body(slot).now);
            let own = bounds(slot).grown(tolerance::CONTACT_MARGIN * self.state.settings.length_scale);
            self.index.visit(bodies, &own, |other| {
                if other != slot
                    && bodies.traits(slot).collides_with(bodies.traits(other))
                    && own.overlaps(&bounds(other))
                {
                    self.add_contacts(slot, other, found);
                }
            });
        });
        found.sort_by_key(|contact| contact.other_key);
        Ok(())
    }

    fn add_contacts(&self, own: Slot, other: Slot, found: &mut Vec<Contact>) {
        let (bodies, contacts) = (&self.state.bodies, &self.state.contacts);
        let wanted = pair_of(bodies.traits(own), bodies.traits(other));
        let slots = [wanted.a.slot(), wanted.b.slot()];
        let sides = slots.map(|slot| Side { traits: bodies.traits(slot), at: &bodies.body(slot).now });
        let mut add = |manifold: &Manifold| {
            let contact = Contact::of(manifold, sides, self.state.settings.length_scale);
            found.extend(contact.map(|contact| if slots[0] == own { contact } else { contact.reversed(sides[0]) }));
        };
        if let Status::Asleep { .. } = bodies.body(slots[0]).status {
            self.state.islands.manifolds_between(wanted.a, wanted.b).for_each(add);
        } else if let Some(pair) = contacts.find(wanted.key).filter(|pair| (pair.a, pair.b) == (wanted.a, wanted.b)) {
            contacts.manifolds[pair.manifolds()].iter().for_each(&mut add);
        }
    }
}
