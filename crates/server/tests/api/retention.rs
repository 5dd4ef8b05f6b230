//! What is forgotten, and what never is.

use serde_json::{Value, json};

use crate::support::site::{DAY, populate, whack};
use crate::support::{App, Client, Game, PASSWORD, text};

async fn wait_days(app: &App, days: u32) {
    app.jump(days * DAY).await;
    app.server.tidy().await;
}

async fn exists(app: &App, path: String) -> bool {
    app.nobody.get(&path).await.status == 200
}

async fn is_known(app: &App, player: &Client) -> bool {
    exists(app, format!("players/{}", player.id)).await
}

#[tokio::test]
async fn tidying_a_site_in_use_takes_nothing_that_it_shows() {
    let app = App::start().await;
    let survey = populate(&app).await;
    app.server.tidy().await;
    survey.check(&app.nobody).await;
}

#[tokio::test]
async fn of_a_site_left_alone_only_accounts_parties_and_all_time_scores_remain() {
    let app = App::with_flags(&["--keep-history=730"]).await;
    populate(&app).await;
    // The first closes rooms, whose matches are then history in their turn.
    for days in [1, 1, 200, 800, 11_000, 3] {
        wait_days(&app, days).await;
    }
    let mut sizes = app.database.sizes().await;
    sizes.retain(|_, rows| *rows > 0);
    let kept = [
        "accounts",
        "assignments",
        "attempts",
        "bests",
        "certificates",
        "daily_seeds",
        "logins",
        "match_log",
        "match_seats",
        "matches",
        "misses",
        "old_results",
        "parties",
        "party_entrants",
        "party_host_links",
        "party_meetings",
        "party_members",
        "party_requests",
        "party_results",
        "party_rounds",
        "party_teachers",
        "players",
        "question_sets",
        "ratings",
        "results",
        "runs",
        "score_counts",
        "scores",
        "series",
        "sign_ons",
    ];
    assert!(sizes.keys().all(|table| kept.contains(&table.as_str())), "{sizes:?}");
    assert_eq!((sizes["parties"], sizes["party_members"], sizes["party_results"]), (2, 4, 1));
    // Ten guests stay: the one who tops a board, the three of the circle, and each party's host
    // and the holders of its two places.
    // The other players are fifteen bots, three accounts and the four places themselves.
    assert_eq!(sizes["players"], 10 + 22);
    // Each guest keeps their login, and Ada her API token. One run tops a board, and one has a certificate.
    assert_eq!((sizes["logins"], sizes["runs"]), (10 + 1, 2));
    for leftovers in [
        "SELECT id FROM matches WHERE id NOT IN (SELECT replay_id FROM scores)",
        "SELECT board FROM scores WHERE board NOT LIKE '%/all'",
        "SELECT board FROM score_counts WHERE board NOT LIKE '%/all'",
    ] {
        assert_eq!(app.database.run(leftovers).await, [""; 0]);
    }
}

#[tokio::test]
async fn only_a_guest_who_never_played_and_an_accounts_idle_login_expire() {
    let app = App::start().await;
    let (blank, loser, champion, regular) =
        (app.guest().await, app.guest().await, app.guest().await, app.guest().await);
    let account = app.nobody.sign_up("Ada").await;
    champion.post("me/name", json!({"name": "Champion"})).await.ok();
    // Only the later match stands behind a score.
    let (lost, won) = (Game::beat(&champion, &loser).await, Game::beat(&champion, &loser).await);
    champion.post("runs", json!({"game": "moles"})).await.expect(201);

    wait_days(&app, 89).await;
    assert!(is_known(&app, &blank).await);
    assert_eq!(app.database.sizes().await["runs"], 0);
    regular.get("me").await.ok();
    wait_days(&app, 2).await;
    assert!(!is_known(&app, &blank).await && is_known(&app, &loser).await);
    whack(&app, &regular, "runs", 1).await;

    wait_days(&app, 3650).await;
    assert!(is_known(&app, &loser).await && is_known(&app, &champion).await);
    assert!(exists(&app, format!("replays/{}", text(&lost["id"]))).await);
    assert!(exists(&app, format!("replays/{}", text(&won["id"]))).await);
    regular.get("me").await.ok();
    regular.post("me/name", json!({"name": "Champion"})).await.refused(409, "name_taken");
    account.get("me").await.refused(401, "unauthorized");
    app.nobody.log_in("Ada", PASSWORD).await.expect(201);
}

#[tokio::test]
async fn old_play_goes_but_not_a_record_or_the_replay_behind_a_score() {
    for (keep, is_kept) in [("30", false), ("forever", true)] {
        let app = App::with_flags(&["--keep-history", keep]).await;
        let (ada, bo) = (app.nobody.sign_up("Ada").await, app.nobody.sign_up("Bo").await);
        let (first, last) =
            (text(&Game::beat(&ada, &bo).await["id"]), text(&Game::beat(&ada, &bo).await["id"]));
        let (best, worse) =
            (whack(&app, &ada, "runs", 2).await, whack(&app, &ada, "runs", 1).await);
        let replays = async || {
            let found =
                [&first, &last, &best, &worse].map(|id| exists(&app, format!("replays/{id}")));
            futures_util::future::join_all(found).await
        };
        let standing = async || -> [Value; 2] {
            let mut profile = app.nobody.get(&format!("players/{}", ada.id)).await.ok();
            [profile["games"][0]["record"].take(), profile["bests"].take()]
        };
        let before = standing().await;
        assert_eq!(before[0]["wins"], 2);

        wait_days(&app, 29).await;
        assert_eq!(replays().await, [true; 4]);
        wait_days(&app, 2).await;
        assert_eq!(replays().await, [is_kept, true, true, is_kept]);
        assert_eq!(standing().await, before);
    }
}
