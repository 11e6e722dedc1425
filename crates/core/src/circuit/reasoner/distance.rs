//! A distance budget: the gaps still to be closed take more nodes than are left.
//!
//! Rings of free cells are drawn round each end in turn, until it meets what it seeks. No two rings share a cell,
//! and each must hold a node, so their number is the least that will do.

use super::position::Position;
use super::tracing::Turns;
use crate::circuit::grid::{CellSet, cells};
use crate::circuit::sides::*;
use crate::circuit::tile::Part;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    let measure = measure(position, &position.any_turns());
    (measure.nodes > position.budget()).then_some(measure.ends)
}

pub(super) struct Measure {
    pub(super) nodes: u32,
    /// The tiles between which they lie.
    pub(super) ends: CellSet,
    /// The tiles from which no way leads, however long.
    pub(super) shut_in: CellSet,
}

/// A wire in the making.
struct Quest {
    from: CellSet,
    reached: BySide,
    /// The arms at which it may stop.
    goal: BySide,
}

pub(super) fn measure(position: &Position, turns: &Turns) -> Measure {
    let mut quests = quests(position);
    let mut measure = Measure { nodes: 0, ends: 0, shut_in: 0 };
    let mut counted = 0;
    while !quests.is_empty() && measure.nodes <= position.budget() {
        quests.retain_mut(|quest| {
            quest.reached = position.trace_back(quest.reached, counted, turns);
            let faced = facing(&quest.reached);
            if on_any_side(&both(&faced, &quest.goal)) != 0 {
                return false;
            }
            let ring = on_any_side(&both(&faced, &position.could)) & !counted;
            if ring == 0 {
                measure.shut_in |= quest.from;
                return false;
            }
            counted |= ring;
            measure.nodes += 1;
            measure.ends |= quest.from;
            true
        });
    }
    measure
}

fn quests(position: &Position) -> Vec<Quest> {
    let (mut quests, ends, live) = (Vec::with_capacity(8), position.ends(), position.live());
    // Under a seal, a wire may end in a plug or in a loop of its own.
    let closers = position
        .count_left(|node| position.can_plug(node) || node.arms.count() > 2 && node.part != Part::Bridge);
    if !position.start.sealed || closers == 0 {
        let is_loop_idle = !position.start.sealed && !position.has_locks();
        for end in each_arm(position.loose_ends()) {
            let is_live = on_any_side(&both(&end, &live)) != 0;
            let goal = except(&ends, if is_live && is_loop_idle { &live } else { &end });
            quests.push(Quest { from: on_any_side(&end), reached: end, goal });
        }
    }
    for want in position.wants() {
        let tiles = on_any_side(&want);
        let from = tiles & (position.targets | on_any_side(&both(&want, &ends)));
        quests.push(Quest { from, reached: want, goal: within(&position.arms, position.entrances) });
    }
    for marks in position.marked {
        let goal = within(&position.arms, marks & position.entrances);
        for target in cells(marks & position.targets) {
            quests.push(Quest { from: target.bit(), reached: within(&position.takes, target.bit()), goal });
        }
    }
    quests
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn one_corner_alone_leaves_nodes_enough_to_finish() {
        let drawing = "
            cache: └ ┌ ┘ ─ ┐ ┬
            .   *─  .   S╴
            .   .   &┴> .
            .   .   X╶  .
            .   .   .   .";
        assert_eq!(first_step(drawing), (Deduction::Distance, "┘".into(), (3, 2)));
    }
}
