use proptest::prelude::*;
use recess_rules::games::blaster::geometry::{PX, Point, Track, hitbox, point};

use crate::support::runner;

#[test]
fn every_aim_agrees_with_floating_point_to_the_last_unit() {
    for aim in 0..720 {
        let (sine, cosine) = (f64::from(aim) / 2.0).to_radians().sin_cos();
        let step = Point::along(aim, 1_000_000);
        assert!(
            (f64::from(step.x) - cosine * 1e6).abs() < 0.6
                && (f64::from(step.y) - sine * 1e6).abs() < 0.6,
            "{aim}"
        );
    }
}

#[test]
fn a_path_through_a_box_hits_it_at_any_speed_and_one_beside_it_does_not() {
    let target = hitbox(0, 2, 0, 40);
    let check = |(aim, before, after, height): (u16, i32, i32, i32)| {
        let through = |middle: Point| Track {
            was: middle - Point::along(aim, before * PX),
            at: middle + Point::along(aim, after * PX),
        };
        let entry = target.entry(through(point(0, height))).unwrap();
        prop_assert!(entry.x.abs() <= 2 * PX + 1 && (-1..=40 * PX + 1).contains(&entry.y));
        prop_assert_eq!(
            target.entry(through(point(0, 20) + Point::along(aim + 180, 25 * PX))),
            None
        );
        Ok(())
    };
    runner(2000).run(&(0..720u16, 0..2000, 0..2000, 1..40), check).unwrap();
}
