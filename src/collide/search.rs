//! Puts a question to those pieces of a shape that could answer it, nearest first.

use super::math::{Pose, RELATIVE_ROUNDING, Real, TWO};
use super::question::{Finding, Question};
use super::shape::{Facet, Shape};

/// Which piece of a shape gave an answer.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub child: Option<u32>,
    pub triangle: Option<u32>,
    /// 0 stands for the body's own.
    pub material: u16,
}

impl Place {
    #[inline]
    fn on(self, facet: &Facet) -> Self {
        let material = if facet.material == 0 { self.material } else { facet.material };
        Self { triangle: Some(facet.source), material, ..self }
    }
}

/// Calls `each` with the answers of a shape at `pose` that are within `limit`, which it may lower.
#[inline]
pub fn search_shape(
    shape: &Shape,
    pose: &Pose,
    question: &impl Question,
    limit: &mut Real,
    each: &mut impl FnMut(Place, Finding, &mut Real),
) {
    let local = question.seen_from(pose);
    let mut each = |place: Place, found: Finding, limit: &mut Real| each(place, taken_out(found, pose), limit);
    let Some(compound) = shape.as_compound() else {
        return search_simple(shape, Place::default(), &local, limit, &mut each);
    };
    compound.search_nearest(&local.guide(*limit, rounding(shape)), limit, |child, index, limit| {
        let place = Place { child: Some(index), triangle: None, material: child.material };
        let mut each =
            |place: Place, found: Finding, limit: &mut Real| each(place, taken_out(found, &child.pose), limit);
        search_simple(&child.shape, place, &local.seen_from(&child.pose), limit, &mut each);
    });
}

/// The same for a shape that is no compound, in its own frame.
fn search_simple(
    shape: &Shape,
    place: Place,
    question: &impl Question,
    limit: &mut Real,
    each: &mut dyn FnMut(Place, Finding, &mut Real),
) {
    if let Some(solid) = shape.primitive() {
        return question.ask_solid(solid, *limit, |found| each(place, found, limit));
    }
    let rule = shape.one_way_rule();
    let mut each = |place: Place, found: Finding, limit: &mut Real| {
        if let Some(found) = rule.map_or(Some(found), |rule| question.judge(found, rule)) {
            each(place, found, limit);
        }
    };
    if let Some(solid) = rule.and_then(|_| shape.convex()) {
        question.ask_solid(solid, *limit, |found| each(place, found, limit));
    } else if shape.is_plane() {
        question.ask_half_space(*limit, |found| each(place, found, limit));
    } else {
        let guide = question.guide(*limit, rounding(shape));
        shape.search_facets(&guide, limit, question.sieve(), |facet, one_sided, limit| {
            question.ask_facet(facet, one_sided, *limit, |found| each(place.on(facet), found, limit));
        });
    }
}

/// How far the arithmetic on a far corner of a shape may be out.
#[inline]
fn rounding(shape: &Shape) -> Real {
    shape.reach() * (RELATIVE_ROUNDING * TWO * TWO)
}

#[inline]
fn taken_out(found: Finding, frame: &Pose) -> Finding {
    Finding { point: frame.transform(found.point), normal: frame.rotation * found.normal, ..found }
}
