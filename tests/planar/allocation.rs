//! Steady ticks, previews and rollback allocate nothing.

use super::counting::allocations_in;
use super::playground::Playground;
use super::support::*;

#[test]
fn warm_frame_allocates_nothing() {
    let game = Playground::new(1, 1.0);
    let mut sim = game.level();
    (0..80).for_each(|_| game.step(&mut sim));
    let (mut saved, mut scratch, mut preview) = (sim.snapshot(), PreviewScratch::default(), Preview::default());
    let throw = disc().at([-3.0, 8.0]).moving([9.0, 0.0]).bouncing(0.5);
    let mut frame = || {
        sim.save(&mut saved);
        (0..20).for_each(|_| sim.step().unwrap());
        sim.restore(&saved);
        sim.cast_ray(&Ray::new(vector([0.0, 9.0]), -Vec2::Y, real(20.0)), &QueryFilter::default()).unwrap();
    };
    (0..3).for_each(|_| frame());
    assert_eq!(allocations_in(frame), 0);
    let level = game.level();
    let mut look = || level.preview_into(&throw, &PreviewOptions::default(), &mut scratch, &mut preview).unwrap();
    (0..2).for_each(|_| look());
    assert_eq!(allocations_in(look), 0);
}
