use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::builder::{BoolishValueParser, PossibleValuesParser};
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum};
use ipnet::IpNet;
use lettre::message::Mailbox;

use crate::admin::AdminCommand;
use crate::backups::{BackupCommand, CopyCommand, RestoreCommand};
use crate::bots::SolveCommand;
use crate::clock::DAY_MS;
use crate::items::{self, ItemsCommand};
use crate::logs::Logs;
use crate::replays::ReplayCommand;
use crate::site::{Policy, PublicUrl};

/// A self-hosted browser arcade. Send a link and play.
#[derive(Clone, Parser)]
#[command(name = "recess", version, args_override_self = true)]
pub struct Config {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,

    /// Address to listen on. Port 0 picks a free one
    #[arg(
        long,
        global = true,
        env = "RECESS_LISTEN",
        value_name = "ADDR",
        default_value = "127.0.0.1:8080"
    )]
    listen: SocketAddr,

    /// Listen on every interface, and print the address and a QR code for phones
    #[arg(long, global = true, env = "RECESS_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,

    /// Folder for the SQLite database [default: the platform's data folder]
    #[arg(long, global = true, env = "RECESS_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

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
    pub(crate) public_url: Option<PublicUrl>,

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

    /// How long finished matches and runs are kept. Scores and records outlive them
    #[arg(long, global = true, env = "RECESS_KEEP_HISTORY", value_name = "DAYS|forever", default_value = "730", value_parser = history)]
    pub(crate) keep_history: History,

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
    pub(crate) rate_limits: Switch,
}

#[derive(Clone, Subcommand)]
pub enum Command {
    /// Look after admins and lost passwords
    #[command(subcommand)]
    Admin(AdminCommand),
    /// Write the whole site to a file, even while it is being served
    Backup(BackupCommand),
    /// Put a backup in --data-dir or --database-url
    Restore(RestoreCommand),
    /// Copy the SQLite site in --data-dir to --database-url
    CopyToPostgres(CopyCommand),
    /// Check item lists for Hunt the Snark
    #[command(subcommand)]
    Items(ItemsCommand),
    /// Check replay files
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Print the value of every position of a game for two, and its best moves
    Solve(SolveCommand),
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(crate) enum Switch {
    On,
    Off,
}

/// In milliseconds. `None` is for ever.
#[derive(Clone, Copy)]
pub(crate) struct History(pub Option<i64>);

impl Config {
    /// Every command takes every flag, so that a server's can be reused whole, but its help lists
    /// only those that say which site it is to work on.
    pub(crate) fn from_command_line() -> Self {
        let mut program = Self::command();
        program.build();
        let program = program.mut_subcommands(|command| {
            let flags: &[&str] = match command.get_name() {
                "admin" => &["data_dir", "database_url", "public_url", "listen"],
                "backup" | "restore" | "copy-to-postgres" => &["data_dir", "database_url"],
                _ => &[],
            };
            listing_only(flags, command)
        });
        Self::from_arg_matches(&program.get_matches()).unwrap_or_else(|error| error.exit())
    }

    /// The URL may hold a password, so no message repeats it.
    pub(crate) fn postgres_url(&self) -> anyhow::Result<Option<&str>> {
        let is_postgres =
            |url: &str| url.starts_with("postgres://") || url.starts_with("postgresql://");
        let url = self.database_url.as_deref();
        ensure!(
            url.is_none_or(is_postgres),
            "--database-url must look like postgres://user:password@host/database"
        );
        Ok(url)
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
            strangers: self.strangers == Switch::On,
            hidden_games: self.hide_game.clone(),
            house_rules: items::house_rules(self.snark_items.as_deref())?,
        })
    }

    pub(crate) fn listen_address(&self) -> SocketAddr {
        let widens = self.lan && !self.listen.ip().is_unspecified();
        if widens { (Ipv4Addr::UNSPECIFIED, self.listen.port()).into() } else { self.listen }
    }

    pub(crate) fn has_own_data_dir(&self) -> bool {
        self.data_dir.is_some()
    }

    pub(crate) fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let platform = || Some(directories::BaseDirs::new()?.data_local_dir().join("recess"));
        self.data_dir
            .clone()
            .or_else(platform)
            .context("this user has no home folder; give --data-dir")
    }
}

fn listing_only(flags: &[&str], command: clap::Command) -> clap::Command {
    command.mut_subcommands(|inner| listing_only(flags, inner)).mut_args(|flag| {
        let is_unread = flag.is_global_set() && !flags.contains(&flag.get_id().as_str());
        flag.hide(is_unread)
    })
}

fn game_ids() -> PossibleValuesParser {
    PossibleValuesParser::new(recess_rules::catalog::GAMES.iter().map(|game| game.info.id))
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
