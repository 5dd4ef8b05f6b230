//! How a failure is answered.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use recess_domain::{Failure, limits};
use recess_protocol::{ApiError, ErrorBody, ErrorCode};
use recess_words::{Language, Message, keys};

pub type Result<T> = std::result::Result<T, ErrorResponse>;

/// A [`Failure`] that a handler can return. That type itself knows nothing of HTTP.
pub struct ErrorResponse(pub Failure);

pub fn refuse<T>(code: ErrorCode, message: impl Into<Message>) -> Result<T> {
    Err(code.because(message).into())
}

/// In the request's language, and cut short, since it may quote what was sent.
pub fn as_sent(message: &Message) -> String {
    message.in_language(Language::of_request()).chars().take(limits::ERROR_MESSAGE_CHARS).collect()
}

impl<Cause: Into<Failure>> From<Cause> for ErrorResponse {
    fn from(cause: Cause) -> Self {
        Self(cause.into())
    }
}

impl ErrorResponse {
    /// What the caller is told. The server's own troubles go to the log instead.
    pub fn into_api_error(self) -> ApiError {
        match self.0 {
            Failure::Refused(ApiError { code, message }) => {
                code.because(Message::verbatim(as_sent(&message)))
            }
            Failure::Throttled { message, .. } => ErrorCode::RateLimited.because(message),
            cause => {
                if !matches!(cause, Failure::Down) {
                    tracing::error!(%cause, "a request failed");
                }
                ErrorCode::Unavailable.because(keys::server_unavailable)
            }
        }
    }
}

impl IntoResponse for ErrorResponse {
    fn into_response(self) -> Response {
        let retry_after = match self.0 {
            Failure::Throttled { wait, .. } => {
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
