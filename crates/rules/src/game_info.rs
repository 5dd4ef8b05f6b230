//! What turn games and real-time games have in common.

use core::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// What the lobby and the API say of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameInfo {
    pub id: &'static str,
    pub name: &'static str,
    /// One line on what the game is.
    pub blurb: &'static str,
    /// The usual number of players, which is also the least.
    pub seats: u8,
    /// The most players that a table takes, up to [`MOST_SEATS`](crate::MOST_SEATS).
    pub max_seats: u8,
    pub typical_minutes: u8,
    /// This goes up with any change that can alter an outcome.
    pub rules_version: u32,
    /// The ranked ways to play alone. Each has its own leaderboard.
    pub presets: &'static [Preset],
}

impl GameInfo {
    /// Whether a table of this game can have so many seats.
    pub fn takes(&self, seats: usize) -> bool {
        (self.seats.into()..=self.max_seats.into()).contains(&seats)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preset {
    pub id: &'static str,
    pub name: &'static str,
    pub is_default: bool,
}

impl Preset {
    pub const fn default(id: &'static str, name: &'static str) -> Self {
        Self { id, name, is_default: true }
    }

    pub const fn other(id: &'static str, name: &'static str) -> Self {
        Self { id, name, is_default: false }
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
