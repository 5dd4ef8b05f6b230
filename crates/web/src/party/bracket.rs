//! The bracket of a knockout.

use leptos::prelude::*;
use recess_protocol::{Bracket, Party, PlayerLabel};
use recess_words::t;

use crate::components::{avatar, icon, shown_name};
use crate::connection::Connection;
use crate::reactive::live;

/// It is empty unless the round is a knockout.
pub fn bracket(connection: Connection<Party>) -> AnyView {
    let shown = connection
        .watch(|party| Some((party.round.as_ref()?.bracket.clone()?, party.member.clone())));
    live(move || shown.get().map(|(bracket, own)| draw(bracket, own)))
}

fn draw(Bracket { stages, earlier_stages }: Bracket, own: Option<String>) -> AnyView {
    let stage = |(number, slots): (usize, &Vec<Option<PlayerLabel>>)| {
        let title = match slots.len() {
            1 => t!(party_champion).into(),
            2 => t!(party_final).into(),
            4 => t!(party_semi_finals).into(),
            8 => t!(party_quarter_finals).into(),
            players => t!(party_last_players, players),
        };
        let slot = |(at, player): (usize, &Option<PlayerLabel>)| {
            let Some(player) = player else {
                let words = if number == 0 && earlier_stages == 0 { t!(party_bye) } else { "?" };
                return view! { <li class="undecided">{words}</li> }.into_any();
            };
            let through = stages.get(number + 1).and_then(|next| next.get(at / 2)?.as_ref());
            let is_out = through.is_some_and(|through| through.id != player.id);
            view! {
                <li class:out=is_out class:own=own.as_ref() == Some(&player.id)>
                    {avatar(&player.id)}
                    <bdi>{shown_name(player)}</bdi>
                    {is_out
                        .then(|| {
                            view! { <span class="visually-hidden">" "{t!(party_is_out)}</span> }
                        })}
                    {(slots.len() == 1).then(|| icon("trophy"))}
                </li>
            }
            .into_any()
        };
        view! {
            <div>
                <h3>{title}</h3>
                <ol>{slots.iter().enumerate().map(slot).collect_view()}</ol>
            </div>
        }
    };
    // Until its first stage is full, the tables are the better show.
    let is_early = earlier_stages > 0 && stages.first().is_some_and(|first| first.contains(&None));
    view! {
        <div class="bracket" class:early=is_early role="group" aria-label=t!(party_bracket)>
            {stages.iter().enumerate().map(stage).collect_view()}
        </div>
    }
    .into_any()
}
