//! The latest rounds of a bout side by side, since a habit shows only over several.

use leptos::prelude::*;
use recess_rules::bout::{CHARACTER, PLAYER};
use recess_words::t;

use super::identity;
use super::sitting::Sitting;
use crate::components::{group, words};
use crate::reactive::live;
use crate::turn_ui::{PlayedRound, Transcript};

const ROUNDS_SHOWN: usize = 5;

/// `shown` has the rounds of the match at `index` whose results are out.
pub(super) fn view(sitting: Sitting, index: usize, shown: Memo<Transcript>) -> AnyView {
    let (screen, name) = (sitting.screen, identity(sitting.terms().character).1);
    let mut earlier: Vec<PlayedRound> = Vec::new();
    for one in sitting.bout.read_untracked().matches().iter().take(index) {
        let opening = Transcript::from_position(screen, &one.options, &one.opening);
        let whole = one.rounds.iter().fold(opening, |so_far, round| so_far?.and(round.clone()));
        earlier.extend(whole.into_iter().flat_map(|whole| whole.rounds));
    }
    live(move || {
        let rounds = [&earlier[..], &shown.read().rounds].concat();
        let latest = &rounds[rounds.len().saturating_sub(ROUNDS_SHOWN)..];
        let mut cells = vec![words("", name), words("", t!(you))];
        cells.extend(
            latest
                .iter()
                .flat_map(|round| [CHARACTER, PLAYER].map(|seat| (screen.sketch)(round, seat)))
                .flatten(),
        );
        // A screen reader has heard each round as it ended.
        view! { <div aria-hidden="true">{group("lately", cells)}</div> }
    })
}
