//! The narrow phase: which points of a pair the solver gets, and which are left to be impacts.
//!
//! - A pair that does not bounce, and has no projectile, gives the solver every point that may touch within the tick.
//!   If both bodies are on the move, either may be stopped within the tick, so it also gives those a little further off.
//! - A pair that bounces keeps back the points that close faster than the bounce threshold. Those are swept.
//! - A pair with a projectile does too, and gives no points at all until one of them is touching and slow.

use super::calm::SAFE_SHARE;
use super::encounter::{Encounter, Outlook, Part, Side};
use super::math::{
    HALF, HUGE, Pose, RELATIVE_ROUNDING, Real, Spin, TWO, Vector, ZERO, chord_between, largest, max, min, real,
    rotate_spin, spin_rate, swirl, tolerance,
};
use super::state::{BodyType, Kinematics, Manifold, ManifoldPoint, Materials, Traits, WorldDef};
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
    /// A pair that is slower can neither bounce, nor use up much of the margin in a tick.
    pub still_speed: Real,
    /// A body that is faster would go beyond the margin, if what is ahead of it stopped.
    pub wary_speed: Real,
}

impl<'a> Rules<'a> {
    #[inline]
    pub fn new(settings: &'a WorldDef, materials: &'a Materials, duration: Real) -> Self {
        let fall = settings.gravity.length() * settings.tick_length();
        let margin = tolerance::CONTACT_MARGIN * settings.length_scale + fall * duration * HALF;
        let bounce_speed = settings.bounce_speed();
        let wary_speed = tolerance::CONTACT_MARGIN * settings.length_scale * settings.tick_rate;
        let still_speed =
            min(bounce_speed, tolerance::REUSE_DISTANCE * settings.length_scale * settings.tick_rate * HALF);
        Self { settings, materials, level: None, duration, fall, margin, bounce_speed, still_speed, wary_speed }
    }

    /// How near a projectile must be to another body to have any manifolds with it, with room to spare.
    #[inline]
    pub fn projectile_margin(&self, at: &Kinematics) -> Real {
        (tolerance::STILL_TOUCHING * self.settings.length_scale + at.rounding() * TWO) * TWO
    }

    /// Whether a projectile is further than that from another body.
    #[inline]
    pub fn are_far_apart(&self, a: Side<'_>, b: Side<'_>) -> bool {
        let gap = (a.at.center - b.at.center).length() - a.traits.reach - b.traits.reach;
        (a.traits.projectile || b.traits.projectile) && gap > self.projectile_margin(a.at)
    }

    /// Whether a point has sunk in, and goes on too slowly for a sweep to tell from sliding. Kept back, it would pass
    /// right through.
    fn has_crept_in(&self, gap: Real, closing: Real, rounding: Real) -> bool {
        let sunk = self.settings.supported_depth() + rounding;
        gap < -sunk && closing * self.settings.tick_length() < sunk * TWO
    }

    /// With the seams between static bodies hidden.
    pub fn on(self, level: Level<'a>) -> Self {
        Self { level: Some(level), ..self }
    }
}

/// What became of a pair.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Collision {
    /// Its earlier manifolds will do.
    Unchanged,
    Found,
    /// A point was kept back, to be an impact.
    Striking,
}

#[derive(Default)]
pub struct Narrow {
    patches: Vec<(Patch, Part)>,
}

