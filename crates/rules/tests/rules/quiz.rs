//! A teacher's questions, in the games that can ask them.

use std::cell::RefCell;

use recess_rules::games::keypad::Key;
use recess_rules::games::moles::Moles;
use recess_rules::games::numwarrior::{NumWarrior, Tile};
use recess_rules::quiz::{QUIZ_TICKS, Question, QuizOptions, Tally};
use recess_rules::{Run, TickGame, catalog};

use crate::support::seed;

fn doubles() -> QuizOptions {
    let question = |number: u32| Question {
        prompt: format!("Double {number}"),
        answer: (2 * number).to_string(),
        wrong: [1, 3, 5].map(|more| (2 * number + more).to_string()).into(),
    };
    QuizOptions { questions: (1..=5).map(question).collect() }
}

/// `pick` is given the prompt and the words of each mole, and gives the one to hit.
fn whack(number: u8, pick: impl Fn(&str, &[&str]) -> Option<usize>) -> Run<Moles> {
    let mut run =
        Run::<Moles>::new(Moles::level("normal").unwrap(), doubles(), &seed(number.into()));
    while !run.game().is_over() {
        let (game, quiz) = (run.game(), run.game().quiz().unwrap());
        let up = (0..)
            .zip(game.holes())
            .filter_map(|(hole, mole)| Some((hole, quiz.choice((*mole)?.choice?)?)));
        let (holes, words): (Vec<u8>, Vec<_>) = up.unzip();
        let has_risen = game.holes().iter().flatten().all(|mole| run.tick() >= mole.rose_at + 10);
        if let Some(picked) = (game.awaits_an_answer() && has_risen)
            .then(|| pick(&quiz.question().unwrap().prompt, &words))
            .flatten()
        {
            run.input(holes[picked], &mut Vec::new()).unwrap();
        }
        run.step(&mut Vec::new());
    }
    run
}

fn double_in(prompt: &str) -> String {
    (2 * prompt["Double ".len()..].parse::<u32>().unwrap()).to_string()
}

#[test]
fn the_moles_hold_up_the_answer_and_every_question_comes_equally_often() {
    let run = whack(1, |prompt, words| words.iter().position(|word| *word == double_in(prompt)));
    let tallies = run.game().figures().questions;
    let Tally { asked, right } = tallies.iter().copied().sum();
    assert_eq!((run.tick(), run.game().score(), right), (QUIZ_TICKS, asked, asked));
    assert!(asked > 50 && tallies.iter().all(|tally| tally.asked.abs_diff(asked / 5) <= 1));
}

#[test]
fn guessing_scores_next_to_nothing() {
    for number in 0..20 {
        assert!(whack(number, |_, _| Some(0)).game().score() <= 4);
    }
}

#[test]
fn a_question_that_runs_out_of_time_is_missed_only_if_a_later_one_is_answered() {
    let prompts = RefCell::new(Vec::<String>::new());
    let answer_the_third = |prompt: &str, words: &[&str]| {
        let mut prompts = prompts.borrow_mut();
        prompts.push(prompt.into());
        prompts.dedup();
        words.iter().position(|word| prompts.len() == 3 && *word == double_in(prompt))
    };
    // An unanswered question takes 10 s with its correction, so four more follow the third.
    let all: Tally = whack(1, answer_the_third).game().figures().questions.into_iter().sum();
    assert_eq!((all, prompts.borrow().len()), (Tally { asked: 3, right: 1 }, 7));
}

#[test]
fn the_right_pig_scores_and_a_wrong_one_costs_points_but_no_typing_accuracy() {
    let mut run =
        Run::<NumWarrior>::new(NumWarrior::level("standard").unwrap(), doubles(), &seed(1));
    for is_right in [true, true, false] {
        let quiz = run.game().quiz().unwrap();
        let answer = double_in(&quiz.question().unwrap().prompt);
        let pig = run.game().pigs()
            [(0..4).position(|choice| (quiz.choice(choice) == Some(&answer)) == is_right).unwrap()]
        .tile;
        loop {
            let here = run.game().warrior();
            let nearer = Tile::all()
                .find(|&next| here.steps_to(next) == 1 && next.steps_to(pig) < here.steps_to(pig));
            run.input(
                nearer.map_or(Key::Enter, |next| Key::Digit(run.game().digit(next))),
                &mut Vec::new(),
            )
            .unwrap();
            run.skip_to(run.tick() + 5);
            if nearer.is_none() {
                break;
            }
        }
    }
    let figures = run.game().figures();
    assert_eq!((run.game().score(), figures.accuracy_per_mille), (150, 1000));
    assert_eq!(figures.questions.into_iter().sum::<Tally>(), Tally { asked: 3, right: 2 });
}

#[test]
fn an_easier_preset_is_the_next_one_down_or_the_same() {
    let easier = |game, preset| catalog::find(game).unwrap().easier_preset(preset);
    let found = [
        ("moles", "hard"),
        ("moles", "easy"),
        ("snark", "13x13-3-plain"),
        ("snark", "5x5-5-items"),
        ("blaster", "classic"),
        ("blaster", "endless"),
        ("moles", "stage-4"),
        ("snark", "stage-1"),
    ];
    assert_eq!(
        found.map(|(game, preset)| easier(game, preset)),
        ["normal", "easy", "9x9-3-plain", "5x5-5-items", "arcade", "endless", "stage-3", "stage-1"]
    );
}
