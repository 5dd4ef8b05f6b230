//! A circle before its first match: the invitation, and the list of who has come.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Join, Opponent, PlayerLabel, Room, SeatBot, Start, Unseat};
use recess_words::t;

use super::{ONLY_FOR_TWO, group, is_creator, is_own};
use crate::browser::sound::Sound;
use crate::components::{
    self, Button, art, avatar_of, fault, foldout, icon_button, isolated, name, shown_name, words,
};
use crate::connection::Status;
use crate::layout::page;
use crate::online::LiveRoom;
use crate::online::invite::invite;
use crate::online::unseated::terms;
use crate::reactive::{afresh, bound, effect, live};
use crate::turn_ui::AnyTurnScreen;
use crate::{api, route};

pub fn invited(live_room: LiveRoom, screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let (game, connection) = (screen.info, live_room.connection);
    let (is_joining, refusal) = (RwSignal::new(false), RwSignal::new(None));
    let join = Button::primary(t!(gathering_join)).off_when(move || is_joining.get()).on_press(
        move || {
            is_joining.set(true);
            spawn_local(async move {
                let answer = connection.request("join", api::body(&Join::default())).await;
                refusal.try_set(answer.err().map(|error| error.message.into()));
                is_joining.try_set(false);
            });
        },
    );
    let title =
        move || t!(gathering_invites_you, name = connection.see(creators_name), game = game.name);
    let body = view! {
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")} <div class="menu-body stack">
                <div class="inviter">
                    <h1>{bound(title)}</h1>
                </div>
                <div class="play-buttons">{join}{fault(refusal)}</div>
                {players(live_room)}
                <p>{screen.tip.text()}</p>
                {terms(screen, room)}
                {how_to_play(screen, room)}
            </div>
        </section>
    };
    page(&t!(room_join_title, game = game.name), Some(game.id), body.into_any())
}

pub fn gathering(live_room: LiveRoom, screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let (game, connection) = (screen.info, live_room.connection);
    let headcount = connection.watch(|room| room.players.len());
    let mut known = headcount.get();
    effect(move || {
        (headcount.get() > std::mem::replace(&mut known, headcount.get()))
            .then(|| Sound::Pop.play())
    });
    let is_creator = connection.watch(move |room| is_creator(live_room, room));
    let news = move || match (is_creator.get(), headcount.get()) {
        _ if connection.status() == Status::Reconnecting => t!(room_reconnecting).into(),
        (true, ..=1) => t!(gathering_alone).into(),
        (true, _) => t!(gathering_start_hint).into(),
        (false, _) => t!(gathering_joined, name = connection.see(creators_name)),
    };
    let start = move || {
        let button =
            Button::primary(t!(gathering_start)).icon("play").off_when(move || headcount.get() < 2);
        is_creator.get().then(|| {
            button.on_press(move || connection.send("start", api::body(&Start::default())))
        })
    };
    let leave = Button::new(t!(gathering_leave_circle)).icon("close").on_press(move || {
        spawn_local(async move {
            match connection.request("leave", LiveRoom::leaving()).await {
                Ok(()) => route::replace(&format!("play/{}/circle", game.id)),
                Err(error) => connection.toast.show(error.message.into()),
            }
        });
    });
    let body = view! {
        <section class="panel waiting gathering stack">
            <div>
                <h1>{t!(gathering_heading, game = game.name)}</h1>
                <p role="status">{bound(news)}</p>
                {terms(screen, room)}
            </div>
            {players(live_room)}
            <div class="play-buttons">{afresh(move || start().into_any())}</div>
            {invite(room.code.clone(), game.name.text())}
            {add_bots(live_room)}
            {how_to_play(screen, room)}
            <footer>{words("hint", ONLY_FOR_TWO)}{leave}</footer>
        </section>
    };
    page(t!(gathering_title), Some(game.id), body.into_any())
}

fn creators_name(room: &Room) -> String {
    let creator = group(room).find(|player| room.creator.as_ref() == Some(&player.id));
    creator.map(|player| isolated(&shown_name(player))).unwrap_or_default()
}

fn how_to_play(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let tutorial = format!("play/{}/tutorial?circle&room={}", screen.info.id, room.code);
    let steps = view! { <ol class="steps">{(screen.rules)()}</ol> }.into_any();
    foldout(
        "help",
        t!(room_how_to_play),
        vec![steps, Button::new(t!(gathering_teach_me)).icon("cap").to(tutorial)],
    )
}

/// The group. A player can change their own name here, and the creator can free anyone else's seat.
pub fn players(live_room: LiveRoom) -> AnyView {
    let connection = live_room.connection;
    let shown = connection.watch(move |room| {
        let with_own = |player: &PlayerLabel| (player.clone(), is_own(live_room, &player.id));
        (Vec::from_iter(group(room).map(with_own)), room.max_seats, is_creator(live_room, room))
    });
    live(move || {
        let (players, max_seats, is_creator) = shown.get();
        let seats = t!(gathering_seats_taken, max_seats, taken = players.len());
        let is_seated = players.iter().any(|(_, is_own)| *is_own);
        let naming = is_seated.then(|| words("hint", t!(gathering_rename_hint)));
        let chip = |(player, is_own): (PlayerLabel, bool)| {
            let unseat = api::body(&Unseat { player: player.id.clone() });
            let button = match is_own {
                true => Some(icon_button(t!(room_change_name), "pencil", move || {
                    connection.session.is_renaming.set(true)
                })),
                false => is_creator.then(|| {
                    icon_button(t!(gathering_free_seat), "close", move || {
                        connection.send("unseat", unseat.clone())
                    })
                }),
            };
            view! { <li class:own=is_own>{avatar_of(&player)}{name(&player)}{button}</li> }
        };
        view! {
            <div>
                <ul class="circle-players" aria-label=t!(gathering_players)>
                    {players.into_iter().map(chip).collect_view()}
                </ul>
                {words("hint", seats)}
                {naming}
            </div>
        }
    })
}

pub fn add_bots(live_room: LiveRoom) -> AnyView {
    let connection = live_room.connection;
    let is_full = connection.watch(|room| group(room).count() >= room.max_seats.into());
    let button = move |(bot, label): (Opponent, &str)| {
        Button::new(label).icon("robot").off_when(move || is_full.get()).on_press(move || {
            connection.send("bot", api::body(&SeatBot { opponent: bot.id().into() }))
        })
    };
    let bots = [
        (Opponent::Easy, t!(gathering_add_easy_bot)),
        (Opponent::Medium, t!(gathering_add_medium_bot)),
    ];
    let is_creator = connection.watch(move |room| is_creator(live_room, room));
    live(move || is_creator.get().then(|| components::group("actions", bots.map(button).into())))
}
