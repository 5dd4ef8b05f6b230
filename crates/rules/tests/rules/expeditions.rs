use recess_rules::games::snark::{Clue, Kit, Move, Snark, Square, THE_WILDS, Terrain, View};
use recess_rules::{Dice, Entry, Listed, Seat, SoloGame, Table, TurnGame};
use serde_json::json;

use crate::players::snark::{choose, open_squares, play};
use crate::players::{self, Player};
use crate::snark_balance::follow_the_clues;
use crate::support::seed;

fn after(table: &Table<Snark>, played: Move) -> View {
    let mut table = table.clone();
    table.apply(Entry::Move(Seat::FIRST, played)).unwrap();
    table.view(None)
}

fn open(preset: &str, number: u32) -> Table<Snark> {
    Table::new(Snark::options_of(preset).unwrap(), &seed(number))
}

/// What each first shot at that terrain would lead to, leaving out those that catch a Snark.
fn misses(preset: &str, terrain: Terrain) -> Vec<(View, View)> {
    let (table, before) = (open(preset, 1), open(preset, 1).view(None));
    let squares =
        open_squares(&before).into_iter().filter(|&square| before.terrain(square) == terrain);
    let views = squares.map(|square| (before.clone(), after(&table, Move::Shoot(square))));
    let misses = Vec::from_iter(views.filter(|(_, after)| after.caught == 0));
    assert!(!misses.is_empty());
    misses
}

#[test]
fn each_terrain_has_its_own_cost_and_clues() {
    for (preset, terrain, cost, clues) in [
        ("stage-4", Terrain::Reeds, 1, 1),
        ("stage-4", Terrain::Mist, 1, 0),
        ("stage-5", Terrain::Lookout, 1, 2),
        ("stage-6", Terrain::Thicket, 2, 1),
    ] {
        for (before, after) in misses(preset, terrain) {
            assert_eq!(
                (before.shots - after.shots, after.clues.len()),
                (cost, clues),
                "{terrain:?}"
            );
        }
    }
    let mut table = open("stage-3", 1);
    let rock = Square::all(6).find(|&square| table.view(None).terrain(square) == Terrain::Rock);
    assert!(table.apply(Entry::Move(Seat::FIRST, Move::Shoot(rock.unwrap()))).is_err());
}

#[test]
fn one_pool_hides_the_boojum_which_ends_the_hunt_and_is_secret_until_then() {
    let pools = misses("stage-8", Terrain::Bubbles);
    assert_eq!(pools.iter().filter(|(_, after)| after.has_met_the_boojum()).count(), 1);
    for (_, after) in pools {
        let (is_over, is_shown) =
            (after.snarks.is_some(), after.expedition.as_ref().unwrap().boojum.is_some());
        assert_eq!([is_over, is_shown], [after.has_met_the_boojum(); 2]);
    }
}

#[test]
fn every_fresh_clue_is_true_even_when_snarks_run() {
    let mut runs = 0;
    for (stage, number) in
        Snark::INFO.stages.iter().flat_map(|stage| (0..5).map(move |number| (stage, number)))
    {
        let (mut table, mut dice) = (open(stage.id, number), Dice::new(&seed(9)));
        while table.outcome().is_none() {
            let view = table.view(None);
            let mut given_up = table.clone();
            given_up.apply(Entry::Resign(Seat::FIRST)).unwrap();
            let snarks = given_up
                .view(None)
                .snarks
                .unwrap()
                .into_iter()
                .map(|[row, col]| Square { row, col });
            for (clue, _) in view.clues.iter().zip(&view.overtaken).filter(|(_, is_old)| !**is_old)
            {
                assert!(
                    snarks.clone().any(|snark| view.cell(snark).is_none() && clue.covers(snark)),
                    "{clue:?}"
                );
                runs += u32::from(matches!(clue, Clue::Tracks { .. }));
            }
            table
                .apply(Entry::Move(Seat::FIRST, choose(&view, Player::Beginner, &mut dice)))
                .unwrap();
        }
    }
    assert!(runs > 20);
}

#[test]
fn spare_shots_and_the_kit_go_on_to_the_next_swamp() {
    let (mut table, mut dice) = (open("stage-8", 2), Dice::new(&seed(9)));
    while table.view(None).at_large > 0 {
        table
            .apply(Entry::Move(Seat::FIRST, choose(&table.view(None), Player::Expert, &mut dice)))
            .unwrap();
    }
    let (cleared, arrival) = (
        table.view(None),
        Snark::options_of("stage-8").unwrap().expedition.unwrap().stage.level[1].shots,
    );
    assert_eq!((table.outcome(), Snark::score(&cleared)), (None, 0));
    let [ammo, cannon, spyglass, lantern] = [Kit::Ammo, Kit::Cannon, Kit::Spyglass, Kit::Lantern]
        .map(|kit| after(&table, Move::Take(kit)));
    assert_eq!([ammo.shots, cannon.shots], [2, 0].map(|extra| cleared.shots + arrival + extra));
    assert_eq!((ammo.caught, ammo.size, cannon.cannons, spyglass.clues.len()), (2, 7, vec![1], 1));
    assert_eq!(
        [ammo, lantern].map(|view| view.expedition.unwrap().boojum.is_some()),
        [false, true]
    );
}

#[test]
fn aiming_at_the_middle_is_not_enough_for_the_later_stages() {
    let at_the_middle =
        |view: &View, dice: &mut Dice| match view.expedition.as_ref().unwrap().kit.first() {
            Some(&kit) => Move::Take(kit),
            None => Move::Shoot(follow_the_clues(view, open_squares(view), dice)),
        };
    for preset in ["stage-5", "stage-8", "stage-11", "stage-12", THE_WILDS] {
        let by_rote = (0..40).filter(|&number| play(preset, number, at_the_middle).0 > 0).count();
        let by_thought = (0..40)
            .filter(|&number| players::play("snark", preset, Player::Expert, number).0 > 0)
            .count();
        assert!(by_rote <= 20 && by_thought >= 30, "{preset}: {by_rote} and {by_thought} of 40");
    }
}

#[test]
fn a_stage_is_named_in_the_options_and_takes_no_others() {
    let complete = |options| Snark::RULES.complete_options(&options);
    assert_eq!(complete(json!({"stage": "stage-2"})).unwrap()["stage"], "stage-2");
    assert_eq!(
        complete(json!({"stage": null})).unwrap(),
        json!({"size": 7, "snarks": 3, "items": true})
    );
    assert!(complete(json!({"stage": "stage-99"})).is_err());
    assert!(complete(json!({"stage": "stage-2", "size": 13})).is_err());
}
