//! The end of a circle's match: the places, and what the group plays next.

use leptos::prelude::*;
use recess_protocol::{Offer, Rematch, Room, Start};
use recess_rules::{Outcome, Seat};

use super::{gathering, group, is_creator, is_in_group, table};
use crate::components::{self, Button, count, dialog, replay_link};
use crate::online::invite::invite;
use crate::online::match_screen::LiveMatch;
use crate::online::rematch::{game_chooser, set_news};
use crate::online::result::party_news;
use crate::online::standing;
use crate::reactive::{afresh, bound, memo};
use crate::turn_ui::{placings, result_panel};
use crate::{api, route};

pub fn panel(live_match: LiveMatch, outcome: Outcome) -> AnyView {
    let (room, seating) = (live_match.room.get(), live_match.controller.seating.read());
    let wins = |seat: Seat| match room.seats.get(seat.index()) {
        Some(status) if room.first_to > 1 && status.set_wins > 0 => {
            format!("{} of {}", status.set_wins, room.first_to)
        }
        Some(status) if room.first_to == 1 && status.wins > 0 && !room.party => {
            count(status.wins, "win")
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
        _ if group(room).count() < 2 => {
            "Everyone else has left. Invite someone, or add a bot.".into()
        }
        (1, _) => "1 player is ready to play again.".into(),
        (2.., _) => format!("{ready} players are ready to play again."),
        _ if role == Role::Newcomer => String::new(),
        (_, [one]) => format!("{} plays in the next match too.", components::isolated(&one.name)),
        (_, [_, _, ..]) => format!("{} more will play in the next match.", room.waiting.len()),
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
        Role::Creator => {
            Button::primary(if room.read().set_winner.is_some() { "New set" } else { "Next match" })
                .icon("play")
                .on_press(move || start(None, Default::default()))
        }
        _ => Button::primary("I am ready").icon("check").off_when(has_asked).on_press(move || {
            let rematch =
                Rematch { match_id: match_id.get_value(), game: None, options: Default::default() };
            live_room.ask_for_rematch(&rematch)
        }),
    };
    let (is_choosing, shows_players) = (RwSignal::new(false), RwSignal::new(false));
    let choose = move || {
        let (current, players) = room.with(|room| {
            (Offer { game: room.game.clone(), options: room.options.clone() }, group(room).count())
        });
        game_chooser(
            live_match.find_screen,
            &current,
            (players.max(2), "Play this game"),
            move |offer| {
                start(Some(offer.game), offer.options);
                is_choosing.set(false);
            },
        )
    };
    let players = move || {
        let invite = invite(room.read().code.clone(), controller.screen.info.name);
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
        .then(|| Button::new("Switch game").on_press(move || is_choosing.set(true)));
    view! {
        <div class="actions">{main}{replay_link(&match_id.read_value())}</div>
        <div class="actions">
            {switch} {Button::new("Players").on_press(move || shows_players.set(true))}
            {Button::new("Leave").on_press(leave)}
        </div>
        {dialog("What next?", is_choosing, choose)}
        {dialog("Players", shows_players, players)}
    }
    .into_any()
}
