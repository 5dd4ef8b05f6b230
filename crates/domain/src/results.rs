//! What a finished match does to records, boards and ratings.
//!
//! In the transaction that ends a match, the store reads the [`Facts`], calls [`EndedMatch::settle`],
//! and writes the [`Settlement`].

use std::sync::Arc;

use recess_protocol::{CIRCLE, MatchResult, RATING, RatingChange, Standing, Uncounted, WINS};
use recess_rules::{AnyTable, Outcome, Reason, Seat, Setup};
use serde_json::Value;

use crate::boards::{Board, Period};
use crate::rating::Rating;
use crate::time::Calendar;
use crate::{Failure, Result, limits};

#[derive(Clone)]
pub struct EndedMatch {
    pub id: String,
    pub setup: Arc<Setup>,
    pub outcome: Outcome,
    /// In seat order.
    pub sides: Vec<Side>,
    /// Set in a game for one.
    pub solo: Option<SoloResult>,
    pub party_id: Option<String>,
}

/// One player's part in a match.
#[derive(Clone)]
pub struct Side {
    pub player_id: String,
    pub result: MatchResult,
    pub has_moved: bool,
}

#[derive(Clone, Copy)]
pub struct SoloResult {
    pub score: u32,
    /// How far the player got, which places those in a party who did not win.
    pub progress: u32,
}

/// What the database holds that bears on a result.
#[derive(Default)]
pub struct Facts {
    /// In seat order.
    pub players: Vec<PlayerFacts>,
    /// Whether one browser held two of their logins when the match started.
    pub shared_a_browser: bool,
    /// How often the result of [`EndedMatch::limited_pair`] has counted today. In a circle, it is the
    /// most wins in circles that the winner has had today over any one of the others.
    pub counted_today: i64,
    /// This match and those around it in its player's series, in order. It is empty if an admin has
    /// cleared that board for the player meanwhile.
    pub series: Vec<SeriesMatch>,
}

pub struct PlayerFacts {
    pub is_banned: bool,
    /// False for one who has been deleted, and for the site's own bots.
    pub has_record: bool,
    pub has_account: bool,
    pub is_bot: bool,
    /// In this game, with the time at which it last changed.
    pub rating: Option<(Rating, i64)>,
}

#[derive(Clone, Copy)]
pub struct SeriesMatch {
    /// How many matches after the one that has ended it began. Earlier ones are negative.
    pub offset: i64,
    pub score: i64,
    pub ended_at_ms: i64,
}

pub struct Settlement {
    pub standing: Standing,
    /// The seats whose players get the match on their record.
    pub recorded: Vec<usize>,
    pub scores: Vec<ScoreChange>,
    /// What a match for one adds to its series.
    pub series_score: Option<u32>,
    /// In seat order, if the match was rated.
    pub ratings: Vec<Rating>,
}

pub struct ScoreChange {
    pub player_id: String,
    pub board: String,
    pub step: ScoreStep,
}

#[derive(Clone, Copy)]
pub enum ScoreStep {
    AddOne,
    KeepBest(i64),
    Set { score: i64, is_provisional: bool },
}

impl ScoreStep {
    pub fn applied_to(self, old: Option<i64>) -> i64 {
        match self {
            Self::AddOne => old.unwrap_or(0) + 1,
            Self::KeepBest(score) => old.map_or(score, |old| old.max(score)),
            Self::Set { score, .. } => score,
        }
    }

    pub fn is_provisional(self) -> bool {
        matches!(self, Self::Set { is_provisional: true, .. })
    }
}

impl EndedMatch {
    /// `None` while the match is live.
    pub fn of(
        id: &str,
        setup: &Arc<Setup>,
        table: &dyn AnyTable,
        player_ids: impl IntoIterator<Item = String>,
        party_id: Option<&str>,
    ) -> Option<Self> {
        let outcome = table.outcome()?;
        let side = |(seat, player_id)| Side {
            player_id,
            result: result_for(seat, outcome, table.seats()),
            has_moved: table.has_moved(seat),
        };
        let solo = setup.game().ok().and_then(|game| game.solo.as_ref()).and_then(|rules| {
            let view = table.view(None);
            Some(SoloResult { score: (rules.score)(&view)?, progress: (rules.progress)(&view)? })
        });
        Some(Self {
            id: id.into(),
            setup: setup.clone(),
            outcome,
            sides: Seat::all(table.seats()).zip(player_ids).map(side).collect(),
            solo,
            party_id: party_id.map(Into::into),
        })
    }

