//! Two boxes, by the separating axis test (Gottschalk, Lin and Manocha, 1996).
//!
//! The best of the 15 axes gives the true distance when the boxes overlap, or when a face or two crossing edges are
//! closest. Other pairs are left to the general search.

use super::Patch;
use super::Separation;
use super::clip::Meeting;
use super::distance::{Frame, closest_on_segments, facing_side, signed};
use super::feature::Edge;
use super::math::{ONE, Real, TWO, Vec3, ZERO, min, real, tolerance};
use super::shape::Convex;

/// Edges with a smaller square of the sine between them are parallel, and the faces beside them stand in.
const PARALLEL: Real = real(1e-5);

pub enum Verdict {
    Touching(Patch),
    Apart,
    Unknown,
}

#[inline]
pub fn patch(half_a: Vec3, half_b: Vec3, frame: &Frame, margin: Real) -> Verdict {
    let axes = [frame.axes.x_axis, frame.axes.y_axis, frame.axes.z_axis];
    let spans = [axes[0].abs(), axes[1].abs(), axes[2].abs()];
    let (position, seen_from_a) = (frame.position, frame.unrotate(frame.position));
    let reach_b = half_b + spans[0] * half_a.x + spans[1] * half_a.y + spans[2] * half_a.z;
    let reach_a = half_a + Vec3::new(spans[0].dot(half_b), spans[1].dot(half_b), spans[2].dot(half_b));
    let ((face_b, axis_b), (face_a, axis_a)) = (facing_side(position, reach_b), facing_side(seen_from_a, reach_a));
    let (gap_b, gap_a) = (position[axis_b].abs() - reach_b[axis_b], seen_from_a[axis_a].abs() - reach_a[axis_a]);
    if gap_b > margin || gap_a > margin {
        return Verdict::Apart;
    }
    let smallest = half_a.min(half_b);
    let bias = min(tolerance::FACE_BIAS, min(smallest.x, min(smallest.y, smallest.z)) * tolerance::FACE_BIAS_SHARE);
    let (normal, gap) = if gap_a > gap_b + bias { (frame.rotate(face_a), gap_a) } else { (face_b, gap_b) };

    let mut crossing = (Vec3::ZERO, gap + bias);
    for i in 0..3 {
        let (next, last) = ((i + 1) % 3, (i + 2) % 3);
        let (axis, span) = (axes[i], spans[i]);
        // One lane for each edge of B.
        let from_a = spans[last] * half_a[next] + spans[next] * half_a[last];
        let from_b = Vec3::new(
            half_b.y * span.z + half_b.z * span.y,
            half_b.z * span.x + half_b.x * span.z,
            half_b.x * span.y + half_b.y * span.x,
        );
        let apart = axis.cross(position);
        let gaps = apart.abs() - from_a - from_b;
        let [x, y, z] = [axis.x * axis.x, axis.y * axis.y, axis.z * axis.z];
        for (j, square) in [y + z, z + x, x + y].into_iter().enumerate() {
            if square > PARALLEL && gaps[j] > crossing.1 * square.sqrt() {
                let (across, sine) = ([Vec3::X, Vec3::Y, Vec3::Z][j].cross(axis), square.sqrt());
                crossing = (signed(across / sine, apart[j]), gaps[j] / sine);
            }
        }
    }

    let (a, b) = (Convex::Cuboid { half_extents: half_a }, Convex::Cuboid { half_extents: half_b });
    let meeting = Meeting { a, b, frame, normal, vertices: [0; 2], margin };
    if crossing.0 == Vec3::ZERO {
        let patch = meeting.overlap().filter(|patch| patch.deepest() <= gap + bias * TWO);
        return patch.map_or(Verdict::Unknown, Verdict::Touching);
    }
    let (normal, gap) = crossing;
    if gap > margin {
        return Verdict::Apart;
    }
    let edge = Edge::of(a, -frame.unrotate(normal), 0).segment.moved(frame);
    let (on_a, on_b) = closest_on_segments(&edge, &Edge::of(b, normal, 0).segment);
    if [on_a, on_b].iter().any(|&share| share == ZERO || share == ONE) {
        return Verdict::Unknown;
    }
    Verdict::Touching(Meeting { normal, ..meeting }.patch_around(&Separation { gap, normal, point: edge.at(on_a) }))
}
