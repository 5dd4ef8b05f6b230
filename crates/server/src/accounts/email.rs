//! An account's address: optional, never shown, and used for nothing until it is confirmed.

use axum::Json;
use axum::extract::State;
use recess_protocol::{Account, EmailStatus, Empty, ErrorCode, NewEmail, Ticket};

use super::reconfirm;
use crate::app::App;
use crate::failure::{Result, refuse};
use crate::http::Body;
use crate::players::{Browser, Caller};
use crate::store::Purpose;
use crate::{limits, random};

pub fn tidy(typed: &str) -> String {
    typed.trim().to_lowercase().replace('\0', "")
}

/// An empty field means no address.
pub fn check(typed: Option<&str>) -> Result<Option<String>> {
    match typed.map(tidy).filter(|email| !email.is_empty()) {
        Some(email)
            if email.len() > limits::EMAIL_BYTES || email.parse::<lettre::Address>().is_err() =>
        {
            refuse(ErrorCode::InvalidOptions, "That does not look like an email address.")
        }
        email => Ok(email),
    }
}

/// Whether another account has the address is not said here: only its mailbox may learn that.
pub async fn set(app: &App, player_id: &str, name: &str, email: Option<String>) -> Result<()> {
    let token = random::token();
    app.store
        .set_unconfirmed_email(
            player_id,
            email.clone(),
            &token,
            app.clock.now_ms() + limits::CONFIRM_LINK_MS,
        )
        .await?;
    if let Some((mailer, email)) = app.mailer.as_ref().zip(email)
        && app.throttle.may_mail(&email)
    {
        let link = mailer.link(&format!("confirm#{token}"));
        let text = format!(
            "Open this link within a day to add your address to the Recess account \"{name}\":\n\n{link}\n\n\
             It is used only for logging in and for resetting the password.\n\
             If that account is not yours, ignore this mail.\n"
        );
        mailer.send(&email, "Confirm your address for Recess", text);
    }
    Ok(())
}

pub async fn status(State(app): State<App>, Caller(caller): Caller) -> Result<Json<Account>> {
    let email_status = match app.store.account(&caller.player.id).await? {
        None => return refuse(ErrorCode::Forbidden, "That needs an account. Sign up first."),
        Some(account) if account.email.is_some() => EmailStatus::Confirmed,
        Some(account) if account.unconfirmed_email.is_some() => EmailStatus::Unconfirmed,
        Some(_) => EmailStatus::None,
    };
    Ok(Json(Account { email_status }))
}

pub async fn change(
    State(app): State<App>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<NewEmail>,
) -> Result<Json<Account>> {
    let account = reconfirm(&app, &browser, &caller.player, request.password).await?;
    set(&app, &account.id, &account.name, check(request.email.as_deref())?).await?;
    status(State(app), Caller(caller)).await
}

pub async fn confirm(
    State(app): State<App>,
    Body(Ticket { token }): Body<Ticket>,
) -> Result<Json<Empty>> {
    let now_ms = app.clock.now_ms();
    let Some(account) =
        app.store.account_with_ticket(Purpose::ConfirmEmail, &token, now_ms).await?
    else {
        return Err(super::reset::spent_link());
    };
    if !app.store.confirm_email(&account, &token, now_ms).await? {
        return refuse(
            ErrorCode::Forbidden,
            "Another account here already uses this address. Remove it there first.",
        );
    }
    Ok(Json(Empty {}))
}
