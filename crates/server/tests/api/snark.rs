use std::collections::HashMap;
use std::time::Duration;

use recess_rules::Setup;
use serde_json::{Value, json};
use tempfile::NamedTempFile;

use crate::support::{App, Client, Party, recess, text};

/// A hunt with one Snark and no items.
const PLAIN: &str = "5x5-1-plain";

struct Hunt {
    player: Client,
    room: Value,
}

impl Hunt {
    async fn start(player: &Client, options: Value) -> Self {
        Self {
            player: player.clone(),
            room: player.open_room(json!({"game": "snark", "options": options})).await,
        }
    }

    async fn plain(player: &Client) -> Self {
        Self::start(player, json!({"size": 5, "snarks": 1, "items": false})).await
    }

    async fn act(&mut self, action: &str, mut body: Value) -> &Value {
        body["match"] = self.room["match"]["id"].clone();
        body["round"] = self.room["match"]["round"].clone();
        self.room = self.player.act(&text(&self.room["code"]), action, body).await.ok();
        &self.room["match"]
    }

    async fn shoot(&mut self, square: &Value) -> &Value {
        self.act("moves", json!({"move": {"row": square[0], "col": square[1]}})).await
    }

    /// The view of its end, by reading the seed from the database, as no player can.
    async fn revealed(&self, app: &App) -> Value {
        let query =
            format!("SELECT seed FROM matches WHERE id = '{}'", text(&self.room["match"]["id"]));
        let seed = app.database.run(&query).await.concat();
        let setup = json!({"game": "snark", "rules_version": 1, "options": self.room["options"], "seed": seed});
        let mut table = serde_json::from_value::<Setup>(setup).unwrap().open_table().unwrap();
        table.apply(&recess_rules::Entry::Abandon).unwrap();
        table.view(None)
    }

    async fn snarks(&self, app: &App) -> Vec<Value> {
        self.revealed(app).await["snarks"].as_array().unwrap().clone()
    }

    /// Spends a shot on an empty square, since a nest would let out more Snarks.
    async fn miss(&mut self, app: &App) {
        let view = self.revealed(app).await;
        let hidden = ["snarks", "missed_items"].map(|kind| view[kind].as_array().unwrap().clone());
        let taken = Vec::from_iter(hidden.concat().iter().map(|at| json!([at[0], at[1]])));
        let mut squares = (0..25).map(|place| json!([place / 5, place % 5]));
        self.shoot(&squares.find(|square| !taken.contains(square)).unwrap()).await;
    }

    async fn give_up(&mut self, app: &App) -> &Value {
        self.miss(app).await;
        self.act("resign", json!({})).await
    }

    /// Wins with no miss.
    async fn win(&mut self, app: &App) -> &Value {
        for snark in self.snarks(app).await {
            self.shoot(&snark).await;
        }
        &self.room["match"]
    }
}

async fn score(player: &Client, query: &str) -> Value {
    player.get(&format!("leaderboards/snark?{query}")).await.ok()["me"]["score"].take()
}

fn file(contents: &str) -> (NamedTempFile, String) {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, contents).unwrap();
    let path = file.path().display().to_string();
    (file, path)
}

#[tokio::test]
async fn a_hunt_starts_at_once_for_one_and_keeps_its_seed_until_it_ends() {
    let app = App::start().await;
    let (ada, bo) = (app.guest().await, app.guest().await);
    let mut hunt = Hunt::start(&ada, Value::Null).await;
    let (code, current) = (text(&hunt.room["code"]), hunt.room["match"].clone());
    assert_eq!(hunt.room["options"], json!({"size": 7, "snarks": 3, "items": true}));
    assert_eq!(
        json!([current["view"]["shots"], current["view"]["snarks"], current["legal_moves"][48]]),
        json!([8, null, {"row": 6, "col": 6}])
    );
    bo.act(&code, "join", json!({})).await.refused(409, "room_full");
    bo.post("rooms", json!({"game": "snark", "opponent": "anyone"}))
        .await
        .refused(422, "invalid_options");
    let replay = format!("replays/{}", text(&current["id"]));
    ada.get(&replay).await.refused(404, "not_found");

    let over = hunt.give_up(&app).await;
    assert_eq!(over["outcome"], json!({"winner": null, "reason": "resigned"}));
    assert_eq!(over["view"]["snarks"].as_array().unwrap().len(), 3);
    assert_eq!(bo.get(&replay).await.ok()["view"], over["view"]);
    assert_eq!(hunt.act("rematch", json!({"options": {"size": 13}})).await["view"]["shots"], 11);
    assert_eq!(hunt.room["draws"], 0);
    assert_eq!(bo.get(&format!("players/{}", ada.id)).await.ok()["matches"][0]["result"], "loss");
}

