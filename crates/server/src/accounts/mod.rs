//! Signing up, logging in, and looking after an account.

mod attempts;
mod email;
mod mailer;
mod passwords;
pub mod programs;
mod provider;
pub mod reset;
pub mod sign_on;
mod smtp;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use recess_domain::names::{Name, name_key};
use recess_domain::parties::PartyCommand;
use recess_domain::policy::Policy;
use recess_live::{Clock, Revocations};
use recess_protocol::{
    Credentials, Empty, ErrorCode, NewAccount, NewPassword, PasswordCheck, Player, RecoveryCode,
    Rename,
};
use recess_store::{Identity, Purpose, Registration, Store, StoredAccount};
use recess_words::message;
use tokio_util::task::TaskTracker;

pub use email::{change as change_email, confirm as confirm_email, status};
pub use mailer::Mailer;
pub use passwords::Passwords;
pub use provider::Provider;

use self::attempts::Attempt;
use crate::http::{Body, Creating, Creation, ErrorResponse, Result, Throttle, refuse};
use crate::logins::{self, AnyLogin, Applicant, Browser, Caller, Farewell, Welcome};
use crate::parties::Parties;
use crate::players::Players;
use crate::rooms::Rooms;

pub struct Accounts {
    pub store: Store,
    pub clock: Clock,
    pub policy: Arc<Policy>,
    pub throttle: Arc<Throttle>,
    pub revocations: Arc<Revocations>,
    pub passwords: Passwords,
    pub mailer: Option<Mailer>,
    pub provider: Option<Provider>,
    /// A server that is stopping waits for these.
    pub in_flight: TaskTracker,
    pub players: Arc<Players>,
    pub rooms: Arc<Rooms>,
    pub parties: Arc<Parties>,
}

pub async fn sign_up(
    State(accounts): State<Arc<Accounts>>,
    Applicant(applicant): Applicant,
    browser: Browser,
    Creating(request, creation): Creating<NewAccount>,
) -> Result<Welcome> {
    let (email, recovery_code) =
        (email::check(request.email.as_deref())?, creation.recovery_code());
    let player = match browser.started_earlier(&creation).await? {
        Some(login) => match applicant {
            Ok(Some(other)) if other.guest && other.id != login.player.id => {
                return Err(accounts.players.name_taken(&Name::given(&request.name)?).await);
            }
            _ => login.player,
        },
        None => open_account(&accounts, applicant?, &browser, request, &creation).await?,
    };
    accounts.revocations.announce(&player.id);
    // The account exists now, and this answer is the only sight of its recovery code.
    let rest = async {
        accounts.rooms.reload_rooms_of(&player.id).await?;
        email::set_first(&accounts, &player.id, email, &creation).await
    };
    if let Err(ErrorResponse(failure)) = rest.await {
        tracing::warn!(%failure, "an account was made, but not all that follows");
    }
    Ok(browser.welcome(player, creation.token(), Some(recovery_code)).await)
}

/// A guest keeps their id, and with it all that they have.
async fn open_account(
    accounts: &Accounts,
    applicant: Option<Player>,
    browser: &Browser,
    request: NewAccount,
    creation: &Creation,
) -> Result<Player> {
    let invitation = request.invitation.filter(|_| !accounts.policy.has_open_sign_up());
    require_entry(accounts, invitation.as_deref()).await?;
    accounts.throttle.new_player_from(browser.address)?;
    let (name, id, avatar) = match applicant.filter(|player| player.guest) {
        Some(guest) => {
            (accounts.players.next_name(&guest, &request.name).await?, guest.id, guest.avatar)
        }
        None => (Name::choose(&request.name)?, creation.id_in_time_order(), None),
    };
    let password_hash = accounts.passwords.hash_new(request.password, &name.text).await?;
    let (login, recovery_code) =
        (browser.new_login(creation).await?, reset::plain(&creation.recovery_code()));
    let registration = Registration {
        id: id.clone(),
        name: name.clone(),
        password_hash,
        recovery_code,
        invitation: invitation.clone(),
    };
    if !accounts.store.create_account(registration, login).await? {
        require_entry(accounts, invitation.as_deref()).await?;
        return Err(accounts.players.name_taken(&name).await);
    }
    Ok(Player {
        id,
        name: name.text,
        guest: false,
        admin: false,
        bot: false,
        banned: false,
        no_password: false,
        avatar,
    })
}

async fn require_entry(accounts: &Accounts, invitation: Option<&str>) -> Result<()> {
    match invitation {
        None if accounts.policy.has_open_sign_up() => Ok(()),
        None if accounts.policy.is_private => {
            refuse(ErrorCode::Forbidden, message!(error_invitation_needed))
        }
        None => Err(no_new_accounts()),
        Some(token)
            if accounts.store.is_invitation_open(token, accounts.clock.now_ms()).await? =>
        {
            Ok(())
        }
        Some(_) => refuse(ErrorCode::Forbidden, message!(error_bad_invitation)),
    }
}

fn no_new_accounts() -> ErrorResponse {
    ErrorCode::Forbidden.because(message!(error_sign_ups_closed)).into()
}

/// What an account is looked up and throttled by: an address, or the key of a name.
fn key_of(name_or_email: &str) -> String {
    if name_or_email.contains('@') { email::tidy(name_or_email) } else { name_key(name_or_email) }
}

fn wrong_password() -> ErrorResponse {
    ErrorCode::BadCredentials.because(message!(error_bad_login)).into()
}

