//! `carom run --snapshot`: what an in-memory snapshot costs, and whether a restore is exact.

use std::fmt;
use std::time::Instant;

use super::library::scene::Scene;
use crate::failure::Outcome;

const ROUNDS: usize = 21;
const TICKS_AHEAD: usize = 32;

pub struct Rollback {
    bytes: usize,
    /// Medians, in microseconds.
    save: f64,
    restore: f64,
    is_exact: bool,
}

impl Rollback {
    /// The scene ends as it was.
    pub fn measure(scene: &mut Scene) -> Outcome<Self> {
        let (mut snapshot, characters) = (scene.world.snapshot(), scene.characters.clone());
        let save = median_microseconds(|| scene.world.save(&mut snapshot));
        let (mut hashes, mut restore) = ([0; 2], 0.0);
        for hash in &mut hashes {
            (0..TICKS_AHEAD).try_for_each(|_| scene.step())?;
            *hash = scene.world.state_hash();
            restore = median_microseconds(|| scene.world.restore(&snapshot));
            scene.characters.clone_from(&characters);
        }
        Ok(Self { bytes: snapshot.byte_size(), save, restore, is_exact: hashes[0] == hashes[1] })
    }
}

/// As fields of the summary.
impl fmt::Display for Rollback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { bytes, save, restore, is_exact } = self;
        write!(
            f,
            r#""snapshot_bytes": {bytes}, "save_us": {save}, "restore_us": {restore}, "restore_exact": {is_exact}"#
        )
    }
}

fn median_microseconds(mut work: impl FnMut()) -> f64 {
    let mut times = [(); ROUNDS].map(|()| {
        let start = Instant::now();
        work();
        start.elapsed()
    });
    times.sort_unstable();
    times[ROUNDS / 2].as_nanos() as f64 / 1e3
}
