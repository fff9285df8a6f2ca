//! Surfaces: a body's own, and those of named materials.

use super::engine::{BodyId, Surface};
use super::objects::body::CaromBody;
use super::objects::material::{COMBINES, CaromCombine, CaromMaterial, material_id};
use super::objects::world::CaromWorld;
use super::{Scalar, UNSET, call, to_optional, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, c_char, put_definition};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::values::check_reserved;

/// How a surface bounces, slides and rolls. Start from `carom_surface_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromSurface {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The speed away from an impact over the speed into it, from 0 to 1.
    pub restitution: Scalar,
    /// The coefficient of sliding friction, from 0 to 100. Impacts use it too. The default is 0.5.
    pub friction: Scalar,
    /// The coefficient for a lasting contact that is not sliding, from `friction` to 100. The default, `CAROM_UNSET`,
    /// means `friction`.
    pub static_friction: Scalar,
    /// Restitution for sliding, from 0 to 1: at 0 a gripping bounce stops the contact point, and at 1 it reverses it,
    /// like a superball.
    pub tangential_restitution: Scalar,
    /// The torque against rolling, over the normal force times the rolling radius; from 0 to 10. A pair uses the
    /// larger.
    pub rolling_resistance: Scalar,
    /// The same for spin about the normal, from 0 to 10. A pair uses the larger. It has no effect in 2D.
    pub twisting_resistance: Scalar,
    /// The rule for both restitutions.
    pub restitution_combine: CaromCombine,
    /// The rule for both frictions.
    pub friction_combine: CaromCombine,
}

impl Growable for CaromSurface {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, static_friction);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromSurface {}

impl From<&Surface> for CaromSurface {
    fn from(surface: &Surface) -> Self {
        Self {
            size: 0,
            reserved: 0,
            restitution: to_scalar(surface.restitution),
            friction: to_scalar(surface.friction),
            static_friction: surface.static_friction.map_or(UNSET, to_scalar),
            tangential_restitution: to_scalar(surface.tangential_restitution),
            rolling_resistance: to_scalar(surface.rolling_resistance),
            twisting_resistance: to_scalar(surface.twisting_resistance),
            restitution_combine: COMBINES.code(surface.restitution_combine),
            friction_combine: COMBINES.code(surface.friction_combine),
        }
    }
}

pub fn read_surface(surface: In<CaromSurface>, base: &Surface) -> Outcome<Surface> {
    let surface = surface.read("surface", base.into())?;
    check_reserved(surface.reserved)?;
    Ok(Surface {
        restitution: to_real(surface.restitution),
        tangential_restitution: to_real(surface.tangential_restitution),
        friction: to_real(surface.friction),
        static_friction: to_optional(surface.static_friction),
        rolling_resistance: to_real(surface.rolling_resistance),
        twisting_resistance: to_real(surface.twisting_resistance),
        restitution_combine: COMBINES.value("restitution_combine", surface.restitution_combine)?,
        friction_combine: COMBINES.value("friction_combine", surface.friction_combine)?,
    })
}

/// Gets a body's own surface. `size` is `sizeof *surface`.
#[unsafe(export_name = symbol!("body_get_surface"))]
pub unsafe extern "C" fn carom_body_get_surface(
    world: CaromWorld,
    body: CaromBody,
    surface: *mut CaromSurface,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.view(body, |body| body.surface().into())?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("surface", surface, size, value) }
    })
}

/// Changes a body's own surface, which it uses while it has no named material.
#[unsafe(export_name = symbol!("body_set_surface"))]
pub extern "C" fn carom_body_set_surface(world: CaromWorld, body: CaromBody, surface: In<CaromSurface>) -> CaromResult {
    let body = BodyId::from_bits(body);
    call(|| world.write(|world| Ok(world.set_surface(body, &read_surface(surface, world.body(body)?.surface())?)?)))
}

/// Adds a named material, for bodies and for the triangles of meshes. A world holds up to 4,096. `material` may be
/// null.
/// In 2D: Adds a named material, for bodies and for the segments of chains. A world holds up to 4,096. `material` may
/// be null.
#[unsafe(export_name = symbol!("material_create"))]
pub extern "C" fn carom_material_create(
    world: CaromWorld,
    name: In<c_char>,
    surface: In<CaromSurface>,
    material: Out<CaromMaterial>,
) -> CaromResult {
    call(|| {
        let (name, surface) = (name.text("name")?, read_surface(surface, &Surface::DYNAMIC)?);
        material.offer(world.write(|world| Ok(world.add_material(name, &surface)?))?.0.into());
        Ok(())
    })
}

/// Gets a material's surface. `size` is `sizeof *surface`.
#[unsafe(export_name = symbol!("material_get_surface"))]
pub unsafe extern "C" fn carom_material_get_surface(
    world: CaromWorld,
    material: CaromMaterial,
    surface: *mut CaromSurface,
    size: usize,
) -> CaromResult {
    call(|| {
        let value = world.read(|world| Ok(world.material(material_id("material", material)?)?.1.into()))?;
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("surface", surface, size, value) }
    })
}

/// Changes a material. Every body wakes.
#[unsafe(export_name = symbol!("material_set_surface"))]
pub extern "C" fn carom_material_set_surface(
    world: CaromWorld,
    material: CaromMaterial,
    surface: In<CaromSurface>,
) -> CaromResult {
    call(|| {
        let material = material_id("material", material)?;
        world.write(|world| Ok(world.set_material(material, &read_surface(surface, world.material(material)?.1)?)?))
    })
}

/// Makes a pair of materials use the values of `surface` as they are, instead of combining their own. Null undoes that.
/// Every body wakes.
#[unsafe(export_name = symbol!("material_set_pair"))]
pub extern "C" fn carom_material_set_pair(
    world: CaromWorld,
    a: CaromMaterial,
    b: CaromMaterial,
    surface: In<CaromSurface>,
) -> CaromResult {
    call(|| {
        let (a, b) = (material_id("a", a)?, material_id("b", b)?);
        let surface = if surface.is_null() { None } else { Some(read_surface(surface, &Surface::DYNAMIC)?) };
        world.edit(|world| world.set_material_pair(a, b, surface.as_ref()))
    })
}
