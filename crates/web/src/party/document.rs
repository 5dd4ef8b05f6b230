//! Facts that several screens read from a party's document.

use recess_protocol::{Party, PartyPlayer, RoundPlan};
use recess_words::t;

use crate::games::{self, GamePages};

pub fn own_place(party: &Party) -> Option<&PartyPlayer> {
    party.players.iter().find(|player| Some(&player.member) == party.member.as_ref())
}

/// How many rounds of this meeting have started.
pub fn rounds_started(party: &Party) -> u32 {
    party.round.as_ref().map_or(0, |round| round.number)
}

/// The aim and the rules of a round's game, as it is played there. Asking also fetches the game, so that
/// it is there when its round starts. Reactive, until then.
pub fn guide(plan: &RoundPlan) -> Option<&'static dyn GamePages> {
    match plan.seats {
        Some(_) => Some(games::circle_screen(&plan.game)?),
        None => games::pages(&plan.game)?.get(),
    }
}

/// A round's aim in one line. Reactive, like [`guide`].
pub fn aim(plan: &RoundPlan) -> Option<&'static str> {
    let usual = guide(plan)?.tip();
    Some(if plan.questions.is_some() { t!(party_questions_aim) } else { usual })
}
