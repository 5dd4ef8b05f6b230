//! The tables of a hand game's round, as anyone who watched them would see them.

use leptos::prelude::*;
use recess_protocol::{Attendance, Party, Race, RaceSeat, RaceTable, SeatState};
use recess_words::t;

use super::scoreboard;
use super::watching::Watched;
use crate::components::{Button, art, avatar, heading, icon, shown_name, words};
use crate::connection::Connection;
use crate::reactive::{bound, live, memo};

/// A class in pairs fits.
const MOST_TABLES: usize = 20;

pub fn tables(
    connection: Connection<Party>,
    race: Memo<Option<Race>>,
    is_projected: bool,
) -> AnyView {
    let is_knockout =
        connection.watch(|party| party.round.as_ref().is_some_and(|round| round.bracket.is_some()));
    let shown = memo(move || {
        let mut tables = race.get().map(|race| race.tables).unwrap_or_default();
        if !is_projected || is_knockout.get() || tables.len() > MOST_TABLES {
            tables.retain(|table| !table.finished);
        }
        let hidden = tables.len().saturating_sub(MOST_TABLES);
        tables.truncate(MOST_TABLES);
        (tables, hidden)
    });
    let codes = move || Vec::from_iter(shown.read().0.iter().map(|table| table.room.to_string()));
    let draw = move |code: String| {
        let table =
            memo(move || shown.read().0.iter().find(|table| table.room.as_str() == code).cloned());
        card(connection, table)
    };
    let title = move || {
        let title = if is_projected { t!(party_tables_heading) } else { t!(party_still_playing) };
        (!shown.read().0.is_empty()).then(|| heading(title))
    };
    let more = move || {
        Some(shown.read().1)
            .filter(|&hidden| hidden > 0)
            .map(|hidden| words("hint", t!(party_more, count = hidden)))
    };
    view! {
        {live(title)}
        <ul class="tables" aria-label=t!(party_tables) data-game=bound(move || game_id(connection))>
            <For each=codes key=String::clone children=draw />
        </ul>
        {live(more)}
    }
    .into_any()
}

fn game_id(connection: Connection<Party>) -> Option<String> {
    connection.see(|party| Some(party.round.as_ref()?.plan.game.clone()))
}

fn card(connection: Connection<Party>, table: Memo<Option<RaceTable>>) -> AnyView {
    let Watched(watched) = expect_context();
    // A host who plays would be shown their own sealed move, in front of everyone.
    let can_watch = memo(move || {
        let own_room = connection.see(|party| party.round.as_ref()?.room.clone());
        table
            .read()
            .as_ref()
            .is_some_and(|table| !table.finished && Some(&table.room) != own_room.as_ref())
    });
    let watch = move || {
        let open = move || watched.set(table.get_untracked().map(|table| table.room));
        can_watch.get().then(|| Button::new(t!(party_watch)).icon("eye").on_press(open))
    };
    let has_sets = connection
        .see(|party| party.round.as_ref().is_some_and(|round| round.plan.first_to.is_some()));
    let seats = move || {
        Some(
            table
                .get()?
                .seats
                .into_iter()
                .map(|one| seat(connection, one, has_sets))
                .collect_view(),
        )
    };
    view! {
        <li>
            <div>{live(seats)}</div>
            {live(watch)}
        </li>
    }
    .into_any()
}

fn seat(connection: Connection<Party>, seat: RaceSeat, has_sets: bool) -> AnyView {
    let RaceSeat { player, tokens, set_wins, state } = seat;
    // The host may have to find out why a table has stopped.
    let id = player.id.clone();
    let offline = connection.watch(move |party| {
        let holder = party.players.iter().find(|listed| listed.member == id);
        holder.filter(|holder| holder.status == Attendance::Offline).cloned()
    });
    let (class, label, picture) = match state {
        SeatState::Choosing => ("choosing", t!(party_seat_choosing, tokens), None),
        SeatState::Won => ("won", t!(party_seat_won, tokens), Some("trophy")),
        SeatState::Out => ("out", t!(party_seat_out, tokens), Some("close")),
        _ => ("ready", t!(party_seat_ready, tokens), None),
    };
    let left =
        (0..tokens).filter(|_| picture.is_none()).map(|_| art("life", "token")).collect_view();
    view! {
        <p data-state=class>
            {avatar(&player.id)} <bdi>{shown_name(&player)}</bdi>
            {live(move || offline.read().as_ref().map(scoreboard::status))}
            <span class="tokens" role="img" aria-label=label>
                {left}
                {picture.map(icon)}
            </span>
            {has_sets
                .then(|| {
                    view! {
                        <b class="set-wins" title=t!(party_set_wins)>
                            {set_wins}
                        </b>
                    }
                })}
        </p>
    }
    .into_any()
}
