//! Rooms for three or more: gathering, latecomers, bots, and the board of circle wins.

use std::collections::BTreeSet;

use recess_rules::replay_file;
use serde_json::{Value, json};

use crate::support::{App, Circle, column, signs, text};

async fn started(app: &App, players: usize, game: &str, seats: u8) -> Circle {
    let circle = Circle::gather(app, players, json!({"game": game, "seats": seats})).await;
    circle.ask(0, "start", json!({})).await.ok();
    circle
}

async fn board(app: &App, name: &str) -> Value {
    column(&app.nobody.get(&format!("leaderboards/{name}")).await.ok()["entries"], "score")
}

#[tokio::test]
async fn a_room_takes_only_the_seats_and_sets_that_its_game_has() {
    let app = App::start().await;
    let games = app.nobody.get("games").await.ok()["games"].take();
    assert_eq!(column(&games, "max_seats").as_array().unwrap()[..8], [8, 8, 4, 1, 1, 1, 1, 1]);
    let player = app.guest().await;
    for wrong in [
        json!({"game": "zha", "seats": 1}),
        json!({"game": "zha", "seats": 9}),
        json!({"game": "zha", "seats": -258}),
        json!({"game": "chopsticks", "seats": 5}),
        json!({"game": "snark", "seats": 2}),
        json!({"game": "zha", "first_to": 0}),
        json!({"game": "zha", "first_to": 6}),
        json!({"game": "snark", "first_to": 2}),
        json!({"game": "zha", "seats": 3, "opponent": "anyone"}),
        json!({"game": "zha", "seats": 3, "opponent": "perfect"}),
    ] {
        player.post("rooms", wrong).await.refused(422, "invalid_options");
    }
    assert_eq!(player.get("me/rooms").await.ok()["rooms"], json!([]));
    let usual = player.open_room(json!({"game": "zha"})).await;
    assert_eq!([&usual["max_seats"], &usual["first_to"]], [2, 1]);
}

#[tokio::test]
async fn the_creator_starts_with_two_or_more_and_a_full_room_starts_by_itself() {
    let app = App::start().await;
    let mut circle = Circle::gather(&app, 1, json!({"game": "thumbs", "seats": 8})).await;
    circle.ask(0, "start", json!({})).await.refused(422, "invalid_options");
    for _ in 0..3 {
        assert_eq!(circle.admit(&app).await.ok()["match"], json!(null));
    }
    circle.ask(1, "start", json!({})).await.refused(403, "forbidden");
    assert_eq!(
        column(&circle.ask(3, "leave", json!({})).await.ok()["seats"], "left"),
        json!([false; 3].to_vec())
    );
    let room = circle.ask(0, "start", json!({})).await.ok();
    assert_eq!(room["match"]["view"], json!({"thumbs": [2, 2, 2], "caller": 0}));
    assert_eq!(circle.ask(0, "start", json!({})).await.ok()["revision"], room["revision"]);

    let mut full = Circle::gather(&app, 4, json!({"game": "chopsticks", "seats": 4})).await;
    assert_eq!(full.watched().await["match"]["to_move"], json!([true, false, false, false]));
    full.admit(&app).await.refused(409, "room_full");
}

#[tokio::test]
async fn seats_are_drawn() {
    let (app, mut seatings) = (App::start().await, BTreeSet::new());
    // The chance that the creator sits first in all of these is one in 8 to the power of 12.
    for _ in 0..12 {
        let room = app
            .guest()
            .await
            .open_room(json!({"game": "zha", "seats": 8, "opponent": "easy"}))
            .await;
        seatings.insert(room["match"]["seat"].as_u64().unwrap());
    }
    assert!(seatings.len() > 1);
}

#[tokio::test]
async fn nobody_learns_a_sealed_move_at_any_size_of_table() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    for seats in 3..=8 {
        let circle = started(&app, seats.into(), "zha", seats).await;
        let mut socket = circle.players[0].socket(&circle.code).await;
        for player in 1..seats.into() {
            circle.play(player, signs("plane+plane")).await.ok();
        }
        circle.act(1, "resign").await.ok();
        let told = json!([
            socket.room_where(|room| room["match"]["drop_outs"].is_array()).await,
            circle.players[0].room(&circle.code).await,
            circle.players[1].room(&circle.code).await,
            circle.watched().await,
            app.nobody.get(&format!("rooms/{}/history", circle.code)).await.ok(),
        ]);
        // The first player's own legal moves name every sign, and nothing else may name one.
        let legal = told[1]["match"]["legal_moves"].to_string();
        assert!(!told.to_string().replace(&legal, "").contains("plane"), "{told}");
        let id = text(&told[1]["match"]["id"]);
        app.nobody.get(&format!("replays/{id}")).await.refused(404, "not_found");
    }
}

