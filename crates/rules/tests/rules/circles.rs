//! Tables of three or more: knock-outs, drop-outs and places.

use recess_rules::{Dice, Entry, Reason, Refusal, Replay, Round, Seat, Seed, Setup, catalog};
use serde_json::{Value, json};

use crate::support::{Table, outcome, play};

fn seat(number: u8) -> Seat {
    number.try_into().unwrap()
}

fn setup(seats: usize) -> Setup {
    let game = catalog::find("test-circle").unwrap();
    Setup::current(&game.info, json!({}), Seed::default()).for_seats(seats)
}

fn pick(by: u8, number: u8) -> Entry {
    Entry::Move(seat(by), json!({"pick": number}))
}

fn replay(seats: usize, inputs: &[Entry]) -> Replay {
    Replay { format: Replay::FORMAT, setup: setup(seats), inputs: inputs.to_vec() }
}

fn after(seats: usize, inputs: &[Entry]) -> Table {
    replay(seats, inputs).play().unwrap()
}

fn run_out_the_clock(table: &mut Table) {
    for entry in table.timeout_entries() {
        table.apply(&entry).unwrap();
    }
}

#[test]
fn those_knocked_out_in_one_round_share_a_place() {
    let mut table = after(4, &[pick(0, 1), pick(1, 1), pick(2, 2), pick(3, 0)]);
    assert!(!table.is_in(seat(3)) && !table.is_to_move(seat(3)));
    assert_eq!(table.apply(&pick(3, 0)), Err(Refusal::Out));
    assert_eq!(table.apply(&Entry::Resign(seat(3))), Err(Refusal::Out));
    for entry in [pick(0, 0), pick(1, 2), pick(2, 0)] {
        table.apply(&entry).unwrap();
    }
    assert_eq!(table.outcome(), Some(outcome(Some(seat(1)), Reason::Rules, &[2, 1, 2, 4])));
    assert_eq!(json!(table.moves_of(1)), json!([{"pick": 0}, {"pick": 2}, {"pick": 0}, null]));
}

#[test]
fn each_who_drops_out_takes_the_last_free_place() {
    let mut table = after(4, &[Entry::Resign(seat(1)), Entry::Desert(seat(3))]);
    assert_eq!(table.outcome(), None);
    assert_eq!(table.view(None), json!({"in": [true, false, true, false]}));
    table.apply(&Entry::Resign(seat(0))).unwrap();
    assert_eq!(table.outcome(), Some(outcome(Some(seat(2)), Reason::Resigned, &[2, 4, 1, 3])));
}

#[test]
fn those_who_are_away_in_one_round_share_a_place() {
    let away = |number| Entry::Desert(seat(number));
    assert_eq!(places(&after(3, &[away(0), away(1)])), json!([2, 2, 1]));
    let rounds_apart = [away(0), pick(1, 2), pick(2, 2), away(1)];
    assert_eq!(places(&after(3, &rounds_apart)), json!([3, 2, 1]));
    let around_a_resignation = [away(0), Entry::Resign(seat(1)), away(2)];
    assert_eq!(places(&after(4, &around_a_resignation)), json!([4, 3, 2, 1]));
}

#[test]
fn a_round_resolves_when_the_last_player_that_it_waits_for_drops_out() {
    let mut table = after(3, &[pick(0, 1), pick(2, 2)]);
    assert_eq!(table.timeout_entries(), [Entry::Timeout(seat(1))]);
    run_out_the_clock(&mut table);
    assert_eq!(table.outcome(), Some(outcome(Some(seat(2)), Reason::Rules, &[2, 3, 1])));
}

