//! The scenes. `super::api` is the number type.

use carom::Simd;

use super::api::math::real;
use super::api::{BodyDef, BodyType, MeshDef, Quat, Shape, Surface, Vec3, World, WorldDef};
use crate::random::Random;

type Scene = (&'static str, fn() -> World);

pub const ALL: [Scene; 3] = [("grenades", grenades), ("pile", pile), ("pyramid", pyramid)];

/// Four seconds at the default tick rate.
pub fn run(world: &mut World, simd: Simd) {
    world.set_simd(simd).unwrap();
    for _ in 0..256 {
        world.step().unwrap();
    }
}

fn vector(components: [f64; 3]) -> Vec3 {
    Vec3::from_array(components.map(real))
}

fn direction(random: &mut Random) -> Vec3 {
    vector([0; 3].map(|_| random.between(-1.0, 1.0))).normalize()
}

fn add(world: &mut World, body_type: BodyType, shape: Shape, at: [f64; 3], edit: impl FnOnce(&mut BodyDef)) {
    let mut def = BodyDef::new(body_type, shape);
    def.position = vector(at);
    edit(&mut def);
    world.add_body(&def).unwrap();
}

fn add_block(world: &mut World, half: [f64; 3], at: [f64; 3]) {
    add(world, BodyType::Static, Shape::cuboid(vector(half)).unwrap(), at, |_| {});
}

/// Six slabs around a space that stands on y = 0.
fn room(half: [f64; 3]) -> World {
    let mut world = World::new(&WorldDef::default()).unwrap();
    for (axis, side) in (0..3).flat_map(|axis| [(axis, -1.0), (axis, 1.0)]) {
        let (mut size, mut at) = (half.map(|half| half + 1.0), [0.0, half[1], 0.0]);
        (size[axis], at[axis]) = (0.5, at[axis] + side * (half[axis] + 0.5));
        add_block(&mut world, size, at);
    }
    world
}

/// 2,000 projectiles at 30 to 80 m/s, among 100 pillars on a terrain of 20,000 triangles.
fn grenades() -> World {
    let (mut world, mut random) = (room([50.0, 15.0, 50.0]), Random::new(1));
    let corner = |x: f64, z: f64| vector([x, 1.2 + libm::sin(0.3 * x) * libm::cos(0.23 * z), z]);
    let vertices: Vec<Vec3> =
        (0..101 * 101).map(|i| corner(f64::from(i / 101 - 50), f64::from(i % 101 - 50))).collect();
    let cells = (0..100 * 100).map(|cell| cell / 100 * 101 + cell % 100);
    let triangles: Vec<[u32; 3]> = cells.flat_map(|a| [[a, a + 1, a + 101], [a + 101, a + 1, a + 102]]).collect();
    add(&mut world, BodyType::Static, Shape::mesh(&MeshDef::new(&vertices, &triangles)).unwrap(), [0.0; 3], |_| {});
    for i in 0..100 {
        add_block(&mut world, [0.5, 4.0, 0.5], [f64::from(i / 10 * 10 - 45), 4.0, f64::from(i % 10 * 10 - 45)]);
    }
    let shapes = [Shape::sphere(real(0.04)).unwrap(), Shape::capsule(real(0.03), real(0.04)).unwrap()];
    for shape in shapes.iter().cycle().take(2000) {
        let at = [random.between(-48.0, 48.0), random.between(9.0, 25.0), random.between(-48.0, 48.0)];
        add(&mut world, BodyType::Dynamic, shape.clone(), at, |def| {
            def.velocity = direction(&mut random) * real(random.between(30.0, 80.0));
            def.angular_velocity = direction(&mut random) * real(10.0);
            (def.projectile, def.mass, def.surface) = (true, real(0.4), Surface::new(real(0.5), real(0.4)));
        });
    }
    world
}

/// 1,000 balls, boxes, capsules and rocks that fall into a heap.
fn pile() -> World {
    let (mut world, mut random) = (room([5.0, 15.0, 5.0]), Random::new(1));
    let mut rock =
        |points: usize| Shape::hull(&(0..points).map(|_| direction(&mut random) * real(0.45)).collect::<Vec<_>>());
    let shapes = [
        Shape::sphere(real(0.35)),
        Shape::cuboid(vector([0.3, 0.25, 0.2])),
        Shape::capsule(real(0.2), real(0.25)),
        rock(16),
        rock(24),
    ];
    for i in 0..1000 {
        let at = [f64::from(i % 8 - 4), f64::from(1 + i / 64), f64::from(i / 8 % 8 - 4)];
        add(&mut world, BodyType::Dynamic, shapes[random.below(shapes.len())].clone().unwrap(), at, |def| {
            def.rotation = Quat::from_scaled_axis(direction(&mut random) * real(2.0));
        });
    }
    world
}

/// 820 crates, 40 high, kept awake.
fn pyramid() -> World {
    let mut world = room([25.0, 25.0, 5.0]);
    for (row, place) in (0..40).flat_map(|row| (0..40 - row).map(move |place| (f64::from(row), f64::from(place)))) {
        let at = [1.01 * (place + row / 2.0) - 20.0, 0.5 + row, 0.0];
        add(&mut world, BodyType::Dynamic, Shape::cuboid(vector([0.5; 3])).unwrap(), at, |def| def.can_sleep = false);
    }
    world
}
