//! Starting, listing and ending the logins of a browser or a program.

use axum::Json;
use axum::extract::{FromRequestParts, State};
use axum::http::HeaderMap;
use axum::http::request::Parts;
use recess_protocol::{Empty, LogOut, Login, Player, PlayerList};

use super::caller::AnyLogin;
use super::cookies::{self, SetCookies};
use crate::app::App;
use crate::failure::{Failure, Result};
use crate::http::{Body, ClientAddress, Created, WithHeaders};
use crate::random;
use crate::store::{Identity, NewLogin};

pub type Welcome = WithHeaders<SetCookies, Created<Login>>;
pub type Farewell = WithHeaders<SetCookies, Json<Empty>>;

/// Where a request came from, and the cookies that it brought.
pub struct Browser {
    pub address: ClientAddress,
    headers: HeaderMap,
}

impl FromRequestParts<App> for Browser {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        Ok(Self { address: ClientAddress::found_by_guard(parts)?, headers: parts.headers.clone() })
    }
}

impl Browser {
    async fn logins(&self, app: &App) -> Result<Vec<Identity>> {
        Ok(app.store.identities(&cookies::tokens(&self.headers, None)).await?)
    }

    /// A browser is known only by the logins that it holds together, so nothing tracks it after them.
    pub async fn new_login(&self, app: &App) -> Result<NewLogin> {
        let browser = self.logins(app).await?.pop().map_or_else(random::id, |held| held.browser);
        Ok(NewLogin { token: random::token(), browser, now_ms: app.clock.now_ms() })
    }

    /// The answer to a request that has started a login.
    pub fn welcome(
        &self,
        app: &App,
        player: Player,
        login: NewLogin,
        recovery_code: Option<String>,
    ) -> Welcome {
        let cookies = cookies::add(&self.headers, &app.addresses, &player.id, &login.token);
        WithHeaders(cookies, Created(Login { token: login.token, player, recovery_code }))
    }

    /// The answer to a request that has ended these players' logins.
    pub fn farewell(&self, app: &App, player_ids: Vec<String>) -> Farewell {
        player_ids.iter().for_each(|id| app.revocations.announce(id));
        WithHeaders(
            cookies::remove(&self.headers, &app.addresses, player_ids.into_iter()),
            Json(Empty {}),
        )
    }
}

/// Who this browser can be. Nobody is an ordinary answer here, unlike for `/me`.
pub async fn list(State(app): State<App>, browser: Browser) -> Result<Json<PlayerList>> {
    Ok(Json(PlayerList {
        players: browser.logins(&app).await?.into_iter().map(|login| login.player).collect(),
    }))
}

pub async fn end(
    State(app): State<App>,
    AnyLogin(login): AnyLogin,
    browser: Browser,
    Body(request): Body<LogOut>,
) -> Result<Farewell> {
    if request.everywhere {
        app.store.end_all_logins(&login.player.id).await?;
    } else {
        app.store.end_login(&login.token).await?;
    }
    Ok(browser.farewell(&app, vec![login.player.id]))
}

/// Leaves a shared computer with nobody logged in.
pub async fn end_all_here(
    State(app): State<App>,
    browser: Browser,
    _: Body<Empty>,
) -> Result<Farewell> {
    let logins = browser.logins(&app).await?;
    for login in &logins {
        app.store.end_login(&login.token).await?;
    }
    Ok(browser.farewell(&app, logins.into_iter().map(|login| login.player.id).collect()))
}
