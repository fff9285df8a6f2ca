//! Warm previews and steady ticks allocate nothing.

use super::counting::allocations_in;
use super::support::*;
use super::walker::{Walker, capsule};

fn busy_room() -> Sim {
    let mut sim = Sim::earth();
    sim.add(scenery(room([3.0; 3])).at([0.0, 3.0, 0.0]));
    sim.add(scenery(cuboid([1.0, 3.0, 3.0])).sensing());
    sim.add(scenery(cuboid([0.5, 0.05, 0.5])).kinematic().at([0.0, 4.0, 2.0]).spinning([0.0, 2.0, 0.0]));
    sim.add(cube().at([2.0, 0.5, 0.0]));
    sim
}

#[test]
fn warm_preview_allocates_nothing() {
    let sim = busy_room();
    let (mut scratch, mut preview) = (PreviewScratch::default(), Preview::default());
    for cosmetic_spin in [false, true] {
        let throw = thrown(cuboid([0.05; 3])).at([-2.0, 0.7, 0.0]).moving([15.0, 1.0, 0.5]).bouncing(0.4).rubbing(0.5);
        let throw = throw.with(|def| (def.fuse, def.cosmetic_spin) = (Some(real(2.9)), cosmetic_spin));
        let mut run = || sim.preview_into(&throw, &PreviewOptions::default(), &mut scratch, &mut preview).unwrap();
        run();
        run();
        assert_eq!(allocations_in(run), 0);
    }
}

#[test]
fn used_scratch_does_not_make_an_edit_copy_the_level() {
    let [unused, used] = [0, 1].map(|previews| {
        let (mut sim, mut scratch, pillar) =
            (busy_room(), PreviewScratch::default(), scenery(sphere(0.1)).at([9.0; 3]));
        sim.preview_batch(&vec![ball(); previews], &PreviewOptions::default(), &mut scratch, &mut Vec::new()).unwrap();
        allocations_in(|| assert!(sim.add_body(&pillar).is_ok()))
    });
    assert_eq!(unused, used);
}

#[test]
fn steady_ticks_with_bounces_and_sensors_allocate_nothing() {
    let mut sim = busy_room();
    sim.add(ball().at([-2.0, 2.0, -2.0]).moving([90.0, 0.0, 0.0]).bouncing(1.0));
    sim.run(5.0);
    assert_eq!(allocations_in(|| (0..120).for_each(|_| sim.step().unwrap())), 0);
}

#[test]
fn warm_queries_and_character_moves_allocate_nothing() {
    let (mut sim, shape, filter, mut hits) = (busy_room(), sphere(0.3), QueryFilter::default(), Vec::with_capacity(64));
    let mut walker = Walker::new(&mut sim, capsule(), [0.0; 3]);
    walker.walk(&mut sim, [3.0, 0.0], 2.0);
    let pose = Pose { position: vector([-2.0, 0.2, 0.0]), ..Pose::IDENTITY };
    let work = || {
        sim.cast_ray_all(&Ray::new(pose.position, Vec3::X, real(9.0)), &filter, &mut hits).unwrap();
        sim.cast_shape_all(&ShapeCast::new(&shape, pose, Vec3::X, real(9.0)), &filter, &mut hits).unwrap();
        sim.overlap_all(&Probe::shape(&shape, pose).within(real(9.0)), &filter, &mut hits).unwrap();
        walker.steer([3.0, 0.0]);
        walker.go(&mut sim);
    };
    assert_eq!(allocations_in(work), 0);
}

#[test]
fn warm_ring_and_history_allocate_nothing() {
    let mut sim = busy_room();
    sim.add(ball().at([-2.0, 2.0, -2.0]).moving([90.0, 0.0, 0.0]).bouncing(1.0));
    let (mut ring, mut history, mut past) = (SnapshotRing::new(8).unwrap(), History::new(8).unwrap(), Sim::space());
    let mut frame = || {
        for _ in 0..6 {
            ring.save(&sim);
            sim.step().unwrap();
            history.record(&sim).unwrap();
        }
        history.rewind(Moment { tick: sim.tick() - 3, fraction: real(0.5) }, &mut past).unwrap();
        ring.restore(sim.tick() - 4, &mut sim).unwrap();
    };
    (0..300).for_each(|_| frame());
    assert_eq!(allocations_in(|| (0..60).for_each(|_| frame())), 0);
}
