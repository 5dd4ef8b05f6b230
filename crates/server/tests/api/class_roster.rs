//! A class's roster, its cards, and its teachers.

use reqwest::Method;
use serde_json::json;

use crate::support::site::DAY;
use crate::support::{Answer, App, Class, Party, column, text};

const LIST: &str = "01,Ian\n02,Lan\n03,Wei Jie\n04,Wei Jie\n";

#[tokio::test]
async fn a_list_that_comes_again_adds_only_those_who_are_new() {
    let app = App::start().await;
    let class = Class::of(&app, LIST).await;
    assert_eq!(
        class.party.column("label").await,
        json!([null, null, "Wei Jie (03)", "Wei Jie (04)"])
    );
    let change = async |pupil: usize, body| {
        class.party.order(&format!("members/{}", class.members[pupil]), body).await.ok()
    };
    change(0, json!({"nickname": "Ian Lee"})).await;
    change(1, json!({"removed": true})).await;

    // A new pupil has moved everyone down, and a spreadsheet has dropped the noughts.
    let again = class.upload("roster", "1,Ada\n2,IAN\n3,Lan\n4,Wei Jie\n5,Wei Jie\n").await.ok();
    let cards = column(&again["members"], "card");
    assert!(
        cards[0].is_string() && cards.as_array().unwrap()[1..].iter().all(|card| card.is_null())
    );
    assert_eq!(column(&again["members"], "member").as_array().unwrap()[1..], class.members[..]);
    assert!(again["notices"].to_string().contains("“Lan” is archived"));
    assert_eq!(
        class.party.column("name").await,
        json!(["Ian Lee", "Lan", "Wei Jie", "Wei Jie", "Ada"])
    );

    let third = class.upload("roster", "9,Wei Jie").await.ok();
    assert!(third["members"][0]["card"].is_string());
}

#[tokio::test]
async fn a_renumbered_part_of_a_class_is_recognised_and_new_pupils_even_out_the_teams() {
    let app = App::start().await;
    let class = Class::of(&app, "1,Ada\n2,Bo\n3,Cy").await;
    class.party.order("teams", json!({"count": 2})).await.ok();
    class.upload("roster", "Di\nEd\nFay\nGus\nHal\nIda\nJo").await.ok();
    let teams = class.party.column("team").await;
    assert_eq!(teams.as_array().unwrap().iter().filter(|team| **team == 1).count(), 5, "{teams}");

    let again = class.upload("roster", "1,Abe\n2,Ada\n3,Bo\n4,Cy").await.ok();
    assert_eq!(column(&again["members"], "member").as_array().unwrap()[1..], class.members[..]);
    let listed = class.party.players[1].get("me/parties").await.ok()["parties"].take();
    assert_eq!(column(&listed, "pupil"), json!(["Bo"]));
}

#[tokio::test]
async fn a_lost_answer_gives_the_same_cards_and_the_database_holds_none() {
    let app = App::start().await;
    let class = Class::empty(&app).await;
    let send = async || {
        let request = class.party.host.request(Method::POST, &class.party.path("roster"));
        Answer::to(
            request.header("idempotency-key", "a long and random secret").body("Ada\nAda\nBo"),
        )
        .await
        .ok()["members"]
            .take()
    };
    let first = send().await;
    assert_eq!(send().await, first);
    assert_eq!(class.party.column("label").await, json!(["Ada (A)", "Ada (B)", null]));
    let stored =
        app.database.run("SELECT card_hash FROM party_members").await.concat().to_uppercase();
    assert!(!stored.contains(&text(&first[0]["card"]).replace('-', "")));
}

#[tokio::test]
async fn a_card_works_on_any_device_for_a_year_until_it_is_replaced() {
    let app = App::start().await;
    let class = Class::of(&app, LIST).await;
    app.jump(365 * DAY).await;
    app.server.tidy().await;
    let tablet = app.guest().await;
    let typed = class.cards[0].to_lowercase().replace('-', " ");
    let party = tablet.post("cards/sign-in", json!({"token": typed})).await.ok();
    assert_eq!((&party["member"], &party["name"]), (&json!(class.members[0]), &json!("4B")));
    assert_eq!(class.party.seen_by(&class.party.players[0]).await["member"], json!(null));

    let new = class
        .party
        .order(&format!("members/{}/card", class.members[0]), json!({}))
        .await
        .expect(201);
    assert_eq!(class.party.seen_by(&tablet).await["member"], json!(null));
    class.sign_in(&tablet, &class.cards[0]).await.refused(401, "bad_credentials");
    assert_eq!(class.sign_in(&tablet, &text(&new["card"])).await.ok()["member"], class.members[0]);

    class
        .party
        .order(&format!("members/{}", class.members[1]), json!({"removed": true}))
        .await
        .ok();
    class.sign_in(&tablet, &class.cards[1]).await.refused(403, "forbidden");
}

