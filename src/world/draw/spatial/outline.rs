//! The outline of each kind of shape.

use super::Pen;
use super::math::{Pose, Real, Vec3, ZERO, from_int, largest, real};
use super::shape::{Geometry, Shape, Triangle};

impl Pen<'_> {
    pub(in super::super) fn shown_outline(&mut self, shape: &Shape, pose: &Pose) {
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
            Geometry::Mesh(_) | Geometry::HeightField(_) => {
                self.facets(shape, pose, |pen, &Triangle { corners, .. }| {
                    (0..3).for_each(|corner| pen.edge(pose, corners[corner], corners[(corner + 1) % 3]));
                })
            }
            Geometry::Plane => self.grid(pose),
            Geometry::Compound(ref compound) => self.children(compound, pose),
        }
    }

    fn tube(&mut self, pose: &Pose, radius: Real, half_height: Real) {
        let (up, spokes) = (Vec3::Y * half_height, [Vec3::X * radius, Vec3::Z * radius]);
        self.arc(pose, up, spokes, 2);
        self.arc(pose, -up, spokes, 2);
        for spoke in [spokes[0], spokes[1], -spokes[0], -spokes[1]] {
            self.edge(pose, spoke - up, spoke + up);
        }
    }

    /// A grid, on the part of the plane that is near the region or else near the plane's origin.
    fn grid(&mut self, pose: &Pose) {
        /// Metres.
        const HALF_SIDE: Real = real(10.0);
        const HALF_LINES: i32 = 10;
        let (near, half) = self
            .finite_region()
            .map_or((Vec3::ZERO, HALF_SIDE), |at| (pose.localize(at.center()), largest(at.half_extents())));
        for line in -HALF_LINES..=HALF_LINES {
            for [along, across] in [[Vec3::X, Vec3::Z], [Vec3::Z, Vec3::X]] {
                let middle = Vec3::new(near.x, ZERO, near.z) + across * (half * from_int(line) / from_int(HALF_LINES));
                self.edge(pose, middle - along * half, middle + along * half);
            }
        }
    }
}
