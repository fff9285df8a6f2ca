//! What `carom view` writes and says. `tests/view` plays the pages in a browser.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use carom::scene::Scene;
use carom::{BodyDef, Shape, Vec3};
use serde_json::{Value, json};

use super::refusal;
use crate::{drop_scene, files, print, save};

/// The JSON at the start of a page's data.
pub fn header_of(page: &Path) -> Value {
    let text = fs::read_to_string(page).unwrap();
    let data = text.split_once(r#"type="application/octet-stream">"#).unwrap().1.split_once('<').unwrap().0;
    let (packed, mut header) = (BASE64_STANDARD.decode(data).unwrap(), Vec::new());
    BufReader::new(flate2::read::ZlibDecoder::new(&packed[..])).read_until(0, &mut header).unwrap();
    serde_json::from_slice(&header[..header.len() - 1]).unwrap()
}

#[test]
fn the_page_stands_alone_and_has_no_name_in_its_markup() {
    let path = save(&drop_scene("</script><b>"));
    assert_eq!(
        print(&path, "view scene.json --ticks 15"),
        "scene.html: 2 bodies in f32 · 15 ticks at 7.5 Hz, 2.00 s\n"
    );
    let text = fs::read_to_string(path.with_extension("html")).unwrap();
    assert!(["</script><b>", "http:", "https:", " src=", "\nimport "].iter().all(|part| !text.contains(part)));
    assert_eq!(header_of(&path.with_extension("html"))["actors"][1]["name"], "</script><b>");
    assert!(refusal(&path, "view scene.json -o scene.json").contains("would replace"));
    assert!(refusal(&path, "view scene.json --ticks 99999999").contains("at most 16777216"));
    assert!(refusal(&path, "view scene.json --scene scene.json").contains("is not one"));
}

#[test]
fn the_energy_of_a_tumbling_box_counts_its_spin() {
    let brick = json!({"mass": 3, "angular_velocity": [2, 0, 1], "shape": {"box": {"half_extents": [1, 2, 3]}}});
    let path = save(&json!({"gravity": [0, 0, 0], "bodies": [brick]}));
    print(&path, "view scene.json --ticks 64");
    // Its moments are m (b² + c²) / 3 = 13, 10 and 5.
    for row in header_of(&path.with_extension("html"))["energy"].as_array().unwrap() {
        assert!((row[1].as_f64().unwrap() - 28.5).abs() < 0.05 && row[2] == 0.0, "{row}");
    }
}

#[test]
fn a_recording_shows_bodies_that_come_and_go_and_not_what_was_undone() {
    let path = save(&drop_scene("ball"));
    let mut scene = Scene::load(&path).unwrap();
    let (ball, world) = (scene.find("ball").unwrap(), &mut scene.world);
    let mut extra = BodyDef::projectile(Shape::sphere(0.1).unwrap(), Vec3::splat(9.0), Vec3::ZERO);
    world.start_recording();
    (0..2).for_each(|_| world.step().unwrap());
    let snapshot = world.snapshot();
    for key in [7, 8] {
        world.restore(&snapshot);
        extra.key = Some(key);
        world.add_body(&extra).unwrap();
        (0..3).for_each(|_| world.step().unwrap());
    }
    world.remove_body(ball).unwrap();
    world.step().unwrap();
    files::write("game.rec", world.recording().unwrap());

    assert!(print(&path, "view game.rec --scene scene.json").contains("rollbacks undid (3)"));
    let header = header_of(&path.with_file_name("game.html"));
    let actors = header["actors"].as_array().unwrap();
    assert!(actors.iter().map(|actor| &actor["name"]).eq(&[json!("floor"), json!("ball"), json!("body 8")]));
    assert!(header["duration"] == 6 && actors[1]["life"] == json!([0.0, 5.0]) && actors[2]["life"][0] == 2.0);
    assert!(print(&path, "view game.rec --ticks 3").contains("3 ticks"));
}

#[test]
fn thinning_is_told_by_the_command_and_the_page() {
    let path = save(&json!({"bodies": []}));
    let note = "Energy is plotted every 2 ticks.";
    assert!(print(&path, "view scene.json --ticks 9001").contains(note));
    let header = header_of(&path.with_extension("html"));
    assert!(header["notes"] == json!([note]) && header["energy"].as_array().unwrap().last().unwrap()[0] == 9001.0);
}