#[test]
fn those_who_miss_one_deadline_share_a_place_and_all_missing_it_abandon_the_match() {
    let mut table = after(5, &[pick(0, 1), pick(2, 1), pick(4, 1)]);
    assert_eq!(table.timeout_entries(), [1, 3].map(|late| Entry::Timeout(seat(late))));
    run_out_the_clock(&mut table);
    for entry in [pick(0, 1), pick(2, 1)] {
        table.apply(&entry).unwrap();
    }
    run_out_the_clock(&mut table);
    assert_eq!(table.timeout_entries(), [Entry::Abandon]);
    run_out_the_clock(&mut table);
    assert_eq!(table.outcome(), Some(outcome(None, Reason::Abandoned, &[1, 4, 1, 4, 3])));
}

#[test]
fn at_the_round_limit_all_who_are_still_in_share_first_place() {
    let mut inputs = vec![Entry::Resign(seat(0))];
    inputs.extend((0..10).flat_map(|_| [pick(1, 2), pick(2, 2)]));
    assert_eq!(after(3, &inputs).outcome(), Some(outcome(None, Reason::RoundLimit, &[3, 1, 1])));
}

#[test]
fn a_move_sealed_by_a_player_who_then_dropped_out_is_never_shown() {
    let inputs = [pick(0, 2), Entry::Resign(seat(0)), pick(1, 0), pick(2, 1)];
    assert_eq!(after(3, &inputs).moves_of(0).unwrap()[seat(0)], None);
    assert_eq!(replay(3, &inputs).published(), Ok(Some(replay(3, &inputs[1..]))));
}

#[test]
fn the_test_games_are_in_no_list() {
    assert!(catalog::INFOS.iter().all(|info| !info.id.starts_with("test-")));
    assert!(catalog::GAMES.iter().all(|game| !game.info.id.starts_with("test-")));
}

fn circle_of(game: &str, seats: usize) -> Table {
    let info = catalog::find(game).unwrap().info;
    Setup::current(&info, json!({}), Seed::default()).for_seats(seats).open_table().unwrap()
}

fn play_all(table: &mut Table, moves: Value) {
    table.play_round(&serde_json::from_value::<Round<Value>>(moves).unwrap()).unwrap();
}

fn places(table: &Table) -> Value {
    json!(table.outcome().unwrap().places)
}

#[test]
fn in_thumbs_the_call_goes_round_and_the_rest_are_placed_by_thumbs_left() {
    let mut table = circle_of("thumbs", 4);
    assert_eq!(table.legal_moves(seat(0)).len(), 3 * 9);
    for (caller, call) in [(0, 4), (1, 4), (2, 0), (3, 0), (0, 4)] {
        assert_eq!(table.view(None)["caller"], caller);
        let raise =
            |by| if by == caller { json!({"raise": 1, "call": call}) } else { json!({"raise": 1}) };
        play_all(&mut table, (0..4).map(raise).collect());
    }
    assert_eq!(table.view(None)["thumbs"], json!([0, 1, 2, 2]));
    assert_eq!(table.outcome(), Some(outcome(Some(seat(0)), Reason::Rules, &[1, 2, 3, 3])));
}

#[test]
fn in_thumbs_a_call_outlives_a_drop_out_and_only_a_new_caller_chooses_again() {
    let mut table = circle_of("thumbs", 4);
    play(&mut table, seat(0), json!({"raise": 2, "call": 8})).unwrap();
    for by in [1, 2] {
        play(&mut table, seat(by), json!({"raise": 2})).unwrap();
    }
    let mut without_caller = table.clone();
    table.apply(&Entry::Timeout(seat(3))).unwrap();
    assert_eq!(table.view(None), json!({"thumbs": [2, 2, 2, 0], "caller": 1}));
    assert_eq!(table.round(), 1);

    without_caller.apply(&Entry::Resign(seat(0))).unwrap();
    assert_eq!([1, 2].map(|by| without_caller.is_to_move(seat(by))), [true, false]);
    assert_eq!(without_caller.view(None), json!({"thumbs": [0, 2, 2, 2], "caller": 1}));
}

fn signs(all: &[&[&str]]) -> Value {
    all.iter().map(|own| if own.is_empty() { Value::Null } else { json!({"signs": own}) }).collect()
}

