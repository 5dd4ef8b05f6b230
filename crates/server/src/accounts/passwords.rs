//! Judging, hashing and checking passwords, a few at a time and off the async threads.

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use recess_domain::{Failure, Result, limits, refuse};
use recess_protocol::ErrorCode;
use recess_words::{Key, keys, message};
use unicode_normalization::UnicodeNormalization;
use zxcvbn::Score;
use zxcvbn::feedback::Warning;

use crate::workers::Workers;

const MEMORY_KIB: u32 = 19 * 1024;
const PASSES: u32 = 2;
const LANES: u32 = 1;

pub struct Passwords(Workers);

impl Default for Passwords {
    fn default() -> Self {
        let when_busy = keys::error_logins_busy;
        Self(Workers::new(limits::HASHES_AT_ONCE, limits::QUEUED_HASHES, when_busy))
    }
}

impl Passwords {
    /// Refuses a password that is easy to guess, knowing the account's name.
    pub async fn hash_new(&self, password: String, name: &str) -> Result<String> {
        let name = name.to_owned();
        self.0
            .run(move || {
                let password = normalise(&password);
                judge(&password, &name)?;
                hash(&password)
            })
            .await
    }

    /// If no hash is stored, this still takes as long, so its time does not show whether the account exists.
    pub async fn verify(&self, password: String, stored: Option<String>) -> Result<bool> {
        self.0
            .run(move || {
                let password = normalise(&password);
                match stored.as_deref().and_then(|stored| PasswordHash::new(stored).ok()) {
                    Some(stored) => {
                        Ok(hasher()?.verify_password(password.as_bytes(), &stored).is_ok())
                    }
                    None => hash(&password).map(|_| false),
                }
            })
            .await
    }
}

/// Keyboards differ in how they spell the same accented letter.
fn normalise(password: &str) -> String {
    password.nfkc().collect()
}

fn judge(password: &str, name: &str) -> Result<()> {
    if password.chars().count() > limits::PASSWORD_CHARS {
        return refuse(
            ErrorCode::WeakPassword,
            message!(error_password_too_long, most = limits::PASSWORD_CHARS),
        );
    }
    let known: Vec<_> = name.split_whitespace().chain([name, "recess"]).collect();
    let estimate = zxcvbn::zxcvbn(password, &known);
    if estimate.score() >= Score::Three {
        return Ok(());
    }
    let reason = match estimate.feedback().and_then(|feedback| feedback.warning()) {
        _ if password.to_lowercase().contains(&name.to_lowercase()) => keys::error_weak_own_name,
        Some(warning) => explain(warning),
        None => keys::error_weak_short,
    };
    refuse(ErrorCode::WeakPassword, message!(error_weak_password, reason))
}

fn explain(warning: Warning) -> Key {
    match warning {
        Warning::StraightRowsOfKeysAreEasyToGuess => keys::error_weak_key_row,
        Warning::ShortKeyboardPatternsAreEasyToGuess => keys::error_weak_key_pattern,
        Warning::RepeatsLikeAaaAreEasyToGuess => keys::error_weak_repeated_letter,
        Warning::RepeatsLikeAbcAbcAreOnlySlightlyHarderToGuess => keys::error_weak_repeated_part,
        Warning::ThisIsATop10Password => keys::error_weak_top_ten,
        Warning::ThisIsATop100Password => keys::error_weak_top_hundred,
        Warning::ThisIsACommonPassword => keys::error_weak_common,
        Warning::ThisIsSimilarToACommonlyUsedPassword => keys::error_weak_nearly_common,
        Warning::SequencesLikeAbcAreEasyToGuess => keys::error_weak_sequence,
        Warning::RecentYearsAreEasyToGuess => keys::error_weak_year,
        Warning::AWordByItselfIsEasyToGuess => keys::error_weak_word,
        Warning::DatesAreOftenEasyToGuess => keys::error_weak_date,
        Warning::NamesAndSurnamesByThemselvesAreEasyToGuess => keys::error_weak_name,
        Warning::CommonNamesAndSurnamesAreEasyToGuess => keys::error_weak_common_name,
    }
}

fn hasher() -> Result<Argon2<'static>> {
    let params = Params::new(MEMORY_KIB, PASSES, LANES, None).map_err(|_| Failure::Panicked)?;
    Ok(Argon2::new(Algorithm::Argon2id, Version::V0x13, params))
}

fn hash(password: &str) -> Result<String> {
    Ok(hasher()?.hash_password(password.as_bytes()).map_err(|_| Failure::Panicked)?.to_string())
}
