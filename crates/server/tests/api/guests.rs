use reqwest::Method;
use serde_json::json;

use crate::support::{Answer, App, text};

#[tokio::test]
async fn a_guest_gets_a_friendly_name_and_a_token_that_is_stored_only_as_a_hash() {
    let app = App::start().await;
    let guest = app.guest().await;
    let me = guest.get("me").await.ok();
    assert_eq!((&me["id"], &me["guest"]), (&json!(guest.id), &json!(true)));
    assert_eq!(text(&me["name"]).split(' ').count(), 2);

    let token = guest.token.unwrap();
    assert_eq!(token.len(), 64);
    assert_ne!(Some(&token), app.guest().await.token.as_ref());
    let stored = app.database.run("SELECT token_hash FROM logins").await;
    assert_eq!(stored.len(), 2);
    for hash in stored {
        assert_ne!(hash, token);
        Answer::to(app.nobody.request(Method::GET, "me").bearer_auth(hash))
            .await
            .refused(401, "unauthorized");
    }
    app.nobody.get("me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn names_may_be_in_any_script_and_stay_text() {
    let app = App::start().await;
    let longest = "界".repeat(24);
    for (typed, kept) in [
        ("  Ada  ", "Ada"),
        ("小明", "小明"),
        ("தமிழ்ச்செல்வி", "தமிழ்ச்செல்வி"),
        ("Zoe\u{308}", "Zoë"),
        ("می\u{200c}نا", "می\u{200c}نا"),
        ("<b>'); DROP TABLE--", "<b>'); DROP TABLE--"),
        (&longest, &longest),
    ] {
        let login = app.nobody.post("guests", json!({"name": typed})).await.expect(201);
        let me =
            Answer::to(app.nobody.request(Method::GET, "me").bearer_auth(text(&login["token"])))
                .await;
        assert_eq!(me.ok()["name"], kept);
    }
}

#[tokio::test]
async fn a_bad_name_is_refused_and_the_old_one_stays() {
    let app = App::start().await;
    let guest = app.guest().await;
    let before = guest.get("me").await.ok();
    for name in [
        "",
        "   ",
        "a@b",
        &"x".repeat(25),
        "a\nb",
        "a\0b",
        "a\u{202e}b",
        "\u{200b}",
        "\u{3164}",
        "\u{301}",
    ] {
        app.nobody.post("guests", json!({"name": name})).await.refused(422, "invalid_name");
        guest.post("me/name", json!({"name": name})).await.refused(422, "invalid_name");
    }
    assert_eq!(guest.get("me").await.ok(), before);
}

#[tokio::test]
async fn a_new_name_reaches_the_players_rooms() {
    let app = App::start().await;
    let game = app.zha().await;
    let mut socket = game.players[1].socket(&game.code).await;
    let before = socket.room_where(|_| true).await;
    assert_eq!(game.players[0].post("me/name", json!({"name": "Ada"})).await.ok()["name"], "Ada");
    let after = socket.room_where(|room| room["players"][0]["name"] == "Ada").await;
    assert!(after["revision"].as_u64() > before["revision"].as_u64());
    game.act(0, "resign").await.ok();
}

/// Logs in as a browser would, and returns the player's id and the cookie to send back.
async fn browser_login(app: &App, cookies: &str) -> (String, Vec<String>) {
    app.pass(1).await;
    let answer =
        Answer::to(app.nobody.request(Method::POST, "guests").header("cookie", cookies)).await;
    let set = answer
        .headers
        .get_all("set-cookie")
        .iter()
        .map(|line| line.to_str().unwrap().to_owned())
        .collect();
    (text(&answer.expect(201)["player"]["id"]), set)
}

fn pair_of(set_cookie: &str) -> &str {
    set_cookie.split(';').next().unwrap()
}

#[tokio::test]
async fn a_browser_holds_several_logins_and_picks_one_with_as() {
    let app = App::start().await;
    let (older, first) = browser_login(&app, "").await;
    let (newer, second) = browser_login(&app, "").await;
    assert!(
        first[0].contains("HttpOnly")
            && first[0].contains("SameSite=Lax")
            && !first[0].contains("Secure")
    );

    let cookies = format!("other=caf\u{e9}; {}; {}", pair_of(&second[0]), pair_of(&first[0]));
    let get = |path: String| {
        Answer::to(app.nobody.request(Method::GET, &path).header("cookie", cookies.as_bytes()))
    };
    assert_eq!(get("me".into()).await.ok()["id"], newer);
    assert_eq!(get(format!("me?as={older}")).await.ok()["id"], older);
    get(format!("me?as={}", app.guest().await.id)).await.refused(401, "unauthorized");
    let logins = get("sessions".into()).await.ok();
    assert_eq!([&logins["players"][0]["id"], &logins["players"][1]["id"]], [&newer, &older]);
    assert_eq!(app.nobody.get("sessions").await.ok(), json!({"players": []}));
}

#[tokio::test]
async fn a_ninth_login_replaces_the_browsers_oldest() {
    let app = App::start().await;
    let mut held: Vec<String> = Vec::new();
    for _ in 0..8 {
        let (_, set) = browser_login(&app, &held.join("; ")).await;
        assert_eq!(set.len(), 1);
        held.push(pair_of(&set[0]).into());
    }
    let (_, set) = browser_login(&app, &held.join("; ")).await;
    assert_eq!(set.len(), 2);
    assert!(held[0].starts_with(pair_of(&set[1])) && set[1].contains("Max-Age=0"));
}
