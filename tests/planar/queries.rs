//! Rays, casts and probes against geometry that can be worked out by hand.

use std::f64::consts::{FRAC_PI_4, SQRT_2, TAU};

use super::support::*;

pub fn ray(origin: Parts, direction: Parts) -> Ray {
    Ray::new(vector(origin), vector(direction), real(100.0))
}

pub fn at(position: Parts) -> Pose {
    Pose { position: vector(position), ..Pose::IDENTITY }
}

pub fn cast(shape: &Shape, origin: Parts, direction: Parts) -> ShapeCast<'_> {
    ShapeCast::new(shape, at(origin), vector(direction), real(100.0))
}

pub fn with_back_faces() -> QueryFilter<'static> {
    let mut filter = QueryFilter::default();
    filter.back_faces = true;
    filter
}

fn holding(def: BodyDef) -> Sim {
    let mut sim = Sim::space();
    sim.add(def);
    sim
}

#[test]
fn ray_enters_and_leaves_each_solid() {
    let diamond = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]];
    let slant = [-1.0 / SQRT_2, 1.0 / SQRT_2];
    for (def, half_width, normal) in [
        (scenery(circle(1.0)), 0.8, [-0.8, 0.6]),
        (scenery(cuboid([0.5, 1.0])), 0.5, [-1.0, 0.0]),
        (scenery(cuboid([SQRT_2 / 2.0; 2])).turned(FRAC_PI_4), 0.4, slant),
        (scenery(capsule(0.5, 0.3)), 0.4, [-0.8, 0.6]),
        (scenery(polygon(&diamond)), 0.4, slant),
    ] {
        let (sim, mut hits) = (holding(def.at([5.0, 2.0])), Vec::new());
        sim.cast_ray_all(&ray([0.0, 2.6], [1.0, 0.0]), &with_back_faces(), &mut hits).unwrap();
        let [entry, exit] = hits[..] else { panic!("{hits:?}") };
        assert_near!(entry.point, [5.0 - half_width, 2.6], 1e-5);
        assert_near!(entry.normal, normal, 1e-5);
        assert_near!(exit.distance, 5.0 + half_width, 1e-5);
        assert!(!entry.is_back_face && exit.is_back_face);
        assert_eq!(sim.cast_ray(&ray([0.0, 3.01], [1.0, 0.0]), &QueryFilter::default()).unwrap(), None);
    }
}

#[test]
fn chain_names_its_segment_and_is_open_from_behind() {
    let (sim, ball, all) = (holding(floor(Build::Chain)), circle(0.1), QueryFilter::default());
    let hit = sim.cast_ray(&ray([2.5, 3.0], [0.0, -1.0]), &all).unwrap().unwrap();
    assert_eq!((hit.segment(), hit.normal), (Some(102), Vec2::Y));
    assert_eq!(sim.cast_ray(&ray([2.5, -3.0], [0.0, 1.0]), &all).unwrap(), None);
    assert_eq!(sim.cast_shape(&cast(&ball, [2.5, -3.0], [0.0, 1.0]), &all).unwrap(), None);
    let back = sim.cast_shape(&cast(&ball, [2.5, -3.0], [0.0, 1.0]), &with_back_faces()).unwrap().unwrap();
    assert!(back.is_back_face);
    assert_near!(back.distance, 2.9, 1e-5);
}

#[test]
fn no_ray_leaves_a_closed_chain_by_a_corner() {
    let corner =
        |index: i32| [(TAU * f64::from(index) / 90.0).cos() * 7.0, (TAU * f64::from(index) / 90.0).sin() * 7.0];
    let points = vectors(&(0..90).map(corner).collect::<Vec<_>>());
    let mut def = ChainDef::new(&points);
    def.closed = true;
    let (sim, mut random) = (holding(scenery(Shape::chain(&def).unwrap())), Random::new(1));
    for index in 0..900 {
        let (from, to) = (random.pair(4.0), corner(index));
        let hit = sim.cast_ray(&ray(from, [to[0] - from[0], to[1] - from[1]]), &QueryFilter::default()).unwrap();
        assert_near!(hit.expect("the ray slipped through").point, to, 1e-4);
    }
}

