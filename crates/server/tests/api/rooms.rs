use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{Answer, App, Game, signs, text};

const HOUR: Duration = Duration::from_secs(60 * 60);

#[tokio::test]
async fn the_catalog_is_open_to_anyone() {
    let boards = ["wins", "rating", "circle"];
    let of_size = |size| {
        [1, 3, 5]
            .map(|snarks| ["items", "plain"].map(|items| format!("{size}x{size}-{snarks}-{items}")))
    };
    let mut swamps = [5, 7, 9, 13].map(of_size).concat().concat();
    swamps.push("wilds".into());
    let with_stages = |presets: Value, stages: u32| {
        let stages = (1..=stages).map(|number| json!(format!("stage-{number}")));
        Vec::from_iter(presets.as_array().unwrap().iter().cloned().chain(stages))
    };
    let games = App::start().await.nobody.get("games").await.ok();
    let listed: Vec<_> = games["games"]
        .as_array()
        .unwrap()
        .iter()
        .map(|game| json!([game["id"], game["name"], game["presets"]]))
        .collect();
    assert_eq!(listed.len(), recess_rules::catalog::GAMES.len());
    // A game that is added goes after these.
    assert_eq!(
        json!(listed[..8]),
        json!([
            ["zha", "Zha", boards],
            ["thumbs", "Thumbs", boards],
            ["chopsticks", "Chopsticks", boards],
            ["snark", "Hunt the Snark", with_stages(json!(swamps), 12)],
            [
                "moles",
                "Whack-a-Mole",
                with_stages(json!(["easy", "normal", "hard", "endless"]), 15)
            ],
            ["numwarrior", "NumWarrior", with_stages(json!(["standard", "sums", "endless"]), 15)],
            ["tenkey", "Ten-Key Test", with_stages(json!(["easy", "1min", "3min", "5min"]), 20)],
            [
                "blaster",
                "Blaster Run",
                with_stages(json!(["easy", "arcade", "classic", "endless"]), 9)
            ],
        ])
    );
}

#[tokio::test]
async fn a_friend_joins_by_code_in_any_case_and_the_match_starts() {
    let app = App::start().await;
    let (host, friend) = (app.guest().await, app.guest().await);
    let waiting =
        host.open_room(json!({"game": "chopsticks", "options": {"splits": "free"}})).await;
    let code = text(&waiting["code"]);
    assert!(code.len() == 6 && !code.contains(['0', 'O', '1', 'I', 'L', '5', 'S']), "{code}");
    assert_eq!(
        waiting["options"],
        json!({"overflow": "cutoff", "splits": "free", "self_tap": true})
    );
    assert_eq!(waiting["match"], Value::Null);

    let room = friend.act(&code.to_lowercase(), "join", json!({"game": "chopsticks"})).await.ok();
    assert_eq!([&room["players"][0]["id"], &room["players"][1]["id"]], [&host.id, &friend.id]);
    assert!(room["revision"].as_u64() > waiting["revision"].as_u64());
    let expected = json!({
        "id": room["match"]["id"], "seat": 1, "round": 0, "view": {"hands": [[1, 1], [1, 1]], "turn": 0},
        "legal_moves": [], "sealed": [false, false], "to_move": [true, false], "sealed_move": null, "last": null,
        "remaining_ms": null, "claim_in_ms": null, "outcome": null, "standing": null,
        "rules_version": 1,
    });
    assert_eq!(room["match"], expected);
    assert_eq!(friend.act(&code, "join", json!({})).await.ok(), room);
    assert_eq!(app.nobody.room(&code).await["match"]["seat"], Value::Null);
}

#[tokio::test]
async fn a_wrong_code_the_wrong_game_and_a_full_room_each_have_their_own_error() {
    let app = App::start().await;
    let (game, visitor) = (app.zha().await, app.guest().await);
    let before = game.watched().await;
    for code in ["NOSUCH", "x", "%00%00%00", "%FF%FE%FD", &"A".repeat(33)] {
        visitor.act(code, "join", json!({})).await.refused(404, "not_found");
    }
    visitor.act(&game.code, "join", json!({"game": "thumbs"})).await.refused(409, "wrong_game");
    visitor.act(&game.code, "join", json!({})).await.refused(409, "room_full");
    app.nobody.act(&game.code, "join", json!({})).await.refused(401, "unauthorized");
    assert_eq!(game.watched().await, before);
}

#[tokio::test]
async fn a_code_of_your_own_is_taken_in_every_case() {
    let app = App::start().await;
    let (host, other) = (app.guest().await, app.guest().await);
    assert_eq!(
        host.open_room(json!({"game": "zha", "code": "class-4b"})).await["code"],
        "CLASS-4B"
    );
    other
        .post("rooms", json!({"game": "thumbs", "code": "Class-4B"}))
        .await
        .refused(409, "code_taken");
    assert_eq!(other.room("class-4b").await["game"], "zha");
}

