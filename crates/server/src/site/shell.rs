//! The HTML of every page. It holds the whole lobby, which so paints before any WebAssembly runs.

use html_escape::encode_text;
use recess_protocol::{RATING, WINS};
use recess_rules::GameInfo;

use super::Policy;
use super::assets::HASH;
use crate::boards::presets;

const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));
const CARD: &str = include_str!(concat!(env!("OUT_DIR"), "/card.html"));

pub struct Shell {
    pub lobby: String,
    pub other: String,
}

impl Shell {
    /// `PublicUrl` admits no character to the base path that needs escaping.
    pub fn new(base_path: &str, policy: &Policy) -> Self {
        let cards: String = policy.games().map(|game| card(&game.info)).collect();
        let page = PAGE
            .replace("{{cards}}", &cards)
            .replace("{{wins}}", &board_links(policy, WINS))
            .replace("{{ratings}}", &board_links(policy, RATING))
            .replace("{{base}}", base_path)
            .replace("{{assets}}", &format!("{base_path}assets/{HASH}"));
        Self { lobby: page.replace("{{page}}", "lobby"), other: page.replace("{{page}}", "other") }
    }
}

fn board_links(policy: &Policy, preset: &str) -> String {
    let link = |GameInfo { id, name, .. }| {
        let name = encode_text(name);
        format!(
            r#"<a class="tab" href="leaderboards/{id}?preset={preset}" aria-label="Top {preset}: {name}">{name}</a>"#
        )
    };
    policy
        .games()
        .map(|game| game.info)
        .filter(|game| presets(game).contains(&preset))
        .map(link)
        .collect()
}

fn card(game: &GameInfo) -> String {
    let players =
        if game.seats == 1 { "1 player".into() } else { format!("{} players", game.seats) };
    CARD.replace("{{id}}", game.id)
        .replace("{{name}}", &encode_text(game.name))
        .replace("{{blurb}}", &encode_text(game.blurb))
        .replace("{{players}}", &players)
        .replace("{{minutes}}", &game.typical_minutes.to_string())
}
