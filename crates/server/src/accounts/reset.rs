//! A new password for someone who has lost theirs: by mailed link, admin's link or recovery code.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::admin::AdminAction;
use recess_domain::limits;
use recess_protocol::{AskReset, Empty, ErrorCode, Reset, Ticket};
use recess_store::{Proof, Purpose, Store};
use recess_words::{Language, keys, message};

use super::attempts::Attempt;
use super::{Accounts, email, key_of};
use crate::http::{Body, Creating, ErrorResponse, Result, refuse};
use crate::logins::{self, Browser, Welcome};

/// A recovery code however it was copied down.
pub fn plain(recovery_code: &str) -> String {
    recovery_code
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .collect::<String>()
        .to_ascii_uppercase()
}

pub fn spent_link() -> ErrorResponse {
    ErrorCode::BadCredentials.because(message!(error_link_spent)).into()
}

/// The link's path from the lobby. Its token is in the fragment, which reaches no server's log.
pub fn link_path(token: &str) -> String {
    format!("reset#{token}")
}

/// Returns the path of a link that an admin hands over.
pub async fn issue_link(
    store: &Store,
    token: &str,
    action: AdminAction,
) -> recess_domain::Result<String> {
    let (player_id, expires_at_ms) =
        (action.player_id.clone(), action.now_ms + limits::ADMIN_RESET_LINK_MS);
    store.issue_ticket((&player_id, Purpose::Reset), token, expires_at_ms, Some(action)).await?;
    Ok(link_path(token))
}

/// The answer is immediate and the same for every address, so it does not show which have accounts.
pub async fn ask(
    State(accounts): State<Arc<Accounts>>,
    browser: Browser,
    Creating(request, creation): Creating<AskReset>,
) -> Result<Json<Empty>> {
    if accounts.mailer.is_none() {
        return refuse(ErrorCode::Forbidden, message!(error_site_sends_no_mail));
    }
    accounts.throttle.new_player_from(browser.address)?;
    let Some(email) = email::check(Some(&request.email))? else {
        return refuse(ErrorCode::InvalidOptions, message!(error_email_missing));
    };
    // A second mail would only make the first one's link stop working.
    if creation.is_repeat {
        return Ok(Json(Empty {}));
    }
    let (token, language) = (creation.mailed_token(), Language::of_request());
    accounts.in_flight.clone().spawn(async move {
        if let Err(ErrorResponse(failure)) = mail_link(&accounts, &email, &token, language).await {
            tracing::error!(%failure, "cannot issue a reset link");
        }
    });
    Ok(Json(Empty {}))
}

async fn mail_link(
    accounts: &Accounts,
    email: &str,
    token: &str,
    language: Language,
) -> Result<()> {
    let account =
        accounts.store.account_called(email).await?.filter(|account| !account.is_banned());
    if let Some((account, mailer)) = account.zip(accounts.mailer.as_ref())
        && accounts.throttle.may_mail(email)
    {
        let expires_at_ms = accounts.clock.now_ms() + limits::MAILED_RESET_LINK_MS;
        accounts
            .store
            .issue_ticket((&account.id, Purpose::Reset), token, expires_at_ms, None)
            .await?;
        let link = mailer.link(&link_path(token));
        let text = message!(mail_reset, name = account.name, link).in_language(language) + "\n";
        mailer.send(email, keys::mail_reset_subject.in_language(language), text).await;
    }
    Ok(())
}

/// Lets the page say that a link is spent before anyone thinks up a password.
pub async fn check(
    State(accounts): State<Arc<Accounts>>,
    Body(link): Body<Ticket>,
) -> Result<Json<Empty>> {
    let now_ms = accounts.clock.now_ms();
    let account = accounts.store.account_with_ticket(Purpose::Reset, &link.token, now_ms).await?;
    account.map(|_| Json(Empty {})).ok_or_else(spent_link)
}

pub async fn finish(
    State(accounts): State<Arc<Accounts>>,
    browser: Browser,
    Creating(request, creation): Creating<Reset>,
) -> Result<Welcome> {
    if let Some(login) = browser.started_earlier(&creation).await? {
        let next_code = request.token.is_none().then(|| creation.recovery_code());
        return Ok(browser.welcome(login.player, login.token, next_code).await);
    }
    let now_ms = accounts.clock.now_ms();
    let wrong_code =
        || ErrorCode::BadCredentials.because(message!(error_recovery_code_wrong)).into();
    let (account, proof, next_code, refusal) =
        match (request.token, request.name, request.recovery_code) {
            (Some(token), ..) => {
                let account = accounts
                    .store
                    .account_with_ticket(Purpose::Reset, &token, now_ms)
                    .await?
                    .ok_or_else(spent_link)?;
                (account, Proof::Link { token }, None, spent_link())
            }
            (None, Some(name), Some(code)) => {
                // Counted apart from passwords: someone who has just run out of those needs this most.
                let (key, next) = (key_of(&name), creation.recovery_code());
                let attempt =
                    Attempt::at(&accounts, &format!("recovery {key}"), browser.address).await?;
                let attempt = attempt.begin(&accounts).await?;
                let account = accounts
                    .store
                    .account_with_recovery_code(&key, &plain(&code))
                    .await?
                    .ok_or_else(wrong_code)?;
                attempt.succeed(&accounts).await;
                (
                    account,
                    Proof::RecoveryCode { used: plain(&code), next: plain(&next) },
                    Some(next),
                    wrong_code(),
                )
            }
            _ => {
                return refuse(ErrorCode::Malformed, message!(error_reset_fields));
            }
        };
    if account.is_banned() {
        return Err(logins::banned());
    }
    // A weak password is refused before the proof is spent.
    let password_hash = accounts.passwords.hash_new(request.password, &account.name).await?;
    let login = browser.new_login(&creation).await?;
    if !accounts.store.reset_password(&account.id, proof, password_hash, login.clone()).await? {
        return Err(refusal);
    }
    accounts.revocations.announce(&account.id);
    if let Ok(attempt) = Attempt::at(&accounts, &key_of(&account.name), browser.address).await {
        attempt.succeed(&accounts).await;
    }
    Ok(browser.welcome(account.player(), login.token, next_code).await)
}
