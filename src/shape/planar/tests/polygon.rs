use super::*;

#[test]
fn repeated_inner_and_collinear_points_make_no_corner() {
    let random = &mut Random::new(1);
    for _ in 0..100 {
        let pose = random_pose(random, 30.0);
        let lattice = (0..72).map(|index| vector(f64::from(index % 6), f64::from(index / 6 % 6)));
        let cloud: Vec<Vec2> = lattice.map(|point| pose.transform(point)).collect();
        let shape = Shape::polygon(&cloud).unwrap();
        let corners = polygon_of(&shape).vertices();
        assert!(corners.len() == 4 && [0, 5, 30, 35].iter().all(|&index| corners.contains(&cloud[index])));
        assert_close(shape.thickness(), 2.5, 1e-5);
        assert_close(shape.reach(), 2.5 * 2f64.sqrt(), 1e-5);
    }
}

#[test]
fn a_hull_holds_every_point_and_does_not_depend_on_their_order() {
    let random = &mut Random::new(2);
    for size in [0.003, 1.0, 900.0].repeat(40) {
        let mut cloud: Vec<Vec2> = (0..3 + random.below(60)).map(|_| random_vector(random, size)).collect();
        let shape = Shape::polygon(&cloud).unwrap();
        let polygon = polygon_of(&shape);
        assert!(area(polygon.vertices()) > 0.0 && polygon.vertices().iter().all(|corner| cloud.contains(corner)));
        for (edge, plane) in polygon.planes().iter().enumerate() {
            let (height, within) = (|at: Vec2| plane.normal.dot(at) - plane.offset, real(size * 1e-5));
            assert!(cloud.iter().all(|&at| height(at) <= within) && height(polygon.middle()) < ZERO);
            assert!(
                [edge, edge + 1].iter().all(|end| height(polygon.vertices()[end % polygon.planes().len()]) >= -within)
            );
        }
        cloud.reverse();
        assert_eq!(Shape::polygon(&cloud).unwrap().content_hash(), shape.content_hash());
    }
}

#[test]
fn polygons_have_the_moments_of_mechanics() {
    // A triangle's is the sum of the squares of its sides, over 36.
    let triangle = Shape::polygon(&points(&[[100, 200], [103, 200], [100, 204]])).unwrap();
    assert_near(triangle.mass_properties().center, vector(101.0, 200.0 + 4.0 / 3.0), 2e-5);
    assert_close(triangle.mass_properties().moment, 50.0 / 36.0, 1e-6);
    for count in [3, 6, 256] {
        let shape = Shape::polygon(&regular(count, 2.0)).unwrap();
        assert_eq!(polygon_of(&shape).vertices().len(), count);
        assert_close(shape.mass_properties().moment, 4.0 * (2.0 + libm::cos(2.0 * PI / count as f64)) / 6.0, 1e-6);
    }
}

#[test]
fn polygons_with_no_area_or_too_many_corners_are_refused() {
    let slanted: Vec<Vec2> = (0..20).map(|step| polar(f64::from(step), 1.0)).collect();
    assert_refused(Shape::polygon(&slanted), "points", "on one line");
    assert_refused(Shape::polygon(&[Vec2::X; 3]), "points", "in one place");
    assert_refused(Shape::polygon(&[]), "points", "has 0 entries");
    for count in [Polygon::MAX_VERTICES + 1, 5000] {
        let error = Shape::polygon(&regular(count, 1.0)).unwrap_err();
        assert!(error.kind() == ErrorKind::LimitExceeded && error.cause().contains("256 corners"), "{error}");
    }
}
