//! Convex polyhedra.
//!
//! The exact hull of the snapped points comes first. Rounding leaves it with false corners, on what should be flat
//! faces and straight edges. So it is built again from the corners that clearly stand out, and the others are added
//! only if they are then still outside by more than the tolerance. Last, coplanar triangles are merged.

mod merge;
mod quickhull;
mod wire;

use std::fmt;

use super::content::Digest;
use super::grid::{Exact, Grid};
use super::math::range::MIN_SIZE;
use super::math::tolerance::{HULL_FLATNESS, HULL_LEAST_THICKNESS, INPUT_ROUNDING};
use super::math::{Aabb, HALF, HUGE, QuadVec, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, largest, max, min};
use super::{Plane, bounds_of, farthest};
use crate::{Error, ErrorKind, Result};
use quickhull::{Degenerate, Polytope};

/// One rebuild removes near-duplicates of corners, and the next can then tell that those corners stand out.
const MAX_REBUILDS: usize = 3;

/// A convex polyhedron. Each face is a convex polygon, flat to within a few millionths of the hull's size.
pub struct Hull {
    vertices: Vec<Vec3>,
    /// The same in fours, unless there are too many.
    packed: Vec<QuadVec>,
    planes: Vec<Plane>,
    faces: Lists,
    neighbours: Lists,
    faces_at: Lists,
    /// The edges before triangles were merged. Without the diagonals, a face that is not quite flat has false summits.
    paths: Lists,
    bounds: Aabb,
    /// A point that is well inside.
    inside: Vec3,
    /// The distance from there to the farthest vertex.
    reach: Real,
}

impl Hull {
    /// The most points that a hull is made from.
    pub const MAX_POINTS: usize = 1 << 20;
    /// The most corners that a hull has.
    pub const MAX_VERTICES: usize = 1 << 15;
    /// Up to this many vertices, looking at them all is quicker than climbing.
    pub(crate) const MAX_PACKED: usize = 32;

    /// The hull of points that are in range.
    pub(super) fn new(points: &[Vec3]) -> Result<Self> {
        let invalid = |cause: String| Error::new(ErrorKind::InvalidArgument, "points", cause);
        if points.len() < 4 {
            return Err(invalid(format!("has {} entries; a hull must have at least 4", points.len())));
        }
        let cloud = Cloud::new(points);
        // The exact hull has false corners too, so it gets room for them.
        let polytope = cloud.wrap(2 * Self::MAX_VERTICES).map_err(|degenerate| {
            let cause = match degenerate {
                Degenerate::Point => "are all in one place",
                Degenerate::Line => "are all on one line",
                Degenerate::Plane => "are all in one plane, so the hull is flat",
            };
            invalid(format!("{cause}; a hull must be at least {} thick", cloud.least_thickness))
        })?;
        if polytope.is_cut_short() || polytope.vertex_count() > Self::MAX_VERTICES {
            let cause = format!("give a hull with more than {} corners; use fewer points", Self::MAX_VERTICES);
            return Err(Error::new(ErrorKind::LimitExceeded, "points", cause));
        }
        Ok(cloud.hull(&polytope))
    }

    /// The hull of any number of points, unless it is flat. If it has too many corners, the shallowest are left out.
    pub(super) fn approximate(points: &[Vec3]) -> Option<Self> {
        let cloud = Cloud::new(points);
        cloud.wrap(Self::MAX_VERTICES).ok().map(|polytope| cloud.hull(&polytope))
    }

    /// Works out the rest from what defines a hull. Every index in the lists is that of a vertex.
    fn assemble(vertices: Vec<Vec3>, normals: Vec<Vec3>, faces: Lists, paths: Lists, inside: Vec3) -> Self {
        let (mut planes, mut edges, mut around) = (Vec::new(), Vec::new(), Vec::new());
        for (face, normal) in normals.into_iter().enumerate() {
            let corners = faces.get(face);
            let heights = corners.iter().map(|&corner| normal.dot(vertices[usize::from(corner)]));
            planes.push(Plane { normal, offset: heights.fold(-HUGE, max) });
            for (place, &from) in corners.iter().enumerate() {
                edges.push((from, corners[(place + 1) % corners.len()]));
                around.push((from, face as u16));
            }
        }
        Self {
            neighbours: Lists::new(vertices.len(), edges),
            faces_at: Lists::new(vertices.len(), around),
            packed: if vertices.len() <= Self::MAX_PACKED { QuadVec::pack(&vertices) } else { Vec::new() },
            bounds: bounds_of(&vertices),
            reach: farthest(&vertices, inside),
            faces,
            paths,
            inside,
            planes,
            vertices,
        }
    }

