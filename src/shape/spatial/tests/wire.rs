//! Shapes as bytes, and their content hashes.

use super::super::super::Child;
use super::super::math::{Aabb, INSTANCE, ONE, Pose, Quat, Real, Vec3, real};
use super::super::{Geometry, HeightFieldDef, MeshDef, Shape};
use super::{BOX_FACES, box_corners, mesh, random_rotation, random_vector, split_quads, vector};
use crate::random::Random;
use crate::wire::{Format, Wire};
use crate::{ErrorKind, Result};

fn bytes_of(value: &impl Wire) -> Vec<u8> {
    Format::Level.sealed(INSTANCE, value)
}

fn read<T: Wire>(bytes: &[u8]) -> Result<T> {
    Format::Level.open(INSTANCE, bytes)?.get_last()
}

/// Squares that share no vertices, with a step of half a square from row to row, so that there are seams to mend.
fn tiles(random: &mut Random, side: usize, size: f64) -> Shape {
    let (mut vertices, mut quads) = (Vec::new(), Vec::new());
    for (row, column) in (0..side * side).map(|tile| (tile / side, tile % side)) {
        let (x, y) = (column as f64 + (row % 2) as f64 / 2.0, (random.below(5) / 4) as f64);
        quads.push([0, 1, 2, 3].map(|corner| vertices.len() as u32 + corner));
        let corner = |[dx, dz]: [f64; 2]| vector((x + dx) * size, y * size, (row as f64 + dz) * size);
        vertices.extend([[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].map(corner));
    }
    let triangles = split_quads(&quads);
    let materials: Vec<u16> = triangles.iter().map(|_| random.below(3) as u16).collect();
    Shape::mesh(&MeshDef { materials: &materials, ..MeshDef::new(&vertices, &triangles) }).unwrap()
}

fn every_kind(random: &mut Random, size: f64) -> Vec<Shape> {
    let heights: Vec<Real> = (0..90).map(|_| real(random.between(-size, size))).collect();
    let plain = HeightFieldDef::new(&heights, 9, real(size));
    let field = Shape::height_field(&HeightFieldDef { holes: &[3, 70], materials: &[2; 72], ..plain }).unwrap();
    let away = random_vector(random, 50.0 * size);
    let cloud: Vec<Vec3> = (0..60).map(|_| away + random_vector(random, size)).collect();
    let soup: Vec<[u32; 3]> = (0..40).map(|_| [(); 3].map(|()| random.below(60) as u32)).collect();
    let turned = Pose { position: away, rotation: random_rotation(random) };
    let corners = box_corners(vector(size, size / 2.0, size / 3.0), &turned);
    let floor = tiles(random, 6, size);
    let mut shapes = vec![
        Shape::sphere(real(size)).unwrap(),
        Shape::cuboid(vector(size, size * 2.0, size)).unwrap(),
        Shape::capsule(real(size), real(size)).unwrap(),
        Shape::cylinder(real(size), real(size)).unwrap(),
        Shape::hull(&cloud).unwrap(),
        Shape::hull(&corners).unwrap(),
        mesh(&cloud, &soup),
        mesh(&corners, &split_quads(&BOX_FACES)),
        floor.scaled(vector(-2.0, 0.01, 3.0)).unwrap(),
        floor,
        field.scaled(vector(1.0, -0.5, 2.0)).unwrap(),
        field,
    ];
    let child = |shape: &Shape| {
        let pose = Pose { position: random_vector(random, 9.0 * size), rotation: random_rotation(random) };
        Child { material: 1, ..Child::new(shape.clone(), pose) }
    };
    let children: Vec<Child> = shapes.iter().map(child).collect();
    shapes.extend([Shape::compound(&children).unwrap(), Shape::plane()]);
    shapes
}

/// All that collision detection sees of a shape within `bounds`, in the order in which it does.
fn pieces(shape: &Shape, bounds: Aabb) -> Vec<String> {
    let sizes = (shape.mass_properties(), shape.reach(), shape.thickness(), shape.bounds(&Pose::IDENTITY));
    let mut seen = vec![format!("{sizes:?} {} {}", shape.highest_material(), shape.has_cylinder())];
    shape.visit_pieces(|| bounds, None, |piece| seen.push(format!("{piece:?}")));
    if let Geometry::Hull(hull) = shape.geometry() {
        let around = |vertex| format!("{:?} {:?}", hull.neighbours(vertex), hull.faces_at(vertex));
        seen.extend((0..hull.vertices().len()).map(around).chain([format!("{:?} {:?}", hull.planes(), hull.ball())]));
    }
    seen
}

#[test]
fn a_shape_that_is_read_back_has_the_same_pieces_and_hash_at_any_size() {
    for (seed, size) in (0..).zip([0.002, 0.03, 1.0, 1.0, 7.0, 30.0]) {
        let random = &mut Random::new(seed);
        let shapes = every_kind(random, size);
        let bytes = bytes_of(&shapes);
        let copies: Vec<Shape> = read(&bytes).unwrap();
        assert_eq!(bytes_of(&copies), bytes);
        for (shape, copy) in shapes.iter().zip(&copies) {
            assert_eq!(shape.content_hash(), copy.content_hash());
            for reach in [2.0, 100.0] {
                let bounds = Aabb::around(random_vector(random, size), Vec3::splat(real(reach * size)));
                assert_eq!(pieces(shape, bounds), pieces(copy, bounds));
            }
        }
    }
}

#[test]
fn shared_data_is_written_once_and_shared_again() {
    let floor = tiles(&mut Random::new(1), 12, 1.0);
    let holder = |shape: &Shape| Shape::compound(&[Child::new(shape.clone(), Pose::IDENTITY)]).unwrap();
    let wide = floor.scaled(vector(2.0, 1.0, 2.0)).unwrap();
    let bytes = bytes_of(&vec![holder(&floor), holder(&wide), wide, floor.clone()]);
    assert!(bytes.len() < bytes_of(&floor).len() + 1000);
    let copies: Vec<Shape> = read(&bytes).unwrap();
    let child = &copies[0].as_compound().unwrap().children()[0].shape;
    assert!(std::ptr::eq(child.geometry(), copies[3].geometry()));
}

#[test]
fn the_hash_is_of_the_content_alone_and_of_all_of_it() {
    let hashes = |seed| every_kind(&mut Random::new(seed), 1.0).iter().map(Shape::content_hash).collect::<Vec<_>>();
    assert_eq!(hashes(1), hashes(1));
    let (corners, triangles) = (box_corners(Vec3::splat(ONE), &Pose::IDENTITY), split_quads(&BOX_FACES));
    let plain = MeshDef::new(&corners, &triangles);
    let meshes = [plain, MeshDef { one_sided: true, ..plain }, MeshDef { materials: &[1; 12], ..plain }];
    let child = Child::new(Shape::sphere(ONE).unwrap(), Pose::IDENTITY);
    let turned = Pose { rotation: Quat::from_xyzw(ONE, real(0.0), real(0.0), real(0.0)), ..Pose::IDENTITY };
    let children = [Child { material: 1, ..child.clone() }, Child { pose: turned, ..child.clone() }, child];
    let mut all = hashes(1);
    all.extend(meshes.map(|def| Shape::mesh(&def).unwrap().content_hash()));
    all.extend(children.map(|child| Shape::compound(&[child]).unwrap().content_hash()));
    assert_eq!(all.iter().collect::<std::collections::BTreeSet<_>>().len(), all.len());
    assert_eq!(Shape::mesh(&MeshDef { materials: &[0; 12], ..plain }).unwrap().content_hash(), all[all.len() - 6]);
}

#[test]
fn trees_that_are_too_deep_and_compounds_in_compounds_are_refused() {
    let refusal = |content: &[u8]| {
        let mut bytes = Vec::new();
        Format::Level.seal(INSTANCE, content, &mut bytes);
        let error = read::<Shape>(&bytes).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::Corrupt);
        error.to_string()
    };
    assert!(refusal(&[0, 8, 1].repeat(100_000)).contains("no kind of shape that can be here"));
    assert!(refusal(&[1]).contains("has not come yet"));
    let children = vec![Child::new(Shape::sphere(ONE).unwrap(), Pose::IDENTITY); 100];
    let mut to = crate::wire::Writer::default();
    to.put(&([0u8, 8], (children, vec![0u32; 100])));
    to.bytes.extend([1; 100_000]);
    assert!(refusal(&to.bytes).contains("too deep"));
}
