//! Surfaces, named materials, and the rules that combine them.

use super::support::*;

/// Throws a ball at the floor at (40, -10, 0). It slides throughout, so its rebound shows the restitution and friction.
fn measure(sim: &mut Sim, ball: BodyDef, x: f64) -> [f64; 2] {
    let ball = sim.add(ball.at([x, 0.1, 0.0]).moving([40.0, -10.0, 0.0]));
    sim.ticks(1);
    let [along, up, _] = sim.velocity(ball);
    sim.remove_body(ball).unwrap();
    [up / 10.0, (40.0 - along) / (10.0 + up)]
}

fn surface(restitution: f64, friction: f64) -> Surface {
    Surface::new(real(restitution), real(friction))
}

#[track_caller]
fn assert_pair(actual: [f64; 2], expected: [f64; 2]) {
    assert_near!([actual[0], actual[1], 0.0], [expected[0], expected[1], 0.0]);
}

#[test]
fn each_rule_combines_as_it_says() {
    let rules = [
        (Combine::Default, [0.2, 0.2]),
        (Combine::GeometricMean, [0.18_f64.sqrt(), 0.2]),
        (Combine::Mean, [0.55, 0.25]),
        (Combine::Min, [0.2, 0.1]),
        (Combine::Product, [0.18, 0.04]),
        (Combine::Max, [0.9, 0.4]),
        (Combine::Sum, [1.0, 0.5]),
    ];
    for (place, (rule, expected)) in rules.into_iter().enumerate() {
        // The later of two rules wins, whichever side asks for it.
        let lesser = rules[place.saturating_sub(1)].0;
        for sides in [[rule, lesser], [lesser, rule]] {
            let mut surfaces = [surface(0.2, 0.4), surface(0.9, 0.1)];
            for (surface, rule) in surfaces.iter_mut().zip(sides) {
                (surface.restitution_combine, surface.friction_combine) = (rule, rule);
            }
            let mut sim = Sim::space();
            sim.add(floor(Build::Box).with(|def| def.surface = surfaces[0]));
            assert_pair(measure(&mut sim, ball().with(|def| def.surface = surfaces[1]), 0.0), expected);
        }
    }
}

#[test]
fn triangles_have_their_own_materials() {
    let mut sim = Sim::space();
    let mud = sim.add_material("mud", &surface(0.1, 0.4)).unwrap();
    let steel = sim.add_material("steel", &surface(0.8, 0.1)).unwrap();
    let vertices = [[-9.0, 0.0, 0.0], [0.0, 0.0, 9.0], [0.0, 0.0, -9.0], [9.0, 0.0, 0.0]].map(vector);
    let (triangles, materials) = ([[0, 1, 2], [3, 2, 1]], [mud.0, 0]);
    let mut def = MeshDef::new(&vertices, &triangles);
    def.materials = &materials;
    sim.add(scenery(Shape::mesh(&def).unwrap()).with(|def| def.material = steel));
    for (x, triangle, material, expected) in [(-4.0, 0, mud, [0.1, 0.4]), (4.0, 1, steel, [0.8, 0.2])] {
        assert_pair(measure(&mut sim, ball().bouncing(1.0).rubbing(0.4), x), expected);
        let event = sim.events()[0];
        assert_eq!(
            (event.triangle, event.material, event.other_material),
            (Some(triangle), MaterialId::NONE, material)
        );
    }
}

#[test]
fn pair_override_replaces_the_rule_until_it_is_undone() {
    let mut sim = Sim::space();
    let [rubber, ice] = ["rubber", "ice"].map(|name| sim.add_material(name, &surface(0.5, 0.3)).unwrap());
    sim.add(floor(Build::Box).with(|def| def.material = ice));
    let made_of = |material| ball().with(|def| def.material = material);
    sim.set_material_pair(ice, rubber, Some(&surface(0.9, 0.05))).unwrap();
    assert_pair(measure(&mut sim, made_of(rubber), 0.0), [0.9, 0.05]);
    assert_pair(measure(&mut sim, made_of(ice), 0.0), [0.5, 0.3]);
    sim.set_material_pair(rubber, ice, None).unwrap();
    sim.set_material(ice, &surface(0.25, 0.3)).unwrap();
    assert_pair(measure(&mut sim, made_of(rubber), 0.0), [0.25, 0.3]);
    assert_eq!((sim.find_material("ice"), sim.find_material("tar")), (Some(ice), None));
}

