//! Players and their names.

use recess_domain::admin::AdminAction;
use recess_domain::names::{Name, generate_name};
use recess_domain::{Chance, limits};
use recess_protocol::DELETED_NAME;
use recess_words::Language;

use crate::{Lock, NewLogin, Result, Store, WriteConnection, admin_log, logins, scores};

/// Whether the row of `players` has anything that its player would miss.
macro_rules! has_played {
    () => {
        "(EXISTS (SELECT 1 FROM match_seats WHERE player_id = players.id)
          OR EXISTS (SELECT 1 FROM old_results WHERE player_id = players.id)
          OR EXISTS (SELECT 1 FROM runs WHERE player_id = players.id AND ended_at_ms IS NOT NULL)
          OR EXISTS (SELECT 1 FROM bests WHERE player_id = players.id)
          OR EXISTS (SELECT 1 FROM scores WHERE player_id = players.id)
          OR EXISTS (SELECT 1 FROM parties WHERE host_id = players.id)
          OR EXISTS (SELECT 1 FROM party_teachers WHERE player_id = players.id)
          OR EXISTS (SELECT 1 FROM party_members WHERE holder_id = players.id))"
    };
}

pub(crate) use has_played;

impl Store {
    pub async fn has_played(&self, id: &str) -> Result<bool> {
        let text = concat!("SELECT 1 FROM players WHERE id = $1 AND ", has_played!());
        sql!(text, id).finds_any(&self.readers()).await
    }

    /// Whether any player has ever had this id, a deleted one included.
    pub async fn is_player_id(&self, id: &str) -> Result<bool> {
        sql!("SELECT 1 FROM players WHERE id = $1", id).finds_any(&self.readers()).await
    }

    pub async fn is_name_locked(&self, id: &str, now_ms: i64) -> Result<bool> {
        let text = "SELECT 1 FROM players WHERE id = $1 AND name_locked_until_ms > $2";
        sql!(text, id, now_ms).finds_any(&self.readers()).await
    }

    /// False if the name is taken.
    pub async fn create_guest(&self, id: &str, name: &Name, login: NewLogin) -> Result<bool> {
        self.writer
            .write(
                &[Lock::player(id)],
                (id.to_owned(), name.clone(), login),
                |(id, name, login), database| {
                    Box::pin(async move {
                        let is_created = insert(database, id, name, login.now_ms).await?;
                        if is_created {
                            logins::insert(database, id, login).await?;
                        }
                        Ok(is_created)
                    })
                },
            )
            .await
    }

    /// False if the name is taken.
    pub async fn rename_player(
        &self,
        id: &str,
        name: &Name,
        now_ms: i64,
        by_admin: Option<AdminAction>,
    ) -> Result<bool> {
        self.writer
            .write(
                &[Lock::player(id)],
                (id.to_owned(), name.clone(), now_ms, by_admin),
                |(id, name, now_ms, by_admin), database| {
                    Box::pin(async move {
                        let is_renamed = rename(database, id, name, *now_ms).await?;
                        if let Some(action) = by_admin.as_ref().filter(|_| is_renamed) {
                            admin_log::add(database, action).await?;
                            if action.admin_id.as_ref() != Some(id) {
                                let text =
                                    "UPDATE players SET name_locked_until_ms = $2 WHERE id = $1";
                                run!(database, text, id, now_ms + limits::NAME_LOCK_MS);
                            }
                        }
                        Ok(is_renamed)
                    })
                },
            )
            .await
    }

    pub async fn is_name_free(&self, name: &Name) -> Result<bool> {
        let text = "SELECT 1 FROM players WHERE name_key = $1 OR name_shape = $2";
        Ok(!sql!(text, &name.key, &name.shape).finds_any(&self.readers()).await?)
    }

    pub async fn mark_as_bot(&self, id: &str) -> Result<()> {
        self.writer
            .write(&[Lock::player(id), Lock::past()], id.to_owned(), |id, database| {
                Box::pin(async move {
                    run!(database, "UPDATE players SET bot = 1 WHERE id = $1", id);
                    renew_rooms_of(database, id).await?;
                    take_off_boards(database, id).await
                })
            })
            .await
    }

    /// A nameless row stays, so that opponents' matches remain whole.
    pub async fn delete_player(&self, id: &str) -> Result<()> {
        self.writer
            .write(&[Lock::player(id), Lock::past()], id.to_owned(), |id, database| {
                Box::pin(delete(database, id))
            })
            .await
    }
}