#[tokio::test]
async fn swamps_that_agree_on_all_that_was_searched_give_byte_identical_documents() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let ada = app.guest().await;
    let (mut seen, mut compared) = (HashMap::new(), 0);
    for _ in 0..30 {
        let mut hunt = Hunt::start(&ada, json!({"size": 13, "snarks": 5})).await;
        let view = hunt.shoot(&json!([0, 0])).await["view"].clone();
        let code = text(&hunt.room["code"]);
        let mut documents = String::new();
        for (caller, path) in [(&ada, ""), (&app.nobody, ""), (&ada, "/history")] {
            let request = caller.request(reqwest::Method::GET, &format!("rooms/{code}{path}"));
            documents += &request.send().await.unwrap().text().await.unwrap();
        }
        for name in [&hunt.room["id"], &hunt.room["code"], &hunt.room["match"]["id"]] {
            documents = documents.replace(&text(name), "");
        }
        let snarks = hunt.act("resign", json!({})).await["view"]["snarks"].clone();
        if view["cells"][0][0] == "empty"
            && let Some((other, their_snarks)) =
                seen.insert(view["clues"].to_string(), (documents.clone(), snarks.clone()))
        {
            assert_eq!(documents, other);
            compared += usize::from(snarks != their_snarks);
        }
    }
    assert!(compared > 5);
}

#[tokio::test]
async fn a_board_holds_the_best_total_over_five_hunts_in_a_row() {
    let app = App::start().await;
    let ada = app.guest().await;
    let mut hunt = Hunt::plain(&ada).await;
    // Each win is a Snark and three shots: 175.
    for (wins, best) in
        [(true, 1), (false, 1), (false, 1), (true, 2), (true, 3), (true, 3), (true, 4)]
    {
        if wins {
            hunt.win(&app).await
        } else {
            hunt.give_up(&app).await
        };
        assert_eq!(score(&ada, &format!("preset={PLAIN}")).await, best * 175);
        hunt.act("rematch", json!({})).await;
    }
    hunt.give_up(&app).await;
    assert_eq!(score(&ada, &format!("preset={PLAIN}")).await, 4 * 175);
    // On to the next day in two steps, since a room that is idle for a whole one closes.
    let half_a_day = Duration::from_secs(12 * 60 * 60);
    app.jump(half_a_day).await;
    hunt.act("rematch", json!({})).await;
    app.jump(half_a_day).await;
    assert_eq!(hunt.win(&app).await["standing"]["series"], json!([175, 175, 175, 0, 175]));
    assert_eq!(score(&ada, &format!("preset={PLAIN}&period=day")).await, 175);
    assert_eq!(score(&ada, "").await, Value::Null);
    assert_eq!(ada.get("leaderboards/overall").await.ok()["total"], 0);
}

#[tokio::test]
async fn hunts_that_are_left_open_still_break_a_row() {
    let app = App::start().await;
    let ada = app.guest().await;
    let mut hunts = Vec::new();
    for _ in 0..9 {
        let mut hunt = Hunt::plain(&ada).await;
        hunt.miss(&app).await;
        hunts.push(hunt);
    }
    for hunt in hunts.iter_mut().step_by(2) {
        hunt.win(&app).await;
    }
    assert_eq!(score(&ada, &format!("preset={PLAIN}")).await, 3 * 150);
    hunts[3].win(&app).await;
    assert_eq!(score(&ada, &format!("preset={PLAIN}")).await, 4 * 150);
}

