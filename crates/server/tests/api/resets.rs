use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{Answer, App, Client, Mailbox, NEW_PASSWORD, PASSWORD, text};

const EMAIL: &str = "ada@example.org";

async fn app_with_mail() -> (App, Mailbox) {
    let mailbox = Mailbox::start().await;
    let smtp = format!("--smtp-url={}", mailbox.url);
    (
        App::with_flags(&[
            &smtp,
            "--mail-from=recess@school.example",
            "--public-url=https://school.example/games",
        ])
        .await,
        mailbox,
    )
}

/// Returns the account and the token from its confirmation mail.
async fn sign_up(app: &App, mailbox: &mut Mailbox, name: &str, email: &str) -> (Client, Value) {
    let login = app
        .nobody
        .post("accounts", json!({"name": name, "password": PASSWORD, "email": email}))
        .await
        .expect(201);
    let mail = mailbox.next().await;
    assert_eq!(mail.recipients, [email.to_lowercase()]);
    (
        app.nobody.logged_in(&login),
        json!({"token": mail.token_after("https://school.example/games/confirm#")}),
    )
}

async fn confirmed_ada(app: &App, mailbox: &mut Mailbox) -> Client {
    let (ada, ticket) = sign_up(app, mailbox, "Ada", EMAIL).await;
    app.nobody.post("emails/confirm", ticket).await.ok();
    ada
}

async fn mailed_token(app: &App, mailbox: &mut Mailbox) -> String {
    let request = app
        .nobody
        .request(Method::POST, "resets")
        .header("host", "evil.example")
        .header("x-forwarded-host", "evil.example");
    Answer::to(request.json(&json!({"email": EMAIL}))).await.ok();
    let mail = mailbox.next().await;
    assert!(mail.recipients == [EMAIL] && !mail.text.contains("evil"));
    mail.token_after("https://school.example/games/reset#")
}

async fn finish(app: &App, token: &str, password: &str) -> Answer {
    app.nobody.post("resets/finish", json!({"token": token, "password": password})).await
}

