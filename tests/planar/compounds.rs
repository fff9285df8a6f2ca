//! Compounds and concave outlines collide as their parts do.

use super::queries::ray;
use super::support::*;

/// A cup that is 1 m wide and deep inside, with its floor at y = 0.
fn cup() -> Shape {
    let right = [[0.6, -0.1], [0.6, 1.0], [0.5, 1.0], [0.5, 0.0]];
    let points: Vec<_> = right.into_iter().chain(right.into_iter().rev().map(|[x, y]| [-x, y])).collect();
    Shape::outline(&vectors(&points)).unwrap()
}

#[test]
fn disc_bounces_between_the_walls_of_a_cup() {
    let mut sim = Sim::space();
    sim.add(scenery(cup()));
    sim.add(disc().at([0.0, 0.5]).moving([100.0, 0.0]).bouncing(1.0));
    sim.ticks(2);
    sim.assert_times(EventKind::Impact, &[0.0045, 0.0135, 0.0225, 0.0315]);
}

#[test]
fn cup_lands_level_with_a_box_in_it() {
    for build in BUILDS {
        let mut sim = Sim::earth();
        sim.add(floor(build));
        let cup = sim.add(thrown(cup()).ordinary().rubbing(0.5).at([0.2, 0.4]));
        let block = sim.add(thrown(cuboid([0.2; 2])).ordinary().rubbing(0.5).at([0.3, 0.6]));
        sim.run(1.5);
        assert_near!(sim.view(cup).pose().position, [0.2, 0.1], 0.002, "{build:?}");
        assert_near!(sim.angle(cup), 0.0, 0.002, "{build:?}");
        assert_near!(sim.place(block), [0.3, 0.3], 0.003, "{build:?}");
    }
}

#[test]
fn impacts_and_rays_name_the_child() {
    let mut sim = Sim::space();
    sim.add(scenery(compound(&[child(circle(0.2), [0.0, 1.0]), child(cuboid([0.1, 0.2]), [0.0, -1.0])])));
    for (y, index, x) in [(1.0, 0, -0.2), (-1.0, 1, -0.1)] {
        let hit = sim.cast_ray(&ray([-0.5, y], [1.0, 0.0]), &QueryFilter::default()).unwrap().unwrap();
        assert_eq!(hit.child, Some(index));
        assert_near!(hit.point, [x, y]);
        sim.add(disc().at([-1.0, y]).moving([100.0, 0.0]).bouncing(1.0));
    }
    let between = sim.add(disc().at([-1.0, 0.0]).moving([100.0, 0.0]));
    sim.ticks(1);
    sim.assert_times(EventKind::Impact, &[0.0075, 0.0085]);
    assert_eq!(sim.impacts().iter().map(|timed| timed.event.other_child).collect::<Vec<_>>(), [Some(0), Some(1)]);
    assert_near!(sim.velocity(between), [100.0, 0.0]);
}

#[test]
fn spinning_dumbbell_strikes_when_its_end_comes_round() {
    let mut sim = Sim::space();
    sim.add(floor(Build::Chain));
    let ends = [-0.5, 0.5].map(|x| child(circle(0.1), [x, 0.0]));
    sim.add(thrown(compound(&ends)).at([0.0, 0.35]).spinning(50.0).bouncing(1.0));
    sim.ticks(1);
    assert_near!(sim.impacts()[0].at, 0.5_f64.asin() / 50.0, 2e-6);
}
