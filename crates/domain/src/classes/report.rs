//! Working out a class's report. Scores of different games do not compare, so a pupil is only ever measured
//! against their own scores at the same game, level and questions.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ToSpan};
use recess_protocol::{Concern, Mark, Miss, OverdueWork, PupilReport, Report, WeekFigures};
use recess_rules::quiz::Tally;

use super::assignments::{Assignment, Attempt, Attempts};
use crate::time::DAY_MS;

const RECENT_MS: i64 = 14 * DAY_MS;
/// The time before that, with which it is compared.
const BASELINE_MS: i64 = 56 * DAY_MS;
/// A question or key that has not come up for this long is no longer listed.
pub const MISSES_LISTED_MS: i64 = BASELINE_MS;
const LISTED_MISSES: usize = 10;
const LOW_ACCURACY_PER_CENT: u32 = 60;
const QUESTIONS_TO_JUDGE: u32 = 10;
const FALLING_PER_CENT: i32 = -20;
const ATTEMPTS_TO_JUDGE: u32 = 3;

/// A result of a live round or of an assignment.
pub struct Played {
    pub member_id: String,
    pub ended_at_ms: i64,
    /// The game, the preset and the id of the question set.
    pub activity: (String, Option<String>, Option<String>),
    pub mark: Mark,
}

/// All that is stored about the pupils of a report.
#[derive(Default)]
pub struct Records {
    pub live_results: Vec<Played>,
    pub assignments: Vec<Assignment>,
    pub attempts: Vec<Attempt>,
    /// Summed over the pupils.
    pub misses: Vec<Miss>,
    /// By member id.
    pub joined_at_ms: HashMap<String, i64>,
}

/// `pupils` have only their ids, names and numbers.
pub fn work_out(
    mut pupils: Vec<PupilReport>,
    records: Records,
    zone: &TimeZone,
    most_weeks: usize,
    now_ms: i64,
) -> Report {
    let Records { live_results, assignments, attempts, misses, joined_at_ms } = records;
    let terms: HashMap<&str, _> =
        assignments.iter().map(|one| (&*one.terms.id, &one.terms)).collect();
    let homework = attempts.iter().filter_map(|attempt| {
        let terms = terms.get(&*attempt.assignment_id)?;
        let activity = (terms.game.clone(), Some(attempt.preset.clone()), terms.questions.clone());
        Some(Played {
            member_id: attempt.member_id.clone(),
            ended_at_ms: attempt.ended_at_ms?,
            activity,
            mark: attempt.mark?,
        })
    });
    let all = Vec::from_iter(live_results.into_iter().chain(homework));
    let first_ms = all.iter().map(|played| played.ended_at_ms).min().unwrap_or(now_ms);
    let (weeks, starts_ms): (Vec<_>, Vec<_>) =
        mondays(zone, first_ms, now_ms, most_weeks).into_iter().unzip();
    let mut by_member = HashMap::<&str, Vec<&Played>>::new();
    all.iter().for_each(|played| by_member.entry(&played.member_id).or_default().push(played));
    let attempts = Attempts::sort(&attempts);

    for pupil in &mut pupils {
        let played = by_member.remove(&*pupil.member).unwrap_or_default();
        (pupil.weeks, pupil.trend) = (by_week(&played, &starts_ms), trend(&played, now_ms));
        let is_recent = |at_ms: i64| now_ms - at_ms < RECENT_MS;
        let recent = played.iter().filter(|played| is_recent(played.ended_at_ms));
        let Tally { asked, right } = recent.filter_map(|played| played.mark.answers).sum();
        let (joined_at_ms, mut is_stuck) = (joined_at_ms.get(&pupil.member).copied(), false);
        let member_id = pupil.member.clone();
        for assignment in &assignments {
            let (terms, own) = (&assignment.terms, attempts.of(assignment, &member_id));
            if assignment.result(&member_id, own, now_ms).done {
                continue;
            }
            let was_in_the_class = joined_at_ms <= Some(terms.due_at_ms.max(assignment.set_at_ms));
            if terms.due_at_ms < now_ms && was_in_the_class {
                pupil.overdue.push(OverdueWork {
                    assignment: terms.id.clone(),
                    game: terms.game.clone(),
                    due_at_ms: terms.due_at_ms,
                });
            }
            let mut ended = own.iter().filter_map(|attempt| attempt.mark.and(attempt.ended_at_ms));
            is_stuck |= ended.clone().count() as u32
                >= ATTEMPTS_TO_JUDGE.min(assignment.most_attempts())
                && ended.any(is_recent);
        }
        let concerns = [
            (asked >= QUESTIONS_TO_JUDGE
                && 100 * u64::from(right) < u64::from(LOW_ACCURACY_PER_CENT) * u64::from(asked))
            .then_some(Concern::LowAccuracy),
            pupil
                .trend
                .is_some_and(|trend| trend <= FALLING_PER_CENT)
                .then_some(Concern::FallingScores),
            is_stuck.then_some(Concern::GoalOutOfReach),
        ];
        pupil.concerns.extend(concerns.into_iter().flatten());
    }
    let (keys, questions) = misses.into_iter().partition(|miss| miss.answer.is_empty());
    Report { weeks, pupils, questions: most_missed(questions), keys: most_missed(keys) }
}

