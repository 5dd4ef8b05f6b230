//! The single-use links with which an admin lets someone sign up.

use recess_domain::admin::AdminAction;
use recess_domain::ids::hash;
use recess_domain::limits;

use crate::{Lock, Result, Source, Store, WriteConnection, admin_log};

impl Store {
    pub async fn issue_invitation(&self, token: &str, action: AdminAction) -> Result<()> {
        self.writer
            .write(&[], (hash(token), action), |(token_hash, action), database| {
                Box::pin(async move {
                    let text = "INSERT INTO invitations (token_hash, expires_at_ms, is_used) VALUES ($1, $2, 0)
                                ON CONFLICT DO NOTHING";
                    if run!(database, text, token_hash, action.now_ms + limits::INVITATION_MS) == 1 {
                        admin_log::add(database, action).await?;
                    }
                    Ok(())
                })
            })
            .await
    }

    pub async fn is_invitation_open(&self, token: &str, now_ms: i64) -> Result<bool> {
        is_open(&self.readers(), token, now_ms).await
    }
}

/// Whether it can be used. If so, it stays so until the transaction ends.
pub(crate) async fn hold(database: &mut WriteConnection, token: &str, now_ms: i64) -> Result<bool> {
    database.lock(vec![Lock::table("invitations")]).await?;
    is_open(database, token, now_ms).await
}

pub(crate) async fn spend(database: &mut WriteConnection, token: &str) -> Result<()> {
    run!(database, "UPDATE invitations SET is_used = 1 WHERE token_hash = $1", hash(token));
    Ok(())
}

async fn is_open(database: impl Into<Source<'_>>, token: &str, now_ms: i64) -> Result<bool> {
    let text =
        "SELECT 1 FROM invitations WHERE token_hash = $1 AND expires_at_ms > $2 AND is_used = 0";
    sql!(text, hash(token), now_ms).finds_any(database).await
}
