use recess_rules::{BySeat, Entry, Outcome, Reason, Refusal, Round, Seat};
use serde_json::json;

use crate::support::{open, outcome, play, play_round};

#[test]
fn refusals_come_in_order() {
    let mut table = open("thumbs", json!({}));
    assert_eq!(play(&mut table, Seat::SECOND, json!("junk")), Err(Refusal::Illegal));
    assert_eq!(play(&mut table, Seat::SECOND, json!([1])), Err(Refusal::Illegal));
    play(&mut table, Seat::SECOND, json!({"raise": 1})).unwrap();
    assert_eq!(play(&mut table, Seat::SECOND, json!("junk")), Err(Refusal::AlreadySealed));
    table.apply(&Entry::Resign(Seat::FIRST)).unwrap();
    assert_eq!(play(&mut table, Seat::SECOND, json!("junk")), Err(Refusal::Over));
}

#[test]
fn each_early_ending_names_its_winner() {
    for (entry, winner, reason, places) in [
        (Entry::Resign(Seat::FIRST), Some(Seat::SECOND), Reason::Resigned, [2, 1]),
        (Entry::Timeout(Seat::SECOND), Some(Seat::FIRST), Reason::Timeout, [1, 2]),
        (Entry::Desert(Seat::FIRST), Some(Seat::SECOND), Reason::Abandoned, [2, 1]),
        (Entry::Abandon, None, Reason::Abandoned, [1, 1]),
    ] {
        let mut table = open("zha", json!({}));
        table.apply(&entry).unwrap();
        assert_eq!(table.outcome(), Some(outcome(winner, reason, &places)));
    }
}

#[test]
fn the_clock_blames_only_seats_that_still_have_to_move() {
    let mut table = open("thumbs", json!({}));
    assert_eq!(table.timeout_entries(), [Entry::Abandon]);
    play(&mut table, Seat::SECOND, json!({"raise": 0})).unwrap();
    assert_eq!(table.timeout_entries(), [Entry::Timeout(Seat::FIRST)]);
    assert_eq!(open("chopsticks", json!({})).timeout_entries(), [Entry::Timeout(Seat::FIRST)]);
}

#[test]
fn an_accepted_move_is_recognised_in_its_own_round_only() {
    let (mixed, reordered) =
        (json!({"signs": ["bomb", "plane"]}), json!({"signs": ["plane", "bomb"]}));
    let bombs = json!({"signs": ["bomb", "bomb"]});
    let mut table = open("zha", json!({}));
    play_round(&mut table, mixed, bombs.clone());
    assert!(table.has_accepted(Seat::FIRST, 0, &reordered));
    assert!(!table.has_accepted(Seat::SECOND, 0, &reordered));
    assert!(!table.has_accepted(Seat::SECOND, 1, &bombs));
    assert!(!table.has_accepted(Seat::SECOND, 1, &json!("junk")));
    play(&mut table, Seat::SECOND, bombs.clone()).unwrap();
    assert!(table.has_accepted(Seat::SECOND, 1, &bombs));
    assert!(!table.has_accepted(Seat::SECOND, 2, &bombs));
}

#[test]
fn a_late_player_of_a_game_for_one_times_out_with_no_winner_and_no_places() {
    let mut table = open("snark", json!({}));
    assert_eq!(table.timeout_entries(), [Entry::Timeout(Seat::FIRST)]);
    table.apply(&Entry::Timeout(Seat::FIRST)).unwrap();
    assert_eq!(json!(table.outcome()), json!({"winner": null, "reason": "timeout"}));
    assert_eq!(table.outcome().unwrap().place_of(Seat::FIRST), None);
}

#[test]
fn an_outcome_is_read_with_possible_places_or_with_none() {
    let read = serde_json::from_value::<Outcome>;
    let placed = json!({"winner": 1, "reason": "rules", "places": [2, 1, 2, 4]});
    let outcome = read(placed.clone()).unwrap();
    assert_eq!(json!(outcome), placed);
    let places = Vec::from_iter(Seat::all(5).map(|seat| outcome.place_of(seat)));
    assert_eq!(places, [Some(2), Some(1), Some(2), Some(4), None]);
    assert!(read(json!({"winner": 1, "reason": "rules"})).unwrap().places.is_empty());
    for places in [vec![0, 1], vec![1, 3], vec![1; 9]] {
        assert!(read(json!({"winner": 1, "reason": "rules", "places": places})).is_err());
    }
}

#[test]
fn any_seat_can_index_a_pair_or_a_round() {
    let last = Seat::try_from(7).unwrap();
    assert!(serde_json::from_value::<Seat>(json!(8)).is_err());
    assert_eq!(Seat::all(100).last(), Some(last));
    assert_eq!(BySeat::from([5, 5])[last], 0);
    let mut round = Round::of_two(|seat| Some(seat.index()));
    assert_eq!(round[last], None);
    round[last] = Some(7);
    assert_eq!(json!(round), json!([0, 1, null, null, null, null, null, 7]));
}
