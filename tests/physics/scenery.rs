//! Planes, height fields, scaled shapes, and meshes that move.

use super::support::*;

const COLUMNS: usize = 23;
const ROWS: usize = 14;

/// A rough field, and a mesh of the same triangles in the same order.
fn hills(random: &mut Random, scale: Triple) -> [Shape; 2] {
    let heights: Vec<Real> = (0..COLUMNS * ROWS).map(|_| real(random.between(-0.3, 0.3))).collect();
    let mut def = HeightFieldDef::new(&heights, COLUMNS, real(0.5));
    def.spacing[1] = real(0.75);
    let point =
        |i: usize| [((i % COLUMNS) as f64 - 11.0) * 0.5, to_f64(heights[i]), ((i / COLUMNS) as f64 - 6.5) * 0.75];
    let vertices: Vec<Triple> =
        (0..heights.len()).map(|i| [0, 1, 2].map(|axis| point(i)[axis] * scale[axis])).collect();
    let firsts = (0..COLUMNS * (ROWS - 1)).filter(|i| i % COLUMNS != COLUMNS - 1);
    let cell = |i: usize| [[i, i + COLUMNS, i + COLUMNS + 1], [i, i + COLUMNS + 1, i + 1]];
    let triangles: Vec<[u32; 3]> = firsts.flat_map(cell).map(|corners| corners.map(|i| i as u32)).collect();
    [Shape::height_field(&def).unwrap(), mesh(&vertices, &triangles)]
}

/// Checks that throws first hit both shapes at the same time and in the same place.
#[track_caller]
fn assert_same_solid(random: &mut Random, defs: [BodyDef; 2], spread: f64) {
    let mut sims = defs.map(|def| {
        let mut sim = Sim::space();
        sim.add(def);
        sim
    });
    let mut hits = 0;
    for _ in 0..25 {
        let [x, _, z] = random.triple(spread);
        let throw =
            thrown(sphere(0.2)).at([x, 4.0, z]).moving([random.between(-9.0, 9.0), -60.0, random.between(-9.0, 9.0)]);
        let [first, second] = sims.each_mut().map(|sim| {
            let ball = sim.add(throw.clone());
            sim.log.clear();
            sim.ticks(8);
            sim.remove_body(ball).unwrap();
            sim.impacts().first().copied()
        });
        assert_eq!(first.is_some(), second.is_some());
        if let Some((first, second)) = first.zip(second) {
            hits += 1;
            assert_near!(first.at, second.at, 1e-5);
            assert_near!(first.event.normal, second.event.normal, 2e-3);
        }
    }
    assert!(hits > 5);
}

#[test]
fn a_height_field_is_the_mesh_of_its_triangles_at_any_scale() {
    for scale in [[1.0; 3], [-1.0, 2.0, 0.7], [0.6, -1.0, -1.5], [-1.0; 3]] {
        let [field, plain] = hills(&mut Random::new(1), [1.0; 3]);
        let [_, expected] = hills(&mut Random::new(1), scale);
        for shape in [field, plain] {
            let defs = [shape.scaled(vector(scale)).unwrap(), expected.clone()].map(scenery);
            assert_same_solid(&mut Random::new(2), defs, 5.0);
        }
    }
}

#[test]
fn a_height_field_has_holes_materials_and_triangles() {
    let mut sim = Sim::space();
    let mud = sim.add_material("mud", &Surface::new(real(0.0), real(1.0))).unwrap();
    let (heights, materials) = ([real(0.0); 9], [0, 0, 0, mud.0]);
    let mut def = HeightFieldDef::new(&heights, 3, real(2.0));
    (def.materials, def.holes) = (&materials, &[1]);
    sim.add(scenery(Shape::height_field(&def).unwrap()));
    let drops = [[-1.5, -0.5], [1.0, -1.0], [-0.5, 0.3], [0.5, 1.5]];
    let balls = drops.map(|[x, z]| sim.add(ball().at([x, 1.0, z]).moving([0.0, -10.0, 0.0])));
    sim.run(0.2);
    let hit = |ball| {
        sim.impacts()
            .iter()
            .find(|hit| hit.event.body == ball)
            .map(|hit| (hit.event.triangle.unwrap(), hit.event.other_material))
    };
    assert_eq!(balls.map(hit), [Some((0, MaterialId::NONE)), None, Some((5, MaterialId::NONE)), Some((6, mud))]);
}

