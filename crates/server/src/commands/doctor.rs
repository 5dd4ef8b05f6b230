//! `recess doctor`: it tries each part of a site as the server or a player would, and changes nothing.

use std::io::Write;

use anyhow::{Context, bail, ensure};
use axum::http::{Request, Response, StatusCode, header};
use recess_domain::time::DAY_MS;
use recess_live::{Bus, Clock};
use recess_protocol::{CLIENT_HEADER, Site};
use recess_store::Store;
use recess_store::folder::sqlite_file;
use recess_store::snapshot::Snapshot;
use url::Url;

use crate::accounts::{Mailer, Provider};
use crate::backups::Backups;
use crate::config::Config;
use crate::http::Outbound;
use crate::https::Https;

const LITTLE_FREE_BYTES: u64 = 200_000_000;

/// What was found to be right, or what is wrong with it.
type Finding = anyhow::Result<String>;

#[derive(Default)]
struct Report {
    faults: u32,
}

impl Report {
    /// Each line is printed as it comes, since a closed port takes a while to show itself. A part
    /// that is not `worth_trying` would only repeat an earlier fault. Returns whether it is sound.
    async fn check(
        &mut self,
        part: &str,
        worth_trying: bool,
        finding: impl Future<Output = Finding>,
        remedy: &str,
    ) -> bool {
        let finding = if worth_trying { Some(finding.await) } else { None };
        let line = match &finding {
            None => format!("skip   {part}"),
            Some(Ok(news)) => format!("ok     {part}: {news}"),
            Some(Err(fault)) => format!("FAULT  {part}: {fault:#}.\n       {remedy}"),
        };
        let _ = writeln!(std::io::stdout(), "{line}");
        self.faults += u32::from(matches!(finding, Some(Err(_))));
        matches!(finding, Some(Ok(_)))
    }
}

pub async fn run(config: &Config) -> anyhow::Result<String> {
    let (mut report, addresses) = (Report::default(), config.addresses(config.listen_address()));
    let lobby =
        addresses.public.as_ref().map_or_else(|| addresses.local_url(), |public| public.lobby());

    let remedy =
        "Check --data-dir. The folder must belong to the server's user alone, on a disk with room.";
    report.check("Data folder", true, async { folder(config) }, remedy).await;
    let has_data = config.postgres_url()?.is_some() || config.data_dir()?.is_dir();
    let remedy = "Check --data-dir or --database-url. If it is damaged, stop the server and use `recess restore`.";
    report.check("Database", has_data, database(config), remedy).await;
    let remedy = "Check that NATS is running, and the address and password in --nats-url.";
    report.check("NATS", true, nats(config), remedy).await;
    let remedy = "Start the server, and look in its log or on /admin for the cause.";
    report.check("Backups", has_data, async { backups(config) }, remedy).await;
    let remedy = "Check those flags and files. The server's log says why an order failed.";
    report.check("HTTPS", true, async { https(config) }, remedy).await;
    let remedy = "Check the host, port and password in --smtp-url. Many hosting companies block ports 25 and 465, so try 587.";
    report.check("Mail", true, mail(config), remedy).await;
    let remedy = "Check the --oidc flags against the provider's own page.";
    report.check("Sign-on", true, sign_on(config, &lobby), remedy).await;
    let remedy = match addresses.public {
        Some(_) => {
            "Check that the server is running, that DNS leads here, and that the firewall, the router and any proxy let the port through."
        }
        None => "Start Recess, or give the doctor its --listen.",
    };
    let is_reached = report.check("Address", true, address(config, &lobby), remedy).await;
    let remedy = "The proxy must speak HTTP/1.1 and pass on the Upgrade and Connection headers, as deploy/nginx.conf does.";
    report.check("WebSockets", is_reached, sockets(&lobby), remedy).await;

    ensure!(report.faults == 0, "{} of these checks found a fault", report.faults);
    Ok("All is well.".into())
}

fn folder(config: &Config) -> Finding {
    let mut folder = config.data_dir()?;
    // A site on PostgreSQL makes its folder only when it has a copy to save there.
    if config.postgres_url()?.is_some() && !config.https.is_on() {
        let wanted = std::path::absolute(&folder)?;
        folder = wanted.ancestors().find(|one| one.exists()).unwrap_or(&wanted).into();
    }
    let name = folder.display();
    tempfile::tempfile_in(&folder).with_context(|| format!("cannot write in {name}"))?;
    #[cfg(unix)]
    if let Ok(database) = sqlite_file(&folder).metadata() {
        use std::os::unix::fs::MetadataExt;
        let holder = folder.metadata()?;
        let is_exposed = database.mode() & 0o004 != 0 && holder.mode() & 0o001 != 0;
        ensure!(!is_exposed, "every user can read the database. Run `chmod 700 {name}`");
    }
    let free_bytes = fs4::available_space(&folder)?;
    let free = format!("{name} has {} MB free", free_bytes / 1_000_000);
    ensure!(free_bytes >= LITTLE_FREE_BYTES, free);
    Ok(free + ".")
}