#[tokio::test]
async fn a_mailed_link_works_once_and_ends_the_other_logins() {
    let (app, mut mailbox) = app_with_mail().await;
    let ada = confirmed_ada(&app, &mut mailbox).await;
    let mut socket = ada.socket(&text(&ada.open_room(json!({"game": "zha"})).await["code"])).await;
    let token = mailed_token(&app, &mut mailbox).await;
    assert!(!app.database.run("SELECT token_hash FROM tickets").await.contains(&token));
    finish(&app, &token, "123456").await.refused(422, "weak_password");

    let mut statuses: Vec<_> = join_all((0..3).map(|_| finish(&app, &token, NEW_PASSWORD)))
        .await
        .iter()
        .map(|answer| answer.status)
        .collect();
    statuses.sort();
    assert_eq!(statuses, [201, 401, 401]);
    ada.get("me").await.refused(401, "unauthorized");
    assert_eq!(socket.next_of("error").await["error"]["code"], "unauthorized");
    app.nobody.log_in(EMAIL, PASSWORD).await.refused(401, "bad_credentials");
    app.nobody.log_in("Ada@Example.org", NEW_PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_server_that_is_stopping_waits_for_a_reset_mail() {
    let (app, mut mailbox) = app_with_mail().await;
    confirmed_ada(&app, &mut mailbox).await;
    let door = mailbox.door.clone().lock_owned().await;
    app.nobody.post("resets", json!({"email": EMAIL})).await.ok();
    let mut restart = Box::pin(app.restart_with(&[]));
    assert!(tokio::time::timeout(Duration::from_millis(500), &mut restart).await.is_err());
    drop(door);
    let app = restart.await;
    let token = mailbox.next().await.token_after("https://school.example/games/reset#");
    finish(&app, &token, NEW_PASSWORD).await.expect(201);
}

#[tokio::test]
async fn a_link_dies_with_time_a_newer_link_or_a_change_of_address() {
    let (app, mut mailbox) = app_with_mail().await;
    let ada = confirmed_ada(&app, &mut mailbox).await;
    let (replaced, expired) =
        (mailed_token(&app, &mut mailbox).await, mailed_token(&app, &mut mailbox).await);
    finish(&app, &replaced, NEW_PASSWORD).await.refused(401, "bad_credentials");
    app.jump(Duration::from_secs(3600)).await;
    finish(&app, &expired, NEW_PASSWORD).await.refused(401, "bad_credentials");

    let orphaned = mailed_token(&app, &mut mailbox).await;
    assert_eq!(
        ada.post("me/email", json!({"password": PASSWORD})).await.ok(),
        json!({"email_status": "none"})
    );
    finish(&app, &orphaned, NEW_PASSWORD).await.refused(401, "bad_credentials");
}

#[tokio::test]
async fn an_address_is_of_no_use_until_confirmed_and_nothing_says_which_exist() {
    let (app, mut mailbox) = app_with_mail().await;
    let (bo, ticket) = sign_up(&app, &mut mailbox, "Bo", "Bo@Example.org").await;
    assert_eq!(bo.get("me/account").await.ok(), json!({"email_status": "unconfirmed"}));
    app.nobody.log_in("bo@example.org", PASSWORD).await.refused(401, "bad_credentials");
    finish(&app, &text(&ticket["token"]), NEW_PASSWORD).await.refused(401, "bad_credentials");
    for email in ["bo@example.org", "nobody@example.org"] {
        assert_eq!(app.nobody.post("resets", json!({"email": email})).await.ok(), json!({}));
    }

    // Had either of those sent a mail, it would come ahead of the ones expected here.
    confirmed_ada(&app, &mut mailbox).await;
    let (_, rival_ticket) = sign_up(&app, &mut mailbox, "Copycat", EMAIL).await;
    app.nobody.post("emails/confirm", rival_ticket).await.refused(403, "forbidden");
    assert_eq!(app.nobody.log_in(EMAIL, PASSWORD).await.expect(201)["player"]["name"], "Ada");

    for email in
        ["no-at-sign", "a@example.org\r\nBcc: b@example.org", "a@example.org, b@example.org"]
    {
        bo.post("me/email", json!({"password": PASSWORD, "email": email}))
            .await
            .refused(422, "invalid_options");
    }
}

#[tokio::test]
async fn a_recovery_code_works_once_however_it_was_copied_and_gives_the_next() {
    let app = App::start().await;
    let login =
        app.nobody.post("accounts", json!({"name": "Ada", "password": PASSWORD})).await.expect(201);
    app.nobody.sign_up("Bo").await;
    let code = text(&login["recovery_code"]);
    let recover = |name: &str, code: &str| {
        app.nobody.post(
            "resets/finish",
            json!({"name": name, "recovery_code": code, "password": NEW_PASSWORD}),
        )
    };
    app.nobody.post("resets", json!({"email": EMAIL})).await.refused(403, "forbidden");
    for (name, code) in
        [("Bo", code.as_str()), ("Nobody", &code), ("Ada", ""), ("Ada", "CCCC-CCCC-CCCC-CCCC-CCCC")]
    {
        recover(name, code).await.refused(401, "bad_credentials");
    }

    let recovered = recover("ada", &code.to_lowercase().replace('-', " ")).await.expect(201);
    app.nobody.logged_in(&login).get("me").await.refused(401, "unauthorized");
    recover("Ada", &code).await.refused(401, "bad_credentials");

    let renewed = app
        .nobody
        .logged_in(&recovered)
        .post("me/recovery-code", json!({"password": NEW_PASSWORD}))
        .await
        .ok();
    recover("Ada", &text(&recovered["recovery_code"])).await.refused(401, "bad_credentials");
    recover("Ada", &text(&renewed["recovery_code"])).await.expect(201);
}

#[tokio::test]
async fn an_admin_or_the_command_line_can_issue_a_link() {
    let app = App::start().await;
    let (ada, admin) = (app.nobody.sign_up("Ada").await, app.admin().await);
    let from_admin =
        admin.post(&format!("admin/players/{}/reset-link", ada.id), json!({})).await.expect(201);
    finish(&app, text(&from_admin["path"]).strip_prefix("reset#").unwrap(), NEW_PASSWORD)
        .await
        .expect(201);

    let printed =
        app.command(&["reset-link", "ada", "--public-url=https://school.example"]).await.unwrap();
    let (_, token) = printed.trim().split_once("https://school.example/reset#").unwrap();
    assert_eq!(finish(&app, token, PASSWORD).await.expect(201)["player"]["id"], ada.id);
    assert!(
        app.command(&["reset-link", "Nobody"])
            .await
            .unwrap_err()
            .contains("no account is called Nobody")
    );
}

async fn change_email(player: &Client, mailbox: &mut Mailbox, email: &str) -> (Value, Value) {
    let account = player.post("me/email", json!({"password": PASSWORD, "email": email})).await.ok();
    (account, json!({"token": mailbox.next().await.token_after("confirm#")}))
}

#[tokio::test]
async fn a_confirmed_address_stays_until_the_next_is_confirmed() {
    let (app, mut mailbox) = app_with_mail().await;
    let ada = confirmed_ada(&app, &mut mailbox).await;
    let (account, mistyped) = change_email(&ada, &mut mailbox, "ada@exmaple.org").await;
    app.nobody.log_in(EMAIL, PASSWORD).await.expect(201);
    assert_eq!(account, json!({"email_status": "confirmed", "change_unconfirmed": true}));
    let sent_to_old = mailed_token(&app, &mut mailbox).await;

    let (_, ticket) = change_email(&ada, &mut mailbox, "ada@example.com").await;
    app.nobody.post("emails/confirm", mistyped).await.refused(401, "bad_credentials");
    // The first answer may have been lost.
    for _ in 0..2 {
        app.nobody.post("emails/confirm", ticket.clone()).await.ok();
    }
    assert_eq!(ada.get("me/account").await.ok(), json!({"email_status": "confirmed"}));
    app.nobody.log_in("ada@example.com", PASSWORD).await.expect(201);
    app.nobody.log_in(EMAIL, PASSWORD).await.refused(401, "bad_credentials");
    finish(&app, &sent_to_old, NEW_PASSWORD).await.refused(401, "bad_credentials");
}

#[tokio::test]
async fn a_confirmation_link_outlives_a_reset_but_only_the_owner_can_then_replace_an_address() {
    let (app, mut mailbox) = app_with_mail().await;
    let (ada, ticket) = sign_up(&app, &mut mailbox, "Ada", EMAIL).await;
    let code = ada.post("me/recovery-code", json!({"password": PASSWORD})).await.ok();
    let reset =
        json!({"name": "Ada", "recovery_code": code["recovery_code"], "password": PASSWORD});
    let ada = app.nobody.logged_in(&app.nobody.post("resets/finish", reset).await.expect(201));
    app.nobody.post("emails/confirm", ticket).await.ok();

    // Someone else who knew the old password may have asked for this one.
    let (_, ticket) = change_email(&ada, &mut mailbox, "ada@example.com").await;
    let token = mailed_token(&app, &mut mailbox).await;
    let ada = app.nobody.logged_in(&finish(&app, &token, NEW_PASSWORD).await.expect(201));
    for stranger in [&app.nobody, &app.guest().await] {
        stranger.post("emails/confirm", ticket.clone()).await.refused(403, "forbidden");
    }
    ada.post("emails/confirm", ticket).await.ok();
    app.nobody.log_in("ada@example.com", NEW_PASSWORD).await.expect(201);
}
