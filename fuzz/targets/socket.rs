//! Each line is a socket's message. What it holds is tried on every turn game, where a refused move
//! must change nothing.
#![no_main]

use recess_protocol::{ClientMessage, parse_json, read_object};
use recess_rules::{AnyTable, Entry, Seat, Seed, catalog};
use serde_json::Value;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = bytes.split(|&byte| byte == b'\n');
    let messages: Vec<ClientMessage> =
        lines.flat_map(|line| read_object(parse_json(line)?)).collect();
    for game in
        catalog::GAMES.iter().filter(|game| !messages.is_empty() && game.turn_rules().is_ok())
    {
        let open = |options| game.open_table(&game.complete_options(options)?, &Seed([7; 32]));
        let mut table = open(&Value::Null).unwrap();
        for message in &messages {
            match message {
                ClientMessage::Move(request) => play(&mut *table, &request.played),
                ClientMessage::Rematch(request) => table = open(&request.options).unwrap_or(table),
                _ => {}
            }
        }
    }
});

fn play(table: &mut dyn AnyTable, played: &Value) {
    for seat in Seat::BOTH {
        let state =
            |table: &dyn AnyTable| (table.round(), table.view(Some(seat)), table.sealed_move(seat));
        let before = state(table);
        if table.apply(&Entry::Move(seat, played.clone())).is_err() {
            assert_eq!(state(table), before);
        }
    }
}
