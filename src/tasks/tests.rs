use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Barrier;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::overflow;

struct Host(fn(Job));

impl JobSystem for Host {
    fn submit(&self, job: Job) {
        self.0(job);
    }
}

fn on_a_new_thread(job: Job) {
    std::thread::spawn(|| job.run());
}

#[test]
fn each_task_runs_once_whoever_comes_to_help() {
    let own = [1, 2, 3, 8].map(Workers::new);
    let hosts = [on_a_new_thread, Job::run, drop].map(|submit| Workers::hosted(4, Host(submit)));
    for workers in own.into_iter().chain(hosts).map(Result::unwrap) {
        for count in (0..200).map(|round| round % 37) {
            let runs: Vec<AtomicUsize> = (0..count).map(|_| 0.into()).collect();
            workers.engage(|crew| crew.run(count, &|task, _| _ = runs[task].fetch_add(1, Relaxed)));
            assert!(runs.iter().all(|runs| runs.load(Relaxed) == 1));
        }
    }
}

/// Runs `job` on a helper for certain, since two tasks wait for each other.
fn on_a_helper(workers: &Workers, job: fn()) {
    let both = Barrier::new(2);
    let task = |_, seat| {
        both.wait();
        if seat > 0 {
            job();
        }
    };
    workers.engage(|crew| crew.run(2, &task));
}

#[test]
fn panic_and_overflow_on_a_helper_reach_the_caller() {
    let workers = Workers::new(2).unwrap();
    assert!(catch_unwind(AssertUnwindSafe(|| on_a_helper(&workers, || panic!("on purpose")))).is_err());
    assert!(!overflow::take());
    on_a_helper(&workers, overflow::raise);
    assert!(overflow::take());
}

#[test]
fn second_step_goes_alone_while_the_workers_are_busy() {
    let workers = Workers::new(2).unwrap();
    assert_eq!(workers.engage(|first| (first.threads(), workers.engage(|second| second.threads()))), (2, 1));
}

#[test]
fn parts_cover_a_range_in_order() {
    Workers::new(3).unwrap().engage(|crew| {
        for length in [0, 1, 9, 10, 31, 1000] {
            let cuts = crew.cut(length, 10);
            assert!((0..cuts.parts).flat_map(|part| cuts.range(part)).eq(0..length));
        }
    });
}

#[test]
fn count_out_of_range_is_refused() {
    assert!([0, 65].into_iter().all(|threads| Workers::new(threads).is_err()));
}
