//! Loading a party with its present meeting, and finding parties.

use std::collections::HashMap;
use std::sync::Arc;

use recess_domain::limits;
use recess_domain::parties::{Entrant, HeardRun, Member, Party, PlaceLink, Pupil, Round};
use recess_domain::venue::Header;
use recess_protocol::{FoundParty, PartyListing, RoomCode};

use crate::connection::Moment;
use crate::{
    Result, Store, StoreError, WriteConnection, from_json, label, narrow, read_code, read_codes,
    read_seed,
};

row! {
    struct PartyRow {
        id: String,
        host_id: String,
        revision: i64,
        active_at_ms: i64,
        settings: String,
        line_up: String,
        time_zone: Option<String>,
        next_at_ms: Option<i64>,
        meeting: i64,
        finished_after: Option<i64>,
        team_count: i64,
        title: Option<String>,
        is_class: i64,
        invitation_hash: Option<String>,
        invitation_until_ms: Option<i64>,
        applications: String,
    }
}

row! {
    struct MemberRow {
        id: String,
        holder_id: Option<String>,
        is_vacant: i64,
        nickname: String,
        is_removed: i64,
        arrived_at_ms: Option<i64>,
        link_hash: Option<String>,
        link_until_ms: Option<i64>,
        team: Option<i64>,
        pupil_name: Option<String>,
        register_number: Option<String>,
        listed_as: Option<String>,
        card_hash: Option<String>,
        is_easier: i64,
    }
}

row! {
    struct RoundRow {
        id: String,
        plan: String,
        rules_version: i64,
        seed: Option<String>,
        starts_at_ms: i64,
        closed_at_ms: Option<i64>,
        is_over: i64,
        paused_at_ms: Option<i64>,
        paused_ms: i64,
        renewed_at_ms: i64,
        knockout: Option<String>,
        options: String,
    }
}

row! {
    struct EntrantRow {
        member_id: String,
        replay_id: String,
        room_code: Option<String>,
        seat: i64,
        opponent_id: Option<String>,
        is_done: i64,
        mark: Option<String>,
        input_count: Option<i64>,
        length_ms: Option<i64>,
        is_easier: i64,
    }
}

impl MemberRow {
    fn read(self) -> Member {
        let link = self.link_hash.zip(self.link_until_ms);
        Member {
            id: self.id,
            holder_id: self.holder_id,
            is_vacant: self.is_vacant != 0,
            nickname: self.nickname,
            is_removed: self.is_removed != 0,
            arrived_at_ms: self.arrived_at_ms,
            team: self.team.and_then(|team| team.try_into().ok()),
            pupil: Pupil {
                name: self.pupil_name,
                number: self.register_number,
                listed_as: self.listed_as,
                card_hash: self.card_hash,
                is_easier: self.is_easier != 0,
            },
            link: link.map(|(code_hash, until_ms)| PlaceLink { code_hash, until_ms }),
        }
    }
}

impl RoundRow {
    fn read(self, entrants: Vec<Entrant>) -> Result<Round> {
        Ok(Round {
            id: self.id,
            plan: from_json(&self.plan)?,
            rules_version: narrow(self.rules_version)?,
            seed: self.seed.as_deref().map(read_seed).transpose()?,
            starts_at_ms: self.starts_at_ms,
            closed_at_ms: self.closed_at_ms,
            is_over: self.is_over != 0,
            paused_at_ms: self.paused_at_ms,
            paused_ms: self.paused_ms,
            renewed_at_ms: self.renewed_at_ms,
            knockout: self.knockout.as_deref().map(from_json).transpose()?,
            options: from_json(&self.options)?,
            entrants,
        })
    }
}

