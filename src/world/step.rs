//! One tick.

use super::World;
use super::impact::Scene;
use super::lull::hold_lulled_islands;
use super::math::{ZERO, take_overflow};
use super::reports::report_sleep;
use super::solver::Effort;
use crate::tasks::Crew;
use crate::{Error, ErrorKind, Result, float_mode};

impl World {
    /// Advances the world by one tick. [`World::events`] and [`World::report`] then tell what happened.
    ///
    /// It fails only in fixed point, if a value passed the number type's range during the tick. The value was held at
    /// the limit, not wrapped, and the tick was finished with the same bits on every machine, but it is not to be
    /// trusted.
    pub fn step(&mut self) -> Result<()> {
        take_overflow();
        if !self.state.bodies.is_level_marked() {
            self.state.bodies.mark_level();
        }
        self.workers.clone().engage(|crew| float_mode::standard(|| self.run_stages(crew)));
        self.note_step();
        if take_overflow() {
            let cause = format!(
                "fixed-point arithmetic overflowed in tick {}: reduce the speeds, spins, masses or forces",
                self.state.tick - 1
            );
            return Err(Error::new(ErrorKind::Overflow, "", cause));
        }
        Ok(())
    }

    fn run_stages(&mut self, crew: Crew<'_>) {
        self.wake_joined();
        let Self { state, index, simd, log, work, .. } = self;
        log.clear();
        log.events.append(&mut state.pending_events);
        work.stopwatch.start();

        // Lasting contact gives each supported body its motion over the tick. The others fly their true paths.
        work.pairing.find_pairs(state, index, crew);
        work.stopwatch.lap(|times| &mut times.broad_phase);
        let listing = (&Effort::new(&state.settings), &mut work.support.ties.lists);
        let listed = work.upkeep.update_manifolds(state, (index, &mut work.pairing), listing, log, crew);
        work.stopwatch.lap(|times| &mut times.narrow_phase);
        work.support.ties.gather(state, listed, crew);
        work.support.plan_motions((state, index), &mut work.timeline, *simd, log, crew);
        hold_lulled_islands(state, &mut work.timeline);
        work.stopwatch.lap(|times| &mut times.solver);

        // Impacts rewrite those motions, in order of time.
        let scene = Scene { state, index, timeline: &mut work.timeline, now: ZERO };
        work.impacts.run(scene, &work.upkeep.striking, *simd, log, crew);
        work.stopwatch.lap(|times| &mut times.impacts);

        // What watches the tick sees those final paths.
        work.audit.check(state, &work.timeline, log);
        work.sensors.sweep(state, index, &work.timeline, log);
        work.reporting.report(state, &work.timeline, log);
        self.burn_fuses();
        self.work.stopwatch.lap(|times| &mut times.events);

        self.finish_motions(crew);
        self.break_joints();
        self.work.drowsing.put_islands_to_sleep(&mut self.state, &mut self.index, crew);
        report_sleep(
            &mut self.state.bodies,
            self.work.drowsing.sleepers(),
            self.work.timeline.tick_length,
            &mut self.log,
        );
        self.reach_targets();
        self.carry_riders();
        self.forget_cleared_throwers();

        self.log.finish(self.state.tick);
        self.state.tick += 1;
        self.work.stopwatch.lap(|times| &mut times.finish);
    }
}
