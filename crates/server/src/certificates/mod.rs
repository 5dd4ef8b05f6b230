//! Making, showing and withdrawing the certificate of a Ten-Key Test.

mod page;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use axum::response::Html;
use recess_domain::classes::names::long_name;
use recess_domain::limits;
use recess_domain::progress::CertifiedTest;
use recess_protocol::{Certificate, Empty, ErrorCode, NewCertificate};
use recess_words::{keys, message};

use crate::http::{Body, Created, Creating, Result, Segment, refuse};
use crate::logins::Caller;
use crate::runs::Runs;
use crate::site::Pages;

/// Asking again for the same name gives the same certificate.
pub async fn make(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Segment(run_id): Segment,
    Creating(NewCertificate { name }, creation): Creating<NewCertificate>,
) -> Result<Created<Certificate>> {
    let (run, now_ms) = (runs.load_own(&run_id, &caller.player.id).await?, runs.clock.now_ms());
    if caller.player.bot {
        return refuse(ErrorCode::Forbidden, keys::certificate_for_bot);
    }
    CertifiedTest::of(&run, now_ms)?;
    let new = Certificate::new(creation.id(), long_name(&name)?);
    match runs.store.make_certificate(&run, new, now_ms).await? {
        Some(certificate) => Ok(Created(certificate)),
        None => refuse(
            ErrorCode::InvalidOptions,
            message!(certificate_too_many, most = limits::CERTIFICATES_PER_RUN),
        ),
    }
}

/// Withdrawing one that has gone already does nothing.
pub async fn withdraw(
    State(runs): State<Arc<Runs>>,
    Caller(caller): Caller,
    Segment(id): Segment,
    Body(_): Body<Empty>,
) -> Result<Json<Empty>> {
    if let Some((run_id, _)) = runs.store.load_certificate(&id).await? {
        runs.load_own(&run_id, &caller.player.id).await?;
        runs.store.withdraw_certificate(&id).await?;
    }
    Ok(Json(Empty {}))
}

pub async fn show(
    State(runs): State<Arc<Runs>>,
    State(pages): State<Arc<Pages>>,
    id: Result<Segment>,
    headers: HeaderMap,
) -> Result<(StatusCode, Html<String>)> {
    let id = id.map(|Segment(id)| id).unwrap_or_default();
    let assets = format!("{}assets/{}", pages.addresses.base_path(), pages.client.hash);
    let (run_id, name) = runs.store.load_certificate(&id).await?.unwrap_or_default();
    let Some(run) = runs.store.load_run(&run_id).await? else {
        return Ok((StatusCode::NOT_FOUND, Html(page::withdrawn(&assets))));
    };
    let (test, certificate) =
        (CertifiedTest::of(&run, runs.clock.now_ms())?, Certificate::new(id, name));
    let url = pages.addresses.lobby_as_seen_by(&headers) + &certificate.path;
    let html = page::of_test(&assets, &certificate.name, &test, &url, &runs.policy.calendar);
    Ok((StatusCode::OK, Html(html)))
}
