//! Shapes that move as one.

use super::engine::math::ONE;
use super::engine::{Child, Compound, Geometry, Pose, Shape};
use super::objects::material::{CAROM_MATERIAL_NONE, CaromMaterial, material_id};
use super::objects::shape::{CaromShape, wrong_kind};
use super::shape::create;
use super::vector::CaromPose;
use super::{Only2d, Scalar, ZERO, call, check_spare, to_real, to_scalar};
use crate::Error;
use crate::ffi::pointer::{Definition, Growable, In, Out, check_size, definitions, put_definition, require};
use crate::ffi::result::{CaromResult, Outcome};

/// One shape of a compound. Start from `carom_child_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromChild {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// `CAROM_MATERIAL_NONE` stands for the body's own. The shape's own materials come first.
    pub material: CaromMaterial,
    /// Any shape but a plane. It must be set.
    pub shape: CaromShape,
    /// Where it is in the compound's frame.
    pub pose: CaromPose,
    /// The body's mass is shared among the children by density times volume, so only the ratios matter. The default
    /// is 1.
    /// In 2D: The body's mass is shared among the children by density times area, so only the ratios matter. The
    /// default is 1.
    pub density: Scalar,
    /// Must be 0.
    pub spare: Only2d<Scalar>,
}

impl Growable for CaromChild {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, density) + size_of::<Scalar>();
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromChild {}

fn default_child() -> CaromChild {
    let (shape, pose) = (CaromShape { id: 0 }, Pose::IDENTITY.into());
    CaromChild {
        size: 0,
        material: CAROM_MATERIAL_NONE,
        shape,
        pose,
        density: to_scalar(ONE),
        spare: Only2d::new(ZERO),
    }
}

fn read_child(child: In<CaromChild>) -> Outcome<Child> {
    let child = child.read("child", default_child())?;
    check_spare(child.spare.get())?;
    let (material, density) = (material_id("material", child.material)?.0, to_real(child.density));
    Ok(Child { material, density, ..Child::new(child.shape.get()?.clone(), child.pose.into()) })
}

/// Fills in a child at the compound's origin, with no shape yet. `size` is `sizeof *child`.
#[unsafe(export_name = symbol!("child_default"))]
pub unsafe extern "C" fn carom_child_default(child: *mut CaromChild, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("child", child, size, default_child()) })
}

/// Makes a shape of up to 65,536 others, which may overlap. Events name a child by its index in `children`.
#[unsafe(export_name = symbol!("shape_create_compound"))]
pub unsafe extern "C" fn carom_shape_create_compound(
    children: *const CaromChild,
    count: usize,
    shape: Out<CaromShape>,
) -> CaromResult {
    create(shape, || {
        // SAFETY: the caller gives the length of its array.
        let given = unsafe { definitions("children", children, count, Compound::MAX_CHILDREN) }?;
        let read = |(index, child)| read_child(child).map_err(|fault| fault.within(format_args!("children[{index}]")));
        Ok(Shape::compound(&given.enumerate().map(read).collect::<Outcome<Vec<_>>>()?)?)
    })
}

/// Gets a child of a compound, counting those of each nested compound in its place. The child's `shape` is a new
/// handle: destroy it with `carom_shape_destroy`. `size` is `sizeof *child`.
#[unsafe(export_name = symbol!("shape_share_child"))]
pub unsafe extern "C" fn carom_shape_share_child(
    shape: CaromShape,
    index: usize,
    child: *mut CaromChild,
    size: usize,
) -> CaromResult {
    call(|| {
        require("child", child)?;
        check_size::<CaromChild>("child", size)?;
        let shape = shape.get()?;
        let Geometry::Compound(compound) = shape.geometry() else { return Err(wrong_kind("a compound")) };
        let beyond = || Error::invalid("index", index, format_args!("below {}", compound.children().len()));
        let found = compound.children().get(index).ok_or_else(beyond)?;
        let value = CaromChild {
            size: 0,
            material: found.material.into(),
            shape: CaromShape::new(found.shape.clone())?,
            pose: found.pose.into(),
            density: to_scalar(found.density),
            spare: Only2d::new(ZERO),
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_definition("child", child, size, value) }
    })
}
