//! The search for any pair: the cached features, then a walk, then a lift out of shallow overlap, and EPA last.

use super::frame::{Frame, unit};
use super::gjk::{Outcome, Probe, Walk};
use super::math::{HUGE, Real, Vec3, ZERO, min, tolerance};
use super::pair::{Pair, Vertex};
use super::shape::Convex;
use super::simplex::{Simplex, plane_normal};
use super::solid::Solid;
use super::{Separation, SeparationCache, epa, rim};

/// Which way out of a shallow overlap is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overlap {
    /// The shortest.
    Least,
    /// The shortest of those near the last normal. A lasting contact keeps its normal, and saves the proof.
    Nearby,
}

/// The separation of any two shapes, or `None` if it is found to be over `limit`.
pub fn search(
    a: Convex,
    b: Convex,
    frame: &Frame,
    limit: Real,
    overlap: Overlap,
    cache: &mut SeparationCache,
) -> Option<Separation> {
    let mut outline = None;
    let pair = Pair::new(a, b, frame, &mut outline);
    let limit = if limit < HUGE { limit + a.radius() + b.radius() } else { limit };
    let (mut walk, cached) = start(&pair, limit, cache);
    if walk.is_beyond() {
        cache.set_apart(&walk.best);
        return None;
    }
    let mut simplex = cached.unwrap_or_else(|| Simplex::point(walk.best.vertex, pair.offset));
    let outcome = settle(&mut walk, &mut simplex, overlap, cache.is_warm());
    if outcome == Outcome::Beyond {
        cache.set_apart(&walk.best);
        return None;
    }
    let (Probe { normal, gap, vertex }, witness) = if pair.is_curved() {
        rim::refine(&mut walk, &simplex)
    } else {
        (if outcome == Outcome::Found { walk.probe(simplex.normal) } else { walk.best }, simplex.witness())
    };
    // A contact patch can do without the last bits of a hull's normal.
    let is_wanted = |solid: &Solid| overlap == Overlap::Least || !matches!(solid, Solid::Hull(_));
    let face_b = || pair.b.face_normal(normal, vertex.ids[1]);
    let face_a = || pair.a.face_normal(-frame.unrotate(normal), vertex.ids[0]).map(|face| -frame.rotate(face));
    let face = is_wanted(&pair.b).then(face_b).flatten().or_else(|| is_wanted(&pair.a).then(face_a).flatten());
    let normal = face.unwrap_or(normal);
    cache.set_axis(normal);
    cache.ids = [simplex.vertices[0].ids, simplex.vertices[1].ids, simplex.vertices[2].ids];
    cache.count = simplex.count as u8;
    if pair.is_curved() || outcome != Outcome::Found {
        (cache.ids[0], cache.count) = (vertex.ids, 0);
    }
    // The point on the smaller shape has the smaller error.
    let point = pair.anchor + if pair.b_is_smaller { witness.b + normal * gap } else { pair.offset + witness.a };
    Some(Separation { gap, normal, point }.rounded(a.radius(), b.radius()))
}

/// Takes the first probe, along the normal of the cached features, the cached axis or a guess.
#[inline]
fn start<'a>(pair: &'a Pair<'a>, limit: Real, cache: &SeparationCache) -> (Walk<'a>, Option<Simplex>) {
    let count = usize::from(cache.count);
    if count > 0 {
        let vertices = [pair.vertex(cache.ids[0]), pair.vertex(cache.ids[1]), pair.vertex(cache.ids[2])];
        let face = if count == 3 { Simplex::face(&vertices, pair.offset) } else { None };
        let simplex = face.unwrap_or_else(|| Simplex::nearest(&vertices, count, pair.offset, pair.noise));
        let mut walk = Walk::new(pair, simplex.normal, cache.vertices(), limit);
        if face.is_none() && walk.best.gap < ZERO {
            walk.probe(cache.axis());
        }
        return (walk, Some(simplex));
    }
    let axis = if cache.is_warm() { cache.axis() } else { guess(pair) };
    (Walk::new(pair, axis, cache.vertices(), limit), None)
}

/// The direction to the centre of A from B.
fn guess(pair: &Pair) -> Vec3 {
    let center = pair.offset + pair.centers.a;
    let from_box =
        if let Solid::Block { low, high } = pair.b { unit(center - center.max(low).min(high)) } else { None };
    from_box.or_else(|| unit(center - pair.centers.b)).unwrap_or(Vec3::Y)
}

/// Moves `simplex` to the closest features.
#[inline]
fn settle(walk: &mut Walk, simplex: &mut Simplex, overlap: Overlap, is_warm: bool) -> Outcome {
    let pair = walk.pair;
    let shallow = min(tolerance::SHALLOW, pair.size * tolerance::SHALLOW_SHARE);
    let stands = |simplex: &Simplex| {
        simplex.distance >= -pair.noise
            || (overlap == Overlap::Nearby && simplex.distance > -shallow)
            || is_least(pair, simplex)
    };
    if simplex.distance < ZERO {
        let lowest = walk.probe(simplex.normal).vertex;
        if walk.supports(simplex, &lowest) && stands(simplex) {
            return Outcome::Found;
        }
    }
    let is_shallow = |walk: &Walk| walk.best.gap > -shallow;
    // A guess can seem to overlap by a little where the shapes are apart, past a sharp edge.
    if !is_warm || walk.best.gap >= ZERO || !is_shallow(walk) {
        if simplex.distance < ZERO {
            *simplex = Simplex::nearest(&simplex.vertices, simplex.count, pair.offset, pair.noise);
        }
        let outcome = walk.descend(simplex, pair.offset);
        if outcome != Outcome::Unsettled
            || (walk.best.gap > ZERO && simplex.distance - walk.best.gap < tolerance::CHORD)
        {
            return outcome;
        }
    }
    // An overlap that only looks deep from a poor direction is worth a climb too, if that will do.
    if is_shallow(walk) || overlap == Overlap::Nearby {
        let outcome = walk.climb(simplex);
        if outcome == Outcome::Beyond || walk.best.gap > ZERO || (outcome == Outcome::Found && stands(simplex)) {
            return outcome;
        }
    }
    if let Some(face) = epa::expand(walk) {
        (simplex.vertices, simplex.count) = (face, 3);
    }
    // EPA finds the plane. The climb finds the triangle in it that holds the witness points.
    walk.climb(simplex)
}

/// Whether no way out is shorter than that through the face `simplex`. That is so if a ball of its depth about the
/// origin fits in the tetrahedron between the face and the centre of A - B.
fn is_least(pair: &Pair, simplex: &Simplex) -> bool {
    let corners: &[Vertex; 3] = &simplex.vertices;
    simplex.count == 3
        && simplex.lead_over(&pair.centers) > -simplex.distance
        && (0..3).all(|index| {
            let side = plane_normal(&[corners[(index + 1) % 3], corners[index], pair.centers]);
            side.is_some_and(|inward| inward.dot(corners[index].at(pair.offset)) <= simplex.distance)
        })
}
