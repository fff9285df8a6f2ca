//! The outlines of shapes.

use super::Pen;
use super::math::{Aabb, ONE, PI, Pose, Real, TWO, Vec3, ZERO, from_int, largest, range, real, sin_cos, tolerance};
use super::shape::{Convex, Geometry, Shape, Triangle};

impl Pen<'_> {
    pub(super) fn outline(&mut self, shape: &Shape, pose: &Pose) {
        if !self.shows(&shape.bounds(pose)) {
            return;
        }
        match *shape.geometry() {
            Geometry::Sphere { radius } => {
                for [first, second] in [[Vec3::X, Vec3::Y], [Vec3::Y, Vec3::Z], [Vec3::Z, Vec3::X]] {
                    self.arc(pose, Vec3::ZERO, [first * radius, second * radius], 2);
                }
            }
            Geometry::Cuboid { half_extents } => self.cuboid(pose, half_extents),
            Geometry::Capsule { radius, half_height } => {
                self.tube(pose, radius, half_height);
                for up in [Vec3::Y, -Vec3::Y] {
                    for across in [Vec3::X, Vec3::Z] {
                        self.arc(pose, up * half_height, [across * radius, up * radius], 1);
                    }
                }
            }
            Geometry::Cylinder { radius, half_height } => self.tube(pose, radius, half_height),
            Geometry::Hull(ref hull) => {
                for face in (0..hull.face_count()).map(|face| hull.face(face)) {
                    // Each edge is in two faces, once each way.
                    for (&from, &to) in face.iter().zip(face.iter().cycle().skip(1)).filter(|(from, to)| from < to) {
                        self.edge(pose, hull.vertices()[usize::from(from)], hull.vertices()[usize::from(to)]);
                    }
                }
            }
            Geometry::Mesh(_) | Geometry::HeightField(_) => self.triangles(shape, pose),
            Geometry::Plane => self.grid(pose),
            Geometry::Compound(ref compound) => {
                compound.children().iter().for_each(|child| self.outline(&child.shape, &pose.compose(&child.pose)));
            }
        }
    }

    fn edge(&mut self, pose: &Pose, from: Vec3, to: Vec3) {
        self.line(pose.transform(from), pose.transform(to));
    }

    /// Starts along the first spoke, and turns towards the second.
    fn arc(&mut self, pose: &Pose, center: Vec3, spokes: [Vec3; 2], half_turns: i32) {
        const PIECES_IN_A_HALF_TURN: i32 = 12;
        self.curve(PIECES_IN_A_HALF_TURN * half_turns, |share| {
            let (sin, cos) = sin_cos(share * PI * from_int(half_turns));
            pose.transform(center + spokes[0] * cos + spokes[1] * sin)
        });
    }

    fn tube(&mut self, pose: &Pose, radius: Real, half_height: Real) {
        let (up, spokes) = (Vec3::Y * half_height, [Vec3::X * radius, Vec3::Z * radius]);
        self.arc(pose, up, spokes, 2);
        self.arc(pose, -up, spokes, 2);
        for spoke in [spokes[0], spokes[1], -spokes[0], -spokes[1]] {
            self.edge(pose, spoke - up, spoke + up);
        }
    }

    fn cuboid(&mut self, pose: &Pose, half_extents: Vec3) {
        let corner = |bits: usize| {
            let side = |bit: usize| if bits & bit == 0 { ZERO } else { TWO };
            half_extents * (Vec3::new(side(1), side(2), side(4)) - Vec3::splat(ONE))
        };
        for bits in 0..8 {
            for bit in [1, 2, 4].into_iter().filter(|bit| bits & bit == 0) {
                self.edge(pose, corner(bits), corner(bits | bit));
            }
        }
    }

    /// A grid, on the part of the plane that is near the region or else near the plane's origin.
    fn grid(&mut self, pose: &Pose) {
        /// Metres.
        const HALF_SIDE: Real = real(10.0);
        const HALF_LINES: i32 = 10;
        let region =
            self.within.map(|within| within.intersection(&Aabb::around(Vec3::ZERO, Vec3::splat(range::MAX_POSITION))));
        let (near, half) =
            region.map_or((Vec3::ZERO, HALF_SIDE), |at| (pose.localize(at.center()), largest(at.half_extents())));
        for line in -HALF_LINES..=HALF_LINES {
            for [along, across] in [[Vec3::X, Vec3::Z], [Vec3::Z, Vec3::X]] {
                let middle = Vec3::new(near.x, ZERO, near.z) + across * (half * from_int(line) / from_int(HALF_LINES));
                self.edge(pose, middle - along * half, middle + along * half);
            }
        }
    }

    fn triangles(&mut self, shape: &Shape, pose: &Pose) {
        // Cutting the region down first keeps an endless one within the number type's range.
        let whole = shape.bounds(pose);
        let region = self.within.map_or(whole, |within| within.intersection(&whole)).grown(tolerance::CONTACT_MARGIN);
        let bounds = || region.transformed(&Pose::IDENTITY.relative_to(pose));
        shape.visit_pieces(bounds, None, |piece| {
            if let Convex::Triangle(&Triangle { corners, .. }) = piece.convex {
                (0..3).for_each(|corner| self.edge(pose, corners[corner], corners[(corner + 1) % 3]));
            }
        });
    }
}
