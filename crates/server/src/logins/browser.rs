//! Starting, listing and ending the logins of a browser or a program.

use std::sync::Arc;

use axum::Json;
use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderMap, HeaderName};
use recess_domain::{Chance, limits};
use recess_protocol::{Empty, LogOut, Login, Player, PlayerList};
use recess_store::{Identity, NewLogin};

use super::Logins;
use super::caller::{self, AnyLogin};
use super::cookies::{self, Renewals, SetCookies};
use crate::http::{
    Body, ClientAddress, Created, Creation, ErrorResponse, Provides, Result, WithHeaders,
};

pub type Welcome = WithHeaders<SetCookies, Created<Login>>;
pub type Farewell = WithHeaders<SetCookies, Json<Empty>>;

/// Where a request came from, and the cookies that it brought.
pub struct Browser {
    pub address: ClientAddress,
    logins: Arc<Logins>,
    headers: HeaderMap,
    renewals: Option<Renewals>,
}

impl<S: Provides<Logins>> FromRequestParts<S> for Browser {
    type Rejection = ErrorResponse;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        Ok(Self {
            address: ClientAddress::found_by_guard(parts)?,
            logins: state.part(),
            headers: parts.headers.clone(),
            renewals: parts.extensions.get().cloned(),
        })
    }
}

impl Browser {
    async fn held(&self) -> Result<Vec<Identity>> {
        Ok(self.logins.store.identities(&cookies::tokens(&self.headers, None)).await?)
    }

    /// Everyone who is not banned and whom this request could act as, by a cookie or by its bearer token.
    pub async fn players(&self) -> Result<Vec<Player>> {
        let mut logins = self.held().await?;
        logins.extend(caller::bearer_login(&self.logins, &self.headers).await?);
        Ok(logins.into_iter().map(|login| login.player).filter(|player| !player.banned).collect())
    }

    pub fn lobby_url(&self) -> String {
        self.logins.addresses.lobby_of(&self.headers)
    }

    pub fn cookie(&self, name: &str) -> Option<String> {
        crate::http::cookies_in(&self.headers)
            .find(|cookie| cookie.name() == name)
            .map(|it| it.value().into())
    }

    pub fn set_cookie(&self, name: &str, value: &str, lifetime_ms: i64) -> (HeaderName, String) {
        let lifetime = cookie::time::Duration::milliseconds(lifetime_ms);
        cookies::set_any(&self.headers, &self.logins.addresses, (name, value), lifetime)
    }

    /// A browser is known only by the logins that it holds together, so nothing tracks it after them.
    pub async fn new_login(&self, creation: &Creation) -> Result<NewLogin> {
        let browser =
            self.held().await?.pop().map_or_else(|| Chance::fresh().id(), |held| held.browser);
        Ok(NewLogin { token: creation.token(), browser, now_ms: self.logins.clock.now_ms() })
    }

    /// The login that an earlier try of this request has started, if there is one.
    pub async fn started_earlier(&self, creation: &Creation) -> Result<Option<Identity>> {
        let tokens = Vec::from_iter(creation.is_repeat.then(|| creation.token()));
        Ok(self.logins.store.identities(&tokens).await?.pop())
    }

    /// The answer to a request that has started a login.
    pub async fn welcome(
        &self,
        player: Player,
        token: String,
        recovery_code: Option<String>,
    ) -> Welcome {
        // The login has been stored, so its answer must go out even if this cannot be worked out.
        let making_way = self.making_way_for(&player.id).await.unwrap_or_default();
        let cookies =
            cookies::add(&self.headers, &self.logins.addresses, &player.id, &token, making_way);
        WithHeaders(cookies, Created(Login { token, player, recovery_code, new_account: false }))
    }

    /// The oldest players here, once there are too many. Guests who have played could not log in again,
    /// so they have a wider limit of their own.
    async fn making_way_for(&self, newcomer_id: &str) -> Result<Vec<String>> {
        let mut held = Vec::from_iter(cookies::held(&self.headers).into_iter().map(|(id, _)| id));
        held.retain(|id| id != newcomer_id);
        if held.len() < limits::LOGINS_PER_BROWSER {
            return Ok(Vec::new());
        }
        let mut have_played = Vec::new();
        for Identity { player, .. } in self.held().await? {
            if player.guest && self.logins.store.has_played(&player.id).await? {
                have_played.push(player.id);
            }
        }
        let (guests, others): (Vec<_>, Vec<_>) =
            held.into_iter().partition(|id| have_played.contains(id));
        let oldest_guests = guests.into_iter().skip(limits::GUESTS_PER_BROWSER);
        Ok(oldest_guests.chain(others.into_iter().skip(limits::LOGINS_PER_BROWSER - 1)).collect())
    }

    /// The answer to a request that has ended these players' logins.
    pub fn farewell(&self, player_ids: Vec<String>) -> Farewell {
        player_ids.iter().for_each(|id| self.logins.revocations.announce(id));
        WithHeaders(
            cookies::remove(&self.headers, &self.logins.addresses, player_ids.into_iter()),
            Json(Empty {}),
        )
    }
}

/// Who this browser can be. An empty list is an ordinary answer here, unlike for `/me`.
pub async fn list(browser: Browser) -> Result<Json<PlayerList>> {
    let logins = browser.held().await?;
    for login in &logins {
        caller::note_use(&browser.logins, login, browser.renewals.as_ref()).await;
    }
    Ok(Json(PlayerList { players: logins.into_iter().map(|login| login.player).collect() }))
}

pub async fn end(
    AnyLogin(login): AnyLogin,
    browser: Browser,
    Body(request): Body<LogOut>,
) -> Result<Farewell> {
    if request.everywhere {
        browser.logins.store.end_all_logins(&login.player.id).await?;
    } else {
        browser.logins.store.end_login(&login.token).await?;
    }
    Ok(browser.farewell(vec![login.player.id]))
}

/// Leaves a shared computer with nobody logged in.
pub async fn end_all_here(browser: Browser, _: Body<Empty>) -> Result<Farewell> {
    let logins = browser.held().await?;
    for login in &logins {
        browser.logins.store.end_login(&login.token).await?;
    }
    Ok(browser.farewell(logins.into_iter().map(|login| login.player.id).collect()))
}
