//! Turning pencil marks into moves: a safe order for them, or why there is none.

use super::board::{Board, Placement};
use super::flow::Flow;
use super::grid::{Cell, CellSet, cells};
use super::order::Gaps;
use super::progress::Circuit;
use super::tile::Part;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Laying {
    /// Each can be placed in turn, and none blows a fuse or ends the map early. Empty if there is no such order.
    pub order: Vec<Placement>,
    pub snag: Option<Snag>,
    /// Where the snag is.
    pub cells: Vec<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Snag {
    NoMarks,
    /// Nodes have been laid elsewhere since these were marked.
    TooFewNodes,
    Hazard,
    MixedCurrents,
    /// No chain of nodes leads to these marks.
    OutOfReach,
    /// Whatever the order, the map is decided before the last is down.
    EndsEarly,
    /// There is an order, but it ends the map with these bonuses dark.
    DarkBonus,
}

impl Circuit {
    /// How the open board's pencil marks can be laid.
    pub fn laying(&self) -> Laying {
        let Some(attempt) = self.open.as_ref().map(|visit| &visit.attempt) else { return Laying::default() };
        let (board, marks) = (&attempt.board, attempt.marks.shown(&attempt.board));
        let order = match order_of(board, &marks) {
            Ok(order) => order,
            Err((snag, at)) => {
                return Laying { order: Vec::new(), snag: Some(snag), cells: cells(at).collect() };
            }
        };
        let ending = board.with(&order).map(|laid| Flow::of(&laid)).filter(Flow::opens_exit);
        let dark = ending.map_or(0, |flow| board.cells_of(Part::Bonus) & !flow.live);
        Laying { order, snag: (dark != 0).then_some(Snag::DarkBonus), cells: cells(dark).collect() }
    }
}

fn order_of(board: &Board, marks: &[Placement]) -> Result<Vec<Placement>, (Snag, CellSet)> {
    let unless_empty = |snag, at: CellSet| if at == 0 { Ok(()) } else { Err((snag, at)) };
    if marks.is_empty() {
        return Err((Snag::NoMarks, 0));
    }
    let Some(laid) = board.with(marks) else {
        let alike = |mark: &Placement| marks.iter().filter(|other| other.node == mark.node).count();
        return Err((
            Snag::TooFewNodes,
            cells_of(marks.iter().filter(|mark| alike(mark) > board.left_of(mark.node))),
        ));
    };
    let flow = Flow::of(&laid);
    unless_empty(Snag::Hazard, flow.hazards)?;
    unless_empty(Snag::MixedCurrents, flow.shorts)?;
    unless_empty(Snag::OutOfReach, out_of_reach(board, marks))?;
    // Choosing the last node first spares a search of every order where there is none.
    let ending_with = |&last: &Placement| {
        let rest: Vec<_> = marks.iter().copied().filter(|&mark| mark != last).collect();
        let before = Flow::of(&board.with(&rest)?);
        if before.is_decisive() || !last.cell.is_in(before.valid_cells()) || out_of_reach(board, &rest) != 0 {
            return None;
        }
        Some([board.safe_order(&rest, Gaps::Allowed)?, vec![last]].concat())
    };
    let with_the_power = || board.safe_order(marks, Gaps::Barred);
    with_the_power()
        .or_else(|| marks.iter().find_map(ending_with))
        .ok_or((Snag::EndsEarly, board.cells_of(Part::Exit)))
}

fn out_of_reach(board: &Board, marks: &[Placement]) -> CellSet {
    let mut board = board.clone();
    loop {
        let valid = Flow::of(&board).valid_cells();
        if cells_of(marks.iter()) & valid == 0 {
            return cells_of(marks.iter()) & !board.placed;
        }
        marks.iter().filter(|mark| mark.cell.is_in(valid)).for_each(|&mark| board.place(mark));
    }
}

fn cells_of<'a>(marks: impl Iterator<Item = &'a Placement>) -> CellSet {
    marks.fold(0, |set, mark| set | mark.cell.bit())
}
