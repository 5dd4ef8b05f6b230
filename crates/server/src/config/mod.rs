//! The flags, and what follows from them.

mod https;
mod identity;
mod installed;
pub mod item_list;
mod secrets;
mod sign_on;
mod systemd;

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::{BoolishValueParser, PossibleValuesParser};
use clap::{Parser, ValueEnum};
use ipnet::IpNet;
use lettre::message::Mailbox;
use recess_domain::policy::Policy;
use recess_domain::time::{Calendar, DAY_MS};
use recess_store::{PostgresUrl, SiteLocation};

pub use self::https::HttpsFlags;
pub use self::identity::SiteIdentity;
use self::secrets::SecretFiles;
pub use self::sign_on::SignOnFlags;
use crate::http::{Addresses, PublicUrl};
use crate::logs::Logs;

const DEFAULT_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 8080);
const HTTPS_LISTEN: SocketAddr = SocketAddr::new(IpAddr::V6(Ipv6Addr::UNSPECIFIED), 443);
const REDIRECT_LISTEN: SocketAddr = SocketAddr::new(HTTPS_LISTEN.ip(), 80);
/// Anyone may guess at the token as often as they like.
const SHORTEST_METRICS_TOKEN: usize = 16;

/// A self-hosted browser arcade. Send a link and play.
#[derive(Clone, Parser)]
#[command(name = "recess", version, args_override_self = true)]
pub struct Config {
    /// Address to listen on. Port 0 picks a free one [default: 127.0.0.1:8080]
    #[arg(long, global = true, env = "RECESS_LISTEN", value_name = "ADDR")]
    listen: Option<SocketAddr>,

    /// Listen on every interface, by IPv4 and IPv6, and print the address and a QR code for phones
    #[arg(long, global = true, env = "RECESS_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,

    /// With --lan, also answer at NAME.local
    #[arg(long, global = true, env = "RECESS_LAN_NAME", value_name = "NAME|off", default_value = "recess", value_parser = lan_name)]
    lan_name: String,

    #[command(flatten)]
    pub(crate) https: HttpsFlags,

    /// Folder for the SQLite database, backups and certificates [default: the platform's data folder]
    #[arg(long, global = true, env = "RECESS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// Set when a command is to work on the installed service's site.
    #[arg(skip)]
    service_data_dir: Option<PathBuf>,

    /// Use this PostgreSQL database instead of SQLite
    #[arg(
        long,
        global = true,
        env = "RECESS_DATABASE_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    database_url: Option<String>,

    /// Hear at once what other nodes do, through this NATS server. Separate several with commas
    #[arg(
        long,
        global = true,
        env = "RECESS_NATS_URL",
        value_name = "URL",
        value_delimiter = ',',
        hide_env_values = true
    )]
    nats_url: Vec<String>,

    /// Require TLS to NATS, with a certificate from this authority
    #[arg(long, global = true, env = "RECESS_NATS_CA", value_name = "FILE")]
    pub(crate) nats_ca: Option<PathBuf>,

    /// The address that players use, which may have a path
    #[arg(long, global = true, env = "RECESS_PUBLIC_URL", value_name = "URL")]
    public_url: Option<PublicUrl>,

    /// Believe X-Forwarded-For from this address or range. May be repeated
    #[arg(long, global = true, env = "RECESS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = address_range)]
    pub(crate) trusted_proxy: Vec<IpNet>,

    /// Send password resets through this server, such as smtps://user:password@host
    #[arg(
        long,
        global = true,
        env = "RECESS_SMTP_URL",
        value_name = "URL",
        hide_env_values = true
    )]
    pub(crate) smtp_url: Option<String>,

    /// The sender of that mail
    #[arg(long, global = true, env = "RECESS_MAIL_FROM", value_name = "ADDR")]
    pub(crate) mail_from: Option<Mailbox>,

    #[command(flatten)]
    pub(crate) sign_on: SignOnFlags,

    #[command(flatten)]
    pub(crate) identity: SiteIdentity,

    /// Where the site's days and weeks begin, such as Asia/Singapore
    #[arg(
        long,
        global = true,
        env = "RECESS_TIME_ZONE",
        value_name = "ZONE",
        default_value = "UTC"
    )]
    time_zone: Calendar,

    /// Let in only those who are invited or who sign on. Others reach only what is shared with them
    #[arg(long, global = true, env = "RECESS_PRIVATE", value_parser = BoolishValueParser::new())]
    pub(crate) private: bool,

    /// How many daily backups of a SQLite site to keep. 0 makes none
    #[arg(long, global = true, env = "RECESS_BACKUPS", value_name = "COUNT", default_value_t = 7)]
    pub(crate) backups: u8,

    /// `off` stops sign-ups. Guests and existing accounts play on
    #[arg(
        long,
        global = true,
        env = "RECESS_NEW_ACCOUNTS",
        value_name = "on|off",
        default_value = "on",
        hide_possible_values = true
    )]
    new_accounts: Switch,

    /// `off` stops pairing with strangers
    #[arg(
        long,
        global = true,
        env = "RECESS_STRANGERS",
        value_name = "on|off",
        default_value = "on",
        hide_possible_values = true
    )]
    strangers: Switch,

    /// Take a game off the site. May be repeated
    #[arg(long, global = true, env = "RECESS_HIDE_GAME", value_name = "GAME", value_delimiter = ',', value_parser = game_ids())]
    hide_game: Vec<String>,

    /// Replace Hunt the Snark's item list with this file
    #[arg(long, global = true, env = "RECESS_SNARK_ITEMS", value_name = "FILE")]
    snark_items: Option<PathBuf>,

    /// Delete finished matches and runs after this many days, at least 7. Scores and records outlive them
    #[arg(long, global = true, env = "RECESS_KEEP_HISTORY", value_name = "DAYS|forever", default_value = "forever", value_parser = history)]
    keep_history: History,

    /// Also show /metrics to any caller who sends this as a bearer token
    #[arg(
        long,
        global = true,
        env = "RECESS_METRICS_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true
    )]
    metrics_token: Option<String>,

    #[command(flatten)]
    secret_files: SecretFiles,

    #[command(flatten)]
    pub(crate) logs: Logs,

    /// `off` is for benchmarks
    #[arg(
        long,
        global = true,
        env = "RECESS_RATE_LIMITS",
        value_name = "on|off",
        default_value = "on",
        hide_possible_values = true
    )]
    rate_limits: Switch,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Switch {
    On,
    Off,
}

