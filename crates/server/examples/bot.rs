//! A small bot that plays one match of any game in a room, through the API alone.
//!
//!     cargo run --example bot -- http://127.0.0.1:8080/ ROOM-CODE
//!
//! It joins as a guest, or as the account whose API token is in `RECESS_TOKEN`.

use anyhow::{Context, bail};
use futures_util::{SinkExt, StreamExt};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let [site, code] = Vec::from_iter(std::env::args().skip(1))
        .try_into()
        .ok()
        .context("give the site's address and a room code")?;
    println!("{}", play(&site, &code, std::env::var("RECESS_TOKEN").ok()).await?);
    Ok(())
}

/// Put your own strategy here. `view` and `legal_moves` are in the game's own words.
fn choose(current: &Value) -> Option<&Value> {
    current["legal_moves"].as_array()?.choose(&mut rand::rng())
}

/// Returns the outcome.
pub async fn play(site: &str, code: &str, token: Option<String>) -> anyhow::Result<Value> {
    let api = format!("{}/api/v1", site.trim_end_matches('/'));
    let token = match token {
        Some(token) => token,
        None => post(&format!("{api}/guests"), None).await?["token"]
            .as_str()
            .context("no token")?
            .into(),
    };
    post(&format!("{api}/rooms/{code}/join"), Some(&token)).await?;

    let mut request =
        format!("{}/rooms/{code}/socket", api.replacen("http", "ws", 1)).into_client_request()?;
    request.headers_mut().insert("authorization", format!("Bearer {token}").parse()?);
    let (mut socket, _) = tokio_tungstenite::connect_async(request).await?;
    let mut moved_in = Value::Null;
    while let Some(message) = socket.next().await {
        let Message::Text(text) = message? else { continue };
        let message: Value = text.parse()?;
        let current = &message["room"]["match"];
        if !current["outcome"].is_null() {
            return Ok(current["outcome"].clone());
        }
        // A move that crossed with the end of the match is no fault.
        if message["type"] == "error" && message["error"]["code"] != "stale_round" {
            bail!("{}", message["error"]["message"]);
        }
        // The room comes again at every change, so each round is answered only once.
        if let Some(played) = choose(current).filter(|_| current["round"] != moved_in) {
            moved_in = current["round"].clone();
            let reply =
                json!({"type": "move", "match": current["id"], "round": moved_in, "move": played});
            socket.send(Message::text(reply.to_string())).await?;
        }
    }
    bail!("the server closed the socket")
}

async fn post(url: &str, token: Option<&str>) -> anyhow::Result<Value> {
    let request = reqwest::Client::builder().no_proxy().build()?.post(url);
    let request = token.into_iter().fold(request, |request, token| request.bearer_auth(token));
    let answer: Value = request.send().await?.json().await?;
    match answer["error"]["message"].as_str() {
        Some(message) => bail!("{message}"),
        None => Ok(answer),
    }
}
