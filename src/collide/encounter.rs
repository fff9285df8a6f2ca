//! Two bodies at one moment: which is A, where A is in B's frame, and the patches where their pieces touch.

use super::dimension::{Footprint, offset_to, support};
use super::flush::{Flush, Level};
use super::math::{
    Aabb, HALF, LengthScale, NO_SPIN, ONE, Pose, Real, Spin, Vector, ZERO, capped_ratio, direction, max, rotate_spin,
    swirl, tolerance,
};
use super::passing::Passing;
use super::shape::{Convex, Facet, Piece, Solid};
use super::state::{Blend, Kinematics, MaterialId, Materials, Traits};
use super::{Patch, SeparationCache, contact_patch, separation_within};

/// One body of a pair.
#[derive(Clone, Copy)]
pub struct Side<'a> {
    pub traits: &'a Traits,
    pub at: &'a Kinematics,
}

/// Whether `first` is the pair's A. Collision is worked out in B's frame, so B is the one that does not yield, or else
/// the flatter or larger. Keys decide only between like bodies, so that a throw's path does not depend on its key.
#[inline]
pub fn comes_first(first: &Traits, second: &Traits) -> bool {
    let rank = |traits: &Traits| (!traits.is_dynamic(), traits.collider.flatness(), traits.reach, traits.key);
    rank(first) < rank(second)
}

/// Which pieces of A and B touch.
#[derive(Clone, Copy)]
pub struct Part {
    /// These three are B's.
    pub material: MaterialId,
    pub triangle: Option<u32>,
    pub child: Option<u32>,
    pub material_a: MaterialId,
    pub child_a: Option<u32>,
    /// How far the surface of A's piece lies outside its core.
    pub rounding: Real,
}

impl Part {
    #[inline]
    pub fn of([piece_a, piece_b]: [&Piece<'_>; 2], a: &Traits, b: &Traits) -> Self {
        Self {
            material: b.material_of(piece_b),
            triangle: piece_b.triangle(),
            child: piece_b.child,
            material_a: a.material_of(piece_a),
            child_a: piece_a.child,
            rounding: piece_a.convex.radius(),
        }
    }

    #[inline]
    pub fn blend(&self, a: &Traits, b: &Traits, materials: &Materials) -> Blend {
        materials.blend((self.material_a, &a.surface), (self.material, &b.surface))
    }
}

/// Calls `each` with the convex pieces of a body that may overlap `bounds`. A one-sided facet is left out if
/// `viewpoint` is behind it, unless the body is a sensor. Both are in the collider's frame.
#[inline]
pub fn visit_parts(body: &Traits, bounds: impl FnOnce() -> Aabb, viewpoint: Vector, each: impl FnMut(&Piece<'_>)) {
    body.collider.visit_pieces(bounds, (!body.sensor).then_some(viewpoint), each);
}

/// How far to look for contacts.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// In every direction.
    pub margin: Real,
    /// And along the way that A will move, in B's frame.
    pub travel: Vector,
    /// How much of the margin is there only because A will turn by `turn` about `pivot`.
    #[allow(dead_code, reason = "only a footprint in space reads it")]
    pub sway: Real,
    pub turn: Spin,
    pub pivot: Vector,
}

/// What a shortcut makes of two pieces.
#[allow(dead_code, reason = "a plane has no shortcut")]
pub enum Verdict {
    Apart,
    /// With how far along its way A was when the patch was taken.
    Touching(Patch, Vector),
    Unknown,
}

impl Outlook {
    /// For bodies that are taken to stay where they are.
    #[inline]
    pub fn within(margin: Real) -> Self {
        Self { margin, travel: Vector::ZERO, sway: ZERO, turn: NO_SPIN, pivot: Vector::ZERO }
    }

    /// In the frame of a piece of B.
    #[inline]
    fn seen_from(&self, piece: &Piece<'_>) -> Self {
        piece.pose.map_or(*self, |frame| {
            let (inward, pivot) = (frame.rotation.conjugate(), frame.localize(self.pivot));
            Self { travel: inward * self.travel, turn: rotate_spin(inward, self.turn), pivot, ..*self }
        })
    }

    /// Whether a solid stays clear of a facet. Most that are near do, and the line from the facet to the solid's
    /// centre usually shows it, for far less than a search for the closest points.
    #[inline]
    fn misses(&self, solid: &Solid<'_>, pose: &Pose, center: Vector, facet: &Facet) -> bool {
        let Some((axis, distance)) = direction(offset_to(facet, center)) else { return false };
        let (room, convex) = (distance - self.margin - max(-axis.dot(self.travel), ZERO), solid.piece.convex);
        if room > solid.shape.reach() || room < solid.thickness() {
            return room > solid.shape.reach();
        }
        let lowest = pose.transform(support(convex, pose.rotation.conjugate() * -axis));
        room > axis.dot(center - lowest) + convex.radius()
    }
}

/// A, as seen from B's collider.
pub struct Encounter<'a> {
    pub a: Side<'a>,
    pub b: Side<'a>,
    /// A's centre and rotation.
    pub frame: Pose,
    /// Without it, the seams between static bodies are not hidden.
    pub level: Option<Level<'a>>,
    pub unit: LengthScale,
}

