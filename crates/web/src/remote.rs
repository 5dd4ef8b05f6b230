//! Parts of a page that show what the server has, or send it something.

use std::rc::Rc;
use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::ErrorCode;
use recess_words::t;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::JsCast;
use web_sys::{Blob, HtmlAnchorElement, Url};

use crate::api;
use crate::browser::time::Backoff;
use crate::components::{Button, Field, Toast, fault, form, loading, notice, out_of_reach};
use crate::layout::page;
use crate::reactive::{afresh, effect, memo, task};
use crate::session::Session;

/// Draws the answer to a GET, and again when `path` or this tab's player changes. It keeps trying
/// while the server is away.
pub fn fetched<T: DeserializeOwned>(
    path: impl Fn() -> String + 'static,
    draw: impl Fn(T) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    boxed_fetched(Box::new(path), Arc::new(move |answer| api::read(answer).map(&draw)), None)
}

/// The same for an answer that fills the window. Until it comes, there is a page of that title.
pub fn fetched_page(
    title: &'static str,
    path: String,
    draw: impl Fn(Value) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    boxed_fetched(
        Box::new(move || path.clone()),
        Arc::new(move |answer| Ok(draw(answer.clone()))),
        Some(title),
    )
}

type Draw = Arc<dyn Fn(&Value) -> api::Result<AnyView> + Send + Sync>;

fn boxed_fetched(
    path: Box<dyn Fn() -> String>,
    draw: Draw,
    page_title: Option<&'static str>,
) -> AnyView {
    let (session, answer) = (Session::get(), RwSignal::new(None::<api::Result<Value>>));
    let is_ready = memo(move || session.is_known.get() || session.is_unreachable.get());
    effect(move || {
        let (path, player_id) = (path(), session.me.get().map(|me| me.id));
        is_ready.get().then(|| {
            task(async move {
                let mut backoff = Backoff::default();
                loop {
                    let result = api::get(&path, player_id.as_deref()).await;
                    let code = result.as_ref().err().map(|error| error.code);
                    let is_transient = result.as_ref().is_err_and(api::is_transient);
                    answer.set(Some(result));
                    match code {
                        Some(ErrorCode::Unauthorized) => {
                            return session.refresh_until_answered().await;
                        }
                        _ if is_transient => backoff.wait().await,
                        _ => return,
                    }
                }
            })
        })
    });
    afresh(move || {
        let meanwhile = match answer.get().map(|answer| untrack(|| draw(&answer?))) {
            Some(Ok(view)) => return view,
            None => loading(),
            Some(Err(error)) if api::is_transient(&error) => out_of_reach(),
            Some(Err(error)) => notice(
                "missing",
                t!(nothing_to_see),
                error.message,
                vec![Button::primary(t!(go_to_lobby)).to("./")],
            ),
        };
        match page_title {
            Some(title) => untrack(|| page(title, None, meanwhile)),
            None => meanwhile,
        }
    })
}

/// A form that posts its fields, each under its key, as this tab's player.
pub struct Post {
    path: String,
    body: Value,
    fields: Vec<(&'static str, Field)>,
}

impl Post {
    pub fn to(path: impl Into<String>) -> Self {
        Self { path: path.into(), body: Value::Object(Default::default()), fields: Vec::new() }
    }

    pub fn with(mut self, key: &str, value: impl Into<Value>) -> Self {
        self.body[key] = value.into();
        self
    }

    pub fn field(mut self, key: &'static str, field: Field) -> Self {
        self.fields.push((key, field));
        self
    }

    pub fn form<T: DeserializeOwned>(self, button: Button, then: impl Fn(T) + 'static) -> AnyView {
        self.boxed_form(button, Rc::new(move |answer| api::read(&answer).map(&then)))
    }

    fn boxed_form(self, button: Button, then: Rc<dyn Fn(Value) -> api::Result<()>>) -> AnyView {
        let Self { path, body, fields } = self;
        let (session, refusal, is_sending) =
            (Session::get(), RwSignal::new(None), RwSignal::new(false));
        let texts: Vec<_> = fields.iter().map(|(key, field)| (*key, field.text())).collect();
        let marks: Vec<_> = fields.iter().map(|(key, _)| (*key, RwSignal::new(None))).collect();
        let mut parts: Vec<_> = (fields.into_iter().zip(&marks))
            .map(|((_, field), (_, mark))| field.refused_by(*mark).build())
            .collect();
        parts.extend([fault(refusal), button.off_when(move || is_sending.get()).submit()]);
        form("stack", parts, move || {
            if std::mem::replace(&mut is_sending.write(), true) {
                return;
            }
            let (path, mut body, then, texts, marks) =
                (path.clone(), body.clone(), then.clone(), texts.clone(), marks.clone());
            for (key, text) in &texts {
                body[key] = text.get().into();
            }
            refusal.set(None);
            marks.iter().for_each(|(_, mark)| mark.set(None));
            spawn_local(async move {
                let mut answer = api::post(&path, session.player_id().as_deref(), &body).await;
                // This tab's login has ended elsewhere, which need not stop it from starting
                // another.
                if answer.as_ref().is_err_and(|error| error.code == ErrorCode::Unauthorized)
                    && session.refresh().await.is_ok()
                {
                    answer = api::post(&path, session.player_id().as_deref(), &body).await;
                }
                match answer.and_then(&*then) {
                    Ok(()) => texts
                        .iter()
                        .filter(|(key, _)| key.ends_with("password"))
                        .for_each(|(_, text)| text.set(String::new())),
                    Err(error) => {
                        session.check_login_after(&error);
                        // From the end, since a new password follows the old one.
                        if let Some((_, mark)) =
                            marks.iter().rfind(|(key, _)| blames(error.code, key))
                        {
                            mark.set(Some(error.message.to_string()));
                        }
                        refusal.set(Some(error.message.into()));
                    }
                }
                is_sending.set(false);
            });
        })
    }
}

impl Button {
    /// Fetches a file as this tab's player and saves it. A plain link could not say why it failed.
    pub fn download_from(self, path: impl Into<String>, file_name: impl Into<String>) -> AnyView {
        let (path, file_name) = (path.into(), file_name.into());
        let (session, toast, is_fetching) = (Session::get(), Toast::get(), RwSignal::new(false));
        self.off_when(move || is_fetching.get()).on_press(move || {
            let (path, file_name) = (path.clone(), file_name.clone());
            is_fetching.set(true);
            spawn_local(async move {
                match api::get_file(&path, session.player_id().as_deref()).await {
                    Ok(file) => save(&file, &file_name).unwrap_or_default(),
                    Err(error) => {
                        session.check_login_after(&error);
                        toast.show(error.message.into());
                    }
                }
                is_fetching.set(false);
            });
        })
    }
}

fn save(file: &Blob, file_name: &str) -> Option<()> {
    /// Safari reads the file only once the player has agreed to save it.
    const KEPT_MS: u32 = 5 * 60 * 1000;
    let address = Url::create_object_url_with_blob(file).ok()?;
    let link: HtmlAnchorElement = document().create_element("a").ok()?.unchecked_into();
    link.set_href(&address);
    link.set_download(file_name);
    link.click();
    Timeout::new(KEPT_MS, move || drop(Url::revoke_object_url(&address))).forget();
    Some(())
}

/// Whether a refusal is about the field with this key.
fn blames(code: ErrorCode, key: &str) -> bool {
    match code {
        ErrorCode::InvalidName | ErrorCode::NameTaken => key.ends_with("name") || key == "label",
        ErrorCode::WeakPassword => key.ends_with("password"),
        _ => false,
    }
}
