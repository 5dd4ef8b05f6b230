//! What holds for every turn game in the catalog, at every version and every number of seats. A new
//! game gets these tests by being listed there.

use proptest::prelude::*;
use proptest::sample::Index;
use recess_rules::{
    Entry, MOST_SEATS, Reason, Refusal, Replay, Seat, Seed, Setup, SetupError, catalog, replay_file,
};
use serde_json::{Value, json};

use crate::support::{Table, json_value, play, runner, spoiled};

/// More than any game's round limit allows.
const MOST_ENTRIES: usize = 1000;

/// A seeded source of choices.
struct Dice(std::iter::Cycle<std::vec::IntoIter<Index>>);

impl Dice {
    fn pick<T: Clone>(&mut self, from: &[T]) -> T {
        self.0.next().unwrap().get(from).clone()
    }
}

/// Every version of every turn game, the test games included.
fn turn_games() -> impl Iterator<Item = &'static catalog::Game> {
    let test_games = ["test-circle", "test-duel"].map(|id| catalog::find(id).unwrap());
    let versions = catalog::GAMES.iter().chain(test_games).flat_map(catalog::Game::versions);
    versions.filter(|game| game.turn_rules().is_ok())
}

/// Runs the check on random matches of every game, with a piece of arbitrary JSON to hand.
fn for_every_game(check: impl Fn(Setup, &mut Dice, Value)) {
    for game in turn_games() {
        let info = &game.info;
        for seats in info.seats..=info.max_seats {
            let cases =
                (any::<[u8; 32]>(), prop::collection::vec(any::<Index>(), 97), json_value());
            // A large table's matches are long, and its several sizes test much the same.
            let run = runner(if seats == info.seats { 64 } else { 6 }).run(
                &cases,
                |(seed, choices, junk)| {
                    let options = game.complete_options(&Value::Null).unwrap();
                    let setup = Setup::current(info, options, Seed(seed)).for_seats(seats.into());
                    check(setup, &mut Dice(choices.into_iter().cycle()), junk);
                    Ok(())
                },
            );
            run.unwrap_or_else(|failure| {
                panic!("{} version {} for {seats}: {failure}", info.id, info.rules_version)
            });
        }
    }
}

fn seats(table: &Table) -> Vec<Seat> {
    Seat::all(table.seats()).collect()
}

fn movers(table: &Table) -> Vec<Seat> {
    seats(table).into_iter().filter(|&seat| !table.legal_moves(seat).is_empty()).collect()
}

/// Plays to the end at random, showing the table to `inspect` before each move.
fn play_out(
    setup: &Setup,
    dice: &mut Dice,
    mut inspect: impl FnMut(&Table, &mut Dice),
) -> (Table, Vec<Entry>) {
    let mut table = setup.open_table().unwrap();
    let mut log = Vec::new();
    while table.outcome().is_none() {
        assert!(log.len() < MOST_ENTRIES, "the match never ends");
        inspect(&table, dice);
        let seat = dice.pick(&movers(&table));
        let played = dice.pick(&table.legal_moves(seat));
        log.push(play(&mut table, seat, played).expect("a listed move is legal"));
    }
    (table, log)
}

/// All that the table will tell a seat, or a watcher.
fn told_to(table: &Table, seat: Option<Seat>) -> Value {
    let rounds: Vec<_> = (0..=table.round()).map(|round| table.moves_of(round)).collect();
    let own = seat.map(|seat| (table.legal_moves(seat), table.sealed_move(seat)));
    json!([table.view(seat), rounds, own, table.outcome(), table.timeout_entries()])
}

fn told_to_all(table: &Table) -> Vec<Value> {
    told_to_all_but(table, None)
}

fn told_to_all_but(table: &Table, excluded: Option<Seat>) -> Vec<Value> {
    let others = seats(table).into_iter().map(Some).filter(|&seat| seat != excluded);
    others.chain([None]).map(|seat| told_to(table, seat)).collect()
}

fn replay(setup: &Setup, inputs: Vec<Entry>) -> Replay {
    Replay { format: Replay::FORMAT, setup: setup.clone(), inputs }
}

#[test]
fn random_play_ends_and_then_nothing_is_accepted() {
    for_every_game(|setup, dice, _| {
        let (mut table, log) =
            play_out(&setup, dice, |table, _| assert!(table.view(None).is_object()));
        let before = told_to_all(&table);
        assert_eq!(movers(&table), []);
        for entry in [dice.pick(&log), Entry::Resign(Seat::FIRST), Entry::Abandon] {
            assert!(table.apply(&entry).is_err());
        }
        assert_eq!(told_to_all(&table), before);
    });
}

