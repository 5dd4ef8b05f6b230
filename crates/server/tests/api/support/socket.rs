use futures_util::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::PATIENCE;

pub struct Socket(pub WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    pub async fn connect(
        url: &str,
        headers: impl Iterator<Item = (&'static str, &str)>,
    ) -> Result<Self, u16> {
        let mut request = url.into_client_request().unwrap();
        for (name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        match tokio_tungstenite::connect_async_with_config(request, None, true).await {
            Ok((stream, _)) => Ok(Self(stream)),
            Err(Error::Http(refusal)) => Err(refusal.status().as_u16()),
            Err(_) => Err(0),
        }
    }

    pub async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// `None` once the connection has ended.
    pub async fn next(&mut self) -> Option<Value> {
        loop {
            match tokio::time::timeout(PATIENCE, self.0.next())
                .await
                .expect("the socket stayed silent")
            {
                Some(Ok(Message::Text(text))) => return Some(text.parse().unwrap()),
                Some(Ok(_)) => {}
                _ => return None,
            }
        }
    }

    /// Skips messages until one of this type.
    pub async fn next_of(&mut self, kind: &str) -> Value {
        loop {
            let message = self.next().await.expect("the socket closed");
            if message["type"] == kind {
                return message;
            }
        }
    }

    pub async fn room_where(&mut self, test: impl Fn(&Value) -> bool) -> Value {
        loop {
            let room = self.next_of("room").await["room"].take();
            if test(&room) {
                return room;
            }
        }
    }

    /// Returns once the server has hung up too, by when it has noted the parting.
    pub async fn close(mut self) {
        self.0.close(None).await.unwrap();
        while self.next().await.is_some() {}
    }
}
