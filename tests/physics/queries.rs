//! What queries report, what filters leave out, and what is refused.

use super::support::*;

const RIGHT: Triple = [1.0, 0.0, 0.0];

fn ray(origin: Triple, direction: Triple) -> Ray {
    Ray::new(vector(origin), vector(direction), real(1000.0))
}

fn at(position: Triple) -> Pose {
    Pose { position: vector(position), ..Pose::IDENTITY }
}

fn filter<'a>(edit: impl FnOnce(&mut QueryFilter<'a>)) -> QueryFilter<'a> {
    let mut filter = QueryFilter::default();
    edit(&mut filter);
    filter
}

#[track_caller]
fn assert_distances(sim: &Sim, ray: &Ray, filter: &QueryFilter, expected: &[f64]) -> Vec<Hit> {
    let mut hits = Vec::new();
    sim.cast_ray_all(ray, filter, &mut hits).unwrap();
    assert_eq!(hits.len(), expected.len(), "{hits:?}");
    hits.iter().zip(expected).for_each(|(hit, &expected)| assert_near!(hit.distance, expected));
    hits
}

/// A bumpy square with `cells` along each side of 10 m.
fn hills(cells: u32, bump: f64) -> (Vec<Triple>, Vec<[u32; 3]>) {
    let (random, side) = (&mut Random::new(1), cells + 1);
    let place = |index: u32| 10.0 * f64::from(index) / f64::from(cells) - 5.0;
    let vertices = (0..side * side).map(|i| [place(i / side), bump * random.between(-1.0, 1.0), place(i % side)]);
    let firsts = (0..cells * cells).map(|cell| cell / cells * side + cell % cells);
    (vertices.collect(), firsts.flat_map(|a| [[a, a + 1, a + side], [a + side, a + 1, a + side + 1]]).collect())
}

#[test]
fn hit_names_the_body_child_triangle_and_material() {
    let mut sim = Sim::space();
    let [wood, steel, glass] =
        ["wood", "steel", "glass"].map(|name| sim.add_material(name, &Surface::SCENERY).unwrap());
    let corners = [[0.0, -1.0, -1.0], [0.0, 1.0, -1.0], [0.0, 1.0, 1.0], [0.0, -1.0, 1.0]].map(vector);
    // The first triangle has no area, and is dropped.
    let mut pane = MeshDef::new(&corners, &[[0, 0, 1], [0, 2, 1], [0, 3, 2]]);
    pane.materials = &[0, 0, 3];
    let mut children = [(sphere(0.5), 0.0), (cuboid([0.5; 3]), 2.0), (Shape::mesh(&pane).unwrap(), 4.0)]
        .map(|(shape, x)| Child::new(shape, at([x, 0.0, 0.0])));
    children[1].material = 2;
    let def = scenery(Shape::compound(&children).unwrap()).at([3.0, 0.0, 0.0]);
    let body = sim.add(def.with(|def| (def.key, def.material) = (Some(42), wood)));

    let hits = assert_distances(&sim, &ray([0.0, 0.0, 0.3], [9.0, 0.0, 0.0]), &filter(|_| ()), &[2.6, 4.5, 7.0]);
    let parts: Vec<_> = hits.iter().map(|hit| (hit.child, hit.triangle, hit.material)).collect();
    assert_eq!(parts, [(Some(0), None, wood), (Some(1), None, steel), (Some(2), Some(2), glass)]);
    assert!(hits.iter().all(|hit| (hit.body, hit.key) == (body, 42)));
    assert_near!(hits[0].point, [2.6, 0.0, 0.3]);
    assert_near!(hits[0].normal, [-0.8, 0.0, 0.6]);
}