#[test]
fn no_move_panics_and_a_refused_one_changes_nothing() {
    for_every_game(|setup, dice, junk| {
        play_out(&setup, dice, |table, dice| {
            let before = told_to_all(table);
            let mover = dice.pick(&movers(table));
            let seat = dice.pick(&seats(table));
            for attempt in spoiled(&dice.pick(&table.legal_moves(mover)), &junk) {
                let mut tried = table.clone();
                match play(&mut tried, seat, attempt) {
                    Ok(Entry::Move(_, logged)) => {
                        assert!(table.legal_moves(seat).contains(&logged))
                    }
                    _ => assert_eq!(told_to_all(&tried), before),
                }
            }
        });
    });
}

#[test]
fn any_options_are_refused_or_playable() {
    for_every_game(|setup, dice, junk| {
        let game = setup.game().unwrap();
        for options in spoiled(&setup.options, &junk) {
            if let Ok(options) = game.complete_options(&options) {
                assert_eq!(game.complete_options(&options).unwrap(), options);
                play_out(&Setup { options, ..setup.clone() }, dice, |_, _| {});
            }
        }
    });
}

#[test]
fn a_replay_file_reproduces_the_match() {
    for_every_game(|setup, dice, _| {
        let (table, log) = play_out(&setup, dice, |_, _| {});
        let file = serde_json::to_string(&replay(&setup, log).published().unwrap()).unwrap();
        let replayed = serde_json::from_str::<Replay>(&file).unwrap().play().unwrap();
        assert_eq!(told_to_all(&replayed), told_to_all(&table));
    });
}

#[test]
fn the_order_of_locking_in_is_irrelevant() {
    for_every_game(|setup, dice, _| {
        play_out(&setup, dice, |table, dice| {
            let choose = |seat| (seat, dice.pick(&table.legal_moves(seat)));
            let mut moves: Vec<_> = movers(table).into_iter().map(choose).collect();
            let [forwards, backwards] = [(); 2].map(|()| {
                let mut table = table.clone();
                for (seat, played) in moves.clone() {
                    play(&mut table, seat, played).unwrap();
                }
                moves.reverse();
                told_to_all(&table)
            });
            assert_eq!(forwards, backwards);
        });
    });
}

#[test]
fn others_are_told_the_same_whichever_move_was_sealed() {
    for_every_game(|setup, dice, _| {
        let (_, log) = play_out(&setup, dice, |_, _| {});
        let so_far = log[..dice.pick(&Vec::from_iter(0..log.len()))].to_vec();
        let table = replay(&setup, so_far.clone()).play().unwrap();
        if movers(&table).len() < 2 {
            return;
        }
        let sealer = dice.pick(&movers(&table));
        let told_after = |played: Value| {
            let mut live = replay(&setup, so_far.clone());
            live.inputs.push(Entry::Move(sealer, played));
            let table = live.play().unwrap();
            assert_eq!(live.clone().published(), Ok(None));
            live.inputs.push(Entry::Resign(sealer));
            let resigned = live.play().unwrap();
            if resigned.outcome().is_none() {
                live.inputs.push(Entry::Abandon);
            }
            let told = [table, resigned].map(|table| told_to_all_but(&table, Some(sealer)));
            (told, live.published())
        };
        let told: Vec<_> = table.legal_moves(sealer).into_iter().map(told_after).collect();
        assert!(told.windows(2).all(|pair| pair[0] == pair[1]));
    });
}

#[test]
fn anothers_drop_out_gives_away_nothing_of_a_sealed_move() {
    for_every_game(|setup, dice, _| {
        let (_, log) = play_out(&setup, dice, |_, _| {});
        let table = replay(&setup, log[..dice.pick(&Vec::from_iter(0..log.len()))].to_vec());
        let table = table.play().unwrap();
        // With fewer, the drop-out could complete the round, which rightly reveals it.
        let [sealer, leaver, _, ..] = movers(&table)[..] else { return };
        for (sealer, leaver) in [(sealer, leaver), (leaver, sealer)] {
            let told_after = |played: Value| {
                let mut table = table.clone();
                play(&mut table, sealer, played).unwrap();
                table.apply(&Entry::Resign(leaver)).unwrap();
                (table.is_to_move(sealer), told_to_all_but(&table, Some(sealer)))
            };
            let told: Vec<_> = table.legal_moves(sealer).into_iter().map(told_after).collect();
            assert!(told.windows(2).all(|pair| pair[0] == pair[1]));
        }
    });
}

