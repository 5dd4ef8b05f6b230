//! The end of a match in a room: the tally, and what to do next.

use leptos::prelude::*;
use recess_rules::{Outcome, Seat};
use recess_words::t;

use super::match_screen::LiveMatch;
use super::rematch::{next_match, set_news};
use crate::components::{Button, avatar_of, group, replay_link};
use crate::reactive::bound;
use crate::review::ReviewedMatch;
use crate::turn_ui::result_panel;

pub fn panel(live_match: LiveMatch, outcome: Outcome) -> AnyView {
    let LiveMatch { controller, own_seat, room, .. } = live_match;
    let has_won_set = room.read().set_winner.is_some();
    if room.read().party {
        let tally = (room.read().first_to > 1).then(|| tally(live_match)).into_any();
        return result_panel(
            controller.screen.info.id,
            outcome,
            &controller.seating.read(),
            has_won_set,
            tally,
            vec![party_news(live_match)],
        );
    }
    let (menu, id) =
        (format!("play/{}", controller.screen.info.id), live_match.current.read().id.clone());
    let look_back =
        vec![ReviewedMatch::on_server(controller, id.clone()).button(), replay_link(&id)];
    let next = match own_seat {
        Some(own_seat) => next_match(live_match, own_seat, menu, look_back),
        None => group(
            "actions",
            vec![Button::new(t!(room_back_to_menu)).to(menu), look_back.into_any()],
        ),
    };
    let parts = vec![super::standing::line(live_match, outcome).into_any(), next];
    result_panel(
        controller.screen.info.id,
        outcome,
        &controller.seating.read(),
        has_won_set,
        tally(live_match),
        parts,
    )
}

pub fn party_news(live_match: LiveMatch) -> AnyView {
    let set_news = set_news(live_match);
    let news = move || set_news.get().unwrap_or_else(|| t!(room_back_to_party_soon).into());
    view! { <p class="news">{bound(news)}</p> }.into_any()
}

fn tally(live_match: LiveMatch) -> AnyView {
    let (room, seating) = (live_match.room.read(), live_match.controller.seating.read());
    let is_a_set = room.first_to > 1;
    let wins = |seat: Seat| {
        room.seats
            .get(seat.index())
            .map_or(0, |status| if is_a_set { status.set_wins } else { status.wins })
    };
    let (near, far) = (seating.near, seating.near.other());
    let draws = if is_a_set { 0 } else { room.draws };
    let spoken = t!(
        room_tally,
        first = seating.subject(near),
        first_wins = wins(near),
        second = seating.subject(far),
        second_wins = wins(far),
        draws
    );
    let score = format!("{} – {}", wins(near), wins(far));
    view! {
        <p class="tally" role="img" aria-label=spoken>
            {avatar_of(&seating.player(near))}
            <b>{score}</b>
            {avatar_of(&seating.player(far))}
            {(draws > 0).then(|| t!(room_draws, draws))}
        </p>
    }
    .into_any()
}
