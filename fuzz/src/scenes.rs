//! The scenes of the tests, which use every field of the format.

use std::sync::LazyLock;

/// The text of one that opens no file.
pub fn text(is_planar: bool) -> &'static str {
    static SPATIAL: LazyLock<String> = LazyLock::new(|| {
        let file = r#"{"file": "ramp.obj", "scale": 2, "material_map": {"Slope": "stone"}}"#;
        let inline = r#"{"vertices": [[0, 0, 0], [0, 0, 2], [2, 1, 0]], "triangles": [[0, 1, 2]]}"#;
        include_str!("../../tests/scenes/version-1.json").replace(file, inline)
    });
    if is_planar { include_str!("../../tests/scenes/version-1-2d.json") } else { &SPATIAL }
}
