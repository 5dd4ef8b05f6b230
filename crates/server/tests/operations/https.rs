//! HTTPS, from Pebble and from files. The client is curl.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::{Command, Stdio};

use serde_json::json;
use tokio::io::{AsyncBufReadExt, AsyncRead, BufReader};
use tokio::net::TcpStream;
use tokio::process::Child;

use crate::own_network;
use crate::services::{Certificates, Service};
use crate::support::process::{complaint, examine, recess};
use crate::support::{Database, PATIENCE, eventually};

/// The headers and the body, or `None` if it could not connect.
fn curl(words: &str) -> Option<String> {
    let mut command = Command::new("curl");
    command.args(["--silent", "--include", "--noproxy", "*", "--max-time", "10"]);
    command.args(["--connect-to", "games.test::127.0.0.1:"]);
    let output = command.args(words.split(' ')).output().unwrap();
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into())
}

async fn line_with(words: &str, stream: impl AsyncRead + Unpin) -> String {
    let mut lines = BufReader::new(stream).lines();
    let finding = async {
        loop {
            let line = lines.next_line().await.unwrap().unwrap();
            if line.contains(words) {
                return line;
            }
        }
    };
    tokio::time::timeout(PATIENCE, finding).await.unwrap()
}

/// Returns once it is ready, with its address.
async fn serve(command: &mut tokio::process::Command) -> (Child, String) {
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let line = line_with("ready", child.stdout.as_mut().unwrap()).await;
    (child, line.strip_prefix("Recess is ready at ").unwrap().into())
}

/// An authority that checks names on port 443, and a DNS server. They need a network of their own.
struct Pebble {
    files: Certificates,
    authority: Service,
    _dns: Service,
}

impl Pebble {
    /// Every name has the address `ip`, or none if that is empty.
    async fn start(lifetime_seconds: u32, ip: &str) -> Self {
        let files = Certificates::new();
        let settings = json!({"pebble": {
            "listenAddress": "127.0.0.1:14000", "managementListenAddress": "127.0.0.1:15000",
            "certificate": files.file("server.pem"), "privateKey": files.file("server.key"),
            "httpPort": 80, "tlsPort": 443, "certificateValidityPeriod": lifetime_seconds,
        }});
        fs::write(files.file("pebble.json"), settings.to_string()).unwrap();
        let (mut authority, mut dns) =
            (Command::new("pebble"), Command::new("pebble-challtestsrv"));
        authority.args(["-config", &files.file("pebble.json"), "-dnsserver", "127.0.0.1:8053"]);
        authority.envs([("PEBBLE_VA_NOSLEEP", "1"), ("PEBBLE_WFE_NONCEREJECT", "0")]);
        dns.args([
            "-http01=",
            "-https01=",
            "-tlsalpn01=",
            "-defaultIPv6=",
            "-dns01=127.0.0.1:8053",
        ]);
        dns.args(["-management=127.0.0.1:8055", &format!("-defaultIPv4={ip}")]);
        let [mut authority, mut dns] =
            [authority, dns].map(|command| Service { command, child: None });
        authority.start();
        dns.start();
        for port in [8053, 14000, 15000] {
            eventually("Pebble", async || TcpStream::connect(("127.0.0.1", port)).await.is_ok())
                .await;
        }
        let root =
            curl(&format!("--cacert {} https://127.0.0.1:15000/roots/0", files.file("ca.pem")));
        fs::write(files.file("root.pem"), root.unwrap()).unwrap();
        Self { files, authority, _dns: dns }
    }

    fn recess(&self, database: &Database) -> tokio::process::Command {
        let mut command = recess();
        command.args(&database.flags()[1..]).arg("--domain=Games.test");
        command.args([
            "--acme-directory=https://127.0.0.1:14000/dir",
            "--acme-ca",
            &self.files.file("ca.pem"),
        ]);
        command
    }

    /// A request that trusts only what this authority has issued.
    fn ask(&self, words: &str) -> Option<String> {
        curl(&format!("--cacert {} {words}", self.files.file("root.pem")))
    }

    fn certificate_served(&self) -> Option<String> {
        let answer = self.ask("--write-out %{certs} https://games.test/healthz")?;
        Some(answer.split("BEGIN CERTIFICATE").nth(1)?.into())
    }
}

