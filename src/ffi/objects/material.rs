//! Named materials: their numbers and names.

use super::engine::{Combine, MaterialId};
use super::world::CaromWorld;
use crate::Error;
use crate::ffi::guard::call;
use crate::ffi::pointer::{In, Out, Room, c_char};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use crate::ffi::values::Choices;

/// A named material of one world. Materials are numbered from 1 in the order in which they are added.
pub type CaromMaterial = u32;
/// No named material: a body uses its own surface, and a triangle or a segment its body's.
pub const CAROM_MATERIAL_NONE: CaromMaterial = 0;

/// How two surfaces' values make the pair's: a `CAROM_COMBINE_*`. If they ask for different rules, the one with the
/// greater number wins.
pub type CaromCombine = u32;
/// The smaller restitution, and the geometric mean of friction.
pub const CAROM_COMBINE_DEFAULT: CaromCombine = 0;
/// The square root of the product.
pub const CAROM_COMBINE_GEOMETRIC_MEAN: CaromCombine = 1;
/// Half the sum.
pub const CAROM_COMBINE_MEAN: CaromCombine = 2;
/// The smaller.
pub const CAROM_COMBINE_MIN: CaromCombine = 3;
/// The product.
pub const CAROM_COMBINE_PRODUCT: CaromCombine = 4;
/// The larger.
pub const CAROM_COMBINE_MAX: CaromCombine = 5;
/// The sum. Restitution stops at 1.
pub const CAROM_COMBINE_SUM: CaromCombine = 6;
/// This surface's own value. If both ask for this, the larger.
pub const CAROM_COMBINE_OWN: CaromCombine = 7;
/// The other surface's value less this one's, but not below zero. If both ask for this, zero.
pub const CAROM_COMBINE_SUBTRACT: CaromCombine = 8;

pub const COMBINES: Choices<Combine> = Choices {
    names: "a CAROM_COMBINE_*",
    all: &[
        (CAROM_COMBINE_DEFAULT, Combine::Default),
        (CAROM_COMBINE_GEOMETRIC_MEAN, Combine::GeometricMean),
        (CAROM_COMBINE_MEAN, Combine::Mean),
        (CAROM_COMBINE_MIN, Combine::Min),
        (CAROM_COMBINE_PRODUCT, Combine::Product),
        (CAROM_COMBINE_MAX, Combine::Max),
        (CAROM_COMBINE_SUM, Combine::Sum),
        (CAROM_COMBINE_OWN, Combine::Own),
        (CAROM_COMBINE_SUBTRACT, Combine::Subtract),
    ],
};

pub fn material_id(field: &str, material: CaromMaterial) -> Outcome<MaterialId> {
    let refuse = |_| Error::invalid(field, material, "one of the materials added to the world");
    Ok(MaterialId(material.try_into().map_err(refuse)?))
}

/// Finds the material with this name, or fails with `CAROM_ERROR_NOT_FOUND`.
#[unsafe(export_name = symbol!("material_find"))]
pub extern "C" fn carom_material_find(
    world: CaromWorld,
    name: In<c_char>,
    material: Out<CaromMaterial>,
) -> CaromResult {
    call(|| {
        let name = name.text("name")?;
        let missing = || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("name is {name:?}, which no material has"));
        material.put("material", world.read(|world| world.find_material(name).ok_or_else(missing))?.0.into())
    })
}

/// Reads a material's name as an array of bytes, of which the last is a zero.
#[unsafe(export_name = symbol!("material_read_name"))]
pub unsafe extern "C" fn carom_material_read_name(
    world: CaromWorld,
    material: CaromMaterial,
    name: *mut c_char,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("name", name, capacity) };
        world.read(|world| room.fill_text(world.material(material_id("material", material)?)?.0, count))
    })
}
