//! What someone with no seat sees in a room. Opening a link never takes a seat: only Join does.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Join, Room};
use recess_words::t;

use super::LiveRoom;
use crate::browser::language::list_of;
use crate::components::{Button, GAPS, art, avatar_of, fault, foldout, notice, shown_name, weave};
use crate::layout::page;
use crate::reactive::bound;
use crate::turn_ui::{AnyTurnScreen, house_rules};
use crate::{api, tutorial};

pub fn invited(live_room: LiveRoom, screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let (is_joining, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let join = Button::primary(t!(room_join_game)).off_when(move || is_joining.get()).on_press(
        move || {
            is_joining.set(true);
            spawn_local(async move {
                refusal.set(
                    live_room
                        .connection
                        .request("join", api::body(&Join::default()))
                        .await
                        .err()
                        .map(|error| error.message.into()),
                );
                is_joining.set(false);
            });
        },
    );
    let watch =
        Button::new(t!(room_just_watch)).icon("eye").to(format!("room/{}?watch", room.code));
    let inviter_name =
        move || live_room.connection.document.read().as_ref()?.players.first().map(shown_name);
    let invitation = weave(
        t!(room_invites_you, name = GAPS[0], game = game.name),
        vec![view! { <bdi>{bound(inviter_name)}</bdi> }.into_any()],
    );
    let body = view! {
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")} <div class="menu-body stack">
                <div class="inviter">
                    {room.players.first().map(avatar_of)} <h1>{invitation}</h1>
                </div>
                <p>{game.blurb.text()}</p>
                {terms(screen, room)}
                {tutorial::offer(&game, Some(&room.code))}
                <div class="play-buttons">{join}{watch}{fault(refusal)}</div>
                {foldout(
                    "help",
                    t!(room_how_to_play),
                    vec![view! { <ol class="steps">{(screen.rules)()}</ol> }.into_any()],
                )}
            </div>
        </section>
    };
    page(&t!(room_join_title, game = game.name), Some(game.id), body.into_any())
}

pub fn waiting_to_watch(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let play = Button::new(t!(room_play_instead)).to(format!("room/{}", room.code));
    let detail = t!(room_watching_detail);
    page(
        t!(room_watching_title),
        Some(screen.info.id),
        notice("waiting", t!(room_watching_heading), detail, vec![play]),
    )
}

pub fn full(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let players = list_of(&Vec::from_iter(room.players.iter().map(shown_name)));
    let detail = t!(room_full_detail, players, game = game.name);
    let next_steps = vec![
        Button::primary(t!(room_watch)).icon("eye").to(format!("room/{}?watch", room.code)),
        Button::new(t!(room_start_own)).to(format!("play/{}", game.id)),
    ];
    page(t!(room_full_title), Some(game.id), notice("full", t!(room_full), detail, next_steps))
}

pub fn finished(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let game = screen.info;
    let next_steps = vec![
        Button::primary(t!(room_start_own)).to(format!("play/{}", game.id)),
        Button::new(t!(room_see_result)).icon("eye").to(format!("room/{}?watch", room.code)),
    ];
    let detail = t!(room_over_detail);
    page(t!(room_over_title), Some(game.id), notice("missing", t!(room_over), detail, next_steps))
}

/// Whatever about this room differs from the usual game.
pub fn terms(screen: &AnyTurnScreen, room: &Room) -> Option<AnyView> {
    let clock = room.clock_seconds.map(|seconds| t!(room_clock_terms, seconds));
    let set = (room.first_to > 1).then(|| t!(room_set_terms, count = room.first_to));
    let house_rules = house_rules(screen, &room.options).into_iter().map(String::from);
    let terms: Vec<_> = house_rules.chain(set).chain(clock).collect();
    (!terms.is_empty()).then(|| view! { <p class="hint terms">{terms.join(" ")}</p> }.into_any())
}
