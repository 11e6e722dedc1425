//! No spare: a way that finishes too soon, or leaves a node with nowhere to go, is the wrong way.

use super::position::Position;
use crate::circuit::flow::Flow;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::on_any_side;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    if position.budget() == 0 {
        return None;
    }
    let without_room =
        |kind: usize| u32::from(position.left[kind]).saturating_sub(position.may[kind].count_ones());
    let homeless: u32 = position.kinds().map(|(kind, _)| without_room(kind)).sum();
    let is_closed = on_any_side(&position.ends()) == 0;
    let is_won = || {
        position.targets & !position.fed_by(&position.live()) == 0
            && Flow::of(&position.board()).lights_everything()
    };
    (homeless > position.spare || is_closed || is_won()).then_some(position.targets)
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn a_straight_would_close_the_seal_too_soon() {
        let drawing = "
            sealed: yes
            cache: │ │ ├ ┘ ┴ ┐
            .   .   X╷  .
            .   S╷  .   .
            .   .   .   .
            .   *└  .   .";
        assert_eq!(first_step(drawing), (Deduction::NoSpare, "┴".into(), (2, 3)));
    }
}
