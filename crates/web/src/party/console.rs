//! The host's screen. It is made to be projected, so it never shows a secret.

use leptos::prelude::*;
use recess_protocol::{Party, Stage};
use recess_words::t;

use super::invitation::invitation;
use super::round_panel::{how_to_play, round_panel};
use super::{
    ACCENT, applicants, downloads, host_link, line_up, race, roster, scoreboard, settings,
    time_zone, wake_lock, watching,
};
use crate::browser::attention;
use crate::browser::sound::Sound;
use crate::components::{
    Button, focus_on_arrival, group, language_switch, link_button, sound_toggle,
};
use crate::connection::Connection;
use crate::reactive::{bound, effect};

pub fn console(connection: Connection<Party>) -> AnyView {
    time_zone::fill_in(connection);
    wake_lock::keep_screen_on(connection);
    watching::or_else(connection, move || overview(connection))
}

fn overview(connection: Connection<Party>) -> AnyView {
    attention::set_title(t!(party_title));
    let is_gathering = connection.watch(|party| party.stage == Stage::Gathering);
    let title = connection.watch(|party| match (&party.name, party.meeting) {
        (Some(name), _) => name.clone(),
        (None, 1) => t!(party_title).to_owned(),
        (None, meeting) => t!(host_meeting, meeting),
    });
    let headcount = connection.watch(|party| scoreboard::attendees(party).count());
    let mut known = headcount.get();
    effect(move || {
        (headcount.get() > std::mem::replace(&mut known, headcount.get()))
            .then(|| Sound::Pop.play())
    });
    view! {
        <div class="console" class:gathering=bound(move || is_gathering.get()) data-game=ACCENT>
            <header class="console-bar">
                {link_button(t!(party_your_parties), "party".into(), "back")} <h1>
                    <bdi>{bound(move || title.get())}</bdi>
                </h1>
                {Button::new(t!(host_class))
                    .icon("cap")
                    .to(format!("party/{}/class", connection.code.get_value()))}
                {group("on-wide", vec![how_to_play(connection)])} {line_up::button(connection)}
                {roster::button(connection)} {settings::button(connection)}
                {downloads::button(connection)} {language_switch()} {sound_toggle()}
            </header>
            {host_link::reminder(connection)}
            {applicants::requests(connection)}
            <main node_ref=focus_on_arrival() tabindex="-1">
                {invitation(connection)}
                {super::reconnecting_note(connection)}
                {round_panel(connection)}
                {race::or_standings(connection, true)}
            </main>
        </div>
    }
    .into_any()
}
