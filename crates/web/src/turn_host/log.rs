use leptos::prelude::*;
use recess_protocol::Offer;
use recess_rules::{AnyTable, BySeat, Entry, Round, Seat, Seed, catalog};
use serde_json::Value;

use super::Host;
use crate::components::{dialog, icon_button};
use crate::reactive::live;

/// A round that has been played, with the views on either side of it.
#[derive(Clone, PartialEq)]
pub struct Resolved<Move = Value, View = Value> {
    pub before: View,
    pub moves: Round<Move>,
    pub after: View,
}

/// A match's resolved rounds, played again on the real rules to learn what each one did.
#[derive(Clone)]
pub struct Transcript {
    table: Box<dyn AnyTable>,
    pub rounds: Vec<Resolved>,
}

impl Transcript {
    /// For games with no chance in them: a live match's seed stays on the server.
    pub fn new(offer: &Offer) -> Option<Self> {
        let table =
            catalog::find(&offer.game).ok()?.open_table(&offer.options, &Seed::default()).ok()?;
        Some(Self { table, rounds: Vec::new() })
    }

    pub fn length(&self) -> u32 {
        self.table.round()
    }

    pub fn push(&mut self, moves: &[Option<Value>]) {
        let before = self.table.view(None);
        let moves = BySeat::from_fn(|seat| moves.get(seat.index()).cloned().flatten());
        let entries =
            Seat::BOTH.into_iter().filter_map(|seat| Some(Entry::Move(seat, moves[seat].clone()?)));
        if entries.into_iter().all(|entry| self.table.apply(&entry).is_ok()) {
            self.rounds.push(Resolved { before, moves, after: self.table.view(None) });
        }
    }
}

/// Past rounds in plain words, the newest first.
pub fn round_log(host: Host) -> AnyView {
    let lines = move || {
        let lines = host.story();
        if lines.is_empty() {
            let words = if host.turn.read().is_over() {
                "No round was played."
            } else {
                "Each round will be written down here."
            };
            return view! { <p class="hint">{words}</p> }.into_any();
        }
        let item = |(index, line): (usize, String)| view! { <li><b>{index + 1}</b><span>{line}</span></li> };
        view! { <ol>{lines.into_iter().enumerate().rev().map(item).collect_view()}</ol> }.into_any()
    };
    // A phone has room for one round only.
    let shows_all = RwSignal::new(false);
    view! {
        <section class="log" aria-label="Past rounds">
            <h2>"Rounds"</h2>
            <div class="log-lines" tabindex="0">{live(lines)}</div>
            {icon_button("See all rounds", "eye", move || shows_all.set(true))}
            {dialog("Rounds", shows_all, move || live(lines))}
        </section>
    }
    .into_any()
}
