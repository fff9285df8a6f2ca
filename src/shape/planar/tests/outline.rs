use super::*;

fn crosses([a, b, c, d]: [Vec2; 4]) -> bool {
    bend(a, b, c) * bend(a, b, d) < 0.0 && bend(c, d, a) * bend(c, d, b) < 0.0
}

/// A line through random points, whose crossings are undone one by one.
fn untangled(random: &mut Random, count: usize, size: f64) -> Vec<Vec2> {
    let mut line: Vec<Vec2> = (0..count).map(|_| random_vector(random, size)).collect();
    let pairs = || (0..count).flat_map(|first| (first + 2..count).map(move |second| (first, second)));
    while let Some((i, j)) = pairs().find(|&(i, j)| crosses([line[i], line[i + 1], line[j], line[(j + 1) % count]])) {
        line[i + 1..=j].reverse();
    }
    line
}

fn is_inside(line: &[Vec2], point: Vec2) -> bool {
    let rises_past = |a: Vec2, b: Vec2| a.y <= point.y && point.y < b.y && bend(a, b, point) > 0.0;
    let ends = line.iter().zip(line.iter().cycle().skip(1));
    ends.filter(|&(&a, &b)| rises_past(a, b) || rises_past(b, a)).count() % 2 == 1
}

/// Checks that the parts are convex and tile the outline, and counts them.
#[track_caller]
fn count_parts(line: &[Vec2], random: &mut Random) -> usize {
    let shape = Shape::outline(line).unwrap();
    let parts: Vec<&[Vec2]> = children_of(&shape).iter().map(|child| polygon_of(&child.shape).vertices()).collect();
    for part in &parts {
        let at = |index: usize| part[index % part.len()];
        assert!((0..part.len()).all(|index| bend(at(index), at(index + 1), at(index + 2)) > 0.0));
    }
    let (found, expected) = (parts.iter().map(|part| area(part)).sum::<f64>(), area(line).abs());
    assert!((found - expected).abs() <= expected * 2e-5, "{found} is not {expected}");
    let bounds = shape.bounds(&Pose::IDENTITY);
    for _ in 0..30 {
        let point = bounds.center() + bounds.half_extents() * random_vector(random, 1.0);
        assert_eq!(parts.iter().filter(|part| is_inside(part, point)).count(), usize::from(is_inside(line, point)));
    }
    parts.len()
}

#[test]
fn the_parts_of_a_random_outline_are_convex_few_and_cover_it_once() {
    let random = &mut Random::new(1);
    for size in [0.02, 1.0, 1000.0].repeat(30) {
        let count = 3 + random.below(25);
        for line in [untangled(random, count, size), star(random, 2 * count, size)] {
            let at = |index: usize| line[index % line.len()];
            let dents = (0..line.len()).filter(|&i| bend(at(i), at(i + 1), at(i + 2)) * area(&line) < 0.0).count();
            // Hertel and Mehlhorn's bound: at most two cuts end at each dent.
            assert!(count_parts(&line, random) <= 2 * dents + 1);
        }
    }
}

#[test]
fn outlines_on_a_lattice_are_cut_however_they_are_turned() {
    let random = &mut Random::new(2);
    for round in 0..100 {
        let tops: Vec<i32> = (0..12).map(|_| 1 + random.below(3) as i32).collect();
        let skyline = (0..).zip(tops).flat_map(|(x, top)| [[x, top], [x + 1, top]]);
        let corners: Vec<[i32; 2]> = skyline.chain((0..=12).rev().map(|x| [x, 0])).collect();
        let pose = if round % 2 == 0 { Pose::IDENTITY } else { random_pose(random, 5.0) };
        let line: Vec<Vec2> = points(&corners).into_iter().map(|point| pose.transform(point)).collect();
        assert!(count_parts(&line, random) <= 23);
    }
}

#[test]
fn a_convex_outline_is_one_part_unless_it_has_too_many_corners() {
    let random = &mut Random::new(3);
    let pose = random_pose(random, 3.0);
    let square = points(&[[0, 0], [1, 0], [2, 0], [2, 0], [3, 0], [3, 1], [3, 3], [2, 3], [0, 3], [0, 1], [0, 0]]);
    assert_eq!(count_parts(&square.into_iter().map(|at| pose.transform(at)).collect::<Vec<_>>(), random), 1);
    assert_eq!(count_parts(&regular(256, 1.0), random), 1);
    assert_eq!(count_parts(&regular(600, 1.0), random), 4);
}

#[test]
fn an_outline_has_the_mass_properties_of_its_area() {
    // Three unit squares, two at √5 / 3 from the centre of mass and one at √2 / 3.
    let shape = Shape::outline(&points(&[[0, 0], [0, 2], [1, 2], [1, 1], [2, 1], [2, 0]])).unwrap();
    assert_near(shape.mass_properties().center, vector(5.0 / 6.0, 5.0 / 6.0), 1e-6);
    assert_close(shape.mass_properties().moment, 1.0 / 6.0 + (5.0 + 5.0 + 2.0) / 27.0, 1e-6);
    assert!(children_of(&shape).len() == 2 && shape.is_solid());
}

#[test]
fn an_outline_that_is_not_simple_is_refused_with_its_two_edges() {
    let refused = |line: &[[i32; 2]], cause: &str| assert_refused(Shape::outline(&points(line)), "points", cause);
    refused(&[[0, 0], [0, 0], [2, 2], [2, 0], [0, 2]], "edge from point 1 meet the edge from point 3");
    refused(&[[0, 0], [4, 0], [4, 4], [2, 0], [0, 4]], "edge from point 0 meet the edge from point 3");
    refused(&[[0, 0], [4, 0], [2, 0], [2, 2]], "edge from point 0 meet the edge from point 1");
    refused(&[[0, 0], [1, 1], [3, 3]], "on one line");
    refused(&[[0, 0], [1, 1], [0, 0]], "on one line");
    refused(&[[0, 0], [1, 1]], "has 2 entries");
    assert_refused(Shape::outline(&regular(Shape::MAX_OUTLINE_POINTS + 1, 1.0)), "points", "at most 4096");
}

#[test]
fn any_line_on_a_small_lattice_is_refused_or_tiled() {
    let (random, mut tiled) = (&mut Random::new(4), 0);
    for _ in 0..3000 {
        let corners: Vec<[i32; 2]> =
            (0..3 + random.below(6)).map(|_| [(); 2].map(|()| random.below(5) as i32)).collect();
        if Shape::outline(&points(&corners)).is_ok() {
            tiled += usize::from(count_parts(&points(&corners), random) > 1);
        }
    }
    assert!(tiled > 100);
}
