//! Snapshots and recordings: the options of `carom run`, `carom replay` and `carom diff`.

use std::fs;

use carom::scene::Scene;
use carom::{BodyDef, Shape, Vec3};
use serde_json::json;

use super::refusal;
use crate::{command, drop_scene, files, finish, print, print_json, save};

const SCALARS: &[&str] = if cfg!(feature = "fixed") { &["f32", "fixed"] } else { &["f32"] };

#[test]
fn measuring_a_snapshot_adds_to_the_summary_and_changes_nothing_in_it() {
    let path = save(&drop_scene("ball"));
    let plain = print_json(&path, "run scene.json --ticks 5 --summary");
    let summary = print_json(&path, "run scene.json --ticks 5 --summary --snapshot");
    assert!(["ticks", "hash", "impacts"].iter().all(|field| summary[field] == plain[field]));
    assert!(summary["snapshot_bytes"].as_u64() > Some(0) && summary["restore_exact"] == true);
    assert!(summary["save_us"].is_number() && summary["restore_us"].is_number() && plain["save_us"].is_null());
    assert!(refusal(&path, "run scene.json --snapshot").contains("--summary"));
}

#[test]
fn a_run_that_resumes_from_a_snapshot_goes_on_as_the_whole_run_does() {
    let path = save(&drop_scene("ball"));
    for scalar in SCALARS {
        let whole = print(&path, &format!("--scalar {scalar} run scene.json --ticks 12 --csv"));
        print(&path, &format!("--scalar {scalar} run scene.json --ticks 5 --save half.snap"));
        let rest = print(&path, "run scene.json --ticks 7 --resume half.snap --csv");
        assert!(rest.lines().skip(1).eq(whole.lines().skip(6)), "{rest}");
    }
    assert_eq!(print_json(&path, "run scene.json --ticks 7 --resume half.snap --summary")["ticks"], 7);
    assert!(refusal(&path, "run --resume half.snap").contains("level"));
}

#[test]
fn a_snapshot_may_have_other_bodies_than_the_scene() {
    let path = save(&drop_scene("ball"));
    let mut scene = Scene::load(&path).unwrap();
    scene.world.remove_body(scene.find("ball").unwrap()).unwrap();
    let mut other = BodyDef::projectile(Shape::sphere(0.1).unwrap(), Vec3::Y, Vec3::ZERO);
    other.key = Some(9);
    scene.world.add_body(&other).unwrap();
    files::write("game.snap", scene.world.save_portable());
    let rows = print(&path, "run scene.json --resume game.snap --ticks 0 --csv");
    assert!(rows.lines().count() == 2 && rows.contains("\n0,body 9,0.0,1.0,0.0,"), "{rows}");
}

#[test]
fn a_recording_replays_without_its_scene_to_the_hash_of_the_run() {
    for scalar in SCALARS {
        let path = save(&drop_scene("ball"));
        let summary = print_json(
            &path,
            &format!("--scalar {scalar} run scene.json --ticks 12 --summary --snapshot --record a.rec"),
        );
        fs::remove_file(&path).unwrap();
        let hash = summary["hash"].as_str().unwrap();
        let expected = format!("a.rec: 12 steps in {scalar}, up to tick 12; every hash matches\nState hash: {hash}\n");
        assert_eq!(print(&path, "replay a.rec"), expected);
    }
}

#[test]
fn a_replay_names_the_tick_whose_hash_differs() {
    let path = save(&drop_scene("ball"));
    print(&path, "run scene.json --ticks 12 --record a.rec");
    let hash = print_json(&path, "run scene.json --ticks 9 --summary")["hash"].as_str().unwrap().to_owned();
    let mut bytes = fs::read(path.with_file_name("a.rec")).unwrap();
    let place = bytes.windows(8).position(|word| word == u64::from_str_radix(&hash, 16).unwrap().to_le_bytes());
    bytes[place.unwrap()] ^= 1;
    files::write("corrupt.rec", &bytes);
    assert!(refusal(&path, "replay corrupt.rec").contains("corrupt.rec: the data is corrupt"));

    let end = bytes.len() - 8;
    let checksum = xxhash_rust::xxh3::xxh3_64(&bytes[..end]);
    files::write("other.rec", [&bytes[..end], &checksum.to_le_bytes()].concat());
    let [_, errors] = finish(&mut command(&path, "replay other.rec"), 1);
    assert!(errors.contains(&format!("differs at tick 9: its hash is {hash}")), "{errors}");
    assert!(finish(&mut command(&path, "diff a.rec other.rec"), 1)[0].contains("tick 9, in recorded hash"));
    assert!(print(&path, "view other.rec").contains("not what was recorded"));
}

#[test]
fn diff_names_the_first_tick_body_and_field() {
    let mut scene = drop_scene("ball");
    let path = save(&scene);
    print(&path, "run scene.json --ticks 12 --record a.rec --save a.snap");
    print(&path, "run scene.json --ticks 20 --record long.rec");
    for pair in ["a.rec long.rec", "a.snap a.snap", "long.rec a.snap"] {
        assert_eq!(print(&path, &format!("diff {pair}")), "They agree at every tick that both have.\n");
    }
    scene["bodies"][1]["restitution"] = json!(0.25);
    print(&save(&scene), "run scene.json --ticks 12 --record b.rec --save b.snap");
    for (kind, tick) in [("rec", 1), ("snap", 12)] {
        let [out, _] = finish(&mut command(&path, &format!("diff a.{kind} b.{kind} --scene scene.json")), 1);
        let place = format!("tick {tick}, body 1 (ball), in surface.restitution");
        assert_eq!(out, format!("They first differ at {place}:\n  a.{kind}: 0.5\n  b.{kind}: 0.25\n"));
    }
}

#[test]
fn files_of_the_wrong_kind_are_refused_by_name_and_left_alone() {
    let path = save(&drop_scene("ball"));
    print(&path, "run scene.json --ticks 2 --record a.rec --save a.snap");
    files::write("short.rec", &fs::read(path.with_file_name("a.rec")).unwrap()[..30]);
    finish(&mut command(&path, "bake scene.json"), 0);
    let cases = [
        ("replay a.snap", "a.snap: the data is a snapshot, not a recording"),
        ("replay scene.json", "scene.json: the data is not a Carom recording"),
        ("replay absent.rec", "absent.rec: cannot be read"),
        ("diff a.rec short.rec", "short.rec: the data is truncated"),
        ("diff a.rec scene.level", "scene.level: is a baked level, not a recording or a snapshot"),
        ("run scene.json --resume a.rec", "a.rec: the data is a recording, not a snapshot"),
        ("run scene.json --record scene.json", "would replace"),
        ("run scene.json --record x --save x", "the same file"),
        #[cfg(feature = "fixed")]
        ("--scalar fixed diff a.rec a.rec", "a.rec: has the wrong number type"),
    ];
    for (arguments, cause) in cases {
        let message = refusal(&path, arguments);
        assert!(message.contains(cause), "{message}");
    }
    assert!(print(&path, "replay a.rec").contains("2 steps"));
}
