//! A teacher's file is refused with a reason, or gives pupils or questions that keep to the limits and
//! read back the same once they are saved again.
//!
//! Chance changes to a zip file only break its checksums. So an input that starts with `<` is taken for
//! the rows of a worksheet, and is packed into a workbook first.
#![no_main]

#[path = "../../crates/server/src/sheets/reading/mod.rs"]
mod reading;

use std::collections::HashSet;
use std::io::{Cursor, Write};

use recess_domain::classes::names::{long_name, number_key, register_number, tidy};
use recess_domain::classes::pupil_list::{self, ListedPupil};
use recess_domain::classes::sheet::Sheet;
use recess_domain::classes::{question_list, questions};
use recess_domain::{Chance, Failure, limits};
use recess_protocol::QuestionSet;
use recess_rules::quiz::Question;
use zip::CompressionMethod;
use zip::write::SimpleFileOptions;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = if bytes.starts_with(b"<") { workbook_of(bytes) } else { bytes.into() };
    let Some(sheet) = accepted(reading::read(&file, None)) else { return };
    check_sheet(&sheet);
    if let Some((pupils, _)) = accepted(pupil_list::read(sheet, None)) {
        check_pupils(&pupils);
    }
    if let Some((questions, _)) = accepted(question_list::read(reading::read(&file, None).unwrap()))
    {
        check_questions(questions);
    }
});

fn accepted<T>(result: Result<T, Failure>) -> Option<T> {
    result.map_err(|failure| assert!(matches!(failure, Failure::Refused(_)), "{failure}")).ok()
}

fn check_sheet(sheet: &Sheet) {
    assert!(sheet.rows.len() <= limits::SHEET_ROWS && sheet.width() <= limits::SHEET_COLUMNS);
    for row in &sheet.rows {
        let last = row.cells.len() - 1;
        assert!(!row.cell(last).is_empty() || row.dates.contains(&last));
        assert!(row.cells.iter().all(|cell| cell.chars().count() <= limits::SHEET_CELL_CHARS));
    }
}

fn check_pupils(pupils: &[ListedPupil]) {
    assert!((1..=limits::PLAYERS_PER_PARTY).contains(&pupils.len()));
    let mut numbers = HashSet::new();
    for ListedPupil { name, number } in pupils {
        assert_eq!(&long_name(name).unwrap(), name);
        assert_eq!(&register_number(number.as_deref().unwrap_or("")).unwrap(), number);
        assert!(number.as_deref().is_none_or(|number| numbers.insert(number_key(number))));
    }
    let rows = |pupils: &[ListedPupil]| {
        let row = |pupil: ListedPupil| vec![pupil.number.unwrap_or_default(), pupil.name];
        Vec::from_iter(pupils.iter().cloned().map(row))
    };
    let saved = saved("Reg. no.\tName\n", rows(pupils));
    assert_eq!(rows(&pupil_list::read(saved, None).unwrap().0), rows(pupils));
}

fn check_questions(questions: Vec<Question>) {
    assert!((1..=limits::QUESTIONS_PER_SET).contains(&questions.len()));
    let row = |one: &Question| {
        Vec::from_iter([&one.prompt, &one.answer].into_iter().chain(&one.wrong).cloned())
    };
    let rows = Vec::from_iter(questions.iter().map(row));
    assert!(rows.iter().flatten().all(|text| !text.is_empty() && tidy(text) == *text));
    let saved = saved("Question\tAnswer\tWrong answers\n", rows);
    assert_eq!(question_list::read(saved).unwrap().0, questions);

    let set = QuestionSet { id: String::new(), name: String::new(), questions };
    let dealt = questions::in_options(&questions::deal(&set, &mut Chance::from_seed([7; 32])));
    assert!(!dealt.is_empty());
    assert!(dealt.iter().all(|one| !one.wrong.is_empty() && !one.wrong.contains(&one.answer)));
}

/// The rows as a spreadsheet would save them, with a line break in place of each space.
fn saved(headings: &str, rows: Vec<Vec<String>>) -> Sheet {
    let quoted = |cell: &String| format!("\"{}\"", cell.replace('"', "\"\"").replace(' ', "\n"));
    let line = |row: Vec<String>| Vec::from_iter(row.iter().map(quoted)).join("\t") + "\n";
    let text = headings.to_owned() + &String::from_iter(rows.into_iter().map(line));
    reading::read(text.as_bytes(), None).unwrap()
}

/// Its one shared text is "Name", and its style 1 is a date.
fn workbook_of(rows: &[u8]) -> Vec<u8> {
    const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let points_to = |kind: &str, target: &str| {
        let link = format!(r#"<Relationship Id="r1" Type="{RELATION}/{kind}" Target="{target}"/>"#);
        format!("<Relationships>{link}</Relationships>").into_bytes()
    };
    let sheets = r#"<sheets><sheet name="4B" sheetId="1" r:id="r1"/></sheets>"#;
    let styles = r#"<cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs>"#;
    let parts = [
        ("_rels/.rels", points_to("officeDocument", "xl/workbook.xml")),
        ("xl/_rels/workbook.xml.rels", points_to("worksheet", "sheet.xml")),
        (
            "xl/workbook.xml",
            format!(r#"<workbook xmlns:r="{RELATION}">{sheets}</workbook>"#).into(),
        ),
        ("xl/styles.xml", format!("<styleSheet>{styles}</styleSheet>").into()),
        ("xl/sharedStrings.xml", "<sst><si><t>Name</t></si></sst>".into()),
        ("xl/sheet.xml", [b"<worksheet><sheetData>", rows, b"</sheetData></worksheet>"].concat()),
    ];
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, part) in parts {
        let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
        archive.start_file(name, options).unwrap();
        archive.write_all(&part).unwrap();
    }
    archive.finish().unwrap().into_inner()
}
