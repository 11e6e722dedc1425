//! Advice with a reason: the easiest step that the reasoning solver can take from where the player stands.

use super::board::{Board, Placement};
use super::deduction::Deduction;
use super::flow::Flow;
use super::grid::CellSet;
use super::hint::{Advice, Clue, HINT_LIMITS, Reason};
use super::order::Gaps;
use super::reasoner::{Reasoner, Step};
use super::rescue::Means;
use super::tile::Part;

impl Clue {
    pub(super) fn on(board: &Board, means: Means, marks: &[Placement]) -> Self {
        let mut advice = Advice::on(board, means);
        let goes_forward = advice.about.is_some_and(|about| !about.cell.is_in(board.placed));
        if let Some((about, reason)) = goes_forward.then(|| next_step(board, marks)).flatten() {
            (advice.about, advice.reason) = (Some(about), Some(reason));
        }
        Self { position: board.position_hash(), advice }
    }
}

/// None where the nodes that are down lead to a win only as stepping stones, or the spare nodes are uncounted.
fn next_step(board: &Board, marks: &[Placement]) -> Option<(Placement, Reason)> {
    let spare = board.spare_nodes()?;
    let moves = board
        .solve(HINT_LIMITS)
        .solutions
        .pop()
        .filter(|moves| moves.len() as u32 + spare == board.nodes_left())?;
    let can_be_laid = |next: Placement| {
        let rest: Vec<_> = moves.iter().copied().filter(|&other| other != next).collect();
        board.with(&[next]).is_some_and(|after| after.safe_order(&rest, Gaps::Allowed).is_some())
    };
    let bare = |deduction, rests_on: CellSet| Reason {
        deduction,
        rests_on: rests_on.to_le_bytes(),
        rival: None,
        can_be_laid: true,
    };

    // Marks that are right count as found. Others are only the player thinking, and are left alone.
    let (marked, unmarked): (Vec<Placement>, Vec<Placement>) =
        moves.iter().partition(|next| marks.contains(next));
    let Some(&fallback) = unmarked.first() else {
        return Some((*moves.first()?, bare(Deduction::ExitLast, board.cells_of(Part::Exit))));
    };
    let known: Vec<_> = board.placements().chain(marked).collect();
    let valid = Flow::of(board).valid_cells();
    let step = Reasoner::thorough().next(&board.cleared(), spare, &known, valid);
    let (next, reason) = match step.filter(|step| moves.contains(&step.placement)) {
        Some(Step { placement, argument, rival }) => {
            (placement, Reason { rival, ..bare(argument.deduction, argument.rests_on) })
        }
        None => (fallback, bare(Deduction::Guess, 0)),
    };
    Some((next, Reason { can_be_laid: next.cell.is_in(valid) && can_be_laid(next), ..reason }))
}
