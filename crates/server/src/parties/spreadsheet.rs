//! A party's results as CSV.

use recess_protocol::{Mark, MatchResult, PastResult};
use recess_rules::catalog;

use super::{Hosted, Member};
use crate::failure::{Failure, Result};
use crate::http::Csv;

/// Without it, Excel reads the file in the computer's own code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// This meeting's standings, the first place first.
pub async fn results(Hosted(door): Hosted) -> Result<Csv> {
    let (party, standings) = (&door.party, door.party.standings());
    let titles = (1..).zip(&party.rounds).map(|(number, round)| {
        format!("Round {number}: {}", title(&round.plan.game, round.plan.preset.as_deref()))
    });
    let mut rows =
        vec![["name", "rank", "points"].map(String::from).into_iter().chain(titles).collect()];
    let standing = |member: &Member| {
        standings
            .get(member.id.as_str())
            .map_or((0, 0), |standing| (standing.rank, standing.points))
    };
    let mut members: Vec<&Member> = party.players().collect();
    members.sort_by_key(|member| standing(member).0);
    for member in members {
        let marks = party.rounds.iter().map(|round| {
            round.entry_of(&member.id).and_then(|entry| entry.mark).map(result).unwrap_or_default()
        });
        let (rank, points) = standing(member);
        rows.push(
            [as_text(&member.nickname), rank.to_string(), points.to_string()]
                .into_iter()
                .chain(marks)
                .collect(),
        );
    }
    write(format!("recess-party-{}-meeting-{}.csv", party.code, party.meeting), rows)
}

/// A row for each result of every meeting.
pub async fn history(Hosted(door): Hosted) -> Result<Csv> {
    door.app.throttle.export_by(&door.who.id)?;
    let header = [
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
    let row = |past: PastResult| {
        let date = jiff::Timestamp::from_millisecond(past.ended_at_ms)
            .unwrap_or_default()
            .strftime("%Y-%m-%d");
        vec![
            as_text(&past.name),
            date.to_string(),
            past.meeting.to_string(),
            past.round_number.to_string(),
            title(&past.game, past.preset.as_deref()),
            result(past.mark),
            past.points.to_string(),
            past.mark.kph.map(|kph| kph.to_string()).unwrap_or_default(),
            // Whole, since spreadsheets differ over the decimal mark.
            past.mark
                .accuracy_per_mille
                .map(|accuracy| ((accuracy + 5) / 10).to_string())
                .unwrap_or_default(),
        ]
    };
    let results = door.app.store.results_of_party(&door.party.id).await?;
    let rows = [header.map(String::from).into()].into_iter().chain(results.into_iter().map(row));
    write(format!("recess-party-{}-history.csv", door.party.code), rows.collect())
}

fn write(file_name: String, rows: Vec<Vec<String>>) -> Result<Csv> {
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .from_writer(Vec::from(BYTE_ORDER_MARK));
    rows.iter().try_for_each(|row| writer.write_record(row)).map_err(|_| Failure::Panicked)?;
    Ok(Csv(file_name, writer.into_inner().map_err(|_| Failure::Panicked)?))
}

fn title(game_id: &str, preset: Option<&str>) -> String {
    let Ok(game) = catalog::find(game_id) else { return game_id.into() };
    match game.preset(preset).ok().filter(|_| game.info.presets.len() > 1) {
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

/// Puts an apostrophe before whatever a spreadsheet would run as a formula, or turn into a number or
/// a date. Where the list separator is a semicolon, a cell starts after each one too.
fn as_text(name: &str) -> String {
    let guard = |piece: &str| {
        let start =
            piece.trim_start_matches(|letter: char| letter.is_whitespace() || letter == '"');
        let is_formula = start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        let is_number = !start.is_empty()
            && start.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.')
            && start.chars().all(|letter| letter.is_ascii_digit() || " .,/:%-+eE".contains(letter));
        format!("{}{piece}", if is_formula || is_number { "'" } else { "" })
    };
    name.split(';').map(guard).collect::<Vec<_>>().join(";")
}
