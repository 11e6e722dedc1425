//! The obvious route, which a board worth solving does not fall to.

use crate::circuit::board::{Board, Placement};
use crate::circuit::flow::Flow;
use crate::circuit::grid::{CellSet, Side, cells};
use crate::circuit::tile::Part;

/// Whether always placing the node that gets nearest to a target lights everything, for any way
/// of breaking ties. This player avoids hazards and leaves the exit until the bonuses are lit.
pub(crate) fn greed_wins(board: &Board) -> bool {
    let flow = Flow::of(board);
    if flow.is_decisive() {
        return flow.lights_everything();
    }
    let dark_bonuses = board.cells_of(Part::Bonus) & !flow.live;
    let targets = if dark_bonuses == 0 { board.cells_of(Part::Exit) } else { dark_bonuses };
    let mut options = Vec::new();
    for cell in cells(flow.valid_cells()) {
        for stack in &board.cache {
            let Some(next) = board.with(&[Placement { node: stack.node, cell }]) else { continue };
            options.extend(distance_left(&next, &flow, targets).map(|distance| (distance, next)));
        }
    }
    let nearest = options.iter().map(|&(distance, _)| distance).min();
    options.iter().any(|(distance, next)| Some(*distance) == nearest && greed_wins(next))
}

/// How far the wire ends that a move has made live are from a target, if the move is of any use.
fn distance_left(board: &Board, before: &Flow, targets: CellSet) -> Option<u8> {
    let flow = Flow::of(board);
    if flow.is_decisive() {
        return flow.lights_everything().then_some(0);
    }
    if flow.live & !before.live & targets != 0 {
        return Some(0);
    }
    let new_ends = Side::ALL.into_iter().flat_map(|side| {
        cells(flow.leaks[side as usize] & !before.leaks[side as usize]).map(move |cell| cell.beside(side))
    });
    let open_ends = new_ends.filter(|&end| board.tile(end).part == Part::Empty);
    open_ends.flat_map(|end| cells(targets).map(move |to| to.x.abs_diff(end.x) + to.y.abs_diff(end.y))).min()
}
