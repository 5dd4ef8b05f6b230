//! How a party hears that one of its runs or matches has ended.
//!
//! The transaction that ends one also adds it to the party's inbox. It stays there until the party has
//! stored its mark, so a crash in between loses nothing.

use std::sync::Arc;

use recess_domain::parties::{Report, SetScore};
use recess_domain::results::EndedMatch;
use recess_protocol::RoomCode;

use crate::{Lock, Result, Store, StoreError, WriteConnection, from_json, read_codes};

/// What was in a party's inbox at one moment.
pub struct Inbox {
    party_id: String,
    rows: Vec<(String, i64)>,
}

pub(crate) async fn add(
    database: &mut WriteConnection,
    party_id: &str,
    replay_id: &str,
    input_count: i64,
) -> Result<()> {
    let text = "INSERT INTO party_inbox (party_id, replay_id, input_count) VALUES ($1, $2, $3)
                ON CONFLICT (party_id, replay_id) DO UPDATE SET input_count = $3";
    run!(database, text, party_id, replay_id, input_count);
    Ok(())
}

impl Store {
    /// Returns once this node has added to any inbox.
    pub async fn inbox_filled(&self) {
        self.inbox_signal.notified().await
    }

    pub async fn parties_with_reports(&self) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE id IN (SELECT party_id FROM party_inbox)";
        read_codes(sql!(text).fetch_all(&self.readers()).await?)
    }

    pub async fn read_inbox(&self, party_id: &str) -> Result<(Vec<Report>, Inbox)> {
        let text = "SELECT replay_id, input_count, result FROM party_inbox LEFT JOIN runs ON runs.id = replay_id
                    LEFT JOIN matches ON matches.id = replay_id WHERE party_id = $1 ORDER BY matches.ended_at_ms";
        let found: Vec<(String, i64, Option<String>)> =
            sql!(text, party_id).fetch_all(&self.readers()).await?;
        let (mut reports, mut rows) = (Vec::new(), Vec::new());
        for (id, input_count, run_result) in found {
            let report = match run_result {
                Some(result) => from_json(&result)
                    .map(|result| Some(Report::Run { id: id.clone(), input_count, result })),
                None => self.report_of_match(&id, party_id).await,
            };
            match report {
                // It must not hold up the rest of the class.
                Err(StoreError::Damaged(cause)) => {
                    tracing::error!(id, cause, "a party's result cannot be read")
                }
                report => reports.extend(report?),
            }
            rows.push((id, input_count));
        }
        Ok((reports, Inbox { party_id: party_id.into(), rows }))
    }

    async fn report_of_match(&self, id: &str, party_id: &str) -> Result<Option<Report>> {
        let Some(stored) = self.load_match(id).await? else { return Ok(None) };
        let table = stored.replay.play().map_err(StoreError::damaged)?;
        let player_ids = self.match_players(id).await?.into_iter().map(|player| player.id);
        let ended =
            EndedMatch::of(id, &Arc::new(stored.replay.setup), &*table, player_ids, Some(party_id));
        let Some(code) = self.room_with_id(&stored.room_id).await? else { return Ok(None) };
        Ok(ended.zip(self.load_room(&code).await?).map(|(ended, room)| {
            let set = SetScore::after(&ended, &room);
            Report::Match(ended.into(), set)
        }))
    }

    /// Removes what the party has now heard. A longer run that has come in since stays.
    pub async fn clear_inbox(&self, heard: Inbox) -> Result<()> {
        if heard.rows.is_empty() {
            return Ok(());
        }
        let cleared = self.writer.write(&[Lock::party(&heard.party_id)], heard, |heard, database| {
            Box::pin(async move {
                for (replay_id, input_count) in &heard.rows {
                    let text = "DELETE FROM party_inbox WHERE party_id = $1 AND replay_id = $2 AND input_count = $3";
                    run!(database, text, &heard.party_id, replay_id, input_count);
                }
                Ok(())
            })
        });
        cleared.await
    }

    /// After this, no run of the round can be finished or replaced, so no more reports can come.
    pub async fn close_party_runs(
        &self,
        party_id: &str,
        round_id: &str,
        now_ms: i64,
    ) -> Result<()> {
        let closed = self.writer.write(&[Lock::party(party_id)], (round_id.to_owned(), now_ms), |(round_id, now_ms), database| {
            Box::pin(async move {
                let text = "UPDATE runs SET expires_at_ms = $2
                            WHERE expires_at_ms > $2 AND id IN (SELECT replay_id FROM party_entrants WHERE round_id = $1)";
                run!(database, text, round_id, now_ms - 1);
                Ok(())
            })
        });
        closed.await
    }
}
