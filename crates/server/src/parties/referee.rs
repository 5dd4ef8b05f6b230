//! What happens to a party when nobody asks: results come in, rounds end, and the next ones start.
//! Each step can be taken again, so a restart between two of them loses nothing.

use std::sync::Arc;

use futures_util::future::{join_all, try_join_all};
use recess_domain::parties::{Party, PartyCommand};
use recess_domain::rooms::RoomCommand;
use recess_domain::{Failure, Result};
use recess_live::{Due, Held};
use recess_protocol::RoomCode;

use super::Parties;

impl Parties {
    /// Runs until it is dropped.
    pub async fn keep_delivering_reports(self: Arc<Self>) {
        loop {
            self.store.inbox_filled().await;
            self.deliver_all_reports().await;
        }
    }

    /// Whatever fails here stays in its inbox for the next sweep.
    async fn deliver_all_reports(self: &Arc<Self>) {
        let codes =
            self.store.while_up(self.store.parties_with_reports()).await.unwrap_or_default();
        let held = Vec::from_iter(codes.iter().map(|code| self.engine.hold(code)));
        join_all(held.iter().map(|held| self.store.while_up(self.deliver_reports(held)))).await;
    }

    pub(super) async fn deliver_reports(self: &Arc<Self>, held: &Arc<Held<Party>>) -> Result<()> {
        let party = self.engine.read(held).await?;
        let (reports, inbox) = self.store.read_inbox(&party.header.id).await?;
        self.submit(held, PartyCommand::Hear(reports)).await?;
        Ok(self.store.clear_inbox(inbox).await?)
    }

    pub async fn sweep(self: &Arc<Self>) {
        // A server may have stopped between storing a result and delivering it.
        self.deliver_all_reports().await;
        let attend = |held, due| async move {
            match due {
                Due::Deadline => self.store.while_up(self.move_on(&held)).await.map(drop),
                Due::Idle => self.submit(&held, PartyCommand::DeleteIfIdle).await.map(drop),
            }
        };
        self.sweeper.sweep(attend).await;
    }

    /// Meets the party's deadlines, and ends its round if the time for that has come.
    pub(super) async fn move_on(self: &Arc<Self>, held: &Arc<Held<Party>>) -> Result<Arc<Party>> {
        let party = self.submit(held, PartyCommand::MeetDeadlines).await?;
        if let Some(round) = party.live_round() {
            self.abandon(&self.engine.in_context(&party, |context| round.overdue_ties(context)))
                .await?;
        }
        let Some(round) = self.engine.in_context(&party, |context| party.round_to_end(context))
        else {
            return Ok(party);
        };
        // Whatever is still being played is stopped first, so that no result can come after the end.
        if round.seed.is_some() {
            self.store.close_party_runs(&party.header.id, &round.id, self.clock.now_ms()).await?;
            let unfinished = self.store.unfinished_streams(&round.id).await?;
            try_join_all(
                unfinished
                    .iter()
                    .map(|id| self.finish_stream(&party.header.id, id, self.clock.now_ms())),
            )
            .await?;
        }
        let unfinished = round.entrants.iter().filter(|entrant| !entrant.is_done);
        self.abandon(&Vec::from_iter(unfinished.filter_map(|entrant| entrant.room.clone())))
            .await?;
        self.deliver_reports(held).await?;
        self.submit(held, PartyCommand::EndRound(round.id.clone())).await
    }

    async fn abandon(&self, codes: &[RoomCode]) -> Result<()> {
        let abandon = |code| self.rooms.submit_if_possible(code, RoomCommand::Abandon);
        try_join_all(Vec::from_iter(codes.iter().map(abandon))).await.map(drop)
    }

    /// Work that a pupil left half done counts as far as it got. It is dated by its start, since the wait
    /// for it to lapse must not make it late.
    pub async fn finish_lapsed_attempts(&self) -> Result<()> {
        for (party_id, run_id, started_at_ms) in
            self.store.lapsed_streams(self.clock.now_ms()).await?
        {
            self.finish_stream(&party_id, &run_id, started_at_ms).await?;
        }
        Ok(())
    }

    /// A run that was never finished counts as if its player had sat still after their last input.
    async fn finish_stream(&self, party_id: &str, run_id: &str, at_ms: i64) -> Result<()> {
        let Some(run) = self.store.load_run(run_id).await? else { return Ok(()) };
        let Some(inputs) = self.store.streamed_inputs(&run, 0).await? else { return Ok(()) };
        let play = move || {
            let result = run.setup.replay_run(&run.preset, &inputs).map_err(Failure::damaged)?;
            Ok((inputs, result))
        };
        let played = self.replayers.run(play).await?;
        Ok(self.store.finish_stream(party_id, run_id, played, at_ms).await?)
    }
}
