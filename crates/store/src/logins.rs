use recess_domain::ids::hash;
use recess_domain::limits;
use recess_protocol::Player;

use crate::{Lock, LoginState, Result, Store, WriteConnection};

/// Who a token belongs to.
#[derive(Clone)]
pub struct Identity {
    pub player: Player,
    pub token: String,
    pub browser: String,
    pub used_at_ms: i64,
    created_at_ms: i64,
}

row! {
    struct LoginRow {
        naming: Naming,
        status: String,
        admin: Option<i64>,
        bot: i64,
        browser: String,
        used_at_ms: i64,
        created_at_ms: i64,
        password_hash: Option<String>,
    }
}

#[derive(Clone)]
pub struct NewLogin {
    pub token: String,
    pub browser: String,
    pub now_ms: i64,
}

impl Store {
    pub async fn login_state(&self, token: &str) -> Result<LoginState> {
        self.login_states.look_up(hash(token)).await
    }

    /// One for each known token, the most recently issued first.
    pub async fn identities(&self, tokens: &[String]) -> Result<Vec<Identity>> {
        let mut identities = Vec::new();
        for token in tokens {
            let text = "SELECT id, name, avatar, status, admin, bot, browser, used_at_ms, logins.created_at_ms, password_hash
                        FROM logins JOIN players ON id = logins.player_id LEFT JOIN accounts ON accounts.player_id = id
                        WHERE token_hash = $1";
            let row: Option<LoginRow> =
                sql!(text, hash(token)).fetch_optional(&self.readers()).await?;
            identities.extend(row.map(|row| Identity {
                player: Player {
                    no_password: row.admin.is_some() && row.password_hash.is_none(),
                    ..player(row.naming, row.admin, row.bot, &row.status)
                },
                token: token.clone(),
                browser: row.browser,
                used_at_ms: row.used_at_ms,
                created_at_ms: row.created_at_ms,
            }));
        }
        identities.sort_by_key(|identity| std::cmp::Reverse(identity.created_at_ms));
        Ok(identities)
    }

    pub async fn note_use(&self, login: &Identity, now_ms: i64) -> Result<()> {
        self.writer
            .write(
                &[Lock::player(&login.player.id)],
                (login.player.id.clone(), hash(&login.token), now_ms),
                |(id, token_hash, now_ms), database| {
                    Box::pin(async move {
                        run!(
                            database,
                            "UPDATE logins SET used_at_ms = $2 WHERE token_hash = $1",
                            token_hash,
                            now_ms
                        );
                        run!(
                            database,
                            "UPDATE players SET seen_at_ms = $2 WHERE id = $1",
                            id,
                            now_ms
                        );
                        Ok(())
                    })
                },
            )
            .await
    }

    pub async fn end_login(&self, token: &str) -> Result<()> {
        self.writer
            .write(&[], hash(token), |token_hash, database| {
                Box::pin(async move {
                    run!(database, "DELETE FROM logins WHERE token_hash = $1", token_hash);
                    Ok(())
                })
            })
            .await
    }

    pub async fn end_all_logins(&self, player_id: &str) -> Result<()> {
        self.writer
            .write(&[Lock::player(player_id)], player_id.to_owned(), |player_id, database| {
                Box::pin(end_all(database, player_id))
            })
            .await
    }
}

/// A player's id, name and avatar.
pub(crate) type Naming = (String, String, Option<String>);

/// `admin` is the account's flag, and so `None` for a guest.
pub(crate) fn player(
    (id, name, avatar): Naming,
    admin: Option<i64>,
    bot: i64,
    status: &str,
) -> Player {
    let (guest, banned) = (admin.is_none(), status == "banned");
    Player {
        id,
        name,
        guest,
        admin: admin == Some(1),
        bot: bot != 0,
        banned,
        avatar,
        no_password: false,
    }
}

pub(crate) async fn insert(
    database: &mut WriteConnection,
    player_id: &str,
    login: &NewLogin,
) -> Result<()> {
    run!(
        database,
        "DELETE FROM logins WHERE player_id = $1 AND label IS NULL AND token_hash NOT IN
             (SELECT token_hash FROM logins WHERE player_id = $1 AND label IS NULL ORDER BY created_at_ms DESC LIMIT $2)",
        player_id, limits::LOGINS_PER_PLAYER - 1
    );
    run!(
        database,
        "INSERT INTO logins (token_hash, player_id, browser, created_at_ms, used_at_ms) VALUES ($1, $2, $3, $4, $4)",
        hash(&login.token),
        player_id,
        &login.browser,
        login.now_ms
    );
    run!(database, "UPDATE players SET seen_at_ms = $2 WHERE id = $1", player_id, login.now_ms);
    Ok(())
}

pub(crate) async fn end_all(database: &mut WriteConnection, player_id: &str) -> Result<()> {
    run!(database, "DELETE FROM logins WHERE player_id = $1", player_id);
    Ok(())
}
