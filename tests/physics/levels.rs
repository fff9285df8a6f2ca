//! Baked levels: the same simulation from bytes, and clean refusals.

use super::random::Random;
use super::support::*;
use crate::api::math::{NUMBER_TYPE, real};
use crate::api::{
    BodyDef, BodyType, EventKind, Handedness, HeightFieldDef, Level, MaterialId, MeshDef, Quat, QueryFilter, Ray,
    Shape, Surface, World, WorldDef,
};
use carom::ErrorKind;

fn shapes([stone, ice]: [u16; 2]) -> Vec<Shape> {
    let heights = [0.0, 0.1, 0.3, 0.2, 0.0, 0.1, 0.4, 0.1, 0.0, 0.3, 0.2, 0.1].map(real);
    let (mut def, materials) = (HeightFieldDef::new(&heights, 4, real(1.5)), [ice; 6]);
    (def.holes, def.materials) = (&[5], &materials);
    let field = Shape::height_field(&def).unwrap();
    // The two small triangles meet the large one at a T-junction.
    let vertices = [[-2.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 0.5, -2.0], [0.0, 0.0, 0.0], [0.3, 0.2, 2.0]].map(vector);
    let (mut def, materials) = (MeshDef::new(&vertices, &[[0, 1, 2], [0, 4, 3], [3, 4, 1]]), [stone, ice, 0]);
    def.materials = &materials;
    let valley = Shape::mesh(&def).unwrap();
    let wedge = [[-1.0, 0.0, -1.0], [1.5, 0.0, -1.0], [0.0, 0.0, 1.5], [0.2, 0.8, 0.0], [-0.5, 0.6, 0.0]].map(vector);
    let mut icy = child(Shape::hull(&wedge).unwrap(), [0.3, 0.0, 0.0]);
    icy.material = ice;
    let post = turned_child(Shape::cylinder(real(0.4), real(0.5)).unwrap(), [-0.6, 0.3, 0.4], [0.3, 0.0, 0.1]);
    vec![
        field,
        valley.scaled(vector([1.0, 2.0, -1.5])).unwrap(),
        compound(&[icy, post, child(valley.clone(), [0.0, -0.2, 0.0])]),
        valley,
        room([1.0, 0.3, 1.0]),
        Shape::capsule(real(0.8), real(0.1)).unwrap(),
    ]
}

/// A body of every kind of shape in a row along X, over a plane. Their materials follow any that the world has.
fn furnish(world: &mut World) {
    let stone = world.add_material("stone", &Surface::new(real(0.6), real(0.7))).unwrap();
    let ice = world.add_material("ice", &Surface::new(real(0.2), real(0.05))).unwrap();
    world.set_material_pair(ice, ice, Some(&Surface::new(real(0.9), real(0.01)))).unwrap();
    let fixed = |key: u64, shape| BodyDef::new(BodyType::Static, shape).with(|def| def.key = Some(key));
    for (key, shape) in (0..).zip(shapes([stone.0, ice.0])) {
        let mut def = fixed(key, shape).at([5.0 * key as f64, 0.0, 0.0]);
        let tilt = Quat::from_xyzw(real(0.05), real(0.1), real(-0.03), real(1.0));
        (def.rotation, def.material, def.user_data) = (tilt, if key == 4 { stone } else { MaterialId::NONE }, key);
        world.add_body(&def).unwrap();
    }
    let belt = fixed(10, Shape::plane()).with(|def| def.surface_velocity.linear = vector([1.0, 0.0, 0.5]));
    world.add_body(&belt.at([0.0, -1.0, 0.0])).unwrap();
    world.add_body(&fixed(11, sphere(1.0)).at([5.0, 1.0, 0.0]).with(|def| def.sensor = true)).unwrap();
    world.add_body(&fixed(12, cuboid([1.0; 3])).at([10.0, 1.0, 0.0]).with(|def| def.filter.layers = 0)).unwrap();
    let door = world.add_body(&fixed(13, cuboid([1.0; 3])).at([15.0, 1.0, 0.0])).unwrap();
    world.set_enabled(door, false).unwrap();
}

fn world_with(fill: impl FnOnce(&mut World)) -> World {
    let mut world = World::new(&WorldDef::default()).unwrap();
    fill(&mut world);
    world
}

fn baked() -> Level {
    Level::from_world(&world_with(furnish), Handedness::Right).unwrap()
}

fn loaded(level: &Level) -> World {
    world_with(|world| drop(level.add_to(world).unwrap()))
}

/// Drops a ball and a box on each body. It gives the final hash, and what was hit where.
fn play(mut world: World) -> (u64, Vec<String>) {
    for place in 0..12 {
        let mut def = if place % 2 == 0 { ball() } else { BodyDef::new(BodyType::Dynamic, cuboid([0.2; 3])) };
        (def.key, def.material) = (Some(100 + place), world.find_material("ice").unwrap());
        (def.position, def.velocity) = (vector([2.5 * place as f64, 2.5, 0.3]), vector([-0.5, -6.0, 0.0]));
        world.add_body(&def).unwrap();
    }
    let mut seen = Vec::new();
    for _ in 0..64 {
        world.step().unwrap();
        let name = |material| world.material(material).map_or("", |found| found.0);
        seen.extend(world.events().iter().map(|event| {
            format!("{:?} {:?}", (event.id, event.point, event.triangle, event.other_child), name(event.other_material))
        }));
    }
    (world.state_hash(), seen)
}

