//! The expeditions: the stages, and the daily swamp.

use super::maps::{
    BRAMBLES, CRAGS, FOG, HAZE, HEDGE, HOLLOW, LAIR, MEADOW, POND, PUDDLES, RIDGE, ROCKS, TOWERS,
    WILDS,
};
use super::{Expedition, Route, SwampPlan};
use crate::Stage;
use crate::stages::stages;

/// The id of an expedition of one large swamp. With the day's seed, it is the daily swamp.
pub const THE_WILDS: &str = "wilds";

const fn calm(map: &'static [&'static str], snarks: u8, shots: u32) -> SwampPlan {
    SwampPlan { map, snarks, shots, is_skittish: false }
}

const fn skittish(map: &'static [&'static str], snarks: u8, shots: u32) -> SwampPlan {
    SwampPlan { is_skittish: true, ..calm(map, snarks, shots) }
}

stages! { Route:
    "stage-1" "Setting out" [300, 475, 600]
    "Clear the swamps one after another. Spare shots come with you, and you pick some kit on the way."
    => &[calm(POND, 1, 6), calm(POND, 1, 4), calm(MEADOW, 1, 4)];

    "stage-2" "Two at once" [400, 550, 650]
    "The compass points only to the nearest Snark. Once you catch one, your old clues may mislead you."
    => &[calm(POND, 2, 9), calm(MEADOW, 2, 7)];

    "stage-3" "Stepping stones" [400, 525, 625]
    "Nothing hides under a rock, so there are fewer places to look than it seems."
    => &[calm(ROCKS, 2, 9), calm(CRAGS, 2, 6)];

    "stage-4" "Morning mist" [300, 450, 575]
    "A miss in the mist gives no clue. Take your bearings from outside it."
    => &[calm(HAZE, 1, 6), calm(HAZE, 1, 4), calm(FOG, 1, 5)];

    "stage-5" "The lookouts" [400, 550, 675]
    "A miss at a lookout also counts the steps to the nearest Snark, going along rows and columns."
    => &[calm(RIDGE, 1, 6), calm(TOWERS, 1, 3), calm(TOWERS, 2, 4)];

    "stage-6" "Brambles" [400, 525, 625]
    "A miss in a thicket costs two shots. Shoot there only when you are fairly sure."
    => &[calm(BRAMBLES, 2, 9), calm(HEDGE, 2, 6)];

    "stage-7" "Skittish Snarks" [400, 525, 625]
    "Miss right beside a Snark, and it runs 2 to 4 squares in a straight line. Follow its tracks."
    => &[skittish(MEADOW, 1, 6), skittish(CRAGS, 1, 3), skittish(MEADOW, 2, 5)];

    "stage-8" "Beware the Boojum" [400, 500, 575]
    "The Boojum is under one of the bubbling pools, and finding it ends the hunt. A Snark may be under another."
    => &[calm(PUDDLES, 2, 7), calm(LAIR, 2, 5)];

    "stage-9" "Chase in the fog" [400, 500, 600]
    "These Snarks run, and they like to run into the mist."
    => &[skittish(HAZE, 1, 6), skittish(FOG, 2, 6), skittish(RIDGE, 1, 2)];

    "stage-10" "A whole family" [700, 850, 975]
    "There are many Snarks and few shots. A cannon may catch two at once."
    => &[calm(BRAMBLES, 3, 12), calm(HEDGE, 4, 10)];

    "stage-11" "Boojum Hollow" [500, 650, 750]
    "Mist, thickets and pools fill the middle. A cannon’s splash can wake the Boojum too."
    => &[calm(LAIR, 1, 5), calm(HOLLOW, 2, 4), skittish(HOLLOW, 2, 5)];

    "stage-12" "The last swamp" [800, 1025, 1175]
    "This is the longest way, with everything that you have met. Save your shots for the end."
    => &[skittish(FOG, 1, 7), skittish(HEDGE, 2, 6), skittish(HOLLOW, 2, 5), skittish(WILDS, 3, 6)];
}

static WILD_SWAMP: Stage<Route> = Stage {
    idea: "Three Snarks hide in one wild swamp. Mind the pools: the Boojum is under one of them.",
    level: &[calm(WILDS, 3, 9)],
};

impl Expedition {
    pub fn find(id: &str) -> Option<Self> {
        if id == THE_WILDS {
            return Some(Self { id: THE_WILDS, stage: &WILD_SWAMP });
        }
        Some(Self { id: STAGES.iter().find(|listed| listed.id == id)?.id, stage: stage(id)? })
    }
}
