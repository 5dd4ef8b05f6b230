//! The help that a thumb gets with aiming. It earns body hits by itself, but a head has to be pointed at.

/// To the right, and down.
pub type Way = (f64, f64);

/// A stick that is tilted less than this is at rest.
const DEAD_ZONE: f64 = 0.3;
/// The cosine of 12°. The aim is drawn to anything within that angle of the stick.
const PULL: f64 = 0.978;

/// The ways from the gun to one enemy.
pub struct Target {
    pub head: Way,
    pub body: Way,
}

fn length((right, down): Way) -> f64 {
    right.hypot(down)
}

/// The way to shoot, for a stick whose rim is at a tilt of 1.
pub fn helped(tilt: Way, targets: &[Target]) -> Way {
    if length(tilt) < DEAD_ZONE {
        let nearest = targets
            .iter()
            .map(|target| target.body)
            .min_by(|&one, &other| length(one).total_cmp(&length(other)));
        return nearest.unwrap_or((1.0, 0.0));
    }
    let cosine = |way: &Way| (way.0 * tilt.0 + way.1 * tilt.1) / (length(*way) * length(tilt));
    let parts = targets.iter().flat_map(|target| [target.head, target.body]);
    parts
        .filter(|way| cosine(way) >= PULL)
        .max_by(|one, other| cosine(one).total_cmp(&cosine(other)))
        .unwrap_or(tilt)
}

#[cfg(test)]
mod tests {
    use super::*;

    const TROOPER: Target = Target { head: (300.0, -30.0), body: (300.0, 30.0) };
    const BUZZARD: Target = Target { head: (400.0, -300.0), body: (430.0, -300.0) };

    #[test]
    fn a_stick_at_rest_aims_at_the_nearest_body_or_else_ahead() {
        assert_eq!(helped((0.1, -0.1), &[BUZZARD, TROOPER]), TROOPER.body);
        assert_eq!(helped((0.0, 0.0), &[]), (1.0, 0.0));
    }

    #[test]
    fn a_tilted_stick_is_drawn_only_to_what_it_nearly_points_at() {
        assert_eq!(helped((0.9, -0.2), &[BUZZARD, TROOPER]), TROOPER.head);
        assert_eq!(helped((0.7, -0.7), &[BUZZARD, TROOPER]), BUZZARD.head);
        assert_eq!(helped((0.0, -1.0), &[BUZZARD, TROOPER]), (0.0, -1.0));
    }
}
