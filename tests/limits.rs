//! Input that is past a limit in docs/limits.md is refused by name, and before much memory is taken for it.
#![cfg(all(feature = "scene", feature = "planar", feature = "fixed"))]

#[allow(dead_code, reason = "only bytes are counted here")]
#[path = "support/counting.rs"]
mod counting;
mod files;

use std::path::PathBuf;

use carom::scene::{BakeOptions, Scene};
use carom::*;
use serde_json::{Value, json};

const MEBIBYTE: usize = 1 << 20;

/// `cap` is in mebibytes, and does not count the input. The message must give the limit.
#[track_caller]
fn assert_refused<T>(cap: usize, limit: impl ToString, call: impl FnOnce() -> Result<T>) {
    let mut error = None;
    let (peak, _) = counting::peak_and_kept_bytes(|| error = call().err());
    let error = error.expect("it was accepted");
    assert!(matches!(error.kind(), ErrorKind::LimitExceeded | ErrorKind::InvalidArgument | ErrorKind::File), "{error}");
    assert!(error.to_string().contains(&limit.to_string()), "{error}");
    assert!(peak <= cap * MEBIBYTE, "it took {} MiB to say: {error}", peak / MEBIBYTE);
}

macro_rules! numbers_past_their_range {
    ($($name:ident: $api:path),+) => {$(
        #[test]
        fn $name() {
            use $api as api;
            use api::math::{Vector, range, real};

            let past = |limit| limit * real(1.01);
            let cube = |half| api::Shape::cuboid(Vector::ONE * half);
            assert_refused(1, range::MAX_SIZE, || cube(past(range::MAX_SIZE)));
            assert_refused(1, range::MIN_SIZE, || cube(range::MIN_SIZE * real(0.9)));
            let mut world = api::World::new(&Default::default()).unwrap();
            let body = world.add_body(&api::BodyDef::new(api::BodyType::Dynamic, cube(real(1.0)).unwrap())).unwrap();
            let pose = api::Pose { position: Vector::X * past(range::MAX_POSITION), ..api::Pose::IDENTITY };
            assert_refused(1, range::MAX_POSITION, || world.set_pose(body, &pose));
            assert_refused(1, range::MAX_MASS, || world.set_mass(body, past(range::MAX_MASS)));
            assert_refused(1, range::MIN_MASS, || world.set_mass(body, range::MIN_MASS * real(0.9)));
            assert_refused(1, range::MAX_SPEED, || world.set_velocity(body, Vector::X * past(range::MAX_SPEED)));
            assert_refused(1, range::MAX_FORCE, || world.apply_force(body, Vector::X * past(range::MAX_FORCE)));
            let ray = api::Ray::new(Vector::ZERO, Vector::X, real(-1.0));
            assert_refused(1, "max_distance", || world.cast_ray(&ray, &Default::default()));
            let mut settings = *world.settings();
            settings.gravity = Vector::Y * past(range::MAX_ACCELERATION);
            assert_refused(1, range::MAX_ACCELERATION, || world.set_settings(&settings));
        }
    )+};
}

numbers_past_their_range!(floats: carom, fixed_point: carom::fixed, floats_2d: planar, fixed_point_2d: fixed::planar);

#[test]
fn settings_and_buffers() {
    let with = |edit: fn(&mut WorldDef)| {
        let mut def = WorldDef::default();
        edit(&mut def);
        World::new(&def)
    };
    assert_refused(1, 10_000, || with(|def| def.tick_rate = 10_001.0));
    assert_refused(1, 10_000, || with(|def| def.impact_budget = 10_001));
    assert_refused(1, 256, || with(|def| def.solver.max_passes = 257));
    assert_refused(1, 64, || Workers::new(65));
    assert_refused(1, 65_536, || SnapshotRing::new(65_537));
    assert_refused(1, 65_536, || History::new(usize::MAX));

    let mut world = with(|_| ()).unwrap();
    let mut throw = BodyDef::projectile(Shape::sphere(1.0).unwrap(), Vec3::ZERO, Vec3::X);
    assert_refused(1, 600, || world.preview(&throw, &PreviewOptions::new(601.0)));
    throw.fuse = Some(86_401.0);
    assert_refused(1, 86_400, || world.add_body(&throw));
    let (mut predictor, mut interpolator) = (PredictorDef::default(), InterpolatorDef::new(60.0));
    (predictor.window, interpolator.capacity) = (4097, 4097);
    assert_refused(1, 4096, || Predictor::new(&predictor, &mut world));
    assert_refused(1, 4096, || Interpolator::new(&interpolator));
}

