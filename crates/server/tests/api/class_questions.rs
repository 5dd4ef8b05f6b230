//! A teacher's questions, in rounds and in assignments.

use serde_json::json;

use crate::support::{App, Class, column, quiz_inputs, text};

const WORDS: &str = "Cat|chat\nDog|chien\nCow|vache";

#[tokio::test]
async fn a_round_asks_them_and_records_accuracy_apart_from_points_and_its_replay_keeps_them() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo").await;
    let (party, id) = (&class.party, class.save_questions(WORDS).await);
    let lined_up =
        party.order("line-up", json!({"line_up": [{"game": "moles", "questions": id}]})).await.ok();
    assert_eq!(
        (&lined_up["line_up"][0]["questions_name"], &lined_up["line_up"][0]["limit_seconds"]),
        (&json!("Mine"), &json!(80))
    );
    party
        .order(&format!("question-sets/{id}/delete"), json!({}))
        .await
        .refused(422, "invalid_options");
    party.start(&app, 1).await;
    let runs = [party.round_of(0).await["run"].take(), party.round_of(1).await["run"].take()];
    class.upload(&format!("question-sets?name=Other&replaces={id}"), "1 + 1|2").await.ok();
    app.pass(60).await;
    for (pupil, missed) in [(0, "Dog"), (1, "None")] {
        party
            .finish(pupil, |_| quiz_inputs(&runs[pupil], 999, |prompt| prompt == missed))
            .await
            .ok();
    }
    app.pass(1).await;
    let results = party.column("result").await;
    let [ada, bo] = [0, 1].map(|pupil| {
        ["asked", "right"].map(|count| results[pupil]["mark"]["answers"][count].as_u64().unwrap())
    });
    assert!(bo[0] == bo[1] && (ada[0] - ada[1]).abs_diff(ada[0] / 3) <= 1, "{results}");
    assert_eq!(column(&class.get("report").await["questions"], "subject"), json!(["Dog"]));

    let replay = party.host.get(&format!("replays/{}", text(&results[0]["replay"]))).await.ok();
    assert_eq!(replay["options"], runs[0]["options"]);
    assert_eq!(
        recess_rules::replay_file::verify(&replay).unwrap()["score"],
        results[0]["mark"]["score"]
    );
}

#[tokio::test]
async fn an_assignment_asks_a_set_as_it_is_now_or_as_it_last_was() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let id = class.save_questions(WORDS).await;
    let work = class.assign(&app, json!({"game": "moles", "questions": id})).await;
    class.upload(&format!("question-sets?name=Sums&replaces={id}"), "1 + 1|2|3").await.ok();
    class.party.order(&format!("question-sets/{id}/delete"), json!({})).await.ok();
    let asked = class.start_attempt(0, &work).await.expect(201)["options"].take();
    assert_eq!(asked, json!({"questions": [{"prompt": "1 + 1", "answer": "2", "wrong": ["3"]}]}));
    let ranked = json!({"game": "moles", "options": asked});
    class.party.players[0].post("runs", ranked).await.refused(422, "invalid_options");
}

#[tokio::test]
async fn a_set_cannot_be_replaced_by_one_that_an_assignments_game_cannot_ask() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let id = class.save_questions("1 + 1|2|3").await;
    let work = class.assign(&app, json!({"game": "numwarrior", "questions": id})).await;
    let replace = format!("question-sets?name=Other&replaces={id}");
    class.upload(&replace, WORDS).await.refused(422, "invalid_options");
    class.upload(&replace, "2 + 2|4|5").await.ok();
    class.save_questions(WORDS).await;
    let asked = class.start_attempt(0, &work).await.expect(201)["options"]["questions"].take();
    assert_eq!(column(&asked, "answer"), json!(["4"]));
}

#[tokio::test]
async fn a_line_up_is_copied_with_its_questions_but_only_by_a_host_of_both() {
    let app = App::start().await;
    let class = Class::of(&app, "Ada").await;
    let (host, id) = (&class.party.host, class.save_questions(WORDS).await);
    let line_up = class
        .party
        .order("line-up", json!({"line_up": [{"game": "moles", "questions": id}]}))
        .await
        .ok()["line_up"]
        .take();
    let from = json!({"from": class.party.code});
    for (caller, is_allowed) in
        [(host, true), (&class.party.players[0], false), (&app.guest().await, false)]
    {
        let own = format!(
            "parties/{}",
            text(&caller.post("parties", json!({})).await.expect(201)["code"])
        );
        let copied = caller.post(&format!("{own}/line-up/copy"), from.clone()).await;
        assert_eq!(copied.body["line_up"] == line_up, is_allowed);
        assert_eq!(
            caller.get(&format!("{own}/question-sets/{id}")).await.status == 200,
            is_allowed
        );
    }
}

#[tokio::test]
async fn every_built_in_question_is_true() {
    let app = App::start().await;
    let class = Class::empty(&app).await;
    for listed in class.get("question-sets").await["sets"].as_array().unwrap() {
        assert_eq!(listed["games"], json!(["moles", "numwarrior"]));
        for question in
            class.get(&format!("question-sets/{}", text(&listed["id"]))).await["questions"]
                .as_array()
                .unwrap()
        {
            let (prompt, number) =
                (text(&question["prompt"]), |digits: &str| digits.parse::<i32>().unwrap());
            let answer = match prompt.split(' ').collect::<Vec<_>>()[..] {
                [one, "+", other] => number(one) + number(other),
                [one, "−", other] => number(one) - number(other),
                [one, "×", other] => number(one) * number(other),
                [part, "+", "?", "=", whole] => number(whole) - number(part),
                _ => panic!("{prompt}"),
            };
            assert_eq!(question["answer"], answer.to_string());
            assert!(!question["wrong"].as_array().unwrap().contains(&question["answer"]));
        }
    }
}
