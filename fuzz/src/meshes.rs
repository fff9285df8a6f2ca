//! Mesh files.

use std::path::PathBuf;

use carom::Level;
use carom::scene::BakeOptions;

/// Bakes the bytes as a glTF file or else as an OBJ file, in both number types.
pub fn import(bytes: &[u8]) {
    let is_gltf = bytes.starts_with(b"glTF") || bytes.trim_ascii_start().starts_with(b"{");
    if is_gltf && may_name_a_file(bytes) {
        return;
    }
    let path = scratch(if is_gltf { "gltf" } else { "obj" });
    std::fs::write(&path, bytes).unwrap();
    let float = Level::bake(&path, &BakeOptions::default());
    let fixed = carom::fixed::Level::bake(&path, &Default::default());
    std::fs::remove_file(path).unwrap();
    // What was baked must load again.
    if let Ok(level) = float {
        crate::float::level(&level.to_bytes()).unwrap();
    }
    if let Ok(level) = fixed {
        crate::fixed::level(&level.to_bytes()).unwrap();
    }
}

/// A fuzzer must not make the importer read this machine's other files. An escape could hide the field's name.
fn may_name_a_file(bytes: &[u8]) -> bool {
    let rests = || (0..bytes.len()).map(|start| &bytes[start..]);
    rests()
        .any(|rest| rest.starts_with(b"\\u") || (rest.starts_with(b"\"uri\"") && !rest[5..].starts_with(b":\"data:")))
}

fn scratch(extension: &str) -> PathBuf {
    std::env::temp_dir().join(format!("carom-fuzz-{}.{extension}", std::process::id()))
}

/// A small file of each kind.
pub fn seeds() -> Vec<Vec<u8>> {
    let cube = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\nusemtl a\nf 4 3 2 1\nf 5 6 7 8\n\
                f 1 2 6 5\nf 2 3 7 6\nusemtl b\nf 3/1 4/1 8/1 7/1\nf -5//1 -8//1 \\\n-4//1 -1//1\n";
    let concave = "v 0 0 0\nv 0 0 2\nv 1 0 1\nv 2 0 2\nv 2 0 0\nv 1 0 0\nv 1 0.00005 -1\nf 1 2 3 4 5\nf 1 6 7\n";
    let document = |buffer: &str| {
        r#"{"asset":{"version":"2.0"},"scene":0,"scenes":[{"nodes":[0]}],"materials":[{"name":"ice"}],
"nodes":[{"mesh":0,"children":[1],"matrix":[2,0,0,0,0,2,0,0,0,0,2,0,1,2,3,1]},
{"mesh":0,"scale":[-1,1,3],"rotation":[0,0.6,0,0.8],"translation":[1,1,0],"weights":[0.5]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1,"material":0,"targets":[{"POSITION":2}]},
{"attributes":{"POSITION":2},"mode":5},{"attributes":{"POSITION":0},"mode":6}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":1,"componentType":5121,"count":6,"type":"SCALAR"},
{"bufferView":1,"componentType":5120,"normalized":true,"count":4,"type":"VEC3",
"sparse":{"count":1,"indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":1,"byteOffset":3}}}],
"bufferViews":[{"buffer":0,"byteLength":48,"byteStride":12},{"buffer":0,"byteOffset":48,"byteLength":12}],
"buffers":[{BUFFER"byteLength":60}]}"#
            .replace("BUFFER", buffer)
    };
    let corners = [0.0_f32, 0.0, 0.0, 0.0, 0.0, 1.0, 1.0, 0.0, 0.0, 1.0, 0.0, 1.0].map(f32::to_le_bytes);
    let binary = [corners.as_flattened(), &[0, 1, 2, 2, 1, 3, 90, 0, 0, 0, 90, 90]].concat();
    let (text, word) = (document(""), |value: usize| (value as u32).to_le_bytes());
    let header = [*b"glTF", word(2), word(28 + text.len() + binary.len()), word(text.len()), *b"JSON"];
    let glb = [header.as_flattened(), text.as_bytes(), &word(binary.len()), b"BIN\0", &binary].concat();
    let data = "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAAAACAPwAAAAAAAIA/AAECAgEDWgAAAFpa";
    let gltf = document(&format!(r#""uri":"data:;base64,{data}","#));
    vec![cube.into(), concave.into(), include_bytes!("../../tests/scenes/ramp.obj").into(), gltf.into(), glb]
}
