//! The built-in scenes give their recorded hashes, and do what they are there for.
//!
//! `CAROM_WRITE_HASHES=1 cargo test --test selftest` records the hashes of a new scene or simulation version. It will
//! not change a hash within one version, unless the value is `unreleased`.
#![cfg(all(feature = "fixed", feature = "planar"))]

use carom::{SIMULATION_VERSION, Simd};

const WRITE: &str = "CAROM_WRITE_HASHES";

macro_rules! tests_of {
    ($name:ident, $($library:ident)::+) => {
        mod $name {
            use $($library)::+::{EventKind::*, HashScene, math::DIMENSIONS, math::NUMBER_TYPE, selftest};

            use super::*;

            pub fn record(may_change: bool) -> String {
                let line = |scene: &HashScene| {
                    let hash = scene.play(Simd::widest(), scene.ticks, &mut |_, _| ()).unwrap();
                    let is_changed = scene.recorded_hash().is_some_and(|recorded| recorded != hash);
                    assert!(may_change || !is_changed, "{} has changed. {}", scene.name, advice());
                    let prefix = if DIMENSIONS == 2 { "2D " } else { "" };
                    format!("{SIMULATION_VERSION} {NUMBER_TYPE} {prefix}{} {hash:016x}\n", scene.name)
                };
                HashScene::ALL.iter().map(line).collect()
            }

            pub fn failures() -> Vec<String> {
                selftest().failures().map(ToString::to_string).collect()
            }

            #[test]
            fn the_scenes_raise_every_kind_of_event_that_ordinary_play_has() {
                let mut missing = vec![
                    Impact, Stick, Fuse, SensorEnter, SensorExit, SensorPersist, BudgetExhausted, ContactBegin,
                    ContactPersist, ContactEnd, Sleep, Wake, JointBroken, JointRemoved,
                ];
                for scene in HashScene::ALL {
                    let played = scene.play(Simd::widest(), scene.ticks, &mut |world, _| {
                        missing.retain(|&kind| world.events().iter().all(|event| event.kind != kind));
                    });
                    played.unwrap();
                }
                assert_eq!(missing, []);
            }
        }
    };
}

tests_of!(float, carom);
tests_of!(fixed, carom::fixed);
tests_of!(float_planar, carom::planar);
tests_of!(fixed_planar, carom::fixed::planar);

fn advice() -> String {
    format!(
        "If that is meant, raise SIMULATION_VERSION and run `{WRITE}=1 cargo test --test selftest`; or use \
         `{WRITE}=unreleased`, if no release has version {SIMULATION_VERSION}"
    )
}

#[test]
fn the_scenes_give_their_recorded_hashes() {
    if let Some(value) = std::env::var_os(WRITE) {
        let records = [float::record, fixed::record, float_planar::record, fixed_planar::record];
        let record = records.map(|record| record(value == "unreleased")).concat();
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/selftest/record.txt"), record).unwrap();
    }
    let failures = [float::failures(), fixed::failures(), float_planar::failures(), fixed_planar::failures()].concat();
    assert!(failures.is_empty(), "{}\n{}", failures.join("\n"), advice());
}

#[test]
fn the_long_scene_stays_awake_and_in_its_room() {
    let watch = &mut |world: &carom::World, _| {
        // A few may doze off between kicks.
        assert!(world.moving_bodies().filter(|body| !body.is_asleep()).count() >= 80);
        assert!(world.moving_bodies().all(|body| body.position().y > -0.3 && body.position().length() < 10.0));
    };
    carom::HashScene::TUMBLE.play(Simd::widest(), 300, watch).unwrap();
}

#[test]
fn the_long_planar_scene_stays_awake_and_in_its_room() {
    let watch = &mut |world: &carom::planar::World, _| {
        assert!(world.moving_bodies().filter(|body| !body.is_asleep()).count() >= 80);
        let mut places = world.moving_bodies().map(|body| body.position());
        assert!(places.all(|place| place.x.abs() < 16.6 && (-0.3..6.1).contains(&place.y)));
    };
    carom::planar::HashScene::TUMBLE.play(Simd::widest(), 300, watch).unwrap();
}

#[test]
fn what_is_thrown_up_through_the_platforms_ends_on_top_of_them() {
    let scene = carom::planar::HashScene::ALL.iter().find(|scene| scene.name == "one_way").unwrap();
    let mut heights = Vec::new();
    let watch = &mut |world: &carom::planar::World, _| {
        heights = world.moving_bodies().map(|body| body.position().y).collect();
    };
    scene.play(Simd::widest(), scene.ticks, watch).unwrap();
    assert!(heights.len() == 17 && heights.iter().all(|&height| height > 1.3), "{heights:?}");
}