/// The same bytes with an edit, and a checksum that is right for it.
fn forged(bytes: &[u8], edit: impl FnOnce(&mut [u8])) -> Vec<u8> {
    let mut content = bytes[..bytes.len() - 8].to_vec();
    edit(&mut content);
    let checksum = xxhash_rust::xxh3::xxh3_64(&content);
    content.into_iter().chain(checksum.to_le_bytes()).collect()
}

#[test]
fn a_level_from_bytes_simulates_as_the_world_that_it_was_baked_from() {
    let level = Level::from_bytes(&baked().to_bytes()).unwrap();
    let expected = play(world_with(furnish));
    assert!(["stone", "ice"].iter().all(|name| expected.1.iter().any(|event| event.contains(name))));
    assert_eq!(play(loaded(&level)), expected);
    assert_eq!((level.hash(), level.to_bytes()), (baked().hash(), baked().to_bytes()));
    assert_eq!(Level::from_world(&loaded(&level), Handedness::Right).unwrap().to_bytes(), level.to_bytes());
    assert!(level.warnings().is_empty());
}

#[test]
fn a_levels_materials_follow_those_that_the_world_has() {
    let rubber = |world: &mut World| world.add_material("rubber", &Surface::new(real(1.0), real(2.0))).unwrap();
    let (mut from_level, mut by_hand) = (world_with(|world| _ = rubber(world)), world_with(|world| _ = rubber(world)));
    baked().add_to(&mut from_level).unwrap();
    furnish(&mut by_hand);
    let hash = |world| Level::from_world(world, Handedness::Right).unwrap().hash();
    assert_eq!(hash(&from_level), hash(&by_hand));
    assert_eq!(play(from_level), play(world_with(furnish)));

    let mut sharing = world_with(|world| _ = world.add_material("ice", &Surface::new(real(0.2), real(0.05))));
    baked().add_to(&mut sharing).unwrap();
    assert_eq!(sharing.materials().len(), 2);
    assert_eq!(play(sharing), play(by_hand));
}

#[test]
fn a_level_that_clashes_with_the_world_changes_nothing() {
    let key = |world: &mut World| _ = world.add_body(&ball().with(|def| def.key = Some(13)));
    let material = |world: &mut World| _ = world.add_material("ice", &Surface::SCENERY);
    let pair = |world: &mut World| {
        let ice = world.add_material("ice", &Surface::new(real(0.2), real(0.05))).unwrap();
        world.set_material_pair(ice, ice, Some(&Surface::SCENERY)).unwrap();
    };
    for (mut world, cause) in
        [(world_with(key), "key 13"), (world_with(material), "\"ice\""), (world_with(pair), "pair")]
    {
        let before = (world.body_count(), world.materials().len());
        let error = baked().add_to(&mut world).unwrap_err();
        assert!(error.kind() == ErrorKind::Duplicate && error.cause().contains(cause), "{error}");
        assert_eq!((world.body_count(), world.materials().len()), before);
    }
}

#[test]
fn the_hash_covers_what_a_simulation_depends_on_and_nothing_else() {
    let edited = |edit: &dyn Fn(&mut World, crate::api::BodyId) -> carom::Result<()>| {
        let mut world = world_with(furnish);
        let body = world.find_body(3).unwrap();
        edit(&mut world, body).unwrap();
        Level::from_world(&world, Handedness::Right).unwrap().hash()
    };
    assert_eq!(edited(&|world, _| world.add_body(&ball()).map(drop)), baked().hash());
    assert_eq!(edited(&|world, body| world.set_user_data(body, 99)), baked().hash());
    let others = [
        edited(&|world, body| world.set_enabled(body, false)),
        edited(&|world, body| world.set_shape(body, &sphere(1.0))),
        edited(&|world, body| world.remove_body(body)),
        edited(&|world, _| world.set_material(MaterialId(1), &Surface::SCENERY)),
        edited(&|world, _| world.set_material_pair(MaterialId(2), MaterialId(2), None)),
        Level::from_world(&world_with(furnish), Handedness::Left).unwrap().hash(),
    ];
    for other in others {
        assert_eq!(baked().check_hash(other).unwrap_err().kind(), ErrorKind::Mismatch);
    }
}

