//! A teacher's questions inside a real-time game. The game shows each question's choices in its own way,
//! and says which one the player picked.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Dice, TICKS_PER_SECOND};

/// How long a game lasts when it has questions, whatever its level.
pub const QUIZ_TICKS: u32 = 60 * TICKS_PER_SECOND;
/// The answer, and three wrong ones.
pub const MOST_CHOICES: usize = 4;

/// One thing to ask.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Question {
    /// What the player is asked.
    pub prompt: String,
    /// The right answer.
    pub answer: String,
    /// The wrong answers to offer beside it.
    #[serde(default)]
    pub wrong: Vec<String>,
}

/// The options of a game that can ask questions. With none, it is the usual game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct QuizOptions {
    /// They are asked in a random order, and all of them before any comes again.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub questions: Vec<Question>,
}

/// How a player did on some questions. One that ran out of time before their last answer was asked, and not right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Tally {
    /// How many were asked.
    pub asked: u32,
    /// How many of those were answered rightly.
    pub right: u32,
}

impl core::iter::Sum for Tally {
    fn sum<Tallies: Iterator<Item = Self>>(tallies: Tallies) -> Self {
        tallies.fold(Self::default(), |sum, one| Self {
            asked: sum.asked.saturating_add(one.asked),
            right: sum.right.saturating_add(one.right),
        })
    }
}

/// The questions of one run, and how they have gone.
#[derive(Clone, Debug)]
pub struct Quiz {
    questions: Vec<Question>,
    /// Those that are still to come in this pass, the next one last.
    waiting: Vec<usize>,
    current: Option<usize>,
    /// In the order shown. 0 is the answer, and the rest count the wrong answers from 1.
    choices: Vec<usize>,
    last_settled: Option<(usize, bool)>,
    /// Those that have run out of time since the player last answered.
    unanswered: Vec<usize>,
    tallies: Vec<Tally>,
}

impl Quiz {
    /// `None` if there are no questions.
    pub(crate) fn new(QuizOptions { questions }: QuizOptions) -> Option<Self> {
        let tallies = vec![Tally::default(); questions.len()];
        let (waiting, current, choices, last_settled, unanswered) = Default::default();
        (!questions.is_empty()).then_some(Self {
            questions,
            waiting,
            current,
            choices,
            last_settled,
            unanswered,
            tallies,
        })
    }

    /// Moves on to the next question, and returns its number of choices.
    pub(crate) fn ask(&mut self, dice: &mut Dice) -> usize {
        if self.waiting.is_empty() {
            self.waiting.extend(0..self.questions.len());
            dice.shuffle(&mut self.waiting);
            if self.waiting.last() == self.current.as_ref() {
                self.waiting.rotate_right(1);
            }
        }
        self.current = self.waiting.pop();
        let count = self.question().map_or(0, |question| question.wrong.len() + 1);
        self.choices = (0..count.min(MOST_CHOICES)).collect();
        dice.shuffle(&mut self.choices);
        self.choices.len()
    }

    /// Records the player's choice, or that they made none. Returns whether it was right.
    ///
    /// Questions that run out of time count only when the player answers a later one. A run is played to its
    /// end even if the round was stopped early or the phone was locked, and nobody saw those questions.
    pub(crate) fn settle(&mut self, choice: Option<usize>) -> bool {
        let is_right = choice.is_some_and(|choice| self.is_right(choice));
        self.last_settled = self.current.map(|current| (current, is_right));
        self.unanswered.extend(self.current);
        if choice.is_none() {
            return false;
        }
        while let Some(tally) = self.unanswered.pop().and_then(|index| self.tallies.get_mut(index))
        {
            tally.asked += 1;
        }
        if let Some(tally) = self.current.and_then(|current| self.tallies.get_mut(current)) {
            tally.right += u32::from(is_right);
        }
        is_right
    }

    /// The one that is being asked.
    pub fn question(&self) -> Option<&Question> {
        self.questions.get(self.current?)
    }

    /// The words of a choice, counted in the order shown.
    pub fn choice(&self, choice: usize) -> Option<&str> {
        let question = self.question()?;
        match self.choices.get(choice)?.checked_sub(1) {
            None => Some(&question.answer),
            Some(wrong) => question.wrong.get(wrong).map(String::as_str),
        }
    }

    /// Whether that choice is the answer.
    pub fn is_right(&self, choice: usize) -> bool {
        self.choices.get(choice) == Some(&0)
    }

    /// The last question that was answered or ran out of time, and whether the player was right.
    pub fn last_settled(&self) -> Option<(&Question, bool)> {
        let (index, is_right) = self.last_settled?;
        Some((self.questions.get(index)?, is_right))
    }

    /// One for each question, in the order of the options.
    pub fn tallies(&self) -> &[Tally] {
        &self.tallies
    }
}
