//! The `carom` command, run as a user runs it.
#![cfg(feature = "cli")]

mod files;
mod subcommands;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use carom::Simd;
use carom::scene::Scene;
use serde_json::{Value, json};

/// Runs in the folder of `scene.json`.
fn command(scene: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carom"));
    command.current_dir(scene.parent().unwrap()).env_remove("CAROM_SIMD").args(arguments.split_whitespace());
    command
}

/// Standard output and standard error.
#[track_caller]
fn finish(command: &mut Command, status: i32) -> [String; 2] {
    let output = command.output().unwrap();
    let texts = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert_eq!(output.status.code(), Some(status), "{}", texts[1]);
    texts
}

#[track_caller]
fn print(scene: &Path, arguments: &str) -> String {
    let [out, errors] = finish(&mut command(scene, arguments), 0);
    assert_eq!(errors, "");
    out
}

fn print_json(scene: &Path, arguments: &str) -> Value {
    serde_json::from_str(&print(scene, arguments)).unwrap()
}

/// A ball that falls 5 m, and so lands after 1 s, at 10 m/s and x = 3. It then rises for 0.5 s.
fn drop_scene(name: &str) -> Value {
    json!({"gravity": [0, -10, 0], "tick_rate": 7.5, "materials": {"oak": {"restitution": 1, "friction": 0}}, "bodies": [
        {"name": "floor", "type": "static", "material": "oak", "position": [0, -0.5, 0],
         "shape": {"box": {"half_extents": [20, 0.5, 20]}}},
        {"name": name, "projectile": true, "restitution": 0.5, "fuse": 1.5, "position": [0, 5.01, 0],
         "velocity": [3, 0, 0], "shape": {"sphere": {"radius": 0.01}}},
    ]})
}

fn save(scene: &Value) -> PathBuf {
    files::write("scene.json", scene.to_string())
}

#[test]
fn csv_has_the_first_tick_every_kth_and_the_last_with_exact_numbers() {
    let path = save(&drop_scene("ball"));
    let text = print(&path, "run scene.json --ticks 10 --every 4 --threads 2 --csv");
    let mut lines = text.lines();
    assert_eq!(lines.next(), Some("tick,body,px,py,pz,qx,qy,qz,qw,vx,vy,vz,wx,wy,wz"));
    let mut world = Scene::load(&path).unwrap().world;
    for tick in [0, 4, 8, 10] {
        (world.tick()..tick).for_each(|_| world.step().unwrap());
        let body = world.moving_bodies().next().unwrap();
        let [p, v, w] = [body.position(), body.velocity(), body.angular_velocity()].map(|vector| vector.to_array());
        let expected = [&p[..], &body.rotation().to_array(), &v, &w].concat().into_iter().map(f64::from);
        let cells = lines.next().unwrap().strip_prefix(&format!("{tick},ball,")).unwrap().split(',');
        assert!(cells.map(|cell| cell.parse::<f64>().unwrap()).eq(expected), "{text}");
    }
    assert_eq!(lines.next(), None);
}