impl EntrantRow {
    fn read(self) -> Result<Entrant> {
        let run = self.input_count.zip(self.length_ms);
        Ok(Entrant {
            member_id: self.member_id,
            replay_id: self.replay_id,
            room: self.room_code.map(read_code).transpose()?,
            seat: narrow::<u8>(self.seat)?.try_into().map_err(StoreError::damaged)?,
            opponent_id: self.opponent_id,
            is_easier: self.is_easier != 0,
            is_done: self.is_done != 0,
            mark: self.mark.as_deref().map(from_json).transpose()?,
            run: run.map(|(input_count, length_ms)| HeardRun { input_count, length_ms }),
        })
    }
}

/// The party's live round, without its entrants, if that run or match is part of it.
pub(crate) async fn live_round_with(
    database: &mut WriteConnection,
    party_id: &str,
    replay_id: &str,
) -> Result<Option<Round>> {
    let text = "SELECT id, plan, rules_version, seed, starts_at_ms, closed_at_ms, is_over, paused_at_ms, paused_ms, renewed_at_ms, knockout, options
                FROM party_rounds JOIN party_entrants ON round_id = id
                WHERE party_id = $1 AND is_over = 0 AND replay_id = $2";
    let row: Option<RoundRow> = sql!(text, party_id, replay_id).fetch_optional(database).await?;
    row.map(|row| row.read(Vec::new())).transpose()
}

async fn load(moment: &mut Moment, code: &RoomCode) -> Result<Option<Party>> {
    let text = "SELECT id, host_id, revision, active_at_ms, settings, line_up, time_zone, next_at_ms, meeting, finished_after,
                    team_count, title, is_class, invitation_hash, invitation_until_ms, applications
                FROM parties JOIN party_meetings ON party_id = id WHERE code = $1 ORDER BY meeting DESC LIMIT 1";
    let row: Option<PartyRow> = sql!(text, code.as_str()).fetch_optional(&mut *moment).await?;
    let Some(row) = row else { return Ok(None) };
    let text =
        "SELECT id, holder_id, is_vacant, name, is_removed, arrived_at_ms, link_hash, link_until_ms, team,
                    pupil_name, register_number, listed_as, card_hash, is_easier
                FROM party_members JOIN players USING (id) WHERE party_id = $1 ORDER BY position";
    let members = sql!(text, &row.id).fetch_all(&mut *moment).await?;
    let links = "SELECT token_hash FROM party_host_links WHERE party_id = $1";
    let requests =
        "SELECT request_id, at_ms FROM party_requests WHERE party_id = $1 ORDER BY at_ms";
    let teachers =
        "SELECT player_id FROM party_teachers WHERE party_id = $1 ORDER BY added_at_ms, player_id";
    let sets = "SELECT content FROM question_sets WHERE party_id = $1";
    let sets: Vec<String> = sql!(sets, &row.id).fetch_all(&mut *moment).await?;
    let invitation = row.invitation_hash.zip(row.invitation_until_ms);
    Ok(Some(Party {
        name: row.title,
        is_class: row.is_class != 0,
        teacher_ids: sql!(teachers, &row.id).fetch_all(&mut *moment).await?,
        teacher_invitation: invitation
            .map(|(code_hash, until_ms)| PlaceLink { code_hash, until_ms }),
        applications: from_json(&row.applications)?,
        question_sets: sets
            .iter()
            .map(|set| from_json(set).map(Arc::new))
            .collect::<Result<_>>()?,
        host_links: sql!(links, &row.id).fetch_all(&mut *moment).await?,
        recent_requests: sql!(requests, &row.id).fetch_all(&mut *moment).await?,
        rounds: load_rounds(moment, &row.id).await?,
        members: members.into_iter().map(MemberRow::read).collect(),
        header: Header {
            id: row.id,
            code: code.clone(),
            revision: narrow(row.revision)?,
            active_at_ms: row.active_at_ms,
        },
        host_id: row.host_id,
        settings: from_json(&row.settings)?,
        time_zone: row.time_zone,
        line_up: from_json(&row.line_up)?,
        meeting: narrow(row.meeting)?,
        finished_after: row.finished_after.map(narrow).transpose()?,
        next_at_ms: row.next_at_ms,
        team_count: narrow(row.team_count)?,
        is_deleted: false,
    }))
}

