//! The choice of four points: the deepest, the farthest from it, and the two that add the most area.

use super::math::{HUGE, Real, Vec3, ZERO, from_int, largest, max, min, real, tolerance, unit_scale};
use super::{Patch, PatchPoint, least_gap};

/// A later point must beat an earlier one by this factor, so that rounding does not choose between equals.
const CLEARLY: Real = real(1.001);

/// The first of the points with the greatest score, and that score.
#[inline]
fn best(points: &[PatchPoint], score: impl Fn(&PatchPoint) -> Real) -> (PatchPoint, Real) {
    let (mut index, mut highest) = (0, -HUGE);
    for (candidate, point) in points.iter().enumerate() {
        let score = score(point);
        if score > max(highest, ZERO) * CLEARLY || (highest < ZERO && score > highest) {
            (index, highest) = (candidate, score);
        }
    }
    (points[index], highest)
}

/// Whether these are the corners of a convex shape, in order, and each adds area: as a face of a box gives them.
#[inline]
fn is_wide(normal: Vec3, [p, q, r, s]: [Vec3; 4]) -> bool {
    let size = max(largest(r - p), largest(s - q));
    let scale = unit_scale(size);
    let [e, f, g, h] = [(q - p) * scale, (r - q) * scale, (s - r) * scale, (p - s) * scale];
    let turn = |from: Vec3, to: Vec3| from.cross(to).dot(normal);
    let [a, b, c, d] = [turn(e, f), turn(f, g), turn(g, h), turn(h, e)];
    let least = max(min(min(a, b), min(c, d)), -max(max(a, b), max(c, d)));
    size > tolerance::SAME_POINT && least > (size * scale) * (size * scale) * tolerance::NARROW_PATCH
}

/// The patch for `points`, of which there is at least one. Points that add next to nothing are left out.
#[inline]
pub fn reduce(normal: Vec3, points: &[PatchPoint]) -> Patch {
    let mut patch = Patch { normal, count: 1, points: [points[0]; 4] };
    if points.len() == 1 {
        return patch;
    }
    if let [p, q, r, s] = *points
        && is_wide(normal, [p.point, q.point, r.point, s.point])
    {
        return Patch { normal, count: 4, points: [p, q, r, s] };
    }
    let origin = points[0].point;
    let (sum, extent) = points.iter().fold((Vec3::ZERO, ZERO), |(sum, extent), each| {
        (sum + (each.point - origin), max(extent, largest(each.point - origin)))
    });
    let (middle, scale) = (origin + sum / from_int(points.len() as i32), unit_scale(extent));
    let between = |from: Vec3, to: &PatchPoint| (to.point - from) * scale;

    // Of the points that are as deep as any, the outermost is a true corner.
    let level = least_gap(points) + tolerance::DISTANCE;
    let (first, _) =
        best(points, |each| if each.gap <= level { between(middle, each).length_squared() } else { -HUGE });
    patch.points[0] = first;
    let (second, square) = best(points, |each| between(first.point, each).cross(normal).length_squared());
    if square.sqrt() <= tolerance::SAME_POINT * scale {
        return patch;
    }
    (patch.points[1], patch.count) = (second, 2);
    if points.len() == 2 {
        return patch;
    }

    let least_area = square * tolerance::NARROW_PATCH;
    let right_of = |from: &PatchPoint, to: &PatchPoint| {
        let (start, outward) = (from.point, between(from.point, to).cross(normal));
        move |each: &PatchPoint| outward.dot(between(start, each))
    };
    let side = right_of(&first, &second);
    let (third, area) = best(points, |each| side(each).abs());
    if area <= least_area {
        return patch;
    }
    let (second, third) = if side(&third) > ZERO { (third, second) } else { (second, third) };
    (patch.points[1], patch.points[2], patch.count) = (second, third, 3);
    let sides = [right_of(&first, &second), right_of(&second, &third), right_of(&third, &first)];
    let (fourth, area) = best(points, |each| max(sides[0](each), max(sides[1](each), sides[2](each))));
    if area > least_area {
        (patch.points[3], patch.count) = (fourth, 4);
    }
    patch
}
