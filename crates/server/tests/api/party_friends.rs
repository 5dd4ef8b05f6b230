//! Parties for friends: the ready mix, teams and awards.

use serde_json::{Value, json};

use crate::support::{App, Party, column};

#[tokio::test]
async fn a_mix_has_the_host_playing_races_and_circles_by_turns_with_a_double_final() {
    let app = App::with_flags(&["--hide-game=zha"]).await;
    let host = app.guest().await;
    host.post("parties", json!({"mix_minutes": 15})).await.refused(422, "invalid_options");
    let party = host.post("parties", json!({"mix_minutes": 10})).await.expect(201);
    assert_eq!(
        (&party["players"][0]["id"], &party["settings"]["hold"]),
        (&json!(host.id), &json!(false))
    );
    let games = ["moles", "thumbs", "numwarrior", "chopsticks", "blaster", "thumbs", "moles"];
    assert_eq!(column(&party["line_up"], "game"), json!(games));
    assert_eq!(column(&party["line_up"], "seats"), json!([null, 8, null, 4, null, 8, null]));
    assert_eq!(
        column(&party["line_up"], "double"),
        json!([null, null, null, null, null, null, true])
    );
}

#[tokio::test]
async fn a_team_earns_the_mean_of_those_who_played_so_its_size_does_not_count() {
    let app = App::start().await;
    let mut party = Party::open(&app, 4, json!([{"game": "moles"}])).await;
    party.order("teams", json!({"count": 7})).await.refused(422, "invalid_options");
    let drawn = party.order("teams", json!({"count": 2})).await.ok();
    assert_eq!(column(&drawn["teams"], "players"), json!([2, 2]));
    for (player, team) in [0, 1, 1, 1].into_iter().enumerate() {
        party.order(&party.place_of(player).await, json!({"team": team})).await.ok();
    }
    party.order(&party.place_of(0).await, json!({"team": 2})).await.refused(422, "invalid_options");
    party.admit(&app).await;
    assert_eq!(party.column("team").await, json!([0, 1, 1, 1, 0]));

    party.whack(&app, 1, &[3, 4, 2, 1]).await;
    assert_eq!(party.column("points").await, json!([78, 100, 55, 33, 0]));
    let teams = party.seen_by(&party.players[2]).await["teams"].take();
    assert_eq!(
        [column(&teams, "points"), column(&teams, "rank")],
        [json!([78, 63]), json!([1, 2])]
    );
    assert_eq!(party.order("teams", json!({"count": 0})).await.ok()["teams"], json!(null));
}

#[tokio::test]
async fn balanced_teams_go_by_earlier_meetings_and_a_repeat_draws_no_others() {
    let app = App::start().await;
    let party = Party::open(&app, 4, json!([{"game": "moles"}])).await;
    party.whack(&app, 1, &[4, 3, 2, 1]).await;
    party.order("meetings", json!({})).await.expect(201);
    for player in &party.players {
        party.seen_by(player).await;
    }
    party.order("teams", json!({"count": 2, "balanced": true})).await.ok();
    assert_eq!(party.column("team").await, json!([0, 1, 1, 0]));

    let (key, path) = ("one draw of the teams", party.path("teams"));
    let draw = async || {
        party.host.post_with_key(key, &path, json!({"count": 4})).await.ok()["revision"].take()
    };
    assert_eq!(draw().await, draw().await);
}

#[tokio::test]
async fn the_podium_gives_each_award_to_a_different_player() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let moles = json!({"game": "moles"});
    let party = Party::open(&app, 5, json!([moles, moles, moles])).await;
    party.whack(&app, 1, &[4, 1, 5, 2, 3]).await;
    party.whack(&app, 2, &[5, 4, 1, 2, 3]).await;
    assert_eq!(party.seen_by(&party.host).await["awards"], Value::Null);
    party.whack(&app, 3, &[4, 5, 1, 3, 2]).await;
    let awards = party.seen_by(&party.players[0]).await["awards"].take();
    assert_eq!(
        column(&awards, "kind"),
        json!(["comeback", "bright_spark", "strong_finish", "steady_hand"])
    );
    assert_eq!(column(&awards, "name"), json!(["Pupil 1", "Pupil 2", "Pupil 3", "Pupil 4"]));
}
