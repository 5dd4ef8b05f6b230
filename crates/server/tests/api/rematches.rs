use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{Answer, App, Game, text};

async fn ask(game: &Game, player: usize, mut wish: Value) -> Answer {
    wish["match"] = json!(game.match_id);
    game.players[player].act(&game.code, "rematch", wish).await
}

/// Ends the match by the first player resigning, and has both ask for the next.
async fn play_on(game: &mut Game, wish: Value) -> Value {
    game.act(0, "resign").await.ok();
    ask(game, 0, wish.clone()).await.ok();
    let room = ask(game, 1, wish).await.ok();
    assert_ne!(room["match"]["id"], game.match_id);
    game.match_id = text(&room["match"]["id"]);
    room
}

#[tokio::test]
async fn seats_swap_and_the_tally_follows_the_players_through_a_restart() {
    let app = App::start().await;
    let mut game = app.zha().await;
    for (wins, seat) in [(1, 0), (2, 1), (3, 0)] {
        let room = play_on(&mut game, json!({})).await;
        assert_eq!(
            (&room["match"]["seat"], &room["players"][seat]["id"]),
            (&json!(seat), &json!(game.players[1].id))
        );
        assert_eq!([&room["seats"][seat]["wins"], &room["seats"][1 - seat]["wins"]], [wins, 0]);
    }
    game.act(1, "resign").await.ok();
    ask(&game, 0, json!({"game": "thumbs"})).await.ok();
    let _app = app.restart_after(Duration::ZERO, &mut game).await;
    let room = ask(&game, 1, json!({"game": "thumbs"})).await.ok();
    assert_eq!(
        (&room["game"], &room["seats"][0]["wins"], &room["seats"][1]["wins"]),
        (&json!("thumbs"), &json!(1), &json!(3))
    );
}

#[tokio::test]
async fn the_next_match_waits_until_both_ask_for_the_same() {
    let app = App::start().await;
    let game = app.zha().await;
    ask(&game, 0, json!({})).await.refused(409, "stale_round");
    game.act(0, "resign").await.ok();
    app.guest()
        .await
        .act(&game.code, "rematch", json!({"match": game.match_id}))
        .await
        .refused(403, "forbidden");
    ask(&game, 0, json!({"game": "chess"})).await.refused(422, "invalid_options");
    ask(&game, 0, json!({"options": {"splits": "free"}})).await.refused(422, "invalid_options");

    ask(&game, 0, json!({})).await.ok();
    let split = ask(&game, 1, json!({"game": "thumbs"})).await.ok();
    assert_eq!(split["match"]["id"], game.match_id);
    assert_eq!(
        [&split["seats"][0]["rematch"]["game"], &split["seats"][1]["rematch"]["game"]],
        ["zha", "thumbs"]
    );

    let agreed = ask(&game, 0, json!({"game": "thumbs"})).await.ok();
    assert_eq!(agreed["match"]["view"], json!({"thumbs": [2, 2], "caller": 0}));
    assert_eq!(agreed["seats"][0]["rematch"], Value::Null);
    ask(&game, 0, json!({})).await.refused(409, "stale_round");
}

#[tokio::test]
async fn what_is_omitted_stays_but_a_new_game_takes_its_defaults() {
    let app = App::start().await;
    let mut game = app
        .game(json!({"game": "chopsticks", "options": {"splits": "none"}, "clock_seconds": 20}))
        .await;
    assert_eq!(play_on(&mut game, json!({})).await["options"]["splits"], "none");
    let changed = play_on(&mut game, json!({"options": {"self_tap": false}})).await;
    assert_eq!(
        changed["options"],
        json!({"overflow": "cutoff", "splits": "none", "self_tap": false})
    );
    assert_eq!(play_on(&mut game, json!({"game": "zha"})).await["options"], json!({}));
    let back = play_on(&mut game, json!({"game": "chopsticks"})).await;
    assert_eq!(
        (&back["options"]["splits"], &back["match"]["remaining_ms"]),
        (&json!("even"), &json!(20_000))
    );
}

#[tokio::test]
async fn leaving_withdraws_an_ask() {
    let app = App::start().await;
    let game = app.zha().await;
    game.act(0, "resign").await.ok();
    game.act(0, "rematch").await.ok();
    game.act(0, "leave").await.ok();
    let room = game.act(1, "rematch").await.ok();
    assert_eq!(
        (&room["match"]["id"], &room["seats"][0]["left"]),
        (&json!(game.match_id), &json!(true))
    );
    assert_eq!(game.act(0, "rematch").await.ok()["match"]["outcome"], Value::Null);
}

#[tokio::test]
async fn a_player_who_asked_still_has_the_room_listed_and_cannot_resign_it_by_accident() {
    let app = App::start().await;
    let game = app.zha().await;
    game.act(0, "resign").await.ok();
    game.act(0, "rematch").await.ok();
    assert_eq!(game.players[0].get("me/rooms").await.ok()["rooms"][0]["code"], game.code);
    let started = game.act(1, "rematch").await.ok();
    game.players[0]
        .act(&game.code, "leave", json!({"resign": false}))
        .await
        .refused(409, "stale_round");
    assert_eq!(game.seen_by(1).await, started);
}
