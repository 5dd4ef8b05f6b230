//! Waiting, counting down and dates. Nothing here trusts the device's time of day.

use futures_channel::mpsc;
use futures_util::StreamExt;
use futures_util::future::select;
use gloo_timers::callback::{Interval, Timeout};
use gloo_timers::future::TimeoutFuture;
use leptos::prelude::*;
use recess_page_logic::backoff::Waits;

use crate::reactive::{effect, memo};

const COUNTDOWN_STEP_MS: u32 = 200;

pub fn now_ms() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A day and time in the reader's own style.
pub fn date(at_ms: i64) -> String {
    styled(at_ms, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

pub fn day(at_ms: i64) -> String {
    styled(at_ms, r#"{"dateStyle":"medium"}"#)
}

/// The time if it was today, and otherwise the day.
pub fn short_date(at_ms: i64) -> String {
    let is_today = day(at_ms) == day(js_sys::Date::now() as i64);
    if is_today { styled(at_ms, r#"{"timeStyle":"short"}"#) } else { day(at_ms) }
}

/// Today at the site, counted from 1970. A browser that does not know its time zone goes by UTC.
pub fn site_day() -> u32 {
    let style = js_sys::JSON::parse(&format!(r#"{{"timeZone":"{}"}}"#, super::shell::time_zone()));
    // Swedish writes a date as ISO 8601 does. The method is called this way because it may throw.
    let in_zone = |now: &js_sys::Date| {
        let write: js_sys::Function =
            js_sys::Reflect::get(now, &"toLocaleDateString".into()).ok()?.into();
        let date = write.call2(now, &"sv".into(), &style.ok()?).ok()?.as_string()?;
        Some(js_sys::Date::parse(&date)).filter(|time_ms| time_ms.is_finite())
    };
    let now = js_sys::Date::new_0();
    (in_zone(&now).unwrap_or(now.get_time()) / 86_400_000.0) as u32
}

fn styled(at_ms: i64, style: &str) -> String {
    let style = js_sys::JSON::parse(style).unwrap_or_default();
    js_sys::Date::new(&(at_ms as f64).into())
        .to_locale_string(&super::language::locale().tag, &style)
        .into()
}

/// `2026-12-25 14:05` where the reader is, which sorts as text and which spreadsheets understand.
pub fn sortable_date(at_ms: i64) -> String {
    let date = js_sys::Date::new(&(at_ms as f64).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02} {:02}:{:02}", date.get_hours(), date.get_minutes())
}

/// Ends early if the network changes or the tab is looked at again.
pub async fn nap(longest_ms: u32) {
    let (wake, mut woken) = mpsc::unbounded();
    let _listeners = ["online", "offline", "visibilitychange"].map(|event| {
        let wake = wake.clone();
        Listener(Some(window_event_listener_untyped(event, move |_| drop(wake.unbounded_send(())))))
    });
    select(TimeoutFuture::new(longest_ms), woken.next()).await;
}

struct Listener(Option<WindowListenerHandle>);

impl Drop for Listener {
    fn drop(&mut self) {
        if let Some(handle) = self.0.take() {
            handle.remove();
        }
    }
}

/// Sleeps between tries of a request, for longer each time.
#[derive(Default)]
pub struct Backoff(Waits);

impl Backoff {
    pub async fn wait(&mut self) {
        nap(self.0.next_ms(js_sys::Math::random())).await;
    }
}

/// The whole seconds left until a time on [`now_ms`]'s scale. It runs only while there is one.
pub fn countdown(ends_at_ms: Signal<Option<f64>>) -> Memo<Option<u32>> {
    let step = Trigger::new();
    effect(move || {
        ends_at_ms.get().map(|_| Interval::new(COUNTDOWN_STEP_MS, move || step.notify()))
    });
    memo(move || {
        step.track();
        ends_at_ms.get().map(|end_ms| ((end_ms - now_ms()) / 1000.0).ceil() as u32)
    })
}

/// Empties the signal a while after each time that it is filled.
pub fn fade<T: Send + Sync + 'static>(signal: RwSignal<Option<T>>, after_ms: u32) {
    effect(move || {
        signal.with(Option::is_some).then(|| Timeout::new(after_ms, move || signal.set(None)))
    });
}
