//! Notices between nodes, over NATS. Any of them may be lost, so none carries anything that is stored.

use std::collections::HashMap;
use std::error::Error;
use std::path::Path;
use std::sync::{Arc, Weak};

use anyhow::{Context, bail, ensure};
use async_nats::connection::State;
use async_nats::{Client, ConnectError, ConnectErrorKind, ConnectOptions, Event, ServerAddr};
use futures_util::StreamExt;
use parking_lot::Mutex;
use percent_encoding::percent_decode_str;
use prometheus_client::metrics::counter::Counter;
use recess_domain::{limits, network};
use recess_protocol::Reaction;
use recess_rules::Seat;
use serde::{Deserialize, Serialize};
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;
use url::Url;

/// Three that go unanswered end the connection.
const PING_EVERY: std::time::Duration = std::time::Duration::from_secs(2);
const NOTICES_READ_AT_ONCE: usize = 256;

const TLS_ADVICE: &str = "A password or token needs TLS to reach another computer. Name a private authority with --nats-ca. On a network that you trust, nats://…?tls=off goes without";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    /// Look in the database again.
    Changed,
    /// A change to the venue has been stored, and nothing else is new.
    Appended,
    Reaction {
        venue_id: String,
        seat: Option<Seat>,
        reaction: Reaction,
    },
}

/// Keeps a subject subscribed to. All who listen to one subject share it.
pub type Listening = Option<Arc<AbortOnDropHandle<()>>>;

#[derive(Default)]
pub struct Bus {
    connection: Option<(Client, mpsc::Sender<(String, Notice)>)>,
    listeners: Mutex<HashMap<String, Weak<AbortOnDropHandle<()>>>>,
    pub heard: Counter,
}

impl Bus {
    /// A server that is merely away does not stop the start-up, since play can go on without it.
    pub async fn connect(urls: &[String], authority: Option<&Path>) -> anyhow::Result<Self> {
        if urls.is_empty() {
            return Ok(Self::default());
        }
        let (options, servers) = settings(urls, authority)?;
        let client = match options.connect(&servers).await {
            Ok(client) => client,
            Err(error) if may_pass(&error) => {
                tracing::warn!(%error, "cannot reach NATS, so news will be slower until it answers");
                settings(urls, authority)?.0.retry_on_initial_connect().connect(&servers).await?
            }
            Err(error) if error.to_string().contains("TLS") => {
                bail!("cannot use NATS: {error}. {TLS_ADVICE}")
            }
            Err(error) => bail!("cannot use NATS: {error}"),
        };
        let (outbox, notices) = mpsc::channel(limits::QUEUED_NOTICES);
        tokio::spawn(keep_sending(client.clone(), notices));
        Ok(Self { connection: Some((client, outbox)), ..Self::default() })
    }

    pub fn is_up(&self) -> bool {
        self.connection
            .as_ref()
            .is_some_and(|(client, _)| client.connection_state() == State::Connected)
    }

    /// Queues the notice, or drops it. It never waits.
    pub fn tell(&self, subject: impl FnOnce() -> String, notice: Notice) {
        if let Some((_, outbox)) = self.connection.as_ref().filter(|_| self.is_up()) {
            let _ = outbox.try_send((subject(), notice));
        }
    }

    /// `hear` is first told of a change, since one may have come just before the subscription.
    pub fn listen<Heard: Future<Output = ()> + Send>(
        &self,
        subject: impl FnOnce() -> String,
        hear: impl Fn(Notice) -> Heard + Send + 'static,
    ) -> Listening {
        let (client, subject) = (self.connection.as_ref()?.0.clone(), subject());
        let mut listeners = self.listeners.lock();
        if let Some(listening) = listeners.get(&subject).and_then(Weak::upgrade) {
            return Some(listening);
        }
        let (name, heard) = (subject.clone(), self.heard.clone());
        let listening = Arc::new(AbortOnDropHandle::new(tokio::spawn(async move {
            let Ok(messages) = client.subscribe(name).await else { return };
            let _ = client.flush().await;
            let (mut batches, mut notices) =
                (messages.ready_chunks(NOTICES_READ_AT_ONCE), vec![Notice::Changed]);
            loop {
                notices
                    .dedup_by(|one, other| one == other && !matches!(one, Notice::Reaction { .. }));
                for notice in notices {
                    Box::pin(hear(notice)).await;
                }
                let Some(batch) = batches.next().await else { return };
                heard.inc_by(batch.len() as u64);
                // What a newer release says may be unknown here, but looking again is never wrong.
                let read = |message: async_nats::Message| {
                    serde_json::from_slice(&message.payload).unwrap_or(Notice::Changed)
                };
                notices = batch.into_iter().map(read).collect();
            }
        })));
        listeners.insert(subject, Arc::downgrade(&listening));
        Some(listening)
    }

