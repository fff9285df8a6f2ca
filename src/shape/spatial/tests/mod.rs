//! Helpers for the tests of shapes, and the tests that all kinds share.

mod hull;
mod mass;
mod mesh;
mod wire;

use super::math::range::{MAX_SIZE, MIN_SIZE};
use super::math::{HALF, NUMBER_TYPE, ONE, Pose, Quat, Real, TWO, Vec3, ZERO, max, real, take_overflow, to_bits, turn};
use super::{Convex, Geometry, Hull, MeshDef, Shape};
use crate::random::Random;
use crate::{Result, float_mode};

/// The faces of a box whose corner `i` has the signs of `i`'s bits, wound outwards.
const BOX_FACES: [[u32; 4]; 6] = [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];

fn vector(x: f64, y: f64, z: f64) -> Vec3 {
    Vec3::new(real(x), real(y), real(z))
}

fn random_vector(random: &mut Random, reach: f64) -> Vec3 {
    Vec3::from_array([(); 3].map(|()| real(random.between(-reach, reach))))
}

fn random_rotation(random: &mut Random) -> Quat {
    turn(random_vector(random, 3.0)).normalize()
}

fn box_corners(half: Vec3, pose: &Pose) -> Vec<Vec3> {
    let signs = |corner: usize| Vec3::from_array([1, 2, 4].map(|bit| if corner & bit == 0 { -ONE } else { ONE }));
    (0..8).map(|corner| pose.transform(signs(corner) * half)).collect()
}

fn split_quads(quads: &[[u32; 4]]) -> Vec<[u32; 3]> {
    quads.iter().flat_map(|&[a, b, c, d]| [[a, b, c], [a, c, d]]).collect()
}

fn mesh(vertices: &[Vec3], triangles: &[[u32; 3]]) -> Shape {
    Shape::mesh(&MeshDef::new(vertices, triangles)).unwrap()
}

fn hull_of(shape: &Shape) -> &Hull {
    let Some(Convex::Hull(hull)) = shape.convex() else { panic!("{shape:?} has no hull") };
    hull
}

#[track_caller]
fn assert_near(found: Vec3, expected: Vec3, within: Real) {
    assert!((found - expected).length() <= within, "{found:?} is not within {within} of {expected:?}");
}

#[track_caller]
fn assert_refused(result: Result<Shape>, field: &str, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.field() == field && error.cause().contains(cause), "{error}");
}

#[test]
fn sizes_out_of_range_are_refused_by_name() {
    for bad in [-ONE, MIN_SIZE * HALF, MAX_SIZE * TWO] {
        assert_refused(Shape::sphere(bad), "radius", "it must be from");
        assert_refused(Shape::capsule(bad, ONE), "radius", "it must be from");
        assert_refused(Shape::cylinder(ONE, bad), "half_height", "it must be from");
        assert_refused(Shape::cuboid(Vec3::new(ONE, bad, ONE)), "half_extents[1]", "it must be from");
    }
    assert_refused(Shape::capsule(ONE, -ONE), "half_height", "it must be from 0");
}

#[test]
fn numbers_that_are_not_finite_are_refused() {
    // Fixed point has none.
    let values = [f64::NAN, f64::INFINITY].into_iter().filter(|_| NUMBER_TYPE == "f32");
    for bad in values.map(real) {
        let points = [Vec3::X, Vec3::Y, Vec3::new(ZERO, ZERO, bad), Vec3::ZERO];
        assert_refused(Shape::sphere(bad), "radius", "it must be from");
        assert_refused(Shape::hull(&points), "points[2]", "finite");
        assert_refused(Shape::mesh(&MeshDef::new(&points, &[[0, 1, 2]])), "vertices[2]", "finite");
    }
}

#[test]
fn the_extreme_sizes_have_positive_moments() {
    take_overflow();
    for (a, b) in [(MIN_SIZE, MIN_SIZE), (MIN_SIZE, MAX_SIZE), (MAX_SIZE, MIN_SIZE), (MAX_SIZE, MAX_SIZE)] {
        let corners = box_corners(Vec3::splat(a), &Pose::IDENTITY);
        let primitives =
            [Shape::sphere(a), Shape::capsule(a, b), Shape::cylinder(a, b), Shape::cuboid(Vec3::new(a, b, a))];
        let polyhedra = [Shape::hull(&corners).unwrap(), mesh(&corners, &split_quads(&BOX_FACES))];
        for shape in primitives.map(Result::unwrap).into_iter().chain(polyhedra) {
            assert!(shape.mass_properties().moments.to_array().iter().all(|&moment| moment > ZERO), "{shape:?}");
        }
    }
    assert!(!take_overflow());
}

#[test]
fn bounds_of_primitives_touch_their_farthest_points() {
    let (mut random, radius, half_height) = (Random::new(1), real(0.3), real(0.7));
    let half = vector(0.2, 0.5, 0.9);
    let shapes = [
        Shape::sphere(radius),
        Shape::capsule(radius, half_height),
        Shape::cylinder(radius, half_height),
        Shape::cuboid(half),
    ];
    for shape in shapes.map(Result::unwrap) {
        let pose = Pose { position: random_vector(&mut random, 2.0), rotation: random_rotation(&mut random) };
        let reach = [Vec3::X, Vec3::Y, Vec3::Z].map(|axis| {
            let local = (pose.rotation.conjugate() * axis).abs();
            match shape.geometry() {
                Geometry::Sphere { .. } => radius,
                Geometry::Capsule { .. } => local.y * half_height + radius,
                Geometry::Cylinder { .. } => {
                    local.y * half_height + Vec3::new(local.x, ZERO, local.z).length() * radius
                }
                _ => local.dot(half),
            }
        });
        assert_near(shape.bounds(&pose).half_extents(), Vec3::from_array(reach), real(1e-5));
        assert_near(shape.bounds(&pose).center(), pose.position, real(1e-5));
        assert!(
            shape.convex().unwrap().radius() <= shape.thickness() && shape.reach() >= reach.into_iter().fold(ZERO, max)
        );
    }
}

#[test]
fn the_hosts_floating_point_mode_changes_no_bit() {
    let mut random = Random::new(2);
    let points: Vec<Vec3> = (0..8).map(|_| random_vector(&mut random, 1.0)).collect();
    let bits = || {
        let shapes =
            [Shape::capsule(ONE, TWO).unwrap(), Shape::hull(&points).unwrap(), mesh(&points, &split_quads(&BOX_FACES))];
        let normals = shapes[1..].iter().flat_map(|shape| hull_of(shape).planes()).map(|plane| plane.normal);
        shapes.iter().map(|shape| shape.mass_properties().moments).chain(normals).collect::<Vec<_>>()
    };
    let [usual, unusual] =
        [bits(), float_mode::unusual(bits)].map(|all| all.into_iter().map(|v| v.to_array().map(to_bits)));
    assert!(usual.eq(unusual));
}
