use leptos::prelude::*;
use recess_words::t;

use super::icon;
use crate::browser::sound::{self, Sound};
use crate::reactive::{flag, live, pressed};

/// A button. While it is off it keeps the keyboard's focus, which a `disabled` one would drop.
pub struct Button {
    class: &'static str,
    picture: Option<AnyView>,
    label: String,
    is_off: Signal<bool>,
}

impl Button {
    pub fn new(label: impl Into<String>) -> Self {
        Self { class: "button", picture: None, label: label.into(), is_off: false.into() }
    }

    /// The thing to do next. A screen has at most one.
    pub fn primary(label: impl Into<String>) -> Self {
        Self { class: "button primary", ..Self::new(label) }
    }

    pub fn icon(self, name: &'static str) -> Self {
        self.picture(icon(name))
    }

    pub fn picture(self, picture: AnyView) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn off_when(self, is_off: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { is_off: Signal::derive(is_off), ..self }
    }

    pub fn on_press(self, press: impl Fn() + 'static) -> AnyView {
        self.build(Box::new(press))
    }

    fn build(self, press: Box<dyn Fn()>) -> AnyView {
        let is_off = self.is_off;
        let click = move |_| {
            if !is_off.get_untracked() {
                press();
            }
        };
        view! {
            <button
                type="button"
                class=self.class
                aria-disabled=flag(move || is_off.get())
                on:click=click
            >
                {self.picture}
                {self.label}
            </button>
        }
        .into_any()
    }

    /// Submits the form that it is in.
    pub fn submit(self) -> AnyView {
        view! {
            <button class=self.class aria-disabled=flag(move || self.is_off.get())>
                {self.picture}
                {self.label}
            </button>
        }
        .into_any()
    }

    /// Saves text as a file.
    pub fn download(self, file_name: &str, text: &str) -> AnyView {
        let (href, file_name) = (as_address(file_name, text), file_name.to_owned());
        view! {
            <a class=self.class href=href download=file_name>
                {self.picture}
                {self.label}
            </a>
        }
        .into_any()
    }

    /// The same look for a link.
    pub fn to(self, href: impl Into<String>) -> AnyView {
        view! {
            <a class=self.class href=href.into()>
                {self.picture}
                {self.label}
            </a>
        }
        .into_any()
    }
}

/// iOS adds the ending of the type to a name that has another.
fn as_address(file_name: &str, text: &str) -> String {
    let kind = match file_name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("csv") => "text/csv",
        _ => "text/plain",
    };
    format!("data:{kind};charset=utf-8,{}", String::from(js_sys::encode_uri_component(text)))
}

/// Saves text as a file.
pub fn download_button(label: &'static str, file_name: String, text: &str) -> AnyView {
    let href = as_address(&file_name, text);
    view! {
        <a class="icon-button" href=href download=file_name aria-label=label title=label>
            {icon("download")}
        </a>
    }
    .into_any()
}

pub fn link_button(label: &'static str, href: String, icon_name: &str) -> AnyView {
    view! {
        <a class="icon-button" href=href aria-label=label title=label>
            {icon(icon_name)}
        </a>
    }
    .into_any()
}

pub fn icon_button(label: &'static str, icon_name: &str, press: impl Fn() + 'static) -> AnyView {
    boxed_icon_button(label, icon_name, Box::new(press))
}

fn boxed_icon_button(label: &'static str, icon_name: &str, press: Box<dyn Fn()>) -> AnyView {
    view! {
        <button
            type="button"
            class="icon-button"
            data-icon=icon_name.to_owned()
            aria-label=label
            title=label
            on:click=move |_| press()
        >
            {icon(icon_name)}
        </button>
    }
    .into_any()
}

/// One of a row of links that switch what a page shows.
pub fn tab(label: &str, href: String, is_current: bool) -> AnyView {
    view! {
        <a class="tab" href=href aria-current=is_current.then_some("page")>
            {label.to_owned()}
        </a>
    }
    .into_any()
}

/// A section that opens and closes.
pub fn foldout(icon_name: &str, title: &'static str, body: Vec<AnyView>) -> AnyView {
    view! {
        <details class="settings">
            <summary>{icon(icon_name)}{title}</summary>
            <div class="stack">{body}</div>
        </details>
    }
    .into_any()
}

pub fn sound_toggle() -> AnyView {
    let is_on = RwSignal::new(!sound::is_muted());
    let toggle = move |_| {
        sound::set_muted(is_on.get());
        is_on.set(!sound::is_muted());
        Sound::Pop.play();
    };
    view! {
        <button
            type="button"
            class="icon-button"
            aria-label=t!(sound)
            title=t!(sound)
            aria-pressed=pressed(move || Some(is_on.get()))
            on:click=toggle
        >
            {live(move || icon(if is_on.get() { "sound-on" } else { "sound-off" }))}
        </button>
    }
    .into_any()
}
