//! The few kinds of text that plain pages are made of.

use leptos::prelude::*;
use recess_protocol::{Opponent, PlayerLabel};

use super::{avatar_of, icon};

pub fn words(class: &'static str, text: impl Into<String>) -> AnyView {
    view! { <p class=class>{text.into()}</p> }.into_any()
}

pub fn heading(text: impl Into<String>) -> AnyView {
    view! { <h2>{text.into()}</h2> }.into_any()
}

pub fn group(class: &'static str, parts: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{parts}</div> }.into_any()
}

/// A titled sheet of paper with its parts stacked.
pub fn sheet(title: impl Into<String>, parts: Vec<AnyView>) -> AnyView {
    view! {
        <section class="panel stack">
            <h1>
                <bdi>{title.into()}</bdi>
            </h1>
            {parts}
        </section>
    }
    .into_any()
}

/// Each row is a class and its cells.
pub fn table(
    label: &'static str,
    columns: &[&'static str],
    rows: Vec<(&'static str, Vec<AnyView>)>,
) -> AnyView {
    let head: Vec<_> = columns.iter().map(|&name| view! { <th>{name}</th> }).collect();
    let row = |(class, cells): (&'static str, Vec<AnyView>)| {
        view! {
            <tr class=class>
                {cells.into_iter().map(|cell| view! { <td>{cell}</td> }).collect_view()}
            </tr>
        }
    };
    view! {
        <table aria-label=label>
            <thead>
                <tr>{head}</tr>
            </thead>
            <tbody>{rows.into_iter().map(row).collect_view()}</tbody>
        </table>
    }
    .into_any()
}

/// A player's name, with a tag if they are a bot.
pub fn name(player: &PlayerLabel) -> AnyView {
    view! {
        <bdi>{player.name.clone()}</bdi>
        {player.bot.then(|| view! { <span class="tag">"Bot"</span> })}
    }
    .into_any()
}

/// For a name within a sentence, which one written from right to left would otherwise reorder.
pub fn isolated(name: &str) -> String {
    if name.is_ascii() { name.into() } else { format!("\u{2068}{name}\u{2069}") }
}

pub fn player_link(player: &PlayerLabel, has_profile: bool) -> AnyView {
    // The site's own bots have no profile.
    let href = (has_profile && Opponent::playing_as(&player.id).is_none())
        .then(|| format!("players/{}", player.id));
    view! {
        <a class="player-link" href=href>
            {avatar_of(player)}
            {name(player)}
        </a>
    }
    .into_any()
}

/// "1 thumb" or "2 thumbs".
pub fn count(number: impl Into<u32>, thing: &str) -> String {
    count_as(number, thing, &format!("{thing}s"))
}

/// For a thing whose plural is not just an s away.
pub fn count_as(number: impl Into<u32>, one: &str, many: &str) -> String {
    let number = number.into();
    format!("{number} {}", if number == 1 { one } else { many })
}

pub fn replay_link(id: &str) -> AnyView {
    view! {
        <a class="icon-button captioned" href=format!("replay/{id}") aria-label="Watch the replay">
            {icon("film")}
            <small>"Replay"</small>
        </a>
    }
    .into_any()
}
