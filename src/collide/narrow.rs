//! The narrow phase: which points of a pair the solver gets, and which are left to be impacts.
//!
//! - A pair that does not bounce, and has no projectile, gives the solver every point that may touch within the tick.
//! - A pair that bounces keeps back the points that close faster than the bounce threshold. Those are swept.
//! - A pair with a projectile does too, and gives no points at all until one of them is touching and slow.

use super::encounter::{Encounter, Outlook, Part, Side};
use super::math::{
    HALF, HUGE, Pose, Real, Spin, TWO, Vector, ZERO, chord_between, max, min, rotate_spin, spin_rate, swirl, tolerance,
};
use super::state::{BodyType, Manifold, ManifoldPoint, Materials, Traits, WorldDef};
use super::{Level, PairCache, Patch};

/// The same for every pair of one solve.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    settings: &'a WorldDef,
    materials: &'a Materials,
    level: Option<Level<'a>>,
    duration: Real,
    /// The speed that gravity gives in a tick.
    fall: Real,
    /// How near two bodies at rest must be to get a manifold.
    pub margin: Real,
    bounce_speed: Real,
}

impl<'a> Rules<'a> {
    #[inline]
    pub fn new(settings: &'a WorldDef, materials: &'a Materials, duration: Real) -> Self {
        let fall = settings.gravity.length() * settings.tick_length();
        let margin = tolerance::CONTACT_MARGIN * settings.length_scale + fall * duration * HALF;
        Self { settings, materials, level: None, duration, fall, margin, bounce_speed: settings.bounce_speed() }
    }

    /// Whether a projectile is too far from another body to have any manifolds with it.
    #[inline]
    pub fn are_far_apart(&self, a: Side<'_>, b: Side<'_>) -> bool {
        let gap = (a.at.center - b.at.center).length() - a.traits.reach - b.traits.reach;
        (a.traits.projectile || b.traits.projectile) && gap > (self.margin + a.at.rounding() * TWO) * TWO
    }

    /// With the seams between static bodies hidden.
    pub fn on(self, level: Level<'a>) -> Self {
        Self { level: Some(level), ..self }
    }
}

#[derive(Default)]
pub struct Narrow {
    patches: Vec<(Patch, Part)>,
}

