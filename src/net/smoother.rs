//! Hides corrections from the eye. It changes no world.

use std::collections::BTreeMap;

use super::math::{
    NO_SPIN, ONE, PI, Real, Spin, TWO, Vector, ZERO, capped_ratio, check, range, real, spin_rate, turn, turn_between,
};
use super::world::BodyState;
use crate::{Result, float_mode};

const THREE: Real = real(3.0);

/// The cubic that goes from one place and velocity to another in `duration`: its place and velocity at the share `s`.
pub fn hermite(
    (from, leaving): (Vector, Vector),
    (to, arriving): (Vector, Vector),
    duration: Real,
    s: Real,
) -> (Vector, Vector) {
    let mean = (to - from) / duration;
    let (second, third) = (mean * THREE - leaving * TWO - arriving, leaving + arriving - mean * TWO);
    (from + (leaving + (second + third * s) * s) * (s * duration), leaving + (second * TWO + third * (THREE * s)) * s)
}

/// How corrections fade. Start from [`SmootherDef::default`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct SmootherDef {
    /// The seconds that one takes, from 0.001 to 10. The default is 0.15.
    pub duration: Real,
    /// One that is further than this, in the world's units of length, snaps instead. The default is 2.
    pub snap_distance: Real,
    /// The same for the rotation alone, in radians, from 0 to π. The default is 2.
    pub snap_angle: Real,
}

impl Default for SmootherDef {
    fn default() -> Self {
        Self { duration: real(0.15), snap_distance: TWO, snap_angle: TWO }
    }
}

/// How far what is shown was from the truth, when a correction came.
#[derive(Clone, Copy, Debug)]
struct Fade {
    offset: Vector,
    drift: Vector,
    turn: Spin,
    age: Real,
}

/// Draws each corrected body where it was, and brings it to where it is.
#[derive(Clone, Debug)]
pub struct Smoother {
    def: SmootherDef,
    fades: BTreeMap<u64, Fade>,
}

impl Smoother {
    /// A smoother with nothing to hide.
    pub fn new(def: &SmootherDef) -> Result<Self> {
        check::within("duration", def.duration, real(0.001), real(10.0))?;
        check::within("snap_distance", def.snap_distance, ZERO, range::MAX_POSITION)?;
        check::within("snap_angle", def.snap_angle, ZERO, PI)?;
        Ok(Self { def: *def, fades: BTreeMap::new() })
    }

    /// Takes a body's states just before and after a correction. One that comes during a fade goes on from what is
    /// shown.
    pub fn correct(&mut self, before: &BodyState, after: &BodyState) -> Result<()> {
        float_mode::standard(|| {
            before.check().map_err(|error| error.within("before"))?;
            after.check().map_err(|error| error.within("after"))?;
            let shown = self.apply(&BodyState { key: after.key, ..*before });
            let (offset, drift) = (shown.center - after.center, shown.velocity - after.velocity);
            let turn = turn_between(after.rotation, shown.rotation);
            if offset.length() > self.def.snap_distance {
                self.fades.remove(&after.key);
                return Ok(());
            }
            // A steeper start would carry the curve past the truth (Fritsch and Carlson, 1980).
            let drift = drift * capped_ratio(offset.length() * THREE, drift.length() * self.def.duration, ONE);
            let turn = if spin_rate(turn) > self.def.snap_angle { NO_SPIN } else { turn };
            self.fades.insert(after.key, Fade { offset, drift, turn, age: ZERO });
            Ok(())
        })
    }

    /// Lets the seconds of one frame pass.
    pub fn advance(&mut self, seconds: Real) -> Result<()> {
        check::within("seconds", seconds, ZERO, range::MAX_POSITION)?;
        float_mode::standard(|| {
            self.fades.retain(|_, fade| {
                fade.age += seconds;
                fade.age < self.def.duration
            });
        });
        Ok(())
    }

    /// The state to draw for a body's true one.
    pub fn apply(&self, state: &BodyState) -> BodyState {
        let Some(fade) = self.fades.get(&state.key) else { return *state };
        float_mode::standard(|| {
            let s = fade.age / self.def.duration;
            let (offset, drift) =
                hermite((fade.offset, fade.drift), (Vector::ZERO, Vector::ZERO), self.def.duration, s);
            let rotation = turn(fade.turn * (ONE - s * s * (THREE - TWO * s))) * state.rotation;
            BodyState { center: state.center + offset, velocity: state.velocity + drift, rotation, ..*state }
        })
    }

    /// Ends every fade at once.
    pub fn clear(&mut self) {
        self.fades.clear();
    }
}
