//! The Recess server: the HTTP API, the room sockets and the embedded browser client.

mod accounts;
mod admin;
mod app;
mod boards;
mod bots;
mod clock;
mod config;
mod daily;
mod failure;
mod files;
mod games;
mod http;
mod items;
mod limits;
mod openapi;
mod parties;
mod players;
mod random;
mod replays;
mod rooms;
mod routes;
mod runs;
mod server;
mod site;
mod sockets;
mod store;
mod workers;

pub use admin::AdminCommand;
pub use bots::SolveCommand;
pub use clock::Clock;
pub use config::{Command, Config};
pub use items::ItemsCommand;
pub use replays::ReplayCommand;
pub use server::Server;
