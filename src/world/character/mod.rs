//! Characters: kinematic bodies that walk, slide, climb steps and ride platforms.
//!
//! A move finds where the character should be at the end of the next tick, and gives its body the velocity that takes
//! it there. So the body passes through every place between, and a projectile meets it at the true time.

use super::{Hit, World, collide, math, query, shape, state};

mod def;
mod footing;
mod mover;
mod outcome;
mod planes;
mod push;
mod senses;

pub use def::{CharacterDef, CharacterRule, Response};
pub use outcome::{CharacterHit, CharacterMove, CharacterState, Footing};

use super::command::Edit;
use crate::{Error, Result};
use math::{Vector, check, range, tolerance};
use mover::Mover;
use query::{checked_direction, guarded};
use senses::{Senses, Surroundings};
use state::{BodyId, BodyType, Slot};

impl World {
    /// Moves a character during the next tick, by `state.velocity` as far as the world allows, and updates `state`.
    ///
    /// The body must be kinematic, with a convex shape. Call this once before each step, after the platforms have been
    /// given their velocities.
    pub fn move_character(
        &mut self,
        body: BodyId,
        def: &CharacterDef,
        state: &mut CharacterState,
        outcome: &mut CharacterMove,
    ) -> Result<()> {
        self.move_character_with(body, def, state, outcome, |touch| touch.response)
    }

    /// [`World::move_character`], with the game's own response to each surface.
    ///
    /// `respond` gets a hit with the response that it would otherwise have. It is also asked about surfaces that are
    /// only tried, such as the top of a step, and may be asked about one twice. The order is the same on every machine.
    pub fn move_character_with(
        &mut self,
        body: BodyId,
        def: &CharacterDef,
        state: &mut CharacterState,
        outcome: &mut CharacterMove,
        respond: impl FnMut(&CharacterHit) -> Response,
    ) -> Result<()> {
        let after = self.plan_character(body, def, state, outcome, respond)?;
        self.drive_character(outcome)?;
        *state = after;
        Ok(())
    }

    /// Works out a move, and gives the state after it, without changing the world. Any number of threads may plan at
    /// once. [`World::drive_character`] carries a plan out.
    pub fn plan_character(
        &self,
        body: BodyId,
        def: &CharacterDef,
        state: &CharacterState,
        outcome: &mut CharacterMove,
        mut respond: impl FnMut(&CharacterHit) -> Response,
    ) -> Result<CharacterState> {
        guarded(|| self.plan(body, def, state, outcome, &mut respond))
    }

    /// Gives a character's body the velocity of a planned move, and applies the forces of its hits.
    pub fn drive_character(&mut self, plan: &CharacterMove) -> Result<()> {
        self.character_slot(plan.body)?;
        if plan.tick != self.state.tick {
            return Err(Error::invalid("tick", plan.tick, format_args!("{}, the next tick", self.state.tick)));
        }
        self.set_velocity(plan.body, plan.body_velocity)?;
        self.mark_driven(plan.body)?;
        for touch in plan.hits.iter().filter(|touch| touch.force != Vector::ZERO) {
            // A body that has gone, or that the force would take out of range, is not pushed.
            let _ = self.apply_force_at(touch.hit.body, touch.force, touch.force_point);
        }
        Ok(())
    }

    /// Tells other characters that this one has had its turn.
    pub(super) fn mark_driven(&mut self, body: BodyId) -> Result<()> {
        self.edit(body, Edit::Driven, |world| {
            let slot = world.character_slot(body)?;
            world.state.bodies.body_mut(slot).driven_until = world.state.tick + 1;
            Ok(())
        })
    }

    fn character_slot(&self, body: BodyId) -> Result<Slot> {
        let slot = self.state.bodies.resolve("body", body)?;
        match self.state.bodies.traits(slot).body_type {
            _ if self.state.bodies.body(slot).is_disabled() => Err(Error::invalid("body", "disabled", "enabled")),
            BodyType::Kinematic => Ok(slot),
            other => Err(Error::invalid("body_type", format_args!("{other:?}"), "Kinematic, for a character")),
        }
    }

    fn plan(
        &self,
        body: BodyId,
        def: &CharacterDef,
        state: &CharacterState,
        out: &mut CharacterMove,
        respond: &mut dyn FnMut(&CharacterHit) -> Response,
    ) -> Result<CharacterState> {
        let slot = self.character_slot(body)?;
        let (now, own, settings) = (&self.state.bodies.body(slot).now, self.state.bodies.traits(slot), self.settings());
        let convex =
            own.collider.convex().ok_or_else(|| Error::invalid("shape", "not convex", "convex, for a character"))?;
        let up = checked_direction("up", def.up)?;
        def.check(settings.length_scale)?;
        state.check()?;

        let mut hits = std::mem::take(&mut out.hits);
        hits.clear();
        *out = CharacterMove { body, tick: self.state.tick, hits, ..CharacterMove::default() };
        let around = Surroundings {
            world: self,
            own,
            mask: def.mask,
            unit: settings.length_scale,
            tick_length: settings.tick_length(),
            flight_speed: math::max(state.velocity.length(), now.velocity.length())
                + tolerance::IN_FLIGHT_SPEED * settings.length_scale,
            ground: BodyId::NONE,
            except: BodyId::NONE,
        };
        let senses = Senses::new(around, (def, up), (convex, now), respond);
        let mut mover = Mover { senses, position: now.center, velocity: state.velocity, ground: None, out };
        let after = mover.run(state);
        let Mover { position, senses: Senses { fault, .. }, .. } = mover;
        fault.map_or(Ok(()), Err)?;
        (out.position, out.body_velocity) = (position, (position - now.center) * settings.tick_rate);
        check::vector("body_velocity", out.body_velocity, range::MAX_SPEED)?;
        Ok(after)
    }
}
