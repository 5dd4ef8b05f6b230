//! The daily backups, and the admin's overview.

use std::fs;
use std::path::PathBuf;

use recess_server::Clock;
use serde_json::json;

use crate::support::site::{DAY, FORGETFUL, populate};
use crate::support::{Answer, App, Database, Game, PASSWORD, eventually, process, text};

async fn on_sqlite(flags: &[&str]) -> App {
    let flags = flags.iter().map(|&flag| flag.into()).collect();
    App::serve(Database::sqlite().into(), Clock::manual(), flags).await
}

/// The oldest first.
fn backups_of(database: &Database) -> Vec<PathBuf> {
    let entries = fs::read_dir(database.folder.path().join("backups")).into_iter().flatten();
    let mut files = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    files.retain(|file| file.is_file());
    files.sort();
    files
}

#[tokio::test]
async fn an_automatic_backup_restores_whole() {
    let app = on_sqlite(&[FORGETFUL]).await;
    let survey = populate(&app).await;
    let app = app.restart_with(&["--backups=2"]).await;
    app.server.back_up().await;
    let target = Database::new().await;
    target.command(&["restore", backups_of(&app.database)[0].to_str().unwrap()]).await.unwrap();
    survey.check(&App::serve(target.into(), app.clock.clone(), Vec::new()).await.nobody).await;
}

#[tokio::test]
async fn an_admin_with_their_password_downloads_the_site_as_it_is_and_the_daily_backup_stays() {
    let app = on_sqlite(&["--backups=1"]).await;
    app.server.back_up().await;
    let (daily, admin) = (backups_of(&app.database), app.admin().await);
    admin
        .post("admin/backup-link", json!({"password": "a guess"}))
        .await
        .refused(401, "bad_credentials");
    admin.get("admin/backup?token=guess").await.refused(403, "forbidden");
    let link = text(
        &admin.post("admin/backup-link", json!({"password": PASSWORD})).await.expect(201)["path"],
    );
    Answer::to(app.nobody.page(&link)).await.refused(401, "unauthorized");
    let download = app.nobody.page(&link).header("cookie", admin.cookie()).send().await.unwrap();
    let file = app.database.folder.path().join("downloaded");
    fs::write(&file, download.bytes().await.unwrap()).unwrap();
    assert_eq!(backups_of(&app.database), daily);
    assert_eq!(admin.get("admin/log").await.ok()["entries"][0]["action"], "backup");

    let target = Database::new().await;
    target.command(&["restore", file.to_str().unwrap()]).await.unwrap();
    admin
        .at(&App::serve(target.into(), app.clock.clone(), Vec::new()).await.nobody)
        .get("me")
        .await
        .ok();

    app.jump(DAY).await;
    Answer::to(app.nobody.page(&link).header("cookie", admin.cookie()))
        .await
        .refused(403, "forbidden");
}

#[tokio::test]
async fn one_is_made_each_day_and_only_the_servers_own_oldest_go() {
    let app = on_sqlite(&["--backups=3"]).await;
    app.server.back_up().await;
    let (first, own) =
        (backups_of(&app.database), app.database.folder.path().join("backups/a-keepsake.sqlite"));
    let app = app.restart_with(&["--backups=3"]).await;
    app.jump(DAY / 2).await;
    app.server.back_up().await;
    assert_eq!((first.len(), backups_of(&app.database)), (1, first.clone()));
    fs::write(&own, "precious").unwrap();
    for _ in 0..4 {
        app.jump(DAY).await;
        app.server.back_up().await;
    }
    let kept = backups_of(&app.database);
    assert!(kept.len() == 4 && kept[0] == own && !kept.contains(&first[0]), "{kept:?}");
}

#[tokio::test]
async fn a_damaged_site_is_reported_and_never_pushes_out_a_good_backup() {
    let app = on_sqlite(&["--backups=1"]).await;
    let admin = app.admin().await;
    app.server.back_up().await;
    let good = backups_of(&app.database);
    let database =
        rusqlite::Connection::open(app.database.folder.path().join("recess.sqlite")).unwrap();
    database
        .execute_batch(
            "PRAGMA foreign_keys = OFF; INSERT INTO sign_ons VALUES ('a', 'b', 'nobody')",
        )
        .unwrap();
    app.jump(DAY).await;
    app.server.back_up().await;
    assert_eq!(backups_of(&app.database), good);
    assert!(
        text(&admin.get("admin/overview").await.ok()["backups"]["trouble"]).contains("damaged")
    );
}

#[tokio::test]
async fn a_server_with_no_flag_for_it_makes_one_by_itself() {
    let database = Database::sqlite();
    let _server = process::start(process::recess().args(&database.flags()[..2])).await;
    eventually("a backup", async || backups_of(&database).len() == 1).await;
}

#[tokio::test]
async fn the_overview_counts_the_last_week() {
    let app = App::start().await;
    let (admin, guest) = (app.admin().await, app.guest().await);
    Game::beat(&admin, &guest).await;
    app.jump(8 * DAY).await;
    Game::beat(&admin, &app.guest().await).await;
    admin.post("parties", json!({})).await.expect(201);
    let overview = admin.get("admin/overview").await.ok();
    assert_eq!(
        overview["activity"],
        json!({"accounts": 1, "recent_players": 2, "recent_matches": 1, "recent_runs": 0, "parties": 1, "recent_parties": 1})
    );
    assert!(overview["database_bytes"].as_i64().unwrap() > 100_000);
    assert!(overview["backups"].is_null() && overview["certificate"].is_null());
    admin.post("admin/backup-link", json!({"password": PASSWORD})).await.refused(404, "not_found");
}
