//! Standard output, shared with a progress bar on standard error.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

/// Buffered output that never tangles with the bar.
pub struct Console {
    pending: Vec<u8>,
    bar: Option<ProgressBar>,
    next_refresh: Instant,
    outlives_reader: bool,
}

impl Console {
    const BUFFER_BYTES: usize = 1 << 16;
    /// A run that ends sooner shows no bar.
    const PATIENCE: Duration = Duration::from_millis(500);
    const REFRESH: Duration = Duration::from_millis(100);

    /// With `outlives_reader`, a closed pipe is no error, since there is still a file to write.
    pub fn new(outlives_reader: bool) -> Self {
        Self { pending: Vec::new(), bar: None, next_refresh: Instant::now() + Self::PATIENCE, outlives_reader }
    }

    /// Now and then, shows the pending output and moves the bar.
    pub fn show_progress(&mut self, done: u64, total: u64, now: Instant) -> io::Result<()> {
        if now < self.next_refresh {
            return Ok(());
        }
        self.next_refresh = now + Self::REFRESH;
        self.flush()?;
        if io::stderr().is_terminal() {
            let style = || ProgressStyle::with_template("{wide_bar} tick {pos} of {len}, {eta} left");
            let new = || ProgressBar::new(total).with_style(style().unwrap_or_else(|_| ProgressStyle::default_bar()));
            self.bar.get_or_insert_with(new).set_position(done);
        }
        Ok(())
    }

    /// Takes the bar away, and shows the pending output.
    pub fn settle(&mut self) -> io::Result<()> {
        self.bar.take().inspect(ProgressBar::finish_and_clear);
        self.flush()
    }
}

impl Write for Console {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.pending.extend_from_slice(bytes);
        if self.pending.len() >= Self::BUFFER_BYTES && bytes.ends_with(b"\n") {
            self.flush()?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let print = || io::stdout().write_all(&self.pending).and_then(|()| io::stdout().flush());
        let printed = match &self.bar {
            Some(bar) if !self.pending.is_empty() && io::stdout().is_terminal() => bar.suspend(print),
            _ => print(),
        };
        self.pending.clear();
        printed.or_else(
            |error| if self.outlives_reader && error.kind() == ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
        )
    }
}
