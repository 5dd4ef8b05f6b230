mod circle;

use leptos::prelude::*;
use recess_rules::games::zha::{Move, Sign, View, Zha, starting_lives};
use recess_rules::{DuelGame, Seat};

use super::parts::{caption, lock_in, role, step, two_sides};
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, burst, count, count_as, group, icon};
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::turn_ui::{AnyTurnScreen, Lesson, Phase, Play, PlayedRound, Seating, TurnScreen};

pub static SCREEN: AnyTurnScreen = AnyTurnScreen::of::<Zha>();

const MOST_SIGNS: u8 = 2;

/// Each beats the next.
const SIGNS: [Sign; 3] = [Sign::Plane, Sign::Human, Sign::Bomb];

type ZhaRound = PlayedRound<Move, View>;

impl TurnScreen for Zha {
    const TIP: &'static str = "Beat their signs when you attack, to take their lives.";
    const SUSPENSE_MS: u32 = 800;
    const TUNE: Tune = Tune {
        step_ms: 210,
        lead: "3.3.4-3.2.3.0---2.2.3-2.1.2.4---5.5.4-3.4.3.2---3.2.1-2.1.0.0---",
        bass: "0...3...0...3...4...2...4...3...",
    };
    const LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: "You attack first, with one sign for each of your two lives. I will show two Humans. Pick a Plane and a Bomb, then Lock in.",
            hint: "Only a Plane beats a Human. Pick Plane, then Bomb, then Lock in.",
            is_right: |round| shows(round, Seat::FIRST, &[Sign::Bomb, Sign::Plane]),
            praise: "Plane beats Human, so I lose a life. Your Bomb beats only Planes, so it hit nothing.",
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Human; 2]),
        },
        Lesson {
            ask: "Now I attack, with one sign for my one life. Psst: it is a Plane. Pick two signs that a Plane cannot beat.",
            hint: "My Plane would beat your Human, and you would lose a life. Pick only Planes and Bombs.",
            is_right: |round| lives_lost(round) == 0,
            praise: "Safe! Only the defender can be hurt, so nothing that you showed could hurt me.",
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Plane]),
        },
        Lesson {
            ask: "Your attack. I am hiding a Bomb. Which sign beats it? Make that one of your two, and take my last life.",
            hint: "Only a Human beats a Bomb. Make one of your two signs a Human.",
            is_right: |round| lives_lost(round) == 1,
            praise: "You win! In a real match nobody tells you their signs, so watch for their habits.",
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Bomb]),
        },
    ];

    /// In the order that they were picked.
    type Draft = Vec<Sign>;

    fn stage(play: Play<Self>) -> AnyView {
        two_sides(play, side, |play| match (play.phase(), play.revealed()) {
            (Phase::Suspense, _) => ("Zha… zha… zha!".into(), true),
            (_, Some(round)) => (verdict(&round, &play.seating()), lives_lost(&round) > 0),
            _ => (play.seating().does(Zha::leader(&play.view()), "attack") + "!", false),
        })
    }

    fn controls(play: Play<Self>) -> AnyView {
        let button = move |sign: Sign| {
            let pick = move |_| {
                play.compose(|picked| {
                    // With no room left, the oldest pick makes way.
                    picked.push(sign);
                    picked.drain(
                        ..picked
                            .len()
                            .saturating_sub(play.view().lives[play.near()].min(MOST_SIGNS).into()),
                    );
                });
            };
            view! {
                <button
                    type="button"
                    class="sign-button"
                    aria-disabled=flag(move || !play.can_move())
                    on:click=pick
                >
                    {picture(sign, "")}
                    <b>{name(sign)}</b>
                    <small>" beats " {name(sign.prey())}</small>
                </button>
            }
        };
        view! {
            <div class="sign-buttons" role="group" aria-label="Signs">
                {SIGNS.map(button)}
            </div>
            {lock_in(play, |play| Some(Move::new(play.draft())))}
        }
        .into_any()
    }

    fn prompt(play: Play<Self>) -> String {
        let (view, seat, picked) = (play.view(), play.near(), play.draft());
        let part = if view.attacker == Some(seat) { "attack" } else { "defend" };
        match usize::from(view.lives[seat]).saturating_sub(picked.len()) {
            0 => format!("{}. Lock it in!", list(&picked)),
            _ if picked.is_empty() => {
                format!("You {part}. Pick {}.", count(view.lives[seat], "sign"))
            }
            more => format!("{}, and {more} more to {part}.", list(&picked)),
        }
    }

    fn describe(round: &ZhaRound, seating: &Seating) -> String {
        let (attacker, defender) = (Zha::leader(&round.before), defender(round));
        let signs = |seat: Seat| list(round.moves[seat].as_ref().map_or(&[], Move::signs));
        let result = match lives_lost(round) {
            0 => "Nobody was hurt".into(),
            lost => {
                format!("{} lost {}", seating.subject(defender), count_as(lost, "life", "lives"))
            }
        };
        let (attack, defence) = (signs(attacker), signs(defender));
        format!("{result}. {} attacked with {attack} against {defence}.", seating.subject(attacker))
    }

    fn name_move(_: &View, played: &Move) -> String {
        list(played.signs())
    }

    fn sketch(view: &View, seat: Seat, played: &Move) -> Option<AnyView> {
        let signs = played.signs().iter().map(|&sign| art(&picture_name(sign), "")).collect();
        Some(group(if view.attacker == Some(seat) { "leading" } else { "" }, signs))
    }

    fn name_situation(view: &View, seat: Seat) -> String {
        let part = if view.attacker == Some(seat) { "Attacking" } else { "Defending" };
        format!(
            "{part} with {} against {}",
            count_as(view.lives[seat], "life", "lives"),
            view.lives[seat.other()]
        )
    }

    fn sound(round: &ZhaRound) -> Sound {
        if lives_lost(round) > 0 { Sound::Hit } else { Sound::Miss }
    }

    fn rules() -> AnyView {
        let ring = SIGNS.into_iter().flat_map(|sign| [picture(sign, ""), icon("arrow")]);
        let example = [Sign::Plane, Sign::Plane].map(|sign| picture(sign, "")).into_iter();
        vec![
            step(
                "Pick a sign for each life",
                "You start with two lives. Every round, both of you secretly pick one sign for each life you have left. You may pick the same sign twice.",
                vec![art("life", ""), art("life", ""), icon("arrow"), picture(Sign::Bomb, ""), picture(Sign::Plane, "")],
            ),
            step(
                "Know who beats whom",
                "Plane beats Human, Human beats Bomb, and Bomb beats Plane.",
                ring.chain([picture(Sign::Plane, "")]).collect(),
            ),
            step(
                "Take turns to attack",
                "Only the defender can be hurt. Each attacking sign knocks out one sign that it beats, and each sign knocked out costs a life. Two Planes against a Human and a Bomb take one life.",
                example.chain([caption("vs"), picture(Sign::Human, "-out"), picture(Sign::Bomb, "")]).collect(),
            ),
            step(
                "Be the last one standing",
                "Lose both lives and you are out. After 100 rounds it is a draw.",
                vec![art("life-lost", ""), art("life-lost", "")],
            ),
        ]
        .into_any()
    }
}

