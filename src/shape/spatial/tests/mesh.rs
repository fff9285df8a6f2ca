use super::super::math::{Aabb, from_int};
use super::super::{Mesh, Triangle, bounds_of};
use super::*;
use crate::ErrorKind;

fn triangles_of(shape: &Shape) -> Vec<Triangle> {
    let mesh = shape.as_mesh().unwrap();
    (0..mesh.triangles().len() as u32).map(|index| mesh.triangle(index)).collect()
}

/// A mesh of quads that share no index.
fn quads(corners: &[[Vec3; 4]]) -> Shape {
    let indices: Vec<[u32; 4]> = (0..corners.len() as u32).map(|quad| [0, 1, 2, 3].map(|i| 4 * quad + i)).collect();
    mesh(corners.as_flattened(), &split_quads(&indices))
}

/// A level rectangle that faces up.
fn tile([left, right]: [f64; 2], [back, front]: [f64; 2]) -> [Vec3; 4] {
    [(left, back), (left, front), (right, front), (right, back)].map(|(x, z)| vector(x, 0.0, z))
}

/// The wings of the edges that pass through `point`, in triangles that face along `normal` or against it.
fn wings_at(shape: &Shape, point: Vec3, normal: Vec3) -> Vec<Vec3> {
    let mut wings = Vec::new();
    for triangle in triangles_of(shape).iter().filter(|triangle| triangle.normal.dot(normal).abs() > real(0.99)) {
        for edge in 0..3 {
            let (from, to) = (triangle.corners[edge] - point, triangle.corners[(edge + 1) % 3] - point);
            if from.dot(to) < ZERO && (to - from).normalize().cross(from).length() < real(1e-3) {
                wings.push(triangle.wings[edge]);
            }
        }
    }
    wings
}

#[track_caller]
fn assert_wings(found: &[Vec3], expected: &[Vec3]) {
    let is_found = |&wing: &Vec3| found.iter().any(|&other| (other - wing).length() < real(1e-3));
    assert!(found.len() == expected.len() && expected.iter().all(is_found), "{found:?} is not {expected:?}");
}

#[test]
fn bad_meshes_are_refused_with_the_place() {
    let corners = [Vec3::ZERO, Vec3::X, Vec3::Y];
    let build = |vertices: &[Vec3], triangles: &[[u32; 3]]| Shape::mesh(&MeshDef::new(vertices, triangles));
    assert_refused(build(&corners, &[[0, 1, 2], [0, 1, 3]]), "triangles[1][2]", "is 3; it must be below 3");
    assert_refused(build(&[Vec3::X, Vec3::Y * MAX_SIZE * TWO], &[]), "vertices[1]", "finite");
    assert_refused(build(&corners, &[[0, 1, 1]]), "triangles", "none with an area");
    assert_refused(build(&[], &[]), "triangles", "has 0 entries");
    let def = MeshDef { materials: &[1, 2], ..MeshDef::new(&corners, &[[0, 1, 2]]) };
    assert_refused(Shape::mesh(&def), "materials", "has 2 entries");
    assert_eq!(build(&corners, &vec![[0; 3]; Mesh::MAX_TRIANGLES + 1]).unwrap_err().kind(), ErrorKind::LimitExceeded);
}

#[test]
fn repeats_and_triangles_without_area_are_dropped() {
    let vertices = [Vec3::ZERO, Vec3::X, Vec3::Y, Vec3::X, Vec3::X * TWO, Vec3::Z];
    let triangles = [[0, 1, 3], [0, 1, 4], [0, 1, 2], [3, 2, 0], [0, 2, 1], [0, 5, 3]];
    for (one_sided, sources) in [(false, &[2, 5][..]), (true, &[2, 4, 5])] {
        let def = MeshDef { materials: &[0, 1, 2, 3, 4, 5], one_sided, ..MeshDef::new(&vertices, &triangles) };
        let shape = Shape::mesh(&def).unwrap();
        let mesh = shape.as_mesh().unwrap();
        assert_eq!((mesh.vertices().len(), mesh.dropped_triangles()), (4, 6 - sources.len()));
        assert_eq!((shape.highest_material(), mesh.is_one_sided()), (5, one_sided));
        let kept = triangles_of(&shape).into_iter().map(|triangle| (triangle.source, triangle.material.into()));
        assert!(kept.eq(sources.iter().map(|&source| (source, source))));
    }
}

#[test]
fn the_normal_of_a_long_thin_triangle_is_square_to_its_edges() {
    let rotation = random_rotation(&mut Random::new(1));
    let corners = [vector(-50.0, 0.0, 0.0), vector(50.0, 0.0, 0.0), vector(3.0, 0.002, 0.0)].map(|p| rotation * p);
    let normal = triangles_of(&mesh(&corners, &[[0, 1, 2]]))[0].normal;
    assert!(normal.dot(corners[1] - corners[0]).abs() < real(3e-5) && normal.dot(rotation * Vec3::Z) > real(0.99));
}

