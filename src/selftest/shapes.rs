//! The scene of shapes.

use super::dimension::pedestal;
use super::kit::{SOLID_KINDS, at, cuboid, per_axis, scenery, xyz};
use super::run::Run;
use super::shape::{Child, Shape};
use crate::Result;

/// Every kind of solid falls on every kind of ground, and on other solids.
pub fn shapes(run: &mut Run) -> Result<()> {
    run.add(scenery(Shape::plane(), xyz(0, -100, 0)))?;
    let steps = [Child::new(cuboid(300, 20, 300)?, at(xyz(0, 0, 0))), Child::new(pedestal()?, at(xyz(50, 30, 0)))];
    let grounds = [
        run.rough_ground(&[], true)?,
        run.rough_ground(&[], false)?.scaled(per_axis(50, 150, 80))?,
        run.other_ground()?,
        Shape::compound(&steps)?,
    ];
    let mut grounds = grounds.into_iter();
    // The last heap has only the plane.
    for heap in 0..5 {
        if let Some(ground) = grounds.next() {
            run.add_ground(ground, xyz(heap * 1400, 0, 0))?;
        }
        for i in 0..SOLID_KINDS {
            let shape = run.solid(i + heap)?;
            let position = xyz(heap * 1400 + i % 2 * 90, 50 + i / 4 * 90, i / 2 % 2 * 90);
            let mut def = run.tossed(shape, position, i % 3 == 0);
            def.velocity = xyz(100 - i % 2 * 200, -200, 100 - i / 2 % 2 * 200);
            run.add(def)?;
        }
    }
    run.play(&mut |_, _| Ok(()))
}