    /// In a match for two, the side that gains and the other. Draws move ratings, so they are limited
    /// as wins are.
    pub fn limited_pair(&self) -> Option<(&Side, &Side)> {
        match &self.sides[..] {
            [first, second] if second.result == MatchResult::Win => Some((second, first)),
            [first, second] => Some((first, second)),
            _ => None,
        }
    }

    pub fn is_circle(&self) -> bool {
        self.sides.len() > 2
    }

    pub fn winner(&self) -> Option<&Side> {
        self.sides.get(self.outcome.winner?.index())
    }

    /// Whether it was played by all, or in a circle by the winner and at least two others. One friend
    /// who never turns up must not spoil it for the rest.
    fn was_contested(&self) -> bool {
        let movers = self.sides.iter().filter(|side| side.has_moved).count();
        movers >= self.sides.len().min(3) && self.winner().is_none_or(|winner| winner.has_moved)
    }

    /// A match for one that was given up before its first move counts for nothing.
    pub fn was_never_played(&self) -> bool {
        matches!(&self.sides[..], [only] if !only.has_moved)
    }

    pub fn settle(&self, facts: &Facts, now_ms: i64, calendar: &Calendar) -> Result<Settlement> {
        let uncounted = self.why_uncounted(facts);
        let is_recorded = self.party_id.is_none() && !self.was_never_played();
        let has_record = |seat: &usize| is_recorded && facts.players[*seat].has_record;
        let mut settlement = Settlement {
            standing: Standing { uncounted, ratings: Vec::new(), series: Vec::new() },
            recorded: (0..facts.players.len()).filter(has_record).collect(),
            scores: Vec::new(),
            series_score: None,
            ratings: Vec::new(),
        };
        match (uncounted, &self.sides[..], self.solo) {
            (None, [only], Some(solo)) => {
                self.score_series(only, solo.score, facts, now_ms, calendar, &mut settlement)?
            }
            (None, [_, _], _) => {
                self.count_win(
                    &[self.board(WINS)?, Board::overall()],
                    calendar.day_of(now_ms),
                    &mut settlement,
                );
                self.rate(facts, now_ms, &mut settlement)?;
            }
            (None, [_, _, _, ..], _) => {
                self.count_win(&[self.board(CIRCLE)?], calendar.day_of(now_ms), &mut settlement)
            }
            _ => {}
        }
        Ok(settlement)
    }

    fn why_uncounted(&self, facts: &Facts) -> Option<Uncounted> {
        let is_alone = self.sides.len() == 1;
        let is_removed = |player: &PlayerFacts| player.is_banned || !player.has_record;
        let is_abandoned = self.sides.iter().any(|side| side.result == MatchResult::Abandoned);
        let reasons = [
            (self.party_id.is_some(), Uncounted::Party),
            (self.was_never_played(), Uncounted::Abandoned),
            (facts.players.iter().any(|player| player.is_bot), Uncounted::Bot),
            (!is_alone && is_abandoned, Uncounted::Abandoned),
            (!self.was_contested(), Uncounted::NotBothMoved),
            (facts.players.iter().any(is_removed), Uncounted::PlayerRemoved),
            (facts.shared_a_browser, Uncounted::SameBrowser),
            (facts.counted_today >= limits::DAILY_WINS_OVER_ONE_OPPONENT, Uncounted::DailyLimit),
        ];
        reasons.into_iter().find_map(|(holds, reason)| holds.then_some(reason))
    }

    fn board(&self, preset: &'static str) -> Result<Board> {
        let info = self.setup.game()?.info;
        Ok(Board { game: info.id, rules_version: info.rules_version, preset, variant: None })
    }

