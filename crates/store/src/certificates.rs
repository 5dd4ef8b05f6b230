//! Certificates. Each is only a name on a run, which holds the facts.

use std::collections::HashMap;

use recess_domain::runs::IssuedRun;
use recess_domain::{ids, limits};
use recess_protocol::Certificate;

use crate::{Lock, Result, Store, runs};

impl Store {
    /// A run that has one in that name already keeps it. `None` if the run has too many, or has gone.
    pub async fn make_certificate(
        &self,
        run: &IssuedRun,
        new: Certificate,
        now_ms: i64,
    ) -> Result<Option<Certificate>> {
        // Locking the past keeps the run from being forgotten meanwhile.
        let locks = [runs::lock_of(run), Lock::past()];
        let written = self.writer.write(&locks, (run.id.clone(), new, now_ms), |(run_id, new, now_ms), database| {
            Box::pin(async move {
                run!(
                    database,
                    "INSERT INTO certificates (id, run_id, name, made_at_ms) SELECT $1, id, $3, $4 FROM runs
                     WHERE id = $2 AND (SELECT COUNT(*) FROM certificates WHERE run_id = $2) < $5 ON CONFLICT DO NOTHING",
                    &new.id, run_id, &new.name, now_ms, limits::CERTIFICATES_PER_RUN
                );
                let text = "SELECT id FROM certificates WHERE run_id = $1 AND name = $2";
                let id: Option<String> = sql!(text, run_id, &new.name).fetch_optional(database).await?;
                Ok(id.map(|id| Certificate::new(id, new.name.clone())))
            })
        });
        written.await
    }

    /// Its run's id and its name. A banned player's certificates are hidden with their scores.
    pub async fn load_certificate(&self, id: &str) -> Result<Option<(String, String)>> {
        let text =
            "SELECT run_id, certificates.name FROM certificates JOIN runs ON runs.id = run_id
                    JOIN players ON players.id = runs.player_id
                    WHERE certificates.id = $1 AND status IN ('active', 'member') AND bot = 0";
        if ids::is_id(id) { sql!(text, id).fetch_optional(&self.readers()).await } else { Ok(None) }
    }

    pub async fn withdraw_certificate(&self, id: &str) -> Result<()> {
        let written = self.writer.write(&[], id.to_owned(), |id, database| {
            Box::pin(async move {
                run!(database, "DELETE FROM certificates WHERE id = $1", id);
                Ok(())
            })
        });
        written.await
    }

    /// By the ids of their runs, the oldest first.
    pub(crate) async fn certificates_of(
        &self,
        player_id: &str,
    ) -> Result<HashMap<String, Vec<Certificate>>> {
        let text =
            "SELECT run_id, certificates.id, name FROM runs JOIN certificates ON run_id = runs.id
                    WHERE player_id = $1 ORDER BY made_at_ms, certificates.id";
        let mut by_run = HashMap::<String, Vec<_>>::new();
        for (run_id, id, name) in sql!(text, player_id).fetch_all(&self.readers()).await? {
            by_run.entry(run_id).or_default().push(Certificate::new(id, name));
        }
        Ok(by_run)
    }
}
