//! A party's results as files, for its host.

use leptos::prelude::*;
use recess_protocol::{MeetingList, MeetingListing, Party};
use recess_words::t;

use crate::browser::time;
use crate::components::{Button, dialog_button, group, table, words};
use crate::connection::Connection;
use crate::remote::fetched;

pub fn button(connection: Connection<Party>) -> AnyView {
    dialog_button("download", t!(host_results), move || {
        let (code, present) = (connection.code.get_value(), connection.see(|party| party.meeting));
        let history = Button::new(t!(host_history_csv)).icon("download").download_from(
            connection.path("history.csv"),
            format!("recess-party-{code}-history.csv"),
        );
        let explained = |button, hint| group("switch", vec![button, words("hint", hint)]);
        let parts = vec![
            explained(
                standings(connection, present, t!(host_standings_csv, meeting = present)),
                t!(host_standings_csv_hint),
            ),
            explained(history, t!(host_history_csv_hint)),
            words("", t!(host_one_player_hint)),
            (present > 1).then(|| earlier_meetings(connection, present)).into_any(),
        ];
        group("stack", parts)
    })
}

fn standings(connection: Connection<Party>, meeting: u32, label: String) -> AnyView {
    let file_name = format!("recess-party-{}-meeting-{meeting}.csv", connection.code.get_value());
    let path = connection.path(&format!("results.csv?meeting={meeting}"));
    Button::new(label).icon("download").download_from(path, file_name)
}

fn earlier_meetings(connection: Connection<Party>, present: u32) -> AnyView {
    let row = move |MeetingListing { meeting, ended_at_ms }| {
        let button = standings(connection, meeting, t!(host_meeting, meeting));
        ("past-meeting", vec![words("", time::date(ended_at_ms)), button])
    };
    fetched(
        move || connection.path("meetings"),
        move |MeetingList { mut meetings }| {
            meetings.retain(|listed| listed.meeting < present);
            let rows = Vec::from_iter(meetings.into_iter().map(row));
            (!rows.is_empty())
                .then(|| {
                    table(
                        t!(host_earlier_meetings),
                        &[t!(host_earlier_meetings), t!(party_standings)],
                        rows,
                    )
                })
                .into_any()
        },
    )
}
