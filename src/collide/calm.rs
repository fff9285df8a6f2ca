//! The bodies that hardly turn, in a form that lets their pairs be passed in a few instructions.
//!
//! A pair whose manifolds were good for a tick has some leeway left. Each later tick takes from that a bound on how far
//! its two bodies have moved, and the pair is looked at again only once it has run out. This only culls: the full test
//! would have kept the same manifolds, so none of it is state.

use super::math::{ONE, Pose, Real, TWO, Vector, ZERO, chord_between, largest, real, spin_rate};
use super::state::{Address, Body, Filter, Slot, Traits};

/// How much of a limit a bound may use. The rest makes up for rounding.
pub const SAFE_SHARE: Real = real(0.875);

/// One kinematic or dynamic body.
#[derive(Clone, Copy)]
pub struct Gist {
    /// The turn in which it was last noted, and the last in which it was calm.
    noted_in: u64,
    calm_in: u64,
    address: Address,
    filter: Filter,
    pose: Pose,
    /// Whether it has a new roomy box.
    pub has_outgrown: bool,
    /// How far it moved and turned in the last tick, and the rates at which it does now.
    moved: Stir,
    moving: Stir,
    lever: Real,
    pub inverse_mass: Real,
    /// In the awake list.
    pub place: u32,
}

#[derive(Clone, Copy)]
struct Stir {
    linear: Vector,
    angular: Real,
}

impl Gist {
    pub const NONE: Self = Self {
        noted_in: 0,
        calm_in: 0,
        address: Address::NONE,
        filter: Filter { layers: 0, mask: 0 },
        pose: Pose::IDENTITY,
        has_outgrown: false,
        moved: Stir { linear: Vector::ZERO, angular: ZERO },
        moving: Stir { linear: Vector::ZERO, angular: ZERO },
        lever: ZERO,
        inverse_mass: ZERO,
        place: 0,
    };

    /// The largest part of its velocity.
    #[inline(always)]
    pub fn speed(&self) -> Real {
        largest(self.moving.linear)
    }

    /// Takes a look at an awake body. It is calm if it has changed in nothing but its pose.
    #[inline(always)]
    pub fn note(&mut self, (place, body, traits): (usize, &Body, &Traits), has_outgrown: bool, slow: Real, turn: u64) {
        let (now, spin) = (&body.now, spin_rate(body.now.spin));
        if spin * traits.lever >= slow || body.is_edited || body.release_fraction != ZERO || !traits.is_plain() {
            return;
        }
        if self.noted_in + 1 == turn && self.address == traits.address && self.filter == traits.filter {
            (self.calm_in, self.has_outgrown) = (turn, has_outgrown);
            let angular = chord_between(self.pose.rotation, now.rotation) * TWO;
            self.moved = Stir { linear: now.center - self.pose.position, angular };
            self.moving = Stir { linear: now.velocity, angular: spin };
            (self.lever, self.inverse_mass, self.place) = (traits.lever, traits.inverse_mass, place as u32);
        }
        (self.noted_in, self.address, self.filter, self.pose) = (turn, traits.address, traits.filter, now.frame());
    }
}

/// No less than the length.
#[inline(always)]
fn size(vector: Vector) -> Real {
    vector.abs().dot(Vector::splat(ONE))
}

#[derive(Default)]
pub struct Calm {
    /// By slot.
    pub gists: Vec<Gist>,
    /// Counts the ticks that it has seen, whatever their numbers.
    pub turn: u64,
    level_edits: u64,
    is_level_unchanged: bool,
    /// Whether so many pairs kept their manifolds in the last tick that this is worth its cost.
    pub is_on: bool,
}

impl Calm {
    /// Returns whether it is on.
    pub fn begin(&mut self, slots: usize, level_edits: u64) -> bool {
        if self.is_on {
            self.gists.resize(self.gists.len().max(slots), Gist::NONE);
        }
        (self.is_level_unchanged, self.level_edits) = (self.level_edits == level_edits, level_edits);
        self.turn += 1;
        self.is_on
    }

    pub fn end(&mut self, pairs: usize, changed: usize) {
        self.is_on = changed < pairs / 6;
    }

    /// If both bodies of a pair are calm and close no faster than `slow`: their gists, but for a static one's, and the
    /// most that A can have moved in B's frame in the last tick.
    #[inline(always)]
    pub fn of_pair(&self, a: Slot, b: Slot, slow: Real) -> Option<(&Gist, Option<&Gist>, Real)> {
        let calm = |slot: Slot| self.gists.get(slot.index()).filter(|gist| gist.calm_in == self.turn);
        let a = calm(a).filter(|_| !a.is_static())?;
        if b.is_static() {
            let most = |stir: Stir| size(stir.linear) + stir.angular * a.lever;
            return (self.is_level_unchanged && most(a.moving) < slow).then(|| (a, None, most(a.moved)));
        }
        let b = calm(b)?;
        let arm = size(a.pose.position - b.pose.position) + a.lever;
        let most =
            |own: Stir, other: Stir| size(own.linear - other.linear) + own.angular * a.lever + other.angular * arm;
        (most(a.moving, b.moving) < slow).then(|| (a, Some(b), most(a.moved, b.moved)))
    }
}
