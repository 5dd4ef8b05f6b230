//! The ways to start a circle: with a link, against bots, or round one device.

use leptos::prelude::*;
use recess_protocol::Opponent;
use recess_words::t;

use super::new_room_form::NewRoomForm;
use crate::components::{
    Button, Choice, art, back_link, bot_buttons, choices, dialog_button, drop_down, fault, group,
    set_length, words,
};
use crate::layout::{offline_note, page};
use crate::on_device::Company;
use crate::online::circle::ONLY_FOR_TWO;
use crate::reactive::{afresh, live, memo};
use crate::session::Session;
use crate::turn_ui::AnyTurnScreen;

/// A table of four is lively, and quick to go round.
const SEATS_WITH_BOTS: u8 = 4;

pub fn menu(screen: &'static AnyTurnScreen) -> AnyView {
    let (game, session, refusal) = (screen.info, Session::get(), RwSignal::new(None));
    let form = NewRoomForm::new(screen, game.max_seats);
    let is_online = memo(move || !session.is_offline.get());
    let gather = move || {
        let button = Button::primary(t!(circle_gather_friends)).icon("people");
        is_online.get().then(|| form.button(button, Opponent::Friend, refusal))
    };
    let against_bots = form.for_seats(SEATS_WITH_BOTS.min(game.max_seats));
    let ways_to_play = vec![
        live(gather),
        set_length(form.first_to),
        bot_buttons(t!(circle_play_three_bots), &Opponent::CIRCLE_BOTS, |button, bot| {
            against_bots.button(button, bot, refusal)
        }),
        dialog_button("phone", t!(menu_pass_and_play), move || company_form(form, game.max_seats)),
        fault(refusal),
    ];
    let rules = move || view! { <ol class="steps">{(screen.rules)()}</ol> }.into_any();
    let more = vec![
        dialog_button("help", t!(circle_menu_how_to_play), rules),
        Button::new(t!(circle_menu_tutorial))
            .icon("cap")
            .to(format!("play/{}/tutorial?circle", game.id)),
        Button::new(t!(circle_menu_wins))
            .icon("trophy")
            .to(format!("leaderboards/{}?preset=circle", game.id)),
    ];
    let title = t!(circle_menu_title, game = game.name);
    let body = view! {
        {back_link(game.name, format!("play/{}", game.id))}
        <section class="panel menu">
            {art(&format!("card-{}", game.id), "menu-art")} <div class="menu-body stack">
                <div>
                    <h1>{title.clone()}</h1>
                    <p>
                        {t!(circle_menu_players, most = game.max_seats) + " " + screen.tip.text()}
                    </p>
                </div>
                {offline_note()}
                {group("play-buttons", ways_to_play)}
                {form.settings()}
                {group("actions", more)}
                {words("hint", ONLY_FOR_TWO)}
            </div>
        </section>
    };
    page(&title, Some(game.id), body.into_any())
}

fn company_form(form: NewRoomForm, max_seats: u8) -> AnyView {
    let (people, bots, level) = (RwSignal::new(3), RwSignal::new(0), RwSignal::new(Opponent::Easy));
    let number = |chosen: RwSignal<u8>, count: u8| {
        Choice::new(&count.to_string(), move || chosen.get() == count, move || chosen.set(count))
    };
    // The bots make the table up to a circle, and never overfill it.
    let pick_bots = move || {
        let (least, most) = (3_u8.saturating_sub(people.get()), max_seats - people.get());
        bots.set(bots.get_untracked().clamp(least, most));
        drop_down(t!(circle_bots), (least..=most).map(|count| number(bots, count)).collect())
    };
    let has_bots = memo(move || bots.get() > 0);
    let pick_level = move || {
        let choice =
            |(bot, label)| Choice::new(label, move || level.get() == bot, move || level.set(bot));
        let levels =
            [(Opponent::Easy, t!(circle_bots_easy)), (Opponent::Medium, t!(circle_bots_medium))];
        has_bots.get().then(|| choices(t!(circle_bots_level), levels.map(choice).into()))
    };
    let start = move || {
        form.start_on_device(Company { people: people.get(), bots: bots.get(), level: level.get() })
    };
    let pick_people =
        drop_down(t!(circle_people), (1..=max_seats).map(|count| number(people, count)).collect());
    let parts = vec![
        words("", t!(circle_one_device)),
        group("pairs", vec![pick_people, afresh(pick_bots)]),
        live(pick_level),
        Button::primary(t!(start)).icon("play").on_press(start),
    ];
    group("stack", parts)
}
