//! Parts of the program that are fetched when they are first needed. The build puts into a part all
//! the code that is reached only through it.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use futures_util::future::{LocalBoxFuture, join};
use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_rules::catalog;
use recess_words::{COMMON, REST, t};
use wasm_split_helpers::SplitLoaderError;

use crate::browser::language;
use crate::browser::time::Backoff;
use crate::components::{Button, loading, notice};
use crate::layout::page;
use crate::reactive::afresh;
use crate::{api, upgrade};

thread_local! {
    /// Whether the latest attempt to fetch a part failed.
    static HAS_FAILED: ArcRwSignal<bool> = ArcRwSignal::new(false);
}

type Fetch<T> = fn() -> LocalBoxFuture<'static, Result<T, SplitLoaderError>>;

pub struct Lazy<T> {
    part: &'static str,
    fetch: Fetch<T>,
    is_asked_for: AtomicBool,
    value: OnceLock<T>,
}

/// A `&'static Lazy` for a value whose code lives in the named part. `$name` must be unique in it.
macro_rules! lazy {
    ($name:ident in $part:ident: $type:ty = $value:expr) => {{
        #[wasm_split_helpers::wasm_split($part, fallible)]
        fn $name() -> Result<$type, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        static LAZY: $crate::lazy::Lazy<$type> =
            $crate::lazy::Lazy::new(stringify!($part), || Box::pin($name()));
        &LAZY
    }};
}

pub(crate) use lazy;

impl<T: Copy> Lazy<T> {
    pub const fn new(part: &'static str, fetch: Fetch<T>) -> Self {
        Self { part, fetch, is_asked_for: AtomicBool::new(false), value: OnceLock::new() }
    }

    /// The first call starts the download. It is reactive until the part has arrived.
    pub fn get(&'static self) -> Option<T> {
        if self.value.get().is_none() {
            HAS_FAILED.with(Track::track);
            if !self.is_asked_for.swap(true, Ordering::Relaxed) {
                spawn_local(self.keep_fetching());
            }
        }
        self.value.get().copied()
    }

    async fn keep_fetching(&'static self) {
        let mut backoff = Backoff::default();
        loop {
            let (code, words) = join((self.fetch)(), words_for(self.part)).await;
            let has_failed = words.and(code.ok()).map(|value| self.value.set(value)).is_none();
            HAS_FAILED.with(|known| known.set(has_failed));
            if !has_failed {
                return;
            }
            // An upgraded server no longer has the old parts. Any request tells the page of the
            // upgrade.
            let _ = api::get::<serde_json::Value>("site", None).await;
            upgrade::reload_if_due();
            backoff.wait().await;
        }
    }
}

/// A game has a bundle of its own, which keeps the way into play short.
fn words_for(part: &'static str) -> LocalBoxFuture<'static, Option<()>> {
    Box::pin(language::fetch(match part {
        "qr" => COMMON,
        _ if catalog::INFOS.iter().any(|game| game.id == part) => part,
        _ => REST,
    }))
}

/// A page that needs a part, and says so until it has arrived.
pub fn page_from<T: Copy + Send + Sync>(
    part: &'static Lazy<T>,
    draw: impl Fn(T) -> AnyView + Send + 'static,
) -> AnyView {
    afresh(move || part.get().map_or_else(waiting, |value| untrack(|| draw(value))))
}

fn waiting() -> AnyView {
    if !HAS_FAILED.with(GetUntracked::get_untracked) {
        return untrack(|| page(t!(loading_title), None, loading()));
    }
    let reload = Button::new(t!(reload)).on_press(|| drop(window().location().reload()));
    let detail = t!(part_missing_detail);
    untrack(|| {
        page(t!(offline_title), None, notice("offline", t!(part_missing), detail, vec![reload]))
    })
}
