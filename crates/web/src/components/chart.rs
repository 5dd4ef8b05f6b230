use leptos::prelude::*;

use super::{group, words};

const WIDTH: i64 = 300;
const HEIGHT: i64 = 90;

/// A line through evenly spaced values, scaled to their range.
pub fn chart(name: &str, values: &[i64]) -> Option<AnyView> {
    let (&lowest, &highest) = (values.iter().min()?, values.iter().max()?);
    let (steps, spread) = ((values.len() as i64 - 1).max(1), (highest - lowest).max(1));
    let point = |(step, value): (i64, &i64)| {
        format!("{},{} ", step * WIDTH / steps, (highest - value) * HEIGHT / spread)
    };
    let line: String = (0..).zip(values).map(point).collect();
    let area = format!("0,{HEIGHT} {line}{WIDTH},{HEIGHT}");
    let label = format!("{name}, from {} to {}", values.first()?, values.last()?);
    let chart = view! {
        <div class="chart" role="img" aria-label=label>
            {group("hint", vec![words("", highest.to_string()), words("", lowest.to_string())])}
            <svg viewBox=format!("0 0 {WIDTH} {HEIGHT}") preserveAspectRatio="none"><polygon points=area /><polyline points=line /></svg>
        </div>
    };
    Some(chart.into_any())
}
