//! Baked levels, for scripts.

use carom::Level;
use godot::classes::FileAccess;
use godot::classes::file_access::ModeFlags;
use godot::prelude::*;

use super::super::{CaromSpace, given, hex, run};
use crate::nodes::{Scenery, level_of};
use crate::report::{Result, refusal, reported};

/// A map's static bodies and prepared shapes, as one file that a server, Unity and Godot all load.
///
/// Bake one with **Project > Tools > Bake Carom Level**, with `bake`, or with the `carom bake` command. Use it with
/// [method CaromSpace.add_level] or a [CaromWorld3D]. To export the files with a game, add `*.level` to the export's
/// filter for files that are not resources.
#[derive(GodotClass)]
#[class(no_init)]
pub struct CaromLevel {
    pub level: Level,
}

#[godot_api]
impl CaromLevel {
    /// Bakes each [StaticBody3D], [GridMap] and CSG shape with collision below `root` that is on a layer of `mask`. It
    /// leaves out each [AnimatableBody3D], and the group `carom_proxies`. The nodes need not be in the tree.
    #[func]
    pub fn bake(root: Option<Gd<Node>>, #[opt(default = u32::MAX)] mask: u32) -> Option<Gd<CaromLevel>> {
        let root = reported("CaromLevel.bake", given("root", root))?;
        Scenery::below(&root, mask).bake().map(|level| Gd::from_object(Self { level }))
    }

    /// Does what the editor's command does: bakes a scene, writes the file and prints its hash. A [CaromWorld3D] in the
    /// scene gives the root and the mask. If `path` is empty it is that node's `level_file`, or else the scene's own
    /// with `.level` at the end. Returns whether it worked.
    #[func]
    pub fn bake_scene(scene: Option<Gd<Node>>, #[opt(default = "")] path: GString) -> bool {
        let Some((root, mask, usual)) = reported("bake_scene", given("scene", scene)).as_ref().map(level_of) else {
            return false;
        };
        let Some(level) = Scenery::below(&root, mask).bake() else { return false };
        let (count, path, baked) = (level.bodies().len(), if path.is_empty() { usual } else { path }, Self { level });
        let outcome = match count {
            0 => Err(refusal(format!("there is no static collision below {}", root.get_name()))),
            _ if path == ".level" => Err(refusal("the scene has no file, so a path is needed")),
            _ => baked.write(&path),
        };
        let say = |()| godot_print!("Carom: baked {count} bodies to {path}, with the hash {}", baked.get_hash());
        reported("bake_scene", outcome).map(say).is_some()
    }

    /// Reads a file. It returns `null`, with an error, if that is missing or corrupt.
    #[func]
    fn load_file(path: GString) -> Option<Gd<CaromLevel>> {
        reported("CaromLevel.load_file", Self::read(&path)).map(|level| Gd::from_object(Self { level }))
    }

    /// The same for the bytes of a file, which may come from a stranger.
    #[func]
    fn from_bytes(bytes: PackedByteArray) -> Option<Gd<CaromLevel>> {
        reported("CaromLevel.from_bytes", Level::from_bytes(bytes.as_slice()))
            .map(|level| Gd::from_object(Self { level }))
    }

    /// Returns the bytes of its file.
    #[func]
    fn to_bytes(&self) -> PackedByteArray {
        self.level.to_bytes().into()
    }

    /// Writes its file, and returns whether that worked. It replaces an existing file only if that is a baked level.
    #[func]
    pub fn save(&self, path: GString) -> bool {
        reported("CaromLevel.save", self.write(&path)).is_some()
    }

    /// Returns the hash that is the same wherever the level is, as `carom bake` prints it.
    #[func]
    pub fn get_hash(&self) -> GString {
        hex(self.level.hash())
    }

    /// Returns the keys of its bodies, in order.
    #[func]
    fn get_keys(&self) -> PackedInt64Array {
        self.level.bodies().iter().map(|body| body.key() as i64).collect()
    }
}

#[godot_api(secondary)]
impl CaromSpace {
    /// Adds the static bodies and the materials of a baked level, and calls `mark_level`.
    #[func]
    fn add_level(&self, level: Option<Gd<CaromLevel>>) -> bool {
        run("add_level", |it| {
            it.add_level(self.rid, &given("level", level.as_ref())?.bind().level, &Default::default())
        })
        .is_some()
    }

    /// Removes the bodies of a level that was added, and calls `mark_level`.
    #[func]
    fn remove_level(&self, level: Option<Gd<CaromLevel>>) -> bool {
        run("remove_level", |it| it.remove_level(self.rid, &given("level", level.as_ref())?.bind().level)).is_some()
    }
}

impl CaromLevel {
    pub fn read(path: &GString) -> Result<Level> {
        let mut file = FileAccess::open(path, ModeFlags::READ).ok_or_else(|| cannot("read", path))?;
        let length = file.get_length();
        let bytes = file.get_buffer(length as i64);
        Level::from_bytes(bytes.as_slice()).map_err(|error| refusal(format!("{path}: {error}")))
    }

    fn write(&self, path: &GString) -> Result<()> {
        let start = FileAccess::open(path, ModeFlags::READ).map(|mut file| file.get_buffer(4));
        if start.is_some_and(|it| !it.is_empty() && carom::Format::of(it.as_slice()) != Some(carom::Format::Level)) {
            return Err(refusal(format!("{path} exists, and is not a baked level")));
        }
        let mut file = FileAccess::open(path, ModeFlags::WRITE).ok_or_else(|| cannot("write", path))?;
        if file.store_buffer(&self.to_bytes()) { Ok(()) } else { Err(refusal(format!("cannot write all of {path}"))) }
    }
}

fn cannot(verb: &str, path: &GString) -> carom::Error {
    refusal(format!("cannot {verb} {path}: {}", godot::global::error_string(FileAccess::get_open_error().ord().into())))
}
