//! The targets of the stages, judged by simulated players. With `--nocapture` this prints the manual's table,
//! and the scores of each preset. `RECESS_PLAYS` sets how often each player plays each one.
//! The recordings in `recorded.rs` show that every stage can be three-starred.

use recess_rules::{GameInfo, Preset, catalog};

use crate::players::{Player, play};

const USUAL_PLAYS: u32 = 20;

/// The lowest first.
fn scores(game: &GameInfo, preset: Preset, player: Player) -> Vec<u32> {
    let plays = std::env::var("RECESS_PLAYS").map_or(USUAL_PLAYS, |plays| plays.parse().unwrap());
    let mut scores =
        Vec::from_iter((0..plays).map(|number| play(game.id, preset.id, player, number).0));
    scores.sort();
    let at = |per_cent: usize| scores[(scores.len() - 1) * per_cent / 100];
    println!("{} {} {player:?}: {:?}", game.id, preset.id, [0, 15, 30, 50, 70, 85, 100].map(at));
    scores
}

/// For each star, how many plays in a hundred earn it.
fn shares(stage: Preset, scores: &[u32]) -> [usize; 3] {
    stage
        .targets
        .unwrap()
        .0
        .map(|target| 100 * scores.iter().filter(|&&score| score >= target).count() / scores.len())
}

/// `most_by_luck` is how many of a masher's plays in a hundred may earn a star, over all the stages.
/// Returns the shares of beginners, regulars and experts who earn three stars on the last stage.
fn judge(game_id: &str, id_prefix: &str, most_by_luck: usize) -> [usize; 3] {
    let game = &catalog::find(game_id).unwrap().info;
    for preset in game.presets.iter().filter(|preset| preset.targets.is_some()) {
        let [_, _, experts] =
            Player::SKILLED.map(|player| shares(*preset, &scores(game, *preset, player)));
        assert!(experts[2] > 0, "{} has a target that nobody reaches", preset.id);
    }
    let stages = Vec::from_iter(game.stages.iter().filter(|stage| stage.id.starts_with(id_prefix)));
    let players = [Player::Beginner, Player::Regular, Player::Expert, Player::Masher];
    let of_stage =
        |&&stage: &&Preset| players.map(|player| shares(stage, &scores(game, stage, player)));
    let by_stage = Vec::from_iter(stages.iter().map(of_stage));
    let mean = |rows: &[[[usize; 3]; 4]], player: usize, star: usize| {
        rows.iter().map(|row| row[player][star]).sum::<usize>() / rows.len()
    };
    let third = stages.len().div_ceil(3);
    for (first, rows) in (1..).step_by(third).zip(by_stage.chunks(third)) {
        let cells = [0, 1, 2, 3]
            .map(|player| [0, 1, 2].map(|star| mean(rows, player, star).to_string()).join(" / "));
        println!(
            "| {} {id_prefix}{first} to {} | {} |",
            game.name,
            first + rows.len() - 1,
            cells.join(" | ")
        );
    }

    for (index, (stage, [beginners, ..])) in stages.iter().zip(&by_stage).enumerate() {
        assert!(
            stage.targets.unwrap().0.is_sorted_by(|lower, higher| lower < higher),
            "{}",
            stage.id
        );
        assert!(index >= third || beginners[0] >= 50, "beginners do not clear {}", stage.id);
    }
    let by_luck = by_stage.iter().map(|[.., mashers]| mashers[0]).sum::<usize>();
    assert!(by_luck <= most_by_luck * stages.len(), "mashing earns stars");
    [0, 1, 2].map(|player| by_stage[stages.len() - 1][player][2])
}

fn assert_needs_an_expert([beginners, regulars, experts]: [usize; 3]) {
    assert!(beginners <= 5 && 2 * regulars < experts, "{beginners}, {regulars} and {experts}");
}

#[test]
fn whack_a_mole() {
    assert_needs_an_expert(judge("moles", "stage-", 0));
}

#[test]
fn numwarrior() {
    assert_needs_an_expert(judge("numwarrior", "stage-", 0));
}

#[test]
fn the_ten_key_course() {
    assert_needs_an_expert(judge("tenkey", "stage-", 0));
}

#[test]
fn blaster_run() {
    assert_needs_an_expert(judge("blaster", "stage-", 0));
}

// In the turn games, a move that is picked at random is now and then the right one.

#[test]
fn the_snark_expeditions() {
    assert_needs_an_expert(judge("snark", "stage-", 1));
}

// Against perfect play in Zha and Thumbs, luck decides, so their last rungs need no expert.

#[test]
fn the_zha_ladder() {
    judge("zha", "stage-", 5);
}

#[test]
fn the_thumbs_ladder() {
    judge("thumbs", "stage-", 5);
}

#[test]
fn the_chopsticks_ladder() {
    assert_needs_an_expert(judge("chopsticks", "stage-", 2));
}

#[test]
fn the_chopsticks_puzzles() {
    assert_needs_an_expert(judge("chopsticks", "puzzles-", 4));
}
