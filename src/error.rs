//! The one error type: what kind of fault, where it is, and what to do about it.

use std::fmt;

/// The result of any call that can refuse its input.
pub type Result<T> = std::result::Result<T, Error>;

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A value is out of range, not finite, or makes no sense with the others.
    InvalidArgument,
    /// A handle is stale, or belongs to another world.
    InvalidHandle,
    /// Another body has this key, or another material this name.
    Duplicate,
    /// A stated size or count limit would be passed.
    LimitExceeded,
    /// A file could not be read, or is not in the expected format.
    File,
    /// Fixed-point arithmetic passed its range during a step.
    Overflow,
    /// Stored or received bytes are truncated or corrupt.
    Corrupt,
    /// They are in a newer format than this release reads.
    NewerFormat,
    /// They are sound, but of another kind or number type, or for other geometry than the world has.
    Mismatch,
}

/// A refused call. Nothing was changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    field: String,
    cause: String,
}

impl Error {
    /// An error that reads as `field`, a space and `cause`. The field may be empty.
    #[cold]
    pub fn new(kind: ErrorKind, field: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { kind, field: field.into(), cause: cause.into() }
    }

    /// An error that reads "`field` is `value`; it must be `rule`".
    #[cold]
    pub fn invalid(field: impl Into<String>, value: impl fmt::Display, rule: impl fmt::Display) -> Self {
        Self::new(ErrorKind::InvalidArgument, field, format!("is {value}; it must be {rule}"))
    }

    /// Puts the field inside `parent`, so that `radius` becomes `sphere.radius`.
    #[must_use]
    pub fn within(mut self, parent: &str) -> Self {
        self.field = if self.field.is_empty() { parent.to_owned() } else { format!("{parent}.{}", self.field) };
        self
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// The path of the value at fault, such as `bodies[3].mass`. It may be empty.
    pub fn field(&self) -> &str {
        &self.field
    }

    /// The message without the field.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

/// Refuses a list that is longer than its limit.
pub(crate) fn check_count(field: &str, count: usize, limit: usize) -> Result<()> {
    if count <= limit {
        return Ok(());
    }
    Err(Error::new(ErrorKind::LimitExceeded, field, format!("has {count} entries; it must have at most {limit}")))
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.field.is_empty() { f.write_str(&self.cause) } else { write!(f, "{} {}", self.field, self.cause) }
    }
}

impl std::error::Error for Error {}
