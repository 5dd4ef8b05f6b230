//! Writing a question set, or changing one.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, Party, QuestionSet, SavedQuestionSet};
use recess_rules::quiz::Question;
use recess_words::t;
use serde::{Deserialize, Serialize};

use super::upload::{List, file_button, in_query, notices, text_box};
use crate::api;
use crate::browser::storage::Stored;
use crate::components::{Button, Field, fault, group, table, words};
use crate::connection::Connection;
use crate::reactive::{afresh, effect};
use crate::session::Session;

/// What has been typed. The browser keeps it until it is saved or given up.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Draft {
    /// The set as it was when it was opened. A new one has no id.
    original: QuestionSet,
    name: String,
    text: String,
}

impl Draft {
    pub fn of(original: QuestionSet) -> Self {
        let text = Vec::from_iter(original.questions.iter().map(as_line)).join("\n");
        Self { name: original.name.clone(), text, original }
    }

    /// One in which nothing was typed is not worth coming back to.
    pub fn kept(connection: Connection<Party>) -> Option<Self> {
        stored(connection).read().filter(|draft: &Self| {
            let untouched = Self::of(draft.original.clone());
            (&draft.name, &draft.text) != (&untouched.name, &untouched.text)
        })
    }
}

fn stored(connection: Connection<Party>) -> Stored {
    Stored::for_class(connection.code.get_value().as_str(), "question-draft")
}

/// Whether another teacher or tab has changed or deleted the set since it was opened. If it already
/// holds what is `wanted`, the change was an earlier Save whose answer was lost.
async fn is_overtaken(
    session: Session,
    path: &str,
    original: &QuestionSet,
    wanted: &[Question],
) -> api::Result<bool> {
    if original.id.is_empty() {
        return Ok(false);
    }
    let path = format!("{path}/{}", original.id);
    match api::get::<QuestionSet>(&path, session.player_id().as_deref()).await {
        Ok(QuestionSet { questions, .. }) => {
            Ok(questions != original.questions && questions != wanted)
        }
        Err(error) if error.code == ErrorCode::NotFound => Ok(true),
        Err(error) => Err(error),
    }
}

/// As the server reads it back: a cell is quoted if it could be mistaken for two.
fn as_line(Question { prompt, answer, wrong }: &Question) -> String {
    let cells = [prompt, answer].into_iter().chain(wrong);
    match cells.clone().any(|cell| cell.contains(['|', '"'])) {
        true => {
            Vec::from_iter(cells.map(|cell| format!("\"{}\"", cell.replace('"', "\"\"")))).join("|")
        }
        false => Vec::from_iter(cells.cloned()).join(" | "),
    }
}

/// `close` is called when the set has been saved, or given up.
pub fn editor(connection: Connection<Party>, draft: Draft, close: Callback<()>) -> AnyView {
    let (original, name, text) =
        (StoredValue::new(draft.original), RwSignal::new(draft.name), RwSignal::new(draft.text));
    effect(move || {
        let draft = Draft { original: original.get_value(), name: name.get(), text: text.get() };
        stored(connection).write(&draft);
    });
    let (refusal, is_sending) = (RwSignal::new(None), RwSignal::new(false));
    let previewed = RwSignal::new(None::<(List, SavedQuestionSet)>);
    let send = move |list: List, is_preview: bool| {
        let name = name.get_untracked();
        if name.trim().is_empty() {
            return refusal.set(Some(t!(class_name_the_set).into()));
        }
        let (path, original) = (connection.path("question-sets"), original.get_value());
        let wanted = previewed.get_untracked().map(|(_, read)| read.set.questions);
        let (session, toast, draft) = (connection.session, connection.toast, stored(connection));
        is_sending.set(true);
        refusal.set(None);
        spawn_local(async move {
            let sent = async {
                let is_overtaken = match wanted {
                    Some(wanted) => is_overtaken(session, &path, &original, &wanted).await?,
                    None => false,
                };
                let replaces = if is_preview || is_overtaken { "" } else { &original.id };
                let query =
                    format!("name={}&replaces={replaces}&preview={is_preview}", in_query(&name));
                let read = list.send(session, &format!("{path}?{query}")).await?;
                if is_overtaken {
                    toast.show(t!(class_set_overtaken).into());
                }
                api::Result::Ok(read)
            };
            match sent.await {
                Ok(read) if is_preview => drop(previewed.try_set(Some((list, read)))),
                Ok(_) => {
                    draft.remove();
                    close.try_run(());
                }
                Err(error) => drop(refusal.try_set(Some(error.message.into()))),
            }
            is_sending.try_set(false);
        });
    };
    let cancel = move || {
        stored(connection).remove();
        close.run(());
    };
    let take_file = move |file_name: String, list| {
        if name.read_untracked().trim().is_empty() {
            name.set(
                file_name
                    .rsplit_once('.')
                    .map_or(&*file_name, |(stem, _)| stem)
                    .chars()
                    .take(60)
                    .collect(),
            );
        }
        send(list, true);
    };
    afresh(move || {
        let parts = match previewed.get() {
            None => {
                let check = Button::primary(t!(class_check_questions))
                    .off_when(move || is_sending.get())
                    .on_press(move || send(List::of(text.get_untracked().into_bytes()), true));
                vec![
                    Field::new(t!(class_set_name), name).first().build(),
                    text_box(t!(class_paste_questions), t!(class_questions_example), text),
                    words("hint", t!(class_paste_questions_hint)),
                    fault(refusal),
                    group(
                        "actions",
                        vec![
                            check,
                            file_button(refusal, take_file),
                            Button::new(t!(cancel)).on_press(cancel),
                        ],
                    ),
                ]
            }
            Some((list, SavedQuestionSet { set, notices: all })) => {
                let save = Button::primary(t!(class_save_set))
                    .off_when(move || is_sending.get())
                    .on_press(move || send(list.clone(), false));
                let cell = |text: String| view! { <bdi>{text}</bdi> }.into_any();
                let row = |Question { prompt, answer, wrong }| {
                    ("", vec![cell(prompt), cell(answer), cell(wrong.join(" · "))])
                };
                vec![
                    words("terms", t!(class_set_size, count = set.questions.len())),
                    notices(all),
                    fault(refusal),
                    group(
                        "actions",
                        vec![
                            save,
                            Button::new(t!(class_change_set)).on_press(move || previewed.set(None)),
                        ],
                    ),
                    group(
                        "contents listing",
                        vec![table(
                            t!(class_preview),
                            &[t!(class_question), t!(class_answer), t!(class_wrong_answers)],
                            set.questions.into_iter().map(row).collect(),
                        )],
                    ),
                ]
            }
        };
        group("stack", parts)
    })
}
