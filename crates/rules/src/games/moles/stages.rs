//! Whack-a-Mole's stages, and the course of its endless game.

use recess_words::{Key, keys};

use super::Kind::{Ducker, Gold, Hedgehog, Helmet, King, Rocket};
use super::Land::{Beach, Candy, Garden, Moon, Night, Snow};
use super::{Kind, Land, Level};
use crate::TICKS_PER_SECOND;
use crate::stages::stages;

const fn field(land: Land, holes: u8, moles_at_once: u8, up_ms: [u32; 2]) -> Level {
    Level::plain(holes, moles_at_once, up_ms, 35).staged_in(land)
}

const EVERYONE: &[(Kind, u32)] =
    &[(Gold, 10), (Helmet, 12), (Hedgehog, 18), (Ducker, 12), (Rocket, 6), (King, 8)];

stages! { Level:
    "stage-1" moles_stage_1 [20, 35, 45] moles_stage_1_idea
    => field(Garden, 6, 1, [1400, 2000]);

    "stage-2" moles_stage_2 [30, 70, 100] moles_stage_2_idea
    => field(Garden, 9, 2, [1500, 2100]).with(&[(Gold, 25)]);

    "stage-3" moles_stage_3 [40, 125, 190] moles_stage_3_idea
    => field(Garden, 9, 2, [1400, 2000]).with(&[(Gold, 10)]).combos();

    "stage-4" moles_stage_4 [45, 125, 210] moles_stage_4_idea
    => field(Beach, 9, 2, [1400, 2000]).with(&[(Helmet, 45)]).combos();

    "stage-5" moles_stage_5 [40, 125, 220] moles_stage_5_idea
    => field(Beach, 9, 2, [1300, 1900]).with(&[(Hedgehog, 28), (Gold, 10)]).combos();

    "stage-6" moles_stage_6 [50, 145, 240] moles_stage_6_idea
    => field(Beach, 9, 2, [1100, 1700]).with(&[(Helmet, 15), (Hedgehog, 12)]).combos().frenzy();

    "stage-7" moles_stage_7 [70, 145, 220] moles_stage_7_idea
    => field(Snow, 9, 2, [1100, 1600]).with(&[(Ducker, 45)]).combos();

    "stage-8" moles_stage_8 [55, 110, 190] moles_stage_8_idea
    => field(Snow, 12, 3, [900, 1200]).with(&[(Hedgehog, 20)]).combos().parade();

    "stage-9" moles_stage_9 [70, 220, 510] moles_stage_9_idea
    => field(Snow, 12, 2, [1000, 1400]).with(&[(King, 25), (Helmet, 15)]).combos().frenzy();

    "stage-10" moles_stage_10 [170, 420, 520] moles_stage_10_idea
    => field(Night, 12, 5, [1300, 1900]).with(&[(Rocket, 14), (Hedgehog, 12), (Gold, 10)]).combos();

    "stage-11" moles_stage_11 [45, 120, 190] moles_stage_11_idea
    => field(Night, 9, 3, [1000, 1500]).with(&[(Hedgehog, 35), (Helmet, 10)]).combos().dark();

    "stage-12" moles_stage_12 [75, 140, 260] moles_stage_12_idea
    => field(Moon, 16, 3, [900, 1300]).with(&[(Gold, 30), (Ducker, 15)]).combos().frenzy();

    "stage-13" moles_stage_13 [70, 150, 380] moles_stage_13_idea
    => field(Moon, 12, 4, [900, 1300]).with(&[(King, 20), (Helmet, 35), (Hedgehog, 25)]).combos();

    "stage-14" moles_stage_14 [35, 70, 180] moles_stage_14_idea
    => field(Candy, 6, 2, [620, 860]).with(&[(Hedgehog, 22), (Gold, 10)]).combos().frenzy();

    "stage-15" moles_stage_15 [140, 320, 560] moles_stage_15_idea
    => field(Candy, 16, 4, [800, 1200]).with(EVERYONE).combos().frenzy();
}

pub(super) const ENDLESS: Level = Level::plain(12, 1, [1900, 2400], 600).endless();
pub(super) const ENDLESS_IDEA: Key = keys::moles_stage_endless_idea;
pub(super) const ENDLESS_HEARTS: u32 = 5;
const SPELL_TICKS: u32 = 15 * TICKS_PER_SECOND;
const SPELLS: [(Land, &[(Kind, u32)]); 8] = [
    (Garden, &[]),
    (Garden, &[(Gold, 20)]),
    (Beach, &[(Gold, 10), (Helmet, 25)]),
    (Beach, &[(Gold, 10), (Hedgehog, 25)]),
    (Snow, &[(Ducker, 30), (Hedgehog, 10)]),
    (Night, &[(Rocket, 12), (Helmet, 15), (Hedgehog, 15)]),
    (Moon, &[(King, 20), (Hedgehog, 15)]),
    (Candy, EVERYONE),
];

/// What the endless game is like at that tick. Every quarter of a minute brings a change.
pub(super) fn endless_at(now: u32) -> Level {
    let spell = now / SPELL_TICKS;
    let (land, visitors) = SPELLS[spell as usize % SPELLS.len()];
    let shortened = |up_ms: u32| (0..spell).fold(up_ms, |up_ms, _| up_ms * 93 / 100);
    Level {
        moles_at_once: if spell < 4 { 1 } else { 2 },
        shortest_up_ms: shortened(ENDLESS.shortest_up_ms),
        longest_up_ms: shortened(ENDLESS.longest_up_ms),
        ..ENDLESS.staged_in(land).with(visitors).combos()
    }
}
