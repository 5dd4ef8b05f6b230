//! A circle before its first match: the invitation, and the list of who has come.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{Join, Opponent, PlayerLabel, Room, SeatBot, Start, Unseat};

use super::{ONLY_FOR_TWO, group, is_creator, is_own};
use crate::browser::sound::Sound;
use crate::components::{
    self, Button, art, avatar_of, fault, foldout, icon_button, isolated, name, words,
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
    let join =
        Button::primary("Join the circle").off_when(move || is_joining.get()).on_press(move || {
            is_joining.set(true);
            spawn_local(async move {
                let answer = connection.request("join", api::body(&Join::default())).await;
                refusal.try_set(answer.err().map(|error| error.message));
                is_joining.try_set(false);
            });
        });
    let title = move || {
        format!("{} invites you to a circle of {}", connection.see(creators_name), game.name)
    };
    let body = view! {
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")} <div class="menu-body stack">
                <div class="inviter">
                    <h1>{bound(title)}</h1>
                </div>
                <div class="play-buttons">{join}{fault(refusal)}</div>
                {players(live_room)}
                <p>{screen.tip}</p>
                {terms(screen, room)}
                {how_to_play(screen, room)}
            </div>
        </section>
    };
    page(&format!("Join {}", game.name), Some(game.id), body.into_any())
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
        _ if connection.status() == Status::Reconnecting => "Reconnecting…".into(),
        (true, ..=1) => "Send your friends the link, or add a bot.".into(),
        (true, _) => "Start when everyone is here. Latecomers join the next match.".into(),
        (false, _) => format!("You’re in! {} starts the match.", connection.see(creators_name)),
    };
    let start = move || {
        let button =
            Button::primary("Start the match").icon("play").off_when(move || headcount.get() < 2);
        is_creator.get().then(|| {
            button.on_press(move || connection.send("start", api::body(&Start::default())))
        })
    };
    let leave = Button::new("Leave this circle").icon("close").on_press(move || {
        spawn_local(async move {
            match connection.request("leave", LiveRoom::leaving()).await {
                Ok(()) => route::replace(&format!("play/{}/circle", game.id)),
                Err(error) => connection.toast.show(error.message),
            }
        });
    });
    let body = view! {
        <section class="panel waiting gathering stack">
            <div>
                <h1>{format!("A circle of {}", game.name)}</h1>
                <p role="status">{bound(news)}</p>
                {terms(screen, room)}
            </div>
            {players(live_room)}
            <div class="play-buttons">{afresh(move || start().into_any())}</div>
            {invite(room.code.clone(), game.name)}
            {add_bots(live_room)}
            {how_to_play(screen, room)}
            <footer>{words("hint", ONLY_FOR_TWO)}{leave}</footer>
        </section>
    };
    page("Gathering a circle", Some(game.id), body.into_any())
}

fn creators_name(room: &Room) -> String {
    let creator = group(room).find(|player| room.creator.as_ref() == Some(&player.id));
    creator.map(|player| isolated(&player.name)).unwrap_or_default()
}

fn how_to_play(screen: &'static AnyTurnScreen, room: &Room) -> AnyView {
    let tutorial = format!("play/{}/tutorial?circle&room={}", screen.info.id, room.code);
    let steps = view! { <ol class="steps">{(screen.rules)()}</ol> }.into_any();
    foldout("help", "How to play", vec![steps, Button::new("Teach me").icon("cap").to(tutorial)])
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
        let seats = format!("{} of {max_seats} seats are taken.", players.len());
        let is_seated = players.iter().any(|(_, is_own)| *is_own);
        let naming =
            is_seated.then(|| words("hint", "Press the pencil, so that your friends know you."));
        let chip = |(player, is_own): (PlayerLabel, bool)| {
            let unseat = api::body(&Unseat { player: player.id.clone() });
            let button = match is_own {
                true => Some(icon_button("Change your name", "pencil", move || {
                    connection.session.is_renaming.set(true)
                })),
                false => is_creator.then(|| {
                    icon_button("Free this seat", "close", move || {
                        connection.send("unseat", unseat.clone())
                    })
                }),
            };
            view! { <li class:own=is_own>{avatar_of(&player)}{name(&player)}{button}</li> }
        };
        view! {
            <div>
                <ul class="circle-players" aria-label="Players">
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
    let bots = [(Opponent::Easy, "Add an easy bot"), (Opponent::Medium, "Add a medium bot")];
    let is_creator = connection.watch(move |room| is_creator(live_room, room));
    live(move || is_creator.get().then(|| components::group("actions", bots.map(button).into())))
}
