//! Hunt the Snark. Snarks hide in a square swamp, and each shot searches one square. Only an empty
//! square costs a shot. A shot at anything but a Snark gives a clue: the direction of the nearest one.
//! Catching them all wins, and running out of shots first loses. Squares may also hold items: ammo,
//! cannons that make the next shot a splash, hints, and nests that release more Snarks.

mod clue;
mod factory;
mod game;
mod object;
mod preferences;
mod square;
mod view;

use alloc::vec::Vec;

pub use clue::{Axis, Clue, Direction};
pub use factory::ItemFactory;
pub use game::{Game as Snark, Player};
pub use object::{BonusItem, GameObject, Item, Quarry};
pub use preferences::{Options, Preferences, SIZES, SNARK_COUNTS};
pub use square::Square;
pub use view::{Cell, Shot, View};

use crate::any_game::Game;
use crate::{Ending, GameInfo, Listed, Reason, Round, Seat, Seed, SoloGame, TurnGame};

pub(crate) const POINTS_PER_SNARK: u32 = 100;
pub(crate) const POINTS_PER_SHOT: u32 = 25;

impl Listed for Snark {
    const RULES: Game = Game::solo::<Self>();
}

impl TurnGame for Snark {
    const INFO: GameInfo = GameInfo {
        id: "snark",
        name: "Hunt the Snark",
        blurb: "Snarks hide in the swamplands of Seaford. Follow the clues and net them all.",
        seats: 1,
        max_seats: 1,
        typical_minutes: 2,
        rules_version: 1,
        presets: preferences::PRESETS,
    };
    /// This is enough to search every square of the largest swamp.
    const ROUND_LIMIT: u32 = 13 * 13;

    type Options = Options;
    type Move = Square;
    type View = View;

    fn start(options: Options, _: u8, seed: &Seed) -> Self {
        Self::new(options.preferences, &options.factory, seed)
    }

    fn legal_moves(&self, _: Seat) -> Vec<Square> {
        self.unsearched().collect()
    }

    fn resolve(&mut self, round: &Round<Square>) -> Option<Ending> {
        self.shoot(round[Seat::FIRST]?);
        if self.at_large().next().is_none() {
            return Some(Ending::won_by(Seat::FIRST));
        }
        (self.player().shots == 0).then_some(Ending::without_winner(Reason::Rules))
    }

    fn end(&mut self) {
        self.reveal();
    }

    fn view(&self, _: Option<Seat>) -> View {
        View::of(self)
    }
}

impl SoloGame for Snark {
    const HOST_OPTION: &'static str = "item_list";
    const SERIES_LENGTH: u32 = 5;

    fn options_of(preset: &str) -> Option<Options> {
        let preferences =
            Preferences::all().find(|preferences| preferences.preset().id == preset)?;
        Some(Options::new(preferences, ItemFactory::default()))
    }

    /// The same hunt in the next smaller swamp.
    fn easier(preset: &str) -> Option<&'static str> {
        let hunt = preset.split_once('-')?.1;
        let earlier = Self::INFO.presets.iter().map(|one| one.id).take_while(|&id| id != preset);
        earlier.filter(|id| id.ends_with(hunt)).last()
    }

    fn preset(options: &Options) -> &'static str {
        options.preferences.preset().id
    }

    fn score(view: &View) -> u32 {
        if view.at_large > 0 {
            0
        } else {
            view.caught * POINTS_PER_SNARK + view.shots * POINTS_PER_SHOT
        }
    }

    fn progress(view: &View) -> u32 {
        view.caught.min(POINTS_PER_SNARK - 1)
    }
}
