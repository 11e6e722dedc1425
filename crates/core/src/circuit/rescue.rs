//! The way out of a dead end: the fewest nodes to take back, among those that the player can afford.

use std::collections::{BTreeSet, VecDeque};

use serde::{Deserialize, Serialize};

use super::board::{Board, Placement};
use super::flow::Flow;
use super::grid::Cell;
use super::solver::{Limits, Verdict};

/// All the searches of one rescue together may take as long as this many.
const SEARCHES: u32 = 4;

/// What the player has for taking nodes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Means {
    pub(super) fuses: u8,
    /// Free, but only before any other move.
    pub(super) undo: Option<Cell>,
}

pub(super) enum Rescue {
    /// The node to take back first, and where it goes in the end, if anywhere.
    Lift {
        first: Placement,
        home: Option<Cell>,
    },
    OutOfReach,
    /// The search ran out of steps.
    Unknown,
}

/// Breadth first, so that each lift advised leaves a shorter way than the last, and advice cannot circle.
pub(super) fn rescue(dead_end: &Board, means: Means, limits: Limits) -> Rescue {
    let (mut steps_left, mut is_sure) = (SEARCHES * limits.steps, true);
    let mut seen = BTreeSet::new();
    let mut queue = VecDeque::from([(dead_end.clone(), means, None)]);
    while let Some((board, means, first)) = queue.pop_front() {
        for (lifted, fuses) in affordable_lifts(&board, means) {
            let (mut after, first) = (board.clone(), first.unwrap_or(lifted));
            after.lift(lifted.cell);
            // A lift can end the map or blow a fuse, as a placement can.
            if !seen.insert((after.placed, fuses)) || Flow::of(&after).is_decisive() {
                continue;
            }
            let report = after.solve(Limits { steps: limits.steps.min(steps_left), ..limits });
            if let Some(moves) = report.moves() {
                return Rescue::Lift { first, home: home_of(first, moves) };
            }
            steps_left -= report.search_steps;
            is_sure &= report.verdict() == Verdict::Unsolvable;
            queue.push_back((after, Means { fuses, undo: None }, Some(first)));
        }
    }
    if is_sure { Rescue::OutOfReach } else { Rescue::Unknown }
}

/// Each with the fuses that it leaves. The undo comes first, so that it wins a tie.
fn affordable_lifts(board: &Board, Means { fuses, undo }: Means) -> impl Iterator<Item = (Placement, u8)> {
    let free = undo.and_then(|cell| board.placement_at(cell)).map(|last| (last, fuses));
    let others = board.placements().filter(move |placement| Some(placement.cell) != undo);
    free.into_iter().chain(others.filter_map(move |placement| Some((placement, fuses.checked_sub(1)?))))
}

fn home_of(lifted: Placement, moves: &[Placement]) -> Option<Cell> {
    let alike = moves.iter().filter(|next| next.node == lifted.node);
    alike.min_by_key(|next| next.cell != lifted.cell).map(|next| next.cell)
}
