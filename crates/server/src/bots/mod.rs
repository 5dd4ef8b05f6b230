//! The site's own bots, and what else follows from solving a game.

mod command;
pub mod review;

use std::collections::HashMap;
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use recess_bots::{Bot, Solution};
use recess_protocol::{ErrorCode, Offer, Opponent};
use recess_rules::{Dice, Seat, catalog};
use serde_json::Value;

pub use command::SolveCommand;

use crate::failure::Result;
use crate::store::StoreError;
use crate::{limits, random};

/// Each takes a few milliseconds, the first time that it is asked for.
fn solution(game_id: &str, options: &Value) -> Result<Arc<Solution>> {
    static SOLVED: LazyLock<Mutex<HashMap<String, Arc<Solution>>>> = LazyLock::new(Mutex::default);
    let (mut solved, key) = (SOLVED.lock(), format!("{game_id} {options}"));
    if let Some(solution) = solved.get(&key) {
        return Ok(solution.clone());
    }
    let solution = Solution::new(catalog::find(game_id)?, options);
    let solution = Arc::new(solution.map_err(|error| ErrorCode::InvalidOptions.because(error))?);
    if solved.len() >= limits::KEPT_SOLUTIONS {
        solved.clear();
    }
    solved.insert(key, solution.clone());
    Ok(solution)
}

/// Its dice are fresh for each move and never kept, so nothing that is sent or stored foretells one.
pub fn choose(opponent: Opponent, offer: &Offer, view: &Value, seat: Seat) -> Result<Value> {
    let bot = Bot::from_id(opponent.id()).ok_or_else(|| StoreError::damaged("an unknown bot"))?;
    let solution = solution(&offer.game, &offer.options)?;
    let played = bot.choose(&solution, view, seat, &mut Dice::new(&random::seed()));
    Ok(played.ok_or_else(|| StoreError::damaged("a bot has met an unknown position"))?)
}
