//! The awards under the podium.

use leptos::prelude::*;
use recess_protocol::{Award, AwardKind};
use recess_words::t;

use crate::components::{art, avatar};

/// Its title, what it is for, and its picture.
pub fn wording(kind: AwardKind) -> [&'static str; 3] {
    match kind {
        AwardKind::Comeback => {
            [t!(party_award_comeback), t!(party_award_comeback_for), "reactions/wow"]
        }
        AwardKind::BrightSpark => {
            [t!(party_award_spark), t!(party_award_spark_for), "reactions/nice"]
        }
        AwardKind::StrongFinish => {
            [t!(party_award_finish), t!(party_award_finish_for), "reactions/good-game"]
        }
        AwardKind::SteadyHand => {
            [t!(party_award_steady), t!(party_award_steady_for), "reactions/hello"]
        }
        _ => [t!(party_award_other), "", "reactions/good-game"],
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
            <ul class="awards" aria-label=t!(party_awards)>
                {awards.into_iter().map(award).collect_view()}
            </ul>
        }
    };
    (!awards.is_empty()).then(|| list(awards)).into_any()
}
