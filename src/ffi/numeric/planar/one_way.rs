//! Shapes that are solid from one side.

use super::super::engine::{OneWay, Vec2};
use super::super::objects::shape::CaromShape;
use super::super::shape::create;
use super::super::{Scalar, call, to_real, to_scalar};
use super::vector::CaromVec2;
use crate::ffi::pointer::{Definition, Growable, In, Out, put_definition};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure};
use crate::ffi::values::check_reserved;

/// Makes a shape solid from one side, like a platform that is jumped through. Start from `carom_one_way_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromOneWay {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Where the solid side faces, in the shape's frame. The default is the Y axis.
    pub direction: CaromVec2,
    /// The greatest angle between that and the normal of a contact that stops a body. The default is 1.4.
    pub max_angle: Scalar,
    /// A body that is deeper than this passes on. It is in metres, whatever the length scale. The default is 0.02.
    pub depth: Scalar,
}

impl Growable for CaromOneWay {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, depth) + size_of::<Scalar>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromOneWay {}

impl From<&OneWay> for CaromOneWay {
    fn from(rule: &OneWay) -> Self {
        let [max_angle, depth] = [rule.max_angle, rule.depth].map(to_scalar);
        Self { size: 0, reserved: 0, direction: rule.direction.into(), max_angle, depth }
    }
}

fn default_rule() -> CaromOneWay {
    (&OneWay::new(Vec2::Y)).into()
}

/// Fills in a rule for a shape that is solid from above. `size` is `sizeof *rule`.
#[unsafe(export_name = symbol!("one_way_default"))]
pub unsafe extern "C" fn carom_one_way_default(rule: *mut CaromOneWay, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("rule", rule, size, default_rule()) })
}

/// Makes `original` solid from one side. For a compound, each child that has no rule gets this one. `rule` may be null.
#[unsafe(export_name = symbol!("shape_create_one_way"))]
pub extern "C" fn carom_shape_create_one_way(
    original: CaromShape,
    rule: In<CaromOneWay>,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || {
        let rule = rule.read_optional("rule", default_rule())?;
        check_reserved(rule.reserved)?;
        let [max_angle, depth] = [rule.max_angle, rule.depth].map(to_real);
        Ok(original.get()?.one_way(&OneWay { direction: rule.direction.into(), max_angle, depth })?)
    })
}

/// Gets a shape's rule, or fails with `CAROM_ERROR_NOT_FOUND` if it has none. A compound's children have their own.
/// `size` is `sizeof *rule`.
#[unsafe(export_name = symbol!("shape_get_one_way"))]
pub unsafe extern "C" fn carom_shape_get_one_way(
    shape: CaromShape,
    rule: *mut CaromOneWay,
    size: usize,
) -> CaromResult {
    call(|| {
        let solid = || Failure::new(CAROM_ERROR_NOT_FOUND, "shape is not one-way");
        let value = shape.get()?.one_way_rule().ok_or_else(solid)?.into();
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("rule", rule, size, value) }
    })
}
