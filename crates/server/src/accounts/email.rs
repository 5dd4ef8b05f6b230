//! An account's address: optional, never shown, and used for nothing until it is confirmed.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::limits;
use recess_protocol::{Account, EmailStatus, Empty, ErrorCode, NewEmail, Ticket};
use recess_store::{Purpose, StoredAccount};
use recess_words::{Language, keys, message};
use tokio::task::JoinHandle;

use super::{Accounts, check_password};
use crate::http::{Body, Creating, Creation, Result, refuse};
use crate::logins::{Browser, Caller, Viewer};

pub fn tidy(typed: &str) -> String {
    typed.trim().to_lowercase().replace('\0', "")
}

/// An empty field means no address.
pub fn check(typed: Option<&str>) -> Result<Option<String>> {
    match typed.map(tidy).filter(|email| !email.is_empty()) {
        Some(email)
            if email.len() > limits::EMAIL_BYTES || email.parse::<lettre::Address>().is_err() =>
        {
            refuse(ErrorCode::InvalidOptions, message!(error_not_an_email))
        }
        email => Ok(email),
    }
}

/// Stores the address and starts to mail its link. The task ends once a failure has been noted.
///
/// Whether another account has the address is not said here: only its mailbox may learn that.
async fn ask_to_confirm(
    accounts: &Arc<Accounts>,
    account: &StoredAccount,
    email: String,
    creation: &Creation,
) -> Result<JoinHandle<()>> {
    let (token, expires_at_ms) =
        (creation.mailed_token(), creation.first_at_ms + limits::CONFIRM_LINK_MS);
    accounts.store.set_unconfirmed_email(&account.id, &email, &token, expires_at_ms).await?;
    let (accounts, name, language) =
        (accounts.clone(), account.name.clone(), Language::of_request());
    Ok(accounts.in_flight.clone().spawn(async move {
        let Some(mailer) = &accounts.mailer else { return };
        let link = mailer.link(&format!("confirm#{token}"));
        let subject = keys::mail_confirm_subject.in_language(language);
        let text = message!(mail_confirm, name, link).in_language(language) + "\n";
        let is_sent =
            accounts.throttle.may_mail(&email) && mailer.send(&email, subject, text).await;
        if !is_sent && let Err(error) = accounts.store.note_failed_mail(&token).await {
            tracing::warn!(%error, "cannot note that a mail failed");
        }
    }))
}

/// For a sign-up, which does not wait for the mail. An earlier try of it may have done this already.
pub async fn set_first(
    accounts: &Arc<Accounts>,
    player_id: &str,
    email: Option<String>,
    creation: &Creation,
) -> Result<()> {
    if let Some(email) = email
        && let Some(account) = accounts.store.account(player_id).await?
        && account.email.is_none()
        && account.unconfirmed_email.is_none()
    {
        ask_to_confirm(accounts, &account, email, creation).await?;
    }
    Ok(())
}

pub async fn status(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
) -> Result<Json<Account>> {
    let Some(account) = accounts.store.account(&caller.player.id).await? else {
        return refuse(ErrorCode::Forbidden, message!(error_account_needed));
    };
    let (is_confirmed, is_waiting) = (account.email.is_some(), account.unconfirmed_email.is_some());
    // A link to a provider that the site no longer uses is kept, in case it goes back to that one.
    let links = accounts.store.sign_ons_of(&account.id).await?;
    let issuer_in_use = accounts.provider.as_ref().map(|provider| provider.issuer());
    Ok(Json(Account {
        email_status: match (is_confirmed, is_waiting) {
            (true, _) => EmailStatus::Confirmed,
            (false, true) => EmailStatus::Unconfirmed,
            (false, false) => EmailStatus::None,
        },
        change_unconfirmed: is_confirmed && is_waiting,
        mail_failed: account.has_mail_failed(),
        linked: links.iter().any(|(issuer, _)| Some(&**issuer) == issuer_in_use),
    }))
}

pub async fn change(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Creating(request, creation): Creating<NewEmail>,
) -> Result<Json<Account>> {
    let account = check_password(&accounts, &browser, &caller.player, request.password).await?;
    match check(request.email.as_deref())? {
        Some(email) if account.email.as_ref() != Some(&email) => {
            let mailing = ask_to_confirm(&accounts, &account, email, &creation).await?;
            let _ = tokio::time::timeout(limits::MAIL_ANSWER_TIME, mailing).await;
        }
        kept => accounts.store.settle_email(&account.id, kept).await?,
    }
    status(State(accounts), Caller(caller)).await
}

pub async fn confirm(
    State(accounts): State<Arc<Accounts>>,
    Viewer(viewer): Viewer,
    Body(Ticket { token }): Body<Ticket>,
) -> Result<Json<Empty>> {
    let now_ms = accounts.clock.now_ms();
    let Some(account) =
        accounts.store.account_with_ticket(Purpose::ConfirmEmail, &token, now_ms).await?
    else {
        return Err(super::reset::spent_link());
    };
    let is_owner = viewer.is_some_and(|viewer| viewer.player.id == account.id);
    if !is_owner && accounts.store.ticket_needs_login(&token).await? {
        return refuse(ErrorCode::Forbidden, message!(error_password_changed_since_mail));
    }
    if !accounts.store.confirm_email(&account.id, &token).await? {
        return refuse(ErrorCode::Forbidden, message!(error_email_in_use));
    }
    Ok(Json(Empty {}))
}
