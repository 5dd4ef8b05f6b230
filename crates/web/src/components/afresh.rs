use leptos::either::Either;
use leptos::prelude::*;

/// A view that makes new elements at each change. Leptos would otherwise reuse the old ones, and
/// with them an animation that has already played, or another screen's typed text.
pub fn afresh(build: impl FnMut() -> AnyView + Send + 'static) -> AnyView {
    alternate(Box::new(build))
}

fn alternate(mut build: Box<dyn FnMut() -> AnyView + Send>) -> AnyView {
    let mut is_odd = false;
    let view = move || {
        is_odd = !is_odd;
        if is_odd { Either::Left(build()) } else { Either::Right(build()) }
    };
    view.into_any()
}
