//! A full party plays one round of Whack-a-Mole. Each pupil's traffic is counted, and the projector notes
//! when it hears of each point.

mod meter;
mod pupil;

use std::collections::HashMap;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, bail};
use futures_util::StreamExt;
use futures_util::future::try_join_all;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, timeout};

use self::meter::Meter;
use self::pupil::Pupil;
use crate::caller::{Caller, Socket, text};
use crate::site::{Limits, Site};

const PUPILS: u32 = 200;
const ROUND: Duration = Duration::from_secs(30);
const FIRST_FINISH: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(120);

fn nickname(number: usize) -> String {
    format!("Pupil {number}")
}

/// Opens a party with a line-up, and has a guest join it from each of `doors`, which lead to the site.
/// Returns its path, its host and them.
pub async fn gather(
    site: &Site,
    doors: impl Iterator<Item = SocketAddr>,
    query: &str,
) -> anyhow::Result<(String, Caller, Vec<Caller>)> {
    let host = Caller::nobody(site.addresses()[0])?.into_guest().await?;
    let path = format!("parties/{}", text(&host.post("parties", json!({})).await?["code"])?);
    let line_up = json!({"line_up": [{"game": "moles", "limit_seconds": ROUND.as_secs()}]});
    host.post(&format!("{path}/line-up"), line_up).await?;
    let mut joined = Vec::new();
    for (number, door) in doors.enumerate() {
        let pupil = Caller::nobody(door)?.into_guest().await?;
        pupil.post(&format!("{path}/join{query}"), json!({"nickname": nickname(number)})).await?;
        joined.push(pupil);
    }
    Ok((path, host, joined))
}

pub async fn run(is_whole: bool) -> anyhow::Result<()> {
    let (folder, query) = (tempfile::tempdir()?, if is_whole { "" } else { "?brief=true" });
    let site = Site::start(folder.path(), Limits::Default).await?;
    let nodes = site.addresses().into_iter().cycle().take(PUPILS as usize);
    let meters = try_join_all(nodes.map(Meter::in_front_of)).await?;
    let (path, host, pupils) = gather(&site, meters.iter().map(|one| one.address), query).await?;
    let projector = tokio::spawn(project(host.socket(&format!("{path}/socket?brief=true")).await?));
    let mut playing = Vec::new();
    for ((number, caller), meter) in (0..).zip(pupils).zip(meters.clone()) {
        let socket = caller.socket(&format!("{path}/socket{query}")).await?;
        // Half finish one after another, which makes the most news. The rest are cut short together.
        let plays_for = ROUND.min(FIRST_FINISH + (ROUND - FIRST_FINISH) * number / (PUPILS / 2));
        let pupil = Pupil { caller, meter, plays_for, reaction_ticks: 10 + number % 40 };
        playing.push(tokio::spawn(pupil.play(socket)));
    }
    sleep(Duration::from_secs(5)).await;

    meters.iter().for_each(|meter| _ = meter.read());
    let asked_at = Instant::now();
    host.post(&format!("{path}/start"), json!({"round_number": 1})).await?;
    let played =
        timeout(PATIENCE, try_join_all(playing)).await.context("the round never ended")??;
    let played = Vec::from_iter(played.into_iter().enumerate().filter_map(|(number, one)| {
        Some((nickname(number), one.inspect_err(|error| eprintln!("{error:#}")).ok()?))
    }));
    let last =
        played.iter().map(|(_, one)| one.heard_of_start_at).max().context("nobody lasted")?;
    println!("{} of {PUPILS} pupils lasted the round.", played.len());
    println!("The last of them heard of the start after {:.2?}.", last - asked_at);
    let [sent, received] = [0, 1].map(|way| {
        played.iter().map(|(_, one)| one.bytes_sent_and_received[way] / 1000).max().unwrap_or(0)
    });
    println!("The most that one received in the round was {received} KB, and sent {sent} KB.");

    let shown = timeout(PATIENCE, projector).await.context("the projector saw no end")???;
    let (mut delays, mut kept) = (Vec::new(), 0);
    for (name, one) in &played {
        let shown_at = shown.get(name).map_or(&[][..], Vec::as_slice);
        kept += u32::from(shown_at.len() == one.points_at.len());
        delays.extend(shown_at.iter().zip(&one.points_at).map(|(&shown, &scored)| shown - scored));
    }
    delays.sort();
    let longest = delays.last().context("nobody scored")?;
    println!("{kept} of {PUPILS} scores were kept, and shown in full.");
    println!(
        "{} points took {:.2?} to reach the projector at the median, and {longest:.2?} at most.",
        delays.len(),
        delays[delays.len() / 2]
    );
    Ok(())
}

/// Returns when each of a pupil's points was first heard of, by nickname.
async fn project(mut socket: Socket) -> anyhow::Result<HashMap<String, Vec<Instant>>> {
    let mut shown = HashMap::<_, Vec<_>>::new();
    while let Some(message) = socket.next().await {
        let Ok(news) = serde_json::from_slice::<Value>(&message?.into_data()) else { continue };
        let rows = [&news["race"]["lanes"], &news["party"]["players"]];
        for row in rows.into_iter().filter_map(Value::as_array).flatten() {
            let score = row["score"].as_u64().or(row["result"]["mark"]["score"].as_u64());
            let points = shown.entry(text(&row["name"])?).or_default();
            points.resize(points.len().max(score.unwrap_or(0) as usize), Instant::now());
        }
        if news["party"]["stage"] == "over" {
            return Ok(shown);
        }
    }
    bail!("the server dropped the projector's socket")
}
