use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::{Duration, SystemTime};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;

/// UTC's, counted from 1970.
pub fn day_of(time_ms: i64) -> i64 {
    time_ms.div_euclid(DAY_MS)
}

/// A span of time as a document gives it.
pub fn at_least_zero(span: i64) -> u32 {
    span.max(0).try_into().unwrap_or(u32::MAX)
}

/// The server's only source of the time of day. Tests turn a manual one by hand instead of sleeping.
#[derive(Clone)]
pub struct Clock {
    manual_ms: Option<Arc<AtomicI64>>,
}

impl Clock {
    pub fn system() -> Self {
        Self { manual_ms: None }
    }

    /// Stands still at the present until it is advanced.
    pub fn manual() -> Self {
        Self::manual_at(Self::system().now_ms())
    }

    /// Stands still at so many milliseconds since 1970 until it is advanced.
    pub fn manual_at(now_ms: i64) -> Self {
        Self { manual_ms: Some(Arc::new(now_ms.into())) }
    }

    /// Has no effect on the system clock.
    pub fn advance(&self, time: Duration) {
        if let Some(manual_ms) = &self.manual_ms {
            manual_ms.fetch_add(milliseconds(time), Ordering::SeqCst);
        }
    }

    /// Milliseconds since 1970.
    pub(crate) fn now_ms(&self) -> i64 {
        match &self.manual_ms {
            Some(manual_ms) => manual_ms.load(Ordering::SeqCst),
            None => milliseconds(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default()),
        }
    }
}

fn milliseconds(time: Duration) -> i64 {
    time.as_millis().try_into().unwrap_or(i64::MAX)
}
