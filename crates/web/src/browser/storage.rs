use std::borrow::Cow;

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use web_sys::Storage;

/// One remembered value. A browser that refuses storage simply forgets.
pub struct Stored {
    name: Cow<'static, str>,
    outlives_tab: bool,
}

impl Stored {
    pub const fn for_browser(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), outlives_tab: true }
    }

    pub const fn for_tab(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), outlives_tab: false }
    }

    pub fn for_game(game_id: &str, name: &str) -> Self {
        Self { name: format!("{game_id}.{name}").into(), outlives_tab: true }
    }

    /// `None` if there is nothing, or nothing of that shape.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.json()).ok()
    }

    pub fn write(&self, value: &impl Serialize) {
        self.set(&crate::api::body(value).to_string());
    }

    /// One damaged item does not cost the others.
    pub fn list<T: DeserializeOwned>(&self) -> Vec<T> {
        let json = self.json();
        json.as_array().into_iter().flatten().filter_map(|item| T::deserialize(item).ok()).collect()
    }

    /// Reads afresh, since another tab may have written.
    pub fn edit_list<T: Serialize + DeserializeOwned>(&self, edit: impl FnOnce(&mut Vec<T>)) {
        let mut items = self.list();
        edit(&mut items);
        self.write(&items);
    }

    pub fn on_change_elsewhere(&self, hear: impl Fn() + 'static) {
        let key = self.key();
        super::listen("storage", move |event| {
            if js_sys::Reflect::get(&event, &"key".into()).is_ok_and(|changed| changed == key) {
                hear();
            }
        });
    }

    fn json(&self) -> Value {
        self.get().and_then(|text| text.parse().ok()).unwrap_or_default()
    }

    pub fn get(&self) -> Option<String> {
        self.storage()?.get_item(&self.key()).ok()?
    }

    pub fn set(&self, value: &str) {
        if let Some(storage) = self.storage() {
            let _ = storage.set_item(&self.key(), value);
        }
    }

    /// The key carries the format's version.
    fn key(&self) -> String {
        format!("recess.v1.{}", self.name)
    }

    fn storage(&self) -> Option<Storage> {
        if self.outlives_tab { window().local_storage() } else { window().session_storage() }
            .ok()?
    }
}
