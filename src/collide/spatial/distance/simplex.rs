//! The nearest point to the origin on a simplex of A - B.
//!
//! The normal comes from the simplex's edges, not from the nearest point, so it stays true as the distance goes to
//! zero. Features are chosen by their Voronoi regions: near a border, distances differ too little to choose by.

use super::frame::unit;
use super::math::{HUGE, ONE, Real, Vec3, ZERO, direction, largest, min, real, tangents, unit_scale};
use super::pair::Vertex;
use super::round::Segment;

/// A vertex, edge or triangle whose nearest point to the origin lies within it.
#[derive(Clone, Copy)]
pub struct Simplex {
    /// A triangle runs counter-clockwise about `normal`.
    pub vertices: [Vertex; 3],
    pub count: usize,
    /// The nearest point's barycentric coordinates, times some positive number.
    weights: [Real; 3],
    /// The nearest point is `normal * distance`.
    pub normal: Vec3,
    pub distance: Real,
}

/// The unit normal of a triangle with these edges, unless it has no area. It leaves out the longest edge, which
/// makes the sharpest angles.
#[inline(always)]
fn normal_of(edges: &[Vec3; 3], sizes: [Real; 3]) -> Option<Vec3> {
    let (first, second) = if sizes[0] >= sizes[1] && sizes[0] >= sizes[2] {
        (1, 2)
    } else if sizes[1] >= sizes[2] {
        (2, 0)
    } else {
        (0, 1)
    };
    let across = (edges[first] * unit_scale(sizes[first])).cross(edges[second] * unit_scale(sizes[second]));
    direction(across).map(|(normal, _)| normal)
}

#[inline(always)]
fn edges_of([p, q, r]: &[Vertex; 3]) -> [Vec3; 3] {
    [p.to(q), q.to(r), r.to(p)]
}

#[inline(always)]
fn sizes_of(&[p, q, r]: &[Vec3; 3]) -> [Real; 3] {
    [largest(p), largest(q), largest(r)]
}

/// The unit normal about which these vertices run counter-clockwise.
#[inline]
pub fn plane_normal(vertices: &[Vertex; 3]) -> Option<Vec3> {
    let edges = edges_of(vertices);
    normal_of(&edges, sizes_of(&edges))
}

/// The direction of `offset`, which is square to `edge` but for rounding. It is square even if `offset` is all
/// rounding.
#[inline]
fn square_to(edge: Vec3, offset: Vec3) -> Vec3 {
    const SHORT: Real = real(0.01);
    let rough = unit(offset);
    match rough {
        Some(normal) if largest(offset) > largest(edge) * SHORT => normal,
        _ => {
            let along = unit(edge).unwrap_or(Vec3::X);
            let side = rough.and_then(|rough| direction(rough.cross(along))).filter(|&(_, sine)| sine > SHORT);
            side.map_or_else(|| tangents(along).0, |(side, _)| along.cross(side))
        }
    }
}

/// A triangle, and where the origin lies to it.
struct Projection {
    normal: Vec3,
    height: Real,
    /// For the edge from each vertex to the next: positive if the origin projects to its inner side.
    sides: [Real; 3],
}

impl Projection {
    #[inline]
    fn new(vertices: &[Vertex; 3], offset: Vec3) -> Option<Self> {
        let edges = edges_of(vertices);
        let sizes = sizes_of(&edges);
        let normal = normal_of(&edges, sizes)?;
        let scale = min(unit_scale(sizes[0]), min(unit_scale(sizes[1]), unit_scale(sizes[2])));
        let side = |index: usize| (edges[index] * scale).cross(normal).dot(vertices[index].at(offset));
        Some(Self { normal, height: normal.dot(vertices[0].at(offset)), sides: [side(0), side(1), side(2)] })
    }

    #[inline]
    fn is_inside(&self) -> bool {
        let [p, q, r] = self.sides;
        (p >= ZERO) & (q >= ZERO) & (r >= ZERO) & (p + q + r > ZERO)
    }

    #[inline]
    fn simplex(&self, vertices: &[Vertex; 3]) -> Simplex {
        let weights = [self.sides[1], self.sides[2], self.sides[0]];
        Simplex { vertices: *vertices, count: 3, weights, normal: self.normal, distance: self.height }
    }
}

impl Simplex {
    #[inline]
    pub fn point(vertex: Vertex, offset: Vec3) -> Self {
        let at = vertex.at(offset);
        let normal = unit(at).unwrap_or(Vec3::Y);
        Self { vertices: [vertex; 3], count: 1, weights: [ONE, ZERO, ZERO], normal, distance: normal.dot(at) }
    }

