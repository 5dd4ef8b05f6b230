//! Every game, by id. This is the only place outside a game's own module that names it.

use alloc::boxed::Box;
use alloc::string::ToString;

use serde::Deserialize;
use serde_json::Value;

use crate::any_table::to_json;
use crate::games::{chopsticks::Chopsticks, thumbs::Thumbs, zha::Zha};
use crate::{AnyTable, GameInfo, Seed, SetupError, Table, TurnGame};

/// In lobby order.
pub static GAMES: &[Game] = &[Game::of::<Zha>(), Game::of::<Thumbs>(), Game::of::<Chopsticks>()];

pub fn find(id: &str) -> Result<&'static Game, SetupError> {
    GAMES.iter().find(|game| game.info.id == id).ok_or(SetupError::UnknownGame)
}

type Opened = Result<Box<dyn AnyTable>, SetupError>;

/// A game with its types erased to JSON, for code that names no game.
pub struct Game {
    pub info: GameInfo,
    complete_options: fn(&Value) -> Result<Value, SetupError>,
    open_table: fn(&Value, &Seed) -> Opened,
}

impl Game {
    const fn of<G: TurnGame>() -> Self {
        Self {
            info: G::INFO,
            complete_options: |options| Ok(to_json(&read_options::<G>(options)?)),
            open_table: |options, seed| {
                Ok(Box::new(Table::<G>::new(read_options::<G>(options)?, seed)))
            },
        }
    }

    /// Checks the options and fills in their defaults. Equal options come back as equal text.
    pub fn complete_options(&self, options: &Value) -> Result<Value, SetupError> {
        (self.complete_options)(options)
    }

    pub fn open_table(&self, options: &Value, seed: &Seed) -> Opened {
        (self.open_table)(options, seed)
    }
}

fn read_options<G: TurnGame>(options: &Value) -> Result<G::Options, SetupError> {
    match options {
        Value::Null => Ok(G::Options::default()),
        Value::Object(_) => {
            G::Options::deserialize(options).map_err(|error| SetupError::Options(error.to_string()))
        }
        _ => Err(SetupError::Options("expected an object".into())),
    }
}
