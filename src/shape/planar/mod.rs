//! The shapes of two dimensions.
//!
//! A shape does not know its world's length scale. So every tolerance here is a share of the shape's own size, and a
//! shape that is larger by a power of two is prepared to the same digits.

mod chain;
mod convex;
mod decompose;
mod hull;
mod mass;
mod one_way;
mod polygon;
mod ring;
mod scaling;
mod stored;
#[cfg(test)]
mod tests;
mod tolerance;

use super::{Block, Child, Compound, Plane, Prepared, Shape, bvh, content, grid, math, plane, scale, wire};
use super::{bounds_of, check_materials, check_points, farthest, is_mirror};
use crate::{Error, ErrorKind, Result};
use math::range::{MAX_SIZE, MIN_SIZE};
use math::{Aabb, ONE, PI, Pose, Real, TWO, Vec2, ZERO, check, from_int, largest, max};

pub use chain::{Chain, ChainDef};
pub(crate) use convex::{Convex, Segment, Segment as Facet};
pub(super) use mass::Lump;
pub use mass::MassProperties;
pub use one_way::OneWay;
pub use polygon::Polygon;
pub(super) use scaling::{axes_of, mirrored};
pub(super) use tolerance::least_binned_spread;

/// What a [`Shape`] is, in its own frame. Lengths are in the world's units.
#[derive(Debug)]
#[non_exhaustive]
pub enum Geometry {
    /// A disc about the origin.
    Circle {
        /// The distance from the centre to the rim.
        radius: Real,
    },
    /// A rectangle about the origin.
    Cuboid {
        /// Half the size along each axis.
        half_extents: Vec2,
    },
    /// All points within `radius` of a segment of the Y axis.
    Capsule {
        /// The distance from the segment to the rim.
        radius: Real,
        /// Half the length of the segment, so the caps are not counted.
        half_height: Real,
    },
    /// A convex polygon.
    Polygon(Polygon),
    /// Segments that are joined end to end. A lone segment is a chain of two points.
    Chain(Chain),
    /// All that lies below the X axis.
    Plane,
    /// Shapes that move as one.
    Compound(Compound),
}

impl Shape {
    /// The most points that an [outline](Shape::outline) is made from.
    pub const MAX_OUTLINE_POINTS: usize = 1 << 12;
    /// The shapes that are not solid, for messages.
    pub(crate) const NOT_SOLID: &str = "planes, chains and segments";

    /// A disc.
    pub fn circle(radius: Real) -> Result<Self> {
        Self::ball(radius)
    }

    /// The convex hull of `points`, which may repeat, or lie inside it or along its edges.
    ///
    /// Points that span no area are refused, as are more than [`Polygon::MAX_POINTS`], or a hull with more than
    /// [`Polygon::MAX_VERTICES`] corners.
    pub fn polygon(points: &[Vec2]) -> Result<Self> {
        Self::prepare(|| {
            check_points("points", points, Polygon::MAX_POINTS)?;
            check_spread(points, 3, "a polygon")?;
            Polygon::around(points)
        })
    }

    /// The area inside a closed line, which may be concave and may wind either way. It is a compound of convex
    /// polygons: at most four times as many as are needed, unless one would pass [`Polygon::MAX_VERTICES`].
    ///
    /// Points may repeat one after another, or lie along an edge. An outline that crosses or touches itself is refused,
    /// as is one with no area or more than [`Shape::MAX_OUTLINE_POINTS`]. A stretch that is thinner than a few
    /// millionths of its length has no area, and gets no polygon.
    pub fn outline(points: &[Vec2]) -> Result<Self> {
        Self::prepare(|| {
            check_points("points", points, Self::MAX_OUTLINE_POINTS)?;
            check_spread(points, 3, "an outline")?;
            let parts = decompose::convex_parts(points)?;
            let polygons = parts.iter().filter_map(|part| Self::prepare(|| Polygon::around(part)).ok());
            let children: Vec<Child> = polygons.map(|shape| Child::new(shape, Pose::IDENTITY)).collect();
            if children.is_empty() { Err(no_area("an outline")) } else { Compound::prepare(&children) }
        })
    }

