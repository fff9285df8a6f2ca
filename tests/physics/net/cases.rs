//! Faults of rollback that users of other engines have reported.

use super::chaos::Seen;
use super::support::*;

/// A pusher is about to topple 20 crates.
fn crates() -> Sim {
    let mut sim = Sim::ground();
    for index in 0..20 {
        let place = [1.0 + 0.5 * (index / 5) as f64, 0.2 + 0.4 * (index % 5) as f64, 0.03 * (index % 3) as f64];
        sim.add(
            BodyDef::new(BodyType::Dynamic, cuboid([0.2; 3])).at(place).with(|def| def.reports = Reports::CONTACTS),
        );
    }
    sim.add(scenery(cuboid([0.1, 0.45, 1.0])).kinematic().at([-1.0, 0.9, 0.0]).moving([1.5, 0.0, 0.0]));
    sim
}

#[test]
fn twelve_steps_by_hand_repeat_the_originals_and_no_other_world_moves() {
    let (mut sim, mut other) = (crates(), crates());
    sim.ticks(100);
    other.ticks(3);
    let (saved, other_hash) = (sim.snapshot(), other.state_hash());
    let twelve = |sim: &mut Sim| [0; 12].map(|_| (sim.ticks(1), Seen::of(sim), sim.events().to_vec()));
    let original = twelve(&mut sim);
    assert!(original.iter().any(|tick| !tick.2.is_empty()));
    sim.restore(&saved);
    assert_eq!(twelve(&mut sim), original);
    assert_eq!((sim.tick(), other.tick(), other.state_hash()), (112, 3, other_hash));
}

/// A branch is followed for one tick, and must then equal the next snapshot to the byte, so it would go on as that
/// does. Some are followed to the end as well.
#[test]
fn every_branch_in_a_fresh_world_has_the_original_hashes() {
    let mut sim = crates();
    let ticks: Vec<_> =
        (0..=360).map(|_| ((sim.snapshot(), sim.save_portable(), sim.state_hash()), sim.ticks(1)).0).collect();
    assert!(sim.moving_bodies().filter(|body| to_f64(body.position().y) < 0.35).count() > 4);
    for (tick, (snapshot, bytes, _)) in ticks.iter().enumerate() {
        let (mut from_memory, mut from_bytes) = (Sim::space(), Sim::ground());
        from_memory.restore(snapshot);
        from_bytes.restore_portable(bytes).unwrap();
        for branch in [&mut from_memory, &mut from_bytes] {
            for (_, bytes, hash) in ticks[tick + 1..].iter().take(if tick % 120 == 50 { 360 } else { 1 }) {
                branch.ticks(1);
                assert!(branch.state_hash() == *hash && branch.save_portable() == *bytes, "from tick {tick}");
            }
        }
    }
}

#[test]
fn a_restore_undoes_removal_creation_and_edits_and_replay_gives_the_same_handle() {
    let mut sim = Sim::ground();
    let (a, kept) = (sim.add(cube()), sim.add(cube().at([3.0, 0.5, 0.0]).rubbing(0.25)));
    sim.ticks(10);
    let saved = sim.snapshot();
    let play = |sim: &mut Sim| {
        sim.ticks(1);
        sim.remove_body(a).unwrap();
        sim.ticks(1);
        let b = sim.add(ball().at([0.0, 2.0, 0.0]));
        sim.ticks(1);
        sim.set_surface(kept, &Surface::new(real(0.0), real(0.9))).unwrap();
        b
    };
    let b = play(&mut sim);
    sim.restore(&saved);
    assert_near!(sim.place(a), [0.0, 0.5, 0.0], 1e-3);
    assert_eq!((sim.view(kept).surface().friction, sim.body_count()), (real(0.25), 3));
    assert_eq!(sim.body(b).err().map(|error| error.kind()), Some(carom::ErrorKind::InvalidHandle));
    assert_eq!(play(&mut sim), b);
}