#[test]
fn a_wing_follows_the_neighbour_whatever_its_winding() {
    let mut wall = [vector(1.0, 0.0, 0.0), vector(1.0, 0.0, 1.0), vector(1.0, -1.0, 1.0), vector(1.0, -1.0, 0.0)];
    for _ in 0..2 {
        wall.reverse();
        let shape = quads(&[tile([0.0, 1.0], [0.0, 1.0]), wall]);
        assert_wings(&wings_at(&shape, vector(1.0, 0.0, 0.5), Vec3::Y), &[-Vec3::Y]);
        assert_wings(&wings_at(&shape, vector(1.0, 0.0, 0.5), Vec3::X), &[-Vec3::X]);
        assert_wings(&wings_at(&shape, vector(0.0, 0.0, 0.5), Vec3::Y), &[Vec3::ZERO]);
        let shape = quads(&[wall, tile([0.0, 1.0], [0.0, 1.0]), tile([1.0, 2.0], [0.0, 1.0])]);
        assert_wings(&wings_at(&shape, vector(1.0, 0.0, 0.5), Vec3::Y), &[Vec3::X, -Vec3::X]);
    }
}

#[test]
fn t_junctions_and_cracks_are_flat_but_gaps_are_open() {
    let mut random = Random::new(2);
    for gap in [0.0, 5e-5, -5e-5, 8e-4].repeat(10) {
        let pose = Pose { position: random_vector(&mut random, 20.0), rotation: random_rotation(&mut random) };
        let tiles = [tile([-4.0, 0.0], [0.0, 4.0]), tile([gap, 3.0], [0.0, 1.5]), tile([gap, 3.0], [1.5, 4.0])];
        let shape = quads(&tiles.map(|tile| tile.map(|corner| pose.transform(corner))));
        assert_eq!(triangles_of(&shape).len(), 6);
        let across = if gap < 1e-4 { pose.rotation * Vec3::X } else { Vec3::ZERO };
        for z in [0.7, 3.0] {
            let point = pose.transform(vector(0.0, 0.0, z));
            assert_wings(&wings_at(&shape, point, pose.rotation * Vec3::Y), &[across, -across]);
        }
    }
}

#[test]
fn an_edge_that_lies_on_a_triangle_takes_its_wing_from_it() {
    let ramp = [vector(2.0, 0.0, 0.0), vector(2.0, 0.0, 1.0), vector(6.0, 3.0, 1.0), vector(6.0, 3.0, 0.0)];
    let shape = quads(&[tile([-9.0, 9.0], [-9.0, 9.0]), tile([-3.0, -2.0], [0.0, 1.0]), ramp]);
    assert_wings(&wings_at(&shape, vector(-2.0, 0.0, 0.5), Vec3::Y), &[Vec3::X]);
    assert_wings(&wings_at(&shape, vector(2.0, 0.0, 0.5), vector(-0.6, 0.8, 0.0)), &[-Vec3::X]);
}

#[test]
fn a_rim_is_flat_only_where_another_block_is_flush_against_it() {
    let block = |x, z, half| box_corners(half, &Pose { position: vector(x, -1.0, z), ..Pose::IDENTITY });
    let corners = [block(0.0, 0.0, vector(4.0, 1.0, 4.0)), block(5.0, 0.0, Vec3::ONE), block(0.0, 5.0, Vec3::ONE)];
    let faces = [0, 8, 16].map(|first| BOX_FACES.map(|face| face.map(|corner| first + corner)));
    let shape = mesh(&corners.concat(), &split_quads(faces.as_flattened()));
    for (out, along) in [(Vec3::X, Vec3::Z), (Vec3::Z, Vec3::X)] {
        assert_wings(&wings_at(&shape, out * real(4.0) + along * HALF, Vec3::Y), &[out, -out]);
        for ledge in [-TWO, TWO] {
            assert_wings(&wings_at(&shape, out * real(4.0) + along * ledge, Vec3::Y), &[-Vec3::Y]);
        }
    }
    let twice_area = |t: &Triangle| (t.corners[1] - t.corners[0]).cross(t.corners[2] - t.corners[0]).dot(t.normal);
    let total = triangles_of(&shape).iter().fold(ZERO, |sum, triangle| sum + twice_area(triangle));
    assert!((total * HALF - real(192.0 + 2.0 * 24.0)).abs() < real(1e-3), "cutting keeps the area");
}

