use recess_rules::Seat::{First, Second};
use recess_rules::{Entry, Outcome, Reason, Refusal};
use serde_json::json;

use crate::support::{open, play, play_round};

#[test]
fn refusals_come_in_order() {
    let mut table = open("thumbs", json!({}));
    assert_eq!(play(&mut table, Second, json!("junk")), Err(Refusal::Illegal));
    assert_eq!(play(&mut table, Second, json!([1])), Err(Refusal::Illegal));
    play(&mut table, Second, json!({"raise": 1})).unwrap();
    assert_eq!(play(&mut table, Second, json!("junk")), Err(Refusal::AlreadySealed));
    table.apply(&Entry::Resign(First)).unwrap();
    assert_eq!(play(&mut table, Second, json!("junk")), Err(Refusal::Over));
}

#[test]
fn each_early_ending_names_its_winner() {
    for (entry, winner, reason) in [
        (Entry::Resign(First), Some(Second), Reason::Resigned),
        (Entry::Timeout(Second), Some(First), Reason::Timeout),
        (Entry::Desert(First), Some(Second), Reason::Abandoned),
        (Entry::Abandon, None, Reason::Abandoned),
    ] {
        let mut table = open("zha", json!({}));
        table.apply(&entry).unwrap();
        assert_eq!(table.outcome(), Some(Outcome { winner, reason }));
    }
}

#[test]
fn the_clock_blames_only_seats_that_still_have_to_move() {
    let mut table = open("thumbs", json!({}));
    assert_eq!(table.timeout_entry(), Entry::Abandon);
    play(&mut table, Second, json!({"raise": 0})).unwrap();
    assert_eq!(table.timeout_entry(), Entry::Timeout(First));
    assert_eq!(open("chopsticks", json!({})).timeout_entry(), Entry::Timeout(First));
}

#[test]
fn an_accepted_move_is_recognised_in_its_own_round_only() {
    let (mixed, reordered) =
        (json!({"signs": ["bomb", "plane"]}), json!({"signs": ["plane", "bomb"]}));
    let bombs = json!({"signs": ["bomb", "bomb"]});
    let mut table = open("zha", json!({}));
    play_round(&mut table, mixed, bombs.clone());
    assert!(table.has_accepted(First, 0, &reordered));
    assert!(!table.has_accepted(Second, 0, &reordered));
    assert!(!table.has_accepted(Second, 1, &bombs));
    assert!(!table.has_accepted(Second, 1, &json!("junk")));
    play(&mut table, Second, bombs.clone()).unwrap();
    assert!(table.has_accepted(Second, 1, &bombs));
    assert!(!table.has_accepted(Second, 2, &bombs));
}
