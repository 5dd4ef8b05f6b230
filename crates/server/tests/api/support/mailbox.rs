use std::sync::Arc;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, mpsc};

use super::PATIENCE;

/// An SMTP server on loopback that keeps what it is sent.
pub struct Mailbox {
    pub url: String,
    /// While a test holds this, the server greets nobody.
    pub door: Arc<Mutex<()>>,
    mails: mpsc::UnboundedReceiver<Mail>,
}

#[derive(Default)]
pub struct Mail {
    pub recipients: Vec<String>,
    pub text: String,
}

impl Mail {
    /// The secret in the link that starts like this.
    pub fn token_after(&self, start: &str) -> String {
        let (_, rest) =
            self.text.split_once(start).unwrap_or_else(|| panic!("no {start} in {}", self.text));
        rest.split_whitespace().next().unwrap().into()
    }
}

impl Mailbox {
    pub async fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let (deliver, mails) = mpsc::unbounded_channel();
        let door = Arc::new(Mutex::new(()));
        let entrance = door.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                drop(entrance.lock().await);
                let _ = deliver.send(receive(stream).await);
            }
        });
        Self { url, door, mails }
    }

    pub async fn next(&mut self) -> Mail {
        tokio::time::timeout(PATIENCE, self.mails.recv()).await.expect("no mail came").unwrap()
    }
}

async fn receive(stream: TcpStream) -> Mail {
    let (reader, mut writer) = stream.into_split();
    let (mut lines, mut mail) = (BufReader::new(reader).lines(), Mail::default());
    writer.write_all(b"220 ready\r\n").await.unwrap();
    while let Ok(Some(command)) = lines.next_line().await {
        if let Some(recipient) = command.strip_prefix("RCPT TO:") {
            mail.recipients.push(recipient.trim_matches(['<', '>']).into());
        } else if command == "DATA" {
            writer.write_all(b"354 go on\r\n").await.unwrap();
            while let Some(line) = lines.next_line().await.unwrap().filter(|line| line != ".") {
                mail.text += &(line + "\r\n");
            }
        }
        let _ =
            writer.write_all(if command == "QUIT" { b"221 ok\r\n" } else { b"250 ok\r\n" }).await;
    }
    let decoded =
        quoted_printable::decode(&mail.text, quoted_printable::ParseMode::Robust).unwrap();
    Mail { text: String::from_utf8(decoded).unwrap(), ..mail }
}
