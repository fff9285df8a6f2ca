//! Chains of segments.

mod path;
mod search;
mod wire;

use std::fmt;
use std::sync::Arc;

use super::bvh::Bvh;
use super::math::{Aabb, Vec2, ZERO};
use super::ring::{Ring, Touching};
use super::{Geometry, MassProperties, Prepared, Segment, bounds_of, check_materials};
use crate::Result;
use path::Path;

/// The input for [`Shape::chain`](super::Shape::chain).
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ChainDef<'a> {
    /// Segment `i` runs from point `i` to the next. Its front is on the left, so a floor runs towards +X, an island
    /// runs clockwise and a room counter-clockwise.
    pub points: &'a [Vec2],
    /// Whether one more segment joins the last point to the first.
    pub closed: bool,
    /// Whether it stops bodies from behind too.
    pub two_sided: bool,
    /// Empty, or a material for each segment. 0 stands for the body's own.
    pub materials: &'a [u16],
}

impl<'a> ChainDef<'a> {
    /// An open chain of one material that stops bodies from the front only.
    pub fn new(points: &'a [Vec2]) -> Self {
        Self { points, closed: false, two_sided: false, materials: &[] }
    }
}

/// Segments that are joined end to end. Each knows how the chain goes on, so sliding bodies do not catch on the joins.
///
/// A point that repeats the one before it makes no segment, and the others keep their indices. An open chain may cross
/// itself. A closed one may only touch itself at points, since it must have an inside.
#[derive(Clone)]
pub struct Chain(Arc<Linked>);

struct Linked {
    path: Path,
    segments: Vec<Segment>,
    bvh: Bvh,
    bounds: Aabb,
}

impl Chain {
    /// The most points in a chain.
    pub const MAX_POINTS: usize = 1 << 20;
    /// The most pairs of segments whose boxes overlap in a closed chain, each of which is tested for a crossing. No
    /// chain of under 11,000 points has so many, and a longer one only if its segments are long and crowded.
    pub const MAX_NEAR_PAIRS: usize = 1 << 26;

    pub(super) fn prepare(def: &ChainDef) -> Result<Prepared> {
        let &ChainDef { points, closed, two_sided, materials } = def;
        Path::check_points(points, closed)?;
        let count = Path::segment_count(points.len(), closed);
        check_materials(materials, count, "segments")?;
        let materials = if materials.is_empty() { vec![0; count] } else { materials.to_vec() };
        let path = Path { points: points.to_vec(), materials, closed, two_sided, is_reversed: false };
        let segments = path.segments()?;
        if closed {
            let corners = segments.iter().map(|segment| (segment.source as usize, segment.corners[0]));
            Ring::new(corners).check_simple(Touching::Allowed, "a closed chain")?;
        }
        Ok(Self::prepared(path, segments, None))
    }

    /// No dynamic body has a chain, so it takes the mass properties of its bounding box.
    fn prepared(path: Path, segments: Vec<Segment>, bvh: Option<Bvh>) -> Prepared {
        let bvh = bvh.unwrap_or_else(|| Bvh::new(segments.len(), |index| bounds_of(&segments[index].corners)));
        let (bounds, highest_material) = (bounds_of(&path.points), path.materials.iter().copied().max().unwrap_or(0));
        let mass = MassProperties { center: bounds.center(), ..MassProperties::cuboid(bounds.half_extents()) };
        let geometry = Geometry::Chain(Self(Arc::new(Linked { path, segments, bvh, bounds })));
        Prepared { highest_material, ..Prepared::new(geometry, mass, bounds.half_extents().length(), ZERO) }
    }

    /// The chain with its points put through a linear map.
    pub(super) fn mapped(&self, map: impl Fn(Vec2) -> Vec2, is_mirror: bool) -> Result<Prepared> {
        let old = &self.0.path;
        let (points, materials) = (old.points.iter().map(|&point| map(point)).collect(), old.materials.clone());
        let mut path = Path { points, materials, is_reversed: old.is_reversed != is_mirror, ..*old };
        if is_mirror {
            path.points[usize::from(old.closed)..].reverse();
            path.materials.reverse();
        }
        Path::check_points(&path.points, path.closed)?;
        let segments = path.segments()?;
        Ok(Self::prepared(path, segments, None))
    }

    /// The points, with any that repeat. Those of a mirrored chain are in the opposite order to the given one, so that
    /// its front is still on the left.
    pub fn points(&self) -> &[Vec2] {
        &self.0.path.points
    }

    /// The material of the segment from each of [`Chain::points`] to the next. 0 stands for the body's own.
    pub fn materials(&self) -> &[u16] {
        &self.0.path.materials
    }

    /// Whether a segment joins the last point to the first.
    pub fn is_closed(&self) -> bool {
        self.0.path.closed
    }

    /// Whether it stops bodies from behind too.
    #[inline]
    pub fn is_two_sided(&self) -> bool {
        self.0.path.two_sided
    }

    #[inline]
    pub(super) fn bounds(&self) -> &Aabb {
        &self.0.bounds
    }
}

impl fmt::Debug for Chain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Chain({} segments)", self.0.segments.len())
    }
}
