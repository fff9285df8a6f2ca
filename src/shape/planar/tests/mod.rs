//! Helpers for the tests of shapes, and the tests that all kinds share.
#![allow(clippy::disallowed_methods, reason = "expected values are worked out in doubles, and need no exact bits")]

mod chain;
mod outline;
mod polygon;
mod wire;

use std::f64::consts::PI;

use super::math::range::{MAX_SIZE, MIN_SIZE};
use super::math::{Aabb, HALF, NUMBER_TYPE, ONE, Pose, Real, Rot2, TWO, Vec2, ZERO, real, take_overflow, to_f64};
use super::{ChainDef, Child, Geometry, OneWay, Polygon, Segment, Shape};
use crate::random::Random;
use crate::{ErrorKind, Result, float_mode};

fn vector(x: f64, y: f64) -> Vec2 {
    Vec2::new(real(x), real(y))
}

fn points(all: &[[i32; 2]]) -> Vec<Vec2> {
    all.iter().map(|&[x, y]| vector(x.into(), y.into())).collect()
}

fn polar(radius: f64, angle: f64) -> Vec2 {
    vector(radius * libm::cos(angle), radius * libm::sin(angle))
}

fn regular(count: usize, radius: f64) -> Vec<Vec2> {
    (0..count).map(|index| polar(radius, 2.0 * PI * index as f64 / count as f64)).collect()
}

fn random_vector(random: &mut Random, reach: f64) -> Vec2 {
    vector(random.between(-reach, reach), random.between(-reach, reach))
}

fn random_pose(random: &mut Random, reach: f64) -> Pose {
    Pose { position: random_vector(random, reach), rotation: Rot2::from_angle(real(random.between(-PI, PI))) }
}

/// Twice the area of a triangle, which is positive if it runs counter-clockwise.
fn bend(a: Vec2, b: Vec2, c: Vec2) -> f64 {
    let [[ax, ay], [bx, by], [cx, cy]] = [a, b, c].map(|corner| corner.to_array().map(to_f64));
    (bx - ax) * (cy - ay) - (by - ay) * (cx - ax)
}

fn area(corners: &[Vec2]) -> f64 {
    corners.windows(2).map(|edge| bend(corners[0], edge[0], edge[1]) / 2.0).sum()
}

fn polygon_of(shape: &Shape) -> &Polygon {
    let Geometry::Polygon(polygon) = shape.geometry() else { panic!("{shape:?} is no polygon") };
    polygon
}

fn children_of(shape: &Shape) -> &[Child] {
    shape.as_compound().unwrap().children()
}

fn everywhere() -> Aabb {
    Aabb::around(Vec2::ZERO, Vec2::splat(MAX_SIZE))
}

/// A concave line round the origin.
fn star(random: &mut Random, count: usize, size: f64) -> Vec<Vec2> {
    let corner = |index: usize| {
        polar(size * random.between(0.3, 1.0), 2.0 * PI * (index as f64 + random.between(0.0, 0.5)) / count as f64)
    };
    (0..count).map(corner).collect()
}

fn every_kind(random: &mut Random, size: f64, factor: Real) -> Vec<Shape> {
    let (length, away) = (real(size) * factor, random_vector(random, 20.0 * size));
    let line: Vec<Vec2> = star(random, 40, size).into_iter().map(|point| (point + away) * factor).collect();
    let materials: Vec<u16> = line.iter().map(|_| random.below(3) as u16).collect();
    let island = Shape::chain(&ChainDef { closed: true, materials: &materials, ..ChainDef::new(&line) });
    let plain = [
        Shape::circle(length),
        Shape::cuboid(Vec2::new(length, length * TWO)),
        Shape::capsule(length, length),
        Shape::polygon(&line),
        Shape::outline(&line),
        Shape::segment(line[0], line[20]),
        Shape::chain(&ChainDef::new(&line)),
        island.clone().unwrap().scaled(vector(-2.0, 1.0)),
        island,
    ];
    let mut shapes = plain.map(Result::unwrap).to_vec();
    let rule = OneWay::new(random_vector(random, 1.0));
    shapes.extend(shapes.clone().iter().map(|shape| shape.one_way(&rule).unwrap()));
    let child = |shape: &Shape| {
        let pose = random_pose(random, 9.0 * size);
        Child { material: 1, ..Child::new(shape.clone(), Pose { position: pose.position * factor, ..pose }) }
    };
    let children: Vec<Child> = shapes.iter().map(child).collect();
    shapes.extend([Shape::compound(&children).unwrap(), Shape::plane(), Shape::plane().one_way(&rule).unwrap()]);
    shapes
}

