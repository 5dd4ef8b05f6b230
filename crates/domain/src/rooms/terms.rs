use std::sync::Arc;

use recess_protocol::{CLOCK_SECONDS, ErrorCode, FIRST_TO, NewRoom, Offer, Opponent};
use recess_rules::GameInfo;
use recess_words::message;

use crate::policy::Policy;
use crate::{Result, refuse};

const STRANGERS_CLOCK_SECONDS: i64 = 30;

/// What is played in a room, against whom, and how fast.
#[derive(Clone, PartialEq)]
pub struct Terms {
    /// The game and options of the current match, or of the first while the room waits.
    pub offer: Arc<Offer>,
    pub opponent: Opponent,
    /// The time for each round.
    pub clock_ms: Option<i64>,
    pub max_seats: u8,
    /// The wins that take a set.
    pub first_to: u8,
}

impl Terms {
    /// Checks a request for a room, and fills in its defaults.
    pub fn of(request: &NewRoom, policy: &Policy) -> Result<Self> {
        let game = policy.game(&request.game)?;
        game.turn_rules()?;
        let options = policy.house_rules.complete(game, &request.options)?;
        let Some(opponent) =
            request.opponent.as_deref().map_or(Some(Opponent::Friend), Opponent::from_id)
        else {
            return refuse(ErrorCode::InvalidOptions, message!(error_unknown_opponent));
        };
        let is_public = opponent == Opponent::Anyone;
        if opponent != Opponent::Friend && game.info.seats == 1 {
            return refuse(ErrorCode::InvalidOptions, message!(error_game_for_one));
        }
        if is_public && request.code.is_some() {
            return refuse(ErrorCode::InvalidOptions, message!(error_own_code_for_friend));
        }
        let clock_seconds = request.clock_seconds.or(is_public.then_some(STRANGERS_CLOCK_SECONDS));
        if clock_seconds.is_some_and(|given| {
            !u32::try_from(given).is_ok_and(|given| CLOCK_SECONDS.contains(&given))
        }) {
            let (least, most) = CLOCK_SECONDS.into_inner();
            return refuse(ErrorCode::InvalidOptions, message!(error_round_clock, least, most));
        }
        let max_seats = checked_seats(&game.info, request.seats)?;
        if max_seats > 2 && is_public {
            let message = message!(error_strangers_in_twos);
            return refuse(ErrorCode::InvalidOptions, message);
        }
        Ok(Self {
            max_seats,
            first_to: checked_first_to(&game.info, request.first_to)?,
            offer: Arc::new(Offer { game: request.game.clone(), options }),
            opponent,
            clock_ms: clock_seconds.map(|seconds| seconds * 1000),
        })
    }

    /// Whether the room takes three or more, however many are seated.
    pub fn is_circle(&self) -> bool {
        self.max_seats > 2
    }
}

pub(crate) fn checked_seats(game: &GameInfo, asked: Option<i64>) -> Result<u8> {
    let GameInfo { name, seats: least, max_seats: most, .. } = *game;
    match asked.map_or(Ok(least), u8::try_from) {
        Ok(seats) if game.takes(seats.into()) => Ok(seats),
        _ if most == 1 => refuse(ErrorCode::InvalidOptions, message!(error_game_for_one)),
        _ => refuse(ErrorCode::InvalidOptions, message!(error_seat_count, name, least, most)),
    }
}

pub(crate) fn checked_first_to(game: &GameInfo, asked: Option<i64>) -> Result<u8> {
    let (least, most) = FIRST_TO.into_inner();
    match asked.map_or(Ok(least), u8::try_from) {
        Ok(2..) if game.max_seats == 1 => {
            refuse(ErrorCode::InvalidOptions, message!(error_solo_has_no_sets))
        }
        Ok(wins) if FIRST_TO.contains(&wins) => Ok(wins),
        _ => refuse(ErrorCode::InvalidOptions, message!(error_set_length, least, most)),
    }
}
