use super::super::separation;
use super::distance::SeparationCache;
use super::distance::testing::*;
use super::math::{HUGE, METRES, PI, Pose, Quat, Real, Vec3, ZERO, largest, min, real, take_overflow, turn};
use super::shape::{Convex, MeshDef, Shape};
use super::{Patch, contact_patch};
use crate::random::Random;

const MARGIN: Real = real(0.01);
const FLOOR: Convex = Convex::Cuboid { half_extents: Vec3::new(real(400.0), real(0.5), real(400.0)) };
const CRATE: Convex = Convex::Cuboid { half_extents: Vec3::new(real(0.3), real(0.25), real(0.2)) };

fn patch(a: Convex, b: Convex, position: Vec3, rotation: Quat) -> Patch {
    contact_patch(a, b, &Pose { position, rotation }, MARGIN, &mut SeparationCache::default()).unwrap()
}

#[track_caller]
fn assert_points(patch: &Patch, expected: &[Vec3]) {
    assert_eq!(patch.count, expected.len(), "{patch:?}");
    for &point in expected {
        assert!(patch.points().iter().any(|each| largest(each.point - point) < real(1e-4)), "{point:?} in {patch:?}");
    }
}

fn rectangle(x: [f64; 2], y: f64, z: [f64; 2]) -> [Vec3; 4] {
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(i, j)| vector(x[i], y, z[j]))
}

fn quarter(axis: Vec3) -> Quat {
    turn(axis * (PI * real(0.5)))
}

/// The mesh of unit squares over -2 to 2 in x and z.
fn grid(height: impl Fn(f64, f64) -> f64) -> Shape {
    let vertices: Vec<Vec3> =
        (0..25).map(|i| [i / 5 - 2, i % 5 - 2].map(f64::from)).map(|[x, z]| vector(x, height(x, z), z)).collect();
    let cells = (0..16).map(|cell| cell / 4 * 5 + cell % 4);
    let triangles: Vec<[u32; 3]> = cells.flat_map(|i| [[i, i + 1, i + 6], [i, i + 6, i + 5]]).collect();
    Shape::mesh(&MeshDef::new(&vertices, &triangles)).unwrap()
}

fn mesh_patches(a: Convex, mesh: &Shape, pose: &Pose) -> Vec<Patch> {
    let mesh = mesh.as_mesh().unwrap();
    let triangles = (0..mesh.triangles().count() as u32).map(|index| mesh.triangle(index));
    triangles
        .filter_map(|each| contact_patch(a, Convex::Triangle(&each), pose, MARGIN, &mut SeparationCache::default()))
        .collect()
}

#[test]
fn flat_box_stands_on_its_four_corners() {
    let found = patch(CRATE, FLOOR, vector(0.0, 0.749, 0.0), Quat::IDENTITY);
    assert_eq!(found.normal, Vec3::Y);
    assert_points(&found, &rectangle([-0.3, 0.3], 0.499, [-0.2, 0.2]));
}

#[test]
fn stacked_boxes_touch_where_their_faces_overlap() {
    assert_points(
        &patch(CRATE, CRATE, vector(0.0, 0.5, 0.0), Quat::IDENTITY),
        &rectangle([-0.3, 0.3], 0.25, [-0.2, 0.2]),
    );
    assert_points(
        &patch(CRATE, CRATE, vector(0.4, 0.5, 0.1), Quat::IDENTITY),
        &rectangle([0.1, 0.3], 0.25, [-0.1, 0.2]),
    );
    assert_points(
        &patch(FLOOR, CRATE, vector(0.0, 0.75, 0.0), Quat::IDENTITY),
        &rectangle([-0.3, 0.3], 0.25, [-0.2, 0.2]),
    );
}

#[test]
fn tilted_box_gives_each_corner_its_own_gap() {
    for (angle, count) in [(0.005, 4), (0.1, 2)] {
        let rotation = turn(Vec3::Z * real(angle));
        let lift = extent(CRATE, rotation.conjugate() * Vec3::Y);
        let found = patch(CRATE, FLOOR, Vec3::Y * (lift + real(0.5)), rotation);
        assert_eq!(found.count, count);
        assert!(found.points().iter().all(|each| (each.point.y - real(0.5) - each.gap).abs() < real(1e-6)));
    }
}

