//! A new password for someone who has lost theirs: by mailed link, admin's link or recovery code.

use axum::Json;
use axum::extract::State;
use recess_protocol::{AskReset, Empty, ErrorCode, Reset};

use super::attempts::Attempt;
use super::{email, key_of};
use crate::app::App;
use crate::failure::{Failure, Result, refuse};
use crate::http::Body;
use crate::players::{self, Browser};
use crate::store::{Deed, Proof, Purpose, Store};
use crate::{limits, random};

/// A recovery code however it was copied down.
pub fn plain(recovery_code: &str) -> String {
    recovery_code
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_ascii_uppercase()
}

pub fn spent_link() -> Failure {
    ErrorCode::BadCredentials
        .because("That link has been used or has run out. Ask for a new one.")
        .into()
}

/// The link's path from the lobby. Its token is in the fragment, which reaches no server's log.
pub async fn issue_link(
    store: &Store,
    player_id: &str,
    now_ms: i64,
    by_admin: Option<Deed>,
) -> Result<String> {
    let token = random::token();
    let lifetime_ms =
        if by_admin.is_some() { limits::ADMIN_RESET_LINK_MS } else { limits::MAILED_RESET_LINK_MS };
    store.issue_reset(player_id, &token, now_ms + lifetime_ms, by_admin).await?;
    Ok(format!("reset#{token}"))
}

/// Answers at once and alike for every address.
pub async fn ask(
    State(app): State<App>,
    browser: Browser,
    Body(request): Body<AskReset>,
) -> Result<Json<Empty>> {
    if app.mailer.is_none() {
        return refuse(
            ErrorCode::Forbidden,
            "This site cannot send mail. Use your recovery code, or ask an admin for a link.",
        );
    }
    app.throttle.new_player_from(browser.address)?;
    let Some(email) = email::check(Some(&request.email))? else {
        return refuse(ErrorCode::InvalidOptions, "Type your email address.");
    };
    tokio::spawn(async move {
        if let Err(failure) = mail_link(&app, &email).await {
            tracing::error!(%failure, "cannot issue a reset link");
        }
    });
    Ok(Json(Empty {}))
}

async fn mail_link(app: &App, email: &String) -> Result<()> {
    let account = app.store.account_called(email).await?.filter(|account| !account.is_banned());
    if let Some((account, mailer)) = account.zip(app.mailer.as_ref())
        && app.throttle.may_mail(email)
    {
        let link =
            mailer.link(&issue_link(&app.store, &account.id, app.clock.now_ms(), None).await?);
        let text = format!(
            "Open this link within an hour to choose a new password for the Recess account \"{}\":\n\n{link}\n\n\
             It works once. If you did not ask for it, ignore this mail: nothing has changed.\n",
            account.name
        );
        mailer.send(email, "Reset your Recess password", text);
    }
    Ok(())
}

pub async fn finish(
    State(app): State<App>,
    browser: Browser,
    Body(request): Body<Reset>,
) -> Result<crate::players::Welcome> {
    let now_ms = app.clock.now_ms();
    let wrong_code =
        || ErrorCode::BadCredentials.because("That name and recovery code do not match.").into();
    let (account, proof, next_code, refusal) =
        match (request.token, request.name, request.recovery_code) {
            (Some(token), ..) => {
                let account = app
                    .store
                    .account_with_ticket(Purpose::Reset, &token, now_ms)
                    .await?
                    .ok_or_else(spent_link)?;
                (account, Proof::Link { token }, None, spent_link())
            }
            (None, Some(name), Some(code)) => {
                // Counted apart from passwords: someone who has just run out of those needs this most.
                let (key, next) = (key_of(&name), random::recovery_code());
                let attempt =
                    Attempt::at(&format!("recovery {key}"), browser.address).begin(&app).await?;
                let account = app
                    .store
                    .account_with_recovery_code(&key, &plain(&code))
                    .await?
                    .ok_or_else(wrong_code)?;
                attempt.succeed(&app).await;
                (
                    account,
                    Proof::RecoveryCode { used: plain(&code), next: plain(&next) },
                    Some(next),
                    wrong_code(),
                )
            }
            _ => {
                return refuse(
                    ErrorCode::Malformed,
                    "Send `token`, or `name` and `recovery_code`.",
                );
            }
        };
    if account.is_banned() {
        return Err(players::banned());
    }
    // A weak password is refused before the proof is spent.
    let password_hash = app.passwords.hash_new(request.password, &account.name).await?;
    let login = browser.new_login(&app).await?;
    if !app.store.reset_password(&account.id, proof, password_hash, login.clone()).await? {
        return Err(refusal);
    }
    app.revocations.announce(&account.id);
    Attempt::at(&key_of(&account.name), browser.address).succeed(&app).await;
    Ok(browser.welcome(&app, account.player(), login, next_code))
}
