//! The certificate of a Ten-Key Test.

use serde_json::{Value, json};

use crate::support::site::{DAY, certify, take_test, whack};
use crate::support::{App, PASSWORD, text};

/// As a stranger gets it.
async fn page(app: &App, certificate: &Value) -> (u16, String) {
    let answer = app.nobody.page(&text(&certificate["path"])).send().await.unwrap();
    (answer.status().as_u16(), answer.text().await.unwrap())
}

#[tokio::test]
async fn its_page_has_the_facts_with_no_script_and_its_name_is_nowhere_else() {
    let app = App::start().await;
    let player = app.guest().await;
    let (run_id, name) = (take_test(&app, &player, 4).await, "Zoë <script>O'Neil & 陈");
    let certificate = certify(&player, &run_id, name).await.expect(201);
    assert_eq!(certify(&player, &run_id, name).await.expect(201), certificate);

    let (status, html) = page(&app, &certificate).await;
    let score = player.get("me/runs").await.ok()["runs"][0]["score"].as_u64().unwrap();
    assert_eq!(status, 200);
    let speed = format!("<dd>{}</dd>", recess_words::number(score as u32));
    for fact in [
        &*speed,
        "Zoë &lt;script&gt;O'Neil &amp; 陈",
        "<dd>1 minute</dd>",
        "<dd>4 of 4</dd>",
        "What was not checked",
    ] {
        assert!(html.contains(fact), "{fact} in {html}");
    }
    assert!(!html.contains("<script") && !html.contains(&player.id) && !html.contains(&run_id));
    for path in [
        "leaderboards/tenkey".into(),
        format!("players/{}", player.id),
        format!("replays/{run_id}"),
    ] {
        assert!(!app.nobody.get(&path).await.ok().to_string().contains("Neil"), "{path}");
    }
    assert!(player.get("me/export").await.ok().to_string().contains("Neil"));
}

#[tokio::test]
async fn only_a_finished_test_that_the_server_dealt_can_have_one() {
    let app = App::start().await;
    let player = app.guest().await;
    certify(&player, &whack(&app, &player, "runs", 1).await, "Ada")
        .await
        .refused(422, "invalid_options");
    let open = player.post("runs", json!({"game": "tenkey"})).await.expect(201);
    certify(&player, &text(&open["id"]), "Ada").await.refused(422, "invalid_run");
    let told = json!({"game": "tenkey", "preset": "1min", "finished_at_ms": 1, "score": 20_000});
    player.post("me/runs", json!({"runs": [told]})).await.ok();
    let offline = player.get("me/runs?game=tenkey").await.ok();
    certify(&player, &text(&offline["runs"][0]["id"]), "Ada").await.refused(404, "not_found");

    let test = take_test(&app, &player, 1).await;
    for name in [" ", &"x".repeat(200)] {
        certify(&player, &test, name).await.refused(422, "invalid_name");
    }
    for number in 0..10 {
        certify(&player, &test, &format!("Ada {number}")).await.expect(201);
    }
    certify(&player, &test, "One more").await.refused(422, "invalid_options");
}

#[tokio::test]
async fn it_lasts_until_it_is_withdrawn_or_its_owner_deletes_their_data() {
    let app = App::with_flags(&["--keep-history=30"]).await;
    let (ada, guest) = (app.nobody.sign_up("Ada").await, app.guest().await);
    take_test(&app, &ada, 5).await;
    let worse = take_test(&app, &ada, 1).await;
    let (first, second) = (
        certify(&ada, &worse, "Ada").await.expect(201),
        certify(&ada, &worse, "A. L.").await.expect(201),
    );
    let of_guest = certify(&guest, &take_test(&app, &guest, 1).await, "Bo").await.expect(201);
    for _ in 0..3 {
        app.jump(300 * DAY).await;
        ada.get("me").await.ok();
        app.server.tidy().await;
    }
    let statuses = async || {
        [page(&app, &first).await.0, page(&app, &second).await.0, page(&app, &of_guest).await.0]
    };
    assert_eq!(statuses().await, [200, 200, 200]);
    for _ in 0..2 {
        ada.post(&format!("certificates/{}/withdraw", text(&first["id"])), json!({})).await.ok();
    }
    assert_eq!(statuses().await, [404, 200, 200]);
    ada.post("me/delete", json!({"password": PASSWORD})).await.ok();
    assert_eq!(statuses().await, [404, 404, 200]);
    assert_eq!(app.database.sizes().await["certificates"], 1);
}

#[tokio::test]
async fn an_admin_can_take_down_that_of_a_guest_who_has_lost_their_login() {
    let app = App::start().await;
    let (admin, guest) = (app.admin().await, app.guest().await);
    let certificate = certify(&guest, &take_test(&app, &guest, 1).await, "Bo").await.expect(201);
    guest.post("me/logout", json!({})).await.ok();
    let found = admin
        .get(&format!("admin/players?name=https://games.test/{}", text(&certificate["path"])))
        .await
        .ok();
    assert_eq!(found["players"][0]["player"]["id"], guest.id);
    admin.post(&format!("admin/players/{}/ban", guest.id), json!({"banned": true})).await.ok();
    assert_eq!(page(&app, &certificate).await.0, 404);
}
