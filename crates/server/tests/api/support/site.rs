//! A small site with something in every table, and a record of what it shows.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{
    Answer, App, Circle, Class, Client, Game, PASSWORD, Party, mole_inputs, signs, tenkey_inputs,
    text,
};

pub const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The flag for a server that is to be populated, so that it has something in `old_results`.
pub const FORGETFUL: &str = "--keep-history=730";

#[derive(Serialize, Deserialize)]
pub struct Survey {
    pub answers: Vec<Recorded>,
    /// A live Zha match in which the other player has sealed a move.
    pub last_move: Recorded,
    /// Of an account called Ada.
    pub password: String,
    /// Printed cards, each with the member that it signs in. The first release had none.
    #[serde(default)]
    pub cards: Vec<(String, String)>,
}

#[derive(Serialize, Deserialize)]
pub struct Recorded {
    token: Option<String>,
    path: String,
    body: Value,
}

impl Recorded {
    fn caller(&self, nobody: &Client) -> Client {
        let mut caller = nobody.clone();
        caller.token = self.token.clone();
        caller
    }
}

/// Returns the run's id.
pub async fn whack(app: &App, player: &Client, path: &str, hits: u32) -> String {
    let run = player.post(path, json!({"game": "moles"})).await.expect(201);
    app.clock.advance(Duration::from_secs(30));
    let inputs = json!({"inputs": mole_inputs(&run["seed"], hits)});
    player.post(&format!("runs/{}/finish", text(&run["id"])), inputs).await.ok();
    text(&run["id"])
}

/// Keys in so many amounts of a one-minute Ten-Key Test. Returns the run's id.
pub async fn take_test(app: &App, player: &Client, amounts: usize) -> String {
    let run = player.post("runs", json!({"game": "tenkey"})).await.expect(201);
    app.clock.advance(Duration::from_secs(60));
    let inputs = json!({"inputs": tenkey_inputs(&run["seed"], amounts).0});
    player.post(&format!("runs/{}/finish", text(&run["id"])), inputs).await.ok();
    text(&run["id"])
}

/// The recording of a stage that earned three stars, as a device hands it in.
pub fn recorded(game: &str, preset: &str, finished_at_ms: i64) -> Value {
    let path =
        format!("{}/../rules/tests/replays/presets/{game}.jsonl", env!("CARGO_MANIFEST_DIR"));
    let files = std::fs::read_to_string(path).unwrap();
    let file: Value = files
        .lines()
        .map(|line| line.parse().unwrap())
        .find(|file: &Value| file["preset"] == preset)
        .unwrap();
    json!({"game": game, "preset": preset, "finished_at_ms": finished_at_ms, "played": file})
}

pub async fn certify(player: &Client, run_id: &str, name: &str) -> Answer {
    player.post(&format!("runs/{run_id}/certificate"), json!({"name": name})).await
}

