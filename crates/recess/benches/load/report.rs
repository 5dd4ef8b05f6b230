//! How long a class's report takes, after a year of daily work and after ten.

use std::time::{Duration, Instant};

use anyhow::ensure;
use serde_json::json;

use crate::caller::{Caller, text};
use crate::site::{self, Limits, Site};

const PUPILS: usize = 40;
const QUESTIONS: u32 = 500;
const REQUESTS: usize = 11;

pub async fn run() -> anyhow::Result<()> {
    ensure!(!site::is_on_postgres(), "this trial is for SQLite");
    println!("{:>6} {:>8} {:>10} {:>10}", "days", "results", "median ms", "worst ms");
    for days in [365, 3650] {
        let times = time_report(days).await?;
        let (results, median, worst) =
            (2 * PUPILS * days, times[REQUESTS / 2], times[REQUESTS - 1]);
        println!("{days:>6} {results:>8} {:>10} {:>10}", median.as_millis(), worst.as_millis());
    }
    Ok(())
}

/// Each day, every pupil has played one round of a lesson and one assignment. The times are sorted.
async fn time_report(days: usize) -> anyhow::Result<Vec<Duration>> {
    let folder = tempfile::tempdir()?;
    let mut site = Site::start(folder.path(), Limits::Default).await?;
    let teacher = Caller::nobody(site.addresses()[0])?.into_guest().await?;
    let class =
        teacher.post("parties", json!({"name": "4B", "time_zone": "Asia/Singapore"})).await?;
    let path = format!("parties/{}", text(&class["code"])?);
    for number in 1..=PUPILS {
        teacher
            .post(&format!("{path}/members"), json!({"name": format!("Pupil {number}")}))
            .await?;
    }
    site.kill().await?;
    rusqlite::Connection::open(folder.path().join("recess.sqlite"))?.execute_batch(&format!(
        r#"CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < {days} + {QUESTIONS}) SELECT n FROM up;
        CREATE TEMP TABLE days AS SELECT n, 1000 * (unixepoch() - 86400 * ({days} - n)) AS at_ms,
            json_object('score', n % 20, 'answers', json_object('asked', 20, 'right', n % 20)) AS mark FROM numbers WHERE n <= {days};
        INSERT INTO party_meetings (party_id, meeting) SELECT id, n + 1 FROM parties, days;
        INSERT INTO party_results (member_id, meeting, round, ended_at_ms, game, preset, mark, points, question_set_id)
            SELECT id, n, 1, at_ms, 'moles', 'normal', mark, 50, 'tables-all' FROM days, party_members ORDER BY n;
        INSERT INTO assignments (id, party_id, game, preset, due_at_ms, set_at_ms, question_set_id, question_set_name)
            SELECT lower(hex(randomblob(12))), id, 'moles', 'normal', at_ms, at_ms, 'tables-all', 'Tables' FROM days, parties;
        INSERT INTO attempts (member_id, assignment_id, replay_id, request_id, preset, started_at_ms, ended_at_ms, mark)
            SELECT party_members.id, assignments.id, lower(hex(randomblob(12))), lower(hex(randomblob(12))), 'normal', at_ms, at_ms, mark
            FROM days JOIN assignments ON due_at_ms = at_ms, party_members ORDER BY n;
        INSERT INTO misses (member_id, subject, answer, asked, missed, last_at_ms)
            SELECT id, 'Question ' || n, CAST(n AS TEXT), 30, n % 30, 1000 * unixepoch() FROM party_members, numbers WHERE n <= {QUESTIONS}"#
    ))?;
    site.restart(folder.path()).await?;

    let mut times = Vec::new();
    for _ in 0..REQUESTS {
        let asked_at = Instant::now();
        let report = teacher.get(&format!("{path}/report")).await?;
        times.push(asked_at.elapsed());
        let games = &report["pupils"][PUPILS - 1]["weeks"][1]["games"];
        ensure!(games == 14, "a full week had {games} games");
    }
    times.sort();
    Ok(times)
}
