//! Showing a new recovery code until its owner says that they have written it down.

use leptos::prelude::*;
use recess_words::t;

use crate::browser::address;
use crate::browser::storage::Stored;
use crate::components::{Button, words};
use crate::reactive::{effect, memo};
use crate::session::Session;

/// The server cannot show a code again, so this tab keeps it through a reload.
const UNNOTED: Stored = Stored::for_tab("recovery-code");

/// The code that this tab's player has still to write down, if there is one.
#[derive(Clone, Copy)]
pub struct NewCode(RwSignal<Option<String>>);

impl NewCode {
    pub fn of_player(session: Session) -> Self {
        let code = RwSignal::new(None);
        let player_id = memo(move || session.me.get().map(|me| me.id));
        effect(move || {
            let kept = player_id.get().and(UNNOTED.read::<Option<String>>().flatten());
            // A browser that refuses storage still shows the code that it has just been given.
            if kept.is_some() || player_id.get().is_none() {
                code.set(kept);
            }
        });
        Self(code)
    }

    /// Reactive.
    pub fn get(self) -> Option<String> {
        self.0.get()
    }

    pub fn set(self, code: Option<String>) {
        UNNOTED.write(&code);
        self.0.set(code);
    }

    /// `then` runs once the player has said that the code is safe.
    pub fn show(self, code: &str, then: fn()) -> AnyView {
        let advice = t!(account_code_advice);
        let name = Session::get().me.get_untracked().map(|me| me.name).unwrap_or_default();
        let file = t!(account_code_file, address = address::base_url(), name, code) + "\n";
        let save = Button::new(t!(account_save_code))
            .icon("download")
            .download("recess-recovery-code.txt", &file);
        let done = Button::primary(t!(account_code_noted)).on_press(move || {
            self.set(None);
            then();
        });
        // The form has gone, and the focus with it.
        let shown = NodeRef::<leptos::html::Div>::new();
        shown.on_load(|shown| drop(shown.focus()));
        view! {
            <div node_ref=shown class="stack" tabindex="-1">
                {words("", advice)}
                {words("recovery-code", code)}
                {save}
                {done}
            </div>
        }
        .into_any()
    }
}
