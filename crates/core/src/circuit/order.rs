//! Orders in which a set of nodes can be laid.

use super::board::{Board, Placement};
use super::flow::Flow;

/// Whether a node may go down before power can reach it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gaps {
    Allowed,
    Barred,
}

impl Board {
    /// An order in which each node goes on a valid cell, and none but the last decides the map.
    /// The cache must hold them all.
    pub(super) fn safe_order(&self, nodes: &[Placement], gaps: Gaps) -> Option<Vec<Placement>> {
        let tried = vec![false; 1 << nodes.len()];
        let mut search = Search { board: self.clone(), nodes, gaps, tried, order: Vec::new() };
        search.lay(0).then_some(search.order)
    }
}

struct Search<'a> {
    board: Board,
    nodes: &'a [Placement],
    gaps: Gaps,
    /// By the set that is laid. What may follow does not depend on its order.
    tried: Vec<bool>,
    order: Vec<Placement>,
}

impl Search<'_> {
    fn lay(&mut self, laid: usize) -> bool {
        if self.order.len() == self.nodes.len() {
            return true;
        }
        self.tried[laid] = true;
        let flow = Flow::of(&self.board);
        if flow.is_decisive() {
            return false;
        }
        let is_fed = |next: Placement| {
            next.node
                .arms
                .sides()
                .any(|side| next.cell.beside(side).is_in(flow.leaks[side.opposite() as usize]))
        };
        // Those that light at once come first, so that the wire grows as the power runs.
        for wants_fed in [true, false].into_iter().take(if self.gaps == Gaps::Allowed { 2 } else { 1 }) {
            for (index, &next) in self.nodes.iter().enumerate() {
                let after = laid | 1 << index;
                if !self.tried[after] && next.cell.is_in(flow.valid_cells()) && is_fed(next) == wants_fed {
                    self.board.place(next);
                    self.order.push(next);
                    if self.lay(after) {
                        return true;
                    }
                    self.order.pop();
                    self.board.lift(next.cell);
                }
            }
        }
        false
    }
}