#[tokio::test]
async fn a_domain_gets_a_certificate_redirects_port_80_and_keeps_it_through_a_restart() {
    if !own_network::enter() {
        return;
    }
    let (mut pebble, database) =
        (Pebble::start(90 * 86_400, "127.0.0.1").await, Database::sqlite());
    let (mut server, url) = serve(&mut pebble.recess(&database)).await;
    assert_eq!(url, "https://games.test/");
    let site = pebble.ask("https://games.test/api/v1/site").unwrap();
    assert!(
        site.contains(r#""url":"https://games.test/""#)
            && site.contains("strict-transport-security"),
        "{site}"
    );
    assert!(pebble.ask("--data {} https://games.test/api/v1/guests").unwrap().contains("; Secure"));
    assert!(pebble.ask("https://games.test/metrics").unwrap().contains(" 403 "));
    let redirect = curl("--header Host:other.test http://games.test//room/ABC?a=b").unwrap();
    assert!(
        redirect.contains(" 308 ")
            && redirect.contains("location: https://games.test/room/ABC?a=b\r"),
        "{redirect}"
    );
    assert_eq!(curl("http://games.test:443/healthz"), None);

    let first = pebble.certificate_served().unwrap();
    server.kill().await.unwrap();
    pebble.authority.kill();
    let _server = serve(&mut pebble.recess(&database)).await;
    assert_eq!(pebble.certificate_served(), Some(first));
    let folder = fs::read_dir(database.folder.path().join("tls")).unwrap().next().unwrap().unwrap();
    for file in ["games.test.pem", "account.json"] {
        assert_eq!(folder.path().join(file).metadata().unwrap().permissions().mode() & 0o077, 0);
    }
}

#[tokio::test]
async fn it_renews_while_it_serves() {
    if !own_network::enter() {
        return;
    }
    let (pebble, database) = (Pebble::start(21, "127.0.0.1").await, Database::sqlite());
    let _server = serve(&mut pebble.recess(&database)).await;
    let first = pebble.certificate_served().unwrap();
    eventually("a renewal", async || pebble.certificate_served().is_some_and(|now| now != first))
        .await;
}

#[tokio::test]
async fn a_failed_order_says_what_to_check_and_nothing_is_served_in_clear() {
    if !own_network::enter() {
        return;
    }
    for (ip, flag, advice) in [
        ("", "--log-level=warn", "DNS record"),
        ("127.0.0.1", "--listen=127.0.0.1:8443", "port 443 is open"),
        ("127.0.0.1", "--acme-directory=https://127.0.0.1:1/", "can reach https://127.0.0.1:1/"),
    ] {
        let (pebble, database) = (Pebble::start(86_400, ip).await, Database::sqlite());
        let mut command = pebble.recess(&database);
        let mut server =
            command.arg(flag).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = line_with("cannot get a certificate", server.stderr.as_mut().unwrap()).await;
        assert!(line.contains(advice), "{line}");
        for url in ["games.test", "games.test:443", "games.test:8443", "games.test:8080"] {
            assert!(
                curl(&format!("http://{url}/healthz"))
                    .is_none_or(|answer| answer.contains(" 308 "))
            );
        }
        server.kill().await.unwrap();
        assert!(server.wait_with_output().await.unwrap().stdout.is_empty());
    }
}

#[tokio::test]
async fn files_are_served_and_a_renewed_pair_is_picked_up_once_it_is_whole() {
    let ([old, new], database) = ([(); 2].map(|()| Certificates::new()), Database::sqlite());
    let with_key = |key: String| {
        let mut command = recess();
        command.args(database.flags()).args([
            "--tls-cert",
            &old.file("server.pem"),
            "--tls-key",
            &key,
        ]);
        command
    };
    assert!(complaint(&mut with_key(new.file("server.key"))).await.contains("does not go with"));
    let said = complaint(with_key(old.file("server.key")).arg("--domain=games.test")).await;
    assert!(said.contains("not for games.test"), "{said}");

    let (mut server, url) = serve(with_key(old.file("server.key")).stderr(Stdio::piped())).await;
    let is_trusted_by = |files: &Certificates| {
        curl(&format!("--cacert {} {url}healthz", files.file("ca.pem"))).is_some()
    };
    assert!(url.starts_with("https://127.0.0.1:") && is_trusted_by(&old));
    let mut doctor = with_key(old.file("server.key"));
    doctor.arg(format!("--listen={}", url["https://".len()..].trim_end_matches('/')));
    let (faults, report) = examine(doctor.env("SSL_CERT_FILE", old.file("ca.pem"))).await;
    assert!(faults.is_empty(), "{report}");

    fs::copy(new.file("server.pem"), old.file("server.pem")).unwrap();
    line_with("keeping the earlier certificate", server.stderr.as_mut().unwrap()).await;
    assert!(is_trusted_by(&old));
    fs::copy(new.file("server.key"), old.file("server.key")).unwrap();
    eventually("the new pair", async || is_trusted_by(&new)).await;
}
