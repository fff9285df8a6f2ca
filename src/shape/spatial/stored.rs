//! Each kind of shape in hashes and in bytes.

use std::ops::RangeInclusive;

use super::content::Digest;
use super::math::{HALF, Pose, Real};
use super::wire::{is_rotation, no_such_kind};
use super::{Compound, Geometry, HeightField, MassProperties, Mesh, Shape};
use crate::Result;
use crate::wire::{Reader, Writer, malformed, wire_struct};

/// The numbers of the kinds of shape, in hashes and in stored bytes.
mod code {
    pub const SPHERE: u8 = 0;
    pub const CUBOID: u8 = 1;
    pub const CAPSULE: u8 = 2;
    pub const CYLINDER: u8 = 3;
    pub const HULL: u8 = 4;
    pub const MESH: u8 = 5;
    pub const HEIGHT_FIELD: u8 = 6;
    pub const PLANE: u8 = 7;
    pub const COMPOUND: u8 = 8;
}

impl Geometry {
    fn code(&self) -> u8 {
        match self {
            Self::Sphere { .. } => code::SPHERE,
            Self::Cuboid { .. } => code::CUBOID,
            Self::Capsule { .. } => code::CAPSULE,
            Self::Cylinder { .. } => code::CYLINDER,
            Self::Hull(_) => code::HULL,
            Self::Mesh(_) => code::MESH,
            Self::HeightField(_) => code::HEIGHT_FIELD,
            Self::Plane => code::PLANE,
            Self::Compound(_) => code::COMPOUND,
        }
    }
}

impl Shape {
    pub(in super::super) fn digest(&self, digest: &mut Digest) {
        digest.word(self.geometry().code());
        match self.geometry() {
            Geometry::Sphere { radius } => return digest.reals(&[*radius]),
            Geometry::Cuboid { half_extents } => return digest.vector(half_extents),
            Geometry::Capsule { radius, half_height } | Geometry::Cylinder { radius, half_height } => {
                return digest.reals(&[*radius, *half_height]);
            }
            Geometry::Plane => return,
            Geometry::Hull(hull) => hull.digest(digest),
            Geometry::Mesh(mesh) => mesh.digest(digest),
            Geometry::HeightField(field) => field.digest(digest),
            Geometry::Compound(compound) => compound.digest(digest),
        }
        let MassProperties { center, axes, moments } = *self.mass_properties();
        digest.pose(&Pose { position: center, rotation: axes });
        digest.vector(&moments);
        digest.reals(&[self.reach(), self.thickness()]);
    }

    pub(in super::super) fn put_content(&self, to: &mut Writer) {
        to.field("kind", &self.geometry().code());
        match self.geometry() {
            Geometry::Sphere { radius } => return to.put(radius),
            Geometry::Cuboid { half_extents } => return to.put(half_extents),
            Geometry::Capsule { radius, half_height } | Geometry::Cylinder { radius, half_height } => {
                return to.put(&(*radius, *half_height));
            }
            Geometry::Plane => return,
            Geometry::HeightField(field) => return field.put(to),
            Geometry::Hull(hull) => to.put(hull),
            Geometry::Mesh(mesh) => mesh.put(to),
            Geometry::Compound(compound) => compound.put(to),
        }
        self.put_bulk(to);
    }

    pub(in super::super) fn get_content(from: &mut Reader<'_>, is_child: bool) -> Result<Self> {
        let geometry = match from.get()? {
            code::SPHERE => return Self::sphere(from.get()?).map_err(malformed),
            code::CUBOID => return Self::cuboid(from.get()?).map_err(malformed),
            code::CAPSULE => return Self::capsule(from.get()?, from.get()?).map_err(malformed),
            code::CYLINDER => return Self::cylinder(from.get()?, from.get()?).map_err(malformed),
            code::PLANE => return Ok(Self::plane()),
            code::HEIGHT_FIELD => return Self::prepare(|| HeightField::get(from)),
            code::HULL => (Geometry::Hull(from.get()?), 0),
            code::MESH => Mesh::get(from)?,
            code::COMPOUND if !is_child => Compound::get(from)?,
            kind => return Err(no_such_kind(kind)),
        };
        Self::get_bulk(from, geometry)
    }

    /// Whether a few numbers say all about it, so that other data holds it in short form.
    pub(crate) fn is_short(&self) -> bool {
        self.is_plane() || self.primitive().is_some() && !matches!(self.geometry(), Geometry::Hull(_))
    }

    /// The tags 5 and 6 are left for the shapes that are not short.
    pub(crate) fn put_short(&self, to: &mut Writer) {
        match *self.geometry() {
            Geometry::Sphere { radius } => to.put(&(0u8, radius)),
            Geometry::Cuboid { half_extents } => to.put(&(1u8, half_extents)),
            Geometry::Capsule { radius, half_height } => to.put(&(2u8, (radius, half_height))),
            Geometry::Cylinder { radius, half_height } => to.put(&(3u8, (radius, half_height))),
            _ => to.put(&4u8),
        }
    }

    pub(crate) fn get_short(tag: u8, from: &mut Reader<'_>) -> Result<Self> {
        match tag {
            0 => Self::sphere(from.get()?),
            1 => Self::cuboid(from.get()?),
            2 => Self::capsule(from.get()?, from.get()?),
            3 => Self::cylinder(from.get()?, from.get()?),
            4 => Ok(Self::plane()),
            _ => Err(no_such_kind(tag)),
        }
    }
}

wire_struct!(MassProperties { center, axes, moments });

impl MassProperties {
    pub(in super::super) fn has_possible_inertia(&self, range: &RangeInclusive<Real>) -> bool {
        let Self { axes, moments, .. } = *self;
        is_rotation(axes)
            && moments.to_array().iter().all(|moment| range.contains(moment))
            && (0..3).all(|i| moments[i] * HALF <= moments[(i + 1) % 3] + moments[(i + 2) % 3])
    }
}
