//! The rounds of a room's match so far. Each document carries the last of them. After a gap, the rest have
//! to be fetched.

use leptos::prelude::*;
use recess_protocol::{History, Match, Room};
use serde_json::Value;

use super::LiveRoom;
use crate::api;
use crate::browser::time::Backoff;
use crate::reactive::{effect, memo, memo_from, task};
use crate::turn_ui::{AnyTurnScreen, PlayedRound, Transcript};

/// `None` if the room has no match yet.
pub fn match_in(room: Memo<Room>) -> Option<Memo<Match>> {
    let first = room.get_untracked().current_match?;
    Some(memo(move || room.read().current_match.clone().unwrap_or_else(|| first.clone())))
}

pub fn rounds(
    live_room: LiveRoom,
    screen: &'static AnyTurnScreen,
    room: Memo<Room>,
) -> Option<Signal<Vec<PlayedRound>>> {
    let (current, Room { options, players, .. }) = (match_in(room)?, room.get_untracked());
    let fetched = RwSignal::new(Vec::<Vec<Option<Value>>>::new());
    let rules_version = current.read_untracked().rules_version;
    let extend = move |known: Option<&Option<Transcript>>| {
        let mut transcript = known
            .cloned()
            .flatten()
            .or_else(|| Transcript::new(screen, rules_version, &options, players.len()))?;
        let current = current.read();
        for moves in
            fetched.read().iter().take(current.round as usize).skip(transcript.length() as usize)
        {
            transcript.push(moves, &current.drop_outs);
        }
        if let Some(last) =
            current.last.as_ref().filter(|_| transcript.length() + 1 == current.round)
        {
            transcript.push(last, &current.drop_outs);
        }
        Some(transcript)
    };
    let transcript = memo_from(extend);
    let gap_at = memo(move || {
        let round = current.read().round;
        transcript.read().as_ref().is_some_and(|known| known.length() < round).then_some(round)
    });
    effect(move || {
        if gap_at.get().is_some() {
            let (path, match_id) =
                (live_room.connection.path("history"), current.read_untracked().id.clone());
            task(async move {
                let mut backoff = Backoff::default();
                loop {
                    match api::get::<History>(
                        &path,
                        live_room.connection.session.player_id().as_deref(),
                    )
                    .await
                    {
                        Ok(history) if history.match_id.as_ref() == Some(&match_id) => {
                            break fetched.set(history.rounds);
                        }
                        Err(error) if api::is_transient(&error) => backoff.wait().await,
                        _ => break,
                    }
                }
            });
        }
    });
    let rounds = move || transcript.read().as_ref().map(|known| known.rounds.clone());
    Some(memo(move || rounds().unwrap_or_default()).into())
}
