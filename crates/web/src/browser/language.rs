//! Which language the page is in, and fetching its messages. The server picks it, by a cookie that
//! holds the player's choice or else by the browser's own setting.

use std::cell::{Cell, RefCell};

use gloo_net::http::RequestBuilder;
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_words::{COMMON, Language, MESSAGE_END, REST};
use wasm_bindgen::JsCast;
use web_sys::HtmlDocument;

use super::intl::PageLocale;
use super::shell;

const REMEMBERED_SECONDS: u32 = 400 * 24 * 60 * 60;

/// A language, and the names of the bundles that it has.
struct Fetched {
    locale: PageLocale,
    bundles: RefCell<Vec<&'static str>>,
}

thread_local! {
    static CURRENT: Cell<&'static Fetched> = Cell::new(Fetched::new(shell::language()));
    /// The latest choice, which may still be on its way.
    static CHOSEN: Cell<Option<Language>> = const { Cell::new(None) };
    /// The bundles of all the parts that have been asked for.
    static NEEDED: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
    static SWITCHES: ArcRwSignal<u32> = ArcRwSignal::new(0);
}

pub fn locale() -> &'static PageLocale {
    &CURRENT.get().locale
}

pub fn current() -> Language {
    locale().language
}

/// "Ana, Ben and Cho".
pub fn list_of(items: &[String]) -> String {
    locale().list(items).unwrap_or_default()
}

/// How often the language has been switched since the page loaded. Reactive.
pub fn switches() -> u32 {
    SWITCHES.with(Get::get)
}

/// Nothing can be drawn before this has succeeded.
pub async fn start() -> Option<()> {
    recess_words::read_in(locale());
    // Safari forgets a cookie that a page wrote after a week, unless the page writes it again.
    if remembered() == Some(current()) {
        remember(current());
    }
    fetch(COMMON).await
}

/// The server answers in the language that any tab chose last, so a tab takes that up when it is used again.
pub fn follow_other_tabs() {
    super::listen("focus", |_| {
        if let Some(language) = remembered().filter(|&language| language != current()) {
            spawn_local(async move { switch_to(language).await.unwrap_or_default() });
        }
    });
}

/// From now on, a switch fetches this bundle too.
pub async fn fetch(bundle: &'static str) -> Option<()> {
    NEEDED.with_borrow_mut(|needed| needed.extend((!needed.contains(&bundle)).then_some(bundle)));
    // A switch that ends meanwhile has fetched it too.
    CURRENT.get().fetch(bundle).await
}

/// If its messages cannot be fetched, nothing changes.
pub async fn switch_to(language: Language) -> Option<()> {
    CHOSEN.set(Some(language));
    let fetched = if language == current() { CURRENT.get() } else { Fetched::new(language) };
    fetched.fetch_needed().await?;
    if CHOSEN.get() == Some(language) {
        remember(language);
    }
    if CHOSEN.get() == Some(language) && language != current() {
        CURRENT.set(fetched);
        recess_words::read_in(locale());
        document().document_element()?.set_attribute("lang", language.tag).ok()?;
        SWITCHES.with(|switches| switches.set(switches.get_untracked() + 1));
    }
    Some(())
}

impl Fetched {
    fn new(language: Language) -> &'static Self {
        Box::leak(Box::new(Self { locale: PageLocale::new(language), bundles: RefCell::default() }))
    }

    fn lacks(&self, bundle: &str) -> bool {
        let bundles = self.bundles.borrow();
        !bundles.contains(&bundle) && (bundle == COMMON || !bundles.contains(&REST))
    }

    async fn fetch(&self, bundle: &'static str) -> Option<()> {
        if self.lacks(bundle) {
            let url = shell::asset_url(&self.locale.language.file_of(bundle));
            let text = RequestBuilder::new(&url).send().await.ok()?.text().await.ok()?;
            // A network's sign-in page may have come in its place.
            text.ends_with(MESSAGE_END).then(|| self.locale.add(text))?;
            self.bundles.borrow_mut().push(bundle);
        }
        Some(())
    }

    /// More may come to be needed while it waits.
    async fn fetch_needed(&self) -> Option<()> {
        while let Some(bundle) =
            NEEDED.with_borrow(|needed| needed.iter().copied().find(|name| self.lacks(name)))
        {
            self.fetch(bundle).await?;
        }
        Some(())
    }
}

fn cookies() -> HtmlDocument {
    document().unchecked_into()
}

fn remembered() -> Option<Language> {
    let all = cookies().cookie().ok()?;
    let mut values = all.split("; ").filter_map(|one| one.strip_prefix(Language::COOKIE));
    Language::find(values.next()?.strip_prefix('=')?)
}

fn remember(Language { tag, .. }: Language) {
    let (name, path) = (Language::COOKIE, shell::base_path());
    let cookie = format!("{name}={tag}; Path={path}; Max-Age={REMEMBERED_SECONDS}; SameSite=Lax");
    let _ = cookies().set_cookie(&cookie);
}
