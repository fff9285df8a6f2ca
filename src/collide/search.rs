//! Puts a question to those pieces of a shape that could answer it, nearest first.

use super::math::{Pose, RELATIVE_ROUNDING, Real, TWO};
use super::question::{Finding, Question};
use super::shape::{Geometry, Shape, Triangle};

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
    fn on(self, triangle: &Triangle) -> Self {
        let material = if triangle.material == 0 { self.material } else { triangle.material };
        Self { triangle: Some(triangle.source), material, ..self }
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
    let mut ask = |triangle: &Triangle, one_sided: bool, limit: &mut Real| {
        question.ask_triangle(triangle, one_sided, *limit, |found| each(place.on(triangle), found, limit));
    };
    let (guide, sieve) = (question.guide(*limit, rounding(shape)), question.sieve());
    match shape.geometry() {
        Geometry::Mesh(mesh) => mesh.search_nearest(&guide, limit, |index, limit| {
            if sieve(mesh.corners(index)) {
                ask(&mesh.triangle(index), mesh.is_one_sided(), limit);
            }
        }),
        Geometry::HeightField(field) => {
            field.search_nearest(&guide, limit, sieve, |triangle, limit| ask(triangle, false, limit));
        }
        _ => question.ask_half_space(*limit, |found| each(place, found, limit)),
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
