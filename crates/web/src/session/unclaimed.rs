//! Stored things that no login leads to: those that an earlier release kept with no name on them,
//! and those of a guest whose login was lost. They are shown to nobody until someone says that they
//! are theirs.

use leptos::prelude::*;
use recess_protocol::Player;
use recess_rules::{GameInfo, catalog};
use recess_words::{Key, t};
use serde_json::Value;

use super::Session;
use crate::browser::storage::{self, Owner, Stored};
use crate::browser::time;
use crate::components::{Button, dialog, group, table, words};
use crate::reactive::{effect, live, memo};

/// The owners whose things this player has said are not theirs.
const DECLINED: Stored = Stored::for_browser("declined-unclaimed");
/// What is worth asking about. A game's settings go along with these.
const WORTH_CLAIMING: [&str; 6] = ["records", "bests", "together", "bot", "save", "hunt"];

fn lost_guests() -> Stored {
    Stored::for_device("lost-guests").per_site()
}

pub(super) fn note_lost_guests(before: &[Player], now: &[Player]) {
    lost_guests().edit_list(|ids: &mut Vec<String>| {
        ids.extend(before.iter().filter(|one| one.guest).map(|one| one.id.clone()));
        ids.retain(|id| now.iter().all(|one| one.id != *id) && Owner::player(id).has_things());
    });
}

/// What one owner had of one game.
#[derive(Clone, PartialEq)]
struct UnclaimedGame {
    /// `None` for [`Owner::UNKNOWN`].
    guest_id: Option<String>,
    game: &'static str,
    name: Key,
}

impl UnclaimedGame {
    fn all(logins: &[Player]) -> Vec<Self> {
        let declined: Vec<Option<String>> = DECLINED.list();
        let mut lost_ids: Vec<String> = lost_guests().list();
        lost_ids.retain(|id| logins.iter().all(|one| one.id != *id));
        let owners = [None].into_iter().chain(lost_ids.into_iter().map(Some));
        let mut offered = Vec::new();
        for guest_id in owners.filter(|guest_id| !declined.contains(guest_id)) {
            let names = owner_of(&guest_id).names();
            let has_some = |game: &&GameInfo| {
                WORTH_CLAIMING.iter().any(|kind| names.contains(&format!("{}.{kind}", game.id)))
            };
            offered.extend(catalog::INFOS.iter().filter(has_some).map(|game| Self {
                guest_id: guest_id.clone(),
                game: game.id,
                name: game.name,
            }));
        }
        offered
    }

    fn describe(&self) -> String {
        let records: Vec<Value> = Stored::records_of(self.game).of(owner_of(&self.guest_id)).list();
        match records.last().and_then(|record| record["at_ms"].as_i64()) {
            Some(at_ms) => {
                format!(
                    "{} · {}",
                    t!(session_left_results, count = records.len()),
                    time::date(at_ms)
                )
            }
            None if owner_of(&self.guest_id).names().contains(&format!("{}.bests", self.game)) => {
                t!(session_left_stars).into()
            }
            None => t!(session_left_save).into(),
        }
    }

    fn claim(&self) {
        let has_results =
            owner_of(&self.guest_id).names().contains(&format!("{}.records", self.game));
        owner_of(&self.guest_id).give(&Owner::current(), |name| {
            name.split('.').next() == Some(self.game) || (has_results && name == "last-label")
        });
    }
}

fn owner_of(guest_id: &Option<String>) -> Owner {
    guest_id.as_deref().map_or(Owner::UNKNOWN, Owner::player)
}

pub fn unclaimed_offer() -> AnyView {
    let (session, is_open, changed) = (Session::get(), RwSignal::new(false), Trigger::new());
    let offered = memo(move || {
        changed.track();
        // The server's answer may yet settle whose they are.
        let is_settled = session.is_known.get() || session.is_unreachable.get();
        if is_settled { UnclaimedGame::all(&session.logins.get()) } else { Vec::new() }
    });
    let has_claimed = RwSignal::new(false);
    effect(move || {
        if has_claimed.get() && (!is_open.get() || offered.read().is_empty()) {
            has_claimed.set(false);
            storage::note_handover();
        }
    });
    let row = move |unclaimed: UnclaimedGame| {
        let about =
            group("", vec![words("score", unclaimed.name), words("hint", unclaimed.describe())]);
        let claim = move || {
            unclaimed.claim();
            has_claimed.set(true);
            changed.notify();
        };
        ("", vec![about, Button::new(t!(session_mine)).on_press(claim)])
    };
    let decline = move || {
        DECLINED.edit_list(|all| {
            all.extend(offered.get().into_iter().map(|unclaimed| unclaimed.guest_id))
        });
        changed.notify();
    };
    let body = move || {
        let list = move || {
            table(
                t!(session_left_here),
                &[t!(session_left_game), t!(session_left_whose)],
                offered.get().into_iter().map(row).collect(),
            )
        };
        let advice = t!(session_left_advice);
        let done = Button::new(t!(session_not_mine)).on_press(decline);
        group("stack", vec![words("", advice), live(list), done])
    };
    let has_offers = memo(move || !offered.read().is_empty());
    live(move || {
        has_offers.get().then(|| {
            let parts = vec![
                words("", t!(session_left_offer)),
                Button::new(t!(session_see_them)).on_press(move || is_open.set(true)),
            ];
            vec![group("offer unclaimed", parts), dialog(t!(session_left_title), is_open, body)]
        })
    })
}
