//! Why the command stopped, and its exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

pub type Outcome<T = ()> = Result<T, Failure>;

pub enum Failure {
    /// A bad scene or argument: status 2.
    Input(String),
    /// The work began, and could not be finished: status 1.
    Run(String),
    /// What was compared is not the same, as the output says: status 1.
    Differ,
    /// The reader has seen enough, as `head` does: status 0.
    ClosedPipe,
}

impl Failure {
    pub fn report(self) -> ExitCode {
        let (message, status) = match self {
            Self::Input(message) => (message, 2),
            Self::Run(message) => (message, 1),
            Self::Differ => return ExitCode::FAILURE,
            Self::ClosedPipe => return ExitCode::SUCCESS,
        };
        tell("error", message);
        ExitCode::from(status)
    }
}

/// For an error that is about the content of a file.
pub fn in_file(path: &Path) -> impl Fn(carom::Error) -> Failure {
    move |error| Failure::Input(format!("{}: {error}", path.display()))
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(label: &str, message: impl Display) {
    let _ = writeln!(io::stderr(), "{label}: {message}");
}

impl From<carom::Error> for Failure {
    fn from(error: carom::Error) -> Self {
        match error.kind() {
            carom::ErrorKind::Overflow => Self::Run(error.to_string()),
            _ => Self::Input(error.to_string()),
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Run(format!("the output cannot be written: {error}")),
        }
    }
}
