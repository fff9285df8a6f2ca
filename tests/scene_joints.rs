//! Joints, solver presets and the energy monitor in scene files.
#![cfg(feature = "scene")]

use carom::scene::Scene;
use carom::{Freedom, JointKind, SolverSettings, Vec3};

/// A ball named `bob` at (3, -4, 0), a static one named `hook` at the origin, and two named `twin`.
fn with_joints(joints: &str) -> carom::Result<Scene> {
    let text = r#"{"gravity": [0, -10, 0], "joints": [JOINTS], "bodies": [
        {"name": "bob", "position": [3, -4, 0], BALL}, {"name": "hook", "type": "static", BALL},
        {"name": "twin", "position": [20, 0, 0], BALL}, {"name": "twin", "position": [30, 0, 0], BALL}]}"#;
    Scene::parse(text.replace("JOINTS", joints).replace("BALL", r#""shape": {"sphere": {"radius": 0.5}}"#), None)
}

#[test]
fn each_type_has_its_fields_and_defaults() {
    let (free, locked) = (Freedom::FREE, Freedom::LOCKED);
    let cases = [
        (r#""fixed""#, JointKind::Fixed),
        (r#""ball""#, JointKind::Ball),
        (r#""hinge""#, JointKind::Hinge(free)),
        (r#""hinge", "motor": {"max_force": 2}"#, JointKind::Hinge(free.with_motor(0.0, 2.0))),
        (
            r#""slider", "limits": [-1, 2], "motor": {"speed": 3, "max_force": 4},
               "spring": {"target": 1, "stiffness": 5, "damping": 6}"#,
            JointKind::Slider(Freedom::between(-1.0, 2.0).with_motor(3.0, 4.0).with_spring(1.0, 5.0, 6.0)),
        ),
        (r#""distance", "base_anchor": [0, 0, 0]"#, JointKind::Distance(Freedom::between(5.0, 5.0))),
        (r#""distance", "frames": [{}, {}], "limits": [0, 9]"#, JointKind::Distance(Freedom::between(0.0, 9.0))),
        (
            r#""distance", "frames": [{}, {}], "spring": {"stiffness": 7}"#,
            JointKind::Distance(free.with_spring(5.0, 7.0, 0.0)),
        ),
        (r#""cone_twist", "cone": 1"#, JointKind::ConeTwist { cone: 1.0, twist: free }),
        (r#""cone_twist", "cone": 1, "twist": "locked""#, JointKind::ConeTwist { cone: 1.0, twist: locked }),
        (
            r#""six_axis", "angular": ["free", {"limits": [0, 1]}, "locked"]"#,
            JointKind::SixAxis { linear: [locked; 3], angular: [free, Freedom::between(0.0, 1.0), locked] },
        ),
    ];
    for (text, kind) in cases {
        let scene = with_joints(&format!(r#"{{"body": "bob", "type": {text}}}"#)).unwrap();
        assert_eq!(scene.world.joint(scene.find_joint("0").unwrap()).unwrap().def().kind, kind, "{text}");
    }
}

#[test]
fn version_1_sample_gives_every_field_of_a_joint() {
    let scene = Scene::load(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenes/version-1.json")).unwrap();
    let strap = scene.world.joint(scene.find_joint("strap").unwrap()).unwrap();
    let (def, [base, body]) = (strap.def(), strap.frames());
    assert_eq!((def.key, Some(def.body), def.base), (Some(40), scene.find("hammer"), scene.find("hill")));
    assert_eq!((def.collide, def.break_force, def.break_torque, def.user_data), (true, Some(900.0), Some(80.0), 3));
    let found = [body.position, base.position, base.rotation * Vec3::X, base.rotation * Vec3::Y];
    for (found, expected) in
        found.into_iter().zip([[-5.0, 1.5, 5.0], [-5.0, 3.0, 5.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0]])
    {
        assert!(found.abs_diff_eq(expected.into(), 1e-5), "{found}");
    }
    let frames = scene.world.joint(scene.joints[1].id).unwrap().def().frames.unwrap();
    assert_eq!((frames[0].position.x, frames[1].rotation.y), (-5.0, 1.0));
    let monitor = scene.world.energy_monitor().unwrap();
    assert_eq!((monitor.low, monitor.high, monitor.base_energy), (0.5, 2.0, 4.0));
}

#[test]
fn a_rod_swings_its_bob_through_the_bottom_at_the_speed_of_its_fall() {
    let mut scene =
        with_joints(r#"{"type": "distance", "body": "bob", "base": "hook", "base_anchor": [0, 0, 0]}"#).unwrap();
    let bob = scene.find("bob").unwrap();
    let fastest = (0..128).fold(0.0_f32, |fastest, _| {
        scene.world.step().unwrap();
        let bob = scene.world.body(bob).unwrap();
        assert!((bob.position().length() - 5.0).abs() < 1e-3);
        let speed = bob.velocity().length();
        if speed > fastest { speed } else { fastest }
    });
    assert!((fastest - 20.0_f32.sqrt()).abs() < 0.01, "{fastest}");
}

#[test]
fn a_joined_body_can_start_asleep() {
    let text = r#"{"bodies": [{"asleep": true, "position": [2, 0, 0], "shape": {"sphere": {"radius": 0.5}}}],
        "joints": [{"type": "ball", "body": "0", "anchor": [0, 0, 0]}]}"#;
    let mut scene = Scene::parse(text, None).unwrap();
    (0..3).for_each(|_| scene.world.step().unwrap());
    let body = scene.world.body(scene.bodies[0].id).unwrap();
    assert!(body.is_asleep() && body.position().y == 0.0);
}

#[test]
fn a_preset_gives_the_settings_that_the_file_does_not() {
    let solver = |fields: &str| {
        Scene::parse(format!(r#"{{"solver": {{{fields}}}, "bodies": []}}"#), None).map(|at| at.world.settings().solver)
    };
    assert_eq!(solver(r#""preset": "mobile""#).unwrap(), SolverSettings::MOBILE);
    assert_eq!(solver(r#""preset": "desktop""#).unwrap(), SolverSettings::DESKTOP);
    let mut expected = SolverSettings::PRECISE;
    expected.passes = 30;
    assert_eq!(solver(r#""passes": 30, "preset": "precise""#).unwrap(), expected);
    assert_eq!(solver(r#""preset": "fast""#).unwrap_err().field(), "solver.preset");
}

#[test]
fn bad_joint_is_refused_with_its_place() {
    let cases = r#""body": "bob" => type is missing
        "type": "glue", "body": "bob" => type is "glue"; it must be one of "fixed"
        "type": "ball" => body is missing
        "type": "ball", "body": "bb" => body is "bb"; it must be the name of a body, such as "bob"
        "type": "ball", "body": "bob", "base": "twin" => base is "twin"; it must be a name that only one body has
        "type": "ball", "body": "bob", "base": "bob" => base is the joint's own body
        "type": "ball", "body": "bob", "id": 0 => id is 0, as is that of an earlier joint
        "type": "ball", "body": "bob", "limits": [0, 1] => limits is not a known field
        "type": "ball", "body": "bob", "break_force": -1 => break_force is -1
        "type": "ball", "body": "bob", "frames": [{}, {}], "axis": [0, 1, 0] => axis would have no effect
        "type": "ball", "body": "bob", "frames": [{}, {"rotation": [0, 0, 0, 0]}] => frames[1].rotation
        "type": "hinge", "body": "bob", "axis": [0, 0, 0] => axis is zero
        "type": "hinge", "body": "bob", "limits": [1, -1] => limits is [1, -1]; it must be in order
        "type": "hinge", "body": "bob", "motor": {"speed": 1} => motor.max_force is missing
        "type": "distance", "body": "bob" => base_anchor is missing
        "type": "cone_twist", "body": "bob", "cone": 1, "twist": {"limits": [0, 4]} => twist.limits[1] is 4
        "type": "six_axis", "body": "bob", "linear": ["free", 0, "free"] => linear[1] is 0; it must be "free""#;
    for (text, expected) in cases.lines().map(|line| line.split_once(" => ").unwrap()) {
        let error = with_joints(&format!(r#"{{"type": "ball", "body": "bob"}}, {{{text}}}"#)).err().unwrap();
        assert!(error.to_string().starts_with(&format!("joints[1].{expected}")), "{text} gave {error}");
    }
}
