//! Sets of cells, one for each side, so that every arm of a board is worked on at once.

use super::grid::{Arms, CellSet, Side, cells};

/// A set of cells for each [`Side`].
pub(super) type BySide = [CellSet; 4];

// The helpers below are the solvers' inner loop. The shipped build optimises for size and would
// leave them as calls, so they are unrolled by hand and inlined by force.

/// Turns "has something on this side" into "faces something across this side".
#[inline(always)]
pub(super) fn facing(&[north, east, south, west]: &BySide) -> BySide {
    [Side::South.shift(south), Side::West.shift(west), Side::North.shift(north), Side::East.shift(east)]
}

#[inline(always)]
pub(super) fn both(a: &BySide, b: &BySide) -> BySide {
    [a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]]
}

#[inline(always)]
pub(super) fn either(a: &BySide, b: &BySide) -> BySide {
    [a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]]
}

#[inline(always)]
pub(super) fn except(a: &BySide, b: &BySide) -> BySide {
    [a[0] & !b[0], a[1] & !b[1], a[2] & !b[2], a[3] & !b[3]]
}

#[inline(always)]
pub(super) fn on_any_side(sets: &BySide) -> CellSet {
    sets[0] | sets[1] | sets[2] | sets[3]
}

#[inline(always)]
pub(super) fn on_two_sides(&[north, east, south, west]: &BySide) -> CellSet {
    (north | south) & (east | west) | north & south | east & west
}

#[inline(always)]
pub(super) fn on_three_sides(&[north, east, south, west]: &BySide) -> CellSet {
    north & south & (east | west) | east & west & (north | south)
}

#[inline(always)]
pub(super) fn within(sets: &BySide, cells: CellSet) -> BySide {
    both(sets, &[cells; 4])
}

/// Every cell on the sides that have an arm, and none on the others.
#[inline(always)]
pub(super) fn on_sides(arms: Arms) -> BySide {
    let bits = CellSet::from(arms.bits());
    [
        (bits & 1).wrapping_neg(),
        (bits >> 1 & 1).wrapping_neg(),
        (bits >> 2 & 1).wrapping_neg(),
        (bits >> 3).wrapping_neg(),
    ]
}

/// Each arm as a set of its own.
pub(super) fn each_arm(sets: BySide) -> impl Iterator<Item = BySide> {
    (0..4).flat_map(move |side| {
        cells(sets[side]).map(move |cell| {
            let mut arm = [0; 4];
            arm[side] = cell.bit();
            arm
        })
    })
}
