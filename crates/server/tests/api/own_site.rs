//! A site's own name and time zone, and the flags that stop a start-up.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};

use crate::support::process::{complaint, recess, start};
use crate::support::site::whack;
use crate::support::{Answer, App, Database, Game, text};

const HOUR_MS: i64 = 60 * 60 * 1000;

#[tokio::test]
async fn the_name_is_on_every_page_and_stays_text() {
    let name = r#"St "Anne's" <b> & {{page}}"#;
    let app = App::with_flags(&["--site-name", name, "--site-contact=office@school.example"]).await;
    for page in ["", "play/zha", "nowhere"] {
        let html = text(&Answer::to(app.nobody.page(page)).await.body);
        assert!(
            html.contains(
                "<title>St &quot;Anne's&quot; &lt;b&gt; &amp; &#123;&#123;page}}</title>"
            ),
            "{html}"
        );
    }
    assert_eq!(Answer::to(app.nobody.page("manifest.json")).await.ok()["name"], name);
    let site = app.nobody.get("site").await.ok();
    assert_eq!([&site["name"], &site["contact"]], [name, "office@school.example"]);
}

#[tokio::test]
async fn days_and_weeks_begin_at_the_sites_own_midnight() {
    let app = App::with_flags(&["--time-zone=Asia/Singapore"]).await;
    // 1970 began on a Thursday, so this is 23:00 on a Sunday in Singapore.
    let wait_ms = ((3 * 24 + 15) * HOUR_MS - app.clock.now_ms()).rem_euclid(7 * 24 * HOUR_MS);
    app.jump(Duration::from_millis(wait_ms as u64)).await;
    let (ada, bo) = (app.nobody.sign_up("Ada").await, app.guest().await);
    assert_eq!(ada.get("daily").await.ok()["ends_in_ms"], HOUR_MS);
    let totals = async || {
        let mut totals = Vec::new();
        for board in ["zha?period=day", "zha?period=week", "moles?period=day", "moles?period=week"]
        {
            totals.push(ada.get(&format!("leaderboards/{board}")).await.ok()["total"].take());
        }
        Value::from(totals)
    };
    // The second time round it is Monday there, and still Sunday in UTC.
    for streak in [1, 2] {
        assert_eq!(totals().await, json!([0, 0, 0, 0]));
        Game::beat(&ada, &bo).await;
        whack(&app, &ada, "runs", 2).await;
        whack(&app, &ada, "daily/moles/runs", 2).await;
        assert_eq!(totals().await, json!([1, 1, 1, 1]));
        assert_eq!(ada.get("daily").await.ok()["streak"], streak);
        app.jump(Duration::from_secs(3600)).await;
    }
}

#[tokio::test]
async fn a_wrong_flag_key_or_issuer_stops_the_start_up_with_its_cause_and_no_secret() {
    let (database, other_site) = (Database::sqlite(), App::start().await);
    let secret = database.folder.path().join("secret");
    fs::write(&secret, "hunter2-hunter2-hunter2\n").unwrap();
    let sign_on = "--oidc-client-id=recess --oidc-client-secret-file=SECRET --oidc-issuer";
    for (flags, cause) in [
        ("--time-zone=Mars/Olympus".into(), "Asia/Singapore"),
        ("--site-name=".into(), "one line"),
        ("--domain=https://games.test".into(), "only a name"),
        ("--domain=127.0.0.1".into(), "only a name"),
        ("--acme-ca=SECRET".into(), "need --domain"),
        ("--domain=games.test --acme-directory=http://127.0.0.1:1/".into(), "https://"),
        (
            "--domain=games.test --acme-directory=https://127.0.0.1:1/ --acme-ca=missing".into(),
            "--acme-ca",
        ),
        ("--tls-cert=SECRET".into(), "need each other"),
        ("--tls-cert=SECRET --tls-key=SECRET".into(), "no PEM certificate"),
        ("--tls-cert=missing --tls-key=SECRET".into(), "cannot read missing"),
        ("--lan-name=two.words".into(), "one word"),
        ("--oidc-client-secret=hunter2".into(), "need --oidc-issuer"),
        ("--oidc-issuer=http://127.0.0.1:1".into(), "--oidc-client-id"),
        (format!("{sign_on}=http://id.test"), "https://"),
        (format!("{sign_on}=http://127.0.0.1:1"), "refused"),
        (format!("{sign_on}={}", other_site.nobody.url), "404"),
        ("--smtp-url-file=hunter2".into(), "--smtp-url-file"),
        ("--metrics-token-file=SECRET --metrics-token=hunter2".into(), "not both"),
    ] {
        let flags: String = flags.replace("SECRET", secret.to_str().unwrap());
        let said = complaint(recess().args(database.flags()).args(flags.split(' '))).await;
        assert!(said.contains(cause) && !said.contains("hunter2"), "{flags}: {said}");
    }
}

#[tokio::test]
async fn a_secret_is_read_from_a_file_as_an_editor_saves_it() {
    let database = Database::sqlite();
    let (file, token) = (database.folder.path().join("token"), "0123456789abcdef");
    fs::write(&file, format!("\u{feff}{token}\r\n\r\n")).unwrap();
    let server =
        start(recess().args(database.flags()).env("RECESS_METRICS_TOKEN_FILE", file)).await;
    let from_afar = || server.nobody.page("metrics").header("x-forwarded-for", "203.0.113.9");
    Answer::to(from_afar()).await.refused(403, "forbidden");
    Answer::to(from_afar().bearer_auth(token)).await.ok();
}
