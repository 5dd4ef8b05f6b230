//! The grid, and what the player is doing with it.

use leptos::prelude::*;
use recess_rules::games::snark::{Clue, Square, Terrain};
use recess_words::t;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent};

use super::hunt::Hunt;
use super::words;
use crate::browser::is_touch_only;
use crate::browser::sound::Sound;
use crate::browser::storage::Stored;
use crate::components::group;

const MARKS: Stored = Stored::for_browser("snark.marks");

/// The squares that the player has ruled out in one swamp.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Marks {
    hunt_id: String,
    /// How many swamps of an expedition came before it.
    #[serde(default)]
    earlier_swamps: u32,
    squares: Vec<Square>,
}

impl Marks {
    fn are_of(&self, hunt: &Hunt) -> bool {
        self.hunt_id == hunt.id && self.earlier_swamps + 1 == hunt.swamp()
    }
}

/// What the player is doing with the swamp, short of shooting.
#[derive(Clone, Copy)]
pub struct Swamp {
    /// `None` while the swamp lies idle.
    pub hunt: Memo<Option<Hunt>>,
    /// The shot that has yet to be answered.
    pub(super) pending: Signal<Option<Square>>,
    shoot: Callback<Square>,
    pub is_marking: RwSignal<bool>,
    pub lit_clue: RwSignal<Option<Clue>>,
    /// Where a loaded cannon or a finger is pointing.
    pub aim: RwSignal<Option<Square>>,
    /// The one square that Tab stops at.
    pub(super) cursor: RwSignal<Square>,
    /// A finger cannot hover, so its first tap only aims a cannon.
    pub(super) only_aims: StoredValue<bool>,
    /// The latest press was a finger's, on squares too small to hit surely. It aims, and a pad fires.
    pub is_fiddly: RwSignal<bool>,
    marks: RwSignal<Marks>,
}

impl Swamp {
    pub fn new(
        hunt: Memo<Option<Hunt>>,
        pending: Signal<Option<Square>>,
        shoot: Callback<Square>,
    ) -> Self {
        Self {
            hunt,
            pending,
            shoot,
            is_marking: RwSignal::default(),
            lit_clue: RwSignal::default(),
            aim: RwSignal::default(),
            cursor: RwSignal::default(),
            only_aims: StoredValue::default(),
            is_fiddly: RwSignal::default(),
            marks: RwSignal::new(MARKS.read().unwrap_or_default()),
        }
    }

    /// Reads the hunt, if it is the player's own and live.
    fn in_play<T>(self, read: impl FnOnce(&Hunt) -> Option<T>) -> Option<T> {
        self.hunt
            .read()
            .as_ref()
            .filter(|hunt| hunt.outcome.is_none() && hunt.watched.is_none())
            .and_then(read)
    }

    pub fn is_open(self, square: Square) -> bool {
        let is_open = |Hunt { view, .. }: &Hunt| {
            let is_barred = view
                .expedition
                .as_ref()
                .is_some_and(|way| !way.kit.is_empty() || way.boojum == Some(square));
            Some(view.cell(square).is_none() && view.terrain(square) != Terrain::Rock && !is_barred)
        };
        self.in_play(is_open) == Some(true)
    }

    pub fn is_marked(self, square: Square) -> bool {
        let marks = self.marks.read();
        self.hunt.read().as_ref().is_some_and(|hunt| marks.are_of(hunt))
            && marks.squares.contains(&square)
    }

    pub fn cannon(self) -> Option<u8> {
        self.in_play(|hunt| hunt.view.cannons.first().copied())
    }

    pub(super) fn mark(self, square: Square) {
        let Some(hunt) = self.hunt.get().filter(|_| self.is_open(square)) else { return };
        let mut marks = self.marks.write();
        if !marks.are_of(&hunt) {
            *marks =
                Marks { earlier_swamps: hunt.swamp() - 1, hunt_id: hunt.id, squares: Vec::new() };
        }
        match marks.squares.iter().position(|&marked| marked == square) {
            Some(place) => _ = marks.squares.remove(place),
            None => marks.squares.push(square),
        }
        MARKS.write(&*marks);
        Sound::Key.play();
    }

    pub(super) fn press(self, square: Square) {
        self.cursor.set(square);
        let only_aims = std::mem::take(&mut *self.only_aims.write_value());
        let is_ruled_out = self.is_marked(square) && self.cannon().is_none();
        // A square that was ruled out is never shot by a slip.
        if self.is_marking.get() || is_ruled_out {
            self.mark(square);
        } else if only_aims && (self.cannon().is_some() || self.is_fiddly.get()) {
            self.aim.set(Some(square));
        } else {
            self.fire(square);
        }
    }

    pub fn fire(self, square: Square) {
        if self.is_open(square) {
            self.is_fiddly.set(false);
            self.lit_clue.set(None);
            self.shoot.run(square);
        }
    }

    fn key(self, size: u8, event: &KeyboardEvent) -> Option<()> {
        if event.ctrl_key() || event.alt_key() || event.meta_key() {
            return None;
        }
        let Square { row, col } = self.cursor.get();
        let (row, col) = match event.key().as_str() {
            "ArrowUp" => (row.saturating_sub(1), col),
            "ArrowDown" => (row + 1, col),
            "ArrowLeft" => (row, col.saturating_sub(1)),
            "ArrowRight" => (row, col + 1),
            "Home" => (row, 0),
            "End" => (row, size),
            "x" | "X" if !event.repeat() => {
                self.mark(Square { row, col });
                (row, col)
            }
            _ => return None,
        };
        event.prevent_default();
        focus(Square { row: row.min(size - 1), col: col.min(size - 1) })
    }

    pub fn grid(self, size: u8) -> AnyView {
        // The cursor looks like advice, so it does not start where the Boojum may be.
        let is_safe = |&square: &Square| {
            let hunt = self.hunt.read_untracked();
            hunt.as_ref().is_none_or(|hunt| hunt.view.terrain(square) != Terrain::Bubbles)
        };
        let mut middle_row = (0..=size / 2).rev().map(|col| Square { row: size / 2, col });
        self.cursor.set(middle_row.find(is_safe).unwrap_or_default());
        let row = move |row: u8| {
            let squares: Vec<_> = (0..size).map(|col| self.square(Square { row, col })).collect();
            view! { <div role="row">{squares}</div> }
        };
        let edge = |class, label: fn(u8) -> String| {
            group(
                class,
                (0..size).map(|index| crate::components::words("", label(index))).collect(),
            )
        };
        view! {
            <div class="swamp" style=("--size", size.to_string())>
                <div class="contents" aria-hidden="true">
                    {edge("swamp-columns", |col| words::column(col).into())}
                    {edge("swamp-rows", |row| (row + 1).to_string())}
                </div>
                <div
                    role="grid"
                    aria-label=t!(snark_swamp)
                    on:keydown=move |event| self.key(size, &event).unwrap_or_default()
                >
                    {(0..size).map(row).collect_view()}
                </div>
            </div>
        }
        .into_any()
    }

    pub fn take_focus(self) {
        self.cursor.try_get_untracked().and_then(focus);
        // A finger has not aimed anywhere yet.
        if is_touch_only() {
            self.aim.try_set(None);
        }
    }
}

fn focus(square: Square) -> Option<()> {
    document()
        .get_element_by_id(&words::square(square))?
        .unchecked_into::<HtmlElement>()
        .focus()
        .ok()
}
