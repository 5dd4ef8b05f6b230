//! Runs that are sent in parts while they are played.

use serde_json::{Value, json};

use crate::support::{Answer, App, Client, Party, column, mole_inputs, tenkey_inputs, text};

struct Streamed {
    player: Client,
    path: String,
    inputs: Vec<Value>,
}

impl Streamed {
    /// A run of Whack-a-Mole in which each of five inputs scores.
    fn of(player: &Client, run: &Value) -> Self {
        let inputs = mole_inputs(&run["seed"], 5).as_array().unwrap().clone();
        Self { player: player.clone(), path: format!("runs/{}", text(&run["id"])), inputs }
    }

    async fn in_party(party: &Party, player: usize) -> Self {
        Self::of(&party.players[player], &party.round_of(player).await["run"])
    }

    async fn report(&self, from: usize, inputs: &[Value], tick: u64) -> Answer {
        let body = json!({"from": from, "inputs": inputs, "tick": tick});
        self.player.post(&format!("{}/progress", self.path), body).await
    }

    async fn send(&self, from: usize, to: usize) -> Answer {
        self.report(from, &self.inputs[from..to], self.inputs[to - 1][0].as_u64().unwrap()).await
    }

    async fn finish(&self, inputs: &[Value]) -> Answer {
        self.player.post(&format!("{}/finish", self.path), json!({"inputs": inputs})).await
    }

    async fn stored(&self) -> Value {
        self.player.get(&format!("{}/progress", self.path)).await.ok()
    }
}

async fn ranked(app: &App) -> Streamed {
    let player = app.guest().await;
    Streamed::of(&player, &player.post("runs", json!({"game": "moles"})).await.expect(201))
}

#[tokio::test]
async fn parts_add_up_through_repeats_overlaps_and_a_restart() {
    let app = App::start().await;
    let mut run = ranked(&app).await;
    app.pass(10).await;
    let stands_at = |count: u32| json!({"count": count, "score": count});
    for (from, to, count) in [(0, 2, 2), (0, 2, 2), (1, 3, 3), (0, 1, 3)] {
        assert_eq!(run.send(from, to).await.ok(), stands_at(count));
    }
    let app = app.restart_with(&[]).await;
    run.player = run.player.at(&app.nobody);
    assert_eq!(run.report(3, &[], 590).await.ok(), stands_at(3));
    assert_eq!(run.stored().await, json!({"from": 0, "inputs": run.inputs[..3], "tick": 590}));
    assert_eq!(run.send(3, 4).await.ok(), stands_at(4));

    app.pass(25).await;
    assert_eq!(run.finish(&run.inputs).await.ok()["score"], 5);
    run.send(4, 5).await.refused(409, "already_finished");
    assert_eq!(app.database.sizes().await["run_parts"], 0);
}

#[tokio::test]
async fn a_bad_part_is_refused_and_changes_nothing() {
    let app = App::start().await;
    let run = ranked(&app).await;
    app.pass(10).await;
    run.send(0, 2).await.ok();
    let (before, [first, second, third, ..]) = (run.stored().await, &run.inputs[..]) else {
        panic!()
    };
    let elsewhere = json!([second[0], (second[1].as_u64().unwrap() + 1) % 9]);
    for (from, inputs, tick) in [
        (1, vec![elsewhere.clone(), third.clone()], 500),
        (3, vec![third.clone()], 500),
        (2, vec![third.clone()], 700),
        (2, vec![json!([700, 1])], 500),
        (2, vec![third.clone(), first.clone()], 500),
        (2, vec![third.clone(), json!([500, 99])], 500),
        (2, vec![json!("hit")], 500),
    ] {
        run.report(from, &inputs, tick).await.refused(422, "invalid_run");
        assert_eq!(run.stored().await, before);
    }
    assert_eq!(run.send(2, 3).await.ok()["score"], 3);

    app.pass(25).await;
    for contradicting in
        [vec![], vec![first.clone()], vec![first.clone(), elsewhere, third.clone()]]
    {
        run.finish(&contradicting).await.refused(422, "invalid_run");
    }
    assert_eq!(run.finish(&run.inputs[..3]).await.ok()["score"], 3);
}

