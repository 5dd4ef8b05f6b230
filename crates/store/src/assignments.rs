//! A class's question sets, its assignments, and the attempts at them.

use recess_domain::classes::assignments::{Assignment, Attempt};
use recess_domain::limits;
use recess_domain::parties::Homework;
use recess_protocol::{self as protocol, ChangeAssignment, QuestionSet};
use recess_rules::catalog;

use crate::statement::Statement;
use crate::{
    Lock, Result, Store, WriteConnection, from_json, matches, narrow, read_code, room_events, runs,
    to_json,
};

/// What came of starting an attempt.
pub enum Opened {
    Yes,
    NoAttemptsLeft,
    /// The assignment or the pupil has gone meanwhile.
    TooLate,
}

row! {
    struct AssignmentRow {
        id: String,
        game: String,
        preset: String,
        due_at_ms: i64,
        most_attempts: Option<i64>,
        goal: Option<i64>,
        set_at_ms: i64,
        question_set_id: Option<String>,
        question_set_name: Option<String>,
    }
}

row! {
    struct AttemptRow {
        replay_id: String,
        assignment_id: String,
        member_id: String,
        preset: String,
        room_code: Option<String>,
        started_at_ms: i64,
        ended_at_ms: Option<i64>,
        mark: Option<String>,
    }
}

macro_rules! attempts_where {
    ($condition:literal) => {
        concat!(
            "SELECT replay_id, assignment_id, member_id, preset, room_code, started_at_ms, ended_at_ms, mark
             FROM party_members JOIN attempts ON member_id = party_members.id WHERE ",
            $condition
        )
    };
}

impl Store {
    /// The latest due first. With an `id`, it is only that one.
    pub async fn assignments(&self, party_id: &str, id: Option<&str>) -> Result<Vec<Assignment>> {
        let text = "SELECT id, game, preset, due_at_ms, most_attempts, goal, set_at_ms, question_set_id, question_set_name
                    FROM assignments WHERE party_id = $1 AND ($2 = '' OR id = $2) ORDER BY due_at_ms DESC, id DESC";
        let rows: Vec<AssignmentRow> =
            sql!(text, party_id, id.unwrap_or_default()).fetch_all(&self.readers()).await?;
        let read = |row: AssignmentRow| {
            let terms = protocol::Assignment {
                id: row.id,
                real_time: catalog::find(&row.game).is_ok_and(|game| game.tick_rules().is_ok()),
                game: row.game,
                preset: row.preset,
                due_at_ms: row.due_at_ms,
                attempts: row.most_attempts.map(narrow).transpose()?,
                goal: row.goal.map(narrow).transpose()?,
                questions: row.question_set_id,
                questions_name: row.question_set_name,
                results: Vec::new(),
            };
            Ok(Assignment { terms, set_at_ms: row.set_at_ms })
        };
        rows.into_iter().map(read).collect()
    }

    /// The questions of an assignment whose class has deleted their set.
    pub async fn deleted_set_of(&self, assignment_id: &str) -> Result<Option<QuestionSet>> {
        let text = "SELECT deleted_set FROM assignments WHERE id = $1 AND deleted_set IS NOT NULL";
        let set: Option<String> = sql!(text, assignment_id).fetch_optional(&self.readers()).await?;
        set.as_deref().map(from_json).transpose()
    }

    /// Of one member, or else of the whole party.
    pub async fn attempts(&self, party_id: &str, member_id: Option<&str>) -> Result<Vec<Attempt>> {
        match member_id {
            Some(id) => self.read_attempts(sql!(attempts_where!("member_id = $1"), id)).await,
            None => self.read_attempts(sql!(attempts_where!("party_id = $1"), party_id)).await,
        }
    }

    pub async fn attempts_at(&self, assignment_id: &str) -> Result<Vec<Attempt>> {
        self.read_attempts(sql!(attempts_where!("assignment_id = $1"), assignment_id)).await
    }

    pub async fn attempt_started_by(
        &self,
        member_id: &str,
        request_id: &str,
    ) -> Result<Option<Attempt>> {
        let text = attempts_where!("member_id = $1 AND request_id = $2");
        Ok(self.read_attempts(sql!(text, member_id, request_id)).await?.pop())
    }

    async fn read_attempts(&self, query: Statement<'_>) -> Result<Vec<Attempt>> {
        let read = |row: AttemptRow| {
            Ok(Attempt {
                replay_id: row.replay_id,
                assignment_id: row.assignment_id,
                member_id: row.member_id,
                preset: row.preset,
                room: row.room_code.map(read_code).transpose()?,
                started_at_ms: row.started_at_ms,
                ended_at_ms: row.ended_at_ms,
                mark: row.mark.as_deref().map(from_json).transpose()?,
            })
        };
        query.fetch_all(&self.readers()).await?.into_iter().map(read).collect()
    }

    /// False if the class has as many as it may. Adding one again changes nothing.
    pub async fn add_assignment(&self, party_id: &str, assignment: Assignment) -> Result<bool> {
        let data = (party_id.to_owned(), assignment);
        let added = self.writer.write(&[Lock::party(party_id)], data, |(party_id, Assignment { terms, set_at_ms }), database| {
            Box::pin(async move {
                let text = "SELECT COUNT(*) FROM assignments WHERE party_id = $1 AND id <> $2";
                let others: i64 = sql!(text, party_id, &terms.id).fetch_one(&mut *database).await?;
                if others < limits::ASSIGNMENTS_PER_CLASS {
                    run!(
                        database,
                        "INSERT INTO assignments (id, party_id, game, preset, due_at_ms, most_attempts, goal, set_at_ms, question_set_id, question_set_name)
                         SELECT $1, id, $3, $4, $5, $6, $7, $8, $9, $10 FROM parties WHERE id = $2 ON CONFLICT DO NOTHING",
                        &terms.id, party_id, &terms.game, &terms.preset, terms.due_at_ms, terms.attempts.map(i64::from),
                        terms.goal.map(i64::from), set_at_ms, &terms.questions, &terms.questions_name
                    );
                }
                Ok(others < limits::ASSIGNMENTS_PER_CLASS)
            })
        });
        added.await
    }