#[test]
fn a_mirrored_level_gives_the_mirror_image_of_each_ray() {
    let mirrored = baked().mirrored().unwrap();
    assert_eq!(mirrored.handedness(), Handedness::Left);
    let (right, left) = (loaded(&baked()), loaded(&Level::from_bytes(&mirrored.to_bytes()).unwrap()));
    let random = &mut Random::new(5);
    for _ in 0..300 {
        let (x, z) = (random.between(-2.0, 27.0), random.between(-1.5, 1.5));
        let cast = |world: &World, x| {
            let ray = Ray::new(vector([x, 5.0, z]), vector([0.0, -1.0, 0.0]), real(10.0));
            world.cast_ray(&ray, &QueryFilter::default()).unwrap().unwrap()
        };
        let (one, other) = (cast(&right, x), cast(&left, -x));
        assert_eq!((one.key, one.material, one.is_back_face), (other.key, other.material, other.is_back_face));
        let flipped = |v| triple(v * vector([-1.0, 1.0, 1.0]));
        assert!(distance(flipped(one.point), triple(other.point)) < 1e-4);
        assert!(distance(flipped(one.normal), triple(other.normal)) < 1e-3);
    }
    let belt = left.body(left.find_body(10).unwrap()).unwrap().surface_velocity();
    assert_eq!(triple(belt.linear), [-1.0, 0.0, 0.5]);
}

#[test]
fn bad_bytes_are_refused_by_their_cause() {
    let bytes = baked().to_bytes();
    let refusal = |bytes: &[u8], kind, cause: &str| {
        let error = Level::from_bytes(bytes).unwrap_err();
        assert!(error.kind() == kind && error.cause().contains(cause), "{error}");
    };
    (0..bytes.len()).for_each(|length| refusal(&bytes[..length], ErrorKind::Corrupt, "truncated"));
    for place in 7..bytes.len() {
        let mut flipped = bytes.clone();
        flipped[place] ^= 1 << (place % 8);
        refusal(&flipped, ErrorKind::Corrupt, "checksum");
    }
    refusal(b"v 0 0 0\n", ErrorKind::Corrupt, "not a Carom baked level");
    // After the four letters come the format version, two bytes of length, the number type, the dimensions and the
    // simulation version.
    refusal(&forged(&bytes, |content| content[4] = 100), ErrorKind::NewerFormat, "newer format");
    refusal(&forged(&bytes, |content| content[7] ^= 1), ErrorKind::Mismatch, "wrong number type");
    let older = Level::from_bytes(&forged(&bytes, |content| content[9] = 0)).unwrap();
    assert!(older.warnings()[0].contains("simulation version 0") && older.hash() == baked().hash());
}

#[test]
fn forged_bytes_are_refused_or_safe_to_use() {
    let (bytes, mut accepted) = (baked().to_bytes(), 0);
    for seed in 0..std::env::var("CAROM_FORGERIES").map_or(300, |count| count.parse().unwrap()) {
        let random = &mut Random::new(seed);
        let forgery = forged(&bytes, |content| {
            for _ in 0..=random.below(2) {
                let (place, other) = (10 + random.below(content.len() - 22), random.below(content.len() - 12));
                match random.below(4) {
                    0 => content[place] ^= 1 << random.below(8),
                    1 => content[place] = random.bits() as u8,
                    2 => content[place..place + 4].fill(0),
                    _ => content.copy_within(other..other + 12, place),
                }
            }
        });
        let Ok(level) = Level::from_bytes(&forgery) else { continue };
        accepted += 1;
        let mut world = loaded(&level);
        let _ = level.mirrored();
        for body in level.bodies() {
            let position = body.def.position + vector([0.2, 0.9, 0.1]);
            let shapes = [sphere(0.1), cuboid([0.3; 3]), body.def.shape.clone()];
            let mut def = BodyDef::projectile(shapes[random.below(3)].clone(), position, vector([1.0, -30.0, 0.0]));
            (def.projectile, def.angular_velocity) = (random.below(2) == 0, vector([3.0, 1.0, 9.0]));
            let _ = world.cast_ray(&Ray::new(position, def.velocity, real(10.0)), &QueryFilter::default());
            let _ = world.add_body(&def);
        }
        (0..3).for_each(|_| drop(world.step()));
    }
    assert!(accepted > 50, "only {accepted} forgeries got as far as a step");
}

/// These files are never written again: each later release must read them.
#[test]
fn a_level_in_format_version_1_still_opens() {
    let (bytes, hash): (&[u8], u64) = match NUMBER_TYPE {
        "f32" => (include_bytes!("../levels/version-1-f32.level"), 0xb03b_280a_2c4a_ecfb),
        _ => (include_bytes!("../levels/version-1-fixed.level"), 0x1a1d_1b78_0703_bd24),
    };
    assert_eq!(carom::Origin::of(bytes).unwrap().format_version, 1);
    let level = Level::from_bytes(bytes).unwrap();
    assert_eq!((level.hash(), level.bodies().len(), level.handedness()), (hash, 10, Handedness::Right));
    let mut world = loaded(&level);
    world.add_body(&ball().at([-20.0, 0.0, 0.0])).unwrap();
    let impacts = (0..64).find_map(|_| world.step().ok().and(world.events().first().copied())).unwrap();
    assert_eq!((impacts.kind, impacts.other_key), (EventKind::Impact, 10));
    assert!((triple(impacts.point)[1] + 1.0).abs() < 1e-4);
    assert!(play(loaded(&level)).1.iter().any(|event| event.contains("stone")));
}