async fn database(config: &Config) -> Finding {
    if config.postgres_url()?.is_none() {
        Snapshot::check_folder(&config.data_dir()?).await?;
    }
    let store = Store::open_for_command(config.site_location()?).await?;
    let (is_healthy, bytes) = (store.is_healthy().await, store.database_bytes().await);
    store.close().await;
    ensure!(is_healthy, "it does not take writes");
    Ok(format!("it takes writes, and holds {} KB.", bytes? / 1000))
}

async fn nats(config: &Config) -> Finding {
    if config.nats_urls()?.is_empty() {
        return Ok("it is not set up.".into());
    }
    let bus = Bus::connect(config.nats_urls()?, config.nats_ca.as_deref()).await?;
    ensure!(bus.is_up(), "it cannot be reached");
    Ok("it lets Recess in.".into())
}

fn backups(config: &Config) -> Finding {
    let Some(backups) = Backups::configure(config)? else {
        return Ok("none are made by themselves, so run `recess backup` on a timer.".into());
    };
    let now_ms = Clock::system().now_ms();
    // A new site has had no time to make one.
    let site_age = sqlite_file(&config.data_dir()?).metadata().and_then(|site| site.created());
    let is_new = site_age.is_ok_and(|made| made.elapsed().is_ok_and(|age| age.as_secs() < 3600));
    match backups.status(now_ms).latest_at_ms.map(|at_ms| now_ms - at_ms) {
        Some(age_ms) if age_ms < 2 * DAY_MS => {
            Ok(format!("the latest in {} is under two days old.", backups.folder().display()))
        }
        Some(age_ms) => bail!("the latest is {} days old", age_ms / DAY_MS),
        None if is_new => Ok("the first is still to come.".into()),
        None => bail!("there are none in {}", backups.folder().display()),
    }
}

fn https(config: &Config) -> Finding {
    let clock = Clock::system();
    let Some(https) = Https::configure(config, &clock)? else {
        return Ok("Recess itself is not asked to serve it.".into());
    };
    let expires_at_ms = https.status().expires_at_ms.context("there is no certificate yet")?;
    Ok(format!("the certificate has {} days left.", (expires_at_ms - clock.now_ms()) / DAY_MS))
}

async fn mail(config: &Config) -> Finding {
    let Some(mailer) = Mailer::configure(config)? else { return Ok("it is not set up.".into()) };
    mailer.check().await.map(|()| "the mail server lets Recess in. Nothing was sent.".into())
}

async fn sign_on(config: &Config, lobby: &str) -> Finding {
    let Some(provider) = Provider::configure(config)? else {
        return Ok("it is not set up.".into());
    };
    provider.check(false).await?;
    Ok(format!("the provider answers. It must allow the redirect URI {lobby}sign-on"))
}

async fn address(config: &Config, lobby: &str) -> Finding {
    let answer = get(Request::get(format!("{lobby}api/v1/site"))).await;
    let answer = answer.with_context(|| format!("cannot reach {lobby}"))?;
    let site = serde_json::from_slice::<Site>(answer.body()).ok();
    let Some(site) = site.filter(|_| answer.headers().contains_key(CLIENT_HEADER)) else {
        bail!("{lobby} answers {}, but not as this release of Recess does", answer.status());
    };
    ensure!(
        config.public_url().is_none() || site.url.as_deref() == Some(lobby),
        "the server at {lobby} does not know that address as its own. Give it the same --public-url"
    );
    Ok(format!("Recess answers at {lobby}, when asked from this computer."))
}

async fn sockets(lobby: &str) -> Finding {
    let request = Request::get(format!("{lobby}healthz/socket"))
        .header(header::ORIGIN, Url::parse(lobby)?.origin().ascii_serialization())
        .header(header::CONNECTION, "Upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_VERSION, "13")
        .header(header::SEC_WEBSOCKET_KEY, "UmVjZXNzJ3MgZG9jdG9yIQ==");
    let status = get(request).await?.status();
    ensure!(status == StatusCode::SWITCHING_PROTOCOLS, "an upgrade was answered with {status}");
    Ok("they get through.".into())
}

async fn get(request: axum::http::request::Builder) -> anyhow::Result<Response<Vec<u8>>> {
    Ok(Outbound::new()?.send(request.body(Vec::new())?).await?)
}
