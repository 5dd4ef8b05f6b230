//! Parties. `decide` says what each command leads to, and `events` what each event does.
//!
//! Joining a party makes a separate player, called a **member**, which the joiner's login controls. So
//! the host can rename a member or move it to another device without touching anyone's login.

mod applicants;
mod awards;
mod brief;
mod cards;
mod dealing;
mod decide;
mod document;
mod events;
mod homework;
mod hosting;
mod knockout;
mod line_up;
mod marks;
mod nicknames;
mod pairing;
mod party;
mod pausing;
mod places;
mod pupils;
mod question_sets;
mod race;
mod roster;
mod round;
mod teachers;
mod teams;

use recess_protocol::ErrorCode;
use recess_words::message;

pub use applicants::Application;
pub use brief::{abridge, pause_after};
pub use decide::PartyCommand;
pub use events::{EndedRound, PartyEvent, RoundResult, StartedRound};
pub use homework::Homework;
pub use knockout::Knockout;
pub use marks::{Report, SetScore, run_mark, solo_mark};
pub use party::{Party, is_over_limit, known_zone};
pub use places::place_code;
pub use pupils::{Enrolment, Pupil};
pub use race::{LiveRound, Racing};
pub use roster::{Member, PlaceLink, no_such_member};
pub use round::{Entrant, HeardRun, Round, ranking};

use crate::venue::{Context, Draft, Header, Venue, VenueKind};
use crate::{Chance, Failure, Result};

impl Venue for Party {
    type Command = PartyCommand;
    type Event = PartyEvent;

    const KIND: VenueKind = VenueKind::Party;

    fn decide(
        &self,
        command: &PartyCommand,
        context: Context,
        chance: &mut Chance,
    ) -> Result<Vec<PartyEvent>> {
        let mut draft = Draft::new(self, context, chance);
        draft.obey(command)?;
        draft.schedule_next_round()?;
        Ok(draft.events)
    }

    fn apply(&mut self, event: &PartyEvent) -> Result<()> {
        event.apply_to(self)
    }

    fn header(&self) -> &Header {
        &self.header
    }

    fn header_mut(&mut self) -> &mut Header {
        &mut self.header
    }

    fn is_gone(&self) -> bool {
        self.is_deleted
    }

    fn not_found() -> Failure {
        let message = message!(error_no_party);
        ErrorCode::NotFound.because(message).into()
    }

    fn shows_presence_of(&self, player_id: &str) -> bool {
        self.held_by(player_id).is_some()
    }

    /// Telling 200 players at once of each arrival or score would take 40,000 messages.
    fn is_urgent_news(&self, earlier: &Self) -> bool {
        let outline = |party: &Self| {
            let paused_at_ms = party.live_round().and_then(|round| round.paused_at_ms);
            (party.stage(), party.rounds.len(), party.settings, paused_at_ms, party.team_count)
        };
        outline(self) != outline(earlier) || self.line_up != earlier.line_up
    }
}
