//! Baked levels.

use std::path::Path;

use super::engine::math::DIMENSIONS;
use super::engine::{Handedness, Level};
use super::files::{bake_level, load_level, save_level};
use super::world::CaromWorld;
use crate::Error;
use crate::ffi::bytes::given;
use crate::ffi::guard::call;
use crate::ffi::pointer::{Definition, Growable, In, Out, Room, c_char, put_sized};
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::table::{Kind, Table};
use crate::ffi::values::{CaromBool, Choices, check_reserved, truth};

/// Static bodies with their keys, materials and prepared shapes. It never changes, and any number of worlds and threads
/// may share it.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromLevel {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// Which way a level's axes turn: a `CAROM_HANDEDNESS_*`.
pub type CaromHandedness = u32;
/// As in scene files, glTF and Godot.
pub const CAROM_HANDEDNESS_RIGHT: CaromHandedness = 0;
/// As in Unity.
pub const CAROM_HANDEDNESS_LEFT: CaromHandedness = 1;

const HANDEDNESS: Choices<Handedness> = Choices {
    names: "a CAROM_HANDEDNESS_*",
    all: &[(CAROM_HANDEDNESS_RIGHT, Handedness::Right), (CAROM_HANDEDNESS_LEFT, Handedness::Left)],
};

/// How a file is baked. Start from `carom_bake_options_default`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromBakeOptions {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// What the level is to have. If the file has the other, X changes sign. The default is right-handed.
    pub handedness: CaromHandedness,
    /// For a mesh file: the key of its body. The default is 2 to the power 32.
    pub key: u64,
    /// For a mesh file: metres in one of its units, from 0.000001 to 1,000,000. The default is 1. It is a double in
    /// both libraries, so that 0.01 gives the same level here as in a scene file or `carom bake`.
    pub scale: f64,
    /// For a mesh file: whether bodies pass through from behind. The default is 0.
    pub one_sided: CaromBool,
    /// Must be 0.
    pub reserved: u32,
}

impl Growable for CaromBakeOptions {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, one_sided);
}

// SAFETY: it starts with its size, and holds only numbers.
unsafe impl Definition for CaromBakeOptions {}

pub const DEFAULT_OPTIONS: CaromBakeOptions =
    CaromBakeOptions { size: 0, handedness: 0, key: 1 << 32, scale: 1.0, one_sided: 0, reserved: 0 };

/// What a level holds. It may grow.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromLevelInfo {
    /// How its coordinates are meant. An engine should refuse or mirror a level of the other hand.
    pub handedness: CaromHandedness,
    /// The number of its bodies.
    pub body_count: u32,
    /// The number of its named materials.
    pub material_count: u32,
    /// The number of lines that `carom_level_read_warnings` gives.
    pub warning_count: u32,
}

impl Growable for CaromLevelInfo {
    const LEAST_SIZE: usize = std::mem::offset_of!(Self, material_count);
}

static LEVELS: Table<Level> = Table::new(Kind::Level, Some(DIMENSIONS));

fn create(level: Out<CaromLevel>, make: impl FnOnce() -> Outcome<Level>) -> CaromResult {
    call(|| level.put_new("level", || Ok(CaromLevel { id: LEVELS.insert(make()?)? })))
}

/// Bakes the static bodies of a scene file, or a mesh whose UTF-8 path ends in .obj, .gltf or .glb. `options` may be
/// null, and the level then keeps the file's own handedness.
/// In 2D: Bakes the static bodies of the scene file at a UTF-8 path. `options` may be null.
#[unsafe(export_name = symbol!("level_bake_file"))]
pub extern "C" fn carom_level_bake_file(
    path: In<c_char>,
    options: In<CaromBakeOptions>,
    level: Out<CaromLevel>,
) -> CaromResult {
    create(level, || {
        let chosen = options.read_optional("options", DEFAULT_OPTIONS)?;
        check_reserved(chosen.reserved)?;
        let handedness = Some(HANDEDNESS.value("handedness", chosen.handedness)?).filter(|_| !options.is_null());
        let one_sided = truth("one_sided", chosen.one_sided)?;
        bake_level(Path::new(path.text("path")?), handedness, chosen.scale, one_sided, chosen.key)
    })
}

/// Bakes the static bodies of a world, with all its named materials and the values for their pairs. `handedness` says
/// how the world's coordinates are meant, and changes none of them.
#[unsafe(export_name = symbol!("level_bake_world"))]
pub extern "C" fn carom_level_bake_world(
    world: CaromWorld,
    handedness: CaromHandedness,
    level: Out<CaromLevel>,
) -> CaromResult {
    create(level, || world.read(|world| Ok(Level::from_world(world, HANDEDNESS.value("handedness", handedness)?)?)))
}

/// Reads a baked level from `length` bytes, which need not outlast the call. Truncated or corrupt data, a newer format
/// and the other number type are each refused by name.
#[unsafe(export_name = symbol!("level_from_bytes"))]
pub unsafe extern "C" fn carom_level_from_bytes(
    bytes: *const u8,
    length: usize,
    level: Out<CaromLevel>,
) -> CaromResult {
    // SAFETY: the caller gives the length of its bytes.
    create(level, || Ok(Level::from_bytes(unsafe { given("bytes", bytes, length) }?)?))
}

