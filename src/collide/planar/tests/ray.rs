use std::f64::consts::TAU;

use super::super::super::Line;
use super::*;

fn line(origin: Point, target: Point) -> Line {
    Line { origin: vector(origin), direction: vector(unit(plus(target, origin, -1.0)).unwrap()) }
}

#[test]
fn chord_runs_from_surface_to_surface() {
    let (mut random, mut hits) = (Random::new(1), 0);
    for round in 0..6000 {
        let size = [0.03, 1.0, 200.0][round % 3];
        let (shape, target) = (Specimen::solid(&mut random, size), [0; 2].map(|_| random.between(-0.6, 0.6) * size));
        let line = line(plus(target, polar(size * random.between(0.1, 3.0), angle(&mut random)), 1.0), target);
        let at = |distance: f64| plus(point(line.origin), point(line.direction), distance);
        let (figure, within) = (shape.at(&Pose::IDENTITY), rounding(size) * 4.0);
        let Some(chord) = line.chord(shape.convex()) else {
            let whole = Specimen::segment([at(-size * 5.0), at(size * 5.0)], [None; 2]).at(&Pose::IDENTITY);
            assert!(whole.distance(&figure).0 > -within, "round {round}");
            continue;
        };
        hits += 1;
        for (crossing, sign) in [(chord.entry, -1.0), (chord.exit, 1.0)] {
            let (place, normal) = (at(to_f64(crossing.distance)), point(crossing.normal));
            assert!(figure.height_of(place).abs() <= within, "round {round}");
            assert!((figure.height_of(plus(place, normal, size)) - size).abs() <= size * 1e-4, "round {round}");
            assert!(dot(normal, point(line.direction)) * sign >= -1e-4, "round {round}");
        }
    }
    assert!(hits > 2000 && !take_overflow());
}

#[test]
fn no_ray_slips_through_a_corner_of_a_ring() {
    let mut random = Random::new(2);
    for size in [0.01, 1.0, 900.0] {
        let ring: Vec<Point> =
            (0..40).map(|corner| point(vector(polar(size, TAU * f64::from(corner) / 40.0)))).collect();
        for round in 0..2000 {
            let (origin, target) = (polar(size * random.between(0.0, 0.6), angle(&mut random)), ring[round % 40]);
            let sight = Sight::new(&line(origin, target));
            let crossings = (0..40).filter_map(|at| sight.crossing([ring[at], ring[(at + 1) % 40]].map(vector)));
            let found = crossings.map(to_f64).fold(f64::MIN, f64::max);
            let [x, y] = plus(target, origin, -1.0);
            assert!((found - x.hypot(y)).abs() <= rounding(size), "{found} in round {round} at size {size}");
        }
    }
    assert!(!take_overflow());
}

#[test]
fn slanting_ray_meets_a_long_segment_exactly() {
    let mut random = Random::new(3);
    for _ in 0..1000 {
        let (x, height) = (random.between(-390.0, 390.0), random.between(0.01, 1.0));
        let line = line([x, height], [x + random.between(-1.0, 1.0), 0.0]);
        let found = Sight::new(&line).crossing([[-400.0, 0.0], [400.0, 0.0]].map(vector)).unwrap();
        assert!((to_f64(found) * to_f64(line.direction.y) + to_f64(line.origin.y)).abs() < 1e-6);
    }
    assert!(!take_overflow());
}
