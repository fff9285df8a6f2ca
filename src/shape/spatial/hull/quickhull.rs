//! Quickhull (Barber, Dobkin and Huhdanpaa, 1996), with exact tests of sidedness.
//!
//! Each face keeps the points that lie outside it. The farthest of them replaces all the faces that it sees with a
//! cone, and their points pass to the cone's faces. Exact tests keep the surface closed and convex for any input.

use std::collections::VecDeque;
use std::mem::take;

use super::super::grid::{BITS, Exact};

/// What a set of points without volume spans.
pub enum Degenerate {
    Point,
    Line,
    Plane,
}

/// A triangle of the surface.
#[derive(Clone)]
pub struct Face {
    /// Counter-clockwise from outside.
    pub corners: [u32; 3],
    /// The face beyond the edge from each corner to the next.
    pub beyond: [u32; 3],
    /// As long as twice the area.
    pub normal: Exact,
    offset: i128,
    outside: Vec<u32>,
    is_live: bool,
    /// The last point that was found to see this face.
    seen_by: u32,
}

impl Face {
    fn new(points: &[Exact], corners: [u32; 3], beyond: [u32; 3]) -> Self {
        let normal = Exact::normal(corners.map(|corner| points[corner as usize]));
        let offset = normal.dot(points[corners[0] as usize]);
        Self { corners, beyond, normal, offset, outside: Vec::new(), is_live: true, seen_by: u32::MAX }
    }

    /// The height of `point` over the plane, times the length of the normal.
    #[inline]
    pub fn height(&self, point: Exact) -> i128 {
        self.normal.dot(point) - self.offset
    }

    /// The edge that starts at `corner`, which must be one of the three.
    pub fn edge_from(&self, corner: u32) -> usize {
        usize::from(self.corners[1] == corner) + 2 * usize::from(self.corners[2] == corner)
    }

    /// Whether the triangle comes within `distance` of `point`, which is above its plane.
    fn is_near(&self, points: &[Exact], point: Exact, distance: i128) -> bool {
        if self.height(point) > distance * self.normal.length() {
            return false;
        }
        let mut is_over = true;
        for edge in 0..3 {
            let from = points[self.corners[edge] as usize];
            let (along, to_point) = (points[self.corners[(edge + 1) % 3] as usize] - from, point - from);
            let (across, span) = (along.cross(to_point), along.length_squared());
            let is_beside = (0..=span).contains(&along.dot(to_point));
            if to_point.length_squared() <= distance * distance
                || is_beside && across.length_squared() <= distance * distance * span
            {
                return true;
            }
            is_over &= across.dot(self.normal) >= 0;
        }
        is_over
    }
}

/// A closed, convex surface of triangles.
#[derive(Clone)]
pub struct Polytope<'a> {
    pub points: &'a [Exact],
    /// With gaps: see [`Polytope::live_faces`].
    pub faces: Vec<Face>,
    free: Vec<u32>,
    is_cut_short: bool,
}

/// Buffers for adding one point.
#[derive(Default)]
struct Cone {
    seen: Vec<u32>,
    /// Each edge between the seen faces and the rest: its two ends, and the face that stays.
    horizon: Vec<[u32; 3]>,
    faces: Vec<u32>,
    /// For each point on the horizon, the new face whose base starts there.
    face_from: Vec<u32>,
    orphans: Vec<u32>,
}

