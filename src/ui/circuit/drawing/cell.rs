//! How a cell looks round its tile.

use emberwire_core::circuit::{CellView, Current, Part};
use emberwire_core::phrases;

use crate::words::{say, t};

/// What is drawn on a cell that is no part of the board.
#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub has_cursor: bool,
    pub is_pointed_at: bool,
    pub is_pencilled: bool,
    /// A hint's reason rests on it.
    pub is_cited: bool,
    /// It keeps the pencil marks from being laid.
    pub is_snag: bool,
}

pub fn classes(cell: &CellView, marks: Marks) -> String {
    let states = [
        (has_base(cell), " based"),
        (cell.placed, " placed"),
        (cell.valid, " valid"),
        (cell.paid, " paid"),
        (cell.tile.part() == Part::Hazard || cell.shorted, " danger"),
        (cell.lane.lit == Some(Current::Ember), " ember"),
        (cell.lane.lit == Some(Current::Frost), " frost"),
        (marks.has_cursor, " cursor"),
        (marks.is_pointed_at, " pointed"),
        (marks.is_pencilled, " pencilled"),
        (marks.is_cited, " cited"),
        (marks.is_snag, " snag"),
    ];
    states.iter().filter(|(holds, _)| *holds).fold(String::from("cell"), |all, (_, class)| all + class)
}

pub fn has_base(cell: &CellView) -> bool {
    !matches!(cell.tile.part(), Part::Empty | Part::Wall)
}

/// The ranks that a lock compares.
pub fn steps(cell: &CellView) -> Option<String> {
    match (cell.lane.rank, cell.cross_lane.and_then(|lane| lane.rank)) {
        (Some(upright), Some(level)) => Some(t!(ui.circuit.board.bridge_steps, upright, level)),
        (upright, level) => upright.or(level).map(|rank| say(phrases::number(rank))),
    }
}
