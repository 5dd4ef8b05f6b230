use std::any::Any;
use std::cell::RefCell;

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_words::{Language, t};

use super::{Toast, dialog, group, icon_button};
use crate::browser::language;
use crate::reactive::afresh;

pub fn language_switch() -> AnyView {
    let (is_open, toast) = (RwSignal::new(false), Toast::get());
    let choice = move |offered: Language| {
        let choose = move |_| {
            spawn_local(async move {
                match language::switch_to(offered).await {
                    Some(()) => drop(is_open.try_set(false)),
                    None => toast.show(t!(language_not_fetched).into()),
                }
            });
        };
        let is_current = (offered == language::current()).then_some("true");
        view! {
            <button
                type="button"
                class="button"
                lang=offered.tag
                aria-current=is_current
                on:click=choose
            >
                {offered.name}
            </button>
        }
        .into_any()
    };
    let choices = move || group("stack languages", Language::offered().map(choice).collect());
    let button = icon_button(t!(language), "globe", move || is_open.set(true));
    group("contents language-switch", vec![button, dialog(t!(language), is_open, choices)])
}

/// Draws something again whenever the language is switched.
pub fn in_each_language(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    afresh(move || {
        language::switches();
        untrack(&draw)
    })
}

thread_local! {
    /// What a switch has taken off the screen, until the screen is drawn again.
    static CARRIED: RefCell<Vec<(&'static str, Box<dyn Any>)>> = const { RefCell::new(Vec::new()) };
}

/// On a shared device, what one page did not take back must not turn up on a later one.
pub fn forget_carried() {
    CARRIED.take();
}

/// A signal for work that is stored nowhere, such as a draft. It keeps its value when a switch draws the
/// page again. `name` must be unique on the page.
pub fn kept_through_switch<T: Clone + Send + Sync + 'static>(
    name: &'static str,
    fresh: T,
) -> RwSignal<T> {
    let carried = CARRIED.with_borrow_mut(|carried| {
        let index = carried.iter().position(|(known, _)| *known == name)?;
        carried.swap_remove(index).1.downcast().ok()
    });
    let signal = RwSignal::new(carried.map_or(fresh, |value| *value));
    let (switches, kept) = (untrack(language::switches), ArcRwSignal::from(signal));
    on_cleanup(move || {
        if untrack(language::switches) != switches {
            let value = Box::new(kept.get_untracked());
            CARRIED.with_borrow_mut(|carried| carried.push((name, value)));
        }
    });
    signal
}
