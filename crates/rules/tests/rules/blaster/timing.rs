use recess_rules::games::blaster::{Blaster, Level, Options, Timing};
use recess_rules::{Run, TickGame};

use crate::support::{seed, wait};

#[test]
fn the_limits_are_accepted_and_so_is_a_leading_zero() {
    assert_eq!(Timing::read(["1", "00", " 10 ", "03", "30000"]), Ok(Timing::CLASSIC));
    for texts in [["0", "1", "1", "0", "1000"], ["59", "59", "7", "3", "1000"]] {
        assert_eq!(Timing::read(texts).unwrap().numbers().map(|number| number.to_string()), texts);
    }
}

#[test]
fn each_fault_has_its_own_message() {
    for (field, text, message) in [
        (0, "", "Wave minutes cannot be empty."),
        (0, "60", "Wave minutes can be 59 at most."),
        (1, "99999999999", "Wave seconds can be 59 at most."),
        (1, "1.5", "Wave seconds must be a whole number."),
        (2, "0", "Seconds between troopers must be at least 1."),
        (3, "-1", "Decrease per wave cannot be negative."),
        (
            3,
            "5",
            "That leaves under 1 second between troopers in the last wave. The decrease can be 4 at most.",
        ),
        (4, "999", "Milliseconds between health packs must be at least 1000."),
        (4, "1e4", "Milliseconds between health packs must be a whole number."),
    ] {
        let mut texts = ["1", "0", "10", "3", "30000"];
        texts[field] = text;
        let (at, fault) = Timing::read(texts).unwrap_err();
        assert_eq!((at, fault.to_string().as_str()), (field, message));
    }
    assert!(
        Timing::read(["0", "00", "10", "3", "30000"])
            .unwrap_err()
            .1
            .to_string()
            .contains("cannot both be 0")
    );
}

#[test]
fn the_longest_level_can_be_walked_from_end_to_end() {
    let timing = Timing::read(["59", "59", "3600", "0", "1000"]).unwrap();
    let level = Level { timing, ..Level::CLASSIC };
    let mut run = Run::<Blaster>::new(level, Options::default(), &seed(0));
    crate::support::press(&mut run, recess_rules::games::blaster::Input::Walk(1));
    wait(&mut run, Blaster::longest_ticks(&level));
    assert_eq!((run.tick(), run.game().figures().survived), (3 * 3599 * 60, true));
}
