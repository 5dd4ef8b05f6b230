//! The page that a challenge link opens.

use leptos::prelude::*;
use recess_words::{number, t};

use crate::browser::storage::Stored;
use crate::challenge::Challenge;
use crate::components::{Button, GAPS, art, back_link, foldout, group, notice, weave, words};
use crate::games::{self, GamePages};
use crate::layout::page;
use crate::lazy::page_from;
use crate::reactive::afresh;
use crate::remote::fetched_page;
use crate::replay::Recording;
use crate::tick_ui::{self, GivenRun, RunEnd};

/// So that a reload comes back to the game, or to its results.
const ACCEPTED: Stored = Stored::for_page_view("challenge-accepted");

pub fn of_run(id: String) -> AnyView {
    fetched_page(t!(challenge_title), format!("replays/{id}"), move |file| {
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
    let detail = t!(challenge_unplayable_detail);
    page(
        t!(challenge_title),
        None,
        notice(
            "missing",
            t!(challenge_unplayable),
            detail,
            vec![Button::primary(t!(go_to_lobby)).to("./")],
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
                        tick_ui::given_page(screen, given_run(game.id, challenge.clone()))
                    })
                    .unwrap_or_else(unplayable)
            });
        }
        let name = view! { <bdi>{challenge.name.clone()}</bdi> }.into_any();
        let score = view! { <b>{number(challenge.score())}</b> }.into_any();
        let body = view! {
            {back_link(t!(page_all_games), "./")}
            <section class="panel notice">
                {art(&format!("card-{}", game.id), "poster")} <div>
                    <h1>{weave(t!(challenge_heading, name = GAPS[0]), vec![name])}</h1>
                    <p>
                        {weave(t!(challenge_dare, score = GAPS[0], game = game.name), vec![score])}
                    </p>
                </div> {words("hint", pages.tip())}
                {group("actions", vec![Button::primary(t!(play)).icon("play").on_press(accept)])}
                {foldout(
                    "help",
                    t!(page_how_to_play),
                    vec![view! { <ol class="steps">{pages.rules()}</ol> }.into_any()],
                )}
            </section>
        };
        untrack(|| page(t!(challenge_title), Some(game.id), body.into_any()))
    })
}

fn given_run(game_id: &'static str, challenge: Challenge) -> GivenRun {
    let end_view = move |RunEnd { again, .. }| {
        let next_steps = vec![
            Button::primary(t!(try_again)).icon("again").on_press(move || again.run(())),
            Button::new(t!(challenge_play_ranked)).to(format!("play/{game_id}")),
        ];
        vec![group("actions", next_steps)]
    };
    GivenRun {
        level_id: challenge.level.clone(),
        seed: challenge.setup.seed,
        options: challenge.setup.options.clone(),
        attempt: None,
        subtitle: t!(challenge_subtitle).to_owned().into(),
        back: (t!(challenge_lobby), "./".into()),
        rival: Some(challenge),
        end_view: Callback::new(end_view),
    }
}
