use recess::Clock;

use crate::services::shared_postgres;
use crate::support::site::populate;
use crate::support::{App, Database, recess};

#[tokio::test]
async fn a_sqlite_site_is_copied_whole_into_postgres_but_never_over_another() {
    let app = App::serve(Database::sqlite().into(), Clock::manual(), Vec::new()).await;
    let (survey, sqlite, postgres) =
        (populate(&app).await, app.database.clone(), shared_postgres().await);
    let (folder, url) =
        (sqlite.folder.path().to_str().unwrap(), postgres.postgres_url.clone().unwrap());
    let copy =
        async || recess(&["copy-to-postgres", "--data-dir", folder, "--database-url", &url]).await;
    assert!(copy().await.2.contains("Stop it first"));
    app.server.stop().await;

    let (code, _, progress) = copy().await;
    assert!(code == 0 && progress.lines().count() > 5 && progress.contains("100%"), "{progress}");
    assert_eq!(postgres.sizes().await, sqlite.sizes().await);
    assert!(copy().await.2.contains("--force"));
    for database in [postgres.into(), sqlite] {
        survey.check(&App::serve(database, app.clock.clone(), Vec::new()).await.nobody).await;
    }
}
