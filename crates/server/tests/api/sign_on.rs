//! What becomes of an account's link to a sign-on provider. Signing on itself is tested in `e2e/`.

use axum::Router;
use axum::http::StatusCode;
use serde_json::json;
use tokio::net::TcpListener;

use crate::support::{App, NEW_PASSWORD, PASSWORD, text};

/// Returns its issuer. A server starts with one that is down if somebody has signed on through it.
async fn provider_that_is_down() -> String {
    let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let issuer = format!("http://{}", listener.local_addr().unwrap());
    let provider = Router::new().fallback(async || StatusCode::SERVICE_UNAVAILABLE);
    tokio::spawn(axum::serve(listener, provider).into_future());
    issuer
}

async fn restart_with_provider(app: App, issuer: &str) -> App {
    app.restart_with(&[&format!("--oidc-issuer={issuer}"), "--oidc-client-id=recess"]).await
}

#[tokio::test]
async fn logins_outlast_the_provider_and_a_reset_link_gives_a_password() {
    let (app, issuer) = (App::start().await, provider_that_is_down().await);
    let ada = app.nobody.sign_up("Ada").await;
    app.database.run("UPDATE accounts SET password_hash = NULL").await;
    let link = format!("INSERT INTO sign_ons SELECT '{issuer}', 'ada', player_id FROM accounts");
    app.database.run(&link).await;
    let new_token = json!({"label": "Script", "password": ""});

    let app = restart_with_provider(app, &issuer).await;
    let ada = ada.at(&app.nobody);
    assert_eq!(ada.get("me/account").await.ok()["linked"], true);
    ada.post("me/tokens", new_token.clone()).await.refused(401, "bad_credentials");

    let app = app.restart_with(&[]).await;
    let ada = ada.at(&app.nobody);
    assert!(ada.get("me/account").await.ok()["linked"].is_null());
    ada.post("me/tokens", new_token).await.refused(403, "forbidden");
    let path = format!("admin/players/{}/reset-link", ada.id);
    let path = text(&app.admin().await.post(&path, json!({})).await.expect(201)["path"]);
    let reset = json!({"token": path.strip_prefix("reset#"), "password": PASSWORD});
    app.nobody.post("resets/finish", reset).await.expect(201);
    ada.get("me").await.refused(401, "unauthorized");
    let ada = app.nobody.logged_in(&app.nobody.log_in("Ada", PASSWORD).await.expect(201));

    let app = restart_with_provider(app, &issuer).await;
    assert_eq!(ada.at(&app.nobody).get("me/account").await.ok()["linked"], true);
}

#[tokio::test]
async fn a_reset_unlinks_a_sign_on_that_whoever_had_the_password_may_have_added() {
    let (app, issuer) = (App::start().await, provider_that_is_down().await);
    let (admin, ada) = (app.admin().await, app.nobody.sign_up("Ada").await);
    app.database
        .run(&format!("INSERT INTO sign_ons VALUES ('{issuer}', 'ben', '{}')", ada.id))
        .await;
    let app = restart_with_provider(app, &issuer).await;
    let (admin, ada) = (admin.at(&app.nobody), ada.at(&app.nobody));
    assert_eq!(ada.get("me/account").await.ok()["linked"], true);
    let link =
        admin.post(&format!("admin/players/{}/reset-link", ada.id), json!({})).await.expect(201);
    let body =
        json!({"token": text(&link["path"]).split_once('#').unwrap().1, "password": NEW_PASSWORD});
    let ada = app.nobody.logged_in(&app.nobody.post("resets/finish", body).await.expect(201));
    assert!(ada.get("me/account").await.ok()["linked"].is_null());
}
