//! Requests to the server. Paths are relative, so that `<base>` puts them under any public path.

mod keys;

use gloo_net::http::{Method, RequestBuilder, Response};
use gloo_timers::callback::Timeout;
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use recess_page_logic::backoff::wait_when_throttled_ms;
use recess_protocol::{ApiError, CLIENT_HEADER, ErrorBody, ErrorCode};
use recess_words::message;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortController, Blob, RequestRedirect, ResponseType};

pub use keys::new_key;

/// A dead connection can stay silent for minutes.
const PATIENCE_MS: u32 = 10_000;
/// A year's results take a while to gather and to send.
const DOWNLOAD_PATIENCE_MS: u32 = 120_000;

thread_local! {
    static IS_TURNED_AWAY: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

pub type Result<T> = std::result::Result<T, ApiError>;

/// The address always names the player, or says that there is none, because the cookie may also
/// hold other tabs' logins.
pub fn url(path: &str, player_id: Option<&str>) -> String {
    let joint = if path.contains('?') { '&' } else { '?' };
    format!("api/v1/{path}{joint}as={}", player_id.unwrap_or_default())
}

pub async fn get<T: DeserializeOwned>(path: &str, player_id: Option<&str>) -> Result<T> {
    read(&send(url(path, player_id), None).await?)
}

/// Until the server has given a definite answer, sending the same again finishes the same request.
pub async fn post<T: DeserializeOwned>(
    path: &str,
    player_id: Option<&str>,
    body: &Value,
) -> Result<T> {
    read(&post_value(path, player_id, body).await?)
}

/// It is not generic, so that the page carries it only once.
async fn post_value(path: &str, player_id: Option<&str>, body: &Value) -> Result<Value> {
    let answer =
        send(url(path, player_id), Some((&body.to_string().into(), &keys::key_for(path)))).await;
    if !answer.as_ref().is_err_and(is_transient) {
        keys::forget(path);
    }
    answer
}

/// Like [`post`], for a caller that keeps the `Idempotency-Key` itself.
pub async fn post_with_key<T: DeserializeOwned>(
    path: &str,
    player_id: Option<&str>,
    body: &Value,
    key: &str,
) -> Result<T> {
    post_file(path, player_id, &body.to_string().into(), key).await
}

/// `body` is text or bytes.
pub async fn post_file<T: DeserializeOwned>(
    path: &str,
    player_id: Option<&str>,
    body: &JsValue,
    key: &str,
) -> Result<T> {
    read(&send(url(path, player_id), Some((body, key))).await?)
}

/// A file's bytes as they were sent, with any byte order mark.
pub async fn get_file(path: &str, player_id: Option<&str>) -> Result<Blob> {
    let (response, _request) = fetch(&url(path, player_id), None, DOWNLOAD_PATIENCE_MS).await?;
    let bytes = web_sys::Response::from(response).blob().map_err(|_| unreachable_server())?;
    Ok(JsFuture::from(bytes).await.map_err(|_| unreachable_server())?.into())
}

/// Whether a sign-on proxy is keeping requests from the server. Only a reload lets it ask the
/// player to sign in again. Reactive.
pub fn is_turned_away() -> bool {
    IS_TURNED_AWAY.with(Get::get)
}

pub fn body(request: &impl Serialize) -> Value {
    serde_json::to_value(request).unwrap_or_default()
}

/// Whether the same request may well succeed later.
pub fn is_transient(error: &ApiError) -> bool {
    matches!(error.code, ErrorCode::Unavailable | ErrorCode::RateLimited)
}

/// Everything is read through `Value`, so that the page carries one parser and not one for each
/// type.
pub fn read<T: DeserializeOwned>(value: &Value) -> Result<T> {
    T::deserialize(value).map_err(|_| unreachable_server())
}

/// A body, and the `Idempotency-Key` that goes with it.
type Posted<'a> = (&'a JsValue, &'a str);

/// Dropping it ends the request, which frees its connection if that has gone dead.
struct InFlight {
    abort: AbortController,
    _timeout: Timeout,
}

impl Drop for InFlight {
    fn drop(&mut self) {
        self.abort.abort();
    }
}

async fn send(url: String, posted: Option<Posted<'_>>) -> Result<Value> {
    let (response, _request) = fetch(&url, posted, PATIENCE_MS).await?;
    json_of(&response).await
}

/// Gives a successful response, whose body is still to be read. If the server says to wait a moment,
/// this waits and asks again.
async fn fetch(
    url: &str,
    posted: Option<Posted<'_>>,
    patience_ms: u32,
) -> Result<(Response, InFlight)> {
    let mut waited_ms = 0;
    loop {
        let (response, in_flight) = fetch_once(url, posted, patience_ms).await?;
        if response.ok() {
            return Ok((response, in_flight));
        }
        let error = read::<ErrorBody>(&json_of(&response).await?)?.error;
        let retry_after_s = response.headers().get("retry-after").and_then(|s| s.parse().ok());
        // A reaction that came late would mean something else.
        let wait_ms = retry_after_s
            .filter(|_| !url.contains("/reactions?"))
            .and_then(|seconds| wait_when_throttled_ms(seconds, waited_ms, js_sys::Math::random()))
            .ok_or(error)?;
        TimeoutFuture::new(wait_ms).await;
        waited_ms += wait_ms;
    }
}

async fn fetch_once(
    url: &str,
    posted: Option<Posted<'_>>,
    patience_ms: u32,
) -> Result<(Response, InFlight)> {
    let abort = AbortController::new().map_err(|_| unreachable_server())?;
    // Recess never redirects a request, and following a proxy's redirect would look like being
    // offline.
    let request = RequestBuilder::new(url)
        .abort_signal(Some(&abort.signal()))
        .redirect(RequestRedirect::Manual);
    let on_timeout = abort.clone();
    let in_flight =
        InFlight { abort, _timeout: Timeout::new(patience_ms, move || on_timeout.abort()) };
    let request = match posted {
        Some((body, key)) => request
            .method(Method::POST)
            .header(
                "content-type",
                if body.is_string() { "application/json" } else { "application/octet-stream" },
            )
            .header("idempotency-key", key)
            .body(body),
        None => request.build(),
    };
    let sending = request.map_err(|_| unreachable_server())?.send();
    let response = sending.await.map_err(|_| unreachable_server())?;
    note_who_answered(&response)?;
    Ok((response, in_flight))
}

/// Every answer from Recess names its build, so one that does not is a proxy's.
fn note_who_answered(response: &Response) -> Result<()> {
    let build = response.headers().get(CLIENT_HEADER);
    let is_turned_away = response.type_() == ResponseType::Opaqueredirect
        || (build.is_none() && matches!(response.status(), 401 | 403));
    IS_TURNED_AWAY.with(|known| {
        if known.get_untracked() != is_turned_away {
            known.set(is_turned_away);
        }
    });
    build.inspect(|build| crate::upgrade::note_build_on_server(build));
    if is_turned_away {
        return Err(ErrorCode::Unavailable.because(message!(proxy_sign_in)));
    }
    Ok(())
}

async fn json_of(response: &Response) -> Result<Value> {
    let text = response.text().await.ok();
    text.and_then(|text| text.parse().ok()).ok_or_else(unreachable_server)
}

fn unreachable_server() -> ApiError {
    ErrorCode::Unavailable.because(message!(server_out_of_reach))
}