#[track_caller]
fn assert_close(found: Real, expected: f64, share: f64) {
    assert!((to_f64(found) - expected).abs() <= expected.abs() * share, "{found} is not near {expected}");
}

#[track_caller]
fn assert_near(found: Vec2, expected: Vec2, within: f64) {
    assert!((found - expected).length() <= real(within), "{found:?} is not within {within} of {expected:?}");
}

#[track_caller]
fn assert_refused(result: Result<Shape>, field: &str, cause: &str) {
    let error = result.unwrap_err();
    assert!(error.field() == field && error.cause().contains(cause), "{error}");
}

#[test]
fn numbers_out_of_range_are_refused_by_name() {
    // Fixed point has no numbers that are not finite.
    let not_finite = [f64::NAN, f64::INFINITY].into_iter().filter(|_| NUMBER_TYPE == "f32").map(real);
    for bad in not_finite.chain([-MAX_SIZE * TWO, MAX_SIZE * TWO]) {
        let line = [Vec2::X, Vec2::Y, Vec2::new(ZERO, bad)];
        assert_refused(Shape::circle(bad), "radius", "it must be from");
        assert_refused(Shape::capsule(ONE, bad), "half_height", "it must be from");
        assert_refused(Shape::cuboid(Vec2::new(ONE, bad)), "half_extents[1]", "it must be from");
        assert_refused(Shape::segment(line[0], line[2]), "b", "finite");
        for made in [Shape::polygon(&line), Shape::outline(&line), Shape::chain(&ChainDef::new(&line))] {
            assert_refused(made, "points[2]", "finite");
        }
        let (ruled, up) = (|rule: OneWay| Shape::plane().one_way(&rule), OneWay::new(Vec2::Y));
        assert_refused(ruled(OneWay::new(line[2])), "direction", "finite");
        assert_refused(ruled(OneWay { max_angle: bad, ..up }), "max_angle", "it must be from");
        assert_refused(ruled(OneWay { depth: bad, ..up }), "depth", "it must be from");
    }
    assert_refused(Shape::circle(MIN_SIZE * HALF), "radius", "it must be from");
    assert_refused(Shape::plane().one_way(&OneWay::new(Vec2::ZERO)), "direction", "is zero");
}

#[test]
fn primitives_have_the_moments_of_mechanics() {
    let moment = |shape: Result<Shape>| shape.unwrap().mass_properties().moment;
    assert_close(moment(Shape::circle(real(0.4))), 0.4 * 0.4 / 2.0, 1e-6);
    assert_close(moment(Shape::cuboid(vector(1.5, 2.0))), (3.0 * 3.0 + 4.0 * 4.0) / 12.0, 1e-6);
    // A capsule, as a sum of thin bars across it.
    let bars = (0..10_000).map(|step| (f64::from(step) + 0.5) / 10_000.0).map(|y: f64| {
        let half_width = (0.09 - (y - 0.7).max(0.0).powi(2)).sqrt();
        (half_width, half_width * (y * y + half_width * half_width / 3.0))
    });
    let (mass, inertia) = bars.fold((0.0, 0.0), |all, bar| (all.0 + bar.0, all.1 + bar.1));
    assert_close(moment(Shape::capsule(real(0.3), real(0.7))), inertia / mass, 1e-5);
    assert_close(Shape::circle(TWO).unwrap().mass_properties().about(vector(3.0, 4.0)).moment, 2.0 + 25.0, 1e-6);
}

#[test]
fn a_compound_shares_its_mass_by_area_and_density() {
    let at = |x: f64| Pose { position: vector(x, 1.0), rotation: Rot2::from_angle(ONE) };
    let shape = Shape::compound(&[
        Child::new(Shape::circle(ONE).unwrap(), at(-2.0)),
        Child { density: real(3.0), ..Child::new(Shape::cuboid(vector(0.5, 1.0)).unwrap(), at(4.0)) },
        Child::new(Shape::capsule(HALF, ONE).unwrap(), at(0.0)),
        Child::new(Shape::segment(Vec2::X, Vec2::Y).unwrap(), at(50.0)),
    ]);
    let capsule = to_f64(Shape::capsule(HALF, ONE).unwrap().mass_properties().moment);
    let parts = [(PI, -2.0, 0.5), (6.0, 4.0, 5.0 / 12.0), (2.0 + PI / 4.0, 0.0, capsule)];
    let mass: f64 = parts.iter().map(|part| part.0).sum();
    let center = parts.iter().map(|(mass, x, _)| mass * x).sum::<f64>() / mass;
    let inertia: f64 = parts.iter().map(|(mass, x, own)| mass * (own + (x - center).powi(2))).sum();
    let shape = shape.unwrap();
    assert_near(shape.mass_properties().center, vector(center, 1.0), 1e-5);
    assert_close(shape.mass_properties().moment, inertia / mass, 1e-5);
    assert!(!shape.is_solid());
}

