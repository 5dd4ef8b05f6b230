use leptos::prelude::*;
use recess_words::t;

use super::{group, words};

const WIDTH: i64 = 300;
const HEIGHT: i64 = 90;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    /// For ratings, where only differences mean anything.
    Fitted,
    /// For amounts, so that a small wobble looks small.
    FromZero,
}

/// A line through evenly spaced values.
pub fn chart(name: &str, values: &[i64], axis: Axis) -> Option<AnyView> {
    let (&lowest, &highest) = (values.iter().min()?, values.iter().max()?);
    let (lowest, mark): (i64, fn(i64) -> String) = match axis {
        Axis::Fitted => (lowest, |value| value.to_string()),
        Axis::FromZero => (0, recess_words::number),
    };
    let (steps, spread) = ((values.len() as i64 - 1).max(1), (highest - lowest).max(1));
    let point = |(step, value): (i64, &i64)| {
        format!("{},{} ", step * WIDTH / steps, (highest - value) * HEIGHT / spread)
    };
    let line: String = (0..).zip(values).map(point).collect();
    let area = format!("0,{HEIGHT} {line}{WIDTH},{HEIGHT}");
    let (first, last) = (mark(*values.first()?), mark(*values.last()?));
    let label = t!(chart_described, name, first, last);
    let chart = view! {
        <div class="chart" role="img" aria-label=label>
            {group("hint", vec![words("", mark(highest)), words("", mark(lowest))])}
            <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") preserveAspectRatio="none">
                <polygon points=area />
                <polyline points=line />
            </svg>
        </div>
    };
    Some(chart.into_any())
}
