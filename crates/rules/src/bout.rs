//! A stage of a hand game, which is a **bout**: matches in a row against a character, scored by wins.
//!
//! The character's moves follow from the seed and the player's own, so a bout is checked as a run is.
//! The player always has the first seat, though the character may move first.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use recess_words::Key;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::any_table::to_json;
use crate::{Dice, DuelGame, Entry, Refusal, ReplayError, Round, RunResult, Seat, Seed, Table};

pub const PLAYER: Seat = Seat::FIRST;
pub const CHARACTER: Seat = Seat::SECOND;
/// A bout on the ladder ends with this many matches that are not won.
const LADDER_HEARTS: u32 = 2;

/// The six opponents of every ladder, from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Character {
    Pangolin,
    Mynah,
    Macaque,
    Mousedeer,
    Hornbill,
    Tortoise,
}

/// What a character goes by when it moves.
pub struct Sight<'a, G: DuelGame> {
    pub options: &'a G::Options,
    pub view: G::View,
    /// Those that the character may make.
    pub moves: Vec<G::Move>,
    /// The latest moves, which are remembered from one match to the next.
    pub own_last: Option<&'a G::Move>,
    pub players_last: Option<&'a G::Move>,
}

impl<G: DuelGame> Sight<'_, G> {
    /// Odds that pick one of the moves that pass the test about nine times in ten, and else any other.
    pub(crate) fn mostly(&self, is_habit: impl Fn(&G::Move) -> bool) -> Vec<u32> {
        let habits = self.moves.iter().filter(|played| is_habit(played)).count() as u32;
        let others = self.moves.len() as u32 - habits;
        self.moves
            .iter()
            .map(|played| if is_habit(played) { 12 * others.max(1) } else { habits.max(1) })
            .collect()
    }

    /// Odds that pick only among the moves that pass the test.
    pub(crate) fn only(&self, is_picked: impl Fn(&G::Move) -> bool) -> Vec<u32> {
        self.moves.iter().map(|played| is_picked(played).into()).collect()
    }
}

/// Gives the odds of each of the sight's moves.
pub type Habit<G> = fn(&Sight<G>) -> Vec<u32>;

/// One step of a ladder.
pub struct Rung<G: DuelGame> {
    pub character: Character,
    pub habit: Habit<G>,
    pub house_rule: Key,
    pub options: G::Options,
    pub opening: fn() -> G::View,
    /// Whether the house rule bars the player from this move, after that one.
    pub forbids: fn(&G::Move, Option<&G::Move>) -> bool,
}

/// Where a match of a bout starts.
pub struct Opening<G: DuelGame> {
    pub options: G::Options,
    pub view: G::View,
    /// In a puzzle, the player must win within this many of their own moves.
    pub win_in: Option<u32>,
}

pub struct Plan<G: DuelGame> {
    pub terms: Terms,
    /// The matches take these in turn.
    pub openings: Vec<Opening<G>>,
    pub habit: Habit<G>,
    pub forbids: fn(&G::Move, Option<&G::Move>) -> bool,
}

/// What the player is told of a bout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub character: Character,
    pub idea: Key,
    /// `None` for a set of puzzles, where each has its own options.
    pub house_rule: Option<Key>,
    /// The bout ends after this many wins, this many matches that are not won, or this many in all.
    pub most_wins: u32,
    pub hearts: u32,
    pub most_matches: u32,
}

impl<G: DuelGame> Plan<G> {
    pub(crate) fn of_rung(preset: &str, idea: Key, rung: &Rung<G>) -> Option<Self> {
        let (&Rung { character, habit, house_rule, forbids, .. }, hearts) = (rung, LADDER_HEARTS);
        let [.., most_wins] = G::INFO.preset(Some(preset))?.targets?.0;
        let terms = Terms {
            character,
            idea,
            house_rule: Some(house_rule),
            most_wins,
            hearts,
            most_matches: most_wins + hearts,
        };
        let opening =
            Opening { options: rung.options.clone(), view: (rung.opening)(), win_in: None };
        Some(Self { terms, openings: vec![opening], habit, forbids })
    }
}

