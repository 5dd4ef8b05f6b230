use recess_rules::games::moles::{
    DAZE_TICKS, ENTRANCE_TICKS, Event, Kind, Level, Mole, Moles, RISE_TICKS, STUN_TICKS, Twists,
};
use recess_rules::{Run, TickGame};

use crate::support::{play_run, press, seed, start, wait};

fn moles(run: &Run<Moles>) -> Vec<(u8, Mole)> {
    (0..).zip(run.game().holes()).filter_map(|(hole, mole)| Some((hole, (*mole)?))).collect()
}

fn first_mole() -> (Run<Moles>, u8) {
    let mut run = start::<Moles>("normal", 1);
    wait(&mut run, ENTRANCE_TICKS);
    let hole = moles(&run)[0].0;
    (run, hole)
}

/// Takes 0.4 s to react.
fn aimer(run: &Run<Moles>) -> Option<u8> {
    let is_seen = |(_, mole): &(u8, Mole)| !mole.is_hit && run.tick() - mole.rose_at >= 24;
    moles(run).into_iter().find(is_seen).map(|(hole, _)| hole)
}

#[test]
fn a_hit_scores_once_and_brings_the_next_mole_sooner() {
    let (mut run, hole) = first_mole();
    wait(&mut run, RISE_TICKS);
    assert_eq!(press(&mut run, hole), [Event::Hit { hole, points: 1 }]);
    assert_eq!(press(&mut run, hole), []);
    wait(&mut run, DAZE_TICKS);
    assert_eq!((run.game().score(), run.game().figures().reaction_ms), (1, 116));
    assert!(matches!(moles(&run)[..], [(next, Mole { is_hit: false, .. })] if next != hole));
}

#[test]
fn swinging_too_early_is_a_miss_and_a_miss_stuns() {
    assert_eq!((RISE_TICKS, STUN_TICKS), (7, 18));
    let (mut run, hole) = first_mole();
    wait(&mut run, RISE_TICKS - 1);
    assert_eq!(press(&mut run, hole), [Event::Missed(hole)]);
    wait(&mut run, STUN_TICKS - 1);
    assert_eq!(press(&mut run, hole), []);
    wait(&mut run, 1);
    assert_eq!(press(&mut run, hole), [Event::Hit { hole, points: 1 }]);
}

#[test]
fn moles_keep_to_their_level_and_never_use_a_hole_twice_running() {
    let levels = ["easy", "normal", "hard"].map(|preset| Moles::level(preset).unwrap());
    let twists = Twists::NONE;
    let normal = Level {
        holes: 9,
        moles_at_once: 1,
        shortest_up_ms: 500,
        longest_up_ms: 1000,
        seconds: 30,
        twists,
    };
    assert_eq!(levels[1], normal);
    for (number, level) in
        (0..).zip(levels.into_iter().chain(Level::custom([3, 200, 200, 20])).cycle().take(20))
    {
        let mut run = Run::<Moles>::new(level, Default::default(), &seed(number));
        let (mut last_hole, mut most_at_once) = (None, 0);
        while !run.game().is_over() {
            wait(&mut run, 1);
            most_at_once = most_at_once.max(moles(&run).len());
            for (hole, mole) in
                moles(&run).into_iter().filter(|(_, mole)| mole.rose_at == run.tick())
            {
                assert_ne!(last_hole.replace(hole), Some(hole));
                let up_ms = (mole.gone_at - mole.rose_at) * 1000 / 60;
                assert!((level.shortest_up_ms..=level.longest_up_ms).contains(&up_ms));
            }
        }
        assert_eq!((run.tick(), most_at_once), (level.seconds * 60, level.moles_at_once.into()));
    }
}

#[test]
fn custom_levels_have_limits() {
    assert!(Level::custom([16, 5000, 5000, 600]).is_some());
    for numbers in [
        [2, 500, 900, 30],
        [17, 500, 900, 30],
        [259, 500, 900, 30],
        [9, 900, 500, 30],
        [9, 0, 900, 30],
        [9, 500, 900, 0],
    ] {
        assert_eq!(Level::custom(numbers), None);
    }
}

