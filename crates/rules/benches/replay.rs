//! Times checking each recorded run as the server does, from its text to its score.

use std::error::Error;
use std::time::Instant;

use recess_rules::{TICKS_PER_SECOND, replay_file};

#[path = "../tests/replays/corpus.rs"]
mod corpus;

const REPEATS: usize = 200;

fn main() -> Result<(), Box<dyn Error>> {
    println!("{:>20} {:>9} {:>10} {:>14}", "run", "played s", "median ms", "times as fast");
    for (name, text) in corpus::corpus()? {
        let Some(ticks) = text.parse::<serde_json::Value>()?["ticks"].as_f64() else { continue };
        let mut times = Vec::new();
        for _ in 0..REPEATS {
            let start = Instant::now();
            replay_file::verify(&text.parse()?)?;
            times.push(start.elapsed());
        }
        times.sort();
        let (played, median) =
            (ticks / f64::from(TICKS_PER_SECOND), times[REPEATS / 2].as_secs_f64());
        println!("{name:>20} {played:>9.0} {:>10.2} {:>14.0}", median * 1000.0, played / median);
    }
    Ok(())
}