pub(crate) async fn delete(database: &mut WriteConnection, id: &str) -> Result<()> {
    run!(database, "UPDATE players SET status = 'deleted', avatar = NULL WHERE id = $1", id);
    set_name(database, id, &Name::unclaimed(DELETED_NAME.into())).await?;
    take_off_boards(database, id).await?;
    for statement in [
        "DELETE FROM results WHERE player_id = $1",
        "DELETE FROM old_results WHERE player_id = $1",
        "DELETE FROM runs WHERE player_id = $1",
        "DELETE FROM device_runs WHERE player_id = $1",
        "DELETE FROM bests WHERE player_id = $1",
        "DELETE FROM daily_attempts WHERE player_id = $1",
        "DELETE FROM tickets WHERE player_id = $1",
        "DELETE FROM logins WHERE player_id = $1",
        "DELETE FROM sign_ons WHERE player_id = $1",
        "DELETE FROM accounts WHERE player_id = $1",
        "UPDATE admin_log SET detail = '' WHERE player_id = $1",
    ] {
        run!(database, statement, id);
    }
    Ok(())
}

async fn take_off_boards(database: &mut WriteConnection, id: &str) -> Result<()> {
    scores::set_hidden(database, id, true).await?;
    for statement in [
        "DELETE FROM scores WHERE player_id = $1",
        "DELETE FROM ratings WHERE player_id = $1",
        "DELETE FROM series WHERE player_id = $1",
    ] {
        run!(database, statement, id);
    }
    Ok(())
}

/// False if the name is taken.
pub(crate) async fn insert(
    database: &mut WriteConnection,
    id: &str,
    name: &Name,
    now_ms: i64,
) -> Result<bool> {
    let is_free = free_up(database, id, name, now_ms).await?;
    if is_free {
        run!(
            database,
            "INSERT INTO players (id, name, name_key, name_shape, status, created_at_ms, seen_at_ms)
             VALUES ($1, $2, $3, $4, 'active', $5, $5)",
            id, &name.text, &name.key, &name.shape, now_ms
        );
    }
    Ok(is_free)
}

/// False if the name is taken.
pub(crate) async fn rename(
    database: &mut WriteConnection,
    id: &str,
    name: &Name,
    now_ms: i64,
) -> Result<bool> {
    let is_free = free_up(database, id, name, now_ms).await?;
    if is_free {
        set_name(database, id, name).await?;
    }
    Ok(is_free)
}

pub(crate) async fn set_name(database: &mut WriteConnection, id: &str, name: &Name) -> Result<()> {
    run!(
        database,
        "UPDATE players SET name = $2, name_key = $3, name_shape = $4 WHERE id = $1",
        id,
        &name.text,
        &name.key,
        &name.shape
    );
    renew_rooms_of(database, id).await
}

/// A player's label is part of a room's document.
pub(crate) async fn renew_rooms_of(database: &mut WriteConnection, id: &str) -> Result<()> {
    run!(
        database,
        "UPDATE rooms SET revision = revision + 1, outline_revision = revision + 1
         WHERE id IN (SELECT room_id FROM room_seats WHERE player_id = $1)",
        id
    );
    Ok(())
}

/// Whether the player may have the name, taking it back from a long-idle guest who never played.
async fn free_up(
    database: &mut WriteConnection,
    id: &str,
    name: &Name,
    now_ms: i64,
) -> Result<bool> {
    let text = concat!(
        "SELECT id, CAST(CASE WHEN admin IS NULL AND seen_at_ms <= $4 AND NOT ",
        has_played!(),
        " THEN 1 ELSE 0 END AS BIGINT) FROM players LEFT JOIN accounts ON accounts.player_id = id
         WHERE (name_key = $2 OR name_shape = $3) AND id <> $1 ORDER BY id"
    );
    let idle_since_ms = now_ms - limits::IDLE_BLANK_GUEST_MS;
    let mut locked = Vec::new();
    let holders = loop {
        let holders: Vec<(String, i64)> =
            sql!(text, id, &name.key, &name.shape, idle_since_ms).fetch_all(&mut *database).await?;
        if holders.iter().any(|&(_, gives_way)| gives_way == 0) {
            return Ok(false);
        }
        if holders == locked {
            break holders;
        }
        // The guest may be coming back on another node, so look again with their lock held.
        database.lock(holders.iter().map(|(holder, _)| Lock::player(holder)).collect()).await?;
        locked = holders;
    };
    for (holder, _) in holders {
        // Their language is not known, since they are not the one who is asking.
        let name = generate_name(&holder, Language::ENGLISH, &mut Chance::fresh());
        set_name(database, &holder, &name).await?;
    }
    Ok(true)
}