    fn segment(from: &Vertex, to: &Vertex, offset: Vec3) -> Self {
        let edge = Segment { start: from.at(offset), span: from.to(to) };
        let share = edge.nearest(Vec3::ZERO);
        if share == ZERO || share == ONE {
            return Self::point(if share == ZERO { *from } else { *to }, offset);
        }
        let nearest = -edge.offset_at(share, Vec3::ZERO);
        let normal = square_to(edge.span, nearest);
        let weights = [ONE - share, share, ZERO];
        Self { vertices: [*from, *to, *to], count: 2, weights, normal, distance: normal.dot(nearest) }
    }

    /// The whole triangle, if the origin projects inside it. The distance is negative if the origin lies behind it.
    #[inline]
    pub fn face(vertices: &[Vertex; 3], offset: Vec3) -> Option<Self> {
        Projection::new(vertices, offset).filter(Projection::is_inside).map(|found| found.simplex(vertices))
    }

    /// The nearest feature of a triangle. An origin that projects to within `noise` of it counts as inside.
    fn triangle(vertices: &[Vertex; 3], found: Option<Projection>, offset: Vec3, noise: Real) -> Self {
        if let Some(found) = found.as_ref().filter(|found| found.is_inside()) {
            return found.simplex(vertices).facing_away();
        }
        let mut best: Option<(Self, usize, Real)> = None;
        for index in 0..3 {
            if found.as_ref().is_some_and(|found| found.sides[index] > ZERO) {
                continue;
            }
            let edge = Self::segment(&vertices[index], &vertices[(index + 1) % 3], offset);
            let lead = edge.lead_over(&vertices[(index + 2) % 3]);
            if best.as_ref().is_none_or(|best| lead > best.2) {
                best = Some((edge, index, lead));
            }
            if lead >= ZERO {
                break;
            }
        }
        let Some((edge, index, _)) = best else { return Self::point(vertices[0], offset) };
        match found {
            Some(found) if edge.count == 2 && largest(edge.normal.cross(found.normal)) * edge.distance <= noise => {
                let mut face = found.simplex(vertices);
                face.weights = [ZERO; 3];
                (face.weights[index], face.weights[(index + 1) % 3]) = (edge.weights[0], edge.weights[1]);
                face.facing_away()
            }
            _ => edge,
        }
    }

    /// How far `other` lies behind this feature. It is negative if `other` would lead to a nearer point.
    #[inline]
    pub fn lead_over(&self, other: &Vertex) -> Real {
        self.normal.dot(self.vertices[0].to(other))
    }

    #[inline]
    fn facing_away(mut self) -> Self {
        if self.distance < ZERO {
            self.vertices.swap(0, 1);
            self.weights.swap(0, 1);
            (self.normal, self.distance) = (-self.normal, -self.distance);
        }
        self
    }

    /// The nearest feature of the first `count` of these vertices.
    #[inline]
    pub fn nearest(vertices: &[Vertex; 3], count: usize, offset: Vec3, noise: Real) -> Self {
        match count {
            1 => Self::point(vertices[0], offset),
            2 => Self::segment(&vertices[0], &vertices[1], offset),
            _ => Self::triangle(vertices, Projection::new(vertices, offset), offset, noise),
        }
    }

    /// The nearest feature once `vertex`, which lies nearer along the normal, is added. `None` if that encloses the
    /// origin.
    pub fn with(&self, vertex: &Vertex, offset: Vec3, noise: Real) -> Option<Self> {
        let old = &self.vertices;
        if self.count < 3 {
            return Some(Self::nearest(&[*vertex, old[0], old[1]], self.count + 1, offset, noise));
        }
        let (mut best, mut best_lead) = (None, -HUGE);
        for index in 0..3 {
            let side = [*vertex, old[index], old[(index + 1) % 3]];
            let Some(found) = Projection::new(&side, offset).filter(|found| found.height > ZERO) else { continue };
            let feature = Self::triangle(&side, Some(found), offset, noise);
            let lead = feature.lead_over(&old[(index + 2) % 3]);
            if lead >= ZERO {
                return Some(feature);
            }
            if lead > best_lead {
                (best, best_lead) = (Some(feature), lead);
            }
        }
        best
    }

    /// The points of A and B that make the nearest point.
    #[inline]
    pub fn witness(&self) -> Vertex {
        let ([p, q, r], [u, v, w]) = (&self.vertices, self.weights);
        let (v, w) = (v / (u + v + w), w / (u + v + w));
        Vertex { a: p.a + (q.a - p.a) * v + (r.a - p.a) * w, b: p.b + (q.b - p.b) * v + (r.b - p.b) * w, ids: p.ids }
    }
}