    /// The corners: those of the given points that are needed, in the order given.
    #[inline]
    pub fn vertices(&self) -> &[Vec3] {
        &self.vertices
    }

    /// The vertices in fours. It is empty if there are more than [`Hull::MAX_PACKED`].
    #[inline]
    pub(crate) fn packed(&self) -> &[QuadVec] {
        &self.packed
    }

    /// The number of faces.
    #[inline]
    pub fn face_count(&self) -> usize {
        self.planes.len()
    }

    /// The corners of a face, counter-clockwise from outside. It is empty if there is no such face.
    #[inline]
    pub fn face(&self, face: usize) -> &[u16] {
        if face < self.face_count() { self.faces.get(face) } else { &[] }
    }

    /// A point that is well inside, and the distance from it to the farthest vertex.
    #[inline]
    pub(crate) fn ball(&self) -> (Vec3, Real) {
        (self.inside, self.reach)
    }

    /// One for each face.
    #[inline]
    pub(crate) fn planes(&self) -> &[Plane] {
        &self.planes
    }

    /// The vertices that an edge joins to `vertex`.
    #[inline]
    pub(crate) fn neighbours(&self, vertex: usize) -> &[u16] {
        self.neighbours.get(vertex)
    }

    /// The faces that meet at `vertex`. Each holds the edge from it to the neighbour in the same place of its list.
    #[inline]
    pub(crate) fn faces_at(&self, vertex: usize) -> &[u16] {
        self.faces_at.get(vertex)
    }

    /// The farthest vertex along `direction`. It is found sooner if `hint`, which may be any number, is near it.
    #[inline]
    pub(crate) fn support(&self, direction: Vec3, hint: usize) -> usize {
        if self.packed.is_empty() { self.climb(direction, hint) } else { QuadVec::farthest(&self.packed, direction).0 }
    }

    #[cold]
    fn scan(&self, direction: Vec3) -> usize {
        let (mut best, mut height) = (0, -HUGE);
        for (index, vertex) in self.vertices.iter().enumerate() {
            let reached = vertex.dot(direction);
            best = if reached > height { index } else { best };
            height = max(reached, height);
        }
        best
    }

    fn climb(&self, direction: Vec3, hint: usize) -> usize {
        let mut best = hint.min(self.vertices.len() - 1);
        for _ in 0..self.vertices.len() {
            let (from, mut steepest) = (self.vertices[best], ZERO);
            for &next in self.paths.get(best) {
                // Subtracting first keeps the sign right for a short edge, but rounding could then lead in a circle.
                let rise = (self.vertices[usize::from(next)] - from).dot(direction);
                best = if rise > steepest { next.into() } else { best };
                steepest = max(rise, steepest);
            }
            if steepest == ZERO {
                // Rounding can make the very bottom look level.
                return if (from - self.inside).dot(direction) > ZERO { best } else { self.scan(direction) };
            }
        }
        best
    }

    #[inline]
    pub(crate) fn bounds(&self) -> &Aabb {
        &self.bounds
    }

    pub(super) fn digest(&self, digest: &mut Digest) {
        digest.list(&self.vertices, Digest::vector);
        digest.list(&self.planes, |digest, plane| {
            digest.reals(&[plane.normal.x, plane.normal.y, plane.normal.z, plane.offset])
        });
        for lists in [&self.faces, &self.paths] {
            digest.words(&lists.starts);
            digest.words(&lists.items);
        }
        digest.vector(&self.inside);
    }

    /// How far inside `point` is.
    pub(super) fn depth_of(&self, point: Vec3) -> Real {
        max(self.planes.iter().fold(HUGE, |least, plane| min(least, plane.offset - plane.normal.dot(point))), ZERO)
    }

