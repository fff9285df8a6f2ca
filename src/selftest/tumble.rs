//! The scene for long runs.

use super::kit::{CONVEX_KINDS, cuboid, scenery, xyz};
use super::run::Run;
use crate::Result;

/// 50 boxes and 50 projectiles over a mesh, in a closed room. Each is kicked high every 100 ticks, and so spends
/// most of its time in the air, which keeps a long run affordable under an emulator.
pub fn tumble(run: &mut Run) -> Result<()> {
    let ground = run.rough_mesh(&[], false)?;
    run.add_ground(ground, xyz(0, 0, 0))?;
    for side in [-650, 650] {
        run.add(scenery(cuboid(100, 500, 800)?, xyz(side, 300, 0)))?;
        run.add(scenery(cuboid(800, 500, 100)?, xyz(0, 300, side)))?;
    }
    run.add(scenery(cuboid(800, 100, 800)?, xyz(0, 700, 0)))?;

    let mut bodies = Vec::new();
    for i in 0..100 {
        let is_box = i < 50;
        let shape = if is_box { cuboid(run.draw(15, 30), 20, run.draw(15, 30))? } else { run.solid(i % CONVEX_KINDS)? };
        let def = run.tossed(shape, xyz(i % 7 * 110 - 330, 60 + i / 49 * 110, i / 7 % 7 * 110 - 330), !is_box);
        bodies.push(run.add(def)?);
    }
    run.play(&mut |run, tick| {
        for &body in bodies.iter().skip(tick as usize % 100).step_by(100) {
            let (kick, arm) = (run.draw_vector(200) + xyz(0, 700, 0), run.draw_vector(5));
            let view = run.world.body(body)?;
            run.world.apply_impulse_at(body, kick * view.mass(), view.center_of_mass() + arm)?;
        }
        Ok(())
    })
}
