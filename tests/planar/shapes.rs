//! Shapes in a world: outlines as bodies, and debug drawing.

use std::f64::consts::PI;

use super::support::*;

const CUP: [Parts; 8] =
    [[-1.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.8, 1.0], [0.8, 0.2], [-0.8, 0.2], [-0.8, 1.0], [-1.0, 1.0]];

fn drawn(shape: Shape, within: Option<math::Aabb>) -> Vec<DebugLine> {
    let (mut sim, mut options, mut lines) = (Sim::space(), DrawOptions::default(), Vec::new());
    sim.add(scenery(shape).at([3.0, 1.0]).turned(PI / 2.0));
    options.within = within;
    sim.debug_lines(&options, &mut lines);
    lines
}

#[test]
fn dynamic_outline_stands_on_the_floor_and_holds_a_body_in_its_hollow() {
    let mut sim = Sim::ground();
    let cup = sim.add(BodyDef::new(BodyType::Dynamic, Shape::outline(&vectors(&CUP)).unwrap()).at([0.0, 0.1]));
    let held = sim.add(square().at([0.1, 1.0]));
    sim.run(3.0);
    // The base has an area of 0.4 about a height of 0.1, and the walls 0.32 about 0.6.
    assert_near!(sim.place(cup)[1], (0.4 * 0.1 + 0.32 * 0.6) / 0.72, 5e-3);
    assert_near!(sim.place(held)[1], 0.7, 5e-3);
    assert_near!(sim.angle(cup), 0.0, 2e-3);
}

#[test]
fn drawn_lines_are_as_long_as_the_way_round_each_shape() {
    let corner = [[0.0, 0.0], [3.0, 0.0], [3.0, 4.0]];
    let cases = [
        (circle(1.0), 2.0 * PI + 1.0),
        (capsule(1.0, 2.0), 2.0 * PI + 8.0),
        (cuboid([1.0, 2.0]), 12.0),
        (polygon(&corner), 12.0),
        (chain(&corner), 7.0),
        (compound(&[child(chain(&corner), [5.0, 0.0]), child(cuboid([1.0, 2.0]), [0.0, 0.0])]), 19.0),
    ];
    for (shape, length) in cases {
        // The chords of a circle fall short of it by 0.3%.
        assert_near!(drawn(shape, None).iter().map(|line| (line.to - line.from).size()).sum::<f64>(), length, 0.02);
    }
}

#[test]
fn endless_and_long_shapes_are_drawn_across_the_region_only() {
    let region = Some(math::Aabb::around(vector([3.0, 51.0]), vector([2.0, 2.5])));
    for (build, count) in [(Build::Plane, 1), (Build::Chain, 6)] {
        let lines = drawn(floor(build).shape, region);
        let ends: Vec<Vec2> = lines.iter().flat_map(|line| [line.from, line.to]).collect();
        assert_eq!(lines.len(), count);
        assert!(ends.iter().all(|&end| (to_f64(end.x) - 3.0).abs() < 1e-3 && (to_f64(end.y) - 51.0).abs() < 3.3));
        assert!(ends.iter().any(|end| to_f64(end.y) < 48.5) && ends.iter().any(|end| to_f64(end.y) > 53.5));
    }
}
