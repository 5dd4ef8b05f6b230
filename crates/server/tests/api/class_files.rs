//! Lists of pupils and of questions, as teachers really save, paste and type them.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

use crate::support::{App, Class, column, text};

const NAMES: [&str; 6] =
    ["林小雨", "Siti 'Aisha binti Omar", "Renée Tan", "Ian", "Mei Ling", "Mei Ling"];
const CLEAN: &str = "number,name\n01,林小雨\n02,Siti 'Aisha binti Omar\n03,Renée Tan\n04,Ian\n05,Mei Ling\n06,Mei Ling\n";

fn lines(line: impl Fn(String, &str) -> String) -> String {
    (1..).zip(NAMES).map(|(number, name)| line(format!("{number:02}"), name) + "\n").collect()
}

fn utf_16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

fn school_workbook() -> Vec<u8> {
    let mut workbook = Workbook::new();
    workbook.add_worksheet().set_name("Cover").unwrap();
    let sheet = workbook.add_worksheet().set_name("4B").unwrap();
    sheet
        .write(1, 1, "Class list")
        .unwrap()
        .write_row(3, 1, ["Index No.", "Born", "Pupil's Name"])
        .unwrap();
    for (row, name) in (4..).zip(NAMES) {
        let (born, as_date) = (
            ExcelDateTime::from_ymd(2018, 3, 1).unwrap(),
            Format::new().set_num_format("dd/mm/yyyy"),
        );
        sheet
            .write(row, 1, format!("{:02}", row - 3))
            .unwrap()
            .write_with_format(row, 2, born, &as_date)
            .unwrap()
            .write(row, 3, name)
            .unwrap();
    }
    workbook.save_to_buffer().unwrap()
}

async fn start() -> (App, Class) {
    let app = App::with_flags(&["--rate-limits=off"]).await;
    let class = Class::empty(&app).await;
    (app, class)
}

fn message(answer: crate::support::Answer) -> String {
    answer.refused(400, "malformed");
    text(&answer.body["error"]["message"])
}

#[tokio::test]
async fn ordinary_variants_of_a_list_give_the_same_pupils() {
    let (_app, class) = start().await;
    let variants: Vec<Vec<u8>> = vec![
        CLEAN.into(),
        CLEAN.trim_end().into(),
        format!("\u{feff}{}", CLEAN.replace('\n', "\r\n")).into(),
        CLEAN.replace('\n', "\r").into(),
        CLEAN.replace('\n', "\n\n").into(),
        CLEAN.replace(',', " , ").into(),
        CLEAN.replace(',', "，").into(),
        CLEAN.replace("ée T", "e\u{301}e\u{a0} T").into(),
        CLEAN.replace("Renée Tan", "\"Renée\r\nTan\"").into(),
        lines(|number, name| format!("{number}\t\"{}\n\"", name.replace(' ', "\n"))).into(),
        lines(|number, name| format!("' {number} .,{name}")).into(),
        CLEAN.replace("number,name", "学号,姓名").into(),
        CLEAN.replace("04,Ian\n", "04,Ian\nnumber,name\n04,Ian\n").into(),
        format!("sep=;\n{}", CLEAN.replace(',', ";")).into(),
        utf_16(&CLEAN.replace(',', "\t")),
        lines(|number, name| format!("{number}\t{name}")).into(),
        lines(|number, name| format!("{number}. {name}")).into(),
        lines(|number, name| format!("\"{name}\",\"=\"\"{number}\"\"\",F,4B")).into(),
        format!(
            "Class 4B;;\n;;\nREG. NO.;Name of pupil;Address\n{};;\nTotal;6;\n",
            lines(|number, name| format!("{number};{name} ;\"1 High St,\nTown\""))
        )
        .into(),
        format!(
            "S/N,NRIC,Name,Parent name\n{}",
            lines(|number, name| format!("{number},T12345{number}A,{name},Mr Parent"))
        )
        .into(),
        school_workbook(),
    ];
    for file in variants {
        let members =
            class.upload("roster?preview=true", file.clone()).await.ok()["members"].take();
        let found = [column(&members, "name"), column(&members, "number")];
        assert_eq!(
            found,
            [json!(NAMES), json!(["01", "02", "03", "04", "05", "06"])],
            "{}",
            String::from_utf8_lossy(&file)
        );
    }
    assert_eq!(class.party.column("name").await, json!([]));
}

