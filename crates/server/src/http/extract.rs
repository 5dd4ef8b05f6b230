//! Extractors whose refusals have the API's shape.

use std::error::Error;
use std::marker::PhantomData;
use std::sync::Arc;

use axum::extract::{FromRef, FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::header::CONTENT_LENGTH;
use axum::http::request::Parts;
use axum::http::{HeaderMap, header};
use cookie::Cookie;
use futures_util::StreamExt;
use recess_domain::limits;
use recess_protocol::{ErrorCode, parse_json, read_object};
use recess_words::message;
use serde::de::DeserializeOwned;

use super::{ErrorResponse, Result, refuse};

/// A router's state that has this part. An extractor names the parts that it needs in this way.
pub trait Provides<Part>: Send + Sync {
    fn part(&self) -> Arc<Part>;
}

impl<Part, S: Send + Sync> Provides<Part> for S
where
    Arc<Part>: FromRef<S>,
{
    fn part(&self) -> Arc<Part> {
        Arc::from_ref(self)
    }
}

/// A JSON object within the limits. No body at all reads as `{}`.
pub struct Body<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = ErrorResponse;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Ok(Self(parse_body(&read_body(request, limits::BODY_BYTES).await?)?))
    }
}

/// A body that may be large, and so is read only once its sender is known to be entitled.
pub struct UnreadBody<T>(Request, PhantomData<T>);

impl<S: Sync, T> FromRequest<S> for UnreadBody<T> {
    type Rejection = ErrorResponse;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        Ok(Self(request, PhantomData))
    }
}

impl<T> UnreadBody<T> {
    pub async fn read(self, most_bytes: usize) -> Result<Vec<u8>> {
        read_body(self.0, most_bytes).await
    }
}

pub fn parse_body<T: DeserializeOwned>(bytes: &[u8]) -> recess_domain::Result<T> {
    Ok(read_object(parse_json(if bytes.is_empty() { b"{}" } else { bytes })?)?)
}

pub(super) async fn read_body(request: Request, most_bytes: usize) -> Result<Vec<u8>> {
    let reading = tokio::time::timeout(limits::READ_TIME, gather(request, most_bytes));
    reading.await.or_else(|_| refuse(ErrorCode::Malformed, message!(error_request_slow)))?
}

async fn gather(request: Request, most_bytes: usize) -> Result<Vec<u8>> {
    let message = || message!(error_request_too_large, kilobytes = (most_bytes / 1024).to_string());
    let too_large = || refuse(ErrorCode::TooLarge, message());
    let declared =
        request.headers().get(CONTENT_LENGTH).and_then(|length| length.to_str().ok()?.parse().ok());
    if declared.is_some_and(|length: u64| length > most_bytes as u64) {
        return too_large();
    }
    let mut chunks = request.into_body().into_data_stream();
    let mut bytes = Vec::new();
    while let Some(chunk) = chunks.next().await {
        bytes.extend(
            chunk.map_err(|_| ErrorCode::Malformed.because(message!(error_request_cut_short)))?,
        );
        if bytes.len() > most_bytes {
            return too_large();
        }
    }
    Ok(bytes)
}

/// A route's one path parameter.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        match Path::from_request_parts(parts, state).await {
            Ok(Path(segment)) => Ok(Self(segment)),
            Err(_) => refuse(ErrorCode::NotFound, message!(error_nothing_at_address)),
        }
    }
}

/// The query string. A key with an empty value counts as left out.
pub struct Parameters<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Parameters<T> {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let pairs = parts.uri.query().unwrap_or_default().split('&');
        let given =
            pairs.filter(|pair| pair.split_once('=').is_some_and(|(_, value)| !value.is_empty()));
        let uri = format!("/?{}", Vec::from_iter(given).join("&")).parse().unwrap_or_default();
        match Query::try_from_uri(&uri) {
            Ok(Query(query)) => Ok(Self(query)),
            Err(rejection) => {
                let cause = rejection.source().map(ToString::to_string).unwrap_or_default();
                refuse(ErrorCode::InvalidOptions, message!(error_bad_query, cause))
            }
        }
    }
}

pub fn cookies_in(headers: &HeaderMap) -> impl Iterator<Item = Cookie<'_>> {
    // Another application on the host may have set a cookie that is not ASCII.
    let lines =
        headers.get_all(header::COOKIE).iter().map(|line| String::from_utf8_lossy(line.as_bytes()));
    lines.flat_map(Cookie::split_parse).flatten()
}
