//! One match on one device, and handing it over between sealed moves.

use leptos::prelude::*;
use recess_bots::Bot;
use recess_rules::{BySeat, Outcome, Seat};
use recess_words::{keys, t};

use super::{SavedMatch, bot};
use crate::browser::sound::Sound;
use crate::components::{
    Button, Question, art, game_bar, group, heading, icon, icon_button, music_toggle, next_button,
    rules_button, sound_toggle, words,
};
use crate::reactive::{afresh, bound, memo, memo_from};
use crate::replay;
use crate::review::ReviewedMatch;
use crate::turn_ui::{
    AnyTurnScreen, MatchLayout, Seating, Transcript, Turn, TurnController, house_rules, placings,
    plain_plate, result_panel,
};

const DROP: Question = Question {
    title: keys::device_drop_title,
    warning: keys::device_restart_warning,
    no: keys::room_keep_playing,
    yes: keys::device_restart,
};

#[derive(Clone, Copy)]
pub struct LocalMatch {
    controller: TurnController,
    saved: RwSignal<SavedMatch>,
    /// Whose move the round is waiting for, the one who has the device first.
    due: Memo<Option<Seat>>,
    /// Where moves are sealed, the player who has said that they alone are looking.
    chooser: RwSignal<Option<Seat>>,
    /// Whether several people share the screen, and must hide their moves from each other.
    has_secrets: bool,
    next_match: Trigger,
}

impl LocalMatch {
    pub fn new(
        screen: &'static AnyTurnScreen,
        saved: RwSignal<SavedMatch>,
        next_match: Trigger,
    ) -> Option<Self> {
        let first = saved.read().transcript(screen)?;
        let company = saved.read().company();
        let (seats, first_seat) = (company.seats(), saved.read().seat_of_first);
        let start = Transcript::new(screen, first.rules_version, &first.options, seats)?;
        let own_seat = (company.people == 1).then_some(first_seat);
        let has_secrets =
            own_seat.is_none() && Seat::all(seats).all(|seat| start.table.is_to_move(seat));
        let transcript =
            memo(move || saved.read().transcript(screen).unwrap_or_else(|| first.clone()));
        let (chooser, mut players) = (RwSignal::new(None), saved.read().players());
        if let Some(own) = own_seat.and_then(|seat| players.get_mut(seat.index())) {
            own.name = t!(you).into();
        }
        for seat in Seat::all(seats).filter(|&seat| !saved.read().is_person(seat)) {
            bot::play(Bot::from_id(company.level.id())?, seat, screen, saved, transcript)?;
        }
        let near = if has_secrets && seats == 2 { Seat::FIRST } else { first_seat };
        let seating = memo_from(move |before: Option<&Seating>| {
            let near = chooser.get().unwrap_or(before.map_or(near, |before| before.near));
            Seating::new(&players, seats, own_seat.or(chooser.get())).seen_from(near)
        });
        let due = memo(move || {
            let (near, saved) = (seating.read().near, saved.read());
            let is_due = |&seat: &Seat| {
                saved.is_person(seat)
                    && transcript.read().table.is_to_move(seat)
                    && saved.sealed[seat].is_none()
            };
            [near].into_iter().chain(near.others(seats)).find(is_due)
        });
        let turn = memo(move || Turn {
            sealed: BySeat::from_fn(seats, |seat| saved.read().sealed[seat].is_some()),
            own_move: own_seat.and_then(|seat| saved.read().sealed[seat].clone()),
            ..transcript.read().turn(if has_secrets { chooser.get() } else { due.get() })
        });
        let send = Callback::new(move |played| {
            let (Some(seat), so_far) = (due.get(), transcript.get()) else { return };
            chooser.set(None);
            saved.write().seal(&so_far, seat, played);
        });
        let controller = TurnController::new(
            screen,
            turn,
            seating,
            Signal::derive(move || transcript.read().rounds.clone()),
            send,
        );
        if !has_secrets {
            controller.clear_rounds_after_a_while();
        }
        Some(Self { controller, saved, due, chooser, has_secrets, next_match })
    }

    pub fn view(self) -> AnyView {
        let Self { controller, saved, chooser, .. } = self;
        // A board belongs to one side of the table, and holds its player's half-made move.
        let side = memo_from(move |before: Option<&Option<Seat>>| {
            chooser.get().or(before.copied().flatten())
        });
        let is_handing_over = memo(move || {
            self.has_secrets
                && chooser.get().is_none()
                && self.due.get().is_some()
                && saved.with(|saved| saved.sealed.moves().any(|(seat, _)| saved.is_person(seat)))
        });
        afresh(move || {
            side.track();
            if is_handing_over.get() {
                return untrack(|| self.hand_over());
            }
            untrack(|| {
                let board = (controller.screen.board)(controller);
                let outcome = controller.outcome();
                let wins = move |seat| self.wins(seat, outcome.get());
                let dock = move || match outcome.get() {
                    Some(outcome) => untrack(|| self.result(outcome)),
                    None => untrack(|| self.controls((board.controls)(), board.prompt)),
                };
                let is_turned = saved.read().number_of(controller.seating.read().near) == 1;
                let layout = MatchLayout {
                    class: if is_turned { "together turned" } else { "together" },
                    bar: self.bar(),
                    plates: [false, true].map(|is_near| plain_plate(controller, is_near, wins)),
                    stage: board.stage,
                    dock: afresh(dock),
                    extra: ().into_any(),
                };
                layout.around(controller)
            })
        })
    }

