//! What a school needs to know about its pupils' data.

use leptos::prelude::*;
use recess_words::{Key, keys, t};

use crate::components::{back_link, group, heading, sheet, words};
use crate::layout::page;
use crate::party::ACCENT;

const SECTIONS: [(Key, &[Key]); 4] = [
    (
        keys::privacy_stored,
        &[keys::privacy_stored_pupil, keys::privacy_stored_play, keys::privacy_stored_nothing_else],
    ),
    (
        keys::privacy_seen,
        &[keys::privacy_seen_in_class, keys::privacy_seen_outside, keys::privacy_seen_on_server],
    ),
    (keys::privacy_kept, &[keys::privacy_kept_until, keys::privacy_kept_backups]),
    (keys::privacy_export, &[keys::privacy_export_how]),
];

pub fn privacy_page() -> AnyView {
    let section = |(title, paragraphs): (Key, &[Key])| {
        group(
            "stack",
            [heading(title.text())]
                .into_iter()
                .chain(paragraphs.iter().map(|&text| words("", text.text())))
                .collect(),
        )
    };
    let body = vec![
        back_link(t!(privacy_back), "party"),
        sheet(t!(privacy_title), SECTIONS.map(section).into()),
    ];
    page(t!(privacy_title), ACCENT, body.into_any())
}
