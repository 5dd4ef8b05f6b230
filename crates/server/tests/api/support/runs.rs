//! Playing real-time games without a slip, for as long as a test wants.

use recess_rules::games::moles::Moles;
use recess_rules::games::tenkey::TenKey;
use recess_rules::{NoOptions, Run, TickGame};
use serde_json::{Value, json};

/// Keys in so many amounts of a one-minute test. Returns the inputs and what they score.
pub fn tenkey_inputs(seed: &Value, amounts: usize) -> (Value, usize) {
    let seed = serde_json::from_value(seed.clone()).unwrap();
    let mut run = Run::<TenKey>::new(TenKey::level("1min").unwrap(), NoOptions {}, &seed);
    while run.game().posted().len() < amounts {
        run.input(run.game().wanted_key().unwrap(), &mut Vec::new()).unwrap();
        (0..5).for_each(|_| run.step(&mut Vec::new()));
    }
    (json!(run.inputs()), run.inputs().len() * 60)
}

/// Whacks so many moles on the default preset, which score one each.
pub fn mole_inputs(seed: &Value, hits: u32) -> Value {
    let seed = serde_json::from_value(seed.clone()).unwrap();
    let mut run = Run::<Moles>::new(Moles::level("normal").unwrap(), Default::default(), &seed);
    while run.game().score() < hits {
        assert!(!run.game().is_over());
        let scoring = (0..9).find_map(|hole| {
            let mut tried = run.clone();
            let input = serde_json::from_value(json!(hole)).unwrap();
            (tried.input(input, &mut Vec::new()).is_ok()
                && tried.game().score() > run.game().score())
            .then_some(tried)
        });
        run = scoring.unwrap_or(run);
        (0..5).for_each(|_| run.step(&mut Vec::new()));
    }
    json!(run.inputs())
}
