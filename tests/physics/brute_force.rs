//! Queries on random worlds agree with a test of every piece, done in doubles.
//!
//! The distance to a convex piece is convex along a line, so a plain search finds where a ray or a ball first meets it.

use super::support::*;

type Part = (u64, Option<u32>, Option<u32>);

const LENGTH: f64 = 14.0;
const WITHIN: f64 = 2e-4;

fn minus(a: Triple, b: Triple) -> Triple {
    along(a, b, -1.0)
}

fn along(start: Triple, direction: Triple, distance: f64) -> Triple {
    [0, 1, 2].map(|i| start[i] + direction[i] * distance)
}

fn dot(a: Triple, b: Triple) -> f64 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

fn cross(a: Triple, b: Triple) -> Triple {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

fn greatest(values: impl IntoIterator<Item = f64>) -> f64 {
    values.into_iter().fold(f64::MIN, |most, value| if value > most { value } else { most })
}

fn least(values: impl IntoIterator<Item = f64>) -> f64 {
    -greatest(values.into_iter().map(|value| -value))
}

fn to_segment(point: Triple, start: Triple, end: Triple) -> f64 {
    let span = minus(end, start);
    let share = least([greatest([dot(minus(point, start), span) / dot(span, span), 0.0]), 1.0]);
    distance(point, along(start, span, share))
}

/// How far a point is in front of a triangle's plane.
fn height_over(point: Triple, [a, b, c]: [Triple; 3]) -> f64 {
    let normal = cross(minus(b, a), minus(c, a));
    dot(normal, minus(point, a)) / normal.size()
}

fn to_triangle(point: Triple, corners @ [a, b, c]: [Triple; 3]) -> f64 {
    let (normal, edges) = (cross(minus(b, a), minus(c, a)), [(a, b), (b, c), (c, a)]);
    if edges.iter().all(|&(from, to)| dot(cross(minus(to, from), minus(point, from)), normal) >= 0.0) {
        return height_over(point, corners).abs();
    }
    least(edges.map(|(from, to)| to_segment(point, from, to)))
}

/// The signed distance from a corner, given how far the point is outside each of its sides.
fn from_corner<const N: usize>(outside: [f64; N]) -> f64 {
    outside.map(|part| greatest([part, 0.0]).powi(2)).iter().sum::<f64>().sqrt() + least([greatest(outside), 0.0])
}

struct Piece {
    part: Part,
    signed_distance: Box<dyn Fn(Triple) -> f64>,
}

/// Adds the convex pieces of a shape at a pose.
fn take_apart(shape: &Shape, pose: Pose, part: Part, pieces: &mut Vec<Piece>) {
    let (origin, axes) = (triple(pose.position), Vec3::AXES.map(|axis| triple(pose.rotation * axis)));
    let mut add = |triangle: Option<u32>, local: Box<dyn Fn(Triple) -> f64>| {
        let signed_distance = Box::new(move |point| local(axes.map(|axis| dot(axis, minus(point, origin)))));
        pieces.push(Piece { part: (part.0, part.1, triangle), signed_distance });
    };
    let mut add_triangle = |index: u32, corners: [Vec3; 3]| {
        let corners = corners.map(triple);
        add(Some(index), Box::new(move |point| to_triangle(point, corners)));
    };
    match *shape.geometry() {
        Geometry::Mesh(ref mesh) => {
            for (index, corners) in (0..).zip(mesh.triangles()) {
                add_triangle(index, corners.map(|corner| mesh.vertices()[corner as usize]));
            }
        }
        Geometry::HeightField(ref field) => {
            for index in 0..(2 * (field.columns() - 1) * (field.rows() - 1)) as u32 {
                field.corners(index).into_iter().for_each(|corners| add_triangle(index, corners));
            }
        }
        Geometry::Sphere { radius } => add(None, Box::new(move |point| point.size() - to_f64(radius))),
        Geometry::Cuboid { half_extents } => {
            add(None, Box::new(move |point| from_corner(minus(point.map(f64::abs), triple(half_extents)))));
        }
        Geometry::Capsule { radius, half_height } => {
            let end = |side: f64| [0.0, side * to_f64(half_height), 0.0];
            let (low, high) = (end(-1.0), end(1.0));
            add(None, Box::new(move |point| to_segment(point, low, high) - to_f64(radius)));
        }
        Geometry::Cylinder { radius, half_height } => {
            let outside = move |[x, y, z]: Triple| [[x, 0.0, z].size() - to_f64(radius), y.abs() - to_f64(half_height)];
            add(None, Box::new(move |point| from_corner(outside(point))));
        }
        Geometry::Hull(ref hull) => {
            let fan = |face: &[u16], i: usize| [0, i - 1, i].map(|at| triple(hull.vertices()[usize::from(face[at])]));
            let faces = (0..hull.face_count()).map(|face| hull.face(face));
            let skin: Vec<_> = faces.flat_map(|face| (2..face.len()).map(move |i| fan(face, i))).collect();
            let measure = move |point| match greatest(skin.iter().map(|&corners| height_over(point, corners))) {
                depth if depth <= 0.0 => depth,
                _ => least(skin.iter().map(|&corners| to_triangle(point, corners))),
            };
            add(None, Box::new(measure));
        }
        Geometry::Compound(ref compound) => {
            for (index, child) in (0..).zip(compound.children()) {
                take_apart(&child.shape, pose.compose(&child.pose), (part.0, Some(index), None), pieces);
            }
        }
        _ => add(None, Box::new(|point| point[1])),
    }
}

fn random_pose(random: &mut Random, spread: f64) -> Pose {
    Pose { position: vector(random.triple(spread)), rotation: Quat::from_scaled_axis(vector(random.triple(3.0))) }
}

fn solid(random: &mut Random) -> Shape {
    random.shape().scaled(vector([5.0; 3])).unwrap()
}

fn cluster(random: &mut Random, more: Option<Shape>) -> Shape {
    let shapes: Vec<Shape> = [solid(random), solid(random), solid(random)].into_iter().chain(more).collect();
    let children: Vec<Child> = shapes.into_iter().map(|shape| Child::new(shape, random_pose(random, 1.0))).collect();
    Shape::compound(&children).unwrap()
}

/// Bodies of every shape and type: some that have moved, and some that were edited since the last step.
fn random_bodies(random: &mut Random) -> Vec<BodyDef> {
    let soup: Vec<Triple> =
        (0..20).flat_map(|_| [random.triple(2.5); 3].map(|at| along(at, random.triple(1.0), 1.0))).collect();
    let soup = mesh(&soup, &(0..20).map(|i| [3 * i, 3 * i + 1, 3 * i + 2]).collect::<Vec<_>>());
    let heights: Vec<Real> = (0..10 * 7).map(|_| real(random.between(-0.5, 0.5))).collect();
    let mut field = HeightFieldDef::new(&heights, 10, real(0.8));
    field.holes = &[3, 20];
    let field = Shape::height_field(&field).unwrap();
    let mut shapes = vec![
        soup.scaled(vector([-0.5, 1.5, 0.8])).unwrap(),
        field.scaled(vector([0.7, 2.0, -1.1])).unwrap(),
        cluster(random, Some(soup.clone())),
        soup,
        field,
        cluster(random, None),
    ];
    shapes.extend((0..40).map(|_| solid(random)));
    let floor = scenery(Shape::plane()).at([0.0, -5.0, 0.0]).turned(random.triple(0.2));
    let bodies = shapes.into_iter().enumerate().map(|(index, shape)| {
        let body = scenery(shape).at(random.triple(4.0)).turned(random.triple(3.0));
        let body = body.with(|def| def.filter.mask = 0);
        let moving = |body: BodyDef, random: &mut Random| body.moving(random.triple(5.0)).spinning(random.triple(5.0));
        match index % 4 {
            1 => moving(body.kinematic(), random),
            2 if index > 4 => moving(body, random).with(|def| def.body_type = BodyType::Dynamic),
            3 if index > 4 => body.with(|def| def.body_type = BodyType::Dynamic),
            _ => body,
        }
    });
    bodies.chain([floor]).zip(1..).map(|(body, key)| body.with(|def| def.key = Some(key))).collect()
}

fn random_world(random: &mut Random) -> (Sim, Vec<Piece>) {
    let mut sim = Sim::space();
    let bodies = random_bodies(random);
    let (early, late) = bodies.split_at(bodies.len() - 8);
    let ids: Vec<BodyId> = early.iter().map(|def| sim.add(def.clone())).collect();
    sim.ticks(40);
    for (index, &body) in ids.iter().enumerate().skip(6) {
        if index % 7 == 0 {
            sim.remove_body(body).unwrap();
        } else if index % 3 == 0 {
            sim.set_pose(body, &random_pose(random, 4.0)).unwrap();
        }
    }
    late.iter().for_each(|def| _ = sim.add(def.clone()));
    let mut pieces = Vec::new();
    for body in sim.static_bodies().chain(sim.moving_bodies()) {
        take_apart(body.shape(), body.pose(), (body.key(), None, None), &mut pieces);
    }
    (sim, pieces)
}

/// Whether a distance stays above a centimetre, by steps that it proves to be empty.
fn is_well_clear(gap: impl Fn(f64) -> f64) -> bool {
    let next = |&at: &f64| Some(gap(at)).filter(|&gap| gap > 0.01).map(|gap| at + gap);
    std::iter::successors(Some(0.0), next).any(|at| at > LENGTH)
}

/// Where a convex function is least, from 0 to `LENGTH`.
fn lowest(function: impl Fn(f64) -> f64) -> f64 {
    let (mut low, mut high) = (0.0, LENGTH);
    while high - low > 1e-8 {
        let (first, second) = (low + (high - low) * 0.45, low + (high - low) * 0.55);
        if function(first) < function(second) { high = second } else { low = first }
    }
    low
}

/// Where a falling function passes through zero, before `end`.
fn root(function: impl Fn(f64) -> f64, mut end: f64) -> f64 {
    let mut start = 0.0;
    for _ in 0..30 {
        let middle = (start + end) / 2.0;
        if function(middle) > 0.0 { start = middle } else { end = middle }
    }
    end
}

fn part_of(hit: &Hit) -> Part {
    (hit.key, hit.child, hit.triangle)
}

/// Checks the hits of a ball, which may have no radius, against each piece.
fn assert_path(pieces: &[Piece], (origin, direction): (Triple, Triple), radius: f64, hits: &[Hit]) {
    for piece in pieces {
        let gap = |distance: f64| (piece.signed_distance)(along(origin, direction, distance)) - radius;
        let found = hits.iter().find(|hit| part_of(hit) == piece.part);
        let Some(hit) = found else {
            // A triangle has no inside, so only a ball can sink in it.
            let depth = if radius == 0.0 && piece.part.2.is_some() { 1e-7 } else { -WITHIN };
            assert!(is_well_clear(gap) || gap(lowest(gap)) > depth, "{:?} was missed from {origin:?}", piece.part);
            continue;
        };
        let (distance, point) = (to_f64(hit.distance), triple(hit.point));
        if gap(0.0) < -WITHIN {
            assert!(hit.started_inside && distance == 0.0, "{hit:?}");
            continue;
        }
        assert_near!(gap(distance), 0.0, WITHIN, "{hit:?}");
        assert!(distance <= root(|at| gap(at) + WITHIN, lowest(gap)) + 0.01, "{hit:?} is not the first touch");
        assert_near!((piece.signed_distance)(point), 0.0, WITHIN, "{hit:?}");
        assert_near!(along(point, triple(hit.normal), radius), along(origin, direction, distance), 2e-3, "{hit:?}");
        assert_near!((piece.signed_distance)(along(point, triple(hit.normal), 0.01)), 0.01, WITHIN, "{hit:?}");
        assert!(dot(triple(hit.normal), direction) < 1e-3, "{hit:?}");
    }
    assert!(hits.iter().all(|hit| pieces.iter().any(|piece| piece.part == part_of(hit))));
    assert!(hits.is_sorted_by_key(|hit| hit.distance));
}

fn random_line(random: &mut Random) -> (Vec3, Vec3) {
    let origin = vector(random.triple(5.0));
    let direction =
        if random.below(4) == 0 { -Vec3::AXES[random.below(3)] } else { vector(random.triple(3.0)) - origin };
    (origin, direction.normalize())
}

fn from_inside() -> QueryFilter<'static> {
    let mut filter = QueryFilter::default();
    filter.from_inside = true;
    filter
}

