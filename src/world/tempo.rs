//! Changing the length of a tick, and all that is stored in ticks with it.

use super::math::{Real, ZERO, from_int};
use super::state::{State, WorldDef};
use super::{Command, World};
use crate::{Result, float_mode};

impl World {
    /// Changes the tick rate from the next tick on, as for slow motion. Nothing wakes, fuses keep their time in
    /// seconds, and kinematic bodies still reach their targets in the next tick.
    pub fn set_tick_rate(&mut self, tick_rate: Real) -> Result<()> {
        let old = self.state.settings;
        let new = WorldDef { tick_rate, ..old };
        new.check()?;
        self.journal.note(|| Command::TickRate(tick_rate));
        if new == old {
            return Ok(());
        }
        float_mode::standard(|| {
            let State { settings, bodies, contacts, islands, joints, targets, fuses, tick, .. } = &mut self.state;
            *settings = new;

            // The solver starts from the last tick's impulses, which must stand for the same forces.
            let longer = old.tick_rate / tick_rate;
            contacts.manifolds.iter_mut().chain(islands.manifolds_mut()).for_each(|patch| patch.scale_loads(longer));
            joints.scale_loads(longer);

            for (&(slot, _), place) in targets.iter().zip(0..) {
                let body = bodies.body_mut(slot);
                if body.target == place {
                    (body.now.velocity, body.now.spin) = (body.now.velocity / longer, body.now.spin / longer);
                }
            }

            let now = *tick;
            let burning: Vec<_> = fuses.drain(..).filter_map(|fuse| Some((fuse.burning_on(bodies)?, fuse))).collect();
            for (slot, fuse) in burning {
                self.light_fuse(slot, from_int((fuse.tick - now) as i32) / old.tick_rate + fuse.time, ZERO);
            }
        });
        Ok(())
    }
}
