//! The stage of a circle: everyone round one table, with the chant in the middle.

use leptos::prelude::*;
use recess_page_logic::ring::{self, Spot};
use recess_rules::Seat;
use recess_words::{Key, t};

use super::lessons::AnyLesson;
use super::screen::{Board, typed};
use super::{AnyTurnScreen, Lesson, Phase, Play, PlayedRound, Seating, TurnScreen};
use crate::browser::sound::Sound;
use crate::components::{art, avatar_of, icon, shown_name};
use crate::reactive::{afresh, bound, flag, live, memo};

/// How a hand game looks and sounds at a table of three or more. Its controls are those of a table of two.
pub trait CircleScreen: TurnScreen {
    const CIRCLE_TIP: Key;
    const CIRCLE_SUSPENSE_MS: u32;
    /// The words that everyone says together, one on each beat of the suspense.
    const CHANT: &'static [Key];
    /// A match of three, with the coach in the second seat.
    const CIRCLE_LESSONS: &'static [Lesson<Self::Move, Self::View>];

    /// What one player has on the table.
    fn spot(play: Play<Self>, seat: Seat) -> AnyView;

    /// The few short lines in the middle of the table, and whether they are loud.
    fn middle(play: Play<Self>) -> (Vec<String>, bool);

    /// The seat whose turn or call it is.
    fn in_the_limelight(_view: &Self::View) -> Option<Seat> {
        None
    }

    /// Who is going for whom just now.
    fn strikes(_play: Play<Self>) -> Vec<Strike> {
        Vec::new()
    }

    fn circle_prompt(play: Play<Self>) -> String;

    fn describe_circle(round: &PlayedRound<Self::Move, Self::View>, seating: &Seating) -> String;

    fn circle_sound(round: &PlayedRound<Self::Move, Self::View>) -> Sound {
        Self::sound(round)
    }

    fn circle_rules() -> AnyView;
}

#[derive(Clone, PartialEq)]
pub struct Strike {
    pub from: Seat,
    pub to: Seat,
    /// Set once it has landed: what it did, in a few characters.
    pub effect: Option<String>,
    /// The picture that flies across as it lands.
    pub missile: Option<String>,
}

impl AnyTurnScreen {
    pub const fn of_circle<G: CircleScreen>() -> Self {
        Self {
            lesson_seats: 3,
            tip: G::CIRCLE_TIP,
            suspense_ms: G::CIRCLE_SUSPENSE_MS,
            board: |controller| Board::of(controller, stage::<G>, G::circle_prompt),
            describe: |round, seating| Some(G::describe_circle(&typed::<G>(round)?, seating)),
            lessons: || G::CIRCLE_LESSONS.iter().map(AnyLesson::of::<G>).collect(),
            sound: |round| Some(G::circle_sound(&typed::<G>(round)?)),
            rules: G::circle_rules,
            ..Self::of::<G>()
        }
    }
}

/// What the ring shows of one seat, besides the game's own pieces.
#[derive(Clone, Copy, PartialEq)]
struct Standing {
    is_out: bool,
    has_won: bool,
    is_sealed: bool,
    is_in_the_limelight: bool,
}

fn stage<G: CircleScreen>(play: Play<G>) -> AnyView {
    let seating = memo(move || play.seating());
    let strikes = memo(move || G::strikes(play));
    let spot = |seat: Seat| {
        let standing = memo(move || {
            // Whoever has just been knocked out stays in sight until the round has been cleared away.
            let playing = play.on_show().map_or_else(|| play.view(), |round| round.before);
            let has_won = play.winner() == Some(seat);
            Standing {
                is_in_the_limelight: G::in_the_limelight(&playing) == Some(seat),
                is_out: !has_won && G::at(play.options(), playing).tokens_left(seat) == 0,
                has_won,
                is_sealed: play.is_sealed(seat) && play.phase() == Phase::Choosing,
            }
        });
        draw_spot(seating, seat, standing, strikes, G::spot(play, seat))
    };
    let spots = Seat::all(play.seats()).map(spot).collect();
    let middle = memo(move || match play.phase() {
        Phase::Suspense if !G::CHANT.is_empty() => None,
        Phase::Choosing if play.is_over() => Some((vec![t!(turn_match_over).into()], false)),
        _ => Some(G::middle(play)),
    });
    draw_ring(seating, memo(move || play.phase()), spots, (middle, G::CHANT), strikes)
}

/// `None` while the chant is on.
type Middle = Memo<Option<(Vec<String>, bool)>>;

