//! Shapes that are made of other shapes.

use super::support::*;

fn dumbbell() -> Shape {
    compound(&[-0.5, 0.5].map(|x| child(sphere(0.1), [x, 0.0, 0.0])))
}

/// A body on four round wheels, with a thin aerial. It stands on y = 0.
fn car() -> Shape {
    let wheel = Shape::cylinder(real(0.3), real(0.1)).unwrap();
    let on_axle = |[x, z]: [f64; 2]| turned_child(wheel.clone(), [x, 0.3, z], [std::f64::consts::FRAC_PI_2, 0.0, 0.0]);
    let mut parts =
        vec![child(cuboid([2.0, 0.25, 0.8]), [0.0, 0.6, 0.0]), child(cuboid([0.005, 0.4, 0.005]), [1.9, 1.2, 0.0])];
    parts.extend([[-1.3, -0.9], [-1.3, 0.9], [1.3, -0.9], [1.3, 0.9]].map(on_axle));
    compound(&parts)
}

#[test]
fn mass_properties_follow_the_parallel_axis_theorem() {
    let halves = compound(&[-1.0, 1.0].map(|x| {
        turned_child(box_hull([3.0, 0.5, 1.0]), [x + 5.0, 0.0, 0.0], [0.0, std::f64::consts::FRAC_PI_2, 0.0])
    }));
    assert_near!(halves.mass_properties().center, [5.0, 0.0, 0.0]);
    assert_near!(halves.mass_properties().moments, cuboid([2.0, 0.5, 3.0]).mass_properties().moments);

    let own = 0.4 * 0.01;
    assert_near!(dumbbell().mass_properties().moments, [own, own + 0.25, own + 0.25]);

    let capsule = Shape::capsule(real(1.0), real(2.0)).unwrap();
    let cylinder = Shape::cylinder(real(1.0), real(2.0)).unwrap();
    let pi = std::f64::consts::PI;
    for (shape, volume) in
        [(sphere(1.0), pi * 4.0 / 3.0), (capsule, pi * 16.0 / 3.0), (cylinder, pi * 4.0), (room([1.0; 3]), 8.0)]
    {
        let mut dense = child(cuboid([0.5; 3]), [10.0, 0.0, 0.0]);
        dense.density = real(3.0);
        let both = compound(&[child(shape, [0.0; 3]), dense]);
        assert_near!(both.mass_properties().center, [30.0 / (3.0 + volume), 0.0, 0.0]);
    }
}

#[test]
fn an_impact_on_an_offset_child_follows_mechanics() {
    let mut sim = Sim::space();
    let mut post = child(cuboid([0.2; 3]), [0.5, -1.2, 0.0]);
    post.material = sim.add_material("rubber", &Surface::new(real(1.0), real(0.0))).unwrap().0;
    let nested = compound(&[child(sphere(0.1), [9.0, 0.0, 0.0]), post]);
    sim.add(scenery(compound(&[child(sphere(0.1), [0.0, 5.0, 0.0]), child(nested, [0.0; 3])])));
    let body = sim.add(thrown(dumbbell()).moving([0.0, -10.0, 0.0]).bouncing(1.0));
    sim.run(0.1);
    sim.assert_times(EventKind::Impact, &[0.09]);
    let event = sim.impacts()[0].event;
    assert_eq!((event.child, event.other_child), (Some(1), Some(1)));
    assert_eq!(Some(event.other_material), sim.find_material("rubber"));
    let impulse = 20.0 / (1.0 + 0.25 / 0.254);
    assert_near!(sim.velocity(body), [0.0, impulse - 10.0, 0.0], 1e-3);
    assert_near!(sim.spin(body), [0.0, 0.0, impulse * 0.5 / 0.254], 1e-2);
}

#[test]
fn a_spinning_compound_hits_at_the_true_time() {
    let mut sim = Sim::space();
    sim.add(plane(Build::Mesh, 1, 0.35, -1.0));
    sim.add(thrown(dumbbell()).spinning([0.0, 0.0, 50.0]).bouncing(1.0));
    sim.ticks(1);
    assert_near!(sim.impacts()[0].at, 0.5_f64.asin() / 50.0);
}