    /// A line from `a` to `b` that stops bodies from both sides, for a static or kinematic body.
    pub fn segment(a: Vec2, b: Vec2) -> Result<Self> {
        Self::prepare(|| {
            check::vector("a", a, MAX_SIZE)?;
            check::vector("b", b, MAX_SIZE)?;
            if largest(b - a) < MIN_SIZE {
                let cause = format!("is too near to a; a segment must be at least {MIN_SIZE} across");
                return Err(Error::new(ErrorKind::InvalidArgument, "b", cause));
            }
            Chain::prepare(&ChainDef { two_sided: true, ..ChainDef::new(&[a, b]) })
        })
    }

    /// Segments that are joined end to end, for a static or kinematic body. See [`Chain`].
    pub fn chain(def: &ChainDef) -> Result<Self> {
        Self::prepare(|| Chain::prepare(def))
    }

    /// [`Shape::bounds`] for one that has no block.
    #[inline(never)]
    pub(super) fn other_bounds(&self, pose: Pose) -> Aabb {
        self.as_compound().map_or_else(|| plane::bounds(&pose), |compound| compound.bounds(&pose))
    }

    /// Of two shapes, collision is worked out in the frame of the one for which this is higher.
    #[inline]
    pub(crate) fn flatness(&self) -> u8 {
        match self.geometry() {
            Geometry::Circle { .. } => 0,
            Geometry::Capsule { .. } => 1,
            Geometry::Cuboid { .. } | Geometry::Polygon(_) => 2,
            Geometry::Compound(_) => 3,
            Geometry::Chain(_) => 4,
            Geometry::Plane => 5,
        }
    }

    /// The shape for convex queries, whether or not it is one-way.
    #[inline]
    pub(crate) fn convex(&self) -> Option<Convex<'_>> {
        self.geometry().as_convex()
    }
}

impl Geometry {
    pub(super) fn block(&self) -> Option<Block> {
        Some(match *self {
            Self::Circle { radius } => Block::rounded(Vec2::ZERO, radius),
            Self::Capsule { radius, half_height } => Block::rounded(Vec2::Y * half_height, radius),
            Self::Cuboid { half_extents } => Block::rounded(half_extents, ZERO),
            Self::Polygon(ref polygon) => Block::of(polygon.bounds()),
            Self::Chain(ref chain) => Block::of(chain.bounds()),
            Self::Plane | Self::Compound(_) => return None,
        })
    }

    pub(super) fn ball(radius: Real) -> Self {
        Self::Circle { radius }
    }

    pub(super) fn is_cylinder(&self) -> bool {
        false
    }

    pub(super) fn fill(&self) -> Real {
        let quarter_disc = PI / from_int(4);
        match *self {
            Self::Circle { .. } => quarter_disc,
            Self::Cuboid { .. } => ONE,
            Self::Capsule { radius, half_height } => (half_height + radius * quarter_disc) / (half_height + radius),
            Self::Polygon(ref polygon) => mass::fill(polygon.vertices()),
            Self::Chain(_) | Self::Plane | Self::Compound(_) => ZERO,
        }
    }

    /// The shape, if it is a single convex piece.
    #[inline]
    pub(super) fn as_convex(&self) -> Option<Convex<'_>> {
        Some(match *self {
            Self::Circle { radius } => Convex::Circle { radius },
            Self::Cuboid { half_extents } => Convex::Cuboid { half_extents },
            Self::Capsule { radius, half_height } => Convex::Capsule { radius, half_height },
            Self::Polygon(ref polygon) => Convex::Polygon(polygon),
            _ => return None,
        })
    }
}

/// The length round a box, up to a constant factor.
#[inline]
pub(super) fn surface_of(half: Vec2) -> Real {
    half.x + half.y
}

/// How far the box that stands for a plane reaches beyond what is asked for.
#[inline]
pub(super) fn plane_leeway(half: Vec2) -> Real {
    max(largest(half), MIN_SIZE)
}

fn bad_points(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::InvalidArgument, "points", cause)
}

fn no_area(shape: &str) -> Error {
    bad_points(format!("are all on one line; {shape} must have an area"))
}

/// Refuses too few points, and those that span less than the least size.
fn check_spread(points: &[Vec2], least: usize, shape: &str) -> Result<()> {
    if points.len() < least {
        return Err(bad_points(format!("has {} entries; {shape} must have at least {least}", points.len())));
    }
    if largest(bounds_of(points).half_extents()) * TWO < MIN_SIZE {
        return Err(bad_points(format!("are all in one place; {shape} must be at least {MIN_SIZE} across")));
    }
    Ok(())
}