fn name(sign: Sign) -> &'static str {
    match sign {
        Sign::Plane => "Plane",
        Sign::Human => "Human",
        Sign::Bomb => "Bomb",
    }
}

fn picture_name(sign: Sign) -> String {
    format!("zha/sign-{}", name(sign).to_ascii_lowercase())
}

fn picture(sign: Sign, pose: &str) -> AnyView {
    art(&(picture_name(sign) + pose), "sign")
}

fn list(signs: &[Sign]) -> String {
    signs.iter().map(|&sign| name(sign)).collect::<Vec<_>>().join(" + ")
}

fn shows(round: &ZhaRound, seat: Seat, signs: &[Sign]) -> bool {
    round.moves[seat].as_ref().is_some_and(|played| played.signs() == signs)
}

fn defender(round: &ZhaRound) -> Seat {
    Zha::leader(&round.before).other()
}

fn lives_lost(round: &ZhaRound) -> u8 {
    let defender = defender(round);
    round.before.lives[defender].saturating_sub(round.after.lives[defender])
}

/// Each of the seat's signs, and whether it was knocked out.
fn fates(round: &ZhaRound, seat: Seat) -> Vec<(Sign, bool)> {
    let signs = round.moves[seat].iter().flat_map(Move::signs);
    signs.copied().zip(round.before.fallen(&round.moves, seat)).collect()
}

