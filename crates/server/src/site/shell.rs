//! The HTML of every page. It holds the whole lobby, which so paints before any WebAssembly runs.

use html_escape::encode_text;
use recess_rules::{GameInfo, catalog};

use super::assets::HASH;

const PAGE: &str = include_str!(concat!(env!("OUT_DIR"), "/page.html"));
const CARD: &str = include_str!(concat!(env!("OUT_DIR"), "/card.html"));

pub struct Shell {
    pub lobby: String,
    pub other: String,
}

impl Shell {
    /// `PublicUrl` admits no character to the base path that needs escaping.
    pub fn new(base_path: &str) -> Self {
        let cards: String = catalog::GAMES.iter().map(|game| card(&game.info)).collect();
        let page = PAGE
            .replace("{{cards}}", &cards)
            .replace("{{base}}", base_path)
            .replace("{{assets}}", &format!("{base_path}assets/{HASH}"));
        Self { lobby: page.replace("{{page}}", "lobby"), other: page.replace("{{page}}", "other") }
    }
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
