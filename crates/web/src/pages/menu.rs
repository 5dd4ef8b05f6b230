//! A game's menu: the ways to start playing it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use leptos_router::hooks::use_navigate;
use recess_protocol::{NewRoom, Opponent, Room};
use serde_json::Value;

use super::join::join_form;
use crate::api;
use crate::components::{Button, Choice, art, back_link, choices, icon, page};
use crate::session::Session;
use crate::turn_host::{Screen, options_form};

const CLOCKS: [(Option<i64>, &str); 5] = [
    (None, "Auto"),
    (Some(10), "10 s"),
    (Some(30), "30 s"),
    (Some(60), "1 min"),
    (Some(300), "5 min"),
];

#[component]
pub fn MenuPage() -> AnyView {
    super::by_game(menu)
}

/// The choices that a new room is made from.
#[derive(Clone, Copy)]
pub struct Starter {
    screen: &'static Screen,
    options: RwSignal<Value>,
    clock_seconds: RwSignal<Option<i64>>,
    own_code: RwSignal<String>,
    is_starting: RwSignal<bool>,
    fault: RwSignal<Option<String>>,
}

impl Starter {
    pub fn new(screen: &'static Screen) -> Self {
        Self {
            screen,
            options: RwSignal::new(screen.default_options()),
            clock_seconds: RwSignal::default(),
            own_code: RwSignal::default(),
            is_starting: RwSignal::default(),
            fault: RwSignal::default(),
        }
    }

    /// The two Play buttons, and what went wrong with either.
    pub fn buttons(self) -> AnyView {
        let button = |button: Button, opponent| {
            let (session, navigate) = (Session::get(), use_navigate());
            button.off_when(move || self.is_starting.get()).on_press(move || {
                self.is_starting.set(true);
                let (request, navigate) = (api::body(&self.request(opponent)), navigate.clone());
                spawn_local(async move {
                    match session.post::<Room>("rooms", request).await {
                        // The player may have moved on while waiting. The lobby will lead them to the room.
                        Ok(_) if self.fault.is_disposed() => {}
                        Ok(room) => navigate(&format!("/room/{}", room.code), Default::default()),
                        Err(error) => {
                            self.fault.set(Some(error.message));
                            self.is_starting.set(false);
                        }
                    }
                });
            })
        };
        view! {
            <div class="play-buttons">
                {button(Button::primary("Play a friend").icon("people"), Opponent::Friend)}
                {button(Button::new("Play anyone").icon("dice"), Opponent::Anyone)}
                <p class="fault" role="alert">{self.fault}</p>
            </div>
        }
        .into_any()
    }

    fn request(self, opponent: Opponent) -> NewRoom {
        let own_code = self.own_code.read().split_whitespace().collect::<Vec<_>>().join("-");
        NewRoom {
            game: self.screen.info.id.into(),
            options: self.options.get(),
            opponent: Some(opponent.id().into()),
            code: Some(own_code).filter(|code| !code.is_empty() && opponent == Opponent::Friend),
            clock_seconds: self.clock_seconds.get(),
        }
    }

    fn settings(self) -> AnyView {
        let clock = |(seconds, label): (Option<i64>, &str)| Choice {
            label: label.into(),
            is_chosen: Signal::derive(move || self.clock_seconds.get() == seconds),
            choose: Box::new(move || self.clock_seconds.set(seconds)),
        };
        let clock_rule = move || match self.clock_seconds.get() {
            None => "No clock with a friend, and 30 seconds with anyone else.",
            Some(_) => "Whoever has not moved when the time is up loses.",
        };
        view! {
            <details class="settings">
                <summary>{icon("sliders")}"Options"</summary>
                <div class="stack">
                    {options_form(self.screen, self.options)}
                    <div>
                        {choices("Time for each round", CLOCKS.map(clock).into())}
                        <p class="hint">{clock_rule}</p>
                    </div>
                    <div>
                        <label class="field">
                            "Your own room code"
                            <input class="code-input" autocomplete="off" spellcheck="false" on:input=move |event| self.own_code.set(event_target_value(&event)) />
                        </label>
                        <p class="hint">"For playing a friend. Leave it empty and we will make one up."</p>
                    </div>
                </div>
            </details>
        }
        .into_any()
    }
}

fn menu(screen: &'static Screen) -> AnyView {
    let (game, starter) = (screen.info, Starter::new(screen));
    let body = view! {
        {back_link("All games", "./")}
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")}
            <div class="menu-body stack">
                <div>
                    <h1>{game.name}</h1>
                    <p>{game.blurb}</p>
                </div>
                {starter.buttons()}
                {starter.settings()}
                {Button::new("How to play").icon("help").to(format!("play/{}/rules", game.id))}
                {join_form(Some(game.id))}
            </div>
        </section>
    };
    page(game.name, Some(game.id), body.into_any())
}
