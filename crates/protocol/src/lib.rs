//! What the Recess server and its clients say to each other. Plain data: no I/O and no policy.

mod error;
mod mascot;
mod player;
mod request;
mod room;
mod room_code;
mod site;
mod socket;

pub use error::{ApiError, ErrorBody, ErrorCode};
pub use mascot::Mascot;
pub use player::{Login, MAX_NAME_CHARS, NewGuest, Player, PlayerLabel, PlayerList, Rename};
pub use request::{CLOCK_SECONDS, Empty, Join, Leave, NewRoom, OfMatch, PlayMove, React, Rematch};
pub use room::{History, Match, Offer, Opponent, Room, RoomList, SeatStatus};
pub use room_code::{InvalidRoomCode, RoomCode};
pub use site::{GameList, GameListing, Reach, Site};
pub use socket::{ClientMessage, Reaction, ServerMessage};
