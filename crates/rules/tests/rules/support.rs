use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use recess_rules::{
    AnyTable, Dice, Entry, Outcome, Reason, Refusal, Run, Seat, Seed, TickGame, catalog,
};
use serde_json::Value;

pub type Table = Box<dyn AnyTable>;

pub fn open(game: &str, options: Value) -> Table {
    catalog::find(game).unwrap().open_table(&options, &Seed::default()).unwrap()
}

pub fn play(table: &mut Table, seat: Seat, played: Value) -> Result<Entry, Refusal> {
    table.apply(&Entry::Move(seat, played))
}

pub fn play_round(table: &mut Table, first: Value, second: Value) {
    play(table, Seat::FIRST, first).unwrap();
    play(table, Seat::SECOND, second).unwrap();
}

pub fn outcome(winner: Option<Seat>, reason: Reason, places: &[u8]) -> Outcome {
    Outcome { winner, reason, places: places.to_vec().try_into().unwrap() }
}

/// A win by the rules at a table of two.
pub fn won_by(winner: Seat) -> Outcome {
    outcome(Some(winner), Reason::Rules, &Seat::BOTH.map(|seat| if seat == winner { 1 } else { 2 }))
}

/// A draw at a table of two.
pub fn draw(reason: Reason) -> Outcome {
    outcome(None, reason, &[1, 1])
}

pub fn runner(cases: u32) -> TestRunner {
    TestRunner::new(Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    })
}

pub fn seed(number: u32) -> Seed {
    Seed::numbered(number)
}

pub fn start<G: TickGame>(preset: &str, number: u32) -> Run<G> {
    Run::new(G::level(preset).unwrap(), Default::default(), &seed(number))
}

pub fn wait<G: TickGame>(run: &mut Run<G>, ticks: u32) {
    (0..ticks).for_each(|_| run.step(&mut Vec::new()));
}

pub fn press<G: TickGame>(run: &mut Run<G>, input: G::Input) -> Vec<G::Event> {
    let mut events = Vec::new();
    run.input(input, &mut events).unwrap();
    events
}

/// Plays to the end, asking the player for an input every so many ticks.
pub fn play_run<G: TickGame>(
    preset: &str,
    number: u32,
    every_ticks: u32,
    mut player: impl FnMut(&Run<G>, &mut Dice) -> Option<G::Input>,
) -> Run<G> {
    let (mut run, mut dice) = (start::<G>(preset, number), Dice::new(&seed(!number)));
    while !run.game().is_over() {
        if let Some(input) = player(&run, &mut dice) {
            press(&mut run, input);
        }
        wait(&mut run, every_ticks);
    }
    run
}

pub fn json_value() -> impl Strategy<Value = Value> {
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i64>().prop_map(Value::from),
        any::<u8>().prop_map(Value::from),
        (0..6).prop_map(Value::from),
        ".{0,6}".prop_map(Value::from),
    ];
    leaf.prop_recursive(2, 8, 3, |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..3).prop_map(Value::from),
            prop::collection::vec(("[a-z]{1,5}", inner), 0..3).prop_map(Value::from_iter),
        ]
    })
}

/// Each way to put `junk` in place of one part of `value`.
pub fn spoiled(value: &Value, junk: &Value) -> Vec<Value> {
    let pointers: Vec<String> = match value {
        Value::Object(fields) => fields.keys().map(|key| format!("/{key}")).collect(),
        Value::Array(items) => (0..items.len()).map(|index| format!("/{index}")).collect(),
        _ => Vec::new(),
    };
    let mut all = vec![junk.clone()];
    for pointer in pointers {
        for part in spoiled(value.pointer(&pointer).unwrap(), junk) {
            let mut copy = value.clone();
            *copy.pointer_mut(&pointer).unwrap() = part;
            all.push(copy);
        }
    }
    all
}
