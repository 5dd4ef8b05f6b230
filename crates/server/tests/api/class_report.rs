//! A class's report.

use std::io::Cursor;

use calamine::{Data, Reader, Xlsx};
use serde_json::json;

use crate::support::site::DAY;
use crate::support::{App, Class, column, mole_inputs, quiz_inputs, tenkey_inputs};

#[tokio::test]
async fn weeks_trends_and_concerns_follow_each_pupils_own_past_in_the_classs_zone() {
    let app = App::start().await;
    let class = Class::of(&app, "01,Ada\n02,=Bo\n03,Cy").await;
    // Sunday at 23:00 in Singapore, which is eight hours ahead. The first of January 1970 was a Thursday.
    let week_ms = 7 * DAY.as_millis() as i64;
    let wait_ms = (3 * 24 + 15) * 3_600_000 - app.clock.now_ms() % week_ms + week_ms;
    app.jump(std::time::Duration::from_millis(wait_ms as u64)).await;
    let work = class.assign(&app, json!({"game": "moles", "goal": 10})).await;
    let whack = async |pupil, hits| {
        class.attempt(&app, pupil, &work, |run| mole_inputs(&run["seed"], hits)).await
    };
    whack(0, 8).await;
    app.jump(DAY / 12).await;
    whack(0, 12).await;
    whack(1, 4).await;
    app.jump(21 * DAY).await;
    for (pupil, hits) in [(0, 7), (1, 5), (1, 7)] {
        whack(pupil, hits).await;
    }
    class.party.order("members", json!({"name": "Latecomer"})).await.expect(201);

    let report = class.get("report").await;
    let pupils = &report["pupils"];
    let games = [0, 1, 2].map(|pupil| column(&pupils[pupil]["weeks"], "games"));
    assert_eq!(json!(games), json!([[1, 1, 0, 0, 1], [0, 1, 0, 0, 2], [0, 0, 0, 0, 0]]));
    assert_eq!(column(pupils, "trend"), json!([-30, 50, null, null]));
    assert_eq!(
        column(pupils, "concerns"),
        json!([["falling_scores"], ["goal_out_of_reach"], [], []])
    );
    assert_eq!(
        [0, 1, 2, 3].map(|pupil| pupils[pupil]["overdue"].as_array().unwrap().len()),
        [0, 1, 1, 0]
    );
    let own = class.party.players[1].get(&class.party.path("report")).await.ok();
    assert_eq!(
        (column(&own["pupils"], "name"), &own["pupils"][0]["trend"]),
        (json!(["=Bo"]), &json!(50))
    );

    let rows = class.party.sheet("report.csv").await;
    assert_eq!(rows[10][..4], ["'=Bo", "'02", report["weeks"][4].as_str().unwrap(), "2"]);
    let mut workbook = Xlsx::new(Cursor::new(class.download("report.xlsx").await)).unwrap();
    let sheet = workbook.worksheet_range("Pupils").unwrap();
    assert_eq!(
        sheet.rows().nth(2).unwrap()[..3],
        [Data::String("=Bo".into()), Data::String("02".into()), Data::Float(3.0)]
    );
}

#[tokio::test]
async fn the_questions_and_keys_that_are_missed_are_listed_for_the_class_and_for_each_pupil_alone()
{
    let app = App::start().await;
    let class = Class::of(&app, "Ada\nBo").await;
    let id = class.save_questions("Cat|chat\nDog|chien\nCow|vache").await;
    let work = class.assign(&app, json!({"game": "moles", "questions": id})).await;
    class.attempt(&app, 0, &work, |run| quiz_inputs(run, 999, |prompt| prompt == "Dog")).await;
    class.attempt(&app, 1, &work, |run| quiz_inputs(run, 999, |prompt| prompt != "Cat")).await;
    let typing = class.assign(&app, json!({"game": "tenkey"})).await;
    let mut wanted = json!(null);
    let slip = |run: &serde_json::Value| {
        wanted = tenkey_inputs(&run["seed"], 1).0[0][1].take();
        json!([[0, "."]])
    };
    class.attempt(&app, 0, &typing, slip).await;

    let report = class.get("report").await;
    assert_eq!(column(&report["questions"], "subject"), json!(["Dog", "Cow"]));
    assert_eq!(report["keys"], json!([{"subject": wanted, "answer": "", "asked": 1, "missed": 1}]));
    assert_eq!(column(&report["pupils"], "concerns"), json!([[], ["low_accuracy"]]));
    let own = class.party.players[0].get(&class.party.path("report")).await.ok();
    assert_eq!(column(&own["questions"], "subject"), json!(["Dog"]));
}
