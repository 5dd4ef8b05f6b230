use serde_json::{Value, json};

use super::{Answer, App, Client, text};

/// Guests in a room for three or more. The first of them opened it.
pub struct Circle {
    pub code: String,
    pub players: Vec<Client>,
}

impl Circle {
    pub async fn gather(app: &App, players: usize, request: Value) -> Self {
        let creator = app.guest().await;
        let code = text(&creator.open_room(request).await["code"]);
        let mut circle = Self { code, players: vec![creator] };
        for _ in 1..players {
            circle.admit(app).await.ok();
        }
        circle
    }

    pub async fn admit(&mut self, app: &App) -> Answer {
        self.players.push(app.guest().await);
        self.ask(self.players.len() - 1, "join", json!({})).await
    }

    pub async fn ask(&self, player: usize, action: &str, body: Value) -> Answer {
        self.players[player].act(&self.code, action, body).await
    }

    /// An action whose body names only the current match.
    pub async fn act(&self, player: usize, action: &str) -> Answer {
        self.ask(player, action, json!({"match": self.watched().await["match"]["id"]})).await
    }

    /// The room as a stranger sees it, which counts as a sign of life from nobody.
    pub async fn watched(&self) -> Value {
        Client::nobody(&self.players[0].url).room(&self.code).await
    }

    /// By seat, the number of the player who has it.
    pub async fn seating(&self) -> Vec<usize> {
        let room = self.watched().await;
        let number = |seated: &Value| self.players.iter().position(|one| one.id == seated["id"]);
        room["players"].as_array().unwrap().iter().filter_map(number).collect()
    }

    pub async fn play(&self, player: usize, played: Value) -> Answer {
        let current = self.watched().await["match"].take();
        let body = json!({"match": current["id"], "round": current["round"], "move": played});
        self.ask(player, "moves", body).await
    }

    /// Everyone makes a move, and then all but the winner resign, in the order of their numbers.
    pub async fn let_win(&self, winner: usize) -> Value {
        let mut seated = self.seating().await;
        seated.sort();
        for &player in &seated {
            let room = self.players[player].room(&self.code).await;
            self.players[player].play_any(&room).await;
        }
        for player in seated.into_iter().filter(|&player| player != winner) {
            self.act(player, "resign").await.ok();
        }
        self.watched().await
    }

    pub fn move_to(&mut self, app: &App) {
        self.players.iter_mut().for_each(|player| player.url.clone_from(&app.nobody.url));
    }
}
