//! A hunt as the screen shows it, whether the server keeps it or this page does.

use recess_protocol::Room;
use recess_rules::games::snark::{Expedition, Move, Options, Preferences, Snark, View};
use recess_rules::{Entry, Outcome, Preset, Seat, Seed, Table, TurnGame};
use serde::{Deserialize, Serialize};

use crate::api;

#[derive(Clone, PartialEq)]
pub struct Hunt {
    pub id: String,
    pub preferences: Preferences,
    pub expedition: Option<Expedition>,
    pub view: View,
    pub outcome: Option<Outcome>,
    /// `None` if it is unranked. Once it is over, its score and those just before it.
    pub series: Option<Vec<u32>>,
    /// The hunter's name, if the player is only watching.
    pub watched: Option<String>,
}

impl Hunt {
    /// One whose rules run on this page.
    pub fn at(table: &Table<Snark>, id: String, options: &Options) -> Self {
        Self {
            id,
            preferences: options.preferences,
            expedition: options.expedition,
            view: table.view(None),
            outcome: table.outcome(),
            series: None,
            watched: None,
        }
    }

    pub fn preset(&self) -> Preset {
        self.expedition
            .and_then(|expedition| Snark::INFO.preset(Some(expedition.id)))
            .unwrap_or(self.preferences.preset())
    }

    /// The number of the swamp that the hunter is in, from 1.
    pub fn swamp(&self) -> u32 {
        self.view.expedition.as_ref().map_or(1, |way| way.swamp)
    }

    pub fn has_begun(&self) -> bool {
        self.view.last_shot.is_some() || self.swamp() > 1
    }

    pub fn is_set_by(&self, options: &Options) -> bool {
        (self.preferences, self.expedition) == (options.preferences, options.expedition)
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LocalHunt {
    pub rules_version: u32,
    pub options: Options,
    pub seed: Seed,
    pub shots: Vec<Move>,
}

impl LocalHunt {
    pub fn play(&self) -> Option<Hunt> {
        let mut table = Table::<Snark>::new(self.options.clone(), &self.seed);
        self.shots
            .iter()
            .try_for_each(|&played| table.apply(Entry::Move(Seat::FIRST, played)))
            .ok()?;
        let id = api::body(&self.seed).to_string();
        (self.rules_version == Snark::INFO.rules_version)
            .then(|| Hunt::at(&table, id, &self.options))
    }
}

pub fn hunt_in(room: &Room) -> Option<Hunt> {
    let current = room.current_match.as_ref()?;
    let options: Options = api::read(&room.options).ok()?;
    Some(Hunt {
        id: current.id.clone(),
        preferences: options.preferences,
        expedition: options.expedition,
        view: api::read(&current.view).ok()?,
        outcome: current.outcome,
        series: Some(
            current.standing.as_ref().map(|standing| standing.series.clone()).unwrap_or_default(),
        ),
        watched: room
            .players
            .first()
            .filter(|_| current.seat.is_none())
            .map(|hunter| hunter.name.clone()),
    })
}
