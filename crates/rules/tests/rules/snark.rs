use proptest::prelude::*;
use recess_rules::games::snark::{
    BonusItem, Cell, GameObject, Item, Move, Preferences, Quarry, Snark, Square, View,
};
use recess_rules::{Dice, Entry, Seat, SoloGame, Table, catalog};
use serde_json::{Value, json};

use crate::support::{open, runner, seed};

const SNARK: GameObject = GameObject::Snark;
const SNARK_HINT: GameObject = GameObject::Item(Item::Hint(Quarry::Snark));
const ITEM_HINT: GameObject = GameObject::Item(Item::Hint(Quarry::Item));

const fn ammo(shots: u8) -> GameObject {
    GameObject::Item(Item::Bonus(BonusItem::Ammo(shots)))
}

const fn cannon(radius: u8) -> GameObject {
    GameObject::Item(Item::Bonus(BonusItem::Cannon(radius)))
}

const fn nest(snarks: u8) -> GameObject {
    GameObject::Item(Item::Nest(snarks))
}

/// Five by five, with six shots.
fn swamp(objects: &[(u8, u8, GameObject)]) -> Table<Snark> {
    let placed = objects.iter().map(|&(row, col, object)| (Square { row, col }, object));
    Table::with(Snark::laid_out(
        Preferences { size: 5, snarks: 3, items: true },
        placed,
        Dice::new(&seed(1)),
    ))
}

fn shoot(table: &mut Table<Snark>, row: u8, col: u8) -> View {
    table.apply(Entry::Move(Seat::FIRST, Move::Shoot(Square { row, col }))).unwrap();
    table.view(None)
}

fn searched(view: &View) -> Vec<Square> {
    Square::all(view.size).filter(|&square| view.cell(square).is_some()).collect()
}

#[test]
fn options_have_defaults_and_limits_and_every_choice_is_a_preset() {
    let game = catalog::find("snark").unwrap();
    assert_eq!(
        game.complete_options(&Value::Null).unwrap(),
        json!({"size": 7, "snarks": 3, "items": true})
    );
    for options in [
        json!({"size": 6}),
        json!({"snarks": 2}),
        json!({"items": 1}),
        json!({"shots": 99}),
        json!({"item_list": ["AMMO,0"]}),
    ] {
        assert!(game.complete_options(&options).is_err(), "{options}");
    }
    for preferences @ Preferences { size, snarks, items } in Preferences::all() {
        let id = format!("{size}x{size}-{snarks}-{}", if items { "items" } else { "plain" });
        assert_eq!(
            (preferences.preset().id, Snark::options_of(&id).unwrap().preferences),
            (&*id, preferences)
        );
        let mut table = open("snark", json!(preferences));
        table.apply(&Entry::Resign(Seat::FIRST)).unwrap();
        let view: View = serde_json::from_value(table.view(None)).unwrap();
        let hidden = (view.snarks.unwrap().len(), view.missed_items.unwrap().len());
        assert_eq!(hidden, (snarks.into(), if items { usize::from(size) - 2 } else { 0 }));
    }
    let shots: Vec<_> = Preferences::all().step_by(2).map(Preferences::starting_shots).collect();
    assert_eq!(shots, [3, 6, 7, 3, 8, 11, 4, 9, 14, 4, 11, 17]);
}

#[test]
fn only_an_empty_square_costs_a_shot_and_a_win_scores() {
    let mut table = swamp(&[(0, 0, SNARK), (4, 4, SNARK), (2, 2, ammo(3))]);
    assert_eq!(shoot(&mut table, 1, 1).shots, 5);
    assert!(table.apply(Entry::Move(Seat::FIRST, Move::Shoot(Square { row: 1, col: 1 }))).is_err());
    assert_eq!(shoot(&mut table, 2, 2).shots, 8);
    let view = shoot(&mut table, 0, 0);
    assert_eq!((view.shots, view.caught, view.at_large, view.clues.len()), (8, 1, 1, 2));
    assert_eq!(
        (&view.snarks, Snark::score(&view), &view.overtaken[..]),
        (&None, 0, &[true, true][..])
    );
    let view = shoot(&mut table, 4, 4);
    assert_eq!(json!(table.outcome()), json!({"winner": 0, "reason": "rules"}));
    assert_eq!((Snark::score(&view), view.snarks), (400, Some(vec![[0, 0], [4, 4]])));
}

