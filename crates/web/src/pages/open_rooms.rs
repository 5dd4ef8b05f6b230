//! The lobby's way back to the rooms where the player is waiting or playing.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, Leave, Opponent, Room, RoomCode, RoomList};
use recess_words::{keys, t};

use crate::browser::sound::Sound;
use crate::browser::{attention, time};
use crate::components::{Button, Question, Toast, icon_button, shown_name};
use crate::reactive::{effect, live, memo, task};
use crate::session::Session;
use crate::{api, game_list};

/// A friend may join, and a clock start, while the player is here.
const CHECK_EVERY_MS: u32 = 2000;

const GIVE_UP: Question = Question {
    title: keys::welcome_give_up_title,
    warning: keys::welcome_give_up_warning,
    no: keys::welcome_keep_game,
    yes: keys::welcome_give_up,
};

#[derive(Clone, PartialEq)]
struct Row {
    code: RoomCode,
    game: String,
    standing: String,
    is_playing: bool,
}

pub fn open_rooms() -> AnyView {
    let session = Session::get();
    let known = RwSignal::new(Vec::new());
    effect(move || {
        // The next person at this computer must not see the last one's rooms.
        known.set(Vec::new());
        session.me.get().map(|me| task(keep_checking(me.id, known)))
    });
    let (rows, shows_all) = (memo(move || known.get()), RwSignal::new(false));
    // Apart from the list, which is drawn again whenever a match moves on.
    let (is_asking, asked_about, toast) =
        (RwSignal::new(false), StoredValue::new(None::<Row>), Toast::get());
    let close = move |Row { code, is_playing, .. }| {
        spawn_local(async move {
            let (path, body) =
                (format!("rooms/{code}/leave"), api::body(&Leave { resign: Some(is_playing) }));
            match api::post::<Room>(&path, session.player_id().as_deref(), &body).await {
                Err(error) if error.code != ErrorCode::NotFound => toast.show(error.message.into()),
                _ => drop(known.try_update(|rows| rows.retain(|row| row.code != code))),
            }
        });
    };
    let ask = move |row: Row| match row.is_playing {
        true => {
            asked_about.set_value(Some(row));
            is_asking.set(true);
        }
        false => close(row),
    };
    let list = live(move || {
        let rows = Some(rows.get()).filter(|rows| !rows.is_empty())?;
        let shown = if shows_all.get() { rows.len() } else { 1 };
        let more = (rows.len() > shown).then(|| {
            Button::new(t!(welcome_more_rooms, count = rows.len() - shown))
                .on_press(move || shows_all.set(true))
        });
        let list: Vec<_> = rows.into_iter().take(shown).filter_map(|row| draw(row, ask)).collect();
        Some(view! {
            <section class="open-rooms" aria-label=t!(welcome_open_rooms) aria-live="polite">
                <ul>{list}</ul>
                {more}
            </section>
        })
    });
    let give_up = move || asked_about.get_value().into_iter().for_each(close);
    vec![list, GIVE_UP.ask(is_asking, give_up)].into_any()
}

/// Ends when there are no rooms, so that an idle lobby is silent.
async fn keep_checking(player_id: String, known: RwSignal<Vec<Row>>) {
    loop {
        match api::get("me/rooms", Some(&player_id)).await {
            Ok(RoomList { rooms }) => {
                let (playing, waiting): (Vec<_>, Vec<_>) =
                    rooms.iter().map(row).partition(|row| row.is_playing);
                let was_waiting = |row: &Row| {
                    known.read_untracked().iter().any(|old| old.code == row.code && !old.is_playing)
                };
                if playing.iter().any(was_waiting) {
                    Sound::Chime.play();
                    attention::notify(t!(welcome_friend_here));
                }
                known.set([playing, waiting].concat());
                if rooms.is_empty() {
                    return;
                }
            }
            Err(error) if !api::is_transient(&error) => return,
            Err(_) => {}
        }
        time::nap(CHECK_EVERY_MS).await;
    }
}

fn row(room: &Room) -> Row {
    let standing = match &room.current_match {
        Some(current) if room.is_circle() && !current.legal_moves.is_empty() => {
            t!(welcome_circle_turn).into()
        }
        _ if room.is_circle() => t!(welcome_circle_room, code = room.code.as_str()),
        None if room.opponent == Opponent::Friend => {
            t!(welcome_waiting_room, code = room.code.as_str())
        }
        None => t!(welcome_search_paused).into(),
        Some(current) if current.outcome.is_none() && room.players.len() == 1 => {
            t!(welcome_not_finished).into()
        }
        Some(_) if room.next_in_ms.is_some() => t!(welcome_next_match).into(),
        Some(current) if current.outcome.is_some() => t!(welcome_rematch).into(),
        Some(current) => {
            let opponent = current.seat.and_then(|seat| room.players.get(seat.other().index()));
            let name = opponent.map(shown_name).unwrap_or_default();
            match current.legal_moves.is_empty() {
                true => t!(welcome_playing, name),
                false => t!(welcome_your_turn, name),
            }
        }
    };
    Row {
        code: room.code.clone(),
        game: room.game.clone(),
        standing,
        is_playing: room.current_match.as_ref().is_some_and(|current| current.outcome.is_none()),
    }
}

fn draw(row: Row, close: impl Fn(Row) + 'static) -> Option<AnyView> {
    let (game, standing) = (game_list::info(&row.game)?, row.standing.clone());
    let way_back = if row.is_playing {
        Button::primary(t!(page_carry_on))
    } else {
        Button::new(t!(welcome_open))
    }
    .to(format!("room/{}", row.code));
    let close = icon_button(t!(welcome_close_room), "close", move || close(row.clone()));
    Some(
        view! {
            <li data-game=game.id>
                <p>
                    <b>{game.name.text()}</b>
                    <small>{standing}</small>
                </p>
                {way_back}
                {close}
            </li>
        }
        .into_any(),
    )
}
