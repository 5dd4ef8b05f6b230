//! The sheet of sign-in cards. The server keeps only their hashes, so this is the one chance to print them.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{NewCards, Party, Roster, RosterEntry};
use recess_words::{keys, t};

use crate::api;
use crate::browser::address;
use crate::browser::storage::Stored;
use crate::components::{Button, Question, art, avatar, group, heading, words};
use crate::connection::Connection;
use crate::qr_code::{closed_to_phones, qr_code};
use crate::reactive::{effect, live};

/// Each with its class's code. They last through a reload, until the teacher is done or closes the tab.
const UNPRINTED: Stored = Stored::for_tab("cards");

const PUT_AWAY: Question = Question {
    title: keys::class_put_away_title,
    warning: keys::class_put_away_warning,
    no: keys::class_put_away_no,
    yes: keys::class_put_away_yes,
};

/// In the context of a class's pages.
#[derive(Clone, Copy)]
pub struct FreshCards(RwSignal<Vec<RosterEntry>>);

impl FreshCards {
    pub fn provide(connection: Connection<Party>) -> Self {
        let code = connection.code.get_value();
        let kept = || {
            UNPRINTED.read::<Vec<(recess_protocol::RoomCode, RosterEntry)>>().unwrap_or_default()
        };
        let cards = RwSignal::new(Vec::from_iter(
            kept().into_iter().filter(|(of, _)| *of == code).map(|(_, card)| card),
        ));
        effect(move || {
            let others = kept().into_iter().filter(|(of, _)| *of != code);
            UNPRINTED.write(&Vec::from_iter(
                others.chain(cards.get().into_iter().map(|card| (code.clone(), card))),
            ));
        });
        provide_context(Self(cards));
        Self(cards)
    }

    /// Reactive.
    pub fn has_any(self) -> bool {
        !self.0.read().is_empty()
    }

    pub fn add(self, entries: Vec<RosterEntry>) {
        self.0.try_update(|cards| {
            cards.extend(entries.into_iter().filter(|entry| entry.card.is_some()))
        });
    }

    /// The earlier cards of these members stop working.
    pub fn make(self, connection: Connection<Party>, members: Vec<String>) {
        let (session, toast, path) =
            (connection.session, connection.toast, connection.path("cards"));
        spawn_local(async move {
            match session.post::<Roster>(&path, api::body(&NewCards { members })).await {
                Ok(Roster { members, .. }) => {
                    // Of two made by a double tap, only the later works.
                    self.0.try_update(|cards| {
                        cards.retain(|old| members.iter().all(|new| new.member != old.member))
                    });
                    self.add(members);
                }
                Err(error) => toast.show(error.message.into()),
            }
        });
    }

    pub fn sheet(self, connection: Connection<Party>) -> AnyView {
        let (session, is_asking) = (connection.session, RwSignal::new(false));
        let card = move |RosterEntry { member, name, number, card }| {
            let code = card.unwrap_or_default();
            let (link, page) =
                (session.lasting_address(&format!("card#{code}")), session.lasting_address("card"));
            view! {
                <li>
                    <div>
                        {art("logo", "card-logo")}
                        <p class="with-tag">
                            {avatar(&member.unwrap_or_default())}<b>
                                <bdi>{name}</bdi>
                            </b>
                        </p> <p class="hint">
                            <bdi>{connection.see(|party| party.name.clone())}</bdi>
                            " "
                            <bdi>{number}</bdi>
                        </p>
                    </div>
                    {qr_code(&link)}
                    <p class="card-code">{code}</p>
                    <small>
                        {t!(
                            class_card_how, address = page.split_once("://").map_or(&*page, |(_, rest)| rest)
                        )}
                    </small>
                </li>
            }
        };
        let warning = move || {
            session
                .site
                .get()
                .filter(|site| address::lobby_for_others(site).is_none())
                .map(|site| closed_to_phones(site.reach))
        };
        let buttons = vec![
            Button::primary(t!(class_print_cards))
                .icon("print")
                .on_press(|| drop(window().print())),
            Button::new(t!(done)).icon("check").on_press(move || is_asking.set(true)),
        ];
        let about = t!(class_cards_hint);
        let head = vec![
            heading(t!(class_cards_title)),
            words("", about),
            live(warning),
            group("actions", buttons),
            PUT_AWAY.ask(is_asking, move || self.0.set(Vec::new())),
        ];
        view! {
            <section class="panel stack full">
                {group("stack screen-only", head)}
                <ul class="card-sheet" aria-label=t!(class_cards)>
                    {live(move || self.0.get().into_iter().map(card).collect_view())}
                </ul>
            </section>
        }
        .into_any()
    }
}
