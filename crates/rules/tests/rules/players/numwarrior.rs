use recess_rules::games::keypad::Key;
use recess_rules::games::numwarrior::{Lock, NumWarrior, Tile};
use recess_rules::{Dice, Run, TickGame};

use super::{Player, about, form, happens, press_after};

/// The steps from a tile to each of the others, going round the walls.
fn distances(game: &NumWarrior, from: Tile) -> [u32; 64] {
    let (mut distances, mut queue) =
        ([u32::MAX; 64], std::collections::VecDeque::from([(from, 0)]));
    while let Some((tile, steps)) = queue.pop_front() {
        if distances[usize::from(tile.0)] == u32::MAX && !game.level_now().walls.has(tile) {
            distances[usize::from(tile.0)] = steps;
            queue.extend(beside(tile).map(|next| (next, steps + 1)));
        }
    }
    distances
}

fn beside(tile: Tile) -> impl Iterator<Item = Tile> {
    let near = [tile.0.wrapping_sub(8), tile.0.wrapping_sub(1), tile.0 + 1, tile.0 + 8];
    near.into_iter().map(Tile).filter(move |next| next.0 < 64 && next.steps_to(tile) == 1)
}

fn next_key(game: &NumWarrior, player: Player) -> Key {
    let here = game.warrior();
    if game.pig_on(here).is_some() {
        return game.lock().and_then(Lock::wanted_digit).map_or(Key::Enter, Key::Digit);
    }
    let from_here = distances(game, here);
    let worth = |points: u32| player.pick([100, points.min(200), points]);
    let pig = game
        .pigs()
        .iter()
        .max_by_key(|pig| 100 * worth(pig.points()) / (from_here[usize::from(pig.tile.0)] + 2));
    let to_pig = distances(game, pig.unwrap().tile);
    let is_in_a_lane = |tile: Tile| {
        game.pigs().iter().any(|pig| pig.charges_to.is_some_and(|to| tile.is_between(pig.tile, to)))
    };
    let step = beside(here).min_by_key(|&tile| {
        (to_pig[usize::from(tile.0)], player != Player::Beginner && is_in_a_lane(tile))
    });
    Key::Digit(game.digit(step.unwrap()))
}

pub fn play(mut run: Run<NumWarrior>, player: Player, dice: &mut Dice) -> Run<NumWarrior> {
    let level = *run.game().level_now();
    let slowness = form(dice)
        + 70 * u32::from(level.has_sums)
        + 25 * u32::from(level.is_dark)
        + 10 * u32::from(level.is_shifting);
    while !run.game().is_over() {
        let any_key =
            if happens(dice, 200) { Key::Enter } else { Key::Digit(dice.below(10) as u8) };
        if player == Player::Masher {
            press_after(&mut run, 4, any_key);
            continue;
        }
        let key = if happens(dice, player.pick([80, 40, 15])) {
            any_key
        } else {
            next_key(run.game(), player)
        };
        let looking_ms = if key == Key::Enter { player.pick([600, 300, 120]) } else { 0 };
        // The key is chosen a moment before it lands, so the board can change under it.
        press_after(&mut run, 8, key);
        run.skip_to(
            run.tick() + about(dice, (player.pick([850, 380, 160]) + looking_ms) * slowness / 100),
        );
    }
    run
}
