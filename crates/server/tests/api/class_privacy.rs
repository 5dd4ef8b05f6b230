//! Who can read and change what in a class.

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::{
    Answer, App, Class, Client, column, mole_inputs, quiz_inputs, routes_in_source, text,
};

/// What a pupil may ask. Each answer is only about their own place.
const FOR_PUPILS: [&str; 6] = [
    "GET assignments",
    "GET assignments/{id}",
    "GET report",
    "POST assignments/{id}/runs",
    "POST assignments/{id}/rooms",
    "POST sign-out",
];
/// These take a secret, or only ask to be let in.
const FOR_ANYONE: [&str; 6] = [
    "GET socket",
    "POST join",
    "POST take-place",
    "POST take-over",
    "POST teachers",
    "POST sign-out",
];

struct Term {
    class: Class,
    work: String,
    set_id: String,
    replay_id: String,
}

async fn term(app: &App) -> Term {
    let class = Class::of(
        app,
        "number,name,date of birth\n01,Ada Secret,2018-03-04\n02,Bo Hidden,2018-05-06",
    )
    .await;
    let set_id = class.save_questions("Cat|chat\nDog|chien").await;
    let work = class.assign(app, json!({"game": "moles", "questions": set_id})).await;
    let replay_id =
        text(&class.attempt(app, 0, &work, |run| quiz_inputs(run, 3, |_| true)).await["id"]);
    Term { class, work, set_id, replay_id }
}

async fn ask(caller: &Client, method: &str, path: &str, member: &str) -> Answer {
    let body = json!({
        "name": "Mine", "game": "moles", "due_at_ms": 1, "members": [member], "admit": true, "removed": true,
        "round_number": 1, "paused": true, "count": 2, "line_up": [], "from": "CCCCCCC",
    });
    Answer::to(
        caller
            .request(Method::from_bytes(method.as_bytes()).unwrap(), &format!("{path}?name=Mine"))
            .json(&body),
    )
    .await
}

#[tokio::test]
async fn a_pupil_and_another_classs_teacher_can_read_and_change_nothing_that_is_not_theirs() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let Term { class, work, set_id, .. } = term(&app).await;
    let (other, ada, bo) =
        (Class::of(&app, "Zed").await, &class.members[0], &class.party.players[1]);
    let snapshot = async || {
        [
            class.get("export").await,
            class.get("teachers").await,
            class.party.seen_by(&class.party.host).await["revision"].take(),
        ]
    };
    let before = snapshot().await;
    let routes = routes_in_source()
        .filter_map(|(method, path)| Some((method, path.strip_prefix("/parties/{code}/")?)));
    for (method, route) in routes {
        let listed = |list: &[&str]| list.contains(&&*format!("{method} {route}"));
        if listed(&FOR_ANYONE) {
            continue;
        }
        let action = (route
            .replace("assignments/{id}", &work)
            .replace("question-sets/{id}", &format!("question-sets/{set_id}")))
        .replace("{member}", ada)
        .replace("{id}", &class.party.host.id);
        for caller in [&other.party.host, &other.party.players[0]]
            .into_iter()
            .chain((!listed(&FOR_PUPILS)).then_some(bo))
        {
            let answer = ask(caller, &method, &class.party.path(&action), ada).await;
            assert_eq!(answer.status, 403, "{method} {route}: {}", answer.body);
        }
        if listed(&FOR_PUPILS) && method == "GET" {
            let answer = ask(bo, &method, &class.party.path(&action), ada).await.ok().to_string();
            assert!(!answer.contains(ada) && !answer.contains("Ada"), "{route}: {answer}");
        }
        // Nor can a teacher reach into another class by naming its things under their own.
        if route.contains('{') && !route.contains("delete")
            || route.starts_with("assignments/")
            || route == "cards"
        {
            let answer = ask(&other.party.host, &method, &other.party.path(&action), ada).await;
            assert!(
                !answer.body.to_string().contains("Ada")
                    && (answer.status >= 400 || route.starts_with("teachers")),
                "{method} {route}: {}",
                answer.body
            );
        }
    }
    assert_eq!(snapshot().await, before);
}

