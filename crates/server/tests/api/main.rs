//! The server, tested through its HTTP API, its sockets and its command line.
//!
//! These run on SQLite, or on the PostgreSQL server named by `RECESS_TEST_POSTGRES_URL`.

#![cfg(test)]

mod accounts;
mod admin;
mod backups;
mod boards;
mod bots;
mod callers;
mod circles;
mod class_assignments;
mod class_files;
mod class_privacy;
mod class_questions;
mod class_report;
mod class_roster;
mod clock_changes;
mod clocks;
mod commands;
mod cookies;
mod daily;
mod departures;
mod engine;
mod exposure;
mod guards;
mod guests;
mod interface;
mod layers;
mod mid_round;
mod moves;
mod names;
mod openapi;
mod operating;
mod pages;
mod pairing;
mod parties;
mod party_brief;
mod party_evening;
mod party_friends;
mod party_history;
mod party_places;
mod party_rounds;
mod party_scores;
mod party_tables;
mod presence;
mod process;
mod programs;
mod progress;
mod rate_limits;
mod ratings;
mod rematches;
mod resets;
mod retention;
mod retries;
mod reviews;
mod rooms;
mod rules_versions;
mod runs;
mod seats;
mod sets;
mod snark;
mod sockets;
mod solve;
mod support;
