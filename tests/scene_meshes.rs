//! Meshes from OBJ and glTF files.
#![cfg(feature = "scene")]

mod files;

use std::f64::consts::TAU;

use base64::prelude::{BASE64_STANDARD, Engine};
use carom::scene::Scene;
use carom::{Geometry, Vec3};
use serde_json::{Value, json};

/// A scene with the file as its level, and a ball that falls on each of these places in the first tick.
fn load(name: &str, content: impl AsRef<[u8]>, mut mesh: Value, places: &[[f32; 2]]) -> carom::Result<Scene> {
    mesh["file"] = name.into();
    let mut bodies = vec![json!({"type": "static", "shape": {"mesh": mesh}})];
    let ball = json!({"sphere": {"radius": 0.01}});
    let drop = |&[x, z]: &[f32; 2]| json!({"shape": ball, "projectile": true, "position": [x, 0.1, z], "velocity": [0, -10, 0]});
    bodies.extend(places.iter().map(drop));
    files::write(name, content);
    let scene = json!({"materials": {"wet stone": {}, "ice": {}}, "bodies": bodies});
    Scene::load(files::write("scene.json", scene.to_string()))
}

fn triangles(name: &str, content: impl AsRef<[u8]>) -> Vec<[Vec3; 3]> {
    let scene = load(name, content, json!({}), &[]).unwrap();
    let Geometry::Mesh(mesh) = scene.world.body(scene.bodies[0].id).unwrap().shape().geometry() else {
        panic!("not a mesh")
    };
    mesh.triangles().map(|triangle| triangle.map(|index| mesh.vertices()[index as usize])).collect()
}

/// Checks that every triangle faces the way of `area`, and that together they have its size.
#[track_caller]
fn assert_covers(triangles: &[[Vec3; 3]], area: Vec3) {
    let parts: Vec<Vec3> = triangles.iter().map(|&[a, b, c]| (b - a).cross(c - a) / 2.0).collect();
    let total: Vec3 = parts.iter().sum();
    assert!(parts.iter().all(|part| part.dot(area) > 0.0), "a triangle is turned over");
    assert!((total - area).length() < 1e-4 * area.length(), "{total} is not {area}");
}

fn materials_hit(mut scene: Scene) -> Vec<String> {
    scene.world.step().unwrap();
    let mut events = scene.world.events().to_vec();
    events.sort_by_key(|event| event.key);
    events.iter().map(|event| scene.world.material(event.other_material).map_or("", |named| named.0).into()).collect()
}

#[track_caller]
fn assert_refused(name: &str, content: impl AsRef<[u8]>, expected: &str) {
    let message = load(name, content, json!({}), &[]).err().expect(expected).to_string();
    assert!(message.contains("scene.json: bodies[0].shape.mesh.file -> "), "{message}");
    assert!(message.contains(&format!("{name}: {expected}")), "{message}");
}

/// One face in the XY plane.
fn face(corners: &[[f64; 2]]) -> String {
    let vertices: String = corners.iter().map(|[x, y]| format!("v {x} {y} 0\n")).collect();
    (1..=corners.len()).fold(vertices + "f", |text, index| text + &format!(" {index}"))
}

fn shoelace_area(corners: &[[f64; 2]]) -> Vec3 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    Vec3::Z * edges.map(|(a, b)| (a[0] * b[1] - a[1] * b[0]) / 2.0).sum::<f64>() as f32
}

