//! Changing the tick rate of a running world.

use super::support::*;

#[test]
fn a_throw_and_its_fuse_keep_their_times() {
    let mut sim = Sim::new(64.0, 10.0);
    let body = sim.add(ball().moving([3.0, 0.0, 0.0]).with(|def| def.fuse = Some(real(0.7525))));
    sim.ticks(32);
    sim.set_tick_rate(real(200.0)).unwrap();
    sim.ticks(51);
    let fuse = sim.events()[0];
    assert_eq!(fuse.kind, EventKind::Fuse);
    assert_near!(triple(fuse.point), [3.0 * 0.7525, -5.0 * 0.7525 * 0.7525, 0.0]);
    sim.ticks(49);
    assert_near!(sim.place(body), [3.0, -5.0, 0.0]);
}

#[test]
fn a_stack_does_not_jump_when_the_ticks_shorten() {
    let mut sim = Sim::ground().set(|def| def.sleep = false);
    let crates: Vec<_> = (0..6)
        .map(|level| BodyDef::new(BodyType::Dynamic, cuboid([0.5; 3])).at([0.0, 0.5 + f64::from(level), 0.0]))
        .map(|def| sim.add(def))
        .collect();
    sim.ticks(128);
    sim.set_tick_rate(real(1280.0)).unwrap();
    for _ in 0..20 {
        sim.ticks(1);
        assert!(crates.iter().all(|&body| distance(sim.velocity(body), [0.0; 3]) < 0.003));
    }
}

#[test]
fn a_rate_out_of_range_is_refused() {
    assert_eq!(Sim::space().set_tick_rate(real(0.0)).unwrap_err().field(), "tick_rate");
}
