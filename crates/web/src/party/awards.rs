//! The awards under the podium.

use leptos::prelude::*;
use recess_protocol::{Award, AwardKind};

use crate::components::{art, avatar};

/// Its title, what it is for, and its picture.
pub fn wording(kind: AwardKind) -> [&'static str; 3] {
    match kind {
        AwardKind::Comeback => ["Best comeback", "Climbed the most places", "reaction-wow"],
        AwardKind::BrightSpark => ["Bright spark", "Had one dazzling round", "reaction-nice"],
        AwardKind::StrongFinish => {
            ["Strong finish", "Saved their best for the end", "reaction-good-game"]
        }
        AwardKind::SteadyHand => ["Steady hand", "Kept going in every round", "reaction-hello"],
        _ => ["Well played", "", "reaction-good-game"],
    }
}

pub fn list(awards: Vec<Award>) -> AnyView {
    let award = |Award { kind, member, name }| {
        let [title, reason, picture] = wording(kind);
        view! {
            <li>
                {art(picture, "rosette")} <span>
                    <b>{title}</b>
                    <span class="with-tag">{avatar(&member)}<bdi>{name}</bdi></span>
                    <small>{reason}</small>
                </span>
            </li>
        }
    };
    let list = |awards: Vec<_>| {
        view! {
            <ul class="awards" aria-label="Awards">
                {awards.into_iter().map(award).collect_view()}
            </ul>
        }
    };
    (!awards.is_empty()).then(|| list(awards)).into_any()
}
