//! Running a site for real: several nodes, their services failing, TLS, and the fault harness.
//!
//! These need `RECESS_TEST_POSTGRES_URL`, and start PostgreSQL, PgBouncer, NATS, Pebble and Caddy servers of their own from the
//! PATH. `scripts/test` sees to both.

#![cfg(test)]

mod cluster;
mod faults;
mod https;
mod lan_name;
mod mail;
mod moving;
mod outages;
mod own_network;
mod postgres;
mod proxy;
mod races;
mod services;
#[path = "../api/support/mod.rs"]
#[allow(dead_code, unused_imports, reason = "the API tests use the rest")]
mod support;
mod tls;
