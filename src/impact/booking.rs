//! The next impact of a body on the level, or on one other body.

use super::agenda::Appointment;
use super::collide::{Index, comes_first};
use super::math::{Real, TWO, ZERO, from_int, max, min, tolerance};
use super::motion::Motion;
use super::scene::View;
use super::state::{PairKey, Slot, Traits};
use super::sweep::{Depth, Mover, Sweep};
use super::timeline::Track;

/// A body, with its track if it is awake.
#[derive(Clone, Copy)]
pub struct Runner<'a> {
    pub slot: Slot,
    pub track: Option<&'a Track>,
}

impl<'a> Runner<'a> {
    #[inline]
    pub fn of(view: View<'a>, slot: Slot) -> Self {
        Self { slot, track: view.timeline.track(&view.state.bodies, slot) }
    }
}

/// The body's first impact on the level, or else the end of its motion if that comes before the tick's. `obstacles` are
/// the static bodies near it, if those are known.
#[inline(always)]
pub fn first_on_level(view: View<'_>, slot: Slot, track: &Track, obstacles: Option<&[Slot]>) -> Option<Appointment> {
    let mut first = None;
    if let Some(obstacles) = obstacles {
        for &other in
            obstacles.iter().filter(|&&other| view.state.bodies.body(other).roomy_bounds.overlaps(&track.bounds))
        {
            try_static(view, (slot, track), other, &mut first);
        }
    } else {
        view.index.visit_level(&track.bounds, |other| try_static(view, (slot, track), other, &mut first));
    }
    if first.is_none() && track.motion.end < view.timeline.tick_length {
        let key = view.state.bodies.traits(slot).key;
        first = Some(Appointment::new(track.motion.end, PairKey::new(key, key), [slot; 2], [track.edition; 2]));
    }
    first
}

/// Makes `first` the impact on one static body, if that is sooner.
fn try_static(view: View<'_>, (slot, track): (Slot, &Track), other: Slot, first: &mut Option<Appointment>) {
    if Index::may_reach(&view.state.bodies, other, &track.bounds.grown(view.culling_margin(&track.motion))) {
        let before = first.map_or(track.motion.end, |first| first.time);
        let found =
            first_of_near(view, Runner { slot, track: Some(track) }, Runner { slot: other, track: None }, before);
        // The greatest appointment is the earliest.
        *first = found.max(*first);
    }
}

/// The first impact of two bodies, if it is no later than `before`.
#[inline(always)]
pub fn first_impact(view: View<'_>, first: Runner<'_>, second: Runner<'_>, before: Real) -> Option<Appointment> {
    match (first.track, second.track) {
        (Some(own), Some(other)) if !own.bounds.overlaps(&other.bounds) || first.slot == second.slot => None,
        _ => first_of_near(view, first, second, before),
    }
}

#[inline(never)]
fn first_of_near(view: View<'_>, first: Runner<'_>, second: Runner<'_>, before: Real) -> Option<Appointment> {
    let (state, mut held) = (view.state, [None; 2]);
    let [own, other] = [first, second].map(|runner| state.bodies.traits(runner.slot));
    let has_projectile = own.projectile || other.projectile;
    let is_guarded = |runner: Runner<'_>, by: &Traits| !by.is_dynamic() && runner.track.is_some_and(|it| it.is_fast);
    let is_guarded = !has_projectile && (is_guarded(first, other) || is_guarded(second, own));
    let may_bounce = || {
        own.collider.highest_material() > 0
            || other.collider.highest_material() > 0
            || state.materials.blend((own.material, &own.surface), (other.material, &other.surface)).restitution > ZERO
    };
    if !(has_projectile || is_guarded || may_bounce()) {
        return None;
    }

    let [first_held, second_held] = &mut held;
    let [own, other] = [(first, own, first_held), (second, other, second_held)].map(|(runner, traits, held)| {
        let still = || Motion::held(state.bodies.body(runner.slot).now, ZERO, view.timeline.tick_length);
        Mover { traits, motion: runner.track.map_or_else(|| &*held.insert(still()), |track| &track.motion) }
    });
    let margin = view.culling_margin(own.motion);
    if !(Sweep::is_needed(own, other, view.now, margin) && own.traits.collides_with(other.traits)) {
        return None;
    }
    match comes_first(own.traits, other.traits) {
        true => sweep_pair(view, [first, second], [own, other], is_guarded, before),
        false => sweep_pair(view, [second, first], [other, own], is_guarded, before),
    }
}

/// A body that is guarded is no projectile, and is stopped only before its centre could pass through B.
fn sweep_pair(
    View { state, now, .. }: View<'_>,
    runners: [Runner<'_>; 2],
    movers: [Mover<'_>; 2],
    is_guarded: bool,
    before: Real,
) -> Option<Appointment> {
    let ([a, b], motions) = (movers.map(|mover| mover.traits), movers.map(|mover| mover.motion));
    let (tracks, unit) = (runners.map(|runner| runner.track), state.settings.length_scale);
    let can_respond = |side: usize| tracks[side].is_none_or(|track| !track.is_waiting);
    if !(can_respond(0) || (b.is_dynamic() && can_respond(1))) {
        return None;
    }
    let (sweep, has_projectile) = (Sweep::new(movers[0], movers[1], now, unit)?, a.projectile || b.projectile);
    let false_alarms = tracks.iter().flatten().map(|track| track.false_alarms).max().unwrap_or(0);
    let graze = tolerance::GRAZE * unit + motions[0].from.rounding() * TWO;
    // A supported body sits a little in its support, and must slide on to the next piece of floor without a hit.
    let sunk = state.settings.supported_depth() + motions[0].from.rounding() * TWO;
    // Spin can press a contact shut faster than the solver's straight-line view of it expects. Going back to zero gap
    // would then find the same moment again and again, so after a second slow hit the rest are taken where they are
    // found.
    let is_pressed = tracks.iter().flatten().any(|track| track.slow_hits > 1);
    let resting = if is_pressed || motions.iter().any(|motion| motion.is_supported) { sunk } else { graze };
    let deepest = |thickness: Real| max(thickness * tolerance::GUARD_DEPTH, graze);
    let loosened = |depth: Real, cap: Real| min(depth * from_int(1 << (2 * false_alarms.min(8))), cap);
    let time = sweep.first_hit(loosened(resting, deepest(a.thickness)) * TWO, before, |part, thickness| {
        let (deepest, goes_back) = (deepest(thickness), false_alarms == 0 && !is_pressed);
        if has_projectile || part.blend(a, b, &state.materials).restitution > ZERO {
            let near = loosened(resting, deepest);
            Some(Depth {
                apart: if b.is_dynamic() && !is_pressed { loosened(graze, deepest) } else { near },
                near,
                goes_back,
            })
        } else {
            is_guarded.then_some(Depth { apart: deepest, near: deepest, goes_back })
        }
    })?;
    let editions = tracks.map(|track| track.map_or(0, |track| track.edition));
    Some(Appointment::new(time, PairKey::new(a.key, b.key), runners.map(|runner| runner.slot), editions))
}
