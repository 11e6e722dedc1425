//! Looking ahead: go on from a node, and find that every way fails by one of the other deductions.

use super::position::Position;
use super::{Reasoner, frontier};
use crate::circuit::grid::{Cell, CellSet, cells};

/// How far to go on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sight {
    OneNode,
    /// A node that is forced is no choice, and is not counted.
    Choices(u32),
}

impl Reasoner {
    /// The cells on which it fails. No simpler deduction refutes the position.
    pub(super) fn look_ahead(&mut self, position: &Position, sight: Sight) -> Option<CellSet> {
        if self.tests > self.most_tests {
            return None;
        }
        let most_ways = match sight {
            Sight::OneNode => 0,
            Sight::Choices(0) => 1,
            Sight::Choices(_) => usize::MAX - 1,
        };
        // As a person would, it goes on where there is least to choose from.
        let mut narrowest: Option<(Cell, Vec<Position>)> = None;
        for cell in cells(if position.filled == 0 { frontier(position) } else { position.filled }) {
            let too_many = narrowest.as_ref().map_or(most_ways + 1, |(_, ways)| ways.len());
            let ways =
                position.choices(cell).filter_map(|choice| self.test(position.supposing(cell, choice)).ok());
            let ways: Vec<_> = ways.take(too_many).collect();
            if ways.is_empty() {
                return Some(cell.bit());
            }
            if ways.len() < too_many {
                narrowest = Some((cell, ways));
            }
        }
        let (cell, ways) = narrowest?;
        let sight = match sight {
            Sight::Choices(left) if ways.len() > 1 => Sight::Choices(left - 1),
            _ => sight,
        };
        ways.iter().try_fold(cell.bit(), |tried, way| Some(tried | self.look_ahead(way, sight)?))
    }
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_other_nodes_leave_nothing_to_follow() {
        let drawing = "
            cache: ─ ─ └ ┌ ┌ ┘ ┐ ┐ ┴
            .     .     X╷    .     .     .
            .     [┌]   &┴^   .     .     .
            .     .     .     .     .     .
            .     *─    .     [┐]   .     .
            .     .     .     S╵    .     .";
        assert_eq!(first_step(drawing), (Deduction::OneAhead, "┐".into(), (3, 1)));
    }

    #[test]
    fn the_other_nodes_fail_within_two_choices() {
        let drawing = "
            cache: ─ ─ └ ┌ ┌ ┘ ┐ ┐ ┴
            .   .   X╷  .   .   .
            .   .   &┴^ .   .   .
            .   .   .   .   .   .
            .   *─  .   .   .   .
            .   .   .   S╵  .   .";
        assert_eq!(first_step(drawing), (Deduction::FarAhead, "┌".into(), (1, 1)));
    }
}
