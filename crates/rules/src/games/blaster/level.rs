//! What is chosen before a run: the preset, its timing, the hero and the map.

use alloc::string::ToString;

use recess_words::{Key, Message, keys, message};
use serde::{Deserialize, Serialize};

use super::Mission;
use super::waves::WAVES;

const MOST_SECONDS_BETWEEN: u32 = 3600;
const MOST_PACK_MS: u32 = 3_600_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HeroName {
    #[default]
    Smuggler,
    Copilot,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Map {
    #[default]
    Desert,
    Forest,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub hero: HeroName,
    pub map: Map,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub is_arcade: bool,
    /// Nothing hurts the hero, so a learner can stop to read.
    pub is_harmless: bool,
    pub timing: Timing,
    /// A mission has its own waves, so of the timing it uses only the health packs'.
    pub mission: Option<&'static Mission>,
}

impl Level {
    pub const CLASSIC: Self = Self { is_arcade: false, timing: Timing::CLASSIC, ..Self::ARCADE };
    pub const ARCADE: Self =
        Self { is_arcade: true, is_harmless: false, timing: Timing::ARCADE, mission: None };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timing {
    pub wave_seconds: u32,
    pub seconds_between: u32,
    pub decrease_seconds: u32,
    pub pack_ms: u32,
}

impl Timing {
    pub const CLASSIC: Self =
        Self { wave_seconds: 60, seconds_between: 10, decrease_seconds: 3, pack_ms: 30_000 };
    pub const ARCADE: Self =
        Self { wave_seconds: 35, seconds_between: 4, decrease_seconds: 1, pack_ms: 20_000 };

    pub const FIELDS: [Key; 5] = [
        keys::blaster_rule_field_minutes,
        keys::blaster_rule_field_seconds,
        keys::blaster_rule_field_between,
        keys::blaster_rule_field_decrease,
        keys::blaster_rule_field_packs,
    ];

    /// In the order of [`Self::FIELDS`].
    pub fn numbers(self) -> [u32; 5] {
        [
            self.wave_seconds / 60,
            self.wave_seconds % 60,
            self.seconds_between,
            self.decrease_seconds,
            self.pack_ms,
        ]
    }

    /// Reads what was typed in the fields. An error comes with the index of its field.
    pub fn read(texts: [&str; 5]) -> Result<Self, (usize, Message)> {
        let ranges = [
            (0, 59),
            (0, 59),
            (1, MOST_SECONDS_BETWEEN),
            (0, MOST_SECONDS_BETWEEN),
            (1000, MOST_PACK_MS),
        ];
        let mut numbers = [0; 5];
        for (field, (least, most)) in ranges.into_iter().enumerate() {
            numbers[field] = whole_number(Self::FIELDS[field], texts[field].trim(), least, most)
                .map_err(|fault| (field, fault))?;
        }
        let [minutes, seconds, seconds_between, decrease_seconds, pack_ms] = numbers;
        if minutes + seconds == 0 {
            return Err((1, message!(blaster_rule_no_time)));
        }
        let most = (seconds_between - 1) / (WAVES - 1);
        if decrease_seconds > most {
            return Err((3, message!(blaster_rule_too_steep, most = most.to_string())));
        }
        Ok(Self {
            wave_seconds: minutes * 60 + seconds,
            seconds_between,
            decrease_seconds,
            pack_ms,
        })
    }
}

/// A limit is written as it must be typed, with no separators.
fn whole_number(field: Key, text: &str, least: u32, most: u32) -> Result<u32, Message> {
    let digits = text.strip_prefix('-').unwrap_or(text);
    match digits.parse::<u32>() {
        _ if text.is_empty() => Err(message!(blaster_rule_empty, field)),
        _ if digits.is_empty() || !digits.bytes().all(|digit| digit.is_ascii_digit()) => {
            Err(message!(blaster_rule_not_whole, field))
        }
        _ if digits != text => Err(message!(blaster_rule_negative, field)),
        Ok(number) if number < least => {
            Err(message!(blaster_rule_too_small, field, least = least.to_string()))
        }
        Ok(number) if number <= most => Ok(number),
        _ => Err(message!(blaster_rule_too_large, field, most = most.to_string())),
    }
}