impl<'a> Encounter<'a> {
    #[inline]
    pub fn new(a: Side<'a>, b: Side<'a>, unit: LengthScale) -> Self {
        let mut frame = a.at.frame().relative_to(&b.at.frame());
        frame.position += b.traits.collider_center;
        Self { a, b, frame, level: None, unit }
    }

    /// The pose of A's collider.
    #[inline]
    pub fn pose(&self) -> Pose {
        self.a.traits.collider_pose(self.frame.position, self.frame.rotation)
    }

    /// The velocity of A's centre and A's spin, both relative to B, in world axes.
    #[inline]
    pub fn relative_motion(&self) -> (Vector, Spin) {
        let (a, b) = (self.a.at, self.b.at);
        let spin_b = self.b.traits.felt_spin(b.spin);
        (a.velocity - b.velocity - swirl(spin_b, a.center - b.center), self.a.traits.felt_spin(a.spin) - spin_b)
    }

    /// Replaces `found` with the patches within reach, in the frame of B's collider. Those in one plane are joined.
    /// Returns whether a ghost was found, so that they depend on more than these two bodies.
    #[inline]
    pub fn find_patches(&self, outlook: Outlook, cache: &mut SeparationCache, found: &mut Vec<(Patch, Part)>) -> bool {
        found.clear();
        let (a, b) = (&self.a.traits.collider, &self.b.traits.collider);
        let (Some(convex_a), Some(convex_b)) = (a.primitive(), b.primitive()) else {
            return self.meet_all(outlook, cache, found);
        };
        let solid = Solid { piece: Piece::whole(convex_a), shape: a };
        self.meet((&solid, &self.pose()), &Piece::whole(convex_b), outlook, cache, found)
    }

    fn meet_all(&self, outlook: Outlook, cache: &mut SeparationCache, found: &mut Vec<(Patch, Part)>) -> bool {
        let (b, pose, mut had_ghost) = (self.b.traits, self.pose(), false);
        let near_b = || {
            let back = Pose::IDENTITY.relative_to(&pose);
            b.collider.bounds(&back).swept((back.rotation * -outlook.travel).to_array()).grown(outlook.margin)
        };
        self.a.traits.collider.visit_solids(near_b, |solid| {
            let is_whole = solid.piece.pose.is_none();
            let is_centered = is_whole && !self.a.traits.is_off_center();
            let center = if is_centered { self.frame.position } else { pose.transform(solid.center()) };
            let pose = solid.piece.placed(&pose);
            // The footprint is in the frame of one child of B at a time.
            let (mut footprint, mut child) = (Footprint::default(), None);
            let is_surface =
                b.collider.as_compound().is_none() && !b.collider.is_plane() && b.collider.primitive().is_none();
            let mut is_placed = is_surface && footprint.place(solid, &pose, center, &outlook);
            let tight = footprint.bounds();
            let own = || tight.unwrap_or_else(|| solid.shape.bounds(&pose));
            visit_parts(
                b,
                || own().swept(outlook.travel.to_array()).grown(outlook.margin),
                center,
                |piece| {
                    if let Some(facet) = piece.convex.as_facet() {
                        let local = || (piece.localize_pose(&pose), piece.localize(center), outlook.seen_from(piece));
                        if piece.child != child {
                            let (pose, center, outlook) = local();
                            (is_placed, child) = (footprint.place(solid, &pose, center, &outlook), piece.child);
                        }
                        match if is_placed { footprint.meet(solid, facet) } else { Verdict::Unknown } {
                            Verdict::Apart => return,
                            Verdict::Touching(mut patch, moved) => {
                                let pose = piece.localize_pose(&pose);
                                had_ghost |=
                                    self.admit((solid, &pose), piece, (&mut patch, moved), outlook.margin, found);
                                return;
                            }
                            Verdict::Unknown => {}
                        }
                        let (pose, center, outlook) = local();
                        if outlook.misses(solid, &pose, center, facet) {
                            return;
                        }
                    }
                    let is_one_pair = is_whole && piece.triangle().is_none() && piece.child.is_none();
                    let cache = if is_one_pair { &mut *cache } else { &mut SeparationCache::default() };
                    had_ghost |= self.meet((solid, &pose), piece, outlook, cache, found);
                },
            );
        });
        had_ghost
    }

