//! A pupil who plays Whack-a-Mole as the page does: following the party, and reporting once a second.

use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::StreamExt;
use recess_rules::games::moles::Moles;
use recess_rules::{Run, Seed, TICKS_PER_SECOND, TickGame};
use serde::Deserialize;
use serde_json::json;
use tokio::time::{Instant, sleep, sleep_until};

use super::meter::Meter;
use crate::caller::{Caller, Socket};

const REPORT_EVERY: Duration = Duration::from_secs(1);

/// The parts of a socket's message that a pupil acts on.
#[derive(Deserialize)]
struct News {
    party: Party,
}

#[derive(Deserialize)]
struct Party {
    stage: String,
    round: Option<Round>,
}

#[derive(Deserialize)]
struct Round {
    starts_in_ms: u64,
    run: Option<Dealt>,
}

#[derive(Deserialize)]
struct Dealt {
    id: String,
    seed: Seed,
}

pub struct Pupil {
    pub caller: Caller,
    pub meter: Meter,
    pub plays_for: Duration,
    /// The time between swings. Pupils differ, so that places keep changing.
    pub reaction_ticks: u32,
}

pub struct Played {
    pub heard_of_start_at: Instant,
    /// When each point was scored.
    pub points_at: Vec<Instant>,
    /// From the start of the countdown to the end of the round.
    pub bytes_sent_and_received: [usize; 2],
}

impl Pupil {
    pub async fn play(self, mut socket: Socket) -> anyhow::Result<Played> {
        let mut playing = None;
        while let Some(message) = socket.next().await {
            let message = message?.into_data();
            let Ok(News { party }) = serde_json::from_slice(&message) else { continue };
            match (party.round, playing.take()) {
                (_, Some((heard_of_start_at, run))) if party.stage == "over" => {
                    let run: tokio::task::JoinHandle<anyhow::Result<_>> = run;
                    let points_at = run.await??;
                    let bytes_sent_and_received = self.meter.read();
                    return Ok(Played { heard_of_start_at, points_at, bytes_sent_and_received });
                }
                (Some(Round { starts_in_ms, run: Some(dealt) }), None) => {
                    // A page goes by its own clock, whatever its socket has yet to bring.
                    let start = Instant::now() + Duration::from_millis(starts_in_ms);
                    let terms = (self.plays_for, self.reaction_ticks);
                    let run = tokio::spawn(stream(self.caller.clone(), dealt, start, terms));
                    playing = Some((Instant::now(), run));
                }
                (_, as_it_was) => playing = as_it_was,
            }
        }
        bail!("the server dropped a socket")
    }
}

/// Returns when each point was scored.
async fn stream(
    caller: Caller,
    dealt: Dealt,
    start: Instant,
    (plays_for, reaction_ticks): (Duration, u32),
) -> anyhow::Result<Vec<Instant>> {
    let level = Moles::level("normal").context("no such level")?;
    let mut run = Run::<Moles>::new(level, Default::default(), &dealt.seed);
    let (path, end, tick_time) = (
        format!("runs/{}", dealt.id),
        start + plays_for,
        Duration::from_secs(1) / TICKS_PER_SECOND,
    );
    sleep_until(start).await;
    caller.get(&format!("{path}/progress")).await?;
    let mut points_at = Vec::new();
    loop {
        sleep(REPORT_EVERY.min(end - Instant::now())).await;
        let (now, from) = (Instant::now().min(end), run.inputs().len());
        while start + tick_time * (run.tick() + 1) <= now && !run.game().is_over() {
            if run.tick().is_multiple_of(reaction_ticks) && hit_a_mole(&mut run) {
                points_at.push(start + tick_time * run.tick());
            }
            run.step(&mut Vec::new());
        }
        if now == end {
            caller.post(&format!("{path}/finish"), json!({"inputs": run.inputs()})).await?;
            return Ok(points_at);
        }
        let part = json!({"from": from, "inputs": run.inputs()[from..], "tick": run.tick()});
        caller.post(&format!("{path}/progress"), part).await?;
    }
}

fn hit_a_mole(run: &mut Run<Moles>) -> bool {
    let mut tried = run.clone();
    let hole = (0..).zip(run.game().holes()).find(|(_, mole)| mole.is_some());
    let has_hit = hole.is_some_and(|(hole, _)| tried.input(hole, &mut Vec::new()).is_ok())
        && tried.game().score() > run.game().score();
    if has_hit {
        *run = tried;
    }
    has_hit
}
