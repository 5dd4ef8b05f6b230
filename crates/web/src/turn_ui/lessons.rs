//! The tutorial of a hand game: a real match, in which the coach plays to a plan.

use leptos::prelude::*;
use recess_protocol::{Opponent, PlayerLabel};
use recess_rules::{Round, Seat};
use recess_words::{Key, t};
use serde_json::Value;

use super::screen::typed;
use super::{
    AnyTurnScreen, MatchLayout, PlayedRound, Seating, Transcript, TurnController, TurnScreen,
    plain_plate,
};
use crate::components::{Button, COACH, next_button};
use crate::reactive::{bound, live, memo};
use crate::session::Session;
use crate::tutorial::Coach;

/// One move by the learner. A move is judged by its effect, so several may be right.
pub struct Lesson<Move, View> {
    pub ask: Key,
    /// After a wrong try.
    pub hint: Key,
    pub is_right: fn(&PlayedRound<Move, View>) -> bool,
    pub praise: Key,
    /// Picks the coach's move: in the same round if moves are sealed, and otherwise in the next.
    pub is_reply: fn(&PlayedRound<Move, View>) -> bool,
}

type Test = Box<dyn Fn(&PlayedRound) -> bool + Send + Sync>;

pub(super) struct AnyLesson {
    ask: Key,
    hint: Key,
    is_right: Test,
    praise: Key,
    is_reply: Test,
}

impl AnyLesson {
    pub fn of<G: TurnScreen>(lesson: &Lesson<G::Move, G::View>) -> Self {
        let erase = |test: fn(&PlayedRound<G::Move, G::View>) -> bool| -> Test {
            Box::new(move |round| typed::<G>(round).as_ref().is_some_and(test))
        };
        let Lesson { ask, hint, is_right, praise, is_reply } = *lesson;
        Self { ask, hint, is_right: erase(is_right), praise, is_reply: erase(is_reply) }
    }

    /// Plays the learner's move, if there is one, with the coach's if that is due too.
    fn round(&self, so_far: &Transcript, own: Option<Value>) -> Option<Transcript> {
        let mut rounds = vec![Round(vec![own])];
        for seat in Seat::FIRST.others(so_far.table.seats()) {
            let mut replies = Vec::from_iter(so_far.table.legal_moves(seat).into_iter().map(Some));
            replies.resize(replies.len().max(1), None);
            let with_each = |round: Round<Value>| {
                replies.iter().map(move |reply| round.0.iter().chain([reply]).cloned().collect())
            };
            rounds = rounds.into_iter().flat_map(with_each).collect();
        }
        let is_alone = rounds.len() == 1;
        let mut played = rounds.into_iter().filter_map(|round| so_far.and(round));
        played.find(|next| is_alone || next.rounds.last().is_some_and(&self.is_reply))
    }

    /// The coach's move, if it comes in a round of its own after the learner's.
    fn reply_alone(&self, so_far: &Transcript) -> Option<Transcript> {
        let is_due = so_far.table.is_to_move(Seat::SECOND) && !so_far.table.is_to_move(Seat::FIRST);
        is_due.then(|| self.round(so_far, None))?
    }

    /// The match as it stands once this lesson has been passed.
    fn passed(&self, so_far: &Transcript) -> Option<Transcript> {
        let next = (so_far.table.legal_moves(Seat::FIRST).into_iter())
            .filter_map(|own| self.round(so_far, Some(own)))
            .find(|next| next.rounds.last().is_some_and(&self.is_right))?;
        self.reply_alone(&next).or(Some(next))
    }
}

pub fn tutorial(screen: &'static AnyTurnScreen, coach: Coach) -> Option<AnyView> {
    let (lessons, is_passed) = (StoredValue::new((screen.lessons)()), RwSignal::new(false));
    // After a reload, the learner is some steps in already.
    let mut so_far = Transcript::new(
        screen,
        screen.info.rules_version,
        &screen.default_options(),
        screen.lesson_seats,
    )?;
    for lesson in lessons.read_value().iter().take(coach.step.get_untracked()) {
        so_far = lesson.passed(&so_far)?;
    }
    let transcript = RwSignal::new(so_far);
    let count = lessons.read_value().len();
    let send = Callback::new(move |played| {
        let lessons = lessons.read_value();
        let Some(lesson) = lessons.get(coach.step.get()) else { return };
        let next = lesson.round(&transcript.read(), Some(played));
        let Some(next) = next.filter(|next| next.rounds.last().is_some_and(&lesson.is_right))
        else {
            return coach.nudge(lesson.hint.text());
        };
        coach.aside.set(None);
        transcript.set(next);
        is_passed.set(true);
    });
    let session = Session::get();
    let seating = memo(move || {
        let learner = session
            .me
            .get()
            .map_or(PlayerLabel::person(String::new(), t!(you).into()), |me| (&me).into());
        let others = [
            Some(PlayerLabel::person(COACH.into(), t!(tutorial_coach).into())),
            Opponent::Easy.bot_player(),
        ];
        let players = Vec::from_iter([learner].into_iter().chain(others.into_iter().flatten()));
        Seating::new(&players, screen.lesson_seats, Some(Seat::FIRST))
    });
    let turn = memo(move || transcript.read().turn((!is_passed.get()).then_some(Seat::FIRST)));
    let controller = TurnController::new(
        screen,
        turn,
        seating,
        Signal::derive(move || transcript.read().rounds.clone()),
        send,
    );

    let go_on = move || {
        let so_far = transcript.get();
        let lessons = lessons.read_value();
        match lessons.get(coach.step.get()).and_then(|lesson| lesson.reply_alone(&so_far)) {
            Some(next) => transcript.set(next),
            None => controller.clear_round(),
        }
        is_passed.set(false);
        coach.go_on(count);
    };
    let is_praised = memo(move || is_passed.get() && !controller.is_in_suspense());
    let words = move || {
        let lessons = lessons.read_value();
        let lesson = lessons.get(coach.step.get());
        let speech = lesson.map(|lesson| if is_praised.get() { lesson.praise } else { lesson.ask });
        speech.map_or("", Key::text).into()
    };
    let board = (screen.board)(controller);
    let next = move || {
        let label =
            if coach.step.get_untracked() + 1 == count { t!(tutorial_finish) } else { t!(next) };
        is_praised.get().then(|| next_button(Button::primary(label).on_press(go_on)))
    };
    // The controls stay under the button, so that the stage keeps its size.
    let dock = view! {
        <p class="prompt">
            {bound(move || if is_passed.get() { String::new() } else { board.prompt.get() })}
        </p>
        <div class="controls" inert=bound(move || is_praised.get())>
            {(board.controls)()}
        </div>
        {live(next)}
    };
    let layout = MatchLayout {
        class: "coached",
        bar: coach.bar(),
        plates: [false, true].map(|is_near| plain_plate(controller, is_near, |_| String::new())),
        stage: board.stage,
        dock: dock.into_any(),
        extra: coach.panel(count, memo(words)),
    };
    Some(layout.around(controller))
}
