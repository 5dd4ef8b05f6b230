//! Requests to the server. Paths are relative, so that `<base>` puts them under any public path.

use gloo_net::http::{Method, RequestBuilder};
use gloo_timers::callback::Timeout;
use recess_protocol::{ApiError, CLIENT_HEADER, ErrorBody, ErrorCode};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use web_sys::AbortController;

/// A dead connection can stay silent for minutes.
const PATIENCE_MS: u32 = 10_000;

pub type Result<T> = std::result::Result<T, ApiError>;

/// Always says who is asking, even if nobody is: other tabs may hold other logins.
pub fn url(path: &str, player_id: Option<&str>) -> String {
    let joint = if path.contains('?') { '&' } else { '?' };
    format!("api/v1/{path}{joint}as={}", player_id.unwrap_or_default())
}

pub async fn get<T: DeserializeOwned>(path: &str, player_id: Option<&str>) -> Result<T> {
    read(&send(url(path, player_id), None).await?)
}

pub async fn post<T: DeserializeOwned>(
    path: &str,
    player_id: Option<&str>,
    body: &Value,
) -> Result<T> {
    read(&send(url(path, player_id), Some(body)).await?)
}

pub fn body(request: &impl Serialize) -> Value {
    serde_json::to_value(request).unwrap_or_default()
}

/// Whether the same request may well succeed later.
pub fn is_passing(error: &ApiError) -> bool {
    matches!(error.code, ErrorCode::Unavailable | ErrorCode::RateLimited)
}

/// Everything is read through `Value`, so that the page carries one parser and not one for each type.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(|_| unreachable_server())
}

async fn send(url: String, body: Option<&Value>) -> Result<Value> {
    let (is_success, answer) = fetch(&url, body).await.ok_or_else(unreachable_server)?;
    if is_success { Ok(answer) } else { Err(read::<ErrorBody>(&answer)?.error) }
}

async fn fetch(url: &str, body: Option<&Value>) -> Option<(bool, Value)> {
    let abort = AbortController::new().ok()?;
    let request = RequestBuilder::new(url).abort_signal(Some(&abort.signal()));
    let _timeout = Timeout::new(PATIENCE_MS, move || abort.abort());
    let request = match body {
        Some(body) => request
            .method(Method::POST)
            .header("content-type", "application/json")
            .body(body.to_string()),
        None => request.build(),
    };
    let response = request.ok()?.send().await.ok()?;
    if let Some(build) = response.headers().get(CLIENT_HEADER) {
        crate::upgrade::note_build_on_server(&build);
    }
    Some((response.ok(), response.text().await.ok()?.parse().ok()?))
}

fn unreachable_server() -> ApiError {
    ErrorCode::Unavailable
        .because("We cannot reach the server. Check your connection, then try again.")
}
