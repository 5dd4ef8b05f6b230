//! Joining by code.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_navigate;
use recess_protocol::{ApiError, ErrorCode, Join, Room, RoomCode};

use crate::api;
use crate::components::{Button, art, back_link, page};
use crate::session::Session;

#[component]
pub fn JoinPage() -> AnyView {
    let body = view! {
        {back_link("All games", "./")}
        <section class="panel notice">
            {art("scene-waiting", "scene")}
            <h1>"Join a friend"</h1>
            {join_form(None)}
        </section>
    };
    page("Join a friend", None, body.into_any())
}

/// People paste whole links, and put spaces in a code that they heard read out.
fn read_code(typed: &str) -> Result<RoomCode, ApiError> {
    let last_part = typed.trim().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    let code: String = last_part
        .chars()
        .take_while(|&letter| letter != '?')
        .filter(|letter| !letter.is_whitespace())
        .collect();
    if code.is_empty() {
        return Err(ErrorCode::Malformed.because("Type the code from your friend’s screen."));
    }
    code.parse().map_err(|error| ErrorCode::Malformed.because(error))
}

/// On a game's own menu, a code for another game is pointed out before joining.
pub fn join_form(game_id: Option<&'static str>) -> AnyView {
    let (session, navigate) = (Session::get(), StoredValue::new_local(use_navigate()));
    let (typed, is_joining) = (RwSignal::new(String::new()), RwSignal::new(false));
    let refusal = RwSignal::new(None::<ApiError>);
    let join = move |game_id: Option<&str>| {
        if is_joining.get_untracked() {
            return;
        }
        is_joining.set(true);
        let (code, body) = (
            read_code(&typed.read_untracked()),
            api::body(&Join { game: game_id.map(Into::into) }),
        );
        spawn_local(async move {
            let joined =
                async { session.post::<Room>(&format!("rooms/{}/join", code?), body).await };
            match joined.await {
                Ok(room) => drop(navigate.try_with_value(|navigate| {
                    navigate(&format!("/room/{}", room.code), Default::default())
                })),
                Err(error) => refusal.set(Some(error)),
            }
            is_joining.set(false);
        });
    };
    let explanation = move || {
        let refusal = refusal.get()?;
        let way_on = match refusal.code {
            ErrorCode::WrongGame => Some(Button::new("Join anyway").on_press(move || join(None))),
            ErrorCode::RoomFull => {
                let watch =
                    |code| Button::new("Watch").icon("eye").to(format!("room/{code}?watch"));
                read_code(&typed.read_untracked()).ok().map(watch)
            }
            _ => None,
        };
        Some(view! { <p class="fault">{refusal.message}</p>{way_on} })
    };
    let submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        join(game_id);
    };
    let edit = move |event| {
        typed.set(event_target_value(&event));
        refusal.set(None);
    };
    view! {
        <form class="join-form" on:submit=submit>
            <label class="field">
                "Got a room code?"
                <input
                    class="code-input"
                    autocomplete="off"
                    autocapitalize="characters"
                    spellcheck="false"
                    enterkeyhint="go"
                    aria-invalid=move || refusal.read().is_some().to_string()
                    on:input=edit
                />
            </label>
            <button class="button" class:primary=game_id.is_none()>"Join"</button>
            <div class="refusal" role="alert">{explanation}</div>
        </form>
    }
    .into_any()
}
