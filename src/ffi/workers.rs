//! The threads that help a world to step: Carom's own, or the host's.

use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::Mutex;

use super::guard::call;
use super::pointer::{Definition, Growable, In, Out, is_null, put_definition};
use super::result::{CaromResult, Outcome};
use super::table::{Kind, Table};
use crate::{Job, JobSystem, Workers};

/// The most threads that step one world, with the one that calls.
pub const CAROM_MAX_THREADS: u32 = 64;

const _: () = assert!(CAROM_MAX_THREADS as usize == Workers::MAX_THREADS);

/// Threads that help worlds of either dimension to step. Any number of them gives the same bits.
///
/// They serve one step at a time: a world that finds them busy steps alone, and does not wait.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromWorkers {
    /// Opaque. 0 is the null handle.
    pub id: u64,
}

/// One helper's turn in a step, for `carom_job_run`. It holds nothing that must be freed.
pub type CaromJob = u64;

/// A host's pool of threads. Start from `carom_job_system_default`. No callback may unwind.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct CaromJobSystem {
    /// The size of this struct, as the caller knows it.
    pub size: u32,
    /// The threads of a step, from 1 to `CAROM_MAX_THREADS`. One is the caller's, and the others are asked for as jobs.
    pub threads: u32,
    /// For the callbacks. It is kept until `release`.
    pub context: *mut c_void,
    /// Has another thread call `carom_job_run` once, and returns without waiting. The thread that steps calls it, in
    /// the middle of the step, so it must not use that world. A job that comes late costs only speed. If one cannot be
    /// queued, run it here: it then returns at once, and is asked for again later.
    pub submit: Option<unsafe extern "C" fn(context: *mut c_void, job: CaromJob)>,
    /// Null, or called once, when `submit` will be called no more: at the latest, by the call that takes the workers
    /// from their last world or destroys their handle. It is not called if the workers were refused.
    pub release: Option<unsafe extern "C" fn(context: *mut c_void)>,
}

impl Growable for CaromJobSystem {
    const LEAST_SIZE: usize = size_of::<Self>();
}

// SAFETY: it starts with its size, and holds only numbers and pointers that may be null.
unsafe impl Definition for CaromJobSystem {}

const DEFAULT_SYSTEM: CaromJobSystem =
    CaromJobSystem { size: 0, threads: 1, context: std::ptr::null_mut(), submit: None, release: None };

static WORKERS: Table<Workers> = Table::new(Kind::Workers, None);
static JOBS: Table<Mutex<Option<Job>>> = Table::new(Kind::Job, None);

struct Host {
    system: CaromJobSystem,
    /// A place for each job that can be out at once. So a step allocates nothing, and a lost job leaks nothing.
    trays: Vec<CaromJob>,
    is_accepted: AtomicBool,
}

// SAFETY: the header tells the host that any thread that steps or destroys may call back with the context.
unsafe impl Send for Host {}
// SAFETY: as above.
unsafe impl Sync for Host {}

impl JobSystem for Arc<Host> {
    fn submit(&self, job: Job) {
        // Only the stepping thread fills a tray, so an empty one stays empty.
        let empty = |&id: &CaromJob| Some((id, JOBS.get(id).ok().filter(|tray| tray.lock().is_none())?));
        if let (Some((id, tray)), Some(submit)) = (self.trays.iter().find_map(empty), self.system.submit) {
            *tray.lock() = Some(job);
            // SAFETY: the host gave the function for this, with this context.
            unsafe { submit(self.system.context, id) };
        }
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.trays.iter().for_each(|&id| drop(JOBS.remove(id)));
        if let Some(release) = self.system.release.filter(|_| *self.is_accepted.get_mut()) {
            // SAFETY: the host gave the function for this, with this context.
            unsafe { release(self.system.context) };
        }
    }
}

impl CaromWorkers {
    /// The null handle stands for the stepping thread alone.
    pub fn get(self) -> Outcome<Workers> {
        Ok(if self.id == 0 { Workers::default() } else { WORKERS.get(self.id)?.clone() })
    }
}

/// Starts Carom's own threads. The count, from 1 to `CAROM_MAX_THREADS`, includes the thread that steps, so 1 starts
/// none. They sleep while there is no work. Destroy them with `carom_workers_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_workers_create(threads: u32, workers: Out<CaromWorkers>) -> CaromResult {
    call(|| workers.put_new("workers", || Ok(CaromWorkers { id: WORKERS.insert(Workers::new(threads as usize)?)? })))
}

/// Fills in one thread, and no callbacks yet. `size` is `sizeof *system`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn carom_job_system_default(system: *mut CaromJobSystem, size: usize) -> CaromResult {
    // SAFETY: the caller gives the size of its struct.
    call(|| unsafe { put_definition("system", system, size, DEFAULT_SYSTEM) })
}

/// Makes workers that borrow the host's threads, and start none. Destroy them with `carom_workers_destroy`.
#[unsafe(no_mangle)]
pub extern "C" fn carom_workers_create_hosted(system: In<CaromJobSystem>, workers: Out<CaromWorkers>) -> CaromResult {
    call(|| {
        let (system, place) = (system.read("system", DEFAULT_SYSTEM)?, workers.require("workers")?);
        system.submit.ok_or_else(|| is_null("submit"))?;
        let mut host = Host { system, trays: Vec::new(), is_accepted: false.into() };
        for _ in 1..system.threads.min(CAROM_MAX_THREADS) {
            host.trays.push(JOBS.insert(Mutex::new(None))?);
        }
        let host = Arc::new(host);
        let id = WORKERS.insert(Workers::hosted(system.threads as usize, Arc::clone(&host))?)?;
        host.is_accepted.store(true, Relaxed);
        place.set(CaromWorkers { id });
        Ok(())
    })
}

/// Destroys the handle. Worlds keep their workers, so this may follow `carom_world_set_workers` at once. Carom's own
/// threads have ended when the call that lets go of them last returns.
#[unsafe(no_mangle)]
pub extern "C" fn carom_workers_destroy(workers: CaromWorkers) -> CaromResult {
    call(|| WORKERS.remove(workers.id))
}

/// Helps with a step for as long as it has tasks, and never waits for another job. A job that has outlived its workers
/// gets `CAROM_ERROR_INVALID_HANDLE`, which does no harm.
#[unsafe(no_mangle)]
pub extern "C" fn carom_job_run(job: CaromJob) -> CaromResult {
    call(|| JOBS.with(job, |tray| Ok(tray.take())).map(|job| job.map_or((), Job::run)))
}
