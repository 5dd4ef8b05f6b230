//! `recess doctor`. The operations tests run it through a proxy, and with HTTPS.

use std::fs;

use crate::support::process::{examine, recess};
use crate::support::{App, Database, Mailbox};

#[tokio::test]
async fn a_sound_site_passes_and_each_fault_comes_with_a_remedy() {
    let (app, mailbox) = (App::start().await, Mailbox::start().await);
    let doctor = || {
        let mut command = recess();
        command.args(app.database.flags()).args([
            "--smtp-url",
            &mailbox.url,
            "--mail-from=recess@school.example",
        ]);
        command.args(["--public-url", &app.nobody.url]);
        command
    };
    let listen = format!("--listen={}", app.nobody.url["http://".len()..].trim_end_matches('/'));
    assert_eq!(examine(recess().args(app.database.flags()).arg(&listen)).await.0, [""; 0]);

    let (faults, report) = examine(&mut doctor()).await;
    assert!(faults == ["Address"] && report.contains("Give it the same --public-url"), "{report}");
    let (faults, report) =
        examine(doctor().args([
            "--smtp-url=smtp://ada:hunter2@127.0.0.1:1",
            "--public-url=http://127.0.0.1:1/",
        ]))
        .await;
    assert!(
        faults == ["Mail", "Address"] && report.contains("try 587") && !report.contains("hunter2"),
        "{report}"
    );
}

#[tokio::test]
async fn it_finds_a_missing_folder_a_damaged_database_and_old_backups() {
    let database = Database::sqlite();
    let folder = database.folder.path();
    let at = |folder: &std::path::Path| {
        let mut command = recess();
        command.arg("--data-dir").arg(folder).arg("--listen=127.0.0.1:1");
        command
    };
    assert_eq!(examine(&mut at(&folder.join("nowhere"))).await.0, ["Data folder", "Address"]);
    assert!(!folder.join("nowhere").exists());
    fs::write(folder.join("recess.sqlite"), [7; 8192]).unwrap();
    fs::create_dir(folder.join("backups")).unwrap();
    fs::write(folder.join("backups/recess-2020-01-01-000000.sqlite"), "").unwrap();
    let (faults, report) = examine(&mut at(folder)).await;
    assert!(faults.ends_with(&["Database", "Backups", "Address"].map(String::from)), "{report}");
    assert!(report.contains("recess restore") && report.contains("days old"), "{report}");
}

#[tokio::test]
async fn it_takes_every_setting_of_the_installed_service() {
    let (root, database) = (tempfile::tempdir().unwrap(), Database::sqlite());
    fs::create_dir_all(root.path().join("etc/default")).unwrap();
    let settings = format!(
        "RECESS_DATA_DIR={}\nRECESS_PRIVATE=1\nRECESS_PUBLIC_URL=http://127.0.0.1:1/games/\n\
         RECESS_SMTP_URL=smtp://127.0.0.1:1\nRECESS_MAIL_FROM=\"Recess <a@school.example>\"\n",
        database.folder.path().display()
    );
    fs::write(root.path().join("etc/default/recess"), settings).unwrap();
    let (faults, report) = examine(recess().env("RECESS_SYSTEM_ROOT", root.path())).await;
    assert!(
        faults.contains(&"Mail".into())
            && report.contains("cannot reach http://127.0.0.1:1/games/"),
        "{report}"
    );
}

#[tokio::test]
async fn it_can_be_given_the_services_own_file_of_a_database_url() {
    let root = tempfile::tempdir().unwrap();
    fs::create_dir_all(root.path().join("etc/default")).unwrap();
    fs::write(root.path().join("etc/default/recess"), "RECESS_DATABASE_URL_FILE=/url").unwrap();
    fs::write(root.path().join("url"), "postgres://127.0.0.1:1/recess").unwrap();
    let mut doctor = recess();
    doctor
        .env("RECESS_SYSTEM_ROOT", root.path())
        .arg("--database-url-file")
        .arg(root.path().join("url"));
    let (faults, report) = examine(&mut doctor).await;
    assert!(faults.contains(&"Database".into()), "{report}");
}
