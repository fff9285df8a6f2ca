//! The rule by which a floor of separate flush pieces has no seams.
//!
//! Taken alone, the next piece of floor meets a sliding body with its side or its edge. Such a contact is a ghost if
//! the body is wholly above a face of that piece, and another piece carries this face on past the contact, towards the
//! body. That piece is nearer and has a contact of its own, so the ghost is dropped. Right over the seam each could
//! drop the other's, so there the ghost is turned along the face's normal. A step or a wall is never a ghost, because
//! nothing carries its top on.

use super::distance::{Separation, Solid};
use super::encounter::Side;
use super::math::{Aabb, HALF, Pose, RELATIVE_ROUNDING, Real, TWO, Vec3, ZERO, direction, largest, max, tolerance};
use super::patch::PatchPoint;
use super::shape::{Convex, Piece, Plane, Shape, Triangle};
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

/// A contact that the floor as a whole does not have.
pub struct Ghost {
    /// The patch that takes its place, if one is needed.
    pub turned: Option<Patch>,
}

/// A contact with a piece of B. Its neighbours are B's other pieces and, if B is static, the other static bodies.
pub struct Flush<'a> {
    pub level: Option<Level<'a>>,
    pub a: &'a Traits,
    pub b: Side<'a>,
    pub piece: &'a Piece<'a>,
    /// A's piece, where it is now, and the patch. All are in the frame of B's piece.
    pub shape: Convex<'a>,
    pub pose: &'a Pose,
    pub patch: &'a Patch,
    /// Whether the patch was taken further along A's way.
    pub looks_ahead: bool,
}

/// A point on the edge of a face, the face's normal, and the direction in which the face would go on.
#[derive(Clone, Copy)]
struct Rim {
    point: Vec3,
    up: Vec3,
    outward: Vec3,
}

