//! Each subcommand on a 2D scene.

use std::io::Write;
use std::process::Stdio;

use serde_json::{Value, json};

use super::refusal;
use super::view::header_of;
use crate::{command, draw, files, finish, numbers_after, print, print_json, save};

const SCALARS: &[&str] = if cfg!(feature = "fixed") { &["f32", "fixed"] } else { &["f32"] };

/// A ball of 2 kg that falls 5 m, and so lands after 1 s, at 10 m/s and x = 3. It spins at 2 rad/s. `metre` is the
/// length scale.
fn drop_scene(metre: f64) -> Value {
    let at = |x: f64, y: f64| [x * metre, y * metre];
    json!({"dimensions": 2, "length_scale": metre, "gravity": at(0.0, -10.0), "tick_rate": 7.5, "bodies": [
        {"name": "floor", "type": "static", "shape": {"chain": {"points": [at(-20.0, 0.0), at(0.0, 0.0), at(20.0, 0.0)]}}},
        {"name": "ball", "projectile": true, "mass": 2, "restitution": 0.5, "friction": 0, "position": at(0.0, 5.01),
         "velocity": at(3.0, 0.0), "angular_velocity": 2, "shape": {"circle": {"radius": 0.01 * metre}}},
    ]})
}

#[track_caller]
fn assert_near(found: impl IntoIterator<Item = f64>, expected: &[f64]) {
    let found: Vec<f64> = found.into_iter().collect();
    assert!(
        found.len() == expected.len() && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-3),
        "{found:?}"
    );
}

fn numbers(list: &Value) -> Vec<f64> {
    list.as_array().unwrap().iter().map(|number| number.as_f64().unwrap()).collect()
}

#[test]
fn csv_and_summary_follow_the_bounce_in_each_number_type() {
    let path = save(&drop_scene(1.0));
    for scalar in SCALARS {
        let run = format!("--scalar {scalar} run scene.json --ticks 9");
        let text = print(&path, &format!("{run} --every 9 --csv"));
        let [header, _, last] = text.lines().collect::<Vec<_>>()[..] else { panic!("{text}") };
        assert_eq!(header, "tick,body,px,py,angle,vx,vy,w");
        let state = last.strip_prefix("9,ball,").unwrap().split(',').map(|cell| cell.parse().unwrap());
        assert_near(state, &[3.6, 0.81, 2.4, 3.0, 3.0, 2.0]);
        let summary = print_json(&path, &format!("{run} --summary --snapshot"));
        assert!(summary["scalar"] == *scalar && summary["impacts"] == 1 && summary["restore_exact"] == true);
    }
}

#[test]
fn the_account_is_in_the_units_of_the_scene() {
    let account = |metre| print(&save(&drop_scene(metre)), "run scene.json --ticks 9");
    assert!(account(1.0).contains("1.00000  ball  hits floor at (3.000, 0.000), 10.00 m/s"), "{}", account(1.0));
    assert!(account(8.0).contains("hits floor at (24.000, 0.000), 80.00 units/s"), "{}", account(8.0));
}

#[cfg(unix)]
#[test]
fn a_scene_may_come_through_a_pipe() {
    let mut run = command(&save(&json!({})), "run /dev/stdin --ticks 0 --csv");
    let mut child = run.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(drop_scene(1.0).to_string().as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().stdout.starts_with(b"tick,body,px,py,angle"));
}

#[test]
fn the_option_chooses_the_built_in_scene_and_must_fit_a_file() {
    let path = save(&drop_scene(1.0));
    let account = print(&path, "--dimensions 2");
    assert!(
        ["hits ledge (wood)", "enters doorway", "sticks to"].iter().all(|part| account.contains(part)),
        "{account}"
    );
    assert!(refusal(&path, "--dimensions 3 run scene.json").contains("scene.json: dimensions is 2, but"));
    assert!(refusal(&path, "--dimensions 4").contains("2..=3"));
}

#[test]
fn a_preview_takes_and_gives_two_coordinates() {
    let path = save(&drop_scene(1.0));
    let answer = print_json(&path, "preview scene.json --from -1,5.01 --velocity -2,0 --max-impacts 1 --json");
    assert_near(numbers(&answer["events"][0]["point"]), &[-3.0, 0.0]);
    assert_near(numbers(&answer["path"][0]), &[-1.0, 5.01]);
    // The range at 10 m/s is 10 sin 2θ, and sin 2θ = 0.96 for a triangle of 3, 4 and 5.
    let aimed = print_json(&path, "preview scene.json --target 9.6,5.01 --speed 10 --lob --json");
    assert_near(numbers(&aimed["velocity"]), &[6.0, 8.0]);
    assert!(refusal(&path, "preview scene.json --from 1,2,3").contains("two finite numbers, as the scene is 2D"));
}

