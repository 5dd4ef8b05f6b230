//! The question sets that every class has.

use recess_protocol::QuestionSet;
use recess_rules::quiz::Question;

fn question(prompt: String, answer: u32, wrong: &[u32]) -> Question {
    let wrong = wrong.iter().filter(|&&wrong| wrong != answer).map(u32::to_string).collect();
    Question { prompt, answer: answer.to_string(), wrong }
}

fn sums(most: u32) -> Vec<Question> {
    let pairs = (1..most).flat_map(|one| (1..=most - one).map(move |other| (one, other)));
    let both_ways = |(one, other)| {
        let sum = one + other;
        [
            question(format!("{one} + {other}"), sum, &[]),
            question(format!("{sum} − {other}"), one, &[]),
        ]
    };
    pairs.flat_map(both_ways).collect()
}

fn bonds(whole: u32, step: usize) -> Vec<Question> {
    let bond = |part| question(format!("{part} + ? = {whole}"), whole - part, &[]);
    (0..=whole).step_by(step).map(bond).collect()
}

/// The wrong answers are the slips that children make: the next product, and the one before.
fn tables(of: impl IntoIterator<Item = u32>) -> Vec<Question> {
    let product = |table: u32, times: u32| {
        let answer = table * times;
        question(
            format!("{times} × {table}"),
            answer,
            &[answer + table, answer - table, answer + 1],
        )
    };
    of.into_iter().flat_map(|table| (1..=12).map(move |times| product(table, times))).collect()
}

pub(super) fn all() -> Vec<QuestionSet> {
    let set = |id: String, name: String, questions| QuestionSet { id, name, questions };
    let sums =
        [10, 20].map(|most| set(format!("sums-{most}"), format!("Sums up to {most}"), sums(most)));
    let bonds = [(10, 1), (20, 1), (100, 5)].map(|(whole, step)| {
        set(format!("bonds-{whole}"), format!("Number bonds to {whole}"), bonds(whole, step))
    });
    let mixed = [
        set("tables-2-5-10".into(), "Times tables: 2, 5 and 10".into(), tables([2, 5, 10])),
        set("tables-all".into(), "Times tables: all up to 12".into(), tables(2..=12)),
    ];
    let single = (2..=12).map(|table| {
        set(format!("table-{table}"), format!("The {table} times table"), tables([table]))
    });
    sums.into_iter().chain(bonds).chain(mixed).chain(single).collect()
}