#[test]
fn lying_shapes_rest_on_their_two_ends() {
    let (radius, half_height) = (real(0.1), real(0.4));
    let wedge = prism(3, radius, half_height);
    let lying =
        [Convex::Capsule { radius, half_height }, Convex::Cylinder { radius, half_height }, wedge.convex().unwrap()];
    let ends = [vector(-0.4, 0.5, 0.0), vector(0.4, 0.5, 0.0)];
    for shape in lying {
        assert_points(&patch(shape, FLOOR, vector(0.0, 0.6, 0.0), quarter(-Vec3::Z)), &ends);
    }
    for shape in &lying[..2] {
        let ends = [vector(0.1, -0.2, 0.0), vector(0.1, 0.4, 0.0)];
        assert_points(&patch(*shape, *shape, vector(0.2, 0.2, 0.0), Quat::IDENTITY), &ends);
    }
}

#[test]
fn crossed_edges_touch_at_one_point() {
    let cube = Convex::Cuboid { half_extents: Vec3::splat(real(0.5)) };
    let eighth = |axis: Vec3| turn(axis * (PI * real(0.25)));
    let found = patch(cube, cube, vector(1.0, 1.0, 0.0), eighth(-Vec3::Z) * eighth(Vec3::X));
    assert_points(&found, &[vector(0.5, 0.5, 0.0)]);
}

#[test]
fn round_and_many_sided_ends_stand_on_a_wide_square() {
    let (radius, half_height) = (real(0.5), real(0.2));
    let column = prism(100, radius, half_height);
    for shape in [Convex::Cylinder { radius, half_height }, column.convex().unwrap()] {
        for (ground, y) in [(FLOOR, 0.699), (shape, 0.399)] {
            let found = patch(shape, ground, vector(0.0, y, 0.0), Quat::IDENTITY);
            let [p, q, r, s] = found.points.map(|each| each.point);
            let diagonals = [(p - q).cross(r - s), (p - r).cross(q - s), (p - s).cross(q - r)];
            assert!(
                found.count == 4 && diagonals.iter().any(|twice_area| twice_area.length() > real(0.95)),
                "{found:?}"
            );
        }
    }
}

#[test]
fn patch_holds_the_deepest_point_and_only_true_ones() {
    let random = &mut Random::new(1);
    for (index, kinds) in pairs().flat_map(|kinds| [kinds; 60]).enumerate() {
        let sizes = [[0.4, 0.5], [0.05, 3.0], [3.0, 0.1]][index % 3];
        let samples = (Sample::new(kinds.0, sizes[0], random), Sample::new(kinds.1, sizes[1], random));
        let (a, b) = (samples.0.convex(), samples.1.convex());
        let rotation = if index % 2 == 0 { any_rotation(random) } else { square_rotation(random) };
        let mut pose = Pose { position: any_direction(random) * real(sizes[0] + sizes[1]), rotation };
        let mut cache = SeparationCache::default();
        for gap in [0.02, 0.005, 0.0, -0.002].map(real) {
            let before = separation(a, b, &pose, &mut SeparationCache::default());
            pose.position += before.normal * (gap - before.gap);
            let truth = separation(a, b, &pose, &mut SeparationCache::default()).gap;
            let Some(found) = contact_patch(a, b, &pose, MARGIN, &mut cache) else {
                assert!(truth > MARGIN, "{kinds:?} {index}");
                continue;
            };
            let case = format!("{kinds:?} {index} {truth}: {found:?}");
            let cold = contact_patch(a, b, &pose, MARGIN, &mut SeparationCache::default()).unwrap();
            assert!(truth < real(1e-5) || (cold.deepest() - truth).abs() < real(5e-5), "{case}");
            // A contact that has sunk keeps its normal, though another way out may be shorter.
            let slack = if truth < real(1e-5) || gap < ZERO { real(4e-3) } else { real(5e-5) };
            assert!((found.deepest() - truth).abs() < slack, "{case}");
            assert!((gap_along(a, b, &pose, found.normal) - found.deepest()).abs() < real(1e-4), "{case}");
            for each in found.points() {
                let core = pose.localize(each.point + found.normal * a.radius());
                assert!(each.gap <= MARGIN && (height(a, core) + a.radius()).abs() < real(1e-4), "{case}");
                // Edges that lie along each other may pass a little to one side.
                let slack = if found.count <= 3 { real(0.04 * sizes[1]) } else { real(1e-3) };
                let core = each.point - found.normal * (each.gap + b.radius());
                assert!((height(b, core) + b.radius()).abs() < slack, "{case}");
            }
        }
        assert!(!take_overflow(), "{kinds:?} {index}");
    }
}