#[tokio::test]
async fn a_partys_run_that_is_never_finished_counts_as_far_as_it_got() {
    let app = App::start().await;
    let mut party = Party::open(&app, 3, json!([{"game": "moles"}])).await;
    party.start(&app, 1).await;
    app.pass(10).await;
    let runs = [Streamed::in_party(&party, 0).await, Streamed::in_party(&party, 1).await];
    runs[0].send(0, 4).await.ok();
    // An idle tab gives up first, and the one that is being played goes on.
    runs[1].finish(&[]).await.ok();
    runs[1].send(0, 2).await.ok();
    assert_eq!(party.column("live_score").await, json!([4, 2, 0]));

    let app = app.restart_with(&[]).await;
    party.move_to(&app);
    party.end(&app, 1).await;
    let results = party.column("result").await;
    assert_eq!(column(&column(&results, "mark"), "score"), json!([4, 2, null]));
    assert_eq!(party.column("live_score").await, json!([null, null, null]));
    let replay = app.nobody.get(&format!("replays/{}", text(&results[0]["replay"]))).await.ok();
    assert_eq!(recess_rules::replay_file::verify(&replay).unwrap()["score"], 4);
    let late = Streamed { player: party.players[0].clone(), ..runs.into_iter().next().unwrap() };
    late.send(4, 5).await.refused(409, "already_finished");
    assert_eq!(app.database.sizes().await["run_parts"], 0);
}

#[tokio::test]
async fn each_sees_the_race_near_them_and_top_five_hides_the_rest() {
    let app = App::start().await;
    let party = Party::open(&app, 9, json!([{"game": "moles"}])).await;
    party.start(&app, 1).await;
    app.pass(10).await;
    for (player, hits) in [5, 5, 4, 4, 3, 2, 1].into_iter().enumerate() {
        Streamed::in_party(&party, player).await.send(0, hits).await.ok();
    }
    let follow = async |viewer: &Client, query: &str| {
        viewer.connect(&format!("parties/{}{query}", party.code), &[]).await.unwrap()
    };
    let lanes_for = async |viewer: &Client| {
        let mut socket = follow(viewer, "?brief=true").await;
        app.server.sweep().await;
        let lanes = socket.next_of("race").await["race"]["lanes"].take();
        [column(&lanes, "place"), column(&lanes, "score")]
    };
    assert_eq!(lanes_for(&party.host).await[1], json!([5, 5, 4, 4, 3, 2, 1, 0, 0]));
    assert_eq!(lanes_for(&party.players[6]).await, [json!([1, 6, 7, 8]), json!([5, 2, 1, 0])]);

    party.order("settings", json!({"top_five": true})).await.ok();
    assert_eq!(lanes_for(&party.players[6]).await, [json!([1, 5, 7]), json!([5, 3, 1])]);
    let seen = column(&party.seen_by(&party.players[6]).await["players"], "live_score");
    assert_eq!(seen, json!([5, 5, 4, 4, 3, null, 1, null, null]));

    // A program that asks for the whole party finds the scores there.
    let mut whole = follow(&party.host, "").await;
    Streamed::in_party(&party, 8).await.send(0, 1).await.ok();
    app.server.sweep().await;
    loop {
        let message = whole.next().await.unwrap();
        assert_eq!(message["type"], "party");
        if message["party"]["players"][8]["live_score"] == 1 {
            break;
        }
    }
}

#[tokio::test]
async fn a_typing_test_races_on_what_has_been_typed_and_not_on_the_rate_so_far() {
    let app = App::start().await;
    let player = app.guest().await;
    let run = player.post("runs", json!({"game": "tenkey"})).await.expect(201);
    let (inputs, final_score) = tenkey_inputs(&run["seed"], 1);
    app.pass(10).await;
    for tick in [60, 600] {
        let part = json!({"from": 0, "inputs": inputs, "tick": tick});
        let live = player.post(&format!("runs/{}/progress", text(&run["id"])), part).await.ok();
        assert_eq!(live["score"], final_score);
    }
}
