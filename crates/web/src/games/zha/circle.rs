//! Zha for three or more.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::zha::{Move, Sign, View, Zha};
use recess_words::{Key, keys, t};

use super::{
    MOST_SIGNS, SIGNS, ZhaRound, cards_and_lives, fates, list, picture, picture_name, shows,
};
use crate::browser::sound::Sound;
use crate::components::{art, icon};
use crate::games::parts::step;
use crate::turn_ui::{CHANT_MS, CircleScreen, Lesson, Phase, Play, Seating, Strike};

impl CircleScreen for Zha {
    const CIRCLE_TIP: Key = keys::zha_circle_tip;
    const CIRCLE_SUSPENSE_MS: u32 = CHANT_MS;
    const CHANT: &'static [Key] =
        &[keys::zha_circle_chant_1, keys::zha_circle_chant_2, keys::zha_circle_chant_3];
    const CIRCLE_LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: keys::zha_circle_lesson_1_ask,
            hint: keys::zha_circle_lesson_1_hint,
            is_right: |round| lost(round, Seat::SECOND) == 2,
            praise: keys::zha_circle_lesson_1_praise,
            is_reply: |round| others_show(round, [Sign::Human; 2]),
        },
        Lesson {
            ask: keys::zha_circle_lesson_2_ask,
            hint: keys::zha_circle_lesson_2_hint,
            is_right: |round| lost(round, Seat::FIRST) == 0,
            praise: keys::zha_circle_lesson_2_praise,
            is_reply: |round| others_show(round, [Sign::Bomb; 2]),
        },
    ];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        cards_and_lives(play, seat)
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let Some(round) = play.revealed() else {
            return (vec![t!(zha_circle_everyone_picks).into()], false);
        };
        let (seating, hurt) = (play.seating(), Vec::from_iter(hurt(&round)));
        let out = Vec::from_iter(hurt.iter().copied().filter(|&seat| round.after.lives[seat] == 0));
        let line = match (&out[..], seating.own_seat.filter(|&own| round.moves[own].is_some())) {
            _ if is_void(&round) => t!(zha_circle_all_down).into(),
            (out, Some(own)) if out.contains(&own) => t!(zha_circle_you_are_out).into(),
            ([one], _) => t!(zha_circle_is_out, name = seating.name(*one)),
            ([_, _, ..], _) => t!(zha_circle_players_out, count = out.len()),
            _ if hurt.is_empty() => t!(zha_circle_nobody_is_hurt).into(),
            (_, Some(own)) => return (own_news(&round, own, &seating), true),
            (_, None) if hurt.len() == 1 => t!(zha_circle_is_hit, name = seating.name(hurt[0])),
            (_, None) => t!(zha_circle_players_hit, count = hurt.len()),
        };
        (vec![line], !hurt.is_empty())
    }

    fn strikes(play: Play<Self>) -> Vec<Strike> {
        let (round, view) = (play.revealed(), play.shown_view());
        let aimed = |from: Seat| {
            let to = view.target_of(from).filter(|_| view.lives[from] > 0)?;
            Some(Strike { from, to, effect: None, missile: None })
        };
        let landed = |round: &ZhaRound, to: Seat| {
            let (fallen, _) = fates(round, to).into_iter().find(|(_, fell)| *fell)?;
            Some(Strike {
                from: round.before.attacker_of(to)?,
                to,
                effect: Some(format!("−{}", lost(round, to))),
                missile: Some(picture_name(fallen.prey().prey())),
            })
        };
        match round {
            Some(round) => hurt(&round).filter_map(|to| landed(&round, to)).collect(),
            None if play.is_over() && play.phase() == Phase::Choosing => Vec::new(),
            None => Seat::all(play.seats()).filter_map(aimed).collect(),
        }
    }

    fn circle_prompt(play: Play<Self>) -> String {
        let (view, seat, picked) = (play.view(), play.near(), play.draft());
        let target =
            view.target_of(seat).map(|target| play.seating().name(target)).unwrap_or_default();
        match (
            usize::from(view.lives[seat].min(MOST_SIGNS)).saturating_sub(picked.len()),
            picked.len(),
        ) {
            (0, _) => t!(zha_lock_it_in, signs = list(&picked)),
            (count, 0) => t!(zha_circle_prompt, count, target),
            _ => t!(zha_circle_one_more, signs = list(&picked)),
        }
    }

    fn describe_circle(round: &ZhaRound, seating: &Seating) -> String {
        if is_void(round) {
            return t!(zha_circle_void_round).into();
        }
        let hit = |to: Seat| {
            let from = round.before.attacker_of(to)?;
            let [attacker, victim] = [from, to].map(|seat| seating.name(seat));
            let reader = match (seating.is_own(from), seating.is_own(to)) {
                (true, _) => "attacker",
                (_, true) => "victim",
                _ => "neither",
            };
            let fallen = Vec::from_iter(
                fates(round, to).into_iter().filter(|(_, fell)| *fell).map(|(sign, _)| sign),
            );
            let victors = Vec::from_iter(fallen.iter().map(|sign| sign.prey().prey()));
            let (attack, defence) = (list(&victors), list(&fallen));
            Some(match round.after.lives[to] {
                0 => {
                    t!(zha_circle_beat_and_out, reader, attacker, attack, victim, defence)
                }
                _ => t!(zha_circle_beat, reader, attacker, attack, victim, defence),
            })
        };
        // A phone shows only the first lines, so the player's own news comes first.
        let is_own_news = |to: Seat| {
            seating.is_own(to)
                || round.before.attacker_of(to).is_some_and(|from| seating.is_own(from))
        };
        let (own, others): (Vec<_>, Vec<_>) = hurt(round).partition(|&to| is_own_news(to));
        let hits = Vec::from_iter(own.into_iter().chain(others).filter_map(hit));
        if hits.is_empty() { t!(zha_nobody_was_hurt).into() } else { hits.join(" ") }
    }

    fn circle_sound(round: &ZhaRound) -> Sound {
        if hurt(round).next().is_some() { Sound::Hit } else { Sound::Miss }
    }

    fn circle_rules() -> AnyView {
        let ring = SIGNS.into_iter().flat_map(|sign| [picture(sign, ""), icon("arrow")]);
        vec![
            step(
                t!(zha_circle_how_pick_title),
                t!(zha_circle_how_pick),
                (0..4).map(|_| art("life", "")).collect(),
            ),
            step(
                t!(zha_how_beats_title),
                t!(zha_how_beats),
                ring.chain([picture(Sign::Plane, "")]).collect(),
            ),
            step(
                t!(zha_circle_how_attack_title),
                t!(zha_circle_how_attack),
                vec![
                    picture(Sign::Plane, ""),
                    icon("arrow"),
                    picture(Sign::Human, "-out"),
                    icon("arrow"),
                    picture(Sign::Plane, ""),
                ],
            ),
            step(t!(zha_how_win_title), t!(zha_circle_how_win), vec![art("scene-won", "")]),
        ]
        .into_any()
    }
}

