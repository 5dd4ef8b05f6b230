//! Squares, clues and shots in plain words.

use recess_rules::games::snark::{
    Axis, BonusItem, Clue, Direction, Item, Quarry, Shot, Square, Terrain, View,
};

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
        Clue::Distance { row, col, steps } => {
            format!("The nearest is {} from {}.", count(steps, "step"), square(Square { row, col }))
        }
        Clue::Tracks { row, col, tracks } => {
            format!("A Snark ran {} from {}.", direction(tracks), square(Square { row, col }))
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

/// `None` for plain reeds.
pub fn terrain(terrain: Terrain) -> Option<&'static str> {
    Some(match terrain {
        Terrain::Reeds => return None,
        Terrain::Rock => "rock",
        Terrain::Mist => "mist",
        Terrain::Lookout => "lookout",
        Terrain::Thicket => "thicket",
        Terrain::Bubbles => "bubbling pool",
    })
}

pub fn last_shot(view: &View) -> Option<String> {
    let last = view.last_shot.as_ref()?;
    let has_startled = view.clues.last().zip(view.overtaken.last()).is_some_and(|(clue, is_overtaken)| {
        !is_overtaken && matches!(*clue, Clue::Tracks { row, col, .. } if last.target.is_within(1, Square { row, col }))
    });
    let remark = match view.terrain(last.target) {
        _ if view.has_met_the_boojum() => return Some("It was the Boojum!".into()),
        _ if last.caught > 0 => "",
        _ if has_startled => " A Snark ran off!",
        Terrain::Mist => " The mist hides the way.",
        Terrain::Thicket => " The thicket cost two shots.",
        _ => "",
    };
    Some(shot(last) + remark)
}

fn shot(shot: &Shot) -> String {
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
