//! The editor's command for baking a level.

use godot::classes::{EditorInterface, EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use crate::report::{Result, refusal, reported};
use crate::spatial::extras::{CaromLevel, descendants};

const MENU_ITEM: &str = "Bake Carom Level";

/// Godot adds it to the editor by itself.
#[derive(GodotClass)]
#[class(base = EditorPlugin, tool, init, internal)]
struct CaromEditorPlugin {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for CaromEditorPlugin {
    fn enter_tree(&mut self) {
        let bake = Callable::from_fn(MENU_ITEM, |_| _ = reported(MENU_ITEM, bake_open_scene()));
        self.base_mut().add_tool_menu_item(MENU_ITEM, &bake);
    }

    fn exit_tree(&mut self) {
        self.base_mut().remove_tool_menu_item(MENU_ITEM);
    }
}

fn bake_open_scene() -> Result<()> {
    let scene = EditorInterface::singleton().get_edited_scene_root();
    let scene =
        scene.filter(|it| !it.get_scene_file_path().is_empty()).ok_or_else(|| refusal("open a saved scene first"))?;
    CaromLevel::bake_scene(Some(scene), GString::new());
    Ok(())
}

/// The root and mask of a scene's level, and the file that is named for it. A `CaromWorld3D` in the scene decides them.
pub fn level_of(scene: &Gd<Node>) -> (Gd<Node>, u32, GString) {
    let beside = GString::from(&format!("{}.level", scene.get_scene_file_path().get_basename()));
    // In the editor it is only a placeholder, which has the properties and nothing else.
    let Some(world) = descendants(scene).into_iter().find(|node| node.is_class("CaromWorld3D")) else {
        return (scene.clone(), u32::MAX, beside);
    };
    let root = world.get("level_root").try_to().ok().or_else(|| world.get_parent()).unwrap_or_else(|| world.clone());
    let file = world.get("level_file").try_to::<GString>().ok().filter(|file| !file.is_empty());
    (root, world.get("level_mask").try_to().unwrap_or(u32::MAX), file.unwrap_or(beside))
}
