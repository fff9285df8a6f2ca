//! The rule by which a floor of separate flush pieces has no seams.
//!
//! Taken alone, the next piece of floor meets a sliding body with its side or its edge. Such a contact is a ghost if the
//! body is wholly above a face of that piece, and another piece carries this face on past the contact, towards the
//! body. The contact is then turned to lie along the face's normal. A step or a wall is never a ghost, because nothing
//! carries its top on.

use super::distance::{Frame, Solid, center};
use super::encounter::Side;
use super::math::{Aabb, HALF, ONE, Pose, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, direction, largest, tolerance};
use super::patch::PatchPoint;
use super::shape::{Convex, Piece, Plane, Shape};
use super::state::{Bodies, BodyType, Traits};
use super::{Index, Patch, SeparationCache, separation_within};

/// The faces of a hull with more are not looked at. It is a rock, and no piece of floor.
const MOST_FACES: usize = 128;

/// Where the static bodies are found.
#[derive(Clone, Copy)]
pub struct Level<'a> {
    pub index: &'a Index,
    pub bodies: &'a Bodies,
}

/// A piece of B, whose neighbours are B's other children and, if B is static, the other static bodies.
pub struct Flush<'a> {
    pub level: Option<Level<'a>>,
    pub a: &'a Traits,
    pub b: Side<'a>,
    pub piece: &'a Piece<'a>,
}

impl Flush<'_> {
    /// If `patch` is a ghost, the face that it should lie along. A's piece is at `pose`. All are in the frame of B's.
    #[inline]
    pub fn face_behind(&self, shape: Convex<'_>, pose: &Pose, patch: &Patch) -> Option<Plane> {
        if self.b.traits.body_type != BodyType::Static && self.piece.child.is_none() {
            return None;
        }
        let middle = if let Convex::Hull(_) = shape { center(shape, &Frame::new(pose)) } else { pose.position };
        let is_other_way = |normal: Vec3| largest(normal - patch.normal) > tolerance::FLAT_SEAM;
        find_face(self.piece.convex, |face| {
            face.normal.dot(middle) > face.offset && is_other_way(face.normal) && self.hides(face, shape, pose, patch)
        })
    }

    fn hides(&self, face: &Plane, shape: Convex<'_>, pose: &Pose, patch: &Patch) -> bool {
        let lean = patch.normal.dot(face.normal);
        let Some((outward, _)) = direction(patch.normal - face.normal * lean).filter(|_| lean > -HALF) else {
            return false;
        };
        let lowest = pose.transform(Solid::new(shape).support(pose.rotation.conjugate() * -face.normal, 0).0);
        let height = |point: Vec3| face.normal.dot(point) - face.offset;
        height(lowest) - shape.radius() > -tolerance::FLUSH_SINKING
            && patch.points().iter().any(|point| {
                let on_b = point.point - patch.normal * point.gap;
                self.is_carried_on(Rim { point: on_b - face.normal * height(on_b), up: face.normal, outward })
            })
    }

    fn is_carried_on(&self, rim: Rim) -> bool {
        let Side { traits, at } = self.b;
        let rim = self.piece.pose.map_or(rim, |pose| rim.out_of(pose));
        if self.piece.child.is_some() && rim.meets(&traits.collider, self.piece.pose, ZERO) {
            return true;
        }
        let Some(Level { index, bodies }) = self.level.filter(|_| traits.body_type == BodyType::Static) else {
            return false;
        };
        let (rim, mut is_carried) = (rim.out_of(&at.frame()), false);
        let rounding = largest(rim.point) * RELATIVE_ROUNDING * TWO;
        index.visit_level(&rim.bounds(rounding), |slot| {
            let other = bodies.traits(slot);
            if !is_carried && other.id != traits.id && self.a.collides_with(other) {
                let into_other = Pose::IDENTITY.relative_to(&bodies.body(slot).now.frame());
                is_carried = rim.out_of(&into_other).meets(&other.collider, None, rounding);
            }
        });
        is_carried
    }
}

