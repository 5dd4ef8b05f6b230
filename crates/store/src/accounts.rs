//! Passwords, recovery codes, email addresses and the tickets in links.

use recess_domain::admin::AdminAction;
use recess_domain::ids::hash;
use recess_domain::names::Name;
use recess_protocol::Player;

use crate::{
    Lock, NewLogin, Result, Store, WriteConnection, admin_log, invitations, logins, players,
};

row! {
    #[derive(Clone)]
    pub struct StoredAccount {
        pub id: String,
        pub name: String,
        avatar: Option<String>,
        status: String,
        admin: i64,
        bot: i64,
        /// `None` for an account made by single sign-on, or from the command line and not yet claimed.
        pub password_hash: Option<String>,
        pub email: Option<String>,
        pub unconfirmed_email: Option<String>,
        mail_failed: i64,
    }
}

impl StoredAccount {
    pub fn player(&self) -> Player {
        logins::player(
            (self.id.clone(), self.name.clone(), self.avatar.clone()),
            Some(self.admin),
            self.bot,
            &self.status,
        )
    }

    pub fn has_mail_failed(&self) -> bool {
        self.mail_failed != 0
    }

    pub fn is_banned(&self) -> bool {
        self.status != "active"
    }
}

#[derive(Clone, Copy)]
pub enum Purpose {
    Reset,
    ConfirmEmail,
    /// The owner has given their password, to link the account to whoever signs on next.
    LinkSignOn,
    /// The login whose token this is has just proved itself to the sign-on provider.
    FreshSignOn,
    DownloadBackup,
}

impl Purpose {
    fn word(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::ConfirmEmail => "confirm_email",
            Self::LinkSignOn => "link_sign_on",
            Self::FreshSignOn => "fresh_sign_on",
            Self::DownloadBackup => "download_backup",
        }
    }
}

/// An account that is to be made, with a password.
#[derive(Clone)]
pub struct Registration {
    pub id: String,
    pub name: Name,
    pub password_hash: String,
    pub recovery_code: String,
    pub invitation: Option<String>,
}

/// What entitles someone to a new password. Each works once.
#[derive(Clone)]
pub enum Proof {
    Link { token: String },
    RecoveryCode { used: String, next: String },
}

macro_rules! account_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, name, avatar, status, admin, bot, password_hash, email, unconfirmed_email, mail_failed
             FROM accounts JOIN players ON id = accounts.player_id WHERE ",
            $condition
        )
    };
}

impl Store {
    pub async fn account(&self, player_id: &str) -> Result<Option<StoredAccount>> {
        sql!(account_where!("id = $1"), player_id).fetch_optional(&self.readers()).await
    }

    /// Finds an account by the key of its name or by its confirmed email address. Only an address can hold an @.
    pub async fn account_called(&self, key: &str) -> Result<Option<StoredAccount>> {
        let text = if key.contains('@') {
            account_where!("email = $1")
        } else {
            account_where!("name_key = $1")
        };
        sql!(text, key).fetch_optional(&self.readers()).await
    }

    pub async fn account_with_recovery_code(
        &self,
        key: &str,
        code: &str,
    ) -> Result<Option<StoredAccount>> {
        let text = account_where!("(name_key = $1 OR email = $1) AND recovery_hash = $2");
        sql!(text, key, hash(code)).fetch_optional(&self.readers()).await
    }

    pub async fn account_with_ticket(
        &self,
        purpose: Purpose,
        token: &str,
        now_ms: i64,
    ) -> Result<Option<StoredAccount>> {
        let text = account_where!(
            "id = (SELECT player_id FROM tickets WHERE token_hash = $1 AND purpose = $2 AND expires_at_ms > $3)"
        );
        sql!(text, hash(token), purpose.word(), now_ms).fetch_optional(&self.readers()).await
    }

    /// False if the name is taken, or the invitation cannot be used.
    pub async fn create_account(
        &self,
        registration: Registration,
        login: NewLogin,
    ) -> Result<bool> {
        let lock = Lock::player(&registration.id);
        self.writer
            .write(&[lock], (registration, login), |(registration, login), database| {
                Box::pin(async move {
                    let Registration { id, name, password_hash, recovery_code, invitation } = registration;
                    if let Some(token) = invitation
                        && !invitations::hold(database, token, login.now_ms).await?
                    {
                        return Ok(false);
                    }
                    if !create(database, id, name, login).await? {
                        return Ok(false);
                    }
                    let text = "UPDATE accounts SET password_hash = $2, recovery_hash = $3 WHERE player_id = $1";
                    run!(database, text, id, password_hash, hash(recovery_code));
                    if let Some(token) = invitation {
                        invitations::spend(database, token).await?;
                    }
                    Ok(true)
                })
            })
            .await
    }

