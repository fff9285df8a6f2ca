//! Release within a tick, fuses, sticking, throwers, cosmetic spin and layers.

use super::support::*;

fn sticky() -> BodyDef {
    ball().bouncing(1.0).with(|def| def.sticky = true)
}

fn fused(def: BodyDef, seconds: f64) -> BodyDef {
    def.with(|def| def.fuse = Some(real(seconds)))
}

#[test]
fn late_release_flies_for_the_rest_of_the_tick() {
    let mut sim = Sim::new(64.0, 0.0);
    let ball = sim.add(ball().moving([20.0, 0.0, 0.0]).with(|def| def.release_fraction = real(0.25)));
    sim.ticks(1);
    assert_near!(sim.place(ball), [0.234375, 0.0, 0.0]);
    sim.ticks(1);
    assert_near!(sim.place(ball), [0.546875, 0.0, 0.0]);
}

#[test]
fn body_is_not_there_before_its_release() {
    let mut sim = Sim::space();
    sim.add(ball().with(|def| def.release_fraction = real(0.75)));
    sim.add(ball().at([-0.5, 0.0, 0.0]).moving([120.0, 0.0, 0.0]));
    sim.ticks(2);
    sim.assert_times(EventKind::Impact, &[]);
}

#[test]
fn fuse_reports_its_place_on_either_side_of_a_bounce() {
    for (seconds, x) in [(0.0, 0.0), (0.002, 0.12), (0.01, -0.1), (1.234, 0.5 - 60.0 * 1.234)] {
        for delay in [0.0, 0.3] {
            let mut sim = Sim::space();
            sim.add(wall(Build::Box, 0.3));
            let grenade = fused(ball(), seconds).moving([60.0, 0.0, 0.0]).bouncing(1.0);
            sim.add(grenade.with(|def| def.release_fraction = real(delay)));
            sim.run(1.5);
            sim.assert_times(EventKind::Fuse, &[seconds + delay * TICK]);
            assert_near!(sim.all(EventKind::Fuse)[0].event.point, [x, 0.0, 0.0]);
        }
    }
}

#[test]
fn fuse_burns_in_sleep_and_can_be_reset_or_put_out() {
    let mut sim = Sim::ground();
    let bodies = [0.0, 2.0, 4.0, 6.0].map(|x| sim.add(fused(cube(), 2.005).at([x, 0.5, 0.0])));
    sim.run(1.0);
    sim.set_fuse(bodies[1], Some(real(0.51))).unwrap();
    sim.set_fuse(bodies[2], None).unwrap();
    sim.remove_body(bodies[3]).unwrap();
    sim.run(2.0);
    assert!(sim.view(bodies[0]).is_asleep());
    sim.assert_times(EventKind::Fuse, &[1.51, 2.005]);
}

#[test]
fn sticky_ball_stays_where_it_hit_until_its_wall_goes() {
    let mut sim = Sim::new(60.0, 10.0);
    let wall = sim.add(wall(Build::Mesh, 2.1));
    let ball = sim.add(sticky().moving([10.0, 0.0, 0.0]));
    sim.run(1.0);
    let spot = [2.05, -5.0 * 0.205 * 0.205, 0.0];
    sim.assert_times(EventKind::Stick, &[0.205]);
    assert_eq!(sim.view(ball).stuck_to(), Some(wall));
    assert_near!(sim.place(ball), spot);
    sim.remove_body(wall).unwrap();
    sim.run(1.0);
    assert_near!(sim.place(ball), [spot[0], spot[1] - 5.0, 0.0]);
}

#[test]
fn stuck_ball_rides_a_turntable_with_its_fuse_and_leaves_on_the_tangent() {
    let mut sim = Sim::space();
    sim.add(scenery(cuboid([2.0, 2.0, 0.1])).kinematic().spinning([0.0, 0.0, 2.0]));
    let ball = sim.add(fused(sticky(), 0.705).at([1.0, 0.0, 1.2]).moving([0.0, 0.0, -10.0]));
    sim.run(1.0);
    let circle = |time: f64| [(2.0 * (time - 0.105)).cos(), (2.0 * (time - 0.105)).sin(), 0.15];
    assert_near!(sim.all(EventKind::Fuse)[0].event.point, circle(0.705));
    assert_near!(sim.place(ball), circle(1.0));
    sim.unstick(ball).unwrap();
    sim.ticks(3);
    assert_eq!(sim.view(ball).stuck_to(), None);
    assert_near!(sim.velocity(ball), [-2.0 * circle(1.0)[1], 2.0 * circle(1.0)[0], 0.0]);
}

#[test]
fn sticking_to_a_dynamic_body_shares_the_momentum() {
    let mut sim = Sim::space();
    let target = sim.add(cube().at([0.0; 3]).weighing(9.0));
    let ball = sim.add(sticky().at([-1.0, 0.0, 0.0]).moving([50.0, 0.0, 0.0]));
    sim.run(0.5);
    assert_eq!(sim.view(ball).stuck_to(), Some(target));
    assert_near!(sim.velocity(target), [5.0, 0.0, 0.0]);
    assert_near!(sim.place(ball)[0], sim.place(target)[0] - 0.55);
}

#[test]
fn thrower_is_ignored_only_until_the_throw_is_clear() {
    for body_type in [BodyType::Static, BodyType::Kinematic, BodyType::Dynamic] {
        let mut sim = Sim::space();
        sim.add(wall(Build::Box, 2.0));
        let player = sim.add(scenery(cuboid([0.4; 3])).with(|def| def.body_type = body_type));
        sim.add(ball().moving([10.0, 0.0, 0.0]).bouncing(1.0).with(|def| def.thrower = Some(player)));
        sim.run(0.4);
        sim.assert_times(EventKind::Impact, &[0.195, 0.345]);
        assert_eq!(sim.impacts()[1].event.other, player);
    }
}

#[test]
fn cosmetic_spin_leaves_the_path_alone() {
    let [still, spinning] = [[0.0; 3], [30.0, -12.0, 50.0]].map(|spin| {
        let mut sim = Sim::ground();
        let can = thrown(Shape::cylinder(real(0.04), real(0.09)).unwrap()).bouncing(0.5).rubbing(0.3).spinning(spin);
        let can = can.with(|def| (def.cosmetic_spin, def.flight.magnus) = (true, real(0.01)));
        let can = sim.add(can.at([0.0, 1.0, 0.0]).moving([6.0, 2.0, 1.0]));
        sim.run(0.3);
        let rotation = sim.view(can).rotation();
        sim.run(3.0);
        (sim.place(can), rotation)
    });
    assert_eq!(still.0, spinning.0);
    assert_ne!(still.1, spinning.1);
}

#[test]
fn bodies_meet_only_if_each_mask_has_the_others_layer() {
    for (wall_mask, ball_mask, hits) in [(2, 4, 1), (1, 4, 0), (2, 3, 0), (0, 0, 0)] {
        for projectile in [true, false] {
            let mut sim = Sim::space();
            sim.add(wall(Build::Mesh, 1.0).with(|def| def.filter = Filter { layers: 4, mask: wall_mask }));
            let filter = Filter { layers: 2, mask: ball_mask };
            sim.add(
                ball()
                    .moving([9.0, 0.0, 0.0])
                    .bouncing(1.0)
                    .with(|def| (def.filter, def.projectile) = (filter, projectile)),
            );
            sim.run(0.3);
            assert_eq!(sim.impacts().len(), hits);
        }
    }
}
