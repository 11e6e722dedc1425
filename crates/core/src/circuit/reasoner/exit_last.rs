//! Close the exit last: a circuit is no solution if the exit has power before its last node is down.

use super::position::Position;
use crate::circuit::flow::Flow;
use crate::circuit::grid::CellSet;
use crate::circuit::order::Gaps;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let is_whole = position.budget() == 0 && Flow::of(&position.board()).lights_everything();
    (is_whole && position.start.safe_order(&position.placements(), Gaps::Allowed).is_none())
        .then_some(position.targets)
}

/// Whether following the power would open the exit too soon, so that a branch has to be built in the dark.
pub(super) fn takes_a_gap(solved: &Position) -> bool {
    solved.start.safe_order(&solved.placements(), Gaps::Barred).is_none()
}

#[cfg(test)]
mod tests {
    use crate::circuit::reasoner::tests::objection;
    use crate::circuit::{Board, Deduction};

    #[test]
    fn a_branch_that_starts_at_the_exit_cannot_be_reached_in_time() {
        let drawing = "
            cache: ┬ ─
            S╶  [┬] [─] *╴
            #   X╵  .   .";
        assert_eq!(objection(drawing), Some(Deduction::ExitLast));
    }

    #[test]
    fn a_branch_that_folds_back_beside_the_trunk_is_built_in_the_dark() {
        let drawing = "
            cache: ─ ─ └ ┌ ┘ ┐ ┐ ├
            .   .   .   .
            .   .   X╴  *╵
            .   .   .   .
            S╶  .   .   .";
        let board: Board = drawing.parse().unwrap();
        assert_eq!(board.deductions().last(), Some(&Deduction::ExitLast));
    }
}