#[tokio::test]
async fn bad_choices_are_invalid_options() {
    let app = App::start().await;
    let host = app.guest().await;
    for request in [
        json!({"game": "chess"}),
        json!({"game": "zha", "options": {"lives": 3}}),
        json!({"game": "zha", "options": []}),
        json!({"game": "chopsticks", "options": {"overflow": "explode"}}),
        json!({"game": "chopsticks", "options": {"self_tap": "yes"}}),
        json!({"game": "zha", "opponent": "nemesis"}),
        json!({"game": "zha", "opponent": "anyone", "code": "OURS"}),
        json!({"game": "zha", "code": "ab"}),
        json!({"game": "zha", "code": "a/b/c"}),
        json!({"game": "zha", "clock_seconds": 4}),
        json!({"game": "zha", "clock_seconds": 601}),
        json!({"game": "zha", "clock_seconds": -5}),
    ] {
        host.post("rooms", request).await.refused(422, "invalid_options");
    }
    assert_eq!(host.get("me/rooms").await.ok(), json!({"rooms": []}));
}

#[tokio::test]
async fn of_many_who_join_at_once_exactly_one_is_seated() {
    let app = App::start().await;
    let code = text(&app.guest().await.open_room(json!({"game": "zha"})).await["code"]);
    let rivals = join_all((0..12).map(|_| app.guest())).await;
    let answers = join_all(rivals.iter().map(|rival| rival.act(&code, "join", json!({})))).await;
    let (seated, refused): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|answer| answer.status == 200);
    assert_eq!(seated.len(), 1);
    refused.iter().for_each(|answer| answer.refused(409, "room_full"));
}

#[tokio::test]
async fn a_link_preview_takes_no_seat() {
    let app = App::start().await;
    let (host, curious) = (app.guest().await, app.guest().await);
    let before = host.open_room(json!({"game": "zha"})).await;
    let code = text(&before["code"]);
    let page = Answer::to(curious.page(&format!("room/{code}"))).await;
    assert_eq!((page.status, page.header("set-cookie")), (200, ""));
    curious.room(&code).await;
    curious.get(&format!("rooms/{code}/join")).await.refused(404, "not_found");
    curious.socket(&code).await.next_of("room").await;
    assert_eq!(host.room(&code).await, before);
}

#[tokio::test]
async fn a_host_who_stops_waiting_closes_the_room_and_frees_its_code() {
    let app = App::start().await;
    let (host, visitor) = (app.guest().await, app.guest().await);
    host.open_room(json!({"game": "zha", "code": "OURS"})).await;
    let mut watching = visitor.socket("OURS").await;
    watching.next_of("room").await;
    visitor.act("OURS", "leave", json!({})).await.refused(403, "forbidden");

    assert_eq!(host.act("OURS", "leave", json!({})).await.ok()["players"], json!([]));
    assert_eq!(watching.next_of("error").await["error"]["code"], "not_found");
    assert_eq!(watching.next().await, None);
    visitor.act("OURS", "join", json!({})).await.refused(404, "not_found");
    visitor.open_room(json!({"game": "thumbs", "code": "OURS"})).await;
    assert_eq!(host.room("OURS").await["game"], "thumbs");
}

#[tokio::test]
async fn the_creator_leaving_in_mid_match_resigns_once() {
    let app = App::start().await;
    let game = app.zha().await;
    let left = game.act(0, "leave").await.ok();
    assert_eq!(
        left["match"]["outcome"],
        json!({"winner": 1, "reason": "resigned", "places": [2, 1]})
    );
    assert_eq!(game.act(0, "leave").await.ok(), left);
    let room = game.act(1, "leave").await.ok();
    assert_eq!(room["match"]["outcome"], left["match"]["outcome"]);
    assert_eq!([&room["seats"][0]["wins"], &room["seats"][1]["wins"]], [0, 1]);
    assert_eq!(app.database.run("SELECT reason FROM matches WHERE winner = 1").await, ["resigned"]);
}

#[tokio::test]
async fn when_both_resign_at_once_only_one_gets_the_point() {
    let app = App::start().await;
    for _ in 0..5 {
        let game = app.zha().await;
        let (first, second) = tokio::join!(game.act(0, "resign"), game.act(1, "resign"));
        let (winner, too_late) = if first.status == 200 { (1, second) } else { (0, first) };
        too_late.refused(409, "stale_round");
        let room = game.watched().await;
        assert_eq!(room["match"]["outcome"]["winner"], winner);
        assert_eq!([&room["seats"][winner]["wins"], &room["seats"][1 - winner]["wins"]], [1, 0]);
    }
}

#[tokio::test]
async fn a_player_can_list_the_rooms_where_they_wait_or_play() {
    let app = App::start().await;
    let game = app.zha().await;
    app.pass(1).await;
    let waiting = game.players[0].open_room(json!({"game": "thumbs"})).await;
    let codes = async || -> Vec<String> {
        let mine = game.players[0].get("me/rooms").await.ok();
        mine["rooms"].as_array().unwrap().iter().map(|room| text(&room["code"])).collect()
    };
    assert_eq!(codes().await, [text(&waiting["code"]), game.code.clone()]);
    game.act(1, "resign").await.ok();
    assert_eq!(codes().await, [text(&waiting["code"])]);
}

