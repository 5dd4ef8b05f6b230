use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Answer, App, PASSWORD, text};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

async fn guest_called(app: &App, name: &str) -> Answer {
    app.nobody.post("guests", json!({"name": name})).await
}

#[tokio::test]
async fn case_confusable_and_invisible_variants_of_a_taken_name_are_refused() {
    let app = App::start().await;
    app.nobody.sign_up("Alice").await;
    guest_called(&app, "Straße Иван").await.expect(201);
    let other = app.guest().await;
    for name in [
        "alice",
        "ALICE",
        "Аlice",
        "AIice",
        "A1ice",
        "Ali\u{200b}ce",
        "A l i c e",
        "Ａｌｉｃｅ",
        "𝐀lice",
        "Alice\u{fe0f}",
        "STRASSE ИВАН",
    ] {
        guest_called(&app, name).await.refused(409, "name_taken");
        other.post("me/name", json!({"name": name})).await.refused(409, "name_taken");
    }
    other
        .post("accounts", json!({"name": "Аlice", "password": PASSWORD}))
        .await
        .refused(409, "name_taken");
    assert_eq!(other.get("me").await.ok()["guest"], true);
    for name in ["Alicia", "Alíce", "小明", "小红", "அருண்", "அருணா"] {
        guest_called(&app, name).await.expect(201);
    }
}

#[tokio::test]
async fn a_taken_name_gets_a_suggestion_that_works() {
    let app = App::start().await;
    for name in ["Sam", "Maximiliana Wolstenholme"] {
        guest_called(&app, name).await.expect(201);
        for _ in 0..3 {
            let message = text(&guest_called(&app, name).await.body["error"]["message"]);
            guest_called(&app, message.split(['“', '”']).nth(1).unwrap()).await.expect(201);
        }
    }
}

#[tokio::test]
async fn of_many_who_want_one_name_at_once_one_gets_it_and_may_respell_it() {
    let app = App::start().await;
    let answers = join_all((0..10).map(|_| guest_called(&app, "sam"))).await;
    let (won, lost): (Vec<_>, Vec<_>) =
        answers.into_iter().partition(|answer| answer.status == 201);
    lost.iter().for_each(|answer| answer.refused(409, "name_taken"));
    assert_eq!(won.len(), 1);
    app.nobody.logged_in(&won[0].body).sign_up("Sam").await;
}

#[tokio::test]
async fn a_long_idle_guests_name_is_freed_but_not_an_active_ones_or_an_accounts() {
    let app = App::start().await;
    let idle = app.nobody.logged_in(&guest_called(&app, "Idle").await.expect(201));
    let active = app.nobody.logged_in(&guest_called(&app, "Active").await.expect(201));
    app.nobody.sign_up("Member").await;
    app.jump(89 * DAY).await;
    active.get("me").await.ok();
    guest_called(&app, "Idle").await.refused(409, "name_taken");
    app.jump(DAY).await;
    guest_called(&app, "Active").await.refused(409, "name_taken");
    guest_called(&app, "Member").await.refused(409, "name_taken");
    guest_called(&app, "Idle").await.expect(201);
    assert_ne!(idle.get("me").await.ok()["name"], "Idle");
}

#[tokio::test]
async fn offensive_names_are_refused_and_real_ones_spared() {
    let app = App::start().await;
    for name in [
        "fuck you",
        "Sh1thead",
        "big_asshole",
        "F U C K",
        "xXbitchXx",
        "pi55",
        "ass12345",
        "Hancock the cunt",
        "大傻逼",
        "操 你",
        "pukimak kau",
        "Cibai",
        "புண்டை",
        "தேவடியாள்",
        "Pundai 99",
        "Hijo de puta",
        "CABRÓN",
        "m1erda",
    ] {
        guest_called(&app, name).await.refused(422, "invalid_name");
    }
    for name in [
        "曹操",
        "王八一",
        "马巴",
        "Shi Ting",
        "Wang Keling",
        "Putra",
        "Puteri Nazirah",
        "Sukiman",
        "Dzulkifli",
        "புண்டரீகன்",
        "ஊர்மிளா",
        "தேவி",
        "Pundarikan",
        "Koothan",
        "Thevarajah",
        "Concha Vergara",
        "Penélope Zorrilla",
        "Maricon Cabrera",
        "Caputo",
        "Scunthorpe",
        "Dick Van Dyke",
        "Hancock",
        "Cockburn",
        "Phúc",
        "Dikshit",
        "Shittu",
        "Yamashita",
        "Wang Wei",
        "Fanny",
        "Cassandra",
        "Nazir",
        "Analise",
        "Cummings",
        "Pornchai",
        "Titus",
        "Ben Dover-Smith",
        "Al Bo",
        "Сергей",
        "Pupil 69",
        "P155",
        "A 55",
        "Pupil 4A55",
    ] {
        let answer = guest_called(&app, name).await;
        assert_eq!(answer.status, 201, "{name}");
    }
}