    fn wins(self, seat: Seat, outcome: Option<Outcome>) -> String {
        let has_won = outcome.is_some_and(|outcome| outcome.winner == Some(seat));
        t!(room_wins, count = self.saved.read().wins_of(seat) + u32::from(has_won))
    }

    fn take_over(self, seat: Seat) -> AnyView {
        Button::primary(t!(device_i_am, name = self.controller.seating.read_untracked().name(seat)))
            .on_press(move || {
                self.controller.clear_round();
                self.chooser.set(Some(seat));
            })
    }

    fn controls(self, controls: AnyView, prompt: Signal<String>) -> AnyView {
        let is_shared = memo(move || self.has_secrets && self.chooser.get().is_none());
        let is_circle = self.controller.seating.read().is_circle();
        let words = move || match self.due.get() {
            Some(seat) if is_shared.get() && is_circle => {
                let name = self.controller.seating.read().name(seat);
                match self.controller.is_showing_round() {
                    true => t!(device_all_look, name),
                    false => t!(device_only_one_looks, name),
                }
            }
            None if is_circle => t!(device_bots_thinking).into(),
            Some(seat) if is_shared.get() && self.controller.is_showing_round() => {
                t!(device_both_look, name = self.controller.seating.read().name(seat))
            }
            Some(seat) if is_shared.get() => {
                let seating = self.controller.seating.read();
                t!(device_look_away, name = seating.name(seat.other()))
            }
            None if !self.controller.turn.read().is_over() => {
                let seating = self.controller.seating.read();
                t!(device_thinking, name = seating.name(seating.near.other()))
            }
            _ => prompt.get(),
        };
        let ready = memo(move || {
            self.due.get().filter(|_| is_shared.get() && !self.controller.is_in_suspense())
        });
        view! {
            <p class="prompt" role="status">
                {bound(words)}
            </p>
            <div class="controls" inert=bound(move || is_shared.get())>
                {controls}
            </div>
            {afresh(move || ready.get().map(|seat| next_button(self.take_over(seat))).into_any())}
        }
        .into_any()
    }

    /// Nothing of the board is on the page meanwhile.
    fn hand_over(self) -> AnyView {
        let Some(seat) = self.due.get() else { return ().into_any() };
        let seating = self.controller.seating.read();
        let news = vec![
            heading(t!(device_pass_to, name = seating.name(seat))),
            words(
                "",
                match seating.is_circle() {
                    true => t!(device_moves_hidden).into(),
                    false => t!(device_move_hidden, name = seating.name(seat.other())),
                },
            ),
        ];
        view! {
            <div class="match run" data-game=self.controller.screen.info.id>
                {self.bar()}
                <main>
                    <section class="panel notice hand-over">
                        {art("scene-hand-over", "scene")} <div role="status">{news}</div>
                        {next_button(self.take_over(seat))}
                    </section>
                </main>
            </div>
        }
        .into_any()
    }

    fn start_next(self) {
        let next = self.saved.get().next(self.controller.screen);
        self.saved.set(next);
        self.next_match.notify();
    }

    fn result(self, outcome: Outcome) -> AnyView {
        let (controller, file) = (self.controller, self.saved.read().file(self.controller.screen));
        Sound::of_outcome(outcome, controller.seating.read().own_seat).play();
        let watch = {
            let file = file.clone();
            view! {
                <button
                    type="button"
                    class="icon-button captioned"
                    aria-label=t!(device_watch_replay)
                    on:click=move |_| replay::watch_file(file.clone())
                >
                    {icon("film")}
                    <small>{t!(device_replay)}</small>
                </button>
            }
            .into_any()
        };
        let again =
            Button::primary(t!(play_again)).icon("again").on_press(move || self.start_next());
        let back =
            Button::new(t!(room_back_to_menu)).to(format!("play/{}", controller.screen.info.id));
        let seating = controller.seating.read();
        let (places, review) = match seating.is_circle() {
            true => {
                (Some(placings(outcome, &seating, |seat| self.wins(seat, Some(outcome)))), None)
            }
            false => (None, Some(ReviewedMatch::on_this_device(controller).button())),
        };
        let parts = vec![
            places.into_any(),
            group("actions", vec![again, review.into_any(), watch]),
            group("actions", vec![back]),
        ];
        result_panel(controller.screen.info.id, outcome, &seating, false, ().into_any(), parts)
    }

    fn bar(self) -> AnyView {
        let (screen, is_asking) = (self.controller.screen, RwSignal::new(false));
        let buttons = vec![
            rules_button(screen.rules, house_rules(screen, &self.saved.read().options).join(" ")),
            music_toggle(),
            sound_toggle(),
            icon_button(t!(device_restart), "again", move || is_asking.set(true)),
            DROP.ask(is_asking, move || self.start_next()),
        ];
        let back = (t!(room_back_to_menu), format!("play/{}", screen.info.id));
        game_bar(back, screen.info.name.text(), bound(|| t!(device_unranked).into()), buttons)
    }
}
