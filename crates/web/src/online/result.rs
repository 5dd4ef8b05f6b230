//! The end of a match: who won and why, the tally, and what to play next.

use leptos::html;
use leptos::prelude::*;
use leptos_router::hooks::use_navigate;
use recess_protocol::{Empty, Offer, Rematch};
use recess_rules::{Outcome, Reason, Seat};

use super::match_screen::Sitting;
use crate::components::{Button, Choice, art, burst, choices, dialog};
use crate::turn_host::{Cast, house_rules, options_form};
use crate::{api, games};

pub fn panel(sitting: Sitting, outcome: Outcome) -> AnyView {
    let cast = sitting.host.cast;
    let has_won = outcome.winner.is_some() && outcome.winner == sitting.own_seat;
    let scene = match outcome.winner {
        None => "scene-draw",
        Some(_) if has_won || sitting.own_seat.is_none() => "scene-won",
        Some(_) => "scene-lost",
    };
    // The controls have gone, and the focus with them. Taking it also reads the result aloud.
    let summary = NodeRef::<html::Div>::new();
    summary.on_load(|summary| drop(summary.focus()));
    let menu = format!("play/{}", sitting.host.screen.info.id);
    let next = match sitting.own_seat {
        Some(own_seat) => untrack(|| next_match(sitting, own_seat, menu)),
        None => {
            view! { <div class="actions">{Button::new("Back to menu").to(menu)}</div> }.into_any()
        }
    };
    view! {
        <div class="result">
            {art(scene, "scene")}
            <div node_ref=summary class="result-words" tabindex="-1" role="status">
                <h2>{move || title(outcome, &cast.read())}</h2>
                <p>{move || reason(outcome, &cast.read())}</p>
                <p class="tally">{move || tally(sitting)}</p>
            </div>
            {next}
            {has_won.then(|| burst("burst confetti", 60))}
        </div>
    }
    .into_any()
}

fn title(outcome: Outcome, cast: &Cast) -> String {
    match outcome {
        Outcome { winner: Some(winner), .. } => cast.does(winner, "win") + "!",
        Outcome { reason: Reason::Abandoned, .. } => "No winner".into(),
        _ => "It’s a draw!".into(),
    }
}

fn reason(outcome: Outcome, cast: &Cast) -> Option<String> {
    let loser = outcome.winner.map(|winner| cast.subject(winner.other()));
    Some(match (outcome.reason, loser) {
        (Reason::Repetition, _) => "The same position came up three times.".into(),
        (Reason::RoundLimit, _) => "You reached the round limit.".into(),
        (Reason::Resigned, Some(loser)) => format!("{loser} resigned."),
        (Reason::Timeout, Some(loser)) => format!("{loser} ran out of time."),
        (Reason::Abandoned, Some(loser)) => format!("{loser} stayed away too long."),
        (Reason::Abandoned, None) => "Nobody moved in time.".into(),
        _ => return None,
    })
}

fn tally(sitting: Sitting) -> String {
    let (room, cast) = (sitting.room.read(), sitting.host.cast.read());
    let wins = |seat: Seat| room.seats.get(seat.index()).map_or(0, |status| status.wins);
    let (near, far) = (cast.near(), cast.near().other());
    let draws = if room.draws > 0 { format!(", {} drawn", room.draws) } else { String::new() };
    format!("{} {} – {} {}{draws}", cast.subject(near), wins(near), wins(far), cast.subject(far))
}

fn next_match(sitting: Sitting, own_seat: Seat, menu: String) -> AnyView {
    let Sitting { room, link, .. } = sitting;
    let status_of = move |seat: Seat| room.read().seats.get(seat.index()).cloned();
    let offer_of = move |seat: Seat| status_of(seat)?.rematch;
    let same_again = move || {
        room.with_untracked(|room| Offer { game: room.game.clone(), options: room.options.clone() })
    };
    let ask = move |Offer { game, options }| {
        let match_id = sitting.current.read_untracked().id.clone();
        link.send("rematch", api::body(&Rematch { match_id, game: Some(game), options }));
    };
    let name_of = move |offer: &Offer| {
        let screen = games::find(&offer.game).filter(|_| *offer != same_again())?;
        Some((screen.info.name, house_rules(screen, &offer.options).join(" ")))
    };

    let news = Memo::new(move |_| {
        let opponent = sitting.host.cast.read().name(own_seat.other());
        let theirs = status_of(own_seat.other())?;
        match (theirs.rematch.as_ref().map(name_of), offer_of(own_seat).as_ref().map(name_of)) {
            _ if theirs.left => Some(format!("{opponent} has left the room.")),
            (Some(None), _) => Some(format!("{opponent} wants a rematch!")),
            (Some(Some((game, rules))), _) => {
                Some(format!("{opponent} wants to play {game}! {rules}"))
            }
            (None, Some(None)) => Some(format!("Asked for a rematch. Waiting for {opponent}…")),
            (None, Some(Some((game, _)))) => {
                Some(format!("Asked for {game}. Waiting for {opponent}…"))
            }
            (None, None) => None,
        }
    });
    let suggestion = Memo::new(move |_| offer_of(own_seat.other()).unwrap_or_else(same_again));
    let agree = move || {
        let label =
            name_of(&suggestion.get()).map_or("Rematch".into(), |(game, _)| format!("Play {game}"));
        Button::primary(label)
            .icon("again")
            .off_when(move || offer_of(own_seat) == Some(suggestion.get()))
            .on_press(move || ask(suggestion.get()))
    };

    let is_choosing = RwSignal::new(false);
    let choose = move || {
        game_chooser(same_again(), move |offer| {
            ask(offer);
            is_choosing.set(false);
        })
    };
    let navigate = use_navigate();
    let leave = move || {
        link.send("leave", api::body(&Empty {}));
        navigate(&format!("/{menu}"), Default::default());
    };
    view! {
        <p class="news" role="status">{news}</p>
        <div class="actions">
            {agree}
            {Button::new("Switch game").on_press(move || is_choosing.set(true))}
            {Button::new("Back to menu").on_press(leave)}
        </div>
        {dialog("What next?", is_choosing, choose)}
    }
    .into_any()
}

fn game_chooser(current: Offer, ask: impl Fn(Offer) + 'static) -> AnyView {
    let (game, options) = (RwSignal::new(current.game), RwSignal::new(current.options));
    let choice = |screen: &'static crate::turn_host::Screen| Choice {
        label: screen.info.name.into(),
        is_chosen: Signal::derive(move || *game.read() == screen.info.id),
        choose: Box::new(move || {
            options.set(screen.default_options());
            game.set(screen.info.id.into());
        }),
    };
    let details = move || {
        let screen = games::find(&game.read())?;
        Some(view! { <p class="hint">{screen.info.blurb}</p>{options_form(screen, options)} })
    };
    view! {
        <div class="stack">
            {choices("Game", games::SCREENS.iter().filter(|screen| screen.info.seats == 2).map(choice).collect())}
            {details}
            {Button::primary("Ask to play").on_press(move || ask(Offer { game: game.get(), options: options.get() }))}
        </div>
    }
    .into_any()
}
