//! No crossing without a bridge: a wire must not fence another end off from what it has to reach.

use super::position::Position;
use super::{danger, distance};
use crate::circuit::grid::CellSet;
use crate::circuit::sides::{both, facing, on_any_side, within};
use crate::circuit::tile::Part;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let reach = |sources: CellSet, shut: CellSet| {
        position.fed_by(&position.flood(within(&position.arms, sources), shut, !shut))
    };
    let mut shut_in = position.lit & !(position.entrances | reach(position.entrances, 0));
    if position.marked.iter().all(|&marks| marks != 0) {
        let [ember, frost] = danger::currents(position);
        for (marks, other) in position.marked.into_iter().zip([frost, ember]) {
            // The other current is bound to run on into these cells.
            let claimed = on_any_side(&facing(&both(&other, &position.loose_ends())));
            let taken = claimed
                & !position.room_for(Part::Bridge)
                & !position.room_for(Part::Diode)
                & !position.room_for(Part::Gate)
                & !position.room_for(Part::Lock);
            let shut = taken | on_any_side(&other) & !position.bridges;
            shut_in |= marks & position.targets & !reach(marks & position.entrances, shut);
        }
    }
    if shut_in == 0 {
        shut_in = distance::measure(position, &position.any_turns()).shut_in;
    }
    (shut_in != 0).then_some(shut_in)
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn any_other_node_fences_an_end_in() {
        let drawing = "
            cache: ─ ─ ─ └ ┌ ┘ ┐ ┴
            .     .     .     .     *╷
            .     .     [─]   [─]   [┘]
            .     .     .     .     .
            S╶    .     .     X╴    .";
        assert_eq!(first_step(drawing), (Deduction::Crossing, "┌".into(), (1, 1)));
    }
}