#[tokio::test]
async fn what_is_left_out_or_repeated_is_noticed() {
    let (_app, class) = start().await;
    let notices = async |file: Vec<u8>| {
        class.upload("roster?preview=true", file).await.ok()["notices"].to_string()
    };
    assert_eq!(notices(CLEAN.into()).await, "[]");
    assert!(
        notices(NAMES.join("\n\n").into())
            .await
            .contains("“Mei Ling” is in the list more than once")
    );
    assert!(notices(format!("{CLEAN}\n07,\n").into()).await.contains("Row 9 was left out"));
    let of_workbook = notices(school_workbook()).await;
    assert!(
        ["Only “4B” was read", "Row 2 was left out", "not stored"]
            .iter()
            .all(|part| of_workbook.contains(part)),
        "{of_workbook}"
    );
}

#[tokio::test]
async fn names_in_two_columns_are_joined_by_their_headings_or_by_choice() {
    let (_app, class) = start().await;
    let names = async |query: &str, file: &str| {
        column(
            &class.upload(&format!("roster?preview=true{query}"), file).await.ok()["members"],
            "name",
        )
    };
    assert_eq!(names("", "Surname,First name\nTan,Renée\n").await, json!(["Renée Tan"]));
    assert_eq!(names("", "姓,名\n林,小雨\n").await, json!(["林小雨"]));
    let unclear = "Tan, Renée\nOmar, Siti\n";
    assert!(message(class.upload("roster", unclear).await).contains("which column"));
    assert_eq!(
        class.upload("roster/columns", unclear).await.ok()["columns"],
        json!([["Tan", "Omar"], ["Renée", "Siti"]])
    );
    assert_eq!(names("&name_columns=2,1", unclear).await, json!(["Renée Tan", "Siti Omar"]));
}

#[tokio::test]
async fn a_line_break_in_a_cell_is_a_space_and_quotation_marks_in_its_text_stay() {
    let (_app, class) = start().await;
    let pupils = class.upload("roster?preview=true", "Name\n\"Mei\nLing\"\nAda\n").await.ok();
    assert_eq!(column(&pupils["members"], "name"), json!(["Mei Ling", "Ada"]));
    let list = "\"Cat\" in Malay|kucing\n\"Say\n\"\"dog\"\"\"|anjing\n";
    let saved = class.upload("question-sets?name=Mine", list).await.ok();
    assert_eq!(
        column(&saved["set"]["questions"], "prompt"),
        json!(["\"Cat\" in Malay", "Say \"dog\""])
    );
}

#[tokio::test]
async fn only_the_first_ten_sheets_are_searched_for_a_list() {
    let (_app, class) = start().await;
    let after_empty_sheets = |count| {
        let mut workbook = Workbook::new();
        for _ in 0..count {
            workbook.add_worksheet();
        }
        workbook.add_worksheet().set_name("4B").unwrap().write(0, 0, "Ada").unwrap();
        workbook.save_to_buffer().unwrap()
    };
    class.upload("roster", after_empty_sheets(9)).await.ok();
    assert!(message(class.upload("roster", after_empty_sheets(10)).await).contains("nothing in"));
    class.upload("roster?sheet=4B", after_empty_sheets(10)).await.ok();
}

