use recess_rules::games::moles::{Kind, Mole, Moles};
use recess_rules::{Dice, Run, TickGame};

use super::{Player, about, form, happens, press_after};

/// A swing cannot be called back in this last part of its time.
const SWING_TICKS: u32 = 8;

pub fn play(mut run: Run<Moles>, player: Player, dice: &mut Dice) -> Run<Moles> {
    let form = form(dice);
    while !run.game().is_over() {
        let (level, now) = (*run.game().level_now(), run.tick());
        let any_hole = dice.below(level.holes.into()) as u8;
        if player == Player::Masher {
            press_after(&mut run, 6, any_hole);
            continue;
        }
        let looking_ms = player.pick([760, 480, 330])
            + 9 * u32::from(level.holes)
            + 130 * u32::from(level.twists.is_dark);
        let looking_ms = if level.twists.is_parade { looking_ms * 2 / 3 } else { looking_ms };
        let seen_after = about(dice, looking_ms * form / 100).saturating_sub(SWING_TICKS);
        let is_careless = happens(dice, player.pick([60, 25, 8]));
        let is_wanted = |mole: &Mole| {
            let is_a_trap = mole.kind == Kind::Hedgehog
                || mole.is_ducking(now + SWING_TICKS)
                || mole.is_ducking(now);
            !mole.is_hit && now - mole.rose_at >= seen_after && (is_careless || !is_a_trap)
        };
        let up = (0..)
            .zip(run.game().holes())
            .filter_map(|(hole, mole)| Some((hole, mole.filter(is_wanted)?)));
        let worth = |mole: &Mole| {
            player.pick([0, 1, 1]) * (mole.points() + 5 * u32::from(mole.kind == Kind::Rocket))
        };
        let Some((hole, mole)) = up.max_by_key(|(_, mole)| (worth(mole), mole.rose_at)) else {
            run.skip_to(now + 5);
            continue;
        };
        let hole = if happens(dice, player.pick([100, 50, 20])) { any_hole } else { hole };
        press_after(&mut run, SWING_TICKS, hole);
        if mole.kind == Kind::Helmet && mole.knocks == 0 {
            press_after(&mut run, about(dice, player.pick([330, 220, 160])), hole);
        }
        run.skip_to(run.tick() + about(dice, player.pick([560, 330, 180]) * form / 100));
    }
    run
}