/// A game for two that has stages.
pub trait BoutGame: DuelGame {
    fn plan(preset: &str, dice: &mut Dice) -> Option<Plan<Self>>;

    /// The move that solves a puzzle from here.
    fn solution(_options: &Self::Options, _view: &Self::View) -> Option<Self::Move> {
        None
    }
}

/// One match of a bout, with its options, views and moves as JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct BoutMatch {
    pub options: Value,
    pub opening: Value,
    pub win_in: Option<u32>,
    pub rounds: Vec<Round<Value>>,
    /// `None` while it is being played. A draw is not a win.
    pub is_won: Option<bool>,
    /// In a puzzle that was not solved, the round in which the player went wrong, and the right move there.
    pub correction: Option<(usize, Value)>,
}

pub struct Bout<G: BoutGame> {
    plan: Plan<G>,
    dice: Dice,
    table: Table<G>,
    matches: Vec<BoutMatch>,
    /// By seat.
    last: [Option<G::Move>; 2],
    /// The first move of this match at which the player left a puzzle's solution.
    slip: Option<(usize, Value)>,
}

impl<G: BoutGame> Bout<G> {
    pub fn new(preset: &str, seed: &Seed) -> Option<Self> {
        let mut dice = Dice::new(seed);
        let (plan, table) = (G::plan(preset, &mut dice)?, Table::new(Default::default(), seed));
        let mut bout =
            Self { plan, dice, table, matches: Vec::new(), last: [None, None], slip: None };
        bout.open_match()?;
        Some(bout)
    }

    /// Of the match that is being played.
    pub fn opening(&self) -> &Opening<G> {
        &self.plan.openings[self.matches.len().saturating_sub(1) % self.plan.openings.len()]
    }

    pub fn view(&self) -> G::View {
        self.table.view(None)
    }

    fn open_match(&mut self) -> Option<()> {
        let Opening { options, view, win_in } =
            self.plan.openings.get(self.matches.len().checked_rem(self.plan.openings.len())?)?;
        (self.table, self.slip) = (Table::with(G::at(options.clone(), view.clone())), None);
        self.matches.push(BoutMatch {
            options: to_json(options),
            opening: to_json(view),
            win_in: *win_in,
            rounds: Vec::new(),
            is_won: None,
            correction: None,
        });
        self.let_the_character_move();
        Some(())
    }

    /// The character's moves, if it were to move at that view now, each with its odds.
    pub fn odds_at(&self, view: G::View) -> Vec<(G::Move, u32)> {
        let options = &self.opening().options;
        let moves = G::at(options.clone(), view.clone()).legal_moves(CHARACTER);
        let [players_last, own_last] = self.last.each_ref().map(Option::as_ref);
        let sight = Sight { options, view, moves, own_last, players_last };
        let odds = if sight.moves.is_empty() { Vec::new() } else { (self.plan.habit)(&sight) };
        sight.moves.into_iter().zip(odds).collect()
    }

    /// In a game of sealed moves, the character seals its move before the player has chosen theirs.
    fn let_the_character_move(&mut self) -> Option<()> {
        self.table.moves_open_to(CHARACTER).ok()?;
        let odds = self.odds_at(self.view());
        let played = self.dice.pick_by_share(odds.iter().map(|(_, odds)| odds).sum(), odds)?;
        self.apply(CHARACTER, played).ok()
    }

    fn apply(&mut self, seat: Seat, played: G::Move) -> Result<(), Refusal> {
        let round = self.table.round();
        self.table.apply(Entry::Move(seat, played))?;
        if let (Some(moves), Some(current)) = (self.table.moves_of(round), self.matches.last_mut())
        {
            current.rounds.push(moves.iter().map(|played| played.as_ref().map(to_json)).collect());
            for (last, played) in self.last.iter_mut().zip(moves) {
                *last = played.clone().or(last.take());
            }
        }
        Ok(())
    }

    /// Those that the rules and the house rule both allow.
    pub fn moves(&self) -> Vec<G::Move> {
        let mut moves = self.table.moves_open_to(PLAYER).unwrap_or_default();
        let last = self.last[PLAYER.index()].as_ref();
        moves.retain(|played| !self.is_over() && !(self.plan.forbids)(played, last));
        moves
    }

