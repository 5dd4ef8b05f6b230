//! The course of lessons. It works outward from the home row, and on to the numbers of a real job.

use recess_words::{Key, keys};

use super::Level;
use super::Shape::{self, Amount, Code, Date, Doubles, Price, Time, Whole};
use super::Twist::{self, FromMemory, Guided, NoBackspace, OneAtATime};
use crate::stages::stages;

const ACCOUNT: Shape = Code("###-#####-#");
const PHONE: Shape = Code("#### ####");

pub(super) const EASY: Level =
    Level { shapes: &[Whole(1, 2)], twist: Some(Guided), ..Level::test(60) };
pub(super) const EASY_IDEA: Key = keys::tenkey_stage_easy_idea;

const fn keys(weights: [u8; 10]) -> Level {
    Level { weights, shapes: &[Whole(3, 5)], twist: Some(Guided), ..Level::test(60) }
}

const fn numbers(shapes: &'static [Shape]) -> Level {
    Level { shapes, ..Level::test(45) }
}

const fn twisted(twist: Twist, shapes: &'static [Shape]) -> Level {
    Level { twist: Some(twist), ..numbers(shapes) }
}

stages! { Level:
    "stage-1" tenkey_stage_1 [1500, 3250, 6500] tenkey_stage_1_idea
    => keys([0, 0, 0, 0, 1, 1, 1, 0, 0, 0]);

    "stage-2" tenkey_stage_2 [1500, 3500, 6500] tenkey_stage_2_idea
    => keys([0, 0, 0, 0, 2, 2, 2, 3, 3, 3]);

    "stage-3" tenkey_stage_3 [1750, 4000, 7000] tenkey_stage_3_idea
    => keys([0, 4, 4, 4, 2, 2, 2, 1, 1, 1]);

    "stage-4" tenkey_stage_4 [1750, 4000, 7000] tenkey_stage_4_idea
    => keys([5, 1, 1, 1, 1, 1, 1, 1, 1, 1]);

    "stage-5" tenkey_stage_5 [1750, 4500, 7500] tenkey_stage_5_idea
    => Level { twist: Some(Guided), ..Level::test(60) };

    "stage-6" tenkey_stage_6 [1750, 4500, 7500] tenkey_stage_6_idea
    => twisted(Guided, &[Doubles]);

    "stage-7" tenkey_stage_7 [1750, 5000, 7500] tenkey_stage_7_idea
    => Level { seconds: 45, ..keys([0, 4, 0, 4, 0, 1, 0, 4, 0, 4]) };

    "stage-8" tenkey_stage_8 [2250, 5000, 7500] tenkey_stage_8_idea
    => numbers(&[Whole(2, 3)]);

    "stage-9" tenkey_stage_9 [2250, 5500, 8500] tenkey_stage_9_idea
    => numbers(&[Price]);

    "stage-10" tenkey_stage_10 [2500, 6000, 8500] tenkey_stage_10_idea
    => numbers(&[Time]);

    "stage-11" tenkey_stage_11 [2750, 6000, 9500] tenkey_stage_11_idea
    => numbers(&[Date]);

    "stage-12" tenkey_stage_12 [2750, 6500, 9500] tenkey_stage_12_idea
    => numbers(&[Whole(6, 8)]);

    "stage-13" tenkey_stage_13 [2750, 6000, 10000] tenkey_stage_13_idea
    => twisted(NoBackspace, &[Amount]);

    "stage-14" tenkey_stage_14 [3250, 7000, 11000] tenkey_stage_14_idea
    => numbers(&[PHONE]);

    "stage-15" tenkey_stage_15 [2750, 6000, 8000] tenkey_stage_15_idea
    => twisted(OneAtATime, &[Amount, Whole(3, 4)]);

    "stage-16" tenkey_stage_16 [3500, 7500, 11500] tenkey_stage_16_idea
    => numbers(&[ACCOUNT]);

    "stage-17" tenkey_stage_17 [3000, 5500, 8000] tenkey_stage_17_idea
    => twisted(FromMemory, &[Whole(3, 4), Price, Whole(4, 5)]);

    "stage-18" tenkey_stage_18 [4000, 7500, 12000] tenkey_stage_18_idea
    => Level { seconds: 60, ..numbers(&[Date, ACCOUNT, Amount]) };

    "stage-19" tenkey_stage_19 [4500, 7500, 12000] tenkey_stage_19_idea
    => Level { seconds: 60, ..twisted(NoBackspace, &[Amount, Date, Price, PHONE, Time, ACCOUNT]) };

    "stage-20" tenkey_stage_20 [5000, 8000, 13000] tenkey_stage_20_idea
    => Level { seconds: 120, ..numbers(&[Amount, Amount, ACCOUNT, Amount, Date]) };
}
