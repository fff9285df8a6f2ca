//! Previews: the object that holds their working memory and their results.

use parking_lot::Mutex;

use super::engine::math::DIMENSIONS;
use super::engine::{BodyDef, Preview, PreviewEnd, PreviewOptions, PreviewScratch, World};
use super::world::CaromWorld;
use crate::Error;
use crate::ffi::guard::call;
use crate::ffi::pointer::Out;
use crate::ffi::result::{CaromResult, Outcome};
use crate::ffi::table::{Kind, Table};

/// The working memory and the results of previews. It serves any world, and once it has grown to fit, a run allocates
/// nothing. Calls on one take turns, so keep one for each thread.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromPreview {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// Why a preview ended: a `CAROM_END_*`. Later versions may add reasons.
pub type CaromPreviewEnd = u32;
/// The duration passed.
pub const CAROM_END_TIME_UP: CaromPreviewEnd = 0;
/// The body has lain still for long enough to sleep, and has no fuse that runs out within the duration.
pub const CAROM_END_REST: CaromPreviewEnd = 1;
/// Its fuse ran out.
pub const CAROM_END_FUSE: CaromPreviewEnd = 2;
/// It stuck, and has no fuse that runs out within the duration.
pub const CAROM_END_STUCK: CaromPreviewEnd = 3;
/// It took the last of `max_impacts`.
pub const CAROM_END_IMPACT_LIMIT: CaromPreviewEnd = 4;
/// It left the number type's range.
pub const CAROM_END_OUT_OF_RANGE: CaromPreviewEnd = 5;

pub fn code_of(end: PreviewEnd) -> CaromPreviewEnd {
    match end {
        PreviewEnd::TimeUp => CAROM_END_TIME_UP,
        PreviewEnd::Rest => CAROM_END_REST,
        PreviewEnd::Fuse => CAROM_END_FUSE,
        PreviewEnd::Stuck => CAROM_END_STUCK,
        PreviewEnd::ImpactLimit => CAROM_END_IMPACT_LIMIT,
        PreviewEnd::OutOfRange => CAROM_END_OUT_OF_RANGE,
    }
}

#[derive(Default)]
struct Bench {
    /// It is taken out for each run, so that a panic leaves none of its work behind.
    scratch: Option<PreviewScratch>,
    /// So is this, which is empty between runs.
    throws: Vec<BodyDef>,
    results: Vec<Preview>,
    /// How many of `results` are those of the last run.
    count: usize,
}

static PREVIEWS: Table<Mutex<Bench>> = Table::new(Kind::Preview, Some(DIMENSIONS));

impl Bench {
    fn run(&mut self, world: &World, throws: &[BodyDef], options: &PreviewOptions) -> Outcome {
        let mut scratch = self.scratch.take().unwrap_or_default();
        let outcome = match (throws, self.results.first_mut()) {
            ([throw], Some(result)) => world.preview_into(throw, options, &mut scratch, result),
            (throws, _) => world.preview_batch(throws, options, &mut scratch, &mut self.results),
        };
        self.scratch = Some(scratch);
        self.count = outcome.map(|()| throws.len())?;
        Ok(())
    }
}

impl CaromPreview {
    /// Previews the throws that `gather` lists, with the options that it returns.
    pub fn run(self, world: CaromWorld, gather: impl FnOnce(&mut Vec<BodyDef>) -> Outcome<PreviewOptions>) -> Outcome {
        let bench = PREVIEWS.get(self.id)?;
        let mut bench = bench.lock();
        bench.count = 0;
        let mut throws = std::mem::take(&mut bench.throws);
        let outcome = world.read(|world| gather(&mut throws).and_then(|options| bench.run(world, &throws, &options)));
        // The throws would keep their shapes alive.
        throws.clear();
        bench.throws = throws;
        outcome
    }

    pub fn result<T>(self, index: usize, work: impl FnOnce(&Preview) -> Outcome<T>) -> Outcome<T> {
        let bench = PREVIEWS.get(self.id)?;
        let bench = bench.lock();
        if index >= bench.count {
            let rule = format_args!("below {}, the number of results of the last run", bench.count);
            return Err(Error::invalid("index", index, rule).into());
        }
        work(&bench.results[index])
    }
}

/// Makes a preview object with no results. Destroy it with `carom_preview_destroy`.
#[unsafe(export_name = symbol!("preview_create"))]
pub extern "C" fn carom_preview_create(preview: Out<CaromPreview>) -> CaromResult {
    call(|| {
        let bench = || Bench { results: vec![Preview::default()], ..Bench::default() };
        preview.put_new("preview", || Ok(CaromPreview { id: PREVIEWS.insert(Mutex::new(bench()))? }))
    })
}

/// Destroys a preview object and its results.
#[unsafe(export_name = symbol!("preview_destroy"))]
pub extern "C" fn carom_preview_destroy(preview: CaromPreview) -> CaromResult {
    call(|| PREVIEWS.remove(preview.id))
}
