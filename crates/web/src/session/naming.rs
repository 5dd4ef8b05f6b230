//! Giving a guest a name. Whoever types it may be the next child at the computer, so a guest who
//! has something to lose is never renamed without a question.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_words::t;
use serde_json::Value;

use super::Session;
use crate::api;
use crate::browser::storage::{Owner, Stored};
use crate::components::{Button, dialog, group, isolated, words};

/// Set once a guest has chosen a name in place of the one that they were given.
const HAS_OWN_NAME: Stored = Stored::for_browser("has-own-name");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NamingOutcome {
    SamePlayer,
    /// The tab is now a new guest of that name. The earlier one is still logged in.
    NewPlayer,
}

/// For a guest or a visitor. Its [`Self::question`] must be on the page.
#[derive(Clone, Copy)]
pub struct GuestNaming {
    session: Session,
    name: StoredValue<String>,
    is_asking: RwSignal<bool>,
    is_busy: RwSignal<bool>,
    settled: Callback<api::Result<NamingOutcome>>,
}

impl GuestNaming {
    /// `settled` is not called if the question is closed with no answer.
    pub fn new(settled: Callback<api::Result<NamingOutcome>>) -> Self {
        let [is_asking, is_busy] = [false; 2].map(RwSignal::new);
        Self { session: Session::get(), name: StoredValue::default(), is_asking, is_busy, settled }
    }

    pub fn save(self, name: String) {
        self.begin(name, None);
    }

    /// Saves a name that was typed under a run's result. That run belongs to whoever is typing, so
    /// it does not count as an earlier player's history. `run_id` is `None` for an unranked run.
    pub fn sign(self, name: String, run_id: Option<String>) {
        self.begin(name, Some(run_id.unwrap_or_default()));
    }

    fn begin(self, name: String, signed_run_id: Option<String>) {
        let session = self.session;
        self.name.set_value(name.clone());
        self.attempt(async move {
            if !session.is_anyone().await? {
                return session
                    .create_guest(Some(name))
                    .await
                    .map(|()| Some(NamingOutcome::SamePlayer));
            }
            if has_history(session, signed_run_id).await? {
                return Ok(None);
            }
            session.rename(name, String::new()).await.map(|()| Some(NamingOutcome::SamePlayer))
        });
    }

    fn answer(self, named: NamingOutcome) {
        let (session, name) = (self.session, self.name.get_value());
        self.is_asking.set(false);
        self.attempt(async move {
            match named {
                NamingOutcome::NewPlayer => session.create_guest(Some(name)).await?,
                NamingOutcome::SamePlayer => session.rename(name, String::new()).await?,
            }
            Ok(Some(named))
        });
    }

    /// `work` gives `None` if the player has to be asked.
    fn attempt(self, work: impl Future<Output = api::Result<Option<NamingOutcome>>> + 'static) {
        if std::mem::replace(&mut self.is_busy.write(), true) {
            return;
        }
        spawn_local(async move {
            let outcome = work.await.transpose();
            self.is_busy.try_set(false);
            let Some(outcome) = outcome else {
                self.is_asking.try_set(true);
                return;
            };
            if outcome.is_ok() {
                HAS_OWN_NAME.set("true");
            }
            self.settled.try_run(outcome);
        });
    }

    pub fn question(self) -> AnyView {
        dialog(t!(session_new_player_question), self.is_asking, move || {
            let old = isolated(&self.session.me.get().map(|me| me.name).unwrap_or_default());
            let new = isolated(self.name.read_value().trim());
            let choice = t!(session_new_player_choice, old, new);
            let answers = vec![
                Button::primary(t!(session_i_am_new))
                    .on_press(move || self.answer(NamingOutcome::NewPlayer)),
                Button::new(t!(session_just_rename))
                    .on_press(move || self.answer(NamingOutcome::SamePlayer)),
            ];
            group("stack", vec![words("", choice), group("actions", answers)])
        })
    }
}

async fn has_history(session: Session, signed_run_id: Option<String>) -> api::Result<bool> {
    let is_signing = signed_run_id.is_some();
    let results_in = |name: &String| {
        Some(Stored::records_of(name.strip_suffix(".records")?).list::<Value>().len())
    };
    let results_here: usize = Owner::current().names().iter().filter_map(results_in).sum();
    if results_here > usize::from(is_signing) || (is_signing && HAS_OWN_NAME.get().is_some()) {
        return Ok(true);
    }
    let id = session.player_id().unwrap_or_default();
    let parties: Value = api::get("me/parties", Some(&id)).await?;
    let profile: Value = api::get(&format!("players/{id}"), Some(&id)).await?;
    let is_earlier =
        |entry: &Value| !is_signing || entry["id"].as_str() != signed_run_id.as_deref();
    let lists = [&parties["parties"], &profile["matches"], &profile["runs"]];
    Ok(lists.into_iter().filter_map(Value::as_array).flatten().any(is_earlier))
}
