use leptos::prelude::*;
use recess_words::t;

use super::{Button, art};

/// A full-page message: a picture, what has happened, and buttons for what to do next.
pub fn notice(
    scene: &str,
    title: impl Into<String>,
    detail: impl Into<String>,
    next_steps: Vec<AnyView>,
) -> AnyView {
    // The first download has only the scenes that may be needed with no connection.
    let folder = if matches!(scene, "full" | "replay") { "notices/" } else { "" };
    let picture = format!("{folder}scene-{scene}");
    view! {
        <section class="panel notice">
            {art(&picture, "scene")} <div role="status">
                <h1>{title.into()}</h1>
                <p>{detail.into()}</p>
            </div> <div class="actions">{next_steps}</div>
        </section>
    }
    .into_any()
}

pub fn loading() -> AnyView {
    view! {
        <p class="loading" role="status">
            {t!(loading)}
        </p>
    }
    .into_any()
}

pub fn out_of_reach() -> AnyView {
    let detail = t!(out_of_reach_detail);
    notice("offline", t!(out_of_reach), detail, vec![Button::new(t!(pick_a_game)).to("./")])
}
