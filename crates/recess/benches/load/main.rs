//! A load generator, which plays against servers that it starts on loopback.
//! It reads their use of processor and memory from `/proc`, so it needs Linux.
//!
//! It uses SQLite, unless `RECESS_DATABASE_URL` names an empty PostgreSQL database. With
//! `RECESS_NATS_URL` too, it starts two nodes.

mod caller;
mod crowd;
mod history;
mod memory;
mod pair;
mod party;
mod report;
mod school;
mod site;
mod trials;

use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Arguments {
    /// With none, it runs `crowd` with its defaults.
    #[command(subcommand)]
    trial: Option<Trial>,
    /// Cargo passes this.
    #[arg(long, hide = true, global = true)]
    bench: bool,
}

const CROWD_PLAYERS: usize = 18_000;

#[derive(Subcommand)]
enum Trial {
    /// Many players on one site, and how soon all are back after it is killed.
    Crowd {
        #[arg(long, default_value_t = CROWD_PLAYERS)]
        players: usize,
    },
    /// Raises the rate of moves until their p99 passes 100 ms.
    Rate {
        #[arg(long, default_value_t = 4000)]
        players: usize,
        /// Moves a second, at first and then added each time.
        #[arg(long, default_value_t = 2000)]
        step: u32,
        /// The highest rate to try.
        #[arg(long, default_value_t = 100_000)]
        most: u32,
    },
    /// The cost of a move and of a player, on small and large sites.
    Scale {
        #[arg(long, default_value_t = 1_000_000)]
        matches: u32,
    },
    /// Memory, while players come and go.
    Soak {
        #[arg(long, default_value_t = 20)]
        minutes: u32,
    },
    /// New pupils behind one address, on default limits, who arrive and play a match.
    School {
        #[arg(long, default_value_t = 1200, value_parser = clap::value_parser!(u32).range(2..))]
        pupils: u32,
        /// The time over which they arrive.
        #[arg(long, default_value_t = 60)]
        seconds: u64,
    },
    /// The traffic of each of 200 pupils in a round, and how soon their scores reach the projector.
    Party {
        /// Ask for the whole party, as a program may, and not for the page's brief copy.
        #[arg(long)]
        whole: bool,
    },
    /// Five downloads at once of a large party's history.
    History {
        #[arg(long, default_value_t = 200)]
        meetings: u32,
    },
    /// The report on a class of 40, after a year of daily work and after ten.
    Report,
    /// Memory two minutes after a rush of sign-ups, and after one of large runs.
    Rushes,
}

// One thread, which leaves the other cores to the server.
#[tokio::main(flavor = "current_thread")]
async fn main() -> anyhow::Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    match Arguments::parse().trial.unwrap_or(Trial::Crowd { players: CROWD_PLAYERS }) {
        Trial::Crowd { players } => trials::crowd(players).await,
        Trial::Rate { players, step, most } => trials::rate(players, step, most).await,
        Trial::Scale { matches } => trials::scale(matches).await,
        Trial::Soak { minutes } => trials::soak(minutes).await,
        Trial::School { pupils, seconds } => school::run(pupils, seconds).await,
        Trial::Party { whole } => party::run(whole).await,
        Trial::History { meetings } => memory::history(meetings).await,
        Trial::Report => report::run().await,
        Trial::Rushes => memory::after_rushes().await,
    }
}
