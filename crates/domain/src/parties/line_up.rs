//! The plans of a party's rounds, and the line-ups that a new party can start with.

use recess_protocol::{ErrorCode, MIX_MINUTES, ROUND_SECONDS, RoundPlan};
use recess_rules::quiz::QUIZ_TICKS;
use recess_rules::{TICKS_PER_SECOND, catalog};
use recess_words::message;
use serde_json::Value;

use crate::policy::Policy;
use crate::rooms::{checked_first_to, checked_seats};
use crate::{Result, refuse};

const TURN_GAME_SECONDS: u32 = 180;
/// A round has this much more for being played in circles, and again for each further win that a set takes.
const LONGER_GAME_SECONDS: u32 = 120;
/// A real-time game that can last longer is cut short here, unless the host gives it more.
const LONGEST_USUAL_RUN_SECONDS: u32 = 300;
/// Extra time in a round, for a slow phone or a short pause.
const SPARE_SECONDS: u32 = 20;
/// What a round of a mix takes on average, with its countdown and the break after it.
const MIX_ROUND_SECONDS: u32 = 85;
const LONGEST_MIX_RACE_SECONDS: u32 = 80;

/// Checks a plan, and fills in its defaults.
pub(super) fn complete(plan: &RoundPlan, policy: &Policy) -> Result<RoundPlan> {
    let game = policy.game(&plan.game)?;
    let (preset, options) = match (game.info.seats, &plan.preset) {
        (1, preset) if plan.options.is_null() => {
            (Some(game.preset(preset.as_deref())?.id), Value::Null)
        }
        (2, None) => (None, game.complete_options(&plan.options)?),
        _ => {
            return refuse(ErrorCode::InvalidOptions, message!(error_preset_or_options));
        }
    };
    let seats = checked_seats(&game.info, plan.seats.map(Into::into))?;
    let first_to = checked_first_to(&game.info, plan.first_to.map(Into::into))?;
    if plan.knockout && seats != 2 {
        return refuse(ErrorCode::InvalidOptions, message!(error_knockout_game));
    }
    let usual = match (game.tick_rules(), preset) {
        _ if plan.questions.is_some() => QUIZ_TICKS / TICKS_PER_SECOND + SPARE_SECONDS,
        (Ok(rules), Some(preset)) => {
            ((rules.longest_ticks)(preset)? / TICKS_PER_SECOND).min(LONGEST_USUAL_RUN_SECONDS)
                + SPARE_SECONDS
        }
        _ => {
            TURN_GAME_SECONDS + LONGER_GAME_SECONDS * u32::from(first_to - 1 + u8::from(seats > 2))
        }
    };
    let seconds = plan.limit_seconds.unwrap_or(usual);
    if !ROUND_SECONDS.contains(&seconds) {
        let (least, most) = ROUND_SECONDS.into_inner();
        return refuse(ErrorCode::InvalidOptions, message!(error_round_time_limit, least, most));
    }
    Ok(RoundPlan {
        preset: preset.map(Into::into),
        options,
        limit_seconds: Some(seconds),
        seats: (seats > 2).then_some(seats),
        first_to: (first_to > 1).then_some(first_to),
        ..plan.clone()
    })
}

fn plan_of(game: &catalog::Game) -> RoundPlan {
    RoundPlan { game: game.info.id.into(), ..RoundPlan::default() }
}

/// One game of each kind, so that a new party can start at once.
pub(super) fn usual(policy: &Policy) -> Result<Vec<RoundPlan>> {
    let kinds: [fn(&catalog::Game) -> bool; 3] =
        [|game| game.tick_rules().is_ok(), |game| game.duel.is_some(), |game| game.solo.is_some()];
    let games =
        kinds.into_iter().filter_map(|is_of_kind| policy.games().find(|game| is_of_kind(game)));
    games.map(|game| complete(&plan_of(game), policy)).collect()
}

/// Short races and circles by turns, with a final for double points.
pub(super) fn mix(minutes: u32, policy: &Policy) -> Result<Vec<RoundPlan>> {
    if !MIX_MINUTES.contains(&minutes) {
        return refuse(ErrorCode::InvalidOptions, message!(error_mix_length));
    }
    // The games of the daily challenge are the ones that anyone can pick up and play.
    let is_casual = |game: &&catalog::Game| game.tick_rules().is_ok_and(|rules| rules.is_daily);
    let race = |game| {
        let plan = complete(&plan_of(game), policy)?;
        Ok(RoundPlan {
            limit_seconds: plan.limit_seconds.min(Some(LONGEST_MIX_RACE_SECONDS)),
            ..plan
        })
    };
    let races = policy.games().filter(is_casual).map(race).collect::<Result<Vec<_>>>()?;
    let in_circles =
        |game: &catalog::Game| RoundPlan { seats: Some(game.info.max_seats), ..plan_of(game) };
    let circles = policy.games().filter(|game| game.info.max_seats > 2);
    let circles = Vec::from_iter(circles.map(in_circles));
    let kinds = Vec::from_iter([races, circles].into_iter().filter(|kind| !kind.is_empty()));
    if kinds.is_empty() {
        return usual(policy);
    }
    let rounds = (minutes * 60 / MIX_ROUND_SECONDS) as usize;
    let plan = |number: usize| {
        let kind = &kinds[number % kinds.len()];
        let plan = kind[number / kinds.len() % kind.len()].clone();
        complete(&RoundPlan { double: number + 1 == rounds, ..plan }, policy)
    };
    (0..rounds).map(plan).collect()
}
