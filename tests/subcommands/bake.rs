//! `carom bake`, and scenes that name a level.

use std::fs;

use carom::{Handedness, Level, QueryFilter, Ray, Vec3, World, WorldDef};
use serde_json::json;

use super::refusal;
use crate::{command, drop_scene, files, finish, print, print_json, save};

/// A floor in centimetres, from x = 0 to 400, that faces up.
const FLOOR: &str = "v 0 0 -100\nv 0 0 100\nv 400 0 100\nv 400 0 -100\nusemtl tile\nf 1 2 3 4\n";

#[test]
fn a_scene_that_names_its_baked_level_runs_as_the_scene_did() {
    for scalar in ["f32", if cfg!(feature = "fixed") { "fixed" } else { "f32" }] {
        let mut scene = drop_scene("ball");
        let path = save(&scene);
        let run = format!("--scalar {scalar} run scene.json --ticks 12");
        let (account, summary) = (print(&path, &run), print_json(&path, &format!("{run} --summary")));
        let [out, warnings] = finish(&mut command(&path, &format!("--scalar {scalar} bake scene.json")), 0);
        assert!(out.starts_with("scene.level: 1 static body, 0 triangles, 1 material; right-handed"), "{out}");
        assert!(warnings.contains("the others (1) are left out"), "{warnings}");
        assert_eq!(print(&path, &format!("--scalar {scalar} bake scene.level")), out);

        scene["bodies"].as_array_mut().unwrap().remove(0);
        scene["bodies"][0]["id"] = json!(1);
        scene["level"] = json!({"file": "scene.level", "hash": out.split_whitespace().last()});
        save(&scene);
        assert_eq!(print_json(&path, &format!("{run} --summary"))["hash"], summary["hash"]);
        assert!(account.contains("hits floor (oak)") && print(&path, &run) == account);
    }
}

#[test]
fn a_mesh_is_baked_with_its_scale_key_side_and_handedness() {
    let path = files::write("Floor.OBJ", FLOOR);
    let arguments = "bake Floor.OBJ --scale 0.01 --key 7 --one-sided --handedness left -o floor.bytes";
    for _ in 0..2 {
        assert!(finish(&mut command(&path, arguments), 0)[1].contains(r#"["tile"]"#));
    }
    let level = Level::load(path.with_file_name("floor.bytes")).unwrap();
    assert_eq!((level.handedness(), &*level.bodies()[0].name), (Handedness::Left, "Floor"));
    let mut world = World::new(&WorldDef::default()).unwrap();
    level.add_to(&mut world).unwrap();
    let key_at = |x, y: f32| {
        let ray = Ray::new(Vec3::new(x, y, 0.2), Vec3::new(0.0, -y, 0.0), 5.0);
        world.cast_ray(&ray, &QueryFilter::default()).unwrap().map(|hit| hit.key)
    };
    assert_eq!(
        [key_at(-3.9, 1.0), key_at(-4.1, 1.0), key_at(1.0, 1.0), key_at(-1.0, -1.0)],
        [Some(7), None, None, None]
    );
    assert!(print(&path, "bake floor.bytes --handedness right -o back.level").contains("right-handed"));
}

#[test]
fn a_bake_that_fails_harms_no_file() {
    let path = save(&drop_scene("ball"));
    files::write("empty.json", r#"{"bodies": []}"#);
    let earlier = files::write("earlier.level", "earlier");
    assert!(refusal(&path, "bake scene.json -o scene.json").contains("would replace"));
    assert!(refusal(&path, "bake scene.json --scale 2").contains("only for an OBJ or glTF file"));
    assert!(refusal(&path, "bake empty.json -o earlier.level").contains("empty.json: has no static bodies"));
    assert!(refusal(&path, "bake absent.obj").contains("absent.obj: cannot be read"));
    assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
    assert!(!path.with_file_name("absent.level").exists());
}

#[test]
fn a_scene_refuses_a_level_that_does_not_fit_it() {
    let path = save(&drop_scene("ball"));
    finish(&mut command(&path, "bake scene.json -o good.level"), 0);
    files::write("short.level", &fs::read(path.with_file_name("good.level")).unwrap()[..40]);
    let ball = json!([{"shape": {"sphere": {"radius": 1}}}]);
    let cases = [
        (json!({"level": "short.level", "bodies": []}), "short.level: the data is truncated"),
        (json!({"level": {"file": "good.level", "hash": "12ab"}, "bodies": []}), "wrong level"),
        (json!({"level": "good.level", "bodies": ball}), "bodies[0].id is 0, as is that of a body of the baked level"),
        (json!({"level": "good.level", "materials": {"oak": {}}, "bodies": []}), "materials.oak has other values"),
    ];
    for (scene, cause) in cases {
        let message = refusal(&save(&scene), "run scene.json");
        assert!(message.contains(cause), "{message}");
    }
    #[cfg(feature = "fixed")]
    assert!(refusal(&path, "--scalar fixed run scene.json").contains("it is for f32, not fixed"));
    let sealed = carom::scene::Scene::parse(r#"{"level": "good.level", "bodies": []}"#, None);
    assert!(sealed.err().unwrap().cause().contains("no folder"));
}
