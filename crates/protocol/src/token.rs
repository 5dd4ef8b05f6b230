//! API tokens: logins that an account makes for its programs, and can revoke one by one.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct NewToken {
    /// What it is for.
    pub label: String,
    pub password: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TokenListing {
    pub id: String,
    pub label: String,
    pub created_at_ms: i64,
}

#[derive(Clone, Serialize, Deserialize, JsonSchema)]
pub struct MadeToken {
    pub id: String,
    /// Shown only this once.
    pub token: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct TokenList {
    /// The oldest first.
    pub tokens: Vec<TokenListing>,
}
