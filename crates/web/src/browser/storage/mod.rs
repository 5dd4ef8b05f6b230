//! What the browser remembers. Children share computers, so each value has one owner: it is private
//! to whoever is playing in this tab, unless it is declared to be the device's.

mod area;
mod owner;
mod page_view;
mod version_1;

use std::borrow::Cow;

use area::Area;
pub use area::on_full;
pub use owner::{Owner, handovers, note_handover};
pub use page_view::keep_page_view_through;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
pub use version_1::{open_version_1, settle_unknown};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lifetime {
    Lasting,
    Tab,
    PageView,
}

/// One remembered value. Where the browser refuses storage, a tab's values last until a reload, and
/// the others are forgotten.
pub struct Stored {
    name: Cow<'static, str>,
    lifetime: Lifetime,
    /// `None` for whoever is playing at the moment of each use.
    owner: Option<Owner>,
}

impl Stored {
    pub const fn for_browser(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), lifetime: Lifetime::Lasting, owner: None }
    }

    pub const fn for_tab(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), lifetime: Lifetime::Tab, owner: None }
    }

    /// The value survives a reload and going Back, but not following a link to the page again.
    pub const fn for_page_view(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), lifetime: Lifetime::PageView, owner: None }
    }

    pub fn for_game(game_id: &str, name: &str) -> Self {
        Self { name: format!("{game_id}.{name}").into(), lifetime: Lifetime::Lasting, owner: None }
    }

    pub fn for_class(code: &str, name: &str) -> Self {
        Self::for_game(&format!("class-{code}"), name)
    }

    /// The list of a player's finished runs of this game.
    pub fn records_of(game_id: &str) -> Self {
        Self::for_game(game_id, "records")
    }

    /// Everyone who uses this browser shares it.
    pub const fn for_device(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), lifetime: Lifetime::Lasting, owner: Some(Owner::DEVICE) }
    }

    /// Everyone who uses this tab shares it.
    pub const fn for_device_tab(name: &'static str) -> Self {
        Self { name: Cow::Borrowed(name), lifetime: Lifetime::Tab, owner: Some(Owner::DEVICE) }
    }

    /// A separate value for each site on this origin, since each has its own logins.
    pub fn per_site(self) -> Self {
        Self { name: format!("{} {}", self.name, super::address::base_url()).into(), ..self }
    }

    /// That owner's value, whoever is playing now.
    pub fn of(self, owner: Owner) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// `None` if there is nothing, or nothing of that shape.
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        T::deserialize(&self.json()).ok()
    }

    pub fn write(&self, value: &impl Serialize) {
        self.set(&serde_json::to_value(value).unwrap_or_default().to_string());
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
        let text = self.area().get(&self.key());
        match self.lifetime {
            Lifetime::Lasting => text.or_else(|| self.area().get(&Owner::DEFAULTS.key(&self.name))),
            Lifetime::Tab => text,
            Lifetime::PageView => Some(text?.strip_prefix(&page_view::id())?.into()),
        }
    }

    pub fn set(&self, text: &str) {
        self.try_set(text);
    }

    /// Returns whether it will outlast a reload.
    pub fn try_set(&self, text: &str) -> bool {
        let page_view_id =
            if self.lifetime == Lifetime::PageView { page_view::id() } else { String::new() };
        self.area().set(&self.key(), &(page_view_id + text))
    }

    pub fn remove(&self) {
        self.area().remove(&self.key());
    }

    fn key(&self) -> String {
        self.owner.clone().unwrap_or_else(Owner::current).key(&self.name)
    }

    fn area(&self) -> Area {
        if self.lifetime == Lifetime::Lasting { Area::Browser } else { Area::Tab }
    }
}
