//! Reading a request's body or a socket's message, as the server does.

use recess_words::message;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{ApiError, ErrorCode};

const MOST_JSON_DEPTH: usize = 16;

pub fn parse_json(bytes: &[u8]) -> Result<Value, ApiError> {
    let fault = match serde_json::from_slice(bytes) {
        Ok(value) if depth(&value) <= MOST_JSON_DEPTH => return Ok(value),
        Ok(_) => message!(refusal_json_too_deep, levels = MOST_JSON_DEPTH),
        Err(error) => message!(refusal_not_json, detail = error.to_string()),
    };
    Err(ErrorCode::Malformed.because(fault))
}

/// The parser stops at 128 levels by itself, which bounds this recursion.
fn depth(value: &Value) -> usize {
    match value {
        Value::Array(items) => 1 + items.iter().map(depth).max().unwrap_or(0),
        Value::Object(fields) => 1 + fields.values().map(depth).max().unwrap_or(0),
        _ => 0,
    }
}

pub fn read_object<T: DeserializeOwned>(value: Value) -> Result<T, ApiError> {
    if !value.is_object() {
        return Err(ErrorCode::Malformed.because(message!(refusal_not_object)));
    }
    serde_json::from_value(value).map_err(|error| {
        ErrorCode::Malformed.because(message!(refusal_request_unfit, detail = error.to_string()))
    })
}