#[tokio::test]
async fn a_hunt_with_no_shot_counts_for_nothing_whether_given_up_or_left_open() {
    let app = App::start().await;
    let ada = app.guest().await;
    let mut hunt = Hunt::plain(&ada).await;
    hunt.win(&app).await;
    hunt.act("rematch", json!({})).await;
    hunt.act("resign", json!({})).await;
    Hunt::plain(&ada).await;
    hunt.act("rematch", json!({})).await;
    assert_eq!(hunt.win(&app).await["standing"]["series"], json!([175, 175]));
    let profile = ada.get(&format!("players/{}", ada.id)).await.ok();
    assert_eq!(profile["matches"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn a_hunt_keeps_the_item_list_that_it_began_with_and_boards_do_not_mix_lists() {
    let (_file, path) = file("ammo;99\n");
    let flag = format!("--snark-items={path}");
    let app = App::with_flags(&[&flag]).await;
    let mut ada = app.guest().await;
    let mut hunt = Hunt::start(&ada, json!({"snarks": 1})).await;
    assert_eq!(hunt.room["options"]["item_list"], json!(["AMMO,99"]));
    let own_list = json!({"game": "snark", "options": {"item_list": ["CANNON,9"]}});
    ada.post("rooms", own_list).await.refused(422, "invalid_options");
    Hunt::start(&ada, hunt.room["options"].clone()).await;
    Hunt::plain(&ada).await.win(&app).await;

    let app = app.restart_with(&[]).await;
    (ada.url, hunt.player.url) = (app.nobody.url.clone(), app.nobody.url.clone());
    let missed = hunt.win(&app).await["view"]["missed_items"].clone();
    assert_eq!(
        Vec::from_iter(missed.as_array().unwrap().iter().map(|item| text(&item[2]))),
        ["ammo"; 5]
    );
    assert_eq!(score(&ada, "preset=7x7-1-items").await, Value::Null);
    assert_eq!(score(&ada, &format!("preset={PLAIN}")).await, 175);
    hunt.act("rematch", json!({})).await;
    assert_eq!(hunt.room["options"], json!({"size": 7, "snarks": 1, "items": true}));

    let app = app.restart_with(&[&flag]).await;
    ada.url = app.nobody.url.clone();
    assert_eq!(score(&ada, "preset=7x7-1-items").await, 175);
}

#[tokio::test]
async fn the_command_line_checks_item_files_and_a_bad_one_stops_the_server() {
    let ((_good, good), (_bad, bad)) =
        (file("Kind;Value\ncannon;2\nAmmo;5,0\nCANNON;2"), file("AMO,5\nCANNON,1\nHINT"));
    let (code, items, notices) = recess(&["items", "check", &good]).await;
    assert_eq!((code, &*items), (0, "CANNON,2\nAMMO,5\n"));
    assert!(
        notices.contains("Line 1: skipped") && notices.contains("Line 4: CANNON,2 is a repeat")
    );

    let folder = tempfile::tempdir().unwrap();
    let serve = [
        "--listen=127.0.0.1:0",
        "--data-dir",
        folder.path().to_str().unwrap(),
        "--snark-items",
        &bad,
    ];
    for arguments in [&["items", "check", &bad][..], &serve] {
        let (code, printed, faults) = recess(arguments).await;
        assert_eq!((code, &*printed), (1, ""));
        assert!(
            faults.contains("Line 1: unknown kind") && faults.contains("Line 3: HINT has no value")
        );
    }
    let (code, _, fault) = recess(&["items", "check", "/dev/zero"]).await;
    assert!(code == 1 && fault.contains("64 KB at most"));
}

#[tokio::test]
async fn in_a_party_hunts_that_are_not_won_are_placed_by_their_catch() {
    let app = App::start().await;
    let party = Party::open(&app, 3, json!([{"game": "snark", "preset": "5x5-3-plain"}])).await;
    party.start(&app, 1).await;
    for (place, catch) in [1, 3, 2].into_iter().enumerate() {
        let mut hunt =
            Hunt { player: party.players[place].clone(), room: party.room_of(place).await };
        for snark in &hunt.snarks(&app).await[..catch] {
            hunt.shoot(snark).await;
        }
    }
    party.end(&app, 1).await;
    assert_eq!(party.column("points").await, json!([10, 100, 55]));
}
