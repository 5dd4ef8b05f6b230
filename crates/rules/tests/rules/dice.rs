//! The vectors were worked out from OpenSSL's ChaCha20 keystream for a key and nonce of zeros.

use recess_rules::{Dice, Seed};

fn dice() -> Dice {
    Dice::new(&Seed::default())
}

#[test]
fn ranges_and_shuffles_are_pinned() {
    let (mut first, mut second, mut cards) = (dice(), dice(), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!([(); 6].map(|()| first.below(1000)), [679, 563, 896, 159, 719, 105]);
    assert_eq!([(); 6].map(|()| second.between(10, 20)), [17, 16, 19, 11, 17, 11]);
    dice().shuffle(&mut cards);
    assert_eq!(cards, [6, 1, 4, 2, 0, 7, 3, 5]);
}

#[test]
fn nothing_to_choose_from_is_no_panic() {
    assert_eq!((dice().below(0), dice().between(5, 5), dice().pick::<u8>(&[])), (0, 5, None));
}
