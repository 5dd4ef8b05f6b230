//! Whack-a-Mole's stages, and the course of its endless game.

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
    "stage-1" "Wake-up call" [20, 35, 45]
    "Bop the moles before they hide. The quicker you are, the more of them come."
    => field(Garden, 6, 1, [1400, 2000]);

    "stage-2" "Gold rush" [30, 70, 100]
    "A gold mole is worth 3, but it does not stay long."
    => field(Garden, 9, 2, [1500, 2100]).with(&[(Gold, 25)]);

    "stage-3" "On a roll" [40, 125, 190]
    "Five hits with no miss double your points, and ten triple them."
    => field(Garden, 9, 2, [1400, 2000]).with(&[(Gold, 10)]).combos();

    "stage-4" "Hard hats" [45, 125, 210]
    "A mole in a helmet takes two hits, and is worth 2."
    => field(Beach, 9, 2, [1400, 2000]).with(&[(Helmet, 45)]).combos();

    "stage-5" "Mind the hedgehog" [40, 125, 220]
    "Leave the hedgehog alone! Hitting it costs 3 points and your combo."
    => field(Beach, 9, 2, [1300, 1900]).with(&[(Hedgehog, 28), (Gold, 10)]).combos();

    "stage-6" "High tide" [50, 145, 240]
    "The last eight seconds are a frenzy, with more moles and double points."
    => field(Beach, 9, 2, [1100, 1700]).with(&[(Helmet, 15), (Hedgehog, 12)]).combos().frenzy();

    "stage-7" "Peekaboo" [70, 145, 220]
    "A masked mole ducks as you swing. Wait until it comes back up."
    => field(Snow, 9, 2, [1100, 1600]).with(&[(Ducker, 45)]).combos();

    "stage-8" "The parade" [55, 110, 190]
    "They rise in order, hole after hole. Follow along, but skip the hedgehogs."
    => field(Snow, 12, 3, [900, 1200]).with(&[(Hedgehog, 20)]).combos().parade();

    "stage-9" "The Mole King" [70, 220, 510]
    "The king leaps away each time you hit him. The fourth hit is worth 10."
    => field(Snow, 12, 2, [1000, 1400]).with(&[(King, 25), (Helmet, 15)]).combos().frenzy();

    "stage-10" "Fireworks" [170, 420, 520]
    "Hit a mole with a rocket, and it bops every mole that is up."
    => field(Night, 12, 5, [1300, 1900]).with(&[(Rocket, 14), (Hedgehog, 12), (Gold, 10)]).combos();

    "stage-11" "Lights out" [45, 120, 190]
    "You can see only their shadows. The spiky ones are hedgehogs."
    => field(Night, 9, 3, [1000, 1500]).with(&[(Hedgehog, 35), (Helmet, 10)]).combos().dark();

    "stage-12" "Craters" [75, 140, 260]
    "There are sixteen holes to watch, and the gold is gone in a blink."
    => field(Moon, 16, 3, [900, 1300]).with(&[(Gold, 30), (Ducker, 15)]).combos().frenzy();

    "stage-13" "The king’s guard" [70, 150, 380]
    "The king hides among helmets and hedgehogs. Keep your eye on the crown."
    => field(Moon, 12, 4, [900, 1300]).with(&[(King, 20), (Helmet, 35), (Hedgehog, 25)]).combos();

    "stage-14" "Sugar rush" [35, 70, 180]
    "There are only six holes, and nobody stays for long."
    => field(Candy, 6, 2, [620, 860]).with(&[(Hedgehog, 22), (Gold, 10)]).combos().frenzy();

    "stage-15" "The big party" [140, 320, 560]
    "Everyone is here at once. Pick the best mole, and keep your combo."
    => field(Candy, 16, 4, [800, 1200]).with(EVERYONE).combos().frenzy();
}

pub(super) const ENDLESS: Level = Level::plain(12, 1, [1900, 2400], 600).endless();
pub(super) const ENDLESS_IDEA: &str = "They keep coming, faster and faster. You lose a heart for each mole that gets away, unless it is gold, and for each hedgehog that you hit.";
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