#[tokio::test]
async fn a_bad_list_names_its_row_and_cause_and_changes_nothing() {
    let (_app, class) = start().await;
    let mut bomb = zip::ZipWriter::new(Cursor::new(Vec::new()));
    bomb.start_file(
        "xl/sharedStrings.xml",
        zip::write::SimpleFileOptions::default().compression_level(Some(1)),
    )
    .unwrap();
    bomb.write_all(&vec![b' '; 17 << 20]).unwrap();
    let mut far_away = Workbook::new();
    far_away.add_worksheet().write(0, 0, "Ada").unwrap().write(1_000_000, 16_000, "x").unwrap();
    let files: Vec<(Vec<u8>, &str)> = vec![
        (b"name\nRen\xe9e\n".into(), "not UTF-8"),
        (b"".into(), "no names"),
        (format!("name\nAda\n\n{}\n", "x".repeat(61)).into(), "Row 4: A name can be 60"),
        (
            CLEAN.replace("04,Ian", "3,Ian").into(),
            "Row 5: another pupil has that register number, in row 4",
        ),
        (CLEAN.replace("Renée Tan", "Tan, Renée").into(), "Row 4: it has more columns"),
        (CLEAN.replace("Ian", "\"Ian").into(), "Row 5: a quotation mark"),
        (CLEAN.replace("Mei", "\"Mei").into(), "Row 6: a quotation mark"),
        ("Name,Address\nAda,\"1 High St\nBo,2 Low St\n".into(), "Row 2: a quotation mark"),
        ("Name,Class\nAda,4B\nBo,\"\nCy,\"\n".into(), "Row 3: a quotation mark"),
        ("No,Name\n1,\"Ada\nTan\"\n1,Bo\n".into(), "Row 3: another pupil"),
        (
            (0..201).map(|number| format!("Pupil {number}\n")).collect::<String>().into(),
            "201 pupils",
        ),
        ("Ada\n".repeat(2001).into(), "2000 rows"),
        (b"\xd0\xcf\x11\xe0 and so on".into(), "old .xls"),
        (school_workbook()[..900].into(), "damaged"),
        (bomb.finish().unwrap().into_inner(), "unpacks to over 16 MB"),
        (far_away.save_to_buffer().unwrap(), "Row 1000001: a list can have 256 columns"),
    ];
    for (file, cause) in files {
        let message = message(class.upload("roster", file).await);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(class.party.column("name").await, json!([]));
}

#[tokio::test]
async fn ordinary_variants_of_a_question_list_give_the_same_set_and_a_download_comes_back_whole() {
    let (_app, class) = start().await;
    let read = async |file: Vec<u8>| -> Value {
        class.upload("question-sets?name=Mine&preview=true", file).await.ok()["set"]["questions"]
            .take()
    };
    let clean = "7 × 8|56\nHalf, as a fraction|1/2|2/1|0.2\n“猫” in English|cat\n=1+1|2\n";
    let expected = read(clean.into()).await;
    assert_eq!(
        expected[1],
        json!({"prompt": "Half, as a fraction", "answer": "1/2", "wrong": ["2/1", "0.2"]})
    );
    let id = class.save_questions(clean).await;
    let variants: Vec<Vec<u8>> = vec![
        clean.replace('|', " | ").replace('\n', "\r\n\r\n").into(),
        utf_16(&clean.replace('|', "\t")),
        format!(
            "\u{feff}Week 3\nQuestion;Correct answer;Wrong 1;Wrong 2\n{}",
            clean.replace('|', ";")
        )
        .into(),
        clean.replace("Half, as a fraction", "\"Half, as a fraction\"").replace('|', ",").into(),
        clean.replace("|2/1", "|1/2|2/1").into(),
        format!("{clean}7 × 8|56").into(),
        "Question|A|B|C|Answer\n7 × 8|56|||a\nHalf, as a fraction|2/1|1/2|0.2|B\n“猫” in English|||cat|C\n=1+1|2|||A".into(),
        "Question|A|B|C|Answer\n7 × 8|56|||56\nHalf, as a fraction|2/1|1/2|0.2|1/2\n“猫” in English|||cat|cat\n=1+1|2|||2".into(),
        "Wrong1|Option B|Answer|Question|Remarks\n||56|7 × 8|hard\n2/1|0.2|1/2|Half, as a fraction\n||cat|“猫” in English\n||2|=1+1"
            .into(),
        class.download(&format!("question-sets/{id}/questions.xlsx")).await,
    ];
    for file in variants {
        assert_eq!(read(file.clone()).await, expected, "{}", String::from_utf8_lossy(&file));
    }
    assert_eq!(read("7 × 8 = 56\n6 × 9=54".into()).await[0], expected[0]);

    let mut with_a_date = Workbook::new();
    let (date, format) =
        (ExcelDateTime::from_ymd(2027, 2, 1).unwrap(), Format::new().set_num_format("d-mmm"));
    with_a_date
        .add_worksheet()
        .write(0, 0, "Half")
        .unwrap()
        .write_with_format(0, 1, date, &format)
        .unwrap();
    let files: Vec<(Vec<u8>, &str)> = vec![
        ("2 + 2|4\n3 + 3|\n".into(), "Row 2: it has no answer"),
        ("2 + 2|4\n2 + 2|5\n".into(), "Row 2: row 1 has the same question"),
        (format!("Why?|{}", "because ".repeat(5)).into(), "Row 1: an answer can be 30"),
        ("Is it?|yes\nIs it really?|yes".into(), "nothing to choose from"),
        (
            (0..501).map(|number| format!("{number} + 0|{number}\n")).collect::<String>().into(),
            "501 questions",
        ),
        (
            with_a_date.save_to_buffer().unwrap(),
            "Row 1: the spreadsheet has turned a cell into a date",
        ),
    ];
    for (file, cause) in files {
        let message = message(class.upload("question-sets?name=Bad", file).await);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(
        column(&class.get("question-sets").await["sets"], "built_in").as_array().unwrap()[..2],
        [json!(false), json!(true)]
    );
}

#[tokio::test]
async fn an_answer_that_is_a_label_means_that_choice_however_it_is_written() {
    let (_app, class) = start().await;
    let upload = async |headings: &str, first: &str, second: &str| {
        let file = format!("{headings}\nPeru|Quito|Lima|{first}\nSpain|Madrid|Rome|{second}");
        class.upload("question-sets?name=Mine&preview=true", file).await
    };
    let expected = json!([
        {"prompt": "Peru", "answer": "Lima", "wrong": ["Quito"]},
        {"prompt": "Spain", "answer": "Madrid", "wrong": ["Rome"]},
    ]);
    for (headings, first, second) in [
        ("Question|A|B|Answer", "B.", "a"),
        ("Question|(A)|(B)|Answer", "b)", "Option A"),
        ("Question|A|B|Answer", "B. Lima", "A) Madrid"),
        ("Question|Answer 1|Answer 2|Correct answer", "2", "1"),
        ("Soalan|Pilihan A|Pilihan B|Jawapan", "B", "A"),
        ("Pregunta|Opción A|Opción B|Respuesta", "B", "A"),
        ("题目|选项A|选项B|答案", "Ｂ", "A"),
    ] {
        let read = upload(headings, first, second).await.ok();
        assert_eq!(read["set"]["questions"], expected, "{headings}, {first}");
    }
    for odd in ["A, B", "C", "Madrid"] {
        let message = message(upload("Question|A|B|Answer", "B", odd).await);
        assert!(message.contains("Row 3: other rows answer with the letter"), "{message}");
    }
}

#[tokio::test]
async fn answers_that_look_like_headings_labels_or_fractions_stay_as_they_were_typed() {
    let (_app, class) = start().await;
    let answers = async |file: Vec<u8>| {
        let read = class.upload("question-sets?name=Mine&preview=true", file).await.ok();
        column(&read["set"]["questions"], "answer")
    };
    assert_eq!(answers("After x|y|z\nWhich is a vowel?|a|q|t".into()).await, json!(["y", "a"]));
    assert_eq!(answers("No.|Q|A\n1|7 × 8|56".into()).await, json!(["56"]));
    assert_eq!(answers("A half|0.5".into()).await, json!(["0.5"]));
    let sums = "Question|Answer|Option 1|Option 2\n1 + 1|2|3|4\n2 + 5|7|5|6\n0.1 + 0.1|.2|.3|.4";
    assert_eq!(answers(sums.into()).await, json!(["2", "7", ".2"]));

    let mut workbook = Workbook::new();
    let sheet = workbook.add_worksheet();
    let cells = [(0.07, "0%"), (0.125, "0.0%"), (1.0, "0.00%"), (50.0, "0\"%\""), (0.5, "General")];
    for (row, (number, code)) in (0..).zip(cells) {
        sheet.write(row, 0, format!("Share {row}")).unwrap();
        sheet.write_with_format(row, 1, number, &Format::new().set_num_format(code)).unwrap();
    }
    assert_eq!(
        answers(workbook.save_to_buffer().unwrap()).await,
        json!(["7%", "12.5%", "100%", "50", "0.5"])
    );
}