#[tokio::test]
async fn a_tap_on_a_seat_that_is_out_is_refused_and_changes_nothing() {
    let app = App::start().await;
    let circle = started(&app, 3, "chopsticks", 4).await;
    let seating = circle.seating().await;
    let before = circle.act(seating[1], "resign").await.ok();
    assert_eq!(before["match"]["out"], json!([1]));
    let refusal = circle.play(seating[0], json!({"tap": [0, 0], "seat": 1})).await;
    refusal.refused(422, "illegal_move");
    assert!(text(&refusal.body["error"]["message"]).starts_with("That player is out"));
    assert_eq!(circle.watched().await["revision"], before["revision"]);
    let room = circle.play(seating[0], json!({"tap": [0, 0], "seat": 2})).await.ok();
    assert_eq!(room["match"]["view"], json!({"hands": [[1, 1], [0, 0], [2, 1]], "turn": 2}));
    circle.ask(seating[1], "reactions", json!({"reaction": "wow"})).await.ok();
}

#[tokio::test]
async fn a_latecomer_watches_and_cheers_and_then_plays_and_the_group_changes_game() {
    let app = App::start().await;
    let mut circle = started(&app, 4, "zha", 8).await;
    let (before, mut socket) =
        (circle.seating().await, circle.players[0].socket(&circle.code).await);
    let watching = circle.admit(&app).await.ok();
    assert_eq!(
        (&watching["match"]["seat"], &watching["waiting"][0]["id"]),
        (&json!(null), &json!(circle.players[4].id))
    );
    circle.play(4, signs("bomb+bomb")).await.refused(403, "forbidden");
    circle.ask(4, "reactions", json!({"reaction": "hello"})).await.ok();
    assert_eq!(socket.next_of("cheer").await["reaction"], "hello");

    let ended = circle.let_win(1).await["match"]["id"].take();
    let app = app.restart_with(&[]).await;
    circle.move_to(&app);
    let to = |game| json!({"match": ended, "game": game});
    circle.ask(0, "start", to("chopsticks")).await.refused(422, "invalid_options");
    let next = circle.ask(0, "start", to("thumbs")).await.ok();
    assert_eq!(circle.seating().await, [&before[1..], &before[..1], &[4]].concat());
    assert_eq!((&next["game"], &next["waiting"]), (&json!("thumbs"), &json!(null)));

    circle.let_win(1).await;
    assert_eq!(circle.ask(0, "start", to("thumbs")).await.ok()["match"]["id"], next["match"]["id"]);
    circle.ask(2, "leave", json!({})).await.ok();
    let smaller = circle.ask(0, "start", json!({"game": "chopsticks"})).await.ok();
    assert_eq!((&smaller["max_seats"], circle.seating().await.len()), (&json!(4), 4));
    circle.ask(2, "join", json!({})).await.refused(409, "room_full");
}

#[tokio::test]
async fn someone_who_is_away_sits_the_next_match_out_and_the_creators_role_passes_on() {
    let app = App::start().await;
    let circle = started(&app, 4, "zha", 8).await;
    circle.let_win(1).await;
    let mut sockets = Vec::new();
    for player in &circle.players[1..] {
        sockets.push(player.socket(&circle.code).await);
        sockets.last_mut().unwrap().next().await;
    }
    app.pass(51).await;
    assert_ne!(circle.watched().await["creator"], circle.players[0].id);
    for player in 1..4 {
        circle.act(player, "rematch").await.ok();
    }
    let room = circle.players[0].room(&circle.code).await;
    assert_eq!((circle.seating().await.len(), &room["match"]["round"]), (3, &json!(0)));
    assert_eq!(
        [&room["waiting"][0]["id"], &room["creator"]],
        [&circle.players[0].id; 2].map(|id| json!(id)).each_ref()
    );
}

