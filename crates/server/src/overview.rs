//! How the site is doing, for its admins, and their way to a backup.

use std::path::PathBuf;
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::extract::State;
use prometheus_client::metrics::gauge::Gauge;
use recess_domain::admin::AdminAction;
use recess_domain::{Failure, limits};
use recess_live::Clock;
use recess_protocol::{ErrorCode, Overview, PasswordCheck, SecretLink, Ticket};
use recess_store::{Purpose, Store};
use recess_words::message;
use tokio_util::io::ReaderStream;

use crate::accounts::{Accounts, reconfirm};
use crate::backups::Backups;
use crate::http::{BackupFile, Created, Creating, Parameters, Result, refuse};
use crate::https::Https;
use crate::logins::{Admin, Browser, Caller};

pub struct Vitals {
    pub store: Store,
    pub clock: Clock,
    pub sockets: Gauge,
    /// `None` on PostgreSQL.
    pub data_dir: Option<PathBuf>,
    pub backups: Option<Backups>,
    pub https: Option<Arc<Https>>,
}

impl Vitals {
    fn backups(&self) -> Result<&Backups> {
        let missing = || ErrorCode::NotFound.because(message!(error_no_backups)).into();
        self.backups.as_ref().ok_or_else(missing)
    }
}

pub async fn show(State(vitals): State<Arc<Vitals>>, _: Admin) -> Result<Json<Overview>> {
    let now_ms = vitals.clock.now_ms();
    Ok(Json(Overview {
        activity: vitals.store.activity(now_ms).await?,
        sockets: vitals.sockets.get(),
        database_bytes: vitals.store.database_bytes().await?,
        backups: vitals.backups.as_ref().map(|backups| backups.status(now_ms)),
        free_bytes: vitals.data_dir.as_ref().and_then(|folder| fs4::available_space(folder).ok()),
        certificate: vitals.https.as_ref().map(|https| https.status()),
    }))
}

/// A backup holds everyone's data, so a login that was left open is not enough.
pub async fn make_backup_link(
    State(vitals): State<Arc<Vitals>>,
    State(accounts): State<Arc<Accounts>>,
    _: Admin,
    Caller(caller): Caller,
    browser: Browser,
    Creating(request, creation): Creating<PasswordCheck>,
) -> Result<Created<SecretLink>> {
    let admin = reconfirm(&accounts, &browser, &caller, request.password).await?;
    vitals.backups()?;
    let (token, now_ms) = (creation.token(), creation.first_at_ms);
    let action = AdminAction::of_own(&admin.id, "backup", now_ms);
    let is_logged = creation.is_repeat && vitals.store.is_in_admin_log(&action).await?;
    let (ticket, action) = ((&*admin.id, Purpose::DownloadBackup), (!is_logged).then_some(action));
    vitals.store.issue_ticket(ticket, &token, now_ms + limits::BACKUP_LINK_MS, action).await?;
    Ok(Created(SecretLink { path: format!("api/v1/admin/backup?as={}&token={token}", admin.id) }))
}

/// A link lets the browser stream the file to disk. It needs the admin's login too, since it may be logged.
pub async fn download_backup(
    State(vitals): State<Arc<Vitals>>,
    Admin(admin): Admin,
    Parameters(Ticket { token }): Parameters<Ticket>,
) -> Result<BackupFile> {
    let holder = vitals
        .store
        .account_with_ticket(Purpose::DownloadBackup, &token, vitals.clock.now_ms())
        .await?;
    if holder.is_none_or(|holder| holder.id != admin.id) {
        return refuse(ErrorCode::Forbidden, message!(error_backup_link_old));
    }
    // If the admin stops waiting, the copy must still be finished and removed.
    let making = tokio::spawn(async move {
        let made = vitals.backups()?.make_extra(vitals.clock.now_ms()).await;
        let opened = made.and_then(|(file, name)| Ok((file.metadata()?.len(), file, name)));
        opened.or_else(|error| {
            refuse(
                ErrorCode::Unavailable,
                message!(error_backup_failed, cause = format!("{error:#}")),
            )
        })
    });
    let (bytes, file, name) = making.await.map_err(|_| Failure::Panicked)??;
    let chunks = ReaderStream::with_capacity(tokio::fs::File::from_std(file), 64 * 1024);
    Ok(BackupFile(name, bytes, Body::from_stream(chunks)))
}
