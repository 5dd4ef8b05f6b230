//! How values are written in columns, and read back.

use std::collections::BTreeMap;

use recess_protocol::{PlayerLabel, RoomCode};
use recess_rules::{Seed, Setup};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::{Result, StoreError};

pub fn to_json(value: &impl Serialize) -> Result<String> {
    serde_json::to_string(value).map_err(StoreError::damaged)
}

pub fn from_json<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).map_err(StoreError::damaged)
}

pub fn read_setup(game: String, rules_version: i64, options: &str, seed: &str) -> Result<Setup> {
    let (rules_version, seed) = (narrow(rules_version)?, read_seed(seed)?);
    Ok(Setup { game, rules_version, options: from_json(options)?, seed, seats: None })
}

pub fn label((id, name, bot): (String, String, i64)) -> PlayerLabel {
    PlayerLabel { id, name, bot: bot != 0, avatar: None }
}

/// An enum's variant, as the API spells it.
pub fn to_word(variant: &impl Serialize) -> Result<String> {
    Ok(to_json(variant)?.trim_matches('"').into())
}

/// Every number is stored as 64 bits.
pub fn narrow<T: TryFrom<i64>>(number: i64) -> Result<T> {
    number.try_into().map_err(|_| StoreError::damaged(format!("{number} is out of range")))
}

pub fn read_seed(digits: &str) -> Result<Seed> {
    Ok(Seed(hex::FromHex::from_hex(digits).map_err(StoreError::damaged)?))
}

pub fn read_code(text: String) -> Result<RoomCode> {
    text.try_into().map_err(StoreError::damaged)
}

pub fn read_codes(rows: Vec<String>) -> Result<Vec<RoomCode>> {
    rows.into_iter().map(read_code).collect()
}

/// Many rows as one value, so that one statement can take them all. Both databases unpack it with
/// `json_each(json($1))`, whose `key` is a row's number and whose `value ->> 0` is its first column.
pub fn json_rows<Row: Serialize>(rows: impl IntoIterator<Item = Row>) -> Result<String> {
    to_json(&BTreeMap::from_iter(rows.into_iter().enumerate()))
}

/// Puts what a query has found for [`json_rows`] back in their order, by each one's number.
pub fn in_order<T>(rows: usize, found: Vec<(i64, T)>) -> Vec<Option<T>> {
    let mut found = BTreeMap::from_iter(found);
    (0..).take(rows).map(|number| found.remove(&number)).collect()
}
