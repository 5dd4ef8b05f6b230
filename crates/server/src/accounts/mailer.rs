use std::sync::Arc;

use anyhow::{Context, anyhow};
use lettre::message::Mailbox;
use lettre::message::header::ContentType;
use lettre::{AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use tokio::sync::Semaphore;

use crate::{Config, limits};

pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
    /// From `--public-url`. A request's headers could point a link at someone else's site.
    lobby_url: String,
    queue: Arc<Semaphore>,
}

impl Mailer {
    pub fn configure(config: &Config) -> anyhow::Result<Option<Self>> {
        let Some(url) = &config.smtp_url else { return Ok(None) };
        // The URL may hold a password, so no message repeats it.
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url)
            .map_err(|_| anyhow!("--smtp-url must look like smtps://user:password@host or smtp://host:587?tls=required"))?;
        Ok(Some(Self {
            transport: transport.timeout(Some(limits::MAIL_TIME)).build(),
            from: config.mail_from.clone().context("--smtp-url needs --mail-from")?,
            lobby_url: config
                .public_url
                .as_ref()
                .context("--smtp-url needs --public-url, for the links in mail")?
                .lobby(),
            queue: Arc::new(Semaphore::new(limits::QUEUED_MAILS)),
        }))
    }

    pub fn link(&self, path: &str) -> String {
        format!("{}{path}", self.lobby_url)
    }

    /// Returns once no mail is on its way.
    pub async fn finish(&self) {
        let _ = self.queue.acquire_many(limits::QUEUED_MAILS as u32).await;
    }

    /// In the background, so that how long an answer takes says nothing about who has an account.
    pub fn send(&self, to: &str, subject: &str, text: String) {
        let letter = Message::builder()
            .from(self.from.clone())
            .subject(subject)
            .header(ContentType::TEXT_PLAIN);
        let message =
            to.parse().ok().and_then(|to| letter.to(Mailbox::new(None, to)).body(text).ok());
        let (Some(message), Ok(place)) = (message, self.queue.clone().try_acquire_owned()) else {
            return tracing::error!("a mail was dropped unsent");
        };
        let transport = self.transport.clone();
        tokio::spawn(async move {
            match tokio::time::timeout(2 * limits::MAIL_TIME, transport.send(message)).await {
                Ok(Ok(_)) => drop(place),
                Ok(Err(error)) => match error.status() {
                    // The words of a refusal often quote the recipient.
                    Some(status) => tracing::error!(%status, "the mail server refused a mail"),
                    None => tracing::error!(%error, "cannot send mail"),
                },
                Err(_) => tracing::error!("the mail server did not answer"),
            }
        });
    }
}