#[test]
fn cast_stops_where_its_lowest_point_meets_the_floor() {
    let shapes = [(circle(0.2), 0.2), (cuboid([0.2; 2]), 0.2 * SQRT_2), (capsule(0.1, 0.2), 0.1 + 0.1 * SQRT_2)];
    for sim in BUILDS.map(floor).map(holding) {
        for (shape, depth) in &shapes {
            let pose = Pose { rotation: Rot2::from_angle(real(FRAC_PI_4)), ..at([0.3, 2.0]) };
            let mut cast = ShapeCast::new(shape, pose, vector([0.6, -0.8]), real(10.0));
            cast.skin = real(0.05);
            let hit = sim.cast_shape(&cast, &QueryFilter::default()).unwrap().unwrap();
            assert_near!(hit.distance, (1.95 - depth) / 0.8, 2e-5);
            assert_near!(hit.normal, [0.0, 1.0], 1e-5);
            assert_near!(hit.point.y, 0.0, 2e-5);
        }
    }
}

#[test]
fn cast_slides_along_a_chain_that_it_is_sunk_in() {
    let sim = holding(floor(Build::Chain));
    for shape in [circle(0.2), cuboid([0.2; 2]), capsule(0.1, 0.1)] {
        let hit = sim.cast_shape(&cast(&shape, [0.5, 0.199], [1.0, 0.0]), &QueryFilter::default()).unwrap();
        assert_eq!(hit, None, "{shape:?}");
    }
}

#[test]
fn cast_ends_at_the_first_place_where_a_probe_touches() {
    let (mut random, all, mut hits) = (Random::new(2), QueryFilter::default(), 0);
    for round in 0..300 {
        let (sim, shape) = (holding(scenery(random.shape()).turned(random.between(-3.0, 3.0))), random.shape());
        let start = Pose {
            rotation: Rot2::from_angle(real(random.between(-3.0, 3.0))),
            ..at([-1.0, random.between(-0.3, 0.3)])
        };
        let gap_after = |way: f64| {
            let pose = Pose { position: start.position + Vec2::X * real(way), ..start };
            to_f64(sim.closest(&Probe::shape(&shape, pose).within(real(9.0)), &all).unwrap().unwrap().distance)
        };
        let hit = sim.cast_shape(&ShapeCast::new(&shape, start, Vec2::X, real(2.0)), &all).unwrap();
        let way = hit.map_or(2.0, |hit| to_f64(hit.distance));
        assert!((0..=40).all(|step| gap_after(way * f64::from(step) / 40.0) > -5e-5), "round {round}");
        if hit.is_some() {
            assert_near!(gap_after(way), 0.0, 1e-5, "round {round}");
            hits += 1;
        }
    }
    assert!(hits > 100);
}

#[test]
fn probe_gives_the_gap_or_the_way_out() {
    let (sim, all) = (holding(scenery(cuboid([1.0, 0.5])).at([3.0, 0.0])), QueryFilter::default());
    let closest = |probe: Probe<'_>| sim.closest(&probe.within(real(9.0)), &all).unwrap().unwrap();
    let square = cuboid([0.5; 2]);
    for (probe, gap, normal) in [
        (Probe::point(vector([7.0, 4.5])), 5.0, [0.6, 0.8]),
        (Probe::point(vector([3.2, -0.4])), -0.1, [0.0, -1.0]),
        (Probe::shape(&square, at([1.2, 1.4])), 0.5, [-0.6, 0.8]),
        (Probe::shape(&square, at([4.3, 0.1])), -0.2, [1.0, 0.0]),
        (Probe::bounds(vector([2.5, 0.75]), vector([2.7, 2.0])), 0.25, [0.0, 1.0]),
    ] {
        let hit = closest(probe);
        assert_near!(hit.distance, gap, 1e-5);
        assert_near!(hit.normal, normal, 1e-5);
    }
    let mut hits = Vec::new();
    let over_three = Probe::bounds(vector([0.5, -0.1]), vector([2.5, 0.3]));
    holding(floor(Build::Chain)).overlap_all(&over_three, &all, &mut hits).unwrap();
    let mut segments: Vec<_> = hits.iter().filter_map(Hit::segment).collect();
    segments.sort_unstable();
    assert_eq!(segments, [100, 101, 102]);
}
