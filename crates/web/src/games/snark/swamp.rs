//! The grid of squares.

use leptos::prelude::*;
use recess_rules::games::snark::{Cell, Clue, Direction, Square};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsCast;
use web_sys::{HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

use super::hunt::Hunt;
use super::words;
use crate::browser::sound::Sound;
use crate::browser::storage::Stored;
use crate::components::{art, burst, group};
use crate::reactive::{afresh, bound, flag, live, memo};

const MARKS: Stored = Stored::for_browser("snark.marks");
const PLANTS: [&str; 3] = ["snark/swamp-reeds", "snark/swamp-lily", "snark/swamp-tuft"];

/// The squares that the player has ruled out in one hunt.
#[derive(Clone, Default, Serialize, Deserialize)]
struct Marks {
    hunt_id: String,
    squares: Vec<Square>,
}

/// What the player is doing with the swamp, short of shooting.
#[derive(Clone, Copy)]
pub struct Swamp {
    /// `None` while the swamp lies idle.
    pub hunt: Memo<Option<Hunt>>,
    /// The shot that has yet to be answered.
    pending: Signal<Option<Square>>,
    shoot: Callback<Square>,
    pub is_marking: RwSignal<bool>,
    pub lit_clue: RwSignal<Option<Clue>>,
    /// Where a loaded cannon is pointing.
    pub aim: RwSignal<Option<Square>>,
    /// The one square that Tab stops at.
    cursor: RwSignal<Square>,
    /// A finger cannot hover, so its first tap only aims a cannon.
    only_aims: StoredValue<bool>,
    marks: RwSignal<Marks>,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    cell: Option<Cell>,
    /// Shown only because the hunt is over.
    is_revealed: bool,
    is_marked: bool,
    /// The clue that was given here, and whether it has been overtaken.
    bearing: Option<(Direction, bool)>,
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
        self.in_play(|hunt| Some(hunt.view.cell(square).is_none())) == Some(true)
    }

    pub fn cannon(self) -> Option<u8> {
        self.in_play(|hunt| hunt.view.cannons.first().copied())
    }

    fn mark(self, square: Square) {
        let Some(hunt_id) =
            self.in_play(|hunt| Some(hunt.id.clone())).filter(|_| self.is_open(square))
        else {
            return;
        };
        let mut marks = self.marks.write();
        if marks.hunt_id != hunt_id {
            *marks = Marks { hunt_id, squares: Vec::new() };
        }
        match marks.squares.iter().position(|&marked| marked == square) {
            Some(place) => _ = marks.squares.remove(place),
            None => marks.squares.push(square),
        }
        MARKS.write(&*marks);
        Sound::Key.play();
    }

    fn press(self, square: Square) {
        self.cursor.set(square);
        let only_aims = std::mem::take(&mut *self.only_aims.write_value());
        let is_ruled_out = self.look(square).is_marked && self.cannon().is_none();
        // A square that was ruled out is never shot by a slip.
        if self.is_marking.get() || is_ruled_out {
            self.mark(square);
        } else if only_aims && self.cannon().is_some() {
            self.aim.set(Some(square));
        } else if self.is_open(square) {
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
        self.cursor.set(Square { row: size / 2, col: size / 2 });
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
                    aria-label="Swamp"
                    on:keydown=move |event| self.key(size, &event).unwrap_or_default()
                >
                    {(0..size).map(row).collect_view()}
                </div>
            </div>
        }
        .into_any()
    }

    fn look(self, square: Square) -> Look {
        let hunt = self.hunt.read();
        let Some(Hunt { id, view, .. }) = &*hunt else { return Look::default() };
        let place = [square.row, square.col];
        let snark =
            view.snarks.iter().flatten().any(|snark| *snark == place).then_some(Cell::Snark);
        let item = view
            .missed_items
            .iter()
            .flatten()
            .find(|(row, col, _)| [*row, *col] == place)
            .map(|item| item.2);
        let bearing =
            view.clues.iter().zip(&view.overtaken).find_map(|(clue, &is_overtaken)| match *clue {
                Clue::Bearing { row, col, direction } if [row, col] == place => {
                    Some((direction, is_overtaken))
                }
                _ => None,
            });
        let (found, marks) = (view.cell(square), self.marks.read());
        Look {
            cell: found.or(snark).or(item),
            is_revealed: found.is_none() && view.snarks.is_some(),
            is_marked: marks.hunt_id == *id && marks.squares.contains(&square),
            bearing,
        }
    }

    fn square(self, square: Square) -> AnyView {
        let look = memo(move || self.look(square));
        let state = move || match look.get() {
            Look { cell: Some(Cell::Snark), is_revealed: true, .. } => "Snark that got away",
            Look { cell: Some(Cell::Snark), .. } => "Snark caught",
            Look { cell: Some(Cell::Empty), .. } => "empty",
            Look { cell: Some(Cell::Nest), .. } => "nest",
            Look { cell: Some(Cell::Ammo), .. } => "ammo",
            Look { cell: Some(Cell::Cannon), .. } => "cannon",
            Look { cell: Some(Cell::Hint), .. } => "hint",
            Look { is_marked: true, .. } => "ruled out",
            _ => "unsearched",
        };
        let state = memo(state);
        let picture = move || match state.get() {
            "Snark that got away" => art("snark/snark-free", ""),
            "Snark caught" => vec![art("snark/snark-caught", ""), burst("burst", 9)].into_any(),
            "empty" => art("snark/swamp-empty", ""),
            "ruled out" => art("snark/swamp-ruled-out", ""),
            "unsearched" => {
                art(PLANTS[usize::from((square.row * 7 + square.col * 5) % 11) % PLANTS.len()], "")
            }
            item => art(&format!("snark/item-{item}"), ""),
        };
        let label = move || {
            let clue =
                look.get().bearing.map(|(way, _)| format!(", clue {}", words::direction(way)));
            format!("{}, {}{}", words::square(square), state.get(), clue.unwrap_or_default())
        };
        let arrow = move || {
            look.get().bearing.map(|(way, is_overtaken)| super::clues::arrow(way, is_overtaken))
        };
        let is_in_splash = move || {
            self.cannon()
                .zip(self.aim.get())
                .is_some_and(|(radius, aim)| self.is_open(aim) && square.is_within(radius, aim))
        };
        let point = move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                self.aim.set(Some(square));
            }
        };
        let touch = move |event: PointerEvent| {
            self.only_aims
                .set_value(event.pointer_type() != "mouse" && self.aim.get() != Some(square));
        };
        let arrive = move |_| {
            self.cursor.set(square);
            self.aim.set(Some(square));
        };
        let right_click = move |event: MouseEvent| {
            event.prevent_default();
            self.mark(square);
        };
        view! {
            <div role="gridcell">
                <button
                    type="button"
                    class="square"
                    id=words::square(square)
                    data-state=bound(move || state.get())
                    aria-label=bound(label)
                    tabindex=bound(move || if self.cursor.get() == square { "0" } else { "-1" })
                    aria-disabled=flag(move || !self.is_open(square))
                    data-revealed=flag(move || look.get().is_revealed)
                    data-lit=flag(move || {
                        self.lit_clue.get().is_some_and(|clue| clue.covers(square))
                    })
                    data-splash=flag(is_in_splash)
                    data-target=flag(move || is_in_splash() && self.aim.get() == Some(square))
                    aria-busy=flag(move || self.pending.get() == Some(square))
                    on:pointerenter=point
                    on:pointerdown=touch
                    on:focus=arrive
                    on:contextmenu=right_click
                    on:click=move |_| self.press(square)
                >
                    {afresh(picture)}
                    {live(arrow)}
                </button>
            </div>
        }
        .into_any()
    }

    pub fn take_focus(self) {
        self.cursor.try_get_untracked().and_then(focus);
    }
}

fn focus(square: Square) -> Option<()> {
    document()
        .get_element_by_id(&words::square(square))?
        .unchecked_into::<HtmlElement>()
        .focus()
        .ok()
}
