//! Which account belongs to whom at an OpenID provider.

use recess_domain::ids::hash;
use recess_domain::names::Name;

use crate::{Lock, NewLogin, Result, Source, Store, WriteConnection, accounts, logins};

/// A person, as a provider knows them.
#[derive(Clone)]
pub struct Subject {
    pub issuer: String,
    pub id: String,
}

impl Store {
    pub async fn knows_issuer(&self, issuer: &str) -> Result<bool> {
        let text = "SELECT 1 FROM sign_ons WHERE issuer = $1 LIMIT 1";
        sql!(text, issuer).finds_any(&self.readers()).await
    }

    /// Each issuer, with the account's subject there.
    pub async fn sign_ons_of(&self, player_id: &str) -> Result<Vec<(String, String)>> {
        let text = "SELECT issuer, subject FROM sign_ons WHERE player_id = $1";
        sql!(text, player_id).fetch_all(&self.readers()).await
    }

    pub async fn account_id_of(&self, subject: &Subject) -> Result<Option<String>> {
        holder(&self.readers(), subject).await
    }

    /// Logs the subject's account in. If they have none, it first makes one with the newcomer's id
    /// and name. False if there is no newcomer, or their name is taken.
    pub async fn sign_on(
        &self,
        subject: &Subject,
        newcomer: Option<(String, Name)>,
        login: NewLogin,
    ) -> Result<bool> {
        let data = (subject.clone(), newcomer, login);
        self.writer
            .write(&[Lock::table("sign_ons")], data, |(subject, newcomer, login), database| {
                Box::pin(async move {
                    if let Some(id) = holder(&mut *database, subject).await? {
                        database.lock(vec![Lock::player(&id)]).await?;
                        // The account may have been deleted while this waited for its lock.
                        if holder(&mut *database, subject).await?.is_none() {
                            return Ok(false);
                        }
                        return logins::insert(database, &id, login).await.map(|()| true);
                    }
                    let Some((id, name)) = newcomer else { return Ok(false) };
                    database.lock(vec![Lock::player(id)]).await?;
                    Ok(accounts::create(database, id, name, login).await?
                        && link(database, subject, id).await?)
                })
            })
            .await
    }

    /// False if the subject has another account, or the account another subject.
    pub async fn link_sign_on(&self, subject: &Subject, id: &str, login: NewLogin) -> Result<bool> {
        let (locks, data) =
            ([Lock::table("sign_ons"), Lock::player(id)], (subject.clone(), id.to_owned(), login));
        self.writer
            .write(&locks, data, |(subject, id, login), database| {
                Box::pin(async move {
                    link(database, subject, id).await?;
                    let is_linked = holder(&mut *database, subject).await?.as_ref() == Some(id);
                    if is_linked {
                        logins::insert(database, id, login).await?;
                    }
                    Ok(is_linked)
                })
            })
            .await
    }

    /// Ends every other browser's login, since the sign-on may have been someone else's.
    pub async fn unlink_sign_ons(&self, id: &str, kept_token: &str) -> Result<()> {
        self.writer
            .write(&[Lock::player(id)], (id.to_owned(), hash(kept_token)), |(id, kept), database| {
                Box::pin(async move {
                    run!(database, "DELETE FROM sign_ons WHERE player_id = $1", id);
                    let text = "DELETE FROM logins WHERE player_id = $1 AND token_hash <> $2 AND label IS NULL";
                    run!(database, text, id, kept);
                    Ok(())
                })
            })
            .await
    }
}

async fn holder(database: impl Into<Source<'_>>, subject: &Subject) -> Result<Option<String>> {
    let text = "SELECT player_id FROM sign_ons WHERE issuer = $1 AND subject = $2";
    sql!(text, &subject.issuer, &subject.id).fetch_optional(database).await
}

async fn link(database: &mut WriteConnection, subject: &Subject, id: &str) -> Result<bool> {
    let text = "INSERT INTO sign_ons (issuer, subject, player_id)
                SELECT $1, $2, player_id FROM accounts WHERE player_id = $3 ON CONFLICT DO NOTHING";
    Ok(run!(database, text, &subject.issuer, &subject.id, id) == 1)
}
