//! Where a throw would go, found by running the ordinary step on a scratch world.

use super::{BodyView, World, collide, impact, math, shape, state};

mod rehearsal;

use std::fmt;

use crate::{Error, Result, float_mode};
use math::{HALF, Pose, Real, Vector, ZERO, check, from_int, real, to_int};
use rehearsal::Rehearsal;
use state::{BodyDef, BodyType, Event};

/// How far a preview looks. Start from [`PreviewOptions::new`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PreviewOptions {
    /// Seconds from the start of the next tick, from 0 to 600. It is rounded to the nearest whole tick.
    pub duration: Real,
    /// Ends the preview at this impact, counting from 1.
    pub max_impacts: Option<u32>,
    /// Whether to fill [`Preview::path`]. The default is true.
    pub record_path: bool,
}

impl PreviewOptions {
    /// Looks this many seconds ahead.
    pub const fn new(duration: Real) -> Self {
        Self { duration, max_impacts: None, record_path: true }
    }

    fn check(&self) -> Result<()> {
        check::within("duration", self.duration, ZERO, real(600.0))?;
        if self.max_impacts == Some(0) {
            return Err(Error::invalid("max_impacts", 0, "at least 1"));
        }
        Ok(())
    }
}

/// Three seconds.
impl Default for PreviewOptions {
    fn default() -> Self {
        Self::new(real(3.0))
    }
}

/// Why a preview ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PreviewEnd {
    /// The duration passed.
    #[default]
    TimeUp,
    /// The body has lain still for long enough to sleep, and has no fuse that runs out within the duration.
    Rest,
    /// Its fuse ran out.
    Fuse,
    /// It stuck, and has no fuse that runs out within the duration.
    Stuck,
    /// It took the last of [`PreviewOptions::max_impacts`].
    ImpactLimit,
    /// It left the number type's range.
    OutOfRange,
}

/// What a throw would do. Times are in seconds from the start of the world's next tick.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Preview {
    /// The pose of the shape's frame at the start, and then after each tick, up to the one in which the preview ended.
    pub path: Vec<Pose>,
    /// The body's events up to the end, as the live world would report them; see [`Preview::time_of`]. The thrown body
    /// has no handle yet, so [`BodyId::NONE`](state::BodyId::NONE) stands for it.
    pub events: Vec<Event>,
    /// Why it ended.
    pub end: PreviewEnd,
    /// When it ended.
    pub end_time: Real,
    /// Where the centre of mass was then.
    pub end_point: Vector,
    /// When the body first touched a dynamic one, which a preview treats as unmoving. Until then the preview has the
    /// live throw's bits, unless the world is edited or a dynamic body comes into the way.
    pub uncertain_from: Option<Real>,
    /// The world's tick when the preview was made.
    pub first_tick: u64,
    /// The seconds between the poses of `path`.
    pub tick_length: Real,
}

impl Preview {
    /// The time of one of [`Preview::events`].
    pub fn time_of(&self, event: &Event) -> Real {
        float_mode::standard(|| self.start_of(event.tick) + event.time)
    }

    fn start_of(&self, tick: u64) -> Real {
        from_int(tick.wrapping_sub(self.first_tick) as i32) * self.tick_length
    }
}

/// Working memory for previews. Keep one for each thread: it serves any world, and holds on to none.
#[derive(Default)]
pub struct PreviewScratch(Box<Rehearsal>);

impl fmt::Debug for PreviewScratch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("PreviewScratch")
    }
}

impl World {
    /// What would happen if this dynamic body were added now. The world is not changed, and any number of threads may
    /// preview at once.
    ///
    /// Kinematic bodies keep their velocities, and dynamic ones are held where they are. The cost does not grow with
    /// the level or with distant bodies, other than kinematic ones that are moving.
    pub fn preview(&self, throw: &BodyDef, options: &PreviewOptions) -> Result<Preview> {
        let mut preview = Preview::default();
        self.preview_into(throw, options, &mut PreviewScratch::default(), &mut preview)?;
        Ok(preview)
    }

    /// [`World::preview`], in the caller's memory. Once that has grown to fit, nothing is allocated.
    pub fn preview_into(
        &self,
        throw: &BodyDef,
        options: &PreviewOptions,
        scratch: &mut PreviewScratch,
        preview: &mut Preview,
    ) -> Result<()> {
        float_mode::standard(|| {
            options.check()?;
            self.check_throw(throw)?;
            let ticks = to_int(options.duration * self.state.settings.tick_rate + HALF);
            scratch.0.run(self, throw, options, self.state.tick + ticks as u64, preview)
        })
    }

    /// Previews each throw on its own, and leaves one result for each in `previews`, whose memory is reused.
    pub fn preview_batch(
        &self,
        throws: &[BodyDef],
        options: &PreviewOptions,
        scratch: &mut PreviewScratch,
        previews: &mut Vec<Preview>,
    ) -> Result<()> {
        let place = |index: usize| move |error: Error| error.within(&format!("throws[{index}]"));
        float_mode::standard(|| {
            options.check()?;
            throws.iter().enumerate().try_for_each(|(index, throw)| self.check_throw(throw).map_err(place(index)))
        })?;
        previews.resize_with(throws.len(), Preview::default);
        for (index, (throw, preview)) in throws.iter().zip(previews).enumerate() {
            self.preview_into(throw, options, scratch, preview).map_err(place(index))?;
        }
        Ok(())
    }

    pub(super) fn check_throw(&self, throw: &BodyDef) -> Result<()> {
        if throw.body_type != BodyType::Dynamic {
            return Err(Error::invalid("body_type", format_args!("{:?}", throw.body_type), "Dynamic, for a throw"));
        }
        self.check_body(throw)?;
        self.state.bodies.key_for(throw.key).map(drop)
    }
}
