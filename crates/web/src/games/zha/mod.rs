mod circle;

use leptos::prelude::*;
use recess_rules::games::zha::{Move, Sign, View, Zha, starting_lives};
use recess_rules::{DuelGame, Seat};
use recess_words::{Key, keys, t};

use super::parts::{caption, lock_in, role, step, two_sides};
use crate::browser::music::Tune;
use crate::browser::sound::Sound;
use crate::components::{art, burst, group, icon};
use crate::reactive::{afresh, bound, flag, live, memo};
use crate::turn_ui::{AnyTurnScreen, Lesson, Phase, Play, PlayedRound, Seating, TurnScreen};

pub static SCREEN: AnyTurnScreen = AnyTurnScreen::of::<Zha>();

const MOST_SIGNS: u8 = 2;

/// Each beats the next.
const SIGNS: [Sign; 3] = [Sign::Plane, Sign::Human, Sign::Bomb];

type ZhaRound = PlayedRound<Move, View>;

impl TurnScreen for Zha {
    const TIP: Key = keys::zha_tip;
    const SUSPENSE_MS: u32 = 800;
    const TUNE: Tune = Tune {
        step_ms: 210,
        lead: "3.3.4-3.2.3.0---2.2.3-2.1.2.4---5.5.4-3.4.3.2---3.2.1-2.1.0.0---",
        bass: "0...3...0...3...4...2...4...3...",
    };
    const LESSONS: &'static [Lesson<Move, View>] = &[
        Lesson {
            ask: keys::zha_lesson_1_ask,
            hint: keys::zha_lesson_1_hint,
            is_right: |round| shows(round, Seat::FIRST, &[Sign::Bomb, Sign::Plane]),
            praise: keys::zha_lesson_1_praise,
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Human; 2]),
        },
        Lesson {
            ask: keys::zha_lesson_2_ask,
            hint: keys::zha_lesson_2_hint,
            is_right: |round| lives_lost(round) == 0,
            praise: keys::zha_lesson_2_praise,
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Plane]),
        },
        Lesson {
            ask: keys::zha_lesson_3_ask,
            hint: keys::zha_lesson_3_hint,
            is_right: |round| lives_lost(round) == 1,
            praise: keys::zha_lesson_3_praise,
            is_reply: |round| shows(round, Seat::SECOND, &[Sign::Bomb]),
        },
    ];

    /// In the order that they were picked.
    type Draft = Vec<Sign>;

    fn stage(play: Play<Self>) -> AnyView {
        two_sides(play, side, |play| match (play.phase(), play.revealed()) {
            (Phase::Suspense, _) => (t!(zha_chant).into(), true),
            (_, Some(round)) => (verdict(&round, &play.seating()), lives_lost(&round) > 0),
            _ => {
                let (seating, seat) = (play.seating(), Zha::leader(&play.view()));
                (t!(zha_attacks, is_you = seating.is_own(seat), name = seating.name(seat)), false)
            }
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
                    <small>" " {t!(zha_beats, sign = name(sign.prey()))}</small>
                </button>
            }
        };
        view! {
            <div class="sign-buttons" role="group" aria-label=t!(zha_signs)>
                {SIGNS.map(button)}
            </div>
            {lock_in(play, |play| Some(Move::new(play.draft())))}
        }
        .into_any()
    }

    fn prompt(play: Play<Self>) -> String {
        let (view, seat, picked) = (play.view(), play.near(), play.draft());
        let is_attacking = view.attacker == Some(seat);
        match usize::from(view.lives[seat]).saturating_sub(picked.len()) {
            0 => t!(zha_lock_it_in, signs = list(&picked)),
            count if picked.is_empty() && is_attacking => t!(zha_prompt_attack, count),
            count if picked.is_empty() => t!(zha_prompt_defend, count),
            more if is_attacking => t!(zha_more_to_attack, signs = list(&picked), more),
            more => t!(zha_more_to_defend, signs = list(&picked), more),
        }
    }

    fn describe(round: &ZhaRound, seating: &Seating) -> String {
        let (attacker, defender) = (Zha::leader(&round.before), defender(round));
        let signs = |seat: Seat| list(round.moves[seat].as_ref().map_or(&[], Move::signs));
        let result = match lives_lost(round) {
            0 => t!(zha_nobody_was_hurt).into(),
            count if seating.is_own(defender) => t!(zha_you_lost_lives, count),
            count => t!(zha_lost_lives, name = seating.name(defender), count),
        };
        let (attack, defence) = (signs(attacker), signs(defender));
        let (is_you, name) = (seating.is_own(attacker), seating.name(attacker));
        result + " " + &t!(zha_attacked_with, is_you, name, attack, defence)
    }

    fn name_move(_: &View, played: &Move) -> String {
        list(played.signs())
    }

    fn sketch(view: &View, seat: Seat, played: &Move) -> Option<AnyView> {
        let signs = played.signs().iter().map(|&sign| art(&picture_name(sign), "")).collect();
        Some(group(if view.attacker == Some(seat) { "leading" } else { "" }, signs))
    }

    fn name_situation(view: &View, seat: Seat) -> String {
        let (lives, theirs) = (view.lives[seat], view.lives[seat.other()]);
        match view.attacker == Some(seat) {
            true => t!(zha_when_attacking, lives, theirs),
            false => t!(zha_when_defending, lives, theirs),
        }
    }

    fn sound(round: &ZhaRound) -> Sound {
        if lives_lost(round) > 0 { Sound::Hit } else { Sound::Miss }
    }

    fn rules() -> AnyView {
        let ring = SIGNS.into_iter().flat_map(|sign| [picture(sign, ""), icon("arrow")]);
        let example = [Sign::Plane, Sign::Plane].map(|sign| picture(sign, "")).into_iter();
        vec![
            step(
                t!(zha_how_pick_title),
                t!(zha_how_pick),
                vec![
                    art("life", ""),
                    art("life", ""),
                    icon("arrow"),
                    picture(Sign::Bomb, ""),
                    picture(Sign::Plane, ""),
                ],
            ),
            step(
                t!(zha_how_beats_title),
                t!(zha_how_beats),
                ring.chain([picture(Sign::Plane, "")]).collect(),
            ),
            step(
                t!(zha_how_attack_title),
                t!(zha_how_attack),
                example
                    .chain([
                        caption(t!(zha_versus)),
                        picture(Sign::Human, "-out"),
                        picture(Sign::Bomb, ""),
                    ])
                    .collect(),
            ),
            step(
                t!(zha_how_win_title),
                t!(zha_how_win),
                vec![art("zha/life-lost", ""), art("zha/life-lost", "")],
            ),
        ]
        .into_any()
    }
}