#[test]
fn the_drawing_has_one_view_with_down_where_gravity_pulls() {
    let mut upside_down = drop_scene(1.0);
    (upside_down["gravity"], upside_down["bodies"][1]["position"]) = (json!([0, 10]), json!([0, -5.01]));
    upside_down["bodies"][0]["shape"]["chain"]["two_sided"] = json!(true);
    for (scene, arguments) in [(drop_scene(1.0), "run --ticks 9"), (upside_down, "preview --max-impacts 1")] {
        let svg = draw(&scene, arguments);
        assert!(svg.matches("<polyline").count() == 1 && !svg.contains("<image") && !svg.contains("NaN"));
        let view = svg.rsplit_once("</svg>\n<rect").unwrap().0;
        let [bounce, start] = ["#bounce", "#start"].map(|mark| numbers_after(view, mark));
        let [across, down] = [0, 1].map(|axis| bounce[axis] - start[axis]);
        assert!(down > 0.0 && (across / down - 3.0 / 5.01).abs() < 0.005);
        let level = svg.split_once(r#"class="level""#).unwrap().1;
        assert!(level.contains(&format!(r#"<path d="M-10.0 {:.1}L"#, bounce[1])), "the floor is under the bounce");
    }
}

#[test]
fn recordings_and_snapshots_bring_their_dimensions_and_number_type() {
    let mut scene = drop_scene(1.0);
    let path = save(&scene);
    scene["bodies"][1]["restitution"] = json!(0.25);
    files::write("other.json", scene.to_string());
    for scalar in SCALARS {
        let run = |arguments| print_json(&path, &format!("--scalar {scalar} run {arguments} --summary"));
        let whole = run("scene.json --ticks 12 --record a.rec");
        run("other.json --ticks 12 --record b.rec");
        run("scene.json --ticks 5 --save half.snap");
        assert_eq!(print_json(&path, "run scene.json --ticks 7 --resume half.snap --summary")["hash"], whole["hash"]);
        assert!(print(&path, "replay a.rec").contains(whole["hash"].as_str().unwrap()));
        assert!(print(&path, "diff a.rec half.snap").contains("They agree"));
        let [found, _] = finish(&mut command(&path, "diff a.rec b.rec --scene scene.json"), 1);
        assert!(found.contains("body 1 (ball), in surface.restitution"), "{found}");
    }
    files::write("solid.json", crate::drop_scene("ball").to_string());
    let scalar = SCALARS[SCALARS.len() - 1];
    print(&path, &format!("--scalar {scalar} run solid.json --ticks 1 --record solid.rec"));
    assert!(refusal(&path, "diff a.rec solid.rec").contains("solid.rec: has the wrong dimensions: it is 3D, not 2D"));
    assert!(refusal(&path, "run solid.json --resume half.snap").contains("2D"));
}

#[test]
fn a_scene_that_names_its_baked_level_runs_as_the_scene_did() {
    let mut scene = drop_scene(1.0);
    let path = save(&scene);
    let account = print(&path, "run scene.json --ticks 12");
    let [out, _] = finish(&mut command(&path, "bake scene.json"), 0);
    assert!(out.starts_with("scene.level: 1 static body, 2 segments, 0 materials"), "{out}");
    assert_eq!(print(&path, "bake scene.level"), out);
    assert!(print(&path, "view scene.level").contains("1 body"));
    scene["bodies"].as_array_mut().unwrap().remove(0);
    (scene["bodies"][0]["id"], scene["level"]) = (json!(1), json!("scene.level"));
    assert_eq!(print(&save(&scene), "run scene.json --ticks 12"), account);
    assert!(refusal(&save(&json!({"level": "scene.level", "bodies": []})), "run scene.json").contains("2D"));
}

#[test]
fn the_page_counts_energy_in_joules_at_any_length_scale() {
    // A plate's moment is m (a² + b²) / 3 = 5, so it has 10 J of spin and 24 J of motion.
    for metre in [1.0, 100.0] {
        let shape = json!({"box": {"half_extents": [metre, 2.0 * metre]}});
        let plate = json!({"mass": 3, "velocity": [4.0 * metre, 0], "angular_velocity": 2, "shape": shape});
        let path =
            save(&json!({"dimensions": 2, "length_scale": metre, "gravity": [0, -10.0 * metre], "bodies": [plate]}));
        print(&path, "view scene.json --ticks 64");
        let header = header_of(&path.with_extension("html"));
        assert_eq!(header["isFlat"], true);
        assert_near(numbers(&header["energy"][0]), &[0.0, 34.0, 150.0]);
    }
}

#[test]
fn a_long_chain_is_thinned_in_the_page_and_the_drawing() {
    let points: Vec<Value> = (0..260_000).map(|i| json!([f64::from(i) / 128.0, 0])).collect();
    let scene = json!({"dimensions": 2, "bodies": [{"type": "static", "shape": {"chain": {"points": points}}}]});
    assert!(draw(&scene, "run --ticks 0").len() < 100_000);
    assert!(print(&save(&scene), "view scene.json --ticks 0").contains("from 260000 points to 250000"));
}
