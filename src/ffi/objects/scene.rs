//! Scene files, and the names of their bodies and joints.

use std::path::Path;

use super::body::CaromBody;
use super::engine::World;
use super::engine::math::DIMENSIONS;
use super::files::{Names, load_scene, parse_scene};
use super::joint::CaromJoint;
use super::world::CaromWorld;
use crate::Error;
use crate::ffi::bytes::given;
use crate::ffi::guard::call;
use crate::ffi::library::check_abi;
use crate::ffi::pointer::{In, Out, Room, c_char};
use crate::ffi::result::{CAROM_ERROR_NOT_FOUND, CaromResult, Failure, Outcome};
use crate::ffi::table::{Kind, Table};

/// The names of the bodies and joints that a scene file made. It is separate from their world, and never changes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromScene {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

static SCENES: Table<Names> = Table::new(Kind::Scene, Some(DIMENSIONS));

fn create(
    abi_version: u32,
    world: Out<CaromWorld>,
    scene: Out<CaromScene>,
    read: impl FnOnce() -> Outcome<(World, Names)>,
) -> CaromResult {
    call(|| {
        check_abi(abi_version)?;
        let (place, (made, names)) = (world.require("world")?, read()?);
        let world = CaromWorld::new(made)?;
        if let Some(scene) = scene.optional() {
            scene.set(CaromScene { id: SCENES.insert(names).or_else(|full| world.destroy().and(Err(full)))? });
        }
        place.set(world);
        Ok(())
    })
}

/// Makes a world from a scene file. Pass `CAROM_ABI_VERSION`, and a UTF-8 path. `scene` may be null; if it is not,
/// destroy it with `carom_scene_destroy`, as well as the world.
#[unsafe(export_name = symbol!("scene_load"))]
pub extern "C" fn carom_scene_load(
    abi_version: u32,
    path: In<c_char>,
    world: Out<CaromWorld>,
    scene: Out<CaromScene>,
) -> CaromResult {
    create(abi_version, world, scene, || load_scene(Path::new(path.text("path")?)))
}

/// As `carom_scene_load`, from `length` bytes of text. Mesh files are relative to `folder`; if that is null, the scene
/// may open no file.
/// In 2D: As `carom_scene_load`, from `length` bytes of text. Other files are relative to `folder`; if that is null,
/// the scene may open none.
#[unsafe(export_name = symbol!("scene_parse"))]
pub unsafe extern "C" fn carom_scene_parse(
    abi_version: u32,
    text: *const c_char,
    length: usize,
    folder: In<c_char>,
    world: Out<CaromWorld>,
    scene: Out<CaromScene>,
) -> CaromResult {
    create(abi_version, world, scene, || {
        let folder = if folder.is_null() { None } else { Some(Path::new(folder.text("folder")?)) };
        // SAFETY: the caller gives the length of its text.
        parse_scene(unsafe { given("text", text.cast(), length) }?, folder)
    })
}

/// Destroys a scene's names. Its world stays.
#[unsafe(export_name = symbol!("scene_destroy"))]
pub extern "C" fn carom_scene_destroy(scene: CaromScene) -> CaromResult {
    call(|| SCENES.remove(scene.id))
}

/// Finds the first body with this name, or fails with `CAROM_ERROR_NOT_FOUND`. A body that the file does not name has
/// its index as its name.
#[unsafe(export_name = symbol!("scene_find_body"))]
pub extern "C" fn carom_scene_find_body(scene: CaromScene, name: In<c_char>, body: Out<CaromBody>) -> CaromResult {
    call(|| body.put("body", find_named(&SCENES.get(scene.id)?.bodies, name, "body")?.to_bits()))
}

/// The same for a joint.
#[unsafe(export_name = symbol!("scene_find_joint"))]
pub extern "C" fn carom_scene_find_joint(scene: CaromScene, name: In<c_char>, joint: Out<CaromJoint>) -> CaromResult {
    call(|| joint.put("joint", find_named(&SCENES.get(scene.id)?.joints, name, "joint")?.to_bits()))
}

fn find_named<T: Copy>(named: &[(String, T)], name: In<c_char>, what: &str) -> Outcome<T> {
    let name = name.text("name")?;
    let missing = || Failure::new(CAROM_ERROR_NOT_FOUND, format_args!("name is {name:?}, which no {what} has"));
    Ok(named.iter().find(|entry| entry.0 == name).ok_or_else(missing)?.1)
}

/// Reads the handles of a scene's bodies, in the order of its file, as an array.
#[unsafe(export_name = symbol!("scene_read_bodies"))]
pub unsafe extern "C" fn carom_scene_read_bodies(
    scene: CaromScene,
    bodies: *mut CaromBody,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        // SAFETY: the caller gives the capacity of its array.
        let room = unsafe { Room::plain("bodies", bodies, capacity) };
        room.fill(SCENES.get(scene.id)?.bodies.iter().map(|entry| entry.1.to_bits()), count)
    })
}

/// Reads the name of the body at this index of the file, as an array of bytes of which the last is a zero.
#[unsafe(export_name = symbol!("scene_read_name"))]
pub unsafe extern "C" fn carom_scene_read_name(
    scene: CaromScene,
    index: usize,
    name: *mut c_char,
    capacity: usize,
    count: Out<usize>,
) -> CaromResult {
    call(|| {
        let scene = SCENES.get(scene.id)?;
        let names = &scene.bodies;
        let beyond = || Error::invalid("index", index, format_args!("below {}, the number of bodies", names.len()));
        // SAFETY: the caller gives the capacity of its array.
        unsafe { Room::plain("name", name, capacity) }.fill_text(&names.get(index).ok_or_else(beyond)?.0, count)
    })
}
