//! A bot that thinks on this device.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use recess_bots::{Bot, Solution};
use recess_rules::{Dice, Seat};

use super::SavedMatch;
use crate::browser::local_seed;
use crate::reactive::{effect, memo};
use crate::turn_ui::{AnyTurnScreen, Transcript};

/// Long enough to see one's own move land.
const THINKING_MS: u32 = 1100;

/// Makes the seat's moves until the calling screen goes.
pub fn play(
    bot: Bot,
    seat: Seat,
    screen: &'static AnyTurnScreen,
    saved: RwSignal<SavedMatch>,
    transcript: Memo<Transcript>,
) -> Option<()> {
    let rules = screen.game.version(transcript.read_untracked().rules_version).ok()?;
    let is_circle = transcript.read_untracked().table.seats() > 2;
    let solution =
        if is_circle { None } else { Some(Solution::new(rules, &saved.read().options).ok()?) };
    let solution = StoredValue::new(solution);
    let due_round = memo(move || {
        let so_far = transcript.read();
        (so_far.table.is_to_move(seat) && saved.read().sealed[seat].is_none())
            .then(|| so_far.length())
    });
    let make_move = move || {
        let so_far = transcript.get_untracked();
        let (table, dice) = (&so_far.table, &mut Dice::new(&local_seed()));
        let played = match &*solution.read_value() {
            Some(solution) => bot.choose(solution, &table.view(Some(seat)), seat, dice),
            None => bot.choose_in_circle(&table.hunches(seat), dice),
        };
        if let Some(played) = played {
            saved.write().seal(&so_far, seat, played);
        }
    };
    // When only bots are left to move, nobody else gives the last round time to be seen.
    let wait_ms = move || {
        let (table, saved) = (&transcript.read_untracked().table, saved.read_untracked());
        let has_company =
            Seat::all(table.seats()).any(|seat| saved.is_person(seat) && table.is_to_move(seat));
        THINKING_MS + if is_circle && !has_company { 2 * screen.suspense_ms } else { 0 }
    };
    effect(move || due_round.get().map(|_| Timeout::new(wait_ms(), make_move)));
    Some(())
}
