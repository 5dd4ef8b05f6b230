//! Every route, against every caller who should be refused.

use std::collections::BTreeSet;

use reqwest::Method;
use serde_json::json;

use crate::support::site::{certify, take_test};
use crate::support::{
    Answer, App, Game, NEW_PASSWORD, PASSWORD, Party, routes_in_source, signs, text,
};

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum For {
    Anyone,
    /// Anyone who holds the secret in the body.
    SecretHolder,
    /// Even a banned one.
    Login,
    Player,
    /// A player who knows their password.
    Owner,
    /// A player in that room, whose run it is, or who hosts that party.
    Seated,
    Admin,
}

const ROUTES: &[(&str, &str, For)] = &[
    ("GET", "site", For::Anyone),
    ("GET", "games", For::Anyone),
    ("GET", "replays/{id}", For::Anyone),
    ("GET", "replays/{id}/review", For::Anyone),
    ("GET", "openapi.json", For::Anyone),
    ("POST", "guests", For::Anyone),
    ("GET", "sessions", For::Anyone),
    ("POST", "sessions/clear", For::Anyone),
    ("POST", "accounts", For::Anyone),
    ("POST", "sign-ons", For::Anyone),
    ("POST", "sign-ons/finish", For::SecretHolder),
    ("POST", "resets", For::Anyone),
    ("GET", "leaderboards/{game}", For::Anyone),
    ("GET", "players/{id}", For::Anyone),
    ("GET", "rooms/{code}", For::Anyone),
    ("GET", "rooms/{code}/history", For::Anyone),
    ("GET", "rooms/{code}/socket", For::Anyone),
    ("GET", "parties/{code}", For::Anyone),
    ("GET", "parties/{code}/socket", For::Anyone),
    ("GET", "daily", For::Anyone),
    ("POST", "daily/{game}/runs", For::Anyone),
    ("GET", "daily/{game}/leaderboard", For::Anyone),
    ("POST", "sessions", For::SecretHolder),
    ("POST", "resets/finish", For::SecretHolder),
    ("POST", "resets/check", For::SecretHolder),
    ("POST", "emails/confirm", For::SecretHolder),
    ("POST", "me/logout", For::Login),
    ("GET", "me/export", For::Login),
    ("GET", "me", For::Player),
    ("POST", "me/name", For::Owner),
    ("GET", "me/rooms", For::Player),
    ("GET", "me/account", For::Player),
    ("GET", "me/habits/{game}", For::Player),
    ("GET", "me/stars", For::Player),
    ("GET", "me/bests", For::Player),
    ("GET", "me/runs", For::Player),
    ("POST", "me/runs", For::Player),
    ("POST", "me/avatar", For::Player),
    ("GET", "me/tokens", For::Player),
    ("POST", "me/tokens/{id}/revoke", For::Player),
    ("POST", "rooms", For::Player),
    ("POST", "rooms/{code}/join", For::Player),
    ("POST", "runs", For::Player),
    ("GET", "me/parties", For::Player),
    ("POST", "parties", For::Player),
    ("POST", "parties/{code}/join", For::Player),
    ("POST", "parties/{code}/take-place", For::Player),
    ("POST", "parties/{code}/take-over", For::Player),
    ("POST", "me/password", For::Owner),
    ("POST", "me/email", For::Owner),
    ("POST", "me/recovery-code", For::Owner),
    ("POST", "me/tokens", For::Owner),
    ("POST", "me/unlink", For::Owner),
    ("POST", "me/bot", For::Owner),
    ("POST", "me/delete", For::Owner),
    ("POST", "rooms/{code}/leave", For::Seated),
    ("POST", "rooms/{code}/bot", For::Seated),
    ("POST", "rooms/{code}/search", For::Seated),
    ("POST", "rooms/{code}/moves", For::Seated),
    ("POST", "rooms/{code}/resign", For::Seated),
    ("POST", "rooms/{code}/claim", For::Seated),
    ("POST", "rooms/{code}/rematch", For::Seated),
    ("POST", "rooms/{code}/reactions", For::Seated),
    ("POST", "rooms/{code}/start", For::Seated),
    ("POST", "rooms/{code}/hold", For::Seated),
    ("POST", "rooms/{code}/unseat", For::Seated),
    ("GET", "runs/{id}/progress", For::Seated),
    ("POST", "runs/{id}/progress", For::Seated),
    ("POST", "runs/{id}/certificate", For::Seated),
    ("POST", "certificates/{id}/withdraw", For::Seated),
    ("POST", "parties/{code}/pause", For::Seated),
    ("POST", "parties/{code}/teams", For::Seated),
    ("POST", "runs/{id}/finish", For::Seated),
    ("POST", "parties/{code}/line-up", For::Seated),
    ("POST", "parties/{code}/settings", For::Seated),
    ("POST", "parties/{code}/start", For::Seated),
    ("POST", "parties/{code}/end", For::Seated),
    ("POST", "parties/{code}/finish", For::Seated),
    ("POST", "parties/{code}/meetings", For::Seated),
    ("GET", "parties/{code}/meetings", For::Seated),
    ("POST", "parties/{code}/host-link", For::Seated),
    ("POST", "parties/{code}/delete", For::Seated),
    ("POST", "parties/{code}/members/{member}", For::Seated),
    ("POST", "parties/{code}/members/{member}/link", For::Seated),
    ("GET", "parties/{code}/members/{member}/results", For::Seated),
    ("GET", "parties/{code}/results.csv", For::Seated),
    ("GET", "parties/{code}/history.csv", For::Seated),
    ("POST", "cards/sign-in", For::Player),
    ("POST", "parties/{code}/sign-out", For::Player),
    ("POST", "parties/{code}/roster", For::Seated),
    ("POST", "parties/{code}/roster/columns", For::Seated),
    ("POST", "parties/{code}/members", For::Seated),
    ("POST", "parties/{code}/members/{member}/card", For::Seated),
    ("POST", "parties/{code}/cards", For::Seated),
    ("POST", "parties/{code}/members/{member}/erase", For::Seated),
    ("GET", "parties/{code}/members/{member}/export", For::Seated),
    ("GET", "parties/{code}/export", For::Seated),
    ("POST", "parties/{code}/applicants/{id}", For::Seated),
    ("GET", "parties/{code}/teachers", For::Seated),
    ("POST", "parties/{code}/teacher-link", For::Seated),
    ("POST", "parties/{code}/teachers", For::Player),
    ("POST", "parties/{code}/teachers/{id}/remove", For::Seated),
    ("POST", "parties/{code}/line-up/copy", For::Seated),
    ("GET", "parties/{code}/question-sets", For::Seated),
    ("POST", "parties/{code}/question-sets", For::Seated),
    ("GET", "parties/{code}/question-sets/{id}", For::Seated),
    ("GET", "parties/{code}/question-sets/{id}/questions.xlsx", For::Seated),
    ("POST", "parties/{code}/question-sets/{id}/delete", For::Seated),
    ("GET", "parties/{code}/assignments", For::Player),
    ("POST", "parties/{code}/assignments", For::Seated),
    ("GET", "parties/{code}/assignments/{id}", For::Player),
    ("POST", "parties/{code}/assignments/{id}", For::Seated),
    ("POST", "parties/{code}/assignments/{id}/delete", For::Seated),
    ("POST", "parties/{code}/assignments/{id}/runs", For::Player),
    ("POST", "parties/{code}/assignments/{id}/rooms", For::Player),
    ("GET", "parties/{code}/report", For::Player),
    ("GET", "parties/{code}/report.csv", For::Seated),
    ("GET", "parties/{code}/report.xlsx", For::Seated),
    ("GET", "admin/overview", For::Admin),
    ("POST", "admin/backup-link", For::Admin),
    ("GET", "admin/backup", For::Admin),
    ("POST", "admin/invitations", For::Admin),
    ("GET", "admin/log", For::Admin),
    ("GET", "admin/players", For::Admin),
    ("POST", "admin/players/{id}/name", For::Admin),
    ("POST", "admin/players/{id}/ban", For::Admin),
    ("POST", "admin/players/{id}/remove-score", For::Admin),
    ("POST", "admin/players/{id}/reset-link", For::Admin),
    ("GET", "admin/parties", For::Admin),
    ("POST", "admin/players/{id}/party", For::Admin),
];

