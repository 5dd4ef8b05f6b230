use leptos::prelude::*;

use super::art;

/// A state that is not the game: a picture, what has happened, and the ways on.
pub fn notice(
    scene: &str,
    title: impl Into<String>,
    detail: impl Into<String>,
    ways_on: Vec<AnyView>,
) -> AnyView {
    view! {
        <section class="panel notice">
            {art(&format!("scene-{scene}"), "scene")}
            <div role="status">
                <h1>{title.into()}</h1>
                <p>{detail.into()}</p>
            </div>
            <div class="actions">{ways_on}</div>
        </section>
    }
    .into_any()
}

pub fn loading() -> AnyView {
    view! { <p class="loading" role="status">"Loading…"</p> }.into_any()
}
