//! The page that a challenge link opens.

use leptos::prelude::*;

use crate::browser::storage::Stored;
use crate::challenge::Challenge;
use crate::components::{Button, art, back_link, foldout, group, grouped, notice, words};
use crate::games::{self, GamePages};
use crate::layout::page;
use crate::lazy::page_from;
use crate::reactive::afresh;
use crate::remote::fetched_page;
use crate::replay::Recording;
use crate::tick_ui::{self, Assignment, RunEnd};

/// So that a reload comes back to the game, or to its results.
const ACCEPTED: Stored = Stored::for_page_view("challenge-accepted");

pub fn of_run(id: String) -> AnyView {
    fetched_page("Challenge", format!("replays/{id}"), move |file| {
        let pages = games::pages(file["game"].as_str().unwrap_or_default());
        let recording = Recording { id: id.clone(), file };
        pages.map_or_else(unplayable, |pages| {
            page_from(pages, move |pages| {
                offer(
                    pages,
                    pages.real_time().and_then(|screen| tick_ui::challenge_in(screen, &recording)),
                )
            })
        })
    })
}

pub fn in_link(fragment: &str) -> AnyView {
    let challenge = Challenge::from_fragment(fragment);
    let pages = challenge.as_ref().and_then(|challenge| games::pages(&challenge.setup.game));
    pages.map_or_else(unplayable, |pages| {
        page_from(pages, move |pages| offer(pages, challenge.clone()))
    })
}

fn unplayable() -> AnyView {
    let detail = "The link may be cut short, or made for other rules than this page has. Ask your friend for a new one.";
    page(
        "Challenge",
        None,
        notice(
            "missing",
            "This challenge will not play",
            detail,
            vec![Button::primary("Go to the lobby").to("./")],
        ),
    )
}

fn offer(pages: &'static dyn GamePages, challenge: Option<Challenge>) -> AnyView {
    let game = pages.info();
    let Some(challenge) =
        challenge.filter(|challenge| challenge.setup.rules_version == game.rules_version)
    else {
        return unplayable();
    };
    let is_accepted = RwSignal::new(ACCEPTED.get().is_some());
    let accept = move || {
        ACCEPTED.set("true");
        is_accepted.set(true);
    };
    afresh(move || {
        if is_accepted.get() {
            return untrack(|| {
                pages
                    .real_time()
                    .and_then(|screen| {
                        tick_ui::assigned_page(screen, assignment(game.id, challenge.clone()))
                    })
                    .unwrap_or_else(unplayable)
            });
        }
        let body = view! {
            {back_link("All games", "./")}
            <section class="panel notice">
                {art(&format!("card-{}", game.id), "poster")} <div>
                    <h1>
                        <bdi>{challenge.name.clone()}</bdi>
                        " challenges you!"
                    </h1>
                    <p>
                        "They scored "<b>{grouped(challenge.score())}</b>
                        {format!(" at {}. You get the very same game. Can you beat it?", game.name)}
                    </p>
                </div> {words("hint", pages.tip())}
                {group("actions", vec![Button::primary("Play").icon("play").on_press(accept)])}
                {foldout(
                    "help",
                    "How to play",
                    vec![view! { <ol class="steps">{pages.rules()}</ol> }.into_any()],
                )}
            </section>
        };
        untrack(|| page("Challenge", Some(game.id), body.into_any()))
    })
}

fn assignment(game_id: &'static str, challenge: Challenge) -> Assignment {
    let end_view = move |RunEnd { again, .. }| {
        let next_steps = vec![
            Button::primary("Try again").icon("again").on_press(move || again.run(())),
            Button::new("Play a ranked game").to(format!("play/{game_id}")),
        ];
        vec![group("actions", next_steps)]
    };
    Assignment {
        level_id: challenge.level.clone(),
        seed: challenge.setup.seed,
        options: challenge.setup.options.clone(),
        attempt: None,
        subtitle: "Unranked · Challenge".to_owned().into(),
        back: ("Lobby", "./".into()),
        rival: Some(challenge),
        end_view: Callback::new(end_view),
    }
}
