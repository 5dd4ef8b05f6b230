//! Squares, clues and shots in plain words.

use recess_rules::games::snark::{Axis, BonusItem, Clue, Direction, Item, Quarry, Shot, Square};

use crate::components::count;

pub fn column(col: u8) -> char {
    char::from(b'A'.saturating_add(col))
}

/// Such as `C4`.
pub fn square(square: Square) -> String {
    format!("{}{}", column(square.col), u32::from(square.row) + 1)
}

pub fn direction(direction: Direction) -> &'static str {
    ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"]
        [direction as usize]
}

pub fn clue(clue: Clue) -> String {
    let (a_thing, things) = match clue.quarry() {
        Quarry::Snark => ("A Snark", "Snarks"),
        Quarry::Item => ("An item", "items"),
    };
    match clue {
        Clue::Bearing { row, col, direction: way } => {
            format!("A Snark is {} of {}.", direction(way), square(Square { row, col }))
        }
        Clue::Hint { axis: Some(Axis::Row), index: Some(row), .. } => {
            format!("{a_thing} is in row {}.", u32::from(row) + 1)
        }
        Clue::Hint { axis: Some(Axis::Col), index: Some(col), .. } => {
            format!("{a_thing} is in column {}.", column(col))
        }
        Clue::Hint { .. } => format!("There are no {things} left to find."),
    }
}

pub fn shot(shot: &Shot) -> String {
    let mut finds = Vec::new();
    match shot.caught {
        0 => {}
        1 => finds.push("You caught a Snark!".into()),
        caught => finds.push(format!("You caught {caught} Snarks!")),
    }
    for item in &shot.items {
        finds.push(match *item {
            Item::Bonus(BonusItem::Ammo(shots)) => {
                format!("Ammo: {}!", count(shots, "more shot"))
            }
            Item::Bonus(BonusItem::Cannon(_)) => "A cannon!".into(),
            Item::Hint(_) => "A hint!".into(),
            Item::Nest(_) => "A nest!".into(),
        });
    }
    if shot.released > 0 {
        finds.push(format!("{} got loose.", count(shot.released, "more Snark")));
    }
    match (finds.is_empty(), shot.radius) {
        (true, 0) => format!("{} is empty.", square(shot.target)),
        (true, _) => "The splash found nothing.".into(),
        _ => finds.join(" "),
    }
}
