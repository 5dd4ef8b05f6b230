//! Signing in through the site's OpenID Connect provider. An account is found only by the provider's
//! own id for the person, and never by an email address.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::AppendHeaders;
use recess_domain::names::{Name, generate_name};
use recess_domain::{Chance, limits};
use recess_protocol::{
    Empty, ErrorCode, FinishSignOn, PasswordCheck, Player, SignOnStarted, StartSignOn,
};
use recess_store::{NewLogin, Purpose, Subject};
use recess_words::{Language, message};

use super::provider::{Arrival, Handshake, Provider, Setback};
use super::{Accounts, check_password, no_new_accounts};
use crate::http::{Body, Creating, Creation, ErrorResponse, Result, WithHeaders, refuse};
use crate::logins::{Applicant, Browser, Caller, SetCookies, Viewer, Welcome, logged_out};

/// Marks the secret of a handshake that links an account.
const LINKING: &str = "link-";
/// Marks the secret of one by which an account with no password confirms who it is.
const CONFIRMING: &str = "confirm-";
/// The provider remembers who signed in last. On a browser that has this, that may be another child.
const USED_BEFORE: &str = "recess_has_signed_on";
const USED_BEFORE_MS: i64 = 400 * recess_domain::time::DAY_MS;
const NAMES_TRIED: usize = 8;

/// Each handshake has its own, so that two tabs do not spoil each other's.
fn cookie_name(state: &str) -> String {
    format!("recess_sign_on_{}", String::from_iter(state.chars().take(8)))
}

fn provider(accounts: &Accounts) -> Result<&Provider> {
    let missing = || ErrorCode::NotFound.because(message!(error_no_sign_on)).into();
    accounts.provider.as_ref().ok_or_else(missing)
}

fn handshake<'a>(browser: &Browser, secret: &'a str) -> Handshake<'a> {
    Handshake { secret, redirect_url: browser.lobby_url() + "sign-on" }
}

pub async fn start(
    State(accounts): State<Arc<Accounts>>,
    Viewer(viewer): Viewer,
    browser: Browser,
    Body(request): Body<StartSignOn>,
) -> Result<WithHeaders<SetCookies, Json<SignOnStarted>>> {
    let provider = provider(&accounts)?;
    let mark = match (request.link, request.confirm) {
        (true, _) => LINKING,
        (_, true) => CONFIRMING,
        _ => "",
    };
    let secret = format!("{mark}{}", Chance::fresh().token());
    let handshake = handshake(&browser, &secret);
    if request.link {
        let owner = &viewer.as_ref().ok_or_else(logged_out)?.player;
        check_password(&accounts, &browser, owner, request.password).await?;
        let (ticket, expires_at_ms) =
            (handshake.derive("link"), accounts.clock.now_ms() + limits::SIGN_ON_MS);
        accounts
            .store
            .issue_ticket((&owner.id, Purpose::LinkSignOn), &ticket, expires_at_ms, None)
            .await?;
    }
    let asks_afresh =
        viewer.is_some_and(|viewer| !viewer.player.guest) || browser.cookie(USED_BEFORE).is_some();
    let url = provider.page_for(&handshake, asks_afresh).await.map_err(explain)?;
    let cookie =
        browser.set_cookie(&cookie_name(&handshake.derive("state")), &secret, limits::SIGN_ON_MS);
    Ok(WithHeaders(AppendHeaders(vec![cookie]), Json(SignOnStarted { url })))
}

pub async fn finish(
    State(accounts): State<Arc<Accounts>>,
    Applicant(caller): Applicant,
    browser: Browser,
    Creating(request, creation): Creating<FinishSignOn>,
) -> Result<Welcome> {
    let spent_cookie = cookie_name(&request.state);
    let is_new = match browser.started_earlier(&creation).await? {
        Some(login) => login.player.id == creation.id_in_time_order(),
        None => admit(&accounts, caller?, &browser, request, &creation).await?,
    };
    let login =
        accounts.store.identities(&[creation.token()]).await?.pop().ok_or_else(logged_out)?;
    accounts.revocations.announce(&login.player.id);
    accounts.rooms.reload_rooms_of(&login.player.id).await?;
    let WithHeaders(mut cookies, mut answer) =
        browser.welcome(login.player, login.token, None).await;
    answer.0.new_account = is_new;
    cookies.0.push(browser.set_cookie(&spent_cookie, "", 0));
    cookies.0.push(browser.set_cookie(USED_BEFORE, "1", USED_BEFORE_MS));
    Ok(WithHeaders(cookies, answer))
}