impl Flush<'_> {
    #[inline(always)]
    pub fn find_ghost(&self) -> Option<Ghost> {
        if self.b.traits.body_type != BodyType::Static && self.b.traits.collider.primitive().is_some() {
            return None;
        }
        self.try_faces()
    }

    fn try_faces(&self) -> Option<Ghost> {
        let middle =
            if let Convex::Hull(hull) = self.shape { self.pose.transform(hull.ball().0) } else { self.pose.position };
        let behind = |normal: Vec3, offset: Real| {
            let may_hide = normal.dot(middle) > offset && largest(normal - self.patch.normal) > tolerance::FLAT_SEAM;
            if may_hide { self.ghost_behind(Plane { normal, offset }) } else { None }
        };
        let either = |axis: Vec3, offset: Real| behind(if axis.dot(middle) < ZERO { -axis } else { axis }, offset);
        match self.piece.convex {
            Convex::Sphere { .. } | Convex::Capsule { .. } => None,
            Convex::Cylinder { half_height, .. } => either(Vec3::Y, half_height),
            Convex::Cuboid { half_extents: half } => {
                either(Vec3::Y, half.y).or_else(|| either(Vec3::X, half.x)).or_else(|| either(Vec3::Z, half.z))
            }
            Convex::Hull(hull) if hull.face_count() > MOST_FACES => None,
            Convex::Hull(hull) => hull.planes().iter().find_map(|face| behind(face.normal, face.offset)),
            Convex::Triangle(triangle) => self.around_triangle(triangle, |normal, point| {
                let normal = if normal.dot(middle - point) < ZERO { -normal } else { normal };
                let is_under =
                    triangle.corners.iter().all(|&corner| normal.dot(corner - point) < tolerance::FLUSH_STEP);
                if is_under { behind(normal, normal.dot(point)) } else { None }
            }),
        }
    }

    /// Tries the plane of a triangle, and those that meet it at a sharp edge, or at a corner near the contact.
    fn around_triangle(&self, triangle: &Triangle, try_plane: impl Fn(Vec3, Vec3) -> Option<Ghost>) -> Option<Ghost> {
        let Triangle { corners, normal, wings, .. } = *triangle;
        let is_sharp = |edge: &usize| wings[*edge].dot(normal).abs() > HALF;
        let beyond = |edge: usize| {
            try_plane(direction(wings[edge].cross(corners[(edge + 1) % 3] - corners[edge]))?.0, corners[edge])
        };
        // A falling body is looked at where it will be, which may be well down a block's side, and far from its corner.
        let is_deep = self.looks_ahead && (0..3).any(|edge| is_sharp(&edge));
        let is_near = |corner: &Vec3| {
            is_deep || self.points_on_b().any(|point| largest(point - *corner) < tolerance::FLUSH_SINKING)
        };
        let around = |corner: Vec3| {
            let bounds = || Aabb::around(self.piece.transform(corner), Vec3::splat(tolerance::FLUSH_CRACK));
            let mut ghost = None;
            self.b.traits.collider.visit_pieces(bounds, None, |other| {
                if let (None, true, Convex::Triangle(other)) = (&ghost, self.is_own(other), other.convex) {
                    ghost = other.corners.contains(&corner).then(|| try_plane(other.normal, corner)).flatten();
                }
            });
            ghost
        };
        try_plane(normal, corners[0])
            .or_else(|| (0..3).filter(is_sharp).find_map(beyond))
            .or_else(|| corners.into_iter().filter(is_near).find_map(around))
    }

    fn points_on_b(&self) -> impl Iterator<Item = Vec3> {
        self.patch.points().iter().map(|point| point.point - self.patch.normal * point.gap)
    }

    /// Whether a piece of B belongs to the same child as the one that is touched.
    fn is_own(&self, other: &Piece<'_>) -> bool {
        self.piece.pose.map(std::ptr::from_ref) == other.pose.map(std::ptr::from_ref)
    }

    fn ghost_behind(&self, face: Plane) -> Option<Ghost> {
        let (&Self { shape, pose, patch, .. }, up) = (self, face.normal);
        let height = |point: Vec3| up.dot(point) - face.offset;
        let lowest = pose.transform(Solid::new(shape).support(pose.rotation.conjugate() * -up, 0).0);
        let lean = patch.normal.dot(up);
        if lean < -HALF || height(lowest) - shape.radius() < -tolerance::FLUSH_SINKING {
            return None;
        }
        let (outward, sine) = direction(patch.normal - up * lean)?;
        let mut rims = self.points_on_b().map(|point| Rim { point: point - up * height(point), up, outward });
        let rim = rims.find(|rim| self.finds(rim, tolerance::FLUSH_CRACK, Rim::is_carried_on))?;

        let curve = if let Convex::Cylinder { radius, .. } = shape { radius * lean } else { shape.radius() };
        let is_over_seam = (curve + max(patch.deepest(), ZERO)) * sine <= tolerance::FLUSH_CRACK;
        let turned = (is_over_seam && !self.finds(&rim, ZERO, Rim::is_buried)).then(|| {
            let points = patch.points.map(|old| old.point + (patch.normal - up) * shape.radius());
            Patch { normal: up, points: points.map(|point| PatchPoint { point, gap: height(point) }), ..*patch }
        });
        Some(Ghost { turned })
    }

    /// Looks from above the rim and `beyond` it, for a neighbour whose nearest point passes `test`.
    fn finds(&self, rim: &Rim, beyond: Real, test: fn(&Rim, &Separation, Real) -> bool) -> bool {
        // A triangle's wings speak for the surface that it lies in, but not for one that it stands across.
        let stands_across =
            matches!(self.piece.convex, Convex::Triangle(own) if own.normal.dot(rim.up).abs() < tolerance::SHARP_WING);
        let search = |shape: &Shape, rim: Rim, rounding: Real, skips_own: bool| {
            let offset = rim.outward * beyond + rim.up * tolerance::FLUSH_RISE;
            let (eye, limit) = (rim.point + offset, tolerance::FLUSH_RISE + tolerance::FLUSH_CRACK + rounding);
            let mut is_found = false;
            shape.visit_pieces(
                || Aabb::around(eye, Vec3::splat(limit)),
                Some(eye),
                |piece| {
                    if !(is_found || (skips_own && self.is_own(piece))) {
                        let (dot, cache) = (Convex::Sphere { radius: ZERO }, &mut SeparationCache::default());
                        let pose = Pose { position: piece.localize(eye), ..Pose::IDENTITY };
                        is_found = separation_within(dot, piece.convex, &pose, limit, cache).is_some_and(|nearest| {
                            test(
                                &rim,
                                &Separation { normal: piece.rotate(nearest.normal), point: offset, ..nearest },
                                rounding,
                            )
                        });
                    }
                },
            );
            is_found
        };
        let rounding = |rim: &Rim| largest(rim.point) * RELATIVE_ROUNDING * TWO;
        let (Side { traits, at }, rim) = (self.b, self.piece.pose.map_or(*rim, |pose| rim.out_of(pose)));
        let mut is_found = (stands_across || self.piece.child.is_some())
            && search(&traits.collider, rim, rounding(&rim), !stands_across);
        if let Some(Level { index, bodies }) = self.level.filter(|_| !is_found && traits.body_type == BodyType::Static)
        {
            let rim = rim.out_of(&at.frame());
            let reach = (tolerance::FLUSH_RISE + tolerance::FLUSH_CRACK + rounding(&rim)) * TWO;
            index.visit_level(&Aabb::around(rim.point, Vec3::splat(reach)), |slot| {
                let other = bodies.traits(slot);
                if !is_found && other.key != traits.key && self.a.collides_with(other) {
                    let into_other = Pose::IDENTITY.relative_to(&bodies.body(slot).now.frame());
                    is_found = search(&other.collider, rim.out_of(&into_other), rounding(&rim), false);
                }
            });
        }
        is_found
    }
}

impl Rim {
    fn out_of(&self, frame: &Pose) -> Self {
        Self {
            point: frame.transform(self.point),
            up: frame.rotation * self.up,
            outward: frame.rotation * self.outward,
        }
    }

    /// Whether a neighbour's surface is level with the face, and lies beyond the rim. Points are measured from the rim.
    fn is_carried_on(&self, nearest: &Separation, rounding: Real) -> bool {
        let found = nearest.point - nearest.normal * nearest.gap;
        nearest.gap > ZERO
            && nearest.normal.dot(self.up) > tolerance::SAME_CONTACT
            && found.dot(self.up) > -tolerance::FLUSH_STEP - rounding
            && found.dot(self.outward) > tolerance::CLIP
    }

    /// Whether a neighbour stands against the face, which is then the side of a tile and not its top.
    fn is_buried(&self, nearest: &Separation, _rounding: Real) -> bool {
        nearest.gap < tolerance::FLUSH_CRACK
    }
}
