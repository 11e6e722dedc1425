//! The last node of a kind is needed elsewhere: by cells that can take nothing else, or by a turn that the wire
//! has still to make.

use super::forced_end;
use super::position::Position;
use crate::circuit::grid::{CellSet, cells};
use crate::circuit::sides::on_any_side;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    too_few(position).or_else(|| spent_too_soon(position))
}

fn too_few(position: &Position) -> Option<CellSet> {
    cells(position.filled).find_map(|cell| {
        let (mut rivals, mut nodes) = (position.filled, 0);
        for (kind, _) in position.kinds() {
            if cell.is_in(position.may[kind]) {
                nodes += u32::from(position.left[kind]);
            } else {
                rivals &= !position.may[kind];
            }
        }
        (rivals.count_ones() > nodes).then_some(rivals)
    })
}

/// Whether the wire has no way on without the kind just used up, and would have one with it.
fn spent_too_soon(position: &Position) -> Option<CellSet> {
    let kind = position.newest.filter(|&kind| position.left[kind] == 0)?;
    let unserved = forced_end::follow_through(&mut position.clone()).err()?;
    let mut restocked = *position;
    (restocked.left[kind], restocked.may[kind]) = (1, position.open());
    let has_a_way =
        forced_end::narrow(&mut restocked).and_then(|()| forced_end::follow_through(&mut restocked));
    has_a_way.is_ok().then(|| unserved | on_any_side(&position.loose_ends()))
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_splitter_is_needed_further_up() {
        let drawing = "
            sealed: yes
            cache: │ │ ├ ┘ ┴ ┐
            .     .     X╷    .
            .     S╷    .     .
            .     .     .     .
            .     *└    [┴]   [┘]";
        assert_eq!(first_step(drawing), (Deduction::LastNode, "│".into(), (2, 1)));
    }
}
