use recess_rules::bout::AnyBout;
use recess_rules::{Refusal, ReplayError, Setup, catalog};
use serde_json::{Value, json};

use crate::players::{self, Player};
use crate::support::seed;

fn start(game: &str, preset: &str) -> Box<dyn AnyBout> {
    catalog::start_bout(game, preset, &seed(1)).unwrap()
}

#[test]
fn a_bout_ends_at_its_last_target_or_its_second_loss_and_takes_no_more_moves() {
    for info in catalog::GAMES.iter().filter(|game| game.duel.is_some()).map(|game| &game.info) {
        let setup = Setup::current(info, Value::Null, seed(1));
        for (stage, player) in info.stages.iter().zip([Player::Expert, Player::Masher].repeat(3)) {
            let is_listed = catalog::start_bout(info.id, stage.id, &seed(1)).is_ok();
            assert!(is_listed, "{} has no bout for {}: is it in `BOUTS`?", info.id, stage.id);
            let (score, mut moves) = players::play(info.id, stage.id, player, 1);
            let result = setup.play_alone(stage.id, &moves).unwrap();
            assert_eq!(result.score, score);
            assert!(info.stars(stage.id, score) == 3 || result.figures["losses"] == 2);
            assert_eq!(setup.play_alone(stage.id, &moves[..1]), Err(ReplayError::Unfinished));
            moves.push(moves[0].clone());
            let too_many = ReplayError::Input(moves.len() - 1, Refusal::Over);
            assert_eq!(setup.play_alone(stage.id, &moves), Err(too_many));
        }
    }
}

#[test]
fn a_house_rule_bars_its_moves() {
    let (mut bout, planes) = (start("zha", "stage-5"), json!({"signs": ["plane", "plane"]}));
    assert_eq!((bout.legal_moves().len(), bout.play(&planes)), (3, Err(Refusal::Illegal)));

    let mut bout = start("thumbs", "stage-3");
    bout.play(&json!({"raise": 1})).unwrap();
    assert!(bout.legal_moves().iter().all(|played| played["raise"] != 1));
}

#[test]
fn a_missed_puzzle_names_the_move_that_was_right_and_the_next_one_opens() {
    let right = players::play("chopsticks", "puzzles-1", Player::Expert, 1).1.remove(0);
    let mut bout = start("chopsticks", "puzzles-1");
    let wrong = bout.legal_moves().into_iter().find(|played| played.get("tap").is_none()).unwrap();
    bout.play(&wrong).unwrap();
    let [missed, next] = bout.matches() else { panic!("the second puzzle has not opened") };
    assert_eq!(
        (missed.is_won, &missed.correction, next.is_won),
        (Some(false), &Some((0, right)), None)
    );
}
