//! Compares what is stored with what was acknowledged, and the boards with a recount.

use std::collections::BTreeMap;

use recess_rules::replay_file;
use serde_json::{Value, json};

use super::players::{HAND_GAMES, Ledger};
use crate::support::{Client, Database, eventually, text};

/// By board, then by player.
type Recount = BTreeMap<String, BTreeMap<String, u64>>;

pub async fn faults(ledger: Ledger, database: &Database, site: &Client) -> Vec<String> {
    eventually("the site answers", async || site.get("daily").await.status == 200).await;
    let (mut faults, mut recount) = (ledger.surprises.clone(), Recount::new());
    check_matches(&ledger, database, site, &mut recount, &mut faults).await;
    check_runs(&ledger, database, site, &mut recount, &mut faults).await;
    let boards = HAND_GAMES.into_iter().flat_map(|game| [2, 3].map(|seats| board_of(game, seats)));
    for board in boards.chain(["overall?", "moles?"].map(String::from)) {
        let scores = recount.remove(&board).unwrap_or_default();
        let rank = |score: &u64| scores.values().filter(|other| *other > score).count() as u64 + 1;
        let mut expected =
            Vec::from_iter(scores.iter().map(|(id, score)| (rank(score), id.clone(), *score)));
        expected.sort();
        if read_board(site, &board).await != (expected, scores.len() as u64) {
            faults.push(format!("the board of {board} differs from a recount"));
        }
    }
    faults
}

/// The start of the address of the board that counts wins at a table of this size.
fn board_of(game: &str, seats: usize) -> String {
    format!("{game}?preset={}", if seats > 2 { "circle" } else { "wins" })
}

/// Each row of the statement is an id, a space, and JSON.
async fn stored(database: &Database, statement: &str) -> BTreeMap<String, Vec<Value>> {
    let mut all = BTreeMap::<String, Vec<Value>>::new();
    for row in database.run(statement).await {
        let (id, json) = row.split_once(' ').unwrap();
        all.entry(id.into()).or_default().push(json.parse().unwrap());
    }
    all
}

/// The result that the stored log gives when it is played again here.
async fn replayed(site: &Client, id: &str) -> Value {
    replay_file::verify(&site.get(&format!("replays/{id}")).await.body)
        .map(Value::from)
        .unwrap_or_default()
}

async fn check_matches(
    ledger: &Ledger,
    database: &Database,
    site: &Client,
    recount: &mut Recount,
    faults: &mut Vec<String>,
) {
    let mut logs = stored(
        database,
        "SELECT match_id || ' ' || entry FROM match_log ORDER BY match_id, sequence",
    )
    .await;
    let results = r#"SELECT id || ' {"winner":' || COALESCE(CAST(winner AS TEXT), 'null') || ',"reason":"' || reason
        || '","places":[' || (SELECT string_agg(CAST(place AS TEXT), ',' ORDER BY seat) FROM match_seats WHERE match_id = id) || ']}' FROM matches WHERE reason IS NOT NULL"#;
    let mut results = stored(database, results).await;
    for (id, played) in &ledger.matches {
        let log = logs.remove(id).unwrap_or_default();
        let of_seat = |seat: usize| {
            Vec::from_iter(
                log.iter()
                    .filter(|entry| entry["move"][0] == seat)
                    .map(|entry| entry["move"][1].clone()),
            )
        };
        let seats = played.moves.len();
        if Vec::from_iter((0..seats).map(of_seat)) != played.moves
            || log.len() != played.moves.concat().len()
        {
            faults.push(format!("match {id}: the acknowledged moves differ from the log"));
        }
        let outcome = replayed(site, id).await["outcome"].take();
        if results.remove(id) != Some(vec![outcome.clone()]) {
            faults.push(format!("match {id}: its log does not replay to its stored result"));
        }
        if let Some(seat) = outcome["winner"].as_u64() {
            for board in [board_of(played.game, seats)]
                .into_iter()
                .chain((seats == 2).then(|| "overall?".into()))
            {
                *recount
                    .entry(board)
                    .or_default()
                    .entry(played.player_ids[seat as usize].clone())
                    .or_default() += 1;
            }
        }
    }
    faults.extend(logs.keys().map(|id| format!("match {id}: nobody played it")));
}

async fn check_runs(
    ledger: &Ledger,
    database: &Database,
    site: &Client,
    recount: &mut Recount,
    faults: &mut Vec<String>,
) {
    let mut runs = stored(database, "SELECT id || ' [' || score || ',' || inputs || ']' FROM runs WHERE ended_at_ms IS NOT NULL").await;
    for (id, run) in &ledger.runs {
        if runs.remove(id) != Some(vec![json!([run.score, run.inputs])])
            || replayed(site, id).await["score"] != run.score
        {
            faults.push(format!("run {id}: it is not stored as it was acknowledged"));
        }
        let best =
            recount.entry("moles?".into()).or_default().entry(run.player_id.clone()).or_default();
        *best = run.score.max(*best);
    }
    faults.extend(runs.keys().map(|id| format!("run {id}: nobody finished it")));
    let parts = stored(
        database,
        "SELECT run_id || ' [' || inputs || ']' FROM run_parts ORDER BY run_id, input_count",
    )
    .await;
    let joined = |parts: Vec<Value>| {
        parts.iter().flat_map(|part| part.as_array().unwrap().clone()).collect()
    };
    if BTreeMap::from_iter(parts.into_iter().map(|(id, parts)| (id, joined(parts))))
        != ledger.streams
    {
        faults.push("the acknowledged parts of runs differ from those that are stored".into());
    }
}

/// The rank, player and score of each entry, and the total that the board claims.
async fn read_board(site: &Client, board: &str) -> (Vec<(u64, String, u64)>, u64) {
    let mut entries = Vec::new();
    loop {
        let page = site
            .get(&format!("leaderboards/{board}&limit=100&offset={}", entries.len()))
            .await
            .ok();
        let number = |value: &Value| value.as_u64().unwrap();
        let read = |entry: &Value| {
            (number(&entry["rank"]), text(&entry["player"]["id"]), number(&entry["score"]))
        };
        entries.extend(page["entries"].as_array().unwrap().iter().map(read));
        if page["entries"][0].is_null() {
            entries.sort();
            return (entries, number(&page["total"]));
        }
    }
}