async fn load_rounds(moment: &mut Moment, party_id: &str) -> Result<Vec<Round>> {
    let text = "SELECT round_id, member_id, replay_id, room_code, seat, opponent_id, is_done, mark, input_count, length_ms, is_easier
                FROM party_rounds JOIN party_entrants ON round_id = id WHERE party_id = $1";
    let rows: Vec<(String, EntrantRow)> = sql!(text, party_id).fetch_all(&mut *moment).await?;
    let mut entrants = HashMap::<String, Vec<Entrant>>::new();
    for (round_id, row) in rows {
        entrants.entry(round_id).or_default().push(row.read()?);
    }
    let text = "SELECT id, plan, rules_version, seed, starts_at_ms, closed_at_ms, is_over, paused_at_ms, paused_ms, renewed_at_ms, knockout, options
                FROM party_rounds WHERE party_id = $1 ORDER BY number";
    let rows: Vec<RoundRow> = sql!(text, party_id).fetch_all(moment).await?;
    let read = |row: RoundRow| {
        let own = entrants.remove(&row.id).unwrap_or_default();
        row.read(own)
    };
    rows.into_iter().map(read).collect()
}

impl Store {
    pub(crate) async fn load_party(&self, code: &RoomCode) -> Result<Option<Party>> {
        let mut moment = self.readers().moment().await?;
        let party = load(&mut moment, code).await;
        moment.end().await?;
        party
    }

    pub async fn party_with_id(&self, id: &str) -> Result<Option<RoomCode>> {
        let text = "SELECT code FROM parties WHERE id = $1";
        Ok(read_codes(sql!(text, id).fetch_all(&self.readers()).await?)?.pop())
    }

    /// Finds the parties with `in_code` in their code, or `in_name` in their host's name.
    pub async fn find_parties(&self, in_code: &str, in_name: &str) -> Result<Vec<FoundParty>> {
        // Taking out what is sought changes only a text that has it, and needs no pattern to be escaped.
        let text = "SELECT code, host_id, name, bot, active_at_ms, (SELECT COUNT(*) FROM party_members WHERE party_id = parties.id AND is_removed = 0)
                    FROM parties JOIN players ON players.id = host_id
                    WHERE $1 = '' OR REPLACE(code, $1, '') <> code OR REPLACE(LOWER(name), LOWER($2), '') <> LOWER(name)
                    ORDER BY active_at_ms DESC, code LIMIT $3";
        let [in_code, in_name] = [in_code, in_name].map(|part| part.replace('\0', " "));
        let rows: Vec<(String, String, String, i64, i64, i64)> =
            sql!(text, in_code, in_name, limits::LIST_LENGTH).fetch_all(&self.readers()).await?;
        let found = |(text, host_id, name, bot, active_at_ms, player_count)| {
            let host = label((host_id, name, bot));
            Ok(FoundParty { code: read_code(text)?, host, player_count, active_at_ms })
        };
        rows.into_iter().map(found).collect()
    }

    /// Whether the player may act as this member.
    pub async fn holds_member(&self, player_id: &str, member_id: &str) -> Result<bool> {
        let text =
            "SELECT 1 FROM party_members WHERE id = $1 AND holder_id = $2 AND is_removed = 0";
        sql!(text, member_id, player_id).finds_any(&self.readers()).await
    }

    /// Whether the player hosts the party or plays in it.
    pub async fn is_in_party(&self, player_id: &str, party_id: &str) -> Result<bool> {
        let text = "SELECT 1 FROM parties WHERE id = $1 AND host_id = $2
                    UNION ALL SELECT 1 FROM party_teachers WHERE party_id = $1 AND player_id = $2
                    UNION ALL SELECT 1 FROM party_members WHERE party_id = $1 AND holder_id = $2 AND is_removed = 0";
        sql!(text, party_id, player_id).finds_any(&self.readers()).await
    }