#[test]
fn rays_and_cast_balls_agree_with_brute_force() {
    let (filter, mut hits, mut count) = (from_inside(), Vec::new(), 0);
    for seed in 1..=3 {
        let random = &mut Random::new(seed);
        let (sim, pieces) = random_world(random);
        for _ in 0..60 {
            let (origin, direction) = random_line(random);
            let ray = Ray::new(origin, direction, real(LENGTH));
            sim.cast_ray_all(&ray, &filter, &mut hits).unwrap();
            assert_path(&pieces, (triple(origin), triple(direction)), 0.0, &hits);
            assert_eq!(sim.cast_ray(&ray, &filter).unwrap(), hits.first().copied());
            assert_eq!(sim.cast_ray_any(&ray, &filter).unwrap(), !hits.is_empty());
            count += hits.len();

            let radius = random.between(0.02, 0.5);
            let ball = sphere(radius);
            let cast = ShapeCast::new(&ball, Pose { position: origin, ..Pose::IDENTITY }, direction, real(LENGTH));
            sim.cast_shape_all(&cast, &filter, &mut hits).unwrap();
            assert_path(&pieces, (triple(origin), triple(direction)), radius, &hits);
        }
    }
    assert!(count > 150, "the rays hit only {count} things");
}

#[test]
fn overlaps_and_closest_points_agree_with_brute_force() {
    let (filter, mut hits) = (QueryFilter::default(), Vec::new());
    for seed in 4..=6 {
        let random = &mut Random::new(seed);
        let (sim, pieces) = random_world(random);
        for _ in 0..60 {
            let (point, margin) = (random.triple(6.0), random.between(0.0, 1.5));
            let probe = Probe::point(vector(point));
            sim.overlap_all(&probe.within(real(margin)), &filter, &mut hits).unwrap();
            for piece in &pieces {
                let gap = (piece.signed_distance)(point);
                let Some(hit) = hits.iter().find(|hit| part_of(hit) == piece.part) else {
                    assert!(gap > margin - WITHIN, "{:?} was missed from {point:?}", piece.part);
                    continue;
                };
                assert!(gap < margin + WITHIN);
                assert_near!(hit.distance, gap, WITHIN, "{hit:?}");
                assert_near!(hit.point + hit.normal * hit.distance, point, WITHIN);
                assert_near!((piece.signed_distance)(triple(hit.point)), 0.0, WITHIN, "{hit:?}");
            }
            assert_eq!(sim.overlap_any(&probe.within(real(margin)), &filter).unwrap(), !hits.is_empty());
            let closest = sim.closest(&probe.within(Ray::MAX_DISTANCE), &filter).unwrap().unwrap();
            assert_near!(closest.distance, least(pieces.iter().map(|piece| (piece.signed_distance)(point))), WITHIN);
        }
    }
}