#[test]
fn csv_quotes_a_name_that_needs_it() {
    let text = print(&save(&drop_scene("a, \"b\"")), "run scene.json --ticks 0 --csv");
    assert!(text.lines().nth(1).unwrap().starts_with(r#"0,"a, ""b""",0.0,"#), "{text}");
}

#[test]
fn summary_has_the_librarys_hash_at_every_width() {
    let path = save(&drop_scene("ball"));
    let mut world = Scene::load(&path).unwrap().world;
    (0..10).for_each(|_| world.step().unwrap());
    for simd in Simd::ALL.into_iter().filter(|simd| simd.is_available()) {
        let [out, _] = finish(command(&path, "run scene.json --ticks 10 --summary").env("CAROM_SIMD", simd.name()), 0);
        let summary: Value = serde_json::from_str(&out).unwrap();
        assert_eq!(summary["hash"], format!("{:016x}", world.state_hash()));
        assert_eq!(
            [&summary["ticks"], &summary["impacts"], &summary["simd"]],
            [&json!(10), &json!(1), &json!(simd.name())]
        );
        assert!(summary["step_ms"].as_f64().unwrap() >= summary["worst_step_ms"].as_f64().unwrap());
    }
    let [_, errors] = finish(command(&path, "run scene.json").env("CAROM_SIMD", "mmx"), 2);
    assert!(errors.contains("CAROM_SIMD is \"mmx\"") && errors.contains("scalar"), "{errors}");
}

#[test]
fn summary_has_one_hash_on_any_number_of_threads_and_accounts_for_its_time() {
    let mut scene = drop_scene("ball");
    scene["tick_rate"] = json!(60);
    scene["bodies"].as_array_mut().unwrap().extend((0..600).map(|index| {
        let position = [index % 20, index / 200, index / 20 % 10].map(|cell| 0.5 + 0.99 * f64::from(cell));
        json!({"position": position, "shape": {"box": {"half_extents": [0.5, 0.5, 0.5]}}})
    }));
    let path = save(&scene);
    let hashes = [1, 2, 3, 8].map(|threads| {
        let summary = print_json(&path, &format!("run scene.json --ticks 3 --threads {threads} --summary"));
        let time = |field: &str| summary[field].as_f64().unwrap();
        let stages: f64 = summary["stage_ms"].as_object().unwrap().values().map(|time| time.as_f64().unwrap()).sum();
        assert_eq!(summary["threads"], threads);
        assert!(0.0 < stages && stages <= time("step_ms"), "{summary}");
        assert!(time("load_ms") > 0.0 && time("first_step_ms") <= time("worst_step_ms"), "{summary}");
        assert!((1..=3).contains(&summary["worst_tick"].as_u64().unwrap()), "{summary}");
        summary["hash"].clone()
    });
    assert!(hashes.iter().all(|hash| *hash == hashes[0]), "{hashes:?}");
}

#[test]
fn account_tells_the_true_time_and_place_in_each_number_type() {
    let path = save(&drop_scene("ball"));
    for scalar in ["f32", "fixed"].into_iter().filter(|&scalar| scalar == "f32" || cfg!(feature = "fixed")) {
        let text = print(&path, &format!("--scalar {scalar} run scene.json --ticks 12"));
        assert!(text.contains(&format!("12 ticks at 7.5 Hz in {scalar}")), "{text}");
        assert!(text.contains("1.00000  ball  hits floor (oak) at (3.000, 0.000, 0.000), 10.00 m/s"), "{text}");
        assert!(text.contains("1.50000  ball  fuse runs out at (4.500, 1.260, 0.000)"), "{text}");
    }
}

#[test]
fn account_names_a_joint_that_breaks() {
    let mut scene = drop_scene("ball");
    scene["bodies"][1]["velocity"] = json!([0, 0, 0]);
    scene["joints"] = json!([{"name": "thread", "type": "ball", "body": "ball", "break_force": 9}]);
    let text = print(&save(&scene), "run scene.json --ticks 2");
    assert!(text.contains("0.13333  ball  breaks joint thread at (0.000, 5.010, 0.000)"), "{text}");
}

#[test]
fn account_tells_a_body_that_only_spins_from_one_at_rest() {
    let ball =
        |x, spin| json!({"position": [x, 0, 0], "angular_velocity": [0, spin, 0], "shape": {"sphere": {"radius": 1}}});
    let text = print(&save(&json!({"gravity": [0, 0, 0], "bodies": [ball(0, 0), ball(5, 3)]})), "run scene.json");
    assert!(text.contains("(0.000, 0.000, 0.000), at rest"), "{text}");
    assert!(text.contains("(5.000, 0.000, 0.000), spinning at 3.00 rad/s"), "{text}");
}

#[test]
fn no_arguments_show_grenades_bouncing() {
    let here = files::write("unused", "");
    let text = print(&here, "");
    assert!(text.matches(" hits ").count() > 10 && text.matches("fuse runs out").count() == 4, "{text}");
    assert_eq!(text, print(&here, "run"));
}

#[test]
fn bad_input_exits_with_status_2_and_prints_no_result() {
    let mut scene = drop_scene("ball");
    files::write("good.json", scene.to_string());
    scene["bodies"][1]["shape"]["sphere"]["radius"] = json!(-0.1);
    let path = save(&scene);
    for (arguments, expected) in [
        ("run scene.json --csv", "scene.json: bodies[1].shape.sphere.radius is -0.1; it must be from"),
        ("run absent.json", "absent.json: cannot be read"),
        ("run --csv --summary", "cannot be used with"),
        ("run --every 0", "--every"),
        ("run --threads 0", "--threads"),
        ("run --svg absent/a.svg", "--svg absent/a.svg: cannot be written"),
        ("run --svg good.json", "would replace a file"),
        ("preview good.json --body floor", "it must name a dynamic body, such as \"ball\""),
        ("preview good.json --from 1,2", "three finite numbers"),
        ("preview good.json --duration -1", "duration is -1; it must be from 0"),
    ] {
        let [out, errors] = finish(&mut command(&path, arguments), 2);
        assert!(out.is_empty() && errors.contains(expected), "{arguments}: {errors}");
    }
}

#[test]
fn exhausted_budget_is_reported_on_standard_error() {
    let wall = |x| json!({"type": "static", "position": [x, 0, 0], "shape": {"box": {"half_extents": [0.5, 9, 9]}}});
    let ball =
        json!({"projectile": true, "restitution": 1, "velocity": [900, 0, 0], "shape": {"sphere": {"radius": 0.1}}});
    let path = save(&json!({"impact_budget": 2, "bodies": [wall(-1), wall(1), ball]}));
    let [out, errors] = finish(&mut command(&path, "run scene.json --ticks 3 --summary"), 0);
    assert!(out.contains(r#""budgets_exhausted": 3"#), "{out}");
    assert!(errors.contains("impact_budget") && errors.contains("3 times, first in tick 1"), "{errors}");
}

#[test]
fn closed_pipe_ends_the_run_quietly() {
    let mut endless = command(&save(&drop_scene("ball")), "run scene.json --ticks 1000000000000 --csv");
    let mut child = endless.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 4]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

fn draw(scene: &Value, arguments: &str) -> String {
    let path = save(scene);
    print(&path, &format!("{arguments} scene.json --svg out.svg"));
    std::fs::read_to_string(path.with_file_name("out.svg")).unwrap()
}

/// The numbers between the last `opening` and the end of its tag.
fn numbers_after(svg: &str, opening: &str) -> Vec<f64> {
    let tag = svg.rsplit_once(opening).unwrap().1.split_once("/>").unwrap().0;
    tag.split(['"', ' ', ',']).filter_map(|word| word.parse().ok()).collect()
}

#[test]
fn drawn_path_goes_through_a_bounce_that_falls_between_ticks() {
    for arguments in ["run --ticks 12", "preview"] {
        let svg = draw(&drop_scene("<a&b>\u{1}"), arguments);
        assert!(svg.contains("&lt;a&amp;b&gt;") && !svg.contains("<a&") && !svg.contains('\u{1}'));
        let side_view = svg.rsplit_once("</svg>\n<rect").unwrap().0;
        let [bounce, start] = ["#bounce", "#start"].map(|mark| numbers_after(side_view, mark));
        let [across, down] = [0, 1].map(|axis| bounce[axis] - start[axis]);
        assert!((across / down - 3.0 / 5.01).abs() < 0.005, "both axes have one scale");
        let path = numbers_after(side_view, "<polyline points=");
        assert!(path.as_chunks().0.iter().any(|[x, y]| (x - bounce[0]).abs() + (y - bounce[1]).abs() < 3.0));
    }
}

#[test]
fn drawing_stays_small_for_a_large_level_and_a_long_run() {
    let vertex = |i: u32| format!("v {} {} {}\n", i % 200, f64::from(i % 7) * 0.1, i / 200);
    let quad = |i: u32| format!("f {} {} {} {}\n", i, i + 200, i + 201, i + 1);
    let faces = (1..39_800).filter(|i| i % 200 != 0).map(quad);
    files::write("level.obj", (0..40_000).map(vertex).chain(faces).collect::<String>());
    let scene = json!({"gravity": [0, 0, 0], "bodies": [
        {"type": "static", "shape": {"mesh": {"file": "level.obj"}}},
        {"position": [0, 3, 0], "velocity": [0.1, 0, 0.1], "shape": {"sphere": {"radius": 1}}},
    ]});
    assert!(draw(&scene, "run --ticks 100000").len() < 2 << 20);
    assert!(!draw(&json!({"bodies": []}), "run").contains("NaN"));
}

#[test]
fn preview_gives_the_bounce_and_the_fuse_point() {
    let path = save(&drop_scene("ball"));
    let text = print(&path, "preview scene.json --from -1,5.01,0 --velocity -2,0,0");
    assert!(text.contains("1.00000  ball  hits floor (oak) at (-3.000, 0.000, 0.000)"), "{text}");
    assert!(text.contains("Its fuse runs out after 1.50000 s, at (-4.000, 1.260, 0.000)"), "{text}");
    let answer = print_json(&path, "preview scene.json --max-impacts 1 --json");
    assert_eq!([&answer["end"], &answer["events"][0]["other"]], ["impact_limit", "floor"]);
}

#[test]
fn aim_finds_both_arcs_of_the_range_equation() {
    // At 10 m/s, sin 2θ = g R / v² gives slopes of 3/4 and 4/3 for a range of 9.6 m.
    let path = save(&drop_scene("ball"));
    for (how, expected) in [("--speed 10", [8.0, 6.0]), ("--speed 10 --lob", [6.0, 8.0]), ("--time 2", [4.8, 10.0])] {
        let answer = print_json(&path, &format!("preview scene.json --target 9.6,5.01,0 {how} --json"));
        assert!((0..2).all(|axis| (answer["velocity"][axis].as_f64().unwrap() - expected[axis]).abs() < 1e-3), "{how}");
    }
    let [_, errors] = finish(&mut command(&path, "preview scene.json --target 11,5.01,0 --speed 10"), 1);
    assert!(errors.contains("no throw at 10 m/s reaches (11.000, 5.010, 0.000)"), "{errors}");
}

#[test]
fn the_selftest_passes_with_every_instruction_set() {
    let out = print(Path::new(env!("CARGO_BIN_EXE_carom")), "selftest");
    let widths = Simd::ALL.into_iter().filter(|simd| simd.is_available()).count();
    let scenes = carom::HashScene::ALL.len();
    #[cfg(feature = "planar")]
    let scenes = scenes + carom::planar::HashScene::ALL.len();
    assert_eq!(out.matches(" ok").count(), widths * scenes, "{out}");
}
