use std::fmt::Display;
use std::time::Duration;

use recess_protocol::{ApiError, ErrorCode, InvalidRoomCode};
use recess_rules::{Refusal, SetupError};
use recess_words::{Key, Message};

pub type Result<T> = std::result::Result<T, Failure>;

/// Why something was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] ApiError),
    #[error("{message}")]
    Throttled { message: Key, wait: Duration },
    #[error("{0}")]
    Database(String),
    #[error("the database is not keeping up")]
    Overloaded,
    /// The cause is in the log already.
    #[error("the database is out of action")]
    Down,
    /// One record is unreadable. The rest of the database may be fine.
    #[error("a stored record is damaged: {0}")]
    Damaged(String),
    #[error("a task panicked")]
    Panicked,
}

pub fn refuse<T>(code: ErrorCode, message: impl Into<Message>) -> Result<T> {
    Err(code.because(message).into())
}

impl Failure {
    pub fn damaged(cause: impl Display) -> Self {
        Self::Damaged(cause.to_string())
    }

    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(error) if error.code == code)
    }

    /// Whether the trouble lies with one room or party, and says nothing about the others.
    pub fn is_confined(&self) -> bool {
        matches!(self, Self::Damaged(_) | Self::Panicked)
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<InvalidRoomCode> for Failure {
    fn from(error: InvalidRoomCode) -> Self {
        Self::Refused(error.into())
    }
}
