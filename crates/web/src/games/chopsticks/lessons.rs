use recess_rules::Seat;
use recess_rules::games::chopsticks::{Move, Position};
use recess_words::keys;

use super::ChopsticksRound;
use crate::turn_ui::Lesson;

/// Whether the round leaves the learner's hands and the coach's like this, the fewer first.
fn leaves(round: &ChopsticksRound, hands: [[u8; 2]; 2]) -> bool {
    round.after.sorted().hands.as_slice() == hands
}

pub const LESSONS: &[Lesson<Move, Position>] = &[
    Lesson {
        ask: keys::chopsticks_lesson_1_ask,
        hint: keys::chopsticks_lesson_1_hint,
        is_right: |round| leaves(round, [[1, 1], [1, 2]]),
        praise: keys::chopsticks_lesson_1_praise,
        is_reply: |round| leaves(round, [[1, 2], [1, 2]]),
    },
    Lesson {
        ask: keys::chopsticks_lesson_2_ask,
        hint: keys::chopsticks_lesson_2_hint,
        is_right: |round| leaves(round, [[1, 3], [1, 2]]),
        praise: keys::chopsticks_lesson_2_praise,
        is_reply: |round| leaves(round, [[1, 4], [1, 2]]),
    },
    Lesson {
        ask: keys::chopsticks_lesson_3_ask,
        hint: keys::chopsticks_lesson_3_hint,
        is_right: |round| matches!(round.moves[Seat::FIRST], Some(Move::Split(..))),
        praise: keys::chopsticks_lesson_3_praise,
        is_reply: |round| leaves(round, [[2, 4], [1, 2]]),
    },
    Lesson {
        ask: keys::chopsticks_lesson_4_ask,
        hint: keys::chopsticks_lesson_4_hint,
        is_right: |round| leaves(round, [[2, 4], [0, 1]]),
        praise: keys::chopsticks_lesson_4_praise,
        is_reply: |round| leaves(round, [[3, 4], [0, 1]]),
    },
    Lesson {
        ask: keys::chopsticks_lesson_5_ask,
        hint: keys::chopsticks_lesson_5_hint,
        is_right: |round| round.after.hands[Seat::SECOND] == [0, 0],
        praise: keys::chopsticks_lesson_5_praise,
        is_reply: |_| false,
    },
];
