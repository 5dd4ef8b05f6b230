//! Leaderboards. A board is a game, a rules version and a preset, and is kept for each period.

use recess_protocol::{CIRCLE, ErrorCode, OVERALL, WINS, boards_of};
use recess_rules::{Preset, Setup, SetupError, catalog};
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::policy::Policy;
use crate::{Result, refuse};

/// 1970 began on a Thursday.
const DAYS_SINCE_MONDAY_IN_1970: i64 = 3;

#[derive(Clone, Copy)]
pub struct Board {
    pub game: &'static str,
    pub rules_version: u32,
    pub preset: &'static str,
    /// A digest of the host's own option, if that changes the preset.
    pub variant: Option<[u8; 8]>,
}

/// Days and weeks are the site's, and weeks start on Monday.
#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    #[default]
    All,
    Week,
    Day,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::All, Self::Week, Self::Day];
}

impl Board {
    pub fn overall() -> Self {
        Self { game: OVERALL, rules_version: 0, preset: WINS, variant: None }
    }

    fn new(game: &catalog::Game, preset: Preset, options: &Value) -> Self {
        let own = game.solo.as_ref().and_then(|rules| options.get(rules.host_option));
        let variant =
            own.and_then(|value| Sha256::digest(value.to_string()).first_chunk().copied());
        Self {
            game: game.info.id,
            rules_version: game.info.rules_version,
            preset: preset.id,
            variant,
        }
    }

    /// The board that a match or run would count for if it started now.
    fn in_force(policy: &Policy, game: &catalog::Game, preset: Preset) -> Self {
        let options = game.solo.as_ref().and_then(|rules| (rules.options_of)(preset.id));
        let options = options.and_then(|options| policy.house_rules.complete(game, &options).ok());
        Self::new(game, preset, &options.unwrap_or_default())
    }

    pub fn of(setup: &Setup, preset: &str) -> std::result::Result<Self, SetupError> {
        let game = setup.game()?;
        Ok(Self::new(game, game.preset(Some(preset))?, &setup.options))
    }

    /// The boards that a profile shows: those of the games for one, and of circles.
    pub fn of_high_scores(policy: &Policy) -> Vec<Self> {
        let of_game = |game: &'static catalog::Game| {
            let is_shown = |preset: &Preset| game.info.max_seats == 1 || preset.id == CIRCLE;
            let presets = boards_of(&game.info).into_iter().filter(is_shown);
            presets.map(|preset| Self::in_force(policy, game, preset))
        };
        policy.games().flat_map(of_game).collect()
    }

    pub fn find(policy: &Policy, game_id: &str, preset: Option<&str>) -> Result<Self> {
        if game_id == OVERALL {
            return match preset {
                None | Some(WINS) => Ok(Self::overall()),
                Some(_) => refuse(ErrorCode::InvalidOptions, message!(error_only_wins_preset)),
            };
        }
        let Ok(game) = policy.game(game_id) else {
            return refuse(ErrorCode::NotFound, message!(error_no_leaderboard));
        };
        let presets = boards_of(&game.info);
        let Some(preset) = Preset::find(&presets, preset) else {
            let ids: Vec<_> = presets.iter().map(|preset| preset.id).collect();
            return refuse(
                ErrorCode::InvalidOptions,
                message!(error_presets_are, ids = ids.join(", ")),
            );
        };
        Ok(Self::in_force(policy, game, preset))
    }

    pub fn all_time(&self) -> String {
        format!("{}all", self.prefix())
    }

    /// A daily board is named under its preset, so that removing a player's scores there takes these too.
    pub fn daily(&self, day: i64) -> String {
        format!("{}daily-{day}", self.prefix())
    }

    /// What the names of all its periods start with.
    pub fn prefix(&self) -> String {
        let variant =
            self.variant.map(|digest| format!("@{}", hex::encode(digest))).unwrap_or_default();
        format!("{}/{}/{}{variant}/", self.game, self.rules_version, self.preset)
    }

    pub fn name(&self, period: Period, day: i64) -> String {
        match period {
            Period::All => self.all_time(),
            Period::Week => {
                format!("{}week-{}", self.prefix(), week_of(day))
            }
            Period::Day => format!("{}day-{day}", self.prefix()),
        }
    }
}

/// Whether the board of this name can no longer be shown. A day's grace covers nodes whose clocks differ.
pub fn is_past(name: &str, today: i64, first_kept_day: i64) -> bool {
    let period = name.rsplit('/').next().and_then(|period| period.split_once('-'));
    let yesterday = today - 1;
    match period.map(|(kind, number)| (kind, number.parse::<i64>())) {
        Some(("day", Ok(day))) => day < yesterday,
        Some(("week", Ok(week))) => week < week_of(yesterday),
        Some(("daily", Ok(day))) => day < first_kept_day,
        _ => false,
    }
}

fn week_of(day: i64) -> i64 {
    (day + DAYS_SINCE_MONDAY_IN_1970).div_euclid(7)
}
