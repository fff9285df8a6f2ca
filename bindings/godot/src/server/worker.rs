//! The thread behind the project setting `run_on_separate_thread`. Godot gives none to an engine from an extension.

use std::sync::mpsc::{Sender, channel};
use std::thread::{Builder, JoinHandle};

use super::api::DIMENSION;
use super::physics;
use crate::report::warn_once;

/// As large as a main thread's.
const STACK_BYTES: usize = 8 << 20;

/// It runs each step while Godot draws. A call that comes first runs the step itself, so results do not depend on it.
pub struct Worker(Option<(Sender<()>, JoinHandle<()>)>);

impl Worker {
    pub fn start() -> Option<Self> {
        let (sender, steps) = channel();
        let work = move || steps.iter().for_each(|()| physics::finish_step());
        let thread = Builder::new().name(format!("Carom {DIMENSION}")).stack_size(STACK_BYTES).spawn(work);
        let warn = |error: &_| warn_once(format_args!("physics runs on the main thread, for want of another: {error}"));
        thread.inspect_err(warn).ok().map(|thread| Self(Some((sender, thread))))
    }

    pub fn wake(&self) {
        if self.0.as_ref().is_none_or(|(sender, _)| sender.send(()).is_err()) {
            physics::finish_step();
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            // A panic there has been printed already.
            thread.join().ok();
        }
    }
}
