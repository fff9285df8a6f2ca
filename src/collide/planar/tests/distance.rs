use super::*;

/// Checks the gap and the normal to `within`, and that the closest points are on the surfaces to `points_within`.
#[track_caller]
fn check(a: &Specimen, b: &Specimen, pose: &Pose, [within, points_within]: [f64; 2]) {
    let (found, figures) = (measure(a, b, pose), [a.at(pose), b.at(&Pose::IDENTITY)]);
    let (gap, normal, on_a) = (to_f64(found.gap), point(found.normal), point(found.point));
    let expected = figures[0].distance(&figures[1]).0;
    let errors = [gap - expected, figures[0].height_of(on_a), figures[1].height_of(plus(on_a, normal, -gap))];
    let context = || format!("{errors:?} in {found:?} of {:?} and {:?} at {pose:?}", a.convex(), b.convex());
    assert!(errors[0].abs() <= within && errors[1].abs().max(errors[2].abs()) <= points_within, "{}", context());
    assert!((dot(normal, normal) - 1.0).abs() < 1e-6, "{}", context());
    assert!(figures[0].gap_along(&figures[1], normal) >= expected - points_within, "{}", context());
    assert!(!take_overflow());
}

#[test]
fn distance_is_exact_at_any_size() {
    let mut random = Random::new(1);
    for size in [0.03, 1.0, 500.0] {
        for _ in 0..2000 {
            let (a, b) = (Specimen::solid(&mut random, size), Specimen::any(&mut random, size));
            let pose = meeting(&mut random, [&a, &b], [0.0; 2], size);
            // A distance changes with the square of a slip sideways, so its direction is less sharply defined.
            check(&a, &b, &pose, [rounding(size), (rounding(size) * 20.0).max(size * 1e-6)]);
        }
    }
}

#[test]
fn tiny_shape_is_measured_to_five_microns_anywhere_along_a_long_floor() {
    let mut random = Random::new(2);
    let floors = [Specimen::cuboid([400.0, 0.005]), Specimen::segment([[-400.0, 0.0], [400.0, 0.0]], [None; 2])];
    for round in 0..2000 {
        let (a, b) = (Specimen::solid(&mut random, 0.03), &floors[round % 2]);
        let along = [400.0, -400.0, random.between(-400.0, 400.0)][random.below(6).min(2)];
        let pose = meeting(&mut random, [&a, b], [along, 0.0], 0.03);
        check(&a, b, &pose, [5e-6, rounding(400.0)]);
    }
}

#[test]
fn cores_in_one_line_are_as_far_apart_as_their_ends() {
    let capsule = Specimen::capsule(0.1, 0.5);
    let line = Specimen::segment([[0.0, -0.5], [0.0, 0.5]], [None; 2]);
    let mut random = Random::new(3);
    for _ in 0..1000 {
        let [shift, tilt] = [0; 2].map(|_| random.between(-1.0, 1.0) * [0.0, 1e-9, 1e-7][random.below(3)]);
        let pose = pose([shift, random.between(-3.0, 3.0)], tilt + [0.0, std::f64::consts::PI][random.below(2)]);
        for other in [&capsule, &line] {
            check(&capsule, other, &pose, [rounding(1.0), 1e-5]);
        }
    }
}

#[test]
fn limit_hides_only_what_is_beyond_it() {
    let mut random = Random::new(4);
    for _ in 0..1000 {
        let (a, b) = (Specimen::solid(&mut random, 1.0), Specimen::any(&mut random, 1.0));
        let pose = meeting(&mut random, [&a, &b], [0.0; 2], 1.0);
        let gap = measure(&a, &b, &pose).gap;
        let within = |more: f64| {
            separation_within(a.convex(), b.convex(), &pose, gap + real(more), &mut SeparationCache::default())
        };
        assert_eq!(within(1e-5).map(|found| found.gap), Some(gap));
        assert!(within(-1e-5).is_none());
    }
}