    pub fn forget_unheard(&self) {
        self.listeners.lock().retain(|_, listening| listening.strong_count() > 0);
    }

    pub fn subjects(&self) -> usize {
        self.listeners.lock().values().filter(|listening| listening.strong_count() > 0).count()
    }
}

/// A certificate that does not verify is reported as bad data on the line.
fn may_pass(error: &ConnectError) -> bool {
    let cause = error.source().and_then(<dyn Error>::downcast_ref::<std::io::Error>);
    matches!(
        error.kind(),
        ConnectErrorKind::Io | ConnectErrorKind::Dns | ConnectErrorKind::TimedOut
    ) && cause.is_none_or(|cause| cause.kind() != std::io::ErrorKind::InvalidData)
}

async fn keep_sending(client: Client, mut notices: mpsc::Receiver<(String, Notice)>) {
    while let Some((subject, notice)) = notices.recv().await {
        let _ =
            client.publish(subject, serde_json::to_vec(&notice).unwrap_or_default().into()).await;
    }
}

/// The URLs may hold a password, so no message repeats them and the client gets them without it.
fn settings(
    urls: &[String],
    authority: Option<&Path>,
) -> anyhow::Result<(ConnectOptions, Vec<ServerAddr>)> {
    const SHAPE: &str =
        "--nats-url must look like nats://host:4222 or tls://user:password@host:4222";
    let mut options =
        ConnectOptions::new().name("recess").no_echo().ping_interval(PING_EVERY).event_callback(
            async |event| match event {
                Event::Connected => tracing::info!("connected to NATS"),
                Event::Disconnected => {
                    tracing::warn!("NATS is away, so news will be slower until it is back")
                }
                Event::ServerError(error) => tracing::warn!(%error, "NATS has refused something"),
                _ => {}
            },
        );
    let (mut servers, mut has_secret, mut is_exposed) = (Vec::new(), false, false);
    for text in urls {
        let mut url = Url::parse(text).ok().context(SHAPE)?;
        ensure!(matches!(url.scheme(), "nats" | "tls") && url.has_host(), SHAPE);
        ensure!(
            matches!((url.scheme(), url.query()), (_, None) | ("nats", Some("tls=off"))),
            "--nats-url takes no parameter but nats://…?tls=off"
        );
        has_secret |= !url.username().is_empty() || url.password().is_some();
        is_exposed |=
            url.query().is_none() && !url.host_str().is_some_and(network::is_loopback_host);
        url.set_query(None);
        let decode = |part: &str| percent_decode_str(part).decode_utf8_lossy().into_owned();
        options = match (url.username(), url.password()) {
            (user, Some(password)) => options.user_and_password(decode(user), decode(password)),
            ("", None) => options,
            (token, None) => options.token(decode(token)),
        };
        let _ = (url.set_password(None), url.set_username(""));
        servers.push(ServerAddr::from_url(url).ok().context(SHAPE)?);
    }
    // Every server is sent the same credentials, whichever URL held them.
    options = options.require_tls(has_secret && is_exposed);
    if let Some(file) = authority {
        std::fs::File::open(file).with_context(|| format!("cannot read {}", file.display()))?;
        options = options.add_root_certificates(file.into()).require_tls(true);
    }
    Ok((options, servers))
}