impl Narrow {
    /// Adds a pair's manifolds to `out`, with the loads of its `earlier` ones. Returns whether a point was kept back.
    #[inline(always)]
    pub fn collide(
        &mut self,
        [a, b]: [Side<'_>; 2],
        rules: &Rules<'_>,
        cache: &mut PairCache,
        earlier: &[Manifold],
        out: &mut Vec<Manifold>,
    ) -> bool {
        let meeting = Encounter::new(a, b, rules.settings.length_scale);
        let (velocity, spin) = meeting.relative_motion();
        let sway = spin_rate(spin) * a.traits.lever;
        let speed = velocity.length() + sway;
        if cache.made_at.is_some_and(|made_at| has_barely_moved(&meeting, &made_at, speed, rules)) {
            earlier.iter().for_each(|manifold| out.push(*manifold));
            return false;
        }
        let margin = rules.margin + a.at.rounding() * TWO;
        if (a.at.center - b.at.center).length() - a.traits.reach - b.traits.reach > margin + speed * rules.duration {
            *cache = PairCache { jam: cache.jam.parted(), ..PairCache::default() };
            return false;
        }
        self.make_manifolds(&Encounter { level: rules.level, ..meeting }, (velocity, spin), rules, cache, earlier, out)
    }

    /// `velocity` and `spin` are the relative motion.
    #[inline(never)]
    fn make_manifolds(
        &mut self,
        meeting: &Encounter<'_>,
        (velocity, spin): (Vector, Spin),
        rules: &Rules<'_>,
        cache: &mut PairCache,
        earlier: &[Manifold],
        out: &mut Vec<Manifold>,
    ) -> bool {
        let (&Encounter { a, b, unit, .. }, sway) = (meeting, spin_rate(spin) * meeting.a.traits.lever);
        let into_b = b.at.rotation.conjugate();
        let (velocity, spin) = (into_b * velocity, rotate_spin(into_b, spin));
        let has_projectile = a.traits.projectile || b.traits.projectile;
        let rounding = a.at.rounding() * TWO;
        let margin = rules.margin + rounding;
        let outlook = if has_projectile {
            Outlook::within(margin)
        } else {
            let (sway, travel) = (min(sway * rules.duration, a.traits.lever), velocity * rules.duration);
            Outlook { margin: margin + sway, sway, travel, turn: spin * rules.duration, pivot: meeting.frame.position }
        };
        let had_ghost = meeting.find_patches(outlook, &mut cache.separation, &mut self.patches);

        // A loaded contact is not let go for the little speed that an unfinished solve leaves.
        let is_loaded = earlier.iter().any(Manifold::is_loaded);
        let slow = rules.bounce_speed + if is_loaded { rules.fall * TWO } else { ZERO };
        let touching =
            rounding + if earlier.is_empty() { tolerance::TOUCHING } else { tolerance::STILL_TOUCHING } * unit;
        let (first, into_a) = (out.len(), meeting.frame.rotation.conjugate());
        let (mut kept_back, mut depth) = (false, ZERO);
        for (patch, part) in &self.patches {
            let (blend, radius) = (part.blend(a.traits, b.traits, rules.materials), part.rounding);
            let strikes = has_projectile || blend.restitution > ZERO;
            let mut manifold = Manifold::new(patch.normal, radius, &blend, part.material, part.triangle);
            let mut lasts = !has_projectile;
            for point in patch.points() {
                let arm = point.point - meeting.frame.position;
                let closing = -patch.normal.dot(velocity + swirl(spin, arm));
                if point.gap > margin + max(closing, ZERO) * rules.duration {
                    continue;
                }
                let closing = if b.traits.body_type == BodyType::Kinematic {
                    let moved = into_b * b.at.velocity + swirl(rotate_spin(into_b, b.at.spin), point.point);
                    closing - rules.settings.solver.withheld(patch.normal.dot(moved))
                } else {
                    closing
                };
                if strikes && closing > slow {
                    kept_back = true;
                    continue;
                }
                lasts |= point.gap <= touching && -closing <= slow;
                depth = max(depth, -point.gap);
                let core = arm + patch.normal * radius;
                let height = patch.normal.dot(core + meeting.frame.position - b.traits.collider_center) - point.gap;
                manifold.push(ManifoldPoint { anchor: into_a * core, height });
            }
            if lasts && manifold.count() > 0 {
                out.push(manifold);
            }
        }
        inherit_loads(&mut out[first..], earlier);
        let may_start_lasting = has_projectile && out.len() - first < self.patches.len();
        let is_reusable = !(kept_back || had_ghost || may_start_lasting);
        cache.made_at = is_reusable.then_some(meeting.frame);
        // Adding zero makes all zeros positive, as a snapshot gives them back.
        cache.jam.first_depth = depth + ZERO;
        kept_back
    }
}

/// Whether the old manifolds will do for this tick too. The idea is Box3D's.
#[inline(always)]
fn has_barely_moved(meeting: &Encounter<'_>, made_at: &Pose, speed: Real, rules: &Rules<'_>) -> bool {
    let (a, b, unit) = (meeting.a.traits, meeting.b.traits, meeting.unit);
    if speed >= rules.bounce_speed || speed * rules.duration >= tolerance::REUSE_DISTANCE * unit {
        return false;
    }
    // A cylinder's points of contact move over its surface as it rolls, so old ones would drive it on.
    let rolls = |traits: &Traits| traits.collider.has_cylinder();
    let allowed = if rolls(a) || rolls(b) {
        tolerance::DISTANCE * unit
    } else {
        min(tolerance::REUSE_DISTANCE * unit, a.reach * tolerance::REUSE_SHARE)
    };
    let turned = chord_between(made_at.rotation, meeting.frame.rotation);
    (meeting.frame.position - made_at.position).length() + turned * a.lever < allowed
}

/// Gives each old manifold's loads to the new one that faces most nearly the same way. Of those in one plane, it
/// is the nearest.
#[inline]
fn inherit_loads(manifolds: &mut [Manifold], earlier: &[Manifold]) {
    for old in earlier.iter().filter(|old| old.is_loaded()) {
        let likeness = |new: &Manifold| new.normal().dot(old.normal());
        let distance = |new: &Manifold| {
            let anchors = (0..new.count()).map(|index| new.point(index).anchor);
            anchors.fold(HUGE, |least, anchor| min(least, (anchor - old.point(0).anchor).length()))
        };
        let candidates = manifolds.iter_mut().filter(|new| likeness(new) > tolerance::SAME_CONTACT);
        let heir = candidates.reduce(|best, next| {
            let is_tied = best.normal().dot(next.normal()) > tolerance::SAME_PLANE;
            let is_better = if is_tied { distance(next) < distance(best) } else { likeness(next) > likeness(best) };
            if is_better { next } else { best }
        });
        if let Some(heir) = heir {
            heir.inherit(old);
        }
    }
}