/// Each point of the probe's surface that a hit names lies on it, and no sample of the probe is nearer to any piece.
#[test]
fn probes_of_any_shape_agree_with_brute_force() {
    let (filter, mut hits, margin) = (QueryFilter::default(), Vec::new(), 0.5);
    let random = &mut Random::new(7);
    let (sim, pieces) = random_world(random);
    for round in 0..60 {
        let shape = if round % 6 == 0 { cluster(random, None) } else { solid(random) };
        let (pose, mut own) = (random_pose(random, 4.0), Vec::new());
        take_apart(&shape, pose, (0, None, None), &mut own);
        let to_probe = |point: Triple| least(own.iter().map(|piece| (piece.signed_distance)(point)));
        let samples = (0..2000).map(|_| along(triple(pose.position), random.triple(1.0), 1.0));
        let samples: Vec<Triple> = samples.filter(|&point| to_probe(point) < 0.0).take(10).collect();
        sim.overlap_all(&Probe::shape(&shape, pose).within(real(margin)), &filter, &mut hits).unwrap();
        for piece in &pieces {
            let hit = hits.iter().find(|hit| part_of(hit) == piece.part);
            let sampled = least(samples.iter().map(|&point| (piece.signed_distance)(point) + to_probe(point)));
            assert!(hit.map_or(margin, |hit| to_f64(hit.distance)) <= greatest([sampled, 0.0]) + WITHIN, "{hit:?}");
            if let Some(hit) = hit.filter(|hit| hit.distance > real(0.0)) {
                assert_near!((piece.signed_distance)(triple(hit.point)), 0.0, 1e-3, "{hit:?}");
                assert_near!(to_probe(triple(hit.point)), hit.distance, 1e-3, "{hit:?}");
            }
        }
    }
}

