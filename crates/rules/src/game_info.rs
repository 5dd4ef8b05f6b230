//! What turn games and real-time games have in common.

use core::fmt::Debug;

use recess_words::Key;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What the lobby and the API say of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameInfo {
    pub id: &'static str,
    pub name: Key,
    /// One line on what the game is.
    pub blurb: Key,
    /// The usual number of players, which is also the least.
    pub seats: u8,
    /// The most players that a table takes, up to [`MOST_SEATS`](crate::MOST_SEATS).
    pub max_seats: u8,
    pub typical_minutes: u8,
    /// This goes up with any change that can alter an outcome.
    pub rules_version: u32,
    /// The ranked ways to play alone. Each has its own leaderboard.
    pub presets: &'static [Preset],
    /// The presets that earn stars, in the order of the game's map. In a game for one, they are ranked too.
    pub stages: &'static [Preset],
}

impl GameInfo {
    /// Whether a table of this game can have so many seats.
    pub fn takes(&self, seats: usize) -> bool {
        (self.seats.into()..=self.max_seats.into()).contains(&seats)
    }

    /// The presets, and then the stages.
    pub fn all_presets(&self) -> impl Iterator<Item = Preset> + use<> {
        self.presets.iter().chain(self.stages).copied()
    }

    /// The preset or stage with that id, or the default if none is asked for.
    pub fn preset(&self, id: Option<&str>) -> Option<Preset> {
        Preset::find(self.presets, id).or(Preset::find(self.stages, id))
    }

    /// The stage's place on the map, from 0.
    pub fn stage_index(&self, id: &str) -> Option<usize> {
        self.stages.iter().position(|stage| stage.id == id)
    }

    /// The stars that a score earns. Only a stage has any.
    pub fn stars(&self, preset: &str, score: u32) -> u8 {
        let targets = Preset::find(self.stages, Some(preset)).and_then(|stage| stage.targets);
        targets.map_or(0, |targets| targets.met_by(score))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub name: Key,
    pub is_default: bool,
    /// Outside a stage, they only give a score something to be measured against.
    pub targets: Option<Targets>,
}

impl Preset {
    pub const fn default(id: &'static str, name: Key) -> Self {
        Self { id, name, is_default: true, targets: None }
    }

    pub const fn other(id: &'static str, name: Key) -> Self {
        Self { id, name, is_default: false, targets: None }
    }

    pub const fn with_targets(self, scores: [u32; 3]) -> Self {
        Self { targets: Some(Targets(scores)), ..self }
    }

    /// Finds the preset with that id, or the default if none is asked for.
    pub fn find(presets: &[Self], id: Option<&str>) -> Option<Self> {
        presets.iter().copied().find(|preset| id.map_or(preset.is_default, |id| id == preset.id))
    }
}

/// Plain data that can be sent as JSON or shared between threads, such as a move or a view.
///
/// Any type that derives the traits below has it, with no `impl` of its own.
///
/// ```
/// use serde::{Deserialize, Serialize};
///
/// #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
/// struct Move {
///     square: u8,
/// }
///
/// fn to_json(data: &impl recess_rules::Data) -> String {
///     serde_json::to_string(data).unwrap()
/// }
/// assert_eq!(to_json(&Move { square: 4 }), r#"{"square":4}"#);
/// ```
pub trait Data: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync {}

impl<T: Clone + Debug + PartialEq + Serialize + DeserializeOwned + Send + Sync> Data for T {}

/// The options of a game that has none: `{}`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}

pub const MOST_STARS: u8 = 3;

/// Three scores to reach, the lowest first. On a stage, each is worth a star.
///
/// Stars are worked out from best scores, so raising a released target would take stars away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Targets(pub [u32; MOST_STARS as usize]);

impl Targets {
    /// How many of them the score reaches.
    pub fn met_by(self, score: u32) -> u8 {
        self.0.into_iter().map(|target| u8::from(score >= target)).sum()
    }

    /// The lowest one that the score does not reach.
    pub fn next_after(self, score: u32) -> Option<u32> {
        self.0.into_iter().find(|&target| score < target)
    }
}
