//! What someone with no seat sees in a room. Opening a link never takes a seat: only Join does.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Join, Room};

use super::LiveRoom;
use crate::components::{Button, art, avatar_of, fault, foldout, notice};
use crate::layout::page;
use crate::reactive::bound;
use crate::turn_ui::{AnyTurnScreen, house_rules};
use crate::{api, tutorial};

pub fn invited(live_room: LiveRoom, screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let (is_joining, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let join =
        Button::primary("Join game").off_when(move || is_joining.get()).on_press(move || {
            is_joining.set(true);
            spawn_local(async move {
                refusal.set(
                    live_room
                        .connection
                        .request("join", api::body(&Join::default()))
                        .await
                        .err()
                        .map(|error| error.message),
                );
                is_joining.set(false);
            });
        });
    let watch = Button::new("Just watch").icon("eye").to(format!("room/{}?watch", room.code));
    let inviter_name = move || {
        live_room
            .connection
            .document
            .read()
            .as_ref()?
            .players
            .first()
            .map(|inviter| inviter.name.clone())
    };
    let body = view! {
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")} <div class="menu-body stack">
                <div class="inviter">
                    {room.players.first().map(avatar_of)} <h1>
                        <bdi>{bound(inviter_name)}</bdi>
                        " invites you to play "
                        {game.name}
                    </h1>
                </div>
                <p>{game.blurb}</p>
                {terms(screen, room)}
                {tutorial::offer(&game, Some(&room.code))}
                <div class="play-buttons">{join}{watch}{fault(refusal)}</div>
                {foldout(
                    "help",
                    "How to play",
                    vec![view! { <ol class="steps">{(screen.rules)()}</ol> }.into_any()],
                )}
            </div>
        </section>
    };
    page(&format!("Join {}", game.name), Some(game.id), body.into_any())
}

pub fn waiting_to_watch(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let play = Button::new("Play instead").to(format!("room/{}", room.code));
    let detail = "The match will show here as soon as a second player joins.";
    page(
        "Watching",
        Some(screen.info.id),
        notice("waiting", "You are watching", detail, vec![play]),
    )
}

pub fn full(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let players =
        room.players.iter().map(|player| player.name.as_str()).collect::<Vec<_>>().join(" and ");
    let detail = format!(
        "{players} are playing {}. For three or more, start a circle from its menu.",
        game.name
    );
    let next_steps = vec![
        Button::primary("Watch").icon("eye").to(format!("room/{}?watch", room.code)),
        Button::new("Start your own").to(format!("play/{}", game.id)),
    ];
    page("Room full", Some(game.id), notice("full", "This room is full", detail, next_steps))
}

pub fn finished(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let next_steps = vec![
        Button::primary("Start your own").to(format!("play/{}", game.id)),
        Button::new("See the result").icon("eye").to(format!("room/{}?watch", room.code)),
    ];
    let detail = "Ask your friend for a new link, or start a match yourself.";
    page("Match over", Some(game.id), notice("missing", "This match is over", detail, next_steps))
}

/// Whatever about this room differs from the usual game.
pub fn terms(screen: &AnyTurnScreen, room: &Room) -> Option<AnyView> {
    let clock =
        room.clock_seconds.map(|seconds| format!("You have {seconds} seconds for each round."));
    let set = (room.first_to > 1)
        .then(|| format!("The first to win {} matches takes the set.", room.first_to));
    let house_rules = house_rules(screen, &room.options).into_iter().map(String::from);
    let terms: Vec<_> = house_rules.chain(set).chain(clock).collect();
    (!terms.is_empty()).then(|| view! { <p class="hint terms">{terms.join(" ")}</p> }.into_any())
}
