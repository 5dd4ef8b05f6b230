//! All that is stored about one pupil or a whole class.

use axum::Json;
use recess_domain::classes::assignments::Attempt;
use recess_domain::parties::Member;
use recess_protocol::Player;
use serde_json::{Value, json};

use crate::http::Result;
use crate::parties::{HostRequest, PartyRequest};

const EXPORT_FORMAT: u32 = 1;

pub async fn of_pupil(HostRequest(asked): HostRequest) -> Result<Json<Value>> {
    export(&asked, vec![asked.party.require_member(&asked.item_id)?]).await.map(Json)
}

pub async fn of_class(HostRequest(asked): HostRequest) -> Result<Json<Value>> {
    let party = &asked.party;
    let mut export =
        export(&asked, party.members.iter().filter(|member| !member.is_given_up()).collect())
            .await?;
    export["question_sets"] = party.question_sets.iter().map(|set| json!(**set)).collect();
    export["line_up"] = json!(party.line_up);
    Ok(Json(export))
}

async fn export(asked: &PartyRequest<Player>, members: Vec<&Member>) -> Result<Value> {
    let (store, party) = (&asked.parties.store, &asked.party);
    asked.parties.throttle.export_by(&asked.who.id)?;
    let _turn = asked.parties.exporting.lock().await;
    let attempt = |attempt: Attempt| {
        let Attempt { assignment_id, preset, started_at_ms, ended_at_ms, mark, replay_id, .. } =
            attempt;
        json!({"assignment": assignment_id, "preset": preset, "started_at_ms": started_at_ms, "ended_at_ms": ended_at_ms, "mark": mark, "replay": replay_id})
    };
    let mut pupils = Vec::new();
    for member in members {
        pupils.push(json!({
            "member": member.id,
            "name": member.name(),
            "number": member.pupil.number,
            "archived": member.is_removed,
            "easier": member.pupil.is_easier,
            "team": member.team,
            "results": store.results_of_member(&member.id).await?,
            "attempts": Value::from_iter(store.attempts(&party.header.id, Some(&member.id)).await?.into_iter().map(attempt)),
            "misses": store.misses(&party.header.id, Some(&member.id), 0).await?,
        }));
    }
    let assignments = store.assignments(&party.header.id, None).await?;
    Ok(json!({
        "format": EXPORT_FORMAT,
        "class": party.name,
        "time_zone": party.time_zone,
        "assignments": Value::from_iter(assignments.iter().map(|assignment| json!(assignment.terms))),
        "pupils": pupils,
    }))
}