fn verdict(round: &ZhaRound, seating: &Seating) -> String {
    let defender = defender(round);
    let fallen: Vec<_> = fates(round, defender).into_iter().filter(|(_, fell)| *fell).collect();
    match fallen[..] {
        [] => format!(
            "{} safe!",
            if seating.is_own(defender) {
                "You are".into()
            } else {
                seating.name(defender) + " is"
            }
        ),
        [(sign, _)] => format!("{} beats {}!", name(sign.prey().prey()), name(sign)),
        _ => "Double knockout!".into(),
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Card {
    Empty,
    Secret { is_sealed: bool },
    Picked { sign: Sign, is_sealed: bool },
    Shown { sign: Sign, fell: bool },
}

fn card_at(play: Play<Zha>, seat: Seat, index: usize) -> Option<Card> {
    if let Some(round) = play.revealed() {
        return fates(&round, seat).get(index).map(|&(sign, fell)| Card::Shown { sign, fell });
    }
    let is_sealed = play.phase() == Phase::Suspense || play.is_sealed(seat);
    let card = if play.phase() == Phase::Suspense || !play.seating().is_own(seat) {
        Card::Secret { is_sealed }
    } else {
        // The draft keeps the order of picking. After a reload only the move itself is known.
        let own_move = play.own_move().filter(|played| *played != Move::new(play.draft()));
        let picked = own_move.map_or_else(|| play.draft(), |played| played.signs().to_vec());
        picked.get(index).map_or(Card::Empty, |&sign| Card::Picked { sign, is_sealed })
    };
    (index < play.shown_view().lives[seat].into()).then_some(card)
}

fn draw_card(card: Card) -> AnyView {
    let lock = |is_sealed: bool| {
        is_sealed.then(|| view! { <span class="seal">{icon("lock")}</span> }.into_any())
    };
    let (kind, label, face, extra) = match card {
        Card::Empty => ("empty", "No sign picked yet".into(), None, None),
        Card::Secret { is_sealed } => {
            ("secret", "A secret sign".into(), Some(art("secret", "sign")), lock(is_sealed))
        }
        Card::Picked { sign, is_sealed } => {
            ("picked", name(sign).into(), Some(picture(sign, "")), lock(is_sealed))
        }
        Card::Shown { sign, fell: false } => {
            ("shown", name(sign).into(), Some(picture(sign, "")), None)
        }
        Card::Shown { sign, fell: true } => (
            "fallen",
            format!("{}, knocked out", name(sign)),
            Some(picture(sign, "-out")),
            Some(burst("burst", 14)),
        ),
    };
    view! {
        <div class="sign-card" data-card=kind role="img" aria-label=label>
            {face}
            {extra}
        </div>
    }
    .into_any()
}

fn side(play: Play<Zha>, seat: Seat) -> AnyView {
    let is_attacking = memo(move || {
        play.on_show().map_or_else(|| play.view(), |round| round.before).attacker == Some(seat)
    });
    let part = move || match (is_attacking.get(), play.phase() == Phase::Reveal) {
        (true, false) => role("sword", "Attack"),
        (true, true) => role("sword", "Attacked"),
        (false, false) => role("shield", "Defend"),
        (false, true) => role("shield", "Defended"),
    };
    vec![live(part), cards_and_lives(play, seat)].into_any()
}

fn cards_and_lives(play: Play<Zha>, seat: Seat) -> AnyView {
    let slot = move |index: u8| {
        let card = memo(move || card_at(play, seat, index.into()));
        afresh(move || card.get().map(draw_card).into_any())
    };
    let lives = memo(move || play.shown_view().lives[seat]);
    let heart = move |index: u8| {
        let is_kept = memo(move || index < lives.get());
        afresh(
            move || if is_kept.get() { art("life", "life") } else { art("life-lost", "life lost") },
        )
    };
    let label = move || {
        format!("{}: {}", play.seating().subject(seat), count_as(lives.get(), "life", "lives"))
    };
    view! {
        <div class="pieces">{(0..MOST_SIGNS).map(slot).collect_view()}</div>
        <div class="lives" role="img" aria-label=bound(label)>
            {(0..starting_lives(play.seats())).map(heart).collect_view()}
        </div>
    }
    .into_any()
}
