use recess_rules::{AnyTable, Entry, Refusal, Seat, Seed, catalog};
use serde_json::Value;

pub type Table = Box<dyn AnyTable>;

pub fn open(game: &str, options: Value) -> Table {
    catalog::find(game).unwrap().open_table(&options, &Seed::default()).unwrap()
}

pub fn play(table: &mut Table, seat: Seat, played: Value) -> Result<Entry, Refusal> {
    table.apply(&Entry::Move(seat, played))
}

pub fn play_round(table: &mut Table, first: Value, second: Value) {
    play(table, Seat::First, first).unwrap();
    play(table, Seat::Second, second).unwrap();
}