impl<'a> Polytope<'a> {
    /// A large tetrahedron with corners from `among`, which is more than `thickness` steps high.
    pub fn tetrahedron(points: &'a [Exact], among: &[u32], thickness: i128) -> Result<Self, Degenerate> {
        let at = |index: u32| points[index as usize];
        let farthest = |measure: &dyn Fn(Exact) -> i128| among.iter().copied().max_by_key(|&index| measure(at(index)));
        let a = farthest(&|p| p.length_squared()).ok_or(Degenerate::Point)?;
        let b = farthest(&|p| (p - at(a)).length_squared()).unwrap_or(a);
        let line = at(b) - at(a);
        if line.length() <= thickness {
            return Err(Degenerate::Point);
        }
        let c = farthest(&|p| line.cross(p - at(a)).length_squared()).unwrap_or(a);
        let normal = line.cross(at(c) - at(a));
        if normal.length() <= thickness * line.length() {
            return Err(Degenerate::Line);
        }
        let d = farthest(&|p| normal.dot(p - at(a)).abs()).unwrap_or(a);
        let height = normal.dot(at(d) - at(a));
        if height.abs() <= thickness * normal.length() {
            return Err(Degenerate::Plane);
        }
        let (b, c) = if height > 0 { (c, b) } else { (b, c) };
        let faces = [([a, b, c], [1, 2, 3]), ([b, a, d], [0, 3, 2]), ([c, b, d], [0, 1, 3]), ([a, c, d], [0, 2, 1])];
        let faces = faces.map(|(corners, beyond)| Face::new(points, corners, beyond)).to_vec();
        Ok(Self { points, faces, free: Vec::new(), is_cut_short: false })
    }

    /// Grows a tetrahedron to hold `candidates`, or until it has `limit` vertices. The sure points go first. Any
    /// other is left out if it is then within `tolerance` steps of the surface.
    pub fn grown(mut self, candidates: &[u32], is_sure: &[bool], tolerance: i128, limit: usize) -> Self {
        let mut cone = Cone { face_from: vec![0; self.points.len()], ..Cone::default() };
        self.share_out(candidates, &[0, 1, 2, 3]);
        let (mut waiting, mut put_off) = (VecDeque::from([0, 1, 2, 3]), VecDeque::new());
        loop {
            let only_sure = !waiting.is_empty();
            let Some(index) = waiting.pop_front().or_else(|| put_off.pop_front()) else { return self };
            let face = &mut self.faces[index as usize];
            let rank = |&point: &u32| (is_sure[point as usize], face.height(self.points[point as usize]), point);
            let Some((sure, _, apex)) = face.outside.iter().map(rank).max() else { continue };
            if only_sure && !sure {
                put_off.push_back(index);
                continue;
            }
            let Some(apex) = self.choose_apex(index, apex, if sure { None } else { Some(tolerance) }, &mut cone) else {
                continue;
            };
            if self.vertex_count() >= limit {
                self.is_cut_short = true;
                return self;
            }
            self.raise(apex, &mut cone);
            waiting.extend(cone.faces.iter().filter(|&&face| !self.faces[face as usize].outside.is_empty()));
        }
    }

    /// The highest point outside `face` that is needed, with its horizon in `cone`. Those above it are forgotten.
    fn choose_apex(&mut self, face: u32, highest: u32, tolerance: Option<i128>, cone: &mut Cone) -> Option<u32> {
        if self.find_horizon(face, highest, tolerance, cone) {
            return Some(highest);
        }
        let mut rest = take(&mut self.faces[face as usize].outside);
        rest.retain(|&point| point != highest);
        rest.sort_by_key(|&point| self.faces[face as usize].height(self.points[point as usize]));
        while let Some(point) = rest.pop() {
            if self.find_horizon(face, point, tolerance, cone) {
                self.faces[face as usize].outside = rest;
                return Some(point);
            }
        }
        None
    }