/// The date and the start of each week from the first result's until this one.
fn mondays(zone: &TimeZone, first_ms: i64, now_ms: i64, most_weeks: usize) -> Vec<(String, i64)> {
    let today = zone.to_datetime(Timestamp::from_millisecond(now_ms).unwrap_or_default()).date();
    let monday = today.saturating_sub(i64::from(today.weekday().to_monday_zero_offset()).days());
    let mut weeks = Vec::new();
    for date in monday.series(-1.week()).take(most_weeks) {
        let Ok(start) = zone.to_timestamp(date.into()) else { break };
        weeks.push((date.to_string(), start.as_millisecond()));
        if start.as_millisecond() <= first_ms {
            break;
        }
    }
    weeks.reverse();
    weeks
}

#[derive(Clone, Copy, Default)]
struct Mean {
    sum: f64,
    count: u32,
}

impl Mean {
    fn add(&mut self, value: impl Into<f64>) {
        (self.sum, self.count) = (self.sum + value.into(), self.count + 1);
    }

    fn value(self) -> Option<f64> {
        (self.count > 0).then(|| self.sum / f64::from(self.count))
    }
}

fn by_week(played: &[&Played], starts_ms: &[i64]) -> Vec<WeekFigures> {
    let mut weeks = vec![(WeekFigures::default(), Mean::default()); starts_ms.len()];
    for Played { ended_at_ms, mark, .. } in played {
        let week = starts_ms.partition_point(|start_ms| start_ms <= ended_at_ms).checked_sub(1);
        let Some((figures, kph)) = week.and_then(|week| weeks.get_mut(week)) else { continue };
        figures.games += 1;
        figures.answers = mark.answers.into_iter().chain([figures.answers]).sum();
        // With questions, the time goes on thinking and says nothing of a pupil's typing.
        mark.kph.filter(|_| mark.answers.is_none()).inspect(|&speed| kph.add(speed));
    }
    let finish = |(figures, kph): (WeekFigures, Mean)| WeekFigures {
        kph: kph.value().map(|kph| kph.round() as u32),
        ..figures
    };
    weeks.into_iter().map(finish).collect()
}

/// The mean change over the activities that were played in both periods. A hand game's result depends on
/// the opponent, so it is left out.
fn trend(played: &[&Played], now_ms: i64) -> Option<i32> {
    let mut activities = HashMap::<_, [Mean; 2]>::new();
    for Played { ended_at_ms, activity, mark, .. } in played {
        let age_ms = now_ms - ended_at_ms;
        if mark.result.is_none() && age_ms < RECENT_MS + BASELINE_MS {
            activities.entry(activity).or_default()[usize::from(age_ms < RECENT_MS)]
                .add(mark.score);
        }
    }
    let mut change = Mean::default();
    for [before, lately] in activities.into_values() {
        if let (Some(before), Some(lately)) =
            (before.value().filter(|&mean| mean > 0.0), lately.value())
        {
            change.add(100.0 * (lately / before - 1.0));
        }
    }
    change.value().map(|change| change.round() as i32)
}

/// By the share that was missed. Counting two more tries than there were keeps a single slip from the top.
fn most_missed(mut misses: Vec<Miss>) -> Vec<Miss> {
    misses.retain(|miss| miss.missed > 0);
    misses.sort_by_cached_key(|miss| {
        let share = 1_000_000 * u64::from(miss.missed) / (u64::from(miss.asked) + 2);
        (Reverse(share), miss.subject.clone(), miss.answer.clone())
    });
    misses.truncate(LISTED_MISSES);
    misses
}
