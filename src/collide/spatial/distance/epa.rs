//! The least overlap of all, by the expanding polytope algorithm (van den Bergen, 2001), in fixed storage.
//!
//! A polytope inside A - B grows at its nearest face until that face lies on the surface. Depths are signed, so the
//! first tetrahedron need not hold the origin, and shapes that only just touch need no special care.

use super::frame::unit;
use super::gjk::Walk;
use super::math::{Real, Vec3, ZERO, tangents};
use super::pair::Vertex;
use super::simplex::plane_normal;

const MAX_VERTICES: usize = 96;
/// By Euler's formula.
const MAX_FACES: usize = 2 * MAX_VERTICES - 4;

#[derive(Clone, Copy)]
struct Face {
    corners: [u8; 3],
    /// It points inwards, as a contact normal does.
    normal: Vec3,
    /// Negative if the origin is on the inner side.
    gap: Real,
}

struct Polytope {
    vertices: [Vertex; MAX_VERTICES],
    faces: [Face; MAX_FACES],
    face_count: usize,
    offset: Vec3,
}

/// Raises `walk.best` to the greatest gap, and gives the triangle of A - B that comes nearest to it. Gives `None` if
/// A - B is flat, and its normal is then the best direction.
#[inline(never)]
pub fn expand(walk: &mut Walk) -> Option<[Vertex; 3]> {
    let first = tetrahedron(walk)?;
    let mut polytope = Polytope {
        vertices: [first[0]; MAX_VERTICES],
        faces: [Face { corners: [0; 3], normal: Vec3::ZERO, gap: ZERO }; MAX_FACES],
        face_count: 0,
        offset: walk.pair.offset,
    };
    polytope.vertices[..4].copy_from_slice(&first);
    for corners in [[0, 1, 2], [1, 0, 3], [2, 1, 3], [0, 2, 3]] {
        polytope.add(corners)?;
    }
    let mut nearest = polytope.faces[0];
    for next in 4..MAX_VERTICES {
        let faces = &polytope.faces[..polytope.face_count];
        let index =
            (1..faces.len()).fold(0, |best, index| if faces[index].gap > faces[best].gap { index } else { best });
        nearest = faces[index];
        let probe = walk.probe(nearest.normal);
        if nearest.gap - walk.best.gap <= walk.tolerance + walk.pair.noise {
            break;
        }
        polytope.vertices[next] = probe.vertex;
        if polytope.grow(index, next as u8, walk.pair.noise).is_none() {
            break;
        }
    }
    Some(polytope.corners(nearest.corners))
}

/// Four points of A - B that lie far apart, with the last on the side about which the others run counter-clockwise.
fn tetrahedron(walk: &mut Walk) -> Option<[Vertex; 4]> {
    let (first, noise) = (walk.best, walk.pair.noise);
    let mut farthest = |along: Vec3| {
        let ends = [walk.probe(along).vertex, walk.probe(-along).vertex];
        let [low, high] = ends.map(|end| along.dot(first.vertex.to(&end)).abs());
        if low > high { (low > noise).then_some(ends[0]) } else { (high > noise).then_some(ends[1]) }
    };
    let (p, q) = (first.vertex, farthest(first.normal)?);
    let r = farthest(tangents(unit(p.to(&q))?).0)?;
    let normal = plane_normal(&[p, q, r])?;
    let s = farthest(normal)?;
    Some(if normal.dot(p.to(&s)) > ZERO { [p, q, r, s] } else { [q, p, r, s] })
}

impl Polytope {
    fn corners(&self, corners: [u8; 3]) -> [Vertex; 3] {
        let vertex = |index: usize| self.vertices[usize::from(corners[index])];
        [vertex(0), vertex(1), vertex(2)]
    }

    fn add(&mut self, corners: [u8; 3]) -> Option<()> {
        let vertices = self.corners(corners);
        let normal = plane_normal(&vertices)?;
        *self.faces.get_mut(self.face_count)? = Face { corners, normal, gap: normal.dot(vertices[0].at(self.offset)) };
        self.face_count += 1;
        Some(())
    }

    /// Replaces the faces that `apex` can see by a cone. They are gathered outwards from `seen`, so that the hole is
    /// in one piece, and take in those that `apex` is level with, so that the cone has no face without area.
    fn grow(&mut self, seen: usize, apex: u8, noise: Real) -> Option<()> {
        let at = self.vertices[usize::from(apex)].at(self.offset);
        self.face_count -= 1;
        self.faces.swap(seen, self.face_count);
        let [p, q, r] = self.faces[self.face_count].corners;
        // The rim of the hole, as the vertex after each one on it.
        let mut after = [None; MAX_VERTICES];
        for (from, to) in [(p, q), (q, r), (r, p)] {
            after[usize::from(from)] = Some(to);
        }
        let mut index = 0;
        while index < self.face_count {
            let face = self.faces[index];
            if face.normal.dot(at) - face.gap < noise && join(&mut after, face.corners) {
                self.face_count -= 1;
                self.faces[index] = self.faces[self.face_count];
                index = 0;
            } else {
                index += 1;
            }
        }
        (0..apex).try_for_each(|from| after[usize::from(from)].map_or(Some(()), |to| self.add([from, to, apex])))
    }
}

/// Adds a face to the hole, if it borders on it and leaves its rim a simple loop.
fn join(after: &mut [Option<u8>; MAX_VERTICES], [p, q, r]: [u8; 3]) -> bool {
    let slot = usize::from;
    for (p, q, r) in [(p, q, r), (q, r, p), (r, p, q)] {
        if after[slot(q)] != Some(p) {
            continue;
        }
        if after[slot(r)].is_none() {
            (after[slot(q)], after[slot(r)]) = (Some(r), Some(p));
            return true;
        }
        if after[slot(r)] == Some(q) && after[slot(p)] != Some(r) {
            (after[slot(q)], after[slot(r)]) = (None, Some(p));
            return true;
        }
    }
    false
}