#[test]
fn the_table_has_every_route() {
    let served: BTreeSet<_> =
        routes_in_source().map(|(method, path)| format!("{method} {}", &path[1..])).collect();
    assert_eq!(served, ROUTES.iter().map(|(method, path, _)| format!("{method} {path}")).collect());
}

#[tokio::test]
async fn every_route_refuses_the_wrong_caller_and_changes_nothing() {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let (admin, ada) = (app.admin().await, app.nobody.sign_up("Ada").await);
    let certificate = certify(&ada, &take_test(&app, &ada, 2).await, "Ada").await.expect(201);
    let banned = app.nobody.sign_up("Banned").await;
    // A banned player is refused even in a room where they have a seat.
    let (game, banned_game) = (
        Game::between(&ada, &app.guest().await, json!({"game": "zha"})).await,
        Game::between(&banned, &ada, json!({"game": "zha"})).await,
    );
    admin.post(&format!("admin/players/{}/ban", banned.id), json!({"banned": true})).await.ok();
    let other = app.nobody.logged_in(
        &app.nobody
            .post("accounts", json!({"name": "Other", "password": NEW_PASSWORD}))
            .await
            .expect(201),
    );
    let run = ada.post("runs", json!({"game": "moles"})).await.expect(201);
    let party = Party::open(&app, 1, json!([{"game": "zha"}])).await;
    party.join(&other, "Other").await.ok();
    let place = party.place_of(0).await;
    let logged_out = app.guest().await;
    logged_out.post("me/logout", json!({})).await.ok();
    let snapshot = async || {
        json!([
            game.watched().await,
            party.seen_by(&party.host).await,
            ada.get("me/export").await.ok(),
            admin.get("admin/log").await.ok(),
            admin.get("admin/players").await.ok()
        ])
    };
    let before = snapshot().await;

    for &(method, route, allowed) in ROUTES {
        let mut refusals = Vec::new();
        if allowed == For::SecretHolder {
            refusals.extend(
                [&app.nobody, &other, &banned].map(|caller| (caller, 401, "bad_credentials")),
            );
        }
        if allowed >= For::Login {
            refusals.extend([&app.nobody, &logged_out].map(|caller| (caller, 401, "unauthorized")));
        }
        // A ban does not keep anyone from deleting their own data.
        let shuts_out_banned = allowed >= For::Player && route != "me/delete";
        refusals.extend(shuts_out_banned.then_some((&banned, 403, "forbidden")));
        refusals.extend((allowed == For::Owner).then_some((&other, 401, "bad_credentials")));
        refusals.extend((allowed >= For::Seated).then_some((&other, 403, "forbidden")));
        refusals.extend((allowed == For::Admin).then_some((&ada, 403, "forbidden")));
        refusals.extend((allowed == For::Seated).then_some((&admin, 403, "forbidden")));

        for (caller, status, code) in refusals {
            let game = if caller.id == banned.id { &banned_game } else { &game };
            let body = json!({
                "game": "zha", "match": game.match_id, "round": 0, "move": signs("bomb+bomb"), "reaction": "wow",
                "name": "Other", "password": PASSWORD, "new_password": PASSWORD, "token": ada.token, "banned": true,
                "label": "Mine", "opponent": "easy", "player": ada.id, "state": "guessed", "code": "guessed",
            });
            let path = route
                .replace("parties/{code}/", &party.path(""))
                .replace("members/{member}", &place)
                .replace("{code}", &game.code)
                .replace("runs/{id}", &format!("runs/{}", text(&run["id"])))
                .replace("certificates/{id}", &format!("certificates/{}", text(&certificate["id"])))
                .replace("{id}", &ada.id);
            let answer = Answer::to(
                caller.request(Method::from_bytes(method.as_bytes()).unwrap(), &path).json(&body),
            )
            .await;
            assert_eq!(
                (answer.status, &answer.body["error"]["code"]),
                (status, &json!(code)),
                "{route} by {:?}",
                caller.id
            );
        }
    }
    // Naming another player does not make the caller them.
    other.get(&format!("me/export?as={}", ada.id)).await.refused(401, "unauthorized");
    assert_eq!(snapshot().await, before);
}