/// The patch that takes the place of a ghost. A cylinder gets none, because its point is not its lowest, and would brake it.
pub fn turned_to(face: &Plane, shape: Convex<'_>, ghost: &Patch) -> Option<Patch> {
    let shift = (ghost.normal - face.normal) * shape.radius();
    let points = ghost.points.map(|old| old.point + shift);
    let points = points.map(|point| PatchPoint { point, gap: face.normal.dot(point) - face.offset });
    let rolls = matches!(shape, Convex::Cylinder { .. }) && ghost.deepest() > ZERO;
    (!rolls).then_some(Patch { normal: face.normal, points, ..*ghost })
}

/// The first flat face that passes `test`. A triangle also has those of its neighbours.
#[inline]
fn find_face(convex: Convex<'_>, test: impl Fn(&Plane) -> bool) -> Option<Plane> {
    let both = |normal: Vec3, offset: Real| [Plane { normal, offset }, Plane { normal: -normal, offset }];
    match convex {
        Convex::Sphere { .. } | Convex::Capsule { .. } => None,
        Convex::Cylinder { half_height, .. } => both(Vec3::Y, half_height).into_iter().find(test),
        Convex::Cuboid { half_extents: half } => [both(Vec3::X, half.x), both(Vec3::Y, half.y), both(Vec3::Z, half.z)]
            .as_flattened()
            .iter()
            .copied()
            .find(test),
        Convex::Hull(hull) if hull.face_count() > MOST_FACES => None,
        Convex::Hull(hull) => hull.planes().iter().copied().find(test),
        Convex::Triangle(triangle) => {
            let through = |normal: Vec3, i: usize| Plane { normal, offset: normal.dot(triangle.corners[i]) };
            let beyond = |i: usize| {
                let bend = triangle.wings[i].dot(triangle.normal);
                let edge = || triangle.corners[(i + 1) % 3] - triangle.corners[i];
                let is_sharp = bend.abs() > HALF;
                let (across, _) = is_sharp.then(|| direction(triangle.wings[i].cross(edge()))).flatten()?;
                Some(through(across * if bend < ZERO { ONE } else { -ONE }, i))
            };
            [through(triangle.normal, 0), through(-triangle.normal, 0)]
                .into_iter()
                .chain((0..3).filter_map(beyond))
                .find(test)
        }
    }
}

/// A point on the edge of a face, the face's normal, and the direction in which the face would go on.
#[derive(Clone, Copy)]
struct Rim {
    point: Vec3,
    up: Vec3,
    outward: Vec3,
}

impl Rim {
    fn out_of(&self, frame: &Pose) -> Self {
        Self {
            point: frame.transform(self.point),
            up: frame.rotation * self.up,
            outward: frame.rotation * self.outward,
        }
    }

    /// A point beyond the edge and above it, from which to look for a surface.
    fn lookout(&self) -> Vec3 {
        self.point + self.outward * tolerance::FLUSH_CRACK + self.up * tolerance::FLUSH_RISE
    }

    fn bounds(&self, rounding: Real) -> Aabb {
        Aabb::around(self.lookout(), Vec3::splat(tolerance::FLUSH_RISE + tolerance::FLUSH_CRACK + rounding))
    }

    /// Whether a piece of `shape` carries the face on. The child whose pose is `except` does not count.
    fn meets(&self, shape: &Shape, except: Option<&Pose>, rounding: Real) -> bool {
        let (lookout, mut is_met) = (self.lookout(), false);
        let limit = tolerance::FLUSH_RISE + tolerance::FLUSH_CRACK + rounding;
        shape.visit_pieces(
            || self.bounds(rounding),
            Some(lookout),
            |piece| {
                if is_met || except.zip(piece.pose).is_some_and(|(own, other)| std::ptr::eq(own, other)) {
                    return;
                }
                let (probe, cache) = (Convex::Sphere { radius: ZERO }, &mut SeparationCache::default());
                let pose = Pose { position: piece.localize(lookout), ..Pose::IDENTITY };
                is_met = separation_within(probe, piece.convex, &pose, limit, cache).is_some_and(|nearest| {
                    let normal = piece.rotate(nearest.normal);
                    let found = lookout - self.point - normal * nearest.gap;
                    nearest.gap > ZERO
                        && normal.dot(self.up) > tolerance::SAME_CONTACT
                        && found.dot(self.up) > -tolerance::FLUSH_STEP - rounding
                        && found.dot(self.outward) > tolerance::CLIP
                });
            },
        );
        is_met
    }
}
