//! The HTML of every page, and what makes it an app that installs. The HTML holds the whole lobby,
//! which so paints before any WebAssembly runs.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use html_escape::encode_double_quoted_attribute;
use recess_domain::policy::Policy;
use recess_protocol::{Asset, CLIENT_HEADER, ClientBuild, RATING, WINS, boards_of};
use recess_rules::{GameInfo, Preset, catalog};
use recess_words::catalog::Catalog;
use recess_words::{COMMON, Language, Message, keys, message};
use serde_json::Value;
use sha2::{Digest, Sha256};

use super::document::Document;

const PRODUCT: &str = "Recess";

pub struct Shell {
    client: &'static ClientBuild,
    /// `PublicUrl` admits no character to it that needs escaping.
    base_path: String,
    policy: Arc<Policy>,
    name: Option<String>,
    editions: HashMap<Language, OnceLock<Edition>>,
}

/// The shell in one language.
pub struct Edition {
    pub lobby: Document,
    pub other: Document,
    /// By id. Each differs from `other` only in asking for its game's files early.
    pub games: HashMap<&'static str, Document>,
    pub manifest: Document,
    pub worker: Document,
}

impl Shell {
    pub fn new(
        client: &'static ClientBuild,
        base_path: &str,
        policy: Arc<Policy>,
        name: Option<String>,
    ) -> Self {
        let editions = Language::all().map(|language| (language, OnceLock::new())).collect();
        Self { client, base_path: base_path.into(), policy, name, editions }
    }

    /// In the request's language. Each is made when it is first asked for.
    pub fn edition(&self) -> &Edition {
        let language = Language::of_request();
        self.editions[&language].get_or_init(|| self.write(language))
    }

    fn write(&self, language: Language) -> Edition {
        let (client, policy) = (self.client, &self.policy);
        let (name, title) = (self.name.as_deref(), self.name.as_deref().unwrap_or(PRODUCT));
        let cards: String = policy.games().map(|game| card(client, &game.info, language)).collect();
        let assets = format!("{}assets/{}", self.base_path, client.hash);
        let page = with_words(client.page, language)
            .replace("{{language}}", language.tag)
            .replace("{{cards}}", &cards)
            .replace("{{wins}}", &board_links(policy, Some(WINS), language))
            .replace("{{ratings}}", &board_links(policy, Some(RATING), language))
            .replace("{{scores}}", &board_links(policy, None, language))
            .replace("{{base}}", &self.base_path)
            .replace("{{assets}}", &assets)
            .replace("{{zone}}", policy.calendar.zone_name())
            .replace("{{access}}", if policy.is_private { "private" } else { "open" })
            .replace("{{invitation}}", &said(message!(shell_invitation, site = title), language))
            .replace("{{title}}", &as_html(title))
            .replace("{{site}}", &as_html(name.unwrap_or_default()));
        let files = client.assets.iter().filter(|asset| is_kept_offline(asset, language));
        let worker = client
            .worker
            .replace("{{build}}", client.hash)
            .replace("{{language}}", language.tag)
            .replace("{{files}}", &files.map(|asset| asset.name).collect::<Vec<_>>().join(" "))
            .replace("{{edition}}", &hex::encode(&Sha256::digest(&page)[..8]))
            .replace("{{header}}", CLIENT_HEADER);
        let html = |kind, game| {
            let page = page
                .replace("{{page}}", kind)
                .replace("{{preloads}}", &preloads(client, &assets, game, language));
            Document::new("text/html; charset=utf-8", page)
        };
        let description = keys::shell_description.in_language(language);
        let manifest = client
            .manifest
            .replace("{{assets}}", &assets)
            .replace("{{language}}", language.tag)
            .replace(r#""{{description}}""#, &Value::from(description).to_string())
            .replace(r#""{{title}}""#, &Value::from(title).to_string());
        Edition {
            lobby: html("lobby", None),
            other: html("other", None),
            games: policy
                .games()
                .map(|game| (game.info.id, html("other", Some(game.info.id))))
                .collect(),
            manifest: Document::new("application/manifest+json", manifest),
            worker: Document::new("text/javascript", worker),
        }
    }
}

/// Fills each gap that is the id of a message.
fn with_words(template: &str, language: Language) -> String {
    let fill = |piece: &str| {
        let (id, rest) = piece.split_once("}}")?;
        Some(said(Catalog::of(language).key_of(id.strip_prefix("t:")?)?, language) + rest)
    };
    let mut pieces = template.split("{{");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |page, piece| page + &fill(piece).unwrap_or_else(|| ["{{", piece].concat()))
}

/// The system fetches the icons when the app is installed, and nobody needs another's language.
fn is_kept_offline(asset: &Asset, language: Language) -> bool {
    match asset.name.split('.').collect::<Vec<_>>()[..] {
        [_, bundle, "words"] => asset.name == language.file_of(bundle),
        _ => asset.content_type != "image/png",
    }
}

pub fn said(message: impl Into<Message>, language: Language) -> String {
    as_html(&message.into().in_language(language))
}

/// Words must not be taken for markup, nor for one of the template's gaps.
fn as_html(text: &str) -> String {
    encode_double_quoted_attribute(text).replace('{', "&#123;")
}

/// Without these hints, the network would lie idle while each file ran and asked for the next.
fn preloads(client: &ClientBuild, assets: &str, game: Option<&str>, language: Language) -> String {
    let packs = client
        .packs
        .lines()
        .filter_map(|line| line.split_once(' '))
        .filter(|(name, _)| game == Some(name));
    let files = ["client_bg.wasm"].into_iter().chain(packs.flat_map(|(_, files)| files.split(' ')));
    let link = |file: &str| {
        let kind = if file.ends_with(".css") { r#""style""# } else { r#""fetch" crossorigin"# };
        format!(r#"<link rel="preload" href="{assets}/{file}" as={kind} fetchpriority="low">"#)
    };
    let words = [COMMON].into_iter().chain(game).map(|bundle| link(&language.file_of(bundle)));
    words.chain(files.map(link)).collect()
}

/// Links to each game's board for that preset. With no preset, they go to the default boards of the games for one.
fn board_links(policy: &Policy, preset: Option<&str>, language: Language) -> String {
    let link = |catalog::Game { info, .. }: &catalog::Game| {
        let boards = if preset.is_some() { boards_of(info) } else { info.presets.into() };
        let (id, game, board) = (info.id, info.name, Preset::find(&boards, preset)?.id);
        let label = match preset {
            Some(WINS) => message!(shell_top_wins, game),
            Some(_) => message!(shell_top_ratings, game),
            None => message!(shell_top_scores, game),
        };
        let (label, name) = (said(label, language), said(game, language));
        Some(format!(
            r#"<a class="tab" href="leaderboards/{id}?preset={board}" aria-label="{label}">{name}</a>"#
        ))
    };
    policy.games().filter_map(link).collect()
}

fn card(client: &ClientBuild, game: &GameInfo, language: Language) -> String {
    let players = match (game.seats, game.max_seats) {
        (least, most) if least == most => message!(shell_players, count = most),
        (least, most) => message!(shell_players_between, least, most),
    };
    let minutes = message!(shell_minutes, minutes = game.typical_minutes);
    client
        .card
        .replace("{{id}}", game.id)
        .replace("{{name}}", &said(game.name, language))
        .replace("{{blurb}}", &said(game.blurb, language))
        .replace("{{players}}", &said(players, language))
        .replace("{{minutes}}", &said(minutes, language))
}
