use recess_rules::{Refusal, SetupError};
use recess_words::Message;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::InvalidRoomCode;

/// A refusal: a code for programs and a message for a person.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error, JsonSchema)]
#[error("{message}")]
pub struct ApiError {
    pub code: ErrorCode,
    #[schemars(with = "String")]
    pub message: Message,
}

/// The body of every failed request.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ErrorBody {
    pub error: ApiError,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ErrorCode {
    Malformed,
    Unauthorized,
    BadCredentials,
    Forbidden,
    NotFound,
    WrongGame,
    RoomFull,
    CodeTaken,
    NameTaken,
    StaleRound,
    AlreadySealed,
    AlreadyFinished,
    TooLarge,
    IllegalMove,
    InvalidOptions,
    InvalidName,
    WeakPassword,
    InvalidRun,
    RateLimited,
    Unavailable,
}

impl ErrorCode {
    pub const fn status(self) -> u16 {
        match self {
            Self::Malformed => 400,
            Self::Unauthorized | Self::BadCredentials => 401,
            Self::Forbidden => 403,
            Self::NotFound => 404,
            Self::WrongGame
            | Self::RoomFull
            | Self::CodeTaken
            | Self::NameTaken
            | Self::StaleRound
            | Self::AlreadySealed
            | Self::AlreadyFinished => 409,
            Self::TooLarge => 413,
            Self::IllegalMove
            | Self::InvalidOptions
            | Self::InvalidName
            | Self::WeakPassword
            | Self::InvalidRun => 422,
            Self::RateLimited => 429,
            Self::Unavailable => 503,
        }
    }

    pub fn because(self, message: impl Into<Message>) -> ApiError {
        ApiError { code: self, message: message.into() }
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Over => ErrorCode::StaleRound,
            Refusal::AlreadySealed => ErrorCode::AlreadySealed,
            Refusal::OutOfTurn
            | Refusal::Illegal
            | Refusal::NoSuchSeat
            | Refusal::Out
            | Refusal::TargetOut => ErrorCode::IllegalMove,
        };
        code.because(refusal)
    }
}

impl From<SetupError> for ApiError {
    fn from(error: SetupError) -> Self {
        ErrorCode::InvalidOptions.because(error)
    }
}

impl From<InvalidRoomCode> for ApiError {
    fn from(error: InvalidRoomCode) -> Self {
        ErrorCode::InvalidOptions.because(error)
    }
}
