use recess_rules::Seat;
use recess_rules::games::chopsticks::{Move, Position};

use super::ChopsticksRound;
use crate::turn_ui::Lesson;

/// Whether the round leaves the learner's hands and the coach's like this, the fewer first.
fn leaves(round: &ChopsticksRound, hands: [[u8; 2]; 2]) -> bool {
    round.after.sorted().hands.as_slice() == hands
}

pub const LESSONS: &[Lesson<Move, Position>] = &[
    Lesson {
        ask: "Pick one of your hands, at the bottom. Then tap one of mine with it.",
        hint: "Pick a hand at the bottom, then one of mine at the top.",
        is_right: |round| leaves(round, [[1, 1], [1, 2]]),
        praise: "My hand gains your finger: 1 + 1 = 2. Yours stays the same. Now it is my turn.",
        is_reply: |round| leaves(round, [[1, 2], [1, 2]]),
    },
    Lesson {
        ask: "You can tap yourself too. Pick your hand with 1 finger, then press “Add to my other hand”.",
        hint: "Pick your hand with 1 finger first, then press “Add to my other hand”.",
        is_right: |round| leaves(round, [[1, 3], [1, 2]]),
        praise: "A bigger hand hits harder. But careful: a hand that reaches five is out.",
        is_reply: |round| leaves(round, [[1, 4], [1, 2]]),
    },
    Lesson {
        ask: "Your 4 is one tap from being out! Press “Split” to share your five fingers out as 2 and 3.",
        hint: "Leave your hands unpicked, and press the “Split” button.",
        is_right: |round| matches!(round.moves[Seat::FIRST], Some(Move::Split(..))),
        praise: "Safer. A split can even bring back a hand that is out.",
        is_reply: |round| leaves(round, [[2, 4], [1, 2]]),
    },
    Lesson {
        ask: "Five or more is out. Knock out my hand with 2 fingers, using your 4.",
        hint: "Pick your hand with 4 fingers, then tap my hand with 2.",
        is_right: |round| leaves(round, [[2, 4], [0, 1]]),
        praise: "4 + 2 is over five, so that hand is out. It cannot tap or be tapped.",
        is_reply: |round| leaves(round, [[3, 4], [0, 1]]),
    },
    Lesson {
        ask: "Knock out my last hand to win. Which of yours makes five?",
        hint: "I have 1 finger, and 4 + 1 = 5. Tap it with your 4.",
        is_right: |round| round.after.hands[Seat::SECOND] == [0, 0],
        praise: "You win! Always check what their hands could do to yours next.",
        is_reply: |_| false,
    },
];
