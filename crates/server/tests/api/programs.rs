//! API tokens, bot accounts, and the example bot.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{App, Client, Game, NEW_PASSWORD, PASSWORD, PATIENCE, text};

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its `main` is not called here")]
mod example;

/// The token's id, and a program that holds it.
async fn program_for(account: &Client) -> (String, Client) {
    let made = account
        .post("me/tokens", json!({"label": " My bot ", "password": PASSWORD}))
        .await
        .expect(201);
    let mut program = account.clone();
    program.token = Some(text(&made["token"]));
    (text(&made["id"]), program)
}

#[tokio::test]
async fn a_token_plays_as_its_account_until_it_is_revoked() {
    let app = App::start().await;
    let (account, other) = (app.nobody.sign_up("Ada").await, app.nobody.sign_up("Bea").await);
    let (id, program) = program_for(&account).await;
    assert_eq!(program.get("me").await.ok()["id"], account.id);
    let listed = account.get("me/tokens").await.ok();
    assert_eq!(
        (&listed["tokens"][0]["id"], &listed["tokens"][0]["label"]),
        (&json!(id), &json!("My bot"))
    );
    assert!(!listed.to_string().contains(program.token.as_ref().unwrap()));

    let mut socket =
        program.socket(&text(&program.open_room(json!({"game": "zha"})).await["code"])).await;
    let revoke = format!("me/tokens/{id}/revoke");
    other.post(&revoke, json!({})).await.refused(404, "not_found");
    account.post(&revoke, json!({})).await.ok();
    assert_eq!(socket.next_of("error").await["error"]["code"], "unauthorized");
    program.get("me").await.refused(401, "unauthorized");
    assert_eq!(account.get("me/tokens").await.ok()["tokens"], json!([]));
}

#[tokio::test]
async fn a_token_takes_the_password_and_a_label_and_goes_with_the_password() {
    let app = App::start().await;
    let account = app.nobody.sign_up("Ada").await;
    let ask = |label: &str, password: &str| {
        account.post("me/tokens", json!({"label": label, "password": password}))
    };
    ask("Mine", "a guess").await.refused(401, "bad_credentials");
    for label in [" ", "two\nlines", "nul\0", &"x".repeat(41)] {
        ask(label, PASSWORD).await.refused(422, "invalid_name");
    }
    app.guest()
        .await
        .post("me/tokens", json!({"label": "Mine", "password": ""}))
        .await
        .refused(403, "forbidden");
    let (_, program) = program_for(&account).await;
    for _ in 1..20 {
        ask("More", PASSWORD).await.expect(201);
    }
    ask("One too many", PASSWORD).await.refused(403, "forbidden");
    account
        .post("me/password", json!({"password": PASSWORD, "new_password": NEW_PASSWORD}))
        .await
        .ok();
    program.get("me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_bot_account_is_labelled_and_stays_off_every_board() {
    let app = App::start().await;
    let (bot, person) = (app.nobody.sign_up("Robo").await, app.nobody.sign_up("Ada").await);
    Game::beat(&bot, &person).await;
    let total = async |board: &str| {
        app.nobody.get(&format!("leaderboards/{board}")).await.ok()["total"].take()
    };
    assert_eq!((total("overall").await, total("zha?preset=rating").await), (json!(1), json!(2)));

    bot.post("me/bot", json!({"password": "a guess"})).await.refused(401, "bad_credentials");
    assert_eq!(bot.post("me/bot", json!({"password": PASSWORD})).await.ok()["bot"], true);
    for (winner, loser) in [(&bot, &person), (&person, &bot)] {
        assert_eq!(
            Game::beat(winner, loser).await["standing"],
            json!({"uncounted": "bot", "ratings": []})
        );
    }
    let run = bot.post("runs", json!({"game": "moles"})).await.expect(201);
    app.clock.advance(Duration::from_secs(30));
    let finished =
        bot.post(&format!("runs/{}/finish", text(&run["id"])), json!({"inputs": []})).await.ok();
    assert_eq!((&finished["score"], &finished["rank"]), (&json!(0), &Value::Null));
    let hunt = bot.play_out(bot.open_room(json!({"game": "snark"})).await).await;
    assert_eq!(
        (&hunt["match"]["standing"]["uncounted"], &hunt["players"][0]["bot"]),
        (&json!("bot"), &json!(true))
    );
    for board in ["overall", "zha", "zha?period=day", "moles", "snark"] {
        assert_eq!(total(board).await, 0, "{board}");
    }
    assert_eq!(total("zha?preset=rating").await, 1);
    bot.post("rooms", json!({"game": "zha", "opponent": "anyone"})).await.refused(403, "forbidden");
}

#[tokio::test]
async fn the_example_bot_plays_a_match_to_its_end() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let (_, program) = program_for(&app.nobody.sign_up("Robo").await).await;
    for game in ["zha", "thumbs", "chopsticks"] {
        let code = text(&program.open_room(json!({"game": game})).await["code"]);
        let both = async {
            tokio::try_join!(
                example::play(&app.nobody.url, &code, program.token.clone()),
                example::play(&app.nobody.url, &code, None)
            )
        };
        let (first, second) = tokio::time::timeout(PATIENCE, both).await.unwrap().unwrap();
        assert_eq!([&first, &second], [&app.nobody.room(&code).await["match"]["outcome"]; 2]);
        assert!(
            ["rules", "repetition", "round_limit"].contains(&first["reason"].as_str().unwrap())
        );
    }
}
