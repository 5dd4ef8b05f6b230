//! The end of a match in a room: the tally, and the ways on.

use leptos::prelude::*;
use recess_rules::{Outcome, Seat};

use super::match_screen::Sitting;
use super::rematch::next_match;
use crate::components::{Button, avatar, group, replay_link, words};
use crate::review::Subject;
use crate::turn_host::result_panel;

pub fn panel(sitting: Sitting, outcome: Outcome) -> AnyView {
    let Sitting { host, own_seat, .. } = sitting;
    if sitting.room.read().party {
        return result_panel(
            outcome,
            &host.cast.read(),
            ().into_any(),
            vec![words("news", "Back to the party in a moment…")],
        );
    }
    let (menu, id) = (format!("play/{}", host.screen.info.id), sitting.current.read().id.clone());
    let look_back = vec![Subject::on_server(host, id.clone()).button(), replay_link(&id)];
    let next = match own_seat {
        Some(own_seat) => next_match(sitting, own_seat, menu, look_back),
        None => group("actions", vec![Button::new("Back to menu").to(menu), look_back.into_any()]),
    };
    let parts = vec![super::standing::line(sitting, outcome).into_any(), next];
    result_panel(outcome, &host.cast.read(), tally(sitting), parts)
}

fn tally(sitting: Sitting) -> AnyView {
    let (room, cast) = (sitting.room.read(), sitting.host.cast.read());
    let wins = |seat: Seat| room.seats.get(seat.index()).map_or(0, |status| status.wins);
    let (near, far) = (cast.near, cast.near.other());
    let draws = if room.draws > 0 { format!(", {} drawn", room.draws) } else { String::new() };
    let spoken = format!(
        "{} {}, {} {}{draws}",
        cast.subject(near),
        wins(near),
        cast.subject(far),
        wins(far)
    );
    let score = format!("{} – {}", wins(near), wins(far));
    view! {
        <p class="tally" role="img" aria-label=spoken>
            {avatar(&cast.players[near].id)}<b>{score}</b>{avatar(&cast.players[far].id)}{draws.replace(", ", "")}
        </p>
    }
    .into_any()
}
