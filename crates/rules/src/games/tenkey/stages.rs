//! The course of lessons. It works outward from the home row, and on to the numbers of a real job.

use super::Level;
use super::Shape::{self, Amount, Code, Date, Doubles, Price, Time, Whole};
use super::Twist::{self, FromMemory, Guided, NoBackspace, OneAtATime};
use crate::stages::stages;

const ACCOUNT: Shape = Code("###-#####-#");
const PHONE: Shape = Code("#### ####");

pub(super) const EASY: Level =
    Level { shapes: &[Whole(1, 2)], twist: Some(Guided), ..Level::test(60) };
pub(super) const EASY_IDEA: &str = "Type each small number, and then press Enter.";

const fn keys(weights: [u8; 10]) -> Level {
    Level { weights, shapes: &[Whole(3, 5)], twist: Some(Guided), ..Level::test(60) }
}

const fn numbers(shapes: &'static [Shape]) -> Level {
    Level { shapes, ..Level::test(45) }
}

const fn twisted(twist: Twist, shapes: &'static [Shape]) -> Level {
    Level { twist: Some(twist), ..numbers(shapes) }
}

stages! { Level:
    "stage-1" "Home row" [1500, 3250, 6500]
    "Rest three fingers on 4, 5 and 6. The 5 has a bump, so you can find it without looking."
    => keys([0, 0, 0, 0, 1, 1, 1, 0, 0, 0]);

    "stage-2" "Reach up" [1500, 3500, 6500]
    "Reach up for 7, 8 and 9, and come back home after each."
    => keys([0, 0, 0, 0, 2, 2, 2, 3, 3, 3]);

    "stage-3" "Reach down" [1750, 4000, 7000]
    "Curl the same fingers down for 1, 2 and 3."
    => keys([0, 4, 4, 4, 2, 2, 2, 1, 1, 1]);

    "stage-4" "The thumb" [1750, 4000, 7000]
    "Your thumb has one job: the 0."
    => keys([5, 1, 1, 1, 1, 1, 1, 1, 1, 1]);

    "stage-5" "The point" [1750, 4500, 7500]
    "Your ring finger takes the point. Type the point, but not the comma."
    => Level { twist: Some(Guided), ..Level::test(60) };

    "stage-6" "Doubles" [1750, 4500, 7500]
    "Tap each key twice, without lifting your hand."
    => twisted(Guided, &[Doubles]);

    "stage-7" "The four corners" [1750, 5000, 7500]
    "1, 3, 7 and 9 are the longest reaches. Keep your middle finger on the 5."
    => Level { seconds: 45, ..keys([0, 4, 0, 4, 0, 1, 0, 4, 0, 4]) };

    "stage-8" "On your own" [2250, 5000, 7500]
    "There is no finger guide from now on. These are short, so get a rhythm with Enter."
    => numbers(&[Whole(2, 3)]);

    "stage-9" "At the till" [2250, 5500, 8500]
    "Shop prices end in a few familiar ways. Type each ending as one move."
    => numbers(&[Price]);

    "stage-10" "The timetable" [2500, 6000, 8500]
    "Type a time as four digits. Keep a 0 at the start, and skip the colon."
    => numbers(&[Time]);

    "stage-11" "Birthdays" [2750, 6000, 9500]
    "Type a date as its year, month and day, with no dashes."
    => numbers(&[Date]);

    "stage-12" "Millions" [2750, 6500, 9500]
    "Read a long number three digits at a time."
    => numbers(&[Whole(6, 8)]);

    "stage-13" "In ink" [2750, 6000, 10000]
    "Backspace does not work here. Slow down until you make no slips."
    => twisted(NoBackspace, &[Amount]);

    "stage-14" "The phone book" [3250, 7000, 11000]
    "Take in four digits at a glance, and skip the space."
    => numbers(&[PHONE]);

    "stage-15" "One at a time" [2750, 6000, 8000]
    "You cannot read ahead. Each number shows only when its turn comes."
    => twisted(OneAtATime, &[Amount, Whole(3, 4)]);

    "stage-16" "Account numbers" [3500, 7500, 11500]
    "There are nine digits, and every one counts. Skip the dashes."
    => numbers(&[ACCOUNT]);

    "stage-17" "From memory" [3000, 5500, 8000]
    "Each number vanishes at your first key. Read all of it first."
    => twisted(FromMemory, &[Whole(3, 4), Price, Whole(4, 5)]);

    "stage-18" "Invoices" [4000, 7500, 12000]
    "Each invoice is a date, an account number and an amount."
    => Level { seconds: 60, ..numbers(&[Date, ACCOUNT, Amount]) };

    "stage-19" "The audit" [4500, 7500, 12000]
    "Here is every kind of number, and Backspace does not work."
    => Level { seconds: 60, ..twisted(NoBackspace, &[Amount, Date, Price, PHONE, Time, ACCOUNT]) };

    "stage-20" "The job interview" [5000, 8000, 13000]
    "Keep it up for two minutes. Job adverts commonly ask for 9,000 to 12,000."
    => Level { seconds: 120, ..numbers(&[Amount, Amount, ACCOUNT, Amount, Date]) };
}
