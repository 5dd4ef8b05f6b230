use recess_domain::limits::{PAGE_LENGTH, PAGE_OFFSET};
use recess_protocol::ErrorCode;
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use super::{Result, refuse};

/// Which part of a long list is wanted.
#[derive(Deserialize, JsonSchema)]
pub struct Paging {
    #[serde(default)]
    offset: u32,
    limit: Option<u32>,
}

impl Paging {
    pub fn offset_and_limit(&self, usual_length: i64) -> Result<(i64, i64)> {
        let (offset, limit) = (i64::from(self.offset), self.limit.map_or(usual_length, i64::from));
        if offset > PAGE_OFFSET || limit > PAGE_LENGTH {
            return refuse(
                ErrorCode::InvalidOptions,
                message!(
                    error_paging,
                    offset = PAGE_OFFSET.to_string(),
                    limit = PAGE_LENGTH.to_string()
                ),
            );
        }
        Ok((offset, limit))
    }
}
