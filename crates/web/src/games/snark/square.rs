//! One square of the swamp.

use leptos::prelude::*;
use recess_rules::games::snark::{Cell, Clue, Direction, Square, Terrain};
use recess_words::{keys, t};
use web_sys::{Element, MouseEvent, PointerEvent};

use super::hunt::Hunt;
use super::swamp::Swamp;
use super::{clues, words};
use crate::components::{art, burst};
use crate::reactive::{afresh, bound, flag, live, memo};

const PLANTS: [&str; 3] = ["snark/swamp-reeds", "snark/swamp-lily", "snark/swamp-tuft"];
/// A child's finger often misses a square that is narrower than this.
const SURE_TAP_PX: i32 = 30;

#[derive(Clone, Copy, Default, PartialEq)]
struct Look {
    cell: Option<Cell>,
    terrain: Terrain,
    /// Shown only because the hunt is over, or by a lantern.
    is_revealed: bool,
    is_marked: bool,
    /// The clue that was given here, and whether it has been overtaken.
    bearing: Option<(Direction, bool)>,
    /// The way that a Snark has just run from here.
    tracks: Option<Direction>,
}

impl Swamp {
    fn look(self, square: Square) -> Look {
        let hunt = self.hunt.read();
        let Some(Hunt { view, .. }) = &*hunt else { return Look::default() };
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
        let tracks =
            view.clues.iter().zip(&view.overtaken).find_map(|(clue, is_overtaken)| match *clue {
                Clue::Tracks { row, col, tracks } if [row, col] == place && !is_overtaken => {
                    Some(tracks)
                }
                _ => None,
            });
        let (found, is_lair) = (
            view.cell(square),
            view.expedition.as_ref().is_some_and(|way| way.boojum == Some(square)),
        );
        Look {
            cell: found.or(snark).or(item).or(is_lair.then_some(Cell::Boojum)),
            terrain: view.terrain(square),
            is_revealed: found.is_none() && (view.snarks.is_some() || is_lair),
            is_marked: self.is_marked(square),
            tracks,
            bearing,
        }
    }

    pub(super) fn square(self, square: Square) -> AnyView {
        let look = memo(move || self.look(square));
        // Each has the name that the styles know it by, and the player's.
        let state = move || match look.get() {
            Look { cell: Some(Cell::Snark), is_revealed: true, .. } => {
                ("Snark that got away", keys::snark_square_got_away)
            }
            Look { cell: Some(Cell::Snark), .. } => ("Snark caught", keys::snark_square_caught),
            Look { cell: Some(Cell::Empty), .. } => ("empty", keys::snark_square_empty),
            Look { cell: Some(Cell::Nest), .. } => ("nest", keys::snark_square_nest),
            Look { cell: Some(Cell::Ammo), .. } => ("ammo", keys::snark_square_ammo),
            Look { cell: Some(Cell::Cannon), .. } => ("cannon", keys::snark_square_cannon),
            Look { cell: Some(Cell::Hint), .. } => ("hint", keys::snark_square_hint),
            Look { cell: Some(Cell::Boojum), .. } => ("Boojum", keys::snark_square_boojum),
            Look { is_marked: true, .. } => ("ruled out", keys::snark_square_ruled_out),
            _ => ("unsearched", keys::snark_square_unsearched),
        };
        let (state, terrain) = (memo(state), memo(move || look.get().terrain));
        let picture = move || match state.get().0 {
            "Snark that got away" => art("snark/snark-free", ""),
            "Snark caught" => vec![art("snark/snark-caught", ""), burst("burst", 9)].into_any(),
            "empty" => art("snark/swamp-empty", ""),
            "ruled out" => art("snark/swamp-ruled-out", ""),
            "Boojum" => art("snark-stages/boojum", ""),
            "unsearched" => art(ground(terrain.get(), square), ""),
            item => art(&format!("snark/item-{item}"), ""),
        };
        let label = move || {
            let ground = words::terrain(terrain.get()).map(|(_, name)| name.into());
            let clue = look
                .get()
                .bearing
                .map(|(way, _)| t!(snark_square_clue, direction = words::direction(way)));
            let details: [Option<String>; 3] = [Some(state.get().1.into()), ground, clue];
            details.iter().flatten().fold(words::square(square), |so_far, detail| {
                t!(snark_square_detail, so_far, detail)
            })
        };
        let arrow = move || {
            let Look { bearing, tracks, .. } = look.get();
            let tracks = tracks.map(|way| {
                view! {
                    <span class="tracks" style=("--angle", clues::angle(way))>
                        {art("snark-stages/tracks", "")}
                    </span>
                }
            });
            (tracks, bearing.map(|(way, is_overtaken)| clues::arrow(way, is_overtaken)))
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
            let (is_touch, was_fiddly) = (event.pointer_type() != "mouse", self.is_fiddly.get());
            let is_fiddly =
                is_touch && event_target::<Element>(&event).client_width() < SURE_TAP_PX;
            self.only_aims.set_value(
                is_touch && (self.aim.get() != Some(square) || is_fiddly && !was_fiddly),
            );
            self.is_fiddly.set(is_fiddly);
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
                    data-state=bound(move || state.get().0)
                    data-terrain=bound(move || words::terrain(terrain.get()).map(|names| names.0))
                    aria-label=bound(label)
                    tabindex=bound(move || if self.cursor.get() == square { "0" } else { "-1" })
                    aria-disabled=flag(move || !self.is_open(square))
                    data-revealed=flag(move || look.get().is_revealed)
                    data-lit=flag(move || {
                        self.lit_clue.get().is_some_and(|clue| clue.covers(square))
                    })
                    data-splash=flag(is_in_splash)
                    data-target=flag(move || {
                        (is_in_splash() || self.is_fiddly.get()) && self.aim.get() == Some(square)
                    })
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
}

pub fn ground(terrain: Terrain, square: Square) -> &'static str {
    match terrain {
        Terrain::Reeds => {
            PLANTS[usize::from((square.row * 7 + square.col * 5) % 11) % PLANTS.len()]
        }
        Terrain::Rock => "snark-stages/rock",
        Terrain::Mist => "snark-stages/mist",
        Terrain::Lookout => "snark-stages/hill",
        Terrain::Thicket => "snark-stages/thicket",
        Terrain::Bubbles => "snark-stages/bubbles",
    }
}
