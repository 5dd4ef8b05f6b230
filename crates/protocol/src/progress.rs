//! What a player has achieved alone. It is theirs on any device, and is on no board.

use recess_rules::{Seed, catalog};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// The most runs that one request can hand in.
pub const MOST_DEVICE_RUNS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnBest {
    pub game: String,
    /// Or the id of an unranked level.
    pub preset: String,
    pub score: u32,
}

impl OwnBest {
    pub fn stars(&self) -> u8 {
        let game = catalog::INFOS.iter().find(|game| game.id == self.game);
        game.map_or(0, |game| game.stars(&self.preset, self.score))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnBests {
    pub bests: Vec<OwnBest>,
}

impl OwnBests {
    pub fn score(&self, game: &str, preset: &str) -> Option<u32> {
        self.bests
            .iter()
            .find(|best| best.game == game && best.preset == preset)
            .map(|best| best.score)
    }

    /// In one game, or with `None` in all of them.
    pub fn stars(&self, game: Option<&str>) -> u32 {
        let counted = self.bests.iter().filter(|best| game.is_none_or(|game| best.game == game));
        counted.map(|best| u32::from(best.stars())).sum()
    }

    /// Keeps the higher of the new score and the old.
    pub fn add(&mut self, new: OwnBest) {
        match self.bests.iter_mut().find(|best| best.game == new.game && best.preset == new.preset)
        {
            Some(best) => best.score = best.score.max(new.score),
            None => self.bests.push(new),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct StageStars {
    pub game: String,
    pub preset: String,
    pub stars: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct OwnStars {
    /// One for each stage that has any.
    pub stars: Vec<StageStars>,
    /// How many stars that is.
    pub total: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OwnRun {
    pub id: String,
    pub game: String,
    pub preset: String,
    pub score: u32,
    pub figures: Value,
    pub finished_at_ms: i64,
    /// Whether the server dealt it and checked it. Only such a run has a replay, or can have a certificate.
    pub checked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub certificates: Vec<Certificate>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct OwnRuns {
    /// The newest first.
    pub runs: Vec<OwnRun>,
    pub total: i64,
}

/// A run, hunt or bout that a device dealt itself, as it does offline.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DeviceRun {
    pub game: String,
    /// Or the id of an unranked level.
    pub preset: String,
    /// By the device's clock. With the game, it tells one run from another, so a repeat changes nothing.
    pub finished_at_ms: i64,
    /// With this the server works the result out itself. A stage must have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
    #[serde(default)]
    pub score: u32,
    #[serde(default)]
    pub figures: Value,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Played {
    pub rules_version: u32,
    pub seed: Seed,
    #[serde(default)]
    pub options: Value,
    /// A run's ticks and inputs, or the player's moves in a hunt or a bout.
    pub inputs: Vec<Value>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DeviceRuns {
    pub runs: Vec<DeviceRun>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct HandedIn {
    /// For each run in order, why it was not kept, or `null` if it was.
    pub refusals: Vec<Option<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewAvatar {
    /// `null` goes back to the player's first animal.
    pub avatar: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct NewCertificate {
    /// It is shown on the certificate, and nowhere else.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Certificate {
    pub id: String,
    pub name: String,
    /// Of its page, from the lobby.
    pub path: String,
}

impl Certificate {
    pub fn new(id: String, name: String) -> Self {
        Self { path: format!("certificate/{id}"), id, name }
    }
}
