use super::super::separation;
use super::math::tolerance::DISTANCE;
use super::math::{ONE, Pose, Quat, RELATIVE_ROUNDING, Real, Vec3, ZERO, largest, real, take_overflow, to_f64};
use super::shape::{Convex, Shape};
use super::testing::*;
use super::{Separation, SeparationCache, separation_within};
use crate::random::Random;

const TRIALS: usize = 40;

/// Gathers the breaches of a law, so that a failure shows how widespread it is.
#[derive(Default)]
struct Faults(Vec<String>);

impl Faults {
    fn at_most(&mut self, what: &str, case: &str, error: Real, allowed: Real) {
        if error > allowed || to_f64(error).is_nan() {
            self.0.push(format!("{what}: {case}: {:.1e} is over {:.1e}", to_f64(error), to_f64(allowed)));
        }
    }

    fn finish(self) {
        assert!(self.0.is_empty(), "{} faults:\n{}", self.0.len(), self.0.join("\n"));
    }
}

/// Two shapes of about these sizes.
struct Trial {
    a: Sample,
    b: Sample,
    name: String,
    /// The error allowed of a length.
    slack: Real,
    reach: f64,
}

fn each_trial(seed: u64, sizes: [f64; 2], mut run: impl FnMut(&Trial, &mut Random, &mut Faults)) {
    let mut faults = Faults::default();
    for (kind_a, kind_b) in pairs() {
        for index in 0..TRIALS {
            let random = &mut Random::new(seed * 1_000_000 + index as u64);
            let (a, b) = (Sample::new(kind_a, sizes[0], random), Sample::new(kind_b, sizes[1], random));
            let reach = sizes[0] + sizes[1];
            let slack = DISTANCE + real(8.0 * reach) * RELATIVE_ROUNDING;
            let trial = Trial { a, b, name: format!("{kind_a:?} {kind_b:?} {sizes:?} #{index}"), slack, reach };
            run(&trial, random, &mut faults);
            faults.at_most("overflow", &trial.name, if take_overflow() { ONE } else { ZERO }, ZERO);
        }
    }
    faults.finish();
}

impl Trial {
    /// Runs a query and checks its proof: the supporting planes are `gap` apart, no other planes are farther apart, and
    /// the points lie on the surfaces.
    fn prove(&self, pose: &Pose, cache: &mut SeparationCache, random: &mut Random, faults: &mut Faults) -> Separation {
        let (a, b) = (self.a.convex(), self.b.convex());
        let found = separation(a, b, pose, cache);
        let Separation { gap, normal, point } = found;
        let case = &format!("{} gap {:.1e}", self.name, to_f64(gap));
        faults.at_most("unit normal", case, (normal.length() - ONE).abs(), real(1e-5));
        let tilt = real(2e-5 * self.reach);
        faults.at_most("planes", case, (gap_along(a, b, pose, normal) - gap).abs(), self.slack + tilt);
        // Deep inside a round shape, many directions are nearly as good.
        let is_round = [a, b].iter().any(|shape| matches!(shape, Convex::Cylinder { .. }));
        let loose = if is_round && gap < ZERO { -gap * real(2e-3) } else { ZERO };
        faults.at_most("greatest", case, greatest_gap(a, b, pose, normal, random) - gap, self.slack + loose);
        let allowed =
            (self.slack + loose) * real(4.0) + gap.abs() * real(1e-3) + if is_round { tilt * real(10.0) } else { ZERO };
        faults.at_most("on A", case, height(a, pose.localize(point)).abs(), allowed);
        faults.at_most("on B", case, height(b, point - normal * gap).abs(), allowed);
        found
    }

