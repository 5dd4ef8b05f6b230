use serde_json::json;

use crate::support::{App, Game, text};

#[tokio::test]
async fn a_finished_match_has_a_review_and_its_boards_link_to_its_replay() {
    let app = App::start().await;
    let (winner, loser) = (app.guest().await, app.guest().await);
    let id = text(&Game::beat(&winner, &loser).await["id"]);
    let review = app.nobody.get(&format!("replays/{id}/review")).await.ok();
    assert!((review["chances"][0].as_f64().unwrap() - 93.0 / 140.0).abs() < 1e-9);
    assert_eq!((&review["chances"][1], &review["mistakes"]), (&json!(1.0), &json!([])));
    assert_eq!(app.nobody.get("leaderboards/zha").await.ok()["entries"][0]["replay"], id);
    assert_eq!(app.nobody.get(&format!("replays/{id}")).await.ok()["players"][1]["id"], loser.id);
}

#[tokio::test]
async fn losing_to_perfect_from_a_drawn_start_takes_a_mistake() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let player = app.guest().await;
    let room = player.open_room(json!({"game": "chopsticks", "opponent": "perfect"})).await;
    let ended = player.play_out(room).await["match"].take();
    let review = player.get(&format!("replays/{}/review", text(&ended["id"]))).await.ok();
    let chances = review["chances"].as_array().unwrap();
    let has_lost = ended["outcome"]["winner"] == 1;
    assert_eq!(
        (&chances[0], chances.last().unwrap()),
        (&json!(0.5), &json!(if has_lost { 0.0 } else { 0.5 }))
    );
    let mistakes = review["mistakes"].as_array().unwrap();
    assert_eq!(mistakes.len(), usize::from(has_lost));
    assert!(
        mistakes.iter().all(|mistake| mistake["seat"] == 0 && mistake["better"] != mistake["move"])
    );
}

#[tokio::test]
async fn habits_cover_recent_matches_and_wait_while_a_person_is_being_played() {
    let app = App::start().await;
    let (player, other) = (app.guest().await, app.guest().await);
    assert_eq!(player.get("me/habits/zha").await.ok()["rounds"], 0);
    for _ in 0..22 {
        Game::beat(&other, &player).await;
    }
    let habits = player.get("me/habits/zha").await.ok();
    assert_eq!(
        (&habits["matches"], &habits["rounds"], &habits["predictability"]),
        (&json!(20), &json!(20), &json!(1.0))
    );
    let situation = &habits["situations"][0];
    assert_eq!((&situation["seat"], &situation["moves"][3]["times"]), (&json!(1), &json!(20)));

    player.open_room(json!({"game": "zha", "opponent": "easy"})).await;
    player.get("me/habits/zha").await.ok();
    let live = Game::between(&player, &other, json!({"game": "zha"})).await;
    player.get("me/habits/zha").await.refused(403, "forbidden");
    live.act(1, "resign").await.ok();
    player.get("me/habits/zha").await.ok();

    for game in ["chopsticks", "snark", "moles"] {
        player.get(&format!("me/habits/{game}")).await.refused(422, "invalid_options");
    }
    player.get("me/habits/chess").await.refused(404, "not_found");
    app.nobody.get("me/habits/zha").await.refused(401, "unauthorized");
}
