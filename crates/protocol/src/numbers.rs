//! Numbers as players read them, in the page and on what the server prints.

/// `12,345`.
pub fn grouped(number: impl Into<i64>) -> String {
    with_grouping(&number.into().to_string())
}

/// Puts the marks into a written amount, such as `4817.25`.
pub fn with_grouping(amount: &str) -> String {
    let mut text = amount.to_owned();
    let mut end = amount.find('.').unwrap_or(amount.len());
    while end > 3 {
        end -= 3;
        text.insert(end, ',');
    }
    text
}

/// `97.5%`, from tenths of a per cent.
pub fn per_cent(per_mille: u32) -> String {
    format!("{}.{}%", per_mille / 10, per_mille % 10).replace(".0%", "%")
}
