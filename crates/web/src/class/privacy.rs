//! What a school needs to know about its pupils' data.

use leptos::prelude::*;

use crate::components::{back_link, group, heading, sheet, words};
use crate::layout::page;
use crate::party::ACCENT;

const SECTIONS: [(&str, &[&str]); 4] = [
    (
        "What is stored",
        &[
            "For each pupil: a name, a register number if you give one, a scrambled form of their card, their team, and whether they get an easier level.",
            "What they play: each game’s moves or keys, its score, when it was played, and which questions and keys they missed.",
            "Nothing else from your class list is kept, and nor is the file. Pupils have no accounts, email addresses or passwords. A device that signs in gets one cookie, which holds a random login.",
        ],
    ),
    (
        "Who can see it",
        &[
            "The class’s teachers see all of it. A pupil sees their own work and results. In a lesson they also see their classmates’ names and that lesson’s standings, and can watch their games.",
            "Someone who has only the class’s code learns no name. Nothing from a class reaches a leaderboard.",
            "It stays on this server. There are no adverts and no trackers, and nothing is sent to anyone else. Whoever runs the server can read its database, and an admin of the site can hand a class to another teacher.",
        ],
    ),
    (
        "How long it is kept",
        &[
            "It is kept until a teacher erases the pupil or the class. Archiving a pupil switches their card off, and keeps their results. If the owner of a class deletes their account, the class passes to another of its teachers, or is erased if it has none.",
            "The server may be set to delete old replays sooner. Its backups keep what was erased until they are replaced, so ask whoever runs it how long that is.",
        ],
    ),
    (
        "Getting it out, or erasing it",
        &[
            "Under Pupils, pick a pupil to export or erase their data. Under Settings, you can export or erase the whole class. A match against a classmate stays in that classmate’s results, with no name on it.",
        ],
    ),
];

pub fn privacy_page() -> AnyView {
    let section = |(title, paragraphs): (&str, &[&str])| {
        group(
            "stack",
            [heading(title)]
                .into_iter()
                .chain(paragraphs.iter().map(|&text| words("", text)))
                .collect(),
        )
    };
    let body = vec![
        back_link("Parties and classes", "party"),
        sheet("Pupils’ data", SECTIONS.map(section).into()),
    ];
    page("Pupils’ data", ACCENT, body.into_any())
}