    /// Spreads from `start` over the faces that `apex` sees. It gives up, with false, at one within `tolerance`.
    fn find_horizon(&mut self, start: u32, apex: u32, tolerance: Option<i128>, cone: &mut Cone) -> bool {
        let point = self.points[apex as usize];
        cone.horizon.clear();
        cone.seen.clear();
        cone.seen.push(start);
        self.faces[start as usize].seen_by = apex;
        let mut next = 0;
        while let Some(&index) = cone.seen.get(next) {
            next += 1;
            let face = &self.faces[index as usize];
            if tolerance.is_some_and(|tolerance| face.is_near(self.points, point, tolerance)) {
                return false;
            }
            let corners = face.corners;
            for (edge, beyond) in face.beyond.into_iter().enumerate() {
                let other = &mut self.faces[beyond as usize];
                if other.seen_by == apex {
                    continue;
                }
                if other.height(point) > 0 {
                    other.seen_by = apex;
                    cone.seen.push(beyond);
                } else {
                    cone.horizon.push([corners[edge], corners[(edge + 1) % 3], beyond]);
                }
            }
        }
        true
    }

    /// Replaces the seen faces with a cone from the horizon to `apex`.
    fn raise(&mut self, apex: u32, cone: &mut Cone) {
        cone.orphans.clear();
        for &index in &cone.seen {
            let face = &mut self.faces[index as usize];
            face.is_live = false;
            cone.orphans.extend(take(&mut face.outside));
            self.free.push(index);
        }
        cone.faces.clear();
        for &[from, to, kept] in &cone.horizon {
            let face = Face::new(self.points, [from, to, apex], [kept; 3]);
            let index = self.free.pop().unwrap_or(self.faces.len() as u32);
            match self.faces.get_mut(index as usize) {
                Some(slot) => *slot = face,
                None => self.faces.push(face),
            }
            let kept = &mut self.faces[kept as usize];
            kept.beyond[kept.edge_from(to)] = index;
            cone.face_from[from as usize] = index;
            cone.faces.push(index);
        }
        for &index in &cone.faces {
            let next = cone.face_from[self.faces[index as usize].corners[1] as usize];
            self.faces[index as usize].beyond[1] = next;
            self.faces[next as usize].beyond[2] = index;
        }
        self.share_out(&cone.orphans, &cone.faces);
    }

    /// Gives each point to the first of `faces` that it is outside.
    fn share_out(&mut self, points: &[u32], faces: &[u32]) {
        for &index in points {
            let point = self.points[index as usize];
            if let Some(&face) = faces.iter().find(|&&face| self.faces[face as usize].height(point) > 0) {
                self.faces[face as usize].outside.push(index);
            }
        }
    }

    pub fn live_faces(&self) -> impl Iterator<Item = (usize, &Face)> {
        self.faces.iter().enumerate().filter(|(_, face)| face.is_live)
    }

    /// Whether growth stopped at the limit, with points still outside.
    pub fn is_cut_short(&self) -> bool {
        self.is_cut_short
    }

    /// By Euler's formula.
    pub fn vertex_count(&self) -> usize {
        (self.faces.len() - self.free.len()) / 2 + 2
    }

    /// The points on the surface, in rising order.
    pub fn vertices(&self) -> Vec<u32> {
        let mut vertices: Vec<u32> = self.live_faces().flat_map(|(_, face)| face.corners).collect();
        vertices.sort_unstable();
        vertices.dedup();
        vertices
    }

    /// For each point, whether it is a vertex that stands over `tolerance` steps above all its neighbours, along
    /// the mean normal of its faces.
    pub fn prominent(&self, tolerance: i128) -> Vec<bool> {
        let mut up = vec![Exact::default(); self.points.len()];
        let mut is_prominent = vec![false; self.points.len()];
        for (_, face) in self.live_faces() {
            let length = face.normal.length();
            let unit = Exact(face.normal.0.map(|c| ((i128::from(c) << BITS) / length) as i64));
            for corner in face.corners.map(|corner| corner as usize) {
                up[corner] = up[corner] + unit;
                is_prominent[corner] = true;
            }
        }
        for (_, face) in self.live_faces() {
            for edge in 0..3 {
                let (from, to) = (face.corners[edge] as usize, face.corners[(edge + 1) % 3] as usize);
                is_prominent[from] &= up[from].dot(self.points[from] - self.points[to]) > tolerance * up[from].length();
            }
        }
        is_prominent
    }
}