#[test]
fn a_body_slides_down_a_plane_or_height_field_as_down_any_slope() {
    let slope = 0.2_f64;
    let heights: Vec<Real> = (0..80 * 9).map(|i| real((39.5 - f64::from(i % 80)) * 0.3 * slope.tan())).collect();
    let field = Shape::height_field(&HeightFieldDef::new(&heights, 80, real(0.3))).unwrap();
    let far_plane = scenery(Shape::plane()).turned([0.0, 0.0, -slope]).at([0.0, 0.0, 100.0]);
    for ground in [scenery(field.scaled(vector([1.0, 1.0, -1.0])).unwrap()), far_plane] {
        for def in [thrown(cuboid([0.2; 3])), thrown(sphere(0.2))].map(|def| [def.clone(), def.ordinary()]).concat() {
            let mut sim = Sim::earth();
            sim.add(ground.clone());
            let down = |by: f64| [by * slope.cos(), -by * slope.sin(), 0.0];
            let body = sim
                .add(def.turned([0.0, 0.0, -slope]).at([0.2 * slope.sin(), 0.2 * slope.cos(), 0.1]).moving(down(5.0)));
            sim.run(1.0);
            assert_near!(sim.velocity(body), down(5.0 + 10.0 * slope.sin()), 0.03);
        }
    }
}

#[test]
fn a_plane_has_no_end_and_no_far_side() {
    let mut sim = Sim::earth();
    sim.add(scenery(Shape::plane()));
    let buried = sim.add(cube().at([15_000.0, -2.0, -15_000.0]));
    let ball = sim.add(ball().at([0.0, 10.05, 0.0]).moving([1000.0, -999.95, 0.0]).bouncing(1.0));
    sim.ticks(1);
    sim.assert_times(EventKind::Impact, &[0.01]);
    sim.remove_body(ball).unwrap();
    sim.run(6.0);
    assert_near!(sim.place(buried), [15_000.0, 0.5, -15_000.0], 0.02);
    assert!(sim.add_body(&thrown(Shape::plane())).is_err());
}

#[test]
fn a_plane_can_be_a_sensor() {
    let mut sim = Sim::space();
    sim.add(scenery(Shape::plane()).at([0.0, -1.05, 0.0]).sensing());
    sim.add(ball().moving([30.0, -40.0, 0.0]));
    sim.run(1.0);
    sim.assert_times(EventKind::SensorEnter, &[0.025]);
    sim.assert_times(EventKind::SensorExit, &[]);
}

#[test]
fn kinematic_surfaces_bat_a_ball_at_the_true_time() {
    let level = Shape::height_field(&HeightFieldDef::new(&[real(0.0); 16], 4, real(3.0))).unwrap();
    for shape in [floor(Build::Mesh).shape, level, Shape::plane()] {
        let mut sim = Sim::space();
        sim.add(scenery(shape.clone()).kinematic().moving([0.0, 40.0, 0.0]));
        let struck = sim.add(ball().at([0.3, 1.05, 0.0]).bouncing(0.5));
        sim.run(0.1);
        sim.assert_times(EventKind::Impact, &[0.025]);
        assert_near!(sim.velocity(struck), [0.0, 60.0, 0.0]);

        let mut sim = Sim::space();
        sim.add(scenery(shape).kinematic().spinning([0.0, 0.0, 20.0]));
        let struck = sim.add(ball().at([2.0 * 0.5_f64.cos(), 2.0 * 0.5_f64.sin(), 0.0]).bouncing(1.0));
        sim.ticks(2);
        let lead = (RADIUS / 2.0).asin();
        sim.assert_times(EventKind::Impact, &[(0.5 - lead) / 20.0]);
        assert_near!(sim.velocity(struck).size(), 80.0 * lead.cos(), 0.02);
    }
}

#[test]
fn kinematic_meshes_carry_what_rests_on_them() {
    let mut sim = Sim::earth();
    sim.add(floor(Build::Mesh).kinematic().moving([2.0, 0.5, 0.0]));
    let load = sim.add(cube().moving([2.0, 0.5, 0.0]));
    sim.run(2.0);
    assert_near!(sim.place(load), [4.0, 1.5, 0.0], 0.005);

    let mut sim = Sim::earth();
    sim.add(floor(Build::Mesh).kinematic().spinning([0.0, 0.5, 0.0]));
    let load = sim.add(cube().at([2.0, 0.5, 0.0]).moving([0.0, 0.0, -1.0]).spinning([0.0, 0.5, 0.0]));
    sim.run(2.0);
    assert_near!(sim.place(load), [2.0 * 1_f64.cos(), 0.5, -2.0 * 1_f64.sin()], 0.03);
}

