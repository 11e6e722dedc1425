//! A seeded sample of each grade: sound, graded and varied.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::{Player, board};
use crate::circuit::generator::{MOST_WORK, greed_wins};
use crate::circuit::idea::Ideas;
use crate::circuit::reasoner::Reasoner;
use crate::circuit::{Board, Deduction, FUSES, Generator, Grade, Idea, Limits, Part, Status};

const SAMPLE_SIZE: usize = 24;

/// By grade. None is told to avoid another, so that any variety is the generator's own.
static SAMPLE: LazyLock<[Vec<Board>; 4]> = LazyLock::new(|| {
    Grade::ALL.map(|grade| {
        let make = |seed| Generator::new(seed, grade, Idea::ALL, &[]).finish().board;
        (0..SAMPLE_SIZE as u64).map(make).collect()
    })
});

#[test]
fn every_board_has_one_solution_and_a_player_wins_with_it() {
    for board in SAMPLE.iter().flatten() {
        let report = board.solve(Limits::THOROUGH);
        assert!(report.exhaustive && report.solutions.len() == 1, "{board}");
        assert_eq!(board.to_string().parse().as_ref(), Ok(board), "within a map's limits");
        let mut player = Player::on_board(board.clone());
        player.finish();
        let view = player.view();
        assert_eq!((view.status, view.fuses), (Status::Won, FUSES), "{board}");
        let mut bonuses = view.cells.iter().filter(|cell| cell.tile.part() == Part::Bonus);
        assert!(bonuses.all(|cell| cell.lane.lit.is_some()), "{board}");
    }
}

#[test]
fn each_grade_needs_a_deduction_of_its_own_and_none_a_guess() {
    for (grade, boards) in Grade::ALL.into_iter().zip(SAMPLE.iter()) {
        for board in boards {
            assert_eq!(board.needs().grade(), Some(grade), "{board}");
            let easier: Vec<_> = Deduction::ALL
                .iter()
                .copied()
                .filter(|each| each.grade().is_some_and(|of| of < grade))
                .collect();
            let steps = Reasoner::new(&easier, u32::MAX).solve(board, board.spare_nodes().unwrap());
            assert!(grade == Grade::Gentle || steps.iter().any(|step| !easier.contains(step)), "{board}");
        }
    }
}

#[test]
fn no_board_ends_on_half_its_nodes_or_falls_to_the_obvious_route() {
    for board in SAMPLE.iter().flatten() {
        let to_the_exit = board.without(Idea::Bonuses).solve(Limits::THOROUGH);
        assert!(to_the_exit.solutions.iter().all(|moves| 2 * moves.len() as u32 > board.nodes()), "{board}");
        assert!(!board.has_shortcut() && !greed_wins(board), "{board}");
    }
}

#[test]
fn boards_differ_in_shape_and_idea() {
    for boards in SAMPLE.iter() {
        let distinct = |key: fn(&Board) -> u32| boards.iter().map(key).collect::<BTreeSet<_>>().len();
        assert_eq!(distinct(Board::fingerprint), SAMPLE_SIZE);
        assert!(distinct(|board| u32::from(board.width << 4 | board.height)) >= 4);
        let mixes: BTreeSet<_> = boards.iter().map(|board| board.ideas().list()).collect();
        assert!(mixes.len() >= SAMPLE_SIZE / 2, "{mixes:?}");
    }
    let used = SAMPLE.iter().flatten().fold(Ideas::default(), |all, board| all | board.ideas());
    assert_eq!(used.list(), Idea::ALL);
}

#[test]
fn mirror_images_and_rotations_are_one_board() {
    let original = board("cache: ─ ┐; S╶ . . #; . . X╵ .").fingerprint();
    for same in [
        "cache: ┐ ─; S╶ . . #; . . X╵ .",
        "cache: ─ ┌; # . . S╴; . X╵ . .",
        "cache: ─ ┘; . . X╷ .; S╶ . . #",
        "cache: │ ┘; . S╷; . .; X╶ .; . #",
    ] {
        assert_eq!(board(same).fingerprint(), original, "{same}");
    }
    for other in [
        "cache: ─ ┌; S╶ . . #; . . X╵ .",
        "cache: ─ ─ ┐; S╶ . . #; . . X╵ .",
        "cache: ─ ┐; S╶ . . .; . . X╵ #",
        "sealed: yes; cache: ─ ┐; S╶ . . #; . . X╵ .",
    ] {
        assert_ne!(board(other).fingerprint(), original, "{other}");
    }
}

#[test]
fn a_board_that_was_dealt_lately_is_not_dealt_again() {
    let dealt = SAMPLE[0][0].fingerprint();
    assert_ne!(Generator::new(0, Grade::Gentle, Idea::ALL, &[dealt]).finish().board.fingerprint(), dealt);
}

#[test]
fn a_board_uses_only_ideas_that_the_player_has_met() {
    for maps_won in [4, 9, 13, 19, 25] {
        let met = Player::at_map(maps_won).circuit.ideas_met();
        for (seed, grade) in (0..2).flat_map(|seed| Grade::ALL.map(|grade| (seed, grade))) {
            let board = Generator::new(seed, grade, &met, &[]).finish().board;
            assert!(Ideas::of(&met).covers(board.ideas()), "after {maps_won} maps:\n{board}");
            assert_eq!(board.solve(Limits::THOROUGH).solutions.len(), 1);
        }
    }
}

#[test]
fn a_slice_is_short_and_slicing_changes_nothing() {
    let mut generator = Generator::new(0, Grade::Fierce, Idea::ALL, &[]);
    let generated = loop {
        let before = generator.work;
        let generated = generator.step();
        assert!(generator.work - before < 10_000);
        if let Some(generated) = generated {
            break generated;
        }
    };
    assert_eq!(generated.board, SAMPLE[3][0]);
    assert_eq!(generator.step(), Some(generated));
}

#[test]
fn a_generator_that_runs_out_of_work_still_gives_a_sound_board() {
    let mut generator = Generator::new(0, Grade::Fierce, Idea::ALL, &[]);
    generator.work = MOST_WORK;
    let board = generator.step().expect("it stops at once").board;
    assert_eq!(board.solve(Limits::THOROUGH).solutions.len(), 1);
}
