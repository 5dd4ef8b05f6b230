//! Hunt the Snark. Snarks hide in a square swamp, and each shot searches one square. Only an empty
//! square costs a shot. A shot at anything but a Snark gives a clue: the direction of the nearest one.
//! Catching them all wins, and running out of shots first loses. Squares may also hold items: ammo,
//! cannons that make the next shot a splash, hints, and nests that release more Snarks.
//!
//! A stage is an [`Expedition`], whose swamps have [`Terrain`] in place of items.

mod clue;
mod expedition;
mod factory;
mod game;
mod maps;
mod moves;
mod object;
mod preferences;
mod square;
mod stages;
mod terrain;
mod view;

use alloc::vec::Vec;

pub use clue::{Axis, Clue, Direction};
pub use expedition::{Expedition, KIT_SHOTS, Kit, Route, SwampPlan};
pub use factory::ItemFactory;
pub use game::{Game as Snark, Player};
pub use moves::Move;
pub use object::{BonusItem, GameObject, Item, Quarry};
pub use preferences::{Options, Preferences, SIZES, SNARK_COUNTS};
pub use square::Square;
pub use stages::THE_WILDS;
pub use terrain::Terrain;
pub use view::{Cell, ExpeditionView, Shot, View};

use recess_words::keys;

use crate::any_game::Game;
use crate::{Ending, GameInfo, Listed, Reason, Round, Seat, Seed, SoloGame, TurnGame};

pub const POINTS_PER_SNARK: u32 = 100;
pub(crate) const POINTS_PER_SHOT: u32 = 25;

impl Listed for Snark {
    const RULES: Game = Game::solo::<Self>();
}

impl TurnGame for Snark {
    const INFO: GameInfo = GameInfo {
        id: "snark",
        name: keys::game_snark,
        blurb: keys::game_snark_blurb,
        seats: 1,
        max_seats: 1,
        typical_minutes: 2,
        rules_version: 1,
        presets: preferences::PRESETS,
        stages: stages::STAGES,
    };
    /// This is enough to search every square of the largest swamp.
    const ROUND_LIMIT: u32 = 13 * 13;

    type Options = Options;
    type Move = Move;
    type View = View;

    fn start(options: Options, _: u8, seed: &Seed) -> Self {
        match options.expedition {
            Some(expedition) => Self::on_expedition(expedition.stage.level, seed),
            None => Self::new(options.preferences, &options.factory, seed),
        }
    }

    fn legal_moves(&self, _: Seat) -> Vec<Move> {
        match self.kit_on_offer() {
            kit if kit.is_empty() => self.unsearched().map(Move::Shoot).collect(),
            kit => kit.into_iter().map(Move::Take).collect(),
        }
    }

    fn resolve(&mut self, round: &Round<Move>) -> Option<Ending> {
        match round[Seat::FIRST]? {
            Move::Shoot(square) => self.shoot(square),
            Move::Take(kit) => self.move_on_with(kit)?,
        }
        let is_cleared = self.at_large().next().is_none();
        if self.has_met_the_boojum() || !is_cleared && self.player().shots == 0 {
            return Some(Ending::without_winner(Reason::Rules));
        }
        (is_cleared && self.kit_on_offer().is_empty()).then_some(Ending::won_by(Seat::FIRST))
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

    /// One hunt can be won by luck, but an expedition is several already.
    fn series_length(options: &Options) -> u32 {
        if options.expedition.is_some() { 1 } else { 5 }
    }

    fn options_of(preset: &str) -> Option<Options> {
        if let Some(expedition) = Expedition::find(preset) {
            return Some(Options::of_expedition(expedition));
        }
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
        options.expedition.map_or(options.preferences.preset().id, |expedition| expedition.id)
    }

    fn score(view: &View) -> u32 {
        if view.is_won() {
            view.caught * POINTS_PER_SNARK + view.shots * POINTS_PER_SHOT
        } else {
            0
        }
    }

    fn progress(view: &View) -> u32 {
        view.caught.min(POINTS_PER_SNARK - 1)
    }
}
