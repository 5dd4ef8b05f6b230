//! The HTML of every page, and what makes it an app that installs. The HTML holds the whole lobby,
//! which so paints before any WebAssembly runs.

use std::collections::HashMap;

use html_escape::{encode_double_quoted_attribute, encode_text};
use recess_domain::policy::Policy;
use recess_protocol::{CLIENT_HEADER, ClientBuild, RATING, WINS, boards_of};
use recess_rules::{GameInfo, Preset, catalog};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::document::Document;

const PRODUCT: &str = "Recess";

pub struct Shell {
    pub lobby: Document,
    pub other: Document,
    /// By id. Each differs from `other` only in asking for its game's files early.
    pub games: HashMap<&'static str, Document>,
    pub manifest: Document,
    pub worker: Document,
}

impl Shell {
    /// `PublicUrl` admits no character to the base path that needs escaping.
    pub fn new(client: &ClientBuild, base_path: &str, policy: &Policy, name: Option<&str>) -> Self {
        let cards: String = policy.games().map(|game| card(client, &game.info)).collect();
        let assets = format!("{base_path}assets/{}", client.hash);
        let page = client
            .page
            .replace("{{cards}}", &cards)
            .replace("{{wins}}", &board_links(policy, Some(WINS)))
            .replace("{{ratings}}", &board_links(policy, Some(RATING)))
            .replace("{{scores}}", &board_links(policy, None))
            .replace("{{base}}", base_path)
            .replace("{{assets}}", &assets)
            .replace("{{zone}}", policy.calendar.zone_name())
            .replace("{{access}}", if policy.is_private { "private" } else { "open" })
            .replace("{{title}}", &as_html(name.unwrap_or(PRODUCT)))
            .replace("{{site}}", &as_html(name.unwrap_or_default()));
        // The icons are left out, since the system fetches those when the app is installed.
        let files = client.assets.iter().filter(|asset| asset.content_type != "image/png");
        let worker = client
            .worker
            .replace("{{build}}", client.hash)
            .replace("{{files}}", &files.map(|asset| asset.name).collect::<Vec<_>>().join(" "))
            .replace("{{edition}}", &hex::encode(&Sha256::digest(&page)[..8]))
            .replace("{{header}}", CLIENT_HEADER);
        let html = |kind, part| {
            let page = page
                .replace("{{page}}", kind)
                .replace("{{preloads}}", &preloads(client, &assets, part));
            Document::new("text/html; charset=utf-8", page)
        };
        Self {
            lobby: html("lobby", None),
            other: html("other", None),
            games: policy
                .games()
                .map(|game| (game.info.id, html("other", Some(game.info.id))))
                .collect(),
            manifest: Document::new(
                "application/manifest+json",
                client
                    .manifest
                    .replace("{{assets}}", &assets)
                    .replace(r#""{{title}}""#, &Value::from(name.unwrap_or(PRODUCT)).to_string()),
            ),
            worker: Document::new("text/javascript", worker),
        }
    }
}

/// The host's words must not be taken for markup, nor for one of the template's gaps.
fn as_html(text: &str) -> String {
    encode_double_quoted_attribute(text).replace('{', "&#123;")
}

/// Without these hints, the network would lie idle while each file ran and asked for the next.
fn preloads(client: &ClientBuild, assets: &str, part: Option<&str>) -> String {
    let packs = client
        .packs
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|(name, _)| part == Some(name));
    let files = ["client_bg.wasm"].into_iter().chain(packs.flat_map(|(_, files)| files.split(' ')));
    let link = |file: &str| {
        let kind = if file.ends_with(".css") { r#""style""# } else { r#""fetch" crossorigin"# };
        format!(r#"<link rel="preload" href="{assets}/{file}" as={kind} fetchpriority="low">"#)
    };
    files.map(link).collect()
}

/// Links to each game's board for that preset. With no preset, they go to the default boards of the games for one.
fn board_links(policy: &Policy, preset: Option<&str>) -> String {
    let link = |game: &catalog::Game| {
        let (id, name) = (game.info.id, encode_text(game.info.name));
        let boards =
            if preset.is_some() { boards_of(&game.info) } else { game.info.presets.into() };
        let (board, label) = (Preset::find(&boards, preset)?.id, preset.unwrap_or("scores"));
        Some(format!(
            r#"<a class="tab" href="leaderboards/{id}?preset={board}" aria-label="Top {label}: {name}">{name}</a>"#
        ))
    };
    policy.games().filter_map(link).collect()
}

fn card(client: &ClientBuild, game: &GameInfo) -> String {
    let players = match (game.seats, game.max_seats) {
        (_, 1) => "1 player".into(),
        (least, most) if least == most => format!("{least} players"),
        (least, most) => format!("{least} to {most} players"),
    };
    client
        .card
        .replace("{{id}}", game.id)
        .replace("{{name}}", &encode_text(game.name))
        .replace("{{blurb}}", &encode_text(game.blurb))
        .replace("{{players}}", &players)
        .replace("{{minutes}}", &game.typical_minutes.to_string())
}
