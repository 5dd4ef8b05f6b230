//! Leptos's reactive parts with their closures boxed. Leptos compiles its machinery again for each
//! closure that it is given, at about two kilobytes a time; through these, it does so once.

use leptos::either::Either;
use leptos::prelude::*;

/// A part of the page that is drawn again when a signal that it reads changes.
pub fn live<View: IntoAny>(mut draw: impl FnMut() -> View + Send + 'static) -> AnyView {
    live_view(Box::new(move || draw().into_any()))
}

#[inline(never)]
fn live_view(draw: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
    draw.into_any()
}

/// Like [`live`], but with new elements at each change. Leptos would otherwise reuse the old ones,
/// and with them an animation that has already played, or another screen's typed text.
pub fn afresh(mut draw: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    let mut is_odd = false;
    live(move || {
        is_odd = !is_odd;
        if is_odd { Either::<AnyView, AnyView>::Left(draw()) } else { Either::Right(draw()) }
    })
}

/// A value for an attribute, or a piece of text, that follows signals.
pub fn bound<T>(read: impl FnMut() -> T + Send + 'static) -> Box<dyn FnMut() -> T + Send> {
    Box::new(read)
}

type Attribute = Box<dyn FnMut() -> Option<&'static str> + Send>;

/// An ARIA attribute that is `true` or absent.
pub fn flag(is_set: impl Fn() -> bool + Send + 'static) -> Attribute {
    bound(move || is_set().then_some("true"))
}

/// An ARIA attribute that is `true`, `false` or absent.
pub fn pressed(state: impl Fn() -> Option<bool> + Send + 'static) -> Attribute {
    bound(move || state().map(|is_on| if is_on { "true" } else { "false" }))
}

pub fn memo<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn() -> T + Send + Sync + 'static,
) -> Memo<T> {
    memo_from(move |_| compute())
}

/// A memo that is given its previous value.
pub fn memo_from<T: PartialEq + Send + Sync + 'static>(
    compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static,
) -> Memo<T> {
    boxed_memo(Box::new(compute))
}

type Compute<T> = Box<dyn Fn(Option<&T>) -> T + Send + Sync>;

#[inline(never)]
fn boxed_memo<T: PartialEq + Send + Sync + 'static>(compute: Compute<T>) -> Memo<T> {
    Memo::new(compute)
}

/// Whatever `run` returns, such as a timer, is dropped when it runs again or the screen goes.
pub fn effect<Held: 'static>(mut run: impl FnMut() -> Held + 'static) {
    let mut held = None;
    boxed_effect(Box::new(move || drop(held.replace(run()))));
}

#[inline(never)]
fn boxed_effect(mut run: Box<dyn FnMut()>) {
    Effect::new(move |_| run());
}

/// Runs until it is done or the calling screen or effect is cleaned up.
pub fn task(work: impl Future<Output = ()> + 'static) {
    boxed_task(Box::pin(work));
}

#[inline(never)]
fn boxed_task(work: std::pin::Pin<Box<dyn Future<Output = ()>>>) {
    let (stop, stoppable) = futures_util::future::AbortHandle::new_pair();
    let work = futures_util::future::Abortable::new(work, stoppable);
    leptos::task::spawn_local(async move { work.await.unwrap_or_default() });
    on_cleanup(move || stop.abort());
}
