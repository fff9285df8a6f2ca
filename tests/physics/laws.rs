//! The impact law, against theory and published results.

use super::support::*;

/// Garwin, "Kinematics of an Ultraelastic Rough Ball" (1969).
#[test]
fn superball_comes_back_from_under_a_table() {
    let mut sim = Sim::space();
    sim.add(floor(Build::Box));
    sim.add(plane(Build::Mesh, 1, 1.1, -1.0));
    let rough = ball().bouncing(1.0).rubbing(10.0).with(|def| def.surface.tangential_restitution = real(1.0));
    let ball = sim.add(rough.at([0.0, 0.55, 0.0]).moving([1.0, -2.0, 0.0]));
    for (speed, rim_speed) in [(3.0 / 7.0, 10.0 / 7.0), (-31.0 / 49.0, -60.0 / 49.0), (-333.0 / 343.0, -130.0 / 343.0)]
    {
        sim.run(0.5);
        assert_near!(sim.velocity(ball)[0], speed);
        assert_near!(sim.spin(ball), [0.0, 0.0, -rim_speed / RADIUS]);
    }
}

/// Kharaz, Gorham and Salman (2001), with spheres of 5 mm diameter.
#[test]
fn alumina_spheres_rebound_as_measured() {
    for (degrees, ratio) in [(39.4, 0.771), (49.7, 0.848), (60.0, 0.901)] {
        let (along, down) = f64::to_radians(degrees).sin_cos();
        let mut sim = Sim::space();
        sim.add(floor(Build::Box));
        let bead = thrown(sphere(0.0025)).bouncing(0.98).rubbing(0.092);
        let bead = sim.add(bead.at([0.0, 0.02, 0.0]).moving([3.9 * along, -3.9 * down, 0.0]));
        sim.ticks(2);
        assert_near!(sim.velocity(bead)[0] / (3.9 * along), ratio, 0.02);
        assert_near!(sim.velocity(bead)[1], 0.98 * 3.9 * down);
    }
}

#[test]
fn flat_landings_rebound_without_spin() {
    let (size, upright, lying) = (real(0.1), [0.0, 0.7, 0.0], [0.0, 0.0, std::f64::consts::FRAC_PI_2]);
    let landings = [
        (cuboid([0.1; 3]), upright),
        (cuboid([0.4, 0.1, 0.05]), upright),
        (Shape::hull(&corners([0.2, 0.1, 0.1]).map(vector)).unwrap(), upright),
        (Shape::cylinder(size, size).unwrap(), upright),
        (Shape::cylinder(size, real(0.2)).unwrap(), lying),
        (Shape::capsule(size, real(0.2)).unwrap(), lying),
    ];
    for ((shape, turn), build) in landings.iter().flat_map(|landing| BUILDS.map(|build| (landing, build))) {
        for friction in [0.0, 0.8] {
            let mut sim = Sim::space();
            sim.add(floor(build));
            let body = thrown(shape.clone()).turned(*turn).bouncing(0.6).rubbing(friction);
            let body = sim.add(body.at([0.03, 0.5, 0.0]).moving([0.0, -10.0, 0.0]));
            sim.ticks(4);
            assert_near!(sim.velocity(body), [0.0, 6.0, 0.0], 1e-3, "{shape:?} on a {build:?}");
            assert_near!(sim.spin(body), [0.0; 3], 1e-2, "{shape:?} on a {build:?}");
            sim.assert_times(EventKind::Impact, &[0.04]);
        }
    }
}

#[test]
fn tilted_box_takes_the_impulse_that_its_inertia_gives() {
    let (half, tilt, restitution) = ([0.3, 0.05, 0.1], 0.6_f64, 0.7);
    let mut sim = Sim::space();
    sim.add(floor(Build::Box));
    let height = half[0] * tilt.sin() + half[1] * tilt.cos();
    let plank = thrown(cuboid(half)).turned([0.0, 0.0, tilt]).bouncing(restitution);
    let plank = sim.add(plank.at([0.0, height + 0.06, 0.0]).moving([0.0, -4.0, 0.0]));
    sim.ticks(1);
    let (arm, moment) = (half[1] * tilt.sin() - half[0] * tilt.cos(), (half[0] * half[0] + half[1] * half[1]) / 3.0);
    let impulse = (1.0 + restitution) * 4.0 / (1.0 + arm * arm / moment);
    sim.assert_times(EventKind::Impact, &[0.015]);
    assert_near!(sim.velocity(plank), [0.0, impulse - 4.0, 0.0], 4e-4);
    assert_near!(sim.spin(plank), [0.0, 0.0, impulse * arm / moment]);
}

#[test]
fn rod_that_only_spins_hits_with_its_tip() {
    for rate in [20.0, 300.0, 2000.0] {
        let mut sim = Sim::space();
        sim.add(wall(Build::Mesh, 0.27));
        sim.add(thrown(Shape::capsule(real(0.02), real(0.5)).unwrap()).spinning([0.0, 0.0, rate]).bouncing(1.0));
        let before = sim.energy();
        sim.ticks(2);
        assert_near!(sim.impacts()[0].at, 0.5_f64.asin() / rate);
        assert_near!(sim.energy(), before, 1e-3 * before);
    }
}
