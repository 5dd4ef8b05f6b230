//! A party as one caller may see it.

use recess_rules::Seed;
use recess_rules::quiz::Tally;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::defaults::is_default;
use crate::{Applicant, Award, Bracket, MatchResult, PlayerLabel, Race, RoomCode, TeamStanding};

/// What a projector shows when the host prefers not to show everyone.
pub const TOP_RANKS: u32 = 5;

/// For someone who is not in it, only `code`, `settings`, `class`, `applied` and `removed` say anything.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Party {
    pub code: RoomCode,
    pub revision: u32,
    pub name: Option<String>,
    /// Whether it has had a roster or cards, so that nobody gets in with only its code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub class: bool,
    /// Whether the caller is one of its hosts.
    pub host: bool,
    /// Whether the caller is a host whom its owner has invited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub invited_host: bool,
    /// Whether the caller has asked to join the class, and waits for an answer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub applied: bool,
    /// For a host, those who have asked to join.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub applicants: Vec<Applicant>,
    /// The caller's place, if they play.
    pub member: Option<String>,
    /// Whether the host has removed the caller.
    pub removed: bool,
    pub settings: PartySettings,
    /// Where the class is, such as `Asia/Singapore`. Until it is set, results are dated in UTC.
    pub time_zone: Option<String>,
    /// For the host, whether they have made a link that gets the party back.
    pub has_host_link: bool,
    /// From 1. A class that keeps its party has a meeting each week.
    pub meeting: u32,
    pub stage: Stage,
    /// In the order that they joined.
    pub players: Vec<PartyPlayer>,
    /// Those whom a brief copy leaves out of `players`.
    pub unlisted: Unlisted,
    pub line_up: Vec<RoundPlan>,
    /// The one being played, or else the last.
    pub round: Option<PartyRound>,
    /// Between rounds, the time until the next starts by itself.
    pub next_in_ms: Option<u32>,
    /// In the order of their numbers, if the party has teams.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub teams: Vec<TeamStanding>,
    /// Once the meeting is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub awards: Vec<Award>,
}

