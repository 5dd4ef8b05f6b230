//! What happens to a party when nobody asks: results come in, rounds end, and the next ones start.
//! Each step can be taken again, so a restart between two of them loses nothing.

use std::collections::HashMap;
use std::sync::Arc;

use futures_util::future::try_join_all;
use futures_util::{StreamExt, stream};
use recess_protocol::{ErrorCode, Mark, MatchResult, RoomCode};
use recess_rules::{AnyTable, RunResult, Seat, Setup, TICKS_PER_SECOND};
use serde::de::IgnoredAny;

use super::live::LiveParty;
use super::round::Entry;
use super::{Parties, Party, Round};
use crate::app::App;
use crate::failure::Result;
use crate::limits::IDLE_PARTY_MS;
use crate::store::StoreError;

/// After a real-time round's time is up, for pages to send their runs as they stand.
const CLOSING_MS: i64 = 4000;
/// A speed over less time than this says nothing.
const SHORTEST_SAMPLE_TICKS: u32 = 10 * TICKS_PER_SECOND;
const PARTIES_AT_ONCE: usize = 8;

impl Parties {
    pub async fn sweep(app: &App) {
        let (parties, now_ms) = (&app.parties, app.clock.now_ms());
        let mut damaged = parties.sweeping.lock().await;
        parties.guesses.lock().forget_whole(now_ms);
        // The rooms' sweep reports a database that is away.
        let mut due = app
            .store
            .while_up(app.store.parties_to_sweep(now_ms - IDLE_PARTY_MS))
            .await
            .unwrap_or_default();
        due.retain(|code| !damaged.contains(code));
        let mut visits = stream::iter(due)
            .map(|code| visit(app.clone(), code))
            .buffer_unordered(PARTIES_AT_ONCE);
        while let Some((code, result)) = visits.next().await {
            if let Some(failure) = result.err().filter(|failure| failure.is_confined()) {
                tracing::error!(%code, %failure, "setting a party aside");
                damaged.insert(code);
            }
        }
        let gone_quiet = parties.presence.sweep(now_ms);
        for live in parties.all_held() {
            if gone_quiet.contains(&live.code) {
                live.note_small_news();
            }
            live.tell_small_news();
        }
    }
}

async fn visit(app: App, code: RoomCode) -> (RoomCode, Result<Arc<Party>>) {
    let result = app.store.while_up(app.parties.hold(&code).move_on(&app)).await;
    (code, result)
}

impl LiveParty {
    pub(super) async fn move_on(self: &Arc<Self>, app: &App) -> Result<Arc<Party>> {
        let (party, now_ms) = (self.read(app).await?, app.clock.now_ms());
        let (number, awake_since_ms) =
            (party.rounds.len() as u32, app.cluster.outages.awake_since_ms(now_ms));
        match party.live_round() {
            Some(round)
                if round.closed_at_ms.is_none() && now_ms >= round.deadline_ms(awake_since_ms) =>
            {
                let close = move |party: &mut Party, now_ms| {
                    party.close_round(number, now_ms);
                    Ok(())
                };
                self.collect(app, self.change(app, close).await?).await
            }
            Some(_) => self.collect(app, party).await,
            None if party.is_next_round_due(now_ms) => {
                match self.start_round(app, number + 1, Party::is_next_round_due).await {
                    // Its game may have been hidden since, and then the host has to decide.
                    Err(failure) if failure.is(ErrorCode::InvalidOptions) => {
                        self.change(app, hold).await
                    }
                    started => started,
                }
            }
            None if now_ms - party.active_at_ms >= IDLE_PARTY_MS => {
                self.change(app, delete_if_idle).await
            }
            None => Ok(party),
        }
    }

    /// Copies in the results that have come, and ends the round once no more can.
    async fn collect(self: &Arc<Self>, app: &App, party: Arc<Party>) -> Result<Arc<Party>> {
        let (Some(round), now_ms) = (party.live_round(), app.clock.now_ms()) else {
            return Ok(party);
        };
        let is_real_time = round.seed.is_some();
        let shut_at_ms = |closed_at_ms: i64| {
            closed_at_ms.max(app.cluster.outages.awake_since_ms(now_ms)) + CLOSING_MS
        };
        let is_shut =
            round.closed_at_ms.is_some_and(|at_ms| !is_real_time || now_ms >= shut_at_ms(at_ms));
        let marks = if is_real_time {
            run_marks(app, &party, round, is_shut).await?
        } else {
            match_marks(app, &party, round, is_shut).await?
        };
        let round_id = round.id.clone();
        let enter = move |party: &mut Party, _| {
            if let Some(round) = party.live_round_mut().filter(|round| round.id == round_id) {
                for entry in &mut round.entries {
                    if let Some(&mark) = marks.get(&entry.member_id) {
                        (entry.is_done, entry.mark) = (true, mark);
                    }
                }
                round.is_over = is_shut || round.entries.iter().all(|entry| entry.is_done);
            }
            Ok(())
        };
        self.change(app, enter).await
    }
}

