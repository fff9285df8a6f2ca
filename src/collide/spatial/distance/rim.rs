//! The exact normal at a cylinder.
//!
//! A walk sees a cylinder as a prism, and a gap that is right to `ε` gives the normal only to `√(ε / r)`. But it does
//! show which straight edges touch. The normal is square to those, and Newton's method finds what they leave free:
//! the gradient of the gap is the offset between the support points, and its curvature is `gap + Σ r t tᵀ / sin θ`,
//! for each rim with tangent `t` whose axis is at `θ` to the normal.

use super::frame::unit;
use super::gjk::{Probe, Walk};
use super::math::{HUGE, ONE, Real, TWO, Vec3, ZERO, direction, largest, max, real, tangents, tolerance, unit_scale};
use super::pair::{Pair, Vertex};
use super::round::signed;
use super::simplex::Simplex;
use super::solid::{Solid, radial};

const NEWTON_STEPS: usize = 4;
/// Radians. A longer step means that the features were misjudged.
const LONGEST_STEP: Real = real(0.25);
/// The sine below which a normal counts as along a cylinder's axis, or two edges as parallel.
const ALIGNED: Real = real(0.002);

/// The cosine with the axis above which a normal may be that of the cap.
const NEAR_CAP: Real = real(0.9999);
/// How many roundings the closest points may lie to one side of each other.
const MISS_ROUNDINGS: Real = real(16.0);

/// The best direction of the walk, made exact, and the witness points that go with it.
pub fn refine(walk: &mut Walk, simplex: &Simplex) -> (Probe, Vertex) {
    let (pair, start) = (walk.pair, walk.best);
    let cylinders = [(pair.a, pair.frame.axes.y_axis), (pair.b, Vec3::Y)]
        .map(|(solid, axis)| if let Solid::Cylinder { radius, .. } = solid { Some((axis, radius)) } else { None });
    let witness = simplex.witness();
    let mut tried = |normal: Option<Vec3>| {
        let normal = normal?;
        Some(walk.probe(signed(normal, normal.dot(start.normal)))).filter(|probe| probe.gap >= start.gap - pair.noise)
    };
    for (axis, _) in cylinders.into_iter().flatten() {
        if let Some(cap) = tried(Some(axis).filter(|axis| axis.dot(start.normal).abs() > NEAR_CAP)) {
            return (cap, witness);
        }
    }
    let [first, second] = straight_edges(pair, simplex);
    let mut edges = [first, second, None];
    let across = first.zip(second).and_then(|(first, second)| unit(first.cross(second)));
    let enough = pair.noise * MISS_ROUNDINGS + start.gap.abs() * tolerance::SAME_NORMAL;
    // Gaps cannot tell close normals apart. But only the true one runs through both of its closest points.
    let (mut best, mut least_miss) = ((start, witness), pair.size * tolerance::WITNESS_SHARE + enough);
    for attempt in 0..5 {
        let normal = match attempt {
            0 => across,
            1..=3 => edges[attempt - 1].and_then(|edge| newton(pair, &cylinders, &start, Some(edge))),
            _ => newton(pair, &cylinders, &start, None),
        };
        let Some(found) = tried(normal) else { continue };
        let Some(closest) = closest_features(pair, &found) else { return (found, witness) };
        let witness = closest.witness();
        // A point that misses a face shows the edge that it has passed.
        edges[2] = edges[2].or_else(|| straight_edges(pair, &closest)[0]);
        let miss = largest(witness.at(pair.offset).cross(found.normal));
        if miss < least_miss {
            (best, least_miss) = ((found, witness), miss);
        }
        if miss <= enough {
            break;
        }
    }
    best
}

/// The closest features when each cylinder is only the line of its side that the exact normal picks. `None` if a cap
/// lies too level for the normal to pick one.
fn closest_features(pair: &Pair, found: &Probe) -> Option<Simplex> {
    let mut lines = *pair;
    for (solid, toward) in [(&mut lines.a, -pair.frame.unrotate(found.normal)), (&mut lines.b, found.normal)] {
        if let Solid::Cylinder { radius, half_height } = *solid {
            if toward.y.abs() > NEAR_CAP {
                return None;
            }
            let (middle, half) = (radial(toward) * radius, Vec3::Y * half_height);
            *solid = Solid::Block { low: middle - half, high: middle + half };
        }
    }
    let mut walk = Walk::new(&lines, found.normal, found.vertex.ids, HUGE);
    let lifted = lines.offset + found.normal * walk.lift(found.gap);
    let mut simplex = Simplex::point(walk.best.vertex, lifted);
    walk.descend(&mut simplex, lifted);
    Some(simplex)
}

/// Up to two directions, not parallel, of the straight edges in the simplex.
fn straight_edges(pair: &Pair, simplex: &Simplex) -> [Option<Vec3>; 2] {
    let mut edges: [Option<Vec3>; 2] = [None; 2];
    let first = &simplex.vertices[0];
    for other in &simplex.vertices[1..simplex.count] {
        let sides = [(&pair.a, pair.frame.axes.y_axis, other.a - first.a), (&pair.b, Vec3::Y, other.b - first.b)];
        for (side, (solid, axis, span)) in sides.into_iter().enumerate() {
            let edge =
                if solid.is_curved() { (other.ids[side] != first.ids[side]).then_some(axis) } else { unit(span) };
            match (edges[0], edge) {
                (None, _) => edges[0] = edge,
                (Some(known), Some(new)) if largest(known.cross(new)) > ALIGNED => edges[1] = edge,
                _ => {}
            }
        }
    }
    edges
}

/// The normal of the greatest gap near `start` that is square to `edge`.
fn newton(pair: &Pair, cylinders: &[Option<(Vec3, Real)>; 2], start: &Probe, edge: Option<Vec3>) -> Option<Vec3> {
    let widest = cylinders.iter().flatten().fold(start.gap.abs(), |widest, &(_, radius)| max(widest, radius));
    let scale = unit_scale(widest);
    let mut normal = start.normal;
    if let Some(edge) = edge {
        normal = unit(normal - edge * edge.dot(normal))?;
    }
    for _ in 0..NEWTON_STEPS {
        let offset = pair.support(normal, start.vertex.ids).at(pair.offset) * scale;
        let (u, v) = edge.map_or_else(|| tangents(normal), |edge| (normal.cross(edge), Vec3::ZERO));
        let gap = normal.dot(offset);
        let (mut uu, mut uv, mut vv) = (gap, ZERO, if edge.is_some() { ONE } else { gap });
        for &(axis, radius) in cylinders.iter().flatten() {
            let (tangent, sine) = direction(normal.cross(axis)).filter(|&(_, sine)| sine > ALIGNED / TWO)?;
            let (bend, along_u, along_v) = (radius * scale / sine, tangent.dot(u), tangent.dot(v));
            uu += bend * along_u * along_u;
            uv += bend * along_u * along_v;
            vv += bend * along_v * along_v;
        }
        let (slope_u, slope_v) = (offset.dot(u), offset.dot(v));
        let step = u * (vv * slope_u - uv * slope_v) + v * (uu * slope_v - uv * slope_u);
        let determinant = uu * vv - uv * uv;
        if largest(step) >= determinant * LONGEST_STEP {
            return None;
        }
        normal = unit(normal + step / determinant)?;
    }
    Some(normal)
}
