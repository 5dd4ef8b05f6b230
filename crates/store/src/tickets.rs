//! Tickets: the short-lived secrets, such as the one in a reset link, that let an account do one thing.

use recess_domain::admin::AdminAction;
use recess_domain::ids::hash;

use crate::{Lock, Result, Store, WriteConnection, admin_log};

#[derive(Clone, Copy)]
pub enum Purpose {
    Reset,
    ConfirmEmail,
    /// The owner has given their password, to link the account to whoever signs on next.
    LinkSignOn,
    /// The login whose token this is has just proved itself to the sign-on provider.
    FreshSignOn,
    DownloadBackup,
}

impl Purpose {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Reset => "reset",
            Self::ConfirmEmail => "confirm_email",
            Self::LinkSignOn => "link_sign_on",
            Self::FreshSignOn => "fresh_sign_on",
            Self::DownloadBackup => "download_backup",
        }
    }
}

impl Store {
    /// Whether only someone who is logged in may use it, as the password has changed since it was issued.
    pub async fn ticket_needs_login(&self, token: &str) -> Result<bool> {
        let text = "SELECT 1 FROM tickets WHERE token_hash = $1 AND needs_login = 1";
        sql!(text, hash(token)).finds_any(&self.readers()).await
    }

    /// Replaces the account's earlier ticket for that purpose, if it has one.
    pub async fn issue_ticket(
        &self,
        (id, purpose): (&str, Purpose),
        token: &str,
        expires_at_ms: i64,
        by_admin: Option<AdminAction>,
    ) -> Result<()> {
        self.writer
            .write(
                &[Lock::player(id)],
                (id.to_owned(), purpose, token.to_owned(), expires_at_ms, by_admin),
                |(id, purpose, token, expires_at_ms, by_admin), database| {
                    Box::pin(async move {
                        if let Some(action) = by_admin {
                            admin_log::add(database, action).await?;
                        }
                        issue(database, id, *purpose, token, *expires_at_ms).await
                    })
                },
            )
            .await
    }
}

pub(crate) async fn issue(
    database: &mut WriteConnection,
    id: &str,
    purpose: Purpose,
    token: &str,
    expires_at_ms: i64,
) -> Result<()> {
    run!(
        database,
        "INSERT INTO tickets (player_id, purpose, token_hash, expires_at_ms) VALUES ($1, $2, $3, $4)
         ON CONFLICT (player_id, purpose) DO UPDATE SET token_hash = $3, expires_at_ms = $4, needs_login = 0",
        id, purpose.word(), hash(token), expires_at_ms
    );
    Ok(())
}

/// Uses it up. False if there is no such ticket, or it has expired.
pub(crate) async fn spend(
    database: &mut WriteConnection,
    purpose: Purpose,
    token: &str,
    now_ms: i64,
) -> Result<bool> {
    Ok(run!(
        database,
        "DELETE FROM tickets WHERE token_hash = $1 AND purpose = $2 AND expires_at_ms > $3",
        hash(token),
        purpose.word(),
        now_ms
    ) == 1)
}