    /// Makes the player's move and the character's reply, and opens the next match if this one has ended.
    pub fn make(&mut self, played: G::Move) -> Result<(), Refusal> {
        if !self.moves().contains(&played) {
            return Err(if self.is_over() { Refusal::Over } else { Refusal::Illegal });
        }
        let Opening { options, win_in, .. } = self.opening();
        let (win_in, round) = (*win_in, self.table.round() as usize);
        let solution = win_in.and_then(|_| G::solution(options, &self.view()));
        let solved = solution.and_then(|solution| {
            let mut table = self.table.clone();
            table.apply(Entry::Move(PLAYER, solution.clone())).ok()?;
            Some((solution, table.view(None)))
        });
        self.apply(PLAYER, played)?;
        // Two moves are the same if they lead to the same position.
        let missed = solved.filter(|(_, view)| G::relabel(view) != G::relabel(&self.view()));
        self.slip = self.slip.take().or(missed.map(|(solution, _)| (round, to_json(&solution))));
        let is_out_of_moves = win_in.is_some_and(|most| self.table.round().div_ceil(2) >= most);
        if !is_out_of_moves {
            self.let_the_character_move();
        }
        if let Some(current) =
            self.matches.last_mut().filter(|_| is_out_of_moves || self.table.outcome().is_some())
        {
            let is_won = self.table.outcome().is_some_and(|outcome| outcome.winner == Some(PLAYER));
            (current.is_won, current.correction) =
                (Some(is_won), self.slip.take().filter(|_| !is_won));
            if !self.is_over() {
                self.open_match();
            }
        }
        Ok(())
    }
}

/// A [`Bout`] of any game, with its moves as JSON.
pub trait AnyBout: Send + Sync {
    fn terms(&self) -> Terms;

    /// The last is the one being played, unless the bout is over.
    fn matches(&self) -> &[BoutMatch];

    fn legal_moves(&self) -> Vec<Value>;

    fn play(&mut self, played: &Value) -> Result<(), Refusal>;

    /// How many matches have been won, or with `false` how many have ended in any other way.
    fn count(&self, is_won: bool) -> u32 {
        self.matches().iter().filter(|one| one.is_won == Some(is_won)).count() as u32
    }

    fn is_over(&self) -> bool {
        let (wins, losses, terms) = (self.count(true), self.count(false), self.terms());
        wins >= terms.most_wins || losses >= terms.hearts || wins + losses >= terms.most_matches
    }

    /// A bout has no clock, so its `ticks` is 0.
    fn result(&self) -> RunResult {
        let (wins, losses) = (self.count(true), self.count(false));
        RunResult { score: wins, ticks: 0, figures: json!({"wins": wins, "losses": losses}) }
    }

    /// Plays recorded moves. A refusal comes with its move's index.
    fn feed(&mut self, moves: &[Value]) -> Result<(), ReplayError> {
        let play = |(index, played)| {
            self.play(played).map_err(|refusal| ReplayError::Input(index, refusal))
        };
        moves.iter().enumerate().try_for_each(play)
    }
}

impl<G: BoutGame> AnyBout for Bout<G> {
    fn terms(&self) -> Terms {
        self.plan.terms
    }

    fn matches(&self) -> &[BoutMatch] {
        &self.matches
    }

    fn legal_moves(&self) -> Vec<Value> {
        self.moves().iter().map(to_json).collect()
    }

    fn play(&mut self, played: &Value) -> Result<(), Refusal> {
        self.make(G::Move::deserialize(played).or(Err(Refusal::Illegal))?)
    }
}

/// Starts a bout from its preset and seed. `None` if the game has no such preset.
pub type StartBout = fn(&str, &Seed) -> Option<Box<dyn AnyBout>>;

pub(crate) fn start<G: BoutGame>(preset: &str, seed: &Seed) -> Option<Box<dyn AnyBout>> {
    Some(Box::new(Bout::<G>::new(preset, seed)?))
}