#[tokio::test]
async fn a_player_who_is_deleted_between_matches_gives_up_their_seat() {
    let app = App::start().await;
    let mut circle = Circle::gather(&app, 3, json!({"game": "zha", "seats": 3})).await;
    circle.let_win(0).await;
    circle.players[2].post("me/delete", json!({})).await.ok();
    circle.admit(&app).await.ok();
    circle.ask(0, "start", json!({"match": circle.watched().await["match"]["id"]})).await.ok();
    assert_eq!(BTreeSet::from_iter(circle.seating().await), BTreeSet::from([0, 1, 3]));
}

#[tokio::test]
async fn bots_fill_one_seat_each_can_be_sent_away_and_play_on_alone() {
    let app = App::start().await;
    let circle = Circle::gather(&app, 1, json!({"game": "thumbs", "seats": 8})).await;
    let (creator, path) = (&circle.players[0], format!("rooms/{}/bot", circle.code));
    circle.ask(0, "bot", json!({"opponent": "perfect"})).await.refused(422, "invalid_options");
    for key in ["the first request", "the first request", "the second request"] {
        creator.post_with_key(key, &path, json!({"opponent": "easy"})).await.ok();
    }
    circle.ask(0, "bot", json!({"opponent": "medium"})).await.ok();
    circle.ask(0, "unseat", json!({"player": "bot-easy"})).await.ok();
    let names = column(&circle.watched().await["players"], "name");
    assert_eq!(names.as_array().unwrap()[1..], ["Easy Bot 2", "Medium Bot"]);

    circle.ask(0, "start", json!({})).await.ok();
    let ended = circle.act(0, "resign").await.ok()["match"].take();
    assert_eq!(ended["outcome"]["places"][ended["seat"].as_u64().unwrap() as usize], 3);
    let path = format!("replays/{}", text(&ended["id"]));
    assert_eq!(
        replay_file::verify(&app.nobody.get(&path).await.ok()).unwrap()["outcome"],
        ended["outcome"]
    );
    app.nobody.get(&format!("{path}/review")).await.refused(422, "invalid_options");
    assert_eq!(ended["standing"]["uncounted"], "bot");
}

#[tokio::test]
async fn an_idle_circle_stays_only_if_a_person_has_moved_in_it() {
    let app = App::start().await;
    let (player, request) =
        (app.guest().await, json!({"game": "zha", "seats": 5, "opponent": "easy"}));
    let (untouched, begun) =
        (player.open_room(request.clone()).await, player.open_room(request).await);
    player.play_any(&begun).await;
    app.jump(std::time::Duration::from_secs(25 * 60 * 60)).await;
    let status =
        async |room: &Value| app.nobody.get(&format!("rooms/{}", text(&room["code"]))).await.status;
    assert_eq!([status(&untouched).await, status(&begun).await], [404, 200]);
}

#[tokio::test]
async fn circle_wins_have_their_own_board_and_cannot_be_farmed() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let mut circle = started(&app, 3, "zha", 8).await;
    for _ in 0..10 {
        assert_eq!(
            circle.let_win(0).await["match"]["standing"],
            json!({"uncounted": null, "ratings": []})
        );
        circle.ask(0, "start", json!({})).await.ok();
    }
    // A fresh face does not make the others new.
    circle.admit(&app).await.ok();
    circle.let_win(0).await;
    circle.ask(0, "start", json!({})).await.ok();
    assert_eq!(circle.let_win(0).await["match"]["standing"]["uncounted"], "daily_limit");

    circle.ask(0, "start", json!({})).await.ok();
    for player in [0, 1] {
        circle.play(player, signs("bomb+bomb")).await.ok();
    }
    for player in [0, 2, 3] {
        circle.act(player, "resign").await.ok();
    }
    assert_eq!(circle.watched().await["match"]["standing"]["uncounted"], "not_both_moved");

    assert_eq!(board(&app, "zha?preset=circle").await, json!([10]));
    assert_eq!([board(&app, "zha").await, board(&app, "overall").await], [json!([]), json!([])]);
    let winner = format!("players/{}", circle.players[0].id);
    let profile = app.nobody.get(&winner).await.ok();
    assert_eq!((&profile["games"], &profile["bests"][0]["score"]), (&json!([]), &json!(10)));
    assert!(column(&profile["matches"], "circle_place").as_array().unwrap().contains(&json!(4)));
    let removal = json!({"game": "zha", "preset": "circle"});
    app.admin().await.post(&format!("admin/{winner}/remove-score"), removal).await.ok();
    assert_eq!(board(&app, "zha?preset=circle").await, json!([]));
}