/// Starts the creation's login. Returns whether it made an account.
async fn admit(
    accounts: &Accounts,
    caller: Option<Player>,
    browser: &Browser,
    FinishSignOn { state, code }: FinishSignOn,
    creation: &Creation,
) -> Result<bool> {
    let secret = browser.cookie(&cookie_name(&state)).filter(|secret| !secret.is_empty());
    let handshake = secret.as_deref().map(|secret| handshake(browser, secret));
    let handshake = handshake.filter(|found| found.derive("state") == state).ok_or_else(stale)?;
    let Arrival { subject, is_fresh } =
        provider(accounts)?.identify(&handshake, code).await.map_err(explain)?;
    let login = browser.new_login(creation).await?;
    if handshake.secret.starts_with(LINKING) {
        return link(accounts, caller, &handshake.derive("link"), &subject, login)
            .await
            .map(|()| false);
    }
    let known_id = accounts.store.account_id_of(&subject).await?;
    let is_caller =
        known_id.is_some() && known_id.as_ref() == caller.as_ref().map(|caller| &caller.id);
    if handshake.secret.starts_with(CONFIRMING) && !(is_caller && is_fresh) {
        let message = message!(error_sign_on_other_person);
        return refuse(ErrorCode::BadCredentials, message);
    }
    let (is_new, expires_at_ms) = (known_id.is_none(), login.now_ms + limits::FRESH_LOGIN_MS);
    let id = match known_id {
        Some(id) => {
            accounts.store.sign_on(&subject, None, login).await?.then_some(id).ok_or_else(stale)?
        }
        None => open_account(accounts, caller, browser, &subject, creation).await?,
    };
    if is_fresh {
        let ticket = (&*id, Purpose::FreshSignOn);
        accounts.store.issue_ticket(ticket, &creation.token(), expires_at_ms, None).await?;
    }
    Ok(is_new)
}

/// Returns its id.
async fn open_account(
    accounts: &Accounts,
    caller: Option<Player>,
    browser: &Browser,
    subject: &Subject,
    creation: &Creation,
) -> Result<String> {
    // They most likely meant to link it, and would find themselves in a new account instead.
    if caller.as_ref().is_some_and(|caller| !caller.guest) {
        return refuse(ErrorCode::Forbidden, message!(error_sign_on_has_no_account));
    }
    if !accounts.policy.new_accounts {
        return Err(no_new_accounts());
    }
    accounts.throttle.new_player_from(browser.address)?;
    let login = browser.new_login(creation).await?;
    // A guest keeps their id, and with it all that they have.
    let (id, own_name) = caller.map(|guest| (guest.id, guest.name)).unzip();
    let id = id.unwrap_or_else(|| creation.id_in_time_order());
    let made_up = std::iter::repeat_with(|| {
        generate_name(&id, Language::of_request(), &mut Chance::fresh()).text
    });
    for name in Vec::from_iter(own_name.into_iter().chain(made_up).take(NAMES_TRIED)) {
        let Ok(name) = Name::given(&name) else { continue };
        let variations = name.variations(&mut Chance::fresh());
        for name in [vec![name.clone()], variations].concat() {
            if accounts.store.sign_on(subject, Some((id.clone(), name)), login.clone()).await? {
                return Ok(id);
            }
        }
    }
    Err(stale())
}

async fn link(
    accounts: &Accounts,
    caller: Option<Player>,
    ticket: &str,
    subject: &Subject,
    login: NewLogin,
) -> Result<()> {
    let owner =
        accounts.store.account_with_ticket(Purpose::LinkSignOn, ticket, login.now_ms).await?;
    let owner = owner.filter(|owner| caller.is_some_and(|caller| caller.id == owner.id));
    if !accounts.store.link_sign_on(subject, &owner.ok_or_else(stale)?.id, login).await? {
        return refuse(ErrorCode::Forbidden, message!(error_sign_on_linked));
    }
    Ok(())
}

/// It needs the password, so nobody can unlink their only way in.
pub async fn unlink(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<PasswordCheck>,
) -> Result<Json<Empty>> {
    let account = check_password(&accounts, &browser, &caller.player, request.password).await?;
    accounts.store.unlink_sign_ons(&account.id, &caller.token).await?;
    accounts.revocations.announce(&account.id);
    Ok(Json(Empty {}))
}

fn stale() -> ErrorResponse {
    let message = message!(error_sign_on_stale);
    ErrorCode::BadCredentials.because(message).into()
}

fn explain(setback: Setback) -> ErrorResponse {
    ErrorResponse::from(match setback {
        Setback::Unreachable(cause) => {
            tracing::warn!(cause, "the sign-on provider is not answering");
            ErrorCode::Unavailable.because(message!(error_sign_on_unreachable))
        }
        Setback::Refused(cause) => {
            tracing::warn!(cause, "a sign-on failed its checks");
            ErrorCode::BadCredentials.because(message!(error_sign_on_unchecked))
        }
        Setback::NotAllowed => ErrorCode::Forbidden.because(message!(error_sign_on_not_allowed)),
    })
}
