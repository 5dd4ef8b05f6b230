//! Agreeing what to play next.

use leptos::prelude::*;
use leptos::task::spawn_local;
use recess_protocol::{NewRoom, Offer, Opponent, Rematch, Room, SeatStatus};
use recess_rules::{GameInfo, Seat};
use recess_words::t;

use super::match_screen::LiveMatch;
use super::{FindScreen, LiveRoom};
use crate::components::{Button, Choice, Toast, art, choices, dialog};
use crate::reactive::{bound, live, memo};
use crate::session::Session;
use crate::turn_ui::{house_rules_in_brief, options_form};
use crate::{api, game_list, route};

pub fn next_match(
    live_match: LiveMatch,
    own_seat: Seat,
    menu: String,
    look_back: Vec<AnyView>,
) -> AnyView {
    let LiveMatch { room, live_room, .. } = live_match;
    let status_of = move |seat: Seat| room.read().seats.get(seat.index()).cloned();
    let offer_of = move |seat: Seat| status_of(seat)?.rematch;
    let same_again =
        move || room.with(|room| Offer { game: room.game.clone(), options: room.options.clone() });
    let ask = move |Offer { game, options }| {
        let match_id = live_match.current.read().id.clone();
        live_room.ask_for_rematch(&Rematch { match_id, game: Some(game), options });
    };
    let offer_button = move |button: Button, offer: Offer| {
        let asked = Some(offer.clone());
        button.off_when(move || offer_of(own_seat) == asked).on_press(move || ask(offer.clone()))
    };

    // A friend who is away may well come back, and so may a stranger who has asked to play again.
    let is_stranger = room.read_untracked().opponent == Opponent::Anyone;
    let theirs = memo(move || {
        let status = status_of(own_seat.other())?;
        let online = status.online || !is_stranger || status.rematch.is_some();
        Some(SeatStatus { online, ..status })
    });
    let (is_mid_set, set_news) =
        (memo(move || room.read().next_in_ms.is_some()), set_news(live_match));
    let main_buttons = move || {
        let (same, theirs) = (untrack(same_again), theirs.get()?);
        let other = theirs.rematch.filter(|offer| *offer != same);
        Some(match other.and_then(|offer| Some((game_list::info(&offer.game)?.name, offer))) {
            _ if theirs.left && is_stranger => vec![find_someone_else(live_match)],
            _ if theirs.left => {
                vec![Button::primary(t!(room_find_another)).to(format!("play/{}", same.game))]
            }
            _ if !theirs.online => vec![find_someone_else(live_match)],
            Some((game, offer)) => vec![
                offer_button(Button::primary(t!(room_play_game, game)), offer),
                offer_button(Button::new(t!(room_rematch)), same),
            ],
            None if is_mid_set.get() => {
                vec![offer_button(Button::primary(t!(room_next_match)).icon("play"), same)]
            }
            None => vec![offer_button(Button::primary(t!(room_rematch)).icon("again"), same)],
        })
    };
    let news = memo(move || {
        let opponent = live_match.controller.seating.read().name(own_seat.other());
        news(
            live_match.find_screen,
            &opponent,
            &theirs.get()?,
            offer_of(own_seat).as_ref(),
            &same_again(),
        )
    });

    let is_choosing = RwSignal::new(false);
    let choose = move || {
        game_chooser(
            live_match.find_screen,
            &same_again(),
            (2, t!(room_ask_to_play)),
            move |offer| {
                ask(offer);
                is_choosing.set(false);
            },
        )
    };
    let has_left = memo(move || theirs.get().is_some_and(|theirs| theirs.left));
    let is_away = memo(move || theirs.get().is_some_and(|theirs| !theirs.online));
    // A phone has no room for Rematch beside Find someone else, so it moves down to this row.
    let second_choice = move || {
        (!has_left.get()).then(|| match is_away.get() {
            true => offer_button(Button::new(t!(room_rematch)), untrack(same_again)),
            false => Button::new(t!(room_switch_game)).on_press(move || is_choosing.set(true)),
        })
    };
    let leave = move || {
        live_room.leave();
        route::go(&menu);
    };
    view! {
        <p class="news" role="status">
            {bound(move || set_news.get().or(news.get()))}
        </p>
        <div class="actions">{live(main_buttons)}{look_back}</div>
        <div class="actions">
            {live(second_choice)} {Button::new(t!(room_back_to_menu)).on_press(leave)}
        </div>
        {dialog(t!(room_what_next), is_choosing, choose)}
    }
    .into_any()
}