#[test]
fn the_last_shot_spent_loses() {
    let mut table = swamp(&[(4, 4, SNARK)]);
    for square in Square::all(5).take(6) {
        shoot(&mut table, square.row, square.col);
    }
    assert_eq!(json!(table.outcome()), json!({"winner": null, "reason": "rules"}));
    assert_eq!(table.view(None).snarks, Some(vec![[4, 4]]));
}

#[test]
fn a_clue_points_to_the_nearest_snark_by_signs_with_ties_in_reading_order() {
    for (snarks, direction) in [
        (&[(0, 2)][..], "north"),
        (&[(0, 3)], "north_east"),
        (&[(2, 4)], "east"),
        (&[(3, 4)], "south_east"),
        (&[(4, 2)], "south"),
        (&[(4, 1)], "south_west"),
        (&[(2, 0)], "west"),
        (&[(1, 0)], "north_west"),
        // By straight line, where steps or king's moves would tie.
        (&[(0, 2), (3, 3)], "south_east"),
        (&[(0, 0), (4, 2)], "south"),
        (&[(3, 2), (2, 3)], "east"),
        (&[(2, 3), (2, 1)], "west"),
    ] {
        let snarks: Vec<_> = snarks.iter().map(|&(row, col)| (row, col, SNARK)).collect();
        let clues = shoot(&mut swamp(&snarks), 2, 2).clues;
        assert_eq!(json!(clues), json!([{"row": 2, "col": 2, "direction": direction}]));
    }
}

#[test]
fn a_hint_names_a_line_that_holds_its_quarry_or_says_that_there_is_none() {
    let mut table =
        swamp(&[(0, 0, SNARK_HINT), (1, 1, ITEM_HINT), (3, 3, ITEM_HINT), (2, 4, SNARK)]);
    let hint = shoot(&mut table, 0, 0).clues[0];
    assert!(
        [
            json!({"hint": "snark", "axis": "row", "index": 2}),
            json!({"hint": "snark", "axis": "col", "index": 4})
        ]
        .contains(&json!(hint))
    );
    assert!(shoot(&mut table, 1, 1).clues[2].covers(Square { row: 3, col: 3 }));
    let view = shoot(&mut table, 3, 3);
    assert_eq!(json!(view.clues[4]), json!({"hint": "item", "axis": null, "index": null}));
    assert_eq!(view.overtaken, [false, false, true, false, false, false]);
}

#[test]
fn a_nest_hatches_after_the_splash_and_before_the_win_and_the_clues() {
    let mut table = swamp(&[(4, 4, cannon(1)), (0, 0, nest(1)), (0, 1, SNARK_HINT), (1, 0, SNARK)]);
    shoot(&mut table, 4, 4);
    let view = shoot(&mut table, 1, 1);
    assert_eq!((table.outcome(), view.caught, view.at_large, view.shots), (None, 1, 1, 6));
    table.apply(Entry::Resign(Seat::FIRST)).unwrap();
    let snarks = table.view(None).snarks.unwrap().into_iter().map(|[row, col]| Square { row, col });
    let hatched = snarks.into_iter().find(|&square| view.cell(square).is_none()).unwrap();
    assert!(view.clues[1].covers(hatched) && view.clues[2].covers(hatched));
    assert_eq!(view.overtaken, [true, false, false]);
}

#[test]
fn a_splash_stops_at_the_edges_and_costs_a_shot_only_if_it_finds_nothing() {
    let check = |(size, radius, row, col, far): (u8, u8, u8, u8, bool)| {
        let (target, last) = (Square { row: row % size, col: col % size }, size - 1);
        let (gun, snark) =
            (Square { row: 0, col: 1 }, Square { row: last, col: if far { last } else { 0 } });
        prop_assume!(target != gun);
        let preferences = Preferences { size, snarks: 1, items: true };
        let mut table = Table::with(Snark::laid_out(
            preferences,
            [(gun, cannon(radius)), (snark, SNARK)],
            Dice::new(&seed(0)),
        ));
        let before = shoot(&mut table, gun.row, gun.col);
        let after = shoot(&mut table, target.row, target.col);
        let reach = |centre: u8| centre.saturating_sub(radius)..=centre + radius;
        let is_hit = |square: &Square| {
            reach(target.row).contains(&square.row) && reach(target.col).contains(&square.col)
        };
        prop_assert_eq!(
            searched(&after),
            Vec::from_iter(Square::all(size).filter(|square| is_hit(square) || *square == gun))
        );
        prop_assert_eq!(before.shots - after.shots, u32::from(!is_hit(&snark)));
        prop_assert_eq!(after.clues.len(), if is_hit(&snark) { 1 } else { 2 });
        prop_assert!(after.cannons.is_empty() && (is_hit(&snark) || after.clues[1].covers(snark)));
        Ok(())
    };
    let line = || prop_oneof![Just(0), Just(4), Just(6), Just(8), Just(12), 0..13u8];
    runner(400)
        .run(&(prop::sample::select(&[5, 7, 9, 13]), 1..=9u8, line(), line(), any::<bool>()), check)
        .unwrap();
}

