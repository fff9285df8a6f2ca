//! Stacks, and the effect of each of the solver's settings.

use super::support::*;

fn awake(edit: impl FnOnce(&mut SolverSettings)) -> Sim {
    Sim::ground().set(|def| {
        def.sleep = false;
        edit(&mut def.solver);
    })
}

/// Cubes of half a metre, each a little off the line.
fn column(sim: &mut Sim, masses: &[f64]) -> Vec<BodyId> {
    let mut random = Random::new(3);
    let mut add = |(level, &mass): (usize, &f64)| {
        let at = [random.between(-0.01, 0.01), 0.25 + 0.5 * level as f64, random.between(-0.01, 0.01)];
        sim.add(BodyDef::new(BodyType::Dynamic, cuboid([0.25; 3])).at(at).weighing(mass))
    };
    masses.iter().enumerate().map(&mut add).collect()
}

/// The furthest that the top of a column ever sinks.
fn worst_sag(mut sim: Sim, masses: &[f64], seconds: f64) -> f64 {
    let top = column(&mut sim, masses)[masses.len() - 1];
    let height = sim.place(top)[1];
    (0..(seconds / TICK) as usize).fold(0.0, |worst, _| {
        sim.ticks(1);
        worst.max(height - sim.place(top)[1])
    })
}

/// Two cubes that overlap by 0.2 along X, in space.
fn overlapping(edit: impl FnOnce(&mut SolverSettings)) -> (Sim, impl Fn(&Sim) -> f64) {
    let mut sim = Sim::space().set(|def| edit(&mut def.solver));
    let [first, second] = [0.0, 0.8].map(|x| sim.add(cube().at([x, 0.0, 0.0])));
    (sim, move |sim: &Sim| 1.0 - (sim.place(second)[0] - sim.place(first)[0]))
}

#[test]
fn a_column_of_twenty_boxes_stands_awake_for_a_minute() {
    let mut sim = awake(|_| {});
    let boxes = column(&mut sim, &[1.0; 20]);
    let starts: Vec<Triple> = boxes.iter().map(|&body| sim.place(body)).collect();
    sim.run(60.0);
    for (&body, start) in boxes.iter().zip(starts) {
        assert_near!(sim.place(body), start, 0.03);
        assert!(!sim.view(body).is_asleep());
    }
}

#[test]
fn a_lopsided_body_that_lands_flat_without_bounce_stays_where_it_lands() {
    let shape = Shape::hull(&[[0.0; 3], [1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]].map(vector)).unwrap();
    for height in [0.3, 1.0, 1.02, 1.04, 3.0] {
        let mut sim = Sim::ground();
        let body = sim.add(BodyDef::new(BodyType::Dynamic, shape.clone()).at([0.0, height, 0.0]));
        sim.run(1.5);
        assert_near!(sim.view(body).position(), [0.0; 3], 0.003, "from {height}");
    }
}

#[test]
fn a_heap_ends_with_no_overlap_of_a_centimetre() {
    let (mut sim, mut random) = (Sim::earth(), Random::new(5));
    sim.add(scenery(room([0.7, 3.0, 0.7])).at([0.0, 3.0, 0.0]));
    for i in 0..90 {
        let at = [0.45 * f64::from(i % 3 - 1), 0.4 + 0.5 * f64::from(i / 9), 0.45 * f64::from(i / 3 % 3 - 1)];
        sim.add(BodyDef::new(BodyType::Dynamic, random.shape()).at(at).turned(random.triple(3.0)));
    }
    sim.run(2.5);
    assert_near!(sim.deepest_overlap().unwrap().depth, 0.0, 0.01);
}

#[test]
fn each_tick_removes_its_share_of_the_overlap_beyond_the_slop() {
    for (slop, correction) in [(0.005, 0.4), (0.01, 0.8)] {
        let (mut sim, overlap) = overlapping(|solver| {
            (solver.slop, solver.correction, solver.max_push_speed) = (real(slop), real(correction), real(100.0));
        });
        for tick in 1..=30 {
            sim.ticks(1);
            assert_near!(overlap(&sim), slop + (0.2 - slop) * (1.0 - correction).powi(tick), 1e-3);
        }
        assert_near!(sim.energy(), 0.0, 1e-9);
    }
}

