//! What every tutorial shares: the coach who speaks, the way out, and the offer to a newcomer.

use leptos::prelude::*;
use recess_protocol::RoomCode;
use recess_rules::GameInfo;
use recess_words::t;

use crate::browser::sound::Sound;
use crate::browser::storage::Stored;
use crate::components::{
    Button, COACH, avatar, game_bar, group, icon_button, language_switch, sound_toggle, words,
};
use crate::reactive::{afresh, bound, effect, live};

/// The step that the learner has reached, and whether they have finished.
const PLACE: Stored = Stored::for_page_view("tutorial");

fn known(game_id: &str) -> Stored {
    Stored::for_game(game_id, "known")
}

/// The tutorial is offered until the game has been learnt or played, or the offer turned down.
pub fn mark_as_known(game_id: &str) {
    known(game_id).set("true");
}

/// `room` is where to come back to.
pub fn address(game_id: &str, room: Option<&RoomCode>) -> String {
    format!(
        "play/{game_id}/tutorial{}",
        room.map(|code| format!("?room={code}")).unwrap_or_default()
    )
}

pub fn offer(game: &GameInfo, room: Option<&RoomCode>) -> AnyView {
    let (id, address) = (game.id, address(game.id, room));
    let is_open = RwSignal::new(known(id).get().is_none());
    let decline = move || {
        mark_as_known(id);
        is_open.set(false);
    };
    live(move || {
        is_open.get().then(|| {
            let parts = vec![
                avatar(COACH),
                words("", t!(tutorial_offer)),
                Button::new(t!(tutorial_teach_me)).to(address.clone()),
                icon_button(t!(tutorial_no_thanks), "close", decline),
            ];
            group("offer", parts)
        })
    })
}

#[derive(Clone, Copy)]
pub struct Coach {
    /// From 0.
    pub step: RwSignal<usize>,
    pub is_finished: RwSignal<bool>,
    game: &'static GameInfo,
    way_out: StoredValue<String>,
    /// A remark and its reason, in place of the speech until that changes.
    pub aside: RwSignal<Option<[&'static str; 2]>>,
}

impl Coach {
    pub fn new(game: &'static GameInfo, way_out: String) -> Self {
        mark_as_known(game.id);
        let (step, is_finished) = PLACE.read().unwrap_or((0, false));
        let (step, is_finished) = (RwSignal::new(step), RwSignal::new(is_finished));
        effect(move || PLACE.write(&(step.get(), is_finished.get())));
        Self {
            step,
            is_finished,
            game,
            way_out: StoredValue::new(way_out),
            aside: RwSignal::new(None),
        }
    }

    pub fn nudge(self, hint: &'static str) {
        self.aside.set(Some([t!(tutorial_not_quite), hint]));
        Sound::Buzz.play();
    }

    /// To the next of so many steps, or else to the end.
    pub fn go_on(self, steps: usize) {
        let next = self.step.get_untracked() + 1;
        if next < steps { self.step.set(next) } else { self.is_finished.set(true) }
    }

    pub fn bar(self) -> AnyView {
        let skip = Button::new(t!(skip)).to(self.way_out.get_value());
        let back = (t!(tutorial_leave), self.way_out.get_value());
        game_bar(
            back,
            self.game.name.text(),
            bound(|| t!(tutorial_subtitle).into()),
            vec![language_switch(), sound_toggle(), skip],
        )
    }

    pub fn panel(self, steps: usize, speech: Memo<String>) -> AnyView {
        effect(move || {
            speech.track();
            self.aside.set(None);
        });
        let say = move || match self.aside.get() {
            Some([remark, reason]) => view! {
                <p class="nudge">
                    <b>{remark}</b>
                    " "
                    {reason}
                </p>
            }
            .into_any(),
            None => words("", speech.get()),
        };
        view! {
            <section class="coach" aria-label=t!(tutorial_coach)>
                <div>
                    {avatar(COACH)}
                    <small>
                        {bound(move || t!(tutorial_step_of, steps, step = self.step.get() + 1))}
                    </small>
                </div>
                <div role="status">{afresh(say)}</div>
            </section>
        }
        .into_any()
    }
}
