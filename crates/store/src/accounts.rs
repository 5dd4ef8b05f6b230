//! Accounts, with their passwords and recovery codes.

use recess_domain::ids::hash;
use recess_domain::names::Name;
use recess_protocol::Player;

use crate::{
    Lock, NewLogin, Purpose, Result, Store, WriteConnection, invitations, logins, players, tickets,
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
                Proof::Link { token } => tickets::spend(database, Purpose::Reset, token, login.now_ms).await?,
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
