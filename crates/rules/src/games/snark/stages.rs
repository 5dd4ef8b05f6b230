//! The expeditions: the stages, and the daily swamp.

use recess_words::keys;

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
    "stage-1" snark_stage_1 [300, 475, 600] snark_stage_1_idea
    => &[calm(POND, 1, 6), calm(POND, 1, 4), calm(MEADOW, 1, 4)];

    "stage-2" snark_stage_2 [400, 550, 650] snark_stage_2_idea
    => &[calm(POND, 2, 9), calm(MEADOW, 2, 7)];

    "stage-3" snark_stage_3 [400, 525, 625] snark_stage_3_idea
    => &[calm(ROCKS, 2, 9), calm(CRAGS, 2, 6)];

    "stage-4" snark_stage_4 [300, 450, 575] snark_stage_4_idea
    => &[calm(HAZE, 1, 6), calm(HAZE, 1, 4), calm(FOG, 1, 5)];

    "stage-5" snark_stage_5 [400, 550, 675] snark_stage_5_idea
    => &[calm(RIDGE, 1, 6), calm(TOWERS, 1, 3), calm(TOWERS, 2, 4)];

    "stage-6" snark_stage_6 [400, 525, 625] snark_stage_6_idea
    => &[calm(BRAMBLES, 2, 9), calm(HEDGE, 2, 6)];

    "stage-7" snark_stage_7 [400, 525, 625] snark_stage_7_idea
    => &[skittish(MEADOW, 1, 6), skittish(CRAGS, 1, 3), skittish(MEADOW, 2, 5)];

    "stage-8" snark_stage_8 [400, 500, 575] snark_stage_8_idea
    => &[calm(PUDDLES, 2, 7), calm(LAIR, 2, 5)];

    "stage-9" snark_stage_9 [400, 500, 600] snark_stage_9_idea
    => &[skittish(HAZE, 1, 6), skittish(FOG, 2, 6), skittish(RIDGE, 1, 2)];

    "stage-10" snark_stage_10 [700, 850, 975] snark_stage_10_idea
    => &[calm(BRAMBLES, 3, 12), calm(HEDGE, 4, 10)];

    "stage-11" snark_stage_11 [500, 650, 750] snark_stage_11_idea
    => &[calm(LAIR, 1, 5), calm(HOLLOW, 2, 4), skittish(HOLLOW, 2, 5)];

    "stage-12" snark_stage_12 [800, 1025, 1175] snark_stage_12_idea
    => &[skittish(FOG, 1, 7), skittish(HEDGE, 2, 6), skittish(HOLLOW, 2, 5), skittish(WILDS, 3, 6)];
}

static WILD_SWAMP: Stage<Route> =
    Stage { idea: keys::snark_stage_wilds_idea, level: &[calm(WILDS, 3, 9)] };

impl Expedition {
    pub fn find(id: &str) -> Option<Self> {
        if id == THE_WILDS {
            return Some(Self { id: THE_WILDS, stage: &WILD_SWAMP });
        }
        Some(Self { id: STAGES.iter().find(|listed| listed.id == id)?.id, stage: stage(id)? })
    }
}
