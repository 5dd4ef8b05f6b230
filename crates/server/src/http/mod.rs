//! HTTP plumbing that belongs to no one feature.

mod accept_language;
mod addresses;
mod answer;
mod client_address;
mod creating;
mod extract;
mod failure;
mod language;
mod limiter;
mod listen;
mod outbound;
mod paging;
mod throttle;
mod turns;

pub use addresses::{Addresses, PublicUrl, is_virtual_interface};
pub use answer::{BackupFile, Created, Csv, JsonText, WithHeaders, Xlsx};
pub use client_address::ClientAddress;
pub use creating::{CallerId, Creating, Creation, IDEMPOTENCY_KEY, Retries, Upload};
pub use extract::{Body, Parameters, Provides, Segment, UnreadBody, cookies_in, parse_body};
pub use failure::{ErrorResponse, Result, as_sent, refuse};
pub use language::{answer_in_own_language, in_language};
pub use listen::{Listener, listen};
pub use outbound::{Outbound, OutboundError};
pub use paging::Paging;
pub use throttle::{Guesser, Throttle};
pub use turns::Turn;