#[test]
fn filter_chooses_by_layer_type_sensor_and_handle() {
    let mut sim = Sim::space();
    let block = |x: f64| scenery(cuboid([0.25; 3])).at([x + 0.25, 0.0, 0.0]);
    let first = sim.add(block(1.0));
    sim.add(block(2.0).kinematic().with(|def| def.filter.layers = 2));
    sim.add(block(3.0).with(|def| def.body_type = BodyType::Dynamic));
    sim.add(block(4.0).sensing());
    let (ray, excluded) = (ray([0.0; 3], RIGHT), [first]);
    assert_distances(&sim, &ray, &filter(|_| ()), &[1.0, 2.0, 3.0]);
    assert_distances(&sim, &ray, &filter(|f| f.mask = 2), &[2.0]);
    assert_distances(&sim, &ray, &filter(|f| f.static_bodies = false), &[2.0, 3.0]);
    assert_distances(&sim, &ray, &filter(|f| f.kinematic_bodies = false), &[1.0, 3.0]);
    assert_distances(&sim, &ray, &filter(|f| f.dynamic_bodies = false), &[1.0, 2.0]);
    assert_distances(&sim, &ray, &filter(|f| f.sensors = true), &[1.0, 2.0, 3.0, 4.0]);
    assert_distances(&sim, &ray, &QueryFilter::excluding(&excluded), &[2.0, 3.0]);
    assert_distances(&sim, &Ray::between(Vec3::ZERO, vector([2.5, 0.0, 0.0])), &filter(|_| ()), &[1.0, 2.0]);
    assert_distances(&sim, &Ray::between(Vec3::ZERO, Vec3::ZERO), &filter(|_| ()), &[]);
}

#[test]
fn stuck_body_is_seen_only_on_request() {
    let mut sim = Sim::space();
    sim.add(wall(Build::Box, 2.0));
    sim.add(ball().moving([30.0, 0.0, 0.0]).with(|def| def.sticky = true));
    sim.run(0.2);
    assert_distances(&sim, &ray([0.0; 3], RIGHT), &filter(|_| ()), &[2.0]);
    assert_distances(&sim, &ray([0.0; 3], RIGHT), &filter(|f| f.stuck_bodies = true), &[1.9, 2.0]);
}

#[test]
fn insides_and_back_faces_are_hit_only_on_request() {
    let mut sim = Sim::space();
    sim.add(scenery(sphere(1.0)));
    sim.add(scenery(cuboid([0.5; 3])).at([3.0, 0.0, 0.0]));
    let corners = [[5.0, -1.0, -1.0], [5.0, 1.0, -1.0], [5.0, 0.0, 1.0]].map(vector);
    let mut facing_away = MeshDef::new(&corners, &[[0, 1, 2]]);
    facing_away.one_sided = true;
    sim.add(scenery(Shape::mesh(&facing_away).unwrap()));
    let ray = ray([0.0; 3], RIGHT);
    assert_distances(&sim, &ray, &filter(|_| ()), &[2.5]);
    assert!(assert_distances(&sim, &ray, &filter(|f| f.from_inside = true), &[0.0, 2.5])[0].started_inside);
    let hits = assert_distances(&sim, &ray, &filter(|f| f.back_faces = true), &[1.0, 2.5, 3.5, 5.0]);
    assert!(hits.iter().map(|hit| hit.is_back_face).eq([true, false, true, true]));
    hits.iter().for_each(|hit| assert_near!(hit.normal, [-1.0, 0.0, 0.0]));

    let ball = sphere(0.1);
    let cast = ShapeCast::new(&ball, at([4.0, 0.0, 0.0]), Vec3::X, real(5.0));
    assert_eq!(sim.cast_shape(&cast, &filter(|_| ())).unwrap(), None);
    assert_near!(sim.cast_shape(&cast, &filter(|f| f.back_faces = true)).unwrap().unwrap().distance, 0.9);
}

#[test]
fn no_ray_slips_through_a_shared_edge_or_corner() {
    let (vertices, triangles) = hills(12, 0.1);
    let heights: Vec<Real> = (0..169).map(|i| real(vertices[i % 13 * 13 + i / 13][1])).collect();
    let field = Shape::height_field(&HeightFieldDef::new(&heights, 13, real(10.0 / 12.0))).unwrap();
    let random = &mut Random::new(2);
    let bumps = mesh(&vertices, &triangles);
    for (shape, turn, diagonal) in [(bumps.clone(), 0.0, 12), (bumps, 2.0, 12), (field, 0.0, 14)] {
        let mut sim = Sim::space();
        let body = sim.add(scenery(shape).at([300.0, 7.0, -40.0]).turned(random.triple(turn)));
        let pose = sim.view(body).pose();
        for round in 0..5000 {
            let first = 13 * (2 + random.below(8)) + 2 + random.below(8);
            let [from, to] =
                [first, first + [0, 1, 13, diagonal][random.below(4)]].map(|index| vector(vertices[index]));
            let target = pose.transform(from + (to - from) * real(random.between(0.0, 1.0)));
            let back = pose.rotation * (Vec3::Y + vector(random.triple([0.0, 0.4][round % 2])));
            let ray = Ray::new(target + back * real(random.between(0.5, 300.0)), -back, real(1000.0));
            let hit = sim.cast_ray(&ray, &QueryFilter::default()).unwrap();
            assert_near!(hit.expect("a ray leaked").point, target, 1e-3);
        }
    }
}

