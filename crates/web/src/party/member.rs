//! A player's screen: the party between rounds, and their game during one.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_protocol::{Attendance, Party, PartyRound, RoomCode, Stage};
use recess_words::t;

use super::document::own_place;
use super::round_panel::{how_to_play, round_panel};
use super::words::mark;
use super::{
    ACCENT, homework, invitation, joining, playing, progress, race, return_banner, sign_out, teams,
    wake_lock, watching,
};
use crate::browser::attention;
use crate::components::{
    Button, avatar, dialog_button, focus_on_arrival, group, language_switch, link_button,
    replay_link, sound_toggle,
};
use crate::connection::Connection;
use crate::reactive::{afresh, bound, effect, live, memo};

/// Once a round is over for everyone, how long its last moment stays on show.
const LINGER_MS: u32 = 4500;

pub fn member_page(connection: Connection<Party>) -> AnyView {
    wake_lock::keep_screen_on(connection);
    // The page keeps a round on screen after the server has ended it, so that its end can be seen.
    let (in_hand, done_with) = (RwSignal::new(None::<PartyRound>), StoredValue::new(None));
    let leave = move || {
        if let Some(round) = in_hand.try_write().and_then(|mut round| round.take()) {
            done_with.set_value(Some(part_in(&round)));
        }
    };
    let latest_id = connection
        .watch(|party| party.round.as_ref().map(|round| round.id.clone()).unwrap_or_default());
    effect(move || {
        return_banner::remember(connection.code.get_value().as_str(), &latest_id.read())
    });
    let due = connection.watch(|party| round_to_play(party).map(part_in));
    effect(move || match due.get() {
        part @ Some(_) if part == done_with.get_value() => None,
        part @ Some(_) => {
            if in_hand.read_untracked().as_ref().map(part_in) != part {
                attention::notify(t!(party_round_starting));
                in_hand.set(untrack(|| connection.see(|party| party.round.clone())));
            }
            None
        }
        None => Some(Timeout::new(LINGER_MS, leave)),
    });
    let shown = memo(move || in_hand.get());
    afresh(move || {
        let round = shown.get();
        untrack(|| {
            round.map_or_else(
                || {
                    homework::or_else(connection, move || {
                        watching::or_else(connection, move || between_rounds(connection))
                    })
                },
                |round| playing::round(connection, round, Callback::new(move |()| leave())),
            )
        })
    })
}

/// Tells one thing to play from the next. In a knockout, one round has a room for each tie.
fn part_in(round: &PartyRound) -> (String, Option<RoomCode>) {
    (round.id.clone(), round.room.clone())
}

fn round_to_play(party: &Party) -> Option<&PartyRound> {
    let (own, round) = (own_place(party)?, party.round.as_ref()?);
    let is_finished = own.status == Attendance::Finished;
    // A run with no result came from a tab that was left idle, and this one may be the one in play.
    let has_run = round.run.is_some() && own.result.is_none();
    (has_run || (round.room.is_some() && !is_finished)).then_some(round)
}

