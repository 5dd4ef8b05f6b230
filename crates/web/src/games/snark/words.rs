//! Squares, clues and shots in plain words.

use recess_rules::games::snark::{
    Axis, BonusItem, Clue, Direction, Item, Quarry, Shot, Square, Terrain, View,
};
use recess_words::{Key, keys, t};

pub fn column(col: u8) -> char {
    char::from(b'A'.saturating_add(col))
}

/// Such as `C4`.
pub fn square(square: Square) -> String {
    format!("{}{}", column(square.col), u32::from(square.row) + 1)
}

pub fn direction(direction: Direction) -> Key {
    match direction {
        Direction::North => keys::snark_north,
        Direction::NorthEast => keys::snark_north_east,
        Direction::East => keys::snark_east,
        Direction::SouthEast => keys::snark_south_east,
        Direction::South => keys::snark_south,
        Direction::SouthWest => keys::snark_south_west,
        Direction::West => keys::snark_west,
        Direction::NorthWest => keys::snark_north_west,
    }
}

pub fn clue(clue: Clue) -> String {
    let is_of_a_snark = matches!(clue.quarry(), Quarry::Snark);
    match clue {
        Clue::Bearing { row, col, direction: way } => {
            t!(snark_clue_bearing, direction = direction(way), square = square(Square { row, col }))
        }
        Clue::Distance { row, col, steps } => {
            t!(snark_clue_distance, steps, square = square(Square { row, col }))
        }
        Clue::Tracks { row, col, tracks } => {
            t!(
                snark_clue_tracks,
                direction = direction(tracks),
                square = square(Square { row, col })
            )
        }
        Clue::Hint { axis: Some(Axis::Row), index: Some(row), .. } => {
            let row = (u32::from(row) + 1).to_string();
            if is_of_a_snark { t!(snark_clue_snark_row, row) } else { t!(snark_clue_item_row, row) }
        }
        Clue::Hint { axis: Some(Axis::Col), index: Some(col), .. } => {
            let column = String::from(column(col));
            if is_of_a_snark {
                t!(snark_clue_snark_column, column)
            } else {
                t!(snark_clue_item_column, column)
            }
        }
        Clue::Hint { .. } if is_of_a_snark => t!(snark_clue_no_snarks).into(),
        Clue::Hint { .. } => t!(snark_clue_no_items).into(),
    }
}

/// The name that the styles know it by, and the player's. `None` for plain reeds.
pub fn terrain(terrain: Terrain) -> Option<(&'static str, Key)> {
    Some(match terrain {
        Terrain::Reeds => return None,
        Terrain::Rock => ("rock", keys::snark_square_rock),
        Terrain::Mist => ("mist", keys::snark_square_mist),
        Terrain::Lookout => ("lookout", keys::snark_square_lookout),
        Terrain::Thicket => ("thicket", keys::snark_square_thicket),
        Terrain::Bubbles => ("bubbling pool", keys::snark_square_pool),
    })
}

pub fn last_shot(view: &View) -> Option<String> {
    let last = view.last_shot.as_ref()?;
    let has_startled = view.clues.last().zip(view.overtaken.last()).is_some_and(|(clue, is_overtaken)| {
        !is_overtaken && matches!(*clue, Clue::Tracks { row, col, .. } if last.target.is_within(1, Square { row, col }))
    });
    let remark = match view.terrain(last.target) {
        _ if view.has_met_the_boojum() => return Some(t!(snark_was_boojum).into()),
        _ if last.caught > 0 => return Some(shot(last)),
        _ if has_startled => t!(snark_ran_off),
        Terrain::Mist => t!(snark_mist_hides),
        Terrain::Thicket => t!(snark_thicket_cost),
        _ => return Some(shot(last)),
    };
    Some(shot(last) + " " + remark)
}

fn shot(shot: &Shot) -> String {
    let mut finds = Vec::new();
    if shot.caught > 0 {
        finds.push(t!(snark_you_caught, count = shot.caught));
    }
    for item in &shot.items {
        finds.push(match *item {
            Item::Bonus(BonusItem::Ammo(shots)) => {
                t!(snark_found_ammo, shots)
            }
            Item::Bonus(BonusItem::Cannon(_)) => t!(snark_found_cannon).into(),
            Item::Hint(_) => t!(snark_found_hint).into(),
            Item::Nest(_) => t!(snark_found_nest).into(),
        });
    }
    if shot.released > 0 {
        finds.push(t!(snark_got_loose, count = shot.released));
    }
    match (finds.is_empty(), shot.radius) {
        (true, 0) => t!(snark_found_nothing, square = square(shot.target)),
        (true, _) => t!(snark_splash_nothing).into(),
        _ => finds.join(" "),
    }
}
