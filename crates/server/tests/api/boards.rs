use std::time::Duration;

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::support::site::whack;
use crate::support::{Answer, App, Client, Game, signs};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn own_score(player: &Client, board: &str) -> Value {
    player.get(&format!("leaderboards/{board}")).await.ok()["me"]["score"].take()
}

#[tokio::test]
async fn ties_share_a_rank_the_earlier_first_and_my_rank_agrees_on_every_page() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let (loser, players) = (app.guest().await, join_all((0..4).map(|_| app.guest())).await);
    for (index, wins) in [(3, 8), (1, 9), (2, 9), (0, 10)] {
        app.pass(1).await;
        for _ in 0..wins {
            Game::beat(&players[index], &loser).await;
        }
    }
    let expected: Vec<_> = [(1, 10), (2, 9), (2, 9), (4, 8)]
        .iter()
        .zip(&players)
        .map(|((rank, score), player)| json!([rank, player.id, score]))
        .collect();
    let brief = |entry: &Value| json!([entry["rank"], entry["player"]["id"], entry["score"]]);
    for (offset, limit) in [(0, 20), (0, 1), (1, 2), (2, 2), (3, 1), (4, 5)] {
        for (viewer, own) in players.iter().zip(&expected) {
            let board =
                viewer.get(&format!("leaderboards/zha?offset={offset}&limit={limit}")).await.ok();
            assert_eq!(
                Vec::from_iter(board["entries"].as_array().unwrap().iter().map(brief)),
                expected[offset..(offset + limit).min(4)]
            );
            assert_eq!((&brief(&board["me"]), &board["total"]), (own, &json!(4)));
        }
    }
    assert_eq!(loser.get("leaderboards/zha").await.ok()["me"], Value::Null);
}

#[tokio::test]
async fn overall_sums_the_games_and_days_and_weeks_start_afresh() {
    let app = App::start().await;
    let (ada, bo) = (app.guest().await, app.guest().await);
    Game::beat(&ada, &bo).await;
    let thumbs = Game::between(&ada, &bo, json!({"game": "thumbs"})).await;
    thumbs.play(0, 0, json!({"raise": 0, "call": 1})).await.ok();
    thumbs.play(1, 0, json!({"raise": 0})).await.ok();
    thumbs.act(1, "resign").await.ok();
    for (board, score) in [
        ("zha", json!(1)),
        ("thumbs?period=day", json!(1)),
        ("chopsticks", json!(null)),
        ("overall", json!(2)),
        ("overall?period=week", json!(2)),
        ("overall?preset=&period=&limit=", json!(2)),
    ] {
        assert_eq!(own_score(&ada, board).await, score, "{board}");
    }

    // Whatever day it is now, the week turns once in the next seven, on a Monday.
    let won_at_ms = ada.get(&format!("players/{}", ada.id)).await.ok()["matches"][0]["ended_at_ms"]
        .as_u64()
        .unwrap();
    let (today, monday_30_december_2024) = (won_at_ms / 1000 / DAY.as_secs(), 20_087);
    let days_to_monday = 7 - (today - monday_30_december_2024) % 7;
    for day in 1..=7 {
        app.jump(DAY).await;
        assert_eq!(own_score(&ada, "overall?period=day").await, Value::Null);
        assert_eq!(own_score(&ada, "overall?period=week").await.is_null(), day >= days_to_monday);
    }
    assert_eq!(own_score(&ada, "overall?period=all").await, 2);
}

#[tokio::test]
async fn a_win_counts_only_if_both_moved() {
    let app = App::start().await;
    for (movers, uncounted, score) in [
        (0, json!("not_both_moved"), json!(null)),
        (1, json!("not_both_moved"), json!(null)),
        (2, json!(null), json!(1)),
    ] {
        let game = app.zha().await;
        for player in 0..movers {
            game.play(player, 0, signs("bomb+bomb")).await.ok();
        }
        assert_eq!(
            game.act(1, "resign").await.ok()["match"]["standing"],
            json!({"uncounted": uncounted, "ratings": []})
        );
        assert_eq!(own_score(&game.players[0], "zha").await, score);
    }
}

