//! A player's own progress: stars, bests, history and avatar.

use recess_rules::games::moles::Moles;
use recess_rules::{Run, TickGame};
use serde_json::{Value, json};

use crate::support::site::{DAY, recorded, take_test, whack};
use crate::support::{App, Class, Client, PASSWORD, Party, column, text};

async fn hand_in(player: &Client, runs: Value) -> Value {
    player.post("me/runs", json!({"runs": runs})).await.ok()["refusals"].take()
}

async fn stars(player: &Client) -> Value {
    player.get("me/stars").await.ok()
}

/// Hits every mole of the first stage until the score is reached.
fn first_stage_inputs(seed: &Value, score: u32) -> Value {
    let seed = serde_json::from_value(seed.clone()).unwrap();
    let mut run = Run::<Moles>::new(Moles::level("stage-1").unwrap(), Default::default(), &seed);
    while run.game().score() < score {
        assert!(!run.game().is_over());
        let is_ripe = |mole: &Option<_>| {
            mole.is_some_and(|mole: recess_rules::games::moles::Mole| {
                !mole.is_hit && run.tick() > mole.rose_at + 10
            })
        };
        if let Some(hole) = run.game().holes().iter().position(is_ripe) {
            run.input(hole as u8, &mut Vec::new()).unwrap();
        }
        run.step(&mut Vec::new());
    }
    json!(run.inputs())
}

#[tokio::test]
async fn a_guests_stars_follow_their_account_and_a_worse_run_takes_none_away() {
    let app = App::start().await;
    let guest = app.guest().await;
    for (score, earned) in [(19, 0), (35, 2), (20, 2)] {
        let run =
            guest.post("runs", json!({"game": "moles", "preset": "stage-1"})).await.expect(201);
        app.pass(35).await;
        let inputs = first_stage_inputs(&run["seed"], score);
        guest
            .post(&format!("runs/{}/finish", text(&run["id"])), json!({"inputs": inputs}))
            .await
            .ok();
        assert_eq!(stars(&guest).await["total"], earned);
    }
    guest.sign_up("Ada").await;
    let elsewhere = app.nobody.logged_in(&app.nobody.log_in("Ada", PASSWORD).await.expect(201));
    assert_eq!(
        stars(&elsewhere).await,
        json!({"stars": [{"game": "moles", "preset": "stage-1", "stars": 2}], "total": 2})
    );
    let page = elsewhere.get("me/runs?game=moles&offset=1&limit=5").await.ok();
    assert_eq!((column(&page["runs"], "score"), &page["total"]), (json!([35, 19]), &json!(3)));
    assert_eq!(
        app.nobody.get("leaderboards/moles?preset=stage-1").await.ok()["entries"][0]["score"],
        35
    );
    assert_eq!(stars(&app.guest().await).await["total"], 0);
}

#[tokio::test]
async fn what_a_device_dealt_is_replayed_counts_once_and_reaches_no_board() {
    let app = App::start().await;
    let player = app.guest().await;
    let stages = [
        ("moles", "stage-2"),
        ("zha", "stage-1"),
        ("chopsticks", "puzzles-3"),
        ("snark", "stage-4"),
    ];
    let runs = json!(stages.map(|(game, preset)| recorded(game, preset, 1000)));
    for _ in 0..2 {
        assert_eq!(hand_in(&player, runs.clone()).await, json!([null, null, null, null]));
    }
    assert_eq!(stars(&player).await["total"], 12);
    assert_eq!(
        column(&player.get("me/runs").await.ok()["runs"], "checked"),
        json!([false, false, false, false])
    );
    assert_eq!(app.database.sizes().await["scores"], 0);
}

#[tokio::test]
async fn a_claim_earns_no_star_and_a_bad_run_spoils_no_other() {
    let app = App::start().await;
    let player = app.guest().await;
    let told = |preset: &str, at_ms: i64| json!({"game": "moles", "preset": preset, "finished_at_ms": at_ms, "score": 999});
    let (mut inflated, mut cut_short, mut swapped) = (
        recorded("moles", "stage-1", 1),
        recorded("zha", "stage-1", 2),
        recorded("snark", "stage-1", 3),
    );
    (inflated["score"], inflated["played"]["inputs"]) = (json!(999), json!([]));
    cut_short["played"]["inputs"] = json!([]);
    swapped["preset"] = json!("stage-12");
    let runs = json!([
        told("stage-1", 4),
        cut_short,
        swapped,
        told("<b>", 5),
        inflated,
        told("custom-9-500-1000-30", 6)
    ]);
    let refusals = hand_in(&player, runs).await;
    assert_eq!(
        Vec::from_iter(refusals.as_array().unwrap().iter().map(Value::is_string)),
        [true, true, true, true, false, false]
    );
    assert_eq!(column(&player.get("me/bests").await.ok()["bests"], "score"), json!([999, 0]));
    assert_eq!(stars(&player).await["total"], 0);
    player
        .post("me/runs", json!({"runs": vec![told("easy", 7); 101]}))
        .await
        .refused(422, "invalid_options");
    player.get("me/runs?game=chess").await.refused(422, "invalid_options");
}

