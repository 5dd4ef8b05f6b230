//! The results of a party's past rounds.

use std::collections::HashMap;

use recess_protocol::{MeetingListing, PastResult};

use crate::statement::Statement;
use crate::{Result, Store, from_json, narrow};

pub struct MeetingResult {
    pub member_id: String,
    /// False if the meeting ended with this member removed.
    pub is_ranked: bool,
    pub result: PastResult,
}

macro_rules! results_where {
    ($condition:literal) => {
        concat!(
            "SELECT member_id, is_ranked, name, meeting, round, party_results.ended_at_ms, game, preset, mark, points,
                 COALESCE((SELECT id FROM runs WHERE runs.id = replay_id), (SELECT id FROM matches WHERE matches.id = replay_id))
             FROM party_members JOIN party_results ON member_id = party_members.id JOIN players ON players.id = member_id WHERE ",
            $condition,
            " ORDER BY meeting, round, name"
        )
    };
}

row! {
    struct ResultRow {
        member_id: String,
        is_ranked: i64,
        name: String,
        meeting: i64,
        round: i64,
        ended_at_ms: i64,
        game: String,
        preset: Option<String>,
        mark: String,
        points: i64,
        replay: Option<String>,
    }
}

impl ResultRow {
    fn into_result(self) -> Result<PastResult> {
        Ok(PastResult {
            name: self.name,
            meeting: narrow(self.meeting)?,
            round_number: narrow(self.round)?,
            ended_at_ms: self.ended_at_ms,
            game: self.game,
            preset: self.preset,
            mark: from_json(&self.mark)?,
            points: narrow(self.points)?,
            replay: self.replay,
        })
    }
}

impl Store {
    pub async fn meetings_of(&self, party_id: &str) -> Result<Vec<MeetingListing>> {
        let text = "SELECT meeting, MAX(ended_at_ms) FROM party_members JOIN party_results ON member_id = party_members.id
                    WHERE party_id = $1 GROUP BY meeting ORDER BY meeting DESC";
        let rows: Vec<(i64, i64)> = sql!(text, party_id).fetch_all(&self.readers()).await?;
        let listing =
            |(meeting, ended_at_ms)| Ok(MeetingListing { meeting: narrow(meeting)?, ended_at_ms });
        rows.into_iter().map(listing).collect()
    }

    pub async fn results_of_meeting(
        &self,
        party_id: &str,
        meeting: u32,
    ) -> Result<Vec<MeetingResult>> {
        let text = results_where!("party_id = $1 AND meeting = $2");
        let rows: Vec<ResultRow> =
            sql!(text, party_id, i64::from(meeting)).fetch_all(&self.readers()).await?;
        let read = |row: ResultRow| {
            let (member_id, is_ranked) = (row.member_id.clone(), row.is_ranked != 0);
            Ok(MeetingResult { member_id, is_ranked, result: row.into_result()? })
        };
        rows.into_iter().map(read).collect()
    }

    /// The mean points of a round, over every meeting, by member id.
    pub async fn mean_points(&self, party_id: &str) -> Result<HashMap<String, u32>> {
        let text = "SELECT member_id, CAST(AVG(points) AS BIGINT) FROM party_members JOIN party_results ON member_id = party_members.id
                    WHERE party_id = $1 GROUP BY member_id";
        let rows: Vec<(String, i64)> = sql!(text, party_id).fetch_all(&self.readers()).await?;
        rows.into_iter().map(|(member_id, points)| Ok((member_id, narrow(points)?))).collect()
    }

    pub async fn results_of_member(&self, member_id: &str) -> Result<Vec<PastResult>> {
        self.past_results(sql!(results_where!("member_id = $1"), member_id)).await
    }

    /// The numbers of those that have results.
    pub async fn rounds_of_meeting(&self, party_id: &str, meeting: u32) -> Result<Vec<u32>> {
        let text = "SELECT DISTINCT round FROM party_members JOIN party_results ON member_id = party_members.id
                    WHERE party_id = $1 AND meeting = $2 ORDER BY round";
        let rounds: Vec<i64> = sql!(text, party_id, meeting).fetch_all(&self.readers()).await?;
        rounds.into_iter().map(narrow).collect()
    }

    pub async fn results_of_round(
        &self,
        party_id: &str,
        meeting: u32,
        round: u32,
    ) -> Result<Vec<PastResult>> {
        let text = results_where!("party_id = $1 AND meeting = $2 AND round = $3");
        self.past_results(sql!(text, party_id, meeting, round)).await
    }

    pub async fn results_held_by(&self, player_id: &str) -> Result<Vec<PastResult>> {
        self.past_results(sql!(results_where!("holder_id = $1"), player_id)).await
    }

    async fn past_results(&self, query: Statement<'_>) -> Result<Vec<PastResult>> {
        let rows: Vec<ResultRow> = query.fetch_all(&self.readers()).await?;
        rows.into_iter().map(ResultRow::into_result).collect()
    }
}
