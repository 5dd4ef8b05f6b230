//! The host's pause. It stops the clocks of the round and of its rooms. Moves and inputs that are already
//! on their way are still taken, so that none is lost.

use super::{Party, PartyEvent};
use crate::Result;
use crate::venue::Draft;

/// The time that players get to put their hands back, which their pages count down.
const GET_READY_MS: i64 = 3000;

impl Draft<'_, Party> {
    pub(super) fn set_paused(&mut self, is_paused: bool) -> Result<()> {
        match self.live_round().filter(|round| round.is_open()) {
            Some(round) if is_paused && round.paused_at_ms.is_none() => {
                self.emit(PartyEvent::RoundPaused {
                    round_id: round.id.clone(),
                    at_ms: self.context.now_ms,
                })
            }
            Some(_) if !is_paused => self.resume_at(self.context.now_ms + GET_READY_MS),
            _ => Ok(()),
        }
    }

    pub(super) fn resume_at(&mut self, at_ms: i64) -> Result<()> {
        let Some(round) = self.live_round() else { return Ok(()) };
        let Some(paused_at_ms) = round.paused_at_ms else { return Ok(()) };
        let (round_id, paused_ms) = (round.id.clone(), round.paused_ms + at_ms - paused_at_ms);
        let outage_ms =
            Some(self.context.awake_since_ms).filter(|&awake_ms| awake_ms <= paused_at_ms);
        let renewed_at_ms = round.renewed_at_ms.max(outage_ms.unwrap_or(0)) + at_ms - paused_at_ms;
        self.emit(PartyEvent::RoundResumed { round_id, at_ms, paused_ms, renewed_at_ms })
    }
}
