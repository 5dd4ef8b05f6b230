use leptos::prelude::*;
use recess_protocol::FIRST_TO;
use recess_words::t;

use super::{Choice, drop_down};

/// One match can be over in one move, and favours whoever starts, so a set is offered first.
pub const USUAL_FIRST_TO: u8 = 2;

/// Picks the number of wins that take a set.
pub fn set_length(first_to: RwSignal<u8>) -> AnyView {
    let choice = |wins: u8| {
        let label = t!(set_length_choice, wins);
        Choice::new(&label, move || first_to.get() == wins, move || first_to.set(wins))
    };
    drop_down(t!(set_length), FIRST_TO.map(choice).collect())
}
