//! Controls for picking among a few things.

use leptos::prelude::*;
use web_sys::HtmlSelectElement;

use crate::reactive::bound;

pub struct Choice {
    label: String,
    picture: Option<AnyView>,
    is_chosen: Box<dyn FnMut() -> bool + Send>,
    choose: Box<dyn Fn()>,
}

impl Choice {
    pub fn new(
        label: &str,
        is_chosen: impl FnMut() -> bool + Send + 'static,
        choose: impl Fn() + 'static,
    ) -> Self {
        Self {
            label: label.into(),
            picture: None,
            is_chosen: bound(is_chosen),
            choose: Box::new(choose),
        }
    }

    pub fn picture(self, picture: AnyView) -> Self {
        Self { picture: Some(picture), ..self }
    }
}

/// A row of radio buttons that look like keys.
pub fn choices(legend: &'static str, choices: Vec<Choice>) -> AnyView {
    thread_local!(static GROUPS: std::cell::Cell<u32> = const { std::cell::Cell::new(0) });
    let group = format!("choices-{}", GROUPS.replace(GROUPS.get().wrapping_add(1)));
    let radio = |Choice { label, picture, is_chosen, choose }| {
        view! {
            <label>
                <input
                    type="radio"
                    name=group.clone()
                    prop:checked=is_chosen
                    on:change=move |_| choose()
                />
                <span>{picture}{label}</span>
            </label>
        }
    };
    view! {
        <fieldset class="choices">
            <legend>{legend}</legend>
            <div>{choices.into_iter().map(radio).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

pub fn drop_down(label: &str, choices: Vec<Choice>) -> AnyView {
    let option = |Choice { label, is_chosen, choose, .. }| {
        (view! { <option prop:selected=is_chosen>{label}</option> }, choose)
    };
    let (options, choosers): (Vec<_>, Vec<_>) = choices.into_iter().map(option).unzip();
    let change = move |event| {
        let place = event_target::<HtmlSelectElement>(&event).selected_index();
        if let Some(choose) = usize::try_from(place).ok().and_then(|place| choosers.get(place)) {
            choose();
        }
    };
    view! {
        <label class="field">
            {label.to_owned()}<select aria-label=label.to_owned() on:change=change>
                {options}
            </select>
        </label>
    }
    .into_any()
}

/// The choice's `choose` is called on every toggle.
pub fn checkbox(Choice { label, is_chosen, choose, .. }: Choice) -> AnyView {
    view! {
        <label class="checkbox">
            <input type="checkbox" prop:checked=is_chosen on:change=move |_| choose() />
            {label}
        </label>
    }
    .into_any()
}
