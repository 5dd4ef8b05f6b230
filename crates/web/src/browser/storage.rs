use leptos::prelude::window;
use web_sys::Storage;

/// One remembered value. A browser that refuses storage simply forgets.
pub struct Stored {
    name: &'static str,
    outlives_tab: bool,
}

impl Stored {
    pub const fn for_browser(name: &'static str) -> Self {
        Self { name, outlives_tab: true }
    }

    pub const fn for_tab(name: &'static str) -> Self {
        Self { name, outlives_tab: false }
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
