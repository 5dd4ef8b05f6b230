//! The choices that a new room is made from, and the buttons that make it.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{ErrorCode, NewRoom, Opponent, Room};
use recess_words::t;
use serde_json::Value;

use crate::components::{
    Button, Choice, Field, Toast, USUAL_FIRST_TO, bot_buttons, choices, fault, foldout, form,
    set_length,
};
use crate::on_device::{self, Company};
use crate::online::LiveRoom;
use crate::reactive::{bound, live, memo};
use crate::session::Session;
use crate::turn_ui::{AnyTurnScreen, options_form};
use crate::{api, route};

const CLOCKS: [Option<i64>; 5] = [None, Some(10), Some(30), Some(60), Some(300)];

const CIRCLE_CLOCK_SECONDS: i64 = 30;

#[derive(Clone, Copy)]
pub struct NewRoomForm {
    screen: &'static AnyTurnScreen,
    session: Session,
    toast: Toast,
    seats: u8,
    pub first_to: RwSignal<u8>,
    options: RwSignal<Value>,
    clock_seconds: RwSignal<Option<i64>>,
    own_code: RwSignal<String>,
    is_starting: RwSignal<bool>,
}

impl NewRoomForm {
    pub fn new(screen: &'static AnyTurnScreen, seats: u8) -> Self {
        Self {
            screen,
            seats,
            first_to: RwSignal::new(USUAL_FIRST_TO),
            session: Session::get(),
            toast: Toast::get(),
            options: RwSignal::new(screen.default_options()),
            clock_seconds: RwSignal::default(),
            own_code: RwSignal::default(),
            is_starting: RwSignal::default(),
        }
    }

    /// The same choices, for a table of another size.
    pub fn for_seats(self, seats: u8) -> Self {
        Self { seats, ..self }
    }

    pub fn start_on_device(self, company: Company) {
        route::go(&on_device::prepare(self.screen, self.options.get_untracked(), company));
    }

    fn start(self, opponent: Opponent, refusal: RwSignal<Option<String>>) {
        let with_bots = Company { people: 1, bots: self.seats - 1, level: opponent };
        if opponent.is_bot() && self.session.is_offline.get_untracked() {
            return self.start_on_device(with_bots);
        }
        if std::mem::replace(&mut self.is_starting.write(), true) {
            return;
        }
        let own_code = self.own_code.read().trim().to_owned();
        let request = NewRoom {
            game: self.screen.info.id.into(),
            options: self.options.get(),
            opponent: Some(opponent.id().into()),
            code: Some(own_code).filter(|code| !code.is_empty() && opponent == Opponent::Friend),
            // Without a clock, one friend who has wandered off would hold up a whole circle.
            clock_seconds: (self.clock_seconds.get())
                .or((self.seats > 2 && !opponent.is_bot()).then_some(CIRCLE_CLOCK_SECONDS)),
            seats: Some(self.seats.into()),
            // There would be few strangers to meet if each length of set had its own queue.
            first_to: (opponent != Opponent::Anyone).then(|| self.first_to.get().into()),
        };
        spawn_local(async move {
            match self.session.post::<Room>("rooms", api::body(&request)).await {
                // The player has moved on while waiting. The lobby will lead them to the room.
                _ if refusal.is_disposed() => {}
                Ok(room) => LiveRoom::enter(room),
                Err(error) if opponent.is_bot() && error.code == ErrorCode::Unavailable => {
                    self.toast.show(t!(menu_unranked_offline).into());
                    self.start_on_device(with_bots)
                }
                Err(error) => {
                    refusal.set(Some(error.message.into()));
                    self.is_starting.set(false);
                }
            }
        });
    }

    /// Makes the button open a room against this opponent.
    pub fn button(
        self,
        button: Button,
        opponent: Opponent,
        refusal: RwSignal<Option<String>>,
    ) -> AnyView {
        button
            .off_when(move || self.is_starting.get())
            .on_press(move || self.start(opponent, refusal))
    }

    pub fn buttons(self) -> AnyView {
        let refusal = RwSignal::new(None);
        let is_online = memo(move || !self.session.is_offline.get());
        let has_strangers =
            memo(move || is_online.get() && self.session.allows(|site| site.strangers));
        let button = move |button: Button, opponent| self.button(button, opponent, refusal);
        let game = self.screen.info;
        let circle = (game.max_seats > 2).then(|| {
            Button::new(t!(menu_play_circle, seats = game.max_seats))
                .icon("circle")
                .to(format!("play/{}/circle", game.id))
        });
        view! {
            <div class="play-buttons">
                {live(move || {
                    is_online
                        .get()
                        .then(|| button(
                            Button::primary(t!(menu_play_friend)).icon("people"),
                            Opponent::Friend,
                        ))
                })} {circle} {set_length(self.first_to)}
                {bot_buttons(t!(menu_play_bot), &Opponent::BOTS, button)}
                <div class="actions">
                    {live(move || {
                        has_strangers
                            .get()
                            .then(|| button(
                                Button::new(t!(menu_play_anyone)).icon("dice"),
                                Opponent::Anyone,
                            ))
                    })}
                    {Button::new(t!(menu_pass_and_play))
                        .icon("phone")
                        .on_press(move || self.start_on_device(Company::PAIR))}
                </div> {fault(refusal)}
            </div>
        }
        .into_any()
    }

    pub fn settings(self) -> AnyView {
        let clock = |seconds: Option<i64>| {
            let label = match seconds {
                None => t!(menu_clock_auto).into(),
                Some(seconds @ ..60) => t!(menu_clock_seconds, seconds),
                Some(seconds) => t!(menu_clock_minutes, minutes = seconds / 60),
            };
            Choice::new(
                &label,
                move || self.clock_seconds.get() == seconds,
                move || self.clock_seconds.set(seconds),
            )
        };
        let clock_rule = move || match self.clock_seconds.get() {
            _ if self.seats > 2 => {
                t!(menu_clock_rule_circle)
            }
            None => t!(menu_clock_rule_auto),
            Some(_) => {
                t!(menu_clock_rule_timed)
            }
        };
        let refusal = RwSignal::new(None);
        let clocks = view! {
            <div>
                {choices(t!(menu_clock), CLOCKS.map(clock).into())}
                <p class="hint">{bound(clock_rule)}</p>
            </div>
        };
        let fields = vec![
            options_form(self.screen, self.options),
            clocks.into_any(),
            Field::code(t!(menu_own_code), self.own_code)
                .hint(t!(menu_own_code_hint))
                .refused_by(refusal)
                .build(),
            fault(refusal),
            Button::new(t!(menu_invite_with_options)).submit(),
        ];
        foldout(
            "sliders",
            t!(menu_options),
            vec![form("stack", fields, move || self.start(Opponent::Friend, refusal))],
        )
    }
}