#[tokio::test]
async fn a_win_over_another_login_of_the_same_browser_does_not_count() {
    let app = App::start().await;
    let ada = app.guest().await;
    let sibling = app.nobody.logged_in(
        &Answer::to(app.nobody.request(Method::POST, "guests").header("cookie", ada.cookie()))
            .await
            .expect(201),
    );
    assert_eq!(Game::beat(&ada, &sibling).await["standing"]["uncounted"], "same_browser");

    // Nor if the other logs out first and loses on time.
    let game = Game::between(&ada, &sibling, json!({"game": "zha", "clock_seconds": 5})).await;
    for (player, round) in [(1, 0), (0, 0), (0, 1)] {
        game.play(player, round, signs("bomb+bomb")).await.ok();
    }
    sibling.post("me/logout", json!({})).await.ok();
    app.pass(5).await;
    assert_eq!(game.watched().await["match"]["standing"]["uncounted"], "same_browser");
    assert_eq!(own_score(&ada, "overall").await, Value::Null);
}

#[tokio::test]
async fn ten_wins_a_day_over_one_opponent_count_for_ratings_too_even_when_they_race() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let (ada, bo) = (app.nobody.sign_up("Ada").await, app.nobody.sign_up("Bo").await);
    let matches = join_all((0..14).map(|_| Game::beat(&ada, &bo))).await;
    let (counted, over): (Vec<_>, Vec<_>) = matches
        .iter()
        .map(|ended| &ended["standing"])
        .partition(|standing| standing["uncounted"].is_null());
    assert_eq!(over, [&json!({"uncounted": "daily_limit", "ratings": []}); 4]);
    assert_eq!(own_score(&ada, "zha").await, 10);
    let gained: i64 = counted
        .iter()
        .map(|standing| {
            standing["ratings"][0]["after"].as_i64().unwrap()
                - standing["ratings"][0]["before"].as_i64().unwrap()
        })
        .sum();
    assert_eq!(own_score(&ada, "zha?preset=rating").await, 1500 + gained);

    Game::beat(&bo, &ada).await;
    Game::beat(&ada, &app.guest().await).await;
    app.jump(DAY).await;
    Game::beat(&ada, &bo).await;
    assert_eq!((own_score(&ada, "zha").await, own_score(&bo, "zha").await), (json!(12), json!(1)));
}

#[tokio::test]
async fn a_bad_choice_of_board_is_explained() {
    let app = App::start().await;
    app.nobody.get("leaderboards/chess").await.refused(404, "not_found");
    for query in [
        "zha?preset=speed",
        "overall?preset=rating",
        "zha?period=year",
        "zha?preset=rating&period=day",
        "zha?limit=101",
        "zha?offset=-1",
        "zha?offset=10001",
    ] {
        app.nobody.get(&format!("leaderboards/{query}")).await.refused(422, "invalid_options");
    }
    assert_eq!(
        app.nobody.get("leaderboards/overall").await.ok(),
        json!({"entries": [], "me": null, "total": 0})
    );
}

#[tokio::test]
async fn a_board_holds_one_game_under_one_rules_version_and_one_preset() {
    let app = App::start().await;
    let player = app.guest().await;
    whack(&app, &player, "runs", 3).await;
    for (board, players) in [("moles", 1), ("moles?preset=easy", 0), ("numwarrior", 0)] {
        assert_eq!(player.get(&format!("leaderboards/{board}")).await.ok()["total"], players);
    }
    let easier = json!({"game": "moles", "options": {"lives": 99}});
    player.post("runs", easier).await.refused(422, "invalid_options");

    for table in ["scores", "score_counts"] {
        app.database
            .run(&format!("UPDATE {table} SET board = REPLACE(board, 'moles/1/', 'moles/0/')"))
            .await;
    }
    whack(&app, &player, "runs", 1).await;
    assert_eq!(own_score(&player, "moles").await, 1);
}
