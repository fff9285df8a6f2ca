//! Previews of a body that has yet to be thrown.

use godot::prelude::*;

use super::super::{Body, Physics};
use super::api::{BodyMode, Transform};
use super::convert::{Frame, NO_SPIN, Spin, Vector};
use super::engine::{BodyDef, BodyId, EventStatus, Preview, PreviewOptions, Reports, Shape};
use super::{Instance, Told};
use crate::report::{Result, refusal};

pub struct Throw {
    pub body: Rid,
    pub from: Transform,
    pub velocity: Vector,
    pub spin: Spin,
    /// Takes the place of the body's own.
    pub thrower: Instance,
}

impl Physics {
    /// What the body would be if it entered the space now, as a rigid one.
    pub fn throw_def(&mut self, space: Rid, throw: &Throw) -> Result<BodyDef> {
        let frame = Frame::of(throw.from)?;
        self.settle();
        let mut twin = self.twin(throw.body)?;
        twin.collider.stretch = frame.stretch;
        twin.collider.build(&mut self.shapes);
        let shape = twin.assemble()?;
        if twin.parts.is_empty() {
            return Err(refusal("the body has no shape"));
        }
        twin.field = self.field_of(&twin, frame.pose.position, self.spaces.get(space)?);
        let mut def = twin.definition(shape, frame.pose, twin.filter(BodyId::NONE));
        (def.flight, def.mass_override) =
            (twin.flight(self.world(space)?.settings().gravity), twin.mass_override(&def.shape));
        (def.key, def.velocity, def.angular_velocity, def.reports) =
            (twin.key, throw.velocity, throw.spin, Reports::NONE);
        self.add_options(throw.body, space, &mut def)?;
        if let Some(thrower) = self.body_of_instance(space, throw.thrower) {
            def.thrower = Some(self.bodies.get(thrower)?.handle);
        }
        Ok(def)
    }

    /// A rigid copy of a record, which can be built without disturbing that.
    fn twin(&self, rid: Rid) -> Result<Body> {
        let body = self.bodies.find(rid.to_u64());
        let body = body.ok_or_else(|| {
            refusal(format!("the body is not Carom's; {}", super::super::dimension::FOREIGN_BODY_ADVICE))
        })?;
        let mut twin = Body::new(0);
        twin.mode = if body.is_rigid() { body.mode } else { BodyMode::RIGID };
        (twin.key, twin.params, twin.air) = (body.key, body.params, body.air);
        (twin.collider.layer, twin.collider.mask) = (body.collider.layer, body.collider.mask);
        twin.collider.slots.clone_from(&body.collider.slots);
        (twin.extras.options, twin.extras.surface) = (body.extras.options.clone(), body.extras.surface);
        Ok(twin)
    }

    /// Gives the body's shape too, and the events as it would see them.
    pub fn preview(
        &mut self,
        rid: Rid,
        throw: &Throw,
        options: &PreviewOptions,
    ) -> Result<(Preview, Shape, Vec<Told>)> {
        let mut def = self.throw_def(rid, throw)?;
        let (body, mut world) = (self.bodies.get(throw.body)?, &self.spaces.get(rid)?.world);
        // A body that is in the player's hand must not be in its own way.
        let mut without;
        if body.collider.space == rid.to_u64() {
            without = world.clone();
            def.key = Some(without.body(body.handle)?.key());
            def.thrower.take_if(|thrower| *thrower == body.handle);
            without.remove_body(body.handle)?;
            world = &without;
        }
        def.key.take_if(|key| world.find_body(*key).is_some());
        let preview = world.preview(&def, options)?;
        let tell = |event| {
            let told = self.tell(rid, event, EventStatus::New);
            let mut told = if told.event.body == BodyId::NONE { told } else { told.mirrored() };
            told.nodes[0] = body.collider.instance;
            told
        };
        let events = preview.events.iter().map(tell).collect();
        Ok((preview, def.shape, events))
    }

    /// Lets bytes from elsewhere name the shape of a body that is not in the space.
    pub fn offer_shape(&mut self, space: Rid, body: Rid, from: Transform) -> Result<()> {
        let def = self.throw_def(space, &Throw { body, from, velocity: Vector::ZERO, spin: NO_SPIN, thrower: 0 })?;
        self.world(space)?.offer_shape(&def.shape);
        Ok(())
    }
}