#[test]
fn static_friction_holds_a_box_that_sliding_friction_cannot_stop() {
    for (speed, travel) in [(0.0, 0.0), (1.0, 1.0 + (5.0 - 3.0) / 2.0)] {
        let mut sim = Sim::ground().set(|def| def.gravity = vector([5.0, -10.0, 0.0]));
        let slab = BodyDef::new(BodyType::Dynamic, cuboid([0.5, 0.1, 0.5])).at([0.0, 0.1, 0.0]).rubbing(0.3);
        let slab = sim.add(slab.moving([speed, 0.0, 0.0]).with(|def| def.surface.static_friction = Some(real(0.6))));
        sim.run(1.0);
        assert_near!(sim.place(slab)[0], travel, 1e-3 + 0.005 * travel);
    }
}

#[test]
fn rolling_resistance_stops_a_ball_but_not_its_spin_in_flight() {
    let resisting = ball().rubbing(0.5).with(|def| def.surface.rolling_resistance = real(0.07));
    let mut sim = Sim::ground();
    let flier = sim.add(resisting.clone().at([0.0, 90.0, 5.0]).spinning([0.0, 0.0, 40.0]));
    let ball = sim.add(resisting.rolling(0.0, 2.0));
    sim.run(2.0);
    assert_near!(sim.velocity(ball), [1.0, 0.0, 0.0], 5e-3);
    assert_near!(sim.spin(flier), [0.0, 0.0, 40.0]);
    sim.run(2.0 + 2.0 * TICK);
    assert_near!(sim.velocity(ball), [0.0; 3], 1e-3);
    assert_near!(sim.place(ball)[0], 4.0, 0.02);
}

#[test]
fn twisting_resistance_slows_a_spin_about_the_normal() {
    for (resistance, left) in [(0.0, 40.0), (0.05, 15.0), (0.2, 0.0)] {
        let mut sim = Sim::ground();
        let top = ball().at([0.0, RADIUS, 0.0]).rubbing(0.5).spinning([0.0, 40.0, 0.0]);
        let top = sim.add(top.with(|def| def.surface.twisting_resistance = real(resistance)));
        sim.run(1.0);
        assert_near!(sim.spin(top), [0.0, left, 0.0], 0.2);
    }
}

#[test]
fn bounce_threshold_is_the_users_and_ignores_the_tick_rate() {
    for (tick_rate, threshold) in [(20.0, 0.01), (240.0, 0.01), (20.0, 2.0), (240.0, 2.0)] {
        for (share, rebound) in [(0.9, 0.0), (1.1, 1.1)] {
            let mut sim = Sim::new(tick_rate, 0.0).set(|def| def.bounce_threshold = real(threshold));
            sim.add(floor(Build::Box));
            let falling = ball().at([0.0, RADIUS + 0.3 * threshold, 0.0]).moving([0.0, -share * threshold, 0.0]);
            let ball = sim.add(falling.bouncing(1.0));
            sim.run(0.5);
            assert_near!(sim.velocity(ball)[1], rebound * threshold, 0.01 * threshold, "at {tick_rate} Hz");
        }
    }
}

#[test]
fn tangential_restitution_reverses_its_share_of_the_slip() {
    for share in [0.0, 0.4, 1.0] {
        let mut sim = Sim::space();
        sim.add(floor(Build::Box));
        let rough = ball().bouncing(0.8).rubbing(5.0).with(|def| def.surface.tangential_restitution = real(share));
        let ball = sim.add(rough.at([0.0, 0.1, 0.0]).moving([3.0, -10.0, 0.0]));
        sim.ticks(1);
        assert_near!(sim.velocity(ball)[0] + sim.spin(ball)[2] * RADIUS, -3.0 * share, 1e-3);
    }
}

#[test]
fn a_surface_can_impose_its_value_or_take_it_from_the_other() {
    // The floor has a restitution of 0.2 and a friction of 0.4, and the ball 0.9 and 0.1.
    let cases = [
        ([Combine::Own, Combine::Sum], [0.2, 0.4]),
        ([Combine::Sum, Combine::Own], [0.9, 0.1]),
        ([Combine::Own, Combine::Own], [0.9, 0.4]),
        ([Combine::Subtract, Combine::Own], [0.7, 0.0]),
    ];
    for (rules, expected) in cases {
        let mut surfaces = [surface(0.2, 0.4), surface(0.9, 0.1)];
        for (surface, rule) in surfaces.iter_mut().zip(rules) {
            (surface.restitution_combine, surface.friction_combine) = (rule, rule);
        }
        let mut sim = Sim::space();
        sim.add(floor(Build::Box).with(|def| def.surface = surfaces[0]));
        assert_pair(measure(&mut sim, ball().with(|def| def.surface = surfaces[1]), 0.0), expected);
    }
}
