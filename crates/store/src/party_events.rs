//! Storing a party's events. Each change first moves the party's revision on by one, and whoever does
//! that wins any race.

use recess_domain::names::Name;
use recess_domain::parties::{self, EndedRound, Party, PartyEvent, Pupil, StartedRound};
use recess_domain::rooms::SET_BREAK_MS;
use recess_domain::storage::Appended;
use recess_domain::venue::Change;
use recess_protocol::DELETED_NAME;

use crate::{
    Lock, Result, WriteConnection, admin_log, assignments, class_marks, matches, players,
    room_events, runs, to_json,
};

/// In a statement, stands for the members of the party whose id is `$1`.
macro_rules! of_members {
    ($start:literal $(, $end:literal)?) => {
        concat!($start, " IN (SELECT id FROM party_members WHERE party_id = $1)" $(, $end)?)
    };
}

pub(crate) fn locks(change: &Change<Party>) -> Vec<Lock> {
    use PartyEvent::*;
    let of_player = |event: &PartyEvent| match event {
        Opened { host_id, .. } | HostChanged { host_id, .. } => Some(Lock::player(host_id)),
        Joined { holder_id: Some(holder_id), .. }
        | PlaceTaken { holder_id, .. }
        | TeacherAdded(holder_id) => Some(Lock::player(holder_id)),
        _ => None,
    };
    change.events.iter().filter_map(of_player).chain([Lock::party(&change.base.id)]).collect()
}

pub(crate) async fn append(
    database: &mut WriteConnection,
    change: &Change<Party>,
) -> Result<Appended<PartyEvent>> {
    let id = &change.base.id;
    let revised = match change.events.first() {
        Some(PartyEvent::Opened { code, host_id, is_limited }) => {
            if *is_limited && hosts_too_many(database, host_id).await? {
                return Ok(Appended::OverLimit);
            }
            let text = "INSERT INTO parties (id, code, host_id, revision, active_at_ms) VALUES ($1, $2, $3, 1, $4) ON CONFLICT DO NOTHING";
            run!(database, text, id, code.as_str(), host_id, change.at_ms)
        }
        _ => {
            let text = "UPDATE parties SET revision = revision + 1, active_at_ms = $3 WHERE id = $1 AND revision = $2";
            run!(database, text, id, change.base.revision, change.at_ms)
        }
    };
    if revised == 0 {
        return Ok(Appended::LostRace);
    }
    for event in &change.events {
        write(database, id, event, change.at_ms).await?;
    }
    Ok(Appended::Yes(Vec::new()))
}

async fn hosts_too_many(database: &mut WriteConnection, host_id: &str) -> Result<bool> {
    let text = "SELECT COUNT(*), COUNT(CASE WHEN is_class = 0 AND NOT EXISTS
                        (SELECT 1 FROM party_members JOIN party_results ON member_id = party_members.id WHERE party_id = parties.id)
                    THEN 1 END) FROM parties WHERE host_id = $1";
    let (hosted, unplayed) = sql!(text, host_id).fetch_one(database).await?;
    Ok(parties::is_over_limit(hosted, unplayed))
}

