use super::super::math::{HUGE, PI, from_int, sin_cos};
use super::*;
use crate::ErrorKind;

/// Checks that the hull is a closed, convex polyhedron that holds `points`, and gives its vertex and face counts.
#[track_caller]
fn checked_counts(points: &[Vec3]) -> (usize, usize) {
    take_overflow();
    let shape = Shape::hull(points).unwrap();
    assert!(!take_overflow());
    let hull = hull_of(&shape);
    let (vertices, slack) = (hull.vertices(), shape.reach() * real(1.2e-5) + real(1e-8));
    let mut half_edges = 0;
    for (index, plane) in hull.planes().iter().enumerate() {
        assert!(points.iter().all(|&point| plane.normal.dot(point) <= plane.offset + slack));
        let face = hull.face(index);
        for (place, &from) in face.iter().enumerate() {
            let to = face[(place + 1) % face.len()];
            let (start, end) = (vertices[usize::from(from)], vertices[usize::from(to)]);
            assert!(plane.offset - plane.normal.dot(start) <= slack);
            let inward = plane.normal.cross((end - start).normalize());
            let depths = || face.iter().map(|&corner| inward.dot(vertices[usize::from(corner)] - start));
            assert!(depths().all(|depth| depth >= -slack));
            let slot = hull.neighbours(from.into()).iter().position(|&neighbour| neighbour == to).unwrap();
            assert_eq!(usize::from(hull.faces_at(from.into())[slot]), index);
            assert!(hull.neighbours(to.into()).contains(&from));
            half_edges += 1;
        }
    }
    assert_eq!(vertices.len() + hull.face_count(), half_edges / 2 + 2, "Euler's formula");
    let mut random = Random::new(0);
    let normals = hull.planes().iter().take(20).flat_map(|plane| [plane.normal, -plane.normal]);
    for direction in (0..20).map(|_| random_vector(&mut random, 1.0).normalize()).chain(normals).collect::<Vec<_>>() {
        let farthest = points.iter().fold(-HUGE, |most, point| max(most, point.dot(direction)));
        assert!(vertices[hull.support(direction, random.below(2 * vertices.len()))].dot(direction) >= farthest - slack);
    }
    (vertices.len(), hull.face_count())
}

fn prism(sides: i32, half_height: Real, rotation: Quat) -> Vec<Vec3> {
    let rim = (0..sides).map(|side| sin_cos(TWO * PI * from_int(side) / from_int(sides)));
    rim.flat_map(|(sin, cos)| [-half_height, half_height].map(|y| rotation * Vec3::new(cos, y, sin))).collect()
}

#[test]
fn a_turned_cube_has_six_faces_at_any_size() {
    let mut random = Random::new(1);
    for size in [1e-3, 0.05, 1.0, 500.0].repeat(50) {
        let pose = Pose { position: random_vector(&mut random, size), rotation: random_rotation(&mut random) };
        assert_eq!(checked_counts(&box_corners(Vec3::splat(real(size)), &pose)), (8, 6));
    }
}

#[test]
fn points_inside_on_faces_on_edges_and_repeated_add_no_corner() {
    let mut random = Random::new(2);
    for half in [Vec3::ONE, vector(1.0, 0.01, 0.5), vector(0.02, 0.02, 1.0)].repeat(30) {
        let rotation = random_rotation(&mut random);
        let lattice =
            (0..216).map(|i| Vec3::from_array([i % 6, i / 6 % 6, i / 36].map(from_int)) * real(0.4) - Vec3::ONE);
        let mut points: Vec<Vec3> = lattice.map(|point| rotation * (point * half)).collect();
        for corner in box_corners(half, &Pose { position: Vec3::ZERO, rotation }) {
            points.extend([corner, corner + random_vector(&mut random, 2e-7)]);
        }
        assert_eq!(checked_counts(&points), (8, 6));
    }
}

#[test]
fn a_prism_has_one_face_for_each_side_and_end() {
    let mut random = Random::new(3);
    for sides in [3, 5, 16, 64, 200] {
        let points = prism(sides, HALF, random_rotation(&mut random));
        assert_eq!(checked_counts(&points), (2 * sides as usize, sides as usize + 2));
    }
}

#[test]
fn every_point_of_a_sphere_is_a_corner() {
    let mut random = Random::new(4);
    let points: Vec<Vec3> = (0..500).map(|_| random_vector(&mut random, 1.0).normalize()).collect();
    assert_eq!(checked_counts(&points).0, 500);
}

#[test]
fn clouds_with_noise_near_the_tolerance_give_sound_hulls() {
    let mut random = Random::new(5);
    for noise in [0.0, 1e-7, 1e-6, 3e-6, 1e-5, 1e-4, 0.1].repeat(12) {
        let rotation = random_rotation(&mut random);
        let mut points = prism(3 + random.below(40) as i32, real(random.between(0.002, 0.3)), rotation);
        for _ in 0..100 {
            let [a, b] = [(); 2].map(|()| points[random.below(points.len())]);
            points.push(a + (b - a) * real(random.between(0.0, 1.0)));
        }
        points.iter_mut().for_each(|point| *point += random_vector(&mut random, noise));
        checked_counts(&points);
    }
}

#[test]
fn points_without_volume_are_refused_with_the_cause() {
    let rotation = random_rotation(&mut Random::new(6));
    let line: Vec<Vec3> = (0..9).map(|i| rotation * Vec3::X * from_int(i)).collect();
    assert_refused(Shape::hull(&line[..3]), "points", "at least 4");
    assert_refused(Shape::hull(&[Vec3::ONE; 5]), "points", "one place");
    assert_refused(Shape::hull(&line), "points", "one line");
    assert_refused(Shape::hull(&prism(7, ZERO, rotation)), "points", "flat");
    assert_refused(Shape::hull(&[Vec3::X, Vec3::Y, Vec3::Z * MAX_SIZE * TWO, Vec3::ZERO]), "points[2]", "finite");
}

#[test]
fn too_many_points_or_corners_are_refused() {
    assert_eq!(Shape::hull(&vec![Vec3::ZERO; Hull::MAX_POINTS + 1]).unwrap_err().kind(), ErrorKind::LimitExceeded);
    let mut random = Random::new(7);
    let points: Vec<Vec3> = (0..42_000).map(|_| random_vector(&mut random, 1.0).normalize()).collect();
    assert_refused(Shape::hull(&points), "points", "more than 32768 corners");
    let hull = Hull::approximate(&points).unwrap();
    assert!(hull.vertices().len() <= Hull::MAX_VERTICES && hull.depth_of(Vec3::ZERO) > real(0.99));
}
