//! A forced end: an arm that has to be met fixes what the next cell can hold, and no node may point at nothing.
//!
//! It also notes on the position what must be lit, met and filled, which the other deductions read.

use super::position::Position;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::*;

/// Rules out each node that does not fit its neighbours. An error holds the tiles that cannot then be served.
pub(super) fn narrow(position: &mut Position) -> Result<(), CellSet> {
    take_stock(position)?;
    if prune(position) { take_stock(position) } else { Ok(()) }
}

/// After [`narrow`], goes on until nothing more follows, which may be on the far side of the board.
pub(super) fn follow_through(position: &mut Position) -> Result<(), CellSet> {
    while prune(position) {
        take_stock(position)?;
    }
    Ok(())
}

fn take_stock(position: &mut Position) -> Result<(), CellSet> {
    position.could = [0; 4];
    for (kind, stack) in position.start.cache.iter().enumerate() {
        position.could = either(&position.could, &within(&on_sides(stack.node.arms), position.may[kind]));
    }
    find_needs(position, &both(&position.arms, &facing(&either(&position.arms, &position.could))))?;
    position.filled = on_any_side(&facing(&position.needed)) & position.open();
    Ok(())
}

/// Whether it ruled anything out.
fn prune(position: &mut Position) -> bool {
    let (meets, asked) = (facing(&either(&position.arms, &position.could)), facing(&position.needed));
    let before = position.may;
    for (kind, stack) in position.start.cache.iter().enumerate() {
        let has = on_sides(stack.node.arms);
        let joins = both(&meets, &has);
        let useful = match position.fewest_joins(stack.node) {
            1 => on_any_side(&joins),
            2 => on_two_sides(&joins),
            3 => on_three_sides(&joins),
            _ => joins[0] & joins[1] & joins[2] & joins[3],
        };
        position.may[kind] &= useful & !on_any_side(&except(&asked, &has));
    }
    position.may != before
}

fn find_needs(position: &mut Position, joinable: &BySide) -> Result<(), CellSet> {
    let wanted = trace_feeds(position)?;
    let conductors = position.known & !position.plugs;
    none_of(conductors & !on_two_sides(joinable) | position.plugs & !on_any_side(joinable))?;
    let mut needed = either(&wanted, &within(joinable, conductors & !on_three_sides(joinable)));
    needed = either(&needed, &within(&position.arms, conductors & position.gates));
    if position.start.sealed {
        let powered = within(&position.gives, position.lit | position.entrances);
        needed = either(&needed, &position.flood(powered, position.locks, 0));
    }
    let supplies =
        [0, 1].map(|current| (position.marked[current], position.marked[current] & position.targets));
    for (sources, targets) in supplies.into_iter().chain([(position.entrances, position.targets)]) {
        let outlets = within(joinable, sources & position.entrances);
        if targets != 0 && outlets.iter().map(|set| set.count_ones()).sum::<u32>() == 1 {
            needed = either(&needed, &outlets);
        }
    }
    position.needed = needed;
    none_of(on_any_side(&except(&needed, joinable)))
}

/// Works back from what must be lit, for as long as there is only one way in. Gives those ways.
fn trace_feeds(position: &mut Position) -> Result<BySide, CellSet> {
    let ways_in = both(&position.takes, &facing(&either(&position.gives, &position.could)));
    position.lit = position.targets | position.known & !(position.plugs | position.bridges);
    let mut outputs = [0; 4];
    loop {
        let feeds = except(&ways_in, &outputs);
        let (gates, plain) =
            (position.lit & position.gates, position.lit & !(position.gates | position.entrances));
        none_of(plain & !on_any_side(&feeds) | gates & !on_two_sides(&feeds))?;
        let across = within(&[outputs[2], outputs[3], outputs[0], outputs[1]], position.bridges);
        let wanted = either(&within(&feeds, gates | plain & !on_two_sides(&feeds)), &across);
        let gained = except(&both(&facing(&wanted), &position.gives), &outputs);
        if on_any_side(&gained) == 0 {
            return Ok(wanted);
        }
        outputs = either(&outputs, &gained);
        position.lit |= on_any_side(&gained) & !position.bridges;
    }
}

fn none_of(unserved: CellSet) -> Result<(), CellSet> {
    if unserved == 0 { Ok(()) } else { Err(unserved) }
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn only_a_straight_can_meet_the_entrance() {
        let drawing = "
            cache: ─ ─ ┘
            .   .   .   X╷
            S╶  .   .   .
            .   .   .   .";
        assert_eq!(first_step(drawing), (Deduction::ForcedEnd, "─".into(), (1, 1)));
    }
}