/// While a set goes on, the countdown to its next match.
pub fn set_news(live_match: LiveMatch) -> Memo<Option<String>> {
    let seconds =
        live_match.live_room.connection.countdown(|room| room.next_in_ms.filter(|_| !room.paused));
    let first_to = live_match.room.read_untracked().first_to;
    memo(move || Some(t!(room_set_countdown, first_to, seconds = seconds.get()?.max(1))))
}

/// Leaves this room, and looks for another stranger with the same options and clock.
fn find_someone_else(live_match: LiveMatch) -> AnyView {
    let (live_room, toast, is_asking) = (live_match.live_room, Toast::get(), RwSignal::new(false));
    Button::primary(t!(room_find_another)).off_when(move || is_asking.get()).on_press(move || {
        let Room { game, options, clock_seconds, first_to, .. } = live_match.room.get_untracked();
        let request = NewRoom {
            game,
            options,
            opponent: Some(Opponent::Anyone.id().into()),
            code: None,
            seats: None,
            first_to: Some(first_to.into()),
            clock_seconds: clock_seconds.map(Into::into),
        };
        is_asking.set(true);
        spawn_local(async move {
            match live_room.connection.session.post::<Room>("rooms", api::body(&request)).await {
                Ok(room) => {
                    if !live_room.connection.document.is_disposed() {
                        live_room.leave();
                    }
                    LiveRoom::enter(room);
                }
                Err(error) => toast.show(error.message.into()),
            }
            is_asking.try_set(false);
        });
    })
}

fn news(
    find_screen: FindScreen,
    opponent: &str,
    theirs: &SeatStatus,
    own: Option<&Offer>,
    same_again: &Offer,
) -> Option<String> {
    let screen_of = |offer: &Offer| find_screen(&offer.game).filter(|_| offer != same_again);
    Some(match (&theirs.rematch, own) {
        _ if theirs.left => t!(room_opponent_left, opponent),
        (Some(offer), _) => match screen_of(offer) {
            Some(screen) => {
                let wish = t!(room_wants_game, opponent, game = screen.info.name);
                let rules = house_rules_in_brief(screen, &offer.options);
                if rules.is_empty() { wish } else { format!("{wish} {rules}") }
            }
            None => t!(room_wants_rematch, opponent),
        },
        (None, _) if !theirs.online => t!(room_opponent_went_away, opponent),
        (None, Some(offer)) => match screen_of(offer) {
            Some(screen) => t!(room_asked_for_game, game = screen.info.name),
            None => t!(room_asked_for_rematch).into(),
        },
        (None, None) => return None,
    })
}

/// It offers the games that take so many players.
pub fn game_chooser(
    find_screen: FindScreen,
    current: &Offer,
    (players, label): (usize, &'static str),
    ask: impl Fn(Offer) + 'static,
) -> AnyView {
    let suitable =
        || game_list::offered(Session::get()).into_iter().filter(|game| game.takes(players));
    let (game, options) = (RwSignal::new(current.game.clone()), RwSignal::default());
    let pick = move |picked: &GameInfo| game.set(picked.id.into());
    if let Some(another) = suitable().find(|other| other.id != current.game) {
        pick(another);
    }
    let choice = |info: &'static GameInfo| {
        Choice::new(info.name.text(), move || *game.read() == info.id, move || pick(info))
            .picture(art(&format!("card-{}", info.id), "choice-art"))
    };
    let details = move || {
        // While this game is still on its way, the last one's options must not be sent with it.
        options.set(Default::default());
        let screen = find_screen(&game.read())?;
        options.set(screen.default_options());
        Some(view! {
            <p class="hint">{screen.info.blurb.text()}</p>
            {options_form(screen, options)}
        })
    };
    view! {
        <div class="stack">
            {choices(t!(room_game), suitable().map(choice).collect())} {live(details)}
            {Button::primary(label)
                .on_press(move || ask(Offer {
                    game: game.get(),
                    options: options.get(),
                }))}
        </div>
    }
    .into_any()
}