#[tokio::test]
async fn a_shared_device_holds_one_pupil_at_a_time_and_deleting_its_login_loses_nothing() {
    let app = App::start().await;
    let (class, other) = (Class::of(&app, LIST).await, Class::of(&app, "Zed").await);
    class.party.whack(&app, 1, &[3, 2, 1, 1]).await;
    let tablet = &class.party.players[0];
    assert_eq!(class.sign_in(tablet, &class.cards[1]).await.ok()["member"], class.members[1]);
    class.sign_in(tablet, &other.cards[0]).await.refused(401, "bad_credentials");
    tablet.post("cards/sign-in", json!({"token": other.cards[0]})).await.ok();
    assert_eq!(class.party.seen_by(tablet).await["players"], json!([]));
    assert_eq!(
        tablet.post(&other.party.path("sign-out"), json!({})).await.ok()["member"],
        json!(null)
    );

    class.party.players[2].post("me/delete", json!({})).await.ok();
    assert_eq!(class.party.column("points").await, json!([100, 70, 25, 25]));
    class.sign_in(tablet, &class.cards[2]).await.ok();
}

#[tokio::test]
async fn guessing_cards_is_slowed() {
    let app = App::start().await;
    let guesser = app.guest().await;
    let guess = async || guesser.post("cards/sign-in", json!({"token": "CCCC-CCCC-CCCC"})).await;
    for _ in 0..12 {
        guess().await.refused(401, "bad_credentials");
    }
    guess().await.refused(429, "rate_limited");
}

#[tokio::test]
async fn a_pupil_with_no_card_asks_and_is_given_their_place() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada Byron\nBo Lin").await;
    let (ada, stranger, newcomer) = (app.guest().await, app.guest().await, app.guest().await);
    for (device, name) in [(&ada, "ada"), (&stranger, "Boo"), (&newcomer, "Cy")] {
        let waiting = class.party.join(device, name).await.ok();
        assert_eq!(
            (&waiting["applied"], &waiting["players"], &waiting["name"]),
            (&json!(true), &json!([]), &json!(null))
        );
    }
    let likely = async || {
        column(&class.party.seen_by(&class.party.host).await["applicants"], "likely_member")
    };
    assert_eq!(likely().await, json!([null, null, null]), "Ada is online on another device");
    app.pass(60).await;
    assert_eq!(likely().await, json!([class.members[0], null, null]));
    let applicants = class.party.seen_by(&class.party.host).await["applicants"].take();
    assert_eq!(column(&applicants, "fits_roster"), json!([true, false, false]));
    let answers = [
        (&ada, json!({"admit": true, "member": class.members[0]})),
        (&stranger, json!({"admit": false})),
        (&newcomer, json!({"admit": true})),
    ];
    for (device, answer) in answers.iter().chain(&answers) {
        class.party.order(&format!("applicants/{}", device.id), answer.clone()).await.ok();
    }
    assert_eq!(class.party.seen_by(&ada).await["member"], class.members[0]);
    assert_eq!(class.party.seen_by(&stranger).await["applied"], json!(null));
    assert_eq!(class.party.column("name").await, json!(["Ada Byron", "Bo Lin", "Cy"]));
}

#[tokio::test]
async fn deleting_a_player_withdraws_their_request_to_join() {
    let app = App::start().await;
    let Class { party, .. } = Class::of(&app, "Ada Byron").await;
    let (leaver, stayer) = (app.guest().await, app.guest().await);
    party.join(&leaver, "Zed").await.ok();
    party.join(&stayer, "Cy").await.ok();
    leaver.post("me/delete", json!({})).await.ok();
    assert_eq!(column(&party.seen_by(&party.host).await["applicants"], "name"), json!(["Cy"]));
}

#[tokio::test]
async fn an_old_party_becomes_a_class_and_keeps_its_members_and_history() {
    let app = App::start().await;
    let party = Party::open(&app, 2, json!([{"game": "moles"}])).await;
    party.whack(&app, 1, &[2, 1]).await;
    party.order("settings", json!({"name": "5C"})).await.ok();
    let made =
        party.order("cards", json!({"members": party.column("member").await})).await.expect(201);
    assert!(party.seen_by(&party.players[1]).await["member"].is_string());
    let seen = app
        .guest()
        .await
        .post("cards/sign-in", json!({"token": made["members"][0]["card"]}))
        .await
        .ok();
    assert_eq!(
        (&seen["class"], column(&seen["players"], "points")),
        (&json!(true), json!([100, 10]))
    );
}

#[tokio::test]
async fn a_second_teacher_runs_the_class_but_cannot_take_it_and_inherits_it() {
    let app = App::start().await;
    let class = Class::of(&app, LIST).await;
    let (party, second) = (&class.party, app.guest().await);
    let invite =
        async || Party::ticket_in(&party.order("teacher-link", json!({})).await.expect(201));
    let ticket = invite().await;
    assert_eq!(
        second.post(&party.path("teachers"), ticket.clone()).await.ok()["invited_host"],
        true
    );
    app.guest().await.post(&party.path("teachers"), ticket).await.refused(401, "bad_credentials");
    second.get(&party.path("report")).await.ok();
    assert_eq!(second.get("me/parties").await.ok()["parties"][0]["host"], true);
    for action in
        ["delete", "host-link", "teacher-link", &format!("teachers/{}/remove", party.host.id)]
    {
        second.post(&party.path(action), json!({})).await.refused(403, "forbidden");
    }
    party.order(&format!("teachers/{}/remove", second.id), json!({})).await.ok();
    second.get(&party.path("report")).await.refused(403, "forbidden");

    second.post(&party.path("teachers"), invite().await).await.ok();
    party.host.post("me/delete", json!({})).await.ok();
    assert_eq!(
        column(&second.get(&party.path("teachers")).await.ok()["teachers"], "id"),
        json!([second.id])
    );
}
