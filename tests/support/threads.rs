//! Threads, and the shortcuts that a step takes, change no result. The scenes are large enough to be shared out.

use carom::{Job, JobSystem, Workers};

use super::counting::allocations_in;
use super::support::*;

/// A place or a velocity in the plane of X and Y.
fn flat(x: f64, y: f64) -> Parts {
    std::array::from_fn(|axis| [x, y, 0.0][axis])
}

fn block() -> BodyDef {
    BodyDef::new(BodyType::Dynamic, cuboid([0.5; DIMENSIONS]))
}

fn pellet() -> BodyDef {
    thrown(Shape::capsule(real(0.05), real(0.03)).unwrap()).bouncing(0.6).rubbing(0.3)
}

fn yard() -> Sim {
    let mut sim = Sim::earth().set(|def| def.sleep = false);
    sim.add(scenery(Shape::plane()));
    sim
}

fn add_pyramid(sim: &mut Sim, base: u32, left: f64) -> Vec<BodyId> {
    let places = (0..base).flat_map(|row| (0..base - row).map(move |column| (f64::from(column), f64::from(row))));
    places.map(|(x, y)| sim.add(block().at(flat(left + 1.01 * (x + y / 2.0), 0.5 + y)))).collect()
}

/// One island of a thousand contacts, many small ones, and a pen of pellets that hit each other.
fn crowd() -> Sim {
    let (mut sim, mut random) = (yard().set(|def| def.sleep = true), Random::new(7));
    add_pyramid(&mut sim, 32, 0.0);
    (1..12).for_each(|number| _ = add_pyramid(&mut sim, 3, 40.0 + 4.0 * f64::from(number)));
    for side in [-12.0, -4.0] {
        sim.add(scenery(cuboid(std::array::from_fn(|axis| [0.5, 20.0, 20.0][axis]))).at(flat(side, 0.0)));
    }
    for place in 0..300 {
        let at = flat(-11.0 + 0.3 * f64::from(place % 20), 0.3 + 0.3 * f64::from(place / 20));
        sim.add(pellet().at(at).moving(flat(random.between(-15.0, 15.0), random.between(-15.0, 5.0))));
    }
    sim.add(pellet().weighing(20.0).at(flat(-2.0, 3.0)).moving(flat(30.0, 0.0)));
    sim
}

/// What a game could see of a tick: the hash, the events and the report.
type Tick = (u64, Vec<(u64, Real, Vector)>, StepReport);

fn history(mut sim: Sim, ticks: usize, mut between: impl FnMut(&mut Sim)) -> Vec<Tick> {
    let tick = |_| {
        between(&mut sim);
        sim.step().unwrap();
        let events = sim.events().iter().map(|event| (event.id, event.time, event.impulse)).collect();
        (sim.state_hash(), events, *sim.report())
    };
    (0..ticks).map(tick).collect()
}

struct ThreadForEach;

impl JobSystem for ThreadForEach {
    fn submit(&self, job: Job) {
        std::thread::spawn(|| job.run());
    }
}

#[test]
fn any_number_of_threads_gives_the_same_ticks() {
    let on = |workers: Workers| {
        let mut sim = crowd();
        sim.set_workers(workers);
        history(sim, 48, |_| {})
    };
    let alone = on(Workers::default());
    assert!(alone.iter().map(|tick| tick.2.impacts).sum::<u32>() > 500);
    assert!(alone.iter().any(|tick| tick.2.contacts > 1000));
    for workers in [Workers::new(2), Workers::new(3), Workers::new(8), Workers::hosted(2, ThreadForEach)] {
        assert!(on(workers.clone().unwrap()) == alone, "with {workers:?}");
    }
}

#[test]
fn a_steady_step_on_two_threads_allocates_nothing() {
    let mut sim = yard();
    (0..60).for_each(|number| _ = add_pyramid(&mut sim, 4, 6.0 * f64::from(number)));
    sim.set_workers(Workers::new(2).unwrap());
    sim.ticks(60);
    assert_eq!(allocations_in(|| (0..30).for_each(|_| sim.step().unwrap())), 0);
}

/// A copy of a world has none of the working memory by which a step passes over pairs that have hardly moved.
#[test]
fn passing_over_calm_pairs_changes_nothing_whatever_is_edited() {
    let run = |forgets: bool| {
        let mut sim = yard();
        let (ledge, blocks) =
            (sim.add(scenery(cuboid([0.5; DIMENSIONS])).at(flat(-5.0, 0.5))), add_pyramid(&mut sim, 24, 0.0));
        sim.add(block().at(flat(-5.0, 1.5)));
        history(sim, 150, |sim| {
            match sim.tick() {
                70 => sim.set_filter(blocks[3], Filter { layers: 2, mask: 2 }).unwrap(),
                80 => sim.remove_body(ledge).unwrap(),
                90 => sim.set_velocity(blocks[299], vector(flat(0.03, 0.0))).unwrap(),
                100 => sim.remove_body(blocks[20]).unwrap(),
                _ => {}
            }
            if forgets {
                **sim = World::clone(sim);
            }
        })
    };
    assert!(run(false) == run(true));
}

#[test]
fn a_projectile_sees_the_level_change_ahead_of_it() {
    let mut sim = Sim::space();
    let wall = |x: f64| scenery(cuboid([0.5; DIMENSIONS])).at(flat(x, 0.0));
    let first = sim.add(wall(1.5));
    sim.add(thrown(cuboid([0.05; DIMENSIONS])).bouncing(1.0).moving(flat(6.0, 0.0)));
    sim.ticks(8);
    sim.remove_body(first).unwrap();
    sim.ticks(4);
    sim.add(wall(2.0));
    sim.ticks(10);
    // Its face starts 0.05 out, and the second wall's is at 1.5.
    sim.assert_times(EventKind::Impact, &[1.45 / 6.0]);
}
