//! Parity: a wire steps from dark square to light as on a chessboard, so a way round adds cells only in twos.
//!
//! That fixes the colour of a splitter's cell, and which feed of a lock can take a delay.

use super::position::Position;
use super::tally::{DARK_SQUARES, Tally};
use crate::circuit::grid::{CellSet, cells};
use crate::circuit::sides::*;
use crate::circuit::tile::Part;

pub(super) fn refute(position: &Position) -> Option<CellSet> {
    for lock in cells(position.locks & position.lit) {
        let inputs = each_arm(within(&position.takes, lock.bit()));
        if inputs.fold(0b11, |shared, input| shared & beats(position, input)) == 0 {
            return Some(lock.bit() | position.entrances | position.delays);
        }
    }
    (!Tally::of(position)?.colours_can_pair()).then(|| on_any_side(&position.ends()))
}

/// A bit for each of the two beats, odd and even, on which power can come to an input.
fn beats(position: &Position, input: BySide) -> u8 {
    let (turns, may_delay) = (position.any_turns(), position.room_for(Part::Delay));
    // By whether an odd number of delays lies between.
    let mut reached = [input, [0; 4]];
    loop {
        let next = reached.map(|wanting| position.retreat(&wanting, CellSet::MAX, &turns));
        let wider = [0, 1].map(|odd| {
            let (kept, flipped) =
                (within(&next[odd], !position.delays), within(&next[1 - odd], position.delays | may_delay));
            either(&reached[odd], &either(&kept, &flipped))
        });
        if wider == reached {
            break;
        }
        reached = wider;
    }
    let [even, odd] =
        reached.map(|wanting| on_any_side(&both(&facing(&wanting), &position.arms)) & position.entrances);
    let on_beat = |squares: CellSet| u8::from(even & squares | odd & !squares != 0);
    on_beat(DARK_SQUARES) | on_beat(!DARK_SQUARES) << 1
}

#[cfg(test)]
mod tests {
    use crate::circuit::Deduction;
    use crate::circuit::reasoner::tests::first_step;

    #[test]
    fn the_wrong_corner_leaves_a_gap_of_the_wrong_colour() {
        let drawing = "
            cache: └ └ │ │ │ ┌ ┘ ─ ┐ ┐ ┐
            .   .   #   .   .
            .   .   .   .   .
            .   .   S╶  %┼  .
            .   .   .   .   .
            X╵  .   .   .   #
            .   .   .   .   .";
        assert_eq!(first_step(drawing), (Deduction::Parity, "┐".into(), (4, 2)));
    }
}