#[test]
fn cannons_found_by_cannons_queue_in_reading_order() {
    let check = |(radii, number): (Vec<u8>, u32)| {
        let mut dice = Dice::new(&seed(number));
        let objects = Square::all(13)
            .zip(&radii)
            .filter(|(_, radius)| **radius > 0)
            .map(|(square, &radius)| (square, cannon(radius)));
        let snarks =
            [(0, 0), (0, 12), (12, 0), (12, 12)].map(|(row, col)| (Square { row, col }, SNARK));
        let preferences = Preferences { size: 13, snarks: 5, items: true };
        let mut table =
            Table::with(Snark::laid_out(preferences, objects.chain(snarks), dice.clone()));
        let mut queue = std::collections::VecDeque::new();
        while table.outcome().is_none() {
            let open = crate::players::snark::open_squares(&table.view(None));
            let (target, radius) = (dice.pick(&open).unwrap(), queue.pop_front().unwrap_or(0));
            let view = shoot(&mut table, target.row, target.col);
            let uncovered: Vec<_> =
                open.into_iter().filter(|&square| view.cell(square).is_some()).collect();
            prop_assert!(uncovered.iter().all(|square| square.is_within(radius, target)));
            let found = uncovered.iter().filter(|&&square| view.cell(square) == Some(Cell::Cannon));
            queue.extend(found.map(|square| radii[usize::from(square.row * 13 + square.col)]));
            prop_assert_eq!(
                (&queue, view.last_shot.unwrap().radius),
                (&view.cannons.into(), radius)
            );
        }
        Ok(())
    };
    runner(60)
        .run(
            &(prop::collection::vec(prop_oneof![4 => Just(0), 1 => 1..=2u8], 169), any::<u32>()),
            check,
        )
        .unwrap();
}

#[test]
fn a_nest_on_a_nearly_full_board_releases_as_many_as_fit() {
    let check = |(empty, snarks, number): (usize, u8, u32)| {
        let mut squares: Vec<_> = Square::all(5).collect();
        Dice::new(&seed(number)).shuffle(&mut squares);
        let objects = [nest(snarks), SNARK].into_iter().chain(std::iter::repeat(ammo(1)));
        let placed: Vec<_> = squares[empty..]
            .iter()
            .zip(objects)
            .map(|(square, object)| (square.row, square.col, object))
            .collect();
        let mut table = swamp(&placed);
        // One of the empty squares has been searched, and must stay empty.
        let spent = squares[..empty]
            .first()
            .inspect(|square| drop(shoot(&mut table, square.row, square.col)));
        let fit = (empty - spent.iter().count()).min(snarks.into()) as u32;
        prop_assert_eq!(shoot(&mut table, placed[0].0, placed[0].1).at_large, 1 + fit);
        table.apply(Entry::Resign(Seat::FIRST)).unwrap();
        let view = table.view(None);
        prop_assert!(spent.is_none_or(|&square| view.cell(square) == Some(Cell::Empty)));
        prop_assert_eq!(view.missed_items.unwrap().len(), placed.len() - 2);
        Ok(())
    };
    runner(200).run(&(0..12usize, 1..=9u8, any::<u32>()), check).unwrap();
}

#[test]
fn swamps_that_agree_on_all_that_was_searched_look_the_same() {
    let shared = [(0, 0, ammo(3)), (1, 1, SNARK), (2, 0, nest(2))];
    let [one, other] = [[(4, 4, SNARK), (3, 3, cannon(1))], [(3, 4, SNARK), (4, 0, ITEM_HINT)]]
        .map(|hidden| {
            let mut table = swamp(&[&shared[..], &hidden[..]].concat());
            let views = [(0, 0), (1, 1), (0, 1)].map(|(row, col)| shoot(&mut table, row, col));
            serde_json::to_string(&(views, table.moves_open_to(Seat::FIRST).unwrap())).unwrap()
        });
    assert_eq!(one, other);
}
