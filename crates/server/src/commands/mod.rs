//! The command line, and the commands that do something other than serve.

mod admin;
mod backups;
mod doctor;
mod items;
mod replay;
mod solve;

use anyhow::Context;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use self::admin::AdminCommand;
use self::backups::{BackupCommand, CopyCommand, RestoreCommand};
use self::items::ItemsCommand;
use self::replay::ReplayCommand;
use self::solve::SolveCommand;
use crate::config::Config;
use crate::logs::tell_host;
use crate::signals::stop_signal;

#[derive(Parser)]
#[command(name = "recess", bin_name = "recess")]
pub struct CommandLine {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub config: Config,
}

impl CommandLine {
    /// Every command takes every flag, so that a server's can be reused whole, but its help lists
    /// only those that say which site it is to work on.
    pub fn read() -> Self {
        let mut program = Self::command();
        program.build();
        let program = program.mut_subcommands(|command| {
            let flags: &[&str] = match command.get_name() {
                "admin" | "doctor" => {
                    &["data_dir", "database_url", "public_url", "domain", "listen"]
                }
                "backup" | "restore" | "copy-to-postgres" => &["data_dir", "database_url"],
                _ => &[],
            };
            listing_only(flags, command)
        });
        Self::from_arg_matches(&program.get_matches()).unwrap_or_else(|error| error.exit())
    }
}

/// The command line again, after all the flags of the installed service, if that is the site meant.
fn with_service_flags(given: &Config) -> anyhow::Result<Config> {
    let mut words = Vec::from_iter(std::env::args_os());
    words.splice(1..1, given.service_flags()?.into_iter().map(Into::into));
    let line = CommandLine::try_parse_from(words);
    let mut config = line.context("the installed service has a setting that is not valid")?.config;
    config.read_secret_files().map(|()| config)
}

fn listing_only(flags: &[&str], command: clap::Command) -> clap::Command {
    command.mut_subcommands(|inner| listing_only(flags, inner)).mut_args(|flag| {
        let is_unread = flag.is_global_set() && !flags.contains(&flag.get_id().as_str());
        flag.hide(is_unread)
    })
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
    /// Move the SQLite site in --data-dir to --database-url
    CopyToPostgres(CopyCommand),
    /// Check a site, and say how to mend what is wrong. Give it the server's flags
    Doctor,
    /// Check item lists for Hunt the Snark
    #[command(subcommand)]
    Items(ItemsCommand),
    /// Check replay files
    #[command(subcommand)]
    Replay(ReplayCommand),
    /// Print the value of every position of a game for two, and its best moves
    Solve(SolveCommand),
}

impl Command {
    /// Whether it builds a copy of a site, which it must not leave behind.
    fn copies_a_site(&self) -> bool {
        matches!(self, Self::Backup(_) | Self::Restore(_) | Self::CopyToPostgres(_))
    }

    /// Returns what to print on standard output.
    pub async fn run(&self, mut config: Config) -> anyhow::Result<String> {
        if matches!(self, Self::Doctor) {
            config = with_service_flags(&config)?;
        }
        if self.copies_a_site() || matches!(self, Self::Admin(_) | Self::Doctor) {
            tell_host(config.find_site(matches!(self, Self::CopyToPostgres(_)))?);
        }
        if !self.copies_a_site() {
            return self.carry_out(&config).await;
        }
        // Dropping the command removes its unfinished copy.
        let stop = stop_signal()?;
        tokio::select! {
            report = self.carry_out(&config) => report,
            () = stop => anyhow::bail!("stopped before it had finished"),
        }
    }

    async fn carry_out(&self, config: &Config) -> anyhow::Result<String> {
        match self {
            Self::Admin(command) => command.run(config).await,
            Self::Backup(command) => command.run(config).await,
            Self::Restore(command) => command.run(config).await,
            Self::CopyToPostgres(command) => command.run(config).await,
            Self::Doctor => doctor::run(config).await,
            Self::Items(command) => command.run(),
            Self::Replay(command) => command.run(),
            Self::Solve(command) => command.run(),
        }
    }
}
