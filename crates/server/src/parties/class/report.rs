//! A class's report, as JSON and as spreadsheets.

use axum::Json;
use recess_domain::classes::report::{MISSES_LISTED_MS, work_out};
use recess_domain::limits::{DOWNLOADED_WEEKS, REPORT_WEEKS};
use recess_domain::parties::Member;
use recess_protocol::{Concern, Miss, Player, PupilReport, Report, WeekFigures};
use recess_rules::quiz::Tally;
use recess_words::{Key, Language, keys};

use crate::http::{Csv, Result, Xlsx};
use crate::parties::{HostRequest, PartyRequest};
use crate::sheets::{Cell, csv_of, xlsx_of};

type Rows = Vec<Vec<Cell>>;

impl PartyRequest<Player> {
    async fn report(&self, most_weeks: usize) -> Result<Report> {
        let (party, only, now_ms) = (&self.party, self.only_member()?, self.parties.clock.now_ms());
        let only_id = only.map(|only| &*only.id);
        let records = self
            .parties
            .store
            .class_records(&party.header.id, only_id, now_ms - MISSES_LISTED_MS)
            .await?;
        let blank = |member: &Member| PupilReport {
            member: member.id.clone(),
            name: member.nickname.clone(),
            number: member.pupil.number.clone(),
            ..PupilReport::default()
        };
        let pupils = party.players().filter(|member| only_id.is_none_or(|id| id == member.id));
        let (pupils, zone) = (pupils.map(blank).collect(), party.zone());
        Ok(self
            .parties
            .replayers
            .run(move || Ok(work_out(pupils, records, &zone, most_weeks, now_ms)))
            .await?)
    }

    /// Returns the file's name, with that ending, and its bytes.
    async fn report_file(
        &self,
        ending: &str,
        write: impl FnOnce(Report) -> recess_domain::Result<Vec<u8>> + Send + 'static,
    ) -> Result<(String, Vec<u8>)> {
        self.parties.throttle.export_by(&self.who.id)?;
        let report = self.report(DOWNLOADED_WEEKS).await?;
        let name = format!("recess-class-{}-report.{ending}", self.held.code);
        Ok((name, self.parties.replayers.run(move || write(report)).await?))
    }
}

pub async fn show(asked: PartyRequest<Player>) -> Result<Json<Report>> {
    asked.report(REPORT_WEEKS).await.map(Json)
}

pub async fn as_csv(HostRequest(asked): HostRequest) -> Result<Csv> {
    // Programs read it, so its headings never change.
    let write = |report| csv_of(weeks(&report, Language::ENGLISH));
    let (name, bytes) = asked.report_file("csv", write).await?;
    Ok(Csv(name, bytes.into()))
}

pub async fn as_xlsx(HostRequest(asked): HostRequest) -> Result<Xlsx> {
    let language = Language::of_request();
    let write = move |report: Report| {
        let sheets = [
            (keys::sheet_pupils, pupils(&report, language)),
            (keys::sheet_weeks, weeks(&report, language)),
            (keys::sheet_questions, missed(&report.questions, language)),
            (keys::sheet_keys, missed(&report.keys, language)),
        ];
        xlsx_of(sheets.map(|(name, rows)| (name.in_language(language), rows)).into())
    };
    let (name, bytes) = asked.report_file("xlsx", write).await?;
    Ok(Xlsx(name, bytes))
}

fn under(language: Language, headings: &[Key], rows: impl Iterator<Item = Vec<Cell>>) -> Rows {
    [headings.iter().map(|&heading| Cell::Plain(heading.in_language(language).into())).collect()]
        .into_iter()
        .chain(rows)
        .collect()
}

/// Whole, since spreadsheets differ over the decimal mark.
fn per_cent(part: u32, whole: u32) -> Cell {
    Cell::Number((100 * i64::from(part) + i64::from(whole) / 2).checked_div(whole.into()))
}

fn about(pupil: &PupilReport, more: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let who =
        [Cell::Text(pupil.name.clone()), Cell::Text(pupil.number.clone().unwrap_or_default())];
    who.into_iter().chain(more).collect()
}

fn weeks(report: &Report, language: Language) -> Rows {
    let row =
        |pupil,
         monday: &String,
         &WeekFigures { games, answers: Tally { asked, right }, kph }: &WeekFigures| {
            let figures = [
                Cell::number(games),
                Cell::number(asked),
                Cell::number(right),
                per_cent(right, asked),
                Cell::Number(kph.map(Into::into)),
            ];
            about(pupil, [Cell::Plain(monday.clone())].into_iter().chain(figures))
        };
    let rows = report.pupils.iter().flat_map(|pupil| {
        report.weeks.iter().zip(&pupil.weeks).map(move |(monday, week)| row(pupil, monday, week))
    });
    under(
        language,
        &[
            keys::column_name,
            keys::column_number,
            keys::column_week,
            keys::column_games,
            keys::column_questions,
            keys::column_right,
            keys::column_right_share,
            keys::column_speed,
        ],
        rows,
    )
}

fn pupils(report: &Report, language: Language) -> Rows {
    let concern = |concern: &Concern| match concern {
        Concern::LowAccuracy => keys::concern_low_accuracy.in_language(language),
        Concern::FallingScores => keys::concern_falling_scores.in_language(language),
        Concern::GoalOutOfReach => keys::concern_goal_out_of_reach.in_language(language),
    };
    let row = |pupil: &PupilReport| {
        let Tally { asked, right } = pupil.weeks.iter().map(|week| week.answers).sum();
        let figures = [
            Cell::number(pupil.weeks.iter().map(|week| week.games).sum::<u32>()),
            Cell::number(asked),
            per_cent(right, asked),
            Cell::Number(pupil.trend.map(Into::into)),
            Cell::number(pupil.overdue.len() as u32),
            Cell::Plain(Vec::from_iter(pupil.concerns.iter().map(concern)).join(" ")),
        ];
        about(pupil, figures)
    };
    under(
        language,
        &[
            keys::column_name,
            keys::column_number,
            keys::column_games,
            keys::column_questions,
            keys::column_right_share,
            keys::column_trend,
            keys::column_overdue,
            keys::column_concerns,
        ],
        report.pupils.iter().map(row),
    )
}

fn missed(misses: &[Miss], language: Language) -> Rows {
    let row = |Miss { subject, answer, asked, missed }: &Miss| {
        vec![
            Cell::Text(subject.clone()),
            Cell::Text(answer.clone()),
            Cell::number(*asked),
            Cell::number(*missed),
            per_cent(*missed, *asked),
        ]
    };
    under(
        language,
        &[
            keys::column_subject,
            keys::column_answer,
            keys::column_times,
            keys::column_missed,
            keys::column_missed_share,
        ],
        misses.iter().map(row),
    )
}
