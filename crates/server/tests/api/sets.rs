//! Matches that are played as a set, such as first to two.

use std::time::Duration;

use serde_json::{Value, json};

use crate::support::{App, Circle, column};

async fn pair(app: &App, mut request: Value) -> Circle {
    (request["game"], request["first_to"]) = ("zha".into(), 2.into());
    Circle::gather(app, 2, request).await
}

#[tokio::test]
async fn a_set_goes_on_by_itself_with_the_first_move_rotating_until_someone_has_won_it() {
    let app = App::start().await;
    let mut set = pair(&app, json!({})).await;
    let first = set.let_win(0).await;
    assert_eq!((&first["next_in_ms"], &first["set_winner"]), (&json!(8000), &json!(null)));
    assert_eq!(set.players[1].get("me/rooms").await.ok()["rooms"][0]["code"], set.code);

    app.pass(7).await;
    app.clock.advance(Duration::from_secs(60));
    let app = app.restart_with(&[]).await;
    set.move_to(&app);
    app.pass(7).await;
    assert_eq!(set.watched().await["match"]["id"], first["match"]["id"]);
    app.pass(1).await;
    assert_eq!(set.seating().await, [1, 0]);

    // Asking skips the break.
    assert_eq!(column(&set.let_win(1).await["seats"], "set_wins"), json!([1, 1]));
    set.act(0, "rematch").await.ok();
    assert_eq!(set.act(1, "rematch").await.ok()["next_in_ms"], json!(null));
    let last = set.let_win(1).await;
    assert_eq!((&last["set_winner"], &last["next_in_ms"]), (&json!(1), &json!(null)));

    set.act(0, "rematch").await.ok();
    let seats = set.act(1, "rematch").await.ok()["seats"].take();
    assert_eq!(
        [column(&seats, "wins"), column(&seats, "set_wins")],
        [json!([2, 1]), json!([null, null])]
    );
}

#[tokio::test]
async fn only_a_circles_creator_can_hold_its_set_which_then_goes_on_when_they_start() {
    let app = App::start().await;
    let set = Circle::gather(&app, 3, json!({"game": "zha", "seats": 3, "first_to": 2})).await;
    let first = set.let_win(0).await;
    assert_eq!(first["next_in_ms"], 8000);
    set.act(1, "hold").await.refused(403, "forbidden");
    assert_eq!(set.act(0, "hold").await.ok()["next_in_ms"], json!(null));
    app.pass(9).await;
    assert_eq!(set.watched().await["match"]["id"], first["match"]["id"]);
    set.act(0, "start").await.ok();
    assert!(set.let_win(0).await["set_winner"].is_number());
}

#[tokio::test]
async fn a_set_stops_for_a_player_who_has_left_or_never_came() {
    let app = App::start().await;
    let set = pair(&app, json!({})).await;
    set.let_win(0).await;
    assert_eq!(set.ask(1, "leave", json!({})).await.ok()["next_in_ms"], json!(null));

    let set = pair(&app, json!({"clock_seconds": 5})).await;
    set.players[0].play_any(&set.players[0].room(&set.code).await).await;
    app.pass(5).await;
    let room = set.watched().await;
    assert_eq!(
        (&room["match"]["outcome"]["reason"], &room["next_in_ms"]),
        (&json!("timeout"), &json!(null))
    );
}

#[tokio::test]
async fn strangers_are_paired_only_for_the_same_length_of_set() {
    let app = App::start().await;
    let ask = async |first_to: u8| {
        let request = json!({"game": "zha", "opponent": "anyone", "first_to": first_to});
        app.guest().await.open_room(request).await["code"].take()
    };
    let (single, set) = (ask(1).await, ask(3).await);
    assert_ne!(single, set);
    assert_eq!([ask(3).await, ask(1).await], [set, single]);
}