#[test]
fn mashing_scores_under_half_of_aiming() {
    for preset in Moles::INFO.presets {
        let holes = u32::from(Moles::level(preset.id).unwrap().holes);
        for number in 0..20 {
            let aimed = play_run(preset.id, number, 3, |run, _| aimer(run)).game().score();
            let at_random =
                play_run::<Moles>(preset.id, number, 3, |_, dice| Some(dice.below(holes) as u8));
            let in_turn = play_run::<Moles>(preset.id, number, 3, |run, _| {
                Some((run.tick() / 21 % holes) as u8)
            });
            let mashed = at_random.game().score().max(in_turn.game().score());
            assert!(mashed * 2 < aimed, "{}: {mashed} against {aimed}", preset.id);
        }
    }
}

/// Waits on a stage until a mole of that kind has risen and can be hit, and returns its hole.
fn wait_for(run: &mut Run<Moles>, kind: Kind) -> u8 {
    loop {
        let is_ready = |mole: &Mole| {
            mole.kind == kind && !mole.is_hit && run.tick() - mole.rose_at == RISE_TICKS
        };
        match moles(run).into_iter().find(|(_, mole)| is_ready(mole)) {
            Some((hole, _)) => return hole,
            None if run.game().is_over() => panic!("no {kind:?} came"),
            None => wait(run, 1),
        }
    }
}

fn points_for(run: &mut Run<Moles>, kind: Kind) -> u32 {
    let (hole, before) = (wait_for(run, kind), run.game().score());
    press(run, hole);
    run.game().score() - before
}

#[test]
fn a_combo_multiplies_points_until_a_miss_and_a_frenzy_doubles_them() {
    let mut run = start::<Moles>("stage-3", 1);
    let points = [(); 11].map(|()| points_for(&mut run, Kind::Plain));
    assert_eq!(points, [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3]);
    assert_eq!(points_for(&mut run, Kind::Gold), 9);
    let empty = run.game().holes().iter().position(Option::is_none).unwrap();
    press(&mut run, empty as u8);
    assert_eq!((run.game().factor(), run.game().figures().best_combo), (1, 12));

    let mut run = start::<Moles>("stage-6", 1);
    wait(&mut run, 27 * 60 + 2);
    assert_eq!((moles(&run).len(), points_for(&mut run, Kind::Plain)), (4, 2));
}

#[test]
fn a_helmet_takes_two_hits_and_a_bouncing_finger_is_not_the_second() {
    let mut run = start::<Moles>("stage-4", 1);
    let hole = wait_for(&mut run, Kind::Helmet);
    assert_eq!([(); 2].map(|()| press(&mut run, hole)), [vec![Event::Knocked(hole)], vec![]]);
    wait(&mut run, 6);
    assert_eq!(press(&mut run, hole), [Event::Hit { hole, points: 2 }]);
}

#[test]
fn a_hedgehog_costs_three_and_a_ducker_is_missed_while_it_is_down() {
    let mut run = start::<Moles>("stage-5", 1);
    (0..4).for_each(|_| assert_eq!(points_for(&mut run, Kind::Plain), 1));
    let hole = wait_for(&mut run, Kind::Hedgehog);
    assert_eq!((press(&mut run, hole), run.game().score()), (vec![Event::Pricked(hole)], 1));

    let mut run = start::<Moles>("stage-7", 1);
    let hole = wait_for(&mut run, Kind::Ducker);
    wait(&mut run, 15);
    assert_eq!(press(&mut run, hole), [Event::Missed(hole)]);
    wait(&mut run, 30);
    assert_eq!(press(&mut run, hole), [Event::Hit { hole, points: 2 }]);
}

#[test]
fn the_king_takes_four_hits_and_a_rocket_spares_only_hedgehogs() {
    let mut run = start::<Moles>("stage-9", 1);
    assert_eq!([(); 4].map(|()| points_for(&mut run, Kind::King)), [2, 2, 2, 10]);

    let mut run = start::<Moles>("stage-10", 1);
    wait(&mut run, 200);
    points_for(&mut run, Kind::Rocket);
    assert!(moles(&run).len() > 3);
    assert!(moles(&run).iter().all(|(_, mole)| mole.is_hit != (mole.kind == Kind::Hedgehog)));
}

#[test]
fn the_endless_game_ends_when_five_moles_have_got_away() {
    let mut run = start::<Moles>("endless", 1);
    wait(&mut run, 3600);
    assert_eq!((run.game().is_over(), run.game().figures().escaped), (true, 5));
}