#[test]
fn shapes_in_3d() {
    let points = vec![Vec3::ZERO; Mesh::MAX_VERTICES + 1];
    assert_refused(1, Hull::MAX_POINTS, || Shape::hull(&points[..=Hull::MAX_POINTS]));
    assert_refused(1, Mesh::MAX_VERTICES, || Shape::mesh(&MeshDef::new(&points, &[[0, 1, 2]])));
    let triangles = vec![[0; 3]; Mesh::MAX_TRIANGLES + 1];
    assert_refused(1, Mesh::MAX_TRIANGLES, || Shape::mesh(&MeshDef::new(&points[..3], &triangles)));
    let heights = vec![0.0; HeightField::MAX_HEIGHTS + 2];
    assert_refused(1, HeightField::MAX_HEIGHTS, || Shape::height_field(&HeightFieldDef::new(&heights, 2, 1.0)));

    // A spiral over a sphere, on which every point is a corner.
    let count = Hull::MAX_VERTICES + 500;
    let on_sphere = |index: usize| {
        let (height, (sin, cos)) =
            (1.0 - (2 * index + 1) as f64 / count as f64, libm::sincos(2.399_963 * index as f64));
        let ring = (1.0 - height * height).sqrt();
        Vec3::from_array([ring * cos, height, ring * sin].map(|part| part as f32))
    };
    let corners: Vec<Vec3> = (0..count).map(on_sphere).collect();
    assert_refused(32, Hull::MAX_VERTICES, || Shape::hull(&corners));

    // Nesting would let a few children stand for millions.
    let many = |shape: Shape| vec![Child::new(shape, Pose::IDENTITY); 257];
    let nested = many(Shape::compound(&many(Shape::sphere(1.0).unwrap())).unwrap());
    assert_refused(1, Compound::MAX_CHILDREN, || Shape::compound(&nested));
}

#[test]
fn shapes_in_2d() {
    use planar::{Chain, ChainDef, Polygon, Shape, Vec2};

    let points = vec![Vec2::ZERO; Polygon::MAX_POINTS.max(Chain::MAX_POINTS) + 1];
    assert_refused(1, Polygon::MAX_POINTS, || Shape::polygon(&points));
    assert_refused(1, Chain::MAX_POINTS, || Shape::chain(&ChainDef::new(&points)));
    assert_refused(1, 4096, || Shape::outline(&points[..4097]));
    let on_circle = |index: u32| libm::sincosf(std::f32::consts::TAU * index as f32 / 300.0).into();
    assert_refused(1, Polygon::MAX_VERTICES, || Shape::polygon(&(0..300).map(on_circle).collect::<Vec<Vec2>>()));
}

#[test]
fn materials() {
    let (mut world, surface) = (World::new(&WorldDef::default()).unwrap(), Surface::new(0.5, 0.5));
    let all: Vec<_> = (0..4096).map(|name| world.add_material(&name.to_string(), &surface).unwrap()).collect();
    assert_refused(1, 4096, || world.add_material("more", &surface));
    for (a, b) in all[..5].iter().flat_map(|&a| all.iter().map(move |&b| (a, b))) {
        world.set_material_pair(a, b, Some(&surface)).unwrap();
    }
    assert_refused(2, Level::MAX_MATERIAL_PAIRS, || Level::from_world(&world, Handedness::Right));
}

