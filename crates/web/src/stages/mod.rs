//! What every game's stages share on the page: the map, the briefing, the targets and the result.

mod briefing;
pub mod daily;
mod map;
mod result;
mod targets;

use leptos::prelude::*;
use recess_protocol::{Look, LookKind};

pub use briefing::briefing;
pub use map::map;
pub use result::StageResult;
pub use targets::{star, target_bar};

use crate::components::art;

/// The address at which a preset or an unranked level is played.
pub fn level_link(game_id: &str, level_id: &str) -> String {
    format!("play/{game_id}/run?level={level_id}")
}

pub fn picture_of(look: &Look) -> AnyView {
    match look.kind {
        LookKind::Avatar => art(&format!("ladder/{}", look.id), "avatar"),
        LookKind::Mallet => art(&format!("moles-stages/mallet-{}", look.id), "look"),
        LookKind::Landscape => art(&format!("moles-stages/land-{}", look.id), "look landscape"),
        LookKind::Sticker => art(&format!("stickers/{}", look.id), "look"),
    }
}
