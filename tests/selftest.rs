//! The built-in scenes give their recorded hashes, and do what they are there for.
//!
//! `CAROM_WRITE_HASHES=1 cargo test --test selftest` records the hashes of a new scene or simulation version. It will
//! not change a hash within one version, unless the value is `unreleased`.
#![cfg(feature = "fixed")]

use carom::{SIMULATION_VERSION, Simd};

const WRITE: &str = "CAROM_WRITE_HASHES";

macro_rules! tests_of {
    ($name:ident, $($library:ident)::+) => {
        mod $name {
            use $($library)::+::{EventKind::*, HashScene, math::NUMBER_TYPE, selftest};

            use super::*;

            pub fn record(may_change: bool) -> String {
                let line = |scene: &HashScene| {
                    let hash = scene.play(Simd::widest(), scene.ticks, &mut |_, _| ()).unwrap();
                    let is_changed = scene.recorded_hash().is_some_and(|recorded| recorded != hash);
                    assert!(may_change || !is_changed, "{} has changed. {}", scene.name, advice());
                    format!("{SIMULATION_VERSION} {NUMBER_TYPE} {} {hash:016x}\n", scene.name)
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

fn advice() -> String {
    format!(
        "If that is meant, raise SIMULATION_VERSION and run `{WRITE}=1 cargo test --test selftest`; or use \
         `{WRITE}=unreleased`, if no release has version {SIMULATION_VERSION}"
    )
}

#[test]
fn the_scenes_give_their_recorded_hashes() {
    if let Some(value) = std::env::var_os(WRITE) {
        let record = float::record(value == "unreleased") + &fixed::record(value == "unreleased");
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/selftest/record.txt"), record).unwrap();
    }
    let failures = [float::failures(), fixed::failures()].concat();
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
