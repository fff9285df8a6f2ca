//! The rule by which a floor of separate flush pieces has no seams.
//!
//! Taken alone, the next piece of floor meets a sliding body with its side or its edge. Such a contact is a ghost if
//! the body is wholly above a face of that piece, and another piece carries this face on past the contact, towards the
//! body. That piece is nearer and has a contact of its own, so the ghost is dropped. Right over the seam each could
//! drop the other's, so there the ghost is turned along the face's normal. A step or a wall is never a ghost, because
//! nothing carries its top on.

use super::dimension::{curve, middle, support};
use super::encounter::Side;
use super::math::{
    Aabb, HALF, LengthScale, Pose, RELATIVE_ROUNDING, Real, TWO, Vector, ZERO, direction, largest, max, tolerance,
};
use super::patch::PatchPoint;
use super::shape::{Convex, Facet, Piece, Plane, Shape};
use super::state::{Bodies, BodyType, Traits};
use super::{Index, Patch, Separation, SeparationCache, separation_within};

/// The faces of a hull or polygon with more are not looked at. It is a rock, and no piece of floor.
pub const MOST_FACES: usize = 128;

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
    #[allow(dead_code, reason = "only a triangle's corners need it")]
    pub looks_ahead: bool,
    pub unit: LengthScale,
}

/// A point on the edge of a face, the face's normal, and the direction in which the face would go on.
#[derive(Clone, Copy)]
struct Rim {
    point: Vector,
    up: Vector,
    outward: Vector,
    unit: LengthScale,
}

impl Flush<'_> {
    #[inline(always)]
    pub fn find_ghost(&self) -> Option<Ghost> {
        if self.b.traits.body_type != BodyType::Static && self.b.traits.collider.primitive().is_some() {
            return None;
        }
        self.try_faces(middle(self.shape, self.pose))
    }

    /// Tries a face that A's `middle` may be above.
    #[inline]
    pub(super) fn behind(&self, middle: Vector, face: Plane) -> Option<Ghost> {
        let may_hide =
            face.normal.dot(middle) > face.offset && largest(face.normal - self.patch.normal) > tolerance::FLAT_SEAM;
        if may_hide { self.ghost_behind(face) } else { None }
    }

    /// Tries the nearer of two opposite faces.
    #[inline]
    pub(super) fn behind_either(&self, middle: Vector, axis: Vector, offset: Real) -> Option<Ghost> {
        self.behind(middle, Plane { normal: if axis.dot(middle) < ZERO { -axis } else { axis }, offset })
    }

    /// Tries a plane through `point`, if the facet lies under it as seen from A.
    #[inline]
    pub(super) fn behind_facet(&self, middle: Vector, facet: &Facet, normal: Vector, point: Vector) -> Option<Ghost> {
        let normal = if normal.dot(middle - point) < ZERO { -normal } else { normal };
        let step = tolerance::FLUSH_STEP * self.unit;
        let is_under = facet.corners.iter().all(|&corner| normal.dot(corner - point) < step);
        if is_under { self.behind(middle, Plane { normal, offset: normal.dot(point) }) } else { None }
    }

    pub(super) fn points_on_b(&self) -> impl Iterator<Item = Vector> {
        self.patch.points().iter().map(|point| point.point - self.patch.normal * point.gap)
    }

    /// Whether a piece of B belongs to the same child as the one that is touched.
    pub(super) fn is_own(&self, other: &Piece<'_>) -> bool {
        self.piece.pose.map(std::ptr::from_ref) == other.pose.map(std::ptr::from_ref)
    }

    fn ghost_behind(&self, face: Plane) -> Option<Ghost> {
        let (&Self { shape, pose, patch, unit, .. }, up) = (self, face.normal);
        let height = |point: Vector| up.dot(point) - face.offset;
        let lowest = pose.transform(support(shape, pose.rotation.conjugate() * -up));
        let lean = patch.normal.dot(up);
        if lean < -HALF || height(lowest) - shape.radius() < -tolerance::FLUSH_SINKING * unit {
            return None;
        }
        let (outward, sine) = direction(patch.normal - up * lean)?;
        let mut rims = self.points_on_b().map(|point| Rim { point: point - up * height(point), up, outward, unit });
        let rim = rims.find(|rim| self.finds(rim, tolerance::FLUSH_CRACK * unit, Rim::is_carried_on))?;

        let is_over_seam = (curve(shape, lean) + max(patch.deepest(), ZERO)) * sine <= tolerance::FLUSH_CRACK * unit;
        let turned = (is_over_seam && !self.finds(&rim, ZERO, Rim::is_buried)).then(|| {
            let points = patch.points.map(|old| old.point + (patch.normal - up) * shape.radius());
            Patch { normal: up, points: points.map(|point| PatchPoint { point, gap: height(point) }), ..*patch }
        });
        Some(Ghost { turned })
    }

    /// Looks from above the rim and `beyond` it, for a neighbour whose nearest point passes `test`.
    fn finds(&self, rim: &Rim, beyond: Real, test: fn(&Rim, &Piece<'_>, &Separation, Real) -> bool) -> bool {
        // A facet's wings speak for the surface that it lies in, but not for one that it stands across.
        let stands_across =
            self.piece.convex.as_facet().is_some_and(|own| own.normal.dot(rim.up).abs() < tolerance::SHARP_WING);
        let range = (tolerance::FLUSH_RISE + tolerance::FLUSH_CRACK) * self.unit;
        let search = |shape: &Shape, rim: Rim, rounding: Real, skips_own: bool| {
            let offset = rim.outward * beyond + rim.up * (tolerance::FLUSH_RISE * self.unit);
            let (eye, limit) = (rim.point + offset, range + rounding);
            let mut is_found = false;
            shape.visit_pieces(
                || Aabb::around(eye, Vector::splat(limit)),
                Some(eye),
                |piece| {
                    if !(is_found || (skips_own && self.is_own(piece))) {
                        let (dot, cache) = (Convex::point(), &mut SeparationCache::default());
                        let pose = Pose { position: piece.localize(eye), ..Pose::IDENTITY };
                        is_found = separation_within(dot, piece.convex, &pose, limit, cache).is_some_and(|nearest| {
                            test(
                                &rim,
                                piece,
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
            let reach = (range + rounding(&rim)) * TWO;
            index.visit_level(&Aabb::around(rim.point, Vector::splat(reach)), |slot| {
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
            ..*self
        }
    }

    /// Whether a neighbour's surface is level with the face, and lies beyond the rim. Points are measured from the rim.
    fn is_carried_on(&self, piece: &Piece<'_>, nearest: &Separation, rounding: Real) -> bool {
        let found = nearest.point - nearest.normal * nearest.gap;
        nearest.gap > ZERO
            && nearest.normal.dot(self.up) > tolerance::SAME_CONTACT
            && found.dot(self.up) > -tolerance::FLUSH_STEP * self.unit - rounding
            && found.dot(self.outward) > tolerance::CLIP * self.unit
            && piece.one_way.is_none_or(|rule| rule.stops(piece.unrotate(nearest.normal), ZERO, self.unit))
    }

    /// Whether a neighbour stands against the face, which is then the side of a tile and not its top.
    fn is_buried(&self, _piece: &Piece<'_>, nearest: &Separation, _rounding: Real) -> bool {
        nearest.gap < tolerance::FLUSH_CRACK * self.unit
    }
}