    /// Closes in along the normal from afar. That changes neither the normal nor the features until the shapes touch.
    fn approach(&self, mut pose: Pose, random: &mut Random, faults: &mut Faults) {
        let mut warm = SeparationCache::default();
        let far = self.prove(&pose, &mut warm, random, faults);
        if far.gap <= ZERO {
            return;
        }
        let touching = pose.position - far.normal * far.gap;
        for gap in [1e-3, 2e-5, 0.0, -2e-5, -2e-3].map(real) {
            pose.position = touching + far.normal * gap;
            for cache in [&mut SeparationCache::default(), &mut warm] {
                let near = self.prove(&pose, cache, random, faults);
                let error = if gap < ZERO { gap - near.gap } else { (near.gap - gap).abs() };
                faults.at_most("approach", &format!("{} to {gap}", self.name), error, self.slack * real(2.0));
            }
        }
    }
}

fn approach_at_random(seed: u64, sizes: [f64; 2]) {
    each_trial(seed, sizes, |trial, random, faults| {
        let position = any_direction(random) * real(trial.reach * random.between(1.0, 2.0));
        trial.approach(Pose { position, rotation: any_rotation(random) }, random, faults);
    });
}

#[test]
fn gap_is_true_from_afar_to_overlap() {
    approach_at_random(1, [0.4, 0.5]);
}

#[test]
fn gap_is_true_for_tiny_shapes() {
    approach_at_random(2, [0.01, 0.01]);
}

#[test]
fn gap_is_true_for_huge_shapes() {
    approach_at_random(3, [150.0, 300.0]);
}

#[test]
fn gap_is_true_for_small_against_huge() {
    approach_at_random(4, [0.01, 400.0]);
}

#[test]
fn gap_is_true_for_large_against_small() {
    approach_at_random(5, [5.0, 0.02]);
}

#[test]
fn gap_is_true_when_faces_and_edges_line_up() {
    each_trial(6, [0.5, 0.5], |trial, random, faults| {
        let mut position = Vec3::from_array([(); 3].map(|()| real([0.0, 0.0, 0.25, -0.5, 1.0][random.below(5)])));
        position[random.below(3)] = real(1.5);
        trial.approach(Pose { position, rotation: square_rotation(random) }, random, faults);
    });
}

#[test]
fn deep_overlap_gives_the_shortest_way_out() {
    each_trial(7, [0.4, 0.5], |trial, random, faults| {
        let mut cache = SeparationCache::default();
        for distance in [0.0, 0.2, 0.5] {
            let rotation = if random.below(2) == 0 { any_rotation(random) } else { square_rotation(random) };
            let pose = Pose { position: any_direction(random) * real(distance), rotation };
            trial.prove(&pose, &mut cache, random, faults);
        }
    });
}

#[test]
fn normal_holds_through_zero_gap() {
    each_trial(8, [0.4, 0.5], |trial, random, faults| {
        let (a, b) = (trial.a.convex(), trial.b.convex());
        let mut pose = Pose { position: any_direction(random) * real(2.0), rotation: any_rotation(random) };
        let far = separation(a, b, &pose, &mut SeparationCache::default());
        // Once they overlap a little, the contact is on a smooth part of A - B, where it has one normal.
        pose.position -= far.normal * (far.gap + real(0.004));
        let sunk = separation(a, b, &pose, &mut SeparationCache::default());
        let touching = pose.position - sunk.normal * sunk.gap;
        let case = &format!("{} from {:.1e}", trial.name, to_f64(sunk.gap));
        for gap in [-2e-5, 0.0, 2e-5].map(real).into_iter().filter(|_| sunk.gap < real(-5e-4)) {
            pose.position = touching + sunk.normal * gap;
            let near = separation(a, b, &pose, &mut SeparationCache::default());
            faults.at_most("normal", case, largest(near.normal - sunk.normal), real(1e-4));
        }
    });
}

#[test]
fn limit_rejects_only_what_is_beyond_it() {
    each_trial(9, [0.4, 0.5], |trial, random, faults| {
        let (a, b) = (trial.a.convex(), trial.b.convex());
        let pose = Pose { position: any_direction(random) * real(1.2), rotation: any_rotation(random) };
        let mut cache = SeparationCache::default();
        let gap = trial.prove(&pose, &mut SeparationCache::default(), random, faults).gap;
        for more in [-0.1, 0.1, -1e-3, 1e-3].map(real) {
            assert_eq!(separation_within(a, b, &pose, gap + more, &mut cache).is_some(), more > ZERO, "{}", trial.name);
        }
    });
}

