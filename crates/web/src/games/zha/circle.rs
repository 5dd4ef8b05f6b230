//! Zha for three or more.

use leptos::prelude::*;
use recess_rules::Seat;
use recess_rules::games::zha::{Move, Sign, View, Zha};

use super::{
    MOST_SIGNS, SIGNS, ZhaRound, cards_and_lives, fates, list, picture, picture_name, shows,
};
use crate::browser::sound::Sound;
use crate::components::{art, icon};
use crate::games::parts::step;
use crate::turn_ui::{CHANT_MS, CircleScreen, Lesson, Phase, Play, Seating, Strike};

impl CircleScreen for Zha {
    const CIRCLE_TIP: &'static str =
        "Your signs attack the next player and guard against the one before.";
    const CIRCLE_SUSPENSE_MS: u32 = CHANT_MS;
    const CHANT: &'static [&'static str] = &["Zha…", "Zha…", "ZHA!"];
    const CIRCLE_LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: "In a circle, everyone attacks at once. Follow your arrow: you attack me. Psst: I will show two Humans. Take two of my lives!",
            hint: "Only a Plane beats a Human. Pick Plane twice, then Lock in.",
            is_right: |round| lost(round, Seat::SECOND) == 2,
            praise: "Two hits! I have two of my four lives left.",
            is_reply: |round| others_show(round, [Sign::Human; 2]),
        },
        Lesson {
            ask: "The same signs must guard you against the player before you. Easy Bot will show two Bombs. Pick two signs that Bombs cannot beat.",
            hint: "A Bomb beats a Plane. Pick only Humans and Bombs.",
            is_right: |round| lost(round, Seat::FIRST) == 0,
            praise: "Safe! Keep one eye on each neighbour. The last player with lives left wins.",
            is_reply: |round| others_show(round, [Sign::Bomb; 2]),
        },
    ];

    fn spot(play: Play<Self>, seat: Seat) -> AnyView {
        cards_and_lives(play, seat)
    }

    fn middle(play: Play<Self>) -> (Vec<String>, bool) {
        let Some(round) = play.revealed() else {
            return (vec!["Everyone picks!".into()], false);
        };
        let (seating, hurt) = (play.seating(), Vec::from_iter(hurt(&round)));
        let out = Vec::from_iter(hurt.iter().copied().filter(|&seat| round.after.lives[seat] == 0));
        let line = match (&out[..], seating.own_seat.filter(|&own| round.moves[own].is_some())) {
            _ if is_void(&round) => "All down! That round does not count.".into(),
            (out, Some(own)) if out.contains(&own) => "You are out!".into(),
            ([one], _) => format!("{} is out!", seating.name(*one)),
            ([_, _, ..], _) => format!("{} players are out!", out.len()),
            _ if hurt.is_empty() => "Nobody is hurt!".into(),
            (_, Some(own)) => return (own_news(&round, own, &seating), true),
            (_, None) if hurt.len() == 1 => format!("{} is hit!", seating.name(hurt[0])),
            (_, None) => format!("{} players are hit!", hurt.len()),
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
            (0, _) => format!("{}. Lock it in!", list(&picked)),
            (1, 0) => format!("Pick 1 sign. You attack {target}."),
            (_, 0) => format!("Pick 2 signs. You attack {target}."),
            _ => format!("{}, and 1 more.", list(&picked)),
        }
    }

    fn describe_circle(round: &ZhaRound, seating: &Seating) -> String {
        if is_void(round) {
            return "Everyone would have been knocked out, so the round does not count.".into();
        }
        let hit = |to: Seat| {
            let [attacker, victim] =
                [round.before.attacker_of(to)?, to].map(|seat| seating.name(seat));
            let fallen = Vec::from_iter(
                fates(round, to).into_iter().filter(|(_, fell)| *fell).map(|(sign, _)| sign),
            );
            let victors = Vec::from_iter(fallen.iter().map(|sign| sign.prey().prey()));
            let (attack, defence) = (list(&victors), list(&fallen));
            Some(match round.after.lives[to] {
                0 => {
                    format!("{attacker}’s {attack} beat {victim}’s {defence}, and {victim} is out.")
                }
                _ => format!("{attacker}’s {attack} beat {victim}’s {defence}."),
            })
        };
        // A phone shows only the first lines, so the player's own news comes first.
        let is_own_news = |to: Seat| {
            seating.is_own(to)
                || round.before.attacker_of(to).is_some_and(|from| seating.is_own(from))
        };
        let (own, others): (Vec<_>, Vec<_>) = hurt(round).partition(|&to| is_own_news(to));
        let hits = Vec::from_iter(own.into_iter().chain(others).filter_map(hit));
        if hits.is_empty() { "Nobody was hurt.".into() } else { hits.join(" ") }
    }

    fn circle_sound(round: &ZhaRound) -> Sound {
        if hurt(round).next().is_some() { Sound::Hit } else { Sound::Miss }
    }

    fn circle_rules() -> AnyView {
        let ring = SIGNS.into_iter().flat_map(|sign| [picture(sign, ""), icon("arrow")]);
        vec![
            step(
                "Pick two signs",
                "You start with four lives. Every round, everyone secretly picks two signs. On your last life you pick only one.",
                (0..4).map(|_| art("life", "")).collect(),
            ),
            step(
                "Know who beats whom",
                "Plane beats Human, Human beats Bomb, and Bomb beats Plane.",
                ring.chain([picture(Sign::Plane, "")]).collect(),
            ),
            step(
                "Attack and defend at once",
                "Your signs attack the next player round the table, and the player before you attacks them. Each attacking sign knocks out one sign that it beats, and each sign knocked out costs a life.",
                vec![picture(Sign::Plane, ""), icon("arrow"), picture(Sign::Human, "-out"), icon("arrow"), picture(Sign::Plane, "")],
            ),
            step(
                "Be the last one standing",
                "With no lives left you are out, and the circle closes up. A round that would knock out everyone does not count.",
                vec![art("scene-won", "")],
            ),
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
        target.map_or("You missed.".into(), |target| format!("You hit {}!", seating.name(target))),
        attacker.map_or("You are safe.".into(), |attacker| {
            format!("{} hit you!", seating.name(attacker))
        }),
    ]
}
