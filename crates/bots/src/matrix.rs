//! Zero-sum matrix games, by the simplex method. A general solver would be larger than a whole game's
//! download, and these matrices have a few dozen entries.

use crate::TOLERANCE;

/// Anything nearer to zero is rounding.
const ZERO: f64 = 1e-12;

/// Takes what each row earns against each column, from 0 to 1. Gives the value, and a mix of rows
/// that earns it against any column. Rows that earn the same are played equally often.
pub fn solve(payoffs: &[Vec<f64>]) -> (f64, Vec<f64>) {
    let (value, mix) = simplex(payoffs);
    let shared = |row: &Vec<f64>| {
        let is_twin = |other: &[f64]| {
            row.iter().zip(other).all(|(one, other)| (one - other).abs() < TOLERANCE)
        };
        let twins = payoffs.iter().zip(&mix).filter(|(other, _)| is_twin(other));
        twins.clone().map(|(_, share)| share).sum::<f64>() / twins.count() as f64
    };
    (value, payoffs.iter().map(shared).collect())
}

/// What a mix of rows earns against the column that answers it best.
pub fn guarantee(payoffs: &[Vec<f64>], mix: &[f64]) -> f64 {
    let against =
        |column: usize| payoffs.iter().zip(mix).map(|(row, share)| row[column] * share).sum();
    (0..payoffs.first().map_or(0, Vec::len)).map(against).fold(f64::INFINITY, f64::min)
}

/// Maximises the sum of the columns' weights while no row earns over 1. That sum is the inverse of the
/// value, and the prices of the rows' slack are their mix. Adding 1 to each payoff keeps it bounded.
fn simplex(payoffs: &[Vec<f64>]) -> (f64, Vec<f64>) {
    let (height, width) = (payoffs.len(), payoffs.first().map_or(0, Vec::len));
    let last = width + height;
    let constraint = |(index, row): (usize, &Vec<f64>)| {
        let slack = (0..height).map(|other| f64::from(other == index));
        row.iter().map(|payoff| payoff + 1.0).chain(slack).chain([1.0]).collect()
    };
    let mut rows: Vec<Vec<f64>> = payoffs.iter().enumerate().map(constraint).collect();
    let mut prices: Vec<f64> = (0..=last).map(|column| -f64::from(column < width)).collect();
    let mut basis: Vec<usize> = (width..last).collect();

    // Bland's rule, which never cycles: the first column that helps, and the earliest of tied rows.
    while let Some(entering) = prices[..last].iter().position(|&price| price < -ZERO) {
        let ratio = |row: usize| rows[row][last] / rows[row][entering];
        let limits = (0..height).filter(|&row| rows[row][entering] > ZERO);
        let least = limits.clone().map(ratio).fold(f64::INFINITY, f64::min);
        let tied = limits.filter(|&row| ratio(row) <= least + ZERO);
        let Some(leaving) = tied.min_by_key(|&row| basis[row]) else { break };
        let pivot: Vec<f64> =
            rows[leaving].iter().map(|cell| cell / rows[leaving][entering]).collect();
        for row in rows.iter_mut().chain([&mut prices]) {
            let factor = row[entering];
            row.iter_mut().zip(&pivot).for_each(|(cell, step)| *cell -= factor * step);
        }
        (rows[leaving], basis[leaving]) = (pivot, entering);
    }
    let share = |price: &f64| if *price > ZERO { price / prices[last] } else { 0.0 };
    (1.0 / prices[last] - 1.0, prices[width..last].iter().map(share).collect())
}
