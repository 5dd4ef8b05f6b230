//! A party's hand games in circles, in sets and as a knockout, and the pause.

use serde_json::{Value, json};

use crate::support::{App, Party, column, text};

/// Everyone at this player's table makes a move, and then the other people there resign.
async fn let_win(party: &Party, winner: usize) {
    let (code, mut at_table) = (party.round_of(winner).await["room"].take(), Vec::new());
    for (number, player) in party.players.iter().enumerate() {
        if party.round_of(number).await["room"] == code {
            at_table.push((number, player, player.play_any(&party.room_of(number).await).await));
        }
    }
    for (_, player, room) in at_table.into_iter().filter(|(number, ..)| *number != winner) {
        player.act(&text(&code), "resign", json!({"match": room["match"]["id"]})).await.ok();
    }
}

async fn marks(party: &Party, field: &str) -> Value {
    column(&column(&party.column("result").await, "mark"), field)
}

#[tokio::test]
async fn a_plan_must_suit_its_game() {
    let app = App::start().await;
    let party = Party::open(&app, 1, json!([{"game": "zha", "knockout": true}])).await;
    party.order("start", json!({"round_number": 1})).await.refused(422, "invalid_options");
    for wrong in [
        json!({"game": "chopsticks", "seats": 5}),
        json!({"game": "moles", "seats": 3}),
        json!({"game": "moles", "knockout": true}),
        json!({"game": "snark", "first_to": 2}),
        json!({"game": "zha", "seats": 3, "knockout": true}),
    ] {
        party.order("line-up", json!({"line_up": [wrong]})).await.refused(422, "invalid_options");
    }
}

#[tokio::test]
async fn circles_are_even_and_bots_make_up_a_table_of_three() {
    for (players, seats, expected) in [(9, 8, vec![4, 5]), (5, 4, vec![3, 3]), (1, 4, vec![3])] {
        let app = App::start().await;
        let party = Party::open(&app, players, json!([{"game": "thumbs", "seats": seats}])).await;
        let mut projector =
            party.host.connect(&format!("parties/{}?brief=true", party.code), &[]).await.unwrap();
        party.start(&app, 1).await;
        let tables = projector.next_of("race").await["race"]["tables"].take();
        let mut sizes = Vec::from_iter(
            tables.as_array().unwrap().iter().map(|table| table["seats"].as_array().unwrap().len()),
        );
        sizes.sort();
        assert_eq!(sizes, expected);
    }
}

#[tokio::test]
async fn a_circles_places_earn_the_points_and_a_final_doubles_them() {
    let app = App::start().await;
    let party = Party::open(&app, 4, json!([{"game": "zha", "seats": 8, "double": true}])).await;
    party.start(&app, 1).await;
    let_win(&party, 1).await;
    app.pass(1).await;
    assert_eq!(
        [marks(&party, "place").await, marks(&party, "score").await],
        [json!([4, 1, 3, 2]), json!([0, 100, 33, 66])]
    );
    assert_eq!(party.column("points").await, json!([20, 200, 80, 140]));
}

#[tokio::test]
async fn a_set_earns_nothing_until_it_is_over_and_its_leader_wins_if_time_runs_out() {
    let app = App::start().await;
    let set = json!({"game": "zha", "first_to": 2});
    let party = Party::open(&app, 2, json!([set, set])).await;
    party.start(&app, 1).await;
    for winner in [0, 1] {
        let_win(&party, winner).await;
        app.pass(8).await;
        assert_eq!(party.column("points").await, json!([0, 0]));
    }
    let_win(&party, 1).await;
    app.pass(1).await;
    assert_eq!(marks(&party, "result").await, json!(["loss", "win"]));

    party.start(&app, 2).await;
    let_win(&party, 0).await;
    let code = text(&party.round_of(0).await["room"]);
    party.end(&app, 2).await;
    assert_eq!(marks(&party, "result").await, json!(["win", "loss"]));
    assert_eq!(app.nobody.room(&code).await["next_in_ms"], json!(null));
}

