//! Bringing pupils into a class, and erasing one.

use axum::Json;
use recess_domain::classes::names::{long_name, register_number};
use recess_domain::classes::pupil_list::{self, Columns, ListedPupil};
use recess_domain::classes::sheet::Sheet;
use recess_domain::limits::SHEET_COLUMNS;
use recess_domain::parties::{Enrolment, Member, Party, PartyCommand};
use recess_protocol::{
    self as protocol, Empty, ErrorCode, FileColumns, NewPupil, Player, Roster, RosterEntry,
};
use recess_words::message;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::http::{Body, Created, Creating, Creation, Parameters, Result, Upload, refuse};
use crate::parties::{HostRequest, PartyRequest};
use crate::sheets;

const SAMPLED_CELLS: usize = 3;

#[derive(Deserialize, JsonSchema)]
pub struct RosterQuery {
    /// Changes nothing.
    #[serde(default)]
    preview: bool,
    /// The name of a workbook's sheet.
    sheet: Option<String>,
    /// The columns that make up a name, from 1, such as `3,2`. Without it, the columns are worked out.
    name_columns: Option<String>,
    /// With `name_columns`, the column of register numbers.
    number_column: Option<String>,
}

#[derive(Deserialize, JsonSchema)]
pub struct SheetQuery {
    /// The name of a workbook's sheet.
    sheet: Option<String>,
}

impl RosterQuery {
    fn columns(&self) -> Result<Option<Columns>> {
        let column = |typed: &str| match typed.parse::<usize>() {
            Ok(column @ 1..=SHEET_COLUMNS) => Ok(column - 1),
            _ => refuse(
                ErrorCode::InvalidOptions,
                message!(error_column_number, most = SHEET_COLUMNS),
            ),
        };
        let Some(names) = &self.name_columns else { return Ok(None) };
        let name = names.splitn(4, ',').map(column).collect::<Result<_>>()?;
        Ok(Some(Columns { name, number: self.number_column.as_deref().map(column).transpose()? }))
    }
}

impl PartyRequest<Player> {
    /// Reads a file, and then `find` reads the sheet, away from the threads that serve players.
    pub(super) async fn read_file<T: Send + 'static>(
        &self,
        bytes: Vec<u8>,
        sheet: Option<String>,
        find: impl FnOnce(Sheet) -> recess_domain::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.parties.throttle.export_by(&self.who.id)?;
        let size = bytes.len();
        Ok(self
            .parties
            .replayers
            .run_holding(size, move || find(sheets::read(&bytes, sheet.as_deref())?))
            .await?)
    }
}

pub async fn columns(
    HostRequest(asked): HostRequest,
    Parameters(query): Parameters<SheetQuery>,
    Upload(bytes, _): Upload,
) -> Result<Json<FileColumns>> {
    let sample = |sheet: Sheet| {
        let column = |column| {
            let cells =
                sheet.rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty());
            cells.take(SAMPLED_CELLS).map(Into::into).collect()
        };
        Ok(FileColumns {
            columns: (0..sheet.width()).map(column).collect(),
            sheets: sheet.sheet_names,
        })
    };
    Ok(Json(asked.read_file(bytes, query.sheet, sample).await?))
}

pub async fn import(
    HostRequest(asked): HostRequest,
    Parameters(query): Parameters<RosterQuery>,
    Upload(bytes, creation): Upload,
) -> Result<Json<Roster>> {
    let columns = query.columns()?;
    let (list, mut notices) =
        asked.read_file(bytes, query.sheet, |sheet| pupil_list::read(sheet, columns)).await?;
    notices.extend(asked.party.notices_about(&list));
    let members = match query.preview {
        true => list
            .iter()
            .zip(asked.party.recognise(&list))
            .map(|(listed, found)| entry(listed, found, None))
            .collect(),
        false => bring_in(&asked, &list, false, &creation).await?,
    };
    Ok(Json(Roster { members, notices }))
}

/// Unlike a list, it adds a pupil even if one of that name is there already.
pub async fn add(
    HostRequest(asked): HostRequest,
    Creating(pupil, creation): Creating<NewPupil>,
) -> Result<Created<RosterEntry>> {
    let listed = ListedPupil {
        name: long_name(&pupil.name)?,
        number: register_number(&pupil.number.unwrap_or_default())?,
    };
    Ok(Created(bring_in(&asked, &[listed], true, &creation).await?.pop().unwrap_or_default()))
}

async fn bring_in(
    asked: &PartyRequest<Player>,
    list: &[ListedPupil],
    are_all_new: bool,
    creation: &Creation,
) -> Result<Vec<RosterEntry>> {
    let cards = asked.parties.draw_cards(creation, list.len()).await?;
    let enrolment = |(listed, (_, hash)): (&ListedPupil, &(_, String))| Enrolment {
        listed: listed.clone(),
        card_hash: hash.clone(),
    };
    let command = PartyCommand::BringIn {
        rows: list.iter().zip(&cards).map(enrolment).collect(),
        are_all_new,
    };
    let once = PartyCommand::Once { request_id: creation.id(), command: command.into() };
    let party: &Party = &*asked.parties.submit(&asked.held, once).await?;
    // Going by the cards that were taken up gives a repeat of the request the same answer.
    let answer = |((listed, found), (card, hash)): ((_, Option<_>), (_, String))| match party
        .member_with_card(&hash)
    {
        Some(member) => entry(listed, Some(member), Some(card)),
        None => entry(listed, found, None),
    };
    Ok(list.iter().zip(party.recognise(list)).zip(cards).map(answer).collect())
}

fn entry(listed: &ListedPupil, member: Option<&Member>, card: Option<String>) -> RosterEntry {
    let ListedPupil { name, number } = listed.clone();
    RosterEntry { member: member.map(|member| member.id.clone()), name, number, card }
}

pub async fn erase(
    HostRequest(asked): HostRequest,
    _: Body<Empty>,
) -> Result<Json<protocol::Party>> {
    asked.submit(PartyCommand::Erase(asked.item_id.clone())).await
}
