//! What a player sees of the race while they play: their place, and who is just ahead and just behind.

use leptos::prelude::*;
use recess_protocol::{Lane, Party};
use recess_words::{number, t};

use super::race::LiveRace;
use crate::components::icon;
use crate::connection::Connection;
use crate::reactive::{live, memo};

/// The rivals' scores are a second old, while `own_score` is this moment's, where the page works it out. It makes no sound and no
/// announcement, and never moves the game.
pub fn strip(
    connection: Connection<Party>,
    LiveRace(race): LiveRace,
    own_score: Option<Signal<u32>>,
) -> AnyView {
    let own_id = connection.watch(|party| party.member.clone().unwrap_or_default());
    let shown = memo(move || {
        let race = race.get().filter(|race| race.racers > 1)?;
        let (own, others): (Vec<_>, Vec<_>) =
            race.lanes.into_iter().partition(|lane| lane.member == *own_id.read());
        let own = own.first()?;
        let score = own_score.map_or(own.score, |score| score.get());
        // Those whom the player has caught up with since the server last said.
        let passed =
            others.iter().filter(|lane| lane.score > own.score && lane.score <= score).count();
        let place = own.place.saturating_sub(passed as u32).max(1);
        let (ahead, behind) = others.split_at(others.partition_point(|lane| lane.score > score));
        let rivals = [ahead.last().cloned(), behind.first().cloned()];
        Some((place, race.racers, rivals))
    });
    let draw = move || {
        let (place, racers, [ahead, behind]) = shown.get()?;
        let line = |class: &'static str, label: &'static str, lane: Lane| {
            view! {
                <span class=class>
                    {icon("up")}<span class="visually-hidden">{label}" "</span>
                    <bdi>{lane.name}</bdi> <b>{number(lane.score)}</b>
                </span>
            }
        };
        Some(view! {
            <b class="own-place">{place}<small>{t!(party_of_racers, racers)}</small></b>
            <span class="nearest">
                {ahead.map(|lane| line("ahead", t!(party_ahead), lane))}
                {behind.map(|lane| line("behind", t!(party_behind), lane))}
            </span>
        })
    };
    view! {
        <p class="rivals" role="group" aria-label=t!(party_your_place)>
            {live(draw)}
        </p>
    }
    .into_any()
}
