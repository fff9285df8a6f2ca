//! How gravity and the air act on a body.

use super::engine::{BodyId, Flight};
use super::objects::body::{CaromBody, CaromIntegrator, INTEGRATORS};
use super::objects::world::CaromWorld;
use super::vector::CaromVector;
use super::{Scalar, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::CaromBool;

/// How gravity and the air act on a body. Start from `carom_flight_default`.
///
/// With v its velocity, u its velocity through the air, and w its spin, it accelerates by
/// `gravity_scale g - linear_damping v - linear_drag u - quadratic_drag |u| u + magnus (w x u)`.
/// Each coefficient is for a kilogram, so the path does not depend on the mass.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromFlight {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// How the path is advanced.
    pub integrator: CaromIntegrator,
    /// From -100 to 100; the default is 1.
    pub gravity_scale: Scalar,
    /// The rate at which velocity decays, for each second; from 0 to 1,000.
    pub linear_damping: Scalar,
    /// The rate at which angular momentum decays, for each second; from 0 to 1,000.
    pub angular_damping: Scalar,
    /// For each second; from 0 to 1,000.
    pub linear_drag: Scalar,
    /// For each metre; from 0 to 100. It is d C A / 2m, for air density d, drag coefficient C and area A.
    pub quadratic_drag: Scalar,
    /// From 0 to 1. For a ball with a lift coefficient of S r w / u, it is d S A r / 2m.
    pub magnus: Scalar,
}

impl Growable for CaromFlight {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, linear_drag);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromFlight {}

impl From<&Flight> for CaromFlight {
    fn from(flight: &Flight) -> Self {
        Self {
            size: 0,
            integrator: INTEGRATORS.code(flight.integrator),
            gravity_scale: to_scalar(flight.gravity_scale),
            linear_damping: to_scalar(flight.linear_damping),
            angular_damping: to_scalar(flight.angular_damping),
            linear_drag: to_scalar(flight.linear_drag),
            quadratic_drag: to_scalar(flight.quadratic_drag),
            magnus: to_scalar(flight.magnus),
        }
    }
}

pub fn read_flight(flight: In<CaromFlight>, base: &Flight) -> Outcome<Flight> {
    let flight = flight.read("flight", base.into())?;
    Ok(Flight {
        gravity: base.gravity,
        integrator: INTEGRATORS.value("integrator", flight.integrator)?,
        gravity_scale: to_real(flight.gravity_scale),
        linear_damping: to_real(flight.linear_damping),
        angular_damping: to_real(flight.angular_damping),
        linear_drag: to_real(flight.linear_drag),
        quadratic_drag: to_real(flight.quadratic_drag),
        magnus: to_real(flight.magnus),
    })
}

/// Gets how gravity and the air act on a body. `size` is `sizeof *flight`.
#[unsafe(export_name = symbol!("body_get_flight"))]
pub unsafe extern "C" fn carom_body_get_flight(
    world: CaromWorld,
    body: CaromBody,
    flight: *mut CaromFlight,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view(body, |body| body.flight().into())?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("flight", flight, size, value) }
    })
}

/// Changes how gravity and the air act on a body.
#[unsafe(export_name = symbol!("body_set_flight"))]
pub extern "C" fn carom_body_set_flight(world: CaromWorld, body: CaromBody, flight: In<CaromFlight>) -> CaromResult {
    let body = BodyId::from_bits(body);
    call(|| world.write(|world| Ok(world.set_flight(body, &read_flight(flight, world.body(body)?.flight())?)?)))
}

/// Gets the gravity that a body falls by, before its `gravity_scale`, and whether that is its own and not the world's.
/// `is_own` may be null.
#[unsafe(export_name = symbol!("body_get_gravity"))]
pub extern "C" fn carom_body_get_gravity(
    world: CaromWorld,
    body: CaromBody,
    gravity: Out<CaromVector>,
    is_own: Out<CaromBool>,
) -> CaromResult {
    call(|| {
        world.read(|world| {
            let own = world.body(BodyId::from_bits(body))?.flight().gravity;
            gravity.put("gravity", own.unwrap_or(world.settings().gravity).into())?;
            is_own.offer(own.is_some().into());
            Ok(())
        })
    })
}

/// Gives a body its own gravity, in place of the world's. Null gives it the world's again.
#[unsafe(export_name = symbol!("body_set_gravity"))]
pub extern "C" fn carom_body_set_gravity(world: CaromWorld, body: CaromBody, gravity: In<CaromVector>) -> CaromResult {
    let body = BodyId::from_bits(body);
    call(|| {
        let gravity = if gravity.is_null() { None } else { Some(gravity.copy("gravity")?.into()) };
        world.edit(|world| world.set_flight(body, &Flight { gravity, ..*world.body(body)?.flight() }))
    })
}