#[test]
fn concave_face_keeps_its_area_from_any_first_corner() {
    let polygons: [&[[u8; 2]]; 5] = [
        &[[0, 0], [4, 2], [0, 4], [1, 2]],
        &[[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [1, 2], [0, 2], [0, 1]],
        &[[0, 0], [5, 0], [5, 3], [4, 3], [4, 1], [3, 1], [3, 3], [2, 3], [2, 1], [1, 1], [1, 3], [0, 3]],
        // A square with a hole, which a bridge leads to.
        &[[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]],
        // Repeated corners.
        &[[0, 0], [0, 0], [4, 0], [4, 4], [2, 1], [2, 1], [0, 4]],
    ];
    for polygon in polygons {
        let mut corners: Vec<[f64; 2]> = polygon.iter().map(|corner| corner.map(f64::from)).collect();
        for turn in 0..2 * corners.len() {
            corners.rotate_left(1);
            if turn == corners.len() {
                corners.reverse();
            }
            assert_covers(&triangles("face.obj", face(&corners)), shoelace_area(&corners));
        }
    }
}

#[test]
fn spiral_with_the_most_corners_keeps_its_area() {
    let point = |step: u32, width: f64| {
        let turns = f64::from(step) / 64.0;
        let (sin, cos) = libm::sincos(TAU * turns);
        [cos, sin].map(|part| part * (1.0 + turns + width))
    };
    let outer = (0..2048).map(|step| point(step, 0.5));
    let mut corners: Vec<_> = outer.chain((0..2048).rev().map(|step| point(step, 0.0))).collect();
    assert_covers(&triangles("spiral.obj", face(&corners)), shoelace_area(&corners));
    corners.push([0.0; 2]);
    assert_refused("spiral.obj", face(&corners), "line 4098 has a face with more than the limit of 4096 corners");
}

#[test]
fn every_spelling_of_an_obj_gives_the_same_square() {
    let vertices = "v 0 0 0\nv +2. 0 0 1\n\tv  2e0\t2 0 0.5 0.5 0.5\nv 0 2 -0 # the last\nvt 0 0\nvn 0 0 1\n";
    for face in ["f 1 2 3 4", "f -4 -3 -2 -1", "f 1/1 2/1 3/1 4/1", "f 1//1 2//1 3/1/1 4/1/1", "f 1 2 \\\n3 4\nl 1 2"] {
        let text = format!("mtllib absent.mtl\no thing\ng a b\ns off\n{vertices}\n{face}");
        for text in [text.replace('\n', "\r\n"), text.replace('\n', "\r"), text.clone()] {
            assert_covers(&triangles("Square.OBJ", text), Vec3::Z * 4.0);
        }
    }
    assert_covers(&triangles("marked.obj", format!("\u{feff}{vertices}f 1 2 3")), Vec3::Z * 2.0);
    assert_covers(&triangles("latin.obj", [b"# caf\xe9\n", vertices.as_bytes(), b"f 1 2 3"].concat()), Vec3::Z * 2.0);
}

#[test]
fn obj_materials_are_found_by_name_or_through_the_map() {
    let tile = |(x, name)| format!("usemtl {name}\nv {x} 0 0\nv {x} 0 100\nv {} 0 0\nf -3 -2 -1\n", x + 100);
    let text: String = [(0, "wet stone"), (200, "Material #25"), (400, "felt")].into_iter().map(tile).collect();
    let places = [[0.2, 0.2], [2.2, 0.2], [4.2, 0.2]];
    let mesh = |name: &str| json!({"scale": 0.01, "material_map": {name: "ice"}});
    assert_eq!(materials_hit(load("a.obj", &text, mesh("Material #25"), &places).unwrap()), ["wet stone", "ice", ""]);
    let error = load("a.obj", &text, mesh("silk"), &[]).err().unwrap();
    assert!(error.to_string().contains("material_map.silk is not a material of the file"), "{error}");
}

#[test]
fn bad_obj_is_refused_with_its_line() {
    for (line, expected) in [
        ("f 1 2 4", "line 4 has the corner \"4\"; it must name one of the 3 vertices"),
        ("f 0 1 2", "line 4 has the corner \"0\""),
        ("f -4 1 2", "line 4 has the corner \"-4\""),
        ("f 1 2", "line 4 has 2 corners"),
        ("v 1 2", "line 4 has 2 coordinates"),
        ("v 1,5 0 0", "line 4 has the coordinate \"1,5\""),
        ("v nan 0 0", "line 4 has the coordinate \"nan\""),
        ("surf 0 1 0 1 1 2 3", "line 4 has a free-form surface"),
        ("v,1,2,3", "line 4 starts with \"v,1,2,3\", which is no OBJ statement"),
        ("\x1b[2J", "line 4 starts with \"\\u{1b}[2J\""),
        ("", "has no faces"),
    ] {
        assert_refused("bad.obj", format!("v 0 0 0\r\nv 1 0 0\r\nv 0 1 0\r\n{line}"), expected);
    }
    assert_refused("wide.obj", b"\xff\xfev\0 \0", "is in UTF-16");
    assert_refused("level.fbx", "", "is not a known kind of mesh");
}

/// The corners of a unit square that faces up, each followed by padding; then 16-bit indices.
fn buffer() -> Vec<u8> {
    let corners = [[0.0, 0.0, 0.0, 9.0], [0.0, 0.0, 1.0, 9.0], [1.0, 0.0, 0.0, 9.0], [1.0_f32, 0.0, 1.0, 9.0]];
    let indices = [0_u16, 1, 2, 2, 1, 3, 0, 1, 3, 2].into_iter().flat_map(u16::to_le_bytes);
    corners.into_iter().flatten().flat_map(f32::to_le_bytes).chain(indices).collect()
}

/// The square, after setting the value at each of these JSON pointers.
fn gltf(changes: Value) -> String {
    let uri = format!("data:application/octet-stream;base64,{}", BASE64_STANDARD.encode(buffer()));
    let mut document = json!({
        "asset": {"version": "2.0"}, "extensionsRequired": ["KHR_texture_transform"],
        "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}], "materials": [{"name": "ice"}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1, "material": 0}]}],
        "accessors": [
            {"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
            {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"},
            {"bufferView": 1, "byteOffset": 12, "componentType": 5123, "count": 4, "type": "SCALAR"},
        ],
        "bufferViews": [{"buffer": 0, "byteLength": 60, "byteStride": 16}, {"buffer": 0, "byteOffset": 64, "byteLength": 20}],
        "buffers": [{"uri": uri, "byteLength": 84}],
    });
    for (pointer, value) in changes.as_object().unwrap() {
        let (parent, field) = pointer.rsplit_once('/').unwrap();
        match document.pointer_mut(pointer) {
            Some(place) => *place = value.clone(),
            None => document.pointer_mut(parent).unwrap()[field] = value.clone(),
        }
    }
    document.to_string()
}

fn glb() -> Vec<u8> {
    let text = gltf(json!({"/buffers": [{"byteLength": 84}]}));
    let text = format!("{text:0$}", text.len().next_multiple_of(4));
    let word = |value: usize| (value as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + 84), word(text.len()), *b"JSON"];
    [header.as_flattened(), text.as_bytes(), &word(84), b"BIN\0", &buffer()].concat()
}

#[test]
fn every_form_of_a_gltf_gives_the_same_square() {
    files::write("my data.bin", buffer());
    let lines = json!({"attributes": {"POSITION": 0}, "mode": 1});
    for changes in [
        json!({}),
        json!({"/buffers/0/uri": "my%20data.bin"}),
        json!({"/meshes/0/primitives": [{"attributes": {"POSITION": 0}, "mode": 5}, lines]}),
        json!({"/meshes/0/primitives/0/mode": 6, "/meshes/0/primitives/0/indices": 2}),
        json!({"/scenes": [], "/nodes": [{"mesh": 0}, {"children": [0]}]}),
        json!({"/scene": 1, "/scenes": [{"nodes": [0]}, {"nodes": [1]}], "/nodes": [{"mesh": 0, "scale": [5, 5, 5]}, {"mesh": 0}]}),
    ] {
        assert_covers(&triangles("square.gltf", gltf(changes)), Vec3::Y);
    }
    assert_covers(&triangles("Square.GLB", glb()), Vec3::Y);
    assert_eq!(materials_hit(load("square.glb", glb(), json!({}), &[[0.2, 0.2]]).unwrap()), ["ice"]);
}

#[test]
fn nodes_scale_then_turn_then_move_and_a_mirror_keeps_the_front() {
    let half = 0.5_f64.sqrt();
    let child = json!({"mesh": 0, "scale": [-2, 1, 3], "rotation": [0, 0, half, half], "translation": [1, 0, 0]});
    let parent = json!({"children": [1], "matrix": [2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 10, 20, 30, 1]});
    let placed = triangles("nodes.gltf", gltf(json!({"/nodes": [parent, child]})));
    assert_covers(&placed, Vec3::X * -24.0);
    for corner in [Vec3::new(12.0, 20.0, 30.0), Vec3::new(12.0, 16.0, 36.0)] {
        assert!(placed.as_flattened().iter().any(|point| point.distance(corner) < 1e-5), "{placed:?}");
    }
}

#[test]
fn sparse_and_quantised_positions_are_decoded() {
    let bytes = [0, 0, 0, 0, 0, 255, 0, 0, 0, 0, 0, 0, 2, 51, 0, 0];
    let sparse = json!({
        "count": 1, "indices": {"bufferView": 0, "byteOffset": 12, "componentType": 5121},
        "values": {"bufferView": 0, "byteOffset": 13},
    });
    let document = gltf(json!({
        "/buffers/0/uri": format!("data:;base64,{}", BASE64_STANDARD.encode(bytes)),
        "/bufferViews": [{"buffer": 0, "byteLength": 16}],
        "/accessors": [{"bufferView": 0, "componentType": 5121, "normalized": true, "count": 3, "type": "VEC3", "sparse": sparse}],
        "/meshes/0/primitives": [{"attributes": {"POSITION": 0}}],
    }));
    assert_covers(&triangles("small.gltf", document), Vec3::Y * 0.1);
}

#[test]
fn morph_targets_take_the_weights_of_the_node_or_else_of_the_mesh() {
    // The target is the square itself, so a weight of w scales it by 1 + w.
    let mut changes = json!({"/meshes/0/primitives/0/targets": [{"NORMAL": 0}, {"POSITION": 0}]});
    assert_covers(&triangles("morph.gltf", gltf(changes.clone())), Vec3::Y);
    changes["/meshes/0/weights"] = json!([5, 1]);
    assert_covers(&triangles("morph.gltf", gltf(changes.clone())), Vec3::Y * 4.0);
    changes["/nodes/0/weights"] = json!([0, 2]);
    assert_covers(&triangles("morph.gltf", gltf(changes)), Vec3::Y * 9.0);
}

#[test]
fn primitives_that_share_their_vertices_count_them_once() {
    // Twenty times these would pass the limit of a mesh.
    let sparse = json!({
        "count": 3, "indices": {"bufferView": 1, "componentType": 5123}, "values": {"bufferView": 0},
    });
    let document = gltf(json!({
        "/accessors/0": {"componentType": 5126, "count": 1_000_000, "type": "VEC3", "sparse": sparse},
        "/accessors/1/count": 3,
        "/meshes/0/primitives": vec![json!({"attributes": {"POSITION": 0}, "indices": 1}); 20],
    }));
    assert_covers(&triangles("shared.gltf", document)[..1], Vec3::Y * 0.5);
}

#[test]
fn bad_gltf_is_refused_with_its_place() {
    for (changes, expected) in [
        (json!({"/asset/version": "1.0"}), "asset.version is 1.0"),
        (json!({"/extensionsRequired": ["KHR_draco_mesh_compression"]}), "is compressed with KHR_draco"),
        (json!({"/extensionsRequired": ["EXT_meshopt_compression"]}), "is compressed with EXT_meshopt"),
        (json!({"/nodes/0/skin": 0}), "nodes[0].skin is not supported"),
        (
            json!({"/accessors/0": {"componentType": 5126, "count": 9_000_000, "type": "VEC3"}}),
            "accessors[0] holds 9000000",
        ),
        (json!({"/nodes/0/children": [0]}), "nodes[0] is reached twice"),
        (json!({"/nodes/0/extensions": {"EXT_mesh_gpu_instancing": {}}}), "nodes[0].extensions.EXT_mesh_gpu"),
        (json!({"/nodes/0/mesh": 1}), "nodes[0].mesh is 1; it must be below 1"),
        (json!({"/meshes/0/primitives/0/attributes/POSITION": 9}), "meshes[0].primitives[0].attributes.POSITION is 9"),
        (json!({"/accessors/0/type": "VEC2"}), "accessors[0].type is \"VEC2\""),
        (json!({"/accessors/0/count": 3}), "accessors[1] holds the index 3; it must be below 3"),
        (json!({"/accessors/0/count": 5}), "bufferViews[0] has 60 bytes, too few"),
        (json!({"/accessors/0/count": 4_000_000_000_u32}), "accessors[0].count is 4000000000; it must be at most"),
        (json!({"/bufferViews/1/byteLength": 21}), "bufferViews[1] reaches past the 84 bytes"),
        (json!({"/buffers/0/uri": "absent.bin"}), "buffers[0].uri -> "),
        (json!({"/buffers/0/uri": "data:;base64,?"}), "buffers[0].uri is a data URI that is not valid"),
    ] {
        assert_refused("bad.gltf", gltf(changes), expected);
    }
}

#[test]
fn only_an_ordinary_file_may_be_named() {
    let error = load("folder.gltf", gltf(json!({"/buffers/0/uri": "."})), json!({}), &[]).err().unwrap();
    assert!(error.to_string().ends_with("is not an ordinary file"), "{error}");
}

#[test]
fn damaged_glb_never_panics() {
    let whole = glb();
    for place in 0..whole.len() {
        assert!(load("cut.glb", &whole[..place], json!({}), &[]).is_err());
        let mut damaged = whole.clone();
        damaged[place] = if place % 2 == 0 { b'7' } else { 0xff };
        let _ = load("damaged.glb", damaged, json!({}), &[]);
    }
}
