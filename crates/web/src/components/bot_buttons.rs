use leptos::prelude::*;
use recess_protocol::Opponent;

use super::{Button, avatar, shown_name};

/// `finish` gives each bot's button its action.
pub fn bot_buttons(
    title: &'static str,
    bots: &[Opponent],
    finish: impl Fn(Button, Opponent) -> AnyView,
) -> AnyView {
    let button = |&bot: &Opponent| {
        let player = bot.bot_player()?;
        Some(finish(Button::new(shown_name(&player)).picture(avatar(&player.id)), bot))
    };
    view! {
        <fieldset class="choices bots">
            <legend>{title}</legend>
            <div>{bots.iter().map(button).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}
