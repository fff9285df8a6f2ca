//! Times Carom's rays and previews against Rapier and Box3D in one arena, on one thread. `README.md` has the command.

mod arena;
mod box3d;
mod carom;
mod previews;
#[path = "../../../../../src/random.rs"]
#[allow(dead_code, reason = "it is shared with Carom's tests")]
mod random;
mod rapier;
mod rays;

use std::time::Instant;

/// Each piece of work runs this often, and its fastest run counts.
const ROUNDS: usize = 5;

/// The seconds that each job takes for all its pieces. A job runs the piece that it is given, and gives its time.
///
/// Pieces are short, so that each has a run that nothing else on the machine interrupts.
fn race<const N: usize>(pieces: usize, mut jobs: [&mut dyn FnMut(usize) -> f64; N]) -> [f64; N] {
    let mut best = [(); N].map(|()| vec![f64::INFINITY; pieces]);
    for _ in 0..ROUNDS {
        for (job, best) in jobs.iter_mut().zip(&mut best) {
            for (piece, best) in best.iter_mut().enumerate() {
                let seconds = job(piece);
                *best = if seconds < *best { seconds } else { *best };
            }
        }
    }
    best.map(|times| times.iter().sum())
}

fn time(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

fn main() {
    match std::env::args().nth(1).as_deref() {
        None => [rays::run, previews::run].iter().for_each(|run| run()),
        Some("rays") => rays::run(),
        Some("previews") => previews::run(),
        Some(other) => {
            eprintln!("the benchmark is {other:?}; it must be rays or previews");
            std::process::exit(2);
        }
    }
}
