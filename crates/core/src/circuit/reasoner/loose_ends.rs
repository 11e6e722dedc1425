//! Loose ends against splitters: the ends on the board and the arms in the cache must pair off, and with no
//! splitter left, no two ends can share a wire.

use super::plug;
use super::position::Position;
use super::tally::Tally;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::*;
use crate::circuit::tile::Part;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let is_uneven =
        !plug::is_in_play(position) && Tally::of(position).is_some_and(|tally| !tally.arms_can_pair());
    (is_uneven || is_too_long_apart(position)).then(|| on_any_side(&position.ends()))
}

/// Whether a wire of its own for each dark stretch takes more nodes than are left.
fn is_too_long_apart(position: &Position) -> bool {
    if position
        .count_left(|node| node.part != Part::Bridge && node.arms.count() > 2 && node.gives().count() > 1)
        > 0
    {
        return false;
    }
    // A bridge serves two wires.
    let most = position.budget() + position.count_left(|node| node.part == Part::Bridge);
    let (turns, ends) = (position.turns_in_cache(), position.ends());
    let (mut nodes, mut served) = (0, [0; 4]);
    for want in position.wants() {
        let is_fed = on_any_side(&facing(&want)) & position.entrances != 0;
        if is_fed || on_any_side(&both(&want, &served)) != 0 {
            continue;
        }
        served = either(&served, &want);
        let outlets = except(&both(&ends, &position.gives), &want);
        let mut front = both(&want, &ends);
        while nodes <= most && on_any_side(&both(&facing(&front), &outlets)) == 0 {
            front = within(&position.retreat(&front, CellSet::MAX, &turns), position.open());
            nodes += 1;
        }
    }
    nodes > most
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn only_one_corner_lets_the_arms_pair_off() {
        let drawing = "
            cache: ─ ─ ─ └ ┌ ┘ ┐ ┴
            .   .   .   .   *╷
            .   .   .   .   .
            .   .   .   .   .
            S╶  .   .   X╴  .";
        assert_eq!(first_step(drawing), (Deduction::LooseEnds, "┘".into(), (4, 1)));
    }
}