#[test]
fn messages() {
    let states = vec![BodyState::default(); 65_537];
    assert_refused(1, 65_536, || PacketWriter::new(Precision::Exact)?.write(0, &states).map(drop));

    let mut world = World::new(&WorldDef::default()).unwrap();
    let mut predictor = Predictor::new(&PredictorDef::default(), &mut world).unwrap();
    assert_refused(4, 16_384, || (0..=16_384).try_for_each(|_| predictor.receive_states(0, &[]).map(drop)));
}

#[test]
fn rollbacks_in_a_recording() {
    let mut world = World::new(&WorldDef::default()).unwrap();
    world.start_recording();
    let snapshots: Vec<_> = (0..=4096).map(|_| world.step().map(|()| world.snapshot()).unwrap()).collect();
    snapshots.iter().for_each(|snapshot| world.restore(snapshot));
    let recording = world.recording().unwrap();
    assert_refused(32, 4096, || Player::new(&recording)?.verify());
}

/// It takes no room on a file system that has holes.
fn file_of_size(name: &str, bytes: u64) -> PathBuf {
    let path = files::write(name, "");
    std::fs::File::options().write(true).open(&path).unwrap().set_len(bytes).unwrap();
    path
}

fn bake(path: PathBuf) -> Result<Level> {
    Level::bake(path, &BakeOptions::default())
}

/// One triangle, with some fields in the place of its own.
fn gltf(fields: Value) -> PathBuf {
    let mut document = json!({
        "asset": {"version": "2.0"}, "nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"componentType": 5126, "count": 3, "type": "VEC3"}],
    });
    document.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    files::write("mesh.gltf", document.to_string())
}

#[test]
fn sizes_of_files() {
    const GIBIBYTE: u64 = 1 << 30;
    let paths = [("a.json", Scene::MAX_BYTES), ("a.obj", GIBIBYTE), ("a.level", Level::MAX_BYTES), ("a.bin", GIBIBYTE)];
    let paths @ [scene, mesh, level, _] = &paths.map(|(name, limit)| file_of_size(name, limit + 1));
    assert_refused(1, "128 MiB", || Scene::load(scene));
    assert_refused(1, "1024 MiB", || bake(mesh.clone()));
    assert_refused(1, "2047 MiB", || Level::load(level));
    let with_buffer = gltf(json!({
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "a.bin"}],
    }));
    assert_refused(1, "1024 MiB", || bake(with_buffer));
    paths.iter().for_each(|path| std::fs::remove_file(path).unwrap());
}

#[test]
fn counts_in_files() {
    let list = "0,".repeat(1 << 20) + "0";
    for text in [format!(r#"{{"bodies": [{list}]}}"#), format!(r#"{{"bodies": [], "joints": [{list}]}}"#)] {
        assert_refused(96, 1 << 20, || Scene::parse(&text, None));
    }
    assert_refused(1, "recursion limit", || Scene::parse("[".repeat(129), None));
    let face = files::write("face.obj", format!("v 0 0 0\nf{}", " 1".repeat(4097)));
    assert_refused(1, 4096, || bake(face));

    let accessor = |count: usize| json!([{"componentType": 5126, "count": count, "type": "VEC3"}]);
    assert_refused(1, Mesh::MAX_VERTICES, || bake(gltf(json!({"accessors": accessor(Mesh::MAX_VERTICES + 1)}))));
    assert_refused(1, 1 << 20, || bake(gltf(json!({"accessors": accessor((1 << 20) + 1)}))));
    assert_refused(1, 1024, || bake(gltf(json!({"nodes": [{"mesh": 0, "weights": vec![1; 1025]}]}))));
    let lines = json!([{"primitives": vec![json!({"mode": 1}); 1024]}]);
    let instances = gltf(json!({"meshes": lines, "nodes": vec![json!({"mesh": 0}); 1025]}));
    assert_refused(2, 1 << 20, || bake(instances));
}
