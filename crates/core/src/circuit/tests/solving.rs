//! The solver against brute force, and the hints that come from it.

use std::collections::BTreeSet;

use proptest::strategy::Strategy;
use proptest::test_runner::TestRunner;

use super::{Player, board, place, random};
use crate::circuit::flow::Flow;
use crate::circuit::grid::cells;
use crate::circuit::{
    Board, Cell, Command, Event, Hint, Limits, Part, Part::*, Placement, Refusal, Status, Verdict,
};

/// Each placed cell, and the index of its node's stack.
type Layout = BTreeSet<(Cell, usize)>;

fn layout(board: &Board, placements: impl Iterator<Item = Placement>) -> Layout {
    let kind = |node| board.cache.iter().position(|stack| stack.node == node).unwrap();
    placements.map(|placed| (placed.cell, kind(placed.node))).collect()
}

/// Plays every legal game, and collects the layouts that light everything.
fn play_every_game(board: &mut Board, seen: &mut BTreeSet<Layout>, wins: &mut Vec<Layout>) {
    let here = layout(board, board.placements());
    if !seen.insert(here.clone()) {
        return;
    }
    let flow = Flow::of(board);
    if flow.is_decisive() {
        return wins.extend(flow.lights_everything().then_some(here));
    }
    for cell in cells(flow.valid_cells()) {
        for stack in board.cache.clone().into_iter().filter(|stack| stack.count > 0) {
            board.place(Placement { node: stack.node, cell });
            play_every_game(board, seen, wins);
            board.lift(cell);
        }
    }
}

fn has_a_node_to_spare(board: &Board, win: &Layout) -> bool {
    (0..(1 << win.len()) - 1).any(|subset: u32| {
        let kept = win.iter().enumerate().filter(|(index, _)| subset >> index & 1 != 0);
        let moves: Vec<_> =
            kept.map(|(_, &(cell, kind))| Placement { node: board.cache[kind].node, cell }).collect();
        Flow::of(&board.with(&moves).unwrap()).lights_everything()
    })
}

/// Checks the verdict and the solutions on `cases` boards. Returns how many needed several nodes.
fn cross_check(cases: u32, boards: impl Strategy<Value = Board>) -> u32 {
    let interesting = std::cell::Cell::new(0);
    let outcome = TestRunner::new(random::config(cases)).run(&boards, |board| {
        let mut wins = Vec::new();
        play_every_game(&mut board.clone(), &mut BTreeSet::new(), &mut wins);
        let report = board.solve(Limits::THOROUGH);
        let verdict = if wins.is_empty() { Verdict::Unsolvable } else { Verdict::Solvable };
        assert_eq!(report.verdict(), verdict, "\n{board}");

        let mut found: Vec<_> =
            report.solutions.iter().map(|moves| layout(&board, moves.iter().copied())).collect();
        wins.retain(|win| !has_a_node_to_spare(&board, win));
        found.sort();
        wins.sort();
        assert_eq!(found, wins, "\n{board}");
        interesting.set(interesting.get() + u32::from(wins.iter().any(|win| win.len() > 1)));
        Ok(())
    });
    outcome.unwrap();
    interesting.get()
}

#[test]
fn the_solver_agrees_with_brute_force() {
    #[rustfmt::skip]
    const GROUND: &[Part] = &[
        Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Empty, Wire, Wire, Wire,
        Bonus, Bonus, Entrance, Entrance, Hazard, Bridge, Diode, Gate, Lock,
    ];
    const CACHE: &[Part] = &[Wire, Wire, Wire, Wire, Wire, Wire, Bridge, Diode, Gate, Lock, Delay];
    assert!(cross_check(4_000, random::board((3, 3), GROUND, CACHE, 4)) >= 100);
}

/// Random ground seldom feeds a lock twice, and locks are where adding a node can take power away.
#[test]
fn the_solver_agrees_with_brute_force_round_locks() {
    for rows in [
        "S┌ . . #; . . =├> X╴; S└ . . #",
        "S┌ . . X╴; . . =├> !╴; S└ . . *╴",
        "S┌ . ┐ #; . . =├> X╴; . ┴ . *╴",
    ] {
        let caches = proptest::collection::vec(random::tile(&[Wire, Wire, Wire, Delay, Diode]), 5);
        let boards = caches.prop_map(|nodes| {
            let tokens: Vec<_> = nodes.iter().map(ToString::to_string).collect();
            board(&format!("cache: {}; {rows}", tokens.join(" ")))
        });
        assert!(cross_check(150, boards) >= 10, "{rows}");
    }
}

#[test]
fn a_bonus_beyond_the_exit_needs_a_stepping_stone() {
    let rows = "S╶ . . *╴; # X╵ . .";
    assert_eq!(board(&format!("cache: ┬ ─; {rows}")).solve(Limits::THOROUGH).verdict(), Verdict::Unsolvable);

    let roomy = board("cache: ┬ ─ │ │; . . . .; S╶ . . *╴; # X╵ . .");
    assert_eq!(roomy.solve(Limits::THOROUGH).verdict(), Verdict::Unsolvable, "two stones fall one short");

    let roomy = board("cache: ┬ ─ │ │ │; . . . .; S╶ . . *╴; # X╵ . .");
    let report = roomy.solve(Limits::THOROUGH);
    assert_eq!((report.verdict(), report.solutions.len()), (Verdict::Solvable, 0));
    let mut player = Player::on_board(roomy);
    player.play(&report.moves().unwrap().iter().map(|&next| next.into()).collect::<Vec<_>>());
    assert_eq!(player.view().status, Status::Won);
    assert!(player.view().award.bonuses > 0);
}

#[test]
fn a_search_cut_short_says_unknown() {
    let board = board("cache: ─ ─ ─; S╶ . . . X╴");
    let report = board.solve(Limits { steps: 2, solutions: 1 });
    assert_eq!((report.verdict(), report.exhaustive), (Verdict::Unknown, false));
    assert!(report.search_steps <= 2);
}

const BEND: &str = "cache: ─ ┘; . . X╷; S╶ . .";

#[test]
fn hints_come_in_three_stages_and_start_over_after_a_move() {
    let (mut player, cell) = (Player::on(BEND), Cell::new(1, 1));
    let next = Placement { node: "─".parse().unwrap(), cell };
    let told = [Hint::Solvable, Hint::PlaceAt(cell), Hint::Place(next)];
    assert_eq!(player.play(&[Command::Hint; 3]), told.map(Event::Hinted));
    player.is_refused(Command::Hint, Refusal::HintExhausted);
    player.play(&[next.into()]);
    assert_eq!((player.view().hint, player.view().hint_stage), (None, 0));
}

#[test]
fn a_hint_on_a_dead_end_names_the_node_to_move() {
    let (mut player, from) = (Player::on(BEND), Cell::new(1, 1));
    player.play(&[place("┘", 1, 1)]);
    let moved = Hint::Move { from, node: "┘".parse().unwrap(), to: Some(Cell::new(2, 1)) };
    assert_eq!(
        player.play(&[Command::Hint; 3]),
        [Hint::DeadEnd, Hint::LiftAt(from), moved].map(Event::Hinted)
    );
}

#[test]
fn a_hint_on_a_board_that_cannot_be_won_says_so_for_free() {
    let mut player = Player::on("cache: │; S╶ . X╴");
    let award = player.view().award;
    assert_eq!(player.play(&[Command::Hint]), [Event::Hinted(Hint::Hopeless)]);
    player.is_refused(Command::Hint, Refusal::HintExhausted);
    assert_eq!(player.view().award, award);
}
