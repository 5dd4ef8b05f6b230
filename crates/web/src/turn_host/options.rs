//! A game's options, described once and shown as a form or as a summary.

use leptos::prelude::*;
use serde_json::Value;

use super::Screen;
use crate::components::{Choice, choices};

pub struct OptionField {
    pub key: &'static str,
    pub label: &'static str,
    pub values: &'static [OptionValue],
}

pub struct OptionValue {
    pub json: &'static str,
    pub label: &'static str,
    /// The rule that this value makes, as a sentence.
    pub rule: &'static str,
}

impl OptionValue {
    fn value(&self) -> Value {
        self.json.parse().unwrap_or_default()
    }
}

impl OptionField {
    fn rule_in(&self, options: &Value) -> Option<&'static str> {
        self.values
            .iter()
            .find(|value| options.get(self.key) == Some(&value.value()))
            .map(|value| value.rule)
    }
}

/// `options` must hold an object with every default filled in.
pub fn options_form(screen: &'static Screen, options: RwSignal<Value>) -> AnyView {
    let field = move |field: &'static OptionField| {
        let choice = |value: &'static OptionValue| Choice {
            label: value.label.into(),
            is_chosen: Signal::derive(move || field.rule_in(&options.read()) == Some(value.rule)),
            choose: Box::new(move || {
                if let Some(chosen) = options.write().get_mut(field.key) {
                    *chosen = value.value();
                }
            }),
        };
        view! {
            <div>
                {choices(field.label, field.values.iter().map(choice).collect())}
                <p class="hint">{move || field.rule_in(&options.read())}</p>
            </div>
        }
    };
    screen.options.iter().map(field).collect_view().into_any()
}

/// A sentence for each option that differs from its default.
pub fn house_rules(screen: &Screen, options: &Value) -> Vec<&'static str> {
    let defaults = screen.default_options();
    let changed =
        screen.options.iter().filter(|field| options.get(field.key) != defaults.get(field.key));
    changed.filter_map(|field| field.rule_in(options)).collect()
}