fn between_rounds(connection: Connection<Party>) -> AnyView {
    attention::set_title(t!(party_title));
    let own = connection.watch(|party| {
        own_place(party).map(|own| (own.member.clone(), own.shown_name())).unwrap_or_default()
    });
    let news = connection.watch(own_news);
    let replay = connection.watch(|party| own_place(party)?.result.as_ref()?.replay.clone());
    let may_be_returning = connection.watch(|party| {
        let is_fresh = own_place(party).is_some_and(|own| own.points.unwrap_or(0) == 0);
        is_fresh && !party.class && !party.host && (party.meeting > 1 || party.round.is_some())
    });
    let way_in =
        move || may_be_returning.get().then(|| untrack(|| joining::played_before(connection)));
    let next_steps = vec![
        how_to_play(connection),
        dialog_button("chart", t!(party_my_results), move || {
            progress::results(connection, own.get().0)
        }),
        live(move || replay.get().as_deref().map(replay_link)),
    ];
    // A host who plays runs the party from this one screen.
    let for_host = connection.see(|party| party.host).then(|| {
        let controls = Button::new(t!(host_controls))
            .icon("screen")
            .to(format!("party/{}", connection.code.get_value()));
        let invite =
            dialog_button("share", t!(host_invite), move || invitation::invitation(connection));
        group(
            "actions",
            vec![
                invite,
                dialog_button("flag", t!(party_teams), move || teams::form(connection)),
                controls,
            ],
        )
    });
    let is_inviting = connection.watch(|party| party.host && party.stage == Stage::Gathering);
    let invitation =
        move || is_inviting.get().then(|| untrack(|| invitation::invitation(connection)));
    let (is_pupil, is_host) = connection.see(|party| (party.class && !party.host, party.host));
    let title = connection.watch(|party| {
        party.name.clone().unwrap_or(t!(party_with_code, code = party.code.as_str()))
    });
    let own_team = connection.watch(|party| own_place(party)?.team);
    let is_under_way = connection.watch(|party| party.stage != Stage::Gathering);
    let has_lesson = connection.watch(|party| !is_between_lessons(party));
    let in_lesson = move |draw: fn(Connection<Party>) -> AnyView| {
        live(move || has_lesson.get().then(|| untrack(|| draw(connection))))
    };
    let has_company = connection.watch(|party| party.players.len() > 1);
    view! {
        <div
            class="console guest"
            class:under-way=bound(move || is_under_way.get())
            class:has-company=bound(move || has_company.get())
            data-game=ACCENT
        >
            <header class="console-bar">
                {link_button(t!(party_lobby), "./".into(), "back")}
                {live(move || avatar(&own.get().0))} <div class="match-title">
                    <h1>
                        <bdi>{bound(move || own.get().1)}</bdi>
                    </h1>
                    <p>
                        <bdi>{bound(move || title.get())}</bdi>
                        " "
                        {live(move || teams::tag(own_team.get()))}
                    </p>
                </div> {language_switch()}
                {if is_pupil {
                    sign_out::button(t!(party_sign_out), connection.code.get_value())
                } else {
                    sound_toggle()
                }}
            </header>
            <main node_ref=focus_on_arrival() tabindex="-1">
                {super::reconnecting_note(connection)}
                <p class="own-standing" role="status">
                    {bound(move || news.get())}
                </p>
                {live(invitation)}
                {(!is_host).then(|| homework::list(connection))}
                {in_lesson(round_panel)}
                {group("actions", next_steps)}
                {for_host}
                {live(way_in)}
                {in_lesson(|connection| race::or_standings(connection, false))}
            </main>
        </div>
    }
    .into_any()
}

/// A pupil at home has no lesson to wait for, and no reason to see their classmates. Nor has one who
/// was absent from the lesson that has ended.
fn is_between_lessons(party: &Party) -> bool {
    let has_played =
        own_place(party).is_some_and(|own| own.result.is_some() || own.points > Some(0));
    let is_idle = party.stage == Stage::Gathering || (party.stage == Stage::Over && !has_played);
    party.class && !party.host && is_idle
}

fn own_news(party: &Party) -> String {
    let Some(own) = own_place(party) else { return String::new() };
    let standing = own.rank.zip(own.points).filter(|(_, points)| *points > 0);
    let is_knockout = party.round.as_ref().is_some_and(|round| round.plan.knockout);
    match (party.stage, &own.result, own.status) {
        (Stage::Gathering, ..) if party.host => match party.players.len() {
            ..=1 => t!(party_news_invite).into(),
            players => t!(party_news_here, players),
        },
        _ if is_between_lessons(party) => t!(party_news_signed_in).into(),
        (Stage::Gathering, ..) => t!(party_news_joined).into(),
        (Stage::Playing | Stage::Closing, _, Attendance::Waiting) => t!(party_news_missed).into(),
        (Stage::Playing | Stage::Closing, Some(result), _) => {
            t!(party_news_result, result = mark(result.mark))
        }
        (Stage::Playing, None, Attendance::Playing) if is_knockout => {
            t!(party_news_still_in).into()
        }
        (Stage::Playing | Stage::Closing, None, _) => t!(party_news_waiting).into(),
        (Stage::Over, ..) => match standing {
            Some((1, points)) => t!(party_news_won, points),
            Some((rank, points)) => t!(party_news_finish, rank, points),
            None => t!(party_news_finish_no_points).into(),
        },
        (Stage::Between, result, _) => {
            let round = match result {
                Some(result) => t!(party_news_gain, points = result.points),
                None => t!(party_news_no_result).into(),
            };
            let standing = match standing {
                Some((rank, points)) => t!(party_news_standing, rank, points),
                None => t!(party_news_no_points).into(),
            };
            format!("{round} {standing}")
        }
    }
}
