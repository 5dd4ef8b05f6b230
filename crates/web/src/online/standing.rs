//! What a finished match did to the player's place on the leaderboards.

use leptos::prelude::*;
use recess_protocol::{CIRCLE, Leaderboard, Uncounted, WINS};
use recess_rules::Outcome;
use recess_words::t;

use super::match_screen::LiveMatch;
use crate::api;
use crate::reactive::{bound, flag, task};

pub fn line(live_match: LiveMatch, outcome: Outcome) -> Option<AnyView> {
    let (seat, standing) = (live_match.own_seat?, live_match.current.read().standing.clone()?);
    let is_circle = live_match.controller.seating.read().is_circle();
    let uncounted = standing.uncounted.map(|reason| match reason {
        Uncounted::NotBothMoved if is_circle => t!(room_uncounted_few_moved),
        Uncounted::SameBrowser if is_circle => t!(room_uncounted_two_share),
        Uncounted::NotBothMoved => t!(room_uncounted_not_moved),
        Uncounted::SameBrowser => t!(room_uncounted_shared),
        Uncounted::DailyLimit => t!(room_uncounted_daily_limit),
        Uncounted::Bot => t!(room_uncounted_bot),
        _ => t!(room_uncounted),
    });
    let rating = standing.ratings.get(seat.index()).map(|change| {
        t!(room_rating_change, before = change.before.to_string(), after = change.after.to_string())
    });
    let has_scored = uncounted.is_none() && outcome.winner == Some(seat);
    let place = RwSignal::new(String::new());
    if uncounted.is_none() {
        let (path, player_id) = (
            format!(
                "leaderboards/{}?limit=0&preset={}",
                live_match.controller.screen.info.id,
                if is_circle { CIRCLE } else { WINS }
            ),
            live_match.live_room.connection.session.player_id(),
        );
        task(async move {
            if let Ok(Leaderboard { me: Some(me), .. }) =
                api::get(&path, player_id.as_deref()).await
            {
                place.set(t!(room_leaderboard_place, place = me.rank) + " ");
            }
        });
    }
    let has_news = uncounted.is_some() || has_scored || rating.is_some();
    let is_blank = flag(move || !has_news && place.read().is_empty());
    let line = view! {
        <p class="standing" hidden=is_blank>
            {uncounted}
            {has_scored.then_some((t!(room_win_added), " "))}
            {bound(move || place.get())}
            <b>{rating}</b>
        </p>
    };
    Some(line.into_any())
}