impl Narrow {
    /// Adds a pair's manifolds to `out`, with the loads of its `earlier` ones, unless those will do.
    #[inline(always)]
    pub fn collide(
        &mut self,
        [a, b]: [Side<'_>; 2],
        rules: &Rules<'_>,
        cache: &mut PairCache,
        earlier: &[Manifold],
        out: &mut Vec<Manifold>,
    ) -> Collision {
        /// More than there are in finding how far a pair has moved.
        const ROUNDINGS: Real = real(32.0);

        let meeting = Encounter::new(a, b, rules.settings.length_scale);
        let (velocity, spin) = meeting.relative_motion();
        let sway = spin_rate(spin) * a.traits.lever;
        let speed = velocity.length() + sway;
        let is_wary = b.traits.is_dynamic() & (largest(a.at.velocity) > rules.wary_speed);
        cache.leeway = ZERO;
        let (travel, most) = (speed * rules.duration, tolerance::REUSE_DISTANCE * meeting.unit);
        let may_keep = (travel < most) & (is_wary <= cache.is_wary) & (!cache.is_bouncy | (speed < rules.bounce_speed));
        if let Some(made_at) = cache.made_at.as_ref().filter(|_| may_keep)
            && let (moved, allowed) = drift(&meeting, made_at)
            // One that is coming to rest is held closer, or it would keep an overlap that its old points do not see.
            && moved < min(allowed, min(most - travel, most * HALF + travel * TWO * TWO))
        {
            let left = min(allowed, most * HALF) - moved;
            let rounding =
                (largest(meeting.frame.position) + a.traits.lever) * RELATIVE_ROUNDING + tolerance::ROUNDING_FLOOR;
            cache.leeway = left * SAFE_SHARE - rounding * ROUNDINGS;
            return Collision::Unchanged;
        }
        cache.is_wary = is_wary;
        let margin = rules.margin + a.at.rounding() * TWO + wary_margin(a.traits, b.traits, is_wary);
        if (a.at.center - b.at.center).length() - a.traits.reach - b.traits.reach > margin + speed * rules.duration {
            let (made_at, is_bouncy) = (Some(meeting.frame), a.traits.projectile || b.traits.projectile);
            *cache = PairCache { made_at, is_wary, is_bouncy, jam: cache.jam.parted(), ..PairCache::default() };
            return Collision::Found;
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
    ) -> Collision {
        let (&Encounter { a, b, unit, .. }, sway) = (meeting, spin_rate(spin) * meeting.a.traits.lever);
        let into_b = b.at.rotation.conjugate();
        let (velocity, spin) = (into_b * velocity, rotate_spin(into_b, spin));
        let has_projectile = a.traits.projectile || b.traits.projectile;
        let rounding = a.at.rounding() * TWO;
        let margin = rules.margin + rounding;
        let wide_margin = margin + wary_margin(a.traits, b.traits, cache.is_wary);
        let outlook = if has_projectile {
            Outlook::within(margin)
        } else {
            let (sway, travel) = (min(sway * rules.duration, a.traits.lever), velocity * rules.duration);
            Outlook {
                margin: wide_margin + sway,
                sway,
                travel,
                turn: spin * rules.duration,
                pivot: meeting.frame.position,
            }
        };
        let had_ghost = meeting.find_patches(outlook, &mut cache.separation, &mut self.patches);

        // A loaded contact is not let go for the little speed that an unfinished solve leaves.
        let is_loaded = earlier.iter().any(Manifold::is_loaded);
        let slow = rules.bounce_speed + if is_loaded { rules.fall * TWO } else { ZERO };
        let touching =
            rounding + if earlier.is_empty() { tolerance::TOUCHING } else { tolerance::STILL_TOUCHING } * unit;
        let (first, into_a) = (out.len(), meeting.frame.rotation.conjugate());
        cache.is_bouncy = has_projectile;
        let (heading, mut kept_back, mut depth) = (into_b * a.at.velocity, false, ZERO);
        for (patch, part) in &self.patches {
            let (blend, radius) = (part.blend(a.traits, b.traits, rules.materials), part.rounding);
            let strikes = has_projectile || blend.restitution > ZERO;
            cache.is_bouncy |= strikes;
            // It is made in its place, for a copy so soon after would stall.
            let manifold = out.push_mut(Manifold::BLANK);
            manifold.begin(patch.normal, radius, &blend, part.material, part.triangle);
            let mut count = 0;
            let mut lasts = !has_projectile;
            let is_ahead = !strikes && patch.normal.dot(heading).abs() > rules.wary_speed * HALF;
            let margin = if is_ahead { wide_margin } else { margin };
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
                if strikes && closing > slow && !rules.has_crept_in(point.gap, closing, rounding) {
                    kept_back = true;
                    continue;
                }
                lasts |= point.gap <= touching && -closing <= slow;
                depth = max(depth, -point.gap);
                let core = arm + patch.normal * radius;
                let height = patch.normal.dot(core + meeting.frame.position - b.traits.collider_center) - point.gap;
                manifold.set_last(count, ManifoldPoint { anchor: into_a * core, height });
                count += 1;
            }
            if !lasts || count == 0 {
                out.pop();
            }
        }
        inherit_loads(&mut out[first..], earlier);
        let may_start_lasting = has_projectile && out.len() - first < self.patches.len();
        let is_reusable = !(kept_back || had_ghost || may_start_lasting);
        cache.made_at = is_reusable.then_some(meeting.frame);
        // Adding zero makes all zeros positive, as a snapshot gives them back.
        cache.jam.first_depth = depth + ZERO;
        if kept_back { Collision::Striking } else { Collision::Found }
    }
}

#[inline(always)]
fn wary_margin(a: &Traits, b: &Traits, is_wary: bool) -> Real {
    if is_wary { min(a.thickness, b.thickness) * tolerance::WARY_SHARE } else { ZERO }
}

/// How far A has moved since the manifolds were made, and how far their normals let it. Keeping them is Box3D's idea.
#[inline(always)]
fn drift(meeting: &Encounter<'_>, made_at: &Pose) -> (Real, Real) {
    let (a, b, unit) = (meeting.a.traits, meeting.b.traits, meeting.unit);
    // A cylinder's points of contact move over its surface as it rolls, so old ones would drive it on.
    let rolls = |traits: &Traits| traits.collider.has_cylinder();
    let allowed = if rolls(a) || rolls(b) { tolerance::DISTANCE * unit } else { a.reach * tolerance::REUSE_SHARE };
    let turned = chord_between(made_at.rotation, meeting.frame.rotation);
    ((meeting.frame.position - made_at.position).length() + turned * a.lever, allowed)
}

/// Gives each old manifold's loads to the new one that faces most nearly the same way. Of those in one plane, it
/// is the nearest.
#[inline]
fn inherit_loads(manifolds: &mut [Manifold], earlier: &[Manifold]) {
    if let ([new], [old]) = (&mut *manifolds, earlier) {
        if old.is_loaded() && new.normal().dot(old.normal()) > tolerance::SAME_CONTACT {
            new.inherit(old);
        }
        return;
    }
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
