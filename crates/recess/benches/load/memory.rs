//! What the largest jobs take of a server's memory, and whether it comes back.

use std::time::{Duration, Instant};

use anyhow::ensure;
use futures_util::future::{join_all, try_join_all};
use serde_json::json;

use crate::caller::{Caller, text};
use crate::party;
use crate::site::{self, Limits, Site};

const REST: Duration = Duration::from_secs(120);
const SIGN_UPS: usize = 35;
const LARGE_RUNS: usize = 100;
/// They come to just under 1 MiB.
const INPUTS_PER_RUN: u32 = 103_000;
const DOWNLOADS: usize = 5;

pub async fn after_rushes() -> anyhow::Result<()> {
    println!("{:>24} {:>8} {:>8} {:>8}", "MiB", "idle", "peak", "later");
    let sign_up = async |caller: Caller, number: usize| {
        let account =
            json!({"name": format!("Pupil {number}"), "password": "walrus juggles teapots"});
        caller.post("accounts", account).await.map(drop)
    };
    // No game takes so many inputs, but the server has to read them all to find that out.
    let inputs =
        json!({"inputs": Vec::from_iter((0..INPUTS_PER_RUN).map(|tick| [tick, 4]))}).to_string();
    let finish_run = async |caller: Caller, _| {
        let guest = caller.into_guest().await?;
        let id = text(&guest.post("runs", json!({"game": "moles"})).await?["id"])?;
        let request = guest.request(reqwest::Method::POST, &format!("runs/{id}/finish"));
        let status = request.body(inputs.clone()).send().await?.status();
        ensure!(status == 422, "a large run was answered with {status}");
        Ok(())
    };
    tokio::try_join!(
        rush("sign-ups", SIGN_UPS, sign_up),
        rush("large runs", LARGE_RUNS, finish_run)
    )
    .map(drop)
}

async fn rush(
    name: &str,
    callers: usize,
    call: impl AsyncFn(Caller, usize) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let site = Site::start(folder.path(), Limits::Default).await?;
    tokio::time::sleep(Duration::from_secs(2)).await;
    let idle = site.resident_mib()?;
    let call = async |number| call(Caller::nobody(site.addresses()[0])?, number).await;
    try_join_all((0..callers).map(call)).await?;
    tokio::time::sleep(REST).await;
    let (name, peak, later) = (format!("{callers} {name}"), site.peak_mib()?, site.resident_mib()?);
    println!("{name:>24} {idle:>8.1} {peak:>8.1} {later:>8.1}");
    Ok(())
}

/// A party of 200 has played 20 rounds at each meeting, and its history is downloaded five times at once.
pub async fn history(meetings: u32) -> anyhow::Result<()> {
    ensure!(!site::is_on_postgres(), "this trial is for SQLite");
    let folder = tempfile::tempdir()?;
    let mut site = Site::start(folder.path(), Limits::Default).await?;
    let (path, host, pupils) =
        party::gather(&site, site.addresses().into_iter().cycle().take(200), "").await?;
    site.kill().await?;
    rusqlite::Connection::open(folder.path().join("recess.sqlite"))?.execute_batch(&format!(
        r#"CREATE TEMP TABLE numbers AS WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 20 + {meetings}) SELECT n FROM up;
        INSERT INTO party_meetings (party_id, meeting) SELECT id, n + 1 FROM parties, numbers WHERE n <= {meetings};
        INSERT INTO party_results (member_id, meeting, round, ended_at_ms, game, preset, mark, points)
            SELECT id, meetings.n, rounds.n, 0, 'moles', 'normal', '{{"score":42}}', 500
            FROM party_members, numbers AS meetings, numbers AS rounds WHERE meetings.n <= {meetings} AND rounds.n <= 20"#
    ))?;
    site.restart(folder.path()).await?;
    pupils[0].get("me").await?;
    let (idle, started) = (site.resident_mib()?, Instant::now());

    let download = async |_| {
        let request = host.request(reqwest::Method::GET, &format!("{path}/history.csv"));
        let (mut answer, mut lines) = (request.send().await?.error_for_status()?, 0);
        while let Some(chunk) = answer.chunk().await? {
            lines += chunk.iter().filter(|&&byte| byte == b'\n').count();
        }
        ensure!(lines == 1 + 200 * 20 * meetings as usize, "a file had {lines} lines");
        Ok(())
    };
    let mut longest_wait = Duration::ZERO;
    let others = async {
        for pupil in pupils.iter().cycle() {
            let asked_at = Instant::now();
            pupil.get("me").await?;
            longest_wait = longest_wait.max(asked_at.elapsed());
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        anyhow::Ok(())
    };
    tokio::select! {
        downloaded = join_all((0..DOWNLOADS).map(download)) => downloaded.into_iter().collect::<anyhow::Result<()>>()?,
        failed = others => failed?,
    }
    println!(
        "{DOWNLOADS} downloads took {:.1?}, and {:.1} MiB more.",
        started.elapsed(),
        site.peak_mib()? - idle
    );
    println!("Meanwhile the longest that anyone else waited was {longest_wait:.0?}.");
    Ok(())
}
