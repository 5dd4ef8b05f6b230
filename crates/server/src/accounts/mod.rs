//! Signing up, logging in, and looking after an account.

mod attempts;
mod email;
mod mailer;
mod passwords;
pub mod programs;
pub mod reset;

use axum::Json;
use axum::extract::State;
use recess_protocol::{
    Credentials, Empty, ErrorCode, NewAccount, NewPassword, PasswordCheck, Player, RecoveryCode,
};

pub use email::{change as change_email, confirm as confirm_email, status};
pub use mailer::Mailer;
pub use passwords::Passwords;

use self::attempts::Attempt;
use crate::app::App;
use crate::failure::{Failure, Result, refuse};
use crate::http::Body;
use crate::parties::{Parties, Party};
use crate::players::{self, Browser, Caller, Farewell, Name, Viewer, Welcome};
use crate::random;
use crate::store::StoredAccount;

pub async fn sign_up(
    State(app): State<App>,
    Viewer(viewer): Viewer,
    browser: Browser,
    Body(request): Body<NewAccount>,
) -> Result<Welcome> {
    if !app.policy.new_accounts {
        return refuse(
            ErrorCode::Forbidden,
            "This site is not taking new accounts. You can still play as a guest.",
        );
    }
    app.throttle.new_player_from(browser.address)?;
    let name = Name::choose(&request.name)?;
    let email = email::check(request.email.as_deref())?;
    let password_hash = app.passwords.hash_new(request.password, &name.text).await?;

    let guest = viewer.map(|viewer| viewer.player).filter(|player| player.guest);
    let id = guest.map_or_else(random::id, |guest| guest.id);
    let (login, recovery_code) = (browser.new_login(&app).await?, random::recovery_code());
    if !app
        .store
        .create_account(&id, &name, password_hash, &reset::plain(&recovery_code), login.clone())
        .await?
    {
        return Err(players::name_taken(&app, &name).await);
    }
    app.revocations.announce(&id);
    // The account exists now, and this answer is the only sight of its recovery code.
    let rest = async {
        app.rooms.reload_rooms_of(&id).await?;
        if email.is_some() { email::set(&app, &id, &name.text, email).await } else { Ok(()) }
    };
    if let Err(failure) = rest.await {
        tracing::warn!(%failure, "an account was made, but not all that follows");
    }
    Ok(browser.welcome(
        &app,
        Player { id, name: name.text, guest: false, admin: false, bot: false },
        login,
        Some(recovery_code),
    ))
}

/// What an account is looked up and throttled by: an address, or the key of a name.
fn key_of(name_or_email: &str) -> String {
    if name_or_email.contains('@') {
        email::tidy(name_or_email)
    } else {
        players::name_key(name_or_email)
    }
}

fn wrong_password() -> Failure {
    ErrorCode::BadCredentials.because("That name and password do not match.").into()
}

/// Takes the same steps and gives the same refusal whether or not the account exists.
async fn verify(
    app: &App,
    browser: &Browser,
    name_or_email: &str,
    password: String,
) -> Result<StoredAccount> {
    let key = key_of(name_or_email);
    let attempt = Attempt::at(&key, browser.address).begin(app).await?;
    let account = app.store.account_called(&key).await?;
    let is_right = app
        .passwords
        .verify(password, account.as_ref().and_then(|account| account.password_hash.clone()))
        .await?;
    let account = account.filter(|_| is_right).ok_or_else(wrong_password)?;
    attempt.succeed(app).await;
    Ok(account)
}

/// Asks for the password again, since a login may have been left open on a shared computer.
async fn reconfirm(
    app: &App,
    browser: &Browser,
    player: &Player,
    password: String,
) -> Result<StoredAccount> {
    if player.guest {
        return refuse(ErrorCode::Forbidden, "That needs an account. Sign up first.");
    }
    match verify(app, browser, &player.name, password).await {
        Ok(account) if account.id == player.id => Ok(account),
        Err(failure) if !failure.is(ErrorCode::BadCredentials) => Err(failure),
        _ => refuse(ErrorCode::BadCredentials, "That is not your password."),
    }
}

pub async fn log_in(
    State(app): State<App>,
    browser: Browser,
    Body(request): Body<Credentials>,
) -> Result<Welcome> {
    let account = verify(&app, &browser, &request.name, request.password).await?;
    if account.is_banned() {
        return Err(players::banned());
    }
    let login = browser.new_login(&app).await?;
    if !app.store.log_in(&account, login.clone()).await? {
        return Err(wrong_password());
    }
    // The oldest login may have made way.
    app.revocations.announce(&account.id);
    Ok(browser.welcome(&app, account.player(), login, None))
}

pub async fn change_password(
    State(app): State<App>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<NewPassword>,
) -> Result<Json<Empty>> {
    let account = reconfirm(&app, &browser, &caller.player, request.password).await?;
    let password_hash = app.passwords.hash_new(request.new_password, &account.name).await?;
    if !app.store.change_password(&account, password_hash, &caller.token).await? {
        return Err(wrong_password());
    }
    app.revocations.announce(&account.id);
    Ok(Json(Empty {}))
}

pub async fn renew_recovery_code(
    State(app): State<App>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<PasswordCheck>,
) -> Result<Json<RecoveryCode>> {
    let account = reconfirm(&app, &browser, &caller.player, request.password).await?;
    let recovery_code = random::recovery_code();
    app.store.set_recovery_code(&account.id, &reset::plain(&recovery_code)).await?;
    Ok(Json(RecoveryCode { recovery_code }))
}

pub async fn delete(
    State(app): State<App>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<PasswordCheck>,
) -> Result<Farewell> {
    let player = caller.player;
    if !player.guest {
        reconfirm(&app, &browser, &player, request.password).await?;
    }
    app.rooms.remove_player(&player.id).await?;
    Parties::change_all_of(&app, &player.id, Party::forget).await?;
    app.store.delete_player(&player.id).await?;
    let farewell = browser.farewell(&app, vec![player.id.clone()]);
    app.rooms.reload_rooms_of(&player.id).await?;
    Ok(farewell)
}
