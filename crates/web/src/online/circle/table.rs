//! What surrounds the ring during a circle's match: who it is waiting for, who is away, and reactions.

use leptos::prelude::*;
use recess_protocol::{Join, Room};
use recess_rules::Seat;
use recess_words::t;

use super::catching_up::Backlog;
use super::{group, is_in_group, result};
use crate::api;
use crate::components::{Button, icon};
use crate::online::match_screen::{LiveMatch, Surroundings, party_sidelines};
use crate::online::{plate, reactions, status};
use crate::reactive::{afresh, bound, live, memo};
use crate::turn_ui::at_seat;

pub fn surroundings(live_match: LiveMatch) -> Surroundings {
    let LiveMatch { controller, current, own_seat, .. } = live_match;
    let (seating, backlog) = (controller.seating.get_untracked(), use_context::<Backlog>());
    let can_skip = move || backlog.is_some_and(|backlog| backlog.can_be_skipped.get());
    let is_playing =
        memo(move || own_seat.is_some_and(|own| !current.read().out.contains(&own)) && !can_skip());
    let sidelines =
        Box::new(move || (!is_playing.get()).then(|| untrack(|| sidelines(live_match, backlog))));
    if !seating.is_circle() {
        return Surroundings { sidelines, ..Surroundings::of_duel(live_match, result::panel) };
    }
    let over_seat = |seat| at_seat(&seating, seat, over_spot(live_match, seat));
    Surroundings {
        far_plate: waiting_for(live_match),
        over_stage: Seat::all(seating.seats()).map(over_seat).collect_view().into_any(),
        trouble: status::trouble(live_match),
        status: line,
        sidelines,
        result: result::panel,
    }
}

fn line(live_match: LiveMatch, prompt: Signal<String>) -> String {
    let (turn, room) = (live_match.controller.turn.get(), live_match.room.read());
    match live_match.own_seat {
        _ if turn.is_over() => String::new(),
        None if is_in_group(live_match.live_room, &room) => t!(gathering_you_play_next).into(),
        None => t!(room_you_watch).into(),
        Some(own) if has_dropped_out(live_match, own) => t!(gathering_you_dropped_out).into(),
        Some(own) if live_match.current.read().out.contains(&own) => {
            t!(gathering_you_are_out).into()
        }
        Some(_) if live_match.is_pending() => t!(room_sending_move).into(),
        Some(own) if turn.sealed[own] => t!(gathering_locked_in).into(),
        Some(_) if turn.legal_moves.is_empty() => t!(gathering_watch_others).into(),
        Some(_) => prompt.get(),
    }
}

fn has_dropped_out(live_match: LiveMatch, seat: Seat) -> bool {
    live_match.current.read().drop_outs.iter().any(|one| one.seat == seat)
}

/// It takes the place of the far player's plate.
fn waiting_for(live_match: LiveMatch) -> AnyView {
    let LiveMatch { controller, current, own_seat, room, .. } = live_match;
    let others = memo(move || {
        let current = current.read();
        let seats = Seat::all(current.to_move.len());
        Vec::from_iter(
            seats.filter(|&seat| current.to_move[seat.index()] && Some(seat) != own_seat),
        )
    });
    let words = move || {
        let seating = controller.seating.read();
        match others.get()[..] {
            [] => String::new(),
            [one] if room.read().seats.get(one.index()).is_some_and(|status| !status.online) => {
                t!(gathering_one_away, name = seating.name(one))
            }
            [one] => t!(gathering_one_thinking, name = seating.name(one)),
            [one, other] => {
                t!(gathering_two_thinking, first = seating.name(one), second = seating.name(other))
            }
            ref many => t!(gathering_many_thinking, count = many.len()),
        }
    };
    // The player's own plate has the clock while they are to move.
    let shows_clock =
        memo(move || !others.read().is_empty() && current.read().legal_moves.is_empty());
    let watchers = move || match room.read().waiting.len() {
        0 => String::new(),
        count => t!(gathering_watchers, count),
    };
    view! {
        <div class="plate far waiting-for">
            <p>{bound(words)}</p>
            <small>{bound(watchers)}</small>
            {plate::clock(live_match, shows_clock, false)}
        </div>
    }
    .into_any()
}

fn over_spot(live_match: LiveMatch, seat: Seat) -> AnyView {
    let absence = memo(move || {
        let room = live_match.room.read();
        let status = room.seats.get(seat.index()).filter(|_| live_match.own_seat != Some(seat))?;
        match (status.left, has_dropped_out(live_match, seat)) {
            (true, _) => Some(t!(gathering_player_left)),
            (_, true) => Some(t!(gathering_player_dropped_out)),
            _ => (!status.online).then_some(t!(room_player_away)),
        }
    });
    let tag = move || absence.get().map(|words| view! { <p class="absence">{words}</p> });
    let set_wins = memo(move || {
        let room = live_match.room.read();
        room.seats
            .get(seat.index())
            .filter(|_| room.first_to > 1)
            .map_or(0, |status| status.set_wins)
    });
    let cups = move || {
        (set_wins.get() > 0).then(|| {
            view! {
                <p
                    class="set-cups"
                    role="img"
                    aria-label=t!(gathering_wins_in_set, count = set_wins.get())
                >
                    {(0..set_wins.get()).map(|_| icon("trophy")).collect_view()}
                </p>
            }
        })
    };
    vec![live(tag), live(cups), reactions::bubble(live_match, seat)].into_any()
}

/// For someone who is out, or has no seat.
fn sidelines(live_match: LiveMatch, backlog: Option<Backlog>) -> AnyView {
    let skip = move || {
        let backlog = backlog.filter(|backlog| backlog.can_be_skipped.get())?;
        Some(
            Button::new(t!(gathering_skip_to_end))
                .icon("step-forward")
                .on_press(move || backlog.skip.run(())),
        )
    };
    match live_match.own_seat {
        Some(_) => live(skip),
        None if live_match.room.read().party => party_sidelines(live_match),
        None => seat_for_next_match(live_match),
    }
}

/// Lets a latecomer in, and once they are in, lets them react.
pub fn seat_for_next_match(LiveMatch { live_room, room, .. }: LiveMatch) -> AnyView {
    let has_room = |room: &Room| group(room).count() < room.max_seats.into();
    let standing = memo(move || room.with(|room| (is_in_group(live_room, room), has_room(room))));
    let buttons = move || match standing.get() {
        (true, _) => {
            let leave = Button::new(t!(gathering_give_up_seat)).on_press(move || live_room.leave());
            vec![leave, reactions::picker(live_room)]
        }
        (false, true) => vec![
            Button::primary(t!(gathering_join_next))
                .icon("plus")
                .on_press(move || live_room.connection.send("join", api::body(&Join::default()))),
        ],
        (false, false) => {
            vec![
                Button::new(t!(gathering_full))
                    .to(format!("play/{}/circle", room.read_untracked().game)),
            ]
        }
    };
    view! { <div class="sidelines">{afresh(move || buttons().into_any())}</div> }.into_any()
}