#[test]
fn cast_shape_of_any_kind_stops_where_it_first_touches() {
    let (filter, mut hits) = (from_inside(), Vec::new());
    let random = &mut Random::new(8);
    let (sim, _) = random_world(random);
    for round in 0..120 {
        let shape = if round % 6 == 0 { cluster(random, None) } else { solid(random) };
        let (origin, direction) = random_line(random);
        let pose = Pose { position: origin - direction * real(3.0), ..random_pose(random, 1.0) };
        let mut cast = ShapeCast::new(&shape, pose, direction, real(LENGTH));
        cast.skin = real([0.0, 0.05][round % 2]);
        let first = sim.cast_shape(&cast, &filter).unwrap();
        sim.cast_shape_all(&cast, &filter, &mut hits).unwrap();
        assert_eq!((first, first.is_some()), (hits.first().copied(), sim.cast_shape_any(&cast, &filter).unwrap()));
        let gap = |distance: f64| {
            let probe = Probe::shape(&shape, Pose { position: pose.position + direction * real(distance), ..pose });
            sim.closest(&probe.within(real(1.0)), &filter).unwrap().map_or(1.0, |hit| to_f64(hit.distance - cast.skin))
        };
        let end = first.map_or(LENGTH, |hit| to_f64(hit.distance));
        if end > 0.0 {
            assert!((0..=20).all(|step| gap(end * f64::from(step) / 20.0) > -WITHIN), "{first:?}");
            assert!(first.is_none() || gap(end) < WITHIN, "{first:?}");
        } else {
            assert!(gap(0.0) < WITHIN);
        }
    }
}

