//! Which numbers come up: in the tests, the lessons and the drill for weak keys.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::Dice;
use crate::games::keypad::Key;

const DRILL_SECONDS: u32 = 60;
/// How many digits an amount has before the point, picked at random from this list.
const WHOLE_DIGITS: [u32; 8] = [1, 2, 2, 3, 3, 4, 4, 5];
/// How often the three weakest digits come up in a drill. Every other digit has a weight of 1.
const WEAK_KEY_WEIGHTS: [u8; 3] = [6, 5, 4];

/// What kind of number an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// With cents.
    Amount,
    /// With at least and at most so many digits.
    Whole(u32, u32),
    /// A small amount that ends as shop prices do.
    Price,
    /// One digit twice, and then another twice.
    Doubles,
    Date,
    Time,
    /// Any digit can stand in the place of a `#`, even a zero at the start.
    Code(&'static str),
}

impl Shape {
    /// How it is shown, with a `#` for each digit. `None` for a number, whose marks depend on its size.
    pub fn pattern(self) -> Option<&'static str> {
        match self {
            Self::Date => Some("####-##-##"),
            Self::Time => Some("##:##"),
            Self::Code(pattern) => Some(pattern),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The screen shows which key and which finger come next.
    Guided,
    /// The screen hides the numbers that are still to come.
    OneAtATime,
    /// The screen hides a number once its first key has been typed.
    FromMemory,
    NoBackspace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub seconds: u32,
    /// How often each digit comes up.
    pub weights: [u8; 10],
    /// The entries take these shapes in turn.
    pub shapes: &'static [Shape],
    pub twist: Option<Twist>,
}

impl Level {
    pub const fn test(seconds: u32) -> Self {
        Self { seconds, weights: [1; 10], shapes: &[Shape::Amount], twist: None }
    }

    /// A drill that favours one to three digits, which are given with the weakest first.
    pub fn weak_keys(digits: &[u8]) -> Option<Self> {
        let mut level = Self { twist: Some(Twist::Guided), ..Self::test(DRILL_SECONDS) };
        for (&digit, weight) in digits.iter().zip(WEAK_KEY_WEIGHTS) {
            *level.weights.get_mut(usize::from(digit))? = weight;
        }
        (1..=WEAK_KEY_WEIGHTS.len()).contains(&digits.len()).then_some(level)
    }

    /// The shape of an entry, counted from 0.
    pub fn shape_of(&self, entry: usize) -> Shape {
        let shape = entry.checked_rem(self.shapes.len()).and_then(|index| self.shapes.get(index));
        shape.copied().unwrap_or(Shape::Amount)
    }

    /// The keys of an entry.
    pub(super) fn amount(&self, entry: usize, dice: &mut Dice) -> String {
        match self.shape_of(entry) {
            Shape::Amount => {
                let whole = self.whole(dice.pick(&WHOLE_DIGITS).unwrap_or(1), dice);
                format!("{whole}.{}{}", self.digit(0, dice), self.digit(0, dice))
            }
            Shape::Whole(least, most) => self.whole(dice.between(least, most), dice),
            Shape::Price => {
                let whole = self.whole(dice.between(1, 2), dice);
                format!("{whole}.{}", dice.pick(&["00", "50", "90", "95", "99"]).unwrap_or("00"))
            }
            Shape::Doubles => format!("{0}{0}{1}{1}", self.digit(1, dice), self.digit(0, dice)),
            Shape::Date => {
                let (year, month, day) =
                    (dice.between(1950, 2039), dice.between(1, 12), dice.between(1, 28));
                format!("{}", (year * 100 + month) * 100 + day)
            }
            Shape::Time => format!("{:04}", dice.below(24) * 100 + dice.below(60)),
            Shape::Code(pattern) => pattern.matches('#').map(|_| self.digit(0, dice)).collect(),
        }
    }

    fn whole(&self, digits: u32, dice: &mut Dice) -> String {
        (0..digits).map(|place| self.digit((place == 0).into(), dice)).collect()
    }

    fn digit(&self, least: u8, dice: &mut Dice) -> char {
        let copies =
            |digit: u8| core::iter::repeat_n(digit, self.weights[usize::from(digit)].into());
        let bag: Vec<u8> = (least..10).flat_map(copies).collect();
        dice.pick(&bag).and_then(|digit| Key::Digit(digit).character()).unwrap_or('5')
    }
}