/// The same, from the file at a UTF-8 path.
#[unsafe(export_name = symbol!("level_load"))]
pub extern "C" fn carom_level_load(path: In<c_char>, level: Out<CaromLevel>) -> CaromResult {
    create(level, || load_level(Path::new(path.text("path")?)))
}

/// Makes the same level in axes of the other hand: X changes sign, as it does when Unity imports an OBJ or glTF file.
/// In 2D: Makes the same level in axes of the other hand: X changes sign.
#[unsafe(export_name = symbol!("level_create_mirrored"))]
pub extern "C" fn carom_level_create_mirrored(level: CaromLevel, mirrored: Out<CaromLevel>) -> CaromResult {
    create(mirrored, || Ok(LEVELS.get(level.id)?.mirrored()?))
}

/// Destroys a level's handle. The worlds that it was added to keep its bodies.
#[unsafe(export_name = symbol!("level_destroy"))]
pub extern "C" fn carom_level_destroy(level: CaromLevel) -> CaromResult {
    call(|| LEVELS.remove(level.id))
}

/// Reads the level's file as an array of bytes.
#[unsafe(export_name = symbol!("level_read_bytes"))]
pub unsafe extern "C" fn carom_level_read_bytes(
    level: CaromLevel,
    bytes: *mut u8,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    // SAFETY: the caller gives the capacity of its array.
    call(|| unsafe { Room::plain("bytes", bytes, capacity) }.fill(LEVELS.get(level.id)?.to_bytes().into_iter(), count))
}

/// Writes those bytes to the file at a UTF-8 path, in place of any that is there.
#[unsafe(export_name = symbol!("level_save"))]
pub extern "C" fn carom_level_save(level: CaromLevel, path: In<c_char>) -> CaromResult {
    call(|| save_level(&*LEVELS.get(level.id)?, Path::new(path.text("path")?)))
}

/// Adds a level's materials and bodies to a world, or else changes nothing. A material that the world already has by
/// name is shared, and must have the same values. A key that is taken gets `CAROM_ERROR_DUPLICATE`.
#[unsafe(export_name = symbol!("level_add_to_world"))]
pub extern "C" fn carom_level_add_to_world(level: CaromLevel, world: CaromWorld) -> CaromResult {
    call(|| {
        let level = LEVELS.get(level.id)?;
        world.edit(|world| level.add_to(world).map(drop))
    })
}

/// Gets a hash of all in the level that a simulation or its events depend on, and of its handedness. Machines that have
/// the same one have the same level.
#[unsafe(export_name = symbol!("level_get_hash"))]
pub extern "C" fn carom_level_get_hash(level: CaromLevel, hash: Out<u64>) -> CaromResult {
    call(|| hash.put("hash", LEVELS.get(level.id)?.hash()))
}

/// Gets a level's handedness and counts. `size` is `sizeof *info`.
#[unsafe(export_name = symbol!("level_get_info"))]
pub unsafe extern "C" fn carom_level_get_info(
    level: CaromLevel,
    info: *mut CaromLevelInfo,
    size: usize,
) -> CaromResult {
    call(|| {
        let level = LEVELS.get(level.id)?;
        let found = CaromLevelInfo {
            handedness: HANDEDNESS.code(level.handedness()),
            body_count: level.bodies().len() as u32,
            material_count: level.materials().len() as u32,
            warning_count: level.warnings().len() as u32,
        };
        // SAFETY: the caller gives the size of its struct.
        unsafe { put_sized("info", info, size, found) }
    })
}

/// Reads the keys of a level's bodies as an array, in rising order. `carom_world_find_body` gives their handles.
#[unsafe(export_name = symbol!("level_read_keys"))]
pub unsafe extern "C" fn carom_level_read_keys(
    level: CaromLevel,
    keys: *mut u64,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("keys", keys, capacity) };
        room.fill(LEVELS.get(level.id)?.bodies().iter().map(|body| body.key()), count)
    })
}

/// Reads the name of the body at this index of the keys, as an array of bytes of which the last is a zero. A body that
/// was baked from a world has an empty one.
#[unsafe(export_name = symbol!("level_read_name"))]
pub unsafe extern "C" fn carom_level_read_name(
    level: CaromLevel,
    index: usize,
    name: *mut c_char,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let level = LEVELS.get(level.id)?;
        let bodies = level.bodies();
        let beyond = || Error::invalid("index", index, format_args!("below {}, the number of bodies", bodies.len()));
        // SAFETY: the caller gives the capacity of its array.
        unsafe { Room::plain("name", name, capacity) }.fill_text(&bodies.get(index).ok_or_else(beyond)?.name, count)
    })
}

/// Reads what to tell the user, as lines of text that end in a zero: what baking left out, or that the bytes are from
/// another simulation version.
#[unsafe(export_name = symbol!("level_read_warnings"))]
pub unsafe extern "C" fn carom_level_read_warnings(
    level: CaromLevel,
    text: *mut c_char,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("text", text, capacity) };
        room.fill_text(&LEVELS.get(level.id)?.warnings().join("\n"), count)
    })
}