    /// Adds the patch of one piece of each body, and returns whether it was a ghost. It is inlined so that two plain
    /// convex shapes pay nothing for poses that they do not have.
    #[inline(always)]
    fn meet(
        &self,
        (solid, pose): (&Solid<'_>, &Pose),
        piece: &Piece<'_>,
        outlook: Outlook,
        cache: &mut SeparationCache,
        found: &mut Vec<(Patch, Part)>,
    ) -> bool {
        let (shape, pose, travel) = (solid.piece.convex, &piece.localize_pose(pose), outlook.travel.length());
        let mut moved = Vector::ZERO;
        let patch = &mut if travel > solid.thickness() * tolerance::LOOK_AHEAD_TRAVEL {
            patch_ahead(shape, piece.convex, pose, outlook.seen_from(piece), cache, &mut moved)
        } else {
            contact_patch(shape, piece.convex, pose, outlook.margin + travel, cache)
        };
        let Some(patch) = patch else { return false };
        self.admit((solid, pose), piece, (patch, moved), outlook.margin, found)
    }

    /// Adds a patch that was taken after A had `moved`, unless it is hidden. Returns whether it was a ghost. `pose` is
    /// in the frame of B's piece.
    #[inline(always)]
    fn admit(
        &self,
        (solid, pose): (&Solid<'_>, &Pose),
        piece: &Piece<'_>,
        (patch, moved): (&mut Patch, Vector),
        margin: Real,
        found: &mut Vec<(Patch, Part)>,
    ) -> bool {
        let shape = solid.piece.convex;
        let (&Self { level, a, b, unit, .. }, looks_ahead) = (self, moved != Vector::ZERO);
        let mut was_ghost = false;
        if let Some(ghost) =
            (Flush { level, a: a.traits, b, piece, shape, pose, patch, looks_ahead, unit }).find_ghost()
        {
            let Some(turned) = ghost.turned else { return true };
            (*patch, was_ghost) = (turned, true);
        }
        let is_in_reach = !looks_ahead || move_back(patch, moved) > -margin;
        if is_in_reach && (Passing { pieces: [&solid.piece, piece], pose, unit }).keeps(patch, [a.traits, b.traits]) {
            if let Some(frame) = piece.pose {
                patch.leave(frame);
            }
            let new = (*patch, Part::of([&solid.piece, piece], a.traits, b.traits));
            if found.is_empty() { found.push(new) } else { join(found, new, unit) }
        }
        was_ghost
    }
}

/// Adds a patch to `found`, as part of one there if they can share a manifold.
#[inline]
fn join(found: &mut Vec<(Patch, Part)>, mut new: (Patch, Part), unit: LengthScale) {
    // Only a few points are kept, so those of one child must not be crowded out by another's that are still far off.
    let is_seated = |patch: &Patch| patch.points().iter().all(|point| point.gap <= tolerance::PATCH_DEPTH * unit);
    let is_alike = |(patch, part): &&mut (Patch, Part)| {
        (part.material, part.material_a, part.rounding) == (new.1.material, new.1.material_a, new.1.rounding)
            && patch.normal.dot(new.0.normal) > tolerance::SAME_PLANE
            && (part.child_a == new.1.child_a || (is_seated(patch) && is_seated(&new.0)))
    };
    if let Some(alike) = found.iter_mut().find(is_alike) {
        if new.0.deepest() < alike.0.deepest() {
            std::mem::swap(alike, &mut new);
        }
        if alike.0.absorb(&new.0, unit) {
            return;
        }
    }
    found.push(new);
}

/// The patch where A will touch B, once it has moved by `went`. The plane of a patch taken from afar would stop a body
/// that is only passing by.
fn patch_ahead(
    a: Convex<'_>,
    b: Convex<'_>,
    pose: &Pose,
    outlook: Outlook,
    cache: &mut SeparationCache,
    went: &mut Vector,
) -> Option<Patch> {
    const MOST_ADVANCES: usize = 4;
    let Outlook { margin, travel, .. } = outlook;
    let moved = |share: Real| Pose { position: pose.position + travel * share, ..*pose };
    let mut share = ZERO;
    for _ in 0..MOST_ADVANCES {
        let left = ONE - share;
        let nearest = separation_within(a, b, &moved(share), margin + travel.length() * left, cache)?;
        let closing = -nearest.normal.dot(travel);
        if nearest.gap <= margin {
            break;
        }
        if nearest.gap > margin + closing * left {
            return None;
        }
        share += capped_ratio(nearest.gap - margin * HALF, closing, left);
    }
    *went = travel * share;
    contact_patch(a, b, &moved(share), margin + travel.length() * (ONE - share), cache)
}

/// Takes a patch back to where A was before it `moved`. Returns how much of the gap that move closed.
#[inline]
fn move_back(patch: &mut Patch, moved: Vector) -> Real {
    let closed = -patch.normal.dot(moved);
    for point in &mut patch.points[..patch.count] {
        (point.point, point.gap) = (point.point - moved, point.gap + closed);
    }
    closed
}