#[tokio::test]
async fn one_who_has_finished_is_offered_a_match_to_watch_and_can_cheer_it() {
    let app = App::start().await;
    let party = Party::open(&app, 4, json!([{"game": "zha"}])).await;
    party.start(&app, 1).await;
    let_win(&party, 0).await;
    let mut socket =
        party.players[0].connect(&format!("parties/{}?brief=true", party.code), &[]).await.unwrap();
    app.pass(1).await;
    let race = socket.next_of("race").await["race"].take();
    assert_eq!(column(&race["tables"][0]["seats"], "state"), json!(["choosing", "choosing"]));
    let code = text(&race["tables"][0]["room"]);
    let mut watching = app.nobody.socket(&code).await;
    watching.next().await;
    app.guest()
        .await
        .act(&code, "reactions", json!({"reaction": "oops"}))
        .await
        .refused(403, "forbidden");
    party.players[0].act(&code, "reactions", json!({"reaction": "wow"})).await.ok();
    assert_eq!(watching.next_of("cheer").await["reaction"], "wow");
}

#[tokio::test]
async fn a_knockout_of_five_gives_byes_and_runs_through_a_restart_to_a_champion() {
    let mut app = App::with_flags(&["--rate-limits=off"]).await;
    let mut party = Party::open(&app, 5, json!([{"game": "zha", "knockout": true}])).await;
    party.start(&app, 1).await;
    let filled = |bracket: &Value| {
        let count =
            |stage: &Value| stage.as_array().unwrap().iter().filter(|slot| !slot.is_null()).count();
        Vec::from_iter(bracket["stages"].as_array().unwrap().iter().map(count))
    };
    assert_eq!(filled(&party.round_of(0).await["bracket"]), [5, 3, 0, 0]);
    for _ in 0..3 {
        // In each tie, the player with the lower number wins.
        for player in 0..5 {
            if party.round_of(player).await["room"].is_string()
                && party.room_of(player).await["match"]["outcome"].is_null()
            {
                let_win(&party, player).await;
            }
        }
        app = app.restart_with(&["--rate-limits=off"]).await;
        party.move_to(&app);
        app.pass(9).await;
    }
    let over = party.seen_by(&party.host).await;
    assert_eq!(
        (&over["stage"], filled(&over["round"]["bracket"])),
        (&json!("over"), vec![5, 4, 2, 1])
    );
    assert_eq!(over["round"]["bracket"]["stages"][3][0]["name"], "Pupil 0");
    let mut places: Vec<u32> = serde_json::from_value(marks(&party, "place").await).unwrap();
    places.sort();
    assert_eq!((places, &party.column("points").await[0]), (vec![1, 2, 3, 3, 5], &json!(100)));
}

#[tokio::test]
async fn a_tie_that_runs_out_of_time_is_settled_by_lot_and_holds_up_no_bracket() {
    let app = App::start().await;
    let plan = json!({"game": "zha", "knockout": true, "limit_seconds": 20});
    let party = Party::open(&app, 4, json!([plan])).await;
    party.start(&app, 1).await;
    for player in 0..4 {
        party.players[player].play_any(&party.room_of(player).await).await;
    }
    app.pass(21).await;
    let finalists = party.round_of(0).await["bracket"]["stages"][1].take();
    assert!(finalists[0].is_object() && finalists[1].is_object());
    app.pass(35).await;
    assert_eq!(party.seen_by(&party.host).await["stage"], "over");
}