#[test]
fn flat_mesh_pushes_only_along_its_normal() {
    let (random, mesh) = (&mut Random::new(2), grid(|_, _| 0.0));
    for (index, kind) in SOLIDS.into_iter().flat_map(|kind| [kind; 400]).enumerate() {
        let sample = Sample::new(kind, [0.5, 0.25, 0.02][index % 3], random);
        let rotation = if index % 2 == 0 { any_rotation(random) } else { square_rotation(random) };
        let gap = real([-0.002, -1e-5, 0.0, 0.004][random.below(4)]);
        let [x, z] = [(); 2].map(|()| [0.0, 0.5, 0.25, 1e-4, random.between(-0.5, 0.5)][random.below(5)]);
        let lift = extent(sample.convex(), rotation.conjugate() * -Vec3::Y) + gap;
        if height(sample.convex(), Vec3::ZERO) > ZERO && lift < ZERO {
            continue;
        }
        let pose = Pose { position: vector(x, 0.0, z) + Vec3::Y * lift, rotation };
        let patches = mesh_patches(sample.convex(), &mesh, &pose);
        assert!(
            !patches.is_empty() && patches.iter().all(|each| each.normal == Vec3::Y),
            "{kind:?} {index} {patches:?}"
        );
        let mut whole = patches[0];
        assert!(patches[1..].iter().all(|each| whole.absorb(each, METRES)));
        assert!((whole.deepest() - gap).abs() < real(3e-5), "{kind:?} {index} {gap} {whole:?}");
    }
    assert!(!take_overflow());
}

#[test]
fn bumpy_mesh_loses_no_contact() {
    let random = &mut Random::new(3);
    for (index, kind) in SOLIDS.into_iter().flat_map(|kind| [kind; 100]).enumerate() {
        let bump = [0.02, 0.1, 0.5][index % 3];
        let heights: Vec<f64> = (0..25).map(|_| random.between(-bump, bump)).collect();
        let shape = grid(|x, z| heights[(x * 5.0 + z + 12.0) as usize]);
        let (mesh, sample) = (shape.as_mesh().unwrap(), Sample::new(kind, 0.4, random));
        let least = |pose: &Pose| {
            let gap =
                |each| separation(sample.convex(), Convex::Triangle(&each), pose, &mut SeparationCache::default()).gap;
            (0..32).map(|index| gap(mesh.triangle(index))).fold(HUGE, min)
        };
        let position = vector(random.between(-0.7, 0.7), 1.5, random.between(-0.7, 0.7));
        let mut pose = Pose { position, rotation: any_rotation(random) };
        for _ in 0..5 {
            pose.position.y -= least(&pose) - real([0.002, -0.001][index % 2]);
        }
        let truth = least(&pose);
        let deepest = mesh_patches(sample.convex(), &shape, &pose).iter().map(Patch::deepest).fold(HUGE, min);
        let slack = if truth < ZERO { real(1e-3) } else { real(5e-5) };
        assert!(truth > MARGIN || (deepest - truth).abs() < slack, "{kind:?} {index}: {deepest} for {truth}");
    }
    assert!(!take_overflow());
}

#[test]
fn box_across_seams_stands_on_its_four_corners() {
    let pose = Pose { position: vector(0.1, 0.249, 0.05), rotation: Quat::IDENTITY };
    let patches = mesh_patches(CRATE, &grid(|_, _| 0.0), &pose);
    let mut whole = patches[0];
    assert!(patches[1..].iter().all(|each| whole.absorb(each, METRES)));
    assert_points(&whole, &rectangle([-0.2, 0.4], -0.001, [-0.15, 0.25]));
}

#[test]
fn ridges_and_open_edges_keep_their_true_normals() {
    let ball = Convex::Sphere { radius: real(0.5) };
    let cases = [(grid(|x, _| -x.abs()), Vec3::ZERO), (grid(|_, _| 0.0), vector(2.0, 0.0, 0.3))];
    for (mesh, edge) in cases {
        let normal = vector(0.28, 0.96, 0.0);
        let patches =
            mesh_patches(ball, &mesh, &Pose { position: edge + normal * real(0.499), rotation: Quat::IDENTITY });
        assert!(
            !patches.is_empty() && patches.iter().all(|each| largest(each.normal - normal) < real(1e-5)),
            "{patches:?}"
        );
    }
}

#[test]
fn ball_over_a_slight_crease_is_not_lost() {
    for slope in [1e-4, 4e-4, 6e-4, 1e-3, 3e-3] {
        let mesh = grid(|x, _| -x.abs() * slope);
        for step in -10..=10 {
            let pose = Pose { position: vector(f64::from(step) * slope * 0.1, 0.499, 0.5), rotation: Quat::IDENTITY };
            assert!(!mesh_patches(Convex::Sphere { radius: real(0.5) }, &mesh, &pose).is_empty(), "{slope} {step}");
        }
    }
}