#[tokio::test]
async fn its_code_shows_no_name_and_its_rooms_and_replays_are_for_the_class() {
    let app = App::start().await;
    let Term { class, replay_id, .. } = term(&app).await;
    let (party, stranger) = (&class.party, app.guest().await);
    party.order("line-up", json!({"line_up": [{"game": "zha"}]})).await.ok();
    party.start(&app, 1).await;
    let room = party.players[0].play_any(&party.room_of(0).await).await;
    party.end(&app, 1).await;
    let (code, match_id) = (text(&room["code"]), text(&room["match"]["id"]));
    let paths = [
        format!("rooms/{code}"),
        format!("rooms/{code}/history"),
        format!("replays/{match_id}"),
        format!("replays/{match_id}/review"),
        format!("replays/{replay_id}"),
    ];
    for path in &paths {
        for outsider in [&app.nobody, &stranger] {
            outsider.get(path).await.refused(403, "forbidden");
        }
        for insider in [&party.host, &party.players[1]] {
            insider.get(path).await.ok();
        }
    }
    assert!(stranger.connect(&format!("rooms/{code}"), &[]).await.is_err());
    let shown = [
        party.join(&stranger, "Spy").await.ok(),
        party.seen_by(&app.nobody).await,
        stranger.get(&format!("players/{}", class.members[0])).await.body,
    ];
    assert!(
        !["Ada", "4B"].iter().any(|name| Value::from(&shown[..]).to_string().contains(name)),
        "{shown:?}"
    );
}

#[tokio::test]
async fn only_a_name_and_a_number_are_stored_and_erasing_leaves_nothing_of_a_pupil() {
    let app = App::start().await;
    let Term { class, replay_id, .. } = term(&app).await;
    class.party.start(&app, 1).await;
    app.pass(5).await;
    class.party.finish(0, |seed| mole_inputs(seed, 2)).await.ok();
    class.party.end(&app, 1).await;
    let ada = &class.members[0];
    let export = class.get(&format!("members/{ada}/export")).await;
    let pupil = &export["pupils"][0];
    assert_eq!(
        (column(&export["pupils"], "name"), &pupil["results"][0]["mark"]["score"]),
        (json!(["Ada Secret"]), &json!(2))
    );
    assert_eq!(
        (
            &pupil["attempts"][0]["replay"],
            column(&pupil["misses"], "subject").as_array().unwrap().len()
        ),
        (&json!(replay_id), 2)
    );
    assert!(!class.get("export").await.to_string().contains("2018-"));

    for _ in 0..2 {
        class.party.order(&format!("members/{ada}/erase"), json!({})).await.ok();
    }
    let traces = format!(
        "SELECT name FROM players WHERE name LIKE 'Ada%' UNION ALL SELECT id FROM runs WHERE player_id = '{ada}'
         UNION ALL SELECT member_id FROM attempts UNION ALL SELECT member_id FROM misses UNION ALL SELECT member_id FROM party_results
         UNION ALL SELECT id FROM party_members WHERE id = '{ada}' AND COALESCE(pupil_name, register_number, listed_as, card_hash) IS NOT NULL"
    );
    assert_eq!(app.database.run(&traces).await, [""; 0]);
    assert_eq!(class.party.column("name").await, json!(["Bo Hidden"]));
    class.sign_in(&app.guest().await, &class.cards[0]).await.refused(401, "bad_credentials");

    class.party.order("delete", json!({})).await.ok();
    let sizes = app.database.sizes().await;
    assert_eq!(
        ["assignments", "question_sets", "party_members", "runs"].map(|table| sizes[table]),
        [0; 4]
    );
}
