//! The site's own bots, and what else follows from solving a game.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use recess_bots::{Bot, Solution};
use recess_protocol::{ErrorCode, Opponent};
use recess_rules::{AnyTable, Dice, Seat, Setup, catalog};
use serde_json::Value;

use crate::{Chance, Failure, Result, limits};

/// Solving takes a few milliseconds, so the solutions are kept.
pub fn solution(game: &'static catalog::Game, options: &Value) -> Result<Arc<Solution>> {
    static SOLVED: LazyLock<Mutex<HashMap<String, Arc<Solution>>>> = LazyLock::new(Mutex::default);
    let key = format!("{} {} {options}", game.info.id, game.info.rules_version);
    let mut solved = SOLVED.lock();
    if let Some(solution) = solved.get(&key) {
        return Ok(solution.clone());
    }
    let solution = Solution::new(game, options);
    let solution = Arc::new(solution.map_err(|error| ErrorCode::InvalidOptions.because(error))?);
    if solved.len() >= limits::KEPT_SOLUTIONS {
        solved.clear();
    }
    solved.insert(key, solution.clone());
    Ok(solution)
}

/// Its dice are fresh for each move and never kept, so nothing that is sent or stored foretells one.
pub fn choose(
    opponent: Opponent,
    setup: &Setup,
    table: &dyn AnyTable,
    seat: Seat,
    chance: &mut Chance,
) -> Result<Value> {
    let bot = Bot::from_id(opponent.id()).ok_or_else(|| Failure::damaged("an unknown bot"))?;
    let dice = &mut Dice::new(&chance.seed());
    let played = if table.seats() > 2 {
        bot.choose_in_circle(&table.hunches(seat), dice)
    } else {
        bot.choose(&*solution(setup.game()?, &setup.options)?, &table.view(Some(seat)), seat, dice)
    };
    played.ok_or_else(|| Failure::damaged("a bot has met an unknown position"))
}