#[test]
fn ray_from_afar_hits_a_small_ball_where_it_should() {
    let mut sim = Sim::space();
    sim.add(scenery(sphere(0.005)));
    let hit = sim.cast_ray(&ray([-900.0, 0.003, 0.0], RIGHT), &filter(|_| ())).unwrap().unwrap();
    assert_near!(hit.distance, 899.996, 1e-4);
    assert_near!(hit.normal, [-0.8, 0.6, 0.0], 1e-4);
}

#[test]
fn queries_reach_across_the_whole_range() {
    let (mut sim, far) = (Sim::space(), to_f64(crate::api::math::range::MAX_POSITION));
    sim.add(scenery(cuboid([100.0; 3])).at([far; 3]));
    sim.add(scenery(room([100.0; 3])).at([far, far, -far]));
    sim.add(scenery(sphere(100.0)).at([far, -far, far]));
    let (start, filter, shape) = (vector([-far; 3]), QueryFilter::default(), cuboid([1.0; 3]));
    for body in sim.static_bodies() {
        let (way, expected) = (body.position() - start, Some(body.id()));
        let cast = ShapeCast::new(&shape, at([-far; 3]), way, Ray::MAX_DISTANCE);
        let probe = Probe::shape(&shape, at([-far; 3])).within(Ray::MAX_DISTANCE);
        let hits = [
            sim.cast_ray(&Ray::between(start, body.position()), &filter),
            sim.cast_shape(&cast, &filter),
            sim.closest_on_body(&probe, body.id()),
        ];
        assert_eq!(hits.map(|hit| hit.unwrap().map(|hit| hit.body)), [expected; 3]);
    }
}

#[test]
fn shape_that_rests_on_a_mesh_is_cast_along_it_up_to_a_wall() {
    let (vertices, triangles) = hills(20, 0.0);
    let mut sim = Sim::space();
    sim.add(scenery(mesh(&vertices, &triangles)));
    sim.add(wall(Build::Mesh, 4.0));
    for shape in [cuboid([0.3; 3]), sphere(0.3), Shape::cylinder(real(0.3), real(0.3)).unwrap()] {
        for sunk in [0.0, 0.0005] {
            let cast = |way| ShapeCast::new(&shape, at([-3.0, 0.3 - sunk, 0.1]), vector(way), real(9.0));
            let distance = |way| sim.cast_shape(&cast(way), &filter(|_| ())).unwrap().map(|hit| hit.distance);
            assert_near!(distance(RIGHT).unwrap(), 6.7);
            assert_near!(distance([1.0, -0.1, 0.0]).unwrap(), 0.0, 1e-5);
            assert_eq!(distance([0.0, 1.0, 0.0]), None);
        }
    }
}

#[test]
fn penetration_is_the_shortest_way_out() {
    let mut sim = Sim::ground();
    let block = sim.add(scenery(cuboid([1.0; 3])).at([0.0, 1.0, 0.0]));
    let (shape, filter) = (cuboid([0.5; 3]), QueryFilter::default());
    let mut hits = Vec::new();
    sim.overlap_all(&Probe::shape(&shape, at([1.2, 0.4, 0.0])), &filter, &mut hits).unwrap();
    assert_eq!((hits.len(), hits[0].body), (2, block));
    assert_near!(hits[0].normal * -hits[0].distance, [0.3, 0.0, 0.0]);
    assert_near!(hits[1].normal * -hits[1].distance, [0.0, 0.1, 0.0]);
    let apart = sim.closest_on_body(&Probe::shape(&shape, at([4.5, 0.4, 5.5])).within(real(9.0)), block);
    assert_near!(apart.unwrap().unwrap().distance, 5.0);
}

#[test]
fn box_overlap_tests_shapes_and_not_their_bounds() {
    let mut sim = Sim::space();
    sim.add(scenery(sphere(1.0)));
    let overlaps = |min, max| sim.overlap_any(&Probe::bounds(vector(min), vector(max)), &filter(|_| ())).unwrap();
    assert!(overlaps([0.57; 3], [2.0; 3]) && !overlaps([0.58; 3], [2.0; 3]));
    assert!(overlaps([-5.0, 0.9, -5.0], [5.0, 0.9, 5.0]) && overlaps([0.1; 3], [0.1; 3]));
}

