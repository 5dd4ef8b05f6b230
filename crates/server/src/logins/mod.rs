//! Who is calling: bearer tokens, the logins that a browser's cookies hold, and ending them.

mod browser;
mod caller;
mod cookies;

use std::sync::Arc;

use recess_live::{Clock, Revocations};
use recess_store::Store;

pub use browser::{Browser, Farewell, Welcome, end, end_all_here, list};
pub use caller::{Admin, AnyLogin, Applicant, Caller, Viewer, banned, is_program, logged_out};
pub use cookies::{Renewals, SetCookies};

use crate::http::{Addresses, Throttle};

pub struct Logins {
    pub store: Store,
    pub clock: Clock,
    pub throttle: Arc<Throttle>,
    pub addresses: Arc<Addresses>,
    pub revocations: Arc<Revocations>,
}