#[test]
fn a_table_opens_only_for_the_numbers_that_its_game_takes() {
    for game in turn_games() {
        for count in 0..=MOST_SEATS as u8 + 1 {
            let setup =
                Setup::current(&game.info, Value::Null, Seed::default()).for_seats(count.into());
            let is_taken = (game.info.seats..=game.info.max_seats).contains(&count);
            let expected = if is_taken { Ok(count.into()) } else { Err(SetupError::Seats(count)) };
            assert_eq!(setup.open_table().map(|table| table.seats()), expected);
            assert_eq!(json!(setup).get("seats").is_none(), count == game.info.seats);
        }
    }
}

#[test]
fn a_seat_that_the_table_does_not_have_is_refused() {
    for_every_game(|setup, dice, _| {
        let mut table = setup.open_table().unwrap();
        let played = table.legal_moves(dice.pick(&movers(&table))).remove(0);
        for seat in Seat::all(MOST_SEATS).skip(table.seats()) {
            let played = Entry::Move(seat, played.clone());
            for entry in [played, Entry::Resign(seat), Entry::Timeout(seat), Entry::Desert(seat)] {
                assert_eq!(table.apply(&entry), Err(Refusal::NoSuchSeat));
            }
            assert!(!table.is_in(seat) && !table.is_to_move(seat) && !table.has_moved(seat));
        }
    });
}

#[test]
fn with_players_dropping_out_the_places_add_up_and_the_replay_holds() {
    for_every_game(|setup, dice, _| {
        let (mut table, mut log) = (setup.open_table().unwrap(), Vec::new());
        while table.outcome().is_none() {
            assert!(log.len() < MOST_ENTRIES, "the match never ends");
            let mover = dice.pick(&movers(&table));
            let mut still_in = seats(&table);
            still_in.retain(|&seat| table.is_in(seat));
            assert!(still_in.contains(&mover));
            let entries = match dice.pick(&Vec::from_iter(0..16)) {
                0 => vec![Entry::Resign(dice.pick(&still_in))],
                1 => vec![Entry::Desert(dice.pick(&still_in))],
                2 => table.timeout_entries(),
                _ => vec![Entry::Move(mover, dice.pick(&table.legal_moves(mover)))],
            };
            log.extend(entries.iter().map(|entry| table.apply(entry).unwrap()));
        }
        let outcome = table.outcome().unwrap();
        let places = outcome.places.as_slice();
        assert_eq!(places.len(), if table.seats() == 1 { 0 } else { table.seats() });
        for (seat, &place) in seats(&table).into_iter().zip(places) {
            let ahead = places.iter().filter(|&&other| other < place).count();
            let level = places.iter().filter(|&&other| other == place).count();
            assert_eq!(usize::from(place), ahead + 1, "{places:?}");
            assert_eq!(outcome.winner == Some(seat), (ahead, level) == (0, 1));
        }
        assert!(outcome.reason != Reason::RoundLimit || outcome.winner.is_none());
        assert!(table.history().iter().all(|round| round.0.len() == table.seats()));

        let mut retraced = setup.open_table().unwrap();
        for round in 0..=table.round() {
            let dropped = table.drop_outs().iter().filter(|dropped| dropped.round == round);
            let dropped = Vec::from_iter(dropped.map(|dropped| dropped.seat));
            retraced.retrace_round(&table.moves_of(round).unwrap_or_default(), &dropped).unwrap();
        }
        assert_eq!(retraced.history(), table.history());
        assert!(table.seats() == 1 || retraced.view(None) == table.view(None));

        let file = replay_file::of_match(replay(&setup, log)).unwrap().unwrap();
        assert_eq!(replay_file::verify(&file).unwrap()["outcome"], json!(outcome));
        let published: Replay = serde_json::from_value(file).unwrap();
        assert_eq!(published.play().unwrap().history(), table.history());
        let moves = published.inputs.iter().filter(|entry| matches!(entry, Entry::Move(..)));
        assert_eq!(moves.count(), table.history().iter().flat_map(|round| round.moves()).count());
    });
}
