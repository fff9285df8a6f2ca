//! Characters that walk at a steady velocity, under the world's gravity.

use super::math::{Vector, check, range};
use super::state::BodyId;
use super::world::{CharacterDef, CharacterMove, CharacterState, World};
use crate::formats::fields::Fields;
use crate::{Result, float_mode};

/// A character of a [`Scene`](super::Scene).
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SceneCharacter {
    /// Its kinematic body.
    pub body: BodyId,
    /// How it moves.
    pub def: CharacterDef<'static>,
    /// The velocity at which it tries to walk. Any part along `up` is left out.
    pub walk: Vector,
    /// Its state after the last move.
    pub state: CharacterState,
    /// That move.
    pub last_move: CharacterMove,
}

impl SceneCharacter {
    pub(super) fn read(fields: &mut Fields) -> Result<Self> {
        let mut character = Self::default();
        let Self { def, walk, .. } = &mut character;
        fields.set("walk", walk)?;
        fields.set("up", &mut def.up)?;
        fields.set("skin", &mut def.skin)?;
        fields.set("max_slope", &mut def.max_slope)?;
        fields.set("step_height", &mut def.step_height)?;
        fields.set("snap_distance", &mut def.snap_distance)?;
        fields.set("push_force", &mut def.push_force)?;
        fields.set("max_push_mass", &mut def.max_push_mass)?;
        fields.set("weight", &mut def.weight)?;
        fields.set("inherit_velocity", &mut def.inherit_velocity)?;
        fields.set("mask", &mut def.mask)?;
        Ok(character)
    }

    /// Refuses what its first move would.
    pub(super) fn check(&self, world: &World) -> Result<()> {
        let plan = |state: &_| {
            world.plan_character(self.body, &self.def, state, &mut CharacterMove::default(), |touch| touch.response)
        };
        plan(&self.state)?;
        plan(&self.steered(world)?).map(drop)
    }

    fn steered(&self, world: &World) -> Result<CharacterState> {
        check::vector("walk", self.walk, range::MAX_SPEED)?;
        float_mode::standard(|| {
            let (up, settings) = (self.def.up.normalize_or_zero(), world.settings());
            let rise = up.dot(self.state.velocity + settings.gravity * settings.tick_length());
            Ok(CharacterState { velocity: self.walk + up * (rise - up.dot(self.walk)), ..self.state })
        })
    }

    pub(super) fn advance(&mut self, world: &mut World) -> Result<()> {
        if !world.body(self.body)?.is_enabled() {
            return Ok(());
        }
        self.state = self.steered(world)?;
        world.move_character(self.body, &self.def, &mut self.state, &mut self.last_move)
    }
}