fn draw_ring(
    seating: Memo<Seating>,
    phase: Memo<Phase>,
    spots: Vec<AnyView>,
    (middle, chant): (Middle, &'static [Key]),
    strikes: Memo<Vec<Strike>>,
) -> AnyView {
    let draw_middle = move || {
        let (class, lines) = match middle.get() {
            None => ("ring-middle chant", chant.iter().map(|&word| word.into()).collect()),
            Some((lines, true)) => ("ring-middle loud", lines),
            Some((lines, false)) => ("ring-middle", lines),
        };
        let lines = lines.into_iter().map(|line| view! { <span>{line}</span> }).collect_view();
        view! { <p class=class>{lines}</p> }.into_any()
    };
    let arrows = move || {
        let seating = seating.read_untracked();
        strikes.get().into_iter().map(|strike| arrow(&seating, strike)).collect_view().into_any()
    };
    view! {
        <div
            class="ring"
            data-seats=seating.read_untracked().seats()
            data-phase=bound(move || phase.get().name())
        >
            {spots}
            {afresh(draw_middle)}
            <div aria-hidden="true">{afresh(arrows)}</div>
        </div>
    }
    .into_any()
}

fn spot_of(seating: &Seating, seat: Seat) -> Spot {
    ring::spot(seating.near, seat, seating.seats())
}

fn per_cent(share: f64) -> String {
    let tenths = (share * 10.0) as i32;
    format!("{}.{}%", tenths / 10, tenths % 10)
}

/// The way from one spot to another, as a value for `translate`.
fn offset(from: Spot, to: Spot) -> String {
    format!("{}cqw {}cqh", (to[0] - from[0]) as i32, (to[1] - from[1]) as i32)
}

fn placed(class: &'static str, [left, top]: Spot, contents: AnyView) -> AnyView {
    view! {
        <div class=class style=("left", per_cent(left)) style=("top", per_cent(top))>
            {contents}
        </div>
    }
    .into_any()
}

/// Lays something over a seat's spot. It goes in the stage, beside the ring.
pub fn at_seat(seating: &Seating, seat: Seat, contents: AnyView) -> AnyView {
    placed("over-spot", spot_of(seating, seat), contents)
}

fn draw_spot(
    seating: Memo<Seating>,
    seat: Seat,
    standing: Memo<Standing>,
    strikes: Memo<Vec<Strike>>,
    pieces: AnyView,
) -> AnyView {
    let first = seating.get_untracked();
    let aim = move || {
        let (seating, strikes) = (seating.read_untracked(), strikes.read());
        let target =
            strikes.iter().find(|strike| strike.from == seat).map_or(seat, |strike| strike.to);
        offset(spot_of(&seating, seat), spot_of(&seating, target))
    };
    let badge = move || match standing.get() {
        Standing { has_won: true, .. } => Some(("trophy", t!(circle_badge_winner))),
        Standing { is_out: true, .. } => Some(("close", t!(circle_badge_out))),
        Standing { is_sealed: true, .. } => Some(("lock", t!(circle_badge_locked_in))),
        _ => None,
    };
    let badge = memo(badge);
    let draw_badge = move || {
        let (picture, label) = badge.get()?;
        Some(view! {
            <span class="spot-badge" role="img" aria-label=label>
                {icon(picture)}
            </span>
        })
    };
    let name = move || {
        seating.with(|seating| {
            if seating.is_own(seat) { t!(you).into() } else { shown_name(&seating.player(seat)) }
        })
    };
    let contents = view! {
        <div
            class="spot"
            role="group"
            aria-label=bound(name)
            data-skin=first.skin(seat)
            data-steps=ring::steps_from(first.near, seat, first.seats())
            data-out=flag(move || standing.get().is_out)
            data-limelight=flag(move || standing.with(|own| own.is_in_the_limelight || own.has_won))
            style=("--aim", bound(aim))
        >
            <p class="spot-name">{avatar_of(&first.player(seat))}<bdi>{bound(name)}</bdi></p>
            {pieces}
            {live(draw_badge)}
        </div>
    };
    placed("spot-holder", spot_of(&first, seat), contents.into_any())
}

fn arrow(seating: &Seating, Strike { from, to, effect, missile }: Strike) -> AnyView {
    let [start, end] = [from, to].map(|seat| spot_of(seating, seat));
    let (edge, degrees) = ring::arrival(start, end);
    let class = match effect {
        None => "strike",
        Some(_) if start[1] == end[1] => "strike landed level",
        Some(_) => "strike landed",
    };
    let pointer = view! {
        <span style=("rotate", format!("{}deg", degrees as i32))>{icon("arrow")}</span>
        {effect.map(|effect| view! { <b>{effect}</b> })}
    };
    let missile = missile.map(|picture| {
        let flying =
            view! { <span style=("--from", offset(end, start))>{art(&picture, "")}</span> };
        placed("missile", end, flying.into_any())
    });
    vec![placed(class, edge, pointer.into_any()), missile.into_any()].into_any()
}