    /// The faces, cut into fans.
    pub(super) fn triangles(&self) -> Vec<[u32; 3]> {
        let faces = (0..self.face_count()).map(|face| self.face(face));
        faces.flat_map(|face| face[1..].windows(2).map(|edge| [face[0], edge[0], edge[1]].map(u32::from))).collect()
    }
}

impl fmt::Debug for Hull {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hull({} vertices, {} faces)", self.vertices.len(), self.face_count())
    }
}

/// The points of a hull that is being built.
struct Cloud<'a> {
    points: &'a [Vec3],
    grid: Grid,
    snapped: Vec<Exact>,
    /// In steps: how far a point may be off a face and still count as on it.
    tolerance: i128,
    least_thickness: Real,
}

impl<'a> Cloud<'a> {
    fn new(points: &'a [Vec3]) -> Self {
        let bounds = bounds_of(points);
        let grid = Grid::over(&bounds);
        let rounding = largest(bounds.center()) * RELATIVE_ROUNDING * TWO + INPUT_ROUNDING;
        let tolerance = largest(bounds.half_extents()) * TWO * HULL_FLATNESS + rounding;
        Self {
            points,
            grid,
            snapped: points.iter().map(|&point| grid.snap(point)).collect(),
            tolerance: grid.steps(tolerance),
            least_thickness: max(tolerance * HULL_LEAST_THICKNESS, MIN_SIZE * HALF),
        }
    }

    /// The triangulated hull without false corners. Building stops at `limit` vertices.
    fn wrap(&self, limit: usize) -> std::result::Result<Polytope<'_>, Degenerate> {
        let start = |among: &[u32]| Polytope::tetrahedron(&self.snapped, among, self.grid.steps(self.least_thickness));
        let all: Vec<u32> = (0..self.points.len() as u32).collect();
        let first = start(&all)?;
        let mut polytope = first.clone().grown(&all, &vec![true; all.len()], 0, limit);
        let corners = polytope.vertices();
        for _ in 0..MAX_REBUILDS {
            let is_sure = polytope.prominent(self.tolerance);
            let sure: Vec<u32> = corners.iter().copied().filter(|&corner| is_sure[corner as usize]).collect();
            if polytope.is_cut_short() || sure.len() == polytope.vertex_count() {
                break;
            }
            polytope = start(&sure).unwrap_or_else(|_| first.clone()).grown(&corners, &is_sure, self.tolerance, limit);
        }
        Ok(polytope)
    }

    fn hull(&self, polytope: &Polytope) -> Hull {
        let corners = polytope.vertices();
        let vertices: Vec<Vec3> = corners.iter().map(|&corner| self.points[corner as usize]).collect();
        let renumbered = |point: u32| corners.partition_point(|&corner| corner < point) as u16;
        let (mut normals, mut in_face) = (Vec::new(), Vec::new());
        for (face, polygon) in merge::polygons(polytope, self.tolerance).into_iter().enumerate() {
            normals.push(polygon.normal.unit());
            in_face.extend(polygon.corners.iter().map(|&corner| (face as u16, renumbered(corner))));
        }
        let triangles = polytope.live_faces().map(|(_, face)| face.corners.map(renumbered));
        let paths = triangles.flat_map(|[a, b, c]| [(a, b), (b, c), (c, a)]).collect();
        let sum = corners.iter().fold(Exact::default(), |sum, &corner| sum + self.snapped[corner as usize]);
        let inside = self.grid.point(Exact(sum.0.map(|c| c / corners.len() as i64)));
        let (faces, paths) = (Lists::new(normals.len(), in_face), Lists::new(vertices.len(), paths));
        Hull::assemble(vertices, normals, faces, paths, inside)
    }
}

/// Many short lists in one array.
struct Lists {
    starts: Vec<u32>,
    items: Vec<u16>,
}

impl Lists {
    /// From pairs of a list and an item. Each list keeps the order of its items.
    fn new(count: usize, mut pairs: Vec<(u16, u16)>) -> Self {
        pairs.sort_by_key(|pair| pair.0);
        let starts = (0..=count).map(|list| pairs.partition_point(|pair| usize::from(pair.0) < list) as u32).collect();
        Self { starts, items: pairs.into_iter().map(|pair| pair.1).collect() }
    }

    #[inline]
    fn get(&self, list: usize) -> &[u16] {
        &self.items[self.starts[list] as usize..self.starts[list + 1] as usize]
    }
}
