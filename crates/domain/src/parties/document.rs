//! A party as one caller may see it, built up from what they may know. It never holds a move or a board.

use std::collections::HashMap;

use recess_protocol::{
    self as protocol, Attendance, DealtRun, PartyPlayer, PartyRound, RoundResult, Stage, TOP_RANKS,
};

use super::race::is_leading;
use super::{Member, Party, Racing, Round};
use crate::time::at_least_zero;
use crate::venue::Context;

impl Party {
    pub fn document(
        &self,
        viewer_id: Option<&str>,
        racing: &Racing,
        context: Context,
    ) -> protocol::Party {
        let held = viewer_id.and_then(|id| self.held_by(id));
        let (own, is_host) = (
            held.filter(|member| !member.is_removed),
            viewer_id.is_some_and(|id| self.is_host(id)),
        );
        let for_outsiders = protocol::Party {
            code: self.header.code.clone(),
            revision: self.header.revision,
            name: None,
            class: self.is_class,
            host: is_host,
            invited_host: is_host && viewer_id != Some(&self.host_id),
            applied: viewer_id.is_some_and(|id| self.has_applied(id, context.now_ms)),
            applicants: if is_host { self.applicants(context) } else { Vec::new() },
            member: own.map(|member| member.id.clone()),
            removed: held.is_some_and(|member| member.is_removed),
            settings: self.settings,
            time_zone: None,
            has_host_link: is_host && !self.host_links.is_empty(),
            meeting: 1,
            stage: Stage::Gathering,
            players: Vec::new(),
            unlisted: Default::default(),
            line_up: Vec::new(),
            round: None,
            next_in_ms: None,
            teams: Vec::new(),
            awards: Vec::new(),
        };
        if !is_host && own.is_none() {
            return for_outsiders;
        }
        let now_ms = context.now_ms;
        let time_to = |at_ms: i64| at_least_zero(at_ms - now_ms);
        let round = self.rounds.last().map(|round| {
            let entrant =
                own.and_then(|member| round.entrant(&member.id)).filter(|_| !round.is_over);
            let (is_open, rules_version) = (round.is_open(), round.rules_version);
            // While it is paused, its clocks read as they did when they stopped.
            let clock_ms = round.paused_at_ms.unwrap_or(now_ms);
            let remaining_ms = round.deadline_ms(context.awake_since_ms.min(clock_ms)) - clock_ms;
            PartyRound {
                id: round.id.clone(),
                number: self.rounds.len() as u32,
                plan: round.plan.clone(),
                starts_in_ms: if is_open { at_least_zero(-round.played_ms(now_ms)) } else { 0 },
                remaining_ms: if is_open { at_least_zero(remaining_ms) } else { 0 },
                paused: round.paused_at_ms.is_some(),
                bracket: (round.knockout.as_ref())
                    .map(|knockout| knockout.bracket(self, self.settings.top_five)),
                room: entrant.and_then(|entrant| entrant.room.clone()),
                run: entrant.zip(round.seed).map(|(entrant, seed)| {
                    let (id, (preset, options)) =
                        (entrant.replay_id.clone(), round.level(entrant.is_easier));
                    DealtRun {
                        id,
                        seed,
                        preset: preset.unwrap_or_default(),
                        options,
                        rules_version,
                    }
                }),
            }
        });
        protocol::Party {
            name: self.name.clone(),
            time_zone: self.time_zone.clone(),
            meeting: self.meeting,
            stage: self.stage(),
            players: players(self, racing, context, own, is_host),
            teams: self.team_standings(),
            awards: if self.stage() == Stage::Over { self.awards() } else { Vec::new() },
            line_up: self.line_up.clone(),
            round,
            next_in_ms: self.next_at_ms.map(time_to),
            ..for_outsiders
        }
    }
}

fn players(
    party: &Party,
    racing: &Racing,
    context: Context,
    own: Option<&Member>,
    is_host: bool,
) -> Vec<PartyPlayer> {
    let (standings, round) = (party.standings(), party.rounds.last());
    let scored =
        round.into_iter().flat_map(|round| round.entrants.iter().zip(Round::points(round)));
    let entrants: HashMap<&str, _> =
        scored.map(|(entrant, points)| (entrant.member_id.as_str(), (entrant, points))).collect();
    let is_live = party.live_round().is_some();
    let lanes: HashMap<&str, _> =
        racing.lanes_in(party).iter().map(|lane| (&*lane.member, lane)).collect();
    let player = |member: &Member| {
        let entrant = entrants.get(member.id.as_str());
        let status = match entrant.filter(|_| is_live) {
            _ if member.is_removed => Attendance::Removed,
            // Someone who has played and gone home still has their place in the standings.
            _ if !member.is_here() && !party.has_played(&member.id) => Attendance::Absent,
            Some((entrant, _)) if entrant.is_done => Attendance::Finished,
            _ if !member.is_online(context) => Attendance::Offline,
            Some(_) => Attendance::Playing,
            None => Attendance::Waiting,
        };
        let is_open_to_all =
            is_host || !party.settings.top_five || own.is_some_and(|own| own.id == member.id);
        let standing = standings
            .get(member.id.as_str())
            .filter(|standing| is_open_to_all || standing.rank <= TOP_RANKS);
        let result = entrant.filter(|_| standing.is_some()).and_then(|(entrant, points)| {
            Some(RoundResult {
                mark: round?.final_mark(entrant)?,
                points: *points,
                replay: Some(entrant.replay_id.clone()).filter(|id| !is_live && !id.is_empty()),
            })
        });
        let lane = lanes.get(&*member.id).filter(|lane| is_open_to_all || is_leading(lane));
        // A player's id leads to their profile, and so to the name that a generated one hides.
        let is_disguised =
            (party.settings.generated_names || party.is_class) && !is_host && own != Some(member);
        PartyPlayer {
            id: member.holder_id.as_ref().filter(|_| !is_disguised).unwrap_or(&member.id).clone(),
            name: member.name().into(),
            label: (member.nickname != member.name()).then(|| member.nickname.clone()),
            number: member.pupil.number.clone().filter(|_| is_host),
            has_card: is_host && member.pupil.card_hash.is_some(),
            easier: is_host && member.pupil.is_easier,
            member: member.id.clone(),
            status,
            rank: standing.map(|standing| standing.rank),
            points: standing.map(|standing| standing.points),
            result,
            live_score: lane.map(|lane| lane.score),
            team: member.team,
        }
    };
    let is_listed = |member: &&Member| !member.is_given_up() && (is_host || !member.is_removed);
    party.members.iter().filter(is_listed).map(player).collect()
}