#[test]
fn queries_see_each_edit_at_once() {
    let mut sim = Sim::space();
    let body = sim.add(cube().at([2.5, 0.0, 0.0]));
    let check = |sim: &Sim, expected: &[f64]| assert_distances(sim, &ray([0.0; 3], RIGHT), &filter(|_| ()), expected);
    check(&sim, &[2.0]);
    sim.ticks(1);
    sim.set_pose(body, &at([50.5, 0.0, 0.0])).unwrap();
    check(&sim, &[50.0]);
    sim.run(1.0);
    sim.set_shape(body, &sphere(10.0)).unwrap();
    check(&sim, &[40.5]);
    sim.set_enabled(body, false).unwrap();
    check(&sim, &[]);
    sim.set_enabled(body, true).unwrap();
    check(&sim, &[40.5]);
    sim.remove_body(body).unwrap();
    check(&sim, &[]);
}

#[test]
fn batches_on_several_threads_match_single_queries() {
    let (mut sim, random, filter) = (Sim::ground(), &mut Random::new(3), QueryFilter::default());
    (0..100).for_each(|_| _ = sim.add(random.projectile().at(random.triple(2.0)).with(|def| def.filter.mask = 0)));
    sim.ticks(2);
    let (world, shape): (&World, _) = (&sim, sphere(0.1));
    let rays: Vec<Ray> = (0..300).map(|_| ray(random.triple(2.0), random.triple(1.0))).collect();
    let casts = rays.iter().map(|ray| ShapeCast::new(&shape, at(triple(ray.origin)), ray.direction, real(3.0)));
    let casts: Vec<ShapeCast> = casts.collect();
    let probes: Vec<Probe> = rays.iter().map(|ray| Probe::point(ray.origin).within(real(0.5))).collect();
    let [mut ray_hits, mut cast_hits, mut probe_hits] = [Vec::new(), Vec::new(), Vec::new()];
    std::thread::scope(|scope| {
        scope.spawn(|| world.cast_ray_batch(&rays, &filter, &mut ray_hits).unwrap());
        scope.spawn(|| world.cast_shape_batch(&casts, &filter, &mut cast_hits).unwrap());
        scope.spawn(|| world.closest_batch(&probes, &filter, &mut probe_hits).unwrap());
    });
    assert!(rays.iter().map(|ray| world.cast_ray(ray, &filter).unwrap()).eq(ray_hits));
    assert!(casts.iter().map(|cast| world.cast_shape(cast, &filter).unwrap()).eq(cast_hits));
    assert!(probes.iter().map(|probe| world.closest(probe, &filter).unwrap()).eq(probe_hits));
}

#[test]
fn bad_query_is_refused_by_name() {
    let (sim, filter, plane, ball) = (Sim::ground(), QueryFilter::default(), Shape::plane(), sphere(1.0));
    let field = |result: carom::Result<Option<Hit>>| result.unwrap_err().field().to_owned();
    let one = real(1.0);
    for bad in [Real::NAN, Real::MAX, Real::MIN] {
        let wrong = Vec3::new(one, bad, one);
        assert_eq!(field(sim.cast_ray(&Ray::new(wrong, Vec3::X, one), &filter)), "origin");
        assert_eq!(field(sim.cast_ray(&Ray::new(Vec3::ZERO, wrong, one), &filter)), "direction");
        assert_eq!(field(sim.cast_ray(&Ray::new(Vec3::ZERO, Vec3::X, bad), &filter)), "max_distance");
        assert_eq!(field(sim.closest(&Probe::point(wrong), &filter)), "point");
        assert_eq!(field(sim.closest(&Probe::point(Vec3::ZERO).within(bad), &filter)), "margin");
        assert_eq!(field(sim.closest(&Probe::bounds(Vec3::ZERO, wrong), &filter)), "max[1]");
        let cast = ShapeCast::new(&ball, Pose { position: wrong, ..Pose::IDENTITY }, Vec3::X, one);
        assert_eq!(field(sim.cast_shape(&cast, &filter)), "position");
    }
    assert_eq!(field(sim.closest(&Probe::shape(&plane, Pose::IDENTITY), &filter)), "shape");
    assert_eq!(field(sim.closest_on_body(&Probe::point(Vec3::ZERO), BodyId::NONE)), "body");
    let mut hits = Vec::new();
    let error = sim.cast_ray_batch(&[ray([0.0; 3], RIGHT), ray([0.0; 3], [0.0; 3])], &filter, &mut hits).unwrap_err();
    assert_eq!((error.field(), hits.len()), ("rays[1].direction", 0));
}
