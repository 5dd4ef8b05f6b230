//! The `recess` program: it runs a command, or serves until it is stopped.

use std::io::Write;
use std::process::ExitCode;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use recess_live::Clock;
use recess_protocol::{ClientBuild, Reach};

use crate::commands::CommandLine;
use crate::config::Config;
use crate::logs::tell_host;
use crate::server::Server;
use crate::signals::stop_signal;

/// Does as the command line says.
pub fn run(client: &'static ClientBuild) -> ExitCode {
    // The database's writer has a thread of its own. A worker that shared its core would only add wake-ups.
    let workers = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let runtime =
        tokio::runtime::Builder::new_multi_thread().worker_threads(workers).enable_all().build();
    match runtime.map_err(Into::into).and_then(|runtime| runtime.block_on(obey(client))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            tell_host(format_args!("recess: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

async fn obey(client: &'static ClientBuild) -> anyhow::Result<()> {
    let CommandLine { command, mut config } = CommandLine::read();
    config.logs.start();
    config.read_secret_files()?;
    // Each player holds a socket, and the usual allowance is only 1,024 open files.
    if let Err(error) = rlimit::increase_nofile_limit(u64::MAX) {
        tracing::warn!(%error, "cannot raise the limit on open files");
    }
    match command {
        Some(command) => command.run(config).await.map(print),
        None => serve(config, client).await,
    }
}

/// Whoever started us may have stopped reading, which is no failure of ours.
fn print(report: String) {
    let _ = writeln!(std::io::stdout(), "{}", report.trim_end_matches('\n'));
}

async fn serve(config: Config, client: &'static ClientBuild) -> anyhow::Result<()> {
    let (site, lan_name) = (config.site_place()?, config.lan_name().map(String::from));
    let server = Server::start(config, Clock::system(), client).await?;
    let stop = stop_signal()?;
    let serving = async {
        server.ready().await;
        print(welcome(&server, lan_name));
        tracing::info!(
            version = env!("CARGO_PKG_VERSION"),
            url = server.local_url(),
            site,
            "serving"
        );
        server.outdated().await
    };
    let is_outdated = tokio::select! {
        biased;
        () = serving => true,
        () = stop => false,
    };
    tracing::info!("stopping");
    server.stop().await;
    anyhow::ensure!(
        !is_outdated,
        "a newer release of Recess has taken over the database; upgrade this one"
    );
    Ok(())
}

fn welcome(server: &Server, lan_name: Option<String>) -> String {
    let site = server.site();
    let public = site
        .url
        .filter(|_| site.reach == Reach::Public)
        .map(|url| format!("Invites point to {url}\n"));
    let local_network = match (server.lan_url(), site.reach) {
        (Some(url), _) if url == server.local_url() => String::new(),
        (Some(url), _) => format!("Phones on this network: {url}\n{}\n", qr_code(&url)),
        (None, Reach::Lan) => {
            "This computer is not on a network yet, so phones cannot join.\n".into()
        }
        (None, Reach::Loopback) => {
            "Only this computer can open it. Add --lan to let phones on your network join.\n".into()
        }
        (None, Reach::Public) => String::new(),
    };
    let lasting = lan_name.map(|name| {
        format!(
            "It also answers at {name}.local, on the same port, even if that address changes.\n"
        )
    });
    let privacy = if site.private {
        "The site is private, since it was started with --private.\n"
    } else {
        ""
    };
    format!(
        "Recess is ready at {}\n{}{local_network}{}{privacy}",
        server.local_url(),
        public.unwrap_or_default(),
        lasting.unwrap_or_default()
    )
}

/// Drawn white on black whatever the terminal's own colours, so that it is never inverted.
fn qr_code(url: &str) -> String {
    let Ok(code) = QrCode::new(url) else { return String::new() };
    let picture = code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build();
    if !std::io::IsTerminal::is_terminal(&std::io::stdout()) {
        return picture;
    }
    picture.lines().map(|line| format!("\x1b[97;40m{line}\x1b[0m\n")).collect()
}
