//! A plug: under a seal, an end with no partner has to run into a cap or the back of a diode. That node is then
//! not to be had as wire, and it stops only an end that comes from its own side.

use super::position::Position;
use super::tally::Tally;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::on_any_side;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let is_uneven = is_in_play(position) && !Tally::of(position)?.arms_can_pair();
    is_uneven.then(|| on_any_side(&position.ends()) | position.plugs)
}

pub(super) fn is_in_play(position: &Position) -> bool {
    position.start.cache.iter().any(|stack| position.can_plug(stack.node))
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_odd_end_must_come_to_the_diode_from_its_own_side() {
        let drawing = "
            sealed: yes
            cache: └ ┌ ┌ ┘ ┘ ┐ ┐ ┐ ├ D─>
            .     .     .     .     [┐]   .
            .     .     .     .     X╵    .
            .     *│    .     .     .     .
            .     .     S┴    .     .     .
            .     .     .     .     .     .";
        assert_eq!(first_step(drawing), (Deduction::Plug, "┌".into(), (3, 0)));
    }
}
