//! What admins do. Each action commits together with its line in the log.

use recess_domain::admin::AdminAction;
use recess_domain::boards::Board;
use recess_domain::names::Name;
use recess_domain::{ids, limits};
use recess_protocol::{AdminDeed, FoundPlayer, PlayerLabel};

use crate::{Lock, Result, Store, admin_log, logins, players, scores};

type PlayerRow = (logins::Naming, Option<i64>, i64, String);

fn found((naming, admin, bot, status): PlayerRow) -> FoundPlayer {
    FoundPlayer { player: logins::player(naming, admin, bot, &status), banned: status == "banned" }
}

impl Store {
    pub async fn player(&self, id: &str) -> Result<Option<FoundPlayer>> {
        if !ids::is_id(id) {
            return Ok(None);
        }
        let text = "SELECT id, name, avatar, admin, bot, status FROM players LEFT JOIN accounts ON player_id = id WHERE id = $1 AND status IN ('active', 'banned')";
        Ok(sql!(text, id).fetch_optional(&self.readers()).await?.map(found))
    }

    /// Players with this in their name, the most recently seen first.
    pub async fn find_players(&self, part: &str, part_of_key: &str) -> Result<Vec<FoundPlayer>> {
        let containing = |text: &str| {
            format!(
                "%{}%",
                text.replace('!', "!!").replace('%', "!%").replace('_', "!_").replace('\0', "")
            )
        };
        let players = sql!("SELECT id, name, avatar, admin, bot, status FROM players LEFT JOIN accounts ON player_id = id
             WHERE status IN ('active', 'banned') AND (LOWER(name) LIKE $1 ESCAPE '!' OR name_key LIKE $2 ESCAPE '!')
             ORDER BY seen_at_ms DESC, id LIMIT $3",
            containing(&part.to_lowercase()), containing(part_of_key), limits::LIST_LENGTH
        )
        .fetch_all(&self.readers())
        .await?;
        Ok(players.into_iter().map(found).collect())
    }

    /// Banning them takes its page down, which a guest who has lost their login cannot do.
    pub async fn find_holder_of_certificate(&self, id: &str) -> Result<Vec<FoundPlayer>> {
        let (run_id, _) = self.load_certificate(id).await?.unwrap_or_default();
        let text = "SELECT id, name, avatar, admin, bot, status FROM players LEFT JOIN accounts ON player_id = id
                    WHERE status = 'active' AND id IN (SELECT player_id FROM runs WHERE runs.id = $1)";
        Ok(sql!(text, run_id).fetch_all(&self.readers()).await?.into_iter().map(found).collect())
    }

    /// Their scores are hidden and not lost, so lifting a ban undoes it.
    pub async fn set_banned(&self, action: AdminAction, is_banned: bool) -> Result<()> {
        self.writer
            .write(
                &[Lock::player(&action.player_id), Lock::past()],
                (action, is_banned),
                |(action, is_banned), database| {
                    Box::pin(async move {
                        let (from, to) =
                            if *is_banned { ("active", "banned") } else { ("banned", "active") };
                        if run!(
                            database,
                            "UPDATE players SET status = $3 WHERE id = $1 AND status = $2",
                            &action.player_id,
                            from,
                            to
                        ) == 1
                        {
                            scores::set_hidden(database, &action.player_id, *is_banned).await?;
                            admin_log::add(database, action).await?;
                        }
                        Ok(())
                    })
                },
            )
            .await
    }

    /// False if the player had none there.
    pub async fn remove_score(&self, action: AdminAction, board: Board) -> Result<bool> {
        self.writer
            .write(
                &[Lock::player(&action.player_id), Lock::past()],
                (action, board),
                |(action, board), database| {
                    Box::pin(async move {
                        let had_any = scores::remove(database, &action.player_id, board).await?;
                        if had_any {
                            admin_log::add(database, action).await?;
                        }
                        Ok(had_any)
                    })
                },
            )
            .await
    }

    /// Given a name, first makes an account with it and no password. False if that name is taken.
    pub async fn set_admin(
        &self,
        action: AdminAction,
        is_admin: bool,
        new_name: Option<Name>,
    ) -> Result<bool> {
        self.writer.write(&[Lock::player(&action.player_id)], (action, is_admin, new_name), |(action, is_admin, new_name), database| Box::pin(async move {
            if let Some(name) = new_name
                && !players::insert(database, &action.player_id, name, action.now_ms).await?
            {
                return Ok(false);
            }
            run!(
                database,
                "INSERT INTO accounts (player_id, admin) VALUES ($1, $2) ON CONFLICT (player_id) DO UPDATE SET admin = $2",
                &action.player_id, i64::from(*is_admin)
            );
            admin_log::add(database, action).await.map(|()| true)
        })).await
    }

    pub async fn is_in_admin_log(&self, action: &AdminAction) -> Result<bool> {
        let text = "SELECT 1 FROM admin_log WHERE player_id = $1 AND action = $2 AND at_ms = $3";
        sql!(text, &action.player_id, action.action, action.now_ms).finds_any(&self.readers()).await
    }

    pub async fn admin_log(&self, offset: i64, limit: i64) -> Result<Vec<AdminDeed>> {
        type Row = (i64, Option<String>, Option<String>, String, String, String, String);
        let rows: Vec<Row> = sql!("SELECT at_ms, admin_id, doer.name, player_id, subject.name, action, detail FROM admin_log
             JOIN players AS subject ON subject.id = player_id LEFT JOIN players AS doer ON doer.id = admin_id
             ORDER BY sequence DESC LIMIT $1 OFFSET $2",
            limit, offset
        )
        .fetch_all(&self.readers())
        .await?;
        let action = |(at_ms, admin_id, admin_name, id, name, action, detail): Row| {
            let admin = admin_id.zip(admin_name).map(|(id, name)| PlayerLabel::person(id, name));
            AdminDeed { at_ms, admin, player: PlayerLabel::person(id, name), action, detail }
        };
        Ok(rows.into_iter().map(action).collect())
    }
}
