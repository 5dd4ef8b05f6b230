//! The ways in which a setup, a move, an input or a whole replay can be refused.

use alloc::format;
use alloc::string::String;

use serde_json::Value;

/// Why a match or a run cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("There is no such game here.")]
    UnknownGame,
    #[error("This needs version {0} of the rules, which this release does not have.")]
    UnknownVersion(u32),
    #[error("Those options do not fit this game: {0}.")]
    Options(String),
    #[error("This game cannot be played by {0}.")]
    Seats(u8),
    #[error("This game has no such preset.")]
    UnknownPreset,
    #[error("This game is played as a run, not in a room.")]
    NotInRooms,
    #[error("This game is played in a room, not as a run.")]
    NotInRuns,
}

/// Why the table turned an entry down. A refused entry changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("This match is over.")]
    Over,
    #[error("You have already locked in a move for this round.")]
    AlreadySealed,
    #[error("It is not your turn.")]
    OutOfTurn,
    #[error("The rules do not allow that move.")]
    Illegal,
    #[error("This match has no such seat.")]
    NoSuchSeat,
    #[error("You are out of this match.")]
    Out,
    #[error("That player is out of this match. Pick someone who is still in.")]
    TargetOut,
}

/// Why a run turned an input down. A refused input changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Foul {
    #[error("It is not a tick followed by an input of this game.")]
    Impossible,
    #[error("Its tick is earlier than the one before.")]
    OutOfOrder,
    #[error("It comes faster than hands can play.")]
    TooFast,
    #[error("It comes after the end of the game.")]
    Over,
}

/// Why a replay cannot be read, or does not lead to the result that it claims.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    #[error("This replay is in format {0}, which this release cannot read. Try a newer Recess.")]
    UnknownFormat(u64),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error("Input {0} of this replay does not hold. {1}")]
    Input(usize, Refusal),
    #[error("Input {0} of this run does not hold. {1}")]
    Foul(usize, Foul),
    #[error("This is not a Recess replay, or it is damaged: {0}.")]
    Damaged(String),
    #[error("A replay can be {} MB at most.", Self::MOST_MEGABYTES)]
    TooLarge,
    #[error("This replay cannot be read, because {0}. Save it as UTF-8, then try again.")]
    Encoding(&'static str),
    #[error("This replay stops before its match is over.")]
    Unfinished,
    #[error("{}", mismatch(.field, .claimed, .found))]
    Mismatch { field: String, claimed: Value, found: Value },
}

impl ReplayError {
    /// The size above which a file is [`Self::TooLarge`]. It has room for the longest run, even if an
    /// editor has put each number on a line of its own.
    pub const MOST_MEGABYTES: usize = 16;
}

/// The message quotes only numbers, because a whole position would be a page of JSON.
fn mismatch(field: &str, claimed: &Value, found: &Value) -> String {
    if claimed.is_number() && found.is_number() {
        format!("This replay gives `{field}` as {claimed}, but its inputs make it {found}.")
    } else {
        format!("The `{field}` in this replay is not the one that its inputs lead to.")
    }
}
