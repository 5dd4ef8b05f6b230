//! Rooms and their matches. `decide` says what each command leads to, and `events` what each event does.

mod decide;
mod document;
mod events;
mod next_match;
mod playing;
mod room;
mod room_match;
mod seating;
mod terms;

use recess_protocol::ErrorCode;
use recess_words::message;

pub use decide::{Action, RoomCommand};
pub use events::{NewMatch, RoomEvent};
pub use next_match::SET_BREAK_MS;
pub use room::{Room, Seated, is_over_limit};
pub use room_match::Match;
pub use terms::Terms;
pub(crate) use terms::{checked_first_to, checked_seats};

use crate::venue::{Context, Draft, Header, Venue, VenueKind};
use crate::{Chance, Failure, Result};

impl Venue for Room {
    type Command = RoomCommand;
    type Event = RoomEvent;

    const KIND: VenueKind = VenueKind::Room;

    fn decide(
        &self,
        command: &RoomCommand,
        context: Context,
        chance: &mut Chance,
    ) -> Result<Vec<RoomEvent>> {
        let mut draft = Draft::new(self, context, chance);
        draft.obey(command)?;
        Ok(draft.events)
    }

    fn apply(&mut self, event: &RoomEvent) -> Result<()> {
        event.apply_to(self)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn is_gone(&self) -> bool {
        self.is_closed
    }

    fn not_found() -> Failure {
        let message = message!(error_no_room);
        ErrorCode::NotFound.because(message).into()
    }

    fn shows_presence_of(&self, player_id: &str) -> bool {
        self.seat_of(player_id).is_some() || self.is_waiting(player_id)
    }

    fn is_urgent_news(&self, _: &Self) -> bool {
        true
    }

    fn can_risk_stale_copy(command: &RoomCommand) -> bool {
        matches!(command, RoomCommand::Act(_, Action::Play(_)))
    }
}