async fn write(
    database: &mut WriteConnection,
    id: &str,
    event: &PartyEvent,
    now_ms: i64,
) -> Result<()> {
    use PartyEvent::*;
    match event {
        Opened { .. } => {
            run!(database, "INSERT INTO party_meetings (party_id, meeting) VALUES ($1, 1)", id)
        }
        SettingsChanged(settings) => {
            run!(database, "UPDATE parties SET settings = $2 WHERE id = $1", id, to_json(settings)?)
        }
        Named(name) => run!(database, "UPDATE parties SET title = $2 WHERE id = $1", id, name),
        BecameClass => run!(database, "UPDATE parties SET is_class = 1 WHERE id = $1", id),
        TeacherInvitationSet(link) => {
            let text =
                "UPDATE parties SET invitation_hash = $2, invitation_until_ms = $3 WHERE id = $1";
            let link = link.as_ref();
            run!(
                database,
                text,
                id,
                link.map(|link| &*link.code_hash),
                link.map(|link| link.until_ms)
            )
        }
        TeacherAdded(player_id) => {
            let text =
                "INSERT INTO party_teachers (party_id, player_id, added_at_ms) VALUES ($1, $2, $3)";
            run!(database, text, id, player_id, now_ms)
        }
        TeacherRemoved(player_id) => {
            run!(
                database,
                "DELETE FROM party_teachers WHERE party_id = $1 AND player_id = $2",
                id,
                player_id
            )
        }
        ApplicationsSet(all) => {
            run!(database, "UPDATE parties SET applications = $2 WHERE id = $1", id, to_json(all)?)
        }
        QuestionSetSaved(set) => return assignments::save_question_set(database, id, set).await,
        QuestionSetDeleted(set_id) => {
            return assignments::delete_question_set(database, id, set_id).await;
        }
        PupilSet { member_id, pupil } => return set_pupil(database, member_id, pupil).await,
        TimeZoneSet(name) => {
            run!(database, "UPDATE parties SET time_zone = $2 WHERE id = $1", id, name)
        }
        LineUpSet(plans) => {
            run!(database, "UPDATE parties SET line_up = $2 WHERE id = $1", id, to_json(plans)?)
        }
        HostChanged { host_id, by_admin } => {
            if let Some(action) = by_admin {
                admin_log::add(database, action).await?;
            }
            run!(database, "UPDATE parties SET host_id = $2 WHERE id = $1", id, host_id)
        }
        HostLinkAdded(hash) => {
            let text = "INSERT INTO party_host_links (party_id, token_hash) VALUES ($1, $2)";
            run!(database, text, id, hash)
        }
        HostLinksRevoked => run!(database, "DELETE FROM party_host_links WHERE party_id = $1", id),
        RequestNoted { id: request_id, at_ms, forgotten_ids } => {
            for forgotten_id in forgotten_ids {
                let text = "DELETE FROM party_requests WHERE party_id = $1 AND request_id = $2";
                run!(database, text, id, forgotten_id);
            }
            let text =
                "INSERT INTO party_requests (party_id, request_id, at_ms) VALUES ($1, $2, $3)";
            run!(database, text, id, request_id, at_ms)
        }
        Joined { member_id, position, holder_id, nickname } => {
            let text = "INSERT INTO players (id, name, status, created_at_ms, seen_at_ms) VALUES ($1, $2, 'member', $3, $3)";
            run!(database, text, member_id, nickname, now_ms);
            let text = "INSERT INTO party_members (id, party_id, position, holder_id, is_vacant, is_removed) VALUES ($1, $2, $3, $4, $5, 0)";
            run!(database, text, member_id, id, *position as i64, holder_id, holder_id.is_none())
        }
        Renamed { member_id, nickname } => {
            return players::set_name(database, member_id, &Name::unclaimed(nickname.clone()))
                .await;
        }
        RemovalSet { member_id, is_removed } => {
            let text = "UPDATE party_members SET is_removed = $2 WHERE id = $1";
            run!(database, text, member_id, is_removed)
        }
        ArrivalSet { member_id, at_ms } => {
            let text = "UPDATE party_members SET arrived_at_ms = $2 WHERE id = $1";
            run!(database, text, member_id, at_ms)
        }
        PlaceOffered { member_id, link } => {
            let text = "UPDATE party_members SET link_hash = $2, link_until_ms = $3 WHERE id = $1";
            run!(database, text, member_id, &link.code_hash, link.until_ms)
        }
        PlaceTaken { member_id, holder_id } => {
            let text = "UPDATE party_members SET holder_id = $2, is_vacant = 0, link_hash = NULL WHERE id = $1";
            run!(database, text, member_id, holder_id)
        }
        PlaceVacated { member_id } => {
            let text = "UPDATE party_members SET holder_id = NULL, is_vacant = 1 WHERE id = $1";
            run!(database, text, member_id)
        }
        PlaceGivenUp { member_id } => {
            players::set_name(database, member_id, &Name::unclaimed(DELETED_NAME.into())).await?;
            run!(database, "DELETE FROM party_results WHERE member_id = $1", member_id);
            run!(database, "DELETE FROM runs WHERE player_id = $1", member_id);
            let text = "SELECT match_id FROM match_seats AS own WHERE player_id = $1
                        AND NOT EXISTS (SELECT 1 FROM match_seats WHERE match_id = own.match_id AND player_id <> $1)";
            let played_alone = sql!(text, member_id).fetch_all(&mut *database).await?;
            assignments::delete_matches(database, played_alone).await?;
            run!(database, "DELETE FROM attempts WHERE member_id = $1", member_id);
            run!(database, "DELETE FROM misses WHERE member_id = $1", member_id);
            set_pupil(database, member_id, &Pupil::default()).await?;
            let text = "UPDATE party_members SET holder_id = NULL, is_vacant = 0, is_removed = 1, link_hash = NULL WHERE id = $1";
            run!(database, text, member_id)
        }
        NextRoundScheduled(at_ms) => {
            run!(database, "UPDATE parties SET next_at_ms = $2 WHERE id = $1", id, at_ms)
        }
        RoundStarted(started) => return start_round(database, id, started).await,
        TeamCountSet(count) => {
            run!(
                database,
                "UPDATE parties SET team_count = $2 WHERE id = $1",
                id,
                i64::from(*count)
            )
        }
        TeamSet { member_id, team } => {
            let text = "UPDATE party_members SET team = $2 WHERE id = $1";
            run!(database, text, member_id, team.map(i64::from))
        }
        RoundPaused { round_id, at_ms } => {
            set_rooms_paused(database, round_id, true, *at_ms).await?;
            run!(
                database,
                "UPDATE party_rounds SET paused_at_ms = $2 WHERE id = $1",
                round_id,
                at_ms
            )
        }
        RoundResumed { round_id, at_ms, paused_ms, renewed_at_ms } => {
            set_rooms_paused(database, round_id, false, *at_ms).await?;
            let text = "UPDATE party_rounds SET paused_at_ms = NULL, paused_ms = $2, renewed_at_ms = $3 WHERE id = $1";
            run!(database, text, round_id, paused_ms, renewed_at_ms)
        }
        KnockoutAdvanced { round_id, knockout } => {
            let text = "UPDATE party_rounds SET knockout = $2 WHERE id = $1";
            run!(database, text, round_id, to_json(knockout)?)
        }
        RoomOpened(opening) => return room_events::open_for_party(database, opening).await,
        RoundClosed { round_id, at_ms } => {
            let text = "UPDATE party_rounds SET closed_at_ms = $2 WHERE id = $1";
            run!(database, text, round_id, at_ms)
        }
        EntrantMarked { round_id, entrant } => run!(
            database,
            "UPDATE party_entrants SET is_done = $3, mark = $4, input_count = $5, length_ms = $6,
                 replay_id = $7, room_code = $8, seat = $9, opponent_id = $10
             WHERE round_id = $1 AND member_id = $2",
            round_id,
            &entrant.member_id,
            entrant.is_done,
            entrant.mark.as_ref().map(to_json).transpose()?,
            entrant.run.map(|run| run.input_count),
            entrant.run.map(|run| run.length_ms),
            &entrant.replay_id,
            entrant.room.as_ref().map(|code| code.as_str()),
            entrant.seat.index() as i64,
            &entrant.opponent_id
        ),
        RoundEnded(ended) => return end_round(database, ended, now_ms).await,
        MeetingFinished { meeting, after_rounds } => {
            let text = "UPDATE party_meetings SET finished_after = $3 WHERE party_id = $1 AND meeting = $2";
            run!(database, text, id, meeting, *after_rounds as i64)
        }
        MeetingBegan { meeting, unranked_ids } => {
            for member_id in unranked_ids {
                let text =
                    "UPDATE party_results SET is_ranked = 0 WHERE member_id = $1 AND meeting = $2";
                run!(database, text, member_id, meeting - 1);
            }
            close_rooms(database, id).await?;
            run!(database, "DELETE FROM party_rounds WHERE party_id = $1", id);
            run!(database, "UPDATE party_members SET arrived_at_ms = NULL WHERE party_id = $1", id);
            let text = "INSERT INTO party_meetings (party_id, meeting) VALUES ($1, $2)";
            run!(database, text, id, meeting)
        }
        Deleted => return delete(database, id).await,
    };
    Ok(())
}

