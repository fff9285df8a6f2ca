use super::super::MassProperties;
use super::super::math::from_int;
use super::*;

/// Checks the inertia about each axis of `frame`, in which the body's principal moments are `moments`.
#[track_caller]
fn assert_inertia(mass: &MassProperties, frame: Quat, moments: Vec3) {
    for (index, axis) in [Vec3::X, Vec3::Y, Vec3::Z].into_iter().enumerate() {
        let local = mass.axes.conjugate() * (frame * axis);
        let found = (local * mass.moments).dot(local);
        assert!((found - moments[index]).abs() <= moments[index] * real(1e-3) + real(2e-9), "{mass:?} {moments:?}");
    }
}

fn box_moments(half: Vec3) -> Vec3 {
    let square = half * half;
    Vec3::new(square.y + square.z, square.x + square.z, square.x + square.y) / from_int(3)
}

#[test]
fn primitives_have_their_textbook_moments() {
    let moments = |shape: Result<Shape>| shape.unwrap().mass_properties().moments;
    assert_near(moments(Shape::sphere(TWO)), Vec3::splat(real(1.6)), real(1e-6));
    assert_near(moments(Shape::cuboid(vector(1.0, 2.0, 3.0))), vector(13.0, 10.0, 5.0) / real(3.0), real(1e-6));
    assert_near(moments(Shape::cylinder(TWO, real(3.0))), vector(4.0, 2.0, 4.0), real(1e-6));
    // The tube has 3/5 of the mass, and 7/12 about a diameter. The caps have 2/5 + 3/4 + 1.
    assert_near(moments(Shape::capsule(ONE, ONE)), vector(1.21, 0.46, 1.21), real(1e-6));
}

#[test]
fn symmetry_gives_moments_with_the_same_bits() {
    let size = real(0.37);
    let pose = Pose { position: Vec3::ONE, rotation: random_rotation(&mut Random::new(1)) };
    let cube = Shape::hull(&box_corners(Vec3::splat(size), &pose));
    for shape in [Shape::sphere(size), Shape::capsule(size, ZERO), Shape::cuboid(Vec3::splat(size)), cube] {
        let mass = *shape.unwrap().mass_properties();
        assert_eq!((mass.moments, mass.axes), (Vec3::splat(mass.moments.x), Quat::IDENTITY));
    }
    let bar = Shape::hull(&box_corners(Vec3::new(size, ONE, size), &pose));
    for shape in [Shape::capsule(size, ONE), Shape::cylinder(size, ONE), bar] {
        let [x, y, z] = shape.unwrap().mass_properties().moments.to_array();
        assert!(x == y || y == z || x == z);
    }
}

#[test]
fn a_box_has_the_same_inertia_as_a_hull_or_a_mesh_of_either_winding() {
    let mut random = Random::new(2);
    let outward = split_quads(&BOX_FACES);
    let inward: Vec<[u32; 3]> = outward.iter().map(|&[a, b, c]| [a, c, b]).collect();
    take_overflow();
    for size in [1e-3, 0.1, 1.0, 200.0].repeat(10) {
        let half = vector(1.0, 2.0, 3.0) * real(size);
        let pose = Pose { position: random_vector(&mut random, 5.0 * size), rotation: random_rotation(&mut random) };
        let corners = box_corners(half, &pose);
        let hull = Shape::hull(&corners).unwrap();
        assert!((hull.thickness() - half.x).abs() < real(1e-4 * size));
        for shape in [hull, mesh(&corners, &outward), mesh(&corners, &inward)] {
            assert_near(shape.mass_properties().center, pose.position, real(1e-5 * size));
            assert_inertia(shape.mass_properties(), pose.rotation, box_moments(half));
            assert!((shape.reach() - half.length()).abs() < real(1e-4 * size));
        }
    }
    assert!(!take_overflow());
}

#[test]
fn a_long_thin_rod_keeps_its_least_moment() {
    let (half, rotation) = (vector(0.01, 20.0, 0.02), random_rotation(&mut Random::new(3)));
    let shape = Shape::hull(&box_corners(half, &Pose { position: Vec3::ZERO, rotation })).unwrap();
    assert_inertia(shape.mass_properties(), rotation, box_moments(half));
}

#[test]
fn a_pyramids_centre_is_a_quarter_of_the_way_up() {
    let mut points = box_corners(vector(1.0, 0.0, 2.0), &Pose::IDENTITY);
    points.push(vector(0.0, 4.0, 0.0));
    let mass = *Shape::hull(&points).unwrap().mass_properties();
    assert_near(mass.center, Vec3::Y, real(1e-6));
    // The mean squares are a²/5 and b²/5 across, and 3h²/80 along.
    assert_inertia(&mass, Quat::IDENTITY, vector(1.4, 1.0, 0.8));
}

#[test]
fn an_open_mesh_is_a_shell() {
    let corners = box_corners(Vec3::ONE, &Pose::IDENTITY);
    let plate = mesh(&corners, &split_quads(&BOX_FACES[3..4]));
    assert_near(plate.mass_properties().center, Vec3::Y, real(1e-6));
    assert_inertia(plate.mass_properties(), Quat::IDENTITY, vector(1.0, 2.0, 1.0) / real(3.0));
    assert!(plate.convex().is_none());
    let tube = mesh(&corners, &split_quads(&BOX_FACES[..4]));
    assert_inertia(tube.mass_properties(), Quat::IDENTITY, vector(1.0, 1.0, 4.0 / 3.0));
    assert_eq!(hull_of(&tube).face_count(), 6);
}

#[test]
fn a_closed_mesh_of_mixed_winding_is_a_shell() {
    let mut triangles = split_quads(&BOX_FACES);
    triangles[0].reverse();
    let shape = mesh(&box_corners(Vec3::ONE, &Pose::IDENTITY), &triangles);
    assert_inertia(shape.mass_properties(), Quat::IDENTITY, Vec3::splat(real(10.0 / 9.0)));
}

#[test]
fn a_t_junction_leaves_a_mesh_closed() {
    let mut corners = box_corners(Vec3::ONE, &Pose::IDENTITY);
    corners.push(vector(-1.0, -1.0, 0.3));
    let mut triangles = split_quads(&BOX_FACES);
    triangles.splice(..1, [[0, 8, 6], [8, 4, 6]]);
    assert_inertia(mesh(&corners, &triangles).mass_properties(), Quat::IDENTITY, box_moments(Vec3::ONE));
}
