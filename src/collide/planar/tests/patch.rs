use std::f64::consts::FRAC_PI_2;

use super::*;

#[test]
fn patch_holds_the_deepest_point_and_lies_on_both_surfaces() {
    let mut random = Random::new(1);
    for size in [0.03, 1.0, 500.0] {
        for _ in 0..1500 {
            let (a, b) = (Specimen::solid(&mut random, size), Specimen::any(&mut random, size));
            let pose = meeting(&mut random, [&a, &b], [0.0; 2], size);
            let (figures, margin, within) = ([a.at(&pose), b.at(&Pose::IDENTITY)], size * 0.02, size * 4e-5);
            let (expected, patch) = (figures[0].distance(&figures[1]).0, patch_within(&a, &b, &pose, margin));
            let context = || format!("{expected}: {patch:?} of {:?} and {:?} at {pose:?}", a.convex(), b.convex());
            let Some(patch) = patch else {
                assert!(expected > margin - within, "{}", context());
                continue;
            };
            let normal = point(patch.normal);
            assert!((to_f64(patch.deepest()) - expected).abs() <= within, "{}", context());
            assert!(figures[0].gap_along(&figures[1], normal) >= expected - within, "{}", context());
            for (index, each) in patch.points().iter().enumerate() {
                let (at, gap) = (point(each.point), to_f64(each.gap));
                // The second point of a round shape is moved to its surface along the first's normal.
                let off = if index == 0 { within } else { within + size * 0.05 };
                assert!(gap <= margin + within && gap >= to_f64(patch.points[0].gap) - within, "{}", context());
                assert!(figures[0].height_of(at) <= within, "{}", context());
                assert!(figures[1].height_of(plus(at, normal, -gap)) <= off, "{}", context());
            }
            assert!(!take_overflow());
        }
    }
}

#[test]
fn flat_sides_touch_at_the_ends_of_what_they_share() {
    let square = |half: f64| Specimen::polygon([[-half, -0.5], [half, -0.5], [half, 0.5], [-half, 0.5]]);
    let uppers = [(Specimen::cuboid([0.5; 2]), 0.0), (square(0.5), 0.0), (Specimen::capsule(0.5, 0.5), FRAC_PI_2)];
    let lowers = [Specimen::cuboid([0.5; 2]), square(0.5), Specimen::segment([[-0.5, 0.5], [0.5, 0.5]], [None; 2])];
    let mut random = Random::new(2);
    for round in 0..9000 {
        let ((a, turn), b) = (&uppers[round % 3], &lowers[round / 3 % 3]);
        let [x, gap, tilt] =
            [0.9, 1e-3, 1e-3].map(|most| most * random.between(-1.0, 1.0) * [0.0, 1e-6, 1e-3, 1.0][random.below(4)]);
        let pose = pose([x, 1.0 + gap], turn + tilt);
        let patch = patch_within(a, b, &pose, 0.005).unwrap();
        let context = format!("{patch:?} of {:?} and {:?} at {pose:?}", a.convex(), b.convex());
        assert!(patch.count == 2 && to_f64(patch.normal.x).abs() <= tilt.abs() + 1e-6, "{context}");
        let [first, second] = patch.points.map(|each| to_f64(each.point.x));
        let ends = [(first.min(second), x.max(0.0) - 0.5), (first.max(second), x.min(0.0) + 0.5)];
        assert!(ends.iter().all(|(found, expected)| (found - expected).abs() < 2e-3), "{context}");
        for each in patch.points() {
            let expected = gap + (to_f64(each.point.x) - x) * tilt;
            assert!((to_f64(each.gap) - expected).abs() < 3e-6, "{context}");
        }
    }
}

#[test]
fn normal_of_a_stack_does_not_follow_rounding() {
    let (mut random, block) = (Random::new(3), Specimen::cuboid([0.5; 2]));
    for _ in 0..1000 {
        let pose = pose([random.between(-0.6, 0.6), 1.0 - random.between(0.0, 1e-3)], random.between(-1e-5, 1e-5));
        assert_eq!(patch_within(&block, &block, &pose, 0.005).unwrap().normal, Vec2::Y);
    }
}