#[tokio::test]
async fn a_pause_stops_every_clock_through_a_restart_and_loses_no_move() {
    let app = App::start().await;
    let mut party = Party::open(&app, 2, json!([{"game": "zha", "limit_seconds": 60}])).await;
    party.start(&app, 1).await;
    app.pass(20).await;
    let pause = |paused| json!({"round_number": 1, "paused": paused});
    for _ in 0..2 {
        party.order("pause", pause(true)).await.ok();
    }
    let sealed = party.players[0].play_any(&party.room_of(0).await).await;
    assert!(sealed["paused"] == true && sealed["match"]["sealed_move"].is_object());
    app.pass(40).await;
    let app = app.restart_with(&[]).await;
    party.move_to(&app);
    app.pass(70).await;
    assert_eq!(party.room_of(1).await["match"]["remaining_ms"], 30_000);

    let round = party.order("pause", pause(false)).await.ok()["round"].take();
    assert_eq!((&round["remaining_ms"], &round["paused"]), (&json!(43_000), &json!(null)));
    app.pass(32).await;
    assert_eq!(party.room_of(1).await["match"]["remaining_ms"], 1000);
    app.pass(2).await;
    assert_eq!(marks(&party, "result").await[0], "win");
}

#[tokio::test]
async fn whoever_walks_out_of_a_set_while_ahead_loses_it() {
    for leaves in [true, false] {
        let app = App::start().await;
        let party = Party::open(&app, 2, json!([{"game": "zha", "first_to": 3}])).await;
        party.start(&app, 1).await;
        for _ in 0..2 {
            let_win(&party, 0).await;
            app.pass(8).await;
        }
        let room = party.players[1].play_any(&party.room_of(1).await).await;
        if leaves {
            party.players[0].act(&text(&room["code"]), "leave", json!({})).await.ok();
        }
        app.pass(32).await;
        assert_eq!(marks(&party, "result").await, json!(["loss", "win"]));
    }
}

#[tokio::test]
async fn a_bye_counts_when_the_round_ends_before_its_holder_has_played() {
    let app = App::start().await;
    let party = Party::open(&app, 3, json!([{"game": "zha", "knockout": true}])).await;
    party.start(&app, 1).await;
    party.end(&app, 1).await;
    let results = party.column("result").await;
    let byes = Vec::from_iter(results.as_array().unwrap().iter().filter(|one| one.is_object()));
    assert_eq!(
        (byes.len(), &byes[0]["points"], &byes[0]["replay"]),
        (1, &json!(100), &json!(null))
    );
}

#[tokio::test]
async fn under_top_five_the_tables_name_nobody_who_has_no_points() {
    let app = App::start().await;
    let party = Party::open(&app, 4, json!([{"game": "zha"}])).await;
    party.order("settings", json!({"top_five": true})).await.ok();
    let mut projector =
        party.host.connect(&format!("parties/{}?brief=true", party.code), &[]).await.unwrap();
    party.start(&app, 1).await;
    let race = projector.next_of("race").await.to_string();
    assert!(race.contains("Player 2") && !race.contains("Pupil"), "{race}");
    assert!(!race.contains(&party.place_of(0).await));
}

#[tokio::test]
async fn a_pause_keeps_the_time_that_a_restart_gave_back_and_does_not_last_for_ever() {
    let app = App::start().await;
    let moles = json!({"game": "moles", "limit_seconds": 80});
    let mut party = Party::open(&app, 2, json!([moles, moles])).await;
    party.start(&app, 1).await;
    app.pass(70).await;
    let app = app.restart_with(&[]).await;
    party.move_to(&app);
    app.pass(30).await;
    let pause = |paused| json!({"round_number": 1, "paused": paused});
    party.order("pause", pause(true)).await.ok();
    app.pass(60).await;
    assert_eq!(party.order("pause", pause(false)).await.ok()["round"]["remaining_ms"], 53_000);

    party.order("pause", pause(true)).await.ok();
    app.jump(std::time::Duration::from_secs(6 * 3600)).await;
    app.pass(6).await;
    let after = party.seen_by(&party.host).await;
    assert_eq!((&after["stage"], &after["round"]["paused"]), (&json!("between"), &json!(null)));
}
