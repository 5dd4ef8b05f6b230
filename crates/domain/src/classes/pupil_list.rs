//! Finding the pupils in a class list. Only a name and a register number are ever taken from a row.

use std::collections::{HashMap, HashSet};

use recess_protocol::ErrorCode;
use recess_words::{Message, keys, message};

use super::names::{long_name, match_key, number_key, register_number};
use super::sheet::{Parts, Row, Sheet, is_heading, left_out};
use crate::limits::PLAYERS_PER_PARTY;
use crate::{Result, refuse};

const FULL_NAME_HEADINGS: &str = "full name, fullname, pupil name, pupil names, student name, student names, \
    name of pupil, name of student, name of child, child name, learner name, nama murid, nama pelajar, nama penuh, \
    nombre completo, nombre y apellidos, apellidos y nombre, 姓名, 学生姓名, 學生姓名, மாணவர் பெயர்";
/// Beside a family name, the first few of these mean the given name.
const NAME_HEADINGS: &str = "name, names, nama, nombre, 名字, பெயர், pupil, pupils, student, students, child, \
    learner, murid, alumno, alumna, alumnos, estudiante, 学生, 學生";
const GIVEN_NAME_HEADINGS: &str =
    "first name, firstname, first, given name, given names, forename, forenames, 名";
const FAMILY_NAME_HEADINGS: &str =
    "last name, lastname, last, family name, surname, apellido, apellidos, 姓";
/// An id is left out on purpose, since in many schools it is a national identity number.
const REGISTER_HEADINGS: &str = "reg no, reg, reg number, register no, register number, register, index no, \
    index number, index, roll no, roll number, roll, class no, 学号, 學號, 座号, 座號, பதிவு எண்";
const NUMBER_HEADINGS: &str =
    "number, no, num, nr, #, s n, sn, s no, bil, número, numero, n°, 序号, 序號, 编号, எண்";

#[derive(Clone)]
pub struct ListedPupil {
    pub name: String,
    pub number: Option<String>,
}

/// Where a list has its names and register numbers. Columns count from 0.
#[derive(Default)]
pub struct Columns {
    /// These are joined, in this order.
    pub name: Vec<usize>,
    pub number: Option<usize>,
}

/// Returns the pupils and the notices. With no `chosen` columns, it works them out or says why it cannot.
pub fn read(mut sheet: Sheet, chosen: Option<Columns>) -> Result<(Vec<ListedPupil>, Vec<Message>)> {
    split_numbered_lines(&mut sheet);
    let mut notices = std::mem::take(&mut sheet.notices);
    let Parts { titles, headings, rows } =
        sheet.split_at_headings(|row| headed_columns(row).is_some());
    let is_chosen = chosen.is_some();
    let columns = match chosen.or_else(|| headed_columns(headings?)) {
        Some(columns) => columns,
        None => guess_columns(rows, sheet.width())?,
    };
    notices.extend(left_out(keys::error_notice_list_titles, &titles));
    if sheet.width() > columns.name.len() + usize::from(columns.number.is_some()) {
        notices.push(message!(error_notice_other_columns));
    }

    let (mut pupils, mut nameless, mut repeats) =
        (Vec::<ListedPupil>::new(), Vec::new(), Vec::new());
    let mut by_number = HashMap::new();
    for row in rows {
        let name = name_in(row, &columns);
        // A long list has its headings again on each page.
        if !name.chars().any(char::is_alphabetic)
            || headings.is_some_and(|first| first.cells == row.cells)
        {
            nameless.push(row.number);
            continue;
        }
        if sheet.is_text_file()
            && !is_chosen
            && headings.is_some_and(|first| row.cells.len() > first.cells.len())
        {
            return Err(row.fault(message!(error_row_extra_columns)));
        }
        let name = row.check(long_name(&name))?;
        if name.contains('@') {
            return Err(row.fault(message!(error_row_email)));
        }
        let number =
            row.check(register_number(columns.number.map_or("", |column| row.cell(column))))?;
        let numbered = number.as_deref().map(|number| number_key(number).to_owned());
        match numbered.and_then(|key| by_number.insert(key, (row.number, match_key(&name)))) {
            Some((_, earlier)) if earlier == match_key(&name) => repeats.push(row.number),
            Some((earlier_row, _)) => {
                return Err(
                    row.fault(message!(error_row_number_taken, row = earlier_row.to_string()))
                );
            }
            None => pupils.push(ListedPupil { name, number }),
        }
    }
    notices.extend(left_out(keys::error_notice_nameless, &nameless));
    notices.extend(left_out(keys::error_notice_repeated_pupil, &repeats));
    notices.extend(namesakes(&pupils));
    match pupils.len() {
        0 => refuse(ErrorCode::Malformed, message!(error_list_has_no_names)),
        1..=PLAYERS_PER_PARTY => Ok((pupils, notices)),
        count => refuse(
            ErrorCode::Malformed,
            message!(error_list_too_many_pupils, count, most = PLAYERS_PER_PARTY),
        ),
    }
}

