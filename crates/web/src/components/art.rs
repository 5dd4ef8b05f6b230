//! Pictures from the sprite, by the names of their files in `art/`. They are all decoration: the
//! words beside them, or a label on what holds them, carry the meaning.

use leptos::prelude::*;
use recess_protocol::{Mascot, Opponent, PlayerLabel};

thread_local! {
    static SPRITE: String = crate::browser::shell::sprite_url();
}

/// The address of a sprite that is fetched only where it is needed, from its folder in `art/`.
pub fn sprite_url(folder: &str) -> String {
    SPRITE.with(|sprite| format!("{}{folder}.svg", sprite.trim_end_matches("art.svg")))
}

/// A name may start with a folder, as in `blaster/heart`.
pub fn art(name: &str, class: &'static str) -> AnyView {
    let (folder, name) = name.split_once('/').unwrap_or(("art", name));
    let href = format!("{}#{name}", sprite_url(folder));
    view! {
        <svg class=class aria-hidden="true">
            <use href=href />
        </svg>
    }
    .into_any()
}

pub fn icon(name: &str) -> AnyView {
    art(&format!("icon-{name}"), "icon")
}

/// Stands in for a player's id in tutorials.
pub const COACH: &str = "coach";

pub fn avatar(player_id: &str) -> AnyView {
    art(&mascot_of(player_id), "avatar")
}

/// The avatar that the player has picked, or else their usual one.
pub fn avatar_of(player: &PlayerLabel) -> AnyView {
    match &player.avatar {
        Some(picked) => art(&format!("ladder/{picked}"), "avatar"),
        None => avatar(&player.id),
    }
}

/// The name of the picture that stands for this player.
pub fn mascot_of(player_id: &str) -> String {
    match Opponent::playing_as(player_id) {
        Some(bot) => format!("mascot-bot-{}", bot.id()),
        None if player_id == COACH => "mascot-coach".into(),
        None => format!("mascot-{}", Mascot::of(player_id).id),
    }
}

/// Paper scraps that fly out once from the middle of the nearest positioned parent.
pub fn burst(class: &'static str, scraps: u32) -> AnyView {
    let scrap = |index: u32| {
        // The golden angle spreads any number of scraps evenly.
        let (angle, reach) = (format!("{}deg", index * 137), format!("{}", 55 + index * 37 % 45));
        view! { <i style=("--angle", angle) style=("--reach", reach)></i> }
    };
    view! {
        <span class=class aria-hidden="true">
            {(0..scraps).map(scrap).collect_view()}
        </span>
    }
    .into_any()
}
