//! Sets of placements, kept as a tree of their common beginnings.
//!
//! A loose board has tens of thousands, and the search asks at every turn whether it has laid one of them.

use crate::circuit::board::{Board, Placement};

#[derive(Default)]
pub(super) struct Sets {
    /// The placements that lead here make a whole set.
    is_end: bool,
    branches: Vec<(Placement, Sets)>,
}

impl Sets {
    pub(super) fn insert(&mut self, set: &[Placement]) {
        let Some((&first, rest)) = set.split_first() else {
            self.is_end = true;
            return;
        };
        let known = self.branches.iter().position(|(placement, _)| *placement == first);
        let index = known.unwrap_or_else(|| {
            self.branches.push((first, Self::default()));
            self.branches.len() - 1
        });
        self.branches[index].1.insert(rest);
    }

    /// Whether the whole of any set lies on the board.
    pub(super) fn any_on(&self, board: &Board) -> bool {
        self.is_end
            || self
                .branches
                .iter()
                .any(|(next, rest)| board.tile(next.cell) == next.node && rest.any_on(board))
    }
}
