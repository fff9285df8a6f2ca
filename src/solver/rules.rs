//! What a contact's rows ask for, in any dimension.

use super::Span;
use super::math::lanes::Wide;
use super::math::{LengthScale, ONE, Real, TINY, TWO, ZERO, from_int, to_int, tolerance};

/// The numbers that all batches share.
#[derive(Clone, Copy, Default)]
pub struct Constants {
    pub steps: i32,
    pub duration: Real,
    pub steps_per_second: Real,
    /// From a stored load to the impulse that the first sub-step starts with.
    pub warm_scale: Real,
    /// From the impulse of a sub-step to a stored load.
    pub store_scale: Real,
    pub warm_share: Real,
    pub slop: Real,
    pub correction: Real,
    pub max_push: Real,
    /// Whether any body is a conveyor.
    pub has_belts: bool,
    /// The share of a kinematic body's push that is not passed on.
    pub withheld: Real,
    pub unit: LengthScale,
}

impl Constants {
    pub fn new(span: Span<'_>, has_belts: bool) -> Self {
        let (settings, share) = (&span.settings.solver, span.duration / span.settings.tick_length());
        let whole = span.passes as i32;
        let steps = (whole - to_int(from_int(whole) * (ONE - share))).max(1);
        Self {
            steps,
            duration: span.duration,
            steps_per_second: from_int(steps) / span.duration,
            warm_scale: share / from_int(steps) * settings.warm_start,
            store_scale: from_int(steps) / share,
            warm_share: settings.warm_start,
            slop: span.settings.slop(),
            correction: settings.correction * share,
            max_push: settings.max_push_speed * span.settings.length_scale * span.duration,
            has_belts,
            withheld: ONE - settings.kinematic_scale,
            unit: span.settings.length_scale,
        }
    }

    /// The speed that would close a point's gap in one sub-step.
    #[inline(always)]
    pub fn headroom<W: Wide>(&self, gap: W, load: W) -> W {
        let (zero, give) = (W::splat(ZERO), W::splat(tolerance::LOADED_GAP * self.unit));
        // A point that bears a load must not drop it for the tiny gaps that a stack's own give opens.
        let lenient = (gap - give).greater(gap * W::splat(tolerance::LOADED_CLOSING));
        zero.if_less(load, lenient, gap).greater(zero) * W::splat(self.steps_per_second)
    }

    /// How far a point would end above where it must, if no velocity changed.
    #[inline(always)]
    pub fn clearance<W: Wide>(&self, gap: W, speed: W, is_jammed: W) -> W {
        let excess = gap + W::splat(self.slop);
        let owed = (excess * W::splat(self.correction)).greater(W::splat(-self.max_push));
        W::splat(ZERO).if_less(is_jammed, excess, excess.greater(owed)) + speed * W::splat(self.duration)
    }

    /// The load that the next tick starts from, for the impulse of a sub-step. `lasts` is above zero if the contact
    /// bore a load before, and still does.
    ///
    /// A lasting contact keeps part of its old load. Warm starting makes an unfinished solve act as a spring, and this
    /// lag is what damps it: without it, a large stack would hum and creep.
    #[inline(always)]
    pub fn stored<W: Wide>(&self, impulse: W, old: W, lasts: W) -> W {
        let (zero, new) = (W::splat(ZERO), impulse * W::splat(self.store_scale));
        let lag = zero.if_less(lasts, W::splat(tolerance::LOAD_LAG * self.warm_share), zero);
        // Adding zero makes all zeros positive, whichever rows the batch skipped.
        new + (old - new) * lag + zero
    }
}

/// The mass for an inverse mass, or zero if nothing can move.
#[inline(always)]
pub fn mass_for<W: Wide>(give: W) -> W {
    let least = W::splat(TINY);
    least.if_less(give, W::splat(ONE) / give.greater(least), W::splat(ZERO))
}

/// The loaded sub-steps for which a contact counts as new. A blow takes two: one that closes the gap, and one that stops
/// what is left.
#[inline(always)]
pub fn newness<W: Wide>(load: W) -> W {
    W::splat(ZERO).if_less(load, W::splat(ZERO), W::splat(TWO))
}
