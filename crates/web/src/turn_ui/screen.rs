use leptos::prelude::*;
use recess_rules::{DuelGame, GameInfo, Listed, Seat, TurnGame, catalog};
use recess_words::Key;
use serde::Deserialize;
use serde_json::Value;

use super::lessons::AnyLesson;
use super::{Lesson, OptionField, Play, PlayedRound, Seating, TurnController};
use crate::api;
use crate::browser::music::Tune;
use crate::browser::sound::Sound;

/// How a hand game looks and sounds at a table of two.
pub trait TurnScreen: DuelGame + Listed {
    /// The aim of the game, in one line.
    const TIP: Key;
    /// The beat between a round resolving and its result showing.
    const SUSPENSE_MS: u32;
    const TUNE: Tune;
    const OPTIONS: &'static [OptionField] = &[];
    /// Its tutorial: one match on the usual options, with the coach in the second seat.
    const LESSONS: &'static [Lesson<Self::Move, Self::View>];

    /// What is on the table.
    fn stage(play: Play<Self>) -> AnyView;

    /// What a player makes their move with. They go when the match ends.
    fn controls(play: Play<Self>) -> AnyView;

    /// What the player whose move it is should do.
    fn prompt(play: Play<Self>) -> String;

    /// The move being composed, which the stage and the controls share. Each round starts afresh.
    type Draft: Clone + Default + PartialEq + Send + Sync;

    fn describe(round: &PlayedRound<Self::Move, Self::View>, seating: &Seating) -> String;

    /// A move that could be made, in a few words. A review counts moves of the same name together.
    fn name_move(view: &Self::View, played: &Self::Move) -> String;

    /// A move at a glance, for a row of the latest rounds. Only a game of sealed moves needs one.
    fn sketch(_view: &Self::View, _seat: Seat, _played: &Self::Move) -> Option<AnyView> {
        None
    }

    /// Where a seat stood, to head its habits there. Only a game of sealed moves has habits.
    fn name_situation(_view: &Self::View, _seat: Seat) -> String {
        String::new()
    }

    fn sound(round: &PlayedRound<Self::Move, Self::View>) -> Sound;

    fn rules() -> AnyView;
}

/// A game's views for one match.
pub struct Board {
    pub stage: AnyView,
    pub controls: Box<dyn Fn() -> AnyView + Send + Sync>,
    pub prompt: Signal<String>,
}

impl Board {
    pub(super) fn of<G: TurnScreen>(
        controller: TurnController,
        stage: fn(Play<G>) -> AnyView,
        prompt: fn(Play<G>) -> String,
    ) -> Self {
        let play = Play::<G>::new(controller);
        let prompt = Signal::derive(move || prompt(play));
        Self { stage: stage(play), controls: Box::new(move || G::controls(play)), prompt }
    }
}

/// A [`TurnScreen`] with its types erased, so that the code around it exists once and not for each
/// game.
pub struct AnyTurnScreen {
    pub info: GameInfo,
    pub game: catalog::Game,
    /// The number of players in its tutorial.
    pub(super) lesson_seats: usize,
    pub tip: Key,
    pub suspense_ms: u32,
    pub tune: Tune,
    pub options: &'static [OptionField],
    pub board: fn(TurnController) -> Board,
    pub describe: fn(&PlayedRound, &Seating) -> Option<String>,
    pub name_move: fn(&Value, &Value) -> Option<String>,
    pub sketch: fn(&PlayedRound, Seat) -> Option<AnyView>,
    pub name_situation: fn(&Value, Seat) -> Option<String>,
    pub(super) lessons: fn() -> Vec<AnyLesson>,
    pub sound: fn(&PlayedRound) -> Option<Sound>,
    pub rules: fn() -> AnyView,
    pub(super) defaults: fn() -> Value,
}

impl AnyTurnScreen {
    pub const fn of<G: TurnScreen>() -> Self {
        Self {
            info: G::INFO,
            game: G::RULES,
            lesson_seats: 2,
            tip: G::TIP,
            suspense_ms: G::SUSPENSE_MS,
            tune: G::TUNE,
            options: G::OPTIONS,
            board: |controller| Board::of(controller, G::stage, G::prompt),
            describe: |round, seating| Some(G::describe(&typed::<G>(round)?, seating)),
            name_move: |view, played| {
                Some(G::name_move(&api::read(view).ok()?, &api::read(played).ok()?))
            },
            sketch: |round, seat| {
                let round = typed::<G>(round)?;
                G::sketch(&round.before, seat, round.moves[seat].as_ref()?)
            },
            name_situation: |view, seat| Some(G::name_situation(&api::read(view).ok()?, seat)),
            lessons: || G::LESSONS.iter().map(AnyLesson::of::<G>).collect(),
            sound: |round| Some(G::sound(&typed::<G>(round)?)),
            rules: G::rules,
            defaults: || api::body(&G::Options::default()),
        }
    }

    pub fn default_options(&self) -> Value {
        (self.defaults)()
    }
}

pub(super) fn typed<G: TurnGame>(round: &PlayedRound) -> Option<PlayedRound<G::Move, G::View>> {
    Some(PlayedRound {
        before: G::View::deserialize(&round.before).ok()?,
        moves: round
            .moves
            .0
            .iter()
            .map(|played| G::Move::deserialize(played.as_ref()?).ok())
            .collect(),
        after: G::View::deserialize(&round.after).ok()?,
    })
}
