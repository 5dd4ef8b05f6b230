//! Keeping outsiders to what was shared with them. A route is closed unless it is named here.

use axum::extract::{FromRequestParts, MatchedPath, Request, State};
use axum::http::Method;
use axum::middleware::Next;
use axum::response::Response;
use recess_domain::ids;
use recess_protocol::{ErrorCode, Player};
use recess_store::Store;
use recess_words::message;

use super::App;
use crate::http::{Result, Segment, refuse};
use crate::logins::Browser;

/// Each shows nothing of the site, or needs a code, a card or a run that the caller was given.
fn is_open(method: &Method, route: &[&str]) -> bool {
    match route {
        ["site" | "games" | "openapi.json" | "guests" | "accounts"] => true,
        ["sessions" | "sign-ons" | "resets" | "emails" | "cards", ..] => true,
        // Searching again would pair them with someone who shared nothing.
        ["rooms", "{code}", "search"] => false,
        ["rooms" | "parties", "{code}", ..] => true,
        ["runs", "{id}", "progress" | "finish"] | ["certificates", "{id}", "withdraw"] => true,
        ["me"] | ["me", "name" | "logout" | "delete" | "export" | "rooms" | "parties"] => true,
        ["me", "stars" | "bests" | "runs" | "habits", ..] => method == Method::GET,
        _ => false,
    }
}

pub async fn keep_out(State(app): State<App>, request: Request, next: Next) -> Result<Response> {
    let (mut parts, body) = request.into_parts();
    let pattern = parts.extensions.get::<MatchedPath>().cloned();
    let pattern = pattern.as_ref().map_or("", MatchedPath::as_str).trim_start_matches("/api/v1/");
    let route = Vec::from_iter(pattern.split('/'));
    if !is_open(&parts.method, &route) {
        let players = Browser::from_request_parts(&mut parts, &app).await?.players().await?;
        let id = Segment::from_request_parts(&mut parts, &app).await.map(|Segment(id)| id);
        let id = id.ok().filter(|id| ids::is_id(id)).unwrap_or_default();
        if players.iter().all(|player| player.guest)
            && !is_own(&app.0.store, &route, &id, &players).await?
        {
            let code =
                if players.is_empty() { ErrorCode::Unauthorized } else { ErrorCode::Forbidden };
            return refuse(code, message!(error_site_private));
        }
    }
    Ok(next.run(Request::from_parts(parts, body)).await)
}

/// A guest may see their own profile, and the replays of their own play and of their party's.
async fn is_own(store: &Store, route: &[&str], id: &str, guests: &[Player]) -> Result<bool> {
    let is_here = |id: &str| guests.iter().any(|guest| guest.id == id);
    match route {
        ["players", "{id}"] => Ok(is_here(id)),
        ["replays", "{id}", ..] => {
            let party_id = store.party_of_replay(id).await?.unwrap_or_default();
            for guest in guests {
                if store.is_in_party(&guest.id, &party_id).await? {
                    return Ok(true);
                }
            }
            let players = [store.match_players(id).await?, store.run_players(id).await?].concat();
            Ok(players.iter().any(|player| is_here(&player.id)))
        }
        _ => Ok(false),
    }
}
