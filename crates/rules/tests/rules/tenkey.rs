use recess_rules::games::keypad::{Key, kph, per_mille};
use recess_rules::games::tenkey::{KeyRecord, LONGEST_ENTRY, Level, TenKey};
use recess_rules::{NoOptions, Run, TickGame};

use crate::support::{play_run, press, seed, start, wait};

/// `E` is Enter and `<` is Backspace. Each key comes a fifth of a second after the last.
fn type_in(run: &mut Run<TenKey>, keys: &str) {
    for character in keys.chars() {
        let other = if character == 'E' { Key::Enter } else { Key::Backspace };
        press(run, Key::typing(character).unwrap_or(other));
        wait(run, 12);
    }
}

fn amounts(level: Level) -> String {
    (0..50)
        .flat_map(|number| TenKey::start(level, NoOptions {}, &seed(number)).amounts().to_vec())
        .collect()
}

/// Worked on paper:
///
/// | Amount   | Keys       | Keystrokes | Net | Entry     |
/// |----------|------------|------------|-----|-----------|
/// | 6,817.18 | 6817.18E   | 8          | 8   | correct   |
/// | 5,522.91 | 553<22.91E | 10         | 8   | correct   |
/// | 574.40   | 574.4E     | 6          | 0   | wrong     |
/// | 4,294.26 | E4294.26E  | 9          | 8   | correct   |
/// | 2,214.98 | 221        | 3          | 0   | not one   |
///
/// That is 36 keystrokes, 24 net, and 3 of 4 entries.
#[test]
fn the_figures_match_a_worked_example() {
    for (preset, gross_kph, net_kph) in
        [("1min", 2160, 1440), ("3min", 720, 480), ("5min", 432, 288)]
    {
        let mut run = start::<TenKey>(preset, 0);
        assert_eq!(
            run.game().amounts()[..5],
            ["6817.18", "5522.91", "574.40", "4294.26", "2214.98"]
        );
        type_in(&mut run, "6817.18E553<22.91E574.4EE4294.26E221");
        wait(&mut run, 18_000);
        let figures = run.game().figures();
        assert_eq!(
            (figures.gross_kph, figures.net_kph, run.game().score()),
            (gross_kph, net_kph, net_kph)
        );
        assert_eq!(
            (figures.correct_entries, figures.entries, figures.accuracy_per_mille),
            (3, 4, 750)
        );
        // The 2 was wanted seven times. One was a miss and one began an entry, so five were timed.
        assert_eq!(
            figures.keys.of(Key::Digit(2)),
            KeyRecord { tries: 7, misses: 1, timed: 5, ticks: 60 }
        );
        assert_eq!(figures.keys.of(Key::Digit(2)).mean_ms(), Some(200));
    }
}

#[test]
fn figures_round_to_the_nearest_and_survive_nothing_at_all() {
    // 100 keys in 7 s are 51,428.57 an hour.
    assert_eq!((kph(100, 420), per_mille(2, 3), per_mille(1, 3)), (51_429, 667, 333));
    assert_eq!((kph(5, 0), per_mille(0, 0)), (0, 0));
}

#[test]
fn the_field_has_a_length_and_backspace_stops_at_its_start() {
    let mut run = start::<TenKey>("1min", 0);
    type_in(&mut run, "<<111111111111111");
    assert_eq!((run.game().typed().len(), run.game().figures().keystrokes), (LONGEST_ENTRY, 17));
}

#[test]
fn lessons_spread_outward_from_the_home_row() {
    for (lesson, keys) in
        TenKey::INFO.stages.iter().zip(["456", "456789", "123456789", "0123456789", ".0123456789"])
    {
        let used = std::collections::BTreeSet::from_iter(
            amounts(TenKey::level(lesson.id).unwrap()).chars(),
        );
        assert_eq!(String::from_iter(used), keys);
    }
}

#[test]
fn slow_and_missed_keys_are_found_and_drilled() {
    let mut run = start::<TenKey>("5min", 3);
    while !run.game().is_over() {
        let key = run.game().wanted_key().unwrap_or(Key::Backspace);
        let fumbles = key == Key::Digit(3) && run.tick().is_multiple_of(3);
        wait(&mut run, if key == Key::Digit(7) { 40 } else { 10 });
        let _ = run.input(if fumbles { Key::Digit(6) } else { key }, &mut Vec::new());
    }
    let mut weakest = run.game().figures().keys.weakest_digits();
    weakest.sort();
    assert_eq!(weakest, [3, 7]);
    let even = play_run::<TenKey>("1min", 3, 20, |run, _| run.game().wanted_key());
    assert!(even.game().figures().keys.weakest_digits().is_empty());

    let drill = amounts(Level::weak_keys(&weakest).unwrap());
    assert!(drill.matches('7').count() > 3 * drill.matches('9').count());
    assert_eq!((Level::weak_keys(&[]), Level::weak_keys(&[10])), (None, None));
}

#[test]
fn mashing_thirty_keys_a_second_scores_under_a_tenth_of_typing_two() {
    for number in 0..10 {
        let typist = play_run::<TenKey>("1min", number, 30, |run, _| run.game().wanted_key());
        let masher = play_run::<TenKey>("1min", number, 2, |run, dice| {
            let digit = Key::Digit(dice.below(10) as u8);
            Some([digit, Key::Point, digit, digit, Key::Enter][run.inputs().len() % 5])
        });
        assert!(masher.game().score() * 10 < typist.game().score());
    }
}

#[test]
fn every_lesson_can_be_typed_and_its_numbers_fit_their_patterns() {
    for stage in TenKey::INFO.stages {
        let (level, mut run) = (TenKey::level(stage.id).unwrap(), start::<TenKey>(stage.id, 1));
        while run.game().posted().len() < 40 {
            let key = run.game().wanted_key().unwrap();
            press(&mut run, key);
            wait(&mut run, 2);
        }
        for (entry, posted) in run.game().posted().iter().enumerate() {
            let digits =
                level.shape_of(entry).pattern().map(|pattern| pattern.matches('#').count());
            assert!(
                posted.is_correct() && digits.is_none_or(|digits| digits == posted.amount.len())
            );
        }
    }
}

#[test]
fn in_ink_backspace_does_nothing() {
    let mut run = start::<TenKey>("stage-13", 1);
    for key in [Key::Digit(7), Key::Backspace] {
        press(&mut run, key);
    }
    assert_eq!(run.game().typed(), "7");
}
