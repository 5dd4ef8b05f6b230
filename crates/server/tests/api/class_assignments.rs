//! Work that a teacher sets.

use serde_json::{Value, json};

use crate::support::site::DAY;
use crate::support::{App, Class, column, mole_inputs, text};

fn hits(count: u32) -> impl Fn(&Value) -> Value {
    move |run| mole_inputs(&run["seed"], count)
}

#[tokio::test]
async fn goals_attempts_and_late_work_are_counted_and_reach_no_board() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo\nCy\nDi").await;
    let work = class
        .assign(&app, json!({"game": "moles", "preset": "normal", "attempts": 2, "goal": 3}))
        .await;
    for (pupil, count) in [(0, 3), (0, 1), (1, 2), (2, 1), (2, 2)] {
        class.attempt(&app, pupil, &work, hits(count)).await;
    }
    class.start_attempt(2, &work).await.refused(403, "forbidden");
    app.jump(2 * DAY).await;
    class.attempt(&app, 1, &work, hits(4)).await;
    let results = class.get(&work).await["results"].take();
    let found = ["attempts", "best", "done", "late"].map(|field| column(&results, field));
    assert_eq!(
        json!(found),
        json!([
            [2, 2, 2, 0],
            [3, 4, 2, null],
            [true, true, false, false],
            [false, true, false, false]
        ])
    );
    assert_eq!(
        class.party.players[1].get(&class.party.path(&work)).await.ok()["results"],
        json!([results[1]])
    );
    assert_eq!(app.nobody.get("leaderboards/moles").await.ok()["total"], 0);

    class
        .party
        .order(&work, json!({"attempts": 3, "due_at_ms": app.clock.now_ms() + 1000}))
        .await
        .ok();
    class.start_attempt(2, &work).await.expect(201);
    assert_eq!(class.get(&work).await["results"][1]["late"], false);
}

#[tokio::test]
async fn a_result_is_replay_checked_and_an_attempt_carries_on_at_home() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let work = class.assign(&app, json!({"game": "moles", "attempts": 1})).await;
    let run = class.start_attempt(0, &work).await.expect(201);
    let (path, inputs) = (format!("runs/{}", text(&run["id"])), mole_inputs(&run["seed"], 15));
    class.party.players[0]
        .post(&format!("{path}/finish"), json!({"inputs": inputs}))
        .await
        .refused(422, "invalid_run");
    class.start_attempt(0, &work).await.refused(403, "forbidden");

    app.jump(DAY / 2).await;
    let home = app.guest().await;
    class.sign_in(&home, &class.cards[0]).await.ok();
    let resumed = home
        .post(&class.party.path(&format!("{work}/runs")), json!({"resume": true}))
        .await
        .expect(201);
    assert_eq!((&resumed["id"], &resumed["seed"]), (&run["id"], &run["seed"]));
    class.party.players[0]
        .post(&format!("{path}/finish"), json!({"inputs": []}))
        .await
        .refused(403, "forbidden");
    assert_eq!(
        home.post(&format!("{path}/finish"), json!({"inputs": inputs})).await.ok()["score"],
        15
    );
    assert_eq!(class.get(&work).await["results"][0]["best"], 15);
}

#[tokio::test]
async fn work_that_is_left_half_done_counts_and_work_with_no_inputs_does_not() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo").await;
    let work = class.assign(&app, json!({"game": "moles", "attempts": 1})).await;
    let (adas, bos) = (
        class.start_attempt(0, &work).await.expect(201),
        class.start_attempt(1, &work).await.expect(201),
    );
    app.pass(31).await;
    let part = json!({"from": 0, "inputs": mole_inputs(&adas["seed"], 3), "tick": 900});
    class.party.players[0].post(&format!("runs/{}/progress", text(&adas["id"])), part).await.ok();
    class.party.players[1]
        .post(&format!("runs/{}/finish", text(&bos["id"])), json!({"inputs": []}))
        .await
        .ok();
    app.jump(30 * DAY).await;
    app.server.tidy().await;
    let results = class.get(&work).await["results"].take();
    let seen = ["best", "done", "late"].map(|field| column(&results, field));
    assert_eq!(seen, [json!([3, null]), json!([true, false]), json!([false, false])]);

    class.start_attempt(1, &work).await.refused(403, "forbidden");
    assert_eq!(
        class.party.order(&work, json!({"attempts": 0})).await.ok()["attempts"],
        json!(null)
    );
    class.start_attempt(1, &work).await.expect(201);
}

