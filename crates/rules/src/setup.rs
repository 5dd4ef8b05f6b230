use alloc::boxed::Box;
use alloc::string::String;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::{
    AnyRun, AnyTable, Entry, GameInfo, ReplayError, RunResult, Seat, Seed, SetupError, catalog,
};

/// Everything that is fixed before the first move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub game: String,
    pub rules_version: u32,
    pub options: Value,
    pub seed: Seed,
    /// The number of players, or `None` for the game's usual number.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seats: Option<u8>,
}

impl Setup {
    /// A setup on the rules that `info` describes, for the usual number of players.
    pub fn current(info: &GameInfo, options: Value, seed: Seed) -> Self {
        Self { game: info.id.into(), rules_version: info.rules_version, options, seed, seats: None }
    }

    /// The same setup for this many players. [`Self::open_table`] refuses a number that the game
    /// does not take.
    pub fn for_seats(self, count: usize) -> Self {
        let count = u8::try_from(count).unwrap_or(u8::MAX);
        let is_usual = self.game().is_ok_and(|game| game.info.seats == count);
        Self { seats: (!is_usual).then_some(count), ..self }
    }

    pub fn open_table(&self) -> Result<Box<dyn AnyTable>, SetupError> {
        self.open_table_of(self.game()?)
    }

    pub(crate) fn open_table_of(
        &self,
        game: &catalog::Game,
    ) -> Result<Box<dyn AnyTable>, SetupError> {
        let seats = self.seats.unwrap_or(game.info.seats);
        (game.turn_rules()?.open_table)(&self.options, seats, &self.seed)
    }

    pub fn start_run(&self, preset: &str) -> Result<Box<dyn AnyRun>, SetupError> {
        (self.game()?.tick_rules()?.start)(preset, &self.options, &self.seed)
    }

    /// Plays a whole run of a tick game.
    pub fn replay_run(&self, preset: &str, inputs: &[Value]) -> Result<RunResult, ReplayError> {
        self.game()?.tick_rules()?.replay(preset, &self.options, &self.seed, inputs)
    }

    /// The game at the version of its rules that this setup names.
    pub fn game(&self) -> Result<&'static catalog::Game, SetupError> {
        catalog::find(&self.game)?.version(self.rules_version)
    }

    /// Plays to its end a preset that one player took on alone, whether it was a run, a hunt or a bout.
    /// The inputs of the last two are the player's moves.
    pub fn play_alone(&self, preset: &str, inputs: &[Value]) -> Result<RunResult, ReplayError> {
        let game = self.game()?;
        if let Some(rules) = &game.solo {
            let options = (rules.options_of)(preset).ok_or(SetupError::UnknownPreset)?;
            let mut table = game.open_table(&options, &self.seed)?;
            for (index, played) in inputs.iter().enumerate() {
                let applied = table.apply(&Entry::Move(Seat::FIRST, played.clone()));
                applied.map_err(|refusal| ReplayError::Input(index, refusal))?;
            }
            let score = table.outcome().and_then(|_| (rules.score)(&table.view(None)));
            let figures = Value::Object(Default::default());
            return Ok(RunResult {
                score: score.ok_or(ReplayError::Unfinished)?,
                ticks: 0,
                figures,
            });
        }
        if game.duel.is_some() {
            let mut bout = catalog::start_bout(&self.game, preset, &self.seed)?;
            bout.feed(inputs)?;
            return bout.is_over().then(|| bout.result()).ok_or(ReplayError::Unfinished);
        }
        self.replay_run(preset, inputs)
    }
}