#[test]
fn save_load_save_gives_the_same_bytes_and_no_events() {
    let level = || {
        let mut sim = Sim::ground();
        sim.add(scenery(cuboid([2.0; 3])).sensing());
        sim.add(scenery(sphere(2.0)).sensing().at([1.0, 0.0, 0.0]));
        sim
    };
    let mut sim = level();
    let reporting = |def: BodyDef| def.with(|def| def.reports = Reports::ALL);
    let sleeper = sim.add(reporting(cube().at([-1.5, 0.5, 0.0])));
    for height in [0.5, 1.5] {
        sim.add(reporting(cube().at([0.0, height, 0.0])).with(|def| def.can_sleep = false));
    }
    sim.run(2.0);
    assert!(sim.view(sleeper).is_asleep() && sim.sensor_overlaps().len() >= 5);
    let (bytes, snapshot) = (sim.save_portable(), sim.snapshot());
    let (mut from_bytes, mut from_memory) = (level(), Sim::space());
    from_bytes.restore_portable(&bytes).unwrap();
    from_memory.restore(&snapshot);
    sim.restore_portable(&bytes).unwrap();
    assert!(sim.view(sleeper).is_asleep());
    for loaded in [&mut from_bytes, &mut from_memory, &mut sim] {
        assert!(loaded.save_portable() == bytes && loaded.events().is_empty());
        loaded.ticks(1);
        let is_a_change = |event: &Event| ![EventKind::ContactPersist, EventKind::SensorPersist].contains(&event.kind);
        assert!(!loaded.events().is_empty() && !loaded.events().iter().any(is_a_change));
    }
}

#[test]
fn a_snapshot_does_not_grow_with_the_level() {
    const SIDE: u32 = 708;
    let vertices: Vec<Triple> = (0..=SIDE).flat_map(|x| (0..=SIDE).map(move |z| [x.into(), 0.0, z.into()])).collect();
    let cells = (0..SIDE).flat_map(|x| (0..SIDE).map(move |z| x * (SIDE + 1) + z));
    let triangles: Vec<_> =
        cells.flat_map(|at| [[at, at + 1, at + SIDE + 2], [at, at + SIDE + 2, at + SIDE + 1]]).collect();
    assert!(triangles.len() > 1_000_000);
    let far_away = scenery(mesh(&vertices, &triangles)).at([200.0, 0.0, 0.0]);
    let pillars = (0..2000).map(|index| scenery(sphere(0.1)).at([300.0, 5.0, index as f64 / 4.0]));

    let sizes = [vec![], pillars.chain([far_away]).collect()].map(|more: Vec<BodyDef>| {
        let mut sim = Sim::earth();
        sim.add(floor(Build::Mesh).with(|def| def.key = Some(0)));
        more.into_iter().zip(1000..).for_each(|(def, key)| _ = sim.add(def.with(|def| def.key = Some(key))));
        let mut fresh = sim.clone();
        for key in 1..=800 {
            let place = [(key % 30) as f64, 0.1 + (key % 7) as f64 / 20.0, (key / 30) as f64];
            sim.add(BodyDef::new(BodyType::Dynamic, sphere(0.1)).at(place).with(|def| def.key = Some(key)));
        }
        sim.ticks(12);
        let (snapshot, bytes) = (sim.snapshot(), sim.save_portable());
        sim.ticks(8);
        let hash = sim.state_hash();
        sim.restore(&snapshot);
        fresh.restore_portable(&bytes).unwrap();
        for world in [&mut *sim, &mut fresh] {
            (0..8).for_each(|_| world.step().unwrap());
            assert_eq!(world.state_hash(), hash);
        }
        (snapshot.byte_size(), bytes.len())
    });
    assert_eq!(sizes[0], sizes[1]);
}

#[test]
fn one_body_is_put_back_alone() {
    let mut sim = Sim::earth();
    let (falling, other) = (sim.add(ball()), sim.add(ball().at([5.0, 0.0, 0.0]).moving([1.0, 0.0, 0.0])));
    sim.run(1.0);
    let record = sim.save_bodies(&[falling]).unwrap();
    sim.run(1.0);
    let mut untouched = sim.clone();
    sim.restore_bodies(&record).unwrap();
    assert_near!(sim.place(falling)[1], -5.0);
    sim.run(1.0);
    assert_near!([sim.place(falling)[1], sim.velocity(falling)[1], 0.0], [-20.0, -20.0, 0.0]);
    (0..60).for_each(|_| untouched.step().unwrap());
    assert_eq!(sim.view(other).state(), untouched.body(other).unwrap().state());
}