async fn set_pupil(database: &mut WriteConnection, member_id: &str, pupil: &Pupil) -> Result<()> {
    let Pupil { name, number, listed_as, card_hash, is_easier } = pupil;
    let text = "UPDATE party_members SET pupil_name = $2, register_number = $3, listed_as = $4, card_hash = $5, is_easier = $6
                WHERE id = $1";
    run!(database, text, member_id, name, number, listed_as, card_hash, is_easier);
    Ok(())
}

async fn start_round(
    database: &mut WriteConnection,
    party_id: &str,
    started: &StartedRound,
) -> Result<()> {
    let round = &started.round;
    run!(
        database,
        "INSERT INTO party_rounds (id, party_id, number, plan, rules_version, seed, starts_at_ms, knockout, options, is_over)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, 0)",
        &round.id, party_id, started.number as i64, to_json(&round.plan)?, round.rules_version,
        round.seed.map(|seed| hex::encode(seed.0)), round.starts_at_ms, round.knockout.as_ref().map(to_json).transpose()?,
        to_json(&round.options)?
    );
    for entrant in &round.entrants {
        run!(
            database,
            "INSERT INTO party_entrants (round_id, member_id, replay_id, room_code, seat, opponent_id, mark, is_easier, is_done)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, 0)",
            &round.id, &entrant.member_id, &entrant.replay_id, entrant.room.as_ref().map(|code| code.as_str()),
            entrant.seat.index() as i64, &entrant.opponent_id, entrant.mark.as_ref().map(to_json).transpose()?, entrant.is_easier
        );
    }
    for run in &started.runs {
        runs::insert(database, run).await?;
    }
    for opening in &started.rooms {
        room_events::open_for_party(database, opening).await?;
    }
    Ok(())
}