    pub async fn change_assignment(
        &self,
        party_id: &str,
        id: &str,
        change: ChangeAssignment,
    ) -> Result<()> {
        let changed = self.writer.write(&[Lock::party(party_id)], (id.to_owned(), change), |(id, change), database| {
            Box::pin(async move {
                let text = "UPDATE assignments SET due_at_ms = COALESCE($2, due_at_ms), most_attempts = NULLIF(COALESCE($3, most_attempts), 0) WHERE id = $1";
                run!(database, text, id, change.due_at_ms, change.attempts.map(i64::from));
                Ok(())
            })
        });
        changed.await
    }

    pub async fn delete_assignment(&self, party_id: &str, id: &str) -> Result<()> {
        let deleted = self.writer.write(&[Lock::party(party_id)], id.to_owned(), |id, database| {
            Box::pin(async move {
                run!(database, "DELETE FROM runs WHERE id IN (SELECT replay_id FROM attempts WHERE assignment_id = $1)", id);
                let text = "SELECT replay_id FROM attempts WHERE assignment_id = $1 AND room_code IS NOT NULL";
                let match_ids = sql!(text, id).fetch_all(&mut *database).await?;
                delete_matches(database, match_ids).await?;
                run!(database, "DELETE FROM assignments WHERE id = $1", id);
                Ok(())
            })
        });
        deleted.await
    }

    pub async fn open_attempt(
        &self,
        party_id: &str,
        request_id: String,
        dealt: (Attempt, Homework),
    ) -> Result<Opened> {
        let opened = self.writer.write(
            &[Lock::party(party_id)],
            (request_id, dealt),
            |(request_id, (attempt, homework)), database| {
                Box::pin(open_attempt(database, request_id, attempt, homework))
            },
        );
        opened.await
    }
}

async fn open_attempt(
    database: &mut WriteConnection,
    request_id: &str,
    attempt: &Attempt,
    homework: &Homework,
) -> Result<Opened> {
    let Attempt { member_id, assignment_id, replay_id, preset, room, started_at_ms, .. } = attempt;
    let text = "SELECT most_attempts, (SELECT COUNT(*) FROM attempts WHERE member_id = $1 AND assignment_id = $2)
                FROM assignments, party_members WHERE assignments.id = $2 AND party_members.id = $1 AND is_removed = 0";
    match sql!(text, member_id, assignment_id)
        .fetch_optional::<(Option<i64>, i64)>(&mut *database)
        .await?
    {
        None => return Ok(Opened::TooLate),
        Some((most, spent)) if spent >= most.unwrap_or(limits::ATTEMPTS_PER_ASSIGNMENT.into()) => {
            return Ok(Opened::NoAttemptsLeft);
        }
        Some(_) => {}
    }
    run!(
        database,
        "INSERT INTO attempts (member_id, assignment_id, replay_id, request_id, preset, room_code, started_at_ms)
         VALUES ($1, $2, $3, $4, $5, $6, $7)",
        member_id, assignment_id, replay_id, request_id, preset, room.as_ref().map(|code| code.as_str()), started_at_ms
    );
    match homework {
        Homework::Run(run) => runs::insert(database, run).await?,
        Homework::Room(opening) => room_events::open_for_party(database, opening).await?,
    }
    Ok(Opened::Yes)
}

/// With their rooms.
pub(crate) async fn delete_matches(database: &mut WriteConnection, ids: Vec<String>) -> Result<()> {
    for id in &ids {
        let text = "DELETE FROM rooms WHERE match_id = $1 AND id IN
                        (SELECT room_id FROM room_seats WHERE player_id IN (SELECT player_id FROM match_seats WHERE match_id = $1))";
        run!(database, text, id);
        matches::delete(database, id).await?;
    }
    Ok(())
}

pub(crate) async fn save_question_set(
    database: &mut WriteConnection,
    party_id: &str,
    set: &QuestionSet,
) -> Result<()> {
    let text = "INSERT INTO question_sets (party_id, id, content) VALUES ($1, $2, $3) ON CONFLICT (party_id, id) DO UPDATE SET content = $3";
    run!(database, text, party_id, &set.id, to_json(set)?);
    let text = "UPDATE assignments SET question_set_name = $3 WHERE party_id = $1 AND question_set_id = $2";
    run!(database, text, party_id, &set.id, &set.name);
    Ok(())
}

pub(crate) async fn delete_question_set(
    database: &mut WriteConnection,
    party_id: &str,
    id: &str,
) -> Result<()> {
    let text = "UPDATE assignments SET deleted_set = (SELECT content FROM question_sets WHERE party_id = $1 AND id = $2)
                WHERE party_id = $1 AND question_set_id = $2";
    run!(database, text, party_id, id);
    run!(database, "DELETE FROM question_sets WHERE party_id = $1 AND id = $2", party_id, id);
    Ok(())
}
