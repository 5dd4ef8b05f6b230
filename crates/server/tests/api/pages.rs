use serde_json::json;

use crate::support::{Answer, App, text};

async fn page(app: &App, path: &str) -> Answer {
    Answer::to(app.nobody.page(path)).await
}

#[tokio::test]
async fn every_page_opens_directly_under_a_strict_policy() {
    let app = App::start().await;
    let pages = [
        ("", 200),
        ("join", 200),
        ("play/zha", 200),
        ("play/thumbs/rules", 200),
        ("room/ANY", 200),
        ("leaderboards/overall", 200),
        ("reset", 200),
        ("replay/any", 200),
        ("play/moles/tutorial", 200),
    ];
    for (path, status) in pages.into_iter().chain([("play/chess", 404), ("nowhere", 404)]) {
        let answer = page(&app, path).await;
        assert_eq!(
            (answer.status, answer.header("content-type")),
            (status, "text/html; charset=utf-8"),
            "{path}"
        );
        let policy = answer.header("content-security-policy");
        assert!(
            policy.starts_with("default-src 'self';") && policy.contains("frame-ancestors 'none'")
        );
        assert!(!policy.contains("'unsafe-") && !policy.contains('*') && !policy.contains("http"));
        assert!(!text(&answer.body).contains("{{"));
    }
    page(&app, "healthz").await.ok();
}

#[tokio::test]
async fn assets_are_compressed_as_asked_and_cached_for_good() {
    let app = App::start().await;
    let lobby = text(&page(&app, "").await.ok());
    let path =
        lobby.split('"').find(|part| part.ends_with("/style.css")).unwrap().trim_start_matches('/');
    for (offered, used) in [
        ("gzip, deflate, br", "br"),
        ("gzip", "gzip"),
        ("br;q=0, gzip;q=0.5", "gzip"),
        ("identity", ""),
    ] {
        let answer = Answer::to(app.nobody.page(path).header("accept-encoding", offered)).await;
        assert_eq!((answer.status, answer.header("content-encoding")), (200, used));
        assert!(answer.header("cache-control").contains("immutable"));
    }
    let outdated = page(&app, "assets/0123456789abcdef/style.css").await;
    assert_eq!((outdated.status, outdated.header("cache-control")), (404, "no-store"));
}

#[tokio::test]
async fn under_a_sub_path_it_answers_whether_or_not_the_proxy_strips_it() {
    let app = App::with_flags(&["--public-url=http://school.example/games"]).await;
    for prefix in ["", "games/"] {
        assert!(text(&page(&app, prefix).await.ok()).contains(r#"<base href="/games/">"#));
        let site = page(&app, &format!("{prefix}api/v1/site")).await.ok();
        assert_eq!(
            (&site["reach"], &site["url"]),
            (&json!("public"), &json!("http://school.example/games/"))
        );
    }
    page(&app, "games").await.ok();
    page(&app, "gamesapi/v1/site").await.expect(404);
    assert!(
        app.nobody.post("guests", json!({})).await.header("set-cookie").contains("Path=/games/")
    );
}

#[tokio::test]
async fn a_server_on_loopback_says_that_others_have_no_way_in() {
    let site = App::start().await.nobody.get("site").await.ok();
    assert_eq!((&site["reach"], &site["url"]), (&json!("loopback"), &json!(null)));
}
