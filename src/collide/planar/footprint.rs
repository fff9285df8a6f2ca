//! In a plane the general patch of a segment is cheap already, so nothing is prepared for it.

use super::super::encounter::{Outlook, Verdict};
use super::math::{Aabb, Pose, Vector};
use super::shape::{Facet, Solid};

#[derive(Default)]
pub struct Footprint {}

impl Footprint {
    #[inline]
    pub fn place(&mut self, _solid: &Solid<'_>, _pose: &Pose, _center: Vector, _outlook: &Outlook) -> bool {
        false
    }

    #[inline]
    pub fn bounds(&self) -> Option<Aabb> {
        None
    }

    #[inline]
    pub fn meet(&self, _solid: &Solid<'_>, _facet: &Facet) -> Verdict {
        Verdict::Unknown
    }
}