/// A list that is typed or copied from a document has lines such as `1. Ada`.
fn split_numbered_lines(sheet: &mut Sheet) {
    let split = |row: &Row| {
        let [line] = &row.cells[..] else { return None };
        let (number, rest) = line.split_at(line.find(|letter: char| !letter.is_ascii_digit())?);
        let name = rest.strip_prefix(['.', ')', ' ', '、'])?.trim_start_matches([' ', '-']);
        is_register_number(number).then(|| vec![number.to_owned(), name.to_owned()])
    };
    if sheet.width() == 1 && 2 * sheet.rows.iter().filter_map(split).count() > sheet.rows.len() {
        for row in &mut sheet.rows {
            row.cells = split(row).unwrap_or_else(|| match headed_columns(row) {
                Some(_) => vec!["#".into(), row.cell(0).into()],
                None => vec![String::new(), row.cell(0).into()],
            });
        }
    }
}

fn is_register_number(cell: &str) -> bool {
    let number = register_number(cell).ok().flatten();
    number
        .is_some_and(|number| number.len() <= 4 && number.bytes().all(|byte| byte.is_ascii_digit()))
}

fn headed_columns(row: &Row) -> Option<Columns> {
    // A line such as “Name:” above the list asks for the teacher's or the school's.
    let is_label = row.cells.len() > 1 && row.cell(0).ends_with(':') && !row.cell(1).ends_with(':');
    let any_name = row.column_headed(NAME_HEADINGS);
    let given = row.column_headed(GIVEN_NAME_HEADINGS).or(any_name);
    let name = match (
        row.column_headed(FULL_NAME_HEADINGS),
        given,
        row.column_headed(FAMILY_NAME_HEADINGS),
    ) {
        _ if is_label => return None,
        (Some(full), ..) => vec![full],
        (None, Some(given), Some(family)) if is_heading(row.cell(family), "姓") => {
            vec![family, given]
        }
        (None, Some(given), Some(family)) => vec![given, family],
        (None, given, _) => vec![any_name.or(given)?],
    };
    let number =
        row.column_headed(REGISTER_HEADINGS).or_else(|| row.column_headed(NUMBER_HEADINGS));
    Some(Columns { name, number })
}

/// With no headings, the names must be the only column that could be names.
fn guess_columns(rows: &[Row], width: usize) -> Result<Columns> {
    let is_mostly = |column: usize, fits: fn(&str) -> bool| {
        2 * rows.iter().filter(|row| fits(row.cell(column))).count() > rows.len()
    };
    let distinct =
        |column| HashSet::<&str>::from_iter(rows.iter().map(|row| row.cell(column))).len();
    let is_wordy = |cell: &str| {
        cell.chars().any(char::is_alphabetic)
            && !cell.contains(|letter: char| letter.is_ascii_digit() || letter == '@')
    };
    let number = (0..width).find(|&column| {
        is_mostly(column, is_register_number) && 4 * distinct(column) > 3 * rows.len()
    });
    let others =
        Vec::from_iter((0..width).filter(|&column| {
            Some(column) != number && is_mostly(column, |cell| !cell.is_empty())
        }));
    // A column such as the pupils' sex or class has only a few values.
    let could_be_names =
        |column: &usize| is_mostly(*column, is_wordy) && (rows.len() < 6 || distinct(*column) > 2);
    match (&others[..], &Vec::from_iter(others.iter().copied().filter(could_be_names))[..]) {
        (&[name], _) | (_, &[name]) => Ok(Columns { name: vec![name], number }),
        ([], _) => Ok(Columns { name: vec![0], number: None }),
        _ => refuse(ErrorCode::Malformed, message!(error_name_column_unclear)),
    }
}

fn name_in(row: &Row, columns: &Columns) -> String {
    let parts = Vec::from_iter(columns.name.iter().map(|&column| row.cell(column)));
    let is_chinese = |letter| ('\u{3400}'..='\u{9fff}').contains(&letter);
    parts.join(if parts.concat().chars().all(is_chinese) { "" } else { " " })
}

fn namesakes(pupils: &[ListedPupil]) -> Vec<Message> {
    let mut counts = HashMap::<String, u32>::new();
    let notice = |pupil: &ListedPupil| {
        let count = counts.entry(match_key(&pupil.name)).or_default();
        *count += 1;
        (*count == 2 && pupil.number.is_none())
            .then(|| message!(error_notice_namesakes, name = pupil.name))
    };
    pupils.iter().filter_map(notice).collect()
}
