//! Danger: wire that must be lit cannot touch a hazard, and ember's cannot touch frost's.

use super::position::Position;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::{BySide, within};

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    if position.hazards != 0 {
        let powered = within(&position.gives, position.lit | position.entrances);
        let burnt = position.hazards & position.fed_by(&position.flood(powered, position.locks, 0));
        if burnt != 0 {
            return Some(burnt);
        }
    }
    let [ember_marks, frost_marks] = position.marked;
    if ember_marks == 0 || frost_marks == 0 {
        return None;
    }
    let [ember, frost] = currents(position).map(|leaving| position.fed_by(&leaving));
    let mixed = (ember | ember_marks) & (frost | frost_marks) & !position.bridges;
    (mixed != 0).then_some(ember_marks & ember | frost_marks & frost | mixed)
}

/// By current, the arms that it is bound to leave by.
pub(super) fn currents(position: &Position) -> [BySide; 2] {
    position.marked.map(|marks| position.flood(within(&position.gives, marks), position.locks, 0))
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_wire_must_pass_the_old_splitter_without_joining_it() {
        let drawing = "
            cache: └ └ │ │ │ ┘ ┐ ┐
            *┌    [┐]   !╷    S╷
            X╵    .     ┤     [│]
            .     .     .     .
            .     .     .     .";
        assert_eq!(first_step(drawing), (Deduction::Danger, "│".into(), (1, 1)));
    }
}