/// In milliseconds. `None` is for ever.
#[derive(Clone, Copy)]
struct History(pub Option<i64>);

impl Config {
    pub(crate) fn postgres_url(&self) -> anyhow::Result<Option<PostgresUrl>> {
        self.database_url.as_deref().map(PostgresUrl::parse).transpose()
    }

    pub(crate) fn site_location(&self) -> anyhow::Result<SiteLocation> {
        Ok(SiteLocation { postgres_url: self.postgres_url()?, data_dir: self.data_dir() })
    }

    /// Where the site is kept, in words that hold no password.
    pub(crate) fn site_place(&self) -> anyhow::Result<String> {
        Ok(match self.postgres_url()? {
            Some(url) => url.to_string(),
            None => std::path::absolute(self.data_dir()?)?.display().to_string(),
        })
    }

    pub(crate) fn metrics_token(&self) -> anyhow::Result<Option<&str>> {
        let token = self.metrics_token.as_deref().map(str::trim);
        ensure!(
            token.is_none_or(|token| token.len() >= SHORTEST_METRICS_TOKEN && token.is_ascii()),
            "--metrics-token needs at least {SHORTEST_METRICS_TOKEN} ASCII characters. `openssl rand -hex 16` makes one"
        );
        Ok(token)
    }

    pub(crate) fn nats_urls(&self) -> anyhow::Result<&[String]> {
        ensure!(
            self.nats_url.is_empty() || self.database_url.is_some(),
            "--nats-url needs --database-url, since the nodes of a cluster share one PostgreSQL database"
        );
        Ok(&self.nats_url)
    }

    pub(crate) fn policy(&self) -> anyhow::Result<Policy> {
        Ok(Policy {
            new_accounts: self.new_accounts == Switch::On,
            is_private: self.private,
            calendar: self.time_zone.clone(),
            strangers: self.strangers == Switch::On,
            hidden_games: self.hide_game.clone(),
            house_rules: item_list::house_rules(self.snark_items.as_deref())?,
            has_limits: self.rate_limits == Switch::On,
            history_ms: self.keep_history.0,
        })
    }

    pub(crate) fn listen_address(&self) -> SocketAddr {
        let usual = if self.https.domain.is_some() { HTTPS_LISTEN } else { DEFAULT_LISTEN };
        let listen = self.listen.unwrap_or(usual);
        if self.lan { (Ipv6Addr::UNSPECIFIED, listen.port()).into() } else { listen }
    }

    /// Where plain HTTP is redirected from.
    pub(crate) fn redirect_address(&self) -> Option<SocketAddr> {
        (self.https.domain.is_some() && self.listen.is_none()).then_some(REDIRECT_LISTEN)
    }

    /// The addresses of a server that listens there.
    pub(crate) fn addresses(&self, listening: SocketAddr) -> Addresses {
        let of_domain = |name| format!("https://{name}:{}", listening.port()).parse().ok();
        Addresses {
            listening,
            public: self.public_url.clone().or_else(|| of_domain(self.https.domain.as_ref()?)),
            is_https: self.https.is_on(),
            https_name: self.https.domain.clone(),
            lan_name: Default::default(),
        }
    }

    pub(crate) fn public_url(&self) -> Option<PublicUrl> {
        self.addresses(self.listen_address()).public
    }

    /// A site with a public address or a certificate has a lasting name already.
    pub(crate) fn lan_name(&self) -> Option<&str> {
        let is_wanted = self.lan && self.public_url.is_none() && !self.https.is_on();
        Some(&*self.lan_name).filter(|&name| is_wanted && name != "off")
    }

    pub(crate) fn has_own_data_dir(&self) -> bool {
        self.data_dir.is_some()
    }

    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let platform = || Some(directories::BaseDirs::new()?.data_local_dir().join("recess"));
        self.data_dir
            .clone()
            .or_else(|| self.service_data_dir.clone())
            .or_else(platform)
            .context("this user has no home folder; give --data-dir")
    }
}

fn game_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(recess_rules::catalog::GAMES.iter().map(|game| game.info.id))
}

fn lan_name(text: &str) -> Result<String, &'static str> {
    let name = https::domain_name(text.trim_end_matches(".local")).ok();
    name.filter(|name| !name.contains('.') && name.len() <= 60)
        .ok_or("expected `off`, or one word of letters, digits and hyphens")
}

fn address_range(text: &str) -> Result<IpNet, &'static str> {
    let single = || text.parse::<IpAddr>().map(IpNet::from);
    text.parse()
        .or_else(|_| single())
        .map_err(|_| "expected an address or a range such as 10.0.0.0/8")
}

fn history(text: &str) -> Result<History, &'static str> {
    match text.parse::<u16>() {
        Ok(days @ 7..) => Ok(History(Some(i64::from(days) * DAY_MS))),
        _ if text == "forever" => Ok(History(None)),
        _ => Err("expected `forever`, or a number of days from 7 to 65535"),
    }
}
