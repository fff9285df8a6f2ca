//! The scene format: its fields, its defaults, and each kind of bad input.
#![cfg(feature = "scene")]

mod files;
#[cfg(feature = "planar")]
#[path = "scenes/planar.rs"]
mod planar;

use std::collections::BTreeSet;

use carom::scene::Scene;
use carom::{AxisLocks, BodyType, Combine, ErrorKind, Filter, Geometry, Integrator, Quat, Reports, Vec3};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/scenes/version-1.json");
const BALL: &str = r#""shape": {"sphere": {"radius": 0.5}}"#;

/// `BALL` in the text stands for a shape field.
fn parse(text: &str) -> carom::Result<Scene> {
    Scene::parse(text.replace("BALL", BALL), None)
}

/// Each line is a text, ` => `, and the start of its error. The text takes the place of `@` in `frame`.
#[track_caller]
fn assert_refused(frame: &str, cases: &str) {
    assert_refused_by(|text| parse(text).err(), frame, cases);
}

#[track_caller]
fn assert_refused_by(error_of: fn(&str) -> Option<carom::Error>, frame: &str, cases: &str) {
    for (text, expected) in cases.trim().lines().map(|line| line.split_once(" => ").unwrap()) {
        let message = error_of(&frame.replace('@', text.trim())).map(|error| error.to_string());
        assert!(message.as_ref().is_some_and(|message| message.starts_with(expected)), "{text} gave {message:?}");
    }
}

#[test]
fn version_1_sample_gives_every_setting() {
    let world = Scene::load(SAMPLE).unwrap().world;
    let (def, solver) = (world.settings(), world.settings().solver);
    assert_eq!((def.tick_rate, def.gravity, def.wind), (50.0, Vec3::new(0.0, -10.0, 0.0), Vec3::new(1.0, 0.0, 2.0)));
    assert_eq!((def.sleep, def.bounce_threshold, def.impact_budget), (false, 0.25, 32));
    assert_eq!((solver.passes, solver.slop, solver.correction, solver.max_push_speed), (6, 0.001, 0.5, 2.0));
    let (_, rubber) = world.material(world.find_material("rubber").unwrap()).unwrap();
    assert_eq!((rubber.restitution, rubber.tangential_restitution), (0.875, 0.5));
    assert_eq!((rubber.friction, rubber.static_friction), (1.0, Some(1.25)));
    assert_eq!((rubber.rolling_resistance, rubber.twisting_resistance), (0.125, 0.0625));
    assert_eq!((rubber.restitution_combine, rubber.friction_combine), (Combine::Max, Combine::Product));
}

#[test]
fn version_1_sample_gives_every_field_of_a_body() {
    let scene = Scene::load(SAMPLE).unwrap();
    let [def, player, ground, _, lift, sensor, rock] =
        std::array::from_fn(|index| scene.definition(&scene.bodies[index]).unwrap());
    assert_eq!((def.key, def.mass, def.user_data), (Some(u64::MAX), 0.5, 7));
    assert_eq!((def.position, def.rotation), (Vec3::Y * 2.0, Quat::from_array([0.0, 1.0, 0.0, 0.0])));
    assert_eq!((def.velocity, def.angular_velocity), (Vec3::new(8.0, 4.0, 0.0), Vec3::Z * -9.0));
    let flight = def.flight;
    assert_eq!((flight.gravity_scale, flight.linear_damping, flight.angular_damping), (0.5, 0.125, 0.25));
    assert_eq!((flight.linear_drag, flight.quadratic_drag, flight.magnus), (0.0625, 0.03125, 0.015625));
    assert_eq!((flight.integrator, def.filter), (Integrator::RungeKutta4, Filter { layers: 2, mask: 5 }));
    assert!(def.projectile && def.sticky && def.cosmetic_spin && sensor.sensor);
    assert_eq!((def.release_fraction, def.fuse, def.thrower), (0.75, Some(2.5), scene.find("player")));
    assert_eq!(Some(def.material), scene.world.find_material("rubber"));
    assert_eq!(player.locks, AxisLocks { linear: [false, false, true], angular: [true, false, true] });
    assert_eq!(scene.world.is_pair_ignored(scene.bodies[3].id, scene.bodies[1].id), Ok(true));
    assert_eq!((ground.body_type, lift.body_type), (BodyType::Static, BodyType::Kinematic));
    assert!(matches!(def.shape.geometry(), Geometry::Capsule { radius: 0.03125, half_height: 0.0625 }));
    assert!(matches!(player.shape.geometry(), Geometry::Cylinder { radius: 0.25, half_height: 1.0 }));
    assert!(matches!(ground.shape.geometry(), Geometry::Mesh(mesh) if mesh.is_one_sided()));
    assert!(matches!(rock.shape.geometry(), Geometry::Hull(hull) if hull.vertices().len() == 4));
}

