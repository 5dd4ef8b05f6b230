use recess_rules::Seat::{First, Second};
use recess_rules::{Outcome, Reason, Refusal};
use serde_json::{Value, json};

use crate::support::{open, play, play_round};

fn signs(names: &str) -> Value {
    json!({"signs": names.split('+').collect::<Vec<_>>()})
}

#[test]
fn each_attacking_sign_knocks_out_at_most_one() {
    for (attack, defence, lost) in [
        ("plane+plane", "human+human", 2),
        ("plane+plane", "human+bomb", 1),
        ("plane+bomb", "human+human", 1),
        ("bomb+plane", "plane+human", 2),
        ("human+human", "bomb+plane", 1),
        ("human+human", "plane+plane", 0),
        ("bomb+bomb", "bomb+bomb", 0),
    ] {
        let mut table = open("zha", json!({}));
        play_round(&mut table, signs(attack), signs(defence));
        let expected = json!({"lives": [2, 2 - lost], "attacker": 1});
        assert_eq!(table.view(None), expected, "{attack} against {defence}");
        assert_eq!(table.outcome(), (lost == 2).then_some(Outcome::won_by(First)));
    }
}

#[test]
fn a_player_shows_one_sign_for_each_life() {
    let mut table = open("zha", json!({}));
    assert_eq!(table.legal_moves(Second).len(), 6);
    assert_eq!(play(&mut table, First, signs("bomb")), Err(Refusal::Illegal));
    play_round(&mut table, signs("plane+bomb"), signs("human+human"));
    assert_eq!(table.moves_of(0).unwrap()[First], Some(signs("bomb+plane")));
    assert_eq!(table.legal_moves(Second), ["bomb", "human", "plane"].map(signs));
    assert_eq!(play(&mut table, Second, signs("bomb+bomb")), Err(Refusal::Illegal));
}

#[test]
fn a_hundred_rounds_are_a_draw_unless_the_last_one_wins() {
    let draw = Outcome::without_winner(Reason::RoundLimit);
    for (last, outcome) in [("bomb+bomb", draw), ("human+human", Outcome::won_by(Second))] {
        let mut table = open("zha", json!({}));
        for _ in 0..99 {
            play_round(&mut table, signs("bomb+bomb"), signs("bomb+bomb"));
        }
        play_round(&mut table, signs("bomb+bomb"), signs(last));
        assert_eq!(table.outcome(), Some(outcome));
    }
}
