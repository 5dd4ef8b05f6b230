use recess_protocol::{PartyListing, PastResult, RoomCode};
use recess_rules::RunResult;

use super::{Result, Store, StoreError, from_json, narrow};
use crate::limits;
use crate::parties::{self, Party};

macro_rules! results_where {
    ($condition:literal) => {
        concat!(
            "SELECT name, meeting, round, ended_at_ms, game, preset, mark, points
             FROM party_members JOIN party_results ON member_id = party_members.id JOIN players ON players.id = member_id WHERE ",
            $condition,
            " ORDER BY meeting, round, name"
        )
    };
}

fn code(text: String) -> Result<RoomCode> {
    text.try_into().map_err(StoreError::damaged)
}

impl Store {
    pub async fn load_party(&self, code: &RoomCode) -> Result<Option<Party>> {
        let text = "SELECT state FROM parties WHERE code = $1";
        let state: Option<String> =
            sql!(text, code.as_str()).fetch_optional(&self.readers()).await?;
        state.as_deref().map(from_json).transpose()
    }

    /// Whether the player may act as this member.
    pub async fn holds_member(&self, player_id: &str, member_id: &str) -> Result<bool> {
        let text =
            "SELECT 1 FROM party_members WHERE id = $1 AND holder_id = $2 AND is_removed = 0";
        Ok(parties::is_member_id(member_id)
            && sql!(text, member_id, player_id).finds_any(&self.readers()).await?)
    }

    /// Whether the player hosts it or has a place in it, and so is not guessing its code.
    pub async fn knows_party(&self, player_id: &str, code: &RoomCode) -> Result<bool> {
        let text = "SELECT 1 FROM parties WHERE code = $1 AND (host_id = $2
                        OR EXISTS (SELECT 1 FROM party_members WHERE party_id = parties.id AND holder_id = $2))";
        sql!(text, code.as_str(), player_id).finds_any(&self.readers()).await
    }

    pub async fn parties_of(&self, player_id: &str) -> Result<Vec<PartyListing>> {
        let text = "SELECT code, host_id, active_at_ms, (SELECT COUNT(*) FROM party_members WHERE party_id = parties.id AND is_removed = 0)
                    FROM parties WHERE id IN (SELECT id FROM parties WHERE host_id = $1
                        UNION SELECT party_id FROM party_members WHERE holder_id = $1 AND is_removed = 0)
                    ORDER BY active_at_ms DESC, code LIMIT $2";
        let rows: Vec<(String, String, i64, i64)> =
            sql!(text, player_id, limits::LIST_LENGTH).fetch_all(&self.readers()).await?;
        let listing = |(text, host_id, active_at_ms, player_count)| {
            Ok(PartyListing {
                code: code(text)?,
                host: host_id == player_id,
                player_count,
                active_at_ms,
            })
        };
        rows.into_iter().map(listing).collect()
    }

    /// Every one, even those that the player was removed from.
    pub async fn all_parties_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE host_id = $1
                    UNION SELECT code FROM party_members JOIN parties ON parties.id = party_id WHERE holder_id = $1";
        sql!(text, player_id).fetch_all(&self.readers()).await?.into_iter().map(code).collect()
    }

    /// Those that the sweep has work in: the busy ones, and those idle since that time.
    pub async fn parties_to_sweep(&self, idle_since_ms: i64) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE is_busy = 1 UNION SELECT code FROM parties WHERE active_at_ms <= $1";
        sql!(text, idle_since_ms).fetch_all(&self.readers()).await?.into_iter().map(code).collect()
    }

    /// The finished runs of the round in hand, by id. Only those are still secret.
    pub async fn finished_party_runs(&self, party_id: &str) -> Result<Vec<(String, RunResult)>> {
        let text =
            "SELECT runs.id, result FROM party_members JOIN runs ON player_id = party_members.id
                    WHERE party_id = $1 AND secret_until_ms > 0 AND ended_at_ms IS NOT NULL";
        let rows: Vec<(String, String)> = sql!(text, party_id).fetch_all(&self.readers()).await?;
        rows.into_iter().map(|(id, result)| Ok((id, from_json(&result)?))).collect()
    }

    /// The ids of this meeting's matches that are over.
    pub async fn finished_party_matches(&self, party_id: &str) -> Result<Vec<String>> {
        let text = "SELECT DISTINCT match_id FROM party_members JOIN match_seats ON player_id = party_members.id
                    JOIN matches ON matches.id = match_id WHERE party_id = $1 AND ended_at_ms IS NOT NULL";
        sql!(text, party_id).fetch_all(&self.readers()).await
    }

    pub async fn results_of_member(&self, member_id: &str) -> Result<Vec<PastResult>> {
        self.past_results(results_where!("member_id = $1"), member_id).await
    }

    pub async fn results_of_party(&self, party_id: &str) -> Result<Vec<PastResult>> {
        self.past_results(results_where!("party_id = $1 AND is_removed = 0"), party_id).await
    }

    pub async fn results_held_by(&self, player_id: &str) -> Result<Vec<PastResult>> {
        self.past_results(results_where!("holder_id = $1"), player_id).await
    }

    async fn past_results(&self, text: &'static str, id: &str) -> Result<Vec<PastResult>> {
        type Row = (String, i64, i64, i64, String, Option<String>, String, i64);
        let read = |(name, meeting, round, ended_at_ms, game, preset, mark, points): Row| {
            let (meeting, round_number, points) =
                (narrow(meeting)?, narrow(round)?, narrow(points)?);
            Ok(PastResult {
                name,
                meeting,
                round_number,
                ended_at_ms,
                game,
                preset,
                mark: from_json(&mark)?,
                points,
            })
        };
        sql!(text, id).fetch_all(&self.readers()).await?.into_iter().map(read).collect()
    }
}
