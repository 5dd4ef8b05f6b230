//! A party's results as CSV.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::sync::Arc;

use axum::body::Body;
use futures_util::{StreamExt, TryStreamExt, stream};
use jiff::tz::TimeZone;
use recess_domain::Failure;
use recess_domain::parties::{Party, ranking};
use recess_protocol::{ErrorCode, Mark, MatchResult, PastResult};
use recess_rules::catalog;
use recess_store::MeetingResult;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{HostRequest, Parties};
use crate::http::{Csv, Parameters, Result, refuse};
use crate::sheets::{Cell, csv_of, more_csv_of};

const HISTORY_COLUMNS: [&str; 9] = [
    "name",
    "date",
    "meeting",
    "round",
    "game",
    "result",
    "points",
    "keystrokes per hour",
    "accuracy %",
];

#[derive(Deserialize, JsonSchema)]
pub struct MeetingQuery {
    /// From 1. It is the present one unless it is given.
    meeting: Option<u32>,
}

/// One meeting's rounds and results.
#[derive(Default)]
struct Meeting {
    /// By round number.
    titles: BTreeMap<u32, String>,
    /// By member, and then by round number, with the points that it earned.
    marks: HashMap<String, BTreeMap<u32, (Mark, u32)>>,
    /// The members who ended it removed, or are removed now if it is the present one.
    unranked: HashSet<String>,
}

impl Meeting {
    fn present(party: &Party) -> Self {
        let mut meeting = Self::default();
        meeting.marks.extend(party.players().map(|member| (member.id.clone(), BTreeMap::new())));
        let removed = party.members.iter().filter(|member| member.is_removed);
        meeting.unranked.extend(removed.map(|member| member.id.clone()));
        for (number, round) in (1..).zip(&party.rounds) {
            meeting.titles.insert(number, title(&round.plan.game, round.plan.preset.as_deref()));
            for (entrant, points) in round.entrants.iter().zip(round.points()) {
                if let Some(mark) = entrant.mark {
                    let own = meeting.marks.entry(entrant.member_id.clone()).or_default();
                    own.insert(number, (mark, points));
                }
            }
        }
        meeting
    }

    fn past(results: Vec<MeetingResult>) -> Self {
        let mut meeting = Self::default();
        for MeetingResult { member_id, is_ranked, result: past } in results {
            meeting.unranked.extend((!is_ranked).then(|| member_id.clone()));
            meeting.titles.insert(past.round_number, title(&past.game, past.preset.as_deref()));
            let own = meeting.marks.entry(member_id).or_default();
            own.insert(past.round_number, (past.mark, past.points));
        }
        meeting
    }

    /// The first place first. Whoever was removed comes last, with their results and no rank.
    fn rows(&self, party: &Party) -> Vec<Vec<Cell>> {
        let mut players = Vec::new();
        for member in party.members.iter().filter(|member| !member.is_given_up()) {
            let Some(marks) = self.marks.get(&member.id) else { continue };
            let is_unranked = self.unranked.contains(&member.id);
            let points: u32 = marks.values().map(|(_, points)| points).sum();
            players.push((is_unranked, points, member, marks));
        }
        players.sort_by_key(|&(is_unranked, points, ..)| (is_unranked, std::cmp::Reverse(points)));
        let ranked = players.iter().filter(|(is_unranked, ..)| !is_unranked);
        let rank_of = ranking(ranked.map(|&(_, points, ..)| points).collect());

        let mut header = Vec::from(["name", "rank", "points"].map(String::from));
        header.extend(self.titles.iter().map(|(round, title)| format!("Round {round}: {title}")));
        let mut rows = vec![Vec::from_iter(header.into_iter().map(Cell::Plain))];
        for (is_unranked, points, member, marks) in players {
            let rank = if is_unranked { Cell::Number(None) } else { Cell::number(rank_of(points)) };
            let cell = |round| marks.get(round).map(|&(mark, _)| result(mark)).unwrap_or_default();
            let mut row = vec![Cell::Text(member.nickname.clone()), rank, Cell::number(points)];
            row.extend(self.titles.keys().map(cell).map(Cell::Plain));
            rows.push(row);
        }
        rows
    }
}

