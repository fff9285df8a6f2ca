//! A body's parameters, and the flight that they make.

use godot::prelude::*;

use super::Physics;
use super::api::{BodyDampMode, BodyParameter};
use super::body::Body;
use super::convert::{NO_SPIN, Vector, finite_spin, read, read_number, read_vector, spin_to_godot, to_godot};
use super::engine::Flight;
use super::engine::math::range::{MAX_MASS, MIN_MASS};
use super::field::Field;
use super::space::{Space, unknown};
use crate::report::{Error, Result};

/// A change of gravity by less than this share is let pass, so that a body that lies on a planet can sleep.
const SAME_GRAVITY: f32 = 1e-4;

impl Physics {
    pub fn body_set_param(&mut self, rid: Rid, param: BodyParameter, value: Variant) -> Result<()> {
        let (params, name) = (&mut self.bodies.get_mut(rid)?.params, param.as_str());
        let damp_mode = || match read(name, &value)? {
            0 => Ok(BodyDampMode::COMBINE),
            1 => Ok(BodyDampMode::REPLACE),
            other => Err(Error::invalid(name, other, "a BodyDampMode")),
        };
        match param {
            BodyParameter::BOUNCE => params.bounce = read_number(name, &value)?,
            BodyParameter::FRICTION => params.friction = read_number(name, &value)?,
            BodyParameter::MASS => match read_number(name, &value)? {
                mass if (MIN_MASS..=MAX_MASS).contains(&mass) => params.mass = mass,
                mass => return Err(Error::invalid("mass", mass, format_args!("from {MIN_MASS} to {MAX_MASS}"))),
            },
            BodyParameter::INERTIA => params.inertia = finite_spin(name, read(name, &value)?)?,
            BodyParameter::CENTER_OF_MASS => params.center = Some(read_vector(name, &value)?),
            BodyParameter::GRAVITY_SCALE => params.gravity_scale = read_number(name, &value)?,
            BodyParameter::LINEAR_DAMP_MODE => params.damp_modes[0] = damp_mode()?,
            BodyParameter::ANGULAR_DAMP_MODE => params.damp_modes[1] = damp_mode()?,
            BodyParameter::LINEAR_DAMP => params.damp[0] = read_number(name, &value)?,
            BodyParameter::ANGULAR_DAMP => params.damp[1] = read_number(name, &value)?,
            _ => return Err(unknown(param)),
        }
        match param {
            BodyParameter::BOUNCE | BodyParameter::FRICTION => self.edit_body(rid, |body, world| {
                let surface = body.surface();
                let is_new = *world.body(body.handle)?.surface() != surface;
                body.handles().filter(|_| is_new).try_for_each(|handle| world.set_surface(handle, &surface))
            }),
            BodyParameter::MASS => self.update_mass(rid),
            BodyParameter::INERTIA | BodyParameter::CENTER_OF_MASS => {
                self.mark_stale(rid.to_u64());
                Ok(())
            }
            _ => self.update_flight(rid),
        }
    }

    pub fn body_get_param(&mut self, rid: Rid, param: BodyParameter) -> Result<Variant> {
        let params = self.bodies.get(rid)?.params;
        Ok(match param {
            BodyParameter::BOUNCE => params.bounce.to_variant(),
            BodyParameter::FRICTION => params.friction.to_variant(),
            BodyParameter::MASS => params.mass.to_variant(),
            BodyParameter::INERTIA => {
                let inverse = self.masses(rid)?.inertia.inverse;
                spin_to_godot(if inverse == NO_SPIN { inverse } else { inverse.recip() }).to_variant()
            }
            BodyParameter::CENTER_OF_MASS => to_godot(self.local_center(rid)?).to_variant(),
            BodyParameter::GRAVITY_SCALE => params.gravity_scale.to_variant(),
            BodyParameter::LINEAR_DAMP_MODE => params.damp_modes[0].to_variant(),
            BodyParameter::ANGULAR_DAMP_MODE => params.damp_modes[1].to_variant(),
            BodyParameter::LINEAR_DAMP => params.damp[0].to_variant(),
            BodyParameter::ANGULAR_DAMP => params.damp[1].to_variant(),
            _ => return Err(unknown(param)),
        })
    }

    /// The centre of mass in the node's own coordinates.
    pub fn local_center(&mut self, rid: Rid) -> Result<Vector> {
        let (found, body) = (self.masses(rid)?.center, self.bodies.get(rid)?);
        Ok(body.params.center.unwrap_or(body.collider.stretch.inverse() * found))
    }

    pub(super) fn field_of(&self, body: &Body, position: Vector, space: &Space) -> Field {
        let field = self.field_at(position, &body.areas, &space.influence);
        let damp = |which: usize, around: f32| {
            body.params.damp[which] + if body.params.damp_modes[which] == BodyDampMode::COMBINE { around } else { 0.0 }
        };
        Field { linear_damp: damp(0, field.linear_damp), angular_damp: damp(1, field.angular_damp), ..field }
    }

    /// Tells the world what gravity and damping a body has where it now is.
    pub fn update_flight(&mut self, rid: Rid) -> Result<()> {
        let body = self.bodies.get(rid)?;
        let Some(space) = self.spaces.find(body.collider.space) else { return Ok(()) };
        let view = space.world.body(body.handle)?;
        let (field, old) = (self.field_of(body, view.position(), space), *view.flight());
        let body = self.bodies.get_mut(rid)?;
        body.field = field;
        let new = body.flight(space.world.settings().gravity);
        if !body.is_rigid() || is_same_flight(old, new) {
            return Ok(());
        }
        self.edit_body(rid, |body, world| world.set_flight(body.handle, &new))
    }
}

fn is_same_flight(mut old: Flight, new: Flight) -> bool {
    if let (Some(before), Some(now)) = (old.gravity, new.gravity)
        && before.distance(now) <= now.length() * SAME_GRAVITY
    {
        old.gravity = new.gravity;
    }
    old == new
}
