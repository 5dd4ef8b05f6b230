//! A friend's run to beat: the same seed, with their score running alongside.

use leptos::prelude::window;
use recess_protocol::MOST_NAME_CHARS;
use recess_rules::{Setup, TICKS_PER_SECOND};
use recess_words::t;
use serde::{Deserialize, Serialize};

use crate::api;
use crate::components::isolated;

const FORMAT: u32 = 1;
/// Twice what the longest game needs.
const LONGEST_FRAGMENT: usize = 16 * 1024;

#[derive(Clone, Serialize, Deserialize)]
pub struct Challenge {
    format: u32,
    pub setup: Setup,
    pub level: String,
    /// As it goes into a link, where it may be empty.
    #[serde(rename = "name")]
    given_name: String,
    /// As it is shown.
    #[serde(skip)]
    pub name: String,
    /// At the start, and after each second.
    scores: Vec<u32>,
}

impl Challenge {
    /// Nothing checks the name in a link, so it is only cut to length.
    pub fn new(setup: Setup, level: String, name: String, scores: Vec<u32>) -> Self {
        let given_name: String = name.chars().take(MOST_NAME_CHARS).collect();
        let name = if name.is_empty() { t!(dare_your_friend) } else { &given_name }.to_owned();
        Self { format: FORMAT, setup, level, given_name, name, scores }
    }

    pub fn score(&self) -> u32 {
        self.score_at(u32::MAX)
    }

    pub fn score_at(&self, tick: u32) -> u32 {
        self.scores
            .get((tick / TICKS_PER_SECOND) as usize)
            .or(self.scores.last())
            .copied()
            .unwrap_or(0)
    }

    pub fn verdict(&self, own_score: u32) -> String {
        let (name, theirs) = (isolated(&self.name), self.score());
        match own_score.cmp(&self.score()) {
            std::cmp::Ordering::Greater => t!(dare_won, name, theirs),
            std::cmp::Ordering::Equal => t!(dare_drawn, name),
            std::cmp::Ordering::Less => t!(dare_lost, name, theirs),
        }
    }

    /// All of it goes after the `#`, as JSON in base64url, so it needs no server.
    pub fn address(&self) -> String {
        let bytes: String = api::body(self).to_string().bytes().map(char::from).collect();
        let encoded = window().btoa(&bytes).unwrap_or_default();
        format!("challenge#{}", encoded.replace('+', "-").replace('/', "_").trim_end_matches('='))
    }

    pub fn from_fragment(fragment: &str) -> Option<Self> {
        let encoded = (fragment.len() <= LONGEST_FRAGMENT)
            .then(|| fragment.replace('-', "+").replace('_', "/"))?;
        let bytes = window().atob(&encoded).ok()?.chars().map(|byte| byte as u8).collect();
        let Self { format, setup, level, given_name, scores, .. } =
            api::read(&String::from_utf8(bytes).ok()?.parse().ok()?).ok()?;
        (format == FORMAT).then(|| Self::new(setup, level, given_name, scores))
    }
}
