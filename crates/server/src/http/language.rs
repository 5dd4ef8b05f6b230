//! Which language a request is answered in.

use std::cmp::Reverse;
use std::future::poll_fn;
use std::pin::Pin;

use axum::extract::Request;
use axum::http::{HeaderMap, header};
use axum::middleware::Next;
use axum::response::Response;
use recess_words::Language;

use super::cookies_in;

/// A certificate's links and the service worker name a language in the address, which then comes first.
pub async fn answer_in_own_language(request: Request, next: Next) -> Response {
    let in_address = request.uri().query().and_then(|query| query.strip_prefix("language="));
    let headers = request.headers();
    let language = in_address
        .and_then(Language::find)
        .or_else(|| chosen(headers))
        .or_else(|| preferred(headers));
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

fn preferred(headers: &HeaderMap) -> Option<Language> {
    let offer = |offer: &str| {
        let (tag, weight) = offer.split_once(';').unwrap_or((offer, "q=1"));
        let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
        Some((Language::closest_to(tag.trim())?, (weight * 1000.0) as u16))
    };
    let offers = headers.get(header::ACCEPT_LANGUAGE)?.to_str().ok()?.split(',').filter_map(offer);
    let best = offers.filter(|&(_, weight)| weight > 0).min_by_key(|&(_, weight)| Reverse(weight));
    best.map(|(language, _)| language)
}
