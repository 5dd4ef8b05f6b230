//! The ways in which a setup, a move, an input or a whole replay can be refused.

use alloc::string::{String, ToString};

use recess_words::{Key, Message, message};
use serde_json::Value;

/// Why a match or a run cannot start.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Message::from(self.clone()))]
pub enum SetupError {
    UnknownGame,
    UnknownVersion(u32),
    Options(Message),
    Seats(u8),
    UnknownPreset,
    NotInRooms,
    NotInRuns,
}

impl From<SetupError> for Message {
    fn from(error: SetupError) -> Self {
        match error {
            SetupError::UnknownGame => message!(refusal_unknown_game),
            SetupError::UnknownVersion(version) => {
                message!(refusal_unknown_version, version = version.to_string())
            }
            SetupError::Options(reason) => reason,
            SetupError::Seats(players) => message!(refusal_seats, players),
            SetupError::UnknownPreset => message!(refusal_unknown_preset),
            SetupError::NotInRooms => message!(refusal_not_in_rooms),
            SetupError::NotInRuns => message!(refusal_not_in_runs),
        }
    }
}

/// Why the table turned an entry down. A refused entry changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(*self))]
pub enum Refusal {
    Over,
    AlreadySealed,
    OutOfTurn,
    Illegal,
    NoSuchSeat,
    Out,
    TargetOut,
}

impl From<Refusal> for Message {
    fn from(error: Refusal) -> Self {
        match error {
            Refusal::Over => message!(refusal_over),
            Refusal::AlreadySealed => message!(refusal_already_sealed),
            Refusal::OutOfTurn => message!(refusal_out_of_turn),
            Refusal::Illegal => message!(refusal_illegal),
            Refusal::NoSuchSeat => message!(refusal_no_such_seat),
            Refusal::Out => message!(refusal_out),
            Refusal::TargetOut => message!(refusal_target_out),
        }
    }
}

/// Why a run turned an input down. A refused input changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Message::from(*self))]
pub enum Foul {
    Impossible,
    OutOfOrder,
    TooFast,
    Over,
}

impl From<Foul> for Message {
    fn from(error: Foul) -> Self {
        match error {
            Foul::Impossible => message!(refusal_input_impossible),
            Foul::OutOfOrder => message!(refusal_input_out_of_order),
            Foul::TooFast => message!(refusal_input_too_fast),
            Foul::Over => message!(refusal_input_after_end),
        }
    }
}

/// Why a replay cannot be read, or does not lead to the result that it claims.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[error("{}", Message::from(self.clone()))]
pub enum ReplayError {
    UnknownFormat(u64),
    #[error(transparent)]
    Setup(#[from] SetupError),
    Input(usize, Refusal),
    Foul(usize, Foul),
    Damaged(Message),
    TooLarge,
    Encoding(Key),
    Unfinished,
    Mismatch {
        field: String,
        claimed: Value,
        found: Value,
    },
}

impl From<ReplayError> for Message {
    fn from(error: ReplayError) -> Self {
        match error {
            ReplayError::UnknownFormat(format) => {
                message!(file_replay_unknown_format, format = format.to_string())
            }
            ReplayError::Setup(error) => error.into(),
            ReplayError::Input(index, refusal) => message!(
                file_replay_bad_input,
                index = index.to_string(),
                reason = Message::from(refusal)
            ),
            ReplayError::Foul(index, foul) => message!(
                file_run_bad_input,
                index = index.to_string(),
                reason = Message::from(foul)
            ),
            ReplayError::Damaged(reason) => reason,
            ReplayError::TooLarge => {
                message!(file_replay_too_large, megabytes = ReplayError::MOST_MEGABYTES)
            }
            ReplayError::Encoding(reason) => reason.into(),
            ReplayError::Unfinished => message!(file_replay_unfinished),
            ReplayError::Mismatch { field, claimed, found } => mismatch(&field, &claimed, &found),
        }
    }
}

impl ReplayError {
    /// The size above which a file is [`Self::TooLarge`]. It has room for the longest run, even if an
    /// editor has put each number on a line of its own.
    pub const MOST_MEGABYTES: usize = 16;
}

/// The message quotes only numbers, because a whole position would be a page of JSON.
fn mismatch(field: &str, claimed: &Value, found: &Value) -> Message {
    if claimed.is_number() && found.is_number() {
        message!(
            file_replay_wrong_number,
            field,
            claimed = claimed.to_string(),
            found = found.to_string()
        )
    } else {
        message!(file_replay_wrong_field, field)
    }
}