/// The patches of a shape with two segments that meet at the origin. The second leaves it at `bend` to the first.
fn on_corner(a: &Specimen, pose: &Pose, bend: f64, is_sunk: bool) -> Vec<Patch> {
    let (start, end) = ([-5.0, 0.0], polar(5.0, bend));
    let segments = [
        Specimen::segment([start, [0.0; 2]], [None, Some(end)]),
        Specimen::segment([[0.0; 2], end], [Some(start), None]),
    ];
    // From behind, a segment may push on what is sunk in its neighbour. The flush rule sees to that.
    let is_seen = |segment: &&Specimen| {
        let facet = segment.convex().as_facet().unwrap();
        !is_sunk || facet.normal.dot(super::super::middle(a.convex(), pose)) >= real(0.0)
    };
    segments.iter().filter(is_seen).filter_map(|segment| patch_within(a, segment, pose, 0.005)).collect()
}

#[test]
fn chain_gives_only_its_own_normals_and_misses_no_contact() {
    let mut random = Random::new(4);
    for round in 0..4500 {
        let bend = [0.0, 5e-4, -5e-4, 0.01, -0.01, 0.4, -0.4, -FRAC_PI_2, -2.0][round % 9];
        let a = Specimen::solid(&mut random, 0.3);
        // The chain is the top of one block, or of two that overlap.
        let blocks = if bend < -0.1 {
            vec![Specimen::polygon([[-5.0, 0.0], [0.0; 2], polar(5.0, bend)])]
        } else if bend < 0.0 {
            vec![Specimen::polygon([[-5.0, 0.0], [0.0; 2], polar(5.0, bend), [0.0, -5.0]])]
        } else {
            [0.0, bend].map(|slope| Specimen::polygon([polar(-5.0, slope), polar(5.0, slope), [0.0, -5.0]])).into()
        };
        let gap_at = |pose: &Pose| {
            let gaps = blocks.iter().map(|block| a.at(pose).distance(&block.at(&Pose::IDENTITY)).0);
            gaps.fold(f64::MAX, f64::min)
        };
        let (turn, wanted, down) =
            (angle(&mut random), random.between(-0.002, 0.002), polar(1.0, bend / 2.0 - FRAC_PI_2));
        let aside = random.between(-0.3, 0.3) * [1.0, 1e-2, 1e-4][random.below(3)];
        let mut place = plus([-down[1] * aside, down[0] * aside], down, -0.6);
        for _ in 0..6 {
            place = plus(place, down, gap_at(&pose(place, turn)) - wanted);
        }
        let pose = pose(place, turn);
        let expected = gap_at(&pose);
        let patches = on_corner(&a, &pose, bend, expected < 1e-6);
        let context = || format!("{expected} at a bend of {bend}: {patches:?} of {:?} at {pose:?}", a.convex());
        for patch in &patches {
            let lean = (-to_f64(patch.normal.x)).atan2(to_f64(patch.normal.y));
            let is_face = lean.abs().min((lean - bend).abs()) < 2e-3;
            assert!(is_face || (bend < lean && lean < 0.0), "{}", context());
        }
        let deepest = patches.iter().map(|patch| to_f64(patch.deepest())).fold(f64::MAX, f64::min);
        // An overlap at a corner is shared between the segments, so neither need have the whole of it.
        let allowed = if expected > 0.0 { 2e-5 } else { 2e-5 - expected };
        assert!(expected > 0.004 || (deepest - expected).abs() <= allowed, "{}", context());
    }
}

#[test]
fn patches_join_unless_that_would_lose_a_point_of_support() {
    let patch = |points: [(f64, f64); 2]| {
        let points = points.map(|(x, gap)| PatchPoint { point: vector([x, gap]), gap: real(gap) });
        Patch { normal: Vec2::Y, count: 2, points }
    };
    let mut flat = patch([(-1.0, 0.0), (0.0, 0.001)]);
    assert!(flat.absorb(&patch([(0.0, 0.001), (2.0, 0.003)]), METRES));
    assert_eq!(flat.points.map(|each| each.point.x), [real(-1.0), real(2.0)]);
    let mut ridge = patch([(0.0, 0.0), (-1.0, 0.002)]);
    assert!(!ridge.absorb(&patch([(0.0, 0.0), (1.0, 0.002)]), METRES));
    assert_eq!(ridge.points.map(|each| each.point.x), [real(0.0), real(-1.0)]);
}
