use leptos::prelude::*;
use recess_words::t;

use super::icon;
use crate::browser::music;
use crate::reactive::{live, pressed};

/// A phone's game bar has no room for it, so there the styles hide it. The game's menu always has it.
pub fn music_toggle() -> AnyView {
    view! {
        <button
            type="button"
            class="icon-button music-toggle"
            aria-label=t!(music)
            title=t!(music)
            aria-pressed=pressed(|| Some(music::is_on()))
            on:click=|_| music::switch()
        >
            {live(|| icon(if music::is_on() { "music" } else { "music-off" }))}
        </button>
    }
    .into_any()
}