    /// False if the password has changed since it was checked.
    pub async fn log_in(&self, account: &StoredAccount, login: NewLogin) -> Result<bool> {
        self.writer
            .write(
                &[Lock::player(&account.id)],
                (account.clone(), login),
                |(account, login), database| {
                    Box::pin(async move {
                        let is_current = password_stands(database, account).await?;
                        if is_current {
                            logins::insert(database, &account.id, login).await?;
                        }
                        Ok(is_current)
                    })
                },
            )
            .await
    }

    /// Ends every login but one. False if the password has changed since it was checked.
    pub async fn change_password(
        &self,
        account: &StoredAccount,
        password_hash: String,
        kept_token: &str,
    ) -> Result<bool> {
        self.writer
            .write(
                &[Lock::player(&account.id)],
                (account.clone(), password_hash, hash(kept_token)),
                |(account, password_hash, kept), database| {
                    Box::pin(async move {
                        let is_current = password_stands(database, account).await?;
                        if is_current {
                            set_password(database, &account.id, password_hash).await?;
                            run!(
                                database,
                                "DELETE FROM logins WHERE player_id = $1 AND token_hash <> $2",
                                &account.id,
                                kept
                            );
                        }
                        Ok(is_current)
                    })
                },
            )
            .await
    }

    /// Spends the proof, and ends every earlier login. False if the proof does not hold.
    pub async fn reset_password(
        &self,
        id: &str,
        proof: Proof,
        password_hash: String,
        login: NewLogin,
    ) -> Result<bool> {
        self.writer.write(&[Lock::player(id)], (id.to_owned(), proof, password_hash, login), |(id, proof, password_hash, login), database| Box::pin(async move {
            let holds = match proof {
                Proof::Link { token } => spend(database, Purpose::Reset, token, login.now_ms).await?,
                Proof::RecoveryCode { used, next } => {
                    run!(database, "UPDATE accounts SET recovery_hash = $3 WHERE player_id = $1 AND recovery_hash = $2", id, hash(used), hash(next)) == 1
                }
            };
            if holds {
                // Whoever had the old password may have linked a sign-on of their own.
                let text = "DELETE FROM sign_ons WHERE player_id =
                            (SELECT player_id FROM accounts WHERE player_id = $1 AND password_hash IS NOT NULL)";
                run!(database, text, id);
                set_password(database, id, password_hash).await?;
                logins::end_all(database, id).await?;
                logins::insert(database, id, login).await?;
            }
            Ok(holds)
        })).await
    }

    pub async fn set_recovery_code(&self, id: &str, code: &str) -> Result<()> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), hash(code)), |(id, code_hash), database| {
                Box::pin(async move {
                    run!(
                        database,
                        "UPDATE accounts SET recovery_hash = $2 WHERE player_id = $1",
                        id,
                        code_hash
                    );
                    Ok(())
                })
            })
            .await
    }

    /// The confirmed address stays until this one is confirmed, since this one may be mistyped.
    pub async fn set_unconfirmed_email(
        &self,
        id: &str,
        email: &str,
        token: &str,
        expires_at_ms: i64,
    ) -> Result<()> {
        let data = (id.to_owned(), email.to_owned(), token.to_owned(), expires_at_ms);
        self.writer
            .write(&[Lock::player(id)], data, |(id, email, token, expires_at_ms), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET unconfirmed_email = $2, mail_failed = 0 WHERE player_id = $1";
                    run!(database, text, id, email);
                    issue(database, id, Purpose::ConfirmEmail, token, *expires_at_ms).await
                })
            })
            .await
    }

    /// Leaves the account with this confirmed address or none, and no link that was mailed earlier.
    pub async fn settle_email(&self, id: &str, email: Option<String>) -> Result<()> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), email), |(id, email), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET email = $2, unconfirmed_email = NULL, mail_failed = 0 WHERE player_id = $1";
                    run!(database, text, id, email);
                    run!(database, "DELETE FROM tickets WHERE player_id = $1", id);
                    Ok(())
                })
            })
            .await
    }

    /// Changes nothing if a newer link has replaced the one that could not be mailed.
    pub async fn note_failed_mail(&self, token: &str) -> Result<()> {
        self.writer
            .write(&[], hash(token), |token_hash, database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET mail_failed = 1 WHERE unconfirmed_email IS NOT NULL
                                AND player_id = (SELECT player_id FROM tickets WHERE token_hash = $1)";
                    run!(database, text, token_hash);
                    Ok(())
                })
            })
            .await
    }

    pub async fn ticket_needs_login(&self, token: &str) -> Result<bool> {
        let text = "SELECT 1 FROM tickets WHERE token_hash = $1 AND needs_login = 1";
        sql!(text, hash(token)).finds_any(&self.readers()).await
    }

    /// False if another account has confirmed the address, or the ticket has been replaced.
    /// The ticket stays, so that opening the link twice does no harm.
    pub async fn confirm_email(&self, id: &str, token: &str) -> Result<bool> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), hash(token)), |(id, token_hash), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET email = COALESCE(unconfirmed_email, email), unconfirmed_email = NULL, mail_failed = 0
                                WHERE player_id = $1 AND EXISTS (SELECT 1 FROM tickets WHERE token_hash = $2)
                                AND NOT EXISTS (SELECT 1 FROM accounts AS rival WHERE rival.email = accounts.unconfirmed_email AND rival.player_id <> $1)";
                    // A reset link may be lying in the mailbox that is being given up.
                    let resets = "DELETE FROM tickets WHERE purpose = 'reset' AND player_id =
                                  (SELECT player_id FROM accounts WHERE player_id = $1 AND email <> unconfirmed_email)";
                    run!(database, resets, id);
                    Ok(run!(database, text, id, token_hash) == 1)
                })
            })
            .await
    }

    /// Replaces the account's earlier ticket for that purpose, if it has one.
    pub async fn issue_ticket(
        &self,
        (id, purpose): (&str, Purpose),
        token: &str,
        expires_at_ms: i64,
        by_admin: Option<AdminAction>,
    ) -> Result<()> {
        self.writer
            .write(
                &[Lock::player(id)],
                (id.to_owned(), purpose, token.to_owned(), expires_at_ms, by_admin),
                |(id, purpose, token, expires_at_ms, by_admin), database| {
                    Box::pin(async move {
                        if let Some(action) = by_admin {
                            admin_log::add(database, action).await?;
                        }
                        issue(database, id, *purpose, token, *expires_at_ms).await
                    })
                },
            )
            .await
    }
}