#[test]
fn the_common_pairs_of_slop_and_correction_hold_a_stack_still() {
    for (slop, correction) in [(0.005, 0.4), (0.01, 0.8)] {
        let mut sim = awake(|solver| (solver.slop, solver.correction) = (real(slop), real(correction)));
        let top = column(&mut sim, &[1.0; 10])[9];
        let start = sim.place(top);
        sim.run(10.0);
        assert_near!(sim.place(top), start, 0.01);
        assert_near!(sim.velocity(top), [0.0; 3], 0.01);
    }
}

#[test]
fn overlap_is_pushed_out_no_faster_than_the_limit() {
    let (mut sim, overlap) = overlapping(|solver| solver.max_push_speed = real(0.5));
    sim.run(0.2);
    assert_near!(overlap(&sim), 0.1, 1e-3);
}

#[test]
fn each_preset_gives_less_than_the_one_before() {
    let presets = [SolverSettings::MOBILE, SolverSettings::DESKTOP, SolverSettings::PRECISE];
    let sags = presets.map(|preset| worst_sag(awake(|solver| *solver = preset), &[1.0; 8], 3.0));
    assert!(sags[0] < 0.03 && sags[1] < sags[0] / 2.0 && sags[2] < sags[1] / 2.0, "{sags:?}");
}

#[test]
fn only_a_heavily_loaded_island_takes_more_passes() {
    let run = |with_load: bool, most: u32| {
        let mut sim = awake(|solver| solver.max_passes = most);
        let lone = sim.add(cube().at([5.0, 0.6, 0.0]).turned([0.1, 0.0, 0.2]));
        column(&mut sim, if with_load { &[1.0, 50.0] } else { &[] });
        sim.run(1.0);
        (sim.report().passes, sim.place(lone))
    };
    let (plain, loaded, capped) = (run(false, 16), run(true, 16), run(true, 8));
    assert_eq!((plain.0, loaded.0, capped.0), (8, 16, 8));
    assert_eq!(plain.1, loaded.1);
}

#[test]
fn an_adaptive_island_stops_short_while_its_error_is_small() {
    let mut sim = awake(|solver| (solver.adaptive, solver.passes) = (true, 32));
    let body = sim.add(cube());
    sim.run(1.0);
    assert!(sim.report().passes <= 4);
    assert_near!(sim.place(body), [0.0, 0.5, 0.0], 1e-3);
    sim.set_velocity(body, vector([3.0, 0.0, 0.0])).unwrap();
    sim.ticks(1);
    assert_eq!(sim.report().passes, 32);
}

#[test]
fn less_warm_starting_lets_a_stack_sink() {
    let sags = [1.0, 0.0].map(|share| worst_sag(awake(|solver| solver.warm_start = real(share)), &[1.0; 10], 2.0));
    assert!(sags[0] < 0.01 && sags[1] > 1.5 * sags[0], "{sags:?}");
}

#[test]
fn the_stack_pass_holds_a_heavy_body_on_a_light_one() {
    let sags = [false, true].map(|on| worst_sag(awake(|solver| solver.stack_pass = on), &[1.0, 1.0, 5000.0], 3.0));
    assert!(sags[0] > 0.02 && sags[1] < 0.003, "{sags:?}");
}

#[test]
fn a_kinematic_body_passes_on_the_share_of_its_speed_that_is_set() {
    for projectile in [false, true] {
        for scale in [1.0, 0.25, 0.0] {
            let mut sim = Sim::space().set(|def| def.solver.kinematic_scale = real(scale));
            let plough = sim.add(cube().kinematic().at([-1.0, 0.0, 0.0]).moving([2.0, 0.0, 0.0]));
            let pushed = sim.add(thrown(sphere(0.25)).with(|def| def.projectile = projectile));
            sim.run(1.0);
            assert_near!(sim.velocity(pushed)[0], 2.0 * scale, 0.01, "{projectile} {scale}");
            assert_near!(sim.place(pushed)[0] - sim.place(plough)[0], 0.75, 0.005, "{projectile} {scale}");
            assert!(sim.all(EventKind::BudgetExhausted).is_empty());
        }
    }
}
