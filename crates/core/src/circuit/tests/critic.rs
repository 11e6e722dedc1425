//! For telling whether a map's ideas matter.

use crate::circuit::{Cell, Placement, Report};

/// The wiring of each solution, in a form that can be compared across changes of rule.
pub fn answer(report: &Report) -> Vec<Vec<(Cell, u8)>> {
    let wiring = |moves: &Vec<Placement>| {
        let mut wiring: Vec<_> = moves.iter().map(|placed| (placed.cell, placed.node.arms.bits())).collect();
        wiring.sort();
        wiring
    };
    let mut answer: Vec<_> = report.solutions.iter().map(wiring).collect();
    answer.sort();
    answer
}
