use leptos::prelude::*;
use recess_protocol::{LOOKS, Look, LookKind};
use recess_rules::{GameInfo, Preset};
use recess_words::t;

use super::targets::target_row;
use super::{level_link, picture_of};
use crate::components::{Button, group, words};
use crate::{game_list, progress};

/// How a score stands against a preset's targets. It must be in the player's bests already.
#[derive(Clone, Copy)]
pub struct StageResult {
    pub game: &'static GameInfo,
    pub preset: Preset,
    pub score: u32,
    pub best_before: Option<u32>,
}

impl StageResult {
    pub fn is_a_stage(self) -> bool {
        self.game.stage_index(self.preset.id).is_some()
    }

    pub fn has_met_a_target(self) -> bool {
        self.preset.targets.is_some_and(|targets| targets.met_by(self.score) > 0)
    }

    /// The targets, what it takes to reach the next, and anything that has just been unlocked.
    pub fn view(self) -> AnyView {
        let Some(targets) = self.preset.targets else { return ().into_any() };
        let remark = match (targets.next_after(self.score), targets.met_by(self.score)) {
            (None, _) if self.is_a_stage() => t!(stage_three_stars).into(),
            (None, _) => t!(stage_every_target).into(),
            (Some(next), _) if !self.is_a_stage() => t!(stage_next_target, next),
            (Some(next), 0) => t!(stage_no_star, next),
            (Some(next), 1) => t!(stage_one_star, next),
            (Some(next), _) => t!(stage_two_stars, next),
        };
        let mut parts = vec![target_row(self.game, self.preset, self.score), words("", remark)];
        parts.extend(self.unlocked().map(unlock_news));
        group("against-targets", parts)
    }

    fn unlocked(self) -> impl Iterator<Item = &'static Look> {
        let stars = |score| u32::from(self.game.stars(self.preset.id, score));
        let gained = stars(self.score).saturating_sub(stars(self.best_before.unwrap_or(0)));
        let own = untrack(progress::all_bests);
        let counts = move |look: &&Look| look.game.is_none_or(|game| game == self.game.id);
        LOOKS.iter().filter(counts).filter(move |look| {
            let now = own.stars(look.game);
            now >= look.stars && now < look.stars + gained
        })
    }

    /// The stage after one that was passed. After anything but a stage, it is the map's next.
    pub fn next_stage(self) -> Option<Preset> {
        match self.game.stage_index(self.preset.id) {
            Some(index) => {
                self.game.stages.get(index + 1).copied().filter(|_| self.has_met_a_target())
            }
            None => progress::next_stage(&untrack(|| progress::bests_in(self.game.id)), self.game),
        }
    }

    /// Play again, and the next thing to try. Whichever is the better next step comes first.
    pub fn buttons(self, again: &'static str, press: impl Fn() + 'static) -> Vec<AnyView> {
        let link = |stage: Preset| level_link(self.game.id, stage.id);
        match self.next_stage() {
            Some(next) if self.is_a_stage() => vec![
                Button::primary(t!(stage_next)).icon("arrow").to(link(next)),
                Button::new(again).icon("again").on_press(press),
            ],
            next => vec![
                Button::primary(again).icon("again").on_press(press),
                next.map(|next| {
                    Button::new(game_list::preset_name(self.game, next))
                        .icon("arrow")
                        .to(link(next))
                })
                .into_any(),
            ],
        }
    }
}

fn unlock_news(look: &Look) -> AnyView {
    let kind = match look.kind {
        LookKind::Avatar => t!(stage_unlocked_avatar),
        LookKind::Mallet => t!(stage_unlocked_mallet),
        LookKind::Landscape => t!(stage_unlocked_landscape),
        LookKind::Sticker => t!(stage_unlocked_sticker),
    };
    view! {
        <a class="unlocked" href="stickers">
            {picture_of(look)}
            <span>{kind}<b>{look.name.text()}</b></span>
        </a>
    }
    .into_any()
}
