//! The page's line to one party.

use std::rc::Rc;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, Party, PartyPlayer, RoomCode};
use serde_json::Value;

use crate::api;
use crate::browser::time::{countdown, now_ms};
use crate::components::{Toast, words};
use crate::online::{Connection, Follower, Freshness};
use crate::reactive::{live, memo};
use crate::session::Session;

#[derive(Clone, Copy)]
pub struct Line {
    pub code: StoredValue<RoomCode>,
    pub session: Session,
    pub toast: Toast,
    pub party: RwSignal<Option<Party>>,
    pub connection: RwSignal<Connection>,
    /// Why it last could not be fetched.
    pub refusal: RwSignal<Option<ApiError>>,
    /// When `party` arrived, which is what its times count from.
    received_at_ms: StoredValue<f64>,
}

impl Line {
    /// Follows the party for as long as the calling component lives.
    pub fn open(code: RoomCode) -> Self {
        let line = Self {
            code: StoredValue::new(code.clone()),
            session: Session::get(),
            toast: Toast::get(),
            party: RwSignal::new(None),
            connection: RwSignal::new(Connection::Connecting),
            refusal: RwSignal::new(None),
            received_at_ms: StoredValue::new(0.0),
        };
        let accept = Rc::new(move |party: &Value| {
            drop(api::read(party).map(|party| line.accept(party, Freshness::InOrder)))
        });
        Follower {
            path: format!("parties/{code}"),
            kind: "party",
            connection: line.connection,
            accept,
            hear: Rc::new(move |message| line.refusal.set(api::read(&message["error"]).ok())),
        }
        .start();
        line
    }

    fn accept(self, party: Party, freshness: Freshness) {
        let is_news = |known: &Option<Party>| {
            known.as_ref().is_none_or(|known| freshness.is_news(party.revision, known.revision))
        };
        if self.party.try_with_untracked(is_news) == Some(true) {
            self.received_at_ms.set_value(now_ms());
            self.party.set(Some(party));
        }
    }

    /// Reactive.
    pub fn see<T: Default>(self, read: impl FnOnce(&Party) -> T) -> T {
        self.party.read().as_ref().map(read).unwrap_or_default()
    }

    /// Like [`Self::see`], but it changes only when its value does.
    pub fn watch<T: Default + PartialEq + Send + Sync + 'static>(
        self,
        read: impl Fn(&Party) -> T + Send + Sync + 'static,
    ) -> Memo<T> {
        memo(move || self.see(&read))
    }

    /// Counts down from one of the party's "time left" fields.
    pub fn countdown(self, time_left_ms: fn(&Party) -> Option<u32>) -> Memo<Option<u32>> {
        countdown(Signal::derive(move || {
            self.see(time_left_ms)
                .map(|left_ms| self.received_at_ms.get_value() + f64::from(left_ms))
        }))
    }

    pub fn path(self, action: &str) -> String {
        self.code.try_with_value(|code| format!("parties/{code}/{action}")).unwrap_or_default()
    }

    pub async fn request(self, action: &str, body: Value) -> api::Result<()> {
        self.accept(self.session.post(&self.path(action), body).await?, Freshness::MaybeLate);
        Ok(())
    }

    /// Sends a request, and explains if it is refused.
    pub fn send(self, action: impl Into<String>, body: Value) {
        let action = action.into();
        spawn_local(async move {
            if let Err(error) = self.request(&action, body).await {
                self.toast.show(error.message);
            }
        });
    }

    pub fn trouble(self) -> AnyView {
        live(move || {
            (self.connection.get() == Connection::Reconnecting)
                .then(|| words("note", "Reconnecting… The party is safe."))
        })
    }
}

pub fn own_place(party: &Party) -> Option<&PartyPlayer> {
    party.players.iter().find(|player| Some(&player.member) == party.member.as_ref())
}

/// How many rounds of this meeting have started.
pub fn rounds_started(party: &Party) -> u32 {
    party.round.as_ref().map_or(0, |round| round.number)
}
