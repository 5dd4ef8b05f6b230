use std::sync::Arc;

use leptos::html;
use leptos::prelude::*;
use recess_words::{Key, t};
use wasm_bindgen::JsCast;

use super::toast::latest_toast;
use super::{Button, group, icon_button, words};
use crate::browser::focus::give_without_scrolling;
use crate::reactive::{effect, live, memo};

/// A modal dialog. The browser holds the focus inside it, returns it afterwards, and closes it on
/// Escape. `body` is built afresh at each opening.
pub fn dialog(
    title: &'static str,
    is_open: RwSignal<bool>,
    body: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    build(title, is_open, Arc::new(body))
}

fn build(
    title: &'static str,
    is_open: RwSignal<bool>,
    body: Arc<dyn Fn() -> AnyView + Send + Sync>,
) -> AnyView {
    let element = NodeRef::<html::Dialog>::new();
    let is_showing = memo(move || is_open.get());
    effect(move || match (element.get(), is_showing.get()) {
        // The body must be there first, for the browser to find what to focus.
        (Some(dialog), true) => request_animation_frame(move || show(&dialog)),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });
    let close_from_backdrop = move |event: web_sys::PointerEvent| {
        if event.target() == event.current_target() {
            is_open.set(false);
        }
    };
    let contents = move || {
        view! {
            <div class="dialog-sheet">
                <div class="dialog-head">
                    <h2>{title}</h2>
                    {icon_button(t!(close), "close", move || is_open.set(false))}
                </div>
                {untrack(|| body())}
                {latest_toast()}
            </div>
        }
    };
    view! {
        <dialog
            node_ref=element
            aria-label=title
            on:close=move |_: web_sys::Event| is_open.set(false)
            on:pointerdown=close_from_backdrop
        >
            {live(move || is_showing.get().then(&contents))}
        </dialog>
    }
    .into_any()
}

/// A browser focuses a sheet that scrolls, and drops the focus if the sheet then comes to fit.
fn show(dialog: &web_sys::HtmlDialogElement) {
    let _ = dialog.show_modal();
    if let Ok(Some(close)) = dialog.query_selector(".dialog-sheet:focus button") {
        give_without_scrolling(close.unchecked_ref());
    }
}

/// A button that opens a dialog of the same name.
pub fn dialog_button(
    icon_name: &'static str,
    title: &'static str,
    body: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let is_open = RwSignal::new(false);
    vec![
        Button::new(title).icon(icon_name).on_press(move || is_open.set(true)),
        dialog(title, is_open, body),
    ]
    .into_any()
}

/// What to ask before something that cannot be undone.
#[derive(Clone, Copy)]
pub struct Question {
    pub title: Key,
    pub warning: Key,
    pub no: Key,
    pub yes: Key,
}

impl Question {
    pub fn ask(self, is_open: RwSignal<bool>, act: impl Fn() + Send + Sync + 'static) -> AnyView {
        self.build(is_open, Arc::new(act))
    }

    fn build(self, is_open: RwSignal<bool>, act: Arc<dyn Fn() + Send + Sync>) -> AnyView {
        dialog(self.title.text(), is_open, move || {
            let act = act.clone();
            let answers = vec![
                Button::primary(self.no).on_press(move || is_open.set(false)),
                Button::new(self.yes).on_press(move || {
                    is_open.set(false);
                    act();
                }),
            ];
            group("stack", vec![words("", self.warning), group("actions", answers)])
        })
    }
}
