use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use recess_protocol::{ApiError, ErrorBody, ErrorCode, InvalidRoomCode};
use recess_rules::{Refusal, SetupError};

use crate::limits;
use crate::store::StoreError;

pub type Result<T> = std::result::Result<T, Failure>;

/// Why a request was not carried out.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Refused(#[from] ApiError),
    #[error("{message}")]
    Throttled { message: &'static str, wait: Duration },
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("a task panicked")]
    Panicked,
}

pub fn refuse<T>(code: ErrorCode, message: impl ToString) -> Result<T> {
    Err(code.because(message).into())
}

impl Failure {
    pub fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Refused(error) if error.code == code)
    }

    /// Whether the trouble lies with one room, and says nothing about the others.
    pub fn is_confined(&self) -> bool {
        matches!(self, Self::Store(StoreError::Damaged(_)) | Self::Panicked)
    }

    /// What the caller is told. The server's own troubles go to the log instead.
    pub fn into_api_error(self) -> ApiError {
        match self {
            Self::Refused(ApiError { code, message }) => ApiError {
                code,
                message: message.chars().take(limits::ERROR_MESSAGE_CHARS).collect(),
            },
            Self::Throttled { message, .. } => ErrorCode::RateLimited.because(message),
            Self::Store(_) | Self::Panicked => {
                if !matches!(self, Self::Store(StoreError::Down)) {
                    tracing::error!(cause = %self, "a request failed");
                }
                ErrorCode::Unavailable
                    .because("The server cannot do that right now. Try again in a moment.")
            }
        }
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let retry_after = match self {
            Self::Throttled { wait, .. } => {
                Some([(header::RETRY_AFTER, HeaderValue::from(wait.as_secs() + 1))])
            }
            _ => None,
        };
        let error = self.into_api_error();
        let status =
            StatusCode::from_u16(error.code.status()).unwrap_or(StatusCode::SERVICE_UNAVAILABLE);
        (status, retry_after, Json(ErrorBody { error })).into_response()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let code = match refusal {
            Refusal::Over => ErrorCode::StaleRound,
            Refusal::AlreadySealed => ErrorCode::AlreadySealed,
            Refusal::OutOfTurn | Refusal::Illegal => ErrorCode::IllegalMove,
        };
        code.because(refusal).into()
    }
}

impl From<SetupError> for Failure {
    fn from(error: SetupError) -> Self {
        ErrorCode::InvalidOptions.because(error).into()
    }
}

impl From<InvalidRoomCode> for Failure {
    fn from(error: InvalidRoomCode) -> Self {
        ErrorCode::InvalidOptions.because(error).into()
    }
}