#[test]
fn a_mirrored_mesh_keeps_its_front_side() {
    let vertices = [[-1.0, 0.0, -1.0], [-1.0, 0.0, 3.0], [3.0, 0.0, -1.0]].map(vector);
    let mut def = MeshDef::new(&vertices, &[[0, 1, 2]]);
    def.one_sided = true;
    for scale in [[1.0, 1.0, 1.0], [-1.0, 1.0, 2.0], [-1.0, 3.0, -1.0], [1.0, -1.0, 1.0], [-2.0; 3]] {
        let shape = Shape::mesh(&def).unwrap().scaled(vector(scale)).unwrap();
        let Geometry::Mesh(mesh) = shape.geometry() else { unreachable!() };
        let [a, b, c] = mesh.triangles().next().unwrap().map(|corner| mesh.vertices()[corner as usize]);
        assert!(to_f64((b - a).cross(c - a).y) * scale[1] > 0.0);
        for side in [1.0, -1.0] {
            let mut sim = Sim::space();
            sim.add(scenery(shape.clone()));
            sim.add(ball().at([0.0, side, 0.0]).moving([0.0, -100.0 * side, 0.0]));
            sim.ticks(2);
            assert_eq!(sim.impacts().len(), usize::from(side * scale[1] > 0.0), "{scale:?}");
        }
    }
}

#[test]
fn a_scaled_compound_is_the_scaled_solid() {
    let mut random = Random::new(3);
    for scale in [[2.0, 2.0, 2.0], [-1.5, 1.5, 1.5], [-1.0, -1.0, 1.0], [2.0, -0.5, 1.3]] {
        let points = [0; 9].map(|_| vector(random.triple(1.0)));
        let quarter = [0.0, 0.0, std::f64::consts::FRAC_PI_2];
        let children =
            [random.triple(3.0), quarter].map(|by| turned_child(Shape::hull(&points).unwrap(), random.triple(0.7), by));
        let baked =
            |part: &Child| Shape::hull(&points.map(|point| part.pose.transform(point) * vector(scale))).unwrap();
        let expected = compound(&children.each_ref().map(|part| child(baked(part), [0.0; 3])));
        let scaled = compound(&children).scaled(vector(scale)).unwrap();
        assert_near!(scaled.mass_properties().center, expected.mass_properties().center, 1e-4);
        assert_same_solid(&mut random, [scaled, expected].map(scenery), 1.5);
    }
}

#[test]
fn a_scaled_shape_has_the_mass_properties_of_its_new_size() {
    let expected = cuboid([2.0, 1.0, 9.0]).mass_properties().moments;
    for shape in [cuboid, box_hull, room].map(|make| make([1.0, 2.0, 3.0])) {
        assert_near!(shape.scaled(vector([-2.0, 0.5, 3.0])).unwrap().mass_properties().moments, expected);
    }
    let cylinder = |radius, half_height| Shape::cylinder(real(radius), real(half_height)).unwrap();
    let scaled = cylinder(1.0, 1.0).scaled(vector([2.0, 3.0, -2.0])).unwrap();
    assert_eq!(scaled.mass_properties(), cylinder(2.0, 3.0).mass_properties());
}

#[test]
fn impossible_scales_and_bad_height_fields_are_refused() {
    let leaning = compound(&[turned_child(room([1.0; 3]), [0.0; 3], [0.0, 0.0, 0.5])]);
    let scales = [
        (sphere(1.0), [1.0, 2.0, 1.0], "of one size"),
        (cuboid([1.0; 3]), [1.0, 0.0, 1.0], "scale"),
        (cuboid([500.0; 3]), [900.0; 3], "half_extents"),
        (room([500.0; 3]), [900.0; 3], "coordinate"),
        (Shape::plane(), [1.0, -1.0, 1.0], "plane"),
        (leaning, [2.0, 1.0, 1.0], "children[0].scale"),
    ];
    for (shape, scale, word) in scales {
        let message = shape.scaled(vector(scale)).unwrap_err().to_string();
        assert!(message.contains(word), "{message}");
    }
    let (heights, tall) = ([real(0.0); 6], [real(1e6); 6]);
    type Edit<'a> = &'a dyn Fn(&mut HeightFieldDef);
    let edits: [(&str, Edit); 6] = [
        ("columns", &|def| def.columns = 0),
        ("heights", &|def| def.columns = 4),
        ("spacing[1]", &|def| def.spacing[1] = real(0.0)),
        ("materials", &|def| def.materials = &[1]),
        ("holes[0]", &|def| def.holes = &[2]),
        ("holes", &|def| def.holes = &[0, 1]),
    ];
    for (field, edit) in edits {
        let mut def = HeightFieldDef::new(&heights, 3, real(1.0));
        edit(&mut def);
        assert!(Shape::height_field(&def).unwrap_err().to_string().starts_with(field), "{field}");
    }
    assert!(Shape::height_field(&HeightFieldDef::new(&tall, 3, real(1.0))).is_err());
}
