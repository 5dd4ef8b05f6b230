//! A table for three, through rooms, storage, documents and replays. In the test game, those who pick
//! the lowest number are knocked out.

use recess_rules::replay_file;
use serde_json::{Value, json};

use crate::support::{App, Circle, column, text};

/// Its players are put in the order of their seats, which are drawn.
async fn gather(app: &App, request: Value) -> Circle {
    let mut circle = Circle::gather(app, 3, request).await;
    circle.players =
        circle.seating().await.iter().map(|&one| circle.players[one].clone()).collect();
    circle
}

async fn pick(circle: &Circle, player: usize, number: u8) -> Value {
    circle.play(player, json!({"pick": number})).await.ok()
}

#[tokio::test]
async fn three_play_through_a_restart_to_their_places_and_rotate_for_the_rematch() {
    let app = App::start().await;
    let mut circle = gather(&app, json!({"game": "test-circle"})).await;
    let match_id = text(&circle.watched().await["match"]["id"]);
    app.guest().await.act(&circle.code, "join", json!({})).await.refused(409, "room_full");
    pick(&circle, 0, 2).await;
    let sealed = pick(&circle, 2, 2).await["match"].take();
    assert_eq!(sealed["sealed"], json!([true, false, true]));
    assert_eq!(sealed["to_move"], json!([false, true, false]));

    let app = app.restart_with(&[]).await;
    circle.move_to(&app);
    let revealed = pick(&circle, 1, 0).await["match"].take();
    assert_eq!(revealed["last"], json!([{"pick": 2}, {"pick": 0}, {"pick": 2}]));
    assert_eq!(revealed["to_move"], json!([true, false, true]));
    pick(&circle, 0, 1).await;
    let outcome = json!({"winner": 2, "reason": "rules", "places": [2, 3, 1]});
    assert_eq!(pick(&circle, 2, 2).await["match"]["outcome"], outcome);

    let places = "SELECT CAST(place AS TEXT) FROM match_seats ORDER BY seat";
    assert_eq!(app.database.run(places).await, ["2", "3", "1"]);
    let file = app.nobody.get(&format!("replays/{match_id}")).await.ok();
    assert_eq!(replay_file::verify(&file).unwrap()["outcome"], outcome);
    assert_eq!(file["players"][2]["id"], circle.players[2].id);

    circle.act(0, "rematch").await.ok();
    assert_eq!(circle.act(1, "rematch").await.ok()["match"]["id"], match_id);
    let next = circle.act(2, "rematch").await.ok();
    assert_eq!(
        column(&next["players"], "id"),
        json!([1, 2, 0].map(|player| &circle.players[player].id))
    );
    assert_eq!(column(&next["seats"], "wins"), json!([0, 1, 0]));
}

#[tokio::test]
async fn one_who_is_late_or_resigns_takes_the_last_free_place_and_the_others_play_on() {
    let app = App::start().await;
    let circle = gather(&app, json!({"game": "test-circle", "clock_seconds": 10})).await;
    pick(&circle, 1, 1).await;
    pick(&circle, 2, 1).await;
    app.pass(10).await;
    let going_on = circle.players[1].room(&circle.code).await["match"].take();
    assert_eq!((&going_on["round"], &going_on["remaining_ms"]), (&json!(1), &json!(10_000)));
    assert_eq!(going_on["to_move"], json!([false, true, true]));
    assert_eq!(
        circle.act(2, "resign").await.ok()["match"]["outcome"],
        json!({"winner": 1, "reason": "resigned", "places": [3, 1, 2]})
    );
}
