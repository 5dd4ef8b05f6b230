//! Which language a request is answered in.

use std::future::poll_fn;
use std::pin::Pin;

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use recess_words::Language;

use super::{accept_language, cookies_in};

/// A certificate's links and the service worker name a language in the address, which then comes first.
pub async fn answer_in_own_language(request: Request, next: Next) -> Response {
    let in_address = request.uri().query().and_then(|query| query.strip_prefix("language="));
    let headers = request.headers();
    let language = in_address.and_then(Language::find).or_else(|| chosen(headers)).or_else(|| {
        accept_language::preferred(headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?)
    });
    in_language(language.unwrap_or_default(), std::pin::pin!(next.run(request))).await
}

/// Makes `language` the request's whenever `work` runs. A task that `work` spawns does not inherit it.
pub fn in_language<T>(
    language: Language,
    mut work: Pin<&mut impl Future<Output = T>>,
) -> impl Future<Output = T> {
    poll_fn(move |context| language.answering(|| work.as_mut().poll(context)))
}

fn chosen(headers: &HeaderMap) -> Option<Language> {
    Language::find(cookies_in(headers).find(|cookie| cookie.name() == Language::COOKIE)?.value())
}