#[test]
fn the_extreme_sizes_have_positive_moments_and_do_not_overflow() {
    take_overflow();
    for (a, b) in [(MIN_SIZE, MIN_SIZE), (MIN_SIZE, MAX_SIZE), (MAX_SIZE, MIN_SIZE), (MAX_SIZE, MAX_SIZE)] {
        let dart: Vec<Vec2> = points(&[[-1, -1], [0, 0], [1, -1], [0, 1]]).into_iter().map(|at| at * a).collect();
        let far = |sign: Real| Pose { position: Vec2::splat(b * sign), ..Pose::IDENTITY };
        let apart = [ONE, -ONE].map(|sign| Child::new(Shape::polygon(&dart).unwrap(), far(sign)));
        let closed = Shape::chain(&ChainDef { closed: true, ..ChainDef::new(&dart) });
        let primitives = [Shape::circle(a), Shape::capsule(a, b), Shape::cuboid(Vec2::new(a, b))];
        for shape in primitives.into_iter().chain([Shape::outline(&dart), Shape::compound(&apart), closed]) {
            assert!(shape.unwrap().mass_properties().moment > ZERO);
        }
    }
    assert!(!take_overflow());
}

#[test]
fn bounds_of_primitives_touch_their_farthest_points() {
    let pose = Pose { position: vector(3.0, -1.0), rotation: Rot2::from_array([real(0.6), real(-0.8)]) };
    let cases = [
        (Shape::circle(TWO), vector(2.0, 2.0)),
        (Shape::capsule(ONE, real(5.0)), vector(5.0, 4.0)),
        (Shape::cuboid(vector(5.0, 10.0)), vector(11.0, 10.0)),
    ];
    for (shape, half) in cases {
        let bounds = shape.unwrap().bounds(&pose);
        assert_near(bounds.half_extents(), half, 1e-5);
        assert_near(bounds.center(), pose.position, 1e-5);
    }
}

#[test]
fn a_one_way_rule_stops_only_shallow_contacts_within_its_angle() {
    let rule = OneWay { max_angle: real(PI / 4.0), ..OneWay::new(vector(0.0, 5.0)) };
    let shape = Shape::circle(ONE).unwrap().one_way(&rule).unwrap();
    let rule = shape.one_way_rule().unwrap();
    let stops = |degrees: f64, gap: f64, unit: f64| rule.stops(polar(1.0, degrees.to_radians()), real(gap), real(unit));
    assert!(stops(90.0, 0.0, 1.0) && stops(45.0, 0.0, 1.0) && stops(134.0, -0.019, 1.0) && stops(90.0, -1.9, 100.0));
    assert!(!stops(44.0, 0.0, 1.0) && !stops(-90.0, 0.0, 1.0) && !stops(90.0, -0.021, 1.0));
    assert!(shape.primitive().is_none() && shape.convex().is_some() && shape.is_solid());
}

#[test]
fn every_piece_of_a_one_way_shape_has_the_rule_in_its_own_frame() {
    let shapes = every_kind(&mut Random::new(1), 1.0, ONE);
    let (mut own, mut handed) = (0, 0);
    let whole = &shapes[shapes.len() - 3];
    let ruled = whole.one_way(&OneWay { depth: ONE, ..OneWay::new(Vec2::Y) }).unwrap();
    ruled.visit_pieces(everywhere, None, |piece| {
        let (rule, had_one) = (piece.one_way.unwrap(), piece.child.unwrap() >= 9);
        assert_eq!(rule.depth != ONE, had_one);
        if had_one {
            own += 1;
        } else {
            assert_near(piece.rotate(rule.direction), Vec2::Y, 1e-5);
            handed += 1;
        }
    });
    assert!(own == handed && own > 100 && ruled.one_way_rule().is_none());
    for shape in shapes[9..18].iter().chain([&ruled, &shapes[shapes.len() - 1]]) {
        shape.visit_pieces(everywhere, None, |piece| assert!(piece.one_way.is_some()));
        shape.visit_solids(everywhere, |solid| assert!(solid.piece.one_way.is_some()));
    }
}

