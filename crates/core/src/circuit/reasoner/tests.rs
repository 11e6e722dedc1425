//! Holds the reasoner to the exact solver, and reads the drawn examples of each deduction.

use std::cell::Cell as Counter;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::{Position, Reasoner, SIGHTS};
use crate::circuit::tests::random;
use crate::circuit::tile::Part::*;
use crate::circuit::{Board, Deduction, Generator, Grade, Idea, Limits, Map, Part, Placement};

/// The easiest step from a drawn position with no spare: its deduction, node and cell. It must be a true one.
pub(super) fn first_step(drawing: &str) -> (Deduction, String, (u8, u8)) {
    let board: Board = drawing.parse().unwrap();
    let known: Vec<_> = board.placements().collect();
    let step = Reasoner::thorough().next(&board.cleared(), 0, &known, 0).expect("it has a step");
    let solutions = board.cleared().solve(Limits::THOROUGH).solutions;
    assert!(matches!(&solutions[..], [only] if only.contains(&step.placement)));
    (step.argument.deduction, step.placement.node.to_string(), step.placement.cell.into())
}

/// The easiest deduction against a drawn position with no spare.
pub(super) fn objection(drawing: &str) -> Option<Deduction> {
    let board: Board = drawing.parse().unwrap();
    let start = board.cleared();
    let position = board.placements().fold(Position::new(&start, 0), |position, node| position.knowing(node));
    Reasoner::thorough().test(position).err().map(|argument| argument.deduction)
}

/// No deduction may rule out any part of any solution. Each bit of a pick chooses a node. Gives how many there were.
fn spares_every_solution(board: &Board, picks: &[u16]) -> u32 {
    let report = board.solve(Limits { steps: 20_000, solutions: 6 });
    let solutions: Vec<_> = report.solutions.iter().filter(|solution| !solution.is_empty()).collect();
    for solution in &solutions {
        let start = Position::new(board, board.nodes() - solution.len() as u32);
        for pick in picks.iter().chain(&[0, u16::MAX]) {
            let known: Vec<Placement> = solution
                .iter()
                .enumerate()
                .filter(|(index, _)| pick >> index & 1 != 0)
                .map(|(_, &node)| node)
                .collect();
            let drawn = board.with(&known).unwrap();
            let mut reasoner = Reasoner::new(Deduction::ALL, 200);
            let tested = reasoner.test(known.iter().fold(start, |position, &node| position.knowing(node)));
            let position =
                tested.unwrap_or_else(|against| panic!("{against:?} rules out {solution:?} on\n{drawn}"));
            for (_, sight) in SIGHTS {
                assert_eq!(reasoner.look_ahead(&position, sight), None, "{solution:?} on\n{drawn}");
            }
            if let Some(step) = reasoner.step(position, 0) {
                assert!(
                    solution.contains(&step.placement),
                    "{step:?} is no part of {solution:?} on\n{drawn}"
                );
            }
        }
    }
    solutions.len() as u32
}

fn solutions_spared(cases: u32, boards: impl Strategy<Value = Board>) -> u32 {
    let count = Counter::new(0);
    let outcome =
        TestRunner::new(random::config(cases)).run(&(boards, any::<[u16; 4]>()), |(board, picks)| {
            if board.flaw().is_none() {
                count.set(count.get() + spares_every_solution(&board, &picks));
            }
            Ok(())
        });
    outcome.unwrap();
    count.get()
}

#[test]
fn it_never_rules_out_a_solution_of_a_random_board() {
    #[rustfmt::skip]
    const GROUND: &[Part] = &[
        Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty,
        Empty, Empty, Empty, Empty, Empty, Empty, Wire, Wire, Bonus, Bonus, Entrance, Hazard, Bridge, Diode, Gate, Lock,
        Delay,
    ];
    const CACHE: &[Part] = &[Wire, Wire, Wire, Wire, Wire, Wire, Bridge, Diode, Gate, Lock, Delay];
    for (size, nodes) in [((3, 3), 3), ((4, 3), 5), ((4, 4), 6)] {
        assert!(solutions_spared(3_000, random::board(size, GROUND, CACHE, nodes)) >= 200);
    }
}

/// Counting bites only on a tight cache, which random boards seldom have.
#[test]
fn it_never_rules_out_a_solution_of_a_real_board_with_a_node_added() {
    let generated = (0..60).map(|seed| Generator::new(seed, Grade::Steady, Idea::ALL, &[]).finish().board);
    let boards: Vec<Board> = Map::campaign().iter().map(|map| map.board().clone()).chain(generated).collect();
    let extra = prop::option::of(random::tile(&[Wire, Wire, Wire, Bridge, Diode, Gate, Lock, Delay]));
    let loosened =
        (prop::sample::select(boards), extra, any::<bool>()).prop_map(|(mut board, extra, has_walls)| {
            extra.inspect(|&node| _ = board.add_node(node));
            if has_walls { board } else { board.without(Idea::Walls) }
        });
    assert!(solutions_spared(500, loosened) >= 500);
}

#[test]
fn a_board_with_two_solutions_takes_a_guess() {
    let board: Board = "cache: ┌ ┘ ┐ └ ─\n. . .\nS│ # X│\n. . .".parse().unwrap();
    assert_eq!((board.solve(Limits::THOROUGH).solutions.len(), board.spare_nodes()), (2, Some(2)));
    assert_eq!((board.needs(), board.needs().grade()), (Deduction::Guess, None));
}
