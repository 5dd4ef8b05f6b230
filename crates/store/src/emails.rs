//! An account's email address, and confirming a new one.

use recess_domain::ids::hash;

use crate::{Lock, Purpose, Result, Store, tickets};

impl Store {
    /// The confirmed address stays until this one is confirmed, since this one may be mistyped.
    pub async fn set_unconfirmed_email(
        &self,
        id: &str,
        email: &str,
        token: &str,
        expires_at_ms: i64,
    ) -> Result<()> {
        let data = (id.to_owned(), email.to_owned(), token.to_owned(), expires_at_ms);
        self.writer
            .write(&[Lock::player(id)], data, |(id, email, token, expires_at_ms), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET unconfirmed_email = $2, mail_failed = 0 WHERE player_id = $1";
                    run!(database, text, id, email);
                    tickets::issue(database, id, Purpose::ConfirmEmail, token, *expires_at_ms).await
                })
            })
            .await
    }

    /// Leaves the account with this confirmed address or none, and no link that was mailed earlier.
    pub async fn settle_email(&self, id: &str, email: Option<String>) -> Result<()> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), email), |(id, email), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET email = $2, unconfirmed_email = NULL, mail_failed = 0 WHERE player_id = $1";
                    run!(database, text, id, email);
                    run!(database, "DELETE FROM tickets WHERE player_id = $1", id);
                    Ok(())
                })
            })
            .await
    }

    /// Changes nothing if a newer link has replaced the one that could not be mailed.
    pub async fn note_failed_mail(&self, token: &str) -> Result<()> {
        self.writer
            .write(&[], hash(token), |token_hash, database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET mail_failed = 1 WHERE unconfirmed_email IS NOT NULL
                                AND player_id = (SELECT player_id FROM tickets WHERE token_hash = $1)";
                    run!(database, text, token_hash);
                    Ok(())
                })
            })
            .await
    }

    /// False if another account has confirmed the address, or the ticket has been replaced.
    /// The ticket stays, so that opening the link twice does no harm.
    pub async fn confirm_email(&self, id: &str, token: &str) -> Result<bool> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), hash(token)), |(id, token_hash), database| {
                Box::pin(async move {
                    let text = "UPDATE accounts SET email = COALESCE(unconfirmed_email, email), unconfirmed_email = NULL, mail_failed = 0
                                WHERE player_id = $1 AND EXISTS (SELECT 1 FROM tickets WHERE token_hash = $2)
                                AND NOT EXISTS (SELECT 1 FROM accounts AS rival WHERE rival.email = accounts.unconfirmed_email AND rival.player_id <> $1)";
                    // A reset link may be lying in the mailbox that is being given up.
                    let resets = "DELETE FROM tickets WHERE purpose = 'reset' AND player_id =
                                  (SELECT player_id FROM accounts WHERE player_id = $1 AND email <> unconfirmed_email)";
                    run!(database, resets, id);
                    Ok(run!(database, text, id, token_hash) == 1)
                })
            })
            .await
    }
}
