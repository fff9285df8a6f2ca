//! Reading a body's lasting contacts.

use super::dimension::CONTACT_POINTS;
use super::engine::math::Vector;
use super::engine::{BodyId, Contact};
use super::objects::body::CaromBody;
use super::objects::event::CAROM_INDEX_NONE;
use super::objects::material::CaromMaterial;
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Scalar, ZERO, call, to_scalar};
use crate::ffi::pointer::{Growable, Out, Room};
use crate::ffi::result::CaromResult;

/// One point of a lasting contact.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromContactPoint {
    /// In the world.
    pub point: CaromVector,
    /// The distance between the surfaces, which is negative where they overlap.
    pub gap: Scalar,
    /// Its share of the impulse along the normal.
    pub impulse: Scalar,
}

/// A patch where a body rests, slides or rolls on another. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromContact {
    /// The other body.
    pub other: CaromBody,
    /// Its key.
    pub other_key: u64,
    /// A unit vector from the other body towards this one.
    pub normal: CaromVector,
    /// The impulse on this body over the last tick in which it was awake.
    pub impulse: CaromVector,
    /// This body's material at the patch.
    pub material: CaromMaterial,
    /// The other body's.
    pub other_material: CaromMaterial,
    /// If the other body is a mesh, the index of a triangle under the patch. Otherwise `CAROM_INDEX_NONE`.
    /// In 2D: If the other body is a chain, the index of a segment under the patch. Otherwise `CAROM_INDEX_NONE`.
    pub triangle: u32,
    /// From 1 to 4.
    /// In 2D: 1 or 2.
    pub point_count: u32,
    /// Those past `point_count` are zero.
    pub points: [CaromContactPoint; CONTACT_POINTS],
    /// If this body is a compound, the index of a child at the patch. Otherwise `CAROM_INDEX_NONE`.
    pub child: u32,
    /// The same for the other body.
    pub other_child: u32,
}

impl Growable for CaromContact {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, points);
}

impl From<Contact> for CaromContact {
    fn from(contact: Contact) -> Self {
        let mut points = [CaromContactPoint { point: Vector::ZERO.into(), gap: ZERO, impulse: ZERO }; CONTACT_POINTS];
        for (place, at) in points.iter_mut().zip(contact.points()) {
            *place =
                CaromContactPoint { point: at.point.into(), gap: to_scalar(at.gap), impulse: to_scalar(at.impulse) };
        }
        Self {
            other: contact.other.to_bits(),
            other_key: contact.other_key,
            normal: contact.normal.into(),
            impulse: contact.impulse.into(),
            material: contact.material.0.into(),
            other_material: contact.other_material.0.into(),
            triangle: contact.triangle.unwrap_or(CAROM_INDEX_NONE),
            point_count: contact.points().len() as u32,
            points,
            child: contact.child.unwrap_or(CAROM_INDEX_NONE),
            other_child: contact.other_child.unwrap_or(CAROM_INDEX_NONE),
        }
    }
}

/// Reads a body's lasting contacts, awake or asleep, in order of the other bodies' keys, as an array. `size` is
/// `sizeof *contacts`.
#[unsafe(export_name = symbol!("body_read_contacts"))]
pub unsafe extern "C" fn carom_body_read_contacts(
    world: CaromWorld,
    body: CaromBody,
    contacts: *mut CaromContact,
    size: usize,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the measures of its array.
        let room = unsafe { Room::sized("contacts", contacts, size, capacity) }?;
        let mut found = Vec::new();
        world.read(|world| Ok(world.contacts(BodyId::from_bits(body), &mut found)?))?;
        room.fill(found.into_iter().map(Into::into), count)
    })
}