/// It takes over two years on the app's clock, so that some of it has grown old.
pub async fn populate(app: &App) -> Survey {
    let (ada, bo) = (app.nobody.sign_up("Ada").await, app.nobody.sign_up("Bo 博").await);
    Game::beat(&ada, &bo).await;
    Game::beat(&ada, &bo).await;
    for _ in 0..3 {
        app.jump(300 * DAY).await;
        ada.get("me").await.ok();
        bo.get("me").await.ok();
    }
    app.server.tidy().await;

    let (admin, guest) = (app.nobody.sign_up("Teacher").await, app.guest().await);
    // The command would log this by the real clock.
    app.database
        .run(&format!("UPDATE accounts SET admin = 1 WHERE player_id = '{}'", admin.id))
        .await;
    admin.post(&format!("admin/players/{}/reset-link", bo.id), json!({})).await.expect(201);
    admin.post("admin/invitations", json!({})).await.expect(201);
    app.database
        .run(&format!("INSERT INTO sign_ons VALUES ('https://id.test', '7', '{}')", ada.id))
        .await;
    app.nobody.log_in("Ada", "a wrong guess").await.refused(401, "bad_credentials");
    ada.post("me/tokens", json!({"label": "My bot", "password": PASSWORD})).await.expect(201);
    let hunt = guest.play_out(guest.open_room(json!({"game": "snark"})).await).await;
    let replays = [
        text(&Game::beat(&bo, &ada).await["id"]),
        text(&hunt["match"]["id"]),
        whack(app, &guest, "runs", 3).await,
    ];
    whack(app, &ada, "daily/moles/runs", 2).await;

    certify(&ada, &take_test(app, &ada, 2).await, "Ada Lovelace").await.expect(201);
    let offline = json!({"game": "moles", "preset": "easy", "finished_at_ms": app.clock.now_ms(), "score": 7});
    let stages = [("zha", "stage-1"), ("snark", "stage-1"), ("blaster", "stage-1")]
        .map(|(game, preset)| recorded(game, preset, app.clock.now_ms()));
    ada.post("me/runs", json!({"runs": [offline]})).await.ok();
    ada.post("me/runs", json!({"runs": stages})).await.ok();
    let circle = Circle::gather(app, 3, json!({"game": "zha", "seats": 3})).await;
    let circle_replay = format!("replays/{}", text(&circle.let_win(1).await["match"]["id"]));

    let class = Class::of(app, "01,Zoë Lim\n02,陈伟杰").await;
    let set_id = class.save_questions("Cat|chat\nDog|chien").await;
    let work = class.assign(app, json!({"game": "moles", "questions": set_id, "goal": 2})).await;
    class.attempt(app, 0, &work, |run| super::quiz_inputs(run, 3, |asked| asked == "Dog")).await;

    let unfinished = ada.post("runs", json!({"game": "moles"})).await.expect(201);
    let progress = format!("runs/{}/progress", text(&unfinished["id"]));
    ada.post(&progress, json!({"from": 0, "inputs": [[5, 4]], "tick": 10})).await.ok();

    let party = Party::open(app, 2, json!([{"game": "moles"}, {"game": "zha"}])).await;
    party.order("settings", json!({"hold": true})).await.ok();
    party.order("host-link", json!({})).await.expect(201);
    party.start(app, 1).await;
    app.pass(10).await;
    party.finish(0, |seed| mole_inputs(seed, 1)).await.ok();
    party.end(app, 1).await;
    let set = party.host.request(reqwest::Method::POST, &party.path("question-sets?name=Sums"));
    let set_id = Answer::to(set.body("1 + 1|2")).await.ok()["set"]["id"].take();
    let work = json!({"game": "moles", "questions": set_id, "due_at_ms": app.clock.now_ms()});
    let work = format!(
        "assignments/{}/runs",
        text(&party.order("assignments", work).await.expect(201)["id"])
    );
    let attempt = party.players[0].post(&party.path(&work), json!({})).await.expect(201);
    let inputs = super::quiz_inputs(&attempt, 1, |_| false);
    app.pass(60).await;
    party.players[0]
        .post(&format!("runs/{}/finish", text(&attempt["id"])), json!({"inputs": inputs}))
        .await
        .ok();
    let invitation = party.order("teacher-link", json!({})).await.expect(201);
    admin.post(&party.path("teachers"), Party::ticket_in(&invitation)).await.ok();
    let game = Game::between(&ada, &guest, json!({"game": "zha"})).await;
    game.play(0, 0, signs("plane+plane")).await.ok();

    let mut pages = vec![
        (&ada, format!("rooms/{}", game.code)),
        (&ada, progress),
        (&admin, "admin/log".into()),
        (&party.host, format!("parties/{}", party.code)),
        (&party.host, party.path("history.csv")),
        (&admin, party.path("export")),
        (&class.party.host, class.party.path("export")),
        (&class.party.host, class.party.path("report")),
        (&class.party.players[0], class.party.path("assignments")),
        (&app.nobody, circle_replay),
    ];
    let of_ada = [
        "me/export",
        "me/runs",
        "me/bests",
        "me/stars",
        "leaderboards/zha?preset=circle",
        "daily",
        "daily/moles/leaderboard",
        "leaderboards/overall",
        "leaderboards/moles",
        "leaderboards/zha?preset=rating",
        "leaderboards/zha?period=day",
    ];
    pages.extend(of_ada.map(|path| (&ada, path.into())));
    pages.extend([&ada, &bo, &guest].map(|player| (player, format!("players/{}", player.id))));
    pages.extend(replays.map(|id| (&app.nobody, format!("replays/{id}"))));
    let mut answers = Vec::new();
    for (caller, path) in pages {
        let body = lasting(caller.get(&path).await.ok());
        answers.push(Recorded { token: caller.token.clone(), path, body });
    }
    let (path, body) =
        (format!("rooms/{}/moves", game.code), game.move_body(0, signs("human+human")));
    Survey {
        answers,
        last_move: Recorded { token: guest.token, path, body },
        password: PASSWORD.into(),
        cards: class.cards.iter().cloned().zip(class.members.clone()).collect(),
    }
}

/// Without what depends on who is connected.
fn lasting(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|key, _| !["online", "claim_in_ms", "status"].contains(&key.as_str()));
            fields.values_mut().for_each(|field| *field = lasting(field.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = lasting(item.take())),
        _ => {}
    }
    value
}

/// A later release may add fields.
fn holds_all_of(found: &Value, recorded: &Value) -> bool {
    match (found, recorded) {
        (Value::Object(found), Value::Object(recorded)) => recorded
            .iter()
            .all(|(key, value)| found.get(key).is_some_and(|found| holds_all_of(found, value))),
        (Value::Array(found), Value::Array(recorded)) => {
            found.len() == recorded.len()
                && found.iter().zip(recorded).all(|(found, recorded)| holds_all_of(found, recorded))
        }
        _ => found == recorded,
    }
}

impl Survey {
    /// Checks that this server shows all of it, and that play goes on.
    pub async fn check(&self, nobody: &Client) {
        for recorded in &self.answers {
            let found = recorded.caller(nobody).get(&recorded.path).await.ok();
            assert!(
                holds_all_of(&found, &recorded.body),
                "{}:\n{found}\nwas\n{}",
                recorded.path,
                recorded.body
            );
        }
        nobody.log_in("ada", &self.password).await.expect(201);
        for (card, member) in &self.cards {
            let tablet = nobody.new_guest().await;
            assert_eq!(
                tablet.post("cards/sign-in", json!({"token": card})).await.ok()["member"],
                *member
            );
        }
        let Recorded { path, body, .. } = &self.last_move;
        let room = self.last_move.caller(nobody).post(path, body.clone()).await.ok();
        assert_eq!(room["match"]["outcome"]["winner"], 0);
    }
}
