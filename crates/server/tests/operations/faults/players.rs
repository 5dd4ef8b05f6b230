//! Clients that behave as the page does: any node will do, and a request is sent until it is answered.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::time::Duration;

use futures_util::future::try_join_all;
use futures_util::{SinkExt, StreamExt};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use reqwest::Method;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::support::{Answer, Client, Database, PATIENCE, Socket, mole_inputs, text};

pub const HAND_GAMES: [&str; 3] = ["zha", "thumbs", "chopsticks"];
/// Under the daily limit on wins over one opponent, so that every win counts.
const MATCHES_PER_GROUP: usize = 6;
const RUNS_PER_PLAYER: usize = 8;
const PAUSE: Duration = Duration::from_millis(40);

/// All that the servers have said yes to.
#[derive(Default)]
pub struct Ledger {
    pub matches: BTreeMap<String, Played>,
    pub runs: BTreeMap<String, Finished>,
    /// The inputs of each run that has been streamed, and not finished.
    pub streams: BTreeMap<String, Vec<Value>>,
    pub move_count: usize,
    pub retries: usize,
    /// Refusals that a server which loses nothing would never give.
    pub surprises: Vec<String>,
    pub is_closed: bool,
}

pub struct Played {
    pub game: &'static str,
    pub player_ids: Vec<String>,
    /// By seat, in order.
    pub moves: Vec<Vec<Value>>,
}

pub struct Finished {
    pub player_id: String,
    pub inputs: Value,
    pub score: u64,
}

pub struct Players<'a> {
    nodes: &'a [Client],
    ledger: &'a RefCell<Ledger>,
    dice: StdRng,
}

type Flow<T = ()> = Result<T, String>;

impl<'a> Players<'a> {
    pub fn new(nodes: &'a [Client], ledger: &'a RefCell<Ledger>, seed: u64) -> Self {
        Self { nodes, ledger, dice: StdRng::seed_from_u64(seed) }
    }

    pub async fn play_matches(mut self, seats: usize) {
        while !self.ledger.borrow().is_closed {
            let surprise = self.gather(seats).await.err();
            self.ledger.borrow_mut().surprises.extend(surprise);
        }
    }

    pub async fn play_runs(mut self, database: &Database) {
        while !self.ledger.borrow().is_closed {
            let surprise = self.whack(database).await.err();
            self.ledger.borrow_mut().surprises.extend(surprise);
        }
    }

    fn anywhere(&mut self, player: &Client) -> Client {
        player.at(self.nodes.choose(&mut self.dice).unwrap())
    }

    async fn pause(&self) {
        self.ledger.borrow_mut().retries += 1;
        tokio::time::sleep(PAUSE).await;
    }

    async fn post(&mut self, player: &Client, path: &str, body: Value) -> Flow<Value> {
        loop {
            match Answer::try_to(self.anywhere(player).request(Method::POST, path).json(&body))
                .await
            {
                Ok(answer) if answer.status < 300 => return Ok(answer.body),
                Ok(answer) if answer.status != 503 => {
                    return Err(format!("{path}: {}", answer.body));
                }
                _ => self.pause().await,
            }
        }
    }

    async fn guest(&mut self) -> Flow<Client> {
        let nobody = &self.nodes[0];
        Ok(nobody.logged_in(&self.post(nobody, "guests", json!({})).await?))
    }

    async fn gather(&mut self, seats: usize) -> Flow {
        let mut players = Vec::new();
        for _ in 0..seats {
            players.push(self.guest().await?);
        }
        let games = if seats > 4 { &HAND_GAMES[..2] } else { &HAND_GAMES };
        for _ in (0..MATCHES_PER_GROUP).take_while(|_| !self.ledger.borrow().is_closed) {
            let game = *games.choose(&mut self.dice).unwrap();
            let mut room =
                self.post(&players[0], "rooms", json!({"game": game, "seats": seats})).await?;
            let code = text(&room["code"]);
            for player in &players[1..] {
                room = self.post(player, &format!("rooms/{code}/join"), json!({})).await?;
            }
            let id = text(&room["match"]["id"]);
            let player_ids =
                Vec::from_iter((0..seats).map(|seat| text(&room["players"][seat]["id"])));
            let sides = Vec::from_iter(players.iter().map(|player| {
                let own = Self::new(self.nodes, self.ledger, self.dice.random());
                let seat = player_ids.iter().position(|id| *id == player.id).unwrap();
                Seated { own, player, seat, code: &code, match_id: &id, unanswered: None }.play()
            }));
            let played = Played { game, player_ids, moves: vec![Vec::new(); seats] };
            self.ledger.borrow_mut().matches.insert(id.clone(), played);
            try_join_all(sides).await?;
        }
        Ok(())
    }

    /// Sends the inputs in parts. Each starts where the last was acknowledged, so a server that has lost
    /// a part finds a gap and refuses the next.
    async fn stream(&mut self, player: &Client, id: &str, inputs: &[Value]) -> Flow {
        let mut from = 0;
        for part in inputs.chunks(2) {
            let body = json!({"from": from, "inputs": part, "tick": part[part.len() - 1][0]});
            let answer = self.post(player, &format!("runs/{id}/progress"), body).await?;
            from += part.len();
            if answer != json!({"count": from, "score": from}) {
                return Err(format!("run {id}: {answer} after {from} hits"));
            }
            self.ledger.borrow_mut().streams.insert(id.into(), inputs[..from].into());
        }
        Ok(())
    }