#[test]
fn answers_do_not_depend_on_the_order_in_which_a_world_was_built() {
    let random = &mut Random::new(9);
    let mut bodies = random_bodies(random);
    // Twins make every hit a tie.
    bodies.extend(bodies.clone().into_iter().map(|body| body.with(|def| def.key = def.key.map(|key| 1000 - key))));
    let [mut forwards, mut backwards] = [Sim::space(), Sim::space()];
    bodies.iter().for_each(|body| _ = forwards.add(body.clone()));
    bodies.iter().rev().for_each(|body| _ = backwards.add(body.clone()));
    [&mut forwards, &mut backwards].into_iter().for_each(|sim| sim.ticks(2));
    for _ in 0..200 {
        let ((origin, direction), shape, filter) = (random_line(random), solid(random), QueryFilter::default());
        let pose = Pose { position: origin, ..Pose::IDENTITY };
        let answers = |sim: &Sim| {
            let hits = [
                sim.cast_ray(&Ray::new(origin, direction, Ray::MAX_DISTANCE), &filter),
                sim.cast_shape(&ShapeCast::new(&shape, pose, direction, real(LENGTH)), &filter),
                sim.closest(&Probe::shape(&shape, pose).within(real(LENGTH)), &filter),
            ];
            hits.map(|hit| hit.unwrap().map(|hit| (part_of(&hit), hit.distance, hit.point, hit.normal)))
        };
        assert_eq!(answers(&forwards), answers(&backwards));
        assert!(answers(&forwards).iter().flatten().all(|hit| hit.0.0 < 500));
    }
}