/// A meeting's standings.
pub async fn results(
    HostRequest(asked): HostRequest,
    Parameters(query): Parameters<MeetingQuery>,
) -> Result<Csv> {
    let party = &asked.party;
    let number = query.meeting.unwrap_or(party.meeting);
    let meeting = if number == party.meeting {
        Meeting::present(party)
    } else if (1..party.meeting).contains(&number) {
        Meeting::past(asked.parties.store.results_of_meeting(&party.header.id, number).await?)
    } else {
        return refuse(ErrorCode::NotFound, message!(error_no_meeting));
    };
    let name = format!("recess-party-{}-meeting-{number}.csv", party.header.code);
    Ok(Csv(name, csv_of(meeting.rows(party))?.into()))
}

/// A row for each result of every meeting. It is sent as it is read, since years of it would not fit
/// in a small server's memory.
pub async fn history(HostRequest(asked): HostRequest) -> Result<Csv> {
    asked.parties.throttle.export_by(&asked.who.id)?;
    let name = format!("recess-party-{}-history.csv", asked.party.header.code);
    let header = csv_of([HISTORY_COLUMNS.map(|heading| Cell::Plain(heading.into())).into()])?;
    let history =
        History { parties: asked.parties, party: asked.party, meeting: 0, rounds: VecDeque::new() };
    let rounds = stream::try_unfold(history, |mut history| async move {
        let store = history.parties.store.clone();
        Ok::<_, Failure>(store.while_up(history.next_round()).await?.map(|rows| (rows, history)))
    });
    // A failure cuts the connection, so that nobody takes part of the file for all of it.
    let rounds = rounds.inspect_err(|failure| tracing::warn!(%failure, "a download was cut short"));
    Ok(Csv(name, Body::from_stream(stream::iter([Ok(header)]).chain(rounds))))
}

/// Reads a party's past in order, one round at a time.
struct History {
    parties: Arc<Parties>,
    party: Arc<Party>,
    meeting: u32,
    /// Those of `meeting` that are still to be read.
    rounds: VecDeque<u32>,
}

impl History {
    async fn next_round(&mut self) -> recess_domain::Result<Option<Vec<u8>>> {
        let (Parties { store, exporting, .. }, id) = (&*self.parties, &self.party.header.id);
        let _turn = exporting.lock().await;
        loop {
            if let Some(round) = self.rounds.pop_front() {
                let results = store.results_of_round(id, self.meeting, round).await?;
                let zone = self.party.zone();
                return more_csv_of(results.iter().map(|past| history_row(past, &zone))).map(Some);
            }
            if self.meeting == self.party.meeting {
                return Ok(None);
            }
            self.meeting += 1;
            self.rounds = store.rounds_of_meeting(id, self.meeting).await?.into();
        }
    }
}

fn history_row(past: &PastResult, zone: &TimeZone) -> Vec<Cell> {
    let ended_at = jiff::Timestamp::from_millisecond(past.ended_at_ms).unwrap_or_default();
    // Whole, since spreadsheets differ over the decimal mark.
    let accuracy = past.mark.accuracy_per_mille.map(|per_mille| (per_mille + 5) / 10);
    vec![
        Cell::Text(past.name.clone()),
        Cell::Plain(zone.to_datetime(ended_at).date().to_string()),
        Cell::number(past.meeting),
        Cell::number(past.round_number),
        Cell::Plain(title(&past.game, past.preset.as_deref())),
        Cell::Plain(result(past.mark)),
        Cell::number(past.points),
        Cell::Number(past.mark.kph.map(Into::into)),
        Cell::Number(accuracy.map(Into::into)),
    ]
}

fn title(game_id: &str, preset: Option<&str>) -> String {
    let Ok(game) = catalog::find(game_id) else { return game_id.into() };
    match game.preset(preset).ok().filter(|preset| preset.id != recess_rules::STANDARD) {
        Some(preset) => format!("{} ({})", game.info.name, preset.name),
        None => game.info.name.into(),
    }
}

fn result(mark: Mark) -> String {
    match mark.result {
        None => mark.score.to_string(),
        Some(MatchResult::Win) => "win".into(),
        Some(MatchResult::Loss) => "loss".into(),
        Some(_) => "draw".into(),
    }
}
