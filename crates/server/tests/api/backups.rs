//! Backups, and the sites of earlier releases.

use std::fs;
use std::path::{Path, PathBuf};

use recess::Clock;
use serde_json::json;

use crate::support::site::{DAY, Survey, populate};
use crate::support::{App, Database, process};

/// Noon on 1 January 2024, UTC.
const FIXTURE_START_MS: i64 = 1_704_110_400_000;

fn name(file: &Path) -> &str {
    file.to_str().unwrap()
}

#[tokio::test]
async fn a_backup_taken_while_serving_restores_whole_on_either_database() {
    let app = App::start().await;
    let survey = populate(&app).await;
    let sizes = app.database.sizes().await;
    assert!(sizes.values().all(|&rows| rows > 0), "a table is untested: {sizes:?}");
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("Monday's 100% #1 é?.db");
    app.database.command(&["backup", name(&file)]).await.unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);

    for target in [Database::new().await, Database::sqlite()] {
        target.command(&["restore", name(&file)]).await.unwrap();
        assert_eq!(target.sizes().await, sizes);
        survey.check(&App::serve(target.into(), app.clock.clone(), Vec::new()).await.nobody).await;
    }
}

#[tokio::test]
async fn neither_command_overwrites_unless_it_is_told_to() {
    let app = App::start().await;
    let (database, early) = (app.database.clone(), app.guest().await);
    let file = database.folder.path().join("backup");
    let (backup, restore) =
        (["backup", name(&file), "--force"], ["restore", name(&file), "--force"]);
    fs::write(&file, "precious").unwrap();
    assert!(database.command(&backup[..2]).await.unwrap_err().contains("--force"));
    assert_eq!(fs::read(&file).unwrap(), b"precious");
    database.command(&backup).await.unwrap();
    let late = app.guest().await;

    assert!(database.command(&restore).await.unwrap_err().contains("Stop"));
    app.server.stop().await;
    let before = database.sizes().await;
    assert!(database.command(&restore[..2]).await.unwrap_err().contains("--force"));
    assert_eq!(database.sizes().await, before);

    database.command(&restore).await.unwrap();
    let app = App::serve(database, app.clock, Vec::new()).await;
    early.at(&app.nobody).get("me").await.ok();
    late.at(&app.nobody).get("me").await.refused(401, "unauthorized");
}

#[tokio::test]
async fn a_site_that_is_replaced_is_set_aside_and_none_is_backed_up_over_itself() {
    let app = App::serve(Database::sqlite().into(), Clock::manual(), Vec::new()).await;
    let (database, folder) = (app.database.clone(), app.database.folder.path().to_owned());
    let file = folder.join("backup");
    database.command(&["backup", name(&file)]).await.unwrap();
    let own = folder.join("recess.sqlite");
    assert!(
        database.command(&["backup", name(&own), "--force"]).await.unwrap_err().contains("itself")
    );
    let guest = app.guest().await;
    app.server.stop().await;

    let report = database.command(&["restore", name(&file), "--force"]).await.unwrap();
    let aside = report.trim_end().split_once("is now ").unwrap().1;
    database.command(&["restore", aside, "--force"]).await.unwrap();
    guest.at(&App::serve(database, app.clock, Vec::new()).await.nobody).get("me").await.ok();
}

#[tokio::test]
async fn a_bad_or_newer_backup_is_refused_and_the_site_stays() {
    let (app, newer) = (App::start().await, Database::sqlite());
    let (database, guest) = (app.database.clone(), app.guest().await);
    let file = database.folder.path().join("backup");
    database.command(&["backup", name(&file)]).await.unwrap();
    app.server.stop().await;
    newer.command(&["restore", name(&file)]).await.unwrap();
    newer.run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1").await;
    let good = fs::read(&file).unwrap();
    let mut holed = good.clone();
    holed[good.len() / 2..][..8192].fill(0);

    for (bytes, reason) in [
        (&b""[..], "no Recess data"),
        (b"AMMO,5\n", "not a database"),
        (&good[..good.len() - 4096], "malformed"),
        (&good[..good.len() - 1], "cut short"),
        (&holed, "not a usable backup"),
        (&fs::read(newer.folder.path().join("recess.sqlite")).unwrap(), "newer release"),
    ] {
        fs::write(&file, bytes).unwrap();
        let complaint = database.command(&["restore", name(&file), "--force"]).await.unwrap_err();
        assert!(complaint.contains(reason), "{complaint}");
    }
    database.command(&["restore", "no such file", "--force"]).await.unwrap_err();
    guest.at(&App::serve(database, app.clock, Vec::new()).await.nobody).get("me").await.ok();
}

/// Each folder is a release's site and what it showed. Once released, one is never changed.
/// `RECESS_NEW_FIXTURE=NAME` adds one.
#[tokio::test]
async fn the_site_of_every_release_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    if let Ok(release) = std::env::var("RECESS_NEW_FIXTURE") {
        write_fixture(&fixtures.join(release)).await;
    }
    let releases: Vec<PathBuf> =
        fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    for release in releases {
        let (now_ms, survey): (i64, Survey) =
            serde_json::from_slice(&fs::read(release.join("survey.json")).unwrap()).unwrap();
        let (site, in_place, restored) =
            (release.join("site.sqlite"), Database::sqlite(), Database::new().await);
        fs::copy(&site, in_place.folder.path().join("recess.sqlite")).unwrap();
        restored.command(&["restore", name(&site)]).await.unwrap();
        for database in [in_place, restored] {
            survey
                .check(
                    &App::serve(database.into(), Clock::manual_at(now_ms), Vec::new()).await.nobody,
                )
                .await;
        }
    }
}

async fn write_fixture(folder: &Path) {
    fs::create_dir_all(folder.parent().unwrap()).unwrap();
    fs::create_dir(folder).unwrap();
    let app =
        App::serve(Database::sqlite().into(), Clock::manual_at(FIXTURE_START_MS), Vec::new()).await;
    let survey = populate(&app).await;
    app.database.command(&["backup", name(&folder.join("site.sqlite"))]).await.unwrap();
    let today = app.nobody.get("daily").await.ok();
    let now_ms = today["day_started_at_ms"].as_u64().unwrap() + DAY.as_millis() as u64
        - today["ends_in_ms"].as_u64().unwrap();
    fs::write(folder.join("survey.json"), format!("{:#}\n", json!([now_ms, survey]))).unwrap();
}

#[tokio::test]
async fn a_folder_that_is_named_is_never_passed_over_for_a_database_in_the_environment() {
    let output = process::recess()
        .env("RECESS_DATABASE_URL", "postgres:///live?host=/nonexistent")
        .args(["restore", "file", "--data-dir", "spare", "--force"])
        .output()
        .await
        .unwrap();
    let complaint = String::from_utf8(output.stderr).unwrap();
    assert!(!output.status.success() && complaint.contains("not both"), "{complaint}");
}

#[cfg(unix)]
#[tokio::test]
async fn only_its_owner_can_read_a_site() {
    use std::os::unix::fs::PermissionsExt;
    let app = App::serve(Database::sqlite().into(), Clock::manual(), Vec::new()).await;
    app.guest().await;
    for file in ["recess.sqlite", "recess.sqlite-wal"] {
        let mode = app.database.folder.path().join(file).metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o777, 0o600, "{file}");
    }
}
