//! The Recess server: the HTTP API, the room sockets and the embedded browser client.

mod accounts;
mod admin;
mod app;
mod boards;
mod clock;
mod config;
mod failure;
mod games;
mod http;
mod limits;
mod players;
mod random;
mod rooms;
mod routes;
mod server;
mod site;
mod store;

pub use admin::AdminCommand;
pub use clock::Clock;
pub use config::{Command, Config};
pub use server::Server;