#[tokio::test]
async fn a_hunt_goes_with_its_pupil_or_its_assignment() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo").await;
    let work = class.assign(&app, json!({"game": "snark"})).await;
    for pupil in &class.party.players {
        pupil.post(&class.party.path(&format!("{work}/rooms")), json!({})).await.expect(201);
    }
    let left = async || {
        app.database.run("SELECT id FROM rooms UNION ALL SELECT id FROM matches").await.len()
    };
    assert_eq!(left().await, 4);
    class.party.order(&format!("members/{}/erase", class.members[0]), json!({})).await.ok();
    assert_eq!(left().await, 2);
    class.party.order(&format!("{work}/delete"), json!({})).await.ok();
    assert_eq!(left().await, 0);
}

#[tokio::test]
async fn attempts_that_race_never_pass_the_limit() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let work = class.assign(&app, json!({"game": "tenkey", "attempts": 2})).await;
    let answers =
        futures_util::future::join_all((0..8).map(|_| class.start_attempt(0, &work))).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 201).count(), 2);
}

#[tokio::test]
async fn a_hunt_can_be_set_and_outlasts_a_lesson() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let (ada, work) = (
        &class.party.players[0],
        class.assign(&app, json!({"game": "snark", "preset": "5x5-1-plain"})).await,
    );
    class.start_attempt(0, &work).await.refused(422, "invalid_options");
    let code = text(
        &ada.post(&class.party.path(&format!("{work}/rooms")), json!({})).await.expect(201)["room"],
    );
    class.party.whack(&app, 1, &[1]).await;
    class.party.order("meetings", json!({})).await.expect(201);
    let ended = ada.play_out(ada.room(&code).await).await;
    let own = class.get(&work).await["results"][0].take();
    assert_eq!((&own["done"], &own["replay"]), (&json!(true), &ended["match"]["id"]));
    class.party.order("delete", json!({})).await.ok();
    assert_eq!(app.database.run("SELECT id FROM rooms UNION SELECT id FROM matches UNION SELECT replay_id FROM attempts").await, [""; 0]);
}

#[tokio::test]
async fn an_easier_level_holds_at_home_and_in_a_lesson_and_classmates_are_not_told() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo").await;
    class.party.order(&format!("members/{}", class.members[1]), json!({"easier": true})).await.ok();
    let work = class
        .assign(&app, json!({"game": "moles", "preset": "hard", "questions": "sums-10"}))
        .await;
    let rounds =
        json!([{"game": "moles", "preset": "hard", "questions": "sums-10"}, {"game": "snark"}]);
    class.party.order("line-up", json!({"line_up": rounds})).await.ok();
    class.party.start(&app, 1).await;
    for (pupil, preset, is_a_choice_of_two) in [(0, "hard", false), (1, "normal", true)] {
        for run in [
            class.start_attempt(pupil, &work).await.expect(201),
            class.party.round_of(pupil).await["run"].take(),
        ] {
            let wrong = run["options"]["questions"][0]["wrong"].as_array().unwrap().len();
            assert_eq!((&run["preset"], wrong == 1), (&json!(preset), is_a_choice_of_two));
        }
    }
    assert!(!class.party.seen_by(&class.party.players[0]).await.to_string().contains("easier"));
    class.party.end(&app, 1).await;
    class.party.start(&app, 2).await;
    let sizes = [class.party.room_of(0).await, class.party.room_of(1).await]
        .map(|room| room["options"]["size"].clone());
    assert_eq!(sizes, [7, 5]);
}

#[tokio::test]
async fn terms_that_make_no_sense_are_refused() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let words = class.save_questions("Cat|chat\nDog|chien").await;
    for wrong in [
        json!({"game": "zha", "due_at_ms": 1}),
        json!({"game": "moles", "due_at_ms": -1}),
        json!({"game": "moles", "due_at_ms": 1, "attempts": 0}),
        json!({"game": "tenkey", "due_at_ms": 1, "questions": "sums-10"}),
        json!({"game": "numwarrior", "due_at_ms": 1, "questions": words}),
    ] {
        class.party.order("assignments", wrong).await.refused(422, "invalid_options");
    }
    assert_eq!(class.get("assignments").await["assignments"], json!([]));
}
