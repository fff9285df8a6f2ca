//! Meshes from OBJ and glTF files.

use super::super::engine::MaterialId;
use super::super::engine::math::{ONE, check, real, to_f64};
use super::super::objects::dimension::mesh::load_mesh;
use super::super::objects::shape::CaromShape;
use super::super::objects::world::CaromWorld;
use super::super::{Scalar, ZERO, call, to_real, to_scalar};
use crate::ffi::pointer::{Definition, Growable, In, Out, c_char, put_definition};
use crate::ffi::result::CaromResult;
use crate::ffi::values::{CaromBool, check_reserved, truth};

/// How a mesh file is read. Start from `carom_mesh_options_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromMeshOptions {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// Whether bodies pass through from behind. The default is 0.
    pub one_sided: CaromBool,
    /// Metres in one of the file's units, from 0.000001 to 1,000,000. The default is 1.
    pub scale: Scalar,
    /// Must be 0.
    pub reserved: Scalar,
    /// If this is not the null handle, each triangle gets the world's material that has the name of its own in the
    /// file. Any other triangle uses its body's.
    pub materials_of: CaromWorld,
}

impl Growable for CaromMeshOptions {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, materials_of);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromMeshOptions {}

fn default_options() -> CaromMeshOptions {
    CaromMeshOptions {
        size: 0,
        one_sided: 0,
        scale: to_scalar(ONE),
        reserved: ZERO,
        materials_of: CaromWorld { id: 0 },
    }
}

/// Fills in a two-sided mesh in metres, with no materials. `size` is `sizeof *options`.
#[unsafe(export_name = symbol!("mesh_options_default"))]
pub unsafe extern "C" fn carom_mesh_options_default(options: *mut CaromMeshOptions, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("options", options, size, default_options()) })
}

/// Makes a triangle mesh from a file whose UTF-8 path ends in .obj, .gltf or .glb. `options` may be null.
#[unsafe(export_name = symbol!("shape_load_mesh"))]
pub extern "C" fn carom_shape_load_mesh(
    path: In<c_char>,
    options: In<CaromMeshOptions>,
    shape: Out<CaromShape>,
) -> CaromResult {
    call(|| {
        let (path, options) = (path.text("path")?, options.read_optional("options", default_options())?);
        let (scale, one_sided) = (to_real(options.scale), truth("one_sided", options.one_sided)?);
        check_reserved(options.reserved)?;
        check::within("scale", scale, const { real(1e-6) }, const { real(1e6) })?;
        // The world is locked for each name, not while the file is read, so that it can go on stepping.
        let find = |name: &str| match options.materials_of {
            CaromWorld { id: 0 } => Ok(MaterialId::NONE),
            world => world.read(|world| Ok(world.find_material(name).unwrap_or_default())),
        };
        find("")?;
        CaromShape::create(shape, || load_mesh(path.as_ref(), to_f64(scale), one_sided, &find))
    })
}