    /// Whether the player hosts it or has a place in it, and so is not guessing its code.
    pub async fn knows_party(&self, player_id: &str, code: &RoomCode) -> Result<bool> {
        let text = "SELECT 1 FROM parties WHERE code = $1 AND (host_id = $2
                        OR EXISTS (SELECT 1 FROM party_teachers WHERE party_id = parties.id AND player_id = $2)
                        OR EXISTS (SELECT 1 FROM party_members WHERE party_id = parties.id AND holder_id = $2))";
        sql!(text, code.as_str(), player_id).finds_any(&self.readers()).await
    }

    pub async fn parties_of(&self, player_id: &str) -> Result<Vec<PartyListing>> {
        let text = "SELECT code, title, active_at_ms, (SELECT COUNT(*) FROM party_members WHERE party_id = parties.id AND is_removed = 0),
                        CASE WHEN host_id = $1 THEN 1 ELSE (SELECT COUNT(*) FROM party_teachers WHERE party_id = parties.id AND player_id = $1) END,
                        (SELECT players.name FROM party_members JOIN players ON players.id = party_members.id
                            WHERE party_id = parties.id AND holder_id = $1 AND is_removed = 0 AND is_class = 1 LIMIT 1)
                    FROM parties WHERE id IN (SELECT id FROM parties WHERE host_id = $1
                        UNION SELECT party_id FROM party_teachers WHERE player_id = $1
                        UNION SELECT party_id FROM party_members WHERE holder_id = $1 AND is_removed = 0)
                    ORDER BY active_at_ms DESC, code LIMIT $2";
        type Row = (String, Option<String>, i64, i64, i64, Option<String>);
        let rows: Vec<Row> =
            sql!(text, player_id, limits::LISTED_PARTIES).fetch_all(&self.readers()).await?;
        let listing = |(text, name, active_at_ms, player_count, hosts, pupil)| {
            Ok(PartyListing {
                code: read_code(text)?,
                name,
                host: hosts != 0,
                pupil,
                player_count,
                active_at_ms,
            })
        };
        rows.into_iter().map(listing).collect()
    }

    /// Every one, even those that the player was removed from, or has only asked to join.
    pub async fn all_parties_of(&self, player_id: &str) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE host_id = $1
                    UNION SELECT code FROM party_teachers JOIN parties ON parties.id = party_id WHERE player_id = $1
                    UNION SELECT code FROM party_members JOIN parties ON parties.id = party_id WHERE holder_id = $1
                    UNION SELECT code FROM parties WHERE applications LIKE '%' || $1 || '%'";
        read_codes(sql!(text, player_id).fetch_all(&self.readers()).await?)
    }

    /// Those in which a round is being played, or is about to start by itself.
    pub(crate) async fn busy_parties(&self) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE next_at_ms IS NOT NULL
                    UNION ALL SELECT code FROM party_rounds JOIN parties ON parties.id = party_id WHERE is_over = 0";
        read_codes(sql!(text).fetch_all(&self.readers()).await?)
    }

    /// Leaves out classes, and parties that have a teacher's work, results, or a live round that could give them some.
    pub(crate) async fn unplayed_parties_idle_since(&self, since_ms: i64) -> Result<Vec<RoomCode>> {
        let text = "SELECT code FROM parties WHERE active_at_ms <= $1 AND is_class = 0
                    AND NOT EXISTS (SELECT 1 FROM assignments WHERE party_id = parties.id)
                    AND NOT EXISTS (SELECT 1 FROM question_sets WHERE party_id = parties.id)
                    AND NOT EXISTS (SELECT 1 FROM party_rounds WHERE party_id = parties.id AND is_over = 0) AND NOT EXISTS
                        (SELECT 1 FROM party_members JOIN party_results ON member_id = party_members.id WHERE party_id = parties.id)";
        read_codes(sql!(text, since_ms).fetch_all(&self.readers()).await?)
    }
}
