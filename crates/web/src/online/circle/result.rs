//! The end of a circle's match: the places, and what the group plays next.

use leptos::prelude::*;
use recess_protocol::{OfMatch, Offer, Rematch, Room, Start};
use recess_rules::{Outcome, Seat};
use recess_words::t;

use super::{gathering, group, is_creator, is_in_group, table};
use crate::components::{self, Button, dialog, isolated, replay_link, shown_name};
use crate::online::invite::invite;
use crate::online::match_screen::LiveMatch;
use crate::online::rematch::{game_chooser, set_news};
use crate::online::result::party_news;
use crate::online::standing;
use crate::reactive::{afresh, bound, effect, memo};
use crate::turn_ui::{placings, result_panel};
use crate::{api, route};

pub fn panel(live_match: LiveMatch, outcome: Outcome) -> AnyView {
    let (room, seating) = (live_match.room.get(), live_match.controller.seating.read());
    let wins = |seat: Seat| match room.seats.get(seat.index()) {
        Some(status) if room.first_to > 1 && status.set_wins > 0 => {
            t!(gathering_set_wins, wins = status.set_wins, first_to = room.first_to)
        }
        Some(status) if room.first_to == 1 && status.wins > 0 && !room.party => {
            t!(room_wins, count = status.wins)
        }
        _ => String::new(),
    };
    let next = if room.party { party_news(live_match) } else { next_match(live_match) };
    let standing = standing::line(live_match, outcome).filter(|_| !room.party).into_any();
    let parts = vec![placings(outcome, &seating, wins), standing, next];
    result_panel(
        live_match.controller.screen.info.id,
        outcome,
        &seating,
        room.set_winner.is_some(),
        ().into_any(),
        parts,
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    Creator,
    Player,
    /// They have a seat only from the next match, or none at all.
    Newcomer,
}

fn next_match(live_match: LiveMatch) -> AnyView {
    let LiveMatch { room, live_room, own_seat, .. } = live_match;
    let role = memo(move || match room.read() {
        room if is_creator(live_room, &room) => Role::Creator,
        room if own_seat.is_some() && is_in_group(live_room, &room) => Role::Player,
        _ => Role::Newcomer,
    });
    let set_news = set_news(live_match);
    let news = move || set_news.get().unwrap_or_else(|| news(&room.read(), role.get()));
    let buttons = move || {
        let role = role.get();
        untrack(|| match role {
            Role::Newcomer => table::seat_for_next_match(live_match),
            role => actions(live_match, role),
        })
    };
    view! {
        <p class="news" role="status">
            {bound(news)}
        </p>
        {afresh(buttons)}
    }
    .into_any()
}

fn news(room: &Room, role: Role) -> String {
    let ready = room.seats.iter().filter(|status| status.rematch.is_some()).count();
    match (ready, &room.waiting[..]) {
        _ if group(room).count() < 2 => t!(gathering_all_left).into(),
        (1.., _) => t!(gathering_ready, ready),
        _ if role == Role::Newcomer => String::new(),
        (_, [one]) => t!(gathering_newcomer, name = isolated(&shown_name(one))),
        (_, [_, _, ..]) => t!(gathering_newcomers, count = room.waiting.len()),
        _ => String::new(),
    }
}

fn actions(live_match: LiveMatch, role: Role) -> AnyView {
    let LiveMatch { room, live_room, own_seat, controller, .. } = live_match;
    let match_id = StoredValue::new(live_match.current.read().id.clone());
    let start = move |game, options| {
        let start = Start { match_id: Some(match_id.get_value()), game, options };
        live_room.connection.send("start", api::body(&start));
    };
    let has_asked = move || {
        own_seat.and_then(|own| room.read().seats.get(own.index())?.rematch.clone()).is_some()
    };
    let main = match role {
        Role::Creator => Button::primary(if room.read().set_winner.is_some() {
            t!(gathering_new_set)
        } else {
            t!(room_next_match)
        })
        .icon("play")
        .on_press(move || start(None, Default::default())),
        _ => Button::primary(t!(gathering_i_am_ready)).icon("check").off_when(has_asked).on_press(
            move || {
                let rematch = Rematch {
                    match_id: match_id.get_value(),
                    game: None,
                    options: Default::default(),
                };
                live_room.ask_for_rematch(&rematch)
            },
        ),
    };
    let (is_choosing, shows_players) = (RwSignal::new(false), RwSignal::new(false));
    // Otherwise the next match of a set would start behind the dialog, and close it.
    effect(move || {
        let is_busy = role == Role::Creator && (is_choosing.get() || shows_players.get());
        if is_busy && room.read_untracked().next_in_ms.is_some() {
            live_room
                .connection
                .send("hold", api::body(&OfMatch { match_id: match_id.get_value() }));
        }
    });
    let choose = move || {
        let (current, players) = room.with(|room| {
            (Offer { game: room.game.clone(), options: room.options.clone() }, group(room).count())
        });
        game_chooser(
            live_match.find_screen,
            &current,
            (players.max(2), t!(gathering_play_this)),
            move |offer| {
                start(Some(offer.game), offer.options);
                is_choosing.set(false);
            },
        )
    };
    let players = move || {
        let invite = invite(room.read().code.clone(), controller.screen.info.name.text());
        components::group(
            "stack",
            vec![gathering::players(live_room), gathering::add_bots(live_room), invite],
        )
    };
    let leave = move || {
        live_room.leave();
        route::go(&format!("play/{}/circle", controller.screen.info.id));
    };
    let switch = (role == Role::Creator)
        .then(|| Button::new(t!(room_switch_game)).on_press(move || is_choosing.set(true)));
    view! {
        <div class="actions">{main}{replay_link(&match_id.read_value())}</div>
        <div class="actions">
            {switch} {Button::new(t!(gathering_players)).on_press(move || shows_players.set(true))}
            {Button::new(t!(gathering_leave)).on_press(leave)}
        </div>
        {dialog(t!(room_what_next), is_choosing, choose)}
        {dialog(t!(gathering_players), shows_players, players)}
    }
    .into_any()
}
