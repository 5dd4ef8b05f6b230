//! Joining by code.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ApiError, ErrorCode, Join, Room, RoomCode, card_code, party_code};
use recess_words::{message, t};
use serde_json::Value;

use crate::components::{Button, Field, Toast, fault, form, kept_through_switch};
use crate::reactive::live;
use crate::session::Session;
use crate::{api, route};

/// People paste whole links, and whole messages with a link in them.
fn read_code(typed: &str) -> Result<RoomCode, ApiError> {
    let typed = typed.to_ascii_lowercase();
    let in_link = ["room/", "party/"].into_iter().find_map(|start| {
        let is_end = |letter: char| !(letter.is_ascii_alphanumeric() || "-%".contains(letter));
        typed.rsplit_once(start)?.1.split(is_end).next()
    });
    // Quotes and a full stop come along when a code is copied out of a sentence.
    let code = in_link.unwrap_or_else(|| {
        typed.trim_matches(|letter: char| !letter.is_alphanumeric() && letter != '-')
    });
    if code.is_empty() {
        return Err(ErrorCode::Malformed.because(message!(room_code_empty)));
    }
    code.parse()
        .or_else(|error| party_code(code).ok_or_else(|| ErrorCode::Malformed.because(error)))
}

/// Returns the address of the party or the room.
async fn enter(session: Session, code: RoomCode, game_id: Option<&str>) -> api::Result<String> {
    let (mut party_refusal, asked_as) = (None, session.player_id());
    let party_code = party_code(code.as_str());
    let party = format!("party/{}", party_code.as_ref().unwrap_or(&code));
    if let Some(party_code) = party_code {
        match api::get::<Value>(&format!("parties/{party_code}"), asked_as.as_deref()).await {
            Ok(_) => return Ok(party),
            Err(refusal) => party_refusal = Some(refusal),
        }
    }
    match join_room(session, &code, game_id).await {
        Err(missing) if missing.code == ErrorCode::NotFound => match party_refusal {
            // The tab has just become a guest, with a good login and its own allowance of wrong
            // codes.
            Some(refusal)
                if refusal.code != ErrorCode::NotFound && session.player_id() != asked_as =>
            {
                Ok(party)
            }
            Some(refusal) if refusal.code != ErrorCode::NotFound => Err(refusal),
            None if game_id.is_some() => Err(missing),
            _ => Err(missing.code.because(message!(room_code_unknown))),
        },
        joined => joined.map(|room| format!("room/{}", room.code)),
    }
}

/// A room with a clock is only looked at, since its page must say so before the clock starts.
async fn join_room(session: Session, code: &RoomCode, game_id: Option<&str>) -> api::Result<Room> {
    if let Ok(room) = api::get::<Room>(&format!("rooms/{code}"), None).await
        && room.clock_seconds.is_some()
        && room.current_match.is_none()
        && game_id.is_none_or(|game_id| game_id == room.game)
    {
        return Ok(room);
    }
    let body = api::body(&Join { game: game_id.map(Into::into) });
    session.post(&format!("rooms/{code}/join"), body).await
}

/// On a game's own menu, a code for another game is pointed out before joining.
pub fn join_form(game_id: Option<&'static str>) -> AnyView {
    let (session, toast) = (Session::get(), Toast::get());
    let (typed, is_joining) = (kept_through_switch("code", String::new()), RwSignal::new(false));
    let (refusal, refused_as) = (RwSignal::new(None), StoredValue::new(ErrorCode::Malformed));
    let join = move |game_id: Option<&'static str>| {
        if std::mem::replace(&mut is_joining.write(), true) {
            return;
        }
        if let Some(card) = card_code(&typed.read()) {
            return route::go(&format!("card#{card}"));
        }
        let code = read_code(&typed.read());
        spawn_local(async move {
            let joined = async { enter(session, code?, game_id).await };
            match joined.await {
                Ok(address) => route::go(&address),
                // The code is not at fault.
                Err(error) if api::is_transient(&error) => toast.show(error.message.into()),
                Err(error) => {
                    refused_as.try_set_value(error.code);
                    refusal.set(Some(error.message.into()));
                }
            }
            is_joining.set(false);
        });
    };
    let next_step = live(move || match refusal.get().map(|_| refused_as.get_value())? {
        ErrorCode::WrongGame => {
            Some(Button::new(t!(room_join_anyway)).on_press(move || join(None)))
        }
        ErrorCode::RoomFull => {
            let code = read_code(&typed.read_untracked()).ok()?;
            Some(Button::new(t!(room_watch)).icon("eye").to(format!("room/{code}?watch")))
        }
        _ => None,
    });
    let button =
        if game_id.is_none() { Button::primary(t!(room_join)) } else { Button::new(t!(room_join)) };
    let field = Field::code(t!(room_got_code), typed).refused_by(refusal).build();
    form("join-form", vec![field, button.submit(), fault(refusal), next_step], move || {
        join(game_id)
    })
}
