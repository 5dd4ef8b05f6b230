//! Forms, their text fields, and saying what was wrong with them.

use leptos::html;
use leptos::prelude::*;
use recess_words::t;
use web_sys::{FocusEvent, HtmlInputElement, SubmitEvent};

use crate::reactive::{bound, effect, flag, pressed};

pub fn form(class: &'static str, parts: Vec<AnyView>, submit: impl Fn() + 'static) -> AnyView {
    boxed_form(class, parts, Box::new(submit))
}

fn boxed_form(class: &'static str, parts: Vec<AnyView>, submit: Box<dyn Fn()>) -> AnyView {
    let on_submit = move |event: SubmitEvent| {
        event.prevent_default();
        submit();
    };
    view! {
        <form class=class novalidate on:submit=on_submit>
            {parts}
        </form>
    }
    .into_any()
}

/// Why something was refused. It scrolls itself into view, since a phone may have no room for it.
pub fn fault(message: RwSignal<Option<String>>) -> AnyView {
    let element = NodeRef::<html::P>::new();
    effect(move || {
        if let (Some(element), true) = (element.get(), message.read().is_some()) {
            bring_into_view(element.into());
        }
    });
    view! {
        <p node_ref=element class="fault" role="alert">
            {bound(move || message.get())}
        </p>
    }
    .into_any()
}

/// For an answer that appears under a form, where it may be below the screen's edge.
pub fn bring_into_view(element: web_sys::Element) {
    request_animation_frame(move || {
        let viewport_px =
            window().inner_height().ok().and_then(|height| height.as_f64()).unwrap_or_default();
        if element.get_bounding_client_rect().bottom() > viewport_px * 0.85 {
            element.scroll_into_view_with_bool(false);
        }
    });
}

/// A labelled line of text.
pub struct Field {
    label: &'static str,
    text: RwSignal<String>,
    class: &'static str,
    kind: &'static str,
    input_mode: Option<&'static str>,
    autocomplete: &'static str,
    hint: Option<String>,
    is_first: bool,
    refusal: Option<RwSignal<Option<String>>>,
}

impl Field {
    pub fn new(label: &'static str, text: RwSignal<String>) -> Self {
        Self {
            label,
            text,
            class: "",
            kind: "text",
            input_mode: None,
            autocomplete: "off",
            hint: None,
            is_first: false,
            refusal: None,
        }
    }

    /// Shown in capitals.
    pub fn code(label: &'static str, text: RwSignal<String>) -> Self {
        Self { class: "code-input", ..Self::new(label, text) }
    }

    /// Brings up a phone's number keys.
    pub fn number(label: &'static str, text: RwSignal<String>) -> Self {
        Self { input_mode: Some("numeric"), ..Self::new(label, text) }
    }

    /// Holds a day as `2027-01-04`, and is empty until a whole one has been given.
    pub fn date(label: &'static str, text: RwSignal<String>) -> Self {
        Self { kind: "date", ..Self::new(label, text) }
    }

    /// Tells the browser what belongs here, such as `email` or `new-password`.
    pub fn holding(self, autocomplete: &'static str) -> Self {
        let kind = match autocomplete {
            "email" => "email",
            "new-password" | "current-password" => "password",
            _ => "text",
        };
        Self { kind, autocomplete, ..self }
    }

    pub fn text(&self) -> RwSignal<String> {
        self.text
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }

    /// Takes the focus when its dialog opens, ready to be typed over.
    pub fn first(self) -> Self {
        Self { is_first: true, ..self }
    }

    /// Marks the field while there is a refusal, which typing clears.
    pub fn refused_by(self, refusal: RwSignal<Option<String>>) -> Self {
        Self { refusal: Some(refusal), ..self }
    }

    pub fn build(self) -> AnyView {
        let Self { text, is_first, refusal, .. } = self;
        let edit = move |event| {
            text.set(event_target_value(&event));
            refusal.inspect(|refusal| refusal.set(None));
        };
        let focus = move |event: FocusEvent| {
            if is_first {
                event_target::<HtmlInputElement>(&event).select();
            }
        };
        let is_refused = flag(move || refusal.is_some_and(|refusal| refusal.read().is_some()));
        let (is_password, is_revealed) = (self.kind == "password", RwSignal::new(false));
        let kind = bound(move || if is_revealed.get() { "text" } else { self.kind });
        let reveal = is_password.then(|| {
            view! {
                <button
                    type="button"
                    class="reveal"
                    aria-label=t!(show_password)
                    aria-pressed=pressed(move || Some(is_revealed.get()))
                    on:click=move |_| is_revealed.set(!is_revealed.get())
                >
                    {super::icon("eye")}
                </button>
            }
        });
        view! {
            <div class=is_password.then_some("with-reveal")>
                <label class="field">
                    {self.label}
                    <input
                        class=self.class
                        type=kind
                        inputmode=self.input_mode
                        prop:value=bound(move || text.get())
                        autofocus=is_first
                        autocomplete=self.autocomplete
                        spellcheck="false"
                        aria-description=self.hint.clone()
                        aria-invalid=is_refused
                        on:focus=focus
                        on:input=edit
                    />
                </label>
                {self.hint.map(|hint| view! { <p class="hint">{hint}</p> })}
                {reveal}
            </div>
        }
        .into_any()
    }
}