#[test]
fn every_edge_inside_a_floor_of_uneven_tiles_is_flat() {
    let mut random = Random::new(3);
    let mut tiles = vec![[[-8.0, 8.0], [-8.0, 8.0]]];
    for _ in 0..150 {
        let (index, axis) = (random.below(tiles.len()), random.below(2));
        let (mut other, [low, high]) = (tiles[index], tiles[index][axis]);
        if high - low > 0.3 {
            let middle = low + (high - low) * random.between(0.3, 0.7);
            (tiles[index][axis][1], other[axis][0]) = (middle, middle);
            tiles.push(other);
        }
    }
    let rotation = random_rotation(&mut random);
    let corners: Vec<[Vec3; 4]> = tiles.iter().map(|&[x, z]| tile(x, z).map(|corner| rotation * corner)).collect();
    let triangles = triangles_of(&quads(&corners));
    assert_eq!(triangles.len(), 2 * tiles.len());
    for (triangle, edge) in triangles.iter().flat_map(|triangle| [0, 1, 2].map(|edge| (triangle, edge))) {
        let (from, to) = (triangle.corners[edge], triangle.corners[(edge + 1) % 3]);
        let middle = (rotation.conjugate() * (from + to) * HALF).abs();
        let is_inner = max(middle.x, middle.z) < real(7.99);
        let expected = if is_inner { (to - from).normalize().cross(triangle.normal) } else { Vec3::ZERO };
        assert_near(triangle.wings[edge], expected, real(1e-3));
    }
}

#[test]
fn a_box_query_finds_what_brute_force_finds() {
    let mut random = Random::new(4);
    take_overflow();
    // Even, crowded towards one point at every scale, and all in one place.
    for (count, shrink, spread) in [(1, 1.0, 9.0), (9, 1.0, 9.0), (3000, 1.0, 9.0), (600, 0.98, 900.0), (300, 1.0, 0.0)]
    {
        let (mut vertices, mut scale) = (Vec::new(), 1.0);
        for _ in 0..count {
            let (center, half) = (random_vector(&mut random, spread * scale), random_vector(&mut random, scale + 0.01));
            vertices.extend([center - half, center + half, center + half * vector(1.0, -1.0, 0.0)]);
            scale *= shrink;
        }
        let shape = mesh(&vertices, &(0..count).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect::<Vec<_>>());
        let (mesh, triangles) = (shape.as_mesh().unwrap(), triangles_of(&shape));
        for query in 0..60 {
            let half = random_vector(&mut random, 0.1).abs() * from_int(query);
            let bounds = Aabb::around(random_vector(&mut random, 5.0), half);
            let mut found = Vec::new();
            mesh.visit(&bounds, |index| found.push(index as usize));
            found.sort_unstable();
            let expected = (0..triangles.len()).filter(|&index| bounds_of(&triangles[index].corners).overlaps(&bounds));
            assert_eq!(found, expected.collect::<Vec<_>>());
            assert_eq!(mesh.overlaps(&bounds), !found.is_empty());
        }
        assert!(!mesh.overlaps(&Aabb::EMPTY));
    }
    assert!(!take_overflow());
}

#[test]
fn any_soup_gives_unit_normals_and_wings_and_positive_moments() {
    let mut random = Random::new(5);
    take_overflow();
    for step in [1e-7, 1e-5, 1e-3, 1.0, 300.0].repeat(30) {
        let origin = random_vector(&mut random, 1.0) * from_int([0, 1, 900][random.below(3)]);
        let mut lattice = || Vec3::from_array([(); 3].map(|()| from_int(random.below(4) as i32))) * real(step);
        let vertices: Vec<Vec3> = (0..20).map(|_| origin + lattice()).collect();
        let triangles: Vec<[u32; 3]> = (0..60).map(|_| [(); 3].map(|()| random.below(20) as u32)).collect();
        let Ok(shape) = Shape::mesh(&MeshDef::new(&vertices, &triangles)) else { continue };
        for triangle in triangles_of(&shape) {
            let mut units = triangle.wings.into_iter().filter(|&wing| wing != Vec3::ZERO).chain([triangle.normal]);
            assert!(units.all(|unit| (unit.length() - ONE).abs() < real(1e-3)), "{triangle:?}");
        }
        assert!(shape.mass_properties().moments.to_array().iter().all(|&moment| moment > ZERO));
        shape.convex();
    }
    assert!(!take_overflow());
}

#[test]
fn edges_that_the_budget_left_unmended_are_counted() {
    let unmended = |count: u32| {
        let strip = |i: u32| tile([f64::from(i), f64::from(i + 1)].map(|x| x * 0.01), [0.0, 0.01]);
        let long = tile([0.0, f64::from(count) * 0.01], [-1.0, 0.0]);
        quads(&(0..count).map(strip).chain([long]).collect::<Vec<_>>()).as_mesh().unwrap().unmended_edges()
    };
    assert_eq!([unmended(100), unmended(5000)], [0, 1]);
}
