use super::super::math::{HUGE, Halo};
use super::*;

fn segments(shape: &Shape, viewpoint: Option<Vec2>) -> Vec<Segment> {
    let mut all = Vec::new();
    shape.visit_pieces(everywhere, viewpoint, |piece| all.push(*piece.convex.as_facet().unwrap()));
    all.sort_by_key(|segment| segment.source);
    all
}

fn closed(line: &[Vec2]) -> Result<Shape> {
    Shape::chain(&ChainDef { closed: true, ..ChainDef::new(line) })
}

#[test]
fn repeated_points_make_no_segment_and_change_no_index() {
    let line = points(&[[0, 0], [0, 0], [2, 0], [2, 0], [2, 0], [2, 3], [0, 0]]);
    let open = Shape::chain(&ChainDef { materials: &[1, 2, 3, 4, 5, 6], ..ChainDef::new(&line) }).unwrap();
    let found = segments(&open, None);
    assert_eq!(found.iter().map(|one| (one.source, one.material)).collect::<Vec<_>>(), [(1, 2), (4, 5), (5, 6)]);
    assert_eq!((found[0].normal, found[0].wings), (Vec2::Y, [Vec2::ZERO, Vec2::Y]));
    assert_eq!(found[2].wings, [-Vec2::Y, Vec2::ZERO]);
    assert!(open.highest_material() == 6 && !open.is_solid());
    let found = segments(&closed(&line).unwrap(), None);
    assert_eq!((found.len(), found[2].wings[1]), (3, Vec2::X));
    assert_near(found[0].wings[0], vector(2.0, 3.0).normalize(), 1e-6);
}

#[test]
fn a_chain_is_seen_from_its_left_and_a_segment_from_both_sides() {
    let line = points(&[[0, 0], [1, 0]]);
    let seen = |shape: Result<Shape>| [Vec2::Y, -Vec2::Y].map(|at| segments(shape.as_ref().unwrap(), Some(at)).len());
    assert_eq!(seen(Shape::chain(&ChainDef::new(&line))), [1, 0]);
    assert_eq!(seen(Shape::segment(line[0], line[1])), [1, 1]);
}

#[test]
fn a_mirrored_chain_keeps_its_front_indices_and_materials() {
    let line = star(&mut Random::new(1), 12, 1.0);
    for (is_closed, scale) in [(true, vector(-2.0, 1.0)), (false, vector(1.0, -3.0)), (true, vector(-1.0, -2.0))] {
        let materials: Vec<u16> = (0..11 + u16::from(is_closed)).collect();
        let shape =
            Shape::chain(&ChainDef { closed: is_closed, materials: &materials, ..ChainDef::new(&line) }).unwrap();
        let (before, after) = (segments(&shape, None), segments(&shape.scaled(scale).unwrap(), None));
        assert_eq!(before.len(), after.len());
        for (before, after) in before.iter().zip(&after) {
            assert_eq!((before.source, before.material), (after.source, after.material));
            assert!(before.corners.iter().all(|&corner| after.corners.contains(&(corner * scale))));
            assert_near(after.normal, (before.normal / scale).normalize(), 1e-5);
            assert_near(after.normal, (after.corners[1] - after.corners[0]).normalize().perp(), 1e-5);
        }
    }
}

#[test]
fn only_a_closed_chain_has_an_inside() {
    let mut line = points(&[[0, 0], [6, 0], [6, 4], [3, 2], [0, 4]]);
    for _ in 0..2 {
        let (shape, open) = (closed(&line).unwrap(), Shape::chain(&ChainDef::new(&line)).unwrap());
        for ([x, y], is_inside) in [([1, 2], true), ([5, 3], true), ([3, 1], true), ([3, 3], false), ([7, 2], false)] {
            let point = || vector(x.into(), y.into());
            assert!(shape.has_mesh_around(point) == is_inside && !open.has_mesh_around(point));
        }
        line.reverse();
    }
}

#[test]
fn a_closed_chain_may_touch_itself_but_not_cross() {
    let refused = |line: &[[i32; 2]], cause: &str| {
        assert_refused(closed(&points(line)), "points", cause);
        assert!(Shape::chain(&ChainDef::new(&points(line))).is_ok());
    };
    refused(&[[0, 0], [2, 2], [2, 2], [2, 0], [0, 2]], "edge from point 0 meet the edge from point 3");
    refused(&[[0, 0], [1, 1], [2, 2], [2, 0], [1, 1], [0, 2]], "edge from point 1 meet the edge from point 4");
    refused(&[[0, 0], [2, 2], [2, 0], [1, 1], [0, 2]], "edge from point 0 meet the edge from point 3");
    refused(&[[0, 0], [1, 0], [3, 0]], "run along");
    // Two tiles that meet at a corner, and a dent that reaches the far side.
    assert!(closed(&points(&[[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [1, 2], [1, 1], [0, 1]])).is_ok());
    assert!(closed(&points(&[[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]])).is_ok());
}

#[test]
fn chains_with_too_few_segments_or_the_wrong_materials_are_refused() {
    let line = points(&[[0, 0], [1, 0], [1, 0]]);
    assert_refused(Shape::chain(&ChainDef::new(&line[..1])), "points", "has 1 entries");
    assert_refused(Shape::chain(&ChainDef::new(&line[1..])), "points", "in one place");
    assert_refused(closed(&line), "points", "give 2 segments");
    assert_refused(Shape::chain(&ChainDef { materials: &[1; 3], ..ChainDef::new(&line) }), "materials", "2 segments");
    assert_refused(Shape::segment(Vec2::X, Vec2::X), "b", "too near");
}

#[test]
fn a_search_of_a_long_chain_finds_the_nearest_corner_among_few_segments() {
    let (line, random) = (regular(5000, 100.0), &mut Random::new(2));
    let shape = closed(&line).unwrap();
    for _ in 0..20 {
        let (point, mut limit, mut seen) = (polar(101.0, random.between(-PI, PI)), HUGE, 0);
        shape.search_facets(
            &Halo::new(point, Vec2::ZERO),
            &mut limit,
            |_| true,
            |segment, is_one_sided, limit| {
                *limit = super::super::math::min(*limit, (segment.corners[0] - point).length());
                seen += usize::from(is_one_sided);
            },
        );
        assert!(line.iter().all(|&corner| (corner - point).length() >= limit) && (1..100).contains(&seen));
    }
}