#[test]
fn version_1_sample_gives_compounds_terrain_and_overrides() {
    let scene = Scene::load(SAMPLE).unwrap();
    let [hammer, hill, river] = [7, 8, 9].map(|index| scene.definition(&scene.bodies[index]).unwrap());
    let mass = hammer.mass_override;
    assert_eq!((mass.center, mass.inertia), (Some(Vec3::Y * 0.25), Some(Vec3::new(0.25, 0.125, 0.25))));
    assert_eq!((mass.inertia_axes.x, hammer.can_sleep), (1.0, false));
    assert_eq!(hammer.reports, Reports::CONTACTS.with(Reports::SLEEP));
    let Geometry::Compound(compound) = hammer.shape.geometry() else { panic!("not a compound") };
    let head = &compound.children()[1];
    assert_eq!((head.pose.position.y, head.pose.rotation.y, head.density), (0.5, 1.0, 8.0));
    assert_eq!(head.material, scene.world.find_material("stone").unwrap().0);
    let Geometry::HeightField(field) = hill.shape.geometry() else { panic!("not a height field") };
    assert!(field.corners(0).unwrap().contains(&Vec3::new(0.0, 2.0, 1.5)) && field.corners(2).is_none());
    assert!(matches!(river.shape.geometry(), Geometry::Plane));
    assert_eq!((river.surface_velocity.linear.x, river.surface_velocity.angular.y), (2.0, 0.5));
}

#[test]
fn defaults_let_the_moving_body_decide_the_bounce() {
    let scene = parse(r#"{"bodies": [{BALL}, {"type": "static", BALL}, {"type": "kinematic", BALL}]}"#).unwrap();
    let def = scene.world.settings();
    assert_eq!((def.tick_rate, def.gravity, def.sleep), (64.0, Vec3::new(0.0, -9.81, 0.0), true));
    for (index, (body, restitution)) in scene.bodies.iter().zip([0.0, 1.0, 1.0]).enumerate() {
        let view = scene.world.body(body.id).unwrap();
        assert_eq!((&body.name, view.key()), (&index.to_string(), index as u64));
        assert_eq!((view.surface().restitution, view.surface().friction, view.mass()), (restitution, 0.5, 1.0));
    }
}

#[test]
fn pair_override_applies_on_the_triangles_with_that_material() {
    let text = r#"{"gravity": [0, 0, 0], "materials": {"ball": {"restitution": 1}, "mud": {"restitution": 0.75}},
        "material_pairs": [{"between": ["mud", "ball"], "restitution": 0.25}],
        "bodies": [{"type": "static", "restitution": 0.5, "shape": {"mesh": {"materials": ["mud", null],
            "vertices": [[-9, 0, -9], [-9, 0, 9], [9, 0, 9], [9, 0, -9]], "triangles": [[0, 1, 2], [0, 2, 3]]}}},
        {BALL, "material": "ball", "projectile": true, "position": [-4, 0.6, 4], "velocity": [0, -8, 0]},
        {BALL, "material": "ball", "projectile": true, "position": [4, 0.6, -4], "velocity": [0, -8, 0]}]}"#;
    let mut world = parse(text).unwrap().world;
    world.step().unwrap();
    for (body, expected) in world.moving_bodies().zip([2.0, 4.0]) {
        assert!((body.velocity().y - expected).abs() < 1e-3, "{}", body.velocity());
    }
}

