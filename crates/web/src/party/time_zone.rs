//! The time zone that a party's results are dated in, which is that of its host's browser.

use leptos::prelude::*;
use recess_protocol::Party;
use recess_words::t;
use serde_json::json;

use crate::api;
use crate::browser::time::Backoff;
use crate::components::{Button, group, words};
use crate::connection::Connection;
use crate::reactive::{effect, live, task};

fn own_zone() -> Option<String> {
    let options = js_sys::Intl::DateTimeFormat::default().resolved_options();
    js_sys::Reflect::get(&options, &"timeZone".into()).ok()?.as_string()
}

/// Gives this browser's zone to a party that has none. One that the server does not know leaves the
/// dates in UTC, which Settings shows.
pub fn fill_in(connection: Connection<Party>) {
    let is_missing = connection.watch(|party| party.host && party.time_zone.is_none());
    effect(move || {
        own_zone().filter(|_| is_missing.get()).map(|zone| {
            task(async move {
                let (body, mut backoff) = (json!({"time_zone": zone}), Backoff::default());
                while connection
                    .request("settings", body.clone())
                    .await
                    .is_err_and(|error| api::is_transient(&error))
                {
                    backoff.wait().await;
                }
            })
        })
    });
}

/// A host who is away from home does not change it merely by looking.
pub fn setting(connection: Connection<Party>) -> AnyView {
    let zone = connection.watch(|party| party.time_zone.clone().unwrap_or("UTC".into()));
    live(move || {
        let change = own_zone().filter(|own| *own != zone.get()).map(|own| {
            Button::new(t!(host_use_time_zone))
                .icon("clock")
                .on_press(move || connection.send("settings", json!({"time_zone": own})))
        });
        let hint = t!(host_time_zone, zone = zone.get().replace('_', " "));
        group("switch", vec![change.into_any(), words("hint", hint)])
    })
}