/// Makes an account with no password, and logs it in. If the id is a guest's, they keep all they have
/// but their logins. False if the name is taken.
pub(crate) async fn create(
    database: &mut WriteConnection,
    id: &str,
    name: &Name,
    login: &NewLogin,
) -> Result<bool> {
    let text =
        "SELECT status, admin FROM players LEFT JOIN accounts ON player_id = id WHERE id = $1";
    let known: Option<(String, Option<i64>)> =
        sql!(text, id).fetch_optional(&mut *database).await?;
    let has_name = match known {
        None => players::insert(database, id, name, login.now_ms).await?,
        Some((status, None)) if status == "active" => {
            players::rename(database, id, name, login.now_ms).await?
        }
        // This is the same sign-up, sent twice.
        Some(_) => false,
    };
    if has_name {
        run!(database, "INSERT INTO accounts (player_id, admin) VALUES ($1, 0)", id);
        logins::end_all(database, id).await?;
        logins::insert(database, id, login).await?;
    }
    Ok(has_name)
}

pub(crate) async fn password_stands(
    database: &mut WriteConnection,
    account: &StoredAccount,
) -> Result<bool> {
    let text = "SELECT 1 FROM accounts WHERE player_id = $1 AND COALESCE(password_hash, '') = $2";
    sql!(text, &account.id, account.password_hash.as_deref().unwrap_or_default())
        .finds_any(database)
        .await
}

async fn set_password(database: &mut WriteConnection, id: &str, password_hash: &str) -> Result<()> {
    run!(
        database,
        "UPDATE accounts SET password_hash = $2 WHERE player_id = $1",
        id,
        password_hash
    );
    run!(database, "DELETE FROM tickets WHERE player_id = $1 AND purpose <> 'confirm_email'", id);
    // Whoever knew the old password may have a link on its way that would replace the owner's address.
    let text = "UPDATE tickets SET needs_login = 1 WHERE player_id =
                (SELECT player_id FROM accounts WHERE player_id = $1 AND email <> unconfirmed_email)";
    run!(database, text, id);
    Ok(())
}

async fn issue(
    database: &mut WriteConnection,
    id: &str,
    purpose: Purpose,
    token: &str,
    expires_at_ms: i64,
) -> Result<()> {
    run!(
        database,
        "INSERT INTO tickets (player_id, purpose, token_hash, expires_at_ms) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, purpose) DO UPDATE SET token_hash = $3, expires_at_ms = $4, needs_login = 0",
        id, purpose.word(), hash(token), expires_at_ms
    );
    Ok(())
}

async fn spend(
    database: &mut WriteConnection,
    purpose: Purpose,
    token: &str,
    now_ms: i64,
) -> Result<bool> {
    Ok(run!(
        database,
        "DELETE FROM tickets WHERE token_hash = $1 AND purpose = $2 AND expires_at_ms > $3",
        hash(token),
        purpose.word(),
        now_ms
    ) == 1)
}
