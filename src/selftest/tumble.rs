//! The scene for long runs.

use super::dimension::{berth, room};
use super::kit::{CONVEX_KINDS, cuboid, xyz};
use super::run::Run;
use crate::Result;

/// 50 boxes and 50 projectiles over rough ground, in a closed room. Each is kicked high every 100 ticks, and so spends
/// most of its time in the air, which keeps a long run affordable under an emulator.
pub fn tumble(run: &mut Run) -> Result<()> {
    room(run)?;
    let mut bodies = Vec::new();
    for i in 0..100 {
        let is_box = i < 50;
        let shape = if is_box { cuboid(run.draw(15, 30), 20, run.draw(15, 30))? } else { run.solid(i % CONVEX_KINDS)? };
        let def = run.tossed(shape, berth(i), !is_box);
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
