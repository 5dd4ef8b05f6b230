//! Times are milliseconds since 1970.

use std::str::FromStr;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

pub const DAY_MS: i64 = 24 * 60 * 60 * 1000;
const FIRST_DAY: Date = date(1970, 1, 1);

/// Where a site's days begin. Days are counted from 1 January 1970.
#[derive(Clone)]
pub struct Calendar(TimeZone);

impl Default for Calendar {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl FromStr for Calendar {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let zone = TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
        zone.map(Self).ok_or("expected a zone such as Asia/Singapore or Europe/London")
    }
}

impl Calendar {
    pub fn zone_name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    pub fn date_of(&self, time_ms: i64) -> Date {
        self.0.to_datetime(Timestamp::from_millisecond(time_ms).unwrap_or_default()).date()
    }

    pub fn day_of(&self, time_ms: i64) -> i64 {
        self.date_of(time_ms).duration_since(FIRST_DAY).as_hours() / 24
    }

    /// Where the clocks change, a day is not 24 hours long, and may not begin at midnight.
    pub fn start_of(&self, day: i64) -> i64 {
        let date = FIRST_DAY.saturating_add(SignedDuration::from_secs(day * (DAY_MS / 1000)));
        self.0.to_timestamp(date.into()).map_or(day * DAY_MS, Timestamp::as_millisecond)
    }
}

/// A span of time as a document gives it.
pub fn at_least_zero(span: i64) -> u32 {
    span.max(0).try_into().unwrap_or(u32::MAX)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_day_ends_where_the_next_begins_even_when_the_clocks_change() {
        // Santiago's clocks skip midnight itself.
        for zone in ["UTC", "Asia/Singapore", "Europe/London", "America/Santiago"] {
            let calendar: Calendar = zone.parse().unwrap();
            for day in 20_454..20_819 {
                let start_ms = calendar.start_of(day);
                assert_eq!([start_ms - 1, start_ms].map(|at| calendar.day_of(at)), [day - 1, day]);
            }
        }
        let singapore: Calendar = "asia/singapore".parse().unwrap();
        assert_eq!(singapore.start_of(20_454), 20_454 * DAY_MS - DAY_MS / 3);
        assert!("Mars/Olympus".parse::<Calendar>().is_err());
    }
}