/// It is done here, and not by a command to each room, so that no crash can leave some of them running.
/// Every clock that is set starts afresh from `at_ms`.
async fn set_rooms_paused(
    database: &mut WriteConnection,
    round_id: &str,
    is_paused: bool,
    at_ms: i64,
) -> Result<()> {
    run!(
        database,
        "UPDATE rooms SET is_paused = $2, revision = revision + 1, outline_revision = revision + 1,
             deadline_ms = CASE WHEN deadline_ms IS NOT NULL THEN $3 + clock_ms END,
             next_at_ms = CASE WHEN next_at_ms IS NOT NULL THEN $4 END
         WHERE code IN (SELECT room_code FROM party_entrants WHERE round_id = $1)",
        round_id,
        is_paused,
        at_ms,
        at_ms + SET_BREAK_MS
    );
    Ok(())
}

async fn end_round(database: &mut WriteConnection, ended: &EndedRound, now_ms: i64) -> Result<()> {
    let text = "UPDATE runs SET secret_until_ms = 0 WHERE id IN (SELECT replay_id FROM party_entrants WHERE round_id = $1)";
    run!(database, text, &ended.id);
    let text = "DELETE FROM run_parts WHERE run_id IN (SELECT replay_id FROM party_entrants WHERE round_id = $1)";
    run!(database, text, &ended.id);
    for member_id in &ended.excused_ids {
        let text = "DELETE FROM party_entrants WHERE round_id = $1 AND member_id = $2";
        run!(database, text, &ended.id, member_id);
    }
    for result in &ended.results {
        run!(
            database,
            "INSERT INTO party_results (member_id, meeting, round, ended_at_ms, game, preset, mark, points, replay_id, question_set_id)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
            &result.member_id, ended.meeting, ended.number as i64, now_ms, &ended.plan.game, &result.preset,
            to_json(&result.mark)?, result.points, &result.replay_id, &ended.plan.questions
        );
        class_marks::count_misses(database, &result.replay_id, result.mark, now_ms).await?;
    }
    run!(database, "UPDATE party_rounds SET is_over = 1 WHERE id = $1", &ended.id);
    Ok(())
}

/// The matches that were played in them stay. So does the room of an unfinished assignment.
async fn close_rooms(database: &mut WriteConnection, party_id: &str) -> Result<()> {
    let text = of_members!(
        "DELETE FROM rooms WHERE id IN (SELECT room_id FROM room_seats WHERE player_id",
        ") AND NOT EXISTS (SELECT 1 FROM attempts WHERE replay_id = rooms.match_id AND ended_at_ms IS NULL)"
    );
    run!(database, text, party_id);
    Ok(())
}

async fn delete(database: &mut WriteConnection, party_id: &str) -> Result<()> {
    run!(database, "DELETE FROM assignments WHERE party_id = $1", party_id);
    close_rooms(database, party_id).await?;
    run!(database, of_members!("DELETE FROM runs WHERE player_id"), party_id);
    let text = of_members!("SELECT DISTINCT match_id FROM match_seats WHERE player_id");
    let match_ids: Vec<String> = sql!(text, party_id).fetch_all(&mut *database).await?;
    for id in &match_ids {
        matches::delete(database, id).await?;
    }
    run!(database, of_members!("DELETE FROM party_results WHERE member_id"), party_id);
    let text = "DELETE FROM party_members WHERE party_id = $1 RETURNING id";
    let member_ids: Vec<String> = sql!(text, party_id).fetch_all(&mut *database).await?;
    for id in &member_ids {
        run!(database, "DELETE FROM players WHERE id = $1", id);
    }
    run!(database, "DELETE FROM parties WHERE id = $1", party_id);
    Ok(())
}