#[tokio::test]
async fn a_browsers_old_records_add_no_second_copy_and_its_lessons_become_stages() {
    let app = App::start().await;
    let player = app.guest().await;
    take_test(&app, &player, 3).await;
    let mut copy = player.get("me/runs").await.ok()["runs"][0].take();
    copy["finished_at_ms"] = json!(app.clock.now_ms() - 90_000);
    let lesson = json!({"game": "tenkey", "preset": "lesson-2", "finished_at_ms": 5, "score": 3600, "figures": {}});
    assert_eq!(hand_in(&player, json!([copy, lesson])).await, json!([null, null]));
    assert_eq!(
        column(&player.get("me/runs").await.ok()["runs"], "preset"),
        json!(["1min", "stage-2"])
    );
    assert_eq!(
        stars(&player).await["stars"],
        json!([{"game": "tenkey", "preset": "stage-2", "stars": 2}])
    );
}

#[tokio::test]
async fn stars_unlock_an_avatar_that_opponents_see() {
    let app = App::start().await;
    let player = app.guest().await;
    let pick = async |avatar: Value| player.post("me/avatar", json!({"avatar": avatar})).await;
    hand_in(&player, json!([recorded("zha", "stage-1", 1)])).await;
    pick(json!("pangolin")).await.refused(403, "forbidden");
    hand_in(&player, json!([recorded("thumbs", "stage-1", 1)])).await;
    pick(json!("dragon")).await.refused(422, "invalid_options");
    let code = text(&player.open_room(json!({"game": "zha"})).await["code"]);
    assert_eq!(pick(json!("pangolin")).await.ok()["avatar"], "pangolin");
    assert_eq!(app.nobody.room(&code).await["players"][0]["avatar"], "pangolin");
    assert_eq!(pick(Value::Null).await.ok().get("avatar"), None);
}

#[tokio::test]
async fn stars_outlast_old_history_and_go_with_their_account() {
    let app = App::with_flags(&["--keep-history=30"]).await;
    let ada = app.nobody.sign_up("Ada").await;
    hand_in(&ada, json!([recorded("moles", "stage-1", app.clock.now_ms())])).await;
    whack(&app, &ada, "runs", 2).await;
    app.jump(40 * DAY).await;
    app.server.tidy().await;
    assert_eq!(
        (stars(&ada).await["total"].take(), app.database.sizes().await["device_runs"]),
        (json!(3), 0)
    );
    assert_eq!(
        column(&ada.get("me/export").await.ok()["bests"], "preset"),
        json!(["normal", "stage-1"])
    );
    hand_in(&ada, json!([recorded("moles", "stage-2", app.clock.now_ms())])).await;
    ada.post("me/delete", json!({"password": PASSWORD})).await.ok();
    let sizes = app.database.sizes().await;
    assert_eq!((sizes["bests"], sizes["device_runs"]), (0, 0));
}

#[tokio::test]
async fn a_party_or_a_teacher_can_pick_any_stage_and_nothing_of_it_stays_with_the_device() {
    let app = App::start().await;
    let rounds =
        json!([{"game": "moles", "preset": "stage-1"}, {"game": "snark", "preset": "stage-12"}]);
    let party = Party::open(&app, 1, rounds).await;
    party.start(&app, 1).await;
    app.pass(35).await;
    assert_eq!(party.finish(0, |seed| first_stage_inputs(seed, 21)).await.ok()["score"], 21);
    party.end(&app, 1).await;
    party.start(&app, 2).await;
    assert_eq!(party.room_of(0).await["match"]["view"]["expedition"]["swamps"], 4);
    assert_eq!(party.players[0].get("me/bests").await.ok()["bests"], json!([]));

    let class = Class::of(&app, "Ada").await;
    let work = class.assign(&app, json!({"game": "tenkey", "preset": "stage-20"})).await;
    assert_eq!(class.start_attempt(0, &work).await.expect(201)["preset"], "stage-20");
}
