//! A party's WebSocket, which only brings news.

use std::sync::Arc;
use std::time::Duration;

use axum::response::Response;
use recess_domain::parties::{Party, Racing, pause_after};
use recess_live::Subscription;
use recess_protocol::{ClientMessage, ErrorCode, PartyMessage, Player, Race};
use recess_words::message;
use tokio::sync::watch;
use tokio::time::{Instant, sleep_until};

use super::races::Track;
use super::{Detail, Parties, PartyRequest};
use crate::http::{Parameters, Result, refuse};
use crate::sockets::{Answer, Topic, UpgradeRequest};

/// A player's page is told of the race about once a second, and a projector as often as it is read.
const RACE_EVERY: Duration = Duration::from_millis(900);

pub async fn open(
    PartyRequest { parties, who, held, party, .. }: PartyRequest<Option<Player>>,
    Parameters(detail): Parameters<Detail>,
    upgrade: UpgradeRequest,
) -> Result<Response> {
    let track = parties.tracks.of(&held);
    let racing = track.racing.subscribe();
    let race =
        RaceFeed { _track: track, racing, has_news: true, sent: None, next_at: Instant::now() };
    let subscription = Subscription::new(&parties.engine, held, &party);
    let player_id = who.map(|player| player.id);
    upgrade.follow(PartyTopic { parties, subscription, player_id, detail, pause: None, race })
}

struct PartyTopic {
    parties: Arc<Parties>,
    subscription: Subscription<Party>,
    player_id: Option<String>,
    detail: Detail,
    pause: Option<Pause>,
    race: RaceFeed,
}

struct RaceFeed {
    _track: Arc<Track>,
    racing: watch::Receiver<Arc<Racing>>,
    has_news: bool,
    sent: Option<Race>,
    next_at: Instant,
}

impl RaceFeed {
    /// Returns when there is news that may be sent.
    async fn changed(&mut self) {
        if !self.has_news {
            // The sender lives as long as the track does.
            let _ = self.racing.changed().await;
            self.has_news = true;
        }
        sleep_until(self.next_at).await;
    }

    /// The race as this player may see it, if that has changed and it is time to tell them.
    fn take_news(&mut self, party: &Party, player_id: Option<&str>, now: Instant) -> Option<Race> {
        if now < self.next_at || !std::mem::take(&mut self.has_news) {
            return None;
        }
        let race = self.racing.borrow_and_update().seen_by(party, player_id?);
        let race = race.filter(|race| self.sent.as_ref() != Some(race))?;
        if !player_id.is_some_and(|id| party.is_host(id)) {
            self.next_at = now + RACE_EVERY;
        }
        Some(self.sent.insert(race).clone())
    }
}

/// The time after a brief copy was sent, in which news of other players waits.
struct Pause {
    until: Instant,
    sent: Arc<Party>,
    /// An outage renews the round's clock, which the player must hear of.
    awake_since_ms: i64,
    has_news: bool,
}

impl Topic for PartyTopic {
    type Message = PartyMessage;

    async fn begin(&mut self) {
        if let Some(id) = &self.player_id {
            self.subscription.count_as_online(id);
            // If this fails, the party is simply sent as it stands.
            let _ = self.parties.greet(&self.subscription.held, id).await;
        }
    }

    async fn changed(&mut self) {
        let until = self.pause.as_ref().filter(|pause| pause.has_news).map(|pause| pause.until);
        tokio::select! {
            () = self.subscription.changed() => {}
            () = self.race.changed() => {}
            () = sleep_until(until.unwrap_or_else(Instant::now)), if until.is_some() => {}
        }
    }

    fn news(&mut self, answer: Option<Answer>) -> Result<Vec<PartyMessage>> {
        let (news, now) = (self.subscription.take_news()?, Instant::now());
        let (state, player_id) = (news.state, self.player_id.as_deref());
        let awake_since_ms =
            self.parties.engine.in_context(&state, |context| context.awake_since_ms);
        let is_due = match &mut self.pause {
            None => news.is_changed,
            Some(pause) => {
                pause.has_news |= news.is_changed;
                pause.has_news
                    && (now >= pause.until
                        || awake_since_ms != pause.awake_since_ms
                        || state.has_own_news_for(player_id.unwrap_or_default(), &pause.sent))
            }
        };
        let race = self.race.take_news(&state, player_id, now);
        // A socket that is not brief has no message for the race, and finds the scores in the party.
        let has_new_scores =
            !self.detail.brief && race.as_ref().is_some_and(|race| !race.lanes.is_empty());
        let mut messages = Vec::new();
        if is_due || has_new_scores || answer.is_some() {
            let racing = self.race.racing.borrow().clone();
            let engine = &self.parties.engine;
            let party =
                engine.in_context(&state, |context| state.document(player_id, &racing, context));
            let party = self.detail.of(party);
            let until = now + pause_after(&party);
            if self.detail.brief {
                self.pause = Some(Pause { until, sent: state, awake_since_ms, has_news: false });
            } else if has_new_scores {
                self.race.next_at = self.race.next_at.max(until);
            }
            messages.push(PartyMessage::Party { party: Box::new(party) });
        }
        messages.extend(race.filter(|_| self.detail.brief).map(|race| PartyMessage::Race { race }));
        Ok(messages)
    }

    async fn carry_out(&mut self, _: ClientMessage) -> Result<bool> {
        refuse(ErrorCode::Malformed, message!(error_party_socket_message))
    }
}
