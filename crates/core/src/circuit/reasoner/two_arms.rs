//! The lengths of two arms: a lock stays shut if one feed must come sooner than the other can.

use super::position::Position;
use crate::circuit::flow::Flow;
use crate::circuit::grid::CellSet;
use crate::circuit::sides::*;
use crate::circuit::tile::Part;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    if position.locks == 0 {
        return None;
    }
    if position.budget() == 0 {
        return (!Flow::of(&position.board()).lights_everything()).then_some(position.locks);
    }
    // Behind another lock, a feed's length can grow as well as shrink.
    let is_alone = position.locks.count_ones() == 1 && position.room_for(Part::Lock) == 0;
    if !is_alone || position.locks & position.lit == 0 {
        return None;
    }
    let (soonest, latest) = (arrivals(position, CellSet::MAX), arrivals(position, 0));
    let is_late = |early: usize| {
        latest[early].is_some_and(|steps| soonest[1 - early].is_none_or(|other| other > steps))
    };
    (is_late(0) || is_late(1)).then_some(position.locks | position.entrances)
}

/// The step on which power comes to each input, if it may pass the free cells of `through`.
fn arrivals(position: &Position, through: CellSet) -> [Option<u32>; 2] {
    let mut arrivals = [None; 2];
    let (mut leaving, mut delayed) = (within(&position.arms, position.entrances), [0; 4]);
    for step in 0.. {
        for (arrival, input) in arrivals.iter_mut().zip(each_arm(within(&position.takes, position.locks))) {
            if arrival.is_none() && on_any_side(&both(&facing(&leaving), &input)) != 0 {
                *arrival = Some(step);
            }
        }
        let next = except(&position.advance(&leaving, position.locks, through), &leaving);
        if on_any_side(&next) == 0 {
            break;
        }
        leaving = either(&either(&leaving, &delayed), &within(&next, !position.delays));
        delayed = within(&next, position.delays);
    }
    arrivals
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_delay_goes_where_it_makes_the_feeds_equal() {
        let drawing = "
            cache: └ │ │ │ ~│ ┘ ┘ ─ ─ &┬v
            .     .     .     *┌    ┐
            .     .     S┌    [┘]   .
            .     .     .     #     .
            .     .     [└]   [&┬v] =┤<
            .     .     .     X╵    .
            .     S╶    [─]   [─]   [┘]";
        assert_eq!(first_step(drawing), (Deduction::TwoArms, "~│".into(), (4, 4)));
    }
}
