//! Players note every acknowledgement while the servers are killed or cut off. Then all is audited.
//!
//! `RECESS_FAULTS=FAULTS,MOVES,SEED` sets the size of a run. The seed fixes the players' choices and the
//! order and spacing of the faults, but not how the processes interleave.

mod audit;
mod link;
mod players;
mod rig;

use std::cell::RefCell;
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use self::players::{Ledger, Players};
use self::rig::Rig;

/// The number of seats at each table.
const TABLES: [usize; 12] = [2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 5, 8];
const RUNNERS: u64 = 2;

#[derive(Clone, Copy, Debug)]
struct Plan {
    faults: usize,
    moves: usize,
    seed: u64,
}

impl Plan {
    const SHORT: Self = Self { faults: 6, moves: 600, seed: 1 };

    fn chosen() -> Self {
        let Ok(text) = std::env::var("RECESS_FAULTS") else { return Self::SHORT };
        let numbers = Vec::from_iter(text.split(',').map(|number| number.parse().unwrap()));
        Self { faults: numbers[0], moves: numbers[1], seed: numbers[2] as u64 }
    }

    /// Only a run that has stalled takes this long.
    fn time_limit(self) -> Duration {
        Duration::from_secs((120 + 10 * self.faults + self.moves / 50) as u64)
    }
}

/// Returns what the audit found wrong.
async fn run(mut rig: Rig, plan: Plan) -> Vec<String> {
    let (ledger, started) = (RefCell::new(Ledger::default()), Instant::now());
    let (database, nodes) = (rig.database.clone(), rig.addresses());
    let players = |number: u64| Players::new(&nodes, &ledger, plan.seed * 1000 + number);
    let moves_reach = async |moves: usize| {
        while ledger.borrow().move_count < moves {
            tokio::time::sleep(Duration::from_millis(2)).await;
        }
    };
    let strikes = async {
        let (mut dice, spacing) = (StdRng::seed_from_u64(plan.seed), plan.moves / plan.faults);
        for turn in 0..plan.faults {
            let so_far = ledger.borrow().move_count;
            moves_reach((turn * spacing).max(so_far) + dice.random_range(1..=spacing / 2)).await;
            let fault = rig.strike(turn, &mut dice).await;
            // Where play can go on meanwhile, it must.
            if fault.lets_play_go_on() {
                let so_far = ledger.borrow().move_count;
                moves_reach(so_far + dice.random_range(20..60)).await;
            }
            rig.mend(fault).await;
        }
        moves_reach(plan.moves).await;
        ledger.borrow_mut().is_closed = true;
    };
    let tables = join_all(
        (0..).zip(TABLES).map(async |(number, seats)| players(number).play_matches(seats).await),
    );
    let runners =
        join_all((0..RUNNERS).map(async |number| players(100 + number).play_runs(&database).await));
    let all = async { tokio::join!(strikes, tables, runners) };
    tokio::time::timeout(plan.time_limit(), all).await.expect("play stalled");

    let ledger = ledger.into_inner();
    println!(
        "{} nodes, {plan:?}: {} moves in {} matches, {} runs, {} left streaming, {} sent again, {} s",
        nodes.len(),
        ledger.move_count,
        ledger.matches.len(),
        ledger.runs.len(),
        ledger.streams.len(),
        ledger.retries,
        started.elapsed().as_secs()
    );
    assert!(ledger.retries > 0 && !ledger.runs.is_empty(), "no fault met a player");
    audit::faults(ledger, &database, &nodes[0]).await
}

#[tokio::test]
async fn one_server_on_sqlite_loses_nothing() {
    assert_eq!(run(Rig::single().await, Plan::chosen()).await, [""; 0]);
}

#[tokio::test]
async fn three_nodes_lose_nothing_through_kills_partitions_and_failovers() {
    assert_eq!(run(Rig::cluster().await, Plan::chosen()).await, [""; 0]);
}

#[tokio::test]
async fn the_audit_catches_moves_that_were_acknowledged_before_they_were_stored() {
    let faults = run(Rig::single().await.losing_last_moves(), Plan::SHORT).await;
    assert!(faults.iter().any(|fault| fault.contains("acknowledged moves differ")), "{faults:?}");
}