    async fn whack(&mut self, database: &Database) -> Flow {
        let (player, mut runs) = (self.guest().await?, Vec::new());
        for _ in 0..RUNS_PER_PLAYER {
            runs.push(self.post(&player, "runs", json!({"game": "moles"})).await?);
        }
        // In place of waiting for as long as they take to play.
        let durably = if database.postgres_url.is_some() {
            "AND set_config('synchronous_commit', 'on', true) = 'on'"
        } else {
            ""
        };
        let backdate = format!(
            "UPDATE runs SET started_at_ms = started_at_ms - 120000 WHERE player_id = '{}' {durably}",
            player.id
        );
        while database.try_run(&backdate).await.is_err() {
            tokio::time::sleep(PAUSE).await;
        }
        for (number, run) in runs.into_iter().enumerate() {
            let (id, inputs) =
                (text(&run["id"]), mole_inputs(&run["seed"], self.dice.random_range(1..8)));
            // In turn, a run is streamed and never finished, streamed and finished, and only finished.
            if number % 3 < 2 {
                self.stream(&player, &id, inputs.as_array().unwrap()).await?;
            }
            if number % 3 == 0 {
                continue;
            }
            let answer =
                self.post(&player, &format!("runs/{id}/finish"), json!({"inputs": inputs})).await?;
            let finished = Finished {
                player_id: player.id.clone(),
                inputs,
                score: answer["score"].as_u64().unwrap(),
            };
            self.ledger.borrow_mut().streams.remove(&id);
            self.ledger.borrow_mut().runs.insert(id, finished);
            tokio::time::sleep(PAUSE).await;
        }
        Ok(())
    }
}

/// One side of a match. News comes by socket, and each move goes by socket or by request.
struct Seated<'a> {
    own: Players<'a>,
    player: &'a Client,
    seat: usize,
    code: &'a str,
    match_id: &'a str,
    /// Sent by socket, and not yet seen in the room.
    unanswered: Option<Value>,
}

impl Seated<'_> {
    async fn play(mut self) -> Flow {
        loop {
            if let Some(body) = self.unanswered.take() {
                self.send_by_request(body).await?;
            }
            let node = self.own.anywhere(self.player);
            match node.try_socket(self.code, &[]).await {
                Ok(socket) => {
                    if self.follow(socket).await? {
                        return Ok(());
                    }
                }
                Err(status @ 400..500) => {
                    return Err(format!("the socket of {}: {status}", self.code));
                }
                Err(_) => {}
            }
            self.own.pause().await;
        }
    }

    /// Returns whether the match is over, or else the socket is.
    async fn follow(&mut self, Socket(mut socket): Socket) -> Flow<bool> {
        // Documents from before one's own last move may still be on their way.
        let mut next_round = 0;
        loop {
            let heard = tokio::time::timeout(PATIENCE, socket.next()).await;
            let message: Value = match heard.map_err(|_| format!("no news in {}", self.code))? {
                Some(Ok(Message::Text(text))) => text.parse().unwrap(),
                Some(Ok(Message::Ping(_))) => continue,
                _ => return Ok(false),
            };
            match message["error"]["code"].as_str() {
                Some("unavailable") => return Ok(false),
                Some(_) => return Err(format!("{}: {message}", self.code)),
                None => {}
            }
            let current = &message["room"]["match"];
            let round =
                current["round"].as_u64().ok_or_else(|| format!("no match in {}", self.code))?;
            let is_shown = |body: &mut Value| {
                Some(round) > body["round"].as_u64()
                    || (body["round"] == round && current["sealed_move"] == body["move"])
            };
            if let Some(body) = self.unanswered.take_if(is_shown) {
                self.note(&body);
            }
            if !current["outcome"].is_null() {
                return Ok(true);
            }
            let legal = current["legal_moves"].as_array().filter(|_| round >= next_round);
            let Some(played) = legal.and_then(|legal| legal.choose(&mut self.own.dice)) else {
                continue;
            };
            let body =
                json!({"type": "move", "match": self.match_id, "round": round, "move": played});
            next_round = round + 1;
            if self.own.dice.random() {
                self.send_by_request(body).await?;
            } else {
                let _ = socket.send(Message::text(body.to_string())).await;
                self.unanswered = Some(body);
            }
        }
    }

    async fn send_by_request(&mut self, body: Value) -> Flow {
        self.own.post(self.player, &format!("rooms/{}/moves", self.code), body.clone()).await?;
        self.note(&body);
        Ok(())
    }

    fn note(&self, body: &Value) {
        let mut ledger = self.own.ledger.borrow_mut();
        ledger.matches.get_mut(self.match_id).unwrap().moves[self.seat].push(body["move"].clone());
        ledger.move_count += 1;
    }
}