#[test]
fn order_of_the_list_changes_no_result() {
    let mut bodies = [
        r#"{"id": 7, "type": "static", "shape": {"box": {"half_extents": [9, 0.5, 9]}}}"#,
        r#"{"id": 3, "name": "hand", "position": [0, 1.2, 0], BALL}"#,
        r#"{"id": 5, "thrower": "hand", "projectile": true, "position": [0.1, 1.4, 0], "velocity": [1, 6, 0], BALL}"#,
    ];
    let hashes = [(); 3].map(|()| {
        bodies.rotate_left(1);
        let mut world = parse(&format!(r#"{{"bodies": [{}]}}"#, bodies.join(","))).unwrap().world;
        (0..100).for_each(|_| world.step().unwrap());
        world.state_hash()
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}

#[test]
fn bodies_may_start_asleep_or_disabled() {
    let text = r#"{"bodies": [{BALL, "asleep": true}, {BALL, "enabled": false}, {BALL, "type": "static", "position": [0, -1, 0]}]}"#;
    let mut world = parse(text).unwrap().world;
    world.step().unwrap();
    let states: Vec<_> =
        world.moving_bodies().map(|body| (body.is_asleep(), body.is_enabled(), body.position())).collect();
    assert_eq!(states, [(true, true, Vec3::ZERO), (false, false, Vec3::ZERO)]);
    assert_refused(
        r#"{"bodies": [{BALL, "name": "ball", @}]}"#,
        r#"
        "asleep": true, "can_sleep": false => bodies[0].asleep is true, but
        "ignores": ["ball"] => bodies[0].ignores[0] is "ball"
        "ignores": ["wall"] => bodies[0].ignores[0] is "wall"
        "center_of_mass": [9, 0, 0] => bodies[0].center_of_mass is [9, 0, 0]
        "inertia": [1, 1, 3] => bodies[0].inertia is [1, 1, 3]"#,
    );
}

#[test]
fn names_and_keys_of_every_length_are_kept() {
    let keys = (0..64).flat_map(|bits| [1 << bits, u64::MAX >> bits]).chain([0]).collect::<BTreeSet<u64>>();
    let given: Vec<(String, u64)> = (200..).map(|length| "n".repeat(length)).zip(keys).collect();
    let bodies: Vec<_> =
        given.iter().map(|(name, key)| format!(r#"{{"name": "{name}", "id": {key}, BALL}}"#)).collect();
    let scene = parse(&format!(r#"{{"bodies": [{}]}}"#, bodies.join(","))).unwrap();
    assert_eq!(scene.bodies.into_iter().map(|body| (body.name, body.key)).collect::<Vec<_>>(), given);
}

#[test]
fn a_thrower_may_come_later_and_be_thrown_itself() {
    let scene =
        parse(r#"{"bodies": [{"thrower": "2", BALL}, {BALL}, {"thrower": "3", BALL}, {"thrower": "1", BALL}]}"#);
    let scene = scene.unwrap();
    let throwers: Vec<_> = scene.bodies.iter().map(|body| scene.definition(body).unwrap().thrower).collect();
    assert_eq!(throwers, [scene.find("2"), None, scene.find("3"), scene.find("1")]);
    assert_refused(
        r#"{"bodies": [@]}"#,
        r#"
        {"thrower": "1", BALL}, {"thrower": "2", BALL}, {"thrower": "1", BALL} => bodies[1].thrower leads back
        {BALL}, {"thrower": "0", "id": 0, BALL} => bodies[1].id is 0, as is that of bodies[0]"#,
    );
}

#[test]
fn shapes_that_are_written_alike_are_shared() {
    let scene = parse(r#"{"bodies": [{BALL}, {"shape": {"sphere": {"radius": 2}}}, {BALL}]}"#).unwrap();
    let [a, b, c] = [0, 1, 2].map(|index| scene.world.body(scene.bodies[index].id).unwrap().shape().geometry());
    assert!(std::ptr::eq(a, c) && !std::ptr::eq(a, b));
}

#[cfg(feature = "fixed")]
#[test]
fn decimal_becomes_the_nearest_number_of_each_type() {
    let text = format!(r#"{{"bodies": [{{"mass": 1234.5678901234567, "position": [-0.1, 0, 0], {BALL}}}]}}"#);
    let float = Scene::parse(&text, None).and_then(|scene| scene.definition(&scene.bodies[0])).unwrap();
    assert_eq!((float.mass.to_bits(), float.position.x.to_bits()), (0x449a_522c, 0xbdcc_cccd));
    let fixed =
        carom::fixed::scene::Scene::parse(&text, None).and_then(|scene| scene.definition(&scene.bodies[0])).unwrap();
    assert_eq!((fixed.mass.to_raw(), fixed.position.x.to_raw()), (5_302_428_712_772, -429_496_730));
}

#[test]
fn examples_in_the_reference_are_valid() {
    let page = include_str!("../docs/scenes.md").split_once("## 2D scenes").unwrap().0;
    let examples: Vec<&str> = page.split("```json").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(!examples.is_empty());
    for example in examples {
        Scene::parse(example, std::path::Path::new(SAMPLE).parent()).unwrap();
    }
}

#[test]
fn bad_text_is_refused_with_its_line() {
    assert_refused(
        "\n@",
        r#"{"bodies": [],} => line 2, column 15 is not valid JSON: trailing comma
        {"tick_rate": NaN} => line 2, column 15 is not valid JSON: expected value; every number must be finite
        {"tick_rate": 1e999} => line 2, column 19 is not valid JSON: number out of range
        // a note => line 2, column 1 is not valid JSON: expected value; JSON has no comments
        {"bodies": [ => line 2, column 12 is not valid JSON: EOF
        [] => is a list of 0; it must be an object
        {} => bodies is missing
         => is empty"#,
    );
    assert!(parse(&"[".repeat(100_000)).is_err());
}

#[test]
fn bad_setting_is_refused_with_its_place() {
    assert_refused(
        r#"{@, "bodies": []}"#,
        r#""warp": 9, "version": 2 => version is 2, but this Carom reads scenes up to version 1
        "gravity": [0, -9], "dimensions": 2 => dimensions is 2, but the scene is being read into a 3D world
        "dimensions": 4 => dimensions is 4; it must be 2 or 3
        "tickrate": 60 => tickrate is not a known field; did you mean "tick_rate"?
        "sleep": true, "sleep": false => sleep is given twice
        "sleep": 1 => sleep is 1; it must be true or false
        "tick_rate": "60" => tick_rate is "60"; it must be a number
        "tick_rate": 0 => tick_rate is 0; it must be from 1 to 10000
        "gravity": [0, -9] => gravity is a list of 2; it must be a list of 3
        "impact_budget": 1.5 => impact_budget is 1.5; it must be a whole number
        "solver": {"passes": 0} => solver.passes is 0; it must be from 1
        "materials": {"ice": {}, "ice": {}} => materials.ice is given twice
        "materials": {"ice": {"friction": -1}} => materials.ice.friction is -1; it must be from 0
        "material_pairs": [{"between": ["a", "b"]}] => material_pairs[0].between[0] is "a"; it must be the name of
        "materials": {"a": {}}, "material_pairs": [{"between": ["a"]}] => material_pairs[0].between is a list of 1
        "materials": {"a": {}}, "material_pairs": [{"between": ["a", "a"]}, {"between": ["a", "a"]}] => material_pairs[1]"#,
    );
}

#[test]
fn bad_body_is_refused_with_its_place() {
    assert_refused(
        r#"{"materials": {"stone": {}}, "bodies": [{"name": "a", BALL}, {@}]}"#,
        r#""mass": 1 => bodies[1].shape is missing
        "shap": {} => bodies[1].shape is missing; is "shap" meant to be it?
        BALL, "colour": 1 => bodies[1].colour is not a known field; the fields here are name, type
        BALL, "type": "Static" => bodies[1].type is "Static"; it must be one of "dynamic", "static", "kinematic"
        BALL, "mass": 0 => bodies[1].mass is 0; it must be from
        BALL, "position": [0, null, 0] => bodies[1].position[1] is null; it must be a number
        BALL, "position": [0, 1e300, 0] => bodies[1].position is [0, inf, 0]; it must be finite
        BALL, "rotation": [0, 0, 0, 0] => bodies[1].rotation is [0, 0, 0, 0]; it must be a quaternion
        BALL, "id": 0 => bodies[1].id is 0, as is that of bodies[0]
        BALL, "id": -1 => bodies[1].id is -1; it must be a whole number
        BALL, "layers": 4294967296 => bodies[1].layers is 4294967296; it must be a whole number from 0 to 4294967295
        BALL, "locks": {"linear": ["w"]} => bodies[1].locks.linear[0] is "w"; it must be one of "x"
        BALL, "material": "Stone" => bodies[1].material is "Stone"; it must be the name of one of the scene's materials, such as "stone"
        BALL, "material": "stone", "friction": 1 => bodies[1].friction would have no effect
        BALL, "thrower": "nobody" => bodies[1].thrower is "nobody"; it must be the name of a body
        BALL, "name": "a", "thrower": "a" => bodies[1].thrower is "a"; it must be a name that only one body has
        BALL, "name": "b", "thrower": "b" => bodies[1].thrower leads back to this body
        BALL, "type": "static", "velocity": [1, 0, 0] => bodies[1].velocity is not allowed here"#,
    );
}

#[test]
fn bad_shape_is_refused_with_its_place() {
    assert_refused(
        r#"{"bodies": [{"type": "static", "shape": {@}}]}"#,
        r#""sphere": {"radius": -0.1} => bodies[0].shape.sphere.radius is -0.1; it must be from
        "sphere": {"raduis": 1} => bodies[0].shape.sphere.radius is missing; is "raduis" meant to be it?
        "torus": {"radius": 1} => bodies[0].shape.torus is not a known field
        "sphere": {"radius": 1}, "box": {"half_extents": [1, 1, 1]} => bodies[0].shape has 2 fields
        "box": {"half_extents": [1, 0, 1]} => bodies[0].shape.box.half_extents[1] is 0
        "hull": {"points": [[0, 0, 0], [1, 0, 0], [0, 0, 1], [1, 0, 1]]} => bodies[0].shape.hull.points
        "mesh": {"vertices": [[0, 0, 0]], "triangles": [[0, 0, 1]]} => bodies[0].shape.mesh.triangles[0][2] is 1
        "compound": {"children": [{BALL, "density": -1}]} => bodies[0].shape.compound.children[0].density is -1
        "plane": {"normal": [0, 1, 0]} => bodies[0].shape.plane.normal is not a known field
        "mesh": {"file": "a.obj", "vertices": []} => bodies[0].shape.mesh.vertices cannot be given with a file
        "mesh": {"file": "a.obj"} => bodies[0].shape.mesh.file is not allowed"#,
    );
}

#[test]
fn files_from_windows_are_read_or_named_for_what_they_are() {
    let text = "\u{feff}{\r\n\"bodies\": []\r\n}\r\n";
    Scene::load(files::write("marked.json", text)).unwrap();
    for text in [text, &text[3..]] {
        let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let error = Scene::load(files::write("wide.json", wide)).err().unwrap();
        assert!(error.to_string().ends_with("wide.json: is in UTF-16 or UTF-32; save it as UTF-8"), "{error}");
    }
}

#[test]
fn scene_beyond_a_limit_is_refused() {
    let path = files::write("huge.json", "");
    std::fs::File::create(&path).unwrap().set_len(Scene::MAX_BYTES + 1).unwrap();
    assert_eq!(Scene::load(&path).err().unwrap().kind(), ErrorKind::LimitExceeded);
    std::fs::remove_file(path).unwrap();
    let crowd = format!(r#"{{"bodies": [{}0]}}"#, "0,".repeat(Scene::MAX_BODIES));
    assert_eq!(parse(&crowd).err().unwrap().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn a_scaled_shape_is_read() {
    let scene = parse(r#"{"version": 1, "bodies": [{"shape": {"scaled": {BALL, "scale": [-4, 4, 4]}}}]}"#).unwrap();
    assert!(matches!(scene.definition(&scene.bodies[0]).unwrap().shape.geometry(), Geometry::Sphere { radius: 2.0 }));
    let uneven = r#"{"scaled": {BALL, "scale": [1, 2, 1]}} => bodies[0].shape.scaled.scale"#;
    assert_refused(r#"{"version": 1, "bodies": [{"shape": @}]}"#, uneven);
}

#[test]
fn character_falls_to_the_floor_and_walks_at_its_speed() {
    let text = r#"{"bodies": [{"type": "static", "shape": {"box": {"half_extents": [9, 1, 9]}}},
        {"type": "kinematic", BALL, "position": [0, 3, 0], "character": {"walk": [2, 0, 0], "skin": 0.125}}]}"#;
    let mut scene = parse(text).unwrap();
    (0..128).for_each(|_| scene.step().unwrap());
    let character = &scene.characters[0];
    assert!(character.state.is_grounded());
    assert!(scene.world.body(character.body).unwrap().position().distance(Vec3::new(4.0, 1.625, 0.0)) < 1e-3);
    let cases = r#"
        "character": {} => bodies[0].character.body_type is Dynamic
        "type": "kinematic", "character": {"skin": 0} => bodies[0].character.skin is 0"#;
    assert_refused(r#"{"bodies": [{BALL, @}]}"#, cases);
}
