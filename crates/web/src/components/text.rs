//! The few kinds of text that plain pages are made of.

use leptos::prelude::*;
use recess_protocol::{Opponent, PlayerLabel};
use recess_words::t;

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
        <bdi>{shown_name(player)}</bdi>
        {player.bot.then(|| view! { <span class="tag">{t!(bot)}</span> })}
    }
    .into_any()
}

pub fn shown_name(player: &PlayerLabel) -> String {
    player.shown_name().into()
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

/// Arguments that mark where [`weave`] is to put its views.
pub const GAPS: [&str; 4] = ["\u{fdd0}", "\u{fdd1}", "\u{fdd2}", "\u{fdd3}"];

/// A sentence with elements in it, such as a link or a key, in whatever order its language has them.
pub fn weave(sentence: String, views: Vec<AnyView>) -> AnyView {
    let mut views: Vec<_> = views.into_iter().map(Some).collect();
    let (mut parts, mut rest) = (Vec::new(), sentence.as_str());
    let first_gap = |text: &str| {
        GAPS.iter().enumerate().filter_map(|(index, gap)| Some((text.find(gap)?, index))).min()
    };
    while let Some((at, index)) = first_gap(rest) {
        parts.push(rest[..at].to_owned().into_any());
        parts.extend(views.get_mut(index).and_then(Option::take));
        rest = &rest[at + GAPS[index].len()..];
    }
    parts.push(rest.to_owned().into_any());
    parts.into_any()
}

pub fn replay_link(id: &str) -> AnyView {
    view! {
        <a class="icon-button captioned" href=format!("replay/{id}") aria-label=t!(watch_replay)>
            {icon("film")}
            <small>{t!(replay_caption)}</small>
        </a>
    }
    .into_any()
}
