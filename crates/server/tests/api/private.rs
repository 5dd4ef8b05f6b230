//! A private site.

use std::time::Duration;

use reqwest::Method;
use serde_json::{Value, json};

use crate::support::site::{DAY, certify, take_test, whack};
use crate::support::{Answer, App, Client, Game, PASSWORD, routes_in_source, text};

const FLAGS: [&str; 3] =
    ["--private", "--rate-limits=off", "--site-notice=Sports day is on Friday"];

/// All that an outsider may do with nothing shared. None of it is about anyone else.
const OPEN: [&str; 12] = [
    "GET /site",
    "GET /openapi.json",
    "GET /games",
    "POST /guests",
    "GET /sessions",
    "GET /me",
    "GET /me/stars",
    "GET /me/bests",
    "GET /me/runs",
    "GET /me/export",
    "GET /me/rooms",
    "GET /me/parties",
];

async fn invitation(admin: &Client) -> String {
    let path = text(&admin.post("admin/invitations", json!({})).await.expect(201)["path"]);
    path.strip_prefix("signup#").unwrap().into()
}

async fn sign_up(nobody: &Client, name: &str, invitation: &str) -> Answer {
    nobody
        .post("accounts", json!({"name": name, "password": PASSWORD, "invitation": invitation}))
        .await
}

/// Its admin, and a member.
async fn private_site() -> (App, Client, Client) {
    let app = App::start().await;
    let (admin, member) = (app.admin().await, app.nobody.sign_up("Zebedee").await);
    let app = app.restart_with(&FLAGS).await;
    let (admin, member) = (admin.at(&app.nobody), member.at(&app.nobody));
    (app, admin, member)
}

#[tokio::test]
async fn an_outsider_gets_nothing_on_any_route_even_with_the_ids_of_players_and_replays() {
    let (app, admin, member) = private_site().await;
    let ids = [
        member.id.clone(),
        text(&Game::beat(&member, &admin).await["id"]),
        whack(&app, &member, "runs", 3).await,
        whack(&app, &member, "daily/moles/runs", 2).await,
    ];
    app.jump(2 * DAY).await;
    let banned = app
        .nobody
        .logged_in(&sign_up(&app.nobody, "Bo", &invitation(&admin).await).await.expect(201));
    admin.post(&format!("admin/players/{}/ban", banned.id), json!({"banned": true})).await.ok();
    let guest = app.guest().await;
    let body = json!({"game": "zha", "name": "Newcomer", "password": PASSWORD, "runs": [], "opponent": "stranger"});
    let own_business =
        ["/me/logout", "/me/delete", "/me/name", "/me/habits/{game}", "/sessions/clear"];
    for (method, route) in routes_in_source().filter(|(_, route)| !own_business.contains(route)) {
        for (outsider, id) in [&app.nobody, &guest, &banned]
            .into_iter()
            .flat_map(|one| ids.iter().map(move |id| (one, id)))
        {
            let path = route[1..]
                .replace("{id}", id)
                .replace("{game}", "moles")
                .replace("{code}", "ABCDEFG");
            let request = outsider.request(Method::from_bytes(method.as_bytes()).unwrap(), &path);
            let mut body = body.clone();
            body["name"] = if route == "/guests" { Value::Null } else { body["name"].take() };
            let answer = Answer::to(request.json(&body)).await;
            // Withdrawing a certificate that is not there succeeds, so that it can be repeated.
            let is_open = OPEN.contains(&&*format!("{method} {route}"))
                || (route.ends_with("/withdraw") && answer.body == json!({}));
            assert!(is_open || (400..500).contains(&answer.status), "{method} {path}: {answer:?}");
            for secret in ["Zebedee", "Sports day", &member.id, &admin.id] {
                assert!(
                    !answer.body.to_string().contains(secret),
                    "{method} {path} shows {secret}"
                );
            }
        }
    }
    for page in ["", "leaderboards/moles", "manifest.json", &format!("players/{}", member.id)] {
        let html = text(&Answer::to(app.nobody.page(page)).await.body.to_string().into());
        assert!(!html.contains("Zebedee") && !html.contains("Sports day"), "{page}");
    }
    // The same requests do answer a member.
    for path in
        ["leaderboards/moles", &format!("players/{}", member.id), &format!("replays/{}", ids[1])]
    {
        assert!(admin.get(path).await.ok().to_string().contains("Zebedee"), "{path}");
        app.nobody.get(path).await.refused(401, "unauthorized");
        guest.get(path).await.refused(403, "forbidden");
    }
    assert_eq!(member.get("site").await.ok()["notice"], "Sports day is on Friday");
}

#[tokio::test]
async fn what_is_shared_works_for_a_guest() {
    let (app, _, member) = private_site().await;
    let (guest, other) = (app.guest().await, app.guest().await);
    let replay = format!("replays/{}", text(&Game::beat(&member, &guest).await["id"]));
    for path in [replay.clone(), replay + "/review", format!("players/{}", guest.id)] {
        guest.get(&path).await.ok();
        other.get(&path).await.refused(403, "forbidden");
    }

    let party = member.post("parties", json!({"name": "4B"})).await.expect(201);
    let party = format!("parties/{}", text(&party["code"]));
    let pupil = member.post(&format!("{party}/members"), json!({"name": "Mei"})).await.expect(201);
    guest.post("cards/sign-in", json!({"token": pupil["card"]})).await.ok();
    guest.get(&format!("{party}/assignments")).await.ok();

    let certificate =
        certify(&member, &take_test(&app, &member, 2).await, "Z. Smith").await.expect(201);
    assert!(
        text(&Answer::to(app.nobody.page(&text(&certificate["path"]))).await.ok())
            .contains("Z. Smith")
    );
}

#[tokio::test]
async fn an_invitation_lets_one_person_in_within_a_week() {
    let (app, admin, _) = private_site().await;
    assert_eq!(app.nobody.get("site").await.ok()["new_accounts"], false);
    sign_up(&app.nobody, "Ada", "made up").await.refused(403, "forbidden");
    let key = "a double tap with a lost answer";
    let path =
        text(&admin.post_with_key(key, "admin/invitations", json!({})).await.expect(201)["path"]);
    let token = path.strip_prefix("signup#").unwrap();
    sign_up(&app.nobody, "Zebedee", token).await.refused(409, "name_taken");
    let guest = app.guest().await;
    let (first, second) =
        tokio::join!(sign_up(&guest, "Ada", token), sign_up(&app.nobody, "Bo", token));
    assert_eq!([first.status.min(second.status), first.status.max(second.status)], [201, 403]);
    assert_eq!(
        admin.post_with_key(key, "admin/invitations", json!({})).await.expect(201)["path"],
        path
    );
    sign_up(&app.nobody, "Cy", token).await.refused(403, "forbidden");

    let late = invitation(&admin).await;
    app.jump(7 * DAY + Duration::from_secs(1)).await;
    sign_up(&app.nobody, "Cy", &late).await.refused(403, "forbidden");
}
