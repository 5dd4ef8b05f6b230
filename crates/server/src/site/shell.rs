//! The HTML of every page. It holds the whole lobby, which so paints before any WebAssembly runs.

use html_escape::encode_text;
use recess_protocol::{RATING, WINS, boards_of};
use recess_rules::{GameInfo, Preset, catalog};

use super::Policy;
use super::assets::HASH;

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
            .replace("{{wins}}", &board_links(policy, Some(WINS)))
            .replace("{{ratings}}", &board_links(policy, Some(RATING)))
            .replace("{{scores}}", &board_links(policy, None))
            .replace("{{base}}", base_path)
            .replace("{{assets}}", &format!("{base_path}assets/{HASH}"));
        Self { lobby: page.replace("{{page}}", "lobby"), other: page.replace("{{page}}", "other") }
    }
}

/// With no preset, the default boards of the games for one.
fn board_links(policy: &Policy, preset: Option<&str>) -> String {
    let link = |game: &catalog::Game| {
        let (id, name) = (game.info.id, encode_text(game.info.name));
        let boards = if preset.is_some() { boards_of(&game.info) } else { game.info.presets };
        let (board, label) = (Preset::find(boards, preset)?.id, preset.unwrap_or("scores"));
        Some(format!(
            r#"<a class="tab" href="leaderboards/{id}?preset={board}" aria-label="Top {label}: {name}">{name}</a>"#
        ))
    };
    policy.games().filter_map(link).collect()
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
