use futures_util::future::BoxFuture;
use recess_protocol::Player;
use sha2::{Digest, Sha256};
use sqlx::{AnyConnection, query, query_as};

use super::writer::Write;
use super::{Result, Store, Written};

/// A token is 256 random bits, so a fast hash is enough to make a stolen database useless.
fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl Store {
    pub async fn create_player(
        &self,
        player: &Player,
        name_chosen: bool,
        token: &str,
        now_ms: i64,
    ) -> Result<()> {
        let write =
            NewPlayer { player: player.clone(), name_chosen, token_hash: hash(token), now_ms };
        self.writer.write(write).await.map(drop)
    }

    pub async fn rename_player(&self, player: &Player) -> Result<()> {
        self.writer.write(NewName(player.clone())).await.map(drop)
    }

    /// The player of each known token, the most recently issued first.
    pub async fn players_behind(&self, tokens: &[String]) -> Result<Vec<Player>> {
        let mut logins = Vec::new();
        for token in tokens {
            let login: Option<(i64, String, String, i64)> = query_as(
                "SELECT logins.created_at_ms, id, name, guest FROM logins JOIN players ON id = player_id
                 WHERE token_hash = $1",
            )
            .bind(hash(token))
            .fetch_optional(&self.readers)
            .await?;
            logins.extend(login);
        }
        logins.sort_by_key(|(created_at_ms, ..)| std::cmp::Reverse(*created_at_ms));
        Ok(logins
            .into_iter()
            .map(|(_, id, name, guest)| Player { id, name, guest: guest != 0 })
            .collect())
    }
}

struct NewPlayer {
    player: Player,
    name_chosen: bool,
    token_hash: String,
    now_ms: i64,
}

impl Write for NewPlayer {
    fn run<'a>(&'a self, database: &'a mut AnyConnection) -> BoxFuture<'a, Result<Written>> {
        Box::pin(async move {
            query("INSERT INTO players (id, name, name_chosen, guest, created_at_ms) VALUES ($1, $2, $3, $4, $5)")
                .bind(&self.player.id)
                .bind(&self.player.name)
                .bind(i64::from(self.name_chosen))
                .bind(i64::from(self.player.guest))
                .bind(self.now_ms)
                .execute(&mut *database)
                .await?;
            query("INSERT INTO logins (token_hash, player_id, created_at_ms) VALUES ($1, $2, $3)")
                .bind(&self.token_hash)
                .bind(&self.player.id)
                .bind(self.now_ms)
                .execute(database)
                .await?;
            Ok(Written::Yes)
        })
    }
}

struct NewName(Player);

impl Write for NewName {
    fn run<'a>(&'a self, database: &'a mut AnyConnection) -> BoxFuture<'a, Result<Written>> {
        Box::pin(async move {
            query("UPDATE players SET name = $2, name_chosen = 1 WHERE id = $1")
                .bind(&self.0.id)
                .bind(&self.0.name)
                .execute(&mut *database)
                .await?;
            // Names are part of a room's document.
            query("UPDATE rooms SET revision = revision + 1 WHERE id IN (SELECT room_id FROM room_seats WHERE player_id = $1)")
                .bind(&self.0.id)
                .execute(database)
                .await?;
            Ok(Written::Yes)
        })
    }
}
