//! A game's options, described once and shown as a form or as a summary.

use leptos::prelude::*;
use recess_words::{Key, t};
use serde_json::Value;

use super::AnyTurnScreen;
use crate::components::{Choice, choices};
use crate::reactive::bound;

pub struct OptionField {
    pub key: &'static str,
    pub label: Key,
    pub values: &'static [OptionValue],
}

pub struct OptionValue {
    pub json: &'static str,
    pub label: Key,
    /// The rule that this value makes, as a sentence.
    pub rule: Key,
}

impl OptionValue {
    fn value(&self) -> Value {
        self.json.parse().unwrap_or_default()
    }
}

impl OptionField {
    fn value_in(&self, options: &Value) -> Option<&'static OptionValue> {
        self.values.iter().find(|value| options.get(self.key) == Some(&value.value()))
    }
}

/// `options` must hold an object with every default filled in.
pub fn options_form(screen: &'static AnyTurnScreen, options: RwSignal<Value>) -> AnyView {
    let field = move |field: &'static OptionField| {
        let choice = |value: &'static OptionValue| {
            let choose = move || {
                if let Some(chosen) = options.write().get_mut(field.key) {
                    *chosen = value.value();
                }
            };
            Choice::new(
                value.label.text(),
                move || options.read().get(field.key) == Some(&value.value()),
                choose,
            )
        };
        view! {
            <div>
                {choices(field.label.text(), field.values.iter().map(choice).collect())}
                <p class="hint">
                    {bound(move || {
                        field.value_in(&options.read()).map_or("", |value| value.rule.text())
                    })}
                </p>
            </div>
        }
    };
    screen.options.iter().map(field).collect_view().into_any()
}

fn changed(
    screen: &AnyTurnScreen,
    options: &Value,
) -> Vec<(&'static OptionField, &'static OptionValue)> {
    let defaults = screen.default_options();
    let fields =
        screen.options.iter().filter(|field| options.get(field.key) != defaults.get(field.key));
    fields.filter_map(|field| Some((field, field.value_in(options)?))).collect()
}

/// A sentence for each option that differs from its default.
pub fn house_rules(screen: &AnyTurnScreen, options: &Value) -> Vec<&'static str> {
    changed(screen, options).into_iter().map(|(_, value)| value.rule.text()).collect()
}

/// The same in a few words, empty for the defaults.
pub fn house_rules_in_brief(screen: &AnyTurnScreen, options: &Value) -> String {
    let in_brief = |(field, value): (&OptionField, &OptionValue)| {
        t!(turn_option_in_brief, option = field.label, value = value.label)
    };
    Vec::from_iter(changed(screen, options).into_iter().map(in_brief)).join(" ")
}