#[test]
fn each_child_has_its_own_material() {
    for (x, rebound) in [(-0.5, 0.0), (0.5, 8.0)] {
        let mut sim = Sim::space();
        let mut children = [-0.5, 0.5].map(|x| child(cuboid([0.1; 3]), [x, 0.0, 0.0]));
        children[1].material = sim.add_material("rubber", &Surface::new(real(0.8), real(0.0))).unwrap().0;
        let body = sim.add(thrown(compound(&children)).ordinary().moving([0.0, -10.0, 0.0]));
        sim.add(scenery(sphere(0.1)).at([x, -1.0, 0.0]));
        sim.ticks(5);
        assert_near!(sim.velocity(body)[1] + sim.spin(body)[2] * x, rebound, if rebound > 0.0 { 0.01 } else { 2.5 });
    }
}

#[test]
fn lasting_contacts_name_both_children() {
    let mut sim = Sim::earth();
    let felt = sim.add_material("felt", &Surface::new(real(0.0), real(0.9))).unwrap();
    sim.add(scenery(compound(&[-4.0, 4.0, 0.0].map(|x| child(cuboid([1.0; 3]), [x, -1.0, 0.0])))));
    let mut parts = [child(sphere(0.1), [0.0, 0.3, 0.0]), child(cuboid([0.3, 0.1, 0.3]), [0.0, 0.1, 0.0])];
    parts[1].material = felt.0;
    let body = sim.add(thrown(compound(&parts)).ordinary().with(|def| def.reports.contacts = true));
    sim.ticks(3);
    let mut contacts = Vec::new();
    sim.contacts(body, &mut contacts).unwrap();
    let (contact, event) = (contacts[0], sim.all(EventKind::ContactBegin)[0].event);
    assert_eq!((contact.child, contact.other_child, contact.material), (Some(1), Some(2), felt));
    assert_eq!((event.child, event.other_child, event.material), (Some(1), Some(2), felt));
}

#[test]
fn tables_stand_on_each_other_and_sleep() {
    let mut parts = vec![child(cuboid([0.6, 0.02, 0.6]), [0.0, 0.72, 0.0])];
    parts.extend(
        [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]]
            .map(|[x, z]| child(cuboid([0.03, 0.35, 0.03]), [x, 0.35, z])),
    );
    for build in BUILDS {
        let mut sim = Sim::earth();
        sim.add(floor(build));
        let table = BodyDef::new(BodyType::Dynamic, compound(&parts));
        let tables = [0.0, 1.0, 2.0].map(|level| sim.add(table.clone().at([0.0, 0.02 + level * 0.76, 0.0])));
        let ball = sim.add(ball().at([0.0, RADIUS, 0.0]));
        sim.run(3.0);
        for (table, level) in tables.into_iter().zip([0.0, 1.0, 2.0]) {
            assert_near!(sim.view(table).position(), [0.0, level * 0.74, 0.0], 0.005);
            assert!(sim.view(table).is_asleep());
        }
        assert_near!(sim.place(ball), [0.0, RADIUS, 0.0], 1e-3);
    }
}

#[test]
fn a_car_at_80_metres_a_second_stays_on_its_side_of_a_thin_wall() {
    let mut random = Random::new(1);
    for trial in 0..16 {
        let mut sim = Sim::ground();
        let thin = scenery(cuboid([0.005, 50.0, 50.0])).at([8.005, 0.0, 0.0]);
        sim.add(if trial % 2 == 0 { thin } else { wall(Build::Mesh, 8.0) });
        let def = BodyDef::new(BodyType::Dynamic, car()).weighing(1200.0).turned([
            0.0,
            random.between(-0.2, 0.2) * f64::from(trial),
            0.0,
        ]);
        let car = sim.add(def.at([random.between(0.0, 1.4), 0.0, 0.0]).moving([80.0, 0.0, 0.0]));
        for _ in 0..40 {
            sim.ticks(1);
            let (view, pose) = (sim.view(car), sim.view(car).pose());
            let Geometry::Compound(parts) = view.shape().geometry() else { unreachable!() };
            for (index, part) in parts.children().iter().enumerate() {
                assert!(
                    to_f64(pose.transform(part.pose.position).x) < 8.0,
                    "trial {trial}, child {index}, tick {}",
                    sim.tick()
                );
            }
        }
    }
}

