use recess_rules::{GameInfo, Preset};
use recess_words::keys;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlayerLabel;

/// The board that sums the wins in every game.
pub const OVERALL: &str = "overall";
/// The presets of a game between two players.
pub const WINS: &str = "wins";
pub const RATING: &str = "rating";
/// The board of wins at tables of three or more.
pub const CIRCLE: &str = "circle";

pub fn boards_of(game: &GameInfo) -> Vec<Preset> {
    const AGAINST_OTHERS: &[Preset] = &[
        Preset::default(WINS, keys::preset_wins),
        Preset::other(RATING, keys::preset_rating),
        Preset::other(CIRCLE, keys::preset_circle_wins),
    ];
    match game.max_seats {
        ..=1 => game.all_presets().collect(),
        2 => AGAINST_OTHERS[..2].into(),
        _ => AGAINST_OTHERS.into(),
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Leaderboard {
    pub entries: Vec<BoardEntry>,
    pub me: Option<BoardEntry>,
    /// How many players are on the whole board.
    pub total: i64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct BoardEntry {
    /// Equal scores share a rank, and the next is skipped.
    pub rank: i64,
    pub player: PlayerLabel,
    pub score: i64,
    /// A rating that is still too uncertain to mean much.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub provisional: bool,
    /// The id of the run or match that last changed the score.
    pub replay: Option<String>,
}

/// What a finished match did to its players' records.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Standing {
    /// Why the match counted for nothing, if it did.
    pub uncounted: Option<Uncounted>,
    /// By seat. Empty unless the match was rated.
    pub ratings: Vec<RatingChange>,
    /// In a game for one, the scores of this match and the few before it, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub series: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Uncounted {
    Abandoned,
    /// In a circle, fewer than three moved, or the winner did not.
    NotBothMoved,
    SameBrowser,
    DailyLimit,
    /// One of them was banned or deleted.
    PlayerRemoved,
    /// One of them is a bot.
    Bot,
    Party,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RatingChange {
    pub before: i64,
    pub after: i64,
    pub provisional: bool,
}
