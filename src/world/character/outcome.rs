//! What lasts from one move to the next, and what one move reports.

use super::math::{Real, Vector, ZERO, check, range, real};
use super::state::{BodyId, MaterialId};
use super::{Hit, Response, def};
use crate::Result;

/// What is under a character.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Footing {
    /// Nothing.
    #[default]
    Air,
    /// Ground that it stands on.
    Ground,
    /// A surface that it cannot stand on.
    Steep,
}

/// All that lasts from one move to the next. It holds no handle, so save it with the world, or send it to another
/// machine. The default is at rest in the air.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CharacterState {
    /// In m/s. The game sets it before each move, gravity included, and the move takes away what was blocked. On the
    /// ground it is level and relative to the ground, and any upward part is a jump.
    pub velocity: Vector,
    /// What is under it. In the air, the other fields are zero.
    pub footing: Footing,
    /// The key of that body.
    pub ground_key: u64,
    /// Where it touches that.
    pub ground_point: Vector,
    /// The normal of the surface. On the edge of a step, it is that of the step's top.
    pub ground_normal: Vector,
    /// The velocity of the surface.
    pub ground_velocity: Vector,
    /// The material of the surface.
    pub ground_material: MaterialId,
    /// On a steep surface, its level speed downhill. The game's velocity can add to that, but cannot brake it.
    pub slip: Real,
}

impl CharacterState {
    /// Whether it stands on the ground.
    pub fn is_grounded(&self) -> bool {
        self.footing == Footing::Ground
    }

    pub(super) fn check(&self) -> Result<()> {
        check::vector("velocity", self.velocity, def::MAX_SPEED)?;
        check::within("slip", self.slip, ZERO, range::MAX_SPEED)?;
        check::vector("ground_point", self.ground_point, range::MAX_POSITION + range::MAX_SIZE)?;
        check::vector("ground_normal", self.ground_normal, real(1.01))
    }
}

/// A surface that a character touches.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CharacterHit {
    /// The body and the place. Its `distance` is the gap, which is the skin unless the two were found nearer than that.
    pub hit: Hit,
    /// What the character does about it.
    pub response: Response,
    /// The force that the character puts on the body during the tick, in newtons.
    pub force: Vector,
    /// Where that acts.
    pub force_point: Vector,
}

/// One tick's move. Keep one and use it again, so that its list is not allocated anew.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct CharacterMove {
    /// The character's body.
    pub body: BodyId,
    /// The tick that the move is for.
    pub tick: u64,
    /// Where the body's centre will be after that tick.
    pub position: Vector,
    /// The velocity that takes it there.
    pub body_velocity: Vector,
    /// How far the ground turns about `up` in the tick, in radians. Add it to the character's heading. In 2D it is 0.
    pub turn: Real,
    /// How far steps lifted it, in metres, for a camera to smooth.
    pub step_rise: Real,
    /// Whether a ceiling stopped its rise.
    pub hit_ceiling: bool,
    /// Whether it is left overlapping something, with no room to get out.
    pub is_crushed: bool,
    /// What it touched, in order, with the ground. Each surface is listed once.
    pub hits: Vec<CharacterHit>,
}