/// Counts of the players who are not listed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Unlisted {
    pub players: u32,
    pub absent: u32,
    pub playing: u32,
    pub finished: u32,
    pub offline: u32,
    /// The best rank among those of them who have points, or 0.
    pub best_rank: u32,
    /// How many of them share that rank.
    pub at_best_rank: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct PartySettings {
    /// Nobody new can join.
    pub locked: bool,
    /// Whoever joins is given a name.
    pub generated_names: bool,
    /// Players are told their own standing and the top five, and no others.
    pub top_five: bool,
    /// Each round waits for the host.
    pub hold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// Before the first round.
    Gathering,
    /// From the start of its countdown.
    Playing,
    /// Time is up, and runs should be sent as they stand.
    Closing,
    Between,
    /// The whole line-up has been played, or the host has finished early.
    Over,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PartyPlayer {
    /// The player who holds the place. It is `member` instead while nobody does, and to other players
    /// when names are generated.
    pub id: String,
    /// Their nickname, or their name on the roster.
    pub name: String,
    /// Set if a classmate has the same name: the name with what tells them apart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub label: Option<String>,
    /// Their register number. Like `has_card` and `easier`, it is only for a host.
    #[serde(default, skip_serializing_if = "is_default")]
    pub number: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_card: bool,
    /// Whether they are given the next level down.
    #[serde(default, skip_serializing_if = "is_default")]
    pub easier: bool,
    /// The place itself. It is their id in the party's rooms, and stays when the place changes hands.
    pub member: String,
    pub status: Attendance,
    /// Equal points share a rank. Of the round in hand, they count what is already certain.
    pub rank: Option<u32>,
    pub points: Option<u32>,
    /// In `round`.
    pub result: Option<RoundResult>,
    /// Their score so far, while they have a run in the round that is being played.
    pub live_score: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub team: Option<u8>,
}

impl PartyPlayer {
    pub fn shown_name(&self) -> String {
        self.label.as_ref().unwrap_or(&self.name).clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Attendance {
    /// For the next round.
    Waiting,
    Playing,
    Finished,
    Offline,
    /// On the roster, but not yet seen at this meeting.
    Absent,
    /// Listed only for the host.
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RoundPlan {
    pub game: String,
    /// For a game for one.
    pub preset: Option<String>,
    /// For a hand game.
    #[serde(default)]
    pub options: Value,
    /// It has a default that suits the game. In a knockout it is the time for each tie.
    pub limit_seconds: Option<u32>,
    /// For a hand game in circles, the most players at a table. Without it, they play in pairs.
    #[serde(default, skip_serializing_if = "is_default")]
    pub seats: Option<u8>,
    /// For a hand game in sets, the wins that take one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_to: Option<u8>,
    /// For a hand game in pairs: the winners play on, until one is left.
    #[serde(default, skip_serializing_if = "is_default")]
    pub knockout: bool,
    /// Whether its points count twice.
    #[serde(default, skip_serializing_if = "is_default")]
    pub double: bool,
    /// The id of a question set, for a game that can ask it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub questions: Option<String>,
    /// That set's name, which the server fills in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub questions_name: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PartyRound {
    pub id: String,
    /// From 1.
    pub number: u32,
    pub plan: RoundPlan,
    /// What is left of the countdown.
    pub starts_in_ms: u32,
    /// Of the time limit, from now.
    pub remaining_ms: u32,
    /// The caller's match, in a round of a turn game.
    pub room: Option<RoomCode>,
    /// The caller's one attempt, in a round of a real-time game.
    pub run: Option<DealtRun>,
    /// Whether the host has stopped its clocks.
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// In a knockout.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bracket: Option<Bracket>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct DealtRun {
    pub id: String,
    pub seed: Seed,
    /// The round's, unless the player is given an easier one.
    pub preset: String,
    /// Its questions, if the round has any.
    #[serde(default, skip_serializing_if = "is_default")]
    pub options: Value,
    pub rules_version: u32,
}

/// What a player did in a round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Mark {
    /// In a pair, 2 for a win, 1 for a draw and 0 for a loss. In a circle, the percentage of the others
    /// whom the player beat. In a knockout, the number of stages that they got through.
    pub score: u32,
    /// Only in a hand game.
    pub result: Option<MatchResult>,
    /// Where they came in their circle or knockout.
    #[serde(default, skip_serializing_if = "is_default")]
    pub place: Option<u32>,
    /// Keystrokes per hour, in a typing game.
    pub kph: Option<u32>,
    pub accuracy_per_mille: Option<u32>,
    /// In a game with questions.
    #[serde(default, skip_serializing_if = "is_default")]
    pub answers: Option<Tally>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct RoundResult {
    pub mark: Mark,
    pub points: u32,
    /// Once the round is over.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PastResult {
    pub name: String,
    pub meeting: u32,
    pub round_number: u32,
    pub ended_at_ms: i64,
    pub game: String,
    pub preset: Option<String>,
    pub mark: Mark,
    pub points: u32,
    /// The id of its run or match, while that is kept.
    pub replay: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MeetingList {
    /// Those that have results, the newest first.
    pub meetings: Vec<MeetingListing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct MeetingListing {
    pub meeting: u32,
    /// When its last result came in.
    pub ended_at_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PastResults {
    /// The oldest first.
    pub results: Vec<PastResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PartyList {
    /// The most recently active first.
    pub parties: Vec<PartyListing>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct PartyListing {
    pub code: RoomCode,
    pub name: Option<String>,
    pub host: bool,
    /// In a class, the pupil whose place the caller holds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pupil: Option<String>,
    pub player_count: i64,
    pub active_at_ms: i64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FoundParties {
    /// The most recently active first.
    pub parties: Vec<FoundParty>,
}

/// What an admin is told of a party. It has no nickname and no result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct FoundParty {
    pub code: RoomCode,
    pub host: PlayerLabel,
    pub player_count: i64,
    pub active_at_ms: i64,
}

/// What a party's socket carries. It takes only `sync`, and may also send a room socket's `error`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum PartyMessage {
    Party {
        party: Box<Party>,
    },
    /// Only a brief socket is sent these.
    Race {
        race: Race,
    },
}
