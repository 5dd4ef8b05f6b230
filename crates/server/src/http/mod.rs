//! HTTP plumbing that belongs to no one feature.

mod client_address;
mod extract;
pub mod guard;
mod listen;
mod throttle;

pub use client_address::ClientAddress;
pub use extract::{Body, Parameters, Segment, parse_body, parse_json, read_body, read_object};
pub use listen::serve;
pub use throttle::Throttle;
