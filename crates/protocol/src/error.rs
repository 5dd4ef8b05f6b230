use serde::{Deserialize, Serialize};

/// A refusal: a code for programs and a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    pub message: String,
}

/// The body of every failed request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ErrorBody {
    pub error: ApiError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    Malformed,
    Unauthorized,
    Forbidden,
    NotFound,
    WrongGame,
    RoomFull,
    CodeTaken,
    StaleRound,
    AlreadySealed,
    TooLarge,
    IllegalMove,
    InvalidOptions,
    InvalidName,
    RateLimited,
    Unavailable,
}

impl ErrorCode {
    pub const fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unauthorized => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::WrongGame
            | Self::RoomFull
            | Self::CodeTaken
            | Self::StaleRound
            | Self::AlreadySealed => 409,
            Self::TooLarge => 413,
            Self::IllegalMove | Self::InvalidOptions | Self::InvalidName => 422,
            Self::RateLimited => 429,
            Self::Unavailable => 503,
        }
    }

    pub fn because(self, message: impl ToString) -> ApiError {
        ApiError { code: self, message: message.to_string() }
    }
}