fn others_show(round: &ZhaRound, signs: [Sign; 2]) -> bool {
    Seat::FIRST.others(round.before.lives.seats()).all(|seat| shows(round, seat, &signs))
}

fn lost(round: &ZhaRound, seat: Seat) -> u8 {
    round.before.lives[seat].saturating_sub(round.after.lives[seat])
}

fn hurt(round: &ZhaRound) -> impl Iterator<Item = Seat> {
    Seat::all(round.before.lives.seats()).filter(|&seat| lost(round, seat) > 0)
}

/// Whether signs fell and yet no life was lost, because everyone would have been out.
fn is_void(round: &ZhaRound) -> bool {
    let has_fallen = |(seat, _): (Seat, _)| fates(round, seat).iter().any(|(_, fell)| *fell);
    round.before == round.after && round.moves.moves().any(has_fallen)
}

fn own_news(round: &ZhaRound, own: Seat, seating: &Seating) -> Vec<String> {
    let target = round.before.target_of(own).filter(|&target| lost(round, target) > 0);
    let attacker = round.before.attacker_of(own).filter(|_| lost(round, own) > 0);
    vec![
        target.map_or(t!(zha_circle_you_missed).into(), |target| {
            t!(zha_circle_you_hit, name = seating.name(target))
        }),
        attacker.map_or(t!(zha_circle_you_are_safe).into(), |attacker| {
            t!(zha_circle_hit_you, name = seating.name(attacker))
        }),
    ]
}
