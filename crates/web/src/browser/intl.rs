//! One language in the page: its messages, with the browser's own plurals, numbers and lists.

use std::cell::RefCell;

use js_sys::{Array, Intl, JSON, Object};
use recess_words::{Decimal, Key, Language, Locale, MESSAGE_END};
use wasm_bindgen::JsCast;

pub struct PageLocale {
    pub language: Language,
    /// The browser's own tag if that is of this language, so that en-GB keeps its own dates.
    pub tag: String,
    patterns: RefCell<Vec<&'static str>>,
    /// These are slow to make, and a game in play needs them at every frame.
    whole_numbers: js_sys::Function,
    plurals: Intl::PluralRules,
}

impl PageLocale {
    pub fn new(language: Language) -> Self {
        let own = Intl::NumberFormat::new(&Array::new(), &Object::new()).resolved_options();
        let own = js_sys::Reflect::get(&own, &"locale".into()).ok().and_then(|tag| tag.as_string());
        let tag = own.filter(|tag| language.is_spoken_in(tag)).unwrap_or(language.tag.into());
        let tags = Array::of1(&tag.as_str().into());
        Self {
            language,
            tag,
            patterns: RefCell::default(),
            whole_numbers: number_writer(&tags, 0),
            plurals: Intl::PluralRules::new(&tags, &Object::new()),
        }
    }

    /// The text is never freed, so that a message can be lent for as long as anything shows it.
    pub fn add(&self, bundle: String) {
        let mut patterns = self.patterns.borrow_mut();
        for (index, pattern) in bundle.leak().split(MESSAGE_END).enumerate() {
            match patterns.get_mut(index) {
                None => patterns.push(pattern),
                Some(known) if known.is_empty() => *known = pattern,
                Some(_) => {}
            }
        }
    }

    pub fn list(&self, items: &[String]) -> Option<String> {
        let items = Array::from_iter(items.iter().map(wasm_bindgen::JsValue::from));
        ListFormat::new(&self.tag).format(&items).as_string()
    }

    fn tags(&self) -> Array {
        Array::of1(&self.tag.as_str().into())
    }
}

#[wasm_bindgen::prelude::wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type ListFormat;

    #[wasm_bindgen(constructor, js_namespace = Intl)]
    fn new(tag: &str) -> ListFormat;

    #[wasm_bindgen(method)]
    fn format(this: &ListFormat, items: &Array) -> wasm_bindgen::JsValue;
}

fn options(json: &str) -> Object {
    JSON::parse(json).unwrap_or_default().unchecked_into()
}

fn number_writer(tags: &Array, places: u8) -> js_sys::Function {
    let json = format!(r#"{{"minimumFractionDigits":{places},"maximumFractionDigits":{places}}}"#);
    Intl::NumberFormat::new(tags, &options(&json)).format()
}

impl Locale for PageLocale {
    fn pattern(&self, key: Key) -> &str {
        let pattern = self.patterns.borrow().get(key.index()).copied().unwrap_or_default();
        if pattern.is_empty() {
            // The browser tests fail on this. It means that the message is in the wrong file.
            leptos::logging::error!("Message {} has not been fetched.", key.index());
        }
        pattern
    }

    fn category(&self, Decimal(value, _): Decimal) -> String {
        self.plurals.select(value).into()
    }

    fn write(&self, Decimal(value, places): Decimal) -> String {
        let writer = match places {
            0 => &self.whole_numbers,
            _ => &number_writer(&self.tags(), places),
        };
        writer
            .call1(writer, &value.into())
            .ok()
            .and_then(|text| text.as_string())
            .unwrap_or_default()
    }
}
