//! 2D scenes.

use carom::planar::scene::{BakeOptions, Scene, SceneFile};
use carom::planar::{AxisLocks, Freedom, Geometry, JointKind, Level, QueryFilter, Ray, Vec2, World, WorldDef};

use crate::{assert_refused, assert_refused_by, files};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenes/version-1-2d.json");
const DISC: &str = r#""shape": {"circle": {"radius": 0.5}}"#;

/// The text is the fields of a 2D scene, in which `DISC` stands for a shape field.
fn parse(fields: &str) -> carom::Result<Scene> {
    Scene::parse(format!(r#"{{"dimensions": 2, {}}}"#, fields.replace("DISC", DISC)), None)
}

fn after(ticks: u32, fields: &str) -> Scene {
    let mut scene = parse(fields).unwrap();
    (0..ticks).for_each(|_| scene.step().unwrap());
    scene
}

#[track_caller]
fn assert_at(scene: &Scene, name: &str, [x, y]: [f32; 2], within: f32) {
    let position = scene.world.body(scene.find(name).unwrap()).unwrap().position();
    assert!(position.distance(Vec2::new(x, y)) < within, "{name} is at {position}");
}

#[test]
fn version_1_sample_gives_every_field_that_differs_from_3d() {
    let scene = Scene::load(SAMPLE).unwrap();
    let def = |name| scene.definition(scene.bodies.iter().find(|body| body.name == name).unwrap()).unwrap();
    let world = scene.world.settings();
    assert_eq!((world.length_scale, world.gravity, world.wind), (2.0, Vec2::new(0.0, -20.0), Vec2::X));
    let (shell, cart) = (def("shell"), def("cart"));
    assert_eq!((shell.position, shell.velocity, shell.angular_velocity), (Vec2::Y * 2.0, Vec2::new(8.0, 4.0), -9.0));
    assert!((shell.rotation.angle() - 0.5).abs() < 1e-6);
    assert_eq!((cart.mass_override.center, cart.mass_override.inertia), (Some(Vec2::Y * -0.125), Some(0.75)));
    assert_eq!(cart.locks, AxisLocks { linear: [true, false], angular: true });
    assert_eq!((def("river").surface_velocity.linear, def("river").surface_velocity.angular), (Vec2::X * 2.0, 0.5));
    assert_eq!(scene.characters[0].walk, Vec2::X * 2.0);

    let geometry = |name| scene.world.body(scene.find(name).unwrap()).unwrap().shape().geometry();
    let chain = |name| match geometry(name) {
        Geometry::Chain(chain) => (chain.points().len(), chain.is_closed(), chain.is_two_sided()),
        _ => panic!("{name} is no chain"),
    };
    assert_eq!(["ground", "drum", "ledge"].map(chain), [(3, false, false), (3, true, true), (2, false, true)]);
    assert!(matches!(geometry("rock"), Geometry::Polygon(hull) if hull.vertices().len() == 3));
    assert!(matches!(geometry("cup"), Geometry::Compound(parts) if parts.children().len() >= 3));
    assert!(matches!(geometry("goal"), Geometry::Cuboid { half_extents } if *half_extents == Vec2::new(0.5, 2.0)));
    let ledge = def("ledge").shape;
    let rule = ledge.one_way_rule().unwrap();
    assert_eq!((rule.direction, rule.max_angle, rule.depth), (Vec2::Y, 1.0, 0.0625));

    let kind = |name| scene.world.joint(scene.find_joint(name).unwrap()).unwrap().def().kind;
    let travel = Freedom::between(-0.25, 0.25).with_spring(0.0, 400.0, 20.0);
    assert_eq!(kind("axle"), JointKind::Wheel { travel, turn: Freedom::FREE.with_motor(-2.0, 5.0) });
    assert_eq!(kind("nail"), JointKind::Pin(Freedom::between(-1.0, 1.0)));
    assert_eq!(
        kind("guide"),
        JointKind::ThreeAxis { linear: [Freedom::FREE; 2], angular: Freedom::between(-0.5, 0.5) }
    );
}

#[test]
fn the_character_of_the_sample_walks_at_its_speed() {
    let mut scene = Scene::load(SAMPLE).unwrap();
    (0..100).for_each(|_| scene.step().unwrap());
    assert_at(&scene, "walker", [-14.0, 1.02], 0.03);
}

#[test]
fn a_body_falls_under_the_default_gravity() {
    assert_at(&after(64, r#""bodies": [{"name": "disc", DISC}]"#), "disc", [0.0, -9.81 / 2.0], 1e-4);
}

#[test]
fn a_chain_stops_bodies_from_its_left_unless_it_is_two_sided() {
    let scene = |chain| {
        format!(
            r#""bodies": [{{"name": "disc", "position": [0, 1], DISC}}, {{"type": "static", "shape": {{"chain": {chain}}}}}]"#
        )
    };
    for (chain, height) in [
        (r#"{"points": [[-5, 0], [5, 0]]}"#, 0.5),
        (r#"{"points": [[5, 0], [-5, 0]]}"#, 1.0 - 9.81 / 2.0),
        (r#"{"points": [[5, 0], [-5, 0]], "two_sided": true}"#, 0.5),
    ] {
        assert_at(&after(64, &scene(chain)), "disc", [0.0, height], 0.005);
    }
}

#[test]
fn a_scene_in_pixels_with_y_down_lands_a_jump_on_a_one_way_platform() {
    let fields = r#""length_scale": 100, "gravity": [0, 981], "bodies": [
        {"name": "disc", "position": [0, 200], "velocity": [0, -800], "shape": {"circle": {"radius": 10}}},
        {"type": "static", "shape": {"one_way": {"direction": [0, -1], "shape": {"box": {"half_extents": [80, 5]}}}}}]"#;
    assert_at(&after(160, fields), "disc", [0.0, -15.0], 0.5);
}

#[test]
fn each_type_of_joint_leaves_its_own_freedom() {
    let hang = |joint| {
        let joints = format!(r#""joints": [{{"body": "disc", {joint}}}]"#);
        after(64, &format!(r#""gravity": [0, -2], "bodies": [{{"name": "disc", DISC}}], {joints}"#))
    };
    assert_at(&hang(r#""type": "weld", "anchor": [3, 0]"#), "disc", [0.0, 0.0], 0.005);
    assert_at(&hang(r#""type": "three_axis", "anchor": [3, 0]"#), "disc", [0.0, 0.0], 0.005);
    assert_at(&hang(r#""type": "distance", "base_anchor": [0, 2]"#), "disc", [0.0, 0.0], 0.005);
    // Half of gravity acts along each axis of a slope of 45 degrees.
    assert_at(&hang(r#""type": "slider", "axis": [1, 1]"#), "disc", [-0.5, -0.5], 0.02);
    assert_at(
        &hang(r#""type": "wheel", "axis": [0, 1], "travel": {"limits": [-0.25, 0]}"#),
        "disc",
        [0.0, -0.25],
        0.005,
    );
}

#[test]
fn what_is_3d_in_a_2d_scene_is_named_as_such() {
    let refused = |frame, cases| assert_refused_by(|text| parse(text).err(), frame, cases);
    refused(
        r#""bodies": [{@}]"#,
        r#"
        "shape": {"sphere": {"radius": 1}} => bodies[0].shape.sphere is only for 3D scenes, and this scene is 2D; use "circle"
        "shape": {"mesh": {"file": "a.obj"}} => bodies[0].shape.mesh is only for 3D scenes
        "shape": {"box": {"half_extents": [1, 1, 1]}} => bodies[0].shape.box.half_extents is a list of 3; it must be a list of 2, as this scene is 2D
        DISC, "rotation": [0, 0, 0, 1] => bodies[0].rotation is a list of 4; it must be a number, as this scene is 2D
        DISC, "angular_velocity": [0, 0, 1] => bodies[0].angular_velocity is a list of 3; it must be a number, as this scene is 2D
        DISC, "inertia": [1, 1, 1] => bodies[0].inertia is a list of 3; it must be a number, as
        DISC, "inertia_axes": [0, 0, 0, 1] => bodies[0].inertia_axes is only for 3D scenes
        DISC, "twisting_resistance": 1 => bodies[0].twisting_resistance is only for 3D scenes
        DISC, "locks": {"linear": ["z"]} => bodies[0].locks.linear[0] is "z", which is only for 3D scenes
        DISC, "locks": {"angular": ["z"]} => bodies[0].locks.angular is a list of 1; it must be true or false, as this scene is 2D
        "#,
    );
    refused(
        r#""bodies": [{DISC}], "joints": [{"body": "0", @}]"#,
        r#"
        "type": "hinge" => joints[0].type is "hinge", which is only for 3D scenes, and this scene is 2D; use "pin"
        "type": "pin", "normal": [0, 1] => joints[0].normal is only for 3D scenes
        "type": "wheel" => joints[0].travel is missing
        "#,
    );
    let error = Scene::parse(r#"{"bodies": []}"#, None).err().unwrap();
    assert_eq!(error.to_string(), "dimensions is 3 by default, but the scene is being read into a 2D world");
}

#[test]
fn what_is_2d_in_a_3d_scene_is_named_as_such() {
    assert_refused(
        "{@}",
        r#"
        "length_scale": 100 => length_scale is only for 2D scenes, and this scene is 3D (it has no "dimensions": 2)
        "gravity": [0, -9] => gravity is a list of 2; it must be a list of 3, as this scene is 3D
        "bodies": [{"shape": {"circle": {"radius": 1}}}] => bodies[0].shape.circle is only for 2D scenes
        "bodies": [{BALL, "rotation": 1}] => bodies[0].rotation is 1; it must be a list of 4, as this scene is 3D
        "bodies": [{BALL, "angular_velocity": 1}] => bodies[0].angular_velocity is 1; it must be a list of 3, as
        "bodies": [{BALL, "locks": {"angular": true}}] => bodies[0].locks.angular is true; it must be a list of axes, as
        "bodies": [{BALL}], "joints": [{"type": "pin"}] => joints[0].type is "pin", which is only for 2D scenes
        "#,
    );
}

#[test]
fn bad_values_are_refused_with_their_place() {
    assert_refused_by(
        |text| parse(text).err(),
        r#""bodies": [{@}]"#,
        r#"
        DISC, "rotation": 1e30 => bodies[0].rotation is 1e30; it must be from -10000 to 10000
        "shape": {"circle": {"radius": -1}} => bodies[0].shape.circle.radius is -1; it must be
        "shape": {"polygon": {"points": [[0, 0], [1, 1], [2, 2]]}} => bodies[0].shape.polygon.points
        "shape": {"outline": {"points": [[0, 0], [2, 2], [2, 0], [0, 3]]}} => bodies[0].shape.outline.points
        "shape": {"segment": {"a": [1, 1], "b": [1, 1]}} => bodies[0].shape.segment.b is too near
        "shape": {"one_way": {DISC, "direction": [0, 0]}} => bodies[0].shape.one_way.direction is zero
        "shape": {"chain": {"points": [[0, 0], [1, 0]]}} => bodies[0].
        "#,
    );
    assert_eq!(parse(r#""length_scale": 0, "bodies": []"#).err().unwrap().field(), "length_scale");
    let mesh = files::write("floor.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    assert!(Level::bake(mesh, &BakeOptions::default()).unwrap_err().cause().contains("is a 3D mesh"));
}

#[test]
fn a_file_tells_its_dimensions_before_it_is_made_into_a_world() {
    let [flat, solid] = [SAMPLE, crate::SAMPLE].map(|path| SceneFile::load(path).unwrap());
    assert_eq!((flat.dimensions(), solid.dimensions()), (2, 3));
    assert!(Scene::from_file(&flat).is_ok() && carom::scene::Scene::from_file(&solid).is_ok());
    assert!(Scene::from_file(&solid).err().unwrap().field().ends_with("version-1.json: dimensions"));
}

/// `carom bake` made these from the sample scene. Once their format is released, they must never change.
fn stored_level(number_type: &str) -> String {
    format!("{}/tests/levels/version-1-2d-scene-{number_type}.level", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn the_stored_level_is_that_of_the_sample_scene() {
    let level = Level::load(stored_level("f32")).unwrap();
    assert_eq!(level.hash(), Level::bake(SAMPLE, &BakeOptions::default()).unwrap().hash());
    assert!(level.bodies().iter().map(|body| &*body.name).eq(["ground", "cup", "ledge", "river", "goal", "wedge"]));
    let mut world = World::new(&WorldDef::default()).unwrap();
    level.add_to(&mut world).unwrap();
    let height_at = |x| {
        let ray = Ray::new(Vec2::new(x, 10.0), -Vec2::Y, 20.0);
        world.cast_ray(&ray, &QueryFilter::default()).unwrap().unwrap().point.y
    };
    for (x, height) in [(0.0, 0.0), (5.0, 3.0), (12.0, 5.0), (13.5, 6.0), (25.0, 0.5), (30.0, -2.0)] {
        assert!((height_at(x) - height).abs() < 1e-4, "{x}");
    }
}

#[cfg(feature = "fixed")]
#[test]
fn the_stored_level_in_fixed_point_is_too() {
    use carom::fixed::planar::Level;
    let baked = Level::bake(SAMPLE, &Default::default()).unwrap();
    assert_eq!(Level::load(stored_level("fixed")).unwrap().hash(), baked.hash());
}

#[test]
fn the_manual_s_scene_is_valid() {
    let section = include_str!("../../docs/scenes.md").split_once("## 2D scenes").unwrap().1;
    let mut scene = Scene::parse(section.split("```").nth(1).unwrap().trim_start_matches("json"), None).unwrap();
    (0..192).for_each(|_| scene.step().unwrap());
    assert_at(&scene, "crate", [2.0, 2.35], 0.01);
}
