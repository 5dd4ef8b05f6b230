use recess_rules::games::moles::Moles;
use recess_rules::{Run, TickGame};
use reqwest::Method;
use serde_json::{Value, json};

use super::{Answer, App, Client, Party, column, text};

/// A party with a roster. Its `players` have signed in by card, in the order of the roster.
pub struct Class {
    pub party: Party,
    pub members: Vec<String>,
    pub cards: Vec<String>,
}

impl Class {
    pub async fn empty(app: &App) -> Self {
        let host = app.guest().await;
        let code = text(
            &host
                .post("parties", json!({"name": "4B", "time_zone": "Asia/Singapore"}))
                .await
                .expect(201)["code"],
        );
        Self {
            party: Party { code, host, players: Vec::new() },
            members: Vec::new(),
            cards: Vec::new(),
        }
    }

    pub async fn of(app: &App, list: &str) -> Self {
        let mut class = Self::empty(app).await;
        let listed = class.upload("roster", list).await.ok()["members"].take();
        [class.members, class.cards] =
            ["member", "card"].map(|field| serde_json::from_value(column(&listed, field)).unwrap());
        for card in class.cards.clone() {
            let pupil = app.guest().await;
            class.sign_in(&pupil, &card).await.ok();
            class.party.players.push(pupil);
        }
        class
    }

    pub async fn upload(&self, action: &str, file: impl Into<Vec<u8>>) -> Answer {
        Answer::to(
            self.party.host.request(Method::POST, &self.party.path(action)).body(file.into()),
        )
        .await
    }

    pub async fn sign_in(&self, device: &Client, card: &str) -> Answer {
        device.post(&self.party.path("take-place"), json!({"token": card})).await
    }

    /// As the host.
    pub async fn get(&self, action: &str) -> Value {
        self.party.host.get(&self.party.path(action)).await.ok()
    }

    pub async fn download(&self, action: &str) -> Vec<u8> {
        let answer =
            self.party.host.request(Method::GET, &self.party.path(action)).send().await.unwrap();
        answer.error_for_status().unwrap().bytes().await.unwrap().into()
    }

    /// Returns its id.
    pub async fn save_questions(&self, list: &str) -> String {
        text(&self.upload("question-sets?name=Mine", list).await.ok()["set"]["id"])
    }

    /// Returns its path within the party. It is due in a day, unless `terms` says otherwise.
    pub async fn assign(&self, app: &App, mut terms: Value) -> String {
        terms["due_at_ms"] =
            terms["due_at_ms"].as_i64().unwrap_or(app.clock.now_ms() + 86_400_000).into();
        format!(
            "assignments/{}",
            text(&self.party.order("assignments", terms).await.expect(201)["id"])
        )
    }

    pub async fn start_attempt(&self, pupil: usize, assignment: &str) -> Answer {
        self.party.players[pupil]
            .post(&self.party.path(&format!("{assignment}/runs")), json!({}))
            .await
    }

    /// Plays a whole attempt, and returns its run.
    pub async fn attempt(
        &self,
        app: &App,
        pupil: usize,
        assignment: &str,
        inputs_for: impl FnOnce(&Value) -> Value,
    ) -> Value {
        let run = self.start_attempt(pupil, assignment).await.expect(201);
        app.clock.advance(std::time::Duration::from_secs(60));
        let body = json!({"inputs": inputs_for(&run)});
        self.party.players[pupil]
            .post(&format!("runs/{}/finish", text(&run["id"])), body)
            .await
            .ok();
        run
    }
}

/// Answers so many of a Whack-a-Mole run's questions: rightly, unless `is_missed` holds for the prompt. Any
/// questions after those run out of time.
pub fn quiz_inputs(dealt: &Value, answered: usize, is_missed: impl Fn(&str) -> bool) -> Value {
    let (seed, options) = (
        serde_json::from_value(dealt["seed"].clone()),
        serde_json::from_value(dealt["options"].clone()),
    );
    let mut run = Run::<Moles>::new(
        Moles::level(&text(&dealt["preset"])).unwrap(),
        options.unwrap(),
        &seed.unwrap(),
    );
    while run.inputs().len() < answered && !run.game().is_over() {
        let (game, quiz) = (run.game(), run.game().quiz().unwrap());
        let is_ready = |rose_at| game.awaits_an_answer() && run.tick() >= rose_at + 30;
        let hole = game.holes().iter().position(|mole| {
            mole.is_some_and(|mole| {
                is_ready(mole.rose_at)
                    && quiz.is_right(mole.choice.unwrap())
                        != is_missed(&quiz.question().unwrap().prompt)
            })
        });
        if let Some(hole) = hole {
            run.input(hole as u8, &mut Vec::new()).unwrap();
        }
        run.step(&mut Vec::new());
    }
    json!(run.inputs())
}