fn hold(party: &mut Party, _: i64) -> Result<()> {
    party.settings.hold = true;
    Ok(())
}

fn delete_if_idle(party: &mut Party, now_ms: i64) -> Result<()> {
    party.is_deleted = now_ms - party.active_at_ms >= IDLE_PARTY_MS;
    Ok(())
}

/// By member, for those who have newly finished. `None` for one who never played.
type Marks = HashMap<String, Option<Mark>>;

fn unfinished(round: &Round) -> impl Iterator<Item = &Entry> {
    round.entries.iter().filter(|entry| !entry.is_done)
}

async fn run_marks(app: &App, party: &Party, round: &Round, is_shut: bool) -> Result<Marks> {
    if is_shut {
        app.store.close_party_runs(&party.id, round, app.clock.now_ms()).await?;
    }
    let results = HashMap::<_, _>::from_iter(app.store.finished_party_runs(&party.id).await?);
    let now_ms = app.clock.now_ms();
    let is_cut_short = round.closed_at_ms.is_some() || now_ms >= round.deadline_ms(0);
    let mut marks = Marks::new();
    for entry in Vec::from_iter(unfinished(round)) {
        let Some(result) = results.get(&entry.replay_id) else { continue };
        let mut mark = run_mark(result);
        if is_cut_short && let Some(kph) = mark.kph {
            mark.kph = speed_while_typing(app, &entry.replay_id, kph, result.ticks).await?;
        }
        marks.insert(entry.member_id.clone(), Some(mark));
    }
    Ok(marks)
}

fn run_mark(RunResult { score, figures, .. }: &RunResult) -> Mark {
    let figure = |key: &str| figures[key].as_u64().and_then(|number| number.try_into().ok());
    Mark {
        score: *score,
        result: None,
        kph: figure("net_kph").or(figure("kph")),
        accuracy_per_mille: figure("accuracy_per_mille"),
    }
}

/// A run's own figure is over its whole length, which would punish a pupil for the bell.
async fn speed_while_typing(app: &App, run_id: &str, kph: u32, ticks: u32) -> Result<Option<u32>> {
    let inputs =
        app.store.load_run(run_id).await?.and_then(|run| run.finish).map(|finish| finish.inputs);
    let inputs: Vec<(u32, IgnoredAny)> =
        serde_json::from_str(&inputs.unwrap_or_default()).unwrap_or_default();
    let typed_ticks =
        inputs.last().map(|(tick, _)| *tick).filter(|&tick| tick >= SHORTEST_SAMPLE_TICKS);
    Ok(typed_ticks.and_then(|typed_ticks| {
        (u64::from(kph) * u64::from(ticks) / u64::from(typed_ticks)).try_into().ok()
    }))
}

async fn match_marks(app: &App, party: &Party, round: &Round, is_shut: bool) -> Result<Marks> {
    if is_shut {
        let rooms: Vec<&RoomCode> =
            unfinished(round).filter_map(|entry| entry.room.as_ref()).collect();
        try_join_all(rooms.into_iter().map(|code| app.rooms.abandon(code)).collect::<Vec<_>>())
            .await?;
    }
    let (finished, mut marks) = (app.store.finished_party_matches(&party.id).await?, Marks::new());
    let ended: Vec<&Entry> =
        unfinished(round).filter(|entry| finished.contains(&entry.replay_id)).collect();
    for entry in ended {
        let Some(stored) = app.store.load_match(&entry.replay_id).await? else { continue };
        let table = stored.replay.play().map_err(StoreError::damaged)?;
        let is_online = party
            .member(&entry.member_id)
            .is_some_and(|member| app.parties.is_online(&party.code, member));
        marks.insert(
            entry.member_id.clone(),
            match_mark(entry, &stored.replay.setup, &*table, is_online),
        );
    }
    Ok(marks)
}

/// A match that time cut short is a draw for whoever had moved in it. Nobody wins by being the
/// second of two who are away.
fn match_mark(entry: &Entry, setup: &Setup, table: &dyn AnyTable, is_online: bool) -> Option<Mark> {
    let seat = if entry.pairing.as_ref().is_none_or(|(_, has_started)| *has_started) {
        Seat::First
    } else {
        Seat::Second
    };
    let (score, result) = match (&setup.game().ok()?.solo, table.outcome()?.winner) {
        (None, Some(winner)) if winner == seat && (is_online || table.has_moved(seat)) => {
            (2, Some(MatchResult::Win))
        }
        _ if !table.has_moved(seat) => return None,
        (Some(rules), _) => {
            let view = table.view(None);
            ((rules.score)(&view)?.max((rules.progress)(&view)?), None)
        }
        (None, None) => (1, Some(MatchResult::Draw)),
        (None, Some(_)) => (0, Some(MatchResult::Loss)),
    };
    Some(Mark { score, result, kph: None, accuracy_per_mille: None })
}
