//! The shipped Caddyfile, and what `recess doctor` says of it.

use std::fs;
use std::process::Command;

use tokio::net::TcpStream;

use crate::services::{Service, spare_port};
use crate::support::process::{examine, recess};
use crate::support::{App, eventually};

#[tokio::test]
async fn the_doctor_passes_caddy_as_shipped_and_notices_a_proxy_that_drops_upgrades() {
    for (addition, expected) in [("", &[][..]), (" {\nheader_up -Upgrade\n}", &["WebSockets"])] {
        let port = spare_port();
        let public_url = format!("--public-url=http://127.0.0.1:{port}/");
        let app = App::with_flags(&[&public_url, "--trusted-proxy=127.0.0.1"]).await;
        let upstream = app.nobody.url["http://".len()..].trim_end_matches('/');
        // With its own name it would turn to a public authority.
        let site = include_str!("../../../../deploy/Caddyfile")
            .replace("games.example.org {", &format!("http://127.0.0.1:{port} {{\nbind 127.0.0.1"))
            .replace("127.0.0.1:8080", &format!("{upstream}{addition}"));
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join("Caddyfile"),
            format!("{{\nadmin off\nauto_https off\n}}\n{site}"),
        )
        .unwrap();
        let mut command = Command::new("caddy");
        command.arg("run").current_dir(&folder).env("HOME", folder.path());
        let mut caddy = Service { command, child: None };
        caddy.start();
        eventually("Caddy", async || TcpStream::connect(("127.0.0.1", port)).await.is_ok()).await;
        let (faults, report) = examine(recess().args(app.database.flags()).arg(&public_url)).await;
        assert_eq!(faults, expected, "{report}");
    }
}
