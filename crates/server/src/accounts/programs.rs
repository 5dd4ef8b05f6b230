//! What an account needs to be played by a program: API tokens, and the mark of a bot.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::ids;
use recess_domain::limits::{API_TOKENS_PER_PLAYER, TOKEN_LABEL_CHARS};
use recess_domain::names::steers_other_text;
use recess_protocol::{Empty, ErrorCode, MadeToken, NewToken, PasswordCheck, Player, TokenList};
use recess_store::{NewLogin, TokenRefusal};
use recess_words::message;

use super::{Accounts, reconfirm, wrong_password};
use crate::http::{Body, Created, Creating, Result, Segment, refuse};
use crate::logins::{Browser, Caller};

pub async fn list_tokens(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
) -> Result<Json<TokenList>> {
    Ok(Json(TokenList { tokens: accounts.store.api_tokens(&caller.player.id).await? }))
}

pub async fn create_token(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Creating(request, creation): Creating<NewToken>,
) -> Result<Created<MadeToken>> {
    if let Some(login) = browser.started_earlier(&creation).await? {
        return Ok(Created(MadeToken { id: login.browser, token: login.token }));
    }
    let label = request.label.trim();
    if !(1..=TOKEN_LABEL_CHARS).contains(&label.chars().count())
        || label.chars().any(steers_other_text)
    {
        let message = message!(error_token_label, most = TOKEN_LABEL_CHARS);
        return refuse(ErrorCode::InvalidName, message);
    }
    let account = reconfirm(&accounts, &browser, &caller, request.password).await?;
    let login = NewLogin {
        token: creation.token(),
        browser: creation.id(),
        now_ms: accounts.clock.now_ms(),
    };
    match accounts.store.create_api_token(account, label.into(), login.clone()).await? {
        None => Ok(Created(MadeToken { id: login.browser, token: login.token })),
        Some(TokenRefusal::Overtaken) => Err(wrong_password()),
        Some(TokenRefusal::TooMany) => refuse(
            ErrorCode::Forbidden,
            message!(error_too_many_tokens, most = API_TOKENS_PER_PLAYER),
        ),
    }
}

pub async fn revoke_token(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    Segment(id): Segment,
    _: Body<Empty>,
) -> Result<Json<Empty>> {
    if !ids::is_id(&id) || !accounts.store.revoke_api_token(&caller.player.id, &id).await? {
        return refuse(ErrorCode::NotFound, message!(error_no_token));
    }
    accounts.revocations.announce(&caller.player.id);
    Ok(Json(Empty {}))
}

/// The mark is permanent. Otherwise a program could play, and a person then take its place on the boards.
pub async fn mark_as_bot(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<PasswordCheck>,
) -> Result<Json<Player>> {
    let account = reconfirm(&accounts, &browser, &caller, request.password).await?;
    accounts.store.mark_as_bot(&account.id).await?;
    accounts.rooms.reload_rooms_of(&account.id).await?;
    Ok(Json(Player { bot: true, ..caller.player }))
}