fn name(sign: Sign) -> &'static str {
    match sign {
        Sign::Plane => t!(zha_plane),
        Sign::Human => t!(zha_human),
        Sign::Bomb => t!(zha_bomb),
    }
}

fn picture_name(sign: Sign) -> String {
    let picture = match sign {
        Sign::Plane => "zha/sign-plane",
        Sign::Human => "zha/sign-human",
        Sign::Bomb => "zha/sign-bomb",
    };
    picture.into()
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
        [] => t!(zha_is_safe, is_you = seating.is_own(defender), name = seating.name(defender)),
        [(sign, _)] => {
            t!(zha_sign_beats_sign, winner = name(sign.prey().prey()), loser = name(sign))
        }
        _ => t!(zha_double_knockout).into(),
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
        Card::Empty => ("empty", t!(zha_card_empty).into(), None, None),
        Card::Secret { is_sealed } => {
            ("secret", t!(zha_card_secret).into(), Some(art("zha/secret", "sign")), lock(is_sealed))
        }
        Card::Picked { sign, is_sealed } => {
            ("picked", name(sign).into(), Some(picture(sign, "")), lock(is_sealed))
        }
        Card::Shown { sign, fell: false } => {
            ("shown", name(sign).into(), Some(picture(sign, "")), None)
        }
        Card::Shown { sign, fell: true } => (
            "fallen",
            t!(zha_card_fallen, sign = name(sign)),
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
        (true, false) => role("sword", t!(zha_role_attack)),
        (true, true) => role("sword", t!(zha_role_attacked)),
        (false, false) => role("shield", t!(zha_role_defend)),
        (false, true) => role("shield", t!(zha_role_defended)),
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
        afresh(move || match is_kept.get() {
            true => art("life", "life"),
            false => art("zha/life-lost", "life lost"),
        })
    };
    // A stage may start with fewer, and a life that was never there must not look lost.
    let hearts = memo(move || {
        play.opening_view().map_or(starting_lives(play.seats()), |view| view.lives[seat])
    });
    let label = move || t!(zha_lives, player = play.seating().subject(seat), count = lives.get());
    view! {
        <div class="pieces">{(0..MOST_SIGNS).map(slot).collect_view()}</div>
        <div class="lives" role="img" aria-label=bound(label)>
            {afresh(move || (0..hearts.get()).map(heart).collect_view().into_any())}
        </div>
    }
    .into_any()
}