#[test]
fn colliding_compounds_keep_momentum_and_gain_no_energy() {
    let mut random = Random::new(2);
    let mut impacts = 0;
    for _ in 0..12 {
        let mut sim = Sim::space();
        for side in [-1.0, 1.0] {
            let shape = compound(&[0; 4].map(|_| turned_child(random.shape(), random.triple(0.2), random.triple(3.0))));
            sim.add(
                thrown(shape)
                    .bouncing(0.9)
                    .at([side, 0.0, 0.0])
                    .moving([-20.0 * side, 0.0, 0.0])
                    .spinning(random.triple(10.0)),
            );
        }
        let before = (sim.energy(), sim.angular_momentum());
        sim.ticks(10);
        impacts += sim.impacts().len();
        assert_near!(sim.momentum(), [0.0; 3], 1e-3);
        assert_near!(sim.angular_momentum(), before.1, 0.02);
        assert!(sim.energy() <= before.0 * 1.001);
    }
    assert!(impacts >= 12);
}

#[test]
fn a_mesh_child_is_hollow_and_a_kinematic_compound_carries_its_load() {
    let mut sim = Sim::earth();
    let cabin = compound(&[child(room([1.0; 3]), [0.0, 3.0, 0.0]), child(cuboid([0.1, 1.0, 0.1]), [0.0, 1.0, 0.0])]);
    sim.add(scenery(cabin).kinematic().moving([0.0, 1.0, 0.0]));
    let load = sim.add(cube().at([0.0, 2.5, 0.0]));
    sim.run(1.0);
    assert_near!(sim.place(load), [0.0, 3.5, 0.0], 0.005);
}

#[test]
fn a_compound_sensor_is_one_region() {
    let mut sim = Sim::space();
    sim.add(scenery(compound(&[2.0, 3.5].map(|x| child(cuboid([1.0; 3]), [x, 0.0, 0.0])))).sensing());
    sim.add(thrown(dumbbell()).moving([100.0, 0.0, 0.0]));
    sim.run(0.1);
    sim.assert_times(EventKind::SensorEnter, &[0.004]);
    sim.assert_times(EventKind::SensorExit, &[0.051]);
    let children: Vec<_> = sim.log.iter().map(|timed| (timed.event.child, timed.event.other_child)).collect();
    assert_eq!(children, [(Some(1), Some(0)), (Some(0), Some(1))]);
}

#[test]
fn bad_compounds_are_refused() {
    let refusal = |children: &[Child]| Shape::compound(children).unwrap_err().to_string();
    let good = child(sphere(1.0), [0.0; 3]);
    assert!(refusal(&[]).contains("children"));
    assert!(refusal(&[good.clone(), child(Shape::plane(), [0.0; 3])]).contains("children[1].shape"));
    assert!(refusal(&[child(sphere(1.0), [1e6, 0.0, 0.0])]).contains("children[0].position"));
    let many = child(compound(&vec![good.clone(); 300]), [0.0; 3]);
    assert!(refusal(&vec![many; 300]).contains("65536"));

    let mut odd = good;
    odd.material = 7;
    assert!(Sim::space().add_body(&scenery(compound(&[odd.clone()]))).is_err());
    odd.density = real(-1.0);
    assert!(refusal(&[odd]).contains("children[0].density"));
    let flat = compound(&[child(floor(Build::Mesh).shape, [0.0; 3])]);
    assert!(Sim::space().add_body(&thrown(flat)).is_err());
}
