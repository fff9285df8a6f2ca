//! Lends a step the threads of Godot's `WorkerThreadPool`, so that the addon and the engine do not fight over the cores.

use carom::{Job, JobSystem, Workers};
use godot::classes::{Os, WorkerThreadPool};
use godot::prelude::*;
use parking_lot::Mutex;

use crate::report::{Error, reported};
use crate::settings::{self, THREADS};

/// A helper spins between the loops of a step, so more are not taken from the game unasked.
const MOST_AUTOMATIC_THREADS: usize = 4;

/// The tasks that Godot keeps until they are waited for. It is `None` once Godot has begun to quit.
static TASKS: Mutex<Option<Vec<i64>>> = Mutex::new(Some(Vec::new()));

struct Pool;

impl JobSystem for Pool {
    fn submit(&self, job: Job) {
        let Some(tasks) = &mut *TASKS.lock() else { return };
        let (mut pool, mut job) = (WorkerThreadPool::singleton(), Some(job));
        tasks.retain(|&task| {
            let is_done = pool.is_task_completed(task);
            if is_done {
                pool.wait_for_task_completion(task);
            }
            !is_done
        });
        let help = Callable::from_sync_fn("Carom", move |_| job.take().map_or((), Job::run));
        tasks.push(pool.add_task_ex(&help).high_priority(true).description("Carom").done());
    }
}

/// Those that the project settings ask for.
pub fn workers() -> Workers {
    let automatic = || (Os::singleton().get_processor_count() as usize).clamp(1, MOST_AUTOMATIC_THREADS);
    let given: i64 = settings::read(THREADS).unwrap_or(0);
    let hosted = match usize::try_from(given) {
        Ok(0) => Workers::hosted(automatic(), Pool),
        Ok(threads @ ..=Workers::MAX_THREADS) => Workers::hosted(threads, Pool),
        _ => Err(Error::invalid(THREADS, given, format_args!("from 0 to {}", Workers::MAX_THREADS))),
    };
    reported("project settings", hosted).unwrap_or_default()
}

/// Waits for each task, whose code is about to be unloaded. Any later step runs on one thread.
pub fn shut_down() {
    let tasks = TASKS.lock().take();
    for task in tasks.into_iter().flatten() {
        WorkerThreadPool::singleton().wait_for_task_completion(task);
    }
}
