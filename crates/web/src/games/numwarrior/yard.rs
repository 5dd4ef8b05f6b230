//! The board of tiles, and all that stands on it.

use leptos::prelude::*;
use recess_rules::games::numwarrior::{
    Event, Kind, Lock, MISTAKE_POINTS, NumWarrior, Sum, TRAMPLE_POINTS, Tile, WRONG_ANSWER_POINTS,
};
use recess_words::t;

use crate::components::{art, burst, group, words};
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::tick_ui::{Phase, Play};

/// For so long at the end, the board shows that time is running out.
const HURRY_SECONDS: u32 = 10;

pub fn yard(play: Play<NumWarrior>) -> AnyView {
    let level = play.see(|game| *game.level_now());
    let pace = memo(move || match play.controller.phase.get() {
        Phase::Playing if play.see(NumWarrior::is_in_rush) => Some("rush"),
        Phase::Playing if play.seconds_left() <= HURRY_SECONDS => Some("hurry"),
        _ => None,
    });
    let tiles = Tile::all()
        .map(|at| if level.walls.has(at) { wall() } else { tile(play, at) })
        .collect_view();
    view! {
        <section class="yard" aria-label=t!(numwarrior_board)>
            <div
                class="tiles"
                class:dark=level.is_dark
                class:sums=level.has_sums
                data-pace=bound(move || pace.get())
            >
                {tiles}
                {warrior(play)}
                {capture(play)}
                {lock(play)}
            </div>
        </section>
    }
    .into_any()
}

pub fn portrait(kind: Kind) -> &'static str {
    match kind {
        Kind::Plain => "numwarrior/pig-idle",
        Kind::Gold => "numwarrior-stages/gold",
        Kind::Runner => "numwarrior-stages/runner",
        Kind::Boar => "numwarrior-stages/boar",
        Kind::Knight => "numwarrior-stages/knight",
        Kind::King => "numwarrior-stages/king",
    }
}

pub const WALL: &str = "numwarrior-stages/wall";

fn wall() -> AnyView {
    group("tile wall", vec![art(WALL, "")])
}

/// No step can be taken until the lock is open.
pub fn is_locked(game: &NumWarrior) -> bool {
    game.lock().and_then(Lock::wanted_digit).is_some()
}

fn tile(play: Play<NumWarrior>, at: Tile) -> AnyView {
    let class = memo(move || {
        play.see(|game| match game.warrior().steps_to(at) {
            0 => "tile here",
            1 if !is_locked(game) => "tile beside",
            _ => "tile",
        })
    });
    let is_in_a_lane = memo(move || {
        play.see(|game| {
            game.pigs()
                .iter()
                .any(|pig| pig.charges_to.is_some_and(|to| at.is_between(pig.tile, to)))
        })
    });
    let occupant =
        memo(move || play.see(|game| game.pig_on(at).map(|pig| (pig.kind, pig.is_dizzy))));
    let pig = move || {
        let pictures = |(kind, is_dizzy)| match kind {
            Kind::Plain => vec![art(portrait(kind), ""), art("numwarrior/pig-sneer", "sneer")],
            Kind::Boar if is_dizzy => vec![art("numwarrior-stages/boar-dizzy", "")],
            _ => vec![art(portrait(kind), "")],
        };
        occupant.get().map(|pig| group("pig", pictures(pig))).into_any()
    };
    let answer = memo(move || {
        play.see(|game| {
            Some(
                game.quiz()?.choice(game.pigs().iter().position(|pig| pig.tile == at)?)?.to_owned(),
            )
        })
    });
    let tag = move || answer.get().map(|text| view! { <span class="pig-tag">{text}</span> });
    let (digit, has_sums) =
        (memo(move || play.see(|game| game.digit(at))), play.see(|game| game.level_now().has_sums));
    let label = move || {
        let text = match has_sums.then(|| Sum::giving(digit.get(), at)) {
            Some(Sum::Plus(first, second)) => format!("{first}+{second}"),
            Some(Sum::Minus(first, second)) => format!("{first}−{second}"),
            None => digit.get().to_string(),
        };
        view! { <b>{text}</b> }.into_any()
    };
    view! {
        <div class=bound(move || class.get()) data-lane=flag(move || is_in_a_lane.get())>
            {afresh(pig)}
            {afresh(label)}
            {live(tag)}
        </div>
    }
    .into_any()
}

/// The code to type. It is shown just above the warrior, or below where there is no room.
fn lock(play: Play<NumWarrior>) -> AnyView {
    let lock = memo(move || play.see(|game| Some((game.lock()?.clone(), game.warrior().row()))));
    live(move || {
        let (Lock { code, typed }, row) = lock.get()?;
        let digit = |(place, digit): (usize, u8)| view! { <b class:done=place.lt(&typed)>{digit.to_string()}</b> };
        let top = format!("{}%", (i32::from(row) * 100 + if row < 2 { 110 } else { -150 }) / 8);
        Some(view! {
            <p class="lock" style=("top", top)>
                {Vec::from_iter(code.into_iter().enumerate().map(digit))}
            </p>
        })
    })
}

/// Something that stands on a tile, and glides when the tile changes.
fn piece(at: Memo<Tile>, contents: AnyView) -> AnyView {
    let place = move || format!("{}00% {}00%", at.get().column(), at.get().row());
    view! {
        <div class="piece" style=("translate", bound(place))>
            {contents}
        </div>
    }
    .into_any()
}

fn warrior(play: Play<NumWarrior>) -> AnyView {
    let action = memo(move || play.notes.read().action);
    // An action's pose shows for a moment, and then gives way to the idle one.
    let figure = move || {
        let pose = action.get().map(|(_, action)| match action {
            Event::Captured { .. } | Event::Unlocked => "numwarrior/warrior-attack",
            Event::Fumbled | Event::Trampled | Event::CapturedWrongAnswer(_) => {
                "numwarrior/warrior-oops"
            }
            _ => "numwarrior/warrior-step",
        });
        let loss = match action.get() {
            Some((_, Event::Fumbled)) => Some(MISTAKE_POINTS),
            Some((_, Event::Trampled)) => Some(TRAMPLE_POINTS),
            Some((_, Event::CapturedWrongAnswer(_))) => Some(WRONG_ANSWER_POINTS),
            _ => None,
        };
        let loss = loss.map(|points| words("gain loss", format!("−{points}")));
        view! {
            <div
                class="warrior"
                data-pose=pose
                data-left=flag(move || play.notes.read().faces_left)
            >
                {art("numwarrior/warrior-idle", "at-rest")}
                {pose.map(|pose| art(pose, "in-action"))}
            </div>
            {loss}
        }
        .into_any()
    };
    piece(memo(move || play.see(NumWarrior::warrior)), afresh(figure))
}

fn capture(play: Play<NumWarrior>) -> AnyView {
    let capture = memo(move || play.notes.read().capture);
    afresh(move || {
        let parts = |points: u32| {
            vec![
                art("numwarrior/pig-caught", "caught"),
                burst("burst", 9),
                words("gain", format!("+{points}")),
            ]
        };
        capture
            .get()
            .map(|(_, tile, points)| piece(memo(move || tile), parts(points).into_any()))
            .into_any()
    })
}
