//! Two bodies at one moment: which is A, where A is in B's frame, and the patches where their parts touch.

use super::math::{Aabb, HALF, ONE, Pose, Real, Vec3, ZERO, capped_ratio, tolerance};
use super::shape::{Convex, Geometry};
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
    let rank = |traits: &Traits| {
        let flatness = match traits.collider.geometry() {
            Geometry::Sphere { .. } => 0,
            Geometry::Capsule { .. } => 1,
            Geometry::Mesh(_) => 3,
            _ => 2,
        };
        (!traits.is_dynamic(), flatness, traits.reach, traits.key)
    };
    rank(first) < rank(second)
}

/// Which part of B was touched.
#[derive(Clone, Copy)]
pub struct Part {
    pub material: MaterialId,
    pub triangle: Option<u32>,
}

impl Part {
    #[inline]
    pub fn of(convex: Convex<'_>, body: &Traits) -> Self {
        match convex {
            Convex::Triangle(triangle) => Self {
                material: if triangle.material == 0 { body.material } else { MaterialId(triangle.material) },
                triangle: Some(triangle.source),
            },
            _ => Self::whole(body),
        }
    }

    #[inline]
    pub fn whole(body: &Traits) -> Self {
        Self { material: body.material, triangle: None }
    }

    #[inline]
    pub fn blend(&self, a: &Traits, b: &Traits, materials: &Materials) -> Blend {
        materials.blend((a.material, &a.surface), (self.material, &b.surface))
    }
}

/// Calls `each` with the convex parts of a body that may overlap `bounds`. A one-sided triangle is left out if
/// `viewpoint` is behind it, unless the body is a sensor. Both are in the collider's frame.
#[inline]
pub fn visit_parts(body: &Traits, bounds: impl FnOnce() -> Aabb, viewpoint: Vec3, mut each: impl FnMut(Convex<'_>)) {
    if let Some(mesh) = body.collider.as_mesh() {
        mesh.visit(&bounds(), |index| {
            let triangle = mesh.triangle(index);
            if !mesh.is_one_sided() || body.sensor || triangle.normal.dot(viewpoint - triangle.corners[0]) >= ZERO {
                each(Convex::Triangle(&triangle));
            }
        });
    } else if let Some(convex) = body.collider.convex() {
        each(convex);
    }
}

/// How far to look for contacts.
#[derive(Clone, Copy)]
pub struct Outlook {
    /// In every direction.
    pub margin: Real,
    /// And along the way that A will move, in B's frame.
    pub travel: Vec3,
}

/// A, as seen from B's collider.
pub struct Encounter<'a> {
    pub a: Side<'a>,
    pub b: Side<'a>,
    /// A's centre and rotation.
    pub frame: Pose,
}

impl<'a> Encounter<'a> {
    #[inline]
    pub fn new(a: Side<'a>, b: Side<'a>) -> Self {
        let mut frame = a.at.frame().relative_to(&b.at.frame());
        frame.position += b.traits.collider_center;
        Self { a, b, frame }
    }

    /// The pose of A's collider.
    #[inline]
    pub fn pose(&self) -> Pose {
        self.a.traits.collider_pose(self.frame.position, self.frame.rotation)
    }

    /// The velocity of A's centre and A's spin, both relative to B, in world axes.
    #[inline]
    pub fn relative_motion(&self) -> (Vec3, Vec3) {
        let (a, b) = (self.a.at, self.b.at);
        let spin_b = self.b.traits.felt_spin(b.spin);
        (a.velocity - b.velocity - spin_b.cross(a.center - b.center), self.a.traits.felt_spin(a.spin) - spin_b)
    }

    /// Replaces `found` with the patches within reach. Those of coplanar triangles are joined.
    #[inline]
    pub fn find_patches(&self, outlook: Outlook, cache: &mut SeparationCache, found: &mut Vec<(Patch, Part)>) {
        found.clear();
        let Some(convex_a) = self.a.traits.collider.convex() else { return };
        let (pose, travel) = (self.pose(), outlook.travel.length());
        let bounds = || self.a.traits.collider.bounds(&pose).swept(outlook.travel.to_array()).grown(outlook.margin);
        let looks_ahead = travel > self.a.traits.thickness * tolerance::LOOK_AHEAD_TRAVEL;
        visit_parts(self.b.traits, bounds, self.frame.position, |convex_b| {
            let part = Part::of(convex_b, self.b.traits);
            let mut cold = SeparationCache::default();
            let cache = if part.triangle.is_some() { &mut cold } else { &mut *cache };
            let patch = if looks_ahead {
                patch_ahead(convex_a, convex_b, &pose, outlook, cache)
            } else {
                contact_patch(convex_a, convex_b, &pose, outlook.margin + travel, cache)
            };
            let Some(patch) = patch else { return };
            let is_alike = |(other, other_part): &&mut (Patch, Part)| {
                other_part.material == part.material && other.normal.dot(patch.normal) > tolerance::SAME_PLANE
            };
            match found.iter_mut().find(is_alike) {
                Some(alike) => {
                    let mut other = (patch, part);
                    if patch.deepest() < alike.0.deepest() {
                        std::mem::swap(alike, &mut other);
                    }
                    alike.0.absorb(&other.0);
                }
                None => found.push((patch, part)),
            }
        });
    }
}

/// The patch where A will touch B, moved back to where A is now. The plane of a patch taken from afar would stop a body
/// that is only passing by.
fn patch_ahead(
    a: Convex<'_>,
    b: Convex<'_>,
    pose: &Pose,
    outlook: Outlook,
    cache: &mut SeparationCache,
) -> Option<Patch> {
    const MOST_ADVANCES: usize = 4;
    let Outlook { margin, travel } = outlook;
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
    let mut patch = contact_patch(a, b, &moved(share), margin + travel.length() * (ONE - share), cache)?;
    let closed = -patch.normal.dot(travel) * share;
    for point in &mut patch.points[..patch.count] {
        (point.point, point.gap) = (point.point - travel * share, point.gap + closed);
    }
    (closed > -margin).then_some(patch)
}
