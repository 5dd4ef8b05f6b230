use recess_rules::games::keypad::Key;
use recess_rules::games::tenkey::{TenKey, Twist};
use recess_rules::{Dice, Run, TickGame};

use super::{Player, about, form, happens, press_after};
use crate::support::start;

pub fn play(preset: &str, number: u32, player: Player, dice: &mut Dice) -> Run<TenKey> {
    let (mut run, twist, form) =
        (start::<TenKey>(preset, number), TenKey::level(preset).unwrap().twist, form(dice));
    let is_blind = matches!(twist, Some(Twist::OneAtATime | Twist::FromMemory));
    let reading_ms = player.pick([900, 450, 150]) + 450 * u32::from(is_blind);
    let slips = player.pick([45, 22, 9]) * (1 + u32::from(twist == Some(Twist::FromMemory)));
    while !run.game().is_over() {
        let any_key =
            if happens(dice, 200) { Key::Enter } else { Key::Digit(dice.below(10) as u8) };
        let corrects =
            twist != Some(Twist::NoBackspace) && happens(dice, player.pick([600, 800, 900]));
        let key = match run.game().wanted_key() {
            _ if player == Player::Masher => any_key,
            Some(_) if happens(dice, slips) => Key::Digit(dice.below(10) as u8),
            Some(key) => key,
            None if corrects => Key::Backspace,
            None => Key::Enter,
        };
        let key_ms = player.pick([900, 380, 240])
            + if run.game().typed().is_empty() { reading_ms } else { 0 };
        press_after(
            &mut run,
            if player == Player::Masher { 4 } else { about(dice, key_ms * form / 100) },
            key,
        );
    }
    run
}
