use anyhow::Context;
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{AsyncTransport, Message};
use recess_domain::{Chance, limits};
use tokio::sync::Semaphore;
use url::Url;

use super::smtp::{self, Transport};
use crate::config::Config;

pub struct Mailer {
    transport: Transport,
    from: Mailbox,
    /// From `--public-url`. A request's headers could point a link at someone else's site.
    lobby_url: String,
    queue: Semaphore,
}

impl Mailer {
    pub fn configure(config: &Config) -> anyhow::Result<Option<Self>> {
        let Some(url) = &config.smtp_url else { return Ok(None) };
        let from = config.mail_from.clone().context("--smtp-url needs --mail-from")?;
        let public_url = config.public_url();
        let lobby_url = public_url
            .context("--smtp-url needs --public-url, or --domain, for the links in mail")?
            .lobby();
        // Large mail services refuse a greeting that is not a full domain name.
        let lobby = Url::parse(&lobby_url)?;
        let own_name =
            lobby.domain().filter(|name| name.contains('.')).unwrap_or(from.email.domain());
        let transport = smtp::transport(url, own_name)?;
        Ok(Some(Self { transport, from, lobby_url, queue: Semaphore::new(limits::QUEUED_MAILS) }))
    }

    /// Connects and logs in, and sends nothing.
    pub async fn check(&self) -> anyhow::Result<()> {
        anyhow::ensure!(self.transport.test_connection().await?, "the mail server hung up");
        Ok(())
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.lobby_url)
    }

    /// Returns once no mail is on its way.
    pub async fn finish(&self) {
        let _ = self.queue.acquire_many(limits::QUEUED_MAILS as u32).await;
    }

    /// Returns whether the mail server took it. If not, the log says why.
    pub async fn send(&self, to: &str, subject: &str, text: String) -> bool {
        let letter = Message::builder()
            .from(self.from.clone())
            .message_id(Some(format!("<{}@{}>", Chance::fresh().id(), self.from.email.domain())))
            .subject(subject)
            .header(ContentType::TEXT_PLAIN);
        let message =
            to.parse().ok().and_then(|to| letter.to(Mailbox::new(None, to)).body(text).ok());
        let (Some(message), Ok(_place)) = (message, self.queue.try_acquire()) else {
            tracing::error!("a mail was dropped unsent");
            return false;
        };
        match tokio::time::timeout(2 * limits::MAIL_TIME, self.transport.send(message)).await {
            Ok(Ok(_)) => return true,
            Ok(Err(error)) => match error.status() {
                // The words of a refusal often quote the recipient.
                Some(status) => tracing::error!(%status, "the mail server refused a mail"),
                None => tracing::error!(%error, "cannot send mail"),
            },
            Err(_) => tracing::error!("the mail server did not answer"),
        }
        false
    }
}