/// This takes the same steps and gives the same refusal whether or not the account exists.
async fn verify(
    accounts: &Accounts,
    browser: &Browser,
    name_or_email: &str,
    password: String,
) -> Result<StoredAccount> {
    let key = key_of(name_or_email);
    let attempt = Attempt::at(accounts, &key, browser.address).await?.begin(accounts).await?;
    let account = accounts.store.account_called(&key).await?;
    let is_right = accounts
        .passwords
        .verify(password, account.as_ref().and_then(|account| account.password_hash.clone()))
        .await?;
    let account = account.filter(|_| is_right).ok_or_else(wrong_password)?;
    attempt.succeed(accounts).await;
    Ok(account)
}

/// Makes sure of the owner, since a login may have been left open on a shared computer. An account with
/// no password must have only just signed in.
pub async fn reconfirm(
    accounts: &Accounts,
    browser: &Browser,
    caller: &Identity,
    password: String,
) -> Result<StoredAccount> {
    if !caller.player.no_password {
        return check_password(accounts, browser, &caller.player, password).await;
    }
    let now_ms = accounts.clock.now_ms();
    let fresh = accounts.store.account_with_ticket(Purpose::FreshSignOn, &caller.token, now_ms);
    match (fresh.await?, &accounts.provider) {
        (Some(account), _) => Ok(account),
        (None, Some(_)) => refuse(ErrorCode::BadCredentials, message!(error_confirm_first)),
        // The site has stopped using its provider, so there is nowhere to sign in again.
        (None, None) => refuse(ErrorCode::Forbidden, message!(error_account_has_no_password)),
    }
}

async fn check_password(
    accounts: &Accounts,
    browser: &Browser,
    player: &Player,
    password: String,
) -> Result<StoredAccount> {
    if player.guest {
        return refuse(ErrorCode::Forbidden, message!(error_account_needed));
    }
    if player.no_password {
        return refuse(ErrorCode::Forbidden, message!(error_account_has_no_password));
    }
    match verify(accounts, browser, &player.name, password).await {
        Ok(account) if account.id == player.id => Ok(account),
        Err(failure) if !failure.0.is(ErrorCode::BadCredentials) => Err(failure),
        _ => refuse(ErrorCode::BadCredentials, message!(error_wrong_password)),
    }
}

pub async fn log_in(
    State(accounts): State<Arc<Accounts>>,
    browser: Browser,
    Creating(request, creation): Creating<Credentials>,
) -> Result<Welcome> {
    if let Some(login) = browser.started_earlier(&creation).await? {
        return Ok(browser.welcome(login.player, login.token, None).await);
    }
    let account = verify(&accounts, &browser, &request.name, request.password).await?;
    if account.is_banned() && !request.even_if_banned {
        return Err(logins::banned());
    }
    let login = browser.new_login(&creation).await?;
    if !accounts.store.log_in(&account, login.clone()).await? {
        return Err(wrong_password());
    }
    // The oldest login may have made way.
    accounts.revocations.announce(&account.id);
    Ok(browser.welcome(account.player(), login.token, None).await)
}

/// An account logs in by its name, so changing that is like changing the password.
pub async fn rename(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Body(request): Body<Rename>,
) -> Result<Json<Player>> {
    let player = caller.player;
    if !player.guest && !player.no_password {
        if request.password.is_empty() {
            let message = message!(error_rename_needs_password);
            return refuse(ErrorCode::BadCredentials, message);
        }
        check_password(&accounts, &browser, &player, request.password).await?;
    }
    let name = accounts.players.next_name(&player, &request.name).await?;
    accounts.players.rename(player, name, None).await.map(Json)
}

pub async fn change_password(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Creating(request, creation): Creating<NewPassword>,
) -> Result<Json<Empty>> {
    // If an earlier try made the change, the old password no longer matches.
    if creation.is_repeat
        && check_password(&accounts, &browser, &caller.player, request.new_password.clone())
            .await
            .is_ok()
    {
        return Ok(Json(Empty {}));
    }
    let account = check_password(&accounts, &browser, &caller.player, request.password).await?;
    let password_hash = accounts.passwords.hash_new(request.new_password, &account.name).await?;
    if !accounts.store.change_password(&account, password_hash, &caller.token).await? {
        return Err(wrong_password());
    }
    accounts.revocations.announce(&account.id);
    Ok(Json(Empty {}))
}

pub async fn renew_recovery_code(
    State(accounts): State<Arc<Accounts>>,
    Caller(caller): Caller,
    browser: Browser,
    Creating(request, creation): Creating<PasswordCheck>,
) -> Result<Json<RecoveryCode>> {
    let account = check_password(&accounts, &browser, &caller.player, request.password).await?;
    let recovery_code = creation.recovery_code();
    accounts.store.set_recovery_code(&account.id, &reset::plain(&recovery_code)).await?;
    Ok(Json(RecoveryCode { recovery_code }))
}

pub async fn delete(
    State(accounts): State<Arc<Accounts>>,
    AnyLogin(caller): AnyLogin,
    browser: Browser,
    Body(request): Body<PasswordCheck>,
) -> Result<Farewell> {
    if !caller.player.guest {
        reconfirm(&accounts, &browser, &caller, request.password).await?;
    }
    let player = caller.player;
    accounts.rooms.remove_player(&player.id).await?;
    accounts.parties.submit_to_all_of(&player.id, PartyCommand::Forget).await?;
    accounts.store.delete_player(&player.id).await?;
    let farewell = browser.farewell(vec![player.id.clone()]);
    accounts.rooms.reload_rooms_of(&player.id).await?;
    Ok(farewell)
}
