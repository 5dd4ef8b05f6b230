//! Where each player of a circle sits on the stage. The stage is three spots wide and three high, which is
//! what lets eight players fit a phone, and its middle is kept for the chant.

use recess_rules::Seat;

/// The middle of a spot, in per cent of the stage's width and height.
pub type Spot = [f64; 2];

const THIRD: f64 = 100.0 / 3.0;

/// In thirds of the stage. The player who is looking is at the bottom, and play goes clockwise.
const LAYOUTS: [&[Spot]; 6] = [
    &[[1.5, 2.5], [0.75, 0.5], [2.25, 0.5]],
    &[[1.5, 2.5], [0.5, 1.5], [1.5, 0.5], [2.5, 1.5]],
    &[[1.5, 2.5], [0.5, 1.65], [0.85, 0.5], [2.15, 0.5], [2.5, 1.65]],
    &[[1.5, 2.5], [0.5, 2.1], [0.5, 0.9], [1.5, 0.5], [2.5, 0.9], [2.5, 2.1]],
    &[[1.5, 2.5], [0.5, 2.5], [0.5, 1.5], [0.9, 0.5], [2.1, 0.5], [2.5, 1.5], [2.5, 2.5]],
    &[
        [1.5, 2.5],
        [0.5, 2.5],
        [0.5, 1.5],
        [0.5, 0.5],
        [1.5, 0.5],
        [2.5, 0.5],
        [2.5, 1.5],
        [2.5, 2.5],
    ],
];

/// How many places round the table a seat is from the one at the bottom.
pub fn steps_from(near: Seat, seat: Seat, seats: usize) -> usize {
    (seat.index() + seats - near.index()).checked_rem(seats).unwrap_or(0)
}

pub fn spot(near: Seat, seat: Seat, seats: usize) -> Spot {
    let layout = seats.checked_sub(3).and_then(|size| LAYOUTS.get(size));
    let thirds = layout.and_then(|layout| layout.get(steps_from(near, seat, seats)));
    thirds.unwrap_or(&[1.5; 2]).map(|thirds| thirds * THIRD)
}

/// Where the line from one spot to another enters the second, and its direction in degrees.
pub fn arrival(from: Spot, to: Spot) -> (Spot, f64) {
    let [across, down] = [to[0] - from[0], to[1] - from[1]];
    let share = (THIRD / 2.0 / across.abs().max(down.abs())).min(1.0);
    ([to[0] - across * share, to[1] - down * share], down.atan2(across).to_degrees())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn at_every_size_the_looker_is_at_the_bottom_and_no_spots_overlap_or_cover_the_middle() {
        for seats in 3..=8 {
            for near in Seat::all(seats) {
                assert_eq!(spot(near, near, seats), [1.5 * THIRD, 2.5 * THIRD]);
                let mut spots =
                    Vec::from_iter(Seat::all(seats).map(|seat| spot(near, seat, seats)));
                spots.push([50.0; 2]);
                for (number, one) in spots.iter().enumerate() {
                    assert!(one.iter().all(|at| (at - 50.0).abs() < THIRD + 0.01));
                    let is_apart = |other: &Spot| {
                        (0..2).any(|axis| (one[axis] - other[axis]).abs() > THIRD - 0.01)
                    };
                    assert!(spots[..number].iter().all(is_apart), "{seats} seats");
                }
            }
        }
    }

    #[test]
    fn an_arrow_stops_at_the_edge_of_its_target() {
        let (at, degrees) = arrival([50.0, 90.0], [50.0, 10.0]);
        assert_eq!((at.map(f64::round), degrees), ([50.0, 27.0], -90.0));
    }
}
