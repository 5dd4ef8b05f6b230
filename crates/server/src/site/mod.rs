//! The pages, the embedded client, and where the site can be reached.

mod assets;
mod document;
mod shell;

use std::sync::Arc;

use axum::Json;
use axum::extract::ws::Message;
use axum::extract::{State, WebSocketUpgrade};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use recess_domain::policy::Policy;
use recess_protocol::{ClientBuild, ErrorCode, Site};
use recess_store::Store;
use recess_words::keys;
use tokio_util::sync::CancellationToken;

pub use assets::asset;
pub use shell::{Shell, said};

use crate::config::SiteIdentity;
use crate::http::{Addresses, Result, Segment, refuse};
use crate::logins::Browser;

pub struct Pages {
    pub client: &'static ClientBuild,
    pub shell: Shell,
    pub addresses: Arc<Addresses>,
    pub policy: Arc<Policy>,
    pub identity: SiteIdentity,
    pub has_mail: bool,
    pub provider_host: Option<String>,
    pub store: Store,
    pub stopping: CancellationToken,
}

pub async fn describe(State(pages): State<Arc<Pages>>, browser: Browser) -> Result<Json<Site>> {
    let mut site = of(&pages);
    if site.private && site.notice.is_some() && browser.players().await?.iter().all(|one| one.guest)
    {
        site.notice = None;
    }
    Ok(Json(site))
}

pub fn of(pages: &Pages) -> Site {
    let ((reach, url), policy) = (pages.addresses.for_others(), &pages.policy);
    let SiteIdentity { site_name, site_notice, site_contact } = pages.identity.clone();
    Site {
        version: env!("CARGO_PKG_VERSION").into(),
        reach,
        url,
        lasting_url: pages.addresses.lasting_url(),
        name: site_name,
        notice: site_notice,
        contact: site_contact,
        time_zone: policy.calendar.zone_name().into(),
        private: policy.is_private,
        sign_on: pages.provider_host.clone(),
        new_accounts: policy.has_open_sign_up(),
        strangers: policy.strangers,
        mail: pages.has_mail,
        hidden_games: policy.hidden_games.clone(),
    }
}

/// Opens a socket and closes it, which shows that upgrades get through.
pub async fn socket_health(upgrade: WebSocketUpgrade) -> Response {
    upgrade.on_upgrade(async |mut socket| drop(socket.send(Message::Close(None)).await))
}

pub async fn health(State(pages): State<Arc<Pages>>) -> Result<&'static str> {
    if pages.stopping.is_cancelled() {
        return refuse(ErrorCode::Unavailable, keys::server_stopping);
    }
    if !pages.store.is_healthy().await {
        return refuse(ErrorCode::Unavailable, keys::server_unhealthy);
    }
    Ok("ok\n")
}

pub async fn lobby(State(pages): State<Arc<Pages>>, headers: HeaderMap) -> Response {
    pages.shell.edition().lobby.answer(&headers)
}

pub async fn page(State(pages): State<Arc<Pages>>, headers: HeaderMap) -> Response {
    pages.shell.edition().other.answer(&headers)
}

pub async fn game_page(
    pages: State<Arc<Pages>>,
    game: Result<Segment>,
    headers: HeaderMap,
) -> Response {
    match game.ok().and_then(|Segment(id)| pages.shell.edition().games.get(id.as_str())) {
        Some(page) => page.answer(&headers),
        None => missing_page(pages, headers).await.into_response(),
    }
}

pub async fn missing_page(pages: State<Arc<Pages>>, headers: HeaderMap) -> (StatusCode, Response) {
    (StatusCode::NOT_FOUND, page(pages, headers).await)
}

pub async fn manifest(State(pages): State<Arc<Pages>>, headers: HeaderMap) -> Response {
    pages.shell.edition().manifest.answer(&headers)
}

pub async fn worker(State(pages): State<Arc<Pages>>, headers: HeaderMap) -> Response {
    pages.shell.edition().worker.answer(&headers)
}
