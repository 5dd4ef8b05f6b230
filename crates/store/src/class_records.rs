//! What a class's report is made from, whose card is whose, and who may look at a class's play.

use recess_domain::classes::report::{Played, Records};
use recess_protocol::{Miss, PlayerLabel, RoomCode};

use crate::{Result, Store, from_json, label, narrow, read_codes};

row! {
    struct PlayedRow {
        member_id: String,
        ended_at_ms: i64,
        game: String,
        preset: Option<String>,
        question_set_id: Option<String>,
        mark: String,
    }
}

impl Store {
    /// Of one member, or else of all who are not archived. Misses are those met since `misses_since_ms`.
    pub async fn class_records(
        &self,
        party_id: &str,
        member_id: Option<&str>,
        misses_since_ms: i64,
    ) -> Result<Records> {
        let (readers, only_id) = (&self.readers(), member_id.unwrap_or_default());
        let text = "SELECT member_id, ended_at_ms, game, preset, question_set_id, mark
                    FROM party_members JOIN party_results ON member_id = party_members.id
                    WHERE party_id = $1 AND (id = $2 OR $2 = '' AND is_removed = 0)";
        let played = |row: PlayedRow| {
            let activity = (row.game, row.preset, row.question_set_id);
            Ok(Played {
                member_id: row.member_id,
                ended_at_ms: row.ended_at_ms,
                activity,
                mark: from_json(&row.mark)?,
            })
        };
        let live_results =
            sql!(text, party_id, only_id).fetch_all(readers).await?.into_iter().map(played);
        let text = "SELECT id, created_at_ms FROM party_members JOIN players USING (id) WHERE party_id = $1";
        let joined: Vec<(String, i64)> = sql!(text, party_id).fetch_all(readers).await?;
        Ok(Records {
            live_results: live_results.collect::<Result<_>>()?,
            assignments: self.assignments(party_id, None).await?,
            attempts: self.attempts(party_id, member_id).await?,
            misses: self.misses(party_id, member_id, misses_since_ms).await?,
            joined_at_ms: joined.into_iter().collect(),
        })
    }

    /// Of one member, or else summed over all who are not archived.
    pub async fn misses(
        &self,
        party_id: &str,
        member_id: Option<&str>,
        since_ms: i64,
    ) -> Result<Vec<Miss>> {
        let (readers, only_id) = (&self.readers(), member_id.unwrap_or_default());
        let text = "SELECT subject, answer, CAST(SUM(asked) AS BIGINT), CAST(SUM(missed) AS BIGINT)
                    FROM party_members JOIN misses ON member_id = party_members.id
                    WHERE party_id = $1 AND (id = $2 OR $2 = '' AND is_removed = 0) AND last_at_ms >= $3 GROUP BY subject, answer";
        let misses: Vec<(String, String, i64, i64)> =
            sql!(text, party_id, only_id, since_ms).fetch_all(readers).await?;
        let miss = |(subject, answer, asked, missed)| {
            Ok(Miss { subject, answer, asked: narrow(asked)?, missed: narrow(missed)? })
        };
        misses.into_iter().map(miss).collect()
    }

    pub async fn class_with_card(&self, card_hash: &str) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM party_members JOIN parties ON parties.id = party_id WHERE card_hash = $1";
        Ok(read_codes(sql!(text, card_hash).fetch_all(&self.readers()).await?)?.pop())
    }

    /// Those in which this player holds a place that has a card.
    pub async fn classes_signed_in_to(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM party_members JOIN parties ON parties.id = party_id WHERE holder_id = $1 AND card_hash IS NOT NULL";
        read_codes(sql!(text, player_id).fetch_all(&self.readers()).await?)
    }

    /// The owner first.
    pub async fn hosts_of(&self, party_id: &str) -> Result<Vec<PlayerLabel>> {
        let text = "SELECT id, name, bot FROM players JOIN
                        (SELECT host_id AS player_id, 0 AS added_at_ms FROM parties WHERE id = $1
                         UNION ALL SELECT player_id, added_at_ms FROM party_teachers WHERE party_id = $1) AS hosts ON player_id = id
                    ORDER BY added_at_ms, id";
        Ok(sql!(text, party_id).fetch_all(&self.readers()).await?.into_iter().map(label).collect())
    }

    /// Whether the party is a class, and the viewer is neither a pupil nor a host of it.
    pub async fn is_closed_to(&self, party_id: &str, viewer_id: Option<&str>) -> Result<bool> {
        let is_class = sql!("SELECT 1 FROM parties WHERE id = $1 AND is_class = 1", party_id)
            .finds_any(&self.readers())
            .await?;
        Ok(is_class && !self.is_in_party(viewer_id.unwrap_or_default(), party_id).await?)
    }

    /// The party in which that run or match was played.
    pub async fn party_of_replay(&self, id: &str) -> Result<Option<String>> {
        let text = "SELECT party_id FROM party_members WHERE id IN
                        (SELECT player_id FROM runs WHERE runs.id = $1 UNION ALL SELECT player_id FROM match_seats WHERE match_id = $1) LIMIT 1";
        sql!(text, id).fetch_optional(&self.readers()).await
    }
}
