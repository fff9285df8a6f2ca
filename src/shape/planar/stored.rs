//! Each kind of shape in hashes and in bytes. A one-way shape is its rule, and then the plain shape.

use std::ops::RangeInclusive;

use super::content::Digest;
use super::math::{Real, Vec2};
use super::wire::{is_in_range, is_unit, no_such_kind};
use super::{Chain, Compound, Geometry, MassProperties, OneWay, Polygon, Shape};
use crate::Result;
use crate::wire::{Reader, Writer, malformed, require, wire_struct};

/// The numbers of the kinds of shape. 5 and 6 are left for other data to mark the shapes that are not short.
mod code {
    pub const CIRCLE: u8 = 0;
    pub const CUBOID: u8 = 1;
    pub const CAPSULE: u8 = 2;
    pub const PLANE: u8 = 7;
    pub const COMPOUND: u8 = 8;
    pub const POLYGON: u8 = 9;
    pub const CHAIN: u8 = 10;
    pub const ONE_WAY: u8 = 11;
}

impl Geometry {
    fn code(&self) -> u8 {
        match self {
            Self::Circle { .. } => code::CIRCLE,
            Self::Cuboid { .. } => code::CUBOID,
            Self::Capsule { .. } => code::CAPSULE,
            Self::Polygon(_) => code::POLYGON,
            Self::Chain(_) => code::CHAIN,
            Self::Plane => code::PLANE,
            Self::Compound(_) => code::COMPOUND,
        }
    }
}

impl Shape {
    pub(in super::super) fn digest(&self, digest: &mut Digest) {
        if let Some(&OneWay { direction, max_angle, depth }) = self.one_way_rule() {
            digest.word(code::ONE_WAY);
            digest.reals(&[direction.x, direction.y, max_angle, depth]);
        }
        digest.word(self.geometry().code());
        match self.geometry() {
            Geometry::Circle { radius } => digest.reals(&[*radius]),
            Geometry::Cuboid { half_extents } => digest.vector(half_extents),
            Geometry::Capsule { radius, half_height } => digest.reals(&[*radius, *half_height]),
            Geometry::Polygon(polygon) => digest.list(polygon.vertices(), Digest::vector),
            Geometry::Chain(chain) => chain.digest(digest),
            Geometry::Plane => {}
            Geometry::Compound(compound) => {
                compound.digest(digest);
                let MassProperties { center, moment } = *self.mass_properties();
                digest.reals(&[center.x, center.y, moment, self.reach(), self.thickness()]);
            }
        }
    }

    pub(in super::super) fn put_content(&self, to: &mut Writer) {
        if let Some(rule) = self.one_way_rule() {
            to.field("kind", &code::ONE_WAY);
            to.field("one_way", rule);
        }
        to.field("kind", &self.geometry().code());
        match self.geometry() {
            Geometry::Circle { radius } => to.put(radius),
            Geometry::Cuboid { half_extents } => to.put(half_extents),
            Geometry::Capsule { radius, half_height } => to.put(&(*radius, *half_height)),
            Geometry::Polygon(polygon) => to.field("vertices", &polygon.vertices().to_vec()),
            Geometry::Chain(chain) => chain.put(to),
            Geometry::Plane => {}
            Geometry::Compound(compound) => {
                compound.put(to);
                self.put_bulk(to);
            }
        }
    }

    pub(in super::super) fn get_content(from: &mut Reader<'_>, is_child: bool) -> Result<Self> {
        match from.get()? {
            code::COMPOUND if !is_child => {
                let geometry = Compound::get(from)?;
                Self::get_bulk(from, geometry)
            }
            kind => Self::get_ruled(kind, from, Self::get_plain),
        }
    }

    /// Reads a rule, if `kind` says that there is one, and then the shape itself.
    fn get_ruled(kind: u8, from: &mut Reader<'_>, read: fn(u8, &mut Reader<'_>) -> Result<Self>) -> Result<Self> {
        if kind != code::ONE_WAY {
            return read(kind, from);
        }
        let (rule, kind): (OneWay, u8) = from.get()?;
        require(is_unit(rule.direction), "a one-way direction is not of unit length")?;
        read(kind, from)?.one_way(&rule).map_err(malformed)
    }

    fn get_plain(kind: u8, from: &mut Reader<'_>) -> Result<Self> {
        match kind {
            code::POLYGON => Self::prepare(|| {
                let vertices: Vec<Vec2> = from.get()?;
                require(vertices.iter().copied().all(is_in_range), "a polygon's vertex is out of range")?;
                Polygon::with_vertices(vertices)
                    .ok_or_else(|| malformed("a polygon is not convex, or has too many corners"))
            }),
            code::CHAIN => Self::prepare(|| Chain::get(from)),
            _ => Self::get_plain_short(kind, from),
        }
    }

    fn get_plain_short(kind: u8, from: &mut Reader<'_>) -> Result<Self> {
        match kind {
            code::CIRCLE => Self::circle(from.get()?).map_err(malformed),
            code::CUBOID => Self::cuboid(from.get()?).map_err(malformed),
            code::CAPSULE => Self::capsule(from.get()?, from.get()?).map_err(malformed),
            code::PLANE => Ok(Self::plane()),
            _ => Err(no_such_kind(kind)),
        }
    }

    /// Whether a few numbers say all about it, so that other data holds it in short form.
    pub(crate) fn is_short(&self) -> bool {
        !matches!(self.geometry(), Geometry::Polygon(_) | Geometry::Chain(_) | Geometry::Compound(_))
    }

    pub(crate) fn put_short(&self, to: &mut Writer) {
        self.put_content(to);
    }

    pub(crate) fn get_short(tag: u8, from: &mut Reader<'_>) -> Result<Self> {
        Self::get_ruled(tag, from, Self::get_plain_short)
    }
}

wire_struct!(MassProperties { center, moment });

impl MassProperties {
    pub(in super::super) fn has_possible_inertia(&self, range: &RangeInclusive<Real>) -> bool {
        range.contains(&self.moment)
    }
}
