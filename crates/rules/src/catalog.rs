//! Every game, by id, for code that names none.

use alloc::boxed::Box;
use alloc::string::ToString;

use serde::Deserialize;
use serde_json::Value;

use crate::any_table::to_json;
use crate::games::LIST;
use crate::{
    AnyTable, Data, DuelGame, GameInfo, Preset, ReplayError, Run, RunResult, Seat, Seed,
    SetupError, SoloGame, Table, TickGame, TurnGame,
};

/// In lobby order.
pub static GAMES: &[Game] = LIST;

/// The same without their rules, which a page would then have to download.
pub static INFOS: [GameInfo; LIST.len()] = {
    let (mut infos, mut index) = ([LIST[0].info; LIST.len()], 0);
    while index < LIST.len() {
        infos[index] = LIST[index].info;
        index += 1;
    }
    infos
};

pub fn find(id: &str) -> Result<&'static Game, SetupError> {
    GAMES.iter().find(|game| game.info.id == id).ok_or(SetupError::UnknownGame)
}

/// The game as it was at that version of its rules.
pub(crate) fn find_version(id: &str, rules_version: u32) -> Result<&'static Game, SetupError> {
    let game = Some(find(id)?).filter(|game| game.info.rules_version == rules_version);
    game.ok_or(SetupError::UnknownVersion(rules_version))
}

type Opened = Result<Box<dyn AnyTable>, SetupError>;
type Played = Result<RunResult, ReplayError>;

/// A game with its types erased to JSON, for code that names no game.
pub struct Game {
    pub info: GameInfo,
    complete_options: fn(&Value) -> Result<Value, SetupError>,
    kind: Kind,
    pub solo: Option<SoloRules>,
    pub duel: Option<DuelRules>,
}

enum Kind {
    Turn(TurnRules),
    Tick(TickRules),
}

pub struct TurnRules {
    /// From the options and the seed.
    pub open_table: fn(&Value, &Seed) -> Opened,
}

/// A [`DuelGame`] with its options and views as JSON.
pub struct DuelRules {
    /// From the options and a view that the game has given.
    pub table_at: fn(&Value, &Value) -> Option<Box<dyn AnyTable>>,
    /// A view as [`DuelGame::relabel`] leaves it, and the seat that led in it before.
    pub relabel: fn(&Value) -> Option<(Value, Seat)>,
}

/// A [`SoloGame`] with its options and views as JSON.
pub struct SoloRules {
    pub host_option: &'static str,
    pub series_length: u32,
    pub options_of: fn(&str) -> Option<Value>,
    pub preset: fn(&Value) -> Result<&'static str, SetupError>,
    pub score: fn(&Value) -> Option<u32>,
    pub progress: fn(&Value) -> Option<u32>,
}

pub struct TickRules {
    pub is_daily: bool,
    /// Of a preset.
    pub longest_ticks: fn(&str) -> Result<u32, SetupError>,
    /// From the preset, the options, the seed and the inputs.
    pub replay: fn(&str, &Value, &Seed, &[Value]) -> Played,
}

impl Game {
    const fn turn<G: TurnGame>() -> Self {
        let open_table = |options: &Value, seed: &Seed| -> Opened {
            Ok(Box::new(Table::<G>::new(read_options(options)?, seed)))
        };
        Self {
            info: G::INFO,
            complete_options: complete_options::<G::Options>,
            kind: Kind::Turn(TurnRules { open_table }),
            solo: None,
            duel: None,
        }
    }

    pub const fn duel<G: DuelGame>() -> Self {
        let duel = DuelRules {
            table_at: |options, view| {
                let game = G::at(read_options(options).ok()?, G::View::deserialize(view).ok()?);
                Some(Box::new(Table::with(game)))
            },
            relabel: |view| {
                let view = G::View::deserialize(view).ok()?;
                Some((to_json(&G::relabel(&view)), G::leader(&view)))
            },
        };
        Self { duel: Some(duel), ..Self::turn::<G>() }
    }

    pub const fn solo<G: SoloGame>() -> Self {
        let solo = SoloRules {
            host_option: G::HOST_OPTION,
            series_length: G::SERIES_LENGTH,
            options_of: |preset| Some(to_json(&G::options_of(preset)?)),
            preset: |options| Ok(G::preset(&read_options(options)?)),
            score: |view| Some(G::score(&G::View::deserialize(view).ok()?)),
            progress: |view| Some(G::progress(&G::View::deserialize(view).ok()?)),
        };
        Self { solo: Some(solo), ..Self::turn::<G>() }
    }

    pub const fn tick<G: TickGame>() -> Self {
        Self {
            info: G::INFO,
            complete_options: complete_options::<G::Options>,
            solo: None,
            duel: None,
            kind: Kind::Tick(TickRules {
                is_daily: G::IS_DAILY,
                longest_ticks: |preset| Ok(G::longest_ticks(&level::<G>(preset)?)),
                replay: |preset, options, seed, inputs| {
                    let run = Run::<G>::new(level::<G>(preset)?, read_options(options)?, seed);
                    run.replay(inputs).map_err(|(index, foul)| ReplayError::Foul(index, foul))
                },
            }),
        }
    }

    /// Checks the options and fills in their defaults. Equal options come back as equal text.
    pub fn complete_options(&self, options: &Value) -> Result<Value, SetupError> {
        (self.complete_options)(options)
    }

    /// The preset with that id, or the default.
    pub fn preset(&self, id: Option<&str>) -> Result<Preset, SetupError> {
        Preset::find(self.info.presets, id).ok_or(SetupError::UnknownPreset)
    }

    pub fn turn_rules(&self) -> Result<&TurnRules, SetupError> {
        match &self.kind {
            Kind::Turn(rules) => Ok(rules),
            Kind::Tick(_) => Err(SetupError::NotInRooms),
        }
    }

    pub fn tick_rules(&self) -> Result<&TickRules, SetupError> {
        match &self.kind {
            Kind::Tick(rules) => Ok(rules),
            Kind::Turn(_) => Err(SetupError::NotInRuns),
        }
    }

    pub fn open_table(&self, options: &Value, seed: &Seed) -> Opened {
        (self.turn_rules()?.open_table)(options, seed)
    }
}

fn level<G: TickGame>(preset: &str) -> Result<G::Level, SetupError> {
    G::level(preset).ok_or(SetupError::UnknownPreset)
}

fn complete_options<Options: Data + Default>(options: &Value) -> Result<Value, SetupError> {
    Ok(to_json(&read_options::<Options>(options)?))
}

fn read_options<Options: Data + Default>(options: &Value) -> Result<Options, SetupError> {
    match options {
        Value::Null => Ok(Options::default()),
        Value::Object(_) => {
            Options::deserialize(options).map_err(|error| SetupError::Options(error.to_string()))
        }
        _ => Err(SetupError::Options("expected an object".into())),
    }
}
