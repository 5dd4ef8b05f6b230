//! The Recess server: the HTTP API, the sockets and the command line.
//!
//! Each feature has a module of handlers. `routes` lists them all, and puts their parts together.

mod accounts;
mod admin;
mod backups;
mod boards;
mod certificates;
mod commands;
mod config;
mod crypto;
mod daily;
mod files;
mod games;
mod http;
mod https;
mod lan_name;
mod logins;
mod logs;
mod metrics;
mod overview;
mod parties;
mod players;
mod program;
mod proxies;
mod replays;
mod reviews;
mod rooms;
mod routes;
mod runs;
mod server;
mod sheets;
mod signals;
mod site;
mod sockets;
mod upkeep;
mod workers;

pub use config::Config;
pub use program::run;
pub use recess_live::Clock;
pub use server::Server;
