//! The strip along the top of a match: the way back, the rules, the sound and resigning.

use leptos::prelude::*;

use super::match_screen::Sitting;
use crate::components::{Button, dialog, icon_button, link_button, sound_toggle};
use crate::reactive::{live, memo};
use crate::turn_host::house_rules;

pub fn bar(sitting: Sitting) -> AnyView {
    let screen = sitting.host.screen;
    let [shows_rules, is_resigning] = [false; 2].map(RwSignal::new);
    let can_resign =
        memo(move || sitting.own_seat.is_some() && !sitting.host.turn.read().is_over());
    let rules = move || {
        let changed = house_rules(screen, &sitting.room.read_untracked().options);
        view! {
            {(!changed.is_empty()).then(|| view! { <p class="note"><b>"In this match: "</b>{changed.join(" ")}</p> })}
            <ol class="steps">{(screen.rules)()}</ol>
        }
        .into_any()
    };
    let confirm = move || {
        let resign = move || {
            sitting.link.send("resign", sitting.of_match());
            is_resigning.set(false);
        };
        view! {
            <p>"If you resign, the other player wins this match."</p>
            <div class="actions">
                {Button::primary("Keep playing").on_press(move || is_resigning.set(false))}
                {Button::new("Resign").icon("flag").on_press(resign)}
            </div>
        }
        .into_any()
    };
    let resign = move || {
        view! {
            {icon_button("Resign", "flag", move || is_resigning.set(true))}
            {dialog("Give up this match?", is_resigning, confirm)}
        }
    };
    view! {
        <header class="match-bar">
            {link_button("Lobby", "./".into(), "back")}
            <div class="match-title">
                <h1>{screen.info.name}</h1>
                <p>"Room " {sitting.room.read_untracked().code.to_string()}</p>
            </div>
            {icon_button("How to play", "help", move || shows_rules.set(true))}
            {sound_toggle()}
            {live(move || can_resign.get().then(resign))}
            {dialog("How to play", shows_rules, rules)}
        </header>
    }
    .into_any()
}
