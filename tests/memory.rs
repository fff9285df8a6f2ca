//! Loading holds little more than what it makes.
#![cfg(feature = "scene")]

#[allow(dead_code, reason = "only bytes are counted here")]
#[path = "support/counting.rs"]
mod counting;

use carom::scene::Scene;
use carom::{MeshDef, Shape, Vec3};

#[track_caller]
fn assert_peaks_under_half_as_much_again<T>(make: impl FnOnce() -> carom::Result<T>) {
    let mut made = None;
    let (peak, kept) = counting::peak_and_kept_bytes(|| made = Some(make().unwrap()));
    assert!(2 * peak < 3 * kept.cast_unsigned(), "it held {peak} bytes, and kept {kept}");
}

#[test]
fn a_scene_holds_no_second_copy_of_its_bodies() {
    let body = |x| format!(r#"{{"position": [{x}, 0, 0], "shape": {{"sphere": {{"radius": 0.25}}}}}}"#);
    let text = format!(r#"{{"bodies": [{}]}}"#, (0..2000).map(body).collect::<Vec<_>>().join(","));
    assert_peaks_under_half_as_much_again(|| Scene::parse(&text, None));
}

#[test]
fn a_mesh_holds_no_second_copy_of_its_tree() {
    const SIDE: u32 = 100;
    let vertex = |index| Vec3::new((index % SIDE) as f32, 0.0, (index / SIDE) as f32);
    let vertices: Vec<_> = (0..SIDE * SIDE).map(vertex).collect();
    let cells = (0..SIDE * (SIDE - 1)).filter(|index| index % SIDE < SIDE - 1);
    let triangles: Vec<_> = cells.flat_map(|a| [[a, a + SIDE, a + 1], [a + 1, a + SIDE, a + SIDE + 1]]).collect();
    assert_peaks_under_half_as_much_again(|| Shape::mesh(&MeshDef::new(&vertices, &triangles)));
}
