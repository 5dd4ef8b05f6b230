//! A game's rules behind JSON, so that the server and the bots can play any game without naming it.

use alloc::boxed::Box;
use alloc::string::ToString;

use recess_words::message;
use serde::Deserialize;
use serde_json::Value;

use crate::any_table::to_json;
use crate::{
    AnswerKind, AnyRun, AnyTable, Data, DuelGame, ENDLESS, GameInfo, Preset, ReplayError, Run,
    RunResult, Seat, Seed, SetupError, SoloGame, Table, TickGame, TurnGame,
};

/// A game that the catalog and the page can list. This is the one place where a game says which kind
/// it is, and which earlier versions of its rules it still plays.
///
/// ```
/// use recess_rules::games::zha::Zha;
/// use recess_rules::{Listed, SetupError};
///
/// // The game declares `impl Listed for Zha { const RULES: Game = Game::duel::<Self>(); }`.
/// let game = Zha::RULES;
/// assert!(game.duel.is_some());
/// assert_eq!(game.version(1)?.info.id, "zha");
/// assert_eq!(game.version(99).err(), Some(SetupError::UnknownVersion(99)));
/// # Ok::<(), SetupError>(())
/// ```
pub trait Listed {
    /// Made by [`Game::duel`], [`Game::turn`], [`Game::solo`] or [`Game::tick`], and then
    /// [`Game::with_earlier`] once the rules have changed.
    const RULES: Game;
}

type Opened = Result<Box<dyn AnyTable>, SetupError>;
type Started = Result<Box<dyn AnyRun>, SetupError>;

/// One version of a game's rules, with its options, moves and views as JSON.
pub struct Game {
    pub info: GameInfo,
    complete_options: fn(&Value) -> Result<Value, SetupError>,
    kind: Kind,
    pub solo: Option<SoloRules>,
    pub duel: Option<DuelRules>,
    earlier: &'static [Game],
}

enum Kind {
    Turn(TurnRules),
    Tick(TickRules),
}

pub struct TurnRules {
    /// Opens a table from the options, the number of seats and the seed.
    pub open_table: fn(&Value, u8, &Seed) -> Opened,
}

/// A [`DuelGame`] with its options and views as JSON.
pub struct DuelRules {
    /// Opens a table at a position, from the options and a view that the game has given.
    pub table_at: fn(&Value, &Value) -> Option<Box<dyn AnyTable>>,
    /// Applies [`DuelGame::relabel`] to a view, and also returns the seat that led in the original.
    pub relabel: fn(&Value) -> Option<(Value, Seat)>,
}

/// A [`SoloGame`] with its options and views as JSON.
pub struct SoloRules {
    pub host_option: &'static str,
    pub series_length: fn(&Value) -> Result<u32, SetupError>,
    pub options_of: fn(&str) -> Option<Value>,
    pub preset: fn(&Value) -> Result<&'static str, SetupError>,
    pub easier: fn(&str) -> Option<&'static str>,
    pub score: fn(&Value) -> Option<u32>,
    pub progress: fn(&Value) -> Option<u32>,
}

pub struct TickRules {
    pub is_daily: bool,
    /// See [`TickGame::FORMER_IDS`].
    pub former_ids: &'static [(&'static str, &'static str)],
    /// Set if it can ask a teacher's questions.
    pub answers: Option<AnswerKind>,
    /// The most ticks that a run of this preset can last.
    pub longest_ticks: fn(&str) -> Result<u32, SetupError>,
    /// Starts a run from its preset, options and seed.
    pub start: fn(&str, &Value, &Seed) -> Started,
}

impl TickRules {
    /// The id that a level has now, which is the one given unless it has become a stage.
    pub fn current_id<'a>(&self, id: &'a str) -> &'a str {
        self.former_ids.iter().find(|(former, _)| *former == id).map_or(id, |(_, current)| current)
    }

    /// Plays a whole run.
    pub fn replay(
        &self,
        preset: &str,
        options: &Value,
        seed: &Seed,
        inputs: &[Value],
    ) -> Result<RunResult, ReplayError> {
        let mut run = (self.start)(preset, options, seed)?;
        run.feed(inputs).map_err(|(index, foul)| ReplayError::Foul(index, foul))?;
        Ok(run.final_result())
    }
}

impl Game {
    /// A turn game that has no bots and no score.
    pub const fn turn<G: TurnGame>() -> Self {
        let open_table = |options: &Value, seats: u8, seed: &Seed| -> Opened {
            Ok(Box::new(Table::<G>::for_seats(read_options(options)?, seats, seed)?))
        };
        Self {
            info: G::INFO,
            complete_options: complete_options::<G::Options>,
            kind: Kind::Turn(TurnRules { open_table }),
            solo: None,
            duel: None,
            earlier: &[],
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
            series_length: |options| Ok(G::series_length(&read_options(options)?)),
            easier: G::easier,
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
            earlier: &[],
            kind: Kind::Tick(TickRules {
                is_daily: G::IS_DAILY,
                former_ids: G::FORMER_IDS,
                answers: G::ANSWERS,
                longest_ticks: |preset| Ok(G::longest_ticks(&level::<G>(preset)?)),
                start: |preset, options, seed| {
                    Ok(Box::new(Run::<G>::new(level::<G>(preset)?, read_options(options)?, seed)))
                },
            }),
        }
    }

    /// Adds the versions that came before this one, so that their replays and matches still play.
    pub const fn with_earlier(self, earlier: &'static [Self]) -> Self {
        Self { earlier, ..self }
    }

    /// This version of the rules, and then every earlier one.
    pub fn versions(&self) -> impl Iterator<Item = &Self> {
        core::iter::once(self).chain(self.earlier)
    }

    /// The game as it was at that version of its rules.
    pub fn version(&self, rules_version: u32) -> Result<&Self, SetupError> {
        let found = self.versions().find(|game| game.info.rules_version == rules_version);
        found.ok_or(SetupError::UnknownVersion(rules_version))
    }

    /// Checks the options and fills in their defaults. Equal options come back as equal text.
    pub fn complete_options(&self, options: &Value) -> Result<Value, SetupError> {
        (self.complete_options)(options)
    }

    /// The preset or stage with that id, or the default.
    pub fn preset(&self, id: Option<&str>) -> Result<Preset, SetupError> {
        self.info.preset(id).ok_or(SetupError::UnknownPreset)
    }

    /// The next preset down from this one, or else the same. A real-time game lists its easiest first.
    /// An endless game starts easy, so it is its own.
    pub fn easier_preset<'a>(&self, id: &'a str) -> &'a str {
        let before = |list: &'static [Preset]| {
            list.iter().take_while(|preset| preset.id != id).last().map_or(id, |preset| preset.id)
        };
        match &self.solo {
            _ if id == ENDLESS => id,
            _ if self.info.stage_index(id).is_some() => before(self.info.stages),
            Some(solo) => (solo.easier)(id).unwrap_or(id),
            None => before(self.info.presets),
        }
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

    /// Opens a table for the usual number of players.
    pub fn open_table(&self, options: &Value, seed: &Seed) -> Opened {
        (self.turn_rules()?.open_table)(options, self.info.seats, seed)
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
        Value::Object(_) => Options::deserialize(options).map_err(|error| {
            SetupError::Options(message!(refusal_options, detail = error.to_string()))
        }),
        _ => Err(SetupError::Options(message!(refusal_options_not_object))),
    }
}
