//! The server, tested through its HTTP API, its sockets and its command line.
//!
//! These run on SQLite, or on the PostgreSQL server named by `RECESS_TEST_POSTGRES_URL`.

#![cfg(test)]

mod clocks;
mod guards;
mod guests;
mod moves;
mod pages;
mod pairing;
mod presence;
mod process;
mod rate_limits;
mod rematches;
mod rooms;
mod sockets;
mod support;