    fn count_win(&self, boards: &[Board], day: i64, settlement: &mut Settlement) {
        let Some(winner) = self.winner() else { return };
        for board in boards {
            settlement.scores.extend(Period::ALL.map(|period| ScoreChange {
                player_id: winner.player_id.clone(),
                board: board.name(period, day),
                step: ScoreStep::AddOne,
            }));
        }
    }

    /// Only a match between accounts, on the game's usual options, is rated.
    fn rate(&self, facts: &Facts, now_ms: i64, settlement: &mut Settlement) -> Result<()> {
        let is_usual = self.setup.game()?.complete_options(&Value::Null)? == self.setup.options;
        if !is_usual || !facts.players.iter().all(|player| player.has_account) {
            return Ok(());
        }
        let present = |(rating, at_ms): (Rating, i64)| rating.after_idling(now_ms - at_ms);
        let before =
            facts.players.iter().map(|player| player.rating.map_or(Rating::NEWCOMER, present));
        for ((side, own), opponent) in self.sides.iter().zip(before.clone()).zip(before.rev()) {
            let after = own.after(&[(opponent, side.result)]);
            let (score, is_provisional) = (after.shown(), after.is_provisional());
            settlement.ratings.push(after);
            settlement.scores.push(ScoreChange {
                player_id: side.player_id.clone(),
                board: self.board(RATING)?.all_time(),
                step: ScoreStep::Set { score, is_provisional },
            });
            let change =
                RatingChange { before: own.shown(), after: score, provisional: is_provisional };
            settlement.standing.ratings.push(change);
        }
        Ok(())
    }

    /// The board of a game for one holds each player's best total over a few matches in a row.
    fn score_series(
        &self,
        side: &Side,
        score: u32,
        facts: &Facts,
        now_ms: i64,
        calendar: &Calendar,
        settlement: &mut Settlement,
    ) -> Result<()> {
        let (board, length) = series_of(&self.setup)?;
        let own = SeriesMatch { offset: 0, score: score.into(), ended_at_ms: now_ms };
        let series = Vec::from_iter(
            facts.series.iter().map(|other| if other.offset == 0 { own } else { *other }),
        );
        settlement.series_score = Some(score);
        for period in Period::ALL.into_iter().filter(|_| score > 0 && !series.is_empty()) {
            let name = board.name(period, calendar.day_of(now_ms));
            let total_from = |first: i64| {
                let counts = |other: &&SeriesMatch| {
                    (first..first + length).contains(&other.offset)
                        && board.name(period, calendar.day_of(other.ended_at_ms)) == name
                };
                series.iter().filter(counts).map(|other| other.score).sum::<i64>()
            };
            let step = ScoreStep::KeepBest((1 - length..=0).map(total_from).max().unwrap_or(0));
            let player_id = side.player_id.clone();
            settlement.scores.push(ScoreChange { player_id, board: name, step });
        }
        let so_far = series.iter().filter(|other| other.offset <= 0);
        settlement.standing.series =
            so_far.filter_map(|other| other.score.try_into().ok()).collect();
        Ok(())
    }
}

/// The board that a match for one counts for, and how many matches in a row make a series there.
pub fn series_of(setup: &Setup) -> Result<(Board, i64)> {
    let rules =
        setup.game()?.solo.as_ref().ok_or_else(|| Failure::damaged("a game has no series"))?;
    Ok((
        Board::of(setup, (rules.preset)(&setup.options)?)?,
        (rules.series_length)(&setup.options)?.into(),
    ))
}

fn result_for(seat: Seat, outcome: Outcome, seats: usize) -> MatchResult {
    match outcome.winner {
        Some(winner) if winner == seat => MatchResult::Win,
        Some(_) => MatchResult::Loss,
        None if outcome.place_of(seat) > Some(1) => MatchResult::Loss,
        None if outcome.reason == Reason::Abandoned => MatchResult::Abandoned,
        None if seats == 1 => MatchResult::Loss,
        None => MatchResult::Draw,
    }
}