#[test]
fn cache_from_other_shapes_changes_no_gap() {
    let mut cache = SeparationCache::default();
    each_trial(10, [0.4, 0.5], |trial, random, faults| {
        let pose = Pose { position: any_direction(random) * real(0.9), rotation: any_rotation(random) };
        trial.prove(&pose, &mut cache, random, faults);
    });
    assert!(size_of::<SeparationCache>() <= 32);
}

#[test]
fn huge_floor_gives_its_own_normal_and_the_exact_gap() {
    let random = &mut Random::new(11);
    let slab = Sample::Solid(Shape::cuboid(vector(400.0, 0.5, 400.0)).unwrap());
    let corners = [vector(-400.0, 0.5, -400.0), vector(0.0, 0.5, 400.0), vector(400.0, 0.5, -400.0)];
    for floor in [slab, Sample::Triangle(triangle(corners))] {
        for (kind, gap) in SOLIDS.into_iter().flat_map(|kind| [-2e-5, 0.0, 2e-5].map(|gap| (kind, real(gap)))) {
            let (shape, rotation) = (Sample::new(kind, 0.01, random), any_rotation(random));
            let lift = extent(shape.convex(), rotation.conjugate() * -Vec3::Y) + gap;
            let pose = Pose { position: vector(120.0, 0.5, -300.0) + Vec3::Y * lift, rotation };
            let found = separation(shape.convex(), floor.convex(), &pose, &mut SeparationCache::default());
            assert_eq!(found.normal, Vec3::Y, "{kind:?}");
            assert!((found.gap - gap).abs() < real(1e-6), "{kind:?}: {found:?}");
        }
    }
}

#[test]
fn ball_centred_on_the_edge_of_a_huge_triangle_gets_a_supporting_normal() {
    let (random, ball) = (&mut Random::new(12), Convex::Sphere { radius: real(0.01) });
    for _ in 0..2000 {
        let corners = [(); 3].map(|()| any_direction(random) * real(400.0));
        let sheet = triangle(corners);
        let on_edge =
            corners[0] + (corners[1] - corners[0]) * real([0.0, 1.0, random.between(0.0, 1.0)][random.below(3)]);
        let pose = Pose { position: on_edge + any_direction(random) * real(5e-5), rotation: Quat::IDENTITY };
        let found = separation(ball, Convex::Triangle(&sheet), &pose, &mut SeparationCache::default());
        assert!(
            (gap_along(ball, Convex::Triangle(&sheet), &pose, found.normal) - found.gap).abs() < real(0.1),
            "{found:?}"
        );
    }
}

#[test]
fn small_edge_across_a_very_long_one_keeps_its_precision() {
    let (half, root) = (0.01, std::f64::consts::FRAC_1_SQRT_2);
    let cube = Convex::Cuboid { half_extents: Vec3::splat(real(half)) };
    let blade = triangle([vector(0.0, 0.5, -400.0), vector(0.0, 0.5, 400.0), vector(0.0, -400.0, 0.0)]);
    let beam = Convex::Cuboid { half_extents: vector(0.5, 0.5, 400.0) };
    let eighth = |axis: Vec3| super::math::turn(axis * real(std::f64::consts::FRAC_PI_4));
    let cases = [
        (Convex::Triangle(&blade), vector(0.0, 0.5, 70.0), Vec3::Y, Quat::IDENTITY),
        (beam, vector(0.5, 0.5, 70.0), vector(root, root, 0.0), eighth(-Vec3::Z)),
    ];
    for (long, edge, normal, lean) in cases {
        for gap in [-2e-5, 0.0, 2e-5] {
            let pose = Pose { position: edge + normal * real(half / root + gap), rotation: lean * eighth(Vec3::X) };
            let found = separation(cube, long, &pose, &mut SeparationCache::default());
            assert!(
                (found.gap - real(gap)).abs() < real(1e-6) && largest(found.normal - normal) < real(1e-5),
                "{found:?}"
            );
        }
    }
    assert!(!take_overflow());
}