#[test]
fn in_zha_each_attacks_the_next_who_is_still_in() {
    let (planes, humans, bombs) = (&["plane"; 2][..], &["human"; 2][..], &["bomb"; 2][..]);
    let mut table = circle_of("zha", 4);
    assert_eq!(table.view(None), json!({"lives": [4, 4, 4, 4], "attacker": null}));
    play_all(&mut table, signs(&[planes, humans, &["bomb", "plane"], planes]));
    assert_eq!(table.view(None)["lives"], json!([4, 2, 3, 3]));
    play_all(&mut table, signs(&[planes, humans, bombs, planes]));
    assert_eq!(table.view(None)["lives"], json!([4, 0, 1, 1]));
    assert_eq!(table.legal_moves(seat(2)).len(), 3);
    play_all(&mut table, signs(&[planes, &[], &["human"], &["bomb"]]));
    assert_eq!(table.view(None)["lives"], json!([3, 0, 0, 0]));
    assert_eq!(places(&table), json!([1, 4, 2, 2]));
}

#[test]
fn in_zha_a_round_that_would_knock_out_everyone_counts_for_nothing() {
    let mut table = circle_of("zha", 3);
    let all_round = signs(&[&["plane"; 2], &["human"; 2], &["bomb"; 2]]);
    for _ in 0..2 {
        play_all(&mut table, all_round.clone());
        assert_eq!(table.view(None)["lives"], json!([2, 2, 2]));
    }
    assert_eq!((table.round(), table.outcome()), (2, None));
}

#[test]
fn in_chopsticks_a_tap_names_its_seat_and_the_turn_skips_those_who_are_out() {
    let mut table = circle_of("chopsticks", 4);
    let tap = |own, theirs, seat| json!({"tap": [own, theirs], "seat": seat});
    for wrong in
        [json!({"tap": [0, 0]}), tap(0, 0, 0), tap(0, 0, 4), json!({"self_tap": 0, "seat": 1})]
    {
        assert_eq!(play(&mut table, seat(0), wrong), Err(Refusal::Illegal));
    }
    table.apply(&Entry::Resign(seat(1))).unwrap();
    assert_eq!(play(&mut table, seat(0), tap(0, 0, 1)), Err(Refusal::TargetOut));
    play(&mut table, seat(0), tap(0, 1, 3)).unwrap();
    assert_eq!(table.view(None), json!({"hands": [[1, 1], [0, 0], [1, 1], [1, 2]], "turn": 2}));
    table.apply(&Entry::Timeout(seat(2))).unwrap();
    for (by, played) in [(3, tap(1, 0, 0)), (0, tap(0, 1, 3)), (3, tap(0, 1, 0)), (0, tap(0, 0, 3))]
    {
        play(&mut table, seat(by), played).unwrap();
    }
    play(&mut table, seat(3), tap(0, 0, 0)).unwrap();
    play(&mut table, seat(0), tap(1, 0, 3)).unwrap();
    assert_eq!(places(&table), json!([1, 4, 3, 2]));
}

#[test]
fn in_chopsticks_all_who_are_still_in_share_first_place_at_a_repetition() {
    let info = catalog::find("chopsticks").unwrap().info;
    let setup = Setup::current(&info, json!({"overflow": "rollover"}), Seed::default());
    let (mut draws, dice) = (0, &mut Dice::new(&Seed::default()));
    for _ in 0..50 {
        let mut table = setup.clone().for_seats(3).open_table().unwrap();
        table.apply(&Entry::Resign(seat(1))).unwrap();
        while let Some(by) = Seat::all(3).find(|&by| table.is_to_move(by)) {
            let moves = table.legal_moves(by);
            play(&mut table, by, moves[dice.below(moves.len() as u32) as usize].clone()).unwrap();
        }
        if table.outcome().unwrap().reason == Reason::Repetition {
            assert_eq!(places(&table), json!([1, 3, 1]));
            draws += 1;
        }
    }
    assert!(draws > 0);
}
