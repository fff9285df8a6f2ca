//! Finds the child of a compound that a lasting contact lies on. A manifold has no room to remember it.

use super::encounter::Side;
use super::math::{Aabb, HUGE, Pose, Real, Vector};
use super::shape::Convex;
use super::state::MaterialId;
use super::{SeparationCache, separation};

impl Side<'_> {
    /// The child whose surface is nearest to a point of the world, and its material there. `None` if the body is no
    /// compound, or has nothing within `reach`.
    pub fn child_at(&self, point: Vector, reach: Real) -> Option<(u32, MaterialId)> {
        let Self { traits, at } = *self;
        traits.collider.as_compound()?;
        let point = traits.collider_pose(at.center, at.rotation).localize(point);
        let (mut nearest, mut least) = (None, HUGE);
        let bounds = || Aabb::around(point, Vector::splat(reach));
        traits.collider.visit_pieces(bounds, None, |piece| {
            let (dot, pose) = (Convex::point(), Pose { position: piece.localize(point), ..Pose::IDENTITY });
            let distance = separation(dot, piece.convex, &pose, &mut SeparationCache::default()).gap.abs();
            if distance < least {
                (nearest, least) = (piece.child.map(|child| (child, traits.material_of(piece))), distance);
            }
        });
        nearest
    }
}