#[test]
fn a_scale_moves_every_corner_and_a_one_way_direction_stays_normal_to_its_edge() {
    let random = &mut Random::new(2);
    let wedge = Shape::polygon(&points(&[[0, 0], [2, 0], [0, 2]])).unwrap();
    let wedge = wedge.one_way(&OneWay::new(vector(1.0, 1.0))).unwrap();
    let quarter = Pose { position: Vec2::X, rotation: Rot2::from_array([ZERO, ONE]) };
    for scale in [vector(2.0, 2.0), vector(-3.0, 3.0), vector(0.5, -4.0), vector(-1.0, -7.0)] {
        for pose in [Pose::IDENTITY, quarter, random_pose(random, 3.0)] {
            let scaled = Shape::compound(&[Child::new(wedge.clone(), pose)]).unwrap().scaled(scale).unwrap();
            let child = &children_of(&scaled)[0];
            let (found, expected) = (polygon_of(&child.shape), polygon_of(&wedge).vertices());
            for corner in expected.iter().map(|&corner| pose.transform(corner) * scale) {
                assert!(found.vertices().iter().any(|&at| (child.pose.transform(at) - corner).length() < real(1e-4)));
            }
            let direction = child.shape.one_way_rule().unwrap().direction;
            let slope = pose.transform(vector(1.0, 1.0)) * scale;
            let plane = found.planes().iter().find(|plane| (plane.normal - direction).length() < real(1e-4)).unwrap();
            assert!((plane.normal.dot(child.pose.localize(slope)) - plane.offset).abs() < real(1e-4));
        }
    }
}

#[test]
fn a_scale_that_has_no_exact_result_is_refused() {
    let (wide, turned) = (vector(2.0, 1.0), Pose { rotation: Rot2::from_angle(ONE), ..Pose::IDENTITY });
    let holding = |shape: Result<Shape>| Shape::compound(&[Child::new(shape.unwrap(), turned)]).unwrap();
    assert_refused(Shape::circle(ONE).unwrap().scaled(wide), "scale", "is [2, 1]; it must be of one size");
    assert_refused(holding(Shape::capsule(ONE, ONE)).scaled(wide), "children[0].scale", "shear");
    assert_refused(Shape::plane().scaled(vector(1.0, -1.0)), "scale", "positive on Y");
    assert_refused(Shape::plane().scaled(vector(0.0, 1.0)), "scale", "in size on each axis");
    let sheared = holding(Shape::cuboid(Vec2::splat(ONE))).scaled(wide).unwrap();
    assert!((area(polygon_of(&children_of(&sheared)[0].shape).vertices()) - 8.0).abs() < 1e-5);
}

#[test]
fn shapes_that_are_larger_by_a_power_of_two_have_the_same_digits() {
    // Fixed point rounds to a step that does not grow with the shape.
    let share = if NUMBER_TYPE == "f32" { 0.0 } else { 1e-6 };
    for seed in 0..4 {
        let [small, large] = [1.0, 64.0].map(|factor| every_kind(&mut Random::new(seed), 0.7, real(factor)));
        for (small, large) in small.iter().zip(&large).filter(|(shape, _)| !shape.is_plane()) {
            let numbers = |shape: &Shape, unit: Real| {
                let mass = shape.mass_properties();
                let mut all = vec![mass.moment / unit, mass.center.length(), shape.reach(), shape.thickness()];
                shape.visit_solids(everywhere, |solid| all.extend([solid.center().length(), solid.thickness()]));
                all.into_iter().map(|length| length * (real(64.0) / unit)).collect::<Vec<_>>()
            };
            let (small, large) = (numbers(small, ONE), numbers(large, real(64.0)));
            assert_eq!(small.len(), large.len());
            small.into_iter().zip(large).for_each(|(small, large)| assert_close(small, to_f64(large), share));
        }
    }
}

#[test]
fn the_hosts_floating_point_mode_changes_no_bit() {
    let line = star(&mut Random::new(3), 30, 1.0);
    let (rule, scale) = (OneWay::new(line[1]), vector(0.7, -1.3));
    let hashes = || {
        let shapes = [Shape::outline(&line), Shape::polygon(&line), Shape::chain(&ChainDef::new(&line))];
        shapes.map(|shape| shape.unwrap().one_way(&rule).unwrap().scaled(scale).unwrap().content_hash())
    };
    assert_eq!(hashes(), float_mode::unusual(hashes));
}
