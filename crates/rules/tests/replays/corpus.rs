//! Recorded matches and runs, which must keep their results on every target and in every release.

macro_rules! corpus {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!($name, ".json")))),*] };
}

/// Each file's name and text.
pub static CORPUS: &[(&str, &str)] = corpus![
    "blaster-arcade",
    "blaster-classic",
    "chopsticks",
    "moles-easy",
    "moles-hard",
    "moles-normal",
    "numwarrior-standard",
    "snark",
    "tenkey-1min",
    "thumbs",
    "zha",
];
