//! Lasting contact: friction, rolling, stacks and sleep.

use super::support::*;

#[test]
fn sliding_disc_rolls_on_at_two_thirds_of_its_speed() {
    for build in BUILDS {
        let mut sim = Sim::earth();
        sim.add(floor(build));
        let disc = sim.add(disc().at([0.0, RADIUS]).moving([6.0, 0.0]).rubbing(0.4));
        sim.run(1.5);
        assert_near!(sim.velocity(disc), [4.0, 0.0], 0.01, "{build:?}");
        assert_near!(sim.spin(disc) * RADIUS, -4.0, 0.01, "{build:?}");
    }
}

#[test]
fn box_on_a_slope_holds_or_slides_as_coulomb_says() {
    let slope = 0.4_f64;
    for (friction, acceleration) in [(0.45, 0.0), (0.2, 10.0 * (slope.sin() - 0.2 * slope.cos()))] {
        let mut sim = Sim::earth();
        sim.add(scenery(Shape::plane()).turned(slope));
        let block = sim.add(square().at([-0.5 * slope.sin(), 0.5 * slope.cos()]).turned(slope).rubbing(friction));
        sim.run(1.0);
        assert_near!(sim.velocity(block).size(), acceleration, 0.01);
    }
}

#[test]
fn rolling_resistance_slows_a_disc_by_its_torque() {
    let mut sim = Sim::ground();
    let def = disc().at([0.0, RADIUS]).moving([3.0, 0.0]).spinning(-3.0 / RADIUS).rubbing(1.0);
    let disc = sim.add(def.with(|def| def.surface.rolling_resistance = real(0.06)));
    sim.run(2.0);
    assert_near!(sim.velocity(disc), [3.0 - 2.0 * 0.06 * 10.0 / 1.5, 0.0], 0.01);
}

#[test]
fn conveyor_brings_a_box_to_its_speed() {
    let mut sim = Sim::earth();
    sim.add(floor(Build::Box).with(|def| def.surface_velocity.linear = vector([2.0, 0.0])));
    let block = sim.add(square().rubbing(0.5));
    sim.run(0.2);
    assert_near!(sim.velocity(block), [1.0, 0.0], 0.01);
    sim.run(1.0);
    assert_near!(sim.velocity(block), [2.0, 0.0], 0.001);
}

#[test]
fn tower_stands_bears_its_weight_and_sleeps() {
    for stack_pass in [false, true] {
        let mut sim = Sim::ground().set(|def| def.solver.stack_pass = stack_pass);
        let tower: Vec<_> = (0..12).map(|level| sim.add(square().at([0.0, 0.5 + f64::from(level)]))).collect();
        sim.run(5.0);
        assert_near!(sim.place(tower[11]), [0.0, 11.5], 0.01);
        assert!(sim.view(tower[11]).is_asleep());
        let mut contacts = Vec::new();
        sim.contacts(tower[0], &mut contacts).unwrap();
        assert_eq!((contacts.len(), contacts[0].points().len()), (2, 2));
        if !stack_pass {
            assert_near!(contacts[0].impulse, [0.0, 120.0 * TICK], 0.02);
        }
    }
}

#[test]
fn light_box_bears_one_a_hundred_times_as_heavy() {
    let mut sim = Sim::ground();
    sim.add(square());
    let top = sim.add(square().at([0.0, 1.5]).weighing(100.0));
    sim.run(3.0);
    assert_near!(sim.place(top), [0.0, 1.5], 0.01);
}

#[test]
fn overlap_is_shared_by_inverse_mass_and_adds_no_speed() {
    let mut sim = Sim::space();
    let (light, heavy) = (sim.add(square().at([0.0, 0.0])), sim.add(square().at([0.6, 0.0]).weighing(3.0)));
    sim.run(1.0);
    assert_near!(sim.place(light), [-0.3, 0.0], 0.001);
    assert_near!(sim.place(heavy), [0.7, 0.0], 0.001);
    assert_near!(sim.energy(), 0.0, 1e-6);
}

#[test]
fn locks_hold_the_angle_and_an_axis() {
    let mut sim = Sim::ground();
    let leaning = square().at([0.0, 2.0]).turned(0.3).moving([3.0, 0.0]);
    let block = sim.add(leaning.with(|def| def.locks = AxisLocks { linear: [true, false], angular: true }));
    sim.run(2.0);
    assert_near!(sim.angle(block), 0.3);
    assert_near!(sim.place(block), [0.0, 0.5 * (0.3_f64.sin() + 0.3_f64.cos())], 0.001);
}

#[test]
fn energy_monitor_is_silent_on_a_falling_heap() {
    let (mut random, mut sim) = (Random::new(2), Sim::ground());
    sim.set_energy_monitor(Some(&EnergyMonitor::default())).unwrap();
    for place in 0..30 {
        let at = [f64::from(place % 3) * 0.6, 0.4 + f64::from(place / 3) * 0.6];
        sim.add(thrown(random.shape()).ordinary().rubbing(0.5).at(at));
    }
    sim.run(3.0);
    assert!(sim.all(EventKind::EnergyOutOfBand).is_empty());
    assert!(sim.deepest_overlap().is_none_or(|overlap| to_f64(overlap.depth) < 0.002));
}