#[tokio::test]
async fn idle_rooms_expire_after_a_day_and_their_matches_stay() {
    let app = App::start().await;
    let (finished, deserted, busy) = (app.zha().await, app.zha().await, app.zha().await);
    let waiting = text(&app.guest().await.open_room(json!({"game": "zha"})).await["code"]);
    finished.act(0, "resign").await.ok();

    app.jump(23 * HOUR).await;
    finished.watched().await;
    busy.play(0, 0, signs("bomb+bomb")).await.ok();
    app.jump(HOUR).await;
    for code in [&finished.code, &deserted.code, &waiting] {
        app.nobody.get(&format!("rooms/{code}")).await.refused(404, "not_found");
    }
    assert_eq!(busy.watched().await["match"]["outcome"], Value::Null);
    for (game, inputs) in [(finished, json!([{"resign": 0}])), (deserted, json!(["abandon"]))] {
        assert_eq!(
            app.nobody.get(&format!("replays/{}", game.match_id)).await.ok()["inputs"],
            inputs
        );
    }
}

#[tokio::test]
async fn a_damaged_room_is_unavailable_and_spares_the_rest() {
    let app = App::start().await;
    let timed = json!({"game": "zha", "clock_seconds": 5});
    let (mut damaged, mut sound) = (app.game(timed.clone()).await, app.game(timed).await);
    damaged.play(0, 0, signs("bomb+bomb")).await.ok();
    app.database.run("UPDATE match_log SET entry = 'junk'").await;
    let app = app.restart_after(Duration::ZERO, &mut sound).await;
    damaged.move_to(&app.nobody.url);

    damaged.play(1, 0, signs("bomb+bomb")).await.refused(503, "unavailable");
    assert_eq!(damaged.players[0].get("me/rooms").await.ok(), json!({"rooms": []}));
    sound.play(0, 0, signs("bomb+bomb")).await.ok();
    app.pass(5).await;
    assert_eq!(
        sound.watched().await["match"]["outcome"],
        json!({"winner": 0, "reason": "timeout", "places": [1, 2]})
    );
}

#[tokio::test]
async fn a_code_is_found_and_is_taken_however_it_is_typed() {
    let app = App::start().await;
    let (host, other) = (app.guest().await, app.guest().await);
    assert_eq!(
        host.open_room(json!({"game": "zha", "code": " class  4b"})).await["code"],
        "CLASS-4B"
    );
    for typed in
        ["class 4b", "Class4B", "class – 4b", "class_4b", "c-l-a-s-s-4-b", "ｃｌａｓｓ　４ｂ"]
    {
        assert_eq!(other.room(typed).await["code"], "CLASS-4B", "{typed}");
        other.post("rooms", json!({"game": "zha", "code": typed})).await.refused(409, "code_taken");
    }
    let code = text(&host.open_room(json!({"game": "zha"})).await["code"]);
    let read_out = format!("{} {}", &code[..3], &code[3..]);
    assert_eq!(other.act(&read_out, "join", json!({})).await.ok()["code"], code);
}

#[tokio::test]
async fn two_players_of_one_name_are_told_apart_in_their_room_and_its_replay() {
    let app = App::start().await;
    let first = app.guest().await;
    let name = text(&first.get("me").await.ok()["name"]);
    let second =
        first.logged_in(&app.nobody.post("guests", json!({"name": name})).await.expect(201));
    let game = Game::between(&first, &second, json!({"game": "zha"})).await;
    let players = game.act(0, "resign").await.ok()["players"].take();
    let mut names = [text(&players[0]["name"]), text(&players[1]["name"])];
    names.sort();
    assert_eq!(names, [name.clone(), format!("{name} 2")]);
    assert_eq!(first.get(&format!("replays/{}", game.match_id)).await.ok()["players"], players);

    game.act(0, "rematch").await.ok();
    assert_eq!(game.act(1, "rematch").await.ok()["players"], json!([players[1], players[0]]));
}

#[tokio::test]
async fn a_request_that_is_sent_again_with_its_key_gets_the_same_room() {
    let app = App::start().await;
    let (player, stranger) = (app.guest().await, app.guest().await);
    let anyone = |game| json!({"game": game, "opponent": "anyone"});
    stranger.open_room(anyone("thumbs")).await;
    let requests = [
        json!({"game": "zha"}),
        json!({"game": "zha", "code": "OURS"}),
        json!({"game": "zha", "opponent": "easy"}),
        json!({"game": "snark"}),
        anyone("thumbs"),
        anyone("zha"),
    ];
    for (number, request) in requests.iter().enumerate() {
        let send = async || {
            let post = player.request(reqwest::Method::POST, "rooms").json(request);
            Answer::to(post.header("idempotency-key", format!("{number:064}"))).await.expect(201)
        };
        let first = send().await;
        if first["searching"] == true {
            stranger.open_room(request.clone()).await;
        }
        assert_eq!(send().await["id"], first["id"], "{request}");
    }
    assert_eq!(
        player.get("me/rooms").await.ok()["rooms"].as_array().unwrap().len(),
        requests.len()
    );
}
